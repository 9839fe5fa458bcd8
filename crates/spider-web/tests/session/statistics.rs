use spider_core::{Rules, Suits, Variant, digits};
use spider_web::proven::{self, DAILY_DEALS, Dailies};

use super::*;

const CHRISTMAS_2026: u32 = 20_812;

fn counts(session: &Session) -> [u32; 5] {
    let stats = session.stats(Variant::Spider, Suits::One);
    [stats.played, stats.won, stats.unaided, stats.streak, stats.best_streak]
}

#[test]
fn a_game_counts_once_from_its_first_move() {
    let host = MemoryHost::default();
    let mut session = open_with(&host, &options("1", "1"));
    assert_eq!(counts(&session), [0; 5]);
    session.play_text("deal").unwrap();
    session.restart();
    wait(&host, 2000);
    let mut session = reopen(&host);
    win(&mut session);
    session.undo();
    session.redo();
    assert_eq!(counts(&reopen(&host)), [1, 1, 0, 1, 1]);
    assert!(session.games_in_progress().is_empty());
}

#[test]
fn after_a_win_a_restart_is_a_new_game_but_watching_a_solution_is_not() {
    let host = MemoryHost::default();
    let mut session = open_with(&host, &options("1", "1"));
    win(&mut session);
    session.restart_to_watch();
    session.play_text("deal").unwrap();
    assert_eq!(counts(&session), [1, 1, 1, 1, 1]);
    wait(&host, 2000);
    session.restart();
    win(&mut session);
    assert_eq!(counts(&session)[..2], [2, 2]);
}

#[test]
fn only_a_game_that_was_left_ends_a_streak() {
    let host = MemoryHost::default();
    let mut session = reopen(&host);
    let deal = |session: &mut Session| {
        wait(&host, 2000);
        session.new_game(&Options::default()).unwrap();
    };
    for _ in 0..2 {
        win(&mut session);
        deal(&mut session);
    }
    session.play_text("deal").unwrap();
    assert_eq!(counts(&session), [3, 2, 2, 2, 2]);
    deal(&mut session);
    assert_eq!(counts(&session), [3, 2, 2, 0, 2]);
}

#[test]
fn a_replayed_seed_has_a_result_to_beat_and_an_assisted_win_sets_no_record() {
    let host = MemoryHost::default();
    let mut session = open_with(&host, &options("1", "1"));
    session.mark_assisted();
    win(&mut session);
    let score = session.game().score() as u32;
    assert!(session.result_to_beat().is_none());
    assert_eq!(session.stats(Variant::Spider, Suits::One).best_score, None);
    wait(&host, 2000);
    session.new_game(&options("1", "1")).unwrap();
    assert_eq!(session.result_to_beat().unwrap().score, Some(score));
}

#[test]
fn daily_wins_make_a_streak() {
    let host = MemoryHost::default();
    let mut session = reopen(&host);
    for day in [CHRISTMAS_2026 - 4, CHRISTMAS_2026 - 2, CHRISTMAS_2026 - 1] {
        wait(&host, 2000);
        session.play_daily(Suits::One, day);
        assert_eq!((session.daily_day(), session.frame().progress.proven), (Some(day), true));
        win(&mut session);
    }
    session.play_daily(Suits::One, CHRISTMAS_2026);
    session.play_text("deal").unwrap();
    let calendar = session.calendar(Suits::One, CHRISTMAS_2026);
    assert_eq!((calendar.streak, calendar.won.len(), calendar.tried), (2, 3, vec![CHRISTMAS_2026]));
    assert_eq!(session.calendar(Suits::Two, CHRISTMAS_2026).streak, 0);
}

#[test]
fn daily_deals_are_fixed_for_good() {
    assert_eq!(digits::checksum(include_bytes!("../../data/daily.txt"), 5), 23_853_946);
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
            for seed in proven::pool(rules).into_iter().step_by(60).chain(daily) {
                assert!(!solution(&Position::deal(rules, seed)).is_empty());
            }
        }
    }
}

#[test]
fn new_deals_are_winnable_unless_switched_off_or_typed() {
    let mut session = reopen(&MemoryHost::default());
    assert!(session.frame().progress.proven);
    session.offer_spare_deal(&spider_core::Game::deal(Rules::default(), 77));
    session.new_game(&options("", "5")).unwrap();
    assert_eq!((session.game().seed(), session.frame().progress.proven), (Some(5), false));
    session.new_game(&Options::default()).unwrap();
    assert_eq!((session.game().seed(), session.frame().progress.proven), (Some(77), true));
    session.set_setting("winnable", "off");
    session.new_game(&Options::default()).unwrap();
    assert!(!session.frame().progress.proven);
}
