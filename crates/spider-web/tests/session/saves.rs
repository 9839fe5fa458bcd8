use spider_web::{ImportProblem, StorageProblem};

use super::*;

fn key_starting(host: &MemoryHost, prefix: &str) -> String {
    host.items.borrow().keys().find(|key| key.starts_with(prefix)).unwrap().clone()
}

fn problem(session: &mut Session) -> Option<StorageProblem> {
    notices(session).into_iter().find_map(|notice| match notice {
        Notice::Storage { problem } => Some(problem),
        _ => None,
    })
}

fn shelved_moves(session: &Session) -> Vec<u32> {
    session.games_in_progress().iter().map(|entry| entry.moves).collect()
}

#[test]
fn a_reload_restores_the_game_its_history_and_its_clock() {
    let (host, mut session) = first_deal();
    wait(&host, 9000);
    session.play_text("3-2").unwrap();
    wait(&host, 2000);
    session.set_watched(false);
    wait(&host, 60_000);
    session.set_watched(true);
    wait(&host, 1000);
    session.play_text("deal").unwrap();
    session.undo();

    let mut session = reopen(&host);
    let progress = session.frame().progress;
    assert_eq!((progress.millis, progress.undos, line(&session)), (3000.0, 1, "3-2:1".into()));
    assert!(session.redo());
}

#[test]
fn a_link_resumes_its_own_game_and_spares_the_others() {
    let (host, mut session) = first_deal();
    session.play_text("3-2").unwrap();
    open_with(&host, &options("4", "123")).play_text("deal").unwrap();
    assert_eq!(line(&open_with(&host, &options("2", "1"))), "3-2:1");
    assert_eq!(line(&open_with(&host, &options("4", "#123"))), "deal");
    assert_eq!(line(&open_with(&host, &options("2", ""))), "3-2:1");
}

#[test]
fn an_embed_returns_to_the_game_that_the_player_moved_on_to() {
    let host = MemoryHost::default();
    open_with(&host, &options("2", "")).new_game(&options("4", "9")).unwrap();
    assert_eq!(open_with(&host, &options("2", "")).game().seed(), Some(9));
}

#[test]
fn two_slips_in_a_row_can_be_taken_back() {
    let (_, mut session) = first_deal();
    session.play_text("3-2").unwrap();
    session.restart();
    session.new_game(&Options::default()).unwrap();
    assert!(session.take_back());
    assert_eq!(line(&session), "3-2:1");
}

#[test]
fn two_tabs_keep_both_of_their_lines() {
    let (host, mut one) = first_deal();
    one.play_text("3-2").unwrap();
    let other_host = host.other_tab();
    let mut other = reopen(&other_host);
    one.play_text("4-7").unwrap();
    other.play_text("deal").unwrap();
    other.set_setting("sound", "on");
    one.set_setting("theme", "blue");
    assert_eq!((line(&reopen(&host)), line(&reopen(&other_host))), ("3-2:1 4-7:1".into(), "3-2:1 deal".into()));
    assert_eq!(host.items.borrow()["settings"], "1.theme=blue.sound=on");
}

#[test]
fn a_tab_that_comes_back_follows_the_other() {
    let (host, mut one) = first_deal();
    one.play_text("3-2").unwrap();
    one.set_watched(false);
    reopen(&host.other_tab()).play_text("deal").unwrap();
    one.set_watched(true);
    assert_eq!((line(&one), one.games_in_progress().len()), ("3-2:1 deal".into(), 1));
}

#[test]
fn a_full_store_keeps_the_last_good_save_and_says_so_once() {
    let (host, mut session) = first_deal();
    session.play_text("3-2").unwrap();
    host.is_full.set(true);
    session.play_text("deal").unwrap();
    assert_eq!(problem(&mut session), Some(StorageProblem::Full));
    session.play_text("deal").unwrap();
    assert_eq!(problem(&mut session), None);
    assert_eq!(line(&reopen(&host)), "3-2:1");
    host.is_full.set(false);
    session.undo();
    assert_eq!(line(&reopen(&host)), "3-2:1 deal");
}

#[test]
fn a_damaged_save_is_set_aside_and_the_rest_survives() {
    let (host, mut session) = first_deal();
    session.play_text("3-2").unwrap();
    let key = key_starting(&host, "game:");
    wait(&host, 5000);
    session.new_game(&options("4", "7")).unwrap();
    session.play_text("deal").unwrap();
    session.take_back();
    let damaged = host.items.borrow()[&key][..40].to_string();
    host.items.borrow_mut().insert(key, damaged.clone());

    let mut session = reopen(&host);
    assert_eq!((problem(&mut session), line(&session)), (Some(StorageProblem::Damaged), "deal".into()));
    assert_eq!(host.items.borrow()[&key_starting(&host, "damaged:")], damaged);
}

#[test]
fn what_a_newer_release_wrote_is_left_untouched() {
    let (host, mut session) = first_deal();
    session.play_text("3-2").unwrap();
    host.items.borrow_mut().insert("settings".into(), String::new());
    host.items.borrow_mut().values_mut().for_each(|value| *value = "12.from the future".into());
    let before = host.items.borrow().clone();

    let mut session = open_with(&host, &options("2", "1"));
    assert_eq!(problem(&mut session), Some(StorageProblem::Newer));
    session.play_text("deal").unwrap();
    session.set_setting("theme", "blue");
    assert!(before.iter().all(|(key, value)| host.items.borrow()[key] == *value));
    assert_eq!(line(&reopen(&host)), "deal");
}

#[test]
fn results_of_a_game_added_later_are_kept() {
    // A win of seed 1 under rules number 59.
    const LATER: &str = "BlU_EAA7AAAAABACMAMgB";
    let (host, mut session) = first_deal();
    host.items.borrow_mut().insert("results:B".into(), format!("1.{LATER}"));
    session.play_text("3-2").unwrap();
    assert_eq!(problem(&mut session), None);
    assert!(host.items.borrow()["results:B"].starts_with(&format!("1.{LATER}.")));
    assert_eq!(session.export().matches("result ").count(), 1);
    let file = format!("spider-solitaire-data 1\nresult {LATER}\nend\n");
    assert_eq!(session.import(&file, true).problem, Some(ImportProblem::Newer));
}

#[test]
fn the_shelf_is_bounded_but_keeps_each_game_its_latest() {
    let host = MemoryHost::default();
    let mut session = open_with(&host, &Options { game: Some("scarab".into()), ..options("2", "1") });
    session.play_text("3-2").unwrap();
    for _ in 0..70 {
        wait(&host, 1000);
        session.new_game(&Options { game: Some("spider".into()), ..Options::default() }).unwrap();
        session.play_text("deal").unwrap();
    }
    let shelf = session.games_in_progress();
    assert_eq!((shelf.len(), shelf.last().unwrap().game), (52, "scarab"));
}

#[test]
fn import_merges_once_and_a_bad_file_changes_nothing() {
    let (_, mut there) = first_deal();
    there.play_text("3-2").unwrap();
    there.set_setting("theme", "wine");
    let file = there.export();

    let host = MemoryHost::default();
    wait(&host, 5000);
    let mut here = reopen(&host);
    let before = host.items.borrow().clone();
    for (bad, expected) in [
        (file.replace("end\n", ""), ImportProblem::CutShort),
        (file.replace("result ", "result !"), ImportProblem::Damaged),
        (file.replace("data 1", "data 2"), ImportProblem::Newer),
        ("{}".into(), ImportProblem::NotOurs),
        (" ".repeat(5_000_001), ImportProblem::TooLarge),
    ] {
        assert_eq!(here.import(&bad, true).problem, Some(expected));
    }
    let plan = here.import(&file, false);
    assert_eq!((plan.games, plan.results, plan.settings), (1, 1, 1));
    assert_eq!(*host.items.borrow(), before);

    assert_eq!(here.import(&file.replace('\n', "\r"), false), plan);
    assert_eq!(here.import(&format!("\u{feff}{}", file.replace('\n', " \r\n\r\n")), true), plan);
    assert_eq!(line(&here), "3-2:1");
    let again = here.import(&file, true);
    assert_eq!((again.games, again.results, again.settings, shelved_moves(&here)), (0, 0, 0, vec![1]));
}

#[test]
fn a_review_changes_nothing_until_the_player_plays_on() {
    let (host, mut session) = first_deal();
    session.play_text("3-2").unwrap();
    let shared = open_with(&MemoryHost::default(), &options("4", "5")).game().to_code();
    assert!(session.review_code(&shared[1..]).is_err());
    session.review_code(&shared).unwrap();
    session.deal_row();
    session.leave_review();
    assert_eq!((line(&session), session.frame().progress.assisted), ("3-2:1".into(), false));

    session.review();
    session.go_to(0);
    assert_eq!(line(&reopen(&host)), "3-2:1");
    session.play_on();
    let frame = reopen(&host).frame();
    assert!(frame.progress.assisted && frame.state.can_redo && !frame.state.can_undo);
}

/// Both samples hold one won game of 1 suit, and the game below in progress.
fn assert_holds_the_sample(mut session: Session) {
    let progress = session.frame().progress;
    assert_eq!(
        (line(&session), progress.length, progress.millis, progress.undos),
        ("3-2:1 4-7:1".into(), 3, 4000.0, 1)
    );
    assert_eq!(session.stats(spider_core::Variant::Spider, spider_core::Suits::One).won, 1);
    assert!(serde_json::to_string(&session.settings()).unwrap().contains(r#""name":"theme","value":"wine""#));
    assert!(session.stats(spider_core::Variant::Spider, spider_core::Suits::One).recent[0].slot.is_some());
}

#[test]
fn version_1_storage_opens_whole() {
    let host = MemoryHost::default();
    host.items.replace(serde_json::from_str(include_str!("../data/storage-v1.json")).unwrap());
    assert_holds_the_sample(reopen(&host));
}

#[test]
fn a_version_1_export_opens_whole() {
    let mut session = reopen(&MemoryHost::default());
    assert_eq!(session.import(include_str!("../data/export-v1.txt"), true).problem, None);
    assert_holds_the_sample(session);
}
