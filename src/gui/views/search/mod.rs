//! The Search view: a recorded search, replayed step by step.

mod camera;
mod counts;
mod node;
mod panels;
mod tree;

pub use camera::TreeCamera;
use egui::{Rect, RichText, Ui};

use super::{GAP, placeholder, reveal_button};
use crate::{
    analysis::trace::Trace,
    game::{
        digits::{grouped, joined},
        limits,
    },
    gui::{
        Command,
        cx::{Cx, Request},
        theme::{self, Palette},
        widgets::{self, Cut, card, muted, row, within},
    },
    state::{Action, Recording, Reveal, SearchOptions, Step},
    work::job::Job,
};

pub fn show(ui: &mut Ui, mut page: Rect, cx: &mut Cx<'_>) {
    let (state, search) = (cx.state, &cx.state.search);
    let mut top = card(ui, page.cut_top(118.0, GAP));
    if !state.shows(Reveal::Moves) {
        let below = widgets::headline(
            ui,
            top.cut_top(56.0, 8.0),
            "The search is hidden",
            Palette::of(ui).ink,
        );
        row(ui, below, |ui| {
            muted(
                ui,
                if state.shows(Reveal::Verdict) {
                    "The verdict is revealed, but its steps would give the moves away."
                } else {
                    "Its steps and counters would give the answer away."
                },
            )
        });
        return row(ui, top, |ui| reveal_button(ui, cx));
    }
    let recording = search.recording.as_ref();
    match recording.and_then(Job::latest) {
        Some(Recording::Trace(trace)) => {
            transport(ui, top.cut_top(28.0, 8.0), cx, trace);
            narration(ui, top, trace, search.step);
            replay(ui, page, cx, trace);
        }
        Some(&Recording::TooLarge { ref reason, smaller }) => {
            let below = widgets::headline(
                ui,
                top.cut_top(56.0, 8.0),
                "This search is too large to replay",
                Palette::of(ui).ink,
            );
            row(ui, below, |ui| ui.label(reason));
            row(ui, top, |ui| {
                if ui
                    .button(format!("Try max {}, total {}", smaller.max(), smaller.total()))
                    .clicked()
                {
                    cx.act(Action::SetRules(smaller));
                }
                let options = state.settings.search;
                if !options.memo && ui.button("Turn the memo on").clicked() {
                    cx.act(Action::SetSearch(SearchOptions { memo: true, ..options }));
                }
            });
            if state.rules().max() <= limits::SEARCH_MAX {
                let mut rest = card(ui, page);
                let comparing = state.settings.search.comparing;
                row(ui, rest.cut_top(28.0, 6.0), |ui| cx.switch(ui, Command::Compare, comparing));
                if comparing {
                    counts::show(ui, rest, cx);
                } else {
                    placeholder(
                        ui,
                        rest,
                        "The calls can still be counted, with and without the memo.",
                    );
                }
            }
        }
        None => {
            row(ui, top, |ui| widgets::status(ui, cx, recording, "Recording the search"));
            card(ui, page);
        }
    }
}

fn transport(ui: &mut Ui, rect: Rect, cx: &mut Cx<'_>, trace: &Trace) {
    let search = &cx.state.search;
    row(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 9.0;
        cx.buttons(ui, &[Command::First, Command::Back, Command::Forward, Command::Last]);
        ui.scope(|ui| {
            ui.set_width(62.0);
            ui.vertical_centered_justified(|ui| {
                cx.toggle(
                    ui,
                    Command::Pause,
                    if search.running { "Pause" } else { "Run" },
                    search.running,
                )
            });
        });
        cx.buttons(ui, &[Command::StepOver, Command::NextHit]);
        ui.add_space(8.0);
        let steps = grouped(trace.steps.len());
        let width = ui.available_width() - 62.0 - 15.0 * steps.len() as f32;
        if let Some(step) =
            widgets::slider(ui, "Step", search.step as i64, 0..=trace.last_step() as i64, width)
        {
            cx.act(Action::Step(Step::To(step as usize)));
        }
        ui.add_space(4.0);
        muted(ui, format!("Step {} of {steps}", grouped(search.step + 1)));
    });
}

fn narration(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize) {
    let counters = trace.counters(step);
    let room = match trace.start.rules() {
        rules if rules.reuse() => format!("of {} stored", grouped(rules.total().max(0))),
        rules => format!("of 2{} stored", superscript(rules.max())),
    };
    let sentence = rect.cut_left(rect.width() - 262.0, 14.0);
    let size = if sentence.width() > 640.0 { 17.0 } else { 15.0 };
    row(ui, sentence, |ui| {
        ui.add(egui::Label::new(RichText::new(trace.narrate(step)).size(size)).wrap())
    });
    for (count, label, width) in [
        (counters.calls, "calls", 76.0),
        (counters.memo_hits, "memo hits", 78.0),
        (counters.stored, room.as_str(), 94.0),
    ] {
        within(ui, rect.cut_left(width, 0.0).shrink2(egui::vec2(0.0, 10.0)), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            let size = match trace.calls.len() {
                ..10_000 => 20.0,
                10_000..100_000 => 17.0,
                _ => 14.5,
            };
            ui.label(RichText::new(grouped(count)).font(theme::bold(size)))
                .accessible_name(format!("{} {label}", grouped(count)));
            ui.label(RichText::new(label).size(12.0).weak());
        });
    }
}

fn superscript(number: u8) -> String {
    let digits = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    joined(number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]), "")
}

fn replay(ui: &mut Ui, mut page: Rect, cx: &mut Cx<'_>, trace: &Trace) {
    let step = cx.state.search.step;
    let mut left = page.cut_left((page.width() * 0.37).clamp(330.0, 460.0), GAP);
    let key = card(ui, left.cut_bottom((left.height() * 0.27).max(134.0), GAP));
    panels::listing(ui, card(ui, left), trace, step);
    panels::key(ui, key, trace, step);

    let comparing = cx.state.settings.search.comparing;
    let mut below =
        if comparing { Rect::NOTHING } else { page.cut_bottom(key.height() + 20.0, GAP) };
    let mut main = card(ui, page);
    row(ui, main.cut_top(24.0, 4.0), |ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) =
            (24.0, egui::vec2(8.0, 2.0));
        ui.spacing_mut().item_spacing.x = 4.0;
        if widgets::segmented(
            ui,
            &[(false, "Call tree"), (true, Command::Compare.spec().label)],
            comparing,
        )
        .is_some()
        {
            cx.requests.push(Request::Run(Command::Compare));
        }
        if !comparing {
            widgets::at_right(ui, "zoom", |ui| {
                cx.switch(ui, Command::Follow, cx.scratch.tree.is_following());
                cx.buttons(ui, &[Command::ZoomOut, Command::ZoomIn, Command::Fit]);
            });
        }
    });
    if comparing {
        return counts::show(ui, main, cx);
    }
    tree::show(ui, main, cx, trace);
    panels::stack(ui, card(ui, below.cut_left((below.width() - GAP) / 2.0, GAP)), trace, step);
    panels::memo(ui, card(ui, below), trace, step);
}
