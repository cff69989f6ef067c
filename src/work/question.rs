//! Background work as plain data.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use super::Rows;
use crate::{
    analysis::{
        Evaluation, Finding, Replies, ShortRule,
        practice::Course,
        strategy::{Guide, Lookahead},
        trace::{Comparison, Trace},
    },
    formats::answers::{Class, Source},
    game::{Board, Player, Pool, Position, Rules},
    solver::{Method, Searched, SolveError, Style},
};

/// A question holds all that its answer depends on, so an answer can never go stale.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    WinningPicks(Board),
    Evaluation(Board),
    /// Best play, or this pick and best play after it.
    Line(Board, Option<u8>),
    Lookahead(Board),
    /// A short rule that wins, with this opening or with any.
    Rule(Board, Option<u8>),
    /// A card that wins, with this opening or with any.
    Card(Board, Option<u8>),
    /// With the loser to move: the replies that win soonest.
    QuickestReplies(Board),
    /// With the loser to move: the reply to this pick after which a rule or a card takes over.
    EasiestReply(Board, u8),
    /// A game that the winner's side loses by following this rule.
    Beaten(Board, ShortRule),
    /// With the loser to move: the longest game that they can make this guide play.
    LongestDefence(Board, Guide),
    /// Positions to practise on, from the start of a game and its guide.
    Course(Board, Option<Guide>),
    /// With reuse: for each sum from 0 to the total, whether whoever leaves it wins.
    SafeSums(Rules),
    Marks(Submission),
    /// Two boards with the same sum and opposite winners.
    Twins(Rules),
    Search(Rules),
    Trace(Position, Method),
    Calls(Board, Style),
    Rows(Rows),
}

#[derive(Clone, Debug)]
pub enum Answer {
    WinningPicks(Pool),
    Evaluation(Evaluation),
    Line(Vec<u8>),
    Lookahead(Arc<Lookahead>),
    Rule(Finding<Guide>),
    /// A card or an easiest reply. `None` does not prove that there is none.
    Guide(Option<Guide>),
    QuickestReplies(Vec<Replies>),
    Beaten(Finding<Vec<u8>>),
    Course(Arc<Course>),
    SafeSums(Vec<bool>),
    Marks(Arc<Class>),
    Twins(Option<[(Board, Player); 2]>),
    Searched(Searched),
    Trace(Arc<Trace>),
    /// The search is past a limit of traces. This smaller game is not.
    TooLarge(SolveError, Rules),
    Calls(Comparison),
    /// Every cell has been delivered.
    Rows,
}

/// The contents of a scheduler's answer to a question, if it has come and is of this kind.
macro_rules! answer {
    ($work:expr, $question:expr, $kind:ident) => {
        if let Some($crate::work::Answer::$kind(found)) = $work.answer(&$question) {
            Some(found)
        } else {
            None
        }
    };
}
pub(crate) use answer;

/// Questions in one lane are answered in turn. The lanes run side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The table engine, which takes every core, and what follows from its answers.
    Table,
    /// Searches, which take one.
    Search,
    /// The map, which waits until the other lanes rest, and goes on from its finished cells.
    Map,
}

impl Question {
    pub fn lane(&self) -> Lane {
        match self {
            Self::Search(_)
            | Self::Trace(..)
            | Self::Calls(..)
            | Self::Card(..)
            | Self::LongestDefence(..)
            | Self::EasiestReply(..) => Lane::Search,
            Self::Rows(_) => Lane::Map,
            _ => Lane::Table,
        }
    }

    /// The board that the table engine is asked about.
    pub fn board(&self) -> Option<Board> {
        match *self {
            Self::WinningPicks(board)
            | Self::Evaluation(board)
            | Self::Line(board, _)
            | Self::Lookahead(board)
            | Self::QuickestReplies(board)
            | Self::Rule(board, _)
            | Self::Course(board, _)
            | Self::Beaten(board, _) => Some(board),
            _ => None,
        }
    }

    /// The question whose answer this one starts from.
    pub(super) fn basis(&self) -> Option<Self> {
        match *self {
            Self::Evaluation(board) => Some(Self::WinningPicks(board)),
            Self::Line(board, _) => Some(Self::Evaluation(board)),
            Self::Rule(board, _) | Self::Beaten(board, _) | Self::QuickestReplies(board) => {
                Some(Self::Lookahead(board))
            }
            _ => None,
        }
    }

    /// Whether an answer can be so large that only one of its kind is kept.
    pub(super) fn is_bulky(&self) -> bool {
        matches!(self, Self::Trace(..) | Self::Marks(_))
    }
}

/// Answers handed in for marking. No two are equal, since a file may change in between.
#[derive(Clone, Debug, Eq)]
pub struct Submission(pub Arc<Source>);

impl PartialEq for Submission {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Hash for Submission {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}
