//! What there is to say on the user's turn: how soon they can win, and how.

use super::{attempt::Hint, following::guide_in_use};
use crate::{
    analysis::{
        MoveValue,
        card::Step,
        practice::picks_in,
        strategy::{self, Argument, Following},
    },
    game::{Board, Pool, Position},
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
    pub kind: RemarkKind,
    /// Why that board is lost for the computer, if an argument covers every defence.
    pub argument: Option<Argument>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    KeepsWin,
    SafeSum(i64),
    /// It is what this step gives for the computer's move.
    Follows {
        theirs: u8,
        step: Step,
    },
    /// A rule or card wins from here on.
    LeadsToGuide {
        is_rule: bool,
    },
    /// The rule or card would have taken `instead`.
    Leaves {
        instead: u8,
        is_rule: bool,
    },
}

impl UsersTurn<'_> {
    /// The guide that the user has kept to, and what it says now.
    #[allow(clippy::option_option, reason = "it may be known that there is none")]
    fn guide_with_advice(self) -> Option<Option<(Following, strategy::Advice)>> {
        let Some(following) = guide_in_use(self.moves, self.position, self.start)? else {
            return Some(None);
        };
        let advice = following.advice(self.position);
        Some(advice.map(|advice| (following, advice)))
    }

    /// How many picks a guide needs at most, beginning with this one.
    fn picks_by(self, following: &Following, pick: u8) -> Option<u32> {
        let board = self.position.board().after(pick);
        let guide = following.guide.clone();
        let rest = self.moves.answer(&ask::LongestDefence { board, guide })?;
        Some(1 + rest.len() as u32 / 2)
    }

    fn best(self) -> Option<MoveValue> {
        let evaluation = self.moves.evaluation(self.position.board())?;
        Some(evaluation.best().expect("the user has a winning pick"))
    }

    /// Against the longest defence: by the guide in a game that has one, and else by best play.
    pub fn picks_left(self) -> Option<u32> {
        let board = self.position.board();
        if self.moves.guide(Board::new(board.rules()))?.is_ok()
            && let Some((following, advice)) = self.guide_with_advice()?
        {
            return self.picks_by(&following, advice.pick);
        }
        Some(picks_in(board, self.best()?.length, board.mover()))
    }

    pub fn advice(self) -> Option<Advice> {
        let board = self.position.board();
        let mut card = None;
        let mut step = None;
        let pick;
        // Whoever follows the hints must win as soon as was promised.
        if let Some((following, advice)) = self.guide_with_advice()?
            && self.picks_by(&following, advice.pick)? <= self.picks_left()?
        {
            card = Some(following);
            step = advice.step;
            pick = advice.pick;
        } else {
            pick = self.best()?.pick;
        }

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

    pub fn remark(self, pick: u8, hint: Hint) -> Remark {
        let mut next = self.position.clone();
        next.push(pick);
        let board = next.board();
        let mut remark = Remark { pick, board, kind: RemarkKind::KeepsWin, argument: None };
        if board.rules().reuse() {
            remark.kind = RemarkKind::SafeSum(board.sum());
            return remark;
        }

        let mut kept_guide = None;
        if let Some(Some((following, advice))) = self.guide_with_advice() {
            let is_rule = following.guide.rule().is_some();
            if following.departure(&next).is_none() {
                remark.kind = match following.latest_answer(&next) {
                    Some(answer) => {
                        RemarkKind::Follows { theirs: answer.theirs, step: answer.step }
                    }
                    None => RemarkKind::LeadsToGuide { is_rule },
                };
                kept_guide = Some(following.guide);
            } else if following.from.moves() == 0 || self.has_shown_card(hint) {
                // Only a card that the user can know of is theirs to leave.
                remark.kind = RemarkKind::Leaves { instead: advice.pick, is_rule };
            }
        }
        let argument = Argument::of(board, kept_guide.as_ref());
        if argument.is_whole() {
            remark.argument = Some(argument);
        }
        remark
    }

    fn has_shown_card(self, hint: Hint) -> bool {
        hint > Hint::None && self.advice().is_some_and(|advice| advice.card.is_some())
    }
}

/// The smaller or the larger half of the numbers, whichever has this one.
fn half_with(numbers: Pool, number: u8) -> Pool {
    let smaller: Pool = numbers.iter().take(numbers.len().div_ceil(2)).collect();
    if smaller.contains(number) { smaller } else { numbers.minus(smaller) }
}
