use spider_core::daily::{DAILY_DEALS, Dailies};
use spider_core::{Rules, digits};
use spider_web::proven;
use spider_web::records::{Feats, Standing};

use super::*;

const CHRISTMAS_2026: u32 = 20_812;

fn counts(page: &Page) -> [u32; 5] {
    let stats = page.stats();
    [stats.played, stats.won, stats.unaided, stats.streak, stats.best_streak]
}

fn feats(page: &mut Page) -> Option<Feats> {
    let key = page.key();
    page.records.feats(&key)
}

#[test]
fn a_game_counts_once_from_its_first_move() {
    let mut page = Page::dealt("1", "1");
    assert_eq!(counts(&page), [0; 5]);
    page.play("deal");
    page.send(Command::Restart);
    page.wait(2000);
    let mut page = page.reloaded();
    page.win();
    page.send(Command::Undo);
    page.send(Command::Redo);
    assert_eq!(counts(&page.reloaded()), [1, 1, 0, 1, 1]);
    assert!(page.records.games_in_progress().is_empty());
}

#[test]
fn after_a_win_a_restart_is_a_new_game_but_watching_a_solution_is_not() {
    let mut page = Page::dealt("1", "1");
    page.win();
    page.show(true, 3);
    assert_eq!(counts(&page), [1, 1, 1, 1, 1]);
    page.wait(2000);
    page.send(Command::Restart);
    page.win();
    assert_eq!(counts(&page)[..2], [2, 2]);
}

#[test]
fn the_game_in_play_is_no_loss_until_a_move_is_made_in_the_next() {
    let mut page = Page::dealt("", "");
    for _ in 0..2 {
        page.win();
        page.new_game("", "");
    }
    page.play("deal");
    assert_eq!(counts(&page), [3, 2, 2, 2, 2]);
    assert_eq!((page.stats().win_rate, page.stats().recent[0].standing), (Some(1.0), Standing::InPlay));
    page.new_game("", "");
    assert_eq!((counts(&page), page.stats().lost), ([3, 2, 2, 2, 2], 0));
    page.play("deal");
    assert_eq!((counts(&page), page.stats().lost), ([4, 2, 2, 0, 2], 1));
}

#[test]
fn results_are_ordered_and_dated_by_when_they_ended() {
    let mut page = Page::dealt("1", "1");
    page.play("deal");
    let first = page.key();
    page.new_game("", "2");
    page.play("deal");
    page.send(Intent::See { visibility: Visibility::Hidden });
    page.wait(4 * 86_400_000);
    page.send(Intent::Resume { key: first });
    page.win();
    let stats = page.stats();
    assert_eq!((stats.streak, stats.recent[0].seed), (1, Some(1)));
    assert_eq!((stats.recent[0].when / 86_400.0) as u32, CHRISTMAS_2026 + 4);
}

#[test]
fn progress_is_shown_in_averages_rates_and_the_runs_of_lost_games() {
    let mut page = Page::dealt("1", "1");
    page.win();
    let first = page.progress().moves;
    page.new_game("", "2");
    let mut moves = solution(page.session.game().position()).into_iter();
    while page.session.game().position().completed().len() < 3 {
        page.play(&moves.next().unwrap().to_string());
    }
    page.new_game("", "3");
    page.play("deal");
    page.send(Command::Undo);
    page.win();
    let stats = page.stats();
    assert_eq!(stats.average_moves, Some(f64::from(first + page.progress().moves) / 2.0));
    assert_eq!((stats.runs_in_losses, stats.trend), (Some(3.0), vec![1.0, 0.5, 2.0 / 3.0]));
    assert_eq!((stats.no_undo_rate, stats.no_undo_streak, stats.best_no_undo_streak), (Some(1.0 / 3.0), 0, 1));

    page.records.reset_stats();
    assert_eq!((counts(&page.reloaded()), page.records.games_in_progress().len()), ([0; 5], 1));
}

#[test]
fn a_win_names_the_records_that_it_broke() {
    let mut page = Page::dealt("1", "1");
    page.play("deal");
    page.wait(90_000);
    page.win();
    assert_eq!(feats(&mut page), Some(Feats { is_first_win: true, streak: 1, ..Feats::default() }));
    let moves = page.progress().moves;
    page.new_game("", "1");
    page.win();
    let is_shorter = page.progress().moves < moves;
    let expected = Feats {
        is_first_win: false,
        best_time: true,
        best_moves: is_shorter,
        best_score: is_shorter,
        streak: 2,
        best_streak: true,
    };
    assert_eq!(feats(&mut page), Some(expected));
}

#[test]
fn a_replayed_seed_has_a_result_to_beat_and_an_assisted_win_sets_no_record() {
    let mut page = Page::dealt("1", "1");
    page.peek();
    page.win();
    let progress = page.progress();
    assert!(page.records.result_to_beat(&progress.key).is_none());
    assert_eq!((page.stats().best_score, feats(&mut page)), (None, None));
    page.new_game("1", "1");
    let key = page.key();
    assert_eq!(page.records.result_to_beat(&key).unwrap().score, Some(progress.score));
}

#[test]
fn daily_wins_make_a_streak() {
    let mut page = Page::dealt("", "");
    for day in [CHRISTMAS_2026 - 4, CHRISTMAS_2026 - 2, CHRISTMAS_2026 - 1] {
        page.wait(2000);
        let progress = page.send(daily(day)).progress;
        assert_eq!((progress.daily, progress.proven), (Some(day), true));
        page.win();
    }
    page.send(daily(CHRISTMAS_2026));
    page.play("deal");
    let calendar = page.records.calendar(CHRISTMAS_2026);
    assert_eq!((calendar.streak, calendar.won.len(), calendar.tried), (2, 3, vec![CHRISTMAS_2026]));
}

#[test]
fn daily_deals_are_fixed_for_good() {
    assert_eq!(digits::checksum(include_bytes!("../../../spider-core/data/daily.txt"), 5), 23_853_946);
    assert_eq!(Suits::ALL.map(|suits| Dailies::new(suits).seed(CHRISTMAS_2026)), [20_260_358, 20_260_358, 20_260_360]);
    for dailies in Suits::ALL.map(Dailies::new) {
        assert!((0..DAILY_DEALS).all(|day| dailies.seed(day) == dailies.seed(day + DAILY_DEALS)));
    }
}

#[test]
fn a_sample_of_the_proven_deals_is_won_again() {
    for &variant in Variant::ALL {
        for suits in Suits::ALL {
            let rules = Rules { variant, suits, relaxed: false };
            let daily = (variant == Variant::Spider).then(|| Dailies::new(suits).seed(CHRISTMAS_2026));
            for seed in proven::pool(rules, None).into_iter().step_by(60).chain(daily) {
                assert!(!solution(&Position::deal(rules, seed)).is_empty());
            }
        }
    }
}

#[test]
fn new_deals_are_winnable_unless_switched_off_or_typed() {
    let mut page = Page::dealt("", "");
    assert!(page.progress().proven);
    page.play("deal");
    page.send(Intent::Answer { id: page.asked(Question::NewDeal).unwrap(), answer: Answer::Deal(Some(77)) });
    for (typed, expected) in [("5", (Some(5), false)), ("", (Some(77), true))] {
        page.new_game("", typed);
        assert_eq!((page.progress().seed, page.progress().proven), expected);
    }
    page.set(Setting::Winnable, "off");
    assert!(!page.send(Command::New).progress.proven);
}

#[test]
fn the_time_played_is_that_of_games_won_lost_and_unfinished() {
    let mut page = Page::dealt("1", "1");
    let line = solution(page.session.game().position());
    page.play(&text_of(&line[..1]));
    page.wait(100_000);
    page.play(&text_of(&line[1..]));
    for (seed, millis) in [("2", 20_000), ("3", 3000)] {
        page.new_game("1", seed);
        page.play("deal");
        page.wait(millis);
        page.send(Command::Sync);
        page.send(Intent::See { visibility: Visibility::Covered });
        page.wait(60_000);
        page.send(Intent::See { visibility: Visibility::Watched });
    }
    // The second game was on the table for two more seconds before the third was dealt.
    assert_eq!((page.stats().played, page.stats().total_time), (3, 125.0));
}

#[test]
fn a_game_that_was_given_up_and_played_on_is_listed_as_it_stands() {
    let mut page = Page::dealt("1", "1");
    page.play("deal");
    let key = page.key();
    page.new_game("1", "2");
    page.play("deal");
    page.wait(2000);
    page.send(Intent::Resume { key: key.clone() });
    page.play("deal deal");
    let entry = page.stats().recent.into_iter().find(|entry| entry.key.as_ref() == Some(&key)).unwrap();
    assert_eq!((entry.standing, entry.deals), (Standing::Lost, Some(2)));
}

#[test]
fn a_game_that_is_over_is_over_everywhere_after_undo_and_redo() {
    let mut page = Page::dealt("1", "1");
    page.play("deal deal deal deal deal");
    let play = page.session.game().position().legal_moves().next().unwrap();
    page.play(&play.to_string());
    page.answer(Question::Watch, Finding::Unwinnable, "");
    page.send(Command::Undo);
    page.answer(Question::Watch, Finding::Unwinnable, "");
    let frame = page.send(Command::Redo);
    assert_eq!((frame.progress.is_over, frame.ending, page.stats().recent[0].standing), (true, None, Standing::Over));
    let frame = page.send(Command::Hint);
    assert_eq!((frame.ending, page.asked(Question::Hints), frame.progress.hints), (Some(Ending::Hopeless), None, 0));
    assert!(!page.send(Intent::GoTo { cursor: 2 }).progress.is_over);
    assert_eq!(page.stats().recent[0].standing, Standing::InPlay);
}

#[test]
fn a_reload_after_midnight_keeps_the_daily_deal_in_play_and_offers_the_next() {
    let host = MemoryHost::default();
    let day = (host.now() / 86_400_000) as u32;
    let asking = |daily: String| Options { daily: Some(daily), ..Options::default() };
    let mut page = Page::open(&host, &asking(format!("~{day}")));
    page.wait(86_400_000);
    let tomorrow = asking(format!("~{}", day + 1));
    page.play("deal");
    let mut page = Page::open(&page.host.reloaded(), &tomorrow);
    assert_eq!((page.progress().daily, page.line()), (Some(day), "deal".into()));
    assert!(page.notices().contains(&Notice::DailyWaits));
    assert_eq!(Page::open(&page.host.other_tab(), &tomorrow).progress().daily, Some(day + 1));
    let named = asking((day + 1).to_string());
    assert_eq!(Page::open(&page.host.reloaded(), &named).progress().daily, Some(day + 1));
}
