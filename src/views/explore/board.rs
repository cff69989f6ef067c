//! Explore on the board: the verdict, what each move leads to, and the best line.

use egui::{Rect, RichText, Ui};

use super::{Explore, WHY};
use crate::{
    game::{Winner, limits},
    session::{Moves, Session, Verdict, Verdicts},
    text::{t, wording},
    views::common::{
        board::{
            Ways, add_outcomes, add_slips, apply_to_game, game_face, game_ways,
            headline_without_verdict, later_moves, moves_so_far, revealed_after_end, show_board,
            show_heading, work_or_reason,
        },
        context::UiContext,
        status::status,
    },
    widgets::{
        self, BoardFace, BoardInput, BoardPlaces, Headline, Tone, muted,
        theme::{self, type_size},
    },
    work::Lane,
};

impl Explore {
    /// Takes its room off the top of the page.
    pub(super) fn show_board(&mut self, ui: &mut Ui, page: &mut Rect, cx: &mut UiContext<'_>) {
        let face = self.face(cx.session);
        let places = BoardPlaces::cut_from(ui, page, 0.0);
        show_heading(ui, places.heading, cx, &face, buttons, remarks);
        for input in show_board(ui, &places, cx, &face) {
            self.take_input(input, cx);
            ui.request_repaint();
        }
    }

    pub(super) fn take_input(&mut self, input: BoardInput, cx: &mut UiContext<'_>) {
        if let BoardInput::Point(pick) = input {
            self.preview.pointed = pick;
            // Its line is asked for now, so that the next frame has it.
            if let Some(moves) = cx.revealed.moves {
                self.preview.line(moves);
            }
        } else {
            apply_to_game(cx, input, &moves_ahead(cx.session));
        }
    }

    pub(super) fn face(&self, session: &Session) -> BoardFace {
        let mut face = game_face(session.game(), headline(session));
        if let Some(numbers) = numbers_that_fall_short(session) {
            face.ahead = numbers;
            face.bar_note = t!("every-number");
        } else if let Some(moves) = session.revealed().moves {
            self.add_best_play(&mut face, moves);
            // The update asks for them, except on paper, which has no marks.
            add_slips(&mut face, moves.without_asking());
        }
        face
    }

    fn add_best_play(&self, face: &mut BoardFace, moves: Moves<'_>) {
        add_outcomes(face, moves, self.preview.lead(moves).map(|lead| lead.pick));
        if face.position.is_over() {
            return;
        }
        face.ahead = self.preview.line(moves).unwrap_or_default().to_vec();
        face.bar_title = t!("best-line");
        face.bar_note = match self.preview.pointed {
            Some(pick) => t!("best-line-after", pick),
            None if moves.session().is_quiet() => String::new(),
            None => t!("best-line-note"),
        };
    }
}

pub fn ways(session: &Session) -> Ways {
    game_ways(session.game(), &moves_ahead(session))
}

/// The moves that stepping forward plays. It is the best line, whichever tile the pointer rests on.
fn moves_ahead(session: &Session) -> Vec<u8> {
    if let Some(numbers) = numbers_that_fall_short(session) {
        return numbers;
    }
    let moves = session.revealed().moves;
    match moves.and_then(|moves| moves.without_asking().line(session.board(), None)) {
        Some(best) if !best.is_empty() => best.to_vec(),
        _ => later_moves(session.game()).to_vec(),
    }
}

fn buttons(ui: &mut Ui, cx: &mut UiContext<'_>) {
    if cx.revealed.verdicts.is_some() && cx.applies(WHY) {
        cx.button(ui, WHY);
    }
}

fn remarks(ui: &mut Ui, cx: &mut UiContext<'_>) {
    if work_or_reason(ui, cx) {
        return;
    }
    if cx.session.board().moves() > 0 {
        moves_so_far(ui, cx.session);
    } else if let Some(verdicts) = cx.revealed.verdicts
        && !cx.session.is_quiet()
    {
        on_whole_game(ui, cx, verdicts);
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
    if let Some(headline) = revealed_after_end(session) {
        return headline;
    }
    let board = session.board();
    match session.verdict() {
        Some(Verdict { winner, length }) if !wording::has_ended(&session.game().position()) => {
            Headline {
                text: wording::verdict(winner, length, board.moves()),
                tone: Tone::Of(winner),
            }
        }
        _ if board.moves() > 0 => headline_without_verdict(session, t!("who-wins-here")),
        _ => headline_without_verdict(session, t!("who-wins")),
    }
}

/// LeetCode's answer and, where there is room, what it took the memoized search.
fn on_whole_game(ui: &mut Ui, cx: &mut UiContext<'_>, verdicts: Verdicts<'_>) {
    const COUNTERS_WIDTH: f32 = 350.0;
    if let Some(verdict) = verdicts.of(cx.session.start())
        && let Some(call) = wording::leetcode(cx.session.rules(), verdict.winner)
    {
        let label = ui.label(RichText::new(call).font(theme::mono(type_size::SMALL)).weak());
        if let Some(searched) = verdicts.searched() {
            label.on_hover_text(wording::counters(searched.counters));
        }
    }
    if cx.revealed.everything && ui.available_width() > COUNTERS_WIDTH {
        widgets::at_right(ui, "counters", |ui| counters(ui, cx, verdicts));
    }
}

/// How much work the memoized search did, or why that is not known.
fn counters(ui: &mut Ui, cx: &mut UiContext<'_>, verdicts: Verdicts<'_>) {
    if let Some(searched) = verdicts.searched() {
        muted(ui, wording::counters(searched.counters));
    } else if cx.session.rules().max() > limits::SEARCH_MAX {
        muted(ui, t!("search-limit", limit = limits::SEARCH_MAX));
    } else {
        status(ui, cx, Lane::Search);
    }
}
