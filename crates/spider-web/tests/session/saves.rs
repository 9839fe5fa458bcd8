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
    let review = include_str!("../data/reviews-v2.txt").trim().strip_prefix("2.").unwrap();
    for gap in [' ', '\n', '\r'] {
        for (key, damaged) in
            [("reviews", format!("2.A{gap}{}", &review[2..])), ("settings", format!("2.theme=da{gap}rk"))]
        {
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
fn results_of_a_game_added_later_are_kept() {
    // A win of seed 1 in game number 25.
    const LATER: &str = "BlU_EAABABsEgZZA";
    let mut page = first_deal();
    page.host.items.borrow_mut().insert("played:B".into(), format!("2.{LATER}"));
    page.play("3-2");
    assert_eq!(problem(&mut page), None);
    assert!(page.host.items.borrow()["played:B"].contains(LATER));
    assert_eq!(page.records.export().matches("result ").count(), 1);
}

#[test]
fn no_number_of_games_or_restarts_nor_a_clock_set_back_deletes_a_game() {
    let mut page = first_deal();
    for round in 0..70 {
        page.play("deal");
        page.host.set_back.set(round * 3_600_000);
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
fn when_room_is_really_short_the_least_played_game_goes_and_the_player_is_told() {
    let mut page = first_deal();
    for game in 0..70 {
        page.new_game("1", &(1000 + game).to_string());
        page.play(if game == 5 { "deal" } else { "deal deal deal deal deal" });
    }
    page.new_game("2", "1");
    page.play("3-2");
    page.host.quota.set(Some(page.host.used()));
    page.notices();
    page.play("4-7");
    assert!(page.notices().contains(&Notice::Evicted { count: 1 }));
    let page = page.reloaded();
    let seeds: Vec<_> = page.records.games_in_progress().iter().filter_map(|entry| entry.seed).collect();
    assert_eq!((seeds.len(), seeds.contains(&1005), page.line()), (70, false, "3-2:1 4-7:1".into()));
    assert_eq!(page.stats().played, 70);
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
