//! Marks as the JSON and the CSV of the `check` command, which are English in every language.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, Write},
    path::Path,
};

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    answers::Paper,
    csv::{guard_against_formulas, write_table},
    json_line,
};
use crate::{
    analysis::check::{Attempt, Marks, Score},
    game::{Rules, print::joined},
    text::Language,
};

/// The JSON object for one marked file.
#[derive(Serialize)]
pub struct Report<'a> {
    result: &'static str,
    #[serde(flatten)]
    score: Score,
    first_wrong: Option<Value>,
    likely_mistake: Option<&'static str>,
    by_winner: BTreeMap<String, Score>,
    mistakes: Vec<&'static str>,
    missing: usize,
    threw: usize,
    stops_early: bool,
    timed_out: Option<Value>,
    skipped: &'a [u32],
}

impl<'a> Report<'a> {
    pub fn of(marks: &'a Marks) -> Self {
        let mistakes = marks.mistake_ids();
        let first_wrong = marks.first_wrong.map(|Attempt { rules, given, .. }| {
            json!({"max": rules.max(), "total": rules.total(), "given": given, "expected": !given})
        });
        let timed_out =
            marks.sheet.too_slow.map(|game| json!({"max": game.max(), "total": game.total()}));
        let by_winner =
            marks.by_winner.iter().map(|(winner, score)| (winner.to_string(), *score)).collect();
        Self {
            result: marks.grade().into(),
            score: marks.score(),
            first_wrong,
            likely_mistake: mistakes.first().copied(),
            by_winner,
            mistakes,
            missing: marks.sheet.gap.map_or(0, |gap| gap.count),
            threw: marks.sheet.throws.as_ref().map_or(0, |throws| throws.count),
            stops_early: marks.sheet.stops_early(),
            timed_out,
            skipped: &marks.sheet.skipped,
        }
    }
}

/// A file's report, or why it has none.
#[derive(Serialize)]
#[serde(untagged)]
enum Outcome<'a> {
    Marked(Report<'a>),
    Unread { result: &'static str, error: String },
}

impl<'a> Outcome<'a> {
    fn of(paper: &'a Paper) -> Self {
        match &paper.marks {
            Ok(marks) => Self::Marked(Report::of(marks)),
            Err(error) => {
                Self::Unread { result: "error", error: Language::En.during(|| error.to_string()) }
            }
        }
    }
}

/// One object of the array that a class's JSON is.
#[derive(Serialize)]
struct FileOutcome<'a> {
    file: String,
    #[serde(flatten)]
    outcome: Outcome<'a>,
}

/// # Errors
/// If writing fails.
pub fn write_json(out: &mut dyn Write, papers: &[Paper]) -> io::Result<()> {
    let outcomes: Vec<FileOutcome<'_>> = papers
        .iter()
        .map(|paper| FileOutcome {
            file: paper.path.display().to_string(),
            outcome: Outcome::of(paper),
        })
        .collect();
    json_line(out, &outcomes)
}

const COLUMNS: [&str; 12] = [
    "file",
    "result",
    "checked",
    "wrong",
    "missing",
    "threw",
    "skipped",
    "failing_max",
    "failing_total",
    "mistakes",
    "error",
    "timed_out",
];

/// # Errors
/// If writing fails.
pub fn write_csv(out: &mut dyn Write, papers: &[Paper]) -> io::Result<()> {
    write_table(out, &COLUMNS, |table| {
        for paper in papers {
            write_row(table, paper)?;
        }
        Ok(())
    })
}

/// As [`write_csv`], for a file. Without the byte-order mark, Excel garbles the students' names.
///
/// # Errors
/// If writing fails.
pub fn write_csv_file(out: &mut dyn Write, papers: &[Paper]) -> io::Result<()> {
    out.write_all("\u{feff}".as_bytes())?;
    write_csv(out, papers)
}

/// Whether [`write_csv_file`] has written this file.
pub fn is_csv_file(path: &Path) -> bool {
    let header = format!("\u{feff}{}", COLUMNS.join(","));
    fs::read(path).is_ok_and(|bytes| bytes.starts_with(header.as_bytes()))
}

fn write_row(table: &mut csv::Writer<&mut dyn Write>, paper: &Paper) -> csv::Result<()> {
    let file = guard_against_formulas(&paper.path.display().to_string());
    match Outcome::of(paper) {
        Outcome::Marked(report) => {
            let Report { result, score, missing, threw, skipped, .. } = report;
            let mistakes = joined(report.mistakes, " ");
            let counts = [score.checked, score.wrong, missing, threw, skipped.len()];
            let marks = paper.marks.as_ref().ok();
            let failing = marks.and_then(Marks::first_failure);
            let too_slow = marks.and_then(|marks| marks.sheet.too_slow);
            let timed_out = too_slow.map(|game| game.to_string());
            let max = failing.map(Rules::max);
            let total = failing.map(Rules::total);
            table.serialize((file, result, counts, max, total, mistakes, "", timed_out))
        }
        Outcome::Unread { result, error } => {
            let error = guard_against_formulas(&error.replace('\n', " "));
            table.serialize((file, result, [""; 8], error, ""))
        }
    }
}
