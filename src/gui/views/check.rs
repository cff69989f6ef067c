//! The Check view: marks a student's answers. Their code is never run.

use egui::{Label, Rect, RichText, ScrollArea, TextEdit, Ui};

use super::{GAP, placeholder};
use crate::{
    analysis::check::Report,
    game::digits::counted,
    gui::{
        Command,
        cx::Cx,
        theme::{self, Palette},
        widgets::{self, Axis, Cut, Heatmap, Paint, Swatch, card, muted, note, row, title, within},
    },
    state::{Action, Alignment, Answers, Notice, Parity, Reveal},
    text::wording,
    work::job::Status,
};

/// Longer text is marked without being shown in the box, which could not keep up with it.
pub const LARGEST_EDITED_BYTES: usize = 200_000;

const SNIPPETS: [(&str, &str); 4] = [
    ("Python", include_str!("../../../assets/snippets/python.txt")),
    ("C++", include_str!("../../../assets/snippets/cpp.txt")),
    ("Java", include_str!("../../../assets/snippets/java.txt")),
    ("Rust", include_str!("../../../assets/snippets/rust.txt")),
];

pub fn show(ui: &mut Ui, mut page: Rect, cx: &mut Cx<'_>) {
    let mut inputs = page.cut_top(204.0, GAP);
    snippet(ui, card(ui, inputs.cut_left((inputs.width() - GAP) / 2.0, GAP)), cx);
    answers(ui, card(ui, inputs), cx);

    let (mut rect, palette) = (card(ui, page), Palette::of(ui));
    let Some(marking) = &cx.state.marking else {
        return placeholder(
            ui,
            rect,
            "The smallest game that your solution gets wrong will show here.",
        );
    };
    match (marking.job.status(), marking.job.latest()) {
        (Status::Failed(error), _) => within(ui, rect, |ui| {
            ui.horizontal(|ui| {
                ui.label(
                    RichText::new("These answers cannot be marked")
                        .font(theme::bold(22.0))
                        .color(palette.error),
                );
                widgets::at_right(ui, "retry", |ui| cx.button(ui, Command::Retry));
            });
            ScrollArea::vertical()
                .id_salt("problems")
                .show(ui, |ui| ui.add(Label::new(error).selectable(true)));
        }),
        _ if !cx.state.shows(Reveal::Map) => row(ui, rect.cut_top(34.0, 0.0), |ui| {
            title(ui, "The marks are hidden.");
            cx.toggle(ui, Command::HideAnswers, "Show the answers", false);
        }),
        (_, Some(report)) => {
            summary(ui, &mut rect, cx, report);
            map(ui, rect, cx, report);
        }
        (_, None) => drop(row(ui, rect.cut_top(34.0, 0.0), |ui| {
            widgets::status(ui, cx, Some(&marking.job), "Marking")
        })),
    }
}

fn snippet(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>) {
    row(ui, rect.cut_top(20.0, 4.0), |ui| title(ui, "1. Run this with your solution"));
    let (language, code) = SNIPPETS[cx.scratch.language];
    row(ui, rect.cut_top(28.0, 6.0), |ui| {
        let choices = [0, 1, 2, 3].map(|index| (index, SNIPPETS[index].0));
        cx.scratch.language =
            widgets::segmented(ui, &choices, cx.scratch.language).unwrap_or(cx.scratch.language);
        if widgets::at_right(ui, "copy", |ui| ui.button("Copy").clicked()) {
            ui.copy_text(code.to_owned());
            cx.act(Action::Notify(Some(Notice::Info(format!("The {language} lines are copied.")))));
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

fn answers(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>) {
    row(ui, rect.cut_top(20.0, 4.0), |ui| {
        title(ui, "2. Paste what it prints, or drop the file here")
    });
    row(ui, rect.cut_top(28.0, 6.0), |ui| {
        cx.buttons(ui, &[Command::Paste, Command::OpenFile]);
        match cx.state.marking.as_ref().map(|marking| &marking.source) {
            Some(Answers::File(path)) => drop(note(
                ui,
                format!("Marking {}", path.file_name().unwrap_or_default().display()),
            )),
            Some(Answers::Text(text)) if text.len() > LARGEST_EDITED_BYTES => {
                drop(note(ui, "Too long to show here"))
            }
            _ => {}
        }
    });
    ui.painter().rect_stroke(rect, 6.0, (1.0, Palette::of(ui).border), egui::StrokeKind::Inside);
    let edited = within(ui, rect.shrink(5.0), |ui| {
        let edit = TextEdit::multiline(&mut cx.scratch.answers)
            .font(theme::mono(12.5))
            .frame(egui::Frame::NONE);
        let edit = edit
            .hint_text("max,total,answer\n4,8,true\n10,11,false")
            .desired_width(f32::INFINITY)
            .desired_rows(7);
        ScrollArea::vertical()
            .show(ui, |ui| ui.add(edit).accessible_name("Answers").changed())
            .inner
    });
    if edited {
        cx.act(Action::Check(Answers::Text(cx.scratch.answers.clone())));
    }
}

fn summary(ui: &mut Ui, rect: &mut Rect, cx: &mut Cx<'_>, report: &Report) {
    let heading = rect.cut_top(56.0, 6.0);
    let below = widgets::headline(ui, heading, &report.score(), Palette::of(ui).ink);
    let advice = "If your solution still fails elsewhere, widen the ranges in the lines above.";
    row(ui, below, |ui| ui.label(report.counterexample().unwrap_or(advice.to_owned())));
    if let Some(wrong) = report.first_wrong() {
        let label = format!("Play out max {}, total {}", wrong.rules.max(), wrong.rules.total());
        if row(ui, heading.with_max_y(below.top()), |ui| {
            widgets::at_right(ui, "play", |ui| ui.button(label).clicked())
        }) {
            cx.act(Action::PlayGame(wrong.rules));
        }
    }
    let used = within(ui, *rect, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(mistake) = report.likely_mistake {
            title(ui, format!("Likely mistake: {}", mistake.title));
            ui.label(RichText::new(mistake.explanation).size(13.5));
        } else if !report.wrong.is_empty() {
            muted(ui, "No known mistake gives exactly these answers.");
        }
        if let Some(skipped) = report.sheet.note() {
            muted(ui, skipped);
        }
        ui.min_rect().height()
    });
    rect.cut_top(used, 8.0);
}

fn map(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>, report: &Report) {
    let palette = Palette::of(ui);
    let find = |max: u8, total: i64| {
        let index = report
            .cells
            .binary_search_by_key(&(max, total), |cell| (cell.rules.max(), cell.rules.total()))
            .ok()?;
        Some((report.cells[index], report.sheet.answers[index]))
    };
    let paint = |max, total| {
        find(max, total).map_or(Paint::default(), |(cell, answer)| {
            let (color, marked) =
                (palette.solid(cell.winner), answer.given != cell.winner.can_i_win());
            let steps_back = !marked && !report.wrong.is_empty() && cell.winner.player().is_some();
            Paint { color: Some(if steps_back { palette.faded(color) } else { color }), marked }
        })
    };
    rect.max.y += 4.0;
    row(ui, rect.cut_bottom(24.0, 0.0), |ui| {
        let entry =
            |color, marked, text: &str| (Swatch::Cell(Paint { color, marked }), text.to_owned());
        widgets::legend(
            ui,
            &[
                entry(Some(palette.first.solid), false, "First wins"),
                entry(Some(palette.second.solid), false, "Second wins"),
                entry(Some(palette.wash), false, "Nobody"),
                entry(
                    Some(palette.wash),
                    true,
                    &counted(report.wrong.len(), "wrong answer", "wrong answers"),
                ),
                entry(None, false, "Not given"),
            ],
        );
        widgets::zoom_buttons(ui, cx, Alignment::Total);
    });

    // Far beyond any pool, coordinates would lose their precision.
    let [low, high] = report.totals.map(|total| total.clamp(-1_000_000_000, 1_000_000_000));
    let (low, high) = (low.min(0), high.max(12));
    let top = report.cells.last().map_or(1, |cell| cell.rules.max());
    let reach = [low as f64 - 0.5, high as f64 + 0.5];
    let heatmap = Heatmap {
        name: "Map of the answers",
        rows: 1..=top.max(4),
        parity: Parity::All,
        axis: Axis(Alignment::Total),
        totals: low..=high,
        home: [reach[0].max(-20.5), reach[1].min(540.5)],
        reach,
        selected: report.first_wrong().map(|wrong| (wrong.rules.max(), wrong.rules.total())),
        zoom: cx.scratch.zoom,
        paint: &paint,
    };
    let (response, hovered) = heatmap.show(ui, rect);
    if let Some((cell, answer)) = hovered.and_then(|(max, total)| find(max, total)) {
        if response.clicked() {
            cx.act(Action::PlayGame(cell.rules));
        }
        response.on_hover_text_at_pointer(format!(
            "{}\n{}.\nLine {} says {}. Click to play it out.",
            wording::leetcode(cell.rules, cell.winner),
            wording::verdict(cell.winner, None),
            answer.line,
            answer.given
        ));
    }
}
