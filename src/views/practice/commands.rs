use egui::Key;

use super::logic::{Attempt, Phase, Practice, PracticeAction};
use crate::{
    session::{Action, State, View},
    views::common::command::{Command, Request, act, act_if, bare, ctrl},
};

pub const TAB: Command =
    Command::new("practice", &[ctrl(Key::Num4)], |_| act(Action::SetView(View::Practice)));

pub const ALL: &[Command] = &[HINT, GO_ON, SHOW_ME, ANOTHER];

pub const HINT: Command = Command::new("hint", &[bare(Key::I), bare(Key::PageDown)], |state| {
    act_if(attempt(state)?.has_hint_left(), PracticeAction::Hint)
});

/// Whatever the dark button in the message does.
pub const GO_ON: Command = Command::new("go-on", &[bare(Key::Space)], go_on);

pub const SHOW_ME: Command = Command::new("show-me", &[bare(Key::S)], |state| {
    act_if(matches!(attempt(state)?.phase, Phase::Slipped(_)), PracticeAction::ShowMe)
});

pub const ANOTHER: Command = Command::new("another", &[bare(Key::N)], |state| {
    act_if(attempt(state).is_some(), PracticeAction::Another)
});

fn attempt(state: &State) -> Option<&Attempt> {
    Practice::of(state)?.attempt()
}

fn go_on(state: &State) -> Option<Request> {
    let Some(practice) = Practice::of(state) else { return act(PracticeAction::Start) };
    match practice.attempt()?.phase {
        Phase::Slipped(_) | Phase::Replaying { .. } => act(PracticeAction::TryAgain),
        Phase::Won { .. } => act(PracticeAction::Another),
        _ => None,
    }
}
