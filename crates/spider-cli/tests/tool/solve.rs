//! `spider solve` and `spider bench --mode solve`.

use serde_json::{Value, json};

use crate::{answer, spider};

/// Three cards cannot fill ten columns, so the stock can never be dealt.
fn lost_position() -> String {
    let mut columns = vec![json!({}); 10];
    columns[0] = json!({ "up": ["KS", "QS", "JS"] });
    let stock = ["TS", "9S", "8S", "7S", "6S", "5S", "4S", "3S", "2S", "AS"];
    json!({ "game": "spider", "suits": 1, "columns": columns, "stock": stock, "completed": vec!["S"; 7] }).to_string()
}

#[test]
fn a_solution_replays_to_a_win_and_repeats() {
    let solve = || answer("solve --suits 4 --seed 7 --nodes 100000", "");
    let solution = solve();
    assert_eq!(solution["verdict"], "winnable");
    assert_eq!(solution, solve());
    let moves: Vec<&str> = solution["moves"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert_eq!(answer(&format!("replay --suits 4 --seed 7 --moves {}", moves.join(",")), "")["status"], "won");
}

#[test]
fn other_verdicts_have_no_moves() {
    let lost = answer("solve --position -", &lost_position());
    assert_eq!((&lost["verdict"], &lost["moves"]), (&json!("unwinnable"), &json!([])));
    let hurried = answer("solve --seed 1 --time-limit 0", "");
    assert_eq!((&hurried["verdict"], &hurried["moves"]), (&json!("unknown"), &json!([])));
}

#[test]
fn bench_gives_the_same_results_on_any_number_of_threads() {
    let lengths = |threads| {
        let report = answer(&format!("bench --seeds 5..8 --first-win --nodes 200000 --threads {threads}"), "");
        assert_eq!((&report["deals"], &report["winnable"]), (&json!(4), &json!(4)));
        let results = report["results"].as_array().unwrap();
        results.iter().map(|result| (result["deal"].clone(), result["moves"].clone())).collect::<Vec<_>>()
    };
    assert_eq!(lengths("1"), lengths("3"));
}

#[test]
fn bench_reads_positions_by_line() {
    for end in ["\n", "\r\n", "\r"] {
        let lines = format!("{}{end}{end}{}{end}", answer("deal --seed 1", ""), lost_position());
        let report = answer("bench --positions - --first-win --nodes 200000", &lines);
        assert_eq!((&report["winnable"], &report["unwinnable"]), (&json!(1), &json!(1)));
        assert_eq!(report["results"][1]["deal"], "line 3");
    }
}

#[test]
fn bad_input_is_one_line_that_names_the_cause() {
    let second_line_is_bad = format!("{}\n{{}}\n", lost_position());
    for (args, input, cause) in [
        ("solve --seed 1 --time-limit -1", "", "number of seconds"),
        ("solve --seed 1 --time-limit nan", "", "number of seconds"),
        ("bench", "", "--seeds or --positions"),
        ("bench --seeds 9..1", "", "above the last"),
        ("bench --seeds 1..2 --threads 0", "", "from 1, or all"),
        ("bench --positions -", "", "no positions"),
        ("bench --positions -", &second_line_is_bad, "line 2"),
    ] {
        let output = spider(args, input);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && error.lines().count() == 1 && error.contains(cause), "{args}: {error}");
    }
}

#[test]
fn bench_reads_a_list_of_positions_and_counts_a_greedy_players_wins() {
    let list =
        serde_json::to_string_pretty(&[answer("deal --game wasp --seed 1", ""), answer("deal --seed 1", "")]).unwrap();
    assert_eq!(answer("bench --positions - --first-win", &list)["results"][1]["deal"], "position 2");
    let error =
        String::from_utf8(spider("bench --positions -", &list.replace("\"spider\"", "\"spide\"")).stderr).unwrap();
    assert!(error.contains("position 2: \"spide\" is not a game"), "{error}");
    let wins =
        |mode| answer(&format!("bench --mode {mode} --game simple-simon --suits 2 --seeds 1..20"), "")["won"].as_u64();
    assert!(wins("greedy") < wins("hint"));
}
