//! The user's choices. All of them outlast a restart, so a name here is part of a stored format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{game::Player, solver::Style, text::Language};

/// The choices that suit the user's machine, which a lesson leaves alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Desk {
    /// `None` follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<Frame>,
}

/// The native window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// Inside the borders, in the system's logical pixels, while it is not maximized.
    pub size: [u16; 2],
    pub maximized: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub view: View,
    pub theme: Theme,
    pub projector: bool,
    pub reveal: Reveal,
    pub map: MapOptions,
    pub play: PlayOptions,
    pub search: SearchOptions,
    pub formulas: Formulas,
    /// Where the last file went to or came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
}

/// Defines an enum of choices whose first is the default. Each converts to its id.
macro_rules! choices {
    ($(#[$meta:meta])* $name:ident { $first:ident, $($rest:ident),+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[derive(strum::IntoStaticStr, strum::VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name {
            #[default]
            $first,
            $($rest),+
        }
    };
}

choices! {
    #[derive(clap::ValueEnum)]
    View { Explore, Play, Strategy, Search, Check }
}
choices! { Theme { System, Light, Dark } }
choices! { Layer { Winner, Length, Openings } }
choices! {
    /// What the map's x axis measures.
    Alignment { Total, Rounds, FromSum, Formula }
}
choices! { Parity { All, Odd, Even } }
choices! {
    /// Who plays one side.
    Seat { Person, Perfect, Fallible }
}
choices! {
    /// What the Search view's main card shows.
    Picture { Tree, Counts, Twins }
}
choices! {
    /// What stands beside the tree on the projector.
    Panel { Memo, Code, Stack, Key }
}
choices! { Hints { Off, First, Second, Both } }

/// How much of the answer is shown. Each stage includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reveal {
    Nothing,
    Verdict,
    Moves,
    Strip,
    /// The last stage. Answers are still being hidden, so the next game arrives unanswered.
    #[serde(rename = "whole-map")]
    Map,
    /// Nothing is being hidden.
    #[default]
    #[serde(rename = "map")]
    Everything,
}

impl Reveal {
    #[must_use]
    pub fn more(self) -> Self {
        match self {
            Self::Nothing => Self::Verdict,
            Self::Verdict => Self::Moves,
            Self::Moves => Self::Strip,
            Self::Strip | Self::Map => Self::Map,
            Self::Everything => self,
        }
    }

    #[must_use]
    pub fn less(self) -> Self {
        match self {
            Self::Nothing | Self::Verdict => Self::Nothing,
            Self::Moves => Self::Verdict,
            Self::Strip => Self::Moves,
            Self::Map | Self::Everything => Self::Strip,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MapOptions {
    pub layer: Layer,
    pub alignment: Alignment,
    pub parity: Parity,
    /// Whether the map has the whole view to itself.
    pub enlarged: bool,
    /// Whether it shows every opening for one max, in place of every game.
    pub openings: bool,
    /// The first and the last row, if the user has chosen them.
    pub rows: Option<[u8; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Formulas {
    /// Whether the fields are on screen, and their conjecture on the map.
    pub open: bool,
    pub filter: String,
    pub claim: String,
    /// What the x axis measures under [`Alignment::Formula`].
    pub axis: String,
    /// The user's own patterns by name, each with its filter and its claim.
    pub saved: BTreeMap<String, [String; 2]>,
}

impl Alignment {
    /// The formula that it stands for, given the user's own.
    pub fn formula(self, own: &str) -> &str {
        match self {
            Self::Total => "total",
            Self::Rounds => "total / (max + 1)",
            Self::FromSum => "total - sum",
            Self::Formula => own,
        }
    }
}

impl Parity {
    pub fn includes(self, max: u8) -> bool {
        self == Self::All || (self == Self::Odd) == (max % 2 == 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayOptions {
    pub first: Seat,
    pub second: Seat,
    pub hints: Hints,
    /// How long the computer waits before a move.
    pub pace_ms: u16,
}

impl Default for PlayOptions {
    fn default() -> Self {
        Self { first: Seat::Person, second: Seat::Perfect, hints: Hints::Off, pace_ms: 700 }
    }
}

impl PlayOptions {
    pub fn seat(self, player: Player) -> Seat {
        if player == Player::First { self.first } else { self.second }
    }

    /// Whether a person makes the move that follows this many.
    pub fn is_person(self, moves: usize) -> bool {
        self.seat(Player::after(moves)) == Seat::Person
    }

    pub fn hints_for(self, player: Player) -> bool {
        self.hints == Hints::Both
            || self.hints == if player == Player::First { Hints::First } else { Hints::Second }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[allow(clippy::struct_excessive_bools, reason = "they are the keys of a stored format")]
pub struct SearchOptions {
    pub style: Style,
    pub memo: bool,
    /// Whether the search starts from the position in Play, not from the opening.
    pub from_play: bool,
    /// Whether the call counts are shown in place of the tree.
    pub comparing: bool,
    /// Whether two positions with the same sum are, unless the call counts are.
    pub twins: bool,
    /// Whether the tree has the whole view.
    pub enlarged: bool,
    pub panel: Panel,
    pub steps_per_second: u16,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            style: Style::Bitmask,
            memo: true,
            from_play: false,
            comparing: false,
            twins: false,
            enlarged: false,
            panel: Panel::Memo,
            steps_per_second: 1,
        }
    }
}

impl SearchOptions {
    pub fn picture(self) -> Picture {
        match (self.comparing, self.twins) {
            (true, _) => Picture::Counts,
            (false, true) => Picture::Twins,
            (false, false) => Picture::Tree,
        }
    }

    #[must_use]
    pub fn showing(self, picture: Picture) -> Self {
        Self { comparing: picture == Picture::Counts, twins: picture == Picture::Twins, ..self }
    }
}
