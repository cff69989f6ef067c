//! What Search offers for export.

use std::sync::Arc;

use super::{camera::TreeCamera, counts, tree};
use crate::{
    gui::{
        data_file::{DataFile, game_file_name},
        figure::{Captions, FULL_HEIGHT, Figure},
    },
    state::{
        Moves,
        search::{Picture, Steps},
    },
    text::notation,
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

const TRACE_TEXT: DataFile = DataFile {
    id: "trace-text",
    is_offered: |state| state.shown().moves.and_then(Moves::trace).is_some(),
    file_name: |state| game_file_name(state, "trace", "txt"),
    contents: |state| {
        let trace = Arc::clone(state.shown().moves?.trace()?);
        Some(Arc::new(move |out| notation::write(&trace, out)))
    },
};
