//! One page of a lesson.

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Value;

use super::{BadKey, KeyCheck, Reveal, SceneKeys, ViewId};
use crate::{
    analysis::formula::{parse_axis, parse_truth},
    game::{Position, limits},
    text::{formula, t},
};

/// A saved screen with a caption, and the stages that PageDown takes it through. The fields are the
/// keys of a lesson's file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Stop {
    #[serde(deserialize_with = "short_text", skip_serializing_if = "is_default")]
    pub caption: String,
    /// If it is set, the stop is text alone, and has no game.
    #[serde(deserialize_with = "some_long_text")]
    pub text: Option<String>,
    /// For the teacher.
    #[serde(deserialize_with = "long_text", skip_serializing_if = "is_default")]
    pub notes: String,
    /// Whether it is on the worksheet, unless that is left to its words.
    pub worksheet: Option<bool>,
    /// How many of its game's moves are printed there, unless that is left to its view.
    pub printed_moves: Option<u16>,

    pub game: Option<Position>,
    #[serde(skip_serializing_if = "is_default")]
    pub view: ViewId,
    pub reveal: Option<Reveal>,
    pub reveal_to: Option<Reveal>,
    /// It steps through the places from `from` up to `to`, and then through those in `then`.
    pub from: Option<u32>,
    pub to: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub then: Vec<u32>,
    /// It may hold another view's keys too, for a teacher who changes tabs at this stop.
    #[serde(flatten)]
    pub scene: SceneKeys,
}

/// Why a file's stop cannot be taught.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadStop {
    Key(String, BadKey),
    NoGame,
    TextAndGame,
}

impl Stop {
    pub fn blank_text() -> Self {
        Self { text: Some(String::new()), ..Self::default() }
    }

    /// Checks a stop that has been read from a file, and gives a caption alone its blank text.
    ///
    /// # Errors
    /// With its first mistake.
    pub fn settle(&mut self, check_key: KeyCheck) -> Result<(), BadStop> {
        for (key, value) in &self.scene.0 {
            let checked = check_key(key, value).and_then(|()| check_formula(key, value));
            checked.map_err(|bad| BadStop::Key(key.clone(), bad))?;
        }
        if self.game.is_some() {
            return if self.text.is_some() { Err(BadStop::TextAndGame) } else { Ok(()) };
        }
        let has_words = !self.caption.is_empty() || self.text.is_some();
        if !has_words
            || *self != self.with_screen_of(&Self { text: self.text.clone(), ..Self::default() })
        {
            return Err(BadStop::NoGame);
        }
        self.text.get_or_insert_default();
        Ok(())
    }

    /// What another stop shows, under this one's caption and notes.
    #[must_use]
    pub fn with_screen_of(&self, other: &Self) -> Self {
        Self {
            caption: self.caption.clone(),
            notes: self.notes.clone(),
            worksheet: self.worksheet,
            ..other.clone()
        }
    }

    /// The game, after all the moves of its code.
    pub fn position(&self) -> Position {
        self.game.clone().unwrap_or_default()
    }

    pub fn is_on_worksheet(&self) -> bool {
        let asks = |words: &str| words.contains(['?', '？']);
        self.worksheet.unwrap_or(asks(&self.caption) || self.text.as_deref().is_some_and(asks))
    }

    pub fn is_caption_alone(&self) -> bool {
        self.text.as_ref().is_some_and(|text| text.trim().is_empty())
    }

    /// How much is revealed at its first stage. One that says how far to reveal starts from nothing.
    pub fn first_reveal(&self) -> Reveal {
        let usual = if self.reveal_to.is_some() { Reveal::Nothing } else { Reveal::Everything };
        self.reveal.unwrap_or(usual)
    }

    /// How much is revealed at the first stage, and at the last.
    pub fn reveals(&self) -> [Reveal; 2] {
        let first = self.first_reveal();
        [first, self.reveal_to.unwrap_or(first).max(first)]
    }

    pub fn set_reveals(&mut self, [first, last]: [Reveal; 2]) {
        self.reveal = (first != Reveal::Everything).then_some(first);
        self.reveal_to = (last > first).then_some(last);
    }

    /// The place at which it ends, unless that is left to its view.
    pub fn last_named_place(&self) -> Option<usize> {
        let end_of_run = self.from.max(self.to.map(u32::from));
        let place = self.then.last().copied().or(end_of_run)?;
        Some(place as usize)
    }
}

/// A field may hold a formula that is half typed, but a class must not meet one.
fn check_formula(key: &str, value: &Value) -> Result<(), BadKey> {
    let mistake = match (key, value.as_str()) {
        ("where" | "claim", Some(text)) => parse_truth(text).err(),
        ("axis-formula", Some(text)) => parse_axis(text).err(),
        _ => None,
    };
    match mistake {
        Some(mistake) => Err(BadKey::Value(formula::error(&mistake))),
        None => Ok(()),
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

// Lengths are checked while the text is parsed, since only then can a mistake be given its line.

pub fn short_text<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let text = Option::<String>::deserialize(from)?.unwrap_or_default();
    let limit = limits::CAPTION_CHARACTERS;
    if text.chars().count() > limit {
        return Err(D::Error::custom(t!("lesson-caption-long", limit)));
    }
    Ok(text)
}

fn long_text<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    Ok(some_long_text(from)?.unwrap_or_default())
}

fn some_long_text<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    let text = Option::<String>::deserialize(from)?;
    let limit = limits::NOTES_CHARACTERS;
    if text.as_ref().is_some_and(|text| text.chars().count() > limit) {
        return Err(D::Error::custom(t!("lesson-notes-long", limit)));
    }
    Ok(text)
}
