//! Damage anywhere in what is read never stops play and never loses the damaged text.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use spider_core::{Suits, Variant};

use super::*;

fn spliced(text: &str, at: Index, cut: usize, insert: &str) -> String {
    let at = at.index(text.len() + 1);
    [&text[..at], insert, &text[(at + cut).min(text.len())..]].concat()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_game_is_kept_and_play_goes_on(which: Index, at: Index, cut in 0..40usize, insert in "[A-Z.=é1]{0,3}") {
        let mut items: BTreeMap<String, String> = serde_json::from_str(include_str!("../data/storage-v1.json")).unwrap();
        let key = which.get(&items.keys().cloned().collect::<Vec<_>>()).clone();
        let damaged = spliced(&items[&key], at, cut, &insert);
        let is_changed_game = items.insert(key.clone(), damaged.clone()).as_ref() != Some(&damaged) && key.starts_with("game:");
        let host = MemoryHost::default();
        host.items.replace(items);

        let mut session = reopen(&host);
        session.stats(Variant::Spider, Suits::One);
        session.new_game(&options("1", "1")).unwrap();
        session.play_text("deal").unwrap();
        prop_assert_eq!(line(&reopen(&host)), "deal");
        prop_assert!(!is_changed_game || host.items.borrow().values().any(|value| *value == damaged));
    }

    #[test]
    fn a_refused_import_changes_nothing(at: Index, cut in 0..40usize, insert in "[A-Z.= \né]{0,3}") {
        let (host, mut session) = first_deal();
        let before = host.items.borrow().clone();
        let plan = session.import(&spliced(include_str!("../data/export-v1.txt"), at, cut, &insert), true);
        prop_assert_eq!(plan.problem.is_some(), *host.items.borrow() == before);
    }

    #[test]
    fn any_options_give_a_playable_game(game in "spider|scarab|\\PC{0,4}", suits in "[0-4 ]{1,2}", seed in "[#0-9, .-]{1,12}") {
        let given = Options { game: Some(game), ..options(&suits, &seed) };
        let mut session = open_with(&MemoryHost::default(), &given);
        let was_told = notices(&mut session).iter().any(|notice| matches!(notice, Notice::BadOption { .. }));
        prop_assert!(session.play_text("deal").is_ok());
        prop_assert_eq!(was_told, session.new_game(&given).is_err());
    }
}
