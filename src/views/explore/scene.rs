//! How the map is shown, and the formulas that it is marked by.

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    analysis::formula::{Conjecture, parse_axis, parse_truth},
    document::{SceneKeys, UserPattern},
};

/// Its formulas are as the user typed them, mistakes included.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Scene {
    pub layer: Layer,
    /// See [`Self::alignment`].
    pub axis: Option<Alignment>,
    /// It is there only while the axis is the formula.
    pub axis_formula: Option<String>,
    pub parity: Parity,
    /// The first and the last row, if the user has chosen them.
    pub rows: Option<[u8; 2]>,
    /// Whether the map has the whole view to itself.
    pub enlarged: bool,
    /// These two choose the [`Self::picture`].
    pub every_opening: bool,
    pub stripes: Option<StripeAxis>,
    /// The pattern's fields are open if either of these two is there.
    #[serde(rename = "where")]
    pub filter: Option<String>,
    pub claim: Option<String>,
    /// Whether the games that they choose are listed.
    pub table: bool,
    /// The stretch of the x axis in sight. Only a stop has it: the view hands it on to its picture, so
    /// that zooming touches neither the settings nor Undo.
    #[serde(deserialize_with = "read_zoom")]
    pub zoom: Option<[f64; 2]>,
}

/// An empty stretch cannot be shown, so it is a mistake in the file.
fn read_zoom<'de, D: Deserializer<'de>>(reader: D) -> Result<Option<[f64; 2]>, D::Error> {
    let zoom = Option::<[f64; 2]>::deserialize(reader)?;
    if let Some([low, high]) = zoom
        && low >= high
    {
        return Err(D::Error::custom("`zoom` needs its smaller number first"));
    }
    Ok(zoom)
}

/// What the map's colours show.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Layer {
    #[default]
    Winner,
    Length,
    Openings,
    Strategy,
    Calls,
}

/// What the map's x axis measures.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Alignment {
    #[default]
    Total,
    Rounds,
    Slack,
    Formula,
}

/// What the x axis of the stripes measures.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum StripeAxis {
    Rounds,
    Slack,
}

/// Which values of max the map shows.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Parity {
    #[default]
    All,
    Odd,
    Even,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MapPicture {
    EveryGame,
    Stripes(StripeAxis),
    /// For one max.
    EveryOpening,
}

impl Scene {
    /// A file can say the same in several ways, and a view keeps to one of them.
    pub(super) fn read(keys: &SceneKeys) -> Self {
        let mut scene: Self = keys.read();
        let formula = scene.axis_formula.clone().unwrap_or_default();
        scene.set_axis(scene.alignment(), &formula);
        scene.set_picture(scene.picture());
        scene
    }

    /// Giving a formula for the axis is enough to choose it.
    pub fn alignment(&self) -> Alignment {
        match self.axis {
            Some(alignment) => alignment,
            None if self.axis_formula.is_some() => Alignment::Formula,
            None => Alignment::Total,
        }
    }

    /// The `formula` counts only for [`Alignment::Formula`].
    pub fn set_axis(&mut self, alignment: Alignment, formula: &str) {
        self.axis = (alignment != Alignment::Total).then_some(alignment);
        self.axis_formula = (alignment == Alignment::Formula).then(|| formula.to_owned());
    }

    pub fn picture(&self) -> MapPicture {
        if self.every_opening {
            MapPicture::EveryOpening
        } else if let Some(axis) = self.stripes {
            MapPicture::Stripes(axis)
        } else {
            MapPicture::EveryGame
        }
    }

    pub fn set_picture(&mut self, picture: MapPicture) {
        self.every_opening = picture == MapPicture::EveryOpening;
        self.stripes = match picture {
            MapPicture::Stripes(axis) => Some(axis),
            MapPicture::EveryGame | MapPicture::EveryOpening => None,
        };
    }

    /// What the fields hold, while they are open.
    pub fn pattern(&self) -> Option<UserPattern> {
        if self.filter.is_none() && self.claim.is_none() {
            return None;
        }
        Some(UserPattern {
            filter: self.filter.clone().unwrap_or_default(),
            claim: self.claim.clone().unwrap_or_default(),
        })
    }

    pub(super) fn set_pattern(&mut self, pattern: UserPattern) {
        self.filter = Some(pattern.filter);
        self.claim = Some(pattern.claim);
    }

    /// Whether the map is set up in some way, and so is more than a background to the game.
    pub(super) fn is_about_map(&self) -> bool {
        *self != Self::default()
    }

    /// Whether the layer or a formula needs more of each game than its result.
    pub(super) fn needs_difficulties(&self) -> bool {
        let UserPattern { filter, claim } = self.pattern().unwrap_or_default();
        let conjecture = Conjecture::parse(&filter, &claim);
        matches!(self.layer, Layer::Strategy | Layer::Calls)
            || conjecture.is_ok_and(|conjecture| !conjecture.topics().is_empty())
    }

    /// Drops those that are blank or have a mistake. A lesson's file with a mistake would not open.
    pub(super) fn drop_unsound_formulas(&mut self) {
        self.axis_formula.take_if(|text| !matches!(parse_axis(text), Ok(Some(_))));
        // Without its filter, the claim would be one about every game.
        if self.filter.as_deref().is_some_and(|text| parse_truth(text).is_err()) {
            self.claim = None;
        }
        self.filter.take_if(|text| !matches!(parse_truth(text), Ok(Some(_))));
        self.claim.take_if(|text| !matches!(parse_truth(text), Ok(Some(_))));
    }
}

impl Alignment {
    /// The formula that it stands for, given the user's own.
    pub fn formula(self, own: &str) -> &str {
        match self {
            Self::Total => "total",
            Self::Rounds => "total / (max + 1)",
            Self::Slack => "slack",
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
