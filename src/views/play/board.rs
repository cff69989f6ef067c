//! Play on the board: what has just been taken and, with hints, who wins.

use egui::{Rect, Ui};

use super::{Play, TAKE_BACK};
use crate::{
    analysis::Evaluation,
    document::Game,
    game::Position,
    session::{Moves, Session, Verdict},
    text::{t, wording},
    views::common::{
        board::{
            RESTART, Ways, add_outcomes, add_slips, apply_to_game, game_face, game_ways,
            later_moves, result_headline, show_board, show_heading, work_or_reason,
        },
        context::UiContext,
        parts::reveal_button,
    },
    widgets::{BoardFace, BoardInput, BoardPlaces, Headline, TileAccess, Tone, note},
};

impl Play {
    /// Takes its room off the top of the page.
    pub(super) fn show_board(&mut self, ui: &mut Ui, page: &mut Rect, cx: &mut UiContext<'_>) {
        let face = self.face(cx.session);
        let places = BoardPlaces::cut_from(ui, page, 0.0);
        show_heading(ui, places.heading, cx, &face, buttons, |ui, cx| self.remarks(ui, cx));
        for input in show_board(ui, &places, cx, &face) {
            self.take_input(input, cx);
        }
    }

    fn face(&self, session: &Session) -> BoardFace {
        let mut face = game_face(&as_played(session), self.headline(session));
        face.you = self.scene.you();
        if face.turn == TileAccess::Open && !self.accepts_picks(session) {
            face.turn = TileAccess::Held;
        }
        if let Some(moves) = self.hints(session) {
            let best = moves.evaluation(session.board()).and_then(Evaluation::best);
            add_outcomes(&mut face, moves, best.map(|best| best.pick));
        }
        // Before the end, a mark would tell who is winning.
        if let Some(moves) = session.revealed().moves
            && (session.game().is_played_out() || self.tells_verdict(session))
        {
            add_slips(&mut face, moves);
        }
        face
    }

    pub(super) fn ways(&self, session: &Session) -> Ways {
        let game = as_played(session);
        let mut ways = game_ways(&game, later_moves(&game));
        ways.forward |= !game.board().is_over() && !self.scene.is_person(game.cursor());
        ways
    }

    pub(super) fn take_input(&mut self, input: BoardInput, cx: &mut UiContext<'_>) {
        let game = as_played(cx.session);
        let later = later_moves(&game);
        match input {
            BoardInput::Pick(number) => self.pick(number, cx),
            BoardInput::Forward if later.is_empty() => self.is_asked_to_move = true,
            other => apply_to_game(cx, other, later),
        }
    }

    fn remarks(&self, ui: &mut Ui, cx: &mut UiContext<'_>) {
        let position = cx.session.game().position();
        if !work_or_reason(ui, cx) && !position.is_over() && self.verdict(cx.session).is_some() {
            note(ui, t!("sentence", clause = wording::last_move(&position, self.scene.you())));
        }
    }

    fn headline(&self, session: &Session) -> Headline {
        let position = session.game().position();
        let you = self.scene.you();
        if let Some(result) = result_headline(&position, you) {
            return result;
        }
        match self.verdict(session) {
            Some(verdict) => {
                Headline { text: self.tell(verdict, &position), tone: Tone::Of(verdict.winner) }
            }
            None => Headline { text: wording::last_move(&position, you), tone: Tone::Plain },
        }
    }

    fn tell(&self, Verdict { winner, length }: Verdict, position: &Position) -> String {
        let played = position.board().moves();
        if let Some(you) = self.scene.you()
            && let Some(player) = winner.player()
            && !position.is_over()
        {
            let yours = player == you;
            return match length {
                Some(length) => t!("verdict-you-in", yours, moves = length - played),
                None => t!("verdict-you", yours),
            };
        }
        wording::verdict(winner, length, played)
    }

    fn verdict(&self, session: &Session) -> Option<Verdict> {
        if !self.tells_verdict(session) {
            return None;
        }
        session.verdict()
    }

    /// It would spoil a game without hints. But it is no secret if another view has just shown it, or
    /// a teacher has revealed it, or nothing can change it.
    fn tells_verdict(&self, session: &Session) -> bool {
        self.hints(session).is_some()
            || self.is_explored
            || !session.revealed().everything
            || session.rules().foregone().is_some()
    }

    /// The moves' values, if the player to move is given hints.
    fn hints<'a>(&self, session: &'a Session) -> Option<Moves<'a>> {
        if self.scene.hints_for(session.board().mover()) { session.revealed().moves } else { None }
    }
}

fn buttons(ui: &mut Ui, cx: &mut UiContext<'_>) {
    // A long verdict leaves room for two buttons.
    if cx.revealed.moves.is_none() && cx.session.lesson.is_none() {
        reveal_button(ui, cx);
    } else {
        cx.button(ui, TAKE_BACK);
    }
    cx.button(ui, RESTART);
}

/// The rest of a best line that was begun in another view would spoil the game.
fn as_played(session: &Session) -> Game {
    let mut game = session.game().clone();
    game.forget_suggestions();
    game
}
