//! The menu of lessons, the bar of the one in progress, and the editor of the user's own.

use egui::{Align, Button, Context, Id, Label, Modal, RichText, ScrollArea, Ui};

use super::{
    context::{Request, ViewContext},
    theme,
    widgets::{self, Cut, muted, row},
};
use crate::{
    game::{input::excerpt, limits::CAPTION_CHARACTERS},
    state::{Action, Command, LESSONS, Lesson, Teaching},
    text::{name, t},
};

pub fn menu(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let (state, own) = (cx.state, &cx.state.own_lesson);
    let mut item = |ui: &mut Ui, label: String, request: Request| {
        if ui.add(Button::new(label).frame_when_inactive(false)).clicked() {
            cx.requests.push(request);
            ui.close();
        }
    };
    for (id, ..) in LESSONS {
        item(ui, name("built-in", id), Request::Act(Action::OpenLesson(id.into())));
    }
    if !own.stops.is_empty() {
        item(
            ui,
            t!("lesson-teach-own", stops = own.stops.len()),
            Request::Act(Action::Teach(own.clone().into())),
        );
    }
    item(ui, name("command", Command::OpenLesson), Request::Run(Command::OpenLesson));
    ui.separator();
    for command in [Command::AddStop, Command::EditLesson] {
        item(ui, name("command", command), Request::Run(command));
    }
    if let Some(teaching) = state.teaching.as_ref().filter(|teaching| teaching.lesson != *own) {
        let mut both = own.clone();
        both.stops.extend_from_slice(&teaching.lesson.stops);
        item(ui, t!("lesson-copy"), Request::Act(Action::SetOwnLesson(both.into())));
    }
}

/// The caption in large type, and the place in the lesson.
pub fn bar(ui: &mut Ui, cx: &mut ViewContext<'_>, Teaching { lesson, stop, stage, .. }: &Teaching) {
    let (_, mut rect) = ui.allocate_space([ui.available_width(), 44.0].into());
    let (caption, has_wandered) = (&lesson.stops[*stop].caption, cx.state.has_wandered());
    let text = rect.cut_left(rect.width() - if has_wandered { 300.0 } else { 210.0 }, 0.0);
    // The largest type that fits, in one line or in two.
    let fits = |size: &f32| {
        ui.painter()
            .layout(caption.clone(), theme::bold(*size), egui::Color32::BLACK, text.width())
            .size()
            .y
            <= 48.0
    };
    let size = [26.0, 23.0, 20.0, 18.0, 16.0].into_iter().find(fits).unwrap_or(13.0);
    row(ui, text, |ui| ui.add(Label::new(RichText::new(caption).font(theme::bold(size))).wrap()));
    row(ui, rect, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        widgets::at_right(ui, "lesson", |ui| {
            if has_wandered
                && ui.button(t!("lesson-return")).on_hover_text(t!("lesson-return-hint")).clicked()
            {
                cx.act(Action::ShowStage(*stop, *stage));
            }
            cx.button(ui, Command::LastStage);
            ui.label(
                RichText::new(format!("{} / {}", stop + 1, lesson.stops.len()))
                    .font(theme::bold(16.0)),
            );
            cx.button(ui, Command::NextStage);
            if ui.button(t!("lesson-end")).on_hover_text(t!("lesson-end-hint")).clicked() {
                cx.act(Action::EndLesson);
            }
        });
    });
}

/// Returns whether the editor stays open.
pub fn editor(ctx: &Context, cx: &mut ViewContext<'_>) -> bool {
    let (state, mut lesson) = (cx.state, cx.state.own_lesson.clone());
    let sheet = Modal::new(Id::unique("lesson editor"))
        .frame(egui::Frame::window(&ctx.global_style()))
        .show(ctx, |ui| {
            ui.set_width(760.0_f32.min(ctx.content_rect().width() - 70.0));
            ui.horizontal(|ui| {
                ui.heading(t!("lesson-own"));
                let title = widgets::field(
                    ui,
                    &t!("lesson-title"),
                    &lesson.title,
                    ui.available_width(),
                    Align::LEFT,
                    CAPTION_CHARACTERS,
                );
                if let Some(title) = title {
                    lesson.title = title;
                }
            });
            muted(ui, if lesson.stops.is_empty() { t!("lesson-empty") } else { t!("lesson-note") });
            let height = (ctx.content_rect().height() - 220.0).max(60.0);
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| stops(ui, &mut lesson));
            ui.add_space(6.0);
            let has_stops = !lesson.stops.is_empty();
            let buttons = ui.horizontal(|ui| {
                if ui
                    .add_enabled(!state.lesson_history.is_empty(), Button::new(t!("lesson-undo")))
                    .clicked()
                {
                    cx.act(Action::UndoOwnLesson);
                }
                widgets::at_right(ui, "lesson's buttons", |ui| {
                    let saved = ui
                        .add_enabled_ui(has_stops, |ui| cx.button(ui, Command::SaveLesson))
                        .inner
                        .clicked();
                    let taught =
                        widgets::toggle(ui, &t!("lesson-teach"), has_stops, has_stops).clicked();
                    if taught {
                        cx.act(Action::Teach(lesson.clone().into()));
                    }
                    ui.button(t!("close")).clicked() || saved || taught
                })
            });
            buttons.inner
        });
    if lesson != state.own_lesson {
        cx.requests.insert(0, Request::Act(Action::SetOwnLesson(lesson.into())));
    }
    !(sheet.inner || sheet.should_close())
}

fn stops(ui: &mut Ui, lesson: &mut Lesson) {
    let (count, mut change) = (lesson.stops.len(), None);
    for (index, stop) in lesson.stops.iter_mut().enumerate() {
        let number = index + 1;
        ui.horizontal(|ui| {
            let (_, place) = ui.allocate_space([190.0, 28.0].into());
            row(ui, place, |ui| {
                widgets::note(
                    ui,
                    format!(
                        "{number}. {}, {}",
                        name("command", stop.view),
                        excerpt(&stop.game.to_string())
                    ),
                )
            });
            let caption = widgets::field(
                ui,
                &t!("lesson-caption", number),
                &stop.caption,
                ui.available_width() - 135.0,
                Align::LEFT,
                CAPTION_CHARACTERS,
            );
            if let Some(caption) = caption {
                stop.caption = caption;
            }
            for (label, name, to) in [
                ("↑", t!("lesson-up", number), Some(index.wrapping_sub(1))),
                ("↓", t!("lesson-down", number), Some(number)),
                ("×", t!("lesson-delete", number), None),
            ] {
                if ui
                    .add_enabled(to.is_none_or(|to| to < count), Button::new(label))
                    .accessible_name(&name)
                    .on_hover_text(name)
                    .clicked()
                {
                    change = Some((index, to));
                }
            }
        });
    }
    match change {
        Some((index, Some(other))) => lesson.stops.swap(index, other),
        Some((index, None)) => drop(lesson.stops.remove(index)),
        None => {}
    }
}
