//! What Search offers for export.

use std::sync::Arc;

use egui::{Rect, Ui};

use super::{
    camera::TreeCamera,
    counts,
    logic::{Picture, Steps},
    replay, tree, twins,
};
use crate::{
    session::{Moves, State},
    text::{narration::narrate, notation},
    views::common::{
        context::ViewContext,
        data_file::{DataFile, game_file_name},
        figure::{Captions, FULL_HEIGHT, Figure},
    },
    widgets::Cut,
};

pub const FIGURES: &[Figure] = &[TREE, COUNTS];
pub const FILES: &[DataFile] = &[TRACE_TEXT];

const TREE: Figure = Figure {
    id: "tree",
    height: FULL_HEIGHT,
    is_on_screen: |state| {
        state.screen.search.picture == Picture::Tree && Steps::of(state).trace().is_some()
    },
    captions: |state| Captions::of_game("tree", &state.search.start),
    draw: |ui, rect, cx| {
        if let Some(trace) = Steps::of(cx.state).trace() {
            TreeCamera::with(ui, |ui, camera| tree::show(ui, rect, cx, trace, camera));
        }
    },
};

const COUNTS: Figure = Figure {
    id: "counts",
    height: FULL_HEIGHT,
    is_on_screen: |state| {
        let calls = state.shown().moves.and_then(|moves| moves.calls(state.search.start.board()));
        state.screen.search.picture == Picture::Counts && calls.is_some()
    },
    captions: |state| Captions::of_game("counts", &state.search.start),
    draw: |ui, rect, cx| {
        if let Some(moves) = cx.shown.moves {
            counts::show(ui, rect, cx, moves);
        }
    },
};

pub fn on_paper(state: &State) -> Option<Figure> {
    let figure = match state.screen.search.picture {
        Picture::Tree => Figure { captions: narrated, draw: tree_and_panel, ..TREE },
        Picture::Twins => Figure { draw: |ui, rect, cx| twins::show(ui, rect, cx), ..COUNTS },
        Picture::Counts if (COUNTS.is_on_screen)(state) => COUNTS,
        // The caption asks for the guesses.
        Picture::Counts => return None,
    };
    Some(Figure { height: 300.0, ..figure })
}

fn narrated(state: &State) -> Captions {
    let mut captions = Captions::of_game("tree", &state.search.start);
    if let Some(trace) = Steps::of(state).trace() {
        captions.lines.push(narrate(trace, state.search.step));
    }
    captions
}

/// As on the projector.
fn tree_and_panel(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let options = cx.state.screen.search;
    if !options.enlarged
        && let Some(trace) = Steps::of(cx.state).trace()
    {
        replay::show_panel(ui, rect.cut_left(320.0, 24.0), cx, trace, options.panel);
    }
    (TREE.draw)(ui, rect, cx);
}

const TRACE_TEXT: DataFile = DataFile {
    id: "trace-text",
    is_offered: |state| state.shown().moves.and_then(Moves::trace).is_some(),
    file_name: |state| game_file_name(state, "trace", "txt"),
    contents: |state| {
        let trace = Arc::clone(state.shown().moves?.trace()?);
        Some(Arc::new(move |out| notation::write(&trace, out)))
    },
};
