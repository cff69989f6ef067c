//! The menu of lessons.

use egui::{Button, Ui};

use super::{
    Edit, Lesson, LessonAction, LessonRequest, Lessons,
    commands::{ADD_STOP, EDIT_LESSON, OPEN_LESSON},
    printout::Handout,
};
use crate::{
    formats::lesson::LESSONS,
    text::{name, t},
    views::common::{command::Command, context::ViewContext},
};

pub fn menu(ui: &mut Ui, cx: &mut ViewContext<'_, Lessons>) {
    let lessons = cx.view;
    for built_in in &LESSONS {
        if item(ui, name("built-in", built_in.name)) {
            cx.act(LessonAction::Open(built_in.name.into()));
        }
    }
    let stops = lessons.own.stops.len();
    if stops > 0 && item(ui, t!("lesson-teach-own", stops)) {
        cx.act(LessonAction::Teach(lessons.own.clone()));
    }
    command_item(ui, cx, OPEN_LESSON);
    ui.separator();
    command_item(ui, cx, ADD_STOP);
    command_item(ui, cx, EDIT_LESSON);
    let Some(teaching) = &lessons.teaching else { return };
    if teaching.lesson != lessons.own && item(ui, t!("lesson-copy")) {
        cx.act(LessonAction::Edit(Edit::AddLesson));
    }
    ui.separator();
    handout_items(ui, cx, &teaching.lesson);
}

pub fn handout_items(ui: &mut Ui, cx: &mut ViewContext<'_, Lessons>, lesson: &Lesson) {
    for handout in [Handout::Worksheet, Handout::AnswerKey] {
        if item(ui, name("handout", handout)) {
            cx.act(LessonRequest::SaveHandout(handout, lesson.clone()));
        }
    }
}

/// Returns whether it was chosen, which closes the menu.
pub fn item(ui: &mut Ui, label: String) -> bool {
    let is_chosen = ui.add(Button::new(label).frame_when_inactive(false)).clicked();
    if is_chosen {
        ui.close();
    }
    is_chosen
}

pub fn command_item(ui: &mut Ui, cx: &mut ViewContext<'_, Lessons>, command: Command<Lessons>) {
    if item(ui, command.label()) {
        cx.run(command);
    }
}
