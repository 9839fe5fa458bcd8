//! `spider deal` and `spider replay`.

use serde_json::{Value, json};

use crate::{answer, run, run_for_json, spider};

#[test]
fn deal_prints_the_numbered_deal() {
    let deals: Vec<Value> = serde_json::from_str(include_str!("../../../spider-core/tests/data/deals.json")).unwrap();
    assert_eq!(run_for_json(&["deal", "--seed", " #1 "], b""), deals[0]["position"]);
    let text = String::from_utf8(run(&["deal", "--seed", "1", "--game", "spiderette"], b"").stdout).unwrap();
    assert!(text.contains(" 7S  [9S] [4S]"), "{text}");
}

#[test]
fn replay_reads_a_position_however_it_was_saved() {
    let position = serde_json::to_string_pretty(&run_for_json(&["deal", "--suits", "2", "--seed", "1"], b"")).unwrap();
    let expected = run_for_json(&["replay", "--suits", "2", "--seed", "1", "--moves", "3-2:1 deal"], b"");
    assert_eq!(
        (&expected["moves"], &expected["score"], &expected["status"]),
        (&1.into(), &499.into(), &"playing".into())
    );

    let typed = format!("\u{feff}{}\r\n", position.replace('\n', "\r\n").replace("\"TH\"", "\" 10h\""));
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [position.as_bytes(), typed.as_bytes(), &utf16] {
        assert_eq!(run_for_json(&["replay", "--position", "-", "--moves", "3-2, deal"], file), expected);
    }
}

#[test]
fn bad_input_gives_one_line_that_names_the_cause() {
    for (args, cause) in [
        (&["replay", "--seed", "1", "--moves", "3-2 1-2:1"][..], "move 2: a card goes only on a card one rank higher"),
        (&["deal", "--seed", "-1"], "is not a seed"),
        (&["deal", "--seed", "1", "--suits", "3"], "use 1, 2 or 4"),
        (&["deal", "--seed", "1", "--game", "klondike"], "\"klondike\" is not a game"),
        (&["deal"], "give --seed or --position"),
        (&["deal", "--position", "no-such-file"], "cannot read no-such-file"),
        (&["deal", "--position", "-"], "it is empty"),
        (&["deal", "--frob"], "--frob"),
    ] {
        let output = run(args, b"");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{args:?}");
        assert!(error.contains(cause) && error.lines().count() == 1, "{args:?}: {error}");
    }
}

#[test]
fn a_position_of_millions_of_columns_is_refused_before_it_is_parsed() {
    let position = format!(r#"{{"game":"spider","suits":1,"columns":[{}{{}}]}}"#, "{},".repeat(2_000_000));
    let message = String::from_utf8(spider("deal --position -", &position).stderr).unwrap();
    assert!(message.contains("more than a million items") && message.lines().count() == 1, "{message}");
}

const TYPED: &str = "1: ? ? ? 7H 2S\n2: ? ? ? 8H\n3: (KS) ? ? 9C\n4: ? ? ? QD\n5: -\n6: ? 3S\n7: ";

/// Scorpion, with all the cards that are left but three in the last column.
fn typed_position() -> String {
    format!("{TYPED}{}AC", "? ".repeat(29))
}

#[test]
fn a_typed_position_takes_its_rules_from_its_heading_or_the_flags() {
    let headed = answer("deal --position -", &format!("Scorpion, 4 suits\n{}", typed_position()));
    assert_eq!(answer("deal --game scorpion --suits 4 --position -", &typed_position()), headed);
    assert_eq!((&headed["columns"][2]["down"], &headed["stock"]), (&json!(["KS", "?", "?"]), &json!(["?", "?", "?"])));
    let in_quotes = headed.to_string().replace("\"suits\":4", "\"suits\":\"4\"");
    assert_eq!(answer("deal --suits 4 --position -", &in_quotes), headed);
    assert_eq!(
        answer("hint --position -", &in_quotes),
        answer("hint --game scorpion --suits 4 --position -", &typed_position())
    );
}

#[test]
fn what_needs_an_unknown_card_names_it_as_the_cause() {
    let position = format!("Scorpion, 4 suits\n{}", typed_position());
    assert_eq!(
        answer("replay --moves 1-6:1 --position -", &position)["position"]["columns"][5]["up"],
        json!(["3S", "2S"])
    );
    for (args, input, cause) in [
        ("solve", &position, "has 44 unknown"),
        ("autoplay", &position, "has 44 unknown"),
        ("grade", &position, "has 44 unknown"),
        ("replay --moves 1-6:1,1-2:1,1-3", &position, "move 2 brings to light a card that is unknown"),
        ("review --moves deal", &position, "move 1 brings to light a card that is unknown"),
        ("deal --suits 2", &position, "names other rules than the flags"),
        ("hint", &position.replace("9C", "9X"), "line 4: \"9X\" is not a card"),
        ("hint", &position.replace("9C", "8H"), "line 4: two 8H, the deck has one"),
        ("deal", &"[{}]".into(), "it is a list"),
    ] {
        let error = String::from_utf8(spider(&format!("{args} --position -"), input).stderr).unwrap();
        assert!(error.contains(cause), "{args}: {error}");
    }
}
