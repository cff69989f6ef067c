//! Practice's own commands: when they apply, and what they do.

use egui::Key;

use super::{Attempt, Phase, Practice};
use crate::{
    session::{Notice, Session},
    views::common::{
        board::board_input,
        command::{Command, Shortcut, bare, ctrl},
        context::UiContext,
    },
};

pub const HINT: Command = Command::new("hint", &[bare(Key::I), bare(Key::PageDown)]);
/// Whatever the dark button in the message does.
pub const GO_ON: Command = Command::new("go-on", &[bare(Key::Space)]);
pub const SHOW_ME: Command = Command::new("show-me", &[bare(Key::S)]);
/// A slip never gets into the user's games, but it is what they mean to undo.
pub const TRY_AGAIN: Command = Command::new("try-again", &[ctrl(Key::Z)]);

pub fn all(view: &Practice, session: &Session) -> Vec<Shortcut> {
    let attempt = view.drill().and_then(|drill| drill.attempt.as_ref());
    let phase = attempt.map(|attempt| attempt.phase);
    let has_slip = attempt.and_then(Attempt::slip).is_some();
    let has_stopped = has_slip || matches!(phase, Some(Phase::Won { .. }));

    let mut commands = view.ways().shortcuts();
    commands.extend([
        HINT.when(attempt.is_some_and(Attempt::has_hint_left)),
        GO_ON.when(view.drill.is_none() || view.looks_back_to.is_some() || has_stopped),
        SHOW_ME.when(matches!(phase, Some(Phase::Slipped(_)))),
    ]);
    // While it is listed it takes Undo's key, which a notice of something lost needs more.
    if has_slip && !matches!(session.notice, Some(Notice::Lost(_))) {
        commands.push(TRY_AGAIN.always());
    }
    commands
}

pub fn run(view: &mut Practice, command: Command, cx: &mut UiContext<'_>) {
    if let Some(input) = board_input(command, view.moves_on_board()) {
        view.take_input(&input, cx);
        return;
    }
    let was_looking_back = view.looks_back_to.take().is_some();
    match command {
        HINT => view.give_hint(),
        SHOW_ME => view.show_refutation(),
        TRY_AGAIN => view.try_again(),
        GO_ON if !was_looking_back => go_on(view),
        _ => {}
    }
}

fn go_on(view: &mut Practice) {
    if view.drill.is_none() {
        view.is_asked_for = true;
    } else if view.attempt.as_ref().and_then(Attempt::slip).is_some() {
        view.try_again();
    } else {
        view.leave_attempt();
    }
}
