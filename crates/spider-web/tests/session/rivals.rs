//! Somebody to beat: the computer, and a friend by a link.

use spider_core::record::{Author, Facts, Record};
use spider_core::{Game, Move};
use spider_solver::{Sight, hints};
use spider_web::records::{ChallengeProblem, Contest};

use super::*;

/// Has the real worker play every deal that the records ask about. Gives how many that was.
fn let_computer_play(page: &Page, ended: Option<&str>) -> usize {
    let play = |ask: Ask| page.records.learn_computer(&ask.code, solvers_answer(&ask));
    std::iter::from_fn(|| page.records.computer_ask(ended).map(play)).take(20).count()
}

fn contests(page: &Page) -> [u32; 3] {
    let score = page.stats().against_computer;
    [score.ahead, score.level, score.behind]
}

/// A win of one-suit deal 1 that begins with so many moves to and fro.
fn won_with_detours(detours: usize) -> Page {
    let mut page = Page::dealt("1", "1");
    let mut game = page.session.game().clone();
    let mut moves = solution(game.position()).into_iter();
    let way_back = |game: &Game| {
        game.position().legal_moves().find_map(|play| {
            let Move::Shift { from, to, count } = play else { return None };
            let (back, mut position) = (Move::Shift { from: to, to: from, count }, game.position().clone());
            position.play(play).and_then(|()| position.play(back)).ok()?;
            (position == *game.position()).then_some([play, back])
        })
    };
    while way_back(&game).is_none() {
        game.play(moves.next().unwrap()).unwrap();
    }
    let line = [game.line(), &way_back(&game).unwrap().repeat(detours), moves.as_slice()].concat();
    page.play(&text_of(&line));
    page
}

/// Opens the link as the page does.
fn accept(page: &mut Page, code: &str) -> String {
    let on_table = page.key();
    let key = page.records.accept_challenge(code, &on_table).unwrap();
    page.send(Intent::Resume { key: key.clone() });
    key
}

#[test]
fn the_computers_game_is_what_following_hints_gives() {
    let mut page = Page::dealt("1", "1");
    let mut expected = page.session.game().clone();
    while let Some(hint) = hints(&Sight::of(expected.position()), &[]).first() {
        hint.plan.iter().for_each(|&play| expected.play(play).unwrap());
    }
    page.win();
    let key = page.key();
    assert_eq!((page.records.computers_game(&key), let_computer_play(&page, Some(&key))), (None, 1));
    let game = page.records.computers_game(&key).unwrap();
    assert_eq!((game.status.as_str(), game.moves as usize), ("won", expected.scored_moves()));
    assert_eq!(Game::from_code(&game.code).unwrap().line(), expected.line());
}

#[test]
fn each_ended_game_counts_once_against_the_computer_and_an_export_carries_the_score() {
    let mut page = won_with_detours(100);
    page.new_game("1", "2");
    page.play("deal");
    page.new_game("1", "3");
    assert_eq!((let_computer_play(&page, None), contests(&page)), (1, [0, 0, 1]));
    page.play("deal");
    assert_eq!((let_computer_play(&page, None), contests(&page)), (1, [0, 0, 2]));
    assert_eq!(let_computer_play(&page.reloaded(), None), 0);

    page.send(Command::Undo);
    page.win();
    let key = page.key();
    let ask = page.records.computer_ask(Some(&key)).unwrap();
    page.records.learn_computer(&ask.code, Answer::Verdict { finding: Finding::Unknown, moves: "deal".into() });
    assert_eq!((let_computer_play(&page, Some(&key)), contests(&page)), (0, [1, 0, 2]));
    let mut elsewhere = Page::dealt("", "");
    elsewhere.import(&page.records.export());
    assert_eq!(contests(&elsewhere), [1, 0, 2]);
}

#[test]
fn a_win_with_help_is_no_contest() {
    let mut page = Page::dealt("1", "1");
    page.show(false, usize::MAX);
    let key = page.key();
    let_computer_play(&page, Some(&key));
    assert_eq!((page.records.computers_game(&key).unwrap().contest, contests(&page)), (None, [0; 3]));
}

#[test]
fn a_challenge_goes_there_and_back_and_makes_no_result_of_the_other_players() {
    let mut sender = won_with_detours(2);
    let sent = sender.key();
    let mut friend = first_deal();
    let key = accept(&mut friend, &sender.records.challenge_code(&sent).unwrap());
    let target = friend.records.duel(&key).unwrap().friend;
    assert_eq!((target.moves, target.undos), (sender.progress().moves, 0));
    let progress = friend.progress();
    assert_eq!((progress.suits, progress.seed, progress.length, friend.stats().played), (1, Some(1), 0, 0));

    friend.play("deal");
    friend.send(Command::Undo);
    friend.win();
    let duel = friend.reloaded().records.duel(&key).unwrap();
    assert_eq!((duel.contest, duel.own.moves + 4), (Contest::Ahead, target.moves));

    sender.new_game("1", "2");
    for _ in 0..2 {
        assert_eq!(accept(&mut sender, &duel.codes[0]), sent);
    }
    let answered = sender.records.duel(&sent).unwrap();
    assert_eq!((answered.contest, answered.friend.undos, answered.own), (Contest::Behind, 1, target));
    assert_eq!([&sender, &friend].map(|page| (page.stats().played, page.stats().won)), [(1, 1); 2]);
    let mut elsewhere = Page::dealt("", "");
    elsewhere.import(&friend.records.export());
    assert_eq!(elsewhere.records.duel(&key), Some(duel));
}

#[test]
fn ones_own_link_is_no_challenge() {
    let mut page = won_with_detours(0);
    let key = page.key();
    let code = page.records.challenge_code(&key).unwrap();
    assert_eq!((accept(&mut page, &code), page.records.duel(&key)), (key, None));
}

#[test]
fn a_challenge_that_is_damaged_or_does_not_win_is_refused_with_the_cause() {
    let mut page = won_with_detours(0);
    let (key, mut game) = (page.key(), page.session.game().clone());
    let problem = |code: &str, is_answer| page.records.read_challenge(code, is_answer).problem;
    let code = page.records.challenge_code(&key).unwrap();
    assert_eq!(problem(&code, false), None);
    assert!((0..code.len()).all(|end| problem(&code[..end], false) == Some(ChallengeProblem::Damaged)));
    game.undo();
    let short = Record::new(game, Author::Player, Facts::default()).single_line(Author::Player).to_code();
    assert_eq!([false, true].map(|is_answer| problem(&short, is_answer)), [Some(ChallengeProblem::NotWon), None]);
}

#[test]
fn watching_a_game_changes_nothing_but_is_help_to_one_who_has_not_won() {
    let mut winner = won_with_detours(0);
    let key = winner.key();
    let code = winner.records.challenge_code(&key).unwrap();
    let mut other = Page::dealt("1", "1");
    other.play("deal");
    for (page, is_help) in [(&mut winner, false), (&mut other, true)] {
        let (line, played) = (page.line(), page.stats().played);
        assert!(matches!(
            page.send(Intent::Watch { code: code.clone() }).mode,
            Mode::Showing { is_watching: true, .. }
        ));
        assert_eq!(page.progress().cursor, 0);
        for _ in 0..3 {
            page.send(Command::Step);
        }
        assert_eq!(page.progress().cursor, 3);
        page.send(Command::Leave);
        assert_eq!((page.line(), page.stats().played, page.progress().assisted), (line, played, is_help));
    }
}
