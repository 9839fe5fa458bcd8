//! Results are facts: nothing that happens later, here or in another tab, changes them.

use super::*;

const YEAR: i64 = 365 * 86_400_000;
const TODAY: u32 = 20_812;

/// Played, won, lost, the streak and the best streak.
fn counts(page: &Page) -> [u32; 5] {
    let stats = page.stats();
    [stats.played, stats.won, stats.lost, stats.streak, stats.best_streak]
}

fn win_deal(page: &mut Page, seed: u32) {
    page.new_game("1", &seed.to_string());
    page.win();
}

/// Gives its key.
fn begin_deal(page: &mut Page, seed: u32) -> String {
    page.new_game("1", &seed.to_string());
    page.play("deal");
    page.key()
}

/// Two wins, a game that was given up, and two wins. Gives the key of the third game too.
fn five_games() -> (Page, String) {
    let mut page = Page::dealt("1", "9");
    [1, 2].into_iter().for_each(|seed| win_deal(&mut page, seed));
    let lost = begin_deal(&mut page, 3);
    [4, 5].into_iter().for_each(|seed| win_deal(&mut page, seed));
    (page, lost)
}

fn new_kind(page: &mut Page, game: &str) {
    page.wait(2000);
    page.send(Intent::NewGame { deal: Options { game: Some(game.into()), ..options("1", "") } });
}

/// Two suits, where the game has been declared over.
fn declared_over() -> Page {
    let mut page = Page::dealt("2", "8");
    page.play(played("a lost two-suit game")["moves"].as_str().unwrap());
    assert_eq!(page.answer(Question::Watch, Finding::Unwinnable, "").ending, Some(Ending::Hopeless));
    page
}

fn two_suits(page: &Page) -> records::Stats {
    page.records.stats(Variant::Spider, Suits::Two)
}

#[test]
fn an_import_gives_the_same_figures_and_does_not_take_up_a_lost_game() {
    let (page, _) = five_games();
    let mut elsewhere = Page::dealt("1", "9");
    elsewhere.import(&page.records.export());
    assert_eq!((counts(&elsewhere), elsewhere.stats().win_rate), ([5, 4, 1, 2, 2], Some(0.8)));
    assert_eq!(elsewhere.progress().seed, Some(9));
}

#[test]
fn a_loss_stays_however_many_other_games_follow() {
    let mut page = Page::dealt("1", "9");
    [1, 2].into_iter().for_each(|seed| _ = begin_deal(&mut page, seed));
    for _ in 0..10 {
        new_kind(&mut page, "spiderette");
        page.play("deal");
    }
    assert_eq!((counts(&page), page.stats().in_play), ([2, 0, 1, 0, 0], 1));
    let spider =
        Page::open(&page.host.other_tab(), &Options { lock: Some(String::new()), ..options("1", "") }).progress();
    assert_eq!((spider.seed, spider.cursor), (Some(2), 1), "the page for Spider takes up the game in play");
}

#[test]
fn an_old_loss_that_is_continued_broke_the_streak_then_and_adds_to_it_when_it_is_won() {
    let (mut page, lost) = five_games();
    page.send(Intent::Resume { key: lost.clone() });
    page.play("deal");
    assert_eq!(counts(&page), [5, 4, 1, 2, 2]);
    begin_deal(&mut page, 6);
    assert_eq!(counts(&page), [6, 4, 1, 2, 2]);
    page.send(Intent::Resume { key: lost });
    page.send(Command::Restart);
    page.win();
    assert_eq!((counts(&page), page.stats().win_rate), ([6, 5, 0, 3, 3], Some(1.0)));
}

#[test]
fn a_daily_deal_a_link_another_kind_and_a_position_only_set_a_game_aside() {
    let ways: [fn(&mut Page); 5] = [
        |page| _ = page.send(daily(TODAY)),
        |page| *page = Page::open(&page.host.other_tab(), &options("1", "77")),
        |page| *page = Page::open(&page.host.reloaded(), &options("2", "77")),
        |page| new_kind(page, "scarab"),
        |page| page.load(Position::deal(Default::default(), 77)),
    ];
    for leave in ways {
        let mut page = Page::dealt("1", "1");
        page.play("deal");
        leave(&mut page);
        page.play("deal");
        assert_eq!((page.stats().lost, page.records.games_in_progress().len()), (0, 2));
    }
}

#[test]
fn a_game_is_given_up_by_the_first_move_of_its_replacement_even_after_more_deals_and_a_reload() {
    let mut page = Page::dealt("1", "1");
    page.play("deal");
    page.send(Command::New);
    page.send(Command::TakeBack);
    page.play("deal");
    (0..12).for_each(|_| page.new_game("4", ""));
    let mut page = page.reloaded();
    assert_eq!(counts(&page), [1, 0, 0, 0, 0]);
    page.play("deal");
    assert_eq!(counts(&page), [1, 0, 1, 0, 0]);
}

#[test]
fn a_game_that_was_declared_over_is_given_up_however_it_is_left() {
    let mut page = declared_over();
    assert_eq!(two_suits(&page.reloaded()).lost, 0);
    page.send(daily(TODAY));
    assert_eq!(two_suits(&page).lost, 1);
    let mut by_link = Page::open(&declared_over().host.reloaded(), &options("4", "5"));
    by_link.send(Command::Sync);
    assert_eq!(two_suits(&by_link).lost, 1);

    let mut page = declared_over();
    page.send(Intent::GoTo { cursor: 30 });
    page.send(daily(TODAY));
    assert_eq!(two_suits(&page).lost, 0, "it was in play again");
}

#[test]
fn streaks_follow_what_happened_and_not_the_clock() {
    let mut page = Page::dealt("1", "9");
    page.host.clock_error.set(YEAR);
    [1, 2].into_iter().for_each(|seed| _ = begin_deal(&mut page, seed));
    page.host.clock_error.set(0);
    page.send(Command::Restart);
    page.win();
    [3, 4].into_iter().for_each(|seed| win_deal(&mut page, seed));
    assert_eq!(counts(&page), [4, 3, 1, 3, 3]);
    assert_eq!((page.stats().recent[0].when / 86_400.0) as u32, TODAY);
}

#[test]
fn a_deal_that_the_solver_has_shown_stays_assisted_even_after_a_reset() {
    let mut page = Page::dealt("1", "9");
    page.send(daily(TODAY));
    page.show(true, 400);
    let (seed, line) = (page.progress().seed.unwrap().to_string(), page.line());
    page.records.reset_stats();
    for relaxed in ["false", "true"] {
        page.wait(2000);
        page.send(Intent::NewGame { deal: Options { relaxed: Some(relaxed.into()), ..options("1", &seed) } });
        assert!(page.progress().assisted);
        page.play(&line);
    }
    let stats = page.stats();
    assert_eq!((stats.won, stats.helped, stats.streak, stats.best_time), (2, 2, 0, None));
    assert_eq!(page.records.calendar(TODAY).helped, [TODAY]);
}

#[test]
fn the_first_review_and_its_mistakes_outlive_a_second_try() {
    let mut page = declared_over();
    page.send(Command::Review);
    page.reply(Question::Coach, report(55, &[(12, 0.2, ""), (20, 0.1, ""), (25, 0.1, "")]));
    page.send(Intent::GoTo { cursor: 12 });
    page.send(Command::PlayOn);
    page.play("deal");
    page.new_game("2", "");
    page.send(Command::Tick);
    page.reply(Question::Accuracy, report(100, &[(12, 0.3, "")]));
    assert_eq!((two_suits(&page).accuracy, two_suits(&page).mistakes), (vec![55], 3));
}

#[test]
fn a_loss_gives_practice_though_the_player_goes_back_to_a_winnable_position_at_once() {
    let mut page = declared_over();
    page.send(Command::Rescue);
    page.reply(Question::Rescue, chart(Some(20), Some(21)));
    assert!(page.progress().assisted);
    let mut page = page.reloaded();
    page.send(Command::Tick);
    page.reply(Question::Accuracy, report(60, &[(20, 0.3, "")]));
    assert_eq!((two_suits(&page).accuracy, page.records.mistakes(Variant::Spider, Suits::Two).len()), (vec![60], 1));
}

#[test]
fn nothing_returns_after_a_reset_until_a_file_is_imported() {
    let mut browser = Browser::with_tabs(Journal::Working, 2);
    let (file, before) = browser.on(0, |page| {
        page.win();
        page.send(Command::Tick);
        page.reply(Question::Accuracy, report(70, &[(5, 0.2, "")]));
        win_deal(page, 2);
        page.send(Command::Tick);
        begin_deal(page, 3);
        (page.records.export(), counts(page))
    });
    browser.write_to_disk();
    browser.on(1, |page| page.records.reset_stats());
    browser.on(0, |page| {
        page.reply(Question::Accuracy, report(80, &[(5, 0.2, "")]));
        page.send(Command::New);
        page.send(Command::Tick);
        assert_eq!(page.asked(Question::Accuracy), None);
        page.play("deal");
    });
    browser.settle();
    browser.kill();
    browser.open(&Options::default());
    browser.on(0, |page| {
        assert_eq!((counts(page), page.stats().accuracy, page.stats().mistakes), ([1, 0, 0, 0, 0], vec![], 0));
        page.import(&file);
        assert_eq!((counts(page)[1..].to_vec(), page.stats().accuracy), (before[1..].to_vec(), vec![70]));
    });
}

#[test]
fn a_game_deleted_in_one_tab_leaves_the_other_and_stays_deleted() {
    let mut browser = Browser::with_tabs(Journal::Working, 2);
    let key = browser.on(0, |page| begin_deal(page, 2));
    let file = browser.on(1, |page| page.records.export());
    browser.write_to_disk();
    browser.on(1, |page| page.records.delete_game(&key));
    browser.on(0, |page| {
        page.wait(5000);
        let frame = page.send(Intent::See { visibility: Visibility::Hidden });
        assert!(frame.notices.contains(&Notice::Deleted) && frame.progress.key != key && frame.offer.is_none());
    });
    browser.kill();
    browser.open(&Options::default());
    assert!(!browser.host.items.borrow().contains_key(&format!("record:{key}")));
    browser.on(0, |page| {
        assert_eq!((page.records.games_in_progress().len(), page.line()), (0, String::new()));
        assert_eq!((page.import(&file).games, page.line()), (1, "deal".into()));
    });
}

#[test]
fn a_gap_with_no_input_counts_as_five_minutes_at_most() {
    let mut page = Page::dealt("1", "1");
    page.play("deal");
    page.wait(200_000);
    assert_eq!(page.send(Command::Tick).progress.clock_runs_for, 100_000);
    page.wait(8 * 3_600_000);
    assert_eq!((page.progress().millis, page.progress().clock_runs_for), (300_000.0, 0));
    page.send(Command::Undo);
    page.wait(10_000);
    page.win();
    assert_eq!(page.stats().best_time, Some(310));
}
