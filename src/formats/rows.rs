//! The cache of what is slow to find. Each row of the map has a text file of its cells and
//! one of its difficulties, so that damage costs one file at most.
//!
//! ```text
//! can-i-win row, format 1, max 25     the version is in the file's name too
//! 26 00000000 2                       total, winning openings as a mask, length or "-"
//! crc32 5d1c8e0a                      of every byte before this line
//!
//! can-i-win study, format 2, max 15
//! 61 44841 spare:15 0                 total; then calls, explanation and cases, or "-"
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
        difficulty::{Cases, Difficulty, Explanation, RatedGame},
    },
    game::{Pool, Rules, limits},
};

/// Something that is known about a game from its start, and is a line of a row's file.
pub trait GameValue: Copy {
    /// What its files are called.
    const KIND: &str;
    /// The format that is written. Files of the earlier ones are read too, and never changed.
    const FORMAT: u8;

    fn rules(self) -> Rules;

    /// Takes in what else is known about the same game.
    fn add(&mut self, other: Self);

    /// From the words after the total.
    fn read(rules: Rules, words: &[&str]) -> Option<Self>;

    fn words(self) -> Vec<String>;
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

    fn path<T: GameValue>(self, folder: &Path, format: u8) -> PathBuf {
        let variant = if self.misere { "-misere" } else { "" };
        folder.join(format!("{}-{}{variant}.v{format}.txt", T::KIND, self.max))
    }

    fn heading<T: GameValue>(self, format: u8) -> String {
        let variant = if self.misere { ", misere" } else { "" };
        format!("can-i-win {}, format {format}, max {}{variant}\n", T::KIND, self.max)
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
    let mut values = Vec::new();
    for format in 1..=T::FORMAT {
        if let Some(bytes) = read_if_there(&row.path::<T>(folder, format))? {
            values.extend(parse::<T>(&bytes, row, format).unwrap_or_default());
        }
    }
    Ok(values)
}

fn parse<T: GameValue>(bytes: &[u8], row: RowId, format: u8) -> Option<Vec<T>> {
    let text = str::from_utf8(bytes).ok()?;
    let (body, last_line) = text.split_at(text.rfind("crc32 ")?);
    if last_line != checksum_line(body) {
        return None;
    }
    let mut values = Vec::new();
    for line in body.strip_prefix(&row.heading::<T>(format))?.lines() {
        let words: Vec<&str> = line.split(' ').collect();
        let (total, words) = words.split_first()?;
        let rules = Rules::new(row.max, total.parse().ok()?).ok()?.with_misere(row.misere);
        // Only games that somebody wins by playing are ever saved.
        if rules.foregone().is_some() {
            return None;
        }
        values.push(T::read(rules, words)?);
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
    let mut body = row.heading::<T>(T::FORMAT);
    for (total, value) in by_total {
        let _ = writeln!(body, "{total} {}", value.words().join(" "));
    }
    let path = row.path::<T>(folder, T::FORMAT);
    replace_file(&path, |out| write!(out, "{body}{}", checksum_line(&body)))
}

pub(crate) fn clear(folder: &Path) -> io::Result<()> {
    clear_kind::<Cell>(folder)?;
    clear_kind::<RatedGame>(folder)
}

fn clear_kind<T: GameValue>(folder: &Path) -> io::Result<()> {
    for row in all() {
        for format in 1..=T::FORMAT {
            if let Err(error) = fs::remove_file(row.path::<T>(folder, format))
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
const NO_PROOF: &str = "none";

fn read_number<N: FromStr>(word: &str) -> Result<Option<N>, N::Err> {
    if word == UNKNOWN { Ok(None) } else { word.parse().map(Some) }
}

fn number_word(number: Option<impl ToString>) -> String {
    number.map_or(UNKNOWN.to_owned(), |number| number.to_string())
}

impl GameValue for Cell {
    const KIND: &str = "row";
    const FORMAT: u8 = 1;

    fn rules(self) -> Rules {
        self.rules
    }

    fn add(&mut self, other: Self) {
        self.length = self.length.or(other.length);
    }

    fn read(rules: Rules, words: &[&str]) -> Option<Self> {
        let [openings, length] = words else { return None };
        let openings = Pool(u64::from_str_radix(openings, 16).ok()?);
        Some(Self::new(rules, openings, read_number(length).ok()?))
    }

    fn words(self) -> Vec<String> {
        let Pool(openings) = self.winning_openings;
        vec![format!("{openings:08x}"), number_word(self.length)]
    }
}

impl GameValue for RatedGame {
    const KIND: &str = "study";
    const FORMAT: u8 = 2;

    fn rules(self) -> Rules {
        self.rules
    }

    fn add(&mut self, other: Self) {
        self.difficulty.add(other.difficulty);
    }

    fn read(rules: Rules, words: &[&str]) -> Option<Self> {
        let (calls, explanation, cases) = match *words {
            // Format 1 has no cases.
            [calls, explanation] => (calls, explanation, UNKNOWN),
            [calls, explanation, cases] => (calls, explanation, cases),
            _ => return None,
        };
        let mut difficulty = Difficulty { calls: read_number(calls).ok()?, ..Difficulty::UNKNOWN };
        if explanation != UNKNOWN {
            difficulty.explanation = Some(read_explanation(explanation)?);
        }
        difficulty.cases = match cases {
            NO_PROOF => Some(Cases::NoProof),
            number => read_number(number).ok()?.map(Cases::Found),
        };
        Some(Self { rules, difficulty })
    }

    fn words(self) -> Vec<String> {
        let Difficulty { calls, cases, explanation } = self.difficulty;
        let cases = match cases {
            Some(Cases::NoProof) => NO_PROOF.to_owned(),
            _ => number_word(cases.and_then(Cases::found)),
        };
        vec![number_word(calls), explanation_word(explanation), cases]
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
