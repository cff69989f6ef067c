use super::{Analyst, Card, Evaluation, MoveValue, Proof, Strategy, card::find_card};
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
    last: Option<Solved>,
}

struct Solved {
    board: Board,
    winning: Pool,
    evaluation: Option<Evaluation>,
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
        self.recall_or_solve(position.board(), &mut Analyst::new(&self.control))
    }

    /// The winner and length of the position and of each move.
    pub fn evaluate(&mut self, position: &Position) -> Result<Evaluation, SolveError> {
        let board = position.board();
        let mut analyst = Analyst::new(&self.control);
        let winning = self.recall_or_solve(board, &mut analyst)?;
        let evaluation = analyst.evaluate(board, winning)?;
        self.last = Some(Solved { board, winning, evaluation: Some(evaluation.clone()) });
        Ok(evaluation)
    }

    /// The moves of best play from here to the end. Empty if the game is over or nobody can win.
    pub fn best_line(&mut self, position: &Position) -> Result<Vec<u8>, SolveError> {
        let board = position.board();
        let mut analyst = Analyst::new(&self.control);
        let winning = self.recall_or_solve(board, &mut analyst)?;
        let best = match self.known_evaluation(board) {
            Some(evaluation) => evaluation.best(),
            None => analyst.best(board, winning)?,
        };
        match best {
            Some(best) => analyst.line(board, best),
            None => Ok(Vec::new()),
        }
    }

    /// The pick of `first`, and best play after it. Nothing else is taken from `first`, and the
    /// line is empty if that pick is not legal here.
    pub fn line(&mut self, position: &Position, first: MoveValue) -> Result<Vec<u8>, SolveError> {
        let Ok(next) = position.play([first.pick]) else { return Ok(Vec::new()) };
        if let Some(evaluation) = self.known_evaluation(position.board())
            && let Some(value) = evaluation.value_of(first.pick)
        {
            return Analyst::new(&self.control).line(position.board(), value);
        }
        let mut line = vec![first.pick];
        line.extend(self.best_line(&next)?);
        Ok(line)
    }

    /// How the winner wins from here.
    pub fn strategy(&mut self, position: &Position) -> Result<Strategy, SolveError> {
        Strategy::of(position.board(), &self.control)
    }

    /// The shortest proof of who wins from here.
    ///
    /// With more than [`PROOF_NUMBERS`](crate::game::limits::PROOF_NUMBERS) numbers free, only one of
    /// up to [`SEARCHED_CASES`](crate::game::limits::SEARCHED_CASES) cases is looked for.
    pub fn proof(&mut self, position: &Position) -> Result<Proof, SolveError> {
        let (proof, _) = Proof::find(position.board(), &self.control)?;
        Ok(proof)
    }

    /// The simplest card that is found for the winner from here. It has been played against every
    /// defence, and the same position always gives the same card.
    ///
    /// `None` does not prove that there is none. No card is looked for if the game is over, nobody
    /// wins, numbers are reused, or more than [`CARD_NUMBERS`](crate::game::limits::CARD_NUMBERS)
    /// are free.
    pub fn card(&mut self, position: &Position) -> Result<Option<Card>, SolveError> {
        find_card(position.board(), &self.control)
    }

    fn known_evaluation(&self, board: Board) -> Option<&Evaluation> {
        match &self.last {
            Some(last) if last.board == board => last.evaluation.as_ref(),
            _ => None,
        }
    }

    /// The winning picks, which every other answer starts from.
    fn recall_or_solve(&mut self, board: Board, analyst: &mut Analyst) -> Result<Pool, SolveError> {
        self.control.check()?;
        if let Some(last) = &self.last
            && last.board == board
        {
            return Ok(last.winning);
        }
        let winning = analyst.winning_picks(board)?;
        self.last = Some(Solved { board, winning, evaluation: None });
        Ok(winning)
    }
}
