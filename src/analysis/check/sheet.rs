use foldhash::HashSet;

use crate::game::{Rules, Winner};

/// Someone's answer for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub rules: Rules,
    pub given: bool,
    pub line: u32,
}

impl Attempt {
    pub fn is_wrong(self, winner: Winner) -> bool {
        self.given != winner.can_i_win()
    }
}

/// The answers in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// One for each game, by max and then total.
    pub attempts: Vec<Attempt>,
    /// The lines that are no answers.
    pub skipped: Vec<u32>,
    pub gap: Option<Gap>,
    pub throws: Option<Throws>,
    pub doubt: Option<Doubt>,
    pub rival: Option<Rival>,
    /// The last line, if it breaks off within a row.
    pub cut_line: Option<u32>,
}

impl Sheet {
    /// The index of a game's answer.
    pub fn find(&self, max: u8, total: i64) -> Option<usize> {
        self.attempts.binary_search_by_key(&(max, total), |answer| answer.rules.place()).ok()
    }

    pub fn stops_early(&self) -> bool {
        self.cut_line.is_some() || self.gap.is_some_and(|gap| gap.is_the_end)
    }
}

/// The games that a snippet set out to print, and did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub first: Rules,
    pub count: usize,
    /// Whether no game follows the first one that is missing.
    pub is_the_end: bool,
}

/// The games for which a snippet caught an exception.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throws {
    pub first: Rules,
    /// What the first one's row says.
    pub message: String,
    /// How many rows tell of one. A game may have several rows.
    pub count: usize,
    pub games: HashSet<Rules>,
}

/// The titles of the marked column, and of another with other answers. Either may be the reference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub marked: String,
    pub other: String,
}

/// How the columns were read, where another reading is possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Order(Order),
    /// Two columns, counted from 1, are named like answers.
    Answers {
        marked: usize,
        other: usize,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    MaxFirst,
    TotalFirst,
}
