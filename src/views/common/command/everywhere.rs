//! The commands that work in every view.

use egui::Key;

use super::{Command, Import, Request, act, act_if, bare, ctrl, ctrl_shift, shift};
use crate::{
    lessons::{Edit, LessonAction, next_stage, next_stop, previous_stage, previous_stop},
    session::{Action, PrefsAction, Reveal},
};

/// While a lesson is in progress these take the clicker's keys over from the view.
pub const IN_LESSON: [Command; 5] = [NEXT_STAGE, PREVIOUS_STAGE, NEXT_STOP, PREVIOUS_STOP, NOTES];

pub const ALWAYS: [Command; 11] = [
    HIDE_ANSWERS,
    REVEAL_NEXT,
    PROJECTOR,
    FULL_SCREEN,
    STOP,
    RETRY,
    ADD_STOP,
    EDIT_LESSON,
    OPEN_LESSON,
    SAVE_LESSON,
    HELP,
];

pub const NEXT_STAGE: Command = Command::new("next-stage", &[bare(Key::PageDown)], |state| {
    act(LessonAction::Show(next_stage(state)?))
});

pub const PREVIOUS_STAGE: Command = Command::new("last-stage", &[bare(Key::PageUp)], |state| {
    act(LessonAction::Show(previous_stage(state)?))
});

const NEXT_STOP: Command = Command::new("next-stop", &[shift(Key::PageDown)], |state| {
    act(LessonAction::Show(next_stop(state)?))
});

const PREVIOUS_STOP: Command = Command::new("last-stop", &[shift(Key::PageUp)], |state| {
    act(LessonAction::Show(previous_stop(state)?))
});

pub const NOTES: Command = Command::new("notes", &[bare(Key::T)], |state| {
    act(LessonAction::ShowNotes(!state.lessons.teaching.as_ref()?.shows_notes))
});

pub const HIDE_ANSWERS: Command = Command::new("hide-answers", &[bare(Key::H)], |state| {
    let reveal = if state.shown().everything { Reveal::Nothing } else { Reveal::Everything };
    act(Action::SetReveal(reveal))
});

pub const REVEAL_NEXT: Command = Command::new("reveal-next", &[bare(Key::R)], |state| {
    act(Action::SetReveal(state.screen.reveal.more()))
});

pub const PROJECTOR: Command = Command::new("projector", &[bare(Key::P)], |state| {
    act(PrefsAction::SetProjector(!state.prefs.projector))
});

pub const FULL_SCREEN: Command =
    Command::new("full-screen", &[bare(Key::F11), ctrl_shift(Key::F)], |_| {
        Some(Request::FullScreen)
    });

pub const STOP: Command =
    Command::new("stop", &[bare(Key::Escape)], |state| act_if(state.is_solving(), Action::Stop));

pub const RETRY: Command = Command::new("retry", &[bare(Key::F5)], |_| act(Action::Retry));

pub const ADD_STOP: Command =
    Command::new("add-stop", &[bare(Key::A)], |_| act(LessonAction::Edit(Edit::AddScreen)));

pub const EDIT_LESSON: Command =
    Command::new("edit-lesson", &[bare(Key::L)], |_| Some(Request::EditLesson));

pub const OPEN_LESSON: Command =
    Command::new("open-lesson", &[ctrl(Key::G)], |_| Some(Request::Open(Import::Lesson)));

pub const SAVE_LESSON: Command = Command::new("save-lesson", &[ctrl(Key::E)], |state| {
    if state.lessons.own.stops.is_empty() { None } else { Some(Request::SaveLesson) }
});

pub const HELP: Command =
    Command::new("help", &[bare(Key::Questionmark), bare(Key::F1)], |_| Some(Request::Help));
