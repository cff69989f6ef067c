//! What Search offers for export.

use std::sync::Arc;

use egui::{Rect, Ui};

use super::{
    counts,
    logic::{Panel, Picture, Search},
    replay, tree, twins,
};
use crate::{
    session::Session,
    text::{errors, narration::narrate, notation},
    views::common::{
        context::ViewContext,
        data_file::{DataFile, game_file_name},
        figure::{Captions, FULL_HEIGHT, Figure, PAPER_WIDTH, Printed},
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
        let calls =
            session.revealed().moves.and_then(|moves| view.calls(moves, view.start.board()));
        view.options.picture == Picture::Counts && calls.is_some()
    },
    captions: |view, _| Captions::of_game("counts", &view.start),
    draw: |ui, rect, cx| {
        if let Some(moves) = cx.revealed.moves {
            counts::show(ui, rect, cx, moves);
        }
    },
};

pub fn on_paper(view: &Search, session: &Session) -> Option<Printed<Figure<Search>>> {
    let figure = match view.options.picture {
        // The key says all that there is to say of a search that has not branched yet.
        Picture::Tree if shows_key_alone(view) => {
            let figure = Figure { height: 110.0, draw: draw_key, ..TREE };
            return Some(Printed { figure, width: PAPER_WIDTH / 2.0 });
        }
        Picture::Tree => Figure { height: 280.0, captions: narrated, draw: tree_and_panel, ..TREE },
        Picture::Twins => {
            Figure { height: 220.0, draw: |ui, rect, cx| twins::show(ui, rect, cx), ..COUNTS }
        }
        Picture::Counts if (COUNTS.is_on_screen)(view, session) => {
            Figure { height: 280.0, ..COUNTS }
        }
        // The caption asks for the guesses.
        Picture::Counts => return None,
    };
    Some(Printed::wide(figure))
}

fn shows_key_alone(view: &Search) -> bool {
    let has_branched = view.trace().is_some_and(|trace| trace.counters(view.step).calls > 2);
    view.options.panel == Panel::Key && !view.options.enlarged && !has_branched
}

fn draw_key(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, Search>) {
    if let Some(trace) = cx.view.trace() {
        replay::show_panel(ui, rect, cx, trace, Panel::Key);
    }
}

fn narrated(view: &Search, _: &Session) -> Captions {
    let mut captions = Captions::of_game("tree", &view.start);
    if let Some(trace) = view.trace() {
        captions.lines.push(narrate(trace, view.step));
    } else if let Some(too_large) = view.too_large() {
        captions.lines.push(errors::solve(&too_large.limit));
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
    is_offered: |view, session| session.revealed().moves.is_some() && view.trace().is_some(),
    file_name: |_, session| game_file_name(session, "trace", "txt"),
    contents: |view, session| {
        let trace = Arc::clone(session.revealed().moves.and(view.trace())?);
        Some(Arc::new(move |out, _| notation::write(&trace, out)))
    },
};
