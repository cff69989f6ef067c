use serde::Serialize;

use super::{Finding, Lookahead, Replies, ShortRule, beat, find_rule};
use crate::{
    analysis::Analyst,
    game::{Board, Winner},
    solver::{Control, SolveError},
};

/// How the winner wins from a position. It serializes as the `strategy` command prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Strategy {
    /// Who wins with best play.
    pub winner: Winner,
    /// The winner's pick, if the winner is to move: the rule's if there is a rule, and else that
    /// of best play.
    pub opening: Option<u8>,
    /// For each pick of the loser after that, the answers. Empty if the game is over by then, or
    /// nobody wins.
    pub replies: Vec<Replies>,
    /// A rule that was played against every defence, and won.
    #[serde(skip_serializing_if = "Finding::is_unchecked")]
    pub rule: Finding<ShortRule>,
    /// How the tempting rules fare.
    pub beaten: Beaten,
}

/// For each tempting rule, a short game from the position in which the winner's side follows it,
/// opening included, and loses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Beaten {
    /// Against [`ShortRule::Largest`].
    #[serde(skip_serializing_if = "Finding::is_unchecked")]
    pub largest: Finding<Vec<u8>>,
    /// Against [`ShortRule::Smallest`].
    #[serde(skip_serializing_if = "Finding::is_unchecked")]
    pub smallest: Finding<Vec<u8>>,
    /// Against [`ShortRule::Modulo`].
    #[serde(skip_serializing_if = "Finding::is_unchecked")]
    pub modulo: Finding<Vec<u8>>,
}

impl Strategy {
    pub(crate) fn of(board: Board, control: &Control) -> Result<Self, SolveError> {
        control.check()?;
        let mut analyst = Analyst::new(control);
        let ahead = Lookahead::of(board, &mut analyst)?;
        let found = find_rule(board, &ahead, control)?;
        let opening = match &found {
            Finding::Found(candidate) => candidate.opening,
            _ if ahead.winning.len() <= 1 => ahead.winning.smallest(),
            _ => analyst.best(board, ahead.winning)?.map(|best| best.pick),
        };
        let rule = match found {
            Finding::Found(candidate) => Finding::Found(candidate.rule),
            Finding::NotChecked => Finding::NotChecked,
            Finding::NoneExists => Finding::NoneExists,
        };
        let against = |rule| beat(board, ahead.winning, rule, control);
        let beaten = Beaten {
            largest: against(ShortRule::Largest)?,
            smallest: against(ShortRule::Smallest)?,
            modulo: against(ShortRule::Modulo)?,
        };
        Ok(Self {
            winner: board.winner(ahead.winning),
            opening,
            replies: ahead.replies(opening).to_vec(),
            rule,
            beaten,
        })
    }
}
