//! The menu of lessons.

use egui::{Button, Ui};

use super::{
    LESSONS, Teaching,
    commands::{ADD_STOP, EDIT_LESSON, OPEN_LESSON},
    editing::add_stops,
};
use crate::{
    document::{Handout, Lesson},
    text::{name, t},
    views::common::{command::Command, context::UiContext, request::Request},
};

pub fn menu(ui: &mut Ui, cx: &mut UiContext<'_>, teaching: Option<&Teaching>) {
    let own = &cx.session.document().lessons.own;
    for built_in in &LESSONS {
        if item(ui, name("built-in", built_in.name)) {
            cx.request(Request::TeachLesson(built_in.name.into()));
        }
    }
    let stops = own.stops.len();
    if stops > 0 && item(ui, t!("lesson-teach-own", stops)) {
        cx.request(Request::TeachOwnFrom(0));
    }
    command_item(ui, cx, OPEN_LESSON);
    ui.separator();
    command_item(ui, cx, ADD_STOP);
    command_item(ui, cx, EDIT_LESSON);
    let Some(teaching) = teaching else { return };
    if teaching.lesson != *own && item(ui, t!("lesson-copy")) {
        let stops = teaching.lesson.stops.clone();
        cx.change(move |session| {
            add_stops(session, &stops);
        });
    }
    ui.separator();
    handout_items(ui, cx, &teaching.lesson);
}

pub fn handout_items(ui: &mut Ui, cx: &mut UiContext<'_>, lesson: &Lesson) {
    for handout in [Handout::Worksheet, Handout::AnswerKey] {
        if item(ui, name("handout", handout)) {
            cx.request(Request::SaveHandout(handout, lesson.clone()));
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

pub fn command_item(ui: &mut Ui, cx: &mut UiContext<'_>, command: Command) {
    if item(ui, command.label()) {
        cx.run(command);
    }
}
