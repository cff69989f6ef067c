//! The commands of lessons, which work in every view.

use egui::Key;

use super::Teaching;
use crate::{
    session::Session,
    views::common::command::{Command, Shortcut, bare, ctrl, shift},
};

// Some clickers send arrow keys.
pub const NEXT_STAGE: Command =
    Command::new("next-stage", &[bare(Key::PageDown), bare(Key::ArrowRight), bare(Key::ArrowDown)]);
pub const PREVIOUS_STAGE: Command =
    Command::new("last-stage", &[bare(Key::PageUp), bare(Key::ArrowLeft), bare(Key::ArrowUp)]);
pub const NEXT_STOP: Command = Command::new("next-stop", &[shift(Key::PageDown)]);
pub const PREVIOUS_STOP: Command = Command::new("last-stop", &[shift(Key::PageUp)]);
pub const NOTES: Command = Command::new("notes", &[bare(Key::T)]);

pub const ADD_STOP: Command = Command::new("add-stop", &[bare(Key::A)]);
pub const EDIT_LESSON: Command = Command::new("edit-lesson", &[bare(Key::L)]);
pub const OPEN_LESSON: Command = Command::new("open-lesson", &[ctrl(Key::G)]);
pub const SAVE_LESSON: Command = Command::new("save-lesson", &[ctrl(Key::E)]);

/// While a lesson is in progress these take the clicker's keys over from the view.
pub fn in_lesson(teaching: Option<&Teaching>) -> [Shortcut; 5] {
    [
        NEXT_STAGE.when(teaching.is_some_and(|teaching| teaching.next_stage.is_some())),
        PREVIOUS_STAGE.when(teaching.is_some_and(|teaching| teaching.previous_stage.is_some())),
        NEXT_STOP.when(teaching.and_then(Teaching::next_stop).is_some()),
        PREVIOUS_STOP.when(teaching.and_then(Teaching::previous_stop).is_some()),
        NOTES.when(teaching.is_some()),
    ]
}

pub fn always(session: &Session) -> [Shortcut; 4] {
    let has_stops = !session.document().lessons.own.stops.is_empty();
    [ADD_STOP.always(), EDIT_LESSON.always(), OPEN_LESSON.always(), SAVE_LESSON.when(has_stops)]
}
