//! Every opening for one max, against the total.

use egui::{Id, Rect, Ui};

use super::cell::{game, point_at, row_extent};
use crate::{
    analysis::formula::Judgement,
    game::{Winner, limits},
    gui::{
        context::ViewContext,
        theme::Palette,
        views::parts::zoom_buttons,
        widgets::{self, Band, Cut, Heatmap, Paint, Swatch, row},
    },
    state::{Action, Map, explore::ExploreAction},
    text::t,
};

pub fn draw(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, map: Map<'_>) {
    let (state, palette, max) = (cx.state, Palette::of(ui), cx.state.rules().max());
    let (below, [end, last]) = (rect.cut_bottom(24.0, 0.0), row_extent(state, max));
    // Above the openings runs one more row, with the winner of each game.
    let heatmap = Heatmap {
        id: Id::unique("openings"),
        name: t!("openings-map", max),
        bands: (1..=max + 1).map(Band::plain).collect(),
        numbered_to: max,
        totals: 1..=limits::REUSE_TOTAL,
        home: [0.5, end],
        reach: [0.5, last],
        selected: (!cx.is_figure).then_some((1..=max + 1, state.rules().total())),
        zoom: cx.zoom(),
    };
    let visible = heatmap.show(ui, rect);
    let (losing, survey) = (palette.card.lerp_to_gamma(palette.wash, 0.4), map.survey());
    let marks = survey.map(|survey| {
        if survey.counts(max)[Judgement::Fails] > 0 { Judgement::Fails } else { Judgement::Holds }
    });
    let totals = visible.rows().next().map(|(_, totals)| totals).into_iter().flatten();
    let cell = map.cells();
    let columns: Vec<_> = totals.map(|total| (total, cell(max, total))).collect();
    let column = |total: i64| columns[(total - columns[0].0) as usize].1;
    let paint = |pick: u8, total| {
        let Some(cell) = column(total) else { return Paint::default() };
        let is_header = pick > max;
        let color = match (cell.winner, cell.winning_openings.contains(pick)) {
            (winner, _) if is_header || winner == Winner::Nobody => palette.solid(winner),
            (Winner::Second, _) => palette.second.pale,
            (_, true) if cell.winning_openings.len() == 1 => palette.ink,
            (_, true) => palette.first.solid,
            (_, false) => losing,
        };
        Paint {
            color: Some(color),
            marked: is_header
                && survey.is_some_and(|survey| Some(survey.judgement(max, total)) == marks),
        }
    };
    let number = |pick: u8, total| {
        if pick > max {
            Some(total)
        } else {
            column(total)?.winning_openings.contains(pick).then_some(pick.into())
        }
    };
    visible.paint(ui, paint, number);

    row(ui, below, |ui| {
        let entries = [
            (palette.first.solid, t!("legend-opening")),
            (palette.ink, t!("legend-only")),
            (losing, t!("legend-losing")),
            (palette.second.pale, t!("legend-all-lose")),
        ];
        widgets::legend(
            ui,
            &entries.map(|(color, text)| (Swatch::Cell(Paint::plain(color)), text)),
        );
        if !cx.is_figure {
            zoom_buttons(ui, cx, t!("openings-axes"));
        }
    });
    let Some((pick, total)) = visible.hovered() else { return };
    let opening = Some(pick).filter(|&pick| pick <= max);
    if let Some(rules) = game(state, max, total)
        && point_at(visible, map, rules, opening)
    {
        match opening {
            Some(pick) => cx.act(ExploreAction::SelectOpening(rules, pick)),
            None => cx.act(Action::SetRules(rules)),
        }
    }
}
