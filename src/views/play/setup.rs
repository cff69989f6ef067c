//! The controls of a game. The opponent and who moves first are in sight, and the rest is in a menu.

use egui::{Align, Rect, Ui};

use super::{Play, Scene, Seat, page};
use crate::{
    document::ViewId,
    game::{Player, limits},
    text::{name, t},
    views::common::{
        command::{COPY_CODE, PASTE},
        context::UiContext,
    },
    widgets::{self, row, section},
};

const MENU_WIDTH: f32 = 260.0;
const COMPUTERS: [Seat; 2] = [Seat::Perfect, Seat::Fallible];

pub fn show(ui: &mut Ui, rect: Rect, play: &mut Play, cx: &mut UiContext<'_>) {
    let mut scene = play.scene;
    let rest = page::show_controls(ui, rect, cx, ViewId::Play, None, |ui, cx| {
        more(ui, &mut scene, cx);
    });
    row(ui, rest, |ui| {
        if play.scene.has_person() {
            opponent(ui, &mut scene);
        } else {
            computers(ui, &mut scene);
        }
    });
    play.scene.hints = scene.hints;
    if scene != play.scene {
        play.reseat(scene, cx);
    }
}

fn opponent(ui: &mut Ui, scene: &mut Scene) {
    let you = scene.you().unwrap_or(Player::First);
    let seats = [Seat::Perfect, Seat::Fallible, Seat::Person];
    choose_seat(ui, &t!("play-opponent"), &seats, scene.seat_mut(you.other()));
    if scene.you().is_none() {
        return;
    }
    widgets::title(ui, t!("first-move"));
    for player in [Player::First, Player::Second] {
        let label = t!("first-mover", yours = player == Player::First);
        if choice(ui, &t!("first-move"), &label, player == you) {
            *scene = scene.swapped();
        }
    }
}

fn computers(ui: &mut Ui, scene: &mut Scene) {
    for player in [Player::First, Player::Second] {
        choose_seat(ui, &t!("seat-of", player), &COMPUTERS, scene.seat_mut(player));
    }
}

fn choose_seat(ui: &mut Ui, title: &str, seats: &[Seat], current: &mut Seat) {
    ui.spacing_mut().item_spacing.x = 4.0;
    widgets::title(ui, title);
    for &seat in seats {
        if choice(ui, title, &name("seat", seat), seat == *current) {
            *current = seat;
        }
    }
    ui.add_space(16.0);
}

/// One of a group of buttons. Returns whether it has been newly chosen.
fn choice(ui: &mut Ui, group: &str, label: &str, is_chosen: bool) -> bool {
    let button = widgets::toggle(ui, label, is_chosen, true);
    button.accessible_name(t!("choice-in-group", group, choice = label)).clicked() && !is_chosen
}

fn more(ui: &mut Ui, scene: &mut Scene, cx: &mut UiContext<'_>) {
    ui.set_width(MENU_WIDTH);
    widgets::title(ui, t!("hint-choice"));
    if let Some(hints) = widgets::choices(ui, "hints", scene.hints) {
        scene.hints = hints;
    }
    ui.add_space(6.0);
    // It keeps its room, so that the menu does not move under the pointer.
    ui.add_enabled_ui(scene.has_computer(), |ui| pace(ui, cx));
    ui.add_space(6.0);
    let mut has_two = !scene.has_person();
    if ui.checkbox(&mut has_two, t!("two-computers")).changed() {
        scene.first = if has_two { Seat::Perfect } else { Seat::Person };
        scene.second = Seat::Perfect;
    }
    game_code(ui, cx);
}

pub fn pace(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let milliseconds = cx.session.prefs.pace_ms;
    let seconds = format!("{:.1}", f32::from(milliseconds) / 1000.0);
    widgets::title(ui, t!("pace-value", seconds));
    let tenths = i64::from(milliseconds / 100);
    if let Some(tenths) = widgets::slider(ui, &t!("pace"), tenths, 0..=30, MENU_WIDTH) {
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
