//! The bar of the lesson in progress: the caption in large type, and the place in the lesson.

use egui::{Button, Color32, Label, RichText, ScrollArea, Ui, vec2};

use super::{
    Bookmark, Teaching,
    commands::{NEXT_STAGE, NOTES, PREVIOUS_STAGE},
    editor::summary,
};
use crate::{
    document::Stop,
    text::t,
    views::common::{command::MENU, context::UiContext, request::Request},
    widgets::{self, Cut, row, theme},
};

pub fn bar(ui: &mut Ui, cx: &mut UiContext<'_>, teaching: &Teaching) {
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), 44.0));
    let has_wandered = teaching.has_wandered;
    let is_quiet = cx.session.is_quiet();
    let has_notes = !teaching.stop().notes.trim().is_empty() && !is_quiet;
    let has_both_ends = cx.session.prefs.projector && !is_quiet;
    let more_buttons = f32::from(has_wandered) + f32::from(has_notes) + f32::from(has_both_ends);
    let controls_width = 240.0 + 72.0 * more_buttons;
    let caption_rect = rect.cut_left(rect.width() - controls_width, 0.0);

    let caption = &teaching.stop().caption;
    let font = theme::bold(caption_size(ui, caption, caption_rect.width()));
    // A caption with no other text has the whole page.
    let is_on_page = teaching.text_on_screen(cx.session).is_some_and(Stop::is_caption_alone);
    let caption = RichText::new(if is_on_page { "" } else { caption }).font(font);
    row(ui, caption_rect, |ui| ui.add(Label::new(caption).wrap()));
    row(ui, rect, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        widgets::at_right(ui, "lesson", |ui| {
            if has_wandered {
                let button = ui.button(t!("lesson-return"));
                if button.on_hover_text(t!("lesson-return-hint")).clicked() {
                    let Bookmark { stop, stage } = teaching.at;
                    cx.request(Request::ShowStage { stop, stage });
                }
            }
            if has_notes {
                let shows_notes = cx.session.lesson.is_some_and(|lesson| lesson.shows_notes);
                cx.switch(ui, NOTES, shows_notes);
            }
            controls(ui, cx, teaching);
        });
    });
}

/// The largest type in which the caption fits, in one line or in two.
fn caption_size(ui: &Ui, caption: &str, width: f32) -> f32 {
    for size in [26.0, 23.0, 20.0, 18.0, 16.0] {
        let text =
            ui.painter().layout(caption.to_owned(), theme::bold(size), Color32::BLACK, width);
        if text.size().y <= 48.0 {
            return size;
        }
    }
    13.0
}

fn controls(ui: &mut Ui, cx: &mut UiContext<'_>, teaching: &Teaching) {
    let place = format!("{} / {}", teaching.at.stop + 1, teaching.lesson.stops.len());
    if !cx.session.is_quiet()
        && ui.button(t!("lesson-end")).on_hover_text(t!("lesson-end-hint")).clicked()
    {
        cx.request(Request::EndLesson);
    }
    cx.button(ui, PREVIOUS_STAGE);
    widgets::menu(ui, &place, |ui| stop_list(ui, cx, teaching));
    cx.button(ui, NEXT_STAGE);
    if cx.session.prefs.projector {
        cx.switch(ui, MENU, cx.session.shows_menu);
    }
}

/// Only the rows in sight are laid out, since a lesson can have thousands.
fn stop_list(ui: &mut Ui, cx: &mut UiContext<'_>, teaching: &Teaching) {
    const ROW_HEIGHT: f32 = 24.0;
    ui.set_width(620.0_f32.min(ui.ctx().content_rect().width() - 70.0));
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    ui.spacing_mut().button_padding.y = 1.0;
    let stops = &teaching.lesson.stops;
    let height = ui.ctx().content_rect().height() - 150.0;
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.show_rows(ui, ROW_HEIGHT, stops.len(), |ui, in_sight| {
        for stop in in_sight {
            let caption = &stops[stop].caption;
            let label = if caption.is_empty() { summary(&stops[stop]) } else { caption.clone() };
            let button = Button::new(format!("{}. {label}", stop + 1))
                .truncate()
                .frame_when_inactive(stop == teaching.at.stop);
            if ui.add(button).clicked() {
                cx.request(Request::ShowStage { stop, stage: 0 });
                ui.close();
            }
        }
    });
}
