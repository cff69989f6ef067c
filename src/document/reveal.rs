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
