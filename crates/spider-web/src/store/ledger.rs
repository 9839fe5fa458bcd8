//! The ledger: a set of facts that only grows, so that merging two copies is a union.
//!
//! A fact is a list of numbers: its topic, its era, its subject, and what it says of that. A reset of the statistics
//! begins a new era, which leaves the facts of the old one behind. Facts are spread over pages by topic and subject,
//! so that reading or adding one touches few others.

use spider_core::digits::{read_number, write_number};

use super::{Store, numbered, parts, push_part};

pub const LEDGER: &str = "ledger:";
pub const PAGES: u64 = 64;
/// The era of facts that outlive a reset.
pub const FOR_GOOD: u64 = 0;

/// The numbers are stored, so a new topic goes last.
#[derive(Clone, Copy)]
pub enum Topic {
    Result,
    Review,
    /// A deal whose hidden cards the solver has told about.
    Revealed,
    Deletion,
    /// A friend's game of a deal.
    Challenge,
    Puzzle,
}

pub fn text_of(numbers: &[u64]) -> String {
    let mut text = String::new();
    numbers.iter().for_each(|&number| write_number(&mut text, number));
    text
}

pub fn numbers_of(text: &str) -> Option<Vec<u64>> {
    let (digits, mut numbers) = (&mut text.as_bytes(), Vec::new());
    while !digits.is_empty() {
        numbers.push(read_number(digits)?);
    }
    Some(numbers)
}

/// The key of the page that holds a subject's facts.
pub fn page(topic: u64, subject: u64) -> String {
    numbered(&numbered(LEDGER, topic, 1), subject % PAGES, 1)
}

/// Both pages are in the order of their text. A fact that the next begins with says nothing more, and is dropped.
pub fn merged(old: &str, new: &str) -> String {
    let mut body = String::with_capacity(old.len() + new.len() + 1);
    let (mut olds, mut news) = (parts(old), parts(new));
    let (mut one, mut other, mut last) = (olds.next(), news.next(), "");
    loop {
        let is_old_first = other.is_none() || one.is_some() && one <= other;
        let (head, rest) = if is_old_first { (&mut one, &mut olds) } else { (&mut other, &mut news) };
        let Some(fact) = std::mem::replace(head, rest.next()) else { return body };
        match fact.strip_prefix(last) {
            Some(more) => body.push_str(more),
            None => push_part(&mut body, fact),
        }
        last = fact;
    }
}

impl Store {
    /// What follows `head` in each fact that begins with it. The head goes as far as the subject, at least.
    pub fn facts(&self, head: &[u64]) -> Vec<Vec<u64>> {
        self.facts_on(&page(head[0], head[2]), head)
    }

    pub fn facts_on(&self, page: &str, head: &[u64]) -> Vec<Vec<u64>> {
        let (body, head, mut found) = (self.read(page).unwrap_or_default(), text_of(head), Vec::new());
        for fact in parts(&body) {
            found.extend(fact.strip_prefix(&head).and_then(numbers_of));
        }
        found
    }

    pub fn add_fact(&self, head: &[u64], rest: &[u64]) {
        self.add(&page(head[0], head[2]), &(text_of(head) + &text_of(rest)));
        self.count_change();
    }
}
