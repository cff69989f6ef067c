//! A screen as files spell it.
//!
//! A lesson's stop is one of these. The settings hold one for each view, with only that view's
//! options. So an option has one key, whichever file it is in.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::choices::{Alignment, Hints, Layer, Panel, Parity, Picture, Reveal, Seat, ViewId};
use crate::{
    analysis::formula::{parse_axis, parse_truth},
    game::{Position, limits},
    solver::Style,
    text::{formula, t},
};

/// A key that is left out has its default, whatever the user's own setting is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct StoredScreen {
    #[serde(deserialize_with = "caption")]
    pub caption: Option<String>,
    #[serde(deserialize_with = "paragraphs")]
    pub text: Option<String>,
    #[serde(deserialize_with = "paragraphs")]
    pub notes: Option<String>,
    pub worksheet: Option<bool>,
    pub game: Option<Position>,
    pub view: Option<ViewId>,
    pub reveal: Option<Reveal>,
    pub reveal_to: Option<Reveal>,
    pub from: Option<u32>,
    pub to: Option<u16>,
    pub then: Option<Vec<u32>>,
    /// It is only read: see [`Self::play_opening`].
    pub opening: Option<u8>,

    // Explore and Search
    pub enlarged: Option<bool>,

    // Explore
    pub layer: Option<Layer>,
    pub axis: Option<Alignment>,
    #[serde(deserialize_with = "axis_formula")]
    pub axis_formula: Option<String>,
    pub parity: Option<Parity>,
    pub rows: Option<[u8; 2]>,
    pub every_opening: Option<bool>,
    pub odd_and_even: Option<bool>,
    #[serde(rename = "where", deserialize_with = "truth_formula")]
    pub filter: Option<String>,
    #[serde(deserialize_with = "truth_formula")]
    pub claim: Option<String>,

    // Play
    pub first: Option<Seat>,
    pub second: Option<Seat>,
    pub hints: Option<Hints>,

    // Strategy
    pub grid: Option<bool>,

    // Search
    pub style: Option<Style>,
    pub memo: Option<bool>,
    pub picture: Option<Picture>,
    pub panel: Option<Panel>,
}

impl StoredScreen {
    /// The game, after all the moves of its code.
    pub fn position(&self) -> Position {
        self.game.clone().unwrap_or_default()
    }

    /// Turns the `opening` of an earlier release into one more move of the game. One that those
    /// releases passed over is dropped.
    pub fn play_opening(&mut self) {
        let Some(pick) = self.opening.take() else { return };
        let Some(game) = &self.game else { return };
        let view = self.view.unwrap_or_default();
        let before = match view {
            // Their Explore was always at the start.
            ViewId::Explore => game.rewound(0),
            ViewId::Play | ViewId::Strategy => game.clone(),
            _ => return,
        };
        let Ok(after) = before.play([pick]) else { return };
        // A stop that stepped to the last move goes on to the new one.
        if view == ViewId::Play && self.to.map(usize::from) == Some(before.played().len()) {
            self.to = Some(after.played().len() as u16);
        }
        self.game = Some(after);
    }

    /// How much is revealed at a stop's first stage. One that says how far to reveal starts from nothing.
    pub fn first_reveal(&self) -> Reveal {
        let usual = if self.reveal_to.is_some() { Reveal::Nothing } else { Reveal::Everything };
        self.reveal.unwrap_or(usual)
    }
}

/// The value for a key that is left out where it has its default.
pub fn unless_default<T: Default + PartialEq>(value: T) -> Option<T> {
    if value == T::default() { None } else { Some(value) }
}

// Values are checked while they are parsed, since only then can a mistake be given its line.

pub(super) fn caption<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    let text = Option::<String>::deserialize(from)?;
    let limit = limits::CAPTION_CHARACTERS;
    if text.as_ref().is_some_and(|text| text.chars().count() > limit) {
        return Err(D::Error::custom(t!("lesson-caption-long", limit)));
    }
    Ok(text)
}

fn paragraphs<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    let text = Option::<String>::deserialize(from)?;
    let limit = limits::NOTES_CHARACTERS;
    if text.as_ref().is_some_and(|text| text.chars().count() > limit) {
        return Err(D::Error::custom(t!("lesson-notes-long", limit)));
    }
    Ok(text)
}

fn truth_formula<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    let text = Option::<String>::deserialize(from)?;
    if let Some(Err(mistake)) = text.as_deref().map(parse_truth) {
        return Err(D::Error::custom(formula::error(&mistake)));
    }
    Ok(text)
}

fn axis_formula<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    let text = Option::<String>::deserialize(from)?;
    if let Some(Err(mistake)) = text.as_deref().map(parse_axis) {
        return Err(D::Error::custom(formula::error(&mistake)));
    }
    Ok(text)
}
