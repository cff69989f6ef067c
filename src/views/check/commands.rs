use egui::Key;

use super::figures::CLASS_TABLE;
use crate::{
    session::{Action, View},
    views::common::command::{
        Command, Import, Request, act,
        common::{FIT, PASTE, REVEAL_MORE, ZOOM_IN, ZOOM_OUT},
        ctrl,
    },
};

pub const TAB: Command =
    Command::new("check", &[ctrl(Key::Num6)], |_| act(Action::SetView(View::Check)));

pub const ALL: &[Command] = &[REVEAL_MORE, PASTE, ZOOM_IN, ZOOM_OUT, FIT, OPEN_FILE, SAVE_CLASS];

pub const OPEN_FILE: Command =
    Command::new("open-file", &[ctrl(Key::O)], |_| Some(Request::Open(Import::Answers)));

pub const SAVE_CLASS: Command =
    Command::new("save-class", &[ctrl(Key::S)], |_| Some(Request::Save(CLASS_TABLE)));
