//! Play on the board: what has just been taken and, with hints, who wins.

use egui::Ui;

use super::{
    Memory,
    commands::TAKE_BACK,
    logic::{Play, PlayAction},
};
use crate::{
    analysis::Evaluation,
    game::Position,
    session::{Game, Moves, Session, Verdict},
    text::{t, wording},
    views::common::{
        board::{
            OnBoard, add_outcomes, add_slips, game_face, game_request, later_moves,
            result_headline, work_or_reason,
        },
        command::{Command, Request, act, act_if},
        context::ViewContext,
        parts::reveal_button,
    },
    widgets::{BoardFace, BoardInput, BoardMemory, Headline, TileAccess, Tone, note},
};

impl OnBoard for Play {
    fn face(&self, session: &Session) -> BoardFace {
        let mut face = game_face(&as_played(session), self.headline(session));
        face.you = self.options.you();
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

    fn request(&self, session: &Session, input: BoardInput) -> Option<Request<PlayAction>> {
        let game = &as_played(session);
        let played = game.cursor();
        let later = later_moves(game);
        let is_persons_turn = |moves: &usize| self.options.is_person(*moves);
        match input {
            BoardInput::Pick(pick) => act(PlayAction::Pick(pick)),
            BoardInput::Forward if later.is_empty() => act_if(
                !game.board().is_over() && !is_persons_turn(&played),
                PlayAction::MoveComputer,
            ),
            other => game_request(session, other, later),
        }
    }

    fn board_memory(memory: &mut Memory) -> &mut BoardMemory {
        memory
    }

    fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Self>) {
        // A long verdict leaves room for two buttons.
        if cx.revealed.moves.is_none() && cx.session.lesson.is_none() {
            reveal_button(ui, cx);
        } else {
            cx.button(ui, TAKE_BACK);
        }
        cx.button(ui, Command::RESTART);
    }

    fn remarks(ui: &mut Ui, cx: &mut ViewContext<'_, Self>) {
        let position = cx.session.game().position();
        if !work_or_reason(ui, cx) && !position.is_over() && cx.view.verdict(cx.session).is_some() {
            note(ui, t!("sentence", clause = wording::last_move(&position, cx.view.options.you())));
        }
    }
}

/// The rest of a best line that was begun in another view would spoil the game.
fn as_played(session: &Session) -> Game {
    let mut game = session.game().clone();
    game.forget_suggestions();
    game
}

impl Play {
    fn headline(&self, session: &Session) -> Headline {
        let position = session.game().position();
        let you = self.options.you();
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
        let played = position.board().moves;
        if let Some(you) = self.options.you()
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
        if self.options.hints_for(session.board().mover()) {
            session.revealed().moves
        } else {
            None
        }
    }
}
