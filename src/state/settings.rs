//! The user's choices. All of them outlast a restart, so a name here is part of a stored format.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::{game::Player, solver::Style};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The game on screen. Its rules are what the sliders show.
    pub game: Game,
    /// Games in progress that were set aside, the latest first.
    pub shelf: Vec<Game>,
    pub view: View,
    pub theme: Theme,
    pub projector: bool,
    pub reveal: Reveal,
    pub map: MapOptions,
    pub play: PlayOptions,
    pub search: SearchOptions,
}

/// Defines an enum of choices whose first is the default, with a label for each.
macro_rules! choices {
    ($(#[$meta:meta])* $name:ident { $first:ident: $first_label:literal, $($rest:ident: $label:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            #[default]
            $first,
            $($rest),+
        }

        impl $name {
            pub const CHOICES: &[(Self, &str)] = &[(Self::$first, $first_label), $((Self::$rest, $label)),+];

            pub fn label(self) -> &'static str {
                Self::CHOICES[self as usize].1
            }
        }
    };
}

choices! {
    #[derive(clap::ValueEnum)]
    View { Explore: "Explore", Play: "Play", Search: "Search", Check: "Check" }
}
choices! { Theme { System: "System", Light: "Light", Dark: "Dark" } }
choices! { Layer { Winner: "Winner", Length: "Length", Openings: "Winning openings" } }
choices! {
    /// What the map's x axis measures.
    Alignment { Total: "Total", Rounds: "Total ÷ (max + 1)", FromSum: "Total − pool's sum" }
}
choices! { Parity { All: "Every max", Odd: "Odd max", Even: "Even max" } }
choices! {
    /// Who plays one side.
    Seat { Person: "Person", Perfect: "Perfect computer", Fallible: "Fallible computer" }
}
choices! { Hints { Off: "Off", First: "First", Second: "Second", Both: "Both" } }

/// How much of the answer is shown. Each stage includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reveal {
    Nothing,
    Verdict,
    Moves,
    #[default]
    Map,
}

impl Reveal {
    #[must_use]
    pub fn more(self) -> Self {
        match self {
            Self::Nothing => Self::Verdict,
            Self::Verdict => Self::Moves,
            Self::Moves | Self::Map => Self::Map,
        }
    }

    #[must_use]
    pub fn less(self) -> Self {
        match self {
            Self::Nothing | Self::Verdict => Self::Nothing,
            Self::Moves => Self::Verdict,
            Self::Map => Self::Moves,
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

    pub fn hints_for(self, player: Player) -> bool {
        self.hints == Hints::Both
            || self.hints == if player == Player::First { Hints::First } else { Hints::Second }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SearchOptions {
    pub style: Style,
    pub memo: bool,
    /// Whether the search starts from the position in Play, not from the opening.
    pub from_play: bool,
    /// Whether the call counts are shown in place of the tree.
    pub comparing: bool,
    pub steps_per_second: u16,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            style: Style::Bitmask,
            memo: true,
            from_play: false,
            comparing: false,
            steps_per_second: 1,
        }
    }
}
