//! The editor of the user's own lesson: a list of its stops, and below it the one that is chosen.

use egui::{Button, Context, Id, Modal, RichText, ScrollArea, Ui, vec2};

use super::{
    Edit, Lesson, LessonAction, LessonRequest, Lessons, Stop,
    commands::SAVE_LESSON,
    details,
    details::TypedPlaces,
    menu::{command_item, handout_items, item},
    printout::Handout,
};
use crate::{
    formats::{lesson::LESSONS, screen::StoredScreen},
    game::{input::excerpt, limits::CAPTION_CHARACTERS},
    text::{about, name, t},
    views::{
        Views,
        common::{command::AppRequest, context::ViewContext},
    },
    widgets::{self, muted},
};

const ROW_HEIGHT: f32 = 28.0;
const TICK_WIDTH: f32 = 110.0;
/// What the sheet has besides its list.
const OTHER_HEIGHT: f32 = 372.0;

/// Which stop's details are shown. It lasts while the editor is closed, so that a teacher can go to a
/// stop, change the screen, and come back to replace it.
#[derive(Clone, Default)]
pub struct Choice {
    index: usize,
    needs_scrolling: bool,
    /// Whether the chosen stop's caption is to get the cursor.
    wants_cursor: bool,
    pub(super) typed_places: Option<TypedPlaces>,
    /// The screen whose last place has been asked for.
    pub(super) measured: Option<StoredScreen>,
}

impl Choice {
    /// A stop that has just been added is the one to write about.
    pub(super) fn choose_new(&mut self, index: usize) {
        *self = Self { index, needs_scrolling: true, wants_cursor: true, ..Self::default() };
    }
}

/// Returns whether the editor stays open.
pub fn editor(
    ctx: &Context,
    cx: &mut ViewContext<'_, Lessons>,
    views: &Views,
    can_undo: bool,
) -> bool {
    let frame = egui::Frame::window(&ctx.global_style());
    let sheet = Modal::new(Id::unique("lesson editor")).frame(frame).show(ctx, |ui| {
        ui.set_width(820.0_f32.min(ctx.content_rect().width() - 70.0));
        contents(ui, cx, views, can_undo)
    });
    !(sheet.inner || sheet.should_close())
}

/// Returns whether something that closes the editor was clicked.
fn contents(ui: &mut Ui, cx: &mut ViewContext<'_, Lessons>, views: &Views, can_undo: bool) -> bool {
    let stops = &cx.view.own.stops;
    let choice = &mut *cx.memory;
    if choice.index >= stops.len() {
        choice.index = stops.len().saturating_sub(1);
        choice.needs_scrolling = true;
    }

    let index = cx.memory.index;
    ui.horizontal(|ui| heading(ui, cx));
    let mut closes = false;
    if let Some(stop) = stops.get(index) {
        list(ui, cx);
        ui.separator();
        closes = ui.push_id(index, |ui| details::show(ui, cx, views, index, stop)).inner;
        ui.separator();
    } else {
        muted(ui, t!("lesson-empty"));
    }
    ui.horizontal(|ui| buttons(ui, cx, can_undo)).inner || closes
}

fn heading(ui: &mut Ui, cx: &mut ViewContext<'_, Lessons>) {
    ui.heading(t!("lesson-own"));
    let title = &cx.view.own.title;
    let width = ui.available_width() - 150.0;
    if let Some(typed) =
        widgets::text_field(ui, &t!("lesson-title"), title, width, CAPTION_CHARACTERS)
    {
        cx.act(LessonAction::Edit(Edit::SetTitle(typed)));
    }
    widgets::at_right(ui, "start", |ui| {
        widgets::menu(ui, &t!("lesson-start"), |ui| start_menu(ui, cx));
    });
}

fn start_menu(ui: &mut Ui, cx: &mut ViewContext<'_, Lessons>) {
    if item(ui, t!("lesson-new")) {
        cx.act(LessonAction::Edit(Edit::StartFrom(Lesson::default())));
    }
    if item(ui, t!("lesson-from-file")) {
        cx.act(LessonRequest::ChooseFileToEdit);
    }
    for built_in in &LESSONS {
        if item(ui, t!("lesson-from-built-in", name = name("built-in", built_in.name))) {
            cx.act(LessonAction::OpenToEdit(built_in.name.into()));
        }
    }
    if !cx.view.earlier.is_empty() {
        widgets::section(ui, t!("lesson-earlier"));
    }
    for earlier in &cx.view.earlier {
        let title = if earlier.title.trim().is_empty() {
            t!("lesson-own")
        } else {
            excerpt(&earlier.title)
        };
        if item(ui, t!("lesson-earlier-entry", title, stops = earlier.stops.len())) {
            cx.act(LessonAction::Edit(Edit::StartFrom(earlier.clone())));
        }
    }
}

/// Only the rows in sight are laid out, since a lesson can have thousands.
fn list(ui: &mut Ui, cx: &mut ViewContext<'_, Lessons>) {
    let stops = &cx.view.own.stops;
    let height = (ui.ctx().content_rect().height() - OTHER_HEIGHT).max(60.0);
    let mut area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    if std::mem::take(&mut cx.memory.needs_scrolling) {
        let pitch = ROW_HEIGHT + ui.spacing().item_spacing.y;
        area =
            area.vertical_scroll_offset(((cx.memory.index + 1) as f32 * pitch - height).max(0.0));
    }
    area.show_rows(ui, ROW_HEIGHT, stops.len(), |ui, in_sight| {
        for index in in_sight {
            ui.horizontal(|ui| stop_row(ui, cx, index, &stops[index]));
        }
    });
}

/// What kind of stop it is, in a few words.
pub fn summary(stop: &Stop) -> String {
    if stop.text.is_some() {
        return t!("lesson-text");
    }
    let view = name("command", stop.view());
    format!("{view}, {}", excerpt(&stop.screen.position().to_string()))
}

fn stop_row(ui: &mut Ui, cx: &mut ViewContext<'_, Lessons>, index: usize, stop: &Stop) {
    let number = index + 1;
    let button = Button::new(format!("{number}. {}", summary(stop)))
        .right_text("")
        .truncate()
        .selected(index == cx.memory.index)
        .frame_when_inactive(index == cx.memory.index);
    if ui.add_sized(vec2(170.0, ROW_HEIGHT), button).clicked() {
        cx.memory.index = index;
    }

    let name = t!("lesson-caption", number);
    let width = ui.available_width() - 135.0 - TICK_WIDTH - ui.spacing().item_spacing.x;
    if let Some(typed) = widgets::text_field(ui, &name, &stop.caption, width, CAPTION_CHARACTERS) {
        cx.act(LessonAction::Edit(Edit::SetCaption(index, typed)));
    }
    let id = Id::unique(&name);
    if ui.memory(|memory| memory.has_focus(id)) {
        cx.memory.wants_cursor &= cx.memory.index != index;
        if !cx.memory.wants_cursor {
            cx.memory.index = index;
        }
    } else if cx.memory.wants_cursor && cx.memory.index == index {
        // A sheet's first frame only measures it, so this is asked for until it has happened.
        ui.memory_mut(|memory| memory.request_focus(id));
        ui.request_repaint();
    }
    worksheet_tick(ui, cx, index);
    let is_last = number == cx.view.own.stops.len();
    if sign_button(ui, "↑", t!("lesson-up", number), index > 0) {
        cx.act(LessonAction::Edit(Edit::Swap(index, index - 1)));
        cx.memory.index = index - 1;
    }
    if sign_button(ui, "↓", t!("lesson-down", number), !is_last) {
        cx.act(LessonAction::Edit(Edit::Swap(index, index + 1)));
        cx.memory.index = index + 1;
    }
    if widgets::delete_button(ui, &t!("lesson-delete", number)) {
        cx.act(LessonAction::Edit(Edit::Delete(index)));
    }
}

fn worksheet_tick(ui: &mut Ui, cx: &mut ViewContext<'_, Lessons>, index: usize) {
    let number = cx.view.own.question_number(index);
    let label = match number {
        Some(number) => RichText::new(t!("lesson-question", number)),
        None => RichText::new(about("handout", Handout::Worksheet, "title")).weak(),
    };
    let mut is_on = number.is_some();
    ui.scope(|ui| {
        ui.set_width(TICK_WIDTH);
        let name = t!("lesson-on-worksheet", number = index + 1);
        if ui.checkbox(&mut is_on, label).accessible_name(&name).on_hover_text(name).changed() {
            cx.act(LessonAction::Edit(Edit::SetOnWorksheet(index, is_on)));
            cx.memory.index = index;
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

/// Returns whether one that closes the editor was clicked.
fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Lessons>, can_undo: bool) -> bool {
    let lessons = cx.view;
    if ui.button(t!("lesson-add-screen")).clicked() {
        cx.act(LessonAction::Edit(Edit::AddScreen));
    }
    if ui.button(t!("lesson-add-text")).clicked() {
        cx.act(LessonAction::Edit(Edit::AddText));
    }
    if ui.add_enabled(can_undo, Button::new(t!("command-undo"))).clicked() {
        cx.send(AppRequest::Undo);
    }
    widgets::at_right(ui, "lesson's buttons", |ui| {
        let has_stops = !lessons.own.stops.is_empty();
        ui.add_enabled_ui(has_stops, |ui| {
            widgets::menu(ui, &t!("lesson-save"), |ui| {
                command_item(ui, cx, SAVE_LESSON);
                handout_items(ui, cx, &lessons.own);
            });
        });
        let teaches = widgets::toggle(ui, &t!("lesson-teach"), has_stops, has_stops).clicked();
        if teaches {
            cx.act(LessonAction::Teach(lessons.own.clone()));
        }
        let closes = ui.button(t!("close")).clicked();
        teaches || closes
    })
}
