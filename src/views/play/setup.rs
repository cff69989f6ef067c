//! Who plays each side, the hints, the computer's pace and the game's code.

use egui::{Align, Rect, Ui};
use strum::VariantArray;

use super::{Scene, Seat};
use crate::{
    game::{Player, limits},
    text::{about, name, t},
    views::common::{
        command::{COPY_CODE, PASTE},
        context::UiContext,
    },
    widgets::{self, Cut, section},
};

/// That of its panel.
pub const HEIGHT: f32 = 137.0;

pub fn show(ui: &mut Ui, mut rect: Rect, scene: &mut Scene, cx: &mut UiContext<'_>) {
    const COLUMN_GAP: f32 = 18.0;
    let width = ((rect.width() - 2.0 * COLUMN_GAP) / 3.0).min(300.0);
    // The first title has no need of the space above it.
    rect.min.y -= 7.0;
    widgets::within(ui, rect.cut_left(width, COLUMN_GAP), |ui| {
        for player in [Player::First, Player::Second] {
            section(ui, t!("Player", player));
            ui.horizontal(|ui| seats(ui, player, scene.seat_mut(player)));
        }
    });
    widgets::within(ui, rect.cut_left(width, COLUMN_GAP), |ui| {
        section(ui, t!("hint-choice"));
        ui.spacing_mut().button_padding.x = 8.0;
        if let Some(hints) = widgets::choices(ui, "hints", scene.hints) {
            scene.hints = hints;
        }
        if scene.has_computer() {
            pace(ui, cx);
        }
    });
    widgets::within(ui, rect.cut_left(width, 0.0), |ui| game_code(ui, cx));
}

fn seats(ui: &mut Ui, player: Player, current: &mut Seat) {
    for &seat in Seat::VARIANTS {
        let full_name = about("seat", seat, "full");
        let button = widgets::toggle(ui, &name("seat", seat), seat == *current, true);
        let button = button.accessible_name(t!("seating", player, seat = full_name));
        if button.on_hover_text(full_name).clicked() {
            *current = seat;
        }
    }
}

fn pace(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let milliseconds = cx.session.prefs.pace_ms;
    let seconds = format!("{:.1}", f32::from(milliseconds) / 1000.0);
    section(ui, t!("pace-value", seconds));
    let tenths = i64::from(milliseconds / 100);
    if let Some(tenths) = widgets::slider(ui, &t!("pace"), tenths, 0..=30, ui.available_width()) {
        cx.change(move |session| session.prefs.pace_ms = tenths as u16 * 100);
    }
}

fn game_code(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let name = t!("game-code");
    section(ui, &name);
    let code = cx.session.game().position().to_string();
    let width = ui.available_width();
    if let Some(typed) =
        widgets::field(ui, &name, &code, width, Align::LEFT, limits::CODE_CHARACTERS)
    {
        cx.change(move |session| session.open_code(&typed));
    }
    ui.horizontal(|ui| cx.buttons(ui, &[COPY_CODE, PASTE]));
}
