//! All of one stop in the editor but its caption: its stages, its notes, and the ways to change it.

use egui::{Label, RichText, Ui};
use strum::VariantArray;

use super::{
    Edit, LessonAction, Lessons, Stop,
    places::{BadPlaces, Places},
    printout::{Handout, printed},
};
use crate::{
    game::limits::{FORMULA_CHARACTERS, NOTES_CHARACTERS},
    session::{Reveal, ViewId},
    text::{about, name, t, wording},
    views::{
        Views,
        common::{
            context::ViewContext,
            logic::{OnPaper, PlaceRange},
        },
    },
    widgets::{self, theme::Palette, title},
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
        let line = match ui.horizontal(|ui| stages(ui, cx, views, index, stop)).inner {
            Some(mistake) => RichText::new(about_mistake(mistake)).color(Palette::of(ui).error),
            None => RichText::new(on_worksheet(stop, views)).weak(),
        };
        // The line is always there, so that nothing jumps while a range is half typed.
        ui.add(Label::new(line.size(12.0)).truncate());
    }
    if let Some(typed) = paragraph_row(ui, &t!("lesson-notes"), index, &stop.notes) {
        cx.act(LessonAction::Edit(Edit::SetNotes(index, typed)));
    }
    closes
}

fn about_mistake(mistake: BadPlaces) -> String {
    match mistake {
        BadPlaces::Unreadable => t!("lesson-bad-places"),
        BadPlaces::Outside { first, last: usize::MAX } => t!("lesson-places-from", first),
        BadPlaces::Outside { first, last } => t!("lesson-places-outside", first, last),
    }
}

/// What the worksheet will show of a stop.
fn on_worksheet(stop: &Stop, views: &Views) -> String {
    if !stop.is_on_worksheet() {
        return t!("lesson-off-worksheet");
    }
    let printed = printed(stop, Handout::Worksheet, views);
    let outline = printed.outline(views);
    let game = wording::position(&printed.screen.position());
    let mut picture = match (outline.on_paper, printed.view()) {
        (OnPaper::Map { .. }, _) if printed.screen.first_reveal() >= Reveal::Map => t!("paper-map"),
        (_, ViewId::Explore) => t!("paper-board", game),
        (_, view) => t!("paper-view", view = name("command", view), game),
    };
    if let Some(range) = outline.places {
        let place = printed.last_place(views) + range.first_number;
        picture = t!("paper-place", picture, what = name("places", printed.view()), place);
    }
    t!("lesson-worksheet-shows", picture, shown = name("revealed", printed.screen.first_reveal()))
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

/// First the places, and then the answers, as PageDown goes through them. Returns what is wrong with the
/// places that are typed.
fn stages(
    ui: &mut Ui,
    cx: &mut ViewContext<'_, Lessons>,
    views: &Views,
    index: usize,
    stop: &Stop,
) -> Option<BadPlaces> {
    let mut mistake = None;
    if let Some(range) = stop.outline(views).places {
        mistake = places_field(ui, cx, index, stop, &range);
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
    mistake
}

/// What can be read takes effect at once, and what cannot stays in the field.
fn places_field(
    ui: &mut Ui,
    cx: &mut ViewContext<'_, Lessons>,
    index: usize,
    stop: &Stop,
    range: &PlaceRange,
) -> Option<BadPlaces> {
    if range.last == usize::MAX && cx.memory.measured.as_ref() != Some(&stop.screen) {
        cx.memory.measured = Some(stop.screen.clone());
        cx.act(LessonAction::Measure(index));
    }
    let what = name("places", stop.view());
    label(ui, &what);
    let field_name = t!("lesson-part", what, number = index + 1);
    let saved = Places::read(&stop.screen).spelled_out(&range.usual);
    let read = |text: &str| Places::typed(text, range.first_number, range.last);

    let mut text = saved.written(range.first_number);
    // What was typed is dropped once the stop has changed under it, as by Undo.
    if let Some(typed) = &cx.memory.typed_places
        && typed.stop == index
        && typed.saved == saved
    {
        text.clone_from(&typed.text);
    }
    let field =
        ui.scope(|ui| widgets::text_field(ui, &field_name, &text, 150.0, FORMULA_CHARACTERS));
    field.response.on_hover_text(about("places", stop.view(), "hint"));
    if let Some(typed) = field.inner {
        text = typed;
        let mut saved = saved;
        if let Ok(places) = read(&text) {
            saved = places.spelled_out(&range.usual);
            cx.act(LessonAction::Edit(Edit::SetPlaces(index, places)));
        }
        cx.memory.typed_places = Some(TypedPlaces { stop: index, text: text.clone(), saved });
    }
    read(&text).err()
}

/// The text in the field of a stop's places.
#[derive(Clone)]
pub struct TypedPlaces {
    stop: usize,
    text: String,
    /// The places that the stop had after it was typed.
    saved: Places,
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
