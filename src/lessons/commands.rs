//! The commands of lessons, which work in every view.

use egui::{Key, KeyboardShortcut};

use super::{Edit, LessonAction, LessonRequest, Lessons};
use crate::views::common::command::{Command, act, act_if, bare, ctrl, shift};

/// While a lesson is in progress these take the clicker's keys over from the view.
pub const IN_LESSON: [Command<Lessons>; 5] =
    [NEXT_STAGE, PREVIOUS_STAGE, NEXT_STOP, PREVIOUS_STOP, NOTES];

pub const ALWAYS: [Command<Lessons>; 4] = [ADD_STOP, EDIT_LESSON, OPEN_LESSON, SAVE_LESSON];

/// Some clickers send arrow keys.
const FORWARD_KEYS: &[KeyboardShortcut] =
    &[bare(Key::PageDown), bare(Key::ArrowRight), bare(Key::ArrowDown)];
const BACK_KEYS: &[KeyboardShortcut] =
    &[bare(Key::PageUp), bare(Key::ArrowLeft), bare(Key::ArrowUp)];

pub const NEXT_STAGE: Command<Lessons> = Command::new("next-stage", FORWARD_KEYS, |lessons, _| {
    act(LessonAction::Show(lessons.teaching.as_ref()?.next_stage?))
});

pub const PREVIOUS_STAGE: Command<Lessons> = Command::new("last-stage", BACK_KEYS, |lessons, _| {
    act(LessonAction::Show(lessons.teaching.as_ref()?.previous_stage?))
});

const NEXT_STOP: Command<Lessons> =
    Command::new("next-stop", &[shift(Key::PageDown)], |lessons, _| {
        act(LessonAction::Show(lessons.teaching.as_ref()?.next_stop()?))
    });

const PREVIOUS_STOP: Command<Lessons> =
    Command::new("last-stop", &[shift(Key::PageUp)], |lessons, _| {
        act(LessonAction::Show(lessons.teaching.as_ref()?.previous_stop()?))
    });

pub const NOTES: Command<Lessons> = Command::new("notes", &[bare(Key::T)], |_, session| {
    act(LessonAction::ShowNotes(!session.lesson?.shows_notes))
});

pub const ADD_STOP: Command<Lessons> =
    Command::new("add-stop", &[bare(Key::A)], |_, _| act(LessonAction::Edit(Edit::AddScreen)));

pub const EDIT_LESSON: Command<Lessons> =
    Command::new("edit-lesson", &[bare(Key::L)], |_, _| act(LessonRequest::OpenEditor));

pub const OPEN_LESSON: Command<Lessons> =
    Command::new("open-lesson", &[ctrl(Key::G)], |_, _| act(LessonRequest::ChooseFileToTeach));

pub const SAVE_LESSON: Command<Lessons> =
    Command::new("save-lesson", &[ctrl(Key::E)], |lessons, _| {
        act_if(!lessons.own.stops.is_empty(), LessonRequest::SaveOwn)
    });
