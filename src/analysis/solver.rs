use super::{Analyst, Evaluation, MoveValue, Strategy};
use crate::{
    game::{Board, Pool, Position, Winner},
    solver::{Control, SolveError},
};

/// Answers questions with the table engine. It holds memory only while a call runs.
///
/// Every method fails if memory is short or the work is stopped.
pub struct Solver {
    control: Control,
    /// What is known of the last position, so that the next question about it repeats no work.
    last: Option<(Board, Pool, Option<Evaluation>)>,
}

#[allow(clippy::missing_errors_doc, reason = "the type says it for all its methods")]
impl Solver {
    /// A solver that obeys `control` and reports to it.
    #[must_use]
    pub fn new(control: &Control) -> Self {
        Self { control: control.clone(), last: None }
    }

    /// Who wins with best play.
    pub fn winner(&mut self, position: &Position) -> Result<Winner, SolveError> {
        Ok(position.board().winner(self.winning_picks(position)?))
    }

    /// The picks after which the player to move still wins, however slowly.
    pub fn winning_picks(&mut self, position: &Position) -> Result<Pool, SolveError> {
        Ok(self.begin(position.board())?.1)
    }

    /// The winner and length of the position and of each move.
    pub fn evaluate(&mut self, position: &Position) -> Result<Evaluation, SolveError> {
        let (mut analyst, winning) = self.begin(position.board())?;
        let evaluation = analyst.evaluate(position.board(), winning)?;
        self.last = Some((position.board(), winning, Some(evaluation.clone())));
        Ok(evaluation)
    }

    /// The moves of best play from here to the end. Empty if the game is over or nobody can win.
    pub fn best_line(&mut self, position: &Position) -> Result<Vec<u8>, SolveError> {
        let board = position.board();
        let (mut analyst, winning) = self.begin(board)?;
        let best = match self.evaluation(board) {
            Some(evaluation) => evaluation.best(),
            None => analyst.best(board, winning)?,
        };
        best.map_or(Ok(Vec::new()), |best| analyst.line(board, best))
    }

    /// The pick of `first`, and best play after it. Nothing else is taken from `first`, and the
    /// line is empty if that pick is not legal here.
    pub fn line(&mut self, position: &Position, first: MoveValue) -> Result<Vec<u8>, SolveError> {
        let Ok(next) = position.play([first.pick]) else { return Ok(Vec::new()) };
        match self.evaluation(position.board()).and_then(|known| known.value_of(first.pick)) {
            Some(value) => Analyst::new(&self.control).line(position.board(), value),
            None => Ok([vec![first.pick], self.best_line(&next)?].concat()),
        }
    }

    /// How the winner wins from here.
    pub fn strategy(&mut self, position: &Position) -> Result<Strategy, SolveError> {
        Strategy::of(position.board(), &self.control)
    }

    fn evaluation(&self, board: Board) -> Option<&Evaluation> {
        self.last.as_ref().filter(|(last, ..)| *last == board)?.2.as_ref()
    }

    /// An analyst for one call, and the winning picks.
    fn begin(&mut self, board: Board) -> Result<(Analyst, Pool), SolveError> {
        self.control.check()?;
        let mut analyst = Analyst::new(&self.control);
        self.last.take_if(|(last, ..)| *last != board);
        let (_, winning, _) = match &self.last {
            Some(last) => last,
            None => self.last.insert((board, analyst.winning_picks(board)?, None)),
        };
        Ok((analyst, *winning))
    }
}
