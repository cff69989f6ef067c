//! The colours of the map's cells. This runs for ten thousand cells a frame.

use std::collections::BTreeSet;

use egui::Color32;
use strum::VariantArray;

use super::{JudgedMap, Layer, MapInSight, scale::Scale};
use crate::{
    analysis::{Cell, difficulty::Cases, formula::Judgement},
    game::{Player, Variant, Winner, limits, pool_sum},
    text::{name, t},
    widgets::{Paint, Swatch, VisibleCells, theme::Palette},
    work::Cells,
};

/// So few narrow cells would be missed without a mark. With more, the marks would hide the cells, which
/// stand out by their full colour.
const FEW_EXCEPTIONS: usize = 20;

/// What a layer measures in a cell, if it is known and has a scale for each player.
pub fn measure(layer: Layer, cell: Cell) -> Option<u32> {
    match layer {
        Layer::Length => cell.length,
        Layer::Openings if cell.winner == Winner::First => Some(cell.winning_openings.len() as u32),
        Layer::Openings | Layer::Winner | Layer::Strategy | Layer::Calls => None,
    }
}

/// What a cell can look like, in the order of the legend.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Look {
    First,
    Second,
    #[strum(serialize = "second")]
    MarkedSecond,
    Calls,
    Hardest,
    Exception,
    /// Beside the exceptions, which must stand out.
    Holds,
    NotCovered,
    Nobody,
    PastLimit,
    Unknown,
}

/// Colours the cells of one frame.
pub struct MapColors<'a> {
    layer: Layer,
    variant: Variant,
    palette: Palette,
    first_scale: Scale,
    second_scale: Scale,
    calls_scale: Scale,
    /// Of each look that has one colour.
    colors: [Color32; Look::VARIANTS.len()],
    /// Of first's and second's wins that hold beside exceptions.
    holding: [Color32; 2],
    computed: &'a Cells,
    /// By max, in the layer of calls.
    hardest_totals: [Option<i64>; limits::MAX as usize + 1],
    judged_map: Option<&'a JudgedMap>,
    has_exceptions: bool,
    marks_exceptions: bool,
    /// In grey, the shades of one player are those of the other.
    marks_second: bool,
    /// Which looks have occurred so far, for the legend.
    seen: [bool; Look::VARIANTS.len()],
}

impl<'a> MapColors<'a> {
    pub fn new(map: &'a MapInSight<'a>, visible: &VisibleCells, palette: &Palette) -> Self {
        let judged_map = map.active_judged_map();
        let layer = map.layer;
        let in_sight = ValuesInSight::of(map, visible);
        let mut hardest_totals = [None; _];
        if layer == Layer::Calls && judged_map.is_none() && !map.has_reuse() {
            for max in map.rows() {
                hardest_totals[usize::from(max)] = map.hardest_total(max);
            }
        }
        let exceptions = judged_map.map_or(0, |judged| judged.total_counts()[Judgement::Fails]);
        let is_on_paper = map.session.is_on_paper;
        let palette = &if is_on_paper && exceptions == 0 && layer == Layer::Winner {
            for_grey(palette)
        } else {
            *palette
        };
        let has_large_rows = map.span()[1] as usize > limits::PROOF_NUMBERS;
        let scale = |values: &DistinctValues, hue| match layer {
            Layer::Strategy => Scale::of_cases(hue, has_large_rows),
            _ => Scale::new(&values.values, hue, layer),
        };
        Self {
            layer,
            variant: map.session.rules().variant(),
            palette: *palette,
            first_scale: scale(&in_sight.first, palette.first),
            second_scale: scale(&in_sight.second, palette.second),
            calls_scale: Scale::of_calls(palette.difficulty),
            colors: std::array::from_fn(|index| plain_color(Look::VARIANTS[index], palette)),
            holding: [palette.first, palette.second]
                .map(|hue| hue.solid.lerp_to_gamma(palette.panel, 0.62)),
            computed: map.cells,
            hardest_totals,
            judged_map,
            has_exceptions: exceptions > 0,
            marks_exceptions: exceptions <= FEW_EXCEPTIONS
                || visible.has_wide_cells()
                || is_on_paper,
            marks_second: is_on_paper && exceptions == 0,
            seen: [false; _],
        }
    }

    #[inline]
    fn plain(&mut self, look: Look) -> Paint {
        self.seen[look as usize] = true;
        if look == Look::Unknown {
            Paint::default()
        } else {
            Paint::plain(self.colors[look as usize])
        }
    }

    /// For a total that is out of reach, which no formula covers either.
    #[inline]
    pub fn nobody(&mut self) -> Paint {
        self.plain(if self.judged_map.is_some() { Look::NotCovered } else { Look::Nobody })
    }

    #[inline]
    pub fn paint(&mut self, max: u8, total: i64, cell: Option<Cell>) -> Paint {
        let Some(judged_map) = self.judged_map else { return self.by_layer(max, total, cell) };
        match judged_map.judgement(max, total) {
            Judgement::Outside | Judgement::Undefined => self.plain(Look::NotCovered),
            Judgement::Holds if self.has_exceptions => {
                self.seen[Look::Holds as usize] = true;
                let is_second = cell.is_some_and(|cell| cell.winner == Winner::Second);
                Paint::plain(self.holding[usize::from(is_second)])
            }
            Judgement::Holds => self.by_layer(max, total, cell),
            Judgement::Fails => {
                self.seen[Look::Exception as usize] = true;
                Paint { marked: self.marks_exceptions, ..self.by_layer(max, total, cell) }
            }
            _ => self.plain(Look::Unknown),
        }
    }

    #[inline]
    fn by_layer(&mut self, max: u8, total: i64, cell: Option<Cell>) -> Paint {
        match self.layer {
            Layer::Strategy => self.by_cases(max, total, cell),
            Layer::Calls => self.by_calls(max, total),
            Layer::Winner | Layer::Length | Layer::Openings => self.by_winner(cell),
        }
    }

    #[inline]
    fn by_winner(&mut self, cell: Option<Cell>) -> Paint {
        let Some(cell) = cell else { return self.plain(Look::Unknown) };
        let look = if cell.winner == Winner::First { Look::First } else { Look::Second };
        let Some(value) = measure(self.layer, cell) else {
            // The winner may be known, and the length not yet.
            return self.plain(if self.layer == Layer::Length { Look::Unknown } else { look });
        };
        self.shaded(look, value.into())
    }

    #[inline]
    fn by_cases(&mut self, max: u8, total: i64, cell: Option<Cell>) -> Paint {
        let cases = self.computed.difficulty_at(self.variant, max, total).cases;
        let (Some(cell), Some(cases)) = (cell, cases) else { return self.plain(Look::Unknown) };
        let look = if cell.winner == Winner::First { Look::First } else { Look::Second };
        match cases {
            Cases::Found(cases) => self.shaded(look, cases),
            // The search would have found a shorter one.
            Cases::NoProof => self.shaded(look, limits::SEARCHED_CASES + 1),
        }
    }

    /// A win of one player, at its step of their scale.
    #[inline]
    fn shaded(&mut self, look: Look, value: u64) -> Paint {
        self.seen[look as usize] = true;
        let scale =
            if look == Look::First { &mut self.first_scale } else { &mut self.second_scale };
        let marked = self.marks_second && look == Look::Second;
        self.seen[Look::MarkedSecond as usize] |= marked;
        Paint { color: scale.color(value), marked }
    }

    #[inline]
    fn by_calls(&mut self, max: u8, total: i64) -> Paint {
        let Some(calls) = self.computed.difficulty_at(self.variant, max, total).calls else {
            return self.plain(if max > limits::SEARCH_MAX {
                Look::PastLimit
            } else {
                Look::Unknown
            });
        };
        let is_hardest = self.hardest_totals[usize::from(max)] == Some(total);
        self.seen[Look::Calls as usize] = true;
        self.seen[Look::Hardest as usize] |= is_hardest;
        Paint { color: self.calls_scale.color(calls), marked: is_hardest }
    }

    /// An entry for each look that the cells have had.
    pub fn legend(&self) -> Vec<(Swatch, String)> {
        let seen = Look::VARIANTS.iter().filter(|&&look| self.seen[look as usize]);
        seen.map(|&look| self.legend_entry(look)).collect()
    }

    fn legend_entry(&self, look: Look) -> (Swatch, String) {
        let color = self.colors[look as usize];
        let first_steps = self.first_scale.swatch();
        let second_steps = self.second_scale.swatch();
        let swatch = match (look, self.layer) {
            (Look::First, Layer::Length) => {
                return (first_steps, t!("legend-lengths", player = Player::First));
            }
            (Look::Second, Layer::Length) => {
                return (second_steps, t!("legend-lengths", player = Player::Second));
            }
            (Look::First, Layer::Strategy) => {
                return (first_steps, t!("legend-cases", player = Player::First));
            }
            (Look::Second, Layer::Strategy) => {
                return (second_steps, t!("legend-cases", player = Player::Second));
            }
            (Look::First, Layer::Openings) => return (first_steps, t!("legend-openings")),
            (Look::Second, Layer::Openings) => return (Swatch::plain(color), t!("legend-none")),
            (Look::Calls, _) => self.calls_scale.swatch(),
            (Look::Exception, _) => {
                let colors = [self.palette.first.solid, self.palette.second.solid];
                let marked = self.marks_exceptions;
                Swatch::Pair(colors.map(|color| Paint { color: Some(color), marked }))
            }
            (Look::Hardest | Look::MarkedSecond, _) => {
                Swatch::Cell(Paint { color: Some(self.palette.wash), marked: true })
            }
            (Look::Holds, _) => Swatch::Pair(self.holding.map(Paint::plain)),
            (Look::Unknown, _) => Swatch::Cell(Paint::default()),
            _ => Swatch::plain(color),
        };
        (swatch, name("look", look))
    }
}

/// A photocopy has only light and dark. First wins most games, so that takes the least ink.
fn for_grey(palette: &Palette) -> Palette {
    let mut grey = Palette { wash: palette.panel, ..*palette };
    grey.first.solid = palette.first.scale[0];
    grey.second.solid = palette.second.scale[1];
    grey
}

fn plain_color(look: Look, palette: &Palette) -> Color32 {
    match look {
        Look::First => palette.first.solid,
        Look::Second => palette.second.solid,
        Look::NotCovered => palette.panel.lerp_to_gamma(palette.wash, 0.4),
        Look::PastLimit => palette.faded(palette.incomplete),
        _ => palette.wash,
    }
}

/// What the layer measures in each player's wins. The scales are spread over these values.
#[derive(Default)]
struct ValuesInSight {
    first: DistinctValues,
    second: DistinctValues,
}

impl ValuesInSight {
    fn of(map: &MapInSight<'_>, visible: &VisibleCells) -> Self {
        let mut in_sight = Self::default();
        let layer = map.layer;
        if layer != Layer::Length && layer != Layer::Openings {
            return in_sight;
        }
        let cell_at = map.revealed.cells();
        for (band, totals) in visible.rows() {
            let last_in_reach = if map.has_reuse() { i64::MAX } else { pool_sum(band.y) };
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
