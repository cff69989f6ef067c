//! A figure as a slide, laid out off screen with the window's own widgets.

use std::mem;

use egui::{Label, RichText, Theme, Ui, Vec2, vec2};
use unicode_width::UnicodeWidthStr;

use super::export::{Captions, Draw};
use crate::widgets::{
    self, Cut,
    svg::{Picture, is_chinese},
    theme::{self, Medium, Palette, type_size},
};

/// A slide's width in points.
const WIDTH: f32 = 1024.0;
/// What a slide has besides its picture: the captions and the margins.
const CAPTIONS_HEIGHT: f32 = 106.0;
/// So many letters of the title fit in a line. A Chinese character counts as two.
const TITLE_COLUMNS: usize = 80;

/// The figure with its title and legend. It needs no GPU.
pub fn slide(
    height: f32,
    captions: &Captions,
    draw: &Draw<'_>,
    theme: Theme,
    medium: Medium,
) -> Picture {
    let size = vec2(WIDTH, height + CAPTIONS_HEIGHT);
    Picture::draw(size, theme, medium, |ui| with_captions(ui, captions, draw))
}

/// The figure alone, in the light theme and with the contrast that a photocopier needs.
pub fn on_paper(size: Vec2, draw: &Draw<'_>) -> Picture {
    Picture::draw(size + vec2(0.0, 12.0), Theme::Light, Medium::Paper, |ui| {
        draw(ui, ui.max_rect().shrink2(vec2(10.0, 6.0)))
    })
}

fn with_captions(ui: &mut Ui, captions: &Captions, draw: &Draw<'_>) {
    ui.painter().rect_filled(ui.max_rect().expand(2.0), 0.0, Palette::of(ui).panel);
    let mut rect = ui.max_rect().shrink2(vec2(28.0, 18.0));
    let Captions { title, lines, findings } = captions;
    let height = widgets::within(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for line in title_lines(title) {
            ui.add(Label::new(RichText::new(line).font(theme::bold(type_size::DISPLAY))).wrap());
        }
        for line in lines.iter().chain(findings) {
            widgets::muted(ui, line);
        }
        ui.min_rect().height()
    });
    rect.cut_top(height, 12.0);
    draw(ui, rect);
}

/// The user's title may be in any script. Off screen egui has no font to measure that with, and its
/// rows would not say where right-to-left text was broken. So the title is broken here, by columns.
fn title_lines(title: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in title.split_inclusive(|character| character == ' ' || is_chinese(character)) {
        if !line.is_empty() && line.width() + word.trim_end().width() > TITLE_COLUMNS {
            lines.push(mem::take(&mut line));
        }
        line.push_str(word);
    }
    lines.push(line);
    lines
}
