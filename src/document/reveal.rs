use serde::{Deserialize, Serialize};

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
