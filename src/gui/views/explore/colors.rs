//! The colours of the map's cells. This runs for ten thousand cells a frame.

use std::collections::BTreeSet;

use egui::Color32;

use super::scale::Scale;
use crate::{
    analysis::{Cell, formula::Judgement},
    game::{Player, Winner, pool_sum},
    gui::{
        theme::Palette,
        widgets::{Paint, VisibleCells},
    },
    state::{
        Map, State,
        explore::{Layer, Survey},
    },
};

/// What a layer measures in a cell, if it is known and has a scale.
pub fn measure(layer: Layer, cell: Cell) -> Option<u32> {
    match layer {
        Layer::Length => cell.length,
        Layer::Openings if cell.winner == Winner::First => Some(cell.winning_openings.len() as u32),
        Layer::Openings | Layer::Winner => None,
    }
}

/// Colours the cells of one frame.
pub struct MapColors<'a> {
    layer: Layer,
    palette: Palette,
    pub first_scale: Scale,
    pub second_scale: Scale,
    survey: Option<&'a Survey>,
    /// While there is a conjecture, the games with any other judgement are faded.
    stands_out: Judgement,
    /// The colour that was last faded, and what that gave.
    last_color: Color32,
    last_faded: Color32,
    /// Whether any cell so far was not known.
    pub has_gaps: bool,
}

impl<'a> MapColors<'a> {
    pub fn new(state: &State, map: Map<'a>, visible: &VisibleCells, palette: &Palette) -> Self {
        let survey = map.survey().filter(|survey| survey.active().is_some());
        let has_exceptions = survey.is_some_and(|survey| {
            map.rows().into_iter().any(|max| survey.counts(max)[Judgement::Fails] > 0)
        });
        let in_sight = ValuesInSight::of(state, map, visible);
        Self {
            layer: state.screen.explore.map.layer,
            palette: *palette,
            first_scale: Scale::new(&in_sight.first.values, palette.first),
            second_scale: Scale::new(&in_sight.second.values, palette.second),
            survey,
            stands_out: if has_exceptions { Judgement::Fails } else { Judgement::Holds },
            last_color: palette.wash,
            last_faded: palette.faded(palette.wash),
            has_gaps: false,
        }
    }

    /// The look of a total that is out of reach.
    pub fn nobody(&self) -> Paint {
        let wash = self.palette.wash;
        Paint::plain(if self.survey.is_some() { self.palette.faded(wash) } else { wash })
    }

    #[inline]
    pub fn paint(&mut self, max: u8, total: i64, cell: Option<Cell>) -> Paint {
        let mut color = cell.and_then(|cell| self.color(cell));
        if color.is_none() {
            self.has_gaps = true;
        }
        let Some(survey) = self.survey else { return Paint { color, marked: false } };
        let judgement = survey.judgement(max, total);
        if judgement != self.stands_out {
            color = color.map(|color| self.faded(color));
        }
        Paint { color, marked: judgement == Judgement::Fails }
    }

    #[inline]
    fn color(&self, cell: Cell) -> Option<Color32> {
        let player = cell.winner.player()?;
        let scale = match player {
            Player::First => &self.first_scale,
            Player::Second => &self.second_scale,
        };
        match measure(self.layer, cell) {
            Some(value) => Some(scale.color(value).unwrap_or(self.palette.hue(player).scale[0])),
            // The winner is known, but the length is not yet.
            None if self.layer == Layer::Length => None,
            None => Some(self.palette.hue(player).solid),
        }
    }

    /// Neighbours mostly share a colour, and mixing one is the slowest step of a cell.
    #[inline]
    fn faded(&mut self, color: Color32) -> Color32 {
        if color != self.last_color {
            self.last_color = color;
            self.last_faded = self.palette.faded(color);
        }
        self.last_faded
    }
}

/// What the layer measures in each player's wins. The scales are spread over these values.
#[derive(Default)]
struct ValuesInSight {
    first: DistinctValues,
    second: DistinctValues,
}

impl ValuesInSight {
    fn of(state: &State, map: Map<'_>, visible: &VisibleCells) -> Self {
        let mut in_sight = Self::default();
        let layer = state.screen.explore.map.layer;
        if layer == Layer::Winner {
            return in_sight;
        }
        let cell_at = map.cells();
        for (band, totals) in visible.rows() {
            let last_in_reach = if state.rules().reuse() { i64::MAX } else { pool_sum(band.y) };
            let first = (*totals.start()).max(1);
            let last = (*totals.end()).min(last_in_reach);
            for total in first..=last {
                let Some(cell) = cell_at(band.y, total) else { continue };
                let Some(value) = measure(layer, cell) else { continue };
                match cell.winner {
                    Winner::First => in_sight.first.add(value),
                    Winner::Second => in_sight.second.add(value),
                    Winner::Nobody => {}
                }
            }
        }
        in_sight
    }
}

#[derive(Default)]
struct DistinctValues {
    values: BTreeSet<u32>,
    latest: Option<u32>,
}

impl DistinctValues {
    /// Neighbours mostly share a value, so most need no look-up in the set.
    #[inline]
    fn add(&mut self, value: u32) {
        if self.latest != Some(value) {
            self.latest = Some(value);
            self.values.insert(value);
        }
    }
}
