//! Sentences about marked answers.

use super::{errors::quoted, name, t, wording};
use crate::{
    analysis::check::{Attempt, Doubt, Gap, Marks, Order, Score, Shape, Sheet},
    game::{Rules, print::joined},
};

/// How many lines a message names.
pub const NAMED_LINES: usize = 20;

/// Pass or fail, and the main reason.
pub fn verdict(marks: &Marks) -> String {
    match (marks.score(), &marks.sheet) {
        (Score { checked, wrong: wrong @ 1.. }, _) => t!("marks-wrong", wrong, checked),
        (_, sheet) if sheet.stops_early() || sheet.gap.is_some() => {
            t!("marks-missing", end = sheet.stops_early())
        }
        (_, Sheet { throws: Some(throws), .. }) => t!("marks-threw", count = throws.count),
        (Score { checked, .. }, _) => t!("marks-pass", checked),
    }
}

/// The score for each true winner that occurs.
pub fn by_winner(marks: &Marks) -> Vec<String> {
    let scores = marks.by_winner.iter().filter(|(_, score)| score.checked > 0);
    let clause = |&(winner, Score { checked, wrong }): &(_, Score)| {
        t!("marks-by-winner", winner = format!("{winner}"), right = checked - wrong, checked)
    };
    scores.map(clause).collect()
}

/// What is certain about a failure: the smallest wrong game, the games with no answer, and where the
/// wrong ones lie.
pub fn findings(marks: &Marks) -> Vec<String> {
    let wrong = marks.first_wrong.map(|Attempt { rules, given, .. }| {
        t!("counterexample", game = game(rules), given, right = !given)
    });
    let gap = marks.sheet.gap.map(|Gap { first, count, is_the_end }| {
        t!("marks-gap", end = is_the_end, count, game = game(first))
    });
    let throws = marks.sheet.throws.as_ref().map(|throws| {
        t!(
            "marks-throws",
            count = throws.count,
            game = game(throws.first),
            message = quoted(&throws.message)
        )
    });
    let shapes = marks.shapes.iter().map(|shape| match shape {
        Shape::Only(zones) => {
            t!("shape-only", zones = wording::any_of(zones.iter().map(|zone| name("zone", zone))))
        }
        Shape::NeverFalse => t!("shape-never-false"),
        Shape::NeverTrue => t!("shape-never-true"),
        Shape::Parity { odd } => t!("shape-parity", odd),
        Shape::Always(given) => t!("shape-always", given, right = !given),
    });
    [wrong, gap, throws].into_iter().flatten().chain(shapes).collect()
}

/// How far the named mistakes can be trusted, where that needs saying.
pub fn caution(marks: &Marks) -> Option<String> {
    match marks.mistakes.len() {
        0 => marks.first_wrong.map(|_| t!("mistakes-none")),
        _ if marks.is_thin => Some(t!("mistakes-thin")),
        1 => None,
        _ => Some(t!("mistakes-several")),
    }
}

/// What the reader has doubted or left out.
pub fn notes(sheet: &Sheet) -> Vec<String> {
    let lines = joined(sheet.skipped.iter().take(NAMED_LINES), &t!("list-comma"));
    let notes = [
        sheet.doubt.map(|doubt| match doubt {
            Doubt::Order(order) => t!("order-in-doubt", swapped = order == Order::TotalFirst),
            Doubt::Answers { marked, other } => t!("answers-in-doubt", marked, other),
        }),
        sheet.cut_line.map(|line| t!("line-cut-off", line = line.to_string())),
        match sheet.skipped.len() {
            0 => None,
            count @ ..=NAMED_LINES => Some(t!("skipped", count, lines)),
            count => Some(t!("skipped-more", count, lines)),
        },
    ];
    notes.into_iter().flatten().collect()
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
            return [
                file,
                t!("class-unread"),
                String::new(),
                String::new(),
                reason.replace('\n', " "),
            ];
        }
    };
    let Sheet { attempts, gap, throws, doubt, skipped, .. } = &marks.sheet;
    let absent = gap.map_or(0, |gap| gap.count) + throws.as_ref().map_or(0, |throws| throws.count);
    let mistakes = joined(marks.mistakes.iter().map(|mistake| name("mistake", mistake)), " / ");
    let remark = match () {
        () if doubt.is_some() => t!("class-doubt"),
        () if marks.is_thin && !mistakes.is_empty() => t!("class-thin", mistakes),
        () if mistakes.is_empty() && marks.sheet.stops_early() => t!("class-stopped"),
        () if mistakes.is_empty() && throws.is_some() => t!("class-threw"),
        () if mistakes.is_empty() && !skipped.is_empty() => {
            t!("class-skipped", count = skipped.len())
        }
        () => mistakes,
    };
    [
        file,
        t!("class-marked", passes = marks.passes(), wrong = marks.score().wrong),
        t!("class-games", absent, checked = attempts.len(), all = attempts.len() + absent),
        marks.first_failure().map(game).unwrap_or_default(),
        remark,
    ]
}

fn game(rules: Rules) -> String {
    t!("game-within", max = rules.max(), total = rules.total().to_string())
}
