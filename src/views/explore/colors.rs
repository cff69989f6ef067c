//! The colours of the map's cells. This runs for ten thousand cells a frame.

use std::collections::BTreeSet;

use egui::Color32;

use super::{
    logic::{Explore, Layer, MapInSight, Survey},
    scale::Scale,
};
use crate::{
    analysis::{Cell, formula::Judgement},
    game::{Player, Winner, pool_sum},
    session::Session,
    text::t,
    widgets::{Paint, Swatch, VisibleCells, theme::Palette},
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
    first_scale: Scale,
    second_scale: Scale,
    survey: Option<&'a Survey>,
    /// While there is a conjecture, the games with any other judgement are faded.
    stands_out: Judgement,
    /// That of a total that is out of reach.
    nobody: Color32,
    /// The colour that was last faded, and what that gave.
    last_color: Color32,
    last_faded: Color32,
    seen: Seen,
}

/// What has occurred among the cells so far, for the legend.
#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "any of them can occur with any other")]
struct Seen {
    first: bool,
    second: bool,
    nobody: bool,
    gap: bool,
    faded: bool,
    exception: bool,
}

impl<'a> MapColors<'a> {
    pub fn new(
        view: &Explore,
        session: &Session,
        map: MapInSight<'a>,
        visible: &VisibleCells,
        palette: &Palette,
    ) -> Self {
        let survey = map.active_survey();
        let layer = view.options.map.layer;
        let in_sight = ValuesInSight::of(view, session, map, visible);
        Self {
            layer,
            palette: *palette,
            first_scale: Scale::new(&in_sight.first.values, palette.first, layer),
            second_scale: Scale::new(&in_sight.second.values, palette.second, layer),
            survey,
            stands_out: survey.map_or(Judgement::Holds, Survey::listed),
            last_color: palette.wash,
            last_faded: palette.faded(palette.wash),
            nobody: if survey.is_some() { palette.faded(palette.wash) } else { palette.wash },
            seen: Seen::default(),
        }
    }

    #[inline]
    pub fn nobody(&mut self) -> Paint {
        self.seen.nobody = true;
        Paint::plain(self.nobody)
    }

    #[inline]
    pub fn paint(&mut self, max: u8, total: i64, cell: Option<Cell>) -> Paint {
        let mut color = cell.and_then(|cell| self.color(cell));
        match cell {
            Some(cell) if color.is_some() && cell.winner == Winner::First => self.seen.first = true,
            _ if color.is_some() => self.seen.second = true,
            _ => self.seen.gap = true,
        }
        let Some(survey) = self.survey else { return Paint { color, marked: false } };
        let judgement = survey.judgement(max, total);
        if judgement != self.stands_out {
            self.seen.faded |= color.is_some();
            color = color.map(|color| self.faded(color));
        }
        self.seen.exception |= judgement == Judgement::Fails;
        Paint { color, marked: judgement == Judgement::Fails }
    }

    /// An entry for each look that the cells have had.
    pub fn legend(self) -> Vec<(Swatch, String)> {
        let Self { palette, seen, .. } = self;
        let first_steps = Swatch::Steps(self.first_scale.steps);
        let second_steps = Swatch::Steps(self.second_scale.steps);
        let [first, second] = match self.layer {
            Layer::Winner => [Player::First, Player::Second].map(|player| {
                (Swatch::plain(palette.hue(player).solid), t!("legend-wins", player))
            }),
            Layer::Length => [
                (first_steps, t!("legend-player", player = Player::First)),
                (second_steps, t!("legend-lengths")),
            ],
            Layer::Openings => [
                (first_steps, t!("legend-openings")),
                (Swatch::plain(palette.second.solid), t!("legend-none")),
            ],
        };
        let faded = [palette.first.solid, palette.second.solid].map(|color| palette.faded(color));
        let dot = Paint { color: Some(palette.wash), marked: true };
        let exceptions = self.stands_out == Judgement::Fails;
        let all = [
            (seen.first, first),
            (seen.second, second),
            (seen.exception, (Swatch::Cell(dot), t!("legend-exception"))),
            (seen.faded, (Swatch::Pair(faded), t!("legend-faded", exceptions))),
            (seen.nobody, (Swatch::plain(self.nobody), t!("legend-nobody"))),
            (seen.gap, (Swatch::Cell(Paint::default()), t!("legend-unknown"))),
        ];
        all.into_iter().filter(|(occurs, _)| *occurs).map(|(_, entry)| entry).collect()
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
    fn of(view: &Explore, session: &Session, map: MapInSight<'_>, visible: &VisibleCells) -> Self {
        let mut in_sight = Self::default();
        let layer = view.options.map.layer;
        if layer == Layer::Winner {
            return in_sight;
        }
        let cell_at = map.shown.cells();
        for (band, totals) in visible.rows() {
            let last_in_reach = if session.rules().reuse() { i64::MAX } else { pool_sum(band.y) };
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
