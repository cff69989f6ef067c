//! Marking, against wrong solutions that are written here as students write them.

use std::{collections::HashMap, fmt::Write, fs};

use can_i_win::{
    analysis::check::{Grade, Marks},
    text::marking,
};

use crate::{answers::try_to_mark, rules};

/// How the output of a file with no large games begins.
pub const PLAN: &str = "# can-i-win: max 1 to 12, total 0 to 80\nmax,total,answer\n";

type Memo = HashMap<i64, bool>;
type Solution = fn(i64, i64) -> bool;

/// The textbook search with the bug of this name in it.
fn wins(bug: &str, max: i64, needed: i64, used: i64, memo: &mut Memo) -> bool {
    let key = if bug.starts_with("sum") { needed } else { used };
    if let Some(&known) = memo.get(&key) {
        return known;
    }
    let mut picks: Vec<i64> = (1..=max).filter(|pick| used >> pick & 1 == 0).collect();
    match bug {
        "sum, descending" => picks.reverse(),
        "range(1, max)" => picks.retain(|&pick| pick < max),
        "==" => picks.retain(|&pick| pick <= needed),
        "first" => picks.truncate(1),
        "greedy" => {
            picks.reverse();
            picks.truncate(1);
        }
        _ => {}
    }
    let mut outcomes = picks.into_iter().map(|pick| {
        let is_reached = match bug {
            ">" => pick > needed,
            "==" | "== and on" => pick == needed,
            _ => pick >= needed,
        };
        if is_reached {
            return true;
        }
        let other_wins = wins(bug, max, needed - pick, used | 1 << pick, memo);
        if bug == "no not" { other_wins } else { !other_wins }
    });
    let found = if bug == "all" { outcomes.all(|won| won) } else { outcomes.any(|won| won) };
    if found || bug != "sum, wins only" {
        memo.insert(key, found);
    }
    found
}

/// A whole solution, which takes totals above `bound` to be out of reach.
fn student(bug: &str, max: i64, total: i64, bound: i64) -> bool {
    total <= 0 || total <= bound && wins(bug, max, total, 0, &mut Memo::new())
}

fn sum(max: i64) -> i64 {
    max * (max + 1) / 2
}

pub fn right(max: i64, total: i64) -> bool {
    student("", max, total, sum(max))
}

pub fn memo_on_sum(max: i64, total: i64) -> bool {
    student("sum", max, total, sum(max))
}

/// What a solution prints for every game up to a max and a total, without a header.
pub fn rows(last_max: i64, last_total: i64, mut solution: impl FnMut(i64, i64) -> bool) -> String {
    let mut csv = String::new();
    for max in 1..=last_max {
        for total in 0..=last_total {
            writeln!(csv, "{max},{total},{}", solution(max, total)).unwrap();
        }
    }
    csv
}

pub fn answers(solution: impl FnMut(i64, i64) -> bool) -> String {
    "max,total,answer\n".to_owned() + &rows(12, 80, solution)
}

/// What one of Check's files has printed when it comes to the large games.
pub fn up_to_the_large_games() -> String {
    let plan = PLAN.replace("80", "80, then 18/79 18/152 18/156 20/21 20/45 20/210 12/80");
    plan + &rows(12, 80, right).replace("12,80,false\n", "")
}

fn mark(text: &str) -> Marks {
    try_to_mark(text).unwrap()
}

fn ids(marks: &Marks) -> Vec<&'static str> {
    marks.mistake_ids()
}

#[test]
fn wrong_checks_are_named_and_no_others() {
    let cases: [(Solution, &[&str], Option<&str>); 13] = [
        (right, &[], None),
        (|max, total| total % (max + 1) != 0, &["modulo-rule", "no-reach-check"], Some("1/0")),
        (
            |max, total| total == 0 || total <= sum(max) && total % (max + 1) != 0,
            &["modulo-rule"],
            Some("4/9"),
        ),
        (|max, total| student("", max, total, i64::MAX), &["no-reach-check"], Some("1/2")),
        (|max, total| student("", max, total, max * max), &["no-reach-check"], Some("3/7")),
        (
            |max, total| student("", max, total, max / 2 * (max + 1)),
            &["truncated-sum"],
            Some("1/1"),
        ),
        (
            |max, total| max >= total || student("", max, total, max / 2 * (max + 1)),
            &["truncated-sum"],
            Some("3/5"),
        ),
        (
            |max, total| max >= total || student("", max, total, sum(max) - 1),
            &["tight-reach-check"],
            Some("3/6"),
        ),
        (|max, total| total > 0 && right(max, total), &["zero-total"], Some("1/0")),
        (
            |max, total| total > 0 && student("", max, total, i64::MAX),
            &["zero-total", "no-reach-check"],
            Some("1/0"),
        ),
        (|max, total| right(max, total) != ((max, total) == (5, 16)), &[], Some("5/16")),
        (|_, _| true, &["constant"], Some("1/2")),
        (|_, _| false, &["constant"], Some("1/0")),
    ];
    for (index, (solution, mistakes, first)) in cases.into_iter().enumerate() {
        let marks = mark(&answers(solution));
        assert_eq!(
            (&ids(&marks)[..], marks.first_failure()),
            (mistakes, first.map(rules)),
            "case {index}"
        );
    }
}

/// What the textbook search prints with this bug in it, behind some checks.
fn with_bug(bug: &str, checks_reach: bool, has_shortcut: bool) -> Marks {
    let mut memo = Memo::new();
    mark(&answers(|max, total| {
        if bug != "stale" {
            memo.clear();
        }
        total == 0
            || has_shortcut && max >= total
            || (!checks_reach || total <= sum(max)) && wins(bug, max, total, 0, &mut memo)
    }))
}

#[test]
fn a_fault_in_the_search_is_named_with_every_mistake_in_the_checks_before_it() {
    for (bug, id) in [
        ("sum", "memo-on-sum"),
        ("sum, descending", "memo-on-sum"),
        ("sum, wins only", "memo-on-sum"),
        ("greedy", "greedy"),
        ("all", "every-move"),
        (">", "wrong-comparison"),
        ("==", "wrong-comparison"),
        ("range(1, max)", "skips-a-number"),
        ("first", "first-pick-only"),
    ] {
        assert_eq!(ids(&with_bug(bug, true, false)), [id], "{bug}");
        assert_eq!(ids(&with_bug(bug, true, true)), [id], "{bug}");
        assert_eq!(ids(&with_bug(bug, false, false)), [id, "no-reach-check"], "{bug}");
    }
}

#[test]
fn regular_answers_get_no_cause() {
    assert_eq!(mark(&answers(right)).sheet.switches(), 91);
    let mut regular = vec![
        mark(&answers(|max, total| total <= sum(max))),
        mark(&answers(|max, total| total <= max)),
        mark(&answers(|max, total| total <= sum(max) && max % 2 == 1)),
    ];
    for bug in ["no not", "stale", "== and on"] {
        regular.push(with_bug(bug, true, false));
        regular.push(with_bug(bug, true, true));
    }
    for marks in regular {
        assert!(marks.sheet.switches() <= 10);
        assert_eq!((marks.grade(), marks.lookalike), (Grade::Fail, None));
    }
}

#[test]
fn a_fault_in_the_search_takes_twenty_switches() {
    // Greedy play's answers switch 15 times up to max 7, and 21 times up to max 8.
    let greedy = |max, total| student("greedy", max, total, sum(max));
    for (last_max, switches, mistakes) in [(7, 15, &[][..]), (8, 21, &["greedy"])] {
        let marks = mark(&rows(last_max, 80, greedy));
        assert_eq!((marks.sheet.switches(), &ids(&marks)[..]), (switches, mistakes));
    }
}

#[test]
fn public_wrong_solutions_get_true_names_or_none() {
    let mut named = Vec::new();
    for row in csv::Reader::from_path("tests/data/answers/index.csv").unwrap().records() {
        let row = row.unwrap();
        let file = &row[0];
        let true_mistakes = &row[2];
        let marks = mark(&fs::read_to_string(format!("tests/data/answers/{file}")).unwrap());
        assert_eq!(marks.grade(), Grade::Fail);
        let found = ids(&marks);
        assert!(found.iter().all(|id| true_mistakes.contains(id)), "{file}: {found:?}");
        if !found.is_empty() {
            named.push(file.replace(".csv", ""));
        }
    }
    assert_eq!(named, ["greedy-1", "reach-1", "reach-2", "reuse-1"]);
}

#[test]
fn a_report_begins_with_what_the_answers_do() {
    let cases: [(Solution, &str); 15] = [
        (|_, _| true, "Every answer is true."),
        (|max, total| total <= sum(max), "Every total within reach is answered true."),
        (
            |max, total| total > 0 && total <= sum(max),
            "Every total above 0 and within reach is answered true.",
        ),
        (|max, total| total <= max, "Every total above max and within reach is answered false."),
        (
            |max, total| total > sum(max) || right(max, total),
            "The answers are wrong only where the total is out of reach.",
        ),
        (
            |max, total| student("", max, total, sum(max) - 1),
            "The answers are wrong only where the total equals the sum of the pool.",
        ),
        (|max, total| right(max, total + 1), "These are the right answers for a total one higher."),
        (|max, total| right(max, total - 1), "These are the right answers for a total one lower."),
        (
            |max, total| student(">", max, total, sum(max)),
            "These are the right answers for a total one higher, wherever",
        ),
        (
            |max, total| student("range(1, max)", max, total, sum(max)),
            "These are the right answers for a max one lower, wherever",
        ),
        (
            |max, total| total == 0 || total % (max + 1) != 0,
            "These are the right answers for the game with reuse.",
        ),
        (
            |max, total| right(max, total) && (max % 2 == 1 || total != 14 && total != 15),
            "The answers are wrong only where max is even.",
        ),
        (
            |max, total| right(max, total) && (max, total) != (4, 8),
            "Every wrong answer is a false that should be true.",
        ),
        (
            |max, total| right(max, total) || (max, total) == (4, 9),
            "Every wrong answer is a true that should be false.",
        ),
        (
            |max, total| right(max, total) != (max == 4 && (7..=9).contains(&total)),
            "The answers are wrong both ways: 1 should be false, and 2 should be true.",
        ),
    ];
    for (solution, sentence) in cases {
        let findings = marking::findings(&mark(&answers(solution)));
        assert!(findings[0].starts_with(sentence), "{findings:?}");
        assert!(findings[1].starts_with("The smallest wrong game is"), "{findings:?}");
    }
}

#[test]
fn a_large_game_counts_in_what_the_answers_do() {
    let reuse = |max, total| total == 0 || total % (max + 1) != 0;
    let text = answers(reuse) + &format!("18,79,{}\n", !reuse(18, 79));
    let report = marking::report(&mark(&text));
    assert!(!report.contains("reuse"), "{report}");
}

#[test]
fn a_cause_is_worded_as_evidence() {
    let report = marking::report(&with_bug(">", false, false));
    let (_, evidence) = report.split_once("\n\n").unwrap();
    let lines: Vec<&str> = evidence.lines().collect();
    assert_eq!(lines[0], "A program with these 2 mistakes gives the very same answers:");
    assert!(lines[1].starts_with("- Testing for the total with > or == (wrong-comparison). "));
    assert!(lines[2].contains("(no-reach-check)") && lines.len() == 3);
}

#[test]
fn a_run_that_dies_at_a_large_game_never_passes() {
    let crashed = up_to_the_large_games();
    let marks = mark(&crashed);
    assert_eq!((marks.grade(), marks.first_failure()), (Grade::Fail, Some(rules("18/79"))));
    assert!(marking::findings(&marks)[0].starts_with("The output stops before max 18, total 79."));

    let (_, without_plan) = crashed.split_once('\n').unwrap();
    assert_eq!(mark(without_plan).grade(), Grade::Incomplete);
    assert_eq!(mark(&crashed.replace('#', "")).grade(), Grade::Incomplete);
}

#[test]
fn a_result_is_one_sentence_and_then_its_first_game() {
    let all = rows(12, 80, right);
    let large = PLAN.replace("80", "80, then 18/152 20/210");
    for (text, grade, verdict, finding) in [
        (all.clone(), Grade::Pass, "Pass: all 972 answers are right", ""),
        (
            all.replace("\n4,8,true", ""),
            Grade::Incomplete,
            "Incomplete: 971 answers are right, and 1 game is missing",
            "The first missing game is max 4, total 8.",
        ),
        (
            format!("{PLAN}{all}13,5,false\n"),
            Grade::Fail,
            "Fail: 1 of 973 answers is wrong",
            "The answers are wrong only where the total is at most max. The smallest wrong game is max 13, total 5",
        ),
        (
            "4,8,true\n4,9,threw\n".to_owned(),
            Grade::Fail,
            "Fail: one game threw an exception",
            "It threw an exception in one game, max 4, total 9",
        ),
        (
            format!("{large}{all}"),
            Grade::Fail,
            "Fail: the output stops early",
            "The output stops before max 18, total 152.",
        ),
        (
            format!("{large}{all}18,152,timeout\n"),
            Grade::Fail,
            "Fail: one game was too slow",
            "The run ended at max 18, total 152, which had no answer after 10 seconds. That can come from",
        ),
    ] {
        let marks = mark(&text);
        assert_eq!((marks.grade(), &*marking::verdict(&marks)), (grade, verdict));
        let findings = marking::findings(&marks).join(" ");
        assert!(findings.starts_with(finding), "{findings}");
        assert_eq!(findings.is_empty(), grade == Grade::Pass);
    }
}

#[test]
fn a_mistake_is_named_only_on_twenty_games_that_need_a_search() {
    // With max 10, those are the totals from 11 on.
    for (last_total, mistakes) in [(29, &[][..]), (30, &["zero-total"])] {
        let mut text = String::new();
        for total in 0..=last_total {
            writeln!(text, "10,{total},{}", total > 0 && right(10, total)).unwrap();
        }
        let marks = mark(&text);
        assert_eq!((marks.grade(), &ids(&marks)[..]), (Grade::Fail, mistakes));
    }
}

#[test]
fn exceptions_are_named_only_if_they_come_exactly_where_a_reach_check_lets_games_through() {
    let cases: [(Solution, &[&str]); 4] = [
        (|max, total| total > sum(max), &["no-reach-check"]),
        (|max, total| total > sum(max) && total <= max * max, &["no-reach-check"]),
        (|max, total| total >= sum(max), &[]),
        (|max, total| (max, total) == (5, 40), &[]),
    ];
    let message = "IndexError('a message of far more than forty characters, with a comma')";
    for (throws, mistakes) in cases {
        let mut text = String::new();
        for max in 1..=10 {
            for total in 0..=60 {
                if throws(max, total) {
                    writeln!(text, "{max},{total},threw {message}").unwrap();
                } else {
                    writeln!(text, "{max},{total},{}", right(max, total)).unwrap();
                }
            }
        }
        let marks = mark(&text);
        assert_eq!(ids(&marks), mistakes);
        assert!(marking::findings(&marks)[0].contains(message));
    }
}
