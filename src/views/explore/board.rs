//! Explore on the board: the verdict, what each move leads to, and the best line.

use egui::{RichText, Ui};

use super::{
    Memory,
    commands::WHY,
    logic::{Explore, ExploreAction},
};
use crate::{
    game::{Winner, limits},
    session::{Moves, Session, Verdict, Verdicts},
    text::{t, wording},
    views::common::{
        board::{
            OnBoard, add_outcomes, add_slips, game_face, game_request, headline_without_verdict,
            later_moves, moves_so_far, work_or_reason,
        },
        command::{Request, act},
        context::ViewContext,
        parts::reveal_button,
        status::status,
    },
    widgets::{self, BoardFace, BoardInput, BoardMemory, Headline, Tone, muted, theme},
    work::{Lane, ask},
};

impl OnBoard for Explore {
    fn face(&self, session: &Session) -> BoardFace {
        let mut face = game_face(session.game(), headline(session));
        if let Some(numbers) = numbers_that_fall_short(session) {
            face.ahead = numbers;
            face.bar_note = t!("every-number");
        } else if let Some(moves) = session.revealed().moves {
            self.add_best_play(&mut face, moves);
        }
        face
    }

    fn request(&self, session: &Session, input: BoardInput) -> Option<Request<ExploreAction>> {
        if let BoardInput::Point(pick) = input {
            return act(ExploreAction::Point(pick));
        }
        if let Some(numbers) = numbers_that_fall_short(session) {
            return game_request(session, input, &numbers);
        }
        // Keys follow the best line, whichever tile the pointer happens to rest on.
        let question = ask::Line { board: session.board(), pick: None };
        match session.revealed().moves.and_then(|moves| moves.answer(&question)) {
            Some(best) if !best.is_empty() => game_request(session, input, best),
            _ => game_request(session, input, later_moves(session.game())),
        }
    }

    fn board_memory(memory: &mut Memory) -> &mut BoardMemory {
        &mut memory.board
    }

    fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Self>) {
        reveal_button(ui, cx);
        if cx.revealed.verdicts.is_some() && cx.applies(WHY) {
            cx.button(ui, WHY);
        }
    }

    fn remarks(ui: &mut Ui, cx: &mut ViewContext<'_, Self>) {
        if work_or_reason(ui, cx) {
            return;
        }
        if cx.session.board().moves > 0 {
            moves_so_far(ui, cx.session);
        } else if let Some(verdicts) = cx.revealed.verdicts {
            on_whole_game(ui, cx, verdicts);
        }
    }
}

impl Explore {
    fn add_best_play(&self, face: &mut BoardFace, moves: Moves<'_>) {
        add_outcomes(face, moves, self.preview.lead(moves).map(|lead| lead.pick));
        add_slips(face, moves);
        if face.position.is_over() {
            return;
        }
        face.ahead = self.preview.line(moves).unwrap_or_default().to_vec();
        face.bar_title = t!("best-line");
        face.bar_note = match self.preview.pointed {
            Some(pick) => t!("best-line-after", pick),
            None => t!("best-line-note"),
        };
    }
}

/// A total that is out of reach has no best line, so the bar shows how far all the numbers get.
fn numbers_that_fall_short(session: &Session) -> Option<Vec<u8>> {
    if session.revealed().verdicts.is_none() || session.rules().foregone() != Some(Winner::Nobody) {
        return None;
    }
    Some(session.board().free().iter().collect())
}

fn headline(session: &Session) -> Headline {
    let board = session.board();
    match session.verdict() {
        Some(Verdict { winner, length }) if !wording::has_ended(&session.game().position()) => {
            Headline { text: wording::verdict(winner, length, board.moves), tone: Tone::Of(winner) }
        }
        _ if board.moves > 0 => headline_without_verdict(session, t!("who-wins-here")),
        _ => headline_without_verdict(session, t!("who-wins")),
    }
}

/// LeetCode's answer and, where there is room, what it took the memoized search.
fn on_whole_game(ui: &mut Ui, cx: &mut ViewContext<'_, Explore>, verdicts: Verdicts<'_>) {
    const COUNTERS_WIDTH: f32 = 350.0;
    if let Some(verdict) = verdicts.of(cx.session.start())
        && let Some(call) = wording::leetcode(cx.session.rules(), verdict.winner)
    {
        let label = ui.label(RichText::new(call).font(theme::mono(13.0)).weak());
        if let Some(searched) = verdicts.searched() {
            label.on_hover_text(wording::counters(searched.counters));
        }
    }
    if cx.revealed.everything && ui.available_width() > COUNTERS_WIDTH {
        widgets::at_right(ui, "counters", |ui| counters(ui, cx, verdicts));
    }
}

/// How much work the memoized search did, or why that is not known.
fn counters(ui: &mut Ui, cx: &mut ViewContext<'_, Explore>, verdicts: Verdicts<'_>) {
    if let Some(searched) = verdicts.searched() {
        muted(ui, wording::counters(searched.counters));
    } else if cx.session.rules().max() > limits::SEARCH_MAX {
        muted(ui, t!("search-limit", limit = limits::SEARCH_MAX));
    } else {
        status(ui, cx, Lane::Search);
    }
}
