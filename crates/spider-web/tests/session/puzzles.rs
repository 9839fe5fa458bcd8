//! Puzzles, judged by the real solver, and the rating that comes of them.

use spider_core::{Game, Move};
use spider_puzzles::{LIST, Puzzle};
use spider_web::records::daily_puzzle;

use super::*;

/// Gives its solution.
fn set(page: &mut Page, number: u32) -> Vec<Move> {
    page.send(Intent::Exercise { tasks: vec![page.records.puzzle(LIST, number).unwrap().task] });
    page.let_solver_answer(Question::SetExercise);
    assert_eq!(page.progress().length, 0, "Redo would give the solution away");
    Game::from_code(Puzzle::all(LIST).nth(number as usize - 1).unwrap().code).unwrap().line().to_vec()
}

fn verdict_after(page: &mut Page, moves: &[Move]) -> Verdict {
    page.play(&text_of(moves));
    let Mode::Exercising { exercise } = page.let_solver_answer(Question::MarkExercise).mode else {
        panic!("no puzzle")
    };
    exercise.verdict
}

fn solve(page: &mut Page, number: u32) {
    let solution = set(page, number);
    assert_eq!(verdict_after(page, &solution), Verdict::Right);
}

fn ratings(page: &Page) -> Vec<u32> {
    page.records.puzzle_standing().ratings
}

fn first_with(goal: &str) -> u32 {
    Puzzle::all(LIST).find(|puzzle| puzzle.goal == goal).unwrap().number
}

#[test]
fn each_goal_passes_only_at_its_end_and_leaves_the_game_alone() {
    let mut page = Page::dealt("1", "1");
    page.play("deal");
    for goal in ["turn-card", "empty-column", "finish-run", "win"] {
        let solution = set(&mut page, first_with(goal));
        let (last, rest) = solution.split_last().unwrap();
        assert_eq!(verdict_after(&mut page, rest), Verdict::Open, "{goal}");
        assert_eq!(verdict_after(&mut page, &[*last]), Verdict::Right, "{goal}");
        assert_eq!(page.frame().ending, None);
    }
    assert!(ratings(&page).is_sorted_by(|before, after| before < after) && ratings(&page).len() == 5);
    page.send(Command::Leave);
    assert_eq!((page.line().as_str(), page.stats().played, page.stats().won, page.wins_told()), ("deal", 1, 0, 0));
}

#[test]
fn a_goal_out_of_reach_is_told_and_only_the_first_try_is_rated() {
    let mut page = Page::dealt("1", "1");
    let is_lost = |page: &mut Page, play| {
        page.send(Command::TryAgain);
        matches!(verdict_after(page, &[play]), Verdict::Wrong { fault } if fault.contains("outOfReach"))
    };
    let solution = (1..20).find_map(|number| {
        let solution = set(&mut page, number);
        let moves: Vec<Move> =
            page.session.game().position().legal_moves().filter(|&play| play != Move::Deal).collect();
        moves.into_iter().any(|play| is_lost(&mut page, play)).then_some(solution)
    });
    let fallen = ratings(&page);
    assert!(fallen.len() == 2 && fallen[1] < fallen[0]);
    page.send(Command::Undo);
    assert_eq!(verdict_after(&mut page, &solution.unwrap()), Verdict::Right);
    assert_eq!(ratings(&page), fallen);
}

#[test]
fn hints_lead_to_the_goal_and_help_counts_as_a_failure_even_after_a_reload() {
    let mut page = Page::dealt("1", "1");
    for _ in set(&mut page, 1) {
        page.send(Command::Hint);
        let advice = page.let_solver_answer(Question::Hints).plan.unwrap().advice;
        page.play(serde_json::from_str::<Value>(&advice).unwrap()["moves"][0]["text"].as_str().unwrap());
    }
    assert_eq!(verdict_after(&mut page, &[]), Verdict::Right);
    set(&mut page, 2);
    page.send(Command::ShowAnswer);
    let mut page = page.reloaded();
    solve(&mut page, 2);
    assert!(ratings(&page).is_sorted_by(|before, after| before > after) && ratings(&page).len() == 3);
    assert_eq!([1, 2].map(|number| page.records.has_solved(number)), [false, true]);
}

#[test]
fn dealing_is_no_solution() {
    let has_stock = |puzzle: &Puzzle| Game::from_code(puzzle.code).unwrap().position().check(Move::Deal).is_ok();
    let mut page = Page::dealt("1", "1");
    set(&mut page, Puzzle::all(LIST).find(has_stock).unwrap().number);
    assert!(matches!(verdict_after(&mut page, &[Move::Deal]), Verdict::Wrong { fault } if fault.contains("dealt")));
}

#[test]
fn success_brings_harder_puzzles_and_the_rating_travels_in_an_export_until_a_reset() {
    let (mut page, mut numbers) = (Page::dealt("1", "1"), Vec::new());
    for _ in 0..20 {
        numbers.push(page.records.next_puzzle(LIST, None, numbers.last().copied()).unwrap());
        solve(&mut page, numbers[numbers.len() - 1]);
    }
    let level = |number| page.records.puzzle(LIST, number).unwrap().level;
    assert!(level(numbers[0]) == 1 && level(numbers[19]) >= 3, "{:?}", ratings(&page));
    assert_eq!((ratings(&page).len(), level(page.records.next_puzzle(LIST, Some(5), None).unwrap())), (21, 5));

    let mut other = Page::dealt("4", "4");
    other.import(&page.records.export());
    assert_eq!(other.records.puzzle_standing(), page.records.puzzle_standing());
    other.records.reset_stats();
    assert_eq!(ratings(&other), [800]);
}

#[test]
fn a_year_has_a_different_puzzle_each_day_and_a_longer_list_changes_none() {
    let days = |list: &str| (20_454..20_819).map(|day| daily_puzzle(list, day).unwrap()).collect::<Vec<_>>();
    assert_eq!(days(LIST).iter().collect::<std::collections::HashSet<_>>().len(), 365);
    assert_eq!(days(&LIST.repeat(2)), days(LIST));
}
