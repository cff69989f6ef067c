//! Sentences about marked answers.

use super::{about, errors::quoted, name, t, wording};
use crate::{
    analysis::check::{Attempt, Gap, Grade, Lookalike, Marks, Score, Shape, Sheet, Throws},
    game::{Rules, limits, print::joined},
};

/// How many lines a message names.
pub const NAMED_LINES: usize = 20;

/// The result and its main reason.
pub fn verdict(marks: &Marks) -> String {
    let Score { checked, wrong } = marks.score();
    let sheet = &marks.sheet;
    if wrong > 0 {
        return t!("marks-wrong", wrong, checked);
    }
    if let Some(throws) = &sheet.throws {
        return t!("marks-threw", count = throws.count);
    }
    if sheet.too_slow.is_some() {
        return t!("marks-too-slow");
    }
    match sheet.gap {
        Some(gap) if gap.is_planned => t!("marks-missing", end = gap.is_the_end),
        Some(gap) => t!("marks-incomplete", checked, missing = gap.count),
        None => t!("marks-pass", checked),
    }
}

/// A student's whole report, as plain text.
pub fn report(marks: &Marks) -> String {
    let mut lines = vec![t!("sentence", clause = verdict(marks))];
    lines.extend(findings(marks));
    if let Some(lookalike) = &marks.lookalike {
        lines.push(String::new());
        lines.push(evidence(lookalike));
        for mistake in lookalike.mistakes() {
            lines.push(t!(
                "report-mistake",
                title = name("mistake", mistake),
                id = <&str>::from(mistake),
                explanation = about("mistake", mistake, "explanation")
            ));
        }
    }
    lines.join("\n") + "\n"
}

/// What is certain about a result that is no pass. It begins with what the answers do, and the
/// smallest wrong game.
pub fn findings(marks: &Marks) -> Vec<String> {
    let sheet = &marks.sheet;
    let mut findings = Vec::new();
    if let Some(found) = &marks.shape {
        findings.push(shape(found));
    }
    if let Some(Attempt { rules, given, .. }) = marks.first_wrong {
        findings.push(t!("counterexample", game = game(rules), given, right = !given));
    }
    if let Some(Throws { first, message, count, .. }) = &sheet.throws {
        findings.push(t!("marks-throws", count, game = game(*first), message = quoted(message)));
    }
    // A game that was too slow also explains the missing ones after it.
    if let Some(slow) = sheet.too_slow {
        findings.push(t!("marks-slow-game", game = game(slow), seconds = limits::ANSWER_SECONDS));
    } else if let Some(gap) = sheet.gap {
        findings.push(missing(gap));
    }
    findings
}

/// The sentence that leads to a lookalike's mistakes.
pub fn evidence(lookalike: &Lookalike) -> String {
    match lookalike {
        Lookalike::SameAnswers(mistakes) => t!("same-answers", count = mistakes.len()),
        Lookalike::SameThrows => t!("same-throws"),
    }
}

fn missing(gap: Gap) -> String {
    let game = game(gap.first);
    if !gap.is_planned {
        t!("marks-gap-usual", game)
    } else if gap.is_the_end {
        t!("marks-gap-end", game)
    } else {
        t!("marks-gap-within", game, count = gap.count)
    }
}

fn shape(shape: &Shape) -> String {
    match shape {
        Shape::Constant(given) => t!("shape-constant", given),
        Shape::OnlyIn(zones) => {
            t!("shape-only", zones = wording::any_of(zones.iter().map(|zone| name("zone", zone))))
        }
        Shape::TrueWithinReach { except_zero } => t!("shape-true-within-reach", except_zero),
        Shape::FalsePastOneMove => t!("shape-false-past-one-move"),
        Shape::RightFor { game, except_edges } => {
            t!("shape-right-for", game = name("other-game", game), except_edges)
        }
        Shape::Parity { odd } => t!("shape-parity", odd),
        Shape::Counts { wrongly_true: 0, .. } => t!("shape-one-way", given = false, right = true),
        Shape::Counts { wrongly_false: 0, .. } => t!("shape-one-way", given = true, right = false),
        Shape::Counts { wrongly_true, wrongly_false } => {
            t!("shape-both-ways", wrongly_true, wrongly_false)
        }
    }
}

/// The lines that the reader has left out, if there are any.
pub fn skipped(sheet: &Sheet) -> Option<String> {
    let count = sheet.skipped.len();
    let lines = joined(sheet.skipped.iter().take(NAMED_LINES), &t!("list-comma"));
    match count {
        0 => None,
        1..=NAMED_LINES => Some(t!("skipped", count, lines)),
        _ => Some(t!("skipped-more", count, lines)),
    }
}

/// The titles of a class's table.
pub fn columns() -> [String; 5] {
    [
        t!("class-file"),
        t!("class-result"),
        t!("class-coverage"),
        t!("class-failure"),
        t!("class-remark"),
    ]
}

/// A file's row in that table. One that was not marked has the reason in its last cell.
pub fn cells(file: &str, marks: Result<&Marks, String>) -> [String; 5] {
    let file = file.replace(char::is_control, "\u{fffd}");
    let marks = match marks {
        Ok(marks) => marks,
        Err(reason) => {
            let reason = reason.replace('\n', " ");
            return [file, t!("class-unread"), String::new(), String::new(), reason];
        }
    };
    let Sheet { attempts, gap, throws, .. } = &marks.sheet;
    let absent = gap.map_or(0, |gap| gap.count) + throws.as_ref().map_or(0, |throws| throws.count);
    let result = match marks.grade() {
        Grade::Pass => t!("class-pass"),
        Grade::Incomplete => t!("class-incomplete"),
        Grade::Fail => t!("class-fail", wrong = marks.score().wrong),
    };
    [
        file,
        result,
        t!("class-games", absent, checked = attempts.len(), all = attempts.len() + absent),
        marks.first_failure().map(game).unwrap_or_default(),
        remark(marks),
    ]
}

/// The one thing that a teacher most needs to know about a file, if there is any.
fn remark(marks: &Marks) -> String {
    let sheet = &marks.sheet;
    if let Some(Lookalike::SameAnswers(mistakes)) = &marks.lookalike {
        let titles = mistakes.iter().map(|mistake| name("mistake", mistake));
        t!("class-same-answers", mistakes = joined(titles, " + "))
    } else if let Some(found) = &marks.shape {
        shape(found)
    } else if sheet.throws.is_some() {
        t!("class-threw")
    } else if sheet.too_slow.is_some() {
        t!("class-too-slow")
    } else if sheet.gap.is_some_and(|gap| gap.is_the_end) {
        t!("class-stopped")
    } else {
        String::new()
    }
}

fn game(rules: Rules) -> String {
    t!("game-within", max = rules.max(), total = rules.total().to_string())
}
