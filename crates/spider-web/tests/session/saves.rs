use super::*;

fn key_starting(host: &MemoryHost, prefix: &str) -> String {
    host.items.borrow().keys().find(|key| key.starts_with(prefix)).unwrap().clone()
}

fn problem(page: &mut Page) -> Option<StorageProblem> {
    page.notices().into_iter().find_map(|notice| match notice {
        Notice::Storage { problem } => Some(problem),
        _ => None,
    })
}

#[test]
fn a_reload_restores_the_game_its_history_and_its_clock() {
    let mut page = first_deal();
    page.wait(9000);
    page.play("3-2");
    page.wait(2000);
    page.send(Intent::See { visibility: Visibility::Hidden });
    page.wait(60_000);
    page.send(Intent::See { visibility: Visibility::Watched });
    page.wait(1000);
    page.play("deal");
    page.send(Command::Undo);

    let mut page = page.reloaded();
    let progress = page.progress();
    assert_eq!((progress.millis, progress.undos, page.line()), (3000.0, 1, "3-2:1".into()));
    page.send(Command::Redo);
    assert_eq!(page.line(), "3-2:1 deal");
}

#[test]
fn a_link_resumes_its_own_game_and_spares_the_others() {
    let mut page = first_deal();
    page.play("3-2");
    let open = |suits, seed| Page::open(&page.host, &options(suits, seed));
    open("4", "123").play("deal");
    assert_eq!(open("2", "1").line(), "3-2:1");
    assert_eq!(open("4", "#123").line(), "deal");
    assert_eq!(open("2", "").line(), "3-2:1");
}

#[test]
fn an_embed_returns_to_the_game_that_the_player_moved_on_to() {
    let mut page = Page::dealt("2", "");
    page.new_game("4", "9");
    assert_eq!(Page::open(&page.host, &options("2", "")).progress().seed, Some(9));
}

#[test]
fn after_a_link_that_was_never_played_the_players_own_game_is_offered() {
    let mut page = first_deal();
    page.play("3-2");
    Page::open(&page.host.other_tab(), &options("4", "123"));
    let mut later = page.other_tab();
    assert_eq!(later.frame().offer, Some(Offer::OwnGame));
    later.send(Command::TakeBack);
    assert_eq!(later.line(), "3-2:1");
}

#[test]
fn the_warning_of_a_full_store_is_true_at_all_times_and_saving_catches_up() {
    let mut page = Page::dealt("1", "1");
    page.play("deal");
    for _ in 0..2 {
        let stored = page.other_tab().line();
        page.host.quota.set(Some(0));
        page.play("deal");
        assert_eq!(problem(&mut page), Some(StorageProblem::Full));
        page.play("deal");
        assert_eq!((problem(&mut page), page.frame().unsaved), (None, Some(StorageProblem::Full)));
        assert_eq!(page.other_tab().line(), stored);

        page.host.quota.set(None);
        assert!(page.session.dispatch(Command::Tick.into()));
        assert_eq!((page.frame().unsaved, page.frame().tick), (None, None));
        assert_eq!(page.other_tab().line(), page.line());
    }
}

#[test]
fn a_win_made_while_storage_was_full_is_saved_once_there_is_room() {
    let mut page = Page::dealt("1", "1");
    page.host.quota.set(Some(0));
    page.win();
    assert!(page.frame().tick.is_some());
    page.host.quota.set(None);
    page.send(Command::Tick);
    let page = page.reloaded();
    assert_eq!((page.stats().won, page.stats().recent[0].key.is_some()), (1, true));
}

#[test]
fn a_damaged_save_is_set_aside_and_the_rest_survives() {
    let mut page = first_deal();
    page.play("3-2");
    let key = key_starting(&page.host, "record:");
    page.new_game("4", "7");
    page.play("deal");
    page.send(Intent::Resume { key: key["record:".len()..].into() });
    let damaged = page.host.items.borrow()[&key][..30].to_string();
    page.host.items.borrow_mut().insert(key, damaged.clone());

    let mut page = page.reloaded();
    assert_eq!((problem(&mut page), page.line()), (Some(StorageProblem::Damaged), "deal".into()));
    assert_eq!(page.host.items.borrow()[&key_starting(&page.host, "damaged:")], damaged);
}

#[test]
fn damage_in_storage_does_not_spoil_an_export() {
    for gap in [' ', '\n', '\r'] {
        for (key, damaged) in [("ledger:BB", format!("3.BBB{gap}AA")), ("settings", format!("1.theme=da{gap}rk"))] {
            let mut page = first_deal();
            page.play("3-2");
            page.host.items.borrow_mut().insert(key.into(), damaged);
            let plan = first_deal().records.import(&page.records.export(), false);
            assert_eq!((plan.problem, plan.games), (None, 1), "{key} with {gap:?}");
        }
    }
}

#[test]
fn what_a_newer_release_wrote_is_left_untouched() {
    let mut page = first_deal();
    page.play("3-2");
    let host = page.host;
    host.items.borrow_mut().insert("settings".into(), String::new());
    host.items.borrow_mut().values_mut().for_each(|value| *value = "12.from the future".into());
    let before = host.items.borrow().clone();

    let mut page = Page::open(&host, &options("2", "1"));
    assert_eq!(problem(&mut page), Some(StorageProblem::Newer));
    page.play("deal");
    page.set(Setting::Theme, "blue");
    assert!(before.iter().all(|(key, value)| host.items.borrow()[key] == *value));
    assert_eq!(page.reloaded().line(), "deal");
}

#[test]
fn facts_that_a_later_release_adds_are_kept_and_carried_by_an_export() {
    // Seed 1 was begun in game number 25; and lesson 3, of topic 9, was done for good.
    const LATER: [(&str, &str); 2] = [("ledger:AB", "ABBZAB"), ("ledger:JD", "JADB")];
    let mut page = first_deal();
    page.host.items.borrow_mut().extend(LATER.map(|(key, fact)| (key.into(), format!("3.{fact}"))));
    page.play("3-2");
    assert_eq!((problem(&mut page), page.records.stats(Variant::Spider, Suits::Two).played), (None, 1));
    let mut elsewhere = Page::dealt("1", "5");
    elsewhere.import(&page.records.export());
    for host in [&page.host, &elsewhere.host] {
        assert!(LATER.iter().all(|(key, fact)| host.items.borrow()[*key].contains(fact)));
    }
    page.records.reset_stats();
    assert_eq!(LATER.map(|(key, _)| page.host.items.borrow().contains_key(key)), [false, true]);
}

#[test]
fn no_number_of_games_or_restarts_nor_a_clock_set_back_deletes_a_game() {
    let mut page = first_deal();
    for round in 0..70 {
        page.play("deal");
        page.host.clock_error.set(round * -3_600_000);
        page.new_game("", "");
    }
    for _ in 0..60 {
        page.play("deal");
        page.send(Command::Restart);
    }
    assert_eq!(page.records.games_in_progress().len(), 71);
}

#[test]
fn deals_that_were_never_begun_do_not_pile_up() {
    let mut page = first_deal();
    (0..40).for_each(|_| page.new_game("", ""));
    assert!(page.host.items.borrow().len() < 12);
}

#[test]
fn a_deleted_game_is_gone_and_still_counted() {
    let mut page = Page::dealt("1", "1");
    page.play("deal");
    let key = page.key();
    page.new_game("", "");
    page.records.delete_game(&key);
    assert_eq!(page.send(Command::Sync).offer, None);
    assert_eq!((page.records.games_in_progress().len(), page.stats().lost), (0, 1));
}
