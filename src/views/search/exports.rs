//! What Search offers for export.

use std::sync::Arc;

use egui::{Rect, Ui};

use super::{Panel, Picture, Search, counts, is_searchable, page::text_size, panels, tree, twins};
use crate::{
    session::Session,
    text::{errors, narration::narrate, notation},
    views::common::{
        context::UiContext,
        export::{Captions, Export, FULL_HEIGHT, PAPER_WIDTH, game_file_name},
    },
    widgets::Cut,
};

pub fn all<'a>(view: &'a Search, session: &'a Session) -> Vec<Export<'a>> {
    if session.is_on_paper {
        return on_paper(view, session).into_iter().collect();
    }
    let mut exports = Vec::new();
    if view.scene.picture == Picture::Tree && view.trace().is_some() {
        let captions = Captions::of_game("tree", view.start());
        exports.push(Export::figure("tree", FULL_HEIGHT, captions, session, |ui, rect, cx| {
            draw_tree(ui, rect, view, cx);
        }));
    }
    if view.scene.picture == Picture::Counts {
        exports.extend(counts_figure(view, session, FULL_HEIGHT));
    }
    if session.revealed().moves.is_some()
        && let Some(trace) = view.trace()
    {
        let name = game_file_name(session, "trace", "txt");
        exports.push(Export::file("trace-text", name, || {
            let trace = Arc::clone(trace);
            Arc::new(move |out, _| notation::write(&trace, out))
        }));
    }
    exports
}

fn on_paper<'a>(view: &'a Search, session: &'a Session) -> Option<Export<'a>> {
    match view.scene.picture {
        Picture::Tree => Some(printed_tree(view, session)),
        Picture::Twins => {
            let captions = Captions::of_game("counts", view.start());
            Some(Export::figure("counts", 220.0, captions, session, |ui, rect, cx| {
                twins::show(ui, rect, view, cx);
            }))
        }
        // While the counts are hidden, the stop's caption asks for the guesses.
        Picture::Counts => counts_figure(view, session, 280.0),
    }
}

/// `None` while the counts are hidden, or not known.
fn counts_figure<'a>(view: &'a Search, session: &'a Session, height: f32) -> Option<Export<'a>> {
    let moves = session.revealed().moves?;
    if !is_searchable(session.rules()) {
        return None;
    }
    view.calls(moves, view.start().board())?;
    let captions = Captions::of_game("counts", view.start());
    Some(Export::figure("counts", height, captions, session, move |ui, rect, cx| {
        counts::show(ui, rect, view, cx, moves);
    }))
}

/// As on the projector.
fn printed_tree<'a>(view: &'a Search, session: &'a Session) -> Export<'a> {
    let mut captions = Captions::of_game("tree", view.start());
    // The mask says all that there is to say of a search that has not branched yet.
    let has_branched = view.trace().is_some_and(|trace| trace.counters(view.step).calls > 2);
    if view.scene.panel == Panel::Stack && !view.scene.enlarged && !has_branched {
        let mask = Export::figure("tree", 110.0, captions, session, |ui, rect, cx| {
            draw_panel(ui, rect, view, cx);
        });
        return mask.with_paper_width(PAPER_WIDTH / 2.0);
    }

    if let Some(trace) = view.trace() {
        captions.lines.push(narrate(trace, view.step));
    } else if let Some(limit) = view.too_large() {
        captions.lines.push(errors::solve(limit));
    }
    Export::figure("tree", 280.0, captions, session, |ui, mut rect, cx| {
        if !view.scene.enlarged {
            draw_panel(ui, rect.cut_left(340.0, 16.0), view, cx);
        }
        draw_tree(ui, rect, view, cx);
    })
}

fn draw_panel(ui: &mut Ui, rect: Rect, view: &Search, cx: &UiContext<'_>) {
    let Some(trace) = view.trace() else { return };
    match view.scene.shown_panel() {
        Panel::Code => {
            let listing = view.scene.listing(trace.start.rules().variant());
            panels::listing::show(ui, rect, &listing, listing.line_of(trace.steps[view.step]));
        }
        Panel::Stack => panels::calls::show(ui, rect, trace, view.step, text_size(cx)),
        Panel::Memo => {
            view.memo.clone().show(ui, rect, trace, view.step, text_size(cx));
        }
    }
}

fn draw_tree(ui: &mut Ui, rect: Rect, view: &Search, cx: &UiContext<'_>) {
    if let Some(trace) = view.trace() {
        tree::show(ui, rect, &mut view.camera.clone(), None, trace, view.step, text_size(cx));
    }
}
