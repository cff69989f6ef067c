//! Marks as the JSON and the CSV of the `check` command, which are English in every language.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use serde::Serialize;
use serde_json::{Value, json};

use super::answers::Paper;
use crate::{
    analysis::check::{Doubt, Marks, Score},
    game::{Rules, print::joined},
    text::Language,
};

#[derive(Serialize)]
pub struct Report<'a> {
    result: &'static str,
    #[serde(flatten)]
    score: Score,
    first_wrong: Option<Value>,
    likely_mistake: Option<&'static str>,
    by_winner: BTreeMap<String, Score>,
    mistakes: Vec<&'static str>,
    thin_evidence: bool,
    missing: usize,
    threw: usize,
    stops_early: bool,
    order_in_doubt: bool,
    skipped: &'a [u32],
}

impl<'a> Report<'a> {
    pub fn of(marks: &'a Marks) -> Self {
        let mistakes: Vec<&str> = marks.mistakes.iter().map(Into::into).collect();
        Self {
            result: if marks.passes() { "pass" } else { "fail" },
            score: marks.score(),
            first_wrong: marks.first_wrong.map(|wrong| {
                let (max, total) = (wrong.rules.max(), wrong.rules.total());
                json!({"max": max, "total": total, "given": wrong.given, "expected": !wrong.given})
            }),
            likely_mistake: mistakes.first().copied(),
            by_winner: marks
                .by_winner
                .iter()
                .map(|(winner, score)| (winner.to_string(), *score))
                .collect(),
            thin_evidence: marks.is_thin && !mistakes.is_empty(),
            mistakes,
            missing: marks.sheet.gap.map_or(0, |gap| gap.count),
            threw: marks.sheet.throws.as_ref().map_or(0, |throws| throws.count),
            stops_early: marks.sheet.stops_early(),
            order_in_doubt: matches!(marks.sheet.doubt, Some(Doubt::Order(_))),
            skipped: &marks.sheet.skipped,
        }
    }
}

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

/// # Errors
/// If writing fails.
pub fn write_json(out: &mut dyn Write, papers: &[Paper]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Entry<'a> {
        file: String,
        #[serde(flatten)]
        outcome: Outcome<'a>,
    }
    let entry =
        |paper| Entry { outcome: Outcome::of(paper), file: paper.path.display().to_string() };
    super::json_line(out, &papers.iter().map(entry).collect::<Vec<_>>())
}

/// # Errors
/// If writing fails.
pub fn write_csv(out: &mut dyn Write, papers: &[Paper]) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let header =
        "file,result,checked,wrong,missing,threw,skipped,failing_max,failing_total,mistakes,error";
    table.write_record(header.split(','))?;
    for paper in papers {
        let file = as_text(&paper.path.display().to_string());
        let failure = paper.marks.as_ref().ok().and_then(Marks::first_failure);
        let game = (failure.map(Rules::max), failure.map(Rules::total));
        match Outcome::of(paper) {
            Outcome::Marked(Report {
                result, score, missing, threw, mistakes, skipped, ..
            }) => {
                let counts = [score.checked, score.wrong, missing, threw, skipped.len()];
                table.serialize((file, result, counts, game, joined(mistakes, " "), ""))?;
            }
            Outcome::Unread { result, error } => {
                table.serialize((file, result, [""; 8], as_text(&error.replace('\n', " "))))?;
            }
        }
    }
    out.write_all(&table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Keeps a spreadsheet from taking text for a formula, even one that splits cells at semicolons.
fn as_text(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula =
            part.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    text.split_inclusive([';', '\t', '\r', '\n']).map(guard).collect()
}
