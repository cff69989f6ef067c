//! The cache of what is slow to find, format 1. Each row of the map has a text file of its cells and
//! one of its difficulties, so that damage costs one file at most.
//!
//! ```text
//! can-i-win row, format 1, max 25     the version is in the file's name too
//! 26 00000000 2                       total, winning openings as a mask, length or "-"
//! crc32 5d1c8e0a                      of every byte before this line
//!
//! can-i-win study, format 1, max 15
//! 61 44841 spare:15                   total, calls or "-", explanation or "-"
//! crc32 5d1c8e0a
//! ```
//!
//! A search that finds more cards needs a new format, or an old "none" would stay.

use std::{
    collections::BTreeMap,
    fmt::Write,
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    str::FromStr,
};

use super::atomic::{read_if_there, replace_file, take_turn};
use crate::{
    analysis::{
        Cell, ShortRule,
        difficulty::{Difficulty, Explanation, RatedGame},
    },
    game::{Pool, Rules, limits},
};

/// Something that is known about a game from its start, and is a line of a row's file.
pub trait GameValue: Copy {
    /// What its files are called.
    const KIND: &str;

    fn rules(self) -> Rules;

    /// Takes in what else is known about the same game.
    fn add(&mut self, other: Self);

    /// From the two words after the total.
    fn read(rules: Rules, words: [&str; 2]) -> Option<Self>;

    fn words(self) -> [String; 2];
}

/// Which row of which map. Rows with reuse are too quick to save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RowId {
    pub max: u8,
    pub misere: bool,
}

impl RowId {
    /// The row that a game belongs to.
    pub fn of(rules: Rules) -> Self {
        Self { max: rules.max(), misere: rules.misere() }
    }

    fn path<T: GameValue>(self, folder: &Path) -> PathBuf {
        let variant = if self.misere { "-misere" } else { "" };
        folder.join(format!("{}-{}{variant}.v1.txt", T::KIND, self.max))
    }

    fn heading<T: GameValue>(self) -> String {
        let variant = if self.misere { ", misere" } else { "" };
        format!("can-i-win {}, format 1, max {}{variant}\n", T::KIND, self.max)
    }
}

pub fn all() -> impl Iterator<Item = RowId> {
    (1..=limits::MAX).flat_map(|max| [false, true].map(|misere| RowId { max, misere }))
}

/// What is saved for one row. A file that is missing or damaged in any way gives nothing.
///
/// # Errors
/// If the file is there and cannot be opened.
pub fn load<T: GameValue>(folder: &Path, row: RowId) -> io::Result<Vec<T>> {
    let Some(bytes) = read_if_there(&row.path::<T>(folder))? else { return Ok(Vec::new()) };
    Ok(parse(&bytes, row).unwrap_or_default())
}

fn parse<T: GameValue>(bytes: &[u8], row: RowId) -> Option<Vec<T>> {
    let text = str::from_utf8(bytes).ok()?;
    let (body, last_line) = text.split_at(text.rfind("crc32 ")?);
    if last_line != checksum_line(body) {
        return None;
    }
    let mut values = Vec::new();
    for line in body.strip_prefix(&row.heading::<T>())?.lines() {
        let [total, one, other] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let rules = Rules::new(row.max, total.parse().ok()?).ok()?.with_misere(row.misere);
        // Only games that somebody wins by playing are ever saved.
        if rules.foregone().is_some() {
            return None;
        }
        values.push(T::read(rules, [one, other])?);
    }
    Some(values)
}

fn checksum_line(body: &str) -> String {
    format!("crc32 {:08x}\n", crc32fast::hash(body.as_bytes()))
}

/// Adds to a row's file, keeping what is there, perhaps from another window.
///
/// # Errors
/// If the file cannot be read or replaced; it is then as it was.
pub fn add<T: GameValue>(folder: &Path, row: RowId, values: &[T]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let _turn = take_turn(folder);
    let mut by_total: BTreeMap<i64, T> = BTreeMap::new();
    for &value in load(folder, row)?.iter().chain(values) {
        by_total.entry(value.rules().total()).or_insert(value).add(value);
    }
    let mut body = row.heading::<T>();
    for (total, value) in by_total {
        let [one, other] = value.words();
        let _ = writeln!(body, "{total} {one} {other}");
    }
    replace_file(&row.path::<T>(folder), |out| write!(out, "{body}{}", checksum_line(&body)))
}

pub(crate) fn clear(folder: &Path) -> io::Result<()> {
    for row in all() {
        for path in [row.path::<Cell>(folder), row.path::<RatedGame>(folder)] {
            if let Err(error) = fs::remove_file(path)
                && error.kind() != ErrorKind::NotFound
            {
                return Err(error);
            }
        }
    }
    Ok(())
}

/// The word for what has not been looked for.
const UNKNOWN: &str = "-";

fn read_number<N: FromStr>(word: &str) -> Result<Option<N>, N::Err> {
    if word == UNKNOWN { Ok(None) } else { word.parse().map(Some) }
}

fn number_word(number: Option<impl ToString>) -> String {
    number.map_or(UNKNOWN.to_owned(), |number| number.to_string())
}

impl GameValue for Cell {
    const KIND: &str = "row";

    fn rules(self) -> Rules {
        self.rules
    }

    fn add(&mut self, other: Self) {
        self.length = self.length.or(other.length);
    }

    fn read(rules: Rules, [openings, length]: [&str; 2]) -> Option<Self> {
        let openings = Pool(u64::from_str_radix(openings, 16).ok()?);
        Some(Self::new(rules, openings, read_number(length).ok()?))
    }

    fn words(self) -> [String; 2] {
        let Pool(openings) = self.winning_openings;
        [format!("{openings:08x}"), number_word(self.length)]
    }
}

impl GameValue for RatedGame {
    const KIND: &str = "study";

    fn rules(self) -> Rules {
        self.rules
    }

    fn add(&mut self, other: Self) {
        self.difficulty.add(other.difficulty);
    }

    fn read(rules: Rules, [calls, explanation]: [&str; 2]) -> Option<Self> {
        let mut difficulty = Difficulty { calls: read_number(calls).ok()?, ..Difficulty::UNKNOWN };
        if explanation != UNKNOWN {
            difficulty.explanation = Some(read_explanation(explanation)?);
        }
        Some(Self { rules, difficulty })
    }

    fn words(self) -> [String; 2] {
        [number_word(self.difficulty.calls), explanation_word(self.difficulty.explanation)]
    }
}

fn read_explanation(word: &str) -> Option<Explanation> {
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
        Some(Explanation::PastLimit) | None => UNKNOWN.to_owned(),
    }
}
