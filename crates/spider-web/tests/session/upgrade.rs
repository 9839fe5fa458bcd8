//! Samples that each release really stored.

use spider_web::records::Standing;

use super::*;

fn opened(storage: &str) -> Page {
    let host = MemoryHost::default();
    host.items.replace(serde_json::from_str(storage).unwrap());
    host.millis.set(86_400_000);
    Page::open(&host, &Options::default())
}

fn imported(file: &str) -> Page {
    let mut page = opened("{}");
    assert_eq!(page.import(file).problem, None);
    page
}

#[test]
fn the_small_version_1_sample_opens_whole() {
    for mut page in [opened(include_str!("../data/storage-v1.json")), imported(include_str!("../data/export-v1.txt"))] {
        let progress = page.progress();
        assert_eq!(
            (page.line(), progress.length, progress.millis, progress.undos),
            ("3-2:1 4-7:1".into(), 3, 4000.0, 1)
        );
        assert!(page.stats().won == 1 && page.stats().recent[0].key.is_some());
        assert!(page.records.export().contains("setting theme=wine"));
    }
}

/// An unaided win, an assisted daily win, a loaded position, a hinted Scarab, and a restarted game in play. The version
/// 2 samples are the same data after the upgrade.
#[test]
fn the_rich_samples_open_whole() {
    for mut page in [
        opened(include_str!("../data/storage-v1-rich.json")),
        imported(include_str!("../data/export-v1-rich.txt")),
        opened(include_str!("../data/storage-v2.json")),
        imported(include_str!("../data/export-v2.txt")),
    ] {
        let progress = page.progress();
        assert_eq!((page.line(), progress.length, progress.undos, progress.hints), ("4-8:1".into(), 2, 1, 1));
        assert!(progress.restarted && !progress.assisted);
        let others = page.records.timeline(&progress.key).unwrap().lines;
        assert_eq!(others.iter().map(|other| other.moves).collect::<Vec<_>>(), [2]);

        let saves = page.records.games_in_progress();
        let described: Vec<_> = saves.iter().map(|save| (save.game, save.suits, save.seed, save.relaxed)).collect();
        assert_eq!(
            described,
            [("spider", 2, Some(1), false), ("scarab", 4, Some(7), true), ("spider", 4, None, false)]
        );
        let stats = page.stats();
        assert_eq!((stats.played, stats.won, stats.unaided, stats.helped), (2, 2, 1, 1));
        assert!(stats.recent.iter().all(|win| win.standing == Standing::Won && win.key.is_some()));
        assert_eq!(page.records.calendar(Suits::One, 20_812).helped, [20_812]);
        assert!(["fourColour=on", "leftHanded=on"].iter().all(|setting| page.records.export().contains(setting)));
    }
}

#[test]
fn version_1_values_are_never_changed_and_a_game_deleted_here_stays_deleted() {
    let sample = include_str!("../data/storage-v1-rich.json");
    let mut page = opened(sample);
    page.play("deal");
    page.records.delete_game(page.records.games_in_progress()[1].key.as_ref().unwrap());
    assert_eq!(page.reloaded().records.games_in_progress().len(), 2);
    let before: std::collections::BTreeMap<String, String> = serde_json::from_str(sample).unwrap();
    assert!(before.iter().all(|(key, value)| page.host.items.borrow()[key] == *value));
}

#[test]
fn review_links_of_both_versions_open() {
    for code in include_str!("../data/links.txt").lines() {
        let mut page = Page::dealt("1", "5");
        let frame = page.send(Intent::ReviewLink { code: code.into() });
        assert_eq!((page.line(), frame.progress.length, frame.progress.seed), ("4-8:1".into(), 2, Some(1)));
        assert_eq!(spider_core::Game::from_code(code).unwrap().line().len(), 2);
    }
}
