//! What there is to say on the user's turn: how soon they can win, and how.

use super::{
    Following, Hint,
    pending::{self, Pending},
};
use crate::{
    analysis::{MoveValue, card::Step, practice::picks_in},
    game::{Pool, Position},
    session::Moves,
};

/// A position that the user is to move in, and wins.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub moves: Moves<'a>,
    pub position: &'a Position,
    /// How many moves had been played when the attempt began.
    pub start: usize,
}

/// The two steps of a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub idea: Idea,
    pub pick: u8,
    /// The card that the idea comes from, if it needs one.
    pub card: Option<Following>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Idea {
    Step(Step),
    /// With reuse: those that are still ahead.
    SafeSums(Vec<i64>),
    /// No step applies, so it narrows the choice to these numbers.
    Among(Pool),
}

/// On a pick that has kept the win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    pub pick: u8,
    pub kind: RemarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    KeepsWin,
    SafeSum(i64),
    Follows(Step),
    /// The rule or card would have taken `instead`.
    Leaves {
        instead: u8,
        is_rule: bool,
    },
}

impl Turn<'_> {
    fn following(self) -> Pending<Option<Following>> {
        Following::at(self.moves, self.position, self.start)
    }

    fn best(self) -> Pending<MoveValue> {
        let evaluation = pending::evaluation(self.moves, self.position.board())?;
        Ok(evaluation.best().expect("the user has a winning pick"))
    }

    /// Against the longest defence: by the guide in a game that has one, and else by best play.
    pub fn picks_left(self) -> Pending<u32> {
        let board = self.position.board();
        if pending::games_guide(self.moves)?.is_some()
            && let Some(following) = self.following()?
        {
            return following.picks_left(self.moves, board);
        }
        Ok(picks_in(board, self.best()?.length, board.mover()))
    }

    pub fn advice(self) -> Pending<Advice> {
        let board = self.position.board();
        let mut following = self.following()?;
        // Whoever follows the hints must win as soon as was promised.
        if let Some(found) = &following
            && found.picks_left(self.moves, board)? > self.picks_left()?
        {
            following = None;
        }
        let pick = match &following {
            Some(following) => following.pick,
            None => self.best()?.pick,
        };
        let without_card = |idea| Ok(Advice { idea, pick, card: None });
        if board.rules.reuse() {
            return without_card(Idea::SafeSums(self.safe_sums_ahead()?));
        }
        if let Some(step) = following.as_ref().and_then(|following| following.step) {
            return Ok(Advice { idea: Idea::Step(step), pick, card: following });
        }
        if board.finishing_picks().contains(pick) {
            return without_card(Idea::Step(Step::Finish));
        }
        if board.trapping_picks().contains(pick) {
            return without_card(Idea::Step(Step::Trap));
        }
        Ok(Advice { idea: Idea::Among(half_with(board.free(), pick)), pick, card: following })
    }

    fn safe_sums_ahead(self) -> Pending<Vec<i64>> {
        let is_safe = pending::safe_sums(self.moves)?;
        let ahead = self.position.sum() + 1..=self.position.rules().total();
        Ok(ahead.filter(|&sum| is_safe[sum as usize]).collect())
    }

    pub fn remark(self, pick: u8, hint: Hint) -> Remark {
        let kind = match self.known_card(hint) {
            _ if self.position.rules().reuse() => {
                RemarkKind::SafeSum(self.position.board().after(pick).sum)
            }
            Some(card) if !card.allowed.contains(pick) => {
                RemarkKind::Leaves { instead: card.pick, is_rule: card.guide.rule().is_some() }
            }
            Some(Following { step: Some(step), .. }) => RemarkKind::Follows(step),
            _ => RemarkKind::KeepsWin,
        };
        Remark { pick, kind }
    }

    /// The card that the user can know of: the one that a hint has shown, or else the game's own.
    fn known_card(self, hint: Hint) -> Option<Following> {
        if hint > Hint::None {
            return self.advice().ok()?.card;
        }
        self.following().ok()?.filter(Following::is_games_own)
    }
}

/// The smaller or the larger half of the numbers, whichever has this one.
fn half_with(numbers: Pool, number: u8) -> Pool {
    let smaller: Pool = numbers.iter().take(numbers.len().div_ceil(2)).collect();
    if smaller.contains(number) { smaller } else { numbers.minus(smaller) }
}
