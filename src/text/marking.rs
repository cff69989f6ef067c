//! Sentences about marked answers.

use super::{errors::quoted, name, t, wording};
use crate::{
    analysis::check::{
        Attempt, Doubt, ENOUGH_SEARCHES, Gap, Marks, Order, Score, Shape, Sheet, Throws,
    },
    game::{Rules, print::joined},
};

/// How many lines a message names.
pub const NAMED_LINES: usize = 20;

/// Pass or fail, and the main reason.
pub fn verdict(marks: &Marks) -> String {
    let Score { checked, wrong } = marks.score();
    let sheet = &marks.sheet;
    if wrong > 0 {
        t!("marks-wrong", wrong, checked)
    } else if sheet.stops_early() || sheet.gap.is_some() {
        t!("marks-missing", end = sheet.stops_early())
    } else if let Some(throws) = &sheet.throws {
        t!("marks-threw", count = throws.count)
    } else if marks.is_thin {
        t!("marks-thin")
    } else {
        t!("marks-pass", checked)
    }
}

/// The score for each true winner that occurs.
pub fn by_winner(marks: &Marks) -> Vec<String> {
    let mut clauses = Vec::new();
    for (winner, Score { checked, wrong }) in marks.by_winner {
        if checked > 0 {
            let right = checked - wrong;
            clauses.push(t!("marks-by-winner", winner = winner.name(), right, checked));
        }
    }
    clauses
}

/// What is certain about a failure: the smallest wrong game, the games with no answer, and where the
/// wrong ones lie.
pub fn findings(marks: &Marks) -> Vec<String> {
    let mut findings = Vec::new();
    if let Some(Attempt { rules, given, .. }) = marks.first_wrong {
        findings.push(t!("counterexample", game = game(rules), given, right = !given));
    }
    if let Some(Gap { first, count, is_the_end }) = marks.sheet.gap {
        findings.push(t!("marks-gap", end = is_the_end, count, game = game(first)));
    }
    if let Some(Throws { first, message, count, .. }) = &marks.sheet.throws {
        findings.push(t!("marks-throws", count, game = game(*first), message = quoted(message)));
    }
    findings.extend(marks.shapes.iter().map(shape));
    findings
}

fn shape(shape: &Shape) -> String {
    match shape {
        Shape::Only(zones) => {
            t!("shape-only", zones = wording::any_of(zones.iter().map(|zone| name("zone", zone))))
        }
        Shape::NeverFalse => t!("shape-never-false"),
        Shape::NeverTrue => t!("shape-never-true"),
        Shape::Parity { odd } => t!("shape-parity", odd),
        Shape::Always(given) => t!("shape-always", given, right = !given),
    }
}

/// How far the result or the named mistakes can be trusted, where that needs saying.
pub fn caution(marks: &Marks) -> Option<String> {
    if marks.is_thin_pass() {
        Some(t!("marks-thin-reason", enough = ENOUGH_SEARCHES))
    } else if has_untold_cause(marks) {
        Some(t!("mistakes-thin"))
    } else if marks.mistakes.len() > 1 {
        Some(t!("mistakes-several"))
    } else if marks.mistakes.is_empty() && marks.first_wrong.is_some() {
        Some(t!("mistakes-none"))
    } else {
        None
    }
}

fn has_untold_cause(marks: &Marks) -> bool {
    marks.is_thin && (marks.first_wrong.is_some() || !marks.mistakes.is_empty())
}

/// What the reader has doubted or left out.
pub fn notes(sheet: &Sheet) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(doubt) = sheet.doubt {
        notes.push(match doubt {
            Doubt::Order(order) => t!("order-in-doubt", swapped = order == Order::TotalFirst),
            Doubt::Answers { marked, other } => t!("answers-in-doubt", marked, other),
        });
    }
    if let Some(line) = sheet.cut_line {
        notes.push(t!("line-cut-off", line = line.to_string()));
    }
    let count = sheet.skipped.len();
    let lines = joined(sheet.skipped.iter().take(NAMED_LINES), &t!("list-comma"));
    if count > NAMED_LINES {
        notes.push(t!("skipped-more", count, lines));
    } else if count > 0 {
        notes.push(t!("skipped", count, lines));
    }
    notes
}

/// The titles of a class's table.
pub fn columns() -> [String; 5] {
    [
        t!("class-file"),
        t!("class-result"),
        t!("class-coverage"),
        t!("class-failure"),
        t!("class-mistake"),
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
    let result = if marks.is_thin_pass() {
        t!("marks-thin")
    } else {
        t!("class-marked", passes = marks.passes(), wrong = marks.score().wrong)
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
    if sheet.doubt.is_some() {
        t!("class-doubt")
    } else if has_untold_cause(marks) {
        t!("marks-thin")
    } else if !marks.mistakes.is_empty() {
        joined(marks.mistakes.iter().map(|mistake| name("mistake", mistake)), " / ")
    } else if sheet.stops_early() {
        t!("class-stopped")
    } else if sheet.throws.is_some() {
        t!("class-threw")
    } else if !sheet.skipped.is_empty() {
        t!("class-skipped", count = sheet.skipped.len())
    } else {
        String::new()
    }
}

fn game(rules: Rules) -> String {
    t!("game-within", max = rules.max(), total = rules.total().to_string())
}
