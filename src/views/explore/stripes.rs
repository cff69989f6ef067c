//! The odd rows above the even ones, each on an axis that makes its stripes upright.

use super::{MapInSight, Parity, StripeAxis};
use crate::{
    game::{Rules, Variant, limits, pool_sum},
    text::{about, name, t},
    views::common::{context::UiContext, parts::max_axis},
    widgets::{AxisRange, Band, Heatmap, Panel},
    work::row_length,
};

/// The bands at the end of the rows lie within this slack, which is shown at first.
const FIRST_SLACK: f64 = 140.0;
/// With reuse the winners repeat in every round, and so many are enough to see it.
const FIRST_ROUNDS: f64 = 10.5;

/// Second wins by pairing after any number of whole rounds, which is where
/// (total − `start`) ÷ (max + `over_max`) is a whole number.
#[derive(Clone, Copy)]
struct Rounds {
    start: u8,
    over_max: u8,
}

impl Rounds {
    fn of(max: u8, Variant { reuse, misere }: Variant) -> Self {
        if reuse || max.is_multiple_of(2) {
            // Where reaching the total loses, the winner stops one short of it.
            Self { start: misere.into(), over_max: 1 }
        } else if misere {
            // It is the ordinary game with max + 1, which is even.
            Self { start: 1, over_max: 2 }
        } else {
            // The largest number is spare, and the others pair to max.
            Self { start: 1, over_max: 0 }
        }
    }
}

fn band(axis: StripeAxis, max: u8, variant: Variant) -> Band {
    let last_total = row_length(max, variant);
    if axis == StripeAxis::Slack {
        return Band { y: max, offset: pool_sum(max) as f64, slope: -1.0, last_total };
    }
    let Rounds { start, over_max } = Rounds::of(max, variant);
    let slope = 1.0 / f64::from(max + over_max);
    Band { y: max, offset: -f64::from(start) * slope, slope, last_total }
}

/// What the axis measures in the row of this max.
fn measure(axis: StripeAxis, max: u8, variant: Variant) -> String {
    if axis == StripeAxis::Slack {
        return t!("stripes-slack");
    }
    let Rounds { start, over_max } = Rounds::of(max, variant);
    t!("stripes-rounds", start, over_max)
}

/// `None` if no row is in sight.
pub fn heatmap(cx: &UiContext<'_>, map: &MapInSight<'_>, axis: StripeAxis) -> Option<Heatmap> {
    let rules = cx.session.rules();
    let variant = rules.variant();
    let parities: &[Parity] =
        if variant.reuse { &[map.parity] } else { &[Parity::Odd, Parity::Even] };
    let mut panels = Vec::new();
    let mut games = AxisRange::NOTHING;
    for &parity in parities {
        let mut bands = Vec::new();
        for max in map.rows().into_iter().filter(|&max| parity.includes(max)) {
            let band = band(axis, max, variant);
            games.take_in(band.x(1.0));
            games.take_in(band.x(band.last_total as f64));
            bands.push(band);
        }
        if let Some(first) = bands.first() {
            let axis = measure(axis, first.y, variant);
            let heading = t!("stripes-heading", rows = name("parity", parity), axis);
            panels.push(Panel { heading: Some(heading), bands });
        }
    }

    if panels.is_empty() {
        return None;
    }

    // A cell reaches half a unit past its place, at most.
    let reach = AxisRange { low: -0.5, high: games.high.max(2.0) + 0.5 };
    let mut home = reach;
    if axis == StripeAxis::Slack {
        let slack = band(axis, map.sized_for.max(), variant).x(map.sized_for.total() as f64);
        home.high = reach.high.min(FIRST_SLACK.max(slack + 10.0) + 0.5);
    } else if variant.reuse {
        home.high = FIRST_ROUNDS;
    }
    let selected = (rules.max()..=rules.max(), rules.total());
    Some(Heatmap {
        name: t!("stripes-name"),
        panels,
        row_axis: Some(max_axis()),
        x_title: None,
        totals: 1..=limits::REUSE_TOTAL,
        home,
        reach,
        games,
        fit: if variant.reuse { None } else { Some(reach) },
        selected: if cx.is_figure { None } else { Some(selected) },
        zoom: None,
    })
}

/// What there is to see along this axis.
pub fn sentence(axis: StripeAxis, variant: Variant) -> String {
    match axis {
        StripeAxis::Rounds => t!("stripes-pairing", misere = variant.misere),
        StripeAxis::Slack => t!("stripes-bands"),
    }
}

/// For a figure's title.
pub fn axis_name(axis: StripeAxis) -> String {
    about("stripe-axis", axis, "title")
}

/// The game that an arrow key leads to, within its panel. From a game that the picture does not
/// have, or towards a row that is too short, that is the nearest one.
pub fn neighbour(axis: StripeAxis, rules: Rules, right: i64, up: i64) -> Option<Rules> {
    let rows = if rules.reuse() { up } else { 2 * up };
    let row = rules.resized(i64::from(rules.max()) + rows, 1).ok()?;
    let place = band(axis, rules.max(), rules.variant()).x(rules.total() as f64);
    let band = band(axis, row.max(), row.variant());
    let total = band.total(place + right as f64 * band.slope.abs());
    row.resized(row.max(), total.clamp(1, band.last_total)).ok()
}
