//! The row under a heatmap.

use egui::{Color32, Mesh, Sense, StrokeKind, Ui, vec2};

use super::{
    Cut, Paint,
    cells::{hatch, ink_on, mark},
    muted,
};
use crate::gui::theme::{self, Palette};

const STEP_WIDTH: f32 = 21.0;

/// A key to one look of the cells.
pub enum Swatch {
    Cell(Paint),
    /// Steps of colour, each with the lowest value that it stands for.
    Steps(Vec<(u32, Color32)>),
}

/// Adds swatches and their meanings to a row.
pub fn legend(ui: &mut Ui, entries: &[(Swatch, String)]) {
    let palette = Palette::of(ui);
    for (swatch, text) in entries {
        let width =
            if let Swatch::Steps(steps) = swatch { STEP_WIDTH * steps.len() as f32 } else { 13.0 };
        let (rect, _) = ui.allocate_exact_size(vec2(width, 13.0), Sense::hover());
        let mut mesh = Mesh::default();
        match *swatch {
            Swatch::Cell(Paint { color: Some(color), marked }) => {
                ui.painter().rect_filled(rect, 3.0, color);
                if marked {
                    mark(&mut mesh, rect, Some(color), ui.pixels_per_point());
                }
            }
            Swatch::Cell(_) => {
                hatch(ui.painter(), rect, &Palette { border: palette.muted, ..palette });
                ui.painter().rect_stroke(rect, 2.0, (1.0, palette.border), StrokeKind::Inside);
            }
            Swatch::Steps(ref steps) => {
                let mut rest = rect.expand2(vec2(0.0, 2.0));
                for &(lowest, color) in steps {
                    let step = rest.cut_left(STEP_WIDTH, 0.0);
                    ui.painter().rect_filled(step, 0.0, color);
                    ui.painter().text(
                        step.center(),
                        egui::Align2::CENTER_CENTER,
                        lowest,
                        theme::regular(if lowest < 100 { 11.0 } else { 8.0 }),
                        ink_on(Some(color)),
                    );
                }
            }
        }
        ui.painter().add(mesh);
        muted(ui, text);
        ui.add_space(2.0);
    }
}
