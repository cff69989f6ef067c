//! Picking a number by typing it, with no field to click first.

use egui::{Event, InputState, Key, Modifiers, Response, Ui};

use crate::{
    game::{Board, Pool, input::plain},
    text::t,
    widgets::{note, title},
};

/// The digits typed so far. Each view keeps its own between frames.
#[derive(Clone, Default)]
pub struct TypedPick {
    digits: String,
    /// They mean nothing on another.
    board: Board,
}

impl TypedPick {
    /// Takes in this frame's keys. Returns a number once it is complete, whether it is free or not.
    /// One digit waits for Enter as long as it could be the start of a free number.
    fn read(&mut self, ui: &Ui, free: Pool) -> Option<u8> {
        let is_in_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
        if ui.ctx().text_edit_focused() || is_in_dialog {
            return None;
        }
        ui.input_mut(|input| self.read_keys(input, free))
    }

    /// Call this in every frame, before the digits are read or shown.
    pub fn drop_unless_on(&mut self, board: Board) {
        if board != self.board {
            *self = Self { digits: String::new(), board };
        }
    }

    /// The number that has been typed, or whose tile has been clicked.
    pub fn read_or_click(&mut self, ui: &Ui, tiles: &[Response]) -> Option<u8> {
        if let Some(number) = self.read(ui, self.board.free()) {
            return Some(number);
        }
        let index = tiles.iter().position(Response::clicked)?;
        self.clear();
        Some(index as u8 + 1)
    }

    fn read_keys(&mut self, input: &mut InputState, free: Pool) -> Option<u8> {
        for event in &input.events {
            if let Event::Text(text) = event {
                self.digits.extend(plain(text).chars().filter(char::is_ascii_digit));
            }
        }
        self.digits.truncate(2);
        let number: u8 = self.digits.parse().ok()?;
        if input.consume_key(Modifiers::NONE, Key::Backspace) || input.key_pressed(Key::Escape) {
            self.clear();
            return None;
        }
        let could_go_on =
            self.digits.len() == 1 && number > 0 && free.iter().any(|other| other / 10 == number);
        if could_go_on && !input.consume_key(Modifiers::NONE, Key::Enter) {
            return None;
        }
        self.clear();
        Some(number)
    }

    pub fn clear(&mut self) {
        self.digits.clear();
    }

    /// Whether a first digit waits for a second one, or for Enter.
    pub fn is_waiting(&self) -> bool {
        !self.digits.is_empty()
    }

    /// Adds to a row the digit that is waiting, and how to go on.
    pub fn prompt(&self, ui: &mut Ui) {
        title(ui, format!("{}…", self.digits));
        note(ui, t!("second-digit"));
    }
}
