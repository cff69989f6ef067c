//! Picking a number by typing it.

use egui::{Event, Key, Modifiers, Ui};

use crate::game::{Pool, input::plain};

/// The number that has been typed. One digit waits for Enter while it could begin a free number.
pub fn typed_pick(ui: &Ui, typed: &mut String, free: Pool) -> Option<u8> {
    let in_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
    if ui.ctx().text_edit_focused() || in_dialog {
        return None;
    }
    ui.input_mut(|input| {
        for event in &input.events {
            if let Event::Text(text) = event {
                typed.extend(plain(text).chars().filter(char::is_ascii_digit));
            }
        }
        typed.truncate(2);
        let number: u8 = typed.parse().ok()?;
        if input.consume_key(Modifiers::NONE, Key::Backspace) || input.key_pressed(Key::Escape) {
            typed.clear();
            return None;
        }
        let could_go_on =
            typed.len() == 1 && number > 0 && free.iter().any(|other| other / 10 == number);
        (!could_go_on || input.consume_key(Modifiers::NONE, Key::Enter)).then_some(number)
    })
}
