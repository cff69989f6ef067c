//! What Strategy offers for export.

use std::{io, sync::Arc};

use egui::{Rect, Ui};

use super::{Page, Round, Strategy, board::add_notes, grid, lists, pages, sums};
use crate::{
    analysis::{Proof, advice::Grounds},
    session::Session,
    text::{self, strategy, t, wording::sentences},
    views::common::{
        context::UiContext,
        export::{Captions, Export, FULL_HEIGHT, game_file_name},
        paper_board,
    },
    widgets::{self, Cut, TileGrid},
};

const PAPER_HEIGHT: f32 = 250.0;

pub fn all<'a>(view: &'a Strategy, session: &'a Session) -> Vec<Export<'a>> {
    if session.is_on_paper {
        return vec![on_paper(view, session)];
    }
    let position = session.game().position();
    let captions = |id| with_verdict(Captions::of_game(id, &position), view, session);
    let mut exports = Vec::new();
    let round = unfinished_round(view, session);
    if let Some(round) = round {
        exports.push(grounds_figure(round, FULL_HEIGHT, captions(figure_id(round)), session));
    }
    if shows_sums(view, session) {
        exports.push(sums_figure(view, FULL_HEIGHT, Captions::of_game("sums", &position), session));
    } else if let Some(round) = round
        && grid::has_answers(&round.advice)
    {
        exports.push(grid_figure(round, FULL_HEIGHT, captions("grid"), session));
    }
    if round.is_some_and(|round| !matches!(round.advice.grounds, Grounds::Unproved(_))) {
        exports.push(proof_text(session));
    }
    exports
}

/// One in which the loser has a move to make.
fn unfinished_round<'a>(view: &'a Strategy, session: &Session) -> Option<&'a Round> {
    view.revealed_round(session).filter(|round| !round.advice.board.is_over())
}

fn on_paper<'a>(view: &'a Strategy, session: &'a Session) -> Export<'a> {
    let captions = with_verdict(paper_board::captions(&session.game().position()), view, session);
    if shows_sums(view, session) {
        // A row of the page holds 22 sums.
        let more_rows = (session.board().needed() / 22).min(6) as f32;
        return sums_figure(view, 76.0 + 34.0 * more_rows, captions, session);
    }
    match unfinished_round(view, session) {
        Some(round) if view.scene.page == Page::Answers && grid::has_answers(&round.advice) => {
            grid_figure(round, PAPER_HEIGHT, captions, session)
        }
        Some(round) => grounds_figure(round, PAPER_HEIGHT, captions, session),
        None => paper_board::figure(captions, session, |ui, rect, cx| {
            let position = cx.session.game().position();
            paper_board::draw(ui, rect, &position, &[], &widgets::plain_tiles(&position));
        }),
    }
}

fn shows_sums(view: &Strategy, session: &Session) -> bool {
    let shows_grid = view.scene.page == Page::Answers && session.revealed().moves.is_some();
    view.sums.count() > 0 && !shows_grid
}

/// Adds as much of who wins, and with which move, as is revealed.
fn with_verdict(mut captions: Captions, view: &Strategy, session: &Session) -> Captions {
    let board = session.board();
    let mut all = Vec::new();
    if let Some(winner) = view.winner(session) {
        all.push(t!("sentence", clause = strategy::headline(board, winner)));
    }
    if let Some(round) = view.revealed_round(session) {
        if let Some(pick) = round.advice.pick() {
            all.push(t!("rule-opening", pick, moves = board.moves()));
        }
        // The safe sums do not say how to get from one to the next.
        if let Some(reason) = round.advice.reason()
            && session.is_on_paper
            && shows_sums(view, session)
        {
            all.push(text::reason::plan(round.advice.board, reason));
        }
    }
    if !all.is_empty() {
        captions.lines.push(sentences(all));
    }
    captions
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
    round: &'a Round,
    height: f32,
    mut captions: Captions,
    session: &'a Session,
) -> Export<'a> {
    captions.lines.push(t!("slide-grid"));
    Export::figure("grid", height, captions, session, |ui, rect, cx| {
        if let Some(moves) = cx.revealed.moves
            && let Some(replies) = pages::replies(moves, round)
        {
            grid::show(ui, rect, cx, &round.advice, replies, &mut grid::ReplyCell::default());
        }
    })
}

fn figure_id(round: &Round) -> &'static str {
    match round.advice.grounds {
        Grounds::Card(_) => "card",
        Grounds::Reason(_) => "reason",
        _ => "cases",
    }
}

/// The card, the reason or the list of cases.
fn grounds_figure<'a>(
    round: &'a Round,
    height: f32,
    mut captions: Captions,
    session: &'a Session,
) -> Export<'a> {
    if round.advice.card().is_some() {
        captions.lines.push(t!("card-checked"));
    }
    Export::figure(figure_id(round), height, captions, session, |ui, rect, cx| {
        match round.advice.grounds {
            Grounds::Card(_) | Grounds::Reason(_) => draw_on_tiles(ui, rect, cx, round),
            _ => {
                lists::cases(ui, rect, cx, &round.advice);
            }
        }
    })
}

fn draw_on_tiles(ui: &mut Ui, mut rect: Rect, cx: &mut UiContext<'_>, round: &Round) {
    const WIDEST_TILE: f32 = 80.0;
    let position = &round.position;
    let mut tiles = widgets::plain_tiles(position);
    add_notes(&mut tiles, round);
    let tiles_rect = rect.cut_top((rect.height() * 0.17).max(52.0), 2.0);
    widgets::tiles(ui, tiles_rect, &tiles, position.board().moves(), WIDEST_TILE);
    let grid = TileGrid::new(tiles_rect, position.rules().max(), WIDEST_TILE);
    pages::hang(ui, rect, cx, round, grid, None);
}

/// As `prove` prints it.
fn proof_text(session: &Session) -> Export<'_> {
    Export::file("proof-text", game_file_name(session, "proof", "txt"), || {
        let position = session.game().position();
        Arc::new(move |out, control| {
            let (proof, sizes) =
                Proof::find(position.board(), control).map_err(io::Error::other)?;
            text::proof::write(out, &position, &proof, sizes.as_ref())
        })
    })
}
