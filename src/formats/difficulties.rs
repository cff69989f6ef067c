//! The cache of what the map's slow layers have found, format 1. Its files lie beside the saved rows,
//! and are laid out alike. A search that finds more cards needs a new format, or an old "none" would stay.
//!
//! ```text
//! can-i-win study, format 1, max 15
//! 61 44841 spare:15                   total, calls or "-", explanation or "-"
//! crc32 5d1c8e0a
//! ```

use std::{collections::BTreeMap, fmt::Write, fs, io, path::Path};

use super::{
    atomic::take_turn,
    rows::{DIFFICULTIES, RowFile, RowId},
};
use crate::analysis::{
    ShortRule,
    difficulty::{Difficulty, Explanation, RatedGame},
};

/// The studies saved for one row. A file that is missing or damaged in any way gives none.
///
/// # Errors
/// If the file is there and cannot be opened.
pub fn load(folder: &Path, row: RowId) -> io::Result<Vec<RatedGame>> {
    RowFile { kind: DIFFICULTIES, row }.read(folder, parse_line)
}

fn parse_line(line: &str, row: RowId) -> Option<RatedGame> {
    let [total, calls, explanation] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let calls = if calls == "-" { None } else { Some(calls.parse().ok()?) };
    let explanation = if explanation == "-" { None } else { Some(parse_explanation(explanation)?) };
    Some(RatedGame { rules: row.game(total)?, difficulty: Difficulty { calls, explanation } })
}

fn parse_explanation(word: &str) -> Option<Explanation> {
    let (name, sum) = word.split_once(':').unwrap_or((word, ""));
    Some(match name {
        "finish" => Explanation::Rule(ShortRule::Finish),
        "smallest" => Explanation::Rule(ShortRule::Smallest),
        "largest" => Explanation::Rule(ShortRule::Largest),
        "pair" => Explanation::Rule(ShortRule::Pair { sum: sum.parse().ok()? }),
        "spare" => Explanation::Rule(ShortRule::Spare { sum: sum.parse().ok()? }),
        "card" => Explanation::Card,
        "no-rule" => Explanation::NoRule,
        "none" => Explanation::NoneFound,
        _ => return None,
    })
}

fn explanation_word(explanation: Option<Explanation>) -> String {
    match explanation {
        Some(Explanation::Rule(ShortRule::Pair { sum })) => format!("pair:{sum}"),
        Some(Explanation::Rule(ShortRule::Spare { sum })) => format!("spare:{sum}"),
        Some(Explanation::Rule(rule)) => <&str>::from(rule).to_owned(),
        Some(Explanation::Card) => "card".to_owned(),
        Some(Explanation::NoRule) => "no-rule".to_owned(),
        Some(Explanation::NoneFound) => "none".to_owned(),
        Some(Explanation::PastLimit) | None => "-".to_owned(),
    }
}

/// Adds studies to a row's file, keeping those that are there, perhaps from another window.
///
/// # Errors
/// If the file cannot be read or replaced; it is then as it was.
pub fn add(folder: &Path, row: RowId, games: &[RatedGame]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let _turn = take_turn(folder);
    let mut by_total: BTreeMap<i64, Difficulty> = BTreeMap::new();
    for game in load(folder, row)?.iter().chain(games) {
        by_total.entry(game.rules.total()).or_default().add(game.difficulty);
    }

    let mut lines = String::new();
    for (total, difficulty) in by_total {
        let calls = difficulty.calls.map_or("-".to_owned(), |calls| calls.to_string());
        let _ = writeln!(lines, "{total} {calls} {}", explanation_word(difficulty.explanation));
    }
    RowFile { kind: DIFFICULTIES, row }.write(folder, &lines)
}
