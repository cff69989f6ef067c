//! The lines under a heatmap.

use egui::{Align2, Color32, Id, Mesh, Rect, Sense, StrokeKind, Ui, Vec2, vec2};
use unicode_width::UnicodeWidthStr;

use super::cells::{Paint, hatch, ink_on, mark};
use crate::widgets::{
    Cut, label, row,
    theme::{self, Palette, type_size},
};

/// A key to one look of the cells.
pub enum Swatch {
    Cell(Paint),
    /// A sign that stands beside the heatmap.
    Sign(&'static str),
    /// Two looks with one meaning.
    Pair([Paint; 2]),
    Steps(Vec<ColorStep>),
}

/// A colour that stands for the values from `lowest` up to the next step's.
#[derive(Clone)]
pub struct ColorStep {
    pub lowest: u64,
    /// Those values, as a range.
    pub label: String,
    pub color: Color32,
}

impl ColorStep {
    fn width(&self, ui: &Ui) -> f32 {
        let letter = 0.58 * theme::legible(ui, type_size::TINY);
        (letter * self.label.width() as f32 + 7.0).round()
    }
}

impl Swatch {
    pub fn plain(color: Color32) -> Self {
        Self::Cell(Paint::plain(color))
    }

    fn size(&self, ui: &Ui) -> Vec2 {
        let height = theme::legible(ui, type_size::SMALL);
        let width = match self {
            Self::Cell(_) | Self::Sign(_) => height,
            Self::Pair(_) => 2.0 * height,
            Self::Steps(steps) => steps.iter().map(|step| step.width(ui)).sum(),
        };
        vec2(width, height)
    }

    fn show(&self, ui: &mut Ui) {
        let (rect, _) = ui.allocate_exact_size(self.size(ui), Sense::hover());
        match self {
            Self::Cell(paint) => cell_swatch(ui, rect, *paint),
            Self::Sign(sign) => {
                let color = Palette::of(ui).ink;
                ui.painter().text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    sign,
                    theme::bold(type_size::BODY),
                    color,
                );
            }
            Self::Pair([left, right]) => {
                cell_swatch(ui, rect.with_max_x(rect.center().x), *left);
                cell_swatch(ui, rect.with_min_x(rect.center().x), *right);
            }
            Self::Steps(steps) => steps_swatch(ui, rect, steps),
        }
    }
}

/// The room for swatches and their meanings. Which colours occur is known only once the heatmap
/// above is painted, so it has as many lines as it needed in the last pass.
pub struct Legend {
    id: Id,
    pub rect: Rect,
}

impl Legend {
    pub const LINE_HEIGHT: f32 = 24.0;

    pub fn cut_from(ui: &Ui, rect: &mut Rect) -> Self {
        let id = ui.make_persistent_id("legend");
        let lines: u8 = ui.data(|data| data.get_temp(id)).unwrap_or(1);
        Self { id, rect: rect.cut_bottom(Self::LINE_HEIGHT * f32::from(lines), 0.0) }
    }

    /// Returns the width that is left over in the last line.
    pub fn show(&self, ui: &mut Ui, entries: &[(Swatch, String)]) -> f32 {
        let mut line = self.rect.with_max_y(self.rect.top() + Self::LINE_HEIGHT);
        let mut lines = 1_u8;
        for (swatch, text) in entries {
            let galley = ui.painter().layout_no_wrap(
                text.clone(),
                theme::regular(theme::legible(ui, type_size::SMALL)),
                Color32::BLACK,
            );
            let width = swatch.size(ui).x + ui.spacing().item_spacing.x + galley.size().x;
            if width > line.width() {
                line = line.with_min_x(self.rect.left()).translate(vec2(0.0, Self::LINE_HEIGHT));
                lines += 1;
            }
            row(ui, line.cut_left(width + 1.0, 10.0), |ui| {
                swatch.show(ui);
                label(ui, text);
            });
        }
        if ui.data(|data| data.get_temp(self.id)).unwrap_or(1) != lines {
            ui.data_mut(|data| data.insert_temp(self.id, lines));
            ui.request_discard("the legend changed its height");
        }
        line.width()
    }
}

fn cell_swatch(ui: &Ui, rect: Rect, paint: Paint) {
    let Some(color) = paint.color else {
        // So small a patch needs stronger lines than the map has.
        let palette = Palette::of(ui);
        hatch(ui.painter(), rect, &Palette { hatching: palette.muted, ..palette });
        ui.painter().rect_stroke(rect, 2.0, (1.0, palette.border), StrokeKind::Inside);
        return;
    };
    // The outline keeps a pale colour from being lost on the panel.
    ui.painter().rect(rect, 3.0, color, (0.5, Palette::of(ui).border), StrokeKind::Inside);
    if paint.marked {
        let mut mesh = Mesh::default();
        mark(&mut mesh, rect, ui.pixels_per_point());
        ui.painter().add(mesh);
    }
}

fn steps_swatch(ui: &Ui, rect: Rect, steps: &[ColorStep]) {
    let mut rest = rect.expand2(vec2(0.0, 2.0));
    for step in steps {
        let place = rest.cut_left(step.width(ui), 0.0);
        let ink = ink_on(Some(step.color));
        ui.painter().rect_filled(place, 0.0, step.color);
        ui.painter().text(
            place.center(),
            Align2::CENTER_CENTER,
            &step.label,
            theme::regular(theme::legible(ui, type_size::TINY)),
            ink,
        );
    }
}
