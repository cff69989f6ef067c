//! The editor of the user's own lesson.

use egui::{Button, Context, Id, Modal, ScrollArea, Ui, vec2};

use crate::{
    game::{input::excerpt, limits::CAPTION_CHARACTERS},
    gui::{
        command::everywhere::SAVE_LESSON,
        context::ViewContext,
        views::view_ui,
        widgets::{self, muted, row},
    },
    state::lessons::{Edit, LessonAction, Stop},
    text::t,
};

const ROW_HEIGHT: f32 = 28.0;

/// Returns whether the editor stays open.
pub fn editor(ctx: &Context, cx: &mut ViewContext<'_>) -> bool {
    let frame = egui::Frame::window(&ctx.global_style());
    let sheet = Modal::new(Id::unique("lesson editor")).frame(frame).show(ctx, |ui| {
        ui.set_width(760.0_f32.min(ctx.content_rect().width() - 70.0));
        ui.horizontal(|ui| heading(ui, cx));
        let is_empty = cx.state.lessons.own.stops.is_empty();
        muted(ui, if is_empty { t!("lesson-empty") } else { t!("lesson-note") });
        stops(ui, cx);
        ui.add_space(6.0);
        ui.horizontal(|ui| buttons(ui, cx)).inner
    });
    !(sheet.inner || sheet.should_close())
}

fn heading(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    ui.heading(t!("lesson-own"));
    let title = &cx.state.lessons.own.title;
    let width = ui.available_width();
    if let Some(typed) =
        widgets::text_field(ui, &t!("lesson-title"), title, width, CAPTION_CHARACTERS)
    {
        cx.act(LessonAction::Edit(Edit::SetTitle(typed)));
    }
}

/// Only the rows in sight are laid out, since a lesson can have thousands.
fn stops(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let stops = &cx.state.lessons.own.stops;
    let height = (ui.ctx().content_rect().height() - 220.0).max(60.0);
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.show_rows(ui, ROW_HEIGHT, stops.len(), |ui, in_sight| {
        for index in in_sight {
            ui.horizontal(|ui| stop_row(ui, cx, index, &stops[index]));
        }
    });
}

fn stop_row(ui: &mut Ui, cx: &mut ViewContext<'_>, index: usize, stop: &Stop) {
    let number = index + 1;
    let view = view_ui(stop.screen.view).tab.label();
    let game = excerpt(&stop.screen.games.current.line().to_string());
    let (_, rect) = ui.allocate_space(vec2(190.0, ROW_HEIGHT));
    row(ui, rect, |ui| widgets::note(ui, format!("{number}. {view}, {game}")));

    let name = t!("lesson-caption", number);
    let width = ui.available_width() - 135.0;
    if let Some(typed) = widgets::text_field(ui, &name, &stop.caption, width, CAPTION_CHARACTERS) {
        cx.act(LessonAction::Edit(Edit::SetCaption(index, typed)));
    }
    let is_last = number == cx.state.lessons.own.stops.len();
    if sign_button(ui, "↑", t!("lesson-up", number), index > 0) {
        cx.act(LessonAction::Edit(Edit::Swap(index, index - 1)));
    }
    if sign_button(ui, "↓", t!("lesson-down", number), !is_last) {
        cx.act(LessonAction::Edit(Edit::Swap(index, index + 1)));
    }
    if sign_button(ui, "×", t!("lesson-delete", number), true) {
        cx.act(LessonAction::Edit(Edit::Delete(index)));
    }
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
fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_>) -> bool {
    let lessons = &cx.state.lessons;
    if ui.add_enabled(lessons.can_undo(), Button::new(t!("lesson-undo"))).clicked() {
        cx.act(LessonAction::UndoEdit);
    }
    widgets::at_right(ui, "lesson's buttons", |ui| {
        let has_stops = !lessons.own.stops.is_empty();
        let saves = cx.button(ui, SAVE_LESSON).clicked();
        let teaches = widgets::toggle(ui, &t!("lesson-teach"), has_stops, has_stops).clicked();
        if teaches {
            cx.act(LessonAction::Teach(lessons.own.clone()));
        }
        let closes = ui.button(t!("close")).clicked();
        saves || teaches || closes
    })
}
