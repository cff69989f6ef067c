use egui::Key;

use super::logic::PlayAction;
use crate::{
    session::{Action, State, View},
    views::common::command::{Command, Request, act, act_if, bare, common, ctrl},
};

pub const TAB: Command =
    Command::new("play", &[ctrl(Key::Num2)], |_| act(Action::SetView(View::Play)));

pub const ALL: &[Command] =
    &[BACK, FORWARD, FIRST, LAST, PAUSE, REDO, UNDO, RESTART, SWAP_SIDES, COPY_CODE, common::PASTE];

pub const BACK: Command =
    common::back(|state| act(PlayAction::GoTo(state.game().cursor().checked_sub(1)?)));

pub const FORWARD: Command = common::forward(|state| {
    let game = state.game();
    let is_computers_turn = !game.board().is_over() && !state.screen.play.is_person(game.cursor());
    act_if(has_later_moves(state) || is_computers_turn, PlayAction::Forward)
});

pub const FIRST: Command =
    common::first(|state| act_if(state.game().cursor() > 0, PlayAction::GoTo(0)));

pub const LAST: Command =
    common::last(|state| act_if(has_later_moves(state), PlayAction::GoTo(state.game().moves())));

pub const PAUSE: Command =
    common::pause(|state| act_if(state.screen.play.has_computer(), PlayAction::TogglePause));

pub const UNDO: Command = common::undo(|state| act_if(state.game().cursor() > 0, PlayAction::Undo));

pub const REDO: Command = common::redo(|state| act_if(has_later_moves(state), PlayAction::Redo));

pub const RESTART: Command = Command::new("restart", &[bare(Key::N)], |state| {
    act_if(state.game().moves() > 0, PlayAction::Restart)
});

pub const SWAP_SIDES: Command = Command::new("swap-sides", &[bare(Key::S)], |state| {
    act_if(state.screen.play.swapped() != state.screen.play, PlayAction::SwapSides)
});

pub const COPY_CODE: Command =
    Command::new("copy-code", &[ctrl(Key::C)], |_| Some(Request::CopyCode));

fn has_later_moves(state: &State) -> bool {
    state.game().cursor() < state.game().moves()
}
