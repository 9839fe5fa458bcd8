//! Graded deals.

use spider_core::{Difficulty, Rules};
use spider_solver::coach;

use super::*;

fn graded(difficulty: &str) -> Options {
    Options { difficulty: Some(difficulty.into()), ..Options::default() }
}

#[test]
fn every_game_has_deals_of_every_grade() {
    for (&variant, suits) in Variant::ALL.iter().flat_map(|variant| Suits::ALL.map(|suits| (variant, suits))) {
        for grade in Difficulty::ALL {
            assert!(
                proven::pool(Rules { variant, suits, relaxed: false }, Some(grade)).len() >= 8,
                "{variant} {suits}"
            );
        }
    }
}

/// It fails when the fair player has changed and the table has not been made again.
#[test]
fn a_sample_of_the_table_has_its_grade_again() {
    for (variant, suits, relaxed) in [
        (Variant::Spider, Suits::One, false),
        (Variant::Spider, Suits::Four, false),
        (Variant::Spiderette, Suits::Two, true),
        (Variant::Scorpion, Suits::Four, false),
        (Variant::SimpleSimon, Suits::Two, false),
    ] {
        let rules = Rules { variant, suits, relaxed };
        for grade in Difficulty::ALL {
            let seed = proven::pool(rules, Some(grade))[0];
            assert_eq!(coach::grade(Position::deal(rules, seed)).finish().difficulty, grade, "{rules:?} {seed}");
        }
    }
}

#[test]
fn a_grade_holds_for_later_deals_and_shows_in_statistics() {
    let mut page = Page::open(&MemoryHost::default(), &graded("Hard"));
    let mut seeds = Vec::new();
    for _ in 0..8 {
        page.play("deal");
        let progress = page.reloaded().progress();
        assert_eq!((progress.difficulty, progress.proven, seeds.contains(&progress.seed)), (Some("hard"), true, false));
        seeds.push(progress.seed);
        page.new_game("", "");
    }
    page.send(Intent::Answer { id: page.asked(Question::NewDeal).unwrap(), answer: Answer::Deal(Some(77)) });
    let progress = page.send(Command::New).progress;
    assert_eq!((progress.seed, progress.difficulty), (Some(77), Some("hard")));
    page.play("deal");
    let grades = page.stats().grades;
    assert_eq!((grades.len(), grades[0].difficulty, grades[0].played, grades[0].won), (1, "hard", 8, 0));
}

#[test]
fn a_spare_deal_of_one_grade_is_not_dealt_as_another() {
    let mut page = Page::open(&MemoryHost::default(), &graded("hard"));
    page.send(Intent::Answer { id: page.asked(Question::NewDeal).unwrap(), answer: Answer::Deal(Some(77)) });
    page.set(Setting::Difficulty, "easy");
    let progress = page.send(Command::New).progress;
    assert!(progress.difficulty == Some("easy") && progress.seed != Some(77));
    assert_eq!(page.send(Intent::NewGame { deal: graded("any") }).progress.difficulty, None);
    assert!(
        page.send(Intent::NewGame { deal: graded("brutal") }).refusal.unwrap().message.contains("easy, medium or hard")
    );
}

#[test]
fn pure_chance_drops_the_grade_and_a_grade_brings_back_winnable_deals() {
    let mut page = Page::open(&MemoryHost::default(), &graded("Hard"));
    for (setting, value, grade, proven) in [
        (Setting::Winnable, "off", None, false),
        (Setting::Difficulty, "easy", Some("easy"), true),
        (Setting::Difficulty, "any", None, true),
    ] {
        page.set(setting, value);
        page.new_game("", "");
        assert_eq!((page.progress().difficulty, page.progress().proven), (grade, proven), "{value}");
    }
}
