//! A figure as a slide, laid out off screen with the window's own widgets.

use egui::{Label, RichText, Theme, Ui, vec2};

use super::figure::{Captions, Drawing};
use crate::widgets::{
    self, Cut,
    svg::Picture,
    theme::{self, Palette},
};

/// A slide's width in points.
const WIDTH: f32 = 1024.0;
/// What a slide has besides its picture: the captions and the margins.
const CAPTIONS_HEIGHT: f32 = 106.0;

/// The figure with its title and legend. It needs no GPU.
pub fn slide(drawing: &Drawing<'_>, theme: Theme, high_contrast: bool) -> Picture {
    let size = vec2(WIDTH, drawing.height + CAPTIONS_HEIGHT);
    Picture::draw(size, theme, high_contrast, |ui| with_captions(ui, drawing))
}

/// The figure alone, in the light theme and with the contrast that a photocopier needs.
pub fn on_paper(drawing: &Drawing<'_>, width: f32) -> Picture {
    let size = vec2(width, drawing.height + 12.0);
    Picture::draw(size, Theme::Light, true, |ui| {
        (drawing.draw)(ui, ui.max_rect().shrink2(vec2(10.0, 6.0)))
    })
}

fn with_captions(ui: &mut Ui, drawing: &Drawing<'_>) {
    ui.painter().rect_filled(ui.max_rect().expand(2.0), 0.0, Palette::of(ui).panel);
    let mut rect = ui.max_rect().shrink2(vec2(28.0, 18.0));
    let Captions { title, lines, findings } = &drawing.captions;
    let height = widgets::within(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(Label::new(RichText::new(title).font(theme::bold(24.0))).wrap());
        for line in lines.iter().chain(findings) {
            widgets::muted(ui, line);
        }
        ui.min_rect().height()
    });
    rect.cut_top(height, 12.0);
    (drawing.draw)(ui, rect);
}
