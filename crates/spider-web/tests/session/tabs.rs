//! Several tabs on one storage.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use spider_core::record::Record;

use super::*;

/// Every position of every saved game, as its key and the moves to it.
fn stored_lines(host: &MemoryHost) -> BTreeSet<(String, String)> {
    let mut found = BTreeSet::new();
    for (key, value) in host.items.borrow().iter() {
        let Some(key) = key.strip_prefix("record:") else { continue };
        let record = Record::from_code(&value[2..]).unwrap();
        let lines = record.lines();
        let moves = |node| lines.path(node).into_iter().map(|node| lines.step(node).play).collect::<Vec<_>>();
        found.extend(lines.walk().map(|node| (key.to_string(), text_of(&moves(node)))));
    }
    found
}

fn assert_stored(page: &mut Page, lines: &[&str]) {
    let stored = stored_lines(&page.host);
    for line in lines {
        assert!(stored.contains(&(page.key(), line.to_string())), "{line} is not in {stored:?}");
    }
}

#[test]
fn two_tabs_keep_both_lines_and_both_settings() {
    let mut one = first_deal();
    one.play("3-2");
    let mut other = one.other_tab();
    one.play("4-7");
    other.play("deal");
    other.set(Setting::Sound, "on");
    one.set(Setting::Theme, "blue");
    assert_stored(&mut one, &["3-2:1 4-7:1", "3-2:1 deal"]);
    assert!(one.records.export().contains("setting theme=blue\nsetting sound=on\n"));
}

#[test]
fn a_window_follows_the_other_in_its_game_and_its_settings() {
    let mut one = first_deal();
    let mut other = one.other_tab();
    other.play("3-2 deal");
    other.set(Setting::Tap, "select");
    let before = one.host.items.borrow().clone();
    assert!(one.send(Intent::Stored { problem: None }).settings.unwrap().taps_select());
    assert_eq!((one.line(), one.records.games_in_progress().len()), ("3-2:1 deal".into(), 1));
    assert_eq!(*one.host.items.borrow(), before);
}

#[test]
fn writes_that_cross_are_mended_from_the_storage_event() {
    let mut tabs =
        [first_deal()].into_iter().flat_map(|page| [page.other_tab(), page.other_tab(), page]).collect::<Vec<_>>();
    let (items, key) = (tabs[0].host.items.clone(), format!("record:{}", tabs[0].key()));
    let start = items.borrow()[&key].clone();
    for (tab, play) in tabs.iter_mut().zip(["3-2", "4-7", "deal"]) {
        // Each has yet to see the others' writes.
        items.borrow_mut().insert(key.clone(), start.clone());
        tab.play(play);
    }
    assert_eq!(tabs.iter().map(|tab| tab.records.mend(&key)).collect::<Vec<_>>(), [true, true, false]);
    assert_stored(&mut tabs[0], &["3-2:1", "4-7:1", "deal"]);
}

#[test]
fn a_tab_that_met_a_full_quota_does_not_overwrite_the_others_win() {
    for reloads in [false, true] {
        let mut one = Page::dealt("1", "1");
        let mut other = one.other_tab();
        one.host.quota.set(Some(0));
        one.play("deal");
        one.host.quota.set(None);
        other.win();
        if reloads {
            one.send(Intent::See { visibility: Visibility::Hidden });
        } else {
            one.play("deal");
        }
        assert_stored(&mut one, &["deal", &other.line()]);
        assert_eq!((one.reloaded().stats().won, one.reloaded().stats().played), (1, 1));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Three tabs here and one on another device. Only a tab that closes while storage is full may lose anything.
    #[test]
    fn no_line_or_result_is_ever_lost(steps in prop::collection::vec((0..4usize, 0..24u8, any::<Index>()), 1..70)) {
        let first = Page::dealt("1", "1");
        let elsewhere = MemoryHost::default();
        elsewhere.millis.set(1_000_000_000);
        let mut tabs = [first.other_tab(), first.other_tab(), first, Page::open(&elsewhere, &options("1", "2"))];
        let (mut lines, mut won) = (BTreeSet::new(), BTreeSet::new());
        for (tab, kind, choice) in steps {
            let files = [tabs[0].records.export(), tabs[3].records.export()];
            let page = &mut tabs[tab];
            page.wait(choice.index(3) as u64 * 700);
            match kind {
                0 => page.host.quota.set(Some(page.host.used() + choice.index(30))),
                1 => page.host.quota.set(None),
                2 => _ = page.send(Command::Restart),
                3 => page.new_game("1", &(1 + choice.index(3)).to_string()),
                4 | 5 => _ = page.send(Command::Undo),
                6 | 7 => page.hear(),
                8 if page.frame().unsaved.is_none() => *page = page.reloaded(),
                9 | 10 => _ = page.import(choice.get(&files)),
                11 if page.progress().cursor == 0 => page.win(),
                12 => _ = page.send(Intent::TakeLine { line: choice.index(3) as u32 }),
                _ => {
                    let legal: Vec<_> = page.session.game().position().legal_moves().collect();
                    page.play(&if legal.is_empty() { String::new() } else { choice.get(&legal).to_string() });
                }
            }
            if page.progress().cursor > 0 {
                lines.insert((page.key(), page.line()));
            }
            if page.progress().status == "won" {
                won.insert(page.key());
            }
        }

        tabs.iter().for_each(|page| page.host.quota.set(None));
        tabs.iter_mut().for_each(|page| _ = page.send(Command::Sync));
        let (file, mut page) = (tabs[3].records.export(), tabs[0].other_tab());
        prop_assert_eq!(page.import(&file).problem, None);
        let stored = stored_lines(&page.host);
        prop_assert_eq!(lines.difference(&stored).next(), None);
        let games = lines.iter().map(|(key, _)| key).collect::<BTreeSet<_>>().len();
        prop_assert_eq!((page.stats().played as usize, page.stats().won as usize), (games, won.len()));
    }
}
