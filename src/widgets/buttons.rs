//! Buttons and menus.

use egui::{
    Button, LayerId, Order, Popup, PopupCloseBehavior, Response, RichText, ScrollArea, StrokeKind,
    Ui, style::ScrollStyle, vec2,
};
use strum::VariantArray;

use super::theme::{Palette, type_size};
use crate::text::name;

/// A button that is filled while it is on.
pub fn toggle(ui: &mut Ui, label: &str, on: bool, enabled: bool) -> Response {
    let palette = Palette::of(ui);
    let button = if on {
        Button::new(RichText::new(label).color(palette.panel))
            .selected(true)
            .fill(palette.ink)
            .stroke((1.0, palette.ink))
    } else {
        Button::new(label)
    };
    let response = ui.add_enabled(enabled, button);
    if on && response.has_focus() {
        // The fill would hide egui's own ring, which has the same colour.
        let ring = response.rect.expand(1.5);
        ui.painter().rect_stroke(ring, 7.0, (1.5, palette.ink), StrokeKind::Outside);
    }
    response
}

/// A row of buttons of which one is on. Returns a new choice.
pub fn segmented<T: Copy + PartialEq>(
    ui: &mut Ui,
    choices: impl IntoIterator<Item = (T, String)>,
    current: T,
) -> Option<T> {
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (choice, label) in choices {
            if toggle(ui, &label, choice == current, true).clicked() && choice != current {
                chosen = Some(choice);
            }
        }
    });
    chosen
}

/// Two buttons that share a row's width, for a switch that is off or on. Returns its new state.
pub fn either(ui: &mut Ui, labels: &[String; 2], on: bool) -> bool {
    let mut chosen = on;
    ui.columns(2, |columns| {
        for (index, side) in [false, true].into_iter().enumerate() {
            columns[index].vertical_centered_justified(|ui| {
                if toggle(ui, &labels[index], side == on, true).clicked() {
                    chosen = side;
                }
            });
        }
    });
    chosen
}

/// [`segmented`] over all of an enum, whose names are this family of the catalogue.
pub fn choices<T: Copy + PartialEq + VariantArray + Into<&'static str>>(
    ui: &mut Ui,
    family: &str,
    current: T,
) -> Option<T> {
    segmented(ui, T::VARIANTS.iter().map(|&choice| (choice, name(family, choice))), current)
}

/// A button that opens a panel, which stays open until a click outside it, Escape or a shortcut.
pub fn menu(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui)) {
    // With the contents in a box, egui's popup is compiled once, and not once for each menu.
    boxed_menu(ui, label, Box::new(add));
}

fn boxed_menu(ui: &mut Ui, label: &str, add: Box<dyn FnOnce(&mut Ui) + '_>) {
    let button =
        ui.button((label, RichText::new("▼").size(type_size::ARROW))).accessible_name(label);
    let popup = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let layer = LayerId::new(Order::Foreground, popup.get_id());
    // A sheet lies among the menus, and a click on it would bring it in front of its own.
    if ui.layer_id().order == layer.order {
        ui.ctx().set_sublayer(ui.layer_id(), layer);
    }
    popup.gap(4.0).show(|ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.visuals_mut().widgets = ui.ctx().global_style().visuals.widgets.clone();
        // It opens on the side with more room, and scrolls if even that is too little.
        let window = ui.ctx().content_rect();
        let room = (button.rect.top() - window.top()).max(window.bottom() - button.rect.bottom());
        let height = room - 36.0;
        ui.spacing_mut().scroll = ScrollStyle::solid();
        // A menu keeps the size that it last had unless it is told more.
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, add);
    });
}

/// Returns whether it was clicked. The next item slides under the pointer, so the second click of a
/// double click does not count.
pub fn delete_button(ui: &mut Ui, name: &str) -> bool {
    let button = ui
        .add(Button::new("×").frame_when_inactive(false))
        .accessible_name(name)
        .on_hover_text(name);
    // Tab can only reach what is in sight, so a list moves on ahead of it.
    if button.gained_focus() {
        ui.scroll_to_rect(button.rect.expand(button.rect.height()), None);
    }
    button.clicked() && !button.double_clicked() && !button.triple_clicked()
}
