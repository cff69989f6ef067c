//! The look that all plots share.

use egui::{Ui, Vec2};
use egui_plot::{AxisHints, GridInput, GridMark, Plot};

use super::{
    layout::OVERHANG,
    theme::{self, Palette, type_size},
};

/// A plot of this size that does not move by itself, with quiet labels at round numbers.
/// `labels` gives the text for a value on the x and the y axis.
pub fn plot<'a>(ui: &Ui, name: &str, size: Vec2, labels: [fn(f64) -> String; 2]) -> Plot<'a> {
    let [x_label, y_label] = labels;
    let color = Palette::of(ui).muted;
    let font_size = theme::legible(ui, type_size::NOTE);
    let axis = |hints: AxisHints<'a>, label: fn(f64) -> String, thickness: f32| {
        let hints = hints
            .tick_label_font(theme::regular(font_size))
            .tick_label_color(color)
            .min_thickness(thickness);
        vec![hints.label_spacing(0.0..=0.1).formatter(move |mark, _| label(mark.value))]
    };
    Plot::new(name)
        .width(size.x)
        .height(size.y)
        .min_size(Vec2::ZERO)
        .custom_x_axes(axis(AxisHints::new_x(), x_label, font_size + 5.0))
        .custom_y_axes(axis(AxisHints::new_y(), y_label, 26.0))
        .x_grid_spacer(move |input| x_marks(&input, size.x, font_size, x_label))
        .y_grid_spacer(move |input| round_marks(&input, size.y / 27.0))
        .grid_color(Palette::of(ui).wash)
        .show_background(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
}

/// A label is centred on its mark, so a mark too near an end of the axis is left out.
fn x_marks(
    input: &GridInput,
    width: f32,
    font_size: f32,
    label: fn(f64) -> String,
) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let digit_width = 0.58 * font_size;
    let points_per_unit = f64::from(width) / (high - low);
    let mut marks = round_marks(input, width / 52.0);
    // Long numbers need more room.
    let longest = marks.iter().map(|mark| label(mark.value).chars().count()).max().unwrap_or(0);
    if longest > 6 {
        marks = round_marks(input, width / (digit_width * (longest + 2) as f32));
    }
    marks.retain(|mark| {
        let to_nearer_end = (mark.value - low).min(high - mark.value) * points_per_unit;
        let label_width = digit_width * label(mark.value).chars().count() as f32;
        label_width / 2.0 <= to_nearer_end as f32 + OVERHANG
    });
    marks
}

/// At most `room` marks, a step of 1, 2 or 5 times a power of ten apart.
fn round_marks(input: &GridInput, room: f32) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    // Only an axis that is a formula has fractions.
    let lowest_power = if high - low < 3.0 { -12 } else { 0 };
    let step_size = (lowest_power..19)
        .flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)))
        .find(|step| (high - low) / step <= f64::from(room.max(1.0)))
        .unwrap_or(f64::MAX);
    let multiples = (low / step_size).ceil() as i64..=(high / step_size).floor() as i64;
    multiples.map(|multiple| GridMark { value: multiple as f64 * step_size, step_size }).collect()
}
