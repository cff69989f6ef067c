//! What there is to say on the user's turn: how to win, and why their pick does.

use std::iter;

use crate::{
    analysis::{
        card::Step,
        strategy::{Answer, Argument, Following},
    },
    game::{Board, Player, Pool, Position},
    session::Moves,
    work::ask,
};

/// A position that the user is to move in, and wins.
#[derive(Clone, Copy)]
pub struct UsersTurn<'a> {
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
    /// No step applies, so it narrows the choice to these numbers, of which so many win.
    Among {
        numbers: Pool,
        winning: usize,
    },
}

/// On a pick that has kept the win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    pub pick: u8,
    /// The board after it.
    pub board: Board,
    /// The step of the rule or card that it has followed.
    pub followed: Option<Answer>,
    /// Why that board is lost for the computer, if an argument covers every defence.
    pub argument: Option<Argument>,
}

impl UsersTurn<'_> {
    pub fn advice(self) -> Option<Advice> {
        let board = self.position.board();
        let card = guide_in_use(self.moves, self.position, self.start)?;
        let (pick, step) = match card.as_ref().and_then(|card| card.advice(self.position)) {
            Some(advice) => (advice.pick, advice.step),
            None => (self.moves.evaluation(board)?.best()?.pick, None),
        };

        let without_card = |idea| Some(Advice { idea, pick, card: None });
        if board.rules().reuse() {
            return without_card(Idea::SafeSums(self.safe_sums_ahead()?));
        }
        if let Some(step) = step {
            return Some(Advice { idea: Idea::Step(step), pick, card });
        }
        if board.finishing_picks().contains(pick) {
            return without_card(Idea::Step(Step::Finish));
        }
        if board.trapping_picks().contains(pick) {
            return without_card(Idea::Step(Step::Trap));
        }
        let numbers = half_with(board.free(), pick);
        let winning = self.moves.winning_picks(board)?.shared_with(numbers).len();
        Some(Advice { idea: Idea::Among { numbers, winning }, pick, card })
    }

    fn safe_sums_ahead(self) -> Option<Vec<i64>> {
        let is_safe = self.moves.answer(&ask::SafeSums { rules: self.position.rules() })?;
        let ahead = self.position.sum() + 1..=self.position.rules().total();
        Some(ahead.filter(|&sum| is_safe[sum as usize]).collect())
    }

    pub fn remark(self, pick: u8) -> Remark {
        let mut next = self.position.clone();
        next.push(pick);
        let mut following = guide_in_use(self.moves, self.position, self.start).flatten();
        following.take_if(|following| following.departure(&next).is_some());
        let argument = Argument::of(next.board(), following.as_ref().map(|kept| &kept.guide));
        Remark {
            pick,
            board: next.board(),
            followed: following.and_then(|kept| kept.latest_answer(&next)),
            argument: argument.is_whole().then_some(argument),
        }
    }
}

/// With the user to move. It is the game's guide for as long as that is followed. Each time a guide is
/// left, one is looked for from the next turn, though never from before `start` moves.
#[allow(clippy::option_option, reason = "it may be known that there is none")]
fn guide_in_use(moves: Moves<'_>, position: &Position, start: usize) -> Option<Option<Following>> {
    let boards: Vec<Board> = position.boards().collect();
    let turns = (start..boards.len()).filter(|&count| Player::after(count) == position.mover());

    let mut earliest = 0;
    for count in iter::once(0).chain(turns) {
        if count < earliest {
            continue;
        }
        let from = boards[count];
        let Ok(guide) = moves.guide(from)? else { continue };
        let following = Following { guide: guide.clone(), from };
        match following.departure(position) {
            Some(index) => earliest = index + 1,
            None => return Some(Some(following)),
        }
    }
    Some(None)
}

/// The smaller or the larger half of the numbers, whichever has this one.
fn half_with(numbers: Pool, number: u8) -> Pool {
    let smaller: Pool = numbers.iter().take(numbers.len().div_ceil(2)).collect();
    if smaller.contains(number) { smaller } else { numbers.minus(smaller) }
}
