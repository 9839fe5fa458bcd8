//! Samples that each release really stored.

use std::collections::BTreeMap;

use spider_web::records::{Records, Standing};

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
        assert_eq!(page.records.calendar(20_812).helped, [20_812]);
        assert!(["fourColour=on", "leftHanded=on"].iter().all(|setting| page.records.export().contains(setting)));
    }
}

/// The same history, as `scripts/sample.ts` played it on each release.
fn histories() -> [Value; 3] {
    [
        include_str!("../data/history-v1.json"),
        include_str!("../data/history-v2.json"),
        include_str!("../data/history-v3.json"),
    ]
    .map(|sample| serde_json::from_str(sample).unwrap())
}

fn host_with(sample: &Value) -> MemoryHost {
    let host = MemoryHost::default();
    host.millis.set(10 * 86_400_000);
    for (area, name) in [(Area::Local, "storage"), (Area::Tab, "tab")] {
        host.area(area).replace(serde_json::from_value(sample[name].clone()).unwrap());
    }
    host
}

fn has_old_keys(host: &MemoryHost) -> bool {
    let is_of_today = |key: &String| {
        ["record:", "ledger:", "latest", "stamp", "resets", "settings"].iter().any(|name| key.starts_with(name))
    };
    !host.keys(Area::Local).iter().all(is_of_today)
}

fn assert_whole(page: &mut Page, sample: &Value) {
    let stats = serde_json::to_value(page.stats()).unwrap();
    for (name, figure) in sample["stats"].as_object().into_iter().flatten() {
        // JavaScript writes 1.0 as 1.
        let as_floats = |value: &Value| {
            value.as_array().unwrap_or(&vec![value.clone()]).iter().map(Value::as_f64).collect::<Vec<_>>()
        };
        assert_eq!(as_floats(&stats[name]), as_floats(figure), "{name}");
    }
    let shown = [("Played", "played"), ("Won", "won"), ("Best streak", "bestStreak"), ("Best score", "bestScore")];
    for (label, name) in shown {
        assert_eq!(stats[name].to_string(), sample["figures"][label].as_str().unwrap(), "{label}");
    }
    let other_kind = page.records.stats(Variant::Spiderette, Suits::Two);
    assert_eq!((page.stats().lost, page.stats().in_play, other_kind.lost, other_kind.in_play), (2, 1, 1, 1));
    assert_eq!((page.progress().seed, page.line()), (Some(9), "deal deal".into()));
    // The first release had no way to ask for a daily deal, and dealt another.
    let tried = if sample["stats"].is_null() { vec![] } else { vec![20_811] };
    assert_eq!((page.records.games_in_progress().len(), page.records.calendar(20_812).tried), (5, tried));
    assert_eq!(page.records.mistakes(Variant::Spider, Suits::One).len() as u32, page.stats().mistakes);
}

#[test]
fn each_releases_history_opens_and_imports_with_the_figures_that_it_showed() {
    for sample in histories() {
        let (mut page, file) = (Page::open(&host_with(&sample), &Options::default()), sample["file"].as_str().unwrap());
        assert_whole(&mut page, &sample);
        assert!(!has_old_keys(&page.host) && !Store::new(Box::new(page.host.clone())).needs_migration());
        assert_eq!(page.records.import(file, false), Default::default(), "its own export is no news");
        assert_whole(&mut imported(file), &sample);
    }
}

#[test]
fn a_real_journal_alone_gives_back_the_whole_history() {
    let [.., sample] = histories();
    let mut browser = Browser::new(Journal::Working);
    let entries: Vec<(String, String)> = serde_json::from_value(sample["journal"].clone()).unwrap();
    browser.journal.extend(entries.into_iter().map(|(key, value)| ((0, key), value)));
    browser.host.millis.set(10 * 86_400_000);
    browser.open(&Options::default());
    assert_whole(&mut browser.tabs[0].page, &sample);
}

#[test]
fn a_migration_that_is_cut_short_at_any_write_loses_nothing() {
    for sample in &histories()[..2] {
        let whole = host_with(sample);
        Records::new(Box::new(whole.clone())).migrate();
        let host = host_with(sample);
        for (key, value) in whole.writes.take() {
            match value {
                Some(value) => host.items.borrow_mut().insert(key, value),
                None => host.items.borrow_mut().remove(&key),
            };
            let cut_short = host_with(sample);
            cut_short.items.replace(host.items.borrow().clone());
            assert_whole(&mut Page::open(&cut_short, &Options::default()), sample);
            assert!(!has_old_keys(&cut_short));
        }
    }
}

#[test]
fn a_migration_that_meets_a_full_quota_loses_nothing() {
    for (sample, room) in histories()[..2].iter().flat_map(|sample| [0, 150, 400, 1500].map(|room| (sample, room))) {
        let host = host_with(sample);
        host.quota.set(Some(host.used() + room));
        (0..2).for_each(|_| assert_whole(&mut Page::open(&host.reloaded(), &Options::default()), sample));

        let mut browser = Browser::new(Journal::Working);
        browser.host = host_with(sample);
        browser.host.journal.set(Journal::Working);
        browser.fill(room);
        browser.open(&Options::default());
        assert!(!has_old_keys(&browser.host), "the journal has it all");
        browser.reload(0);
        assert_whole(&mut browser.tabs[0].page, sample);
    }
}

#[test]
fn what_an_old_tab_writes_again_is_merged_in_but_undoes_no_win_and_no_deletion() {
    for sample in &histories()[..2] {
        let mut page = Page::open(&host_with(sample), &Options::default());
        page.win();
        let before = (page.stats().won, page.stats().lost);
        page.records.delete_game(&page.records.games_in_progress()[0].key);
        let old: BTreeMap<String, String> = serde_json::from_value(sample["storage"].clone()).unwrap();
        page.host
            .items
            .borrow_mut()
            .extend(old.into_iter().filter(|(key, _)| *key != format!("record:{}", page.session.frame().progress.key)));
        let page = page.reloaded();
        assert_eq!(((page.stats().won, page.stats().lost), page.records.games_in_progress().len()), (before, 3));
    }
}

#[test]
fn a_version_1_game_that_the_second_release_deleted_stays_deleted() {
    let mut items: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../data/storage-v1-rich.json")).unwrap();
    let digest = |save: &String| {
        let mut text = String::from(".");
        spider_core::digits::write(&mut text, spider_core::digits::checksum(&save.as_bytes()[2..], 5), 5);
        text
    };
    let taken_in: String =
        items.iter().filter(|(key, _)| key.starts_with("game:")).map(|(_, save)| digest(save)).collect();
    items.insert("absorbed".into(), format!("2{taken_in}"));
    let page = opened(&serde_json::to_string(&items).unwrap());
    assert_eq!((page.records.games_in_progress().len(), page.stats().won, has_old_keys(&page.host)), (0, 2, false));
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
