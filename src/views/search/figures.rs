//! What Search offers for export.

use std::sync::Arc;

use egui::{Rect, Ui};

use super::{
    counts,
    logic::{Picture, Search},
    replay, tree, twins,
};
use crate::{
    session::Session,
    text::{narration::narrate, notation},
    views::common::{
        context::ViewContext,
        data_file::{DataFile, game_file_name},
        figure::{Captions, FULL_HEIGHT, Figure},
    },
    widgets::Cut,
};

pub const FIGURES: &[Figure<Search>] = &[TREE, COUNTS];
pub const FILES: &[DataFile<Search>] = &[TRACE_TEXT];

const TREE: Figure<Search> = Figure {
    id: "tree",
    height: FULL_HEIGHT,
    is_on_screen: |view, _| view.options.picture == Picture::Tree && view.trace().is_some(),
    captions: |view, _| Captions::of_game("tree", &view.start),
    draw: |ui, rect, cx| {
        if let Some(trace) = cx.view.trace() {
            tree::show(ui, rect, cx, trace);
        }
    },
};

const COUNTS: Figure<Search> = Figure {
    id: "counts",
    height: FULL_HEIGHT,
    is_on_screen: |view, session| {
        let calls = session.shown().moves.and_then(|moves| view.calls(moves, view.start.board()));
        view.options.picture == Picture::Counts && calls.is_some()
    },
    captions: |view, _| Captions::of_game("counts", &view.start),
    draw: |ui, rect, cx| {
        if let Some(moves) = cx.shown.moves {
            counts::show(ui, rect, cx, moves);
        }
    },
};

pub fn on_paper(view: &Search, session: &Session) -> Option<Figure<Search>> {
    let figure = match view.options.picture {
        Picture::Tree => Figure { captions: narrated, draw: tree_and_panel, ..TREE },
        Picture::Twins => Figure { draw: |ui, rect, cx| twins::show(ui, rect, cx), ..COUNTS },
        Picture::Counts if (COUNTS.is_on_screen)(view, session) => COUNTS,
        // The caption asks for the guesses.
        Picture::Counts => return None,
    };
    Some(Figure { height: 300.0, ..figure })
}

fn narrated(view: &Search, _: &Session) -> Captions {
    let mut captions = Captions::of_game("tree", &view.start);
    if let Some(trace) = view.trace() {
        captions.lines.push(narrate(trace, view.step));
    }
    captions
}

/// As on the projector.
fn tree_and_panel(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Search>) {
    let options = cx.view.options;
    if !options.enlarged
        && let Some(trace) = cx.view.trace()
    {
        replay::show_panel(ui, rect.cut_left(320.0, 24.0), cx, trace, options.panel);
    }
    (TREE.draw)(ui, rect, cx);
}

const TRACE_TEXT: DataFile<Search> = DataFile {
    id: "trace-text",
    is_offered: |view, session| session.shown().moves.is_some() && view.trace().is_some(),
    file_name: |_, session| game_file_name(session, "trace", "txt"),
    contents: |view, session| {
        let trace = Arc::clone(session.shown().moves.and(view.trace())?);
        Some(Arc::new(move |out| notation::write(&trace, out)))
    },
};
