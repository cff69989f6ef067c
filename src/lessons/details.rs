//! All of one stop in the editor but its caption: its stages, its notes, and the ways to change it.

use egui::{Label, RichText, Ui};
use strum::VariantArray;

use super::{
    Editor,
    editor::edit_stop,
    places::{BadPlaces, Places},
    printout::{printed, printed_position},
    stages::last_place,
};
use crate::{
    document::{Handout, Reveal, Stop, ViewId},
    game::limits::{FORMULA_CHARACTERS, NOTES_CHARACTERS},
    text::{about, name, t, wording},
    views::common::{
        context::UiContext,
        request::Request,
        view::{Outline, PlaceRange},
    },
    widgets::{
        self,
        theme::{Palette, type_size},
        title,
    },
};

const LABEL_WIDTH: f32 = 60.0;

/// Shows the stop that the editor has chosen.
pub fn show(
    ui: &mut Ui,
    editor: &mut Editor,
    cx: &mut UiContext<'_>,
    stop: &Stop,
    outline: &Outline,
) {
    let index = editor.chosen;
    ui.horizontal(|ui| heading(ui, editor, cx, stop));
    if let Some(text) = &stop.text {
        if let Some(typed) = paragraph_row(ui, &t!("lesson-text"), index, text) {
            edit_stop(cx, index, |stop| stop.text = Some(typed));
        }
    } else {
        let line = match ui.horizontal(|ui| stages(ui, editor, cx, stop, outline)).inner {
            Some(mistake) => RichText::new(about_mistake(mistake)).color(Palette::of(ui).error),
            None => RichText::new(on_worksheet(stop, outline)).weak(),
        };
        // The line is always there, so that nothing jumps while a range is half typed.
        ui.horizontal(|ui| {
            printed_moves(ui, cx, index, stop, outline);
            ui.add(Label::new(line.size(type_size::NOTE)).truncate());
        });
    }
    if let Some(typed) = paragraph_row(ui, &t!("lesson-notes"), index, &stop.notes) {
        edit_stop(cx, index, |stop| stop.notes = typed);
    }
}

/// Chooses the position that the worksheet asks about.
fn printed_moves(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    index: usize,
    stop: &Stop,
    outline: &Outline,
) {
    let Some(position) = printed_position(stop, outline) else { return };
    let all = stop.position().played().len() as i64;
    if all == 0 || !stop.is_on_worksheet() {
        return;
    }
    label(ui, &t!("lesson-printed"));
    let moves = position.played().len() as i64;
    if let Some(moves) = widgets::slider(ui, &t!("lesson-printed-moves"), moves, 0..=all, 150.0) {
        edit_stop(cx, index, move |stop| stop.printed_moves = Some(moves as u16));
    }
}

fn about_mistake(mistake: BadPlaces) -> String {
    match mistake {
        BadPlaces::Unreadable => t!("lesson-bad-places"),
        BadPlaces::Outside { first, last: usize::MAX } => t!("lesson-places-from", first),
        BadPlaces::Outside { first, last } => t!("lesson-places-outside", first, last),
    }
}

/// What the worksheet will show of a stop.
fn on_worksheet(stop: &Stop, outline: &Outline) -> String {
    if !stop.is_on_worksheet() {
        return t!("lesson-off-worksheet");
    }
    let printed = printed(stop, Handout::Worksheet, outline);
    let game = wording::position(&printed.position());
    let mut picture = if outline.is_about_map && printed.first_reveal() >= Reveal::Map {
        t!("paper-map")
    } else if printed.view == ViewId::Explore {
        t!("paper-board", game)
    } else {
        t!("paper-view", view = name("command", printed.view), game)
    };
    if let Some(range) = &outline.places
        && outline.printed_board.is_none()
    {
        let place = last_place(&printed, outline) + range.first_number;
        picture = t!("paper-place", picture, what = name("places", printed.view), place);
    }
    t!("lesson-worksheet-shows", picture, shown = name("revealed", printed.first_reveal()))
}

fn heading(ui: &mut Ui, editor: &mut Editor, cx: &mut UiContext<'_>, stop: &Stop) {
    let index = editor.chosen;
    title(ui, t!("lesson-stop", number = index + 1));
    widgets::at_right(ui, "stop's buttons", |ui| {
        if stop.text.is_none() {
            if ui.button(t!("lesson-visit")).on_hover_text(t!("lesson-visit-hint")).clicked() {
                cx.request(Request::VisitStop(index));
                editor.is_open = false;
            }
            if ui.button(t!("lesson-replace")).on_hover_text(t!("lesson-replace-hint")).clicked() {
                cx.request(Request::ReplaceScreen(index));
            }
        }
        if ui.button(t!("lesson-try")).clicked() {
            cx.request(Request::TeachOwnFrom(index));
            editor.is_open = false;
        }
    });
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
    editor: &mut Editor,
    cx: &mut UiContext<'_>,
    stop: &Stop,
    outline: &Outline,
) -> Option<BadPlaces> {
    let mut mistake = None;
    if let Some(range) = &outline.places {
        mistake = places_field(ui, editor, cx, stop, range);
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
        edit_stop(cx, editor.chosen, move |stop| stop.set_reveals([first, last]));
    }
    mistake
}

/// What can be read takes effect at once, and what cannot stays in the field.
fn places_field(
    ui: &mut Ui,
    editor: &mut Editor,
    cx: &mut UiContext<'_>,
    stop: &Stop,
    range: &PlaceRange,
) -> Option<BadPlaces> {
    let index = editor.chosen;
    let what = name("places", stop.view);
    label(ui, &what);
    let field_name = t!("lesson-part", what, number = index + 1);
    let saved = Places::read(stop).spelled_out(&range.usual);
    let read = |text: &str| Places::typed(text, range.first_number, range.last);

    let mut text = saved.written(range.first_number);
    // What was typed is dropped once the stop has changed under it, as by Undo.
    if let Some(typed) = &editor.typed_places
        && typed.stop == index
        && typed.saved == saved
    {
        text.clone_from(&typed.text);
    }
    let field =
        ui.scope(|ui| widgets::text_field(ui, &field_name, &text, 150.0, FORMULA_CHARACTERS));
    field.response.on_hover_text(about("places", stop.view, "hint"));
    if let Some(typed) = field.inner {
        text = typed;
        let mut saved = saved;
        if let Ok(places) = read(&text) {
            saved = places.spelled_out(&range.usual);
            edit_stop(cx, index, move |stop| places.write(stop));
        }
        editor.typed_places = Some(TypedPlaces { stop: index, text: text.clone(), saved });
    }
    read(&text).err()
}

/// The text in the field of a stop's places.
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
