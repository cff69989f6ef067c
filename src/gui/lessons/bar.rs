//! The bar of the lesson in progress: the caption in large type, and the place in the lesson.

use egui::{Color32, Label, RichText, Ui, vec2};

use crate::{
    gui::{
        command::everywhere::{NEXT_STAGE, PREVIOUS_STAGE},
        context::ViewContext,
        theme,
        widgets::{self, Cut, row},
    },
    state::lessons::{LessonAction, Teaching, has_wandered},
    text::t,
};

pub fn bar(ui: &mut Ui, cx: &mut ViewContext<'_>, teaching: &Teaching) {
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), 44.0));
    let has_wandered = has_wandered(cx.state);
    let controls_width = if has_wandered { 300.0 } else { 210.0 };
    let caption_rect = rect.cut_left(rect.width() - controls_width, 0.0);

    let caption = &teaching.lesson.stops[teaching.at.stop].caption;
    let font = theme::bold(caption_size(ui, caption, caption_rect.width()));
    row(ui, caption_rect, |ui| ui.add(Label::new(RichText::new(caption).font(font)).wrap()));
    row(ui, rect, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        widgets::at_right(ui, "lesson", |ui| {
            if has_wandered {
                let button = ui.button(t!("lesson-return"));
                if button.on_hover_text(t!("lesson-return-hint")).clicked() {
                    cx.act(LessonAction::Show(teaching.at));
                }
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

fn controls(ui: &mut Ui, cx: &mut ViewContext<'_>, teaching: &Teaching) {
    let place = format!("{} / {}", teaching.at.stop + 1, teaching.lesson.stops.len());
    cx.button(ui, PREVIOUS_STAGE);
    ui.label(RichText::new(place).font(theme::bold(16.0)));
    cx.button(ui, NEXT_STAGE);
    if ui.button(t!("lesson-end")).on_hover_text(t!("lesson-end-hint")).clicked() {
        cx.act(LessonAction::End);
    }
}
