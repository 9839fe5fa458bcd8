//! Damage anywhere in what is read never stops play and never loses the damaged text.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

const HISTORIES: [&str; 3] = [
    include_str!("../data/history-v1.json"),
    include_str!("../data/history-v2.json"),
    include_str!("../data/history-v3.json"),
];

fn part(history: &str, name: &str) -> Value {
    serde_json::from_str::<Value>(history).unwrap()[name].take()
}

fn spliced(text: &str, at: Index, cut: usize, insert: &str) -> String {
    let at = at.index(text.len() + 1);
    [&text[..at], insert, &text[(at + cut).min(text.len())..]].concat()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_game_is_kept_and_play_goes_on(history in select(&HISTORIES[..]), which: Index, at: Index, cut in 0..40usize, insert in "[A-Z.= \né1]{0,3}") {
        let mut items: BTreeMap<String, String> = serde_json::from_value(part(history, "storage")).unwrap();
        let key = which.get(&items.keys().cloned().collect::<Vec<_>>()).clone();
        let damaged = spliced(&items[&key], at, cut, &insert);
        let is_game = key.starts_with("game:") || key.starts_with("record:");
        let is_changed_game = items.insert(key.clone(), damaged.clone()).as_ref() != Some(&damaged) && is_game;
        let host = MemoryHost::default();
        host.items.replace(items);

        let mut page = Page::open(&host, &Options::default());
        page.stats();
        page.records.games_in_progress();
        page.new_game("1", "1");
        page.play("deal");
        prop_assert_eq!(page.records.import(&page.records.export(), false).problem, None);
        prop_assert_eq!(page.reloaded().line(), "deal");
        prop_assert!(!is_changed_game || host.items.borrow().values().any(|value| *value == damaged));
    }

    #[test]
    fn a_refused_import_changes_nothing(history in select(&HISTORIES[..]), at: Index, cut in 0..40usize, insert in "[A-Z.= \né]{0,3}") {
        let page = first_deal();
        let before = page.host.items.borrow().clone();
        let plan = page.records.import(&spliced(part(history, "file").as_str().unwrap(), at, cut, &insert), true);
        prop_assert_eq!(plan.problem.is_some(), *page.host.items.borrow() == before);
    }

    #[test]
    fn any_options_give_a_playable_game(game in "spider|scarab|\\PC{0,4}", suits in "[0-4 ]{1,2}", seed in "[#0-9, .-]{1,12}") {
        let given = Options { game: Some(game), ..options(&suits, &seed) };
        let mut page = Page::open(&MemoryHost::default(), &given);
        let was_told = page.notices().iter().any(|notice| matches!(notice, Notice::BadOption { .. }));
        page.play("deal");
        prop_assert_eq!(was_told, page.send(Intent::NewGame { deal: given }).refusal.is_some());
    }
}
