//! The odd rows above the even ones, aligned on slack, where their stripes line up.

use super::{MapInSight, Parity};
use crate::{
    game::{Rules, pool_sum},
    text::{name, t},
    views::common::{context::UiContext, parts::max_axis},
    widgets::{AxisRange, Band, Heatmap, Panel},
};

/// The regular part of the rows lies within this slack, and is shown at first.
const FIRST_SLACK: f64 = 140.0;

/// `None` if no row is in sight.
pub fn heatmap(cx: &UiContext<'_>, map: &MapInSight<'_>) -> Option<Heatmap> {
    let rules = cx.session.rules();
    let mut panels = Vec::new();
    for parity in [Parity::Odd, Parity::Even] {
        let rows = map.rows().into_iter().filter(|&max| parity.includes(max));
        let bands: Vec<Band> = rows.map(band).collect();
        if !bands.is_empty() {
            panels.push(Panel { heading: Some(name("parity", parity)), bands });
        }
    }
    let longest_row = pool_sum(*map.rows().last()?) as f64;
    let reach = AxisRange { low: -0.5, high: longest_row.max(10.0) - 0.5 };
    let selected = (rules.max()..=rules.max(), rules.total());
    Some(Heatmap {
        name: t!("odd-and-even-name"),
        panels,
        row_axis: Some(max_axis()),
        x_title: Some(t!("axis-slack")),
        totals: 1..=i64::MAX,
        home: AxisRange { high: reach.high.min(FIRST_SLACK + 0.5), ..reach },
        reach,
        games: AxisRange { low: 0.0, high: longest_row - 1.0 },
        fit: Some(reach),
        selected: if cx.is_figure { None } else { Some(selected) },
        zoom: None,
    })
}

fn band(max: u8) -> Band {
    Band { y: max, offset: pool_sum(max) as f64, slope: -1.0, last_total: pool_sum(max) }
}

/// The game that an arrow key leads to, within the panel. From a game that the picture does not
/// have, or towards a row that is too short, that is the nearest one.
pub fn neighbour(rules: Rules, right: i64, up: i64) -> Option<Rules> {
    let row = rules.resized(i64::from(rules.max()) + 2 * up, 1).ok()?;
    let slack = pool_sum(rules.max()).saturating_sub(rules.total()).saturating_add(right);
    let row_sum = pool_sum(row.max());
    row.resized(row.max(), row_sum - slack.clamp(0, row_sum - 1)).ok()
}
