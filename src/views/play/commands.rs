use egui::Key;

use super::logic::{Play, PlayAction};
use crate::{
    session::Session,
    views::common::command::{AppRequest, Command, act, act_if, bare, ctrl, send},
};

pub const ALL: &[Command<Play>] = &[
    BACK,
    FORWARD,
    FIRST,
    LAST,
    PAUSE,
    REDO,
    UNDO,
    RESTART,
    SWAP_SIDES,
    COPY_CODE,
    Command::PASTE,
];

pub const BACK: Command<Play> =
    Command::back(|_, session| act(PlayAction::GoTo(session.game().cursor().checked_sub(1)?)));

pub const FORWARD: Command<Play> = Command::forward(|view, session| {
    let game = session.game();
    let is_computers_turn = !game.board().is_over() && !view.options.is_person(game.cursor());
    act_if(has_later_moves(session) || is_computers_turn, PlayAction::Forward)
});

pub const FIRST: Command<Play> =
    Command::first(|_, session| act_if(session.game().cursor() > 0, PlayAction::GoTo(0)));

pub const LAST: Command<Play> = Command::last(|_, session| {
    act_if(has_later_moves(session), PlayAction::GoTo(session.game().moves()))
});

pub const PAUSE: Command<Play> =
    Command::pause(|view, _| act_if(view.options.has_computer(), PlayAction::TogglePause));

pub const UNDO: Command<Play> =
    Command::undo(|_, session| act_if(session.game().cursor() > 0, PlayAction::Undo));

pub const REDO: Command<Play> =
    Command::redo(|_, session| act_if(has_later_moves(session), PlayAction::Redo));

pub const RESTART: Command<Play> = Command::new("restart", &[bare(Key::N)], |_, session| {
    act_if(session.game().moves() > 0, PlayAction::Restart)
});

pub const SWAP_SIDES: Command<Play> = Command::new("swap-sides", &[bare(Key::S)], |view, _| {
    act_if(view.options.swapped() != view.options, PlayAction::SwapSides)
});

pub const COPY_CODE: Command<Play> =
    Command::new("copy-code", &[ctrl(Key::C)], |_, _| send(AppRequest::CopyCode));

fn has_later_moves(session: &Session) -> bool {
    session.game().cursor() < session.game().moves()
}
