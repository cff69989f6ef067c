//! What the map's x axis measures, and where that puts each row's cells.

use egui::Id;

use super::cell::{game, row_extent};
use crate::{
    analysis::formula::{Formula, parse_axis},
    game::{input::excerpt, limits, pool_sum},
    gui::{
        context::ViewContext,
        widgets::{Band, Heatmap},
    },
    state::{Map, State, explore::Alignment},
    text::{name, t},
};

/// What x measures. It is the total where the choice cannot be shown: with reuse the pool has no
/// sum to measure from, and a formula may be half typed.
fn axis(state: &State) -> (Alignment, Option<Formula>) {
    let parsed = |alignment: Alignment| {
        (
            alignment,
            parse_axis(alignment.formula(&state.screen.explore.formulas.axis)).ok().flatten(),
        )
    };
    match parsed(state.screen.explore.map.alignment) {
        (Alignment::FromSum, _) if state.rules().reuse() => parsed(Alignment::Total),
        (_, None) => parsed(Alignment::Total),
        chosen => chosen,
    }
}

pub fn axis_name(state: &State) -> String {
    match axis(state) {
        (Alignment::Formula, Some(formula)) => excerpt(&formula.to_string()),
        (alignment, _) => name("alignment", alignment),
    }
}

/// The rows on which the axis is defined, and the stretch of it to show.
pub fn heatmap(cx: &ViewContext<'_>, map: Map<'_>) -> Option<Heatmap> {
    let (state, rules, (alignment, formula)) = (cx.state, cx.state.rules(), axis(cx.state));
    let band = |y| {
        let [offset, next] = [0, 1].map(|total| formula.as_ref()?.place(game(state, y, total)?));
        Some(Band { y, offset: offset?, slope: next? - offset? }).filter(|band| band.slope != 0.0)
    };
    let bands: Vec<Band> = map.rows().into_iter().filter_map(band).collect();
    let top = *bands.last()?;
    let [end, last] = row_extent(state, top.y);
    let span = |end: &dyn Fn(u8) -> f64| {
        let xs = bands.iter().flat_map(|band| [-0.5, end(band.y)].map(|total| band.x(total)));
        xs.fold([f64::MAX, f64::MIN], |[low, high], x| [low.min(x), high.max(x)])
    };
    let (home, reach) = match alignment {
        Alignment::Total => ([-0.5, end], [-0.5, last]),
        _ if rules.reuse() => (span(&|max| 10.0 * f64::from(max + 1) + 0.5), span(&|_| last)),
        _ => (
            span(&|max| pool_sum(max) as f64 + if max == top.y { 8.5 } else { 0.5 }),
            span(&|max| pool_sum(max) as f64 + if max == top.y { 40.5 } else { 0.5 }),
        ),
    };
    let id = Id::unique(("map", alignment.formula(&state.screen.explore.formulas.axis)));
    let selected = (!cx.is_figure).then_some((rules.max()..=rules.max(), rules.total()));
    Some(Heatmap {
        id,
        name: t!("map-name"),
        bands,
        numbered_to: limits::MAX,
        totals: 0..=limits::REUSE_TOTAL,
        home,
        reach,
        selected,
        zoom: cx.zoom(),
    })
}
