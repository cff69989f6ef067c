//! What the map's x axis measures, and where that puts each row's cells.

use super::{
    Alignment, MapInSight, Scene,
    cell::{RowEnds, game},
};
use crate::{
    analysis::formula::{Formula, parse_axis},
    game::{input::excerpt, limits, pool_sum},
    session::Session,
    text::{about, formula, t},
    views::common::{context::UiContext, parts::max_axis},
    widgets::{AxisRange, Band, Heatmap, Panel},
    work::row_length,
};

/// The map's x axis.
pub struct MapAxis {
    alignment: Alignment,
    pub text: String,
    formula: Formula,
}

impl MapAxis {
    /// The one that the user chose, or the total where that cannot be shown: with reuse a game
    /// has no slack, and a formula may be half typed.
    pub fn of(scene: &Scene, session: &Session) -> Self {
        let chosen = scene.alignment();
        let lacks_sum = chosen == Alignment::Slack && session.rules().reuse();
        if !lacks_sum && let Some(axis) = Self::parse(scene, chosen) {
            return axis;
        }
        Self::parse(scene, Alignment::Total).expect("the total is an axis")
    }

    fn parse(scene: &Scene, alignment: Alignment) -> Option<Self> {
        let text = alignment.formula(scene.axis_formula.as_deref().unwrap_or_default());
        let Ok(Some(formula)) = parse_axis(text) else { return None };
        Some(Self { alignment, text: text.to_owned(), formula })
    }

    /// For a figure's title.
    pub fn name(&self) -> String {
        if self.alignment == Alignment::Formula {
            self.title()
        } else {
            about("alignment", self.alignment, "short")
        }
    }

    fn title(&self) -> String {
        if self.alignment == Alignment::Formula {
            excerpt(&formula::typeset(&self.formula.to_string()))
        } else {
            about("alignment", self.alignment, "title")
        }
    }

    /// The rows in sight along this axis. `None` if it is defined on none of them.
    pub fn heatmap(&self, cx: &UiContext<'_>, map: &MapInSight<'_>) -> Option<Heatmap> {
        let rules = cx.session.rules();
        let bands: Vec<Band> =
            map.rows().into_iter().filter_map(|max| self.band(cx.session, max)).collect();
        let top_row = bands.last()?.y;
        let ends = RowEnds::of(top_row, map.sized_for);
        let home;
        let reach;
        if self.alignment == Alignment::Total {
            // With reuse, a few small rows show their pattern within five rounds.
            let five_rounds = 5.0 * f64::from(top_row + 1) + 0.5;
            let high = if rules.reuse() { ends.home.min(five_rounds) } else { ends.home };
            home = AxisRange { low: -0.5, high };
            reach = AxisRange { low: -0.5, high: ends.reach };
        } else if rules.reuse() {
            // The winners repeat every max + 1 totals, and ten rounds are enough to see it.
            home = range_of_rows(&bands, |max| 10.0 * f64::from(max + 1) + 0.5);
            reach = range_of_rows(&bands, |_| ends.reach);
        } else {
            // The top row goes on a little past its pool's sum, as a margin.
            let end =
                |max, margin| pool_sum(max) as f64 + if max == top_row { margin } else { 0.5 };
            home = range_of_rows(&bands, |max| end(max, 8.5));
            reach = range_of_rows(&bands, |max| end(max, 40.5));
        }
        let variant = rules.variant();
        let mut games = AxisRange::NOTHING;
        for band in &bands {
            games.take_in(band.x(1.0));
            games.take_in(band.x(row_length(band.y, variant) as f64));
        }
        let selected = (rules.max()..=rules.max(), rules.total());
        Some(Heatmap {
            name: t!("map-name"),
            panels: vec![Panel::plain(bands)],
            row_axis: Some(max_axis()),
            x_title: Some(self.title()),
            fit: None,
            totals: 0..=limits::REUSE_TOTAL,
            home,
            reach,
            games,
            selected: if cx.is_figure { None } else { Some(selected) },
            zoom: None,
        })
    }

    /// An axis is linear in the total, so the places of two totals give those of the whole row.
    fn band(&self, session: &Session, max: u8) -> Option<Band> {
        let offset = self.formula.place(game(session, max, 0)?)?;
        let slope = self.formula.place(game(session, max, 1)?)? - offset;
        if slope == 0.0 { None } else { Some(Band { y: max, offset, slope, ..Band::plain(max) }) }
    }
}

/// The part of the axis that holds every row, from total 0 to the total that `end` gives its max.
fn range_of_rows(bands: &[Band], end: impl Fn(u8) -> f64) -> AxisRange {
    let mut range = AxisRange::NOTHING;
    for band in bands {
        range.take_in(band.x(-0.5));
        range.take_in(band.x(end(band.y)));
    }
    range
}
