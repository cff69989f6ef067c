use super::{Alignment, Layer, Parity};
use crate::{
    analysis::formula::{Conjecture, parse_axis, parse_truth},
    formats::{
        screen::{StoredScreen, unless_default},
        settings::StoredFormulas,
    },
    session::UserPattern,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExploreOptions {
    pub map: MapOptions,
    pub formulas: Formulas,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MapOptions {
    pub layer: Layer,
    pub alignment: Alignment,
    pub parity: Parity,
    /// Whether the map has the whole view to itself.
    pub enlarged: bool,
    pub picture: MapPicture,
    /// The first and the last row, if the user has chosen them.
    pub rows: Option<[u8; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MapPicture {
    #[default]
    EveryGame,
    /// The two parities of max in two panels, aligned on slack.
    OddAndEven,
    /// For one max.
    EveryOpening,
}

impl MapPicture {
    fn read(stored: &StoredScreen) -> Self {
        if stored.every_opening == Some(true) {
            Self::EveryOpening
        } else if stored.odd_and_even == Some(true) {
            Self::OddAndEven
        } else {
            Self::EveryGame
        }
    }
}

/// What the fields hold, mistakes included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Formulas {
    /// Whether the pattern's fields are on screen, and its conjecture on the map.
    pub open: bool,
    pub pattern: UserPattern,
    /// What the x axis measures under [`Alignment::Formula`].
    pub axis: String,
}

impl Formulas {
    pub(super) fn read(stored: &StoredFormulas) -> Self {
        let StoredFormulas { open, filter, claim, axis } = stored.clone();
        Self { open, pattern: UserPattern { filter, claim }, axis }
    }

    pub(super) fn write(&self) -> StoredFormulas {
        let Self { open, pattern, axis } = self.clone();
        StoredFormulas { open, filter: pattern.filter, claim: pattern.claim, axis }
    }
}

impl ExploreOptions {
    /// Whether the map is set up in some way, and so is more than a background to the game.
    pub fn is_about_map(&self) -> bool {
        self.map != MapOptions::default() || self.formulas.open
    }

    /// Whether the layer or a formula needs more of each game than its result.
    pub(super) fn needs_difficulties(&self) -> bool {
        let UserPattern { filter, claim } = &self.formulas.pattern;
        let conjecture = Conjecture::parse(filter, claim);
        matches!(self.map.layer, Layer::Strategy | Layer::Calls)
            || conjecture.is_ok_and(|conjecture| !conjecture.topics().is_empty())
    }

    pub(super) fn read(stored: &StoredScreen) -> Self {
        // Giving a formula for the axis is enough to choose it.
        let implied_alignment =
            if stored.axis_formula.is_some() { Alignment::Formula } else { Alignment::Total };
        let map = MapOptions {
            layer: stored.layer.unwrap_or_default(),
            alignment: stored.axis.unwrap_or(implied_alignment),
            parity: stored.parity.unwrap_or_default(),
            enlarged: stored.enlarged.unwrap_or_default(),
            picture: MapPicture::read(stored),
            rows: stored.rows,
        };
        let formulas = Formulas {
            open: stored.filter.is_some() || stored.claim.is_some(),
            pattern: UserPattern {
                filter: stored.filter.clone().unwrap_or_default(),
                claim: stored.claim.clone().unwrap_or_default(),
            },
            axis: stored.axis_formula.clone().unwrap_or_default(),
        };
        Self { map, formulas }
    }

    /// A formula with a mistake is left out, since a file that had it would not open.
    pub(super) fn write(&self, stored: &mut StoredScreen) {
        let Self { map, formulas } = self;
        stored.layer = unless_default(map.layer);
        stored.axis = unless_default(map.alignment);
        stored.parity = unless_default(map.parity);
        stored.every_opening = unless_default(map.picture == MapPicture::EveryOpening);
        stored.odd_and_even = unless_default(map.picture == MapPicture::OddAndEven);
        stored.rows = map.rows;
        if map.enlarged {
            stored.enlarged = Some(true);
        }
        if map.alignment == Alignment::Formula && parse_axis(&formulas.axis).is_ok() {
            stored.axis_formula = Some(formulas.axis.clone());
        }
        if formulas.open {
            stored.filter = if_sound(&formulas.pattern.filter);
            stored.claim = if_sound(&formulas.pattern.claim);
        }
    }
}

fn if_sound(formula: &str) -> Option<String> {
    let is_sound = matches!(parse_truth(formula), Ok(Some(_)));
    if is_sound { Some(formula.to_owned()) } else { None }
}
