//! The line that is in view: the best one, or that after the move whose tile is pointed at.

use crate::{
    analysis::{Evaluation, MoveValue},
    game::Board,
    session::Moves,
    work::ask,
};

#[derive(Clone, Default)]
pub struct Preview {
    /// The picks mean nothing on another board.
    board: Board,
    /// The tile under the pointer, or with the focus.
    pub pointed: Option<u8>,
}

impl Preview {
    /// Forgets the tile once the board has changed, or has gone from the screen.
    pub(super) fn keep_to(&mut self, board: Board, is_on_screen: bool) {
        if board != self.board || !is_on_screen {
            *self = Self { board, pointed: None };
        }
    }

    /// The move that the line starts with.
    pub fn lead(&self, moves: Moves<'_>) -> Option<MoveValue> {
        let evaluation = moves.evaluation(self.board)?;
        let previewed = self.pointed.and_then(|pick| evaluation.value_of(pick));
        previewed.or(evaluation.best())
    }

    pub fn line<'a>(&self, moves: Moves<'a>) -> Option<&'a [u8]> {
        moves.answer(&self.line_question(moves)).map(Vec::as_slice)
    }

    /// Asks for what it takes to show the verdict, the tiles and the line, the quickest first.
    pub(super) fn ask(&self, moves: Moves<'_>) {
        moves.winning_picks(self.board);
        moves.evaluation(self.board);
        // The keys follow the best line even while another is in view.
        moves.line(self.board, None);
        self.line(moves);
    }

    fn line_question(&self, moves: Moves<'_>) -> ask::Line {
        let best = moves.evaluation(self.board).and_then(Evaluation::best);
        // The best pick's line is the best line, and is not found twice.
        let other = self.lead(moves).filter(|&lead| Some(lead) != best);
        ask::Line { board: self.board, pick: other.map(|lead| lead.pick) }
    }
}
