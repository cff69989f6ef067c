//! All of one stop in the editor but its caption: its stages, its notes, and the ways to change it.

use egui::{Align, Ui};
use strum::VariantArray;

use super::{BadPlaces, Edit, LessonAction, Lessons, Stop};
use crate::{
    game::limits::{FORMULA_CHARACTERS, NOTES_CHARACTERS},
    session::{Action, Notice, Reveal},
    text::{about, name, t},
    views::{Views, common::context::ViewContext},
    widgets::{self, title},
};

const LABEL_WIDTH: f32 = 60.0;

/// Returns whether something that closes the editor was clicked.
pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_, Lessons>,
    views: &Views,
    index: usize,
    stop: &Stop,
) -> bool {
    let closes = ui.horizontal(|ui| heading(ui, cx, index, stop)).inner;
    if let Some(text) = &stop.text {
        if let Some(typed) = paragraph_row(ui, &t!("lesson-text"), index, text) {
            cx.act(LessonAction::Edit(Edit::SetText(index, typed)));
        }
    } else {
        ui.horizontal(|ui| stages(ui, cx, views, index, stop));
    }
    if let Some(typed) = paragraph_row(ui, &t!("lesson-notes"), index, &stop.notes) {
        cx.act(LessonAction::Edit(Edit::SetNotes(index, typed)));
    }
    closes
}

/// Returns whether something that closes the editor was clicked.
fn heading(ui: &mut Ui, cx: &mut ViewContext<'_, Lessons>, index: usize, stop: &Stop) -> bool {
    title(ui, t!("lesson-stop", number = index + 1));
    widgets::at_right(ui, "stop's buttons", |ui| {
        let mut closes = false;
        if stop.text.is_none() {
            if ui.button(t!("lesson-visit")).on_hover_text(t!("lesson-visit-hint")).clicked() {
                cx.act(LessonAction::Visit(index));
                closes = true;
            }
            if ui.button(t!("lesson-replace")).on_hover_text(t!("lesson-replace-hint")).clicked() {
                cx.act(LessonAction::Edit(Edit::ReplaceScreen(index)));
            }
        }
        if ui.button(t!("lesson-try")).clicked() {
            cx.act(LessonAction::TryFrom(index));
            closes = true;
        }
        closes
    })
}

fn label(ui: &mut Ui, text: &str) {
    ui.scope(|ui| {
        ui.set_width(LABEL_WIDTH);
        ui.label(text);
    });
}

/// Returns the text after a change.
fn paragraph_row(ui: &mut Ui, what: &str, index: usize, text: &str) -> Option<String> {
    let name = t!("lesson-part", what, number = index + 1);
    let row = ui.horizontal_top(|ui| {
        label(ui, what);
        widgets::paragraph_field(ui, &name, text, NOTES_CHARACTERS)
    });
    row.inner
}

/// First the places, and then the answers, as PageDown goes through them.
fn stages(
    ui: &mut Ui,
    cx: &mut ViewContext<'_, Lessons>,
    views: &Views,
    index: usize,
    stop: &Stop,
) {
    if let Some(places) = stop.named_places(views) {
        let what = name("places", stop.view());
        label(ui, &what);
        let field_name = t!("lesson-part", what, number = index + 1);
        let field = ui.scope(|ui| {
            let text = places.to_string();
            widgets::field(ui, &field_name, &text, 150.0, Align::LEFT, FORMULA_CHARACTERS)
        });
        field.response.on_hover_text(about("places", stop.view(), "hint"));
        match field.inner.map(|typed| typed.parse()) {
            Some(Ok(places)) => cx.act(LessonAction::Edit(Edit::SetPlaces(index, places))),
            Some(Err(BadPlaces)) => cx.send(Action::Notify(Some(Notice::BadPlaces))),
            None => {}
        }
        ui.add_space(12.0);
    }

    let [mut first, mut last] = stop.reveals();
    label(ui, &t!("lesson-reveal"));
    ui.push_id("first", |ui| reveal_menu(ui, &mut first, Reveal::Nothing));
    if first != Reveal::Everything {
        ui.label(t!("lesson-reveal-to"));
        ui.push_id("last", |ui| reveal_menu(ui, &mut last, first));
    }
    // A stop that showed everything is hidden in order to be revealed, as far as the moves at least.
    if stop.reveals()[0] == Reveal::Everything {
        last = first.max(Reveal::Moves);
    }
    if [first, last] != stop.reveals() {
        cx.act(LessonAction::Edit(Edit::SetReveals(index, [first, last])));
    }
}

fn reveal_menu(ui: &mut Ui, chosen: &mut Reveal, least: Reveal) {
    widgets::menu(ui, &name("revealed", *chosen), |ui| {
        for &reveal in Reveal::VARIANTS.iter().filter(|&&reveal| reveal >= least) {
            if ui.radio_value(chosen, reveal, name("revealed", reveal)).clicked() {
                ui.close();
            }
        }
    });
}
