//! Strategy on the board: who wins whatever the other does, and the move to make now.

use egui::{Color32, Label, Rect, RichText, Ui};

use super::{LastMove, Page, Round, Strategy};
use crate::{
    analysis::{Evaluation, advice::Grounds, practice::Trivial, proof::case_picks},
    session::{Session, Verdicts},
    text::{card, strategy, t, wording::sentences},
    views::common::{
        board::{
            Ways, add_outcomes, add_slips, apply_to_game, game_face, game_ways,
            headline_without_verdict, later_moves, moves_so_far, revealed_after_end, show_board,
            show_heading, work_or_reason,
        },
        context::UiContext,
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
        &mut self,
        ui: &mut Ui,
        page: &mut Rect,
        cx: &mut UiContext<'_>,
        face: &BoardFace,
    ) -> BoardPlaces {
        let places = BoardPlaces::cut_from(ui, page, face.height_below);
        let round = self.revealed_round(cx.session);
        show_heading(
            ui,
            places.heading,
            cx,
            face,
            |ui, cx| buttons(ui, cx, round),
            |ui, cx| self.remarks(ui, cx, face),
        );
        for input in show_board(ui, &places, cx, face) {
            self.take_input(input, cx);
        }
        places
    }

    pub(super) fn face(&self, session: &Session) -> BoardFace {
        let mut face = game_face(session.game(), self.headline(session));
        face.ahead = self.ahead(session);
        if let Some(moves) = session.revealed().moves {
            add_outcomes(&mut face, moves, None);
            add_slips(&mut face, moves);
        }
        if let Some(round) = self.advising_round(session) {
            add_notes(&mut face.tiles, round);
            if face.ahead == round.example && face.ahead.len() > 1 {
                face.trap = round.trap_along(&face.ahead);
                face.bar_note = t!("bar-example");
            }
        }
        face
    }

    fn headline(&self, session: &Session) -> Headline {
        if let Some(headline) = revealed_after_end(session) {
            return headline;
        }
        match self.winner(session) {
            Some(winner) => Headline {
                text: strategy::headline(session.board(), winner),
                tone: Tone::Of(winner),
            },
            None => headline_without_verdict(session, t!("who-wins-how")),
        }
    }

    /// `None` while a game that beats a tempting rule is being watched, where the next move is not the
    /// advised one.
    fn advising_round(&self, session: &Session) -> Option<&Round> {
        let round = self.revealed_round(session)?;
        let is_watching =
            self.scene.page == Page::Tempting && !round.agrees_with(made_moves(session));
        if is_watching { None } else { Some(round) }
    }

    pub(super) fn ways(&self, session: &Session) -> Ways {
        let mut ways = game_ways(session.game(), &self.ahead(session));
        ways.forward |= self.first_listed(session).is_some();
        ways
    }

    /// A move for the loser is answered at once.
    pub(super) fn take_input(&mut self, input: BoardInput, cx: &mut UiContext<'_>) {
        if let BoardInput::Point(_) = input {
            return;
        }
        self.stay_on_proof();
        if let BoardInput::Pick(pick) = input
            && let Some(round) = self.revealed_round(cx.session)
            && let Some(answer) = round.answer_to(pick)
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

    /// The first case, to step on with where the advice gives no game.
    fn first_listed(&self, session: &Session) -> Option<u8> {
        let advice = &self.revealed_round(session)?.advice;
        if advice.board.is_over() { None } else { case_picks(advice.board).smallest() }
    }

    /// The moves that somebody has made from here, unless they go against the advice or begin its
    /// example. So the bar, and Right, never play another move than the one that the page names.
    fn ahead(&self, session: &Session) -> Vec<u8> {
        let made = made_moves(session);
        match self.advising_round(session) {
            Some(round) if round.example.starts_with(made) || !round.agrees_with(made) => {
                round.example.clone()
            }
            _ => made.to_vec(),
        }
    }

    fn remarks(&self, ui: &mut Ui, cx: &mut UiContext<'_>, face: &BoardFace) {
        let round = self.revealed_round(cx.session);
        // A proof has no need of the table, however large that would be.
        let needs_table = round.is_none() || !self.scene.page.explains();
        if needs_table && work_or_reason(ui, cx) {
            return;
        }
        let Some(round) = round else {
            moves_so_far(ui, cx.session);
            return;
        };
        let mut all = Vec::from_iter(on_last_move(round));
        if self.advising_round(cx.session).is_some() {
            all.extend(on_next_move(cx.session, round));
        }
        let board = face.position.board();
        let can_be_answered = !board.is_over() && !board.short_of_total().is_empty();
        if all.is_empty() && can_be_answered && round.advice.take.is_none() {
            all.push(t!("try-to-beat", player = face.position.mover()));
        }
        show_remark(ui, sentences(all));
    }
}

fn made_moves(session: &Session) -> &[u8] {
    let game = session.game();
    &later_moves(game)[..game.known_moves() - game.cursor()]
}

fn buttons(ui: &mut Ui, cx: &mut UiContext<'_>, round: Option<&Round>) {
    if let Some(LastMove::Left { advised, was_card }) = round.and_then(|round| round.last_move) {
        way_back_button(ui, cx, advised, was_card);
    } else if cx.revealed.moves.is_some()
        && cx.session.board().foregone().is_none()
        && cx.session.verdict().is_some()
    {
        practise_button(ui, cx);
    }
    play_button(ui, cx);
}

fn show_remark(ui: &mut Ui, remark: String) {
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
pub fn add_notes(tiles: &mut [Tile], round: &Round) {
    let advice = &round.advice;
    for tile in tiles {
        if advice.pick() == Some(tile.number) {
            tile.note = Some(TileNote::Take);
            tile.highlighted = true;
        } else if let Some(answer) = round.answer_to(tile.number) {
            tile.note = Some(TileNote::Answer(answer));
            tile.outcome.get_or_insert((advice.winner(), None));
        }
    }
}

/// What the winner's last move has done.
fn on_last_move(round: &Round) -> Option<String> {
    let (&pick, earlier) = round.position.played().split_last()?;
    match round.last_move? {
        LastMove::Left { was_card, .. } => {
            let is_lost = round.position.is_over() && round.position.rules().misere();
            let keeps = round.advice.take.is_none() && !is_lost;
            Some(t!("leaves-advice", pick, card = was_card, keeps))
        }
        // The board says how the game has ended.
        LastMove::Kept(_) if round.position.is_over() => None,
        LastMove::Kept(take) => Some(t!(
            "answered",
            theirs = *earlier.last()?,
            pick,
            step = card::step_name(take.step?)
        )),
    }
}

/// The move to make. Where Explore's line takes another, it says that both win.
fn on_next_move(session: &Session, round: &Round) -> Option<String> {
    let board = round.position.board();
    let theirs = round.position.played().last().copied().unwrap_or_default();
    let mut all = vec![card::advice(board, theirs, &round.advice)?];
    let take = round.advice.take?;
    if let Some(best) = session.revealed().moves?.evaluation(board).and_then(Evaluation::best)
        && best.pick != take.pick
        && take.step.is_none()
        && round.last_move.is_none()
        && round.advice.grounds != Grounds::GameOver
    {
        all.push(t!("best-wins-too", pick = best.pick));
    }
    Some(sentences(all))
}

fn way_back_button(ui: &mut Ui, cx: &mut UiContext<'_>, advised: u8, was_card: bool) {
    let position = cx.session.game().position();
    let moves = position.played().len();
    let hint = t!("way-back-hint", number = moves, pick = advised);
    if ui.button(t!("way-back", card = was_card)).on_hover_text(hint).clicked() {
        let mut line = position.rewound(moves - 1);
        line.push(advised);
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
