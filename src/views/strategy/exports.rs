//! What Strategy offers for export.

use egui::{Rect, Ui};

use super::{Page, Proof, Strategy, board::add_notes, grid, sums, why};
use crate::{
    session::Session,
    text::{strategy, t, wording::sentences},
    views::common::{
        context::UiContext,
        export::{Captions, Export, FULL_HEIGHT},
        paper_board,
    },
    widgets::{self, Cut, TileGrid},
};

pub fn all<'a>(view: &'a Strategy, session: &'a Session) -> Vec<Export<'a>> {
    if session.is_on_paper {
        return vec![on_paper(view, session)];
    }
    let mut exports = Vec::new();
    let proof = view.revealed_proof(session);
    if let Some(proof) = proof
        && why::drawn_card(proof).is_some()
    {
        exports.push(card_figure(proof, FULL_HEIGHT, card_captions(proof, session), session));
    }
    if shows_sums(view, session) {
        let captions = Captions::of_game("sums", &session.game().position());
        exports.push(sums_figure(view, FULL_HEIGHT, captions, session));
    } else if let Some(proof) = proof
        && grid::has_answers(proof)
    {
        exports.push(grid_figure(proof, FULL_HEIGHT, grid_captions(proof, session), session));
    }
    exports
}

fn on_paper<'a>(view: &'a Strategy, session: &'a Session) -> Export<'a> {
    let captions = paper_captions(view, session);
    if shows_sums(view, session) {
        // A row of the page holds 22 sums.
        let more_rows = (session.board().needed() / 22).min(6) as f32;
        return sums_figure(view, 76.0 + 34.0 * more_rows, captions, session);
    }
    if let Some(proof) = view.revealed_proof(session) {
        if why::drawn_card(proof).is_some() {
            return card_figure(proof, 250.0, captions, session);
        }
        if grid::has_answers(proof) {
            return grid_figure(proof, 250.0, captions, session);
        }
    }
    paper_board::figure(captions, session, |ui, rect, cx| {
        let position = cx.session.game().position();
        paper_board::draw(ui, rect, &position, &[], &widgets::plain_tiles(&position));
    })
}

fn shows_sums(view: &Strategy, session: &Session) -> bool {
    let shows_grid = view.scene.page == Page::Answers && session.revealed().moves.is_some();
    view.sums.count() > 0 && !shows_grid
}

fn sums_figure<'a>(
    view: &'a Strategy,
    height: f32,
    captions: Captions,
    session: &'a Session,
) -> Export<'a> {
    Export::figure("sums", height, captions, session, |ui, rect, cx| {
        sums::draw(ui, rect, cx.session, &view.sums);
    })
}

fn grid_figure<'a>(
    proof: &'a Proof,
    height: f32,
    captions: Captions,
    session: &'a Session,
) -> Export<'a> {
    Export::figure("grid", height, captions, session, |ui, rect, cx| {
        grid::show(ui, rect, cx, proof, &mut grid::ReplyCell::default());
    })
}

fn card_figure<'a>(
    proof: &'a Proof,
    height: f32,
    captions: Captions,
    session: &'a Session,
) -> Export<'a> {
    Export::figure("card", height, captions, session, |ui, rect, cx| draw_card(ui, rect, cx, proof))
}

fn draw_card(ui: &mut Ui, mut rect: Rect, cx: &mut UiContext<'_>, proof: &Proof) {
    const WIDEST_TILE: f32 = 80.0;
    let position = cx.session.game().position();
    let mut tiles = widgets::plain_tiles(&position);
    add_notes(&mut tiles, proof);
    let tiles_rect = rect.cut_top((rect.height() * 0.17).max(52.0), 2.0);
    widgets::tiles(ui, tiles_rect, &tiles, position.board().moves(), WIDEST_TILE);
    let grid = TileGrid::new(tiles_rect, position.rules().max(), WIDEST_TILE);
    why::show_card(ui, rect, cx, proof, grid, None);
}

/// As much of who wins, and how, as is revealed.
fn paper_captions(view: &Strategy, session: &Session) -> Captions {
    let board = session.board();
    let mut captions = paper_board::captions(&session.game().position());
    if let Some(verdict) = session.verdict() {
        captions.lines.push(t!("sentence", clause = strategy::headline(board, verdict.winner)));
    }
    if let Some(proof) = view.revealed_proof(session)
        && let Some(summary) = why::summary(session, proof)
    {
        captions.lines.push(summary.sentence);
    }
    captions
}

fn card_captions(proof: &Proof, session: &Session) -> Captions {
    let mut captions = Captions::of_game("card", &session.game().position());
    if let Some(summary) = why::summary(session, proof) {
        captions.lines.push(sentences([summary.sentence, t!("rule-checked")]));
    }
    captions
}

fn grid_captions(proof: &Proof, session: &Session) -> Captions {
    let mut captions = Captions::of_game("grid", &session.game().position());
    if let Some(pick) = proof.opening() {
        captions.lines.push(t!("rule-opening", pick, moves = session.board().moves()));
    }
    captions.lines.push(t!("slide-grid"));
    captions
}
