use egui::Key;

use super::logic::{Attempt, Phase, Practice, PracticeAction};
use crate::{
    session::Session,
    views::common::command::{AppRequest, Command, Request, act, act_if, bare, send},
};

pub const ALL: &[Command<Practice>] = &[HINT, GO_ON, SHOW_ME, UNDO];

/// A slip never gets into the user's games, but it is what they mean.
const UNDO: Command<Practice> =
    Command::undo(|view, _| match attempt(view).and_then(Attempt::slip) {
        Some(_) => act(PracticeAction::TryAgain),
        None => send(AppRequest::Undo),
    });

pub const HINT: Command<Practice> =
    Command::new("hint", &[bare(Key::I), bare(Key::PageDown)], |view, _| {
        act_if(attempt(view)?.has_hint_left(), PracticeAction::Hint)
    });

/// Whatever the dark button in the message does.
pub const GO_ON: Command<Practice> = Command::new("go-on", &[bare(Key::Space)], go_on);

pub const SHOW_ME: Command<Practice> = Command::new("show-me", &[bare(Key::S)], |view, _| {
    act_if(matches!(attempt(view)?.phase, Phase::Slipped(_)), PracticeAction::ShowMe)
});

fn attempt(view: &Practice) -> Option<&Attempt> {
    view.drill.as_ref()?.attempt.as_ref()
}

fn go_on(view: &Practice, _: &Session) -> Option<Request<PracticeAction>> {
    let Some(drill) = view.drill.as_ref() else { return act(PracticeAction::Start) };
    if view.looks_back_to.is_some() {
        return act(PracticeAction::LookAt(usize::MAX));
    }
    match drill.attempt.as_ref()?.phase {
        Phase::Slipped(_) | Phase::Replaying { .. } => act(PracticeAction::TryAgain),
        Phase::Won { .. } => act(PracticeAction::Another),
        _ => None,
    }
}
