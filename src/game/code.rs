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

#[cfg(test)]
mod tests {
    use crate::game::Position;

    fn at(code: &str) -> Position {
        code.parse().unwrap()
    }

    #[test]
    fn untidy_codes_read_like_clean_ones() {
        for code in [
            " 15 / 100 : 1, 2 ,3 \n",
            "15/100:1,2,3,",
            "15/100:1,2,3, ",
            "１５／１００：１，２、３",
            "\u{feff}15/100:\u{3000}1,2,3",
        ] {
            assert_eq!(at(code), at("15/100:1,2,3"), "{code:?}");
        }
        assert_eq!(
            [at("15/100:"), at("15/100,"), at("10/100/ Reuse "), at("3/21/Misère/reuse")],
            [at("15/100"), at("15/100"), at("10/100/reuse"), at("3/21/reuse/misere")]
        );
    }

    #[test]
    fn a_bad_code_names_the_part_that_is_wrong() {
        for (code, cause) in [
            ("", "starts with max/total"),
            ("15", "starts with \"15\""),
            ("x/100", "The max must be a whole number, not \"x\""),
            ("41/100", "Max must be from 1 to 40, not 41"),
            ("15/100/misere/misere", "once each, not \"misere\""),
            ("15/1e2", "The total must be a whole number"),
            ("15/99999999999999999999", "limited to 64 bits"),
            ("15/100/again", "not \"again\""),
            ("15/10001/reuse", "limited to 10,000"),
            ("15/100:1,,2", "The move must be a whole number"),
            ("15/100:1 2", "not \"1 2\""),
            ("15/100:16", "The move 16 is out of range"),
            ("15/100:4,4", "The move 4 is repeated"),
            ("4/5:4,1,2", "The move 2 is played after the end"),
        ] {
            let error = code.parse::<Position>().unwrap_err().to_string();
            assert!(error.contains(cause), "{code:?}: {error}");
        }
    }
}
