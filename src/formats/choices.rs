//! The choices that the settings and the lessons can name.
//!
//! The state uses these same types, so a choice has one spelling: in files, on the command line and
//! in the catalogue's keys. Renaming a variant therefore changes a stored format.

use serde::{Deserialize, Serialize};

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
    /// In the order of the tabs.
    #[derive(clap::ValueEnum)]
    ViewId { Explore, Play, Strategy, Practice, Search, Check }
}
choices! { Theme { System, Light, Dark } }
choices! {
    /// What the map's colours show.
    Layer { Winner, Length, Openings, Strategy, Calls }
}
choices! {
    /// What the map's x axis measures.
    Alignment { Total, Rounds, FromSum, Formula }
}
choices! {
    /// Which values of max the map shows.
    Parity { All, Odd, Even }
}
choices! {
    /// Who plays one side.
    Seat { Person, Perfect, Fallible }
}
choices! {
    /// Which player is given hints.
    Hints { Off, First, Second, Both }
}
choices! {
    /// What the Search view's main card shows.
    Picture { Tree, Counts, Twins }
}
choices! {
    /// What stands beside the tree on the projector.
    Panel { Memo, Code, Stack, Key }
}

/// How much of the answer is shown. Each stage includes those before it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reveal {
    Nothing,
    Verdict,
    Moves,
    Strip,
    /// The last stage. Answers are still being hidden, so the next game arrives unanswered.
    Map,
    /// Nothing is being hidden.
    #[default]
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
        match self {
            Self::All => true,
            Self::Odd => !max.is_multiple_of(2),
            Self::Even => max.is_multiple_of(2),
        }
    }
}
