//! A stop that is text alone, and the teacher's notes.

use egui::{Color32, Frame, Label, Margin, Panel, Rect, RichText, ScrollArea, Ui, vec2};

use crate::{
    document::Stop,
    session::Session,
    text::t,
    widgets::{
        self, panel,
        theme::{self, Palette, type_size},
    },
};

/// Text with an indented line is set as code, in which columns line up.
pub fn is_code(text: &str) -> bool {
    text.lines().any(|line| line.starts_with([' ', '\t']) && !line.trim().is_empty())
}

/// The text, or the caption if there is no more, as large as the page allows.
pub fn text_page(ui: &mut Ui, page: Rect, stop: &Stop) {
    let text = match &stop.text {
        Some(text) if !stop.is_caption_alone() => text.trim_matches('\n'),
        _ => stop.caption.trim(),
    };
    let font = if is_code(text) { theme::mono } else { theme::regular };
    let spacing = if is_code(text) { 1.3 } else { 1.6 };
    let room = panel(ui, page).shrink2(vec2(page.width() * 0.06, 8.0));
    let height_at = |size: f32| {
        let lines = ui.painter().layout(text.to_owned(), font(size), Color32::BLACK, room.width());
        lines.rows.len() as f32 * size * spacing
    };
    let sizes = [38.0, 32.0, 26.0, 21.0, 18.0];
    let size = sizes.into_iter().find(|&size| height_at(size) <= room.height()).unwrap_or(16.0);
    let top = (room.height() - height_at(size)).max(0.0) / 2.0;
    let rich = RichText::new(text).font(font(size)).line_height(Some(size * spacing));
    widgets::within(ui, room.with_min_y(room.top() + top), |ui| {
        ScrollArea::vertical().show(ui, |ui| ui.add(Label::new(rich).wrap()));
    });
}

/// A strip at the bottom of the window.
pub fn notes(ui: &mut Ui, stop: &Stop, session: &Session) {
    let notes = stop.notes.trim();
    if notes.is_empty() {
        return;
    }
    let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(Margin::symmetric(16, 8));
    Panel::bottom("notes").resizable(false).frame(frame).show(ui, |ui| {
        ScrollArea::vertical().max_height(120.0).min_scrolled_height(120.0).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                widgets::title(ui, t!("lesson-notes-title", projector = session.prefs.projector));
                let mut text = RichText::new(notes);
                if is_code(notes) {
                    text = text.font(theme::mono(type_size::SMALL));
                }
                ui.add(Label::new(text).wrap());
            });
        });
    });
}
