use egui::Key;

use super::{figures::CLASS_TABLE, logic::Check};
use crate::views::common::command::{AppRequest, Command, ctrl, send};

pub const ALL: &[Command<Check>] = &[
    Command::REVEAL_MORE,
    Command::PASTE,
    Command::ZOOM_IN,
    Command::ZOOM_OUT,
    Command::FIT,
    OPEN_FILE,
    SAVE_CLASS,
];

pub const OPEN_FILE: Command<Check> =
    Command::new("open-file", &[ctrl(Key::O)], |_, _| send(AppRequest::ChooseAnswers));

pub const SAVE_CLASS: Command<Check> =
    Command::new("save-class", &[ctrl(Key::S)], |_, _| send(AppRequest::Save(CLASS_TABLE.id)));
