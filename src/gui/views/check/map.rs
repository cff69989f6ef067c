//! Every answer on the map, with the wrong ones marked.

use egui::{Id, Rect, Ui};

use crate::{
    analysis::check::Marks,
    game::{limits, pool_sum},
    gui::{
        context::ViewContext,
        theme::Palette,
        views::parts::zoom_buttons,
        widgets::{self, Band, Cut, Heatmap, Paint, Swatch, row},
    },
    state::Link,
    text::{name, t, wording},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, marks: &Marks) {
    let palette = Palette::of(ui);
    let (answers, wrong) = (&marks.sheet.attempts, marks.score().wrong);
    let find = |max, total| {
        marks.sheet.find(max, total).map(|index| (answers[index], marks.winners[index]))
    };
    let paint = |max, total| {
        find(max, total).map_or(Paint::default(), |(answer, winner)| {
            let (color, marked) = (palette.solid(winner), answer.is_wrong(winner));
            let steps_back = !marked && wrong > 0;
            Paint { color: Some(if steps_back { palette.faded(color) } else { color }), marked }
        })
    };
    // Far beyond any pool, coordinates would lose their precision.
    let [low, high] = marks.totals.map(|total| total.clamp(-1_000_000_000, 1_000_000_000));
    let (low, high) = (low.min(0), high.max(12));
    let top = answers.last().map_or(0, |answer| answer.rules.max()).max(4);
    rect.max.y += 4.0;
    row(ui, rect.cut_bottom(24.0, 0.0), |ui| {
        let entry = |color, marked, text| (Swatch::Cell(Paint { color, marked }), text);
        let occurring = marks.by_winner.iter().filter(|(_, score)| score.checked > 0);
        let winners = occurring.map(|&(winner, _)| {
            let text =
                winner.player().map_or(t!("legend-nobody"), |player| t!("legend-player", player));
            entry(Some(palette.solid(winner)), false, text)
        });
        let has_holes = (answers.len() as i64) < i64::from(top) * (high - low + 1);
        let entries = winners
            .chain((wrong > 0).then(|| entry(Some(palette.wash), true, t!("legend-wrong"))))
            .chain(has_holes.then(|| entry(None, false, t!("legend-not-given"))));
        widgets::legend(ui, &entries.collect::<Vec<_>>());
        if !cx.is_figure {
            zoom_buttons(ui, cx, t!("map-axes", x = name("alignment", "total")));
        }
    });
    let reach = [low as f64 - 0.5, high as f64 + 0.5];
    let heatmap = Heatmap {
        id: Id::unique("marks"),
        name: t!("check-map"),
        bands: (1..=top).map(Band::plain).collect(),
        numbered_to: limits::MAX,
        totals: low..=high,
        home: [reach[0].max(-20.5), reach[1].min(pool_sum(limits::MAX) as f64 + 12.5)],
        reach,
        selected: marks.first_failure().map(|game| (game.max()..=game.max(), game.total())),
        zoom: cx.zoom(),
    };
    let visible = heatmap.show(ui, rect);
    visible.paint(ui, paint, |max, total| find(max, total).and(Some(total)));
    let (hovered, response) = (visible.hovered(), visible.response);
    if let Some((answer, winner)) = hovered.and_then(|(max, total)| find(max, total)) {
        if response.clicked() {
            cx.act(Link::Explain(answer.rules));
        }
        response.on_hover_text_at_pointer(t!(
            "check-point",
            call = wording::leetcode(answer.rules, winner).unwrap_or_default(),
            verdict = wording::verdict(winner, None, 0),
            line = answer.line.to_string(),
            given = answer.given
        ));
    }
}
