use spider_core::digits;
use spider_web::records::ImportProblem;

use super::*;

fn elsewhere() -> Page {
    let host = MemoryHost::default();
    host.millis.set(5000);
    Page::open(&host, &Options::default())
}

fn lines_of(page: &mut Page) -> usize {
    let key = page.key();
    page.records.timeline(&key).unwrap().lines.len() + 1
}

#[test]
fn import_merges_once_and_a_bad_file_changes_nothing() {
    let mut there = first_deal();
    there.play("3-2");
    there.set(Setting::Theme, "wine");
    let file = there.records.export();

    let mut here = elsewhere();
    let before = here.host.items.borrow().clone();
    for (bad, expected) in [
        (file.replace("end\n", ""), ImportProblem::CutShort),
        (file.replace("fact ", "fact !"), ImportProblem::Damaged),
        (file.replace("data 3", "data 4"), ImportProblem::Newer),
        ("{}".into(), ImportProblem::NotOurs),
        (" ".repeat(50_000_001), ImportProblem::TooLarge),
    ] {
        assert_eq!(here.records.import(&bad, true).problem, Some(expected));
    }
    let plan = here.records.import(&file, false);
    assert_eq!((plan.games, plan.results, plan.settings), (1, 1, 1));
    assert_eq!(*here.host.items.borrow(), before);

    assert_eq!(here.records.import(&file.replace('\n', "\r"), false), plan);
    assert_eq!(here.import(&format!("\u{feff}{}", file.replace('\n', " \r\n\r\n"))), plan);
    assert_eq!(here.line(), "3-2:1");
    let again = here.import(&file);
    assert_eq!((again.games, again.results, again.settings, here.records.games_in_progress().len()), (0, 0, 0, 1));
}

#[test]
fn both_lines_of_a_game_are_kept_and_a_game_won_elsewhere_arrives_as_won() {
    let (mut there, mut here) = (Page::dealt("1", "1"), elsewhere());
    there.play("deal");
    here.import(&there.records.export());
    there.send(Command::Restart);
    there.win();
    here.wait(1_000_000);
    here.play("deal");
    assert_eq!(here.import(&there.records.export()).games, 1);
    assert_eq!((here.progress().status.as_str(), lines_of(&mut here), here.stats().won), ("won", 2, 1));
    assert!(here.records.games_in_progress().is_empty());
}

#[test]
fn a_file_is_news_if_it_has_a_review_a_later_cursor_or_more_undos_and_an_old_one_is_not() {
    let (mut there, mut here) = (Page::dealt("1", "1"), elsewhere());
    there.play(&text_of(&solution(there.session.game().position())[..20]));
    there.set(Setting::TipsSeen, "1");
    let old = there.records.export();
    here.import(&old);
    let changes: [(fn(&mut Page), _); 3] = [
        (|page| _ = page.send(Command::Undo), (1, 0)),
        (|page| _ = page.send(Command::Redo), (1, 0)),
        (|page| _ = page.send(Command::New), (0, 0)),
    ];
    for (change, news) in changes {
        change(&mut there);
        let summary = here.import(&there.records.export());
        assert_eq!((summary.games, summary.results), news);
    }
    assert_eq!((here.progress().cursor, here.progress().undos), (20, 1));
    there.send(Command::Tick);
    there.reply(Question::Accuracy, report(70, &[]));
    assert_eq!((here.import(&there.records.export()).results, here.stats().accuracy), (1, vec![70]));

    here.set(Setting::TipsSeen, "3");
    assert_eq!(here.import(&old), Default::default());
    assert!(here.records.export().contains("tipsSeen=3"));
}

#[test]
fn an_import_that_does_not_fit_is_refused_and_changes_nothing() {
    let mut here = first_deal();
    here.play("3-2");
    let before = here.host.items.borrow().clone();
    for room in [0, 60, 400] {
        here.host.quota.set(Some(here.host.used() + room));
        assert_eq!(
            here.records.import(include_str!("../data/export-v1-rich.txt"), true).problem,
            Some(ImportProblem::NoRoom)
        );
        assert_eq!((&*here.host.items.borrow(), here.stats().played), (&before, 0));
    }
}

#[test]
fn a_result_with_two_characters_changed_is_refused() {
    let mut there = Page::dealt("1", "1");
    there.win();
    let (file, here) = (there.records.export(), elsewhere());
    let result = file.lines().find_map(|line| line.strip_prefix("fact ")).unwrap();
    for at in 0..result.len() - 1 {
        let changed = file.replace(result, &[&result[..at], "AB", &result[at + 2..]].concat());
        assert!(changed == file || here.records.import(&changed, false).problem == Some(ImportProblem::Damaged));
    }
    let one_move = include_str!("../data/export-v1.txt").replace("BAB9ADBB", "BAABADBB");
    assert_eq!(here.records.import(&one_move, false).problem, Some(ImportProblem::Damaged));
}

/// A quadratic import would take hours over this.
#[test]
fn a_huge_history_of_one_seed_goes_in_and_comes_back_out() {
    let mut file = String::from("spider-solitaire-data 1\n");
    for game in 0..100_000 {
        file += "result ";
        for (value, width) in [((1_700_000_000 + game) << 10, 7), (0, 1), (1, 6), (140, 3), (800, 3), (1, 1)] {
            digits::write(&mut file, value, width);
        }
        file += "\n";
    }
    let here = elsewhere();
    assert_eq!(here.records.import(&(file + "end\n"), true).results, 100_000);
    assert_eq!(elsewhere().records.import(&here.records.export(), true).results, 100_000);
}
