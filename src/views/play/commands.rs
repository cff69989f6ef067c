use egui::Key;

use super::logic::{Play, PlayAction};
use crate::{
    session::GameAction,
    views::common::command::{AppRequest, Command, act_if, bare, ctrl, send},
};

pub const ALL: &[Command<Play>] =
    &[CLICKER_BACK, CLICKER_ON, PAUSE, SWAP_SIDES, COPY_CODE, Command::PASTE];

const CLICKER_BACK: Command<Play> = Command { keys: &[bare(Key::PageUp)], ..Command::MOVE_BACK };

const CLICKER_ON: Command<Play> = Command { keys: &[bare(Key::PageDown)], ..Command::MOVE_ON };

pub const PAUSE: Command<Play> =
    Command::pause(|view, _| act_if(view.options.has_computer(), PlayAction::TogglePause));

pub const SWAP_SIDES: Command<Play> = Command::new("swap-sides", &[bare(Key::S)], |view, _| {
    act_if(view.options.swapped() != view.options, PlayAction::SwapSides)
});

pub const COPY_CODE: Command<Play> =
    Command::new("copy-code", &[ctrl(Key::C)], |_, _| send(AppRequest::CopyCode));

/// Back to a person's last turn, with the moves kept as a line.
pub const TAKE_BACK: Command<Play> = Command::new("take-back", &[bare(Key::B)], |view, session| {
    let played = session.game().cursor();
    let turn = (0..played).rev().take(2).find(|&moves| view.options.is_person(moves));
    send(GameAction::GoTo(turn.or(played.checked_sub(1))?))
});
