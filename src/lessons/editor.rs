//! The editor of the user's own lesson: a list of its stops, and below it the one that is chosen.

use std::sync::Arc;

use egui::{Button, Context, Id, Modal, RichText, ScrollArea, Ui, vec2};

use super::{
    LESSONS,
    commands::{ADD_STOP, SAVE_LESSON},
    details::{self, TypedPlaces},
    editing::add_stops,
    menu::{command_item, handout_items, item},
};
use crate::{
    document::{Handout, Lesson, Stop},
    game::{input::excerpt, limits::CAPTION_CHARACTERS},
    session::By,
    text::{about, name, t},
    views::{
        Views,
        common::{command::UNDO, context::UiContext, request::Request},
    },
    widgets::{self, muted},
};

const ROW_HEIGHT: f32 = 28.0;
const TICK_WIDTH: f32 = 110.0;
/// What the sheet has besides its list.
const OTHER_HEIGHT: f32 = 372.0;

#[derive(Default)]
pub struct Editor {
    pub is_open: bool,
    /// Which stop's details are shown. It lasts while the editor is closed, so that a teacher can go
    /// to a stop, change the screen, and come back to replace it.
    pub(super) chosen: usize,
    needs_scrolling: bool,
    /// Whether the chosen stop's caption is to get the cursor.
    wants_cursor: bool,
    pub(super) typed_places: Option<TypedPlaces>,
}

impl Editor {
    /// A stop that has just been added is the one to write about.
    pub(crate) fn choose_new(&mut self, index: usize) {
        self.chosen = index;
        self.needs_scrolling = true;
        self.wants_cursor = true;
        self.typed_places = None;
    }

    pub(crate) fn show(&mut self, ctx: &Context, cx: &mut UiContext<'_>, views: &Views) {
        let frame = egui::Frame::window(&ctx.global_style());
        let sheet = Modal::new(Id::unique("lesson editor")).frame(frame).show(ctx, |ui| {
            ui.set_width(820.0_f32.min(ctx.content_rect().width() - 70.0));
            contents(ui, self, cx, views);
        });
        if sheet.should_close() {
            self.is_open = false;
        }
    }
}

fn own_lesson<'a>(cx: &UiContext<'a>) -> &'a Lesson {
    &cx.session.document().lessons.own
}

/// It comes with every key that is typed, so closing the editor can lose nothing.
pub(super) fn edit_stop(
    cx: &mut UiContext<'_>,
    index: usize,
    edit: impl FnOnce(&mut Stop) + 'static,
) {
    cx.change(move |session| session.edit_lesson(|lesson| lesson.edit_stop(index, edit)));
}

fn start_from(cx: &mut UiContext<'_>, lesson: Lesson) {
    cx.change(|session| session.change(By::User, |document| document.lessons.start_from(lesson)));
}

fn contents(ui: &mut Ui, editor: &mut Editor, cx: &mut UiContext<'_>, views: &Views) {
    let stops = &own_lesson(cx).stops;
    if editor.chosen >= stops.len() {
        editor.chosen = stops.len().saturating_sub(1);
        editor.needs_scrolling = true;
    }

    ui.horizontal(|ui| heading(ui, cx));
    if stops.is_empty() {
        muted(ui, t!("lesson-empty"));
    } else {
        list(ui, editor, cx);
        ui.separator();
        let stop = &stops[editor.chosen];
        let outline = views.get(stop.view).outline(cx.session, stop);
        ui.push_id(editor.chosen, |ui| details::show(ui, editor, cx, stop, &outline));
        ui.separator();
    }
    ui.horizontal(|ui| buttons(ui, editor, cx));
}

fn heading(ui: &mut Ui, cx: &mut UiContext<'_>) {
    ui.heading(t!("lesson-own"));
    let title = &own_lesson(cx).title;
    let width = ui.available_width() - 150.0;
    if let Some(typed) =
        widgets::text_field(ui, &t!("lesson-title"), title, width, CAPTION_CHARACTERS)
    {
        cx.change(|session| session.edit_lesson(|lesson| lesson.title = typed));
    }
    widgets::at_right(ui, "start", |ui| {
        widgets::menu(ui, &t!("lesson-start"), |ui| start_menu(ui, cx));
    });
}

fn start_menu(ui: &mut Ui, cx: &mut UiContext<'_>) {
    if item(ui, t!("lesson-new")) {
        start_from(cx, Lesson::default());
    }
    if item(ui, t!("lesson-from-file")) {
        cx.request(Request::ChooseLessonToEdit);
    }
    for built_in in &LESSONS {
        if item(ui, t!("lesson-from-built-in", name = name("built-in", built_in.name))) {
            cx.request(Request::EditLesson(built_in.name.into()));
        }
    }
    let earlier_lessons = &cx.session.document().lessons.earlier;
    if !earlier_lessons.is_empty() {
        widgets::section(ui, t!("lesson-earlier"));
    }
    for earlier in earlier_lessons {
        let title = if earlier.title.trim().is_empty() {
            t!("lesson-own")
        } else {
            excerpt(&earlier.title)
        };
        if item(ui, t!("lesson-earlier-entry", title, stops = earlier.stops.len())) {
            start_from(cx, earlier.clone());
        }
    }
}

/// Only the rows in sight are laid out, since a lesson can have thousands.
fn list(ui: &mut Ui, editor: &mut Editor, cx: &mut UiContext<'_>) {
    let stops = &own_lesson(cx).stops;
    let height = (ui.ctx().content_rect().height() - OTHER_HEIGHT).max(60.0);
    let mut area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    if std::mem::take(&mut editor.needs_scrolling) {
        let pitch = ROW_HEIGHT + ui.spacing().item_spacing.y;
        area = area.vertical_scroll_offset(((editor.chosen + 1) as f32 * pitch - height).max(0.0));
    }
    area.show_rows(ui, ROW_HEIGHT, stops.len(), |ui, in_sight| {
        for index in in_sight {
            ui.horizontal(|ui| stop_row(ui, editor, cx, index, &stops[index]));
        }
    });
}

/// What kind of stop it is, in a few words.
pub fn summary(stop: &Stop) -> String {
    if stop.text.is_some() {
        return t!("lesson-text");
    }
    let view = name("command", stop.view);
    format!("{view}, {}", excerpt(&stop.position().to_string()))
}

fn stop_row(ui: &mut Ui, editor: &mut Editor, cx: &mut UiContext<'_>, index: usize, stop: &Stop) {
    let number = index + 1;
    let button = Button::new(format!("{number}. {}", summary(stop)))
        .right_text("")
        .truncate()
        .selected(index == editor.chosen)
        .frame_when_inactive(index == editor.chosen);
    if ui.add_sized(vec2(170.0, ROW_HEIGHT), button).clicked() {
        editor.chosen = index;
    }

    let name = t!("lesson-caption", number);
    let width = ui.available_width() - 135.0 - TICK_WIDTH - ui.spacing().item_spacing.x;
    if let Some(typed) = widgets::text_field(ui, &name, &stop.caption, width, CAPTION_CHARACTERS) {
        edit_stop(cx, index, |stop| stop.caption = typed);
    }
    let id = Id::unique(&name);
    if ui.memory(|memory| memory.has_focus(id)) {
        editor.wants_cursor &= editor.chosen != index;
        if !editor.wants_cursor {
            editor.chosen = index;
        }
    } else if editor.wants_cursor && editor.chosen == index {
        // A sheet's first frame only measures it, so this is asked for until it has happened.
        ui.memory_mut(|memory| memory.request_focus(id));
        ui.request_repaint();
    }
    worksheet_tick(ui, editor, cx, index);
    let is_last = number == own_lesson(cx).stops.len();
    if sign_button(ui, "↑", t!("lesson-up", number), index > 0) {
        cx.change(move |session| session.edit_lesson(|lesson| lesson.swap_stops(index, index - 1)));
        editor.chosen = index - 1;
    }
    if sign_button(ui, "↓", t!("lesson-down", number), !is_last) {
        cx.change(move |session| session.edit_lesson(|lesson| lesson.swap_stops(index, index + 1)));
        editor.chosen = index + 1;
    }
    if widgets::delete_button(ui, &t!("lesson-delete", number)) {
        cx.change(move |session| session.edit_lesson(|lesson| lesson.delete_stop(index)));
    }
}

fn worksheet_tick(ui: &mut Ui, editor: &mut Editor, cx: &mut UiContext<'_>, index: usize) {
    let number = own_lesson(cx).question_number(index);
    let label = match number {
        Some(number) => RichText::new(t!("lesson-question", number)),
        None => RichText::new(about("handout", Handout::Worksheet, "title")).weak(),
    };
    let mut is_on = number.is_some();
    ui.scope(|ui| {
        ui.set_width(TICK_WIDTH);
        let name = t!("lesson-on-worksheet", number = index + 1);
        if ui.checkbox(&mut is_on, label).accessible_name(&name).on_hover_text(name).changed() {
            edit_stop(cx, index, move |stop| stop.worksheet = Some(is_on));
            editor.chosen = index;
        }
    });
}

/// Returns whether it was clicked.
fn sign_button(ui: &mut Ui, sign: &str, name: String, enabled: bool) -> bool {
    let button = ui.add_enabled(enabled, Button::new(sign)).accessible_name(&name);
    // Tab can only reach the rows in sight, so the list moves on ahead of it.
    if button.gained_focus() {
        ui.scroll_to_rect(button.rect.expand2(vec2(0.0, ROW_HEIGHT)), None);
    }
    button.on_hover_text(name).clicked()
}

fn buttons(ui: &mut Ui, editor: &mut Editor, cx: &mut UiContext<'_>) {
    let lesson = own_lesson(cx);
    if ui.button(t!("lesson-add-screen")).clicked() {
        cx.run(ADD_STOP);
    }
    if ui.button(t!("lesson-add-text")).clicked() {
        cx.change(|session| {
            add_stops(session, &[Arc::new(Stop::blank_text())]);
        });
        editor.choose_new(lesson.stops.len());
    }
    if ui.add_enabled(cx.applies(UNDO), Button::new(UNDO.label())).clicked() {
        cx.run(UNDO);
    }
    widgets::at_right(ui, "lesson's buttons", |ui| {
        let has_stops = !lesson.stops.is_empty();
        ui.add_enabled_ui(has_stops, |ui| {
            widgets::menu(ui, &t!("lesson-save"), |ui| {
                command_item(ui, cx, SAVE_LESSON);
                handout_items(ui, cx, lesson);
            });
        });
        if widgets::toggle(ui, &t!("lesson-teach"), has_stops, has_stops).clicked() {
            cx.request(Request::TeachOwnFrom(0));
            editor.is_open = false;
        }
        if ui.button(t!("close")).clicked() {
            editor.is_open = false;
        }
    });
}
