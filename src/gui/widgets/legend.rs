//! The row under a heatmap.

use egui::{Color32, Mesh, Rect, Sense, StrokeKind, Ui, vec2};

use super::{
    Paint,
    heatmap::{hatch, mark},
    muted,
};
use crate::gui::theme::Palette;

/// A key to one look of the cells.
pub enum Swatch {
    Cell(Paint),
    Scale([Color32; 2]),
}

/// Adds swatches and their meanings to a row.
pub fn legend(ui: &mut Ui, entries: &[(Swatch, String)]) {
    let palette = Palette::of(ui);
    for (swatch, text) in entries {
        let width = if matches!(swatch, Swatch::Scale(_)) { 30.0 } else { 13.0 };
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
            Swatch::Scale([low, high]) => {
                for part in 0..6_u8 {
                    let left = rect.left() + f32::from(part) * 5.0;
                    mesh.add_colored_rect(
                        Rect::from_x_y_ranges(left..=left + 5.0, rect.y_range()),
                        low.lerp_to_gamma(high, f32::from(part) / 5.0),
                    );
                }
            }
        }
        ui.painter().add(mesh);
        muted(ui, text);
        ui.add_space(2.0);
    }
}
