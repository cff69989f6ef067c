//! Game codes, format 1: `MAX/TOTAL[/reuse][:MOVE,MOVE,…]`.
//!
//! Format 1 carries no marker. A later format must be told apart by a new part after the total,
//! so that every code written so far keeps its meaning.

use std::{fmt, str::FromStr};

use super::{
    InputError, Position, Rules,
    digits::{excerpt, joined, plain},
    integer,
};

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reuse = if self.reuse() { "/reuse" } else { "" };
        f.pad(&format!("{}/{}{reuse}", self.max(), self.total()))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules())?;
        if !self.played().is_empty() {
            write!(f, ":{}", joined(self.played(), ","))?;
        }
        Ok(())
    }
}

impl FromStr for Position {
    type Err = InputError;

    /// Forgives stray spaces, a trailing comma and full-width punctuation.
    fn from_str(code: &str) -> Result<Self, InputError> {
        let code = plain(code);
        let (head, moves) = code.split_once(':').unwrap_or((&code, ""));
        let parts: Vec<&str> = head.trim().trim_end_matches(',').splitn(3, '/').collect();
        let (max, total, reuse) = match parts[..] {
            [max, total] => (max, total, false),
            [max, total, option] if option.trim().eq_ignore_ascii_case("reuse") => {
                (max, total, true)
            }
            [_, _, option] => return Err(InputError::CodeOption(excerpt(option.trim()))),
            _ => return Err(InputError::CodeShape(excerpt(head.trim()))),
        };
        let rules = Rules::new(integer("max", max)?, integer("total", total)?)?;
        Self::new(rules.with_reuse(reuse)?).play_text(moves)
    }
}

impl Position {
    /// Plays moves written with commas between them.
    pub(crate) fn play_text(&self, moves: &str) -> Result<Self, InputError> {
        let moves = plain(moves);
        let picks = moves.trim().split_terminator(',').map(|pick| integer("move", pick));
        self.play(picks.collect::<Result<Vec<_>, _>>()?)
    }
}

impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Position {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
