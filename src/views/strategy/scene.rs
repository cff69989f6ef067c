//! What is shown below the board.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Scene {
    pub page: Page,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    Proof,
    Answers,
    Tempting,
    /// Where a reason holds, or there is no card, it shows the proof. Its tab comes last, so that no
    /// other moves when a card is found.
    #[default]
    Card,
}

impl Page {
    /// Whether it says why the winner wins.
    pub fn explains(self) -> bool {
        matches!(self, Self::Card | Self::Proof)
    }
}
