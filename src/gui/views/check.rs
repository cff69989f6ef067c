//! The Check view: marks a student's answers. Their code is never run.

use egui::{Id, Label, Rect, RichText, ScrollArea, TextEdit, Ui};

use super::{parts::zoom_buttons, status::status};
use crate::{
    analysis::check::{Marks, Mistake},
    game::{
        Player,
        limits::{self, ANSWERS_CHARACTERS},
        pool_sum,
    },
    gui::{
        cx::Cx,
        theme::{self, Palette},
        widgets::{
            self, Band, Cut, GAP, Heatmap, Paint, Swatch, card, muted, note, placeholder, row,
            title, within,
        },
    },
    state::{Action, Alignment, Command, Map, Notice},
    text::{about, marking, name, t, wording},
    work::{Halt, Lane, Source, Status},
};

const SNIPPETS: [(&str, &str); 4] = [
    ("Python", include_str!("../../../assets/snippets/python.txt")),
    ("C++", include_str!("../../../assets/snippets/cpp.txt")),
    ("Java", include_str!("../../../assets/snippets/java.txt")),
    ("Rust", include_str!("../../../assets/snippets/rust.txt")),
];

pub fn show(ui: &mut Ui, mut page: Rect, cx: &mut Cx<'_>) {
    let mut inputs = page
        .cut_top(if cx.state.submission.is_some() { 204.0 } else { page.height().min(420.0) }, GAP);
    let (ctx, left) =
        (ui.ctx().clone(), card(ui, inputs.cut_left((inputs.width() - GAP) / 2.0, GAP)));
    widgets::remember(&ctx, "snippet", |index| snippet(ui, left, cx, index));
    widgets::remember(&ctx, "answers draft", |draft| answers(ui, card(ui, inputs), cx, draft));

    if cx.state.submission.is_none() {
        return placeholder(ui, page.cut_top(30.0, 0.0), t!("check-empty"));
    }
    let (mut rect, palette) = (card(ui, page), Palette::of(ui));
    match (cx.state.status(Lane::Table), cx.shown.map.map(Map::marks)) {
        (Some(Status::Halted(Halt::Failed(failure))), _) => within(ui, rect, |ui| {
            ui.horizontal(|ui| {
                ui.label(
                    RichText::new(t!("check-failed")).font(theme::bold(22.0)).color(palette.error),
                );
                widgets::at_right(ui, "retry", |ui| cx.button(ui, Command::Retry));
            });
            if let Some(Source::File(path)) =
                cx.state.submission.as_ref().map(|submission| &*submission.0)
            {
                muted(ui, path.display().to_string());
            }
            ScrollArea::vertical()
                .id_salt("problems")
                .show(ui, |ui| ui.add(Label::new(failure.to_string()).selectable(true)));
        }),
        (_, None) => row(ui, rect.cut_top(34.0, 0.0), |ui| {
            title(ui, t!("check-hidden"));
            cx.toggle(ui, Command::HideAnswers, &t!("check-show"), false);
        }),
        (_, Some(Some(marks))) => {
            summary(ui, &mut rect, cx, marks);
            map(ui, rect, cx, marks);
        }
        (_, Some(None)) => drop(row(ui, rect.cut_top(34.0, 0.0), |ui| status(ui, cx, Lane::Table))),
    }
}

fn snippet(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>, index: &mut usize) {
    row(ui, rect.cut_top(20.0, 4.0), |ui| title(ui, t!("check-run")));
    let (language, code) = SNIPPETS[*index];
    row(ui, rect.cut_top(28.0, 6.0), |ui| {
        let choices = SNIPPETS.iter().map(|(language, _)| (*language).to_owned()).enumerate();
        *index = widgets::segmented(ui, choices, *index).unwrap_or(*index);
        if widgets::at_right(ui, "copy", |ui| ui.button(t!("check-copy")).clicked()) {
            ui.copy_text(code.to_owned());
            cx.act(Action::Notify(Some(Notice::SnippetCopied(language))));
        }
    });
    within(ui, rect, |ui| {
        ui.add(
            Label::new(RichText::new(code.trim_end()).font(theme::mono(12.5)))
                .extend()
                .selectable(true),
        )
    });
}

fn answers(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>, draft: &mut String) {
    if let Some(text) = widgets::take_paste(ui.ctx(), ANSWERS_CHARACTERS) {
        *draft = if text.len() > ANSWERS_CHARACTERS { String::new() } else { text.clone() };
        cx.act(Action::Check(Source::Text(text)));
    }
    row(ui, rect.cut_top(20.0, 4.0), |ui| title(ui, t!("check-paste")));
    row(ui, rect.cut_top(28.0, 6.0), |ui| {
        cx.buttons(ui, &[Command::Paste, Command::OpenFile]);
        match cx.state.submission.as_ref().map(|submission| &*submission.0) {
            Some(Source::File(path)) => drop(note(
                ui,
                t!("check-file", name = path.file_name().unwrap_or_default().display().to_string()),
            )),
            Some(Source::Text(_)) if draft.is_empty() => drop(note(ui, t!("check-long"))),
            _ => {}
        }
    });
    ui.painter().rect_stroke(rect, 6.0, (1.0, Palette::of(ui).border), egui::StrokeKind::Inside);
    let edited = within(ui, rect.shrink(5.0), |ui| {
        let id = Id::unique("answers");
        widgets::limit(ui, id, draft, ANSWERS_CHARACTERS);
        let edit =
            TextEdit::multiline(draft).id(id).font(theme::mono(12.5)).frame(egui::Frame::NONE);
        let edit = edit
            .hint_text("max,total,answer\n4,8,true\n10,11,false")
            .desired_width(f32::INFINITY)
            .desired_rows(7);
        ScrollArea::vertical()
            .show(ui, |ui| ui.add(edit).accessible_name(t!("check-field")).changed())
            .inner
    });
    if edited {
        cx.act(Action::Check(Source::Text(draft.clone())));
    }
}

fn summary(ui: &mut Ui, rect: &mut Rect, cx: &mut Cx<'_>, marks: &Marks) {
    let heading = rect.cut_top(56.0, 6.0);
    let below = widgets::headline(ui, heading, &marking::score(marks), Palette::of(ui).ink);
    row(ui, below, |ui| ui.label(marking::counterexample(marks).unwrap_or(t!("check-advice"))));
    if let Some(wrong) = marks.first_wrong() {
        let label = t!("check-play", max = wrong.rules.max(), total = wrong.rules.total());
        if row(ui, heading.with_max_y(below.top()), |ui| {
            widgets::at_right(ui, "play", |ui| ui.button(label).clicked())
        }) {
            cx.act(Action::PlayGame(wrong.rules));
        }
    }
    let used = within(ui, *rect, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(mistake) = marks.likely_mistake {
            ui.horizontal(|ui| {
                title(ui, t!("check-mistake", title = name("mistake", mistake)));
                if let Some(wrong) = marks.first_wrong().filter(|_| mistake == Mistake::MemoOnSum)
                    && ui.button(t!("check-twins")).clicked()
                {
                    cx.act(Action::ShowTwins(wrong.rules));
                }
            });
            ui.label(RichText::new(about("mistake", mistake, "explanation")).size(13.5));
        } else if !marks.wrong.is_empty() {
            muted(ui, t!("check-no-mistake"));
        }
        if let Some(skipped) = marking::skipped(&marks.sheet) {
            muted(ui, skipped);
        }
        ui.min_rect().height()
    });
    rect.cut_top(used, 8.0);
}

pub fn map(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>, marks: &Marks) {
    let palette = Palette::of(ui);
    let find = |max: u8, total: i64| {
        let index = marks
            .cells
            .binary_search_by_key(&(max, total), |cell| (cell.rules.max(), cell.rules.total()))
            .ok()?;
        Some((marks.cells[index], marks.sheet.attempts[index]))
    };
    let paint = |max, total| {
        find(max, total).map_or(Paint::default(), |(cell, answer)| {
            let (color, marked) =
                (palette.solid(cell.winner), answer.given != cell.winner.can_i_win());
            let steps_back = !marked && !marks.wrong.is_empty() && cell.winner.player().is_some();
            Paint { color: Some(if steps_back { palette.faded(color) } else { color }), marked }
        })
    };
    rect.max.y += 4.0;
    row(ui, rect.cut_bottom(24.0, 0.0), |ui| {
        let entry = |color, marked, text| (Swatch::Cell(Paint { color, marked }), text);
        widgets::legend(
            ui,
            &[
                entry(Some(palette.first.solid), false, t!("legend-wins", player = Player::First)),
                entry(
                    Some(palette.second.solid),
                    false,
                    t!("legend-wins", player = Player::Second),
                ),
                entry(Some(palette.wash), false, t!("legend-nobody")),
                entry(Some(palette.wash), true, t!("legend-wrong", count = marks.wrong.len())),
                entry(None, false, t!("legend-not-given")),
            ],
        );
        if !cx.is_figure {
            zoom_buttons(ui, cx, t!("map-axes", x = name("alignment", Alignment::Total)));
        }
    });

    // Far beyond any pool, coordinates would lose their precision.
    let [low, high] = marks.totals.map(|total| total.clamp(-1_000_000_000, 1_000_000_000));
    let (low, high) = (low.min(0), high.max(12));
    let top = marks.cells.last().map_or(1, |cell| cell.rules.max());
    let reach = [low as f64 - 0.5, high as f64 + 0.5];
    let heatmap = Heatmap {
        id: Id::unique("marks"),
        name: t!("check-map"),
        bands: (1..=top.max(4)).map(Band::plain).collect(),
        numbered_to: limits::MAX,
        totals: low..=high,
        home: [reach[0].max(-20.5), reach[1].min(pool_sum(limits::MAX) as f64 + 12.5)],
        reach,
        selected: marks
            .first_wrong()
            .map(|wrong| (wrong.rules.max()..=wrong.rules.max(), wrong.rules.total())),
        zoom: cx.zoom(),
    };
    let sight = heatmap.show(ui, rect);
    sight.paint(ui, paint, |max, total| find(max, total).and(Some(total)));
    let (hovered, response) = (sight.hovered(), sight.response);
    if let Some((cell, answer)) = hovered.and_then(|(max, total)| find(max, total)) {
        if response.clicked() {
            cx.act(Action::PlayGame(cell.rules));
        }
        response.on_hover_text_at_pointer(t!(
            "check-point",
            call = wording::leetcode(cell.rules, cell.winner).unwrap_or_default(),
            verdict = wording::verdict(cell.winner, None, 0),
            line = answer.line.to_string(),
            given = answer.given
        ));
    }
}
