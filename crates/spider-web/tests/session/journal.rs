//! What the journal and the tabs make of a kill, a full storage and each other.

use super::*;

fn is_offered_as_saved(page: &mut Page) -> bool {
    page.play("deal");
    let frame = page.send(Command::New);
    frame.offer == Some(Offer::Left) && frame.is_saved
}

#[test]
fn a_kill_loses_no_move_no_setting_and_not_which_game_was_in_play() {
    let mut browser = Browser::with_tabs(Journal::Working, 1);
    browser.on(0, |page| page.play("deal"));
    browser.write_to_disk();
    browser.on(0, |page| {
        page.new_game("2", "1");
        page.play("3-2 4-7 deal");
        page.set(Setting::Theme, "wine");
    });
    browser.kill();
    browser.open(&Options::default());
    let page = &browser.tabs[0].page;
    assert_eq!((page.line(), page.stats().lost), ("3-2:1 4-7:1 deal".into(), 1));
    assert_eq!(page.session.frame().settings.unwrap().get(Setting::Theme), "wine");
}

#[test]
fn a_game_that_is_over_on_disk_is_given_up_on_return_unless_the_player_went_on_with_it() {
    for (went_on, lost) in [(false, 1), (true, 0)] {
        let mut browser = Browser::with_tabs(Journal::Working, 1);
        let key = browser.on(0, |page| {
            page.play("deal deal deal deal deal");
            page.answer(Question::Watch, Finding::Unwinnable, "");
            page.key()
        });
        browser.write_to_disk();
        if went_on {
            browser.on(0, |page| page.send(Command::Undo));
        }
        browser.kill();
        browser.open(&Options::default());
        let page = &mut browser.tabs[0].page;
        assert_eq!(page.send(Command::Sync).offer, None);
        assert_eq!((page.key() == key, page.stats().lost), (went_on, lost));
    }
}

#[test]
fn a_replaced_game_is_given_up_after_a_reload_however_little_room_there_was() {
    for room in 0..150 {
        let mut browser = Browser::with_tabs(Journal::Working, 1);
        browser.on(0, |page| page.play("deal"));
        browser.fill(room);
        browser.on(0, |page| page.new_game("1", "2"));
        browser.reload(0);
        browser.on(0, |page| page.play("deal"));
        assert_eq!(browser.tabs[0].page.stats().lost, 1, "with room for {room}");
    }
}

#[test]
fn an_old_entry_does_not_undo_a_later_setting() {
    let mut browser = Browser::with_tabs(Journal::Working, 2);
    browser.on(1, |page| page.set(Setting::Theme, "wine"));
    browser.on(0, |page| page.set(Setting::Theme, "blue"));
    browser.settle();
    browser.reload(1);
    assert!(browser.tabs[1].page.records.export().contains("setting theme=blue"));
}

#[test]
fn a_player_who_has_moved_already_stays_at_their_table() {
    let mut page = Page::dealt("1", "1");
    let mut lost_by_kill = first_deal();
    lost_by_kill.new_game("2", "1");
    lost_by_kill.play("3-2");
    page.play("deal");
    lost_by_kill.host.area(Area::Outbox).take().iter().for_each(|(key, value)| _ = page.records.restore(key, value));
    assert_eq!((page.send(Command::Restored).progress.suits, page.records.games_in_progress().len()), (1, 2));
}

#[test]
fn with_storage_full_no_game_is_deleted_and_wins_and_reviews_of_two_tabs_are_kept() {
    let mut browser = Browser::with_tabs(Journal::Working, 2);
    for seed in 100..220 {
        browser.on(0, |page| {
            page.new_game("1", &seed.to_string());
            page.play("deal");
        });
        browser.fill(0);
    }
    for (tab, accuracy) in [(0, 60), (1, 80)] {
        browser.on(tab, |page| {
            page.new_game("1", &(1 + tab).to_string());
            page.win();
            page.send(Command::Tick);
            assert_eq!(page.reply(Question::Accuracy, report(accuracy, &[])).unsaved, None);
        });
    }
    browser.reload(0);
    let page = &mut browser.tabs[0].page;
    assert_eq!(
        (page.records.games_in_progress().len(), page.stats().won, page.stats().accuracy),
        (120, 2, vec![60, 80])
    );
    assert_eq!((page.progress().seed, page.progress().status), (Some(1), "won".into()));
}

#[test]
fn an_import_into_a_nearly_full_storage_beside_another_tab_is_all_or_nothing() {
    let mut there = Page::dealt("1", "1");
    for seed in 100..200 {
        there.new_game("1", &seed.to_string());
        there.play("deal");
    }
    for (journal, played) in [(Journal::Absent, 0), (Journal::Working, 100)] {
        let mut browser = Browser::with_tabs(journal, 2);
        browser.fill(5000);
        let writes = browser.writes();
        let problem = browser.on(0, |page| page.import(&there.records.export())).problem;
        browser.settle();
        assert_eq!((problem.is_some(), browser.writes() == writes), (played == 0, played == 0));
        browser.reload(1);
        let page = &browser.tabs[1].page;
        assert_eq!((page.stats().played, page.records.games_in_progress().len() as u32), (played, played));
    }
}

#[test]
fn tabs_on_one_game_settle_and_an_idle_one_writes_nothing() {
    let mut browser = Browser::with_tabs(Journal::Working, 3);
    let any_move = |page: &mut Page| {
        page.wait(100);
        let legal: Vec<_> = page.session.game().position().legal_moves().collect();
        page.play(&legal[page.host.random() as usize % legal.len()].to_string());
    };
    let writes = browser.writes();
    for round in 0..100 {
        browser.at_once([round % 3, (round + 1) % 3], any_move);
        browser.hear(round % 3);
    }
    browser.settle();
    assert!(browser.writes() - writes <= 2 * 200);
    for _ in 0..20 {
        browser.on(0, |page| page.send(Command::Undo));
        assert_eq!([browser.hear(1), browser.hear(2)], [0, 0]);
    }
    assert!(browser.tabs.iter().all(|tab| tab.page.line() == browser.tabs[0].page.line()));
}

#[test]
fn a_game_is_called_saved_only_when_it_is() {
    for (journal, is_full, is_off, is_saved) in [
        (Journal::Absent, false, false, true),
        (Journal::Absent, true, false, false),
        (Journal::Opening, true, false, false),
        (Journal::Working, true, false, true),
        (Journal::Absent, false, true, false),
    ] {
        let mut host = MemoryHost::default();
        host.is_off = is_off;
        host.journal.set(journal);
        host.quota.set(is_full.then_some(0));
        let mut page = Page::open(&host, &Options::default());
        assert_eq!(is_offered_as_saved(&mut page), is_saved);
    }
}

#[test]
fn a_journal_that_never_opens_is_not_waited_for_long() {
    let mut page = Page::dealt("1", "1");
    page.host.journal.set(Journal::Opening);
    page.host.quota.set(Some(0));
    page.play("deal");
    assert_eq!((page.frame().unsaved, page.frame().tick.is_some()), (None, true));
    page.wait(4000);
    assert_eq!(page.send(Command::Tick).unsaved, Some(StorageProblem::Full));
}

#[test]
fn consent_keeps_a_restarted_game_with_its_results_and_reviews() {
    let mut host = MemoryHost::default();
    host.is_off = true;
    let mut before = Page::open(&host, &options("1", "1"));
    before.win();
    before.send(Command::Tick);
    before.reply(Question::Accuracy, report(70, &[(5, 0.2, "")]));
    before.new_game("1", "2");
    before.play("deal deal");
    before.send(Command::Restart);
    assert!(host.items.borrow().is_empty() && host.keys(Area::Outbox).is_empty());

    let mut after = Page::dealt("1", "5");
    after.records.reset_stats();
    assert_eq!(after.records.carry_over(&before.records), Some(before.key()));
    let stats = after.reloaded().stats();
    assert_eq!((stats.played, stats.won, stats.accuracy, stats.mistakes), (2, 1, vec![70], 1));
    assert!(after.send(Intent::Resume { key: before.key() }).progress.restarted);
}
