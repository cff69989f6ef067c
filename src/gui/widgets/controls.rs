//! Buttons, menus, sliders and fields.

use std::ops::RangeInclusive;

use egui::{
    Align, Button, Context, Id, Key, Modifiers, Popup, PopupCloseBehavior, Rect, Response,
    RichText, Slider, SliderClamping, StrokeKind, TextEdit, Ui, pos2, vec2,
};

use crate::gui::theme::Palette;

/// A button that is filled while it is on.
pub fn toggle(ui: &mut Ui, label: &str, on: bool, enabled: bool) -> Response {
    let palette = Palette::of(ui);
    let button = if on {
        Button::new(RichText::new(label).color(palette.card))
            .selected(true)
            .fill(palette.ink)
            .stroke((1.0, palette.ink))
    } else {
        Button::new(label)
    };
    let response = ui.add_enabled(enabled, button);
    if on && response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(1.5),
            7.0,
            (1.5, palette.ink),
            StrokeKind::Outside,
        );
    }
    response
}

/// A row of buttons of which one is on. Returns a new choice.
pub fn segmented<T: Copy + PartialEq>(ui: &mut Ui, choices: &[(T, &str)], current: T) -> Option<T> {
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for &(choice, label) in choices {
            if toggle(ui, label, choice == current, true).clicked() && choice != current {
                chosen = Some(choice);
            }
        }
    });
    chosen
}

/// A button that opens a panel, which stays open until a click outside it or Escape.
pub fn menu(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui)) {
    let button = ui.button((label, RichText::new("▼").size(8.0))).accessible_name(label);
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).gap(4.0).show(
        |ui| {
            ui.spacing_mut().button_padding = vec2(8.0, 4.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.visuals_mut().widgets = ui.ctx().global_style().visuals.widgets.clone();
            add(ui);
        },
    );
}

/// Whether this is the slider that last had the focus.
pub fn is_slider(ctx: &Context, id: Id) -> bool {
    ctx.data(|data| data.get_temp(Id::unique("focused slider"))) == Some(id)
}

/// Returns the value that the user has moved it to. A value outside the range is shown at the
/// nearer end, and left alone.
pub fn slider(
    ui: &mut Ui,
    name: &str,
    value: i64,
    range: RangeInclusive<i64>,
    width: f32,
) -> Option<i64> {
    let (low, high) = (*range.start(), *range.end());
    let mut slid = value.clamp(low, high);
    // egui's slider handles the input, unseen, and ours is painted in its place.
    let response = ui.scope(|ui| {
        ui.set_opacity(0.0);
        (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.y) = (width, 24.0);
        let slider =
            Slider::new(&mut slid, range).show_value(false).clamping(SliderClamping::Edits);
        ui.add(slider.smart_aim(false).step_by(1.0).handle_shape(egui::style::HandleShape::Circle))
    });
    let response = response.inner.accessible_name(name);
    let (palette, rect, radius) = (Palette::of(ui), response.rect, 9.0);
    let travel = rect.x_range().shrink(radius + 0.6);
    // egui's slider misses a tap that is over within one frame.
    let tap = response.hover_pos().filter(|_| {
        ui.input(|input| input.pointer.primary_pressed() && input.pointer.primary_released())
    });
    if let Some(tap) = tap {
        slid = egui::remap_clamp(tap.x, travel, low as f32..=high as f32).round() as i64;
    }
    if response.is_pointer_button_down_on() || tap.is_some() {
        response.request_focus();
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(Id::unique("focused slider"), response.id));
    }

    let share = (slid - low) as f32 / (high - low).max(1) as f32;
    let handle = pos2(egui::lerp(travel, share), rect.center().y);
    let rail = Rect::from_center_size(rect.center(), vec2(rect.width(), 6.0));
    ui.painter().rect_filled(rail, 3.0, palette.wash);
    ui.painter().rect_filled(rail.with_max_x(handle.x), 3.0, palette.ink);
    if response.has_focus() || response.hovered() {
        ui.painter().circle_filled(handle, radius + 4.0, palette.ink.gamma_multiply(0.18));
    }
    ui.painter().circle(handle, radius - 1.0, palette.card, (2.0, palette.ink));
    (response.changed() || tap.is_some()).then_some(slid)
}

/// A field that shows `value`, with all of it selected when it takes the focus. Returns the edited
/// text on Enter or when the focus leaves; Escape discards it.
pub fn field(ui: &mut Ui, name: &str, value: &str, width: f32, align: Align) -> Option<String> {
    let id = Id::unique(name);
    // A draft holds only for the value that it was begun on.
    let draft =
        ui.data_mut(|data| data.remove_temp::<(String, String)>(id)).filter(|(of, _)| of == value);
    let mut text = draft.map_or_else(|| value.to_owned(), |(_, text)| text);
    let edit =
        TextEdit::singleline(&mut text).id(id).desired_width(width).min_size(vec2(0.0, 28.0));
    let mut output =
        edit.margin(vec2(6.0, 5.0)).align(egui::Align2([align, Align::Center])).show(ui);
    let response = output.response.response.accessible_name(name);
    if response.gained_focus() {
        output
            .state
            .cursor
            .set_char_range(Some(egui::text::CCursorRange::select_all(&output.galley)));
        output.state.store(ui.ctx(), id);
    }
    let entered =
        response.lost_focus() && text != value && !ui.input(|input| input.key_pressed(Key::Escape));
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, (value.to_owned(), text.clone())));
    }
    entered.then_some(text)
}

/// A [`field`] for a number, which the up and down keys change by one.
pub fn number_field(ui: &mut Ui, name: &str, value: i64) -> Option<String> {
    let focused = ui.memory(|memory| memory.has_focus(Id::unique(name)));
    let presses = |key| {
        if focused {
            ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as i64
        } else {
            0
        }
    };
    let nudge = presses(Key::ArrowUp) - presses(Key::ArrowDown);
    let typed = field(ui, name, &value.to_string(), 60.0, Align::Center);
    typed.or((nudge != 0).then(|| value.saturating_add(nudge).to_string()))
}
