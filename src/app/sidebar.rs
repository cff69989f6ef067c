//! The rules, the game's settings, the examples and the lines.

use std::ops::RangeInclusive;

use egui::{Button, Frame, Margin, RichText, ScrollArea, Ui, vec2};

use super::{earlier_games, lines};
use crate::{
    game::{InputError, Position, Rules, Variant, integer, limits, pool_sum},
    session::Notice,
    text::{name, t, wording},
    views::{View, common::context::UiContext},
    widgets::{
        self, SIDEBAR_WIDTH, section,
        theme::{Palette, type_size},
    },
};

/// The width inside the margins.
const INNER_WIDTH: f32 = SIDEBAR_WIDTH - 32.0;
const RULES_HEIGHT: f32 = 70.0;
const EXAMPLE_HEIGHT: f32 = 28.0;

/// An id and a game code each.
const EXAMPLES: [(&str, &str); 9] = [
    ("one-move", "4/6"),
    ("small", "4/8"),
    ("lost", "10/11"),
    ("modulo", "10/40"),
    ("default", "15/100"),
    ("classic", "10/100/reuse"),
    ("twenty-one", "3/21/reuse/misere"),
    ("out-of-reach", "5/50"),
    ("large", "32/430"),
];

/// Whether what is on screen has a sidebar, folded or not. A lesson's page of text has none.
pub fn is_offered(view: &dyn View, cx: &UiContext<'_>) -> bool {
    !cx.session.shows_text() && view.layout().has_sidebar
}

pub fn show(ui: &mut Ui, view: &dyn View, cx: &mut UiContext<'_>) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(Margin::symmetric(16, 8)).show(ui, |ui| contents(ui, view, cx));
    });
}

fn contents(ui: &mut Ui, view: &dyn View, cx: &mut UiContext<'_>) {
    rules(ui, cx);
    let room = ui.ctx().content_rect().bottom() - ui.cursor().top();
    let lists_examples = view.layout().lists_examples;
    let lines = listed_lines(view, cx);
    let has_list =
        lists_examples && lines.is_empty() && room > 68.0 + EXAMPLE_HEIGHT * EXAMPLES.len() as f32;
    if has_list {
        titled_examples(ui, cx);
    } else {
        ui.add_space(6.0);
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        if !has_list {
            widgets::menu(ui, &t!("examples"), |ui| {
                ui.set_width(INNER_WIDTH);
                examples(ui, cx);
            });
        }
        earlier_games::menu(ui, cx);
    });
    if !lines.is_empty() {
        section(ui, t!("lines"));
        let room = ui.ctx().content_rect().bottom() - ui.cursor().top() - 16.0;
        lines::list(ui, cx, &lines, room.max(54.0));
    } else if view.shows_lines(cx.session) && cx.session.game().moves() == 0 {
        widgets::muted(ui, t!("how-to-pick"));
    }
}

/// There are none until the game has a second.
fn listed_lines(view: &dyn View, cx: &UiContext<'_>) -> Vec<Position> {
    let lines = cx.session.game().lines();
    if lines.len() > 1 && view.shows_lines(cx.session) { lines } else { Vec::new() }
}

/// The same controls side by side, for the projector's low window.
pub fn show_wide(ui: &mut Ui, view: &dyn View, cx: &mut UiContext<'_>) {
    ui.horizontal_top(|ui| {
        column(ui, |ui| {
            rules(ui, cx);
            earlier_games::menu(ui, cx);
        });
        column(ui, |ui| titled_examples(ui, cx));
        let lines = listed_lines(view, cx);
        if !lines.is_empty() {
            column(ui, |ui| {
                section(ui, t!("lines"));
                lines::list(ui, cx, &lines, EXAMPLE_HEIGHT * EXAMPLES.len() as f32);
            });
        }
    });
}

fn column(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.set_width(INNER_WIDTH);
        add(ui);
    });
    ui.add_space(12.0);
}

fn rules(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let current = cx.session.rules();
    ui.add_space(6.0);
    ui.scope(|ui| {
        // Room for the longest wording, so that the sliders do not move as they are dragged.
        ui.set_min_height(RULES_HEIGHT);
        ui.label(wording::rules(current));
    });
    match choose_rules(ui, current) {
        Ok(chosen) if chosen == current => {}
        Ok(chosen) => cx.change(move |session| session.set_rules(chosen)),
        Err(error) => cx.notify(Notice::BadInput(error)),
    }
}

/// The sliders and the switches. Returns the rules that they now stand for.
fn choose_rules(ui: &mut Ui, current: Rules) -> Result<Rules, InputError> {
    let max = NumberControl {
        label: t!("max"),
        field_name: t!("max-exact"),
        name_in_errors: "max",
        range: 1..=limits::MAX.into(),
    };
    let max = max.show(ui, current.max().into());
    let total = NumberControl {
        label: t!("total"),
        field_name: t!("total-exact"),
        name_in_errors: "total",
        range: 0..=(pool_sum(current.max()) + 20).max(300),
    };
    let total = total.show(ui, current.total());
    section(ui, t!("reuse"));
    let reuse = widgets::either(ui, &[t!("reuse-off"), t!("reuse-on")], current.reuse());
    section(ui, t!("misere"));
    let misere = widgets::either(ui, &[t!("misere-off"), t!("misere-on")], current.misere());
    Rules::of(max?, total?, Variant { reuse, misere })
}

/// A slider, and a field for the exact number.
struct NumberControl {
    label: String,
    field_name: String,
    name_in_errors: &'static str,
    range: RangeInclusive<i64>,
}

impl NumberControl {
    fn show(self, ui: &mut Ui, value: i64) -> Result<i64, InputError> {
        section(ui, &self.label);
        let row = ui.horizontal(|ui| {
            let width = ui.available_width() - 66.0;
            let slid = widgets::slider(ui, &self.label, value, self.range, width);
            match widgets::number_field(ui, &self.field_name, value, 60.0) {
                Some(typed) => integer(self.name_in_errors, &typed),
                None => Ok(slid.unwrap_or(value)),
            }
        });
        row.inner
    }
}

fn titled_examples(ui: &mut Ui, cx: &mut UiContext<'_>) {
    section(ui, t!("examples"));
    examples(ui, cx);
}

fn examples(ui: &mut Ui, cx: &mut UiContext<'_>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.x = 6.0;
    for (index, (id, code)) in EXAMPLES.into_iter().enumerate() {
        let Ok(start) = code.parse::<Position>() else { continue };
        // An example's name says how it turns out.
        let name = if cx.revealed.everything {
            name("example", id)
        } else {
            t!("examples-hidden", number = index + 1)
        };
        if example_row(ui, &name, start.rules(), start.rules() == cx.session.rules()) {
            cx.change(move |session| session.set_rules(start.rules()));
            // On the projector the examples are in a menu within a menu.
            egui::Popup::close_all(ui.ctx());
        }
    }
    ui.spacing_mut().button_padding.x = 11.0;
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.add_space(4.0);
}

/// Returns whether it was clicked.
fn example_row(ui: &mut Ui, name: &str, rules: Rules, is_current: bool) -> bool {
    let palette = Palette::of(ui);
    let numbers = format!("{}, {}", rules.max(), rules.total());
    let mut button = Button::new(name)
        .right_text(RichText::new(numbers).size(type_size::SMALL).color(palette.muted))
        .truncate()
        .min_size(vec2(ui.available_width(), EXAMPLE_HEIGHT))
        .frame_when_inactive(is_current);
    if is_current {
        button = button.fill(palette.wash).stroke((1.0, palette.wash));
    }
    ui.add(button).clicked()
}
