//! Which search is replayed, and what is shown of it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    document::Game,
    game::Variant,
    solver::{Method, Style},
    text::listing::{CodeLanguage, Listing},
    views::common::algorithm::AlgorithmPage,
    work::ask,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Scene {
    pub style: Style,
    pub code: CodeLanguage,
    pub memo: bool,
    pub picture: Picture,
    /// Whether the tree has the whole view.
    pub enlarged: bool,
    pub panel: Panel,
}

/// What the page shows.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Picture {
    Tree,
    Counts,
    Twins,
}

/// What stands beside the tree on the projector.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    Code,
    /// The calls in progress, with the mask that is the memo's key.
    #[serde(alias = "key")]
    Stack,
    Memo,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            style: Style::default(),
            code: CodeLanguage::default(),
            memo: true,
            picture: Picture::Tree,
            enlarged: false,
            panel: Panel::Memo,
        }
    }
}

impl Scene {
    pub fn page(self) -> AlgorithmPage {
        match self.picture {
            Picture::Counts => AlgorithmPage::CountTheWork,
            Picture::Tree if !self.memo => AlgorithmPage::TryEveryMove,
            Picture::Tree | Picture::Twins => AlgorithmPage::Remember,
        }
    }

    pub fn open(&mut self, page: AlgorithmPage) {
        match page {
            AlgorithmPage::TryEveryMove | AlgorithmPage::Remember => {
                self.picture = Picture::Tree;
                self.memo = page == AlgorithmPage::Remember;
            }
            AlgorithmPage::CountTheWork => self.picture = Picture::Counts,
            AlgorithmPage::TestYourCode => {}
        }
    }

    /// Without the memo, the code stands in its place.
    pub(super) fn shown_panel(self) -> Panel {
        if self.panel == Panel::Memo && !self.memo { Panel::Code } else { self.panel }
    }

    pub fn listing(self, variant: Variant) -> Listing {
        Listing::new(self.code, Method::new(self.style, self.memo), variant)
    }

    /// It starts from the board. A finished game has nothing to search, so its last turn is shown.
    pub(super) fn search(self, game: &Game) -> ask::Trace {
        let mut moves = game.cursor();
        if game.board().is_over() {
            moves = moves.saturating_sub(1);
        }
        ask::Trace { start: game.line().rewound(moves), method: Method::new(self.style, self.memo) }
    }
}
