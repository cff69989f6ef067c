//! What Strategy offers for export.

use egui::{Rect, Ui};

use super::{
    board::add_notes,
    grid,
    logic::{Proof, Strategy, Sums, Tab},
    sums, why,
};
use crate::{
    session::Session,
    text::{strategy, t, wording::sentences},
    views::common::{
        context::ViewContext,
        figure::{Captions, FULL_HEIGHT, Figure, Printed},
        paper_board,
    },
    widgets,
    widgets::{Cut, TileGrid},
};

pub const FIGURES: &[Figure<Strategy>] = &[CARD, GRID, SUMS];

const CARD: Figure<Strategy> = Figure {
    id: "card",
    height: FULL_HEIGHT,
    is_on_screen: |view, session| view.shown_proof(session).and_then(why::drawn_card).is_some(),
    captions: card_captions,
    draw: draw_card,
};

fn draw_card(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Strategy>) {
    const WIDEST_TILE: f32 = 80.0;
    let Some(proof) = cx.view.shown_proof(cx.session) else { return };
    let position = cx.session.game().position();
    let mut tiles = widgets::plain_tiles(&position);
    add_notes(&mut tiles, proof);
    let tiles_rect = rect.cut_top((rect.height() * 0.17).max(52.0), 2.0);
    widgets::tiles(ui, tiles_rect, &tiles, position.board().moves, WIDEST_TILE);
    let grid = TileGrid::new(tiles_rect, position.rules().max(), WIDEST_TILE);
    why::show_card(ui, rect, cx, grid, None);
}

const GRID: Figure<Strategy> = Figure {
    id: "grid",
    height: FULL_HEIGHT,
    is_on_screen: |view, session| {
        !shows_sums(view, session) && view.shown_proof(session).is_some_and(grid::has_answers)
    },
    captions: |view, session| {
        let mut captions = Captions::of_game("grid", &session.game().position());
        if let Some(pick) = view.shown_proof(session).and_then(Proof::opening) {
            captions.lines.push(t!("rule-opening", pick, moves = session.board().moves));
        }
        captions.lines.push(t!("slide-grid"));
        captions
    },
    draw: |ui, rect, cx| {
        if let Some(proof) = cx.view.shown_proof(cx.session) {
            grid::show(ui, rect, cx, proof);
        }
    },
};

const SUMS: Figure<Strategy> = Figure {
    id: "sums",
    height: FULL_HEIGHT,
    is_on_screen: shows_sums,
    captions: |_, session| Captions::of_game("sums", &session.game().position()),
    draw: |ui, rect, cx| {
        if let Some(shown) = Sums::of(cx.view) {
            sums::draw(ui, rect, cx, shown);
        }
    },
};

pub fn on_paper(view: &Strategy, session: &Session) -> Printed<Figure<Strategy>> {
    for picture in [SUMS, CARD, GRID] {
        if (picture.is_on_screen)(view, session) {
            // A row of the page holds 22 sums.
            let more_rows = (session.board().needed() / 22).min(6) as f32;
            let height = if picture.id == SUMS.id { 76.0 + 34.0 * more_rows } else { 250.0 };
            return Printed::wide(Figure { height, captions: paper_captions, ..picture });
        }
    }
    let board = Figure {
        captions: paper_captions,
        draw: |ui, rect, cx| {
            let position = cx.session.game().position();
            paper_board::draw(ui, rect, &position, &[], &widgets::plain_tiles(&position));
        },
        ..GRID
    };
    paper_board::sized(board, session)
}

/// As much of who wins, and how, as is revealed.
fn paper_captions(view: &Strategy, session: &Session) -> Captions {
    let board = session.board();
    let mut captions = paper_board::captions(&session.game().position());
    if let Some(verdict) = session.verdict() {
        captions.lines.push(t!("sentence", clause = strategy::headline(board, verdict.winner)));
    }
    if let Some(proof) = view.shown_proof(session)
        && let Some(summary) = why::summary(session, proof)
    {
        captions.lines.push(summary.sentence);
    }
    captions
}

fn card_captions(view: &Strategy, session: &Session) -> Captions {
    let mut captions = Captions::of_game("card", &session.game().position());
    if let Some(proof) = view.shown_proof(session)
        && let Some(summary) = why::summary(session, proof)
    {
        captions.lines.push(sentences([summary.sentence, t!("rule-checked")]));
    }
    captions
}

fn shows_sums(view: &Strategy, session: &Session) -> bool {
    let shows_grid = view.tab == Tab::Answers && session.revealed().moves.is_some();
    Sums::of(view).is_some() && !shows_grid
}
