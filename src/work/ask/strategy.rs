//! Questions about how the winner wins.

use super::WinningPicks;
use crate::{
    analysis::{
        Finding, ShortRule,
        card::{self, find_card},
        practice,
        proof::ProofSizes,
        strategy::{self, beat, find_rule},
    },
    game::Board,
    text::t,
    work::{AnyQuestion, Failure, Lane, Question, Worker},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lookahead {
    pub board: Board,
}

impl Question for Lookahead {
    type Answer = strategy::Lookahead;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        let ahead = strategy::Lookahead::of(self.board, &mut worker.analyst)?;
        worker.deliver(&WinningPicks { board: self.board }, ahead.winning);
        Ok(ahead)
    }

    fn doing(&self) -> String {
        t!("doing-replies")
    }

    fn board(&self) -> Option<Board> {
        Some(self.board)
    }
}

/// A short rule that wins, as a card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub board: Board,
}

impl Question for Rule {
    type Answer = Option<card::Card>;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        let ahead = worker.answer(&Lookahead { board: self.board })?;
        let found = find_rule(self.board, &ahead, worker.control)?.found();
        Ok(found.map(|found| found.rule.to_card(self.board, found.opening)))
    }

    fn doing(&self) -> String {
        t!("doing-rules")
    }

    fn board(&self) -> Option<Board> {
        Some(self.board)
    }

    fn starts_from(&self) -> Option<AnyQuestion> {
        Some(Lookahead { board: self.board }.into())
    }
}

/// A card that wins. `None` does not prove that there is none.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    pub board: Board,
}

impl Question for Card {
    type Answer = Option<card::Card>;

    const LANE: Lane = Lane::Search;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        Ok(find_card(self.board, worker.control)?)
    }

    fn doing(&self) -> String {
        t!("doing-card")
    }
}

/// The sizes for the shortest proof from a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Proof {
    pub root: Board,
}

impl Question for Proof {
    type Answer = ProofSizes;

    const IS_BULKY: bool = true;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        Ok(ProofSizes::find(self.root, worker.control)?)
    }

    fn doing(&self) -> String {
        t!("doing-proof")
    }
}

/// A game that the winner's side loses by following this rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Beaten {
    pub board: Board,
    pub rule: ShortRule,
}

impl Question for Beaten {
    type Answer = Finding<Vec<u8>>;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        let ahead = worker.answer(&Lookahead { board: self.board })?;
        Ok(beat(self.board, ahead.winning, self.rule, worker.control)?)
    }

    fn doing(&self) -> String {
        t!("doing-rules")
    }

    fn board(&self) -> Option<Board> {
        Some(self.board)
    }

    fn starts_from(&self) -> Option<AnyQuestion> {
        Some(Lookahead { board: self.board }.into())
    }
}

/// Positions to practise on, from the start of a game and its card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Course {
    pub start: Board,
    pub card: Option<card::Card>,
}

impl Question for Course {
    type Answer = practice::Course;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        let card = self.card.as_ref();
        Ok(practice::Course::of(self.start, card, &mut worker.analyst, worker.control)?)
    }

    fn doing(&self) -> String {
        t!("doing-course")
    }

    fn board(&self) -> Option<Board> {
        Some(self.start)
    }
}
