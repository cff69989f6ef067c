//! Strategy on the board: who wins whatever the other does, and the move to make now.

use egui::{Color32, Label, Rect, RichText, Ui};

use super::{Departure, Proof, Strategy};
use crate::{
    analysis::{practice::Trivial, strategy::Answer},
    session::{Session, Verdict, Verdicts},
    text::{card, strategy, t, wording::sentences},
    views::common::{
        board::{
            Ways, add_outcomes, add_slips, apply_to_game, game_face, game_ways,
            headline_without_verdict, later_moves, moves_so_far, show_board, show_heading,
            work_or_reason,
        },
        context::UiContext,
        parts::reveal_button,
        request::Request,
    },
    widgets::{
        BoardFace, BoardInput, BoardPlaces, Headline, Tile, TileNote, Tone,
        theme::{self, type_size},
    },
};

impl Strategy {
    /// Takes its room off the top of the page.
    pub(super) fn show_board(
        &self,
        ui: &mut Ui,
        page: &mut Rect,
        cx: &mut UiContext<'_>,
        face: &BoardFace,
    ) -> BoardPlaces {
        let places = BoardPlaces::cut_from(ui, page, face.height_below);
        let proof = self.revealed_proof(cx.session);
        show_heading(
            ui,
            places.heading,
            cx,
            face,
            |ui, cx| buttons(ui, cx, proof),
            |ui, cx| remarks(ui, cx, proof),
        );
        for input in show_board(ui, &places, cx, face) {
            self.take_input(input, cx);
        }
        places
    }

    pub(super) fn face(&self, session: &Session) -> BoardFace {
        let mut face = game_face(session.game(), headline(session));
        face.ahead = self.ahead(session);
        if let Some(moves) = session.revealed().moves {
            add_outcomes(&mut face, moves, None);
            add_slips(&mut face, moves);
        }
        if let Some(proof) = self.revealed_proof(session) {
            add_notes(&mut face.tiles, proof);
            face.trap = proof.trap_along(session.board(), &face.ahead);
            if let Some(following) = proof.following()
                && face.ahead == proof.example
            {
                face.bar_note = t!("bar-by", rule = following.guide.rule().is_some());
            }
        }
        face
    }

    pub(super) fn ways(&self, session: &Session) -> Ways {
        let mut ways = game_ways(session.game(), &self.ahead(session));
        ways.forward |= self.first_listed(session).is_some();
        ways
    }

    /// A move for the loser is answered at once.
    pub(super) fn take_input(&self, input: BoardInput, cx: &mut UiContext<'_>) {
        if let BoardInput::Pick(pick) = input
            && let Some(proof) = self.revealed_proof(cx.session)
            && let Some(answer) = proof.answer_to(pick)
        {
            cx.change(move |session| session.play(&[pick, answer]));
            return;
        }
        let mut ahead = self.ahead(cx.session);
        if let BoardInput::Forward = input {
            // The rest of an example would only linger among the lines.
            ahead.truncate(1);
            if ahead.is_empty() {
                ahead.extend(self.first_listed(cx.session));
            }
        }
        apply_to_game(cx, input, &ahead);
    }

    /// The first move that the list names, to step on with where no guide gives a game.
    fn first_listed(&self, session: &Session) -> Option<u8> {
        let proof = self.revealed_proof(session)?;
        if let Some(pick) = proof.opening() {
            return Some(pick);
        }
        Some(proof.round.as_ref()?.rows.first()?.pick)
    }

    /// The moves that somebody has made from here or, short of any, those of the strategy.
    fn ahead(&self, session: &Session) -> Vec<u8> {
        let game = session.game();
        let made = &later_moves(game)[..game.known_moves() - game.cursor()];
        match self.revealed_proof(session) {
            Some(proof) if !proof.awaits_guide() && proof.example.starts_with(made) => {
                proof.example.clone()
            }
            _ => made.to_vec(),
        }
    }
}

fn buttons(ui: &mut Ui, cx: &mut UiContext<'_>, proof: Option<&Proof>) {
    if cx.revealed.moves.is_none() {
        reveal_button(ui, cx);
    } else if let Some(departure) = proof.and_then(|proof| proof.departure.as_ref()) {
        way_back_button(ui, cx, departure);
    } else if cx.session.board().foregone().is_none() && cx.session.verdict().is_some() {
        practise_button(ui, cx);
    }
    play_button(ui, cx);
}

fn remarks(ui: &mut Ui, cx: &mut UiContext<'_>, proof: Option<&Proof>) {
    if work_or_reason(ui, cx) {
        return;
    }
    let Some(proof) = proof else {
        moves_so_far(ui, cx.session);
        return;
    };
    let remark = remark(cx.session, proof);
    let usual = ui.painter().layout_no_wrap(
        remark.clone(),
        theme::regular(type_size::LEAD),
        Color32::BLACK,
    );
    // One that is too long for the line takes two, in smaller type.
    let size =
        if usual.size().x <= ui.available_width() { type_size::LEAD } else { type_size::NOTE };
    ui.add(Label::new(RichText::new(remark).size(size)).wrap());
}

/// Marks the move to make or, on the loser's turn, gives each move its answer.
pub fn add_notes(tiles: &mut [Tile], proof: &Proof) {
    if proof.awaits_guide() {
        return;
    }
    for tile in tiles {
        if proof.opening() == Some(tile.number) {
            tile.note = Some(TileNote::Take);
            tile.highlighted = true;
        } else if let Some(answer) = proof.answer_to(tile.number) {
            tile.note = Some(TileNote::Answer(answer));
        }
    }
}

fn headline(session: &Session) -> Headline {
    match session.verdict() {
        Some(Verdict { winner, .. }) => {
            Headline { text: strategy::headline(session.board(), winner), tone: Tone::Of(winner) }
        }
        None => headline_without_verdict(session, t!("who-wins-how")),
    }
}

/// What the last move has done, and what to do next.
fn remark(session: &Session, proof: &Proof) -> String {
    let position = session.game().position();
    let board = position.board();
    let mut all = Vec::new();
    if let Some(Departure { pick, is_from_rule, way_back }) = &proof.departure
        && way_back.played().len() == position.played().len()
        && let Some(verdict) = session.verdict()
    {
        let keeps_win = verdict.winner.player() == Some(board.mover().other());
        all.push(t!("leaves-guide", pick, rule = is_from_rule, keeps = keeps_win));
    }
    if proof.awaits_guide() {
        return sentences(all);
    }

    let answer = proof.following().and_then(|following| following.latest_answer(&position));
    if let Some(advice) = proof.advice {
        let theirs = position.played().last().copied().unwrap_or_default();
        all.push(match proof.following() {
            Some(following) if advice.step.is_none() => {
                t!(
                    "advice-opening",
                    pick = advice.pick,
                    moves = board.moves(),
                    rule = following.guide.rule().is_some()
                )
            }
            _ => card::advice(board, theirs, advice),
        });
    } else if board.is_over() {
        // The board says how it has ended.
    } else if let Some(Answer { theirs, pick, step }) = answer {
        all.push(t!("answered", theirs, pick, step = card::step_name(step)));
    } else if all.is_empty() && proof.round.is_some() {
        all.push(t!("try-to-beat", player = board.mover()));
    }
    sentences(all)
}

fn way_back_button(ui: &mut Ui, cx: &mut UiContext<'_>, departure: &Departure) {
    let line = departure.way_back.clone();
    let moves = line.played().len();
    let hint = t!("way-back-hint", number = moves, pick = line.played()[moves - 1]);
    if ui.button(t!("way-back", rule = departure.is_from_rule)).on_hover_text(hint).clicked() {
        cx.change(move |session| session.take_up_line(&line, moves));
    }
}

/// The seat tells who wins, so it waits for the verdict.
fn play_button(ui: &mut Ui, cx: &mut UiContext<'_>) {
    if cx.session.rules().foregone().is_none()
        && let Some(verdict) = cx.revealed.verdicts.and_then(Verdicts::of_start)
        && let Some(winner) = verdict.winner.player()
        && ui.button(t!("play-it")).on_hover_text(t!("play-it-hint")).clicked()
    {
        cx.request(Request::PlayAs(winner));
    }
}

/// From the start of a game it leads to the levels, and from its middle to this very position.
fn practise_button(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let position = cx.session.game().position();
    let is_at_start = position.played().is_empty();
    if is_at_start && Trivial::of(position.rules()).is_some() {
        return;
    }
    if ui.button(t!("practise-it")).on_hover_text(t!("practise-it-hint")).clicked() {
        cx.request(Request::Practise(if is_at_start { None } else { Some(position) }));
    }
}
