//! The row under a heatmap.

use egui::{Align2, Color32, Mesh, Sense, StrokeKind, Ui, vec2};

use super::cells::{Paint, hatch, ink_on, mark};
use crate::gui::{
    theme::{self, Palette},
    widgets::{Cut, muted},
};

const HEIGHT: f32 = 13.0;
const STEP_WIDTH: f32 = 21.0;

/// A key to one look of the cells.
pub enum Swatch {
    Cell(Paint),
    Steps(Vec<ColorStep>),
}

/// A colour that stands for the values from `lowest` up to the next step's.
#[derive(Clone, Copy)]
pub struct ColorStep {
    pub lowest: u32,
    pub color: Color32,
}

impl Swatch {
    pub fn plain(color: Color32) -> Self {
        Self::Cell(Paint::plain(color))
    }
}

/// Adds swatches and their meanings to a row.
pub fn legend(ui: &mut Ui, entries: &[(Swatch, String)]) {
    for (swatch, text) in entries {
        match swatch {
            Swatch::Cell(paint) => cell_swatch(ui, *paint),
            Swatch::Steps(steps) => steps_swatch(ui, steps),
        }
        muted(ui, text);
        ui.add_space(2.0);
    }
}

fn cell_swatch(ui: &mut Ui, paint: Paint) {
    let (rect, _) = ui.allocate_exact_size(vec2(HEIGHT, HEIGHT), Sense::hover());
    let Some(color) = paint.color else {
        // So small a patch needs stronger lines than the map has.
        let palette = Palette::of(ui);
        hatch(ui.painter(), rect, &Palette { border: palette.muted, ..palette });
        ui.painter().rect_stroke(rect, 2.0, (1.0, palette.border), StrokeKind::Inside);
        return;
    };
    ui.painter().rect_filled(rect, 3.0, color);
    if paint.marked {
        let mut mesh = Mesh::default();
        mark(&mut mesh, rect, Some(color), ui.pixels_per_point());
        ui.painter().add(mesh);
    }
}

fn steps_swatch(ui: &mut Ui, steps: &[ColorStep]) {
    let size = vec2(STEP_WIDTH * steps.len() as f32, HEIGHT);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let mut rest = rect.expand2(vec2(0.0, 2.0));
    for &ColorStep { lowest, color } in steps {
        let step = rest.cut_left(STEP_WIDTH, 0.0);
        let font = theme::regular(if lowest < 100 { 11.0 } else { 8.0 });
        ui.painter().rect_filled(step, 0.0, color);
        ui.painter().text(step.center(), Align2::CENTER_CENTER, lowest, font, ink_on(Some(color)));
    }
}
