//! One sort for all lists, since each use of the standard library's adds about 2 KB to the download.

/// The least key first. Items with equal keys keep their order.
pub fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> u64) -> Vec<T> {
    let mut order: Vec<(u64, usize)> = items.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, place)| items[place].take()).collect()
}

/// The same, with the greatest first.
pub fn sorted_by_greatest<T>(items: Vec<T>, key: impl Fn(&T) -> u64) -> Vec<T> {
    sorted_by(items, |item| u64::MAX - key(item))
}
