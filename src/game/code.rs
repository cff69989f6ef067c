//! Game codes, format 2: `MAX/TOTAL[/reuse][/misere][:MOVE,MOVE,…]`. Format 1 lacks `/misere`.
//!
//! A code carries no version. A later format must be told apart by a new part after the total,
//! so that every code written so far keeps its meaning.

use std::{fmt, str::FromStr};

use super::{
    InputError, Position, Rules, Variant,
    input::{excerpt, plain},
    integer,
    print::joined,
};

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reuse = if self.reuse() { "/reuse" } else { "" };
        let misere = if self.misere() { "/misere" } else { "" };
        f.pad(&format!("{}/{}{reuse}{misere}", self.max(), self.total()))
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
        let parts: Vec<&str> = head.trim().trim_end_matches(',').splitn(5, '/').collect();
        let [max, total, options @ ..] = &parts[..] else {
            return Err(InputError::CodeShape(excerpt(head.trim())));
        };
        let mut variant = Variant::default();
        for option in options {
            match option.trim().to_lowercase().as_str() {
                "reuse" if !variant.reuse => variant.reuse = true,
                "misere" | "misère" if !variant.misere => variant.misere = true,
                _ => return Err(InputError::CodeOption(excerpt(option.trim()))),
            }
        }
        let max = integer("max", max)?;
        let total = integer("total", total)?;
        Self::new(Rules::of(max, total, variant)?).play_text(moves)
    }
}

impl Position {
    /// Plays moves written with commas between them.
    pub(crate) fn play_text(&self, moves: &str) -> Result<Self, InputError> {
        let moves = plain(moves);
        let words = moves.trim().split_terminator(',');
        let picks: Vec<i64> = words.map(|word| integer("move", word)).collect::<Result<_, _>>()?;
        self.play(picks)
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
