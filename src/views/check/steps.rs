//! The three steps that the view opens with: get the file, run it, and hand in its output.

use egui::{Align2, Frame, Label, Rect, RichText, Shape, Stroke, Ui, vec2};
use strum::VariantArray;

use super::{Check, OPEN_FILE, exports};
use crate::{
    desktop,
    session::Notice,
    text::{snippet::Snippet, t},
    views::common::{command::PASTE, context::UiContext, export::Format, request::Request},
    widgets::{
        self, Cut, GAP, note, panel, row,
        theme::{self, Palette, type_size},
    },
};

/// Wider lines would be hard to follow on a large screen.
const WIDTH: f32 = 1100.0;
const STEP_HEIGHT: f32 = 124.0;

pub fn show(ui: &mut Ui, page: Rect, view: &mut Check, cx: &mut UiContext<'_>) {
    let mut rect = page.shrink2(vec2((page.width() - WIDTH).max(0.0) / 2.0, 0.0));
    get_the_file(ui, rect.cut_top(STEP_HEIGHT, GAP), view, cx);
    run_it(ui, &mut rect, view.language);
    hand_in(ui, rect, cx);
}

/// Draws a step's panel with its letter, title and advice. Returns the room that is left.
fn step(ui: &mut Ui, rect: Rect, letter: char, title: String, advice: String) -> Rect {
    let palette = Palette::of(ui);
    let mut rect = panel(ui, rect).shrink2(vec2(0.0, 4.0));
    let centre = rect.cut_left(30.0, 14.0).cut_top(30.0, 0.0).center();
    ui.painter().circle_filled(centre, 15.0, palette.ink);
    ui.painter().text(
        centre,
        Align2::CENTER_CENTER,
        letter,
        theme::bold(type_size::LARGE),
        palette.panel,
    );
    row(ui, rect.cut_top(30.0, 0.0), |ui| ui.heading(title));
    row(ui, rect.cut_top(24.0, 6.0), |ui| note(ui, advice));
    rect
}

fn get_the_file(ui: &mut Ui, rect: Rect, view: &mut Check, cx: &mut UiContext<'_>) {
    let chosen = view.language;
    let rest = step(ui, rect, 'A', t!("check-get"), t!("check-get-note"));
    row(ui, rest, |ui| {
        let choices =
            Snippet::VARIANTS.iter().map(|&snippet| (snippet, snippet.language().to_owned()));
        if let Some(snippet) = widgets::segmented(ui, choices, chosen) {
            view.language = snippet;
        }
        widgets::at_right(ui, "file", |ui| {
            if ui.button(t!("check-copy")).clicked() {
                ui.copy_text(chosen.code());
                cx.notify(Notice::SnippetCopied(chosen.language()));
            }
            if ui.button(t!("check-save")).clicked() {
                cx.request(Request::Export(exports::SNIPPET, Format::File));
            }
        });
    });
}

/// Takes its room off the top of the page.
fn run_it(ui: &mut Ui, page: &mut Rect, snippet: Snippet) {
    let file = snippet.file();
    let has_sanitizer = !cfg!(windows) && file.run.contains("-fsanitize");
    let advice_height = if has_sanitizer { 24.0 } else { 0.0 };
    let rect = page.cut_top(STEP_HEIGHT + advice_height, GAP);
    let mut rest = step(ui, rect, 'B', t!("check-run"), t!("check-run-note", file = file.name));
    if has_sanitizer {
        row(ui, rest.cut_bottom(advice_height, 0.0), |ui| note(ui, t!("snippet-sanitizer-fails")));
    }
    let commands = if cfg!(windows) { file.run_on_windows.join("\n") } else { file.run.to_owned() };
    let text =
        RichText::new(format!("{commands} > answers.txt")).font(theme::mono(type_size::CODE));
    row(ui, rest, |ui| {
        let frame =
            Frame::new().fill(Palette::of(ui).wash).corner_radius(6).inner_margin(vec2(10.0, 3.0));
        frame.show(ui, |ui| ui.add(Label::new(text).selectable(true).wrap()));
    });
}

fn hand_in(ui: &mut Ui, rect: Rect, cx: &mut UiContext<'_>) {
    // winit has no file drop on Wayland.
    let title = if desktop::is_wayland() { t!("check-hand-in") } else { t!("check-drop") };
    let zone = step(ui, rect, 'C', title, t!("check-drop-note"));
    let corners = [
        zone.left_top(),
        zone.right_top(),
        zone.right_bottom(),
        zone.left_bottom(),
        zone.left_top(),
    ];
    let stroke = Stroke::new(1.5, Palette::of(ui).hatching);
    ui.painter().extend(Shape::dashed_line(&corners, stroke, 7.0, 5.0));
    let buttons = Rect::from_center_size(zone.center(), vec2(180.0, 28.0));
    widgets::within(ui, buttons, |ui| {
        ui.columns(2, |columns| {
            for (column, command) in columns.iter_mut().zip([PASTE, OPEN_FILE]) {
                column.vertical_centered_justified(|ui| cx.button(ui, command));
            }
        });
    });
}
