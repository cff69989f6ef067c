//! What the winner should take, and on what grounds.

use super::{
    Replies,
    card::{Reply, Step},
    proof::{ProofSizes, Reason, SizedCase},
    strategy::{Following, Lookahead},
};
use crate::game::{Board, Player, Pool, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The winner's move, if the winner is to move.
    pub take: Option<Take>,
    /// The board after that. The loser is to move on it.
    pub board: Board,
    /// Why that board is lost.
    pub grounds: Grounds,
}

/// A winning move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    pub pick: u8,
    /// The step of a card or a reason that gives it. An opening has none, unless it finishes.
    pub step: Option<Step>,
    /// The reason that it keeps to, as that was before the loser's move.
    pub by_reason: Option<Reason>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grounds {
    GameOver,
    Reason(Reason),
    Card(Following),
    Cases {
        cases: Vec<SizedCase>,
        /// That of the whole proof.
        size: u64,
    },
    /// No proof was found. The table engine has these answers.
    Unproved(Vec<Replies>),
}

impl Take {
    pub(crate) fn plain(board: Board, pick: u8) -> Self {
        let step = board.finishing_picks().contains(pick).then_some(Step::Finish);
        Self { pick, step, by_reason: None }
    }

    pub(crate) fn by_step(Reply { pick, step }: Reply) -> Self {
        Self { pick, step: Some(step), by_reason: None }
    }

    /// The largest free number, if that wins at once. Every advice finishes with it, so that no
    /// finish has to wait for a card or a proof.
    fn finish(board: Board) -> Option<Self> {
        let largest = board.free().largest()?;
        let wins = !board.rules().misere() && board.after(largest).is_over();
        wins.then_some(Self::plain(board, largest))
    }
}

impl Advice {
    /// Where it takes no search: a reason holds, or held before the loser's move, or the winner can
    /// finish. Somebody wins the position's game.
    pub fn at_sight(position: &Position) -> Option<Self> {
        let board = position.board();
        if board.is_over() {
            return Some(Self { take: None, board, grounds: Grounds::GameOver });
        }
        if let Some((from, reason)) = reason_in_force(position) {
            let advice = Self { take: None, board: from, grounds: Grounds::Reason(reason) };
            return match position.played().last() {
                Some(&theirs) if from != board => advice.after(theirs),
                _ => Some(advice),
            };
        }
        // With reuse, a finish that lands on the total is the last of the safe sums.
        if board.rules().reuse() {
            return Self::by_proof(board, &ProofSizes::at_sight(board)?);
        }
        let take = Take::finish(board)?;
        Some(Self { take: Some(take), board: board.after(take.pick), grounds: Grounds::GameOver })
    }

    /// The game has kept to the card.
    pub fn by_card(position: &Position, following: Following) -> Self {
        let take = following.take(position);
        let board = position.board().after_any(take.map(|take| take.pick));
        Self { take, board, grounds: Grounds::Card(following) }
    }

    /// `None` if the sizes prove nothing about this board, which they cover.
    pub fn by_proof(board: Board, sizes: &ProofSizes) -> Option<Self> {
        Self::by_proof_after(board, sizes.opening(board), sizes)
    }

    /// The answer that the list of an earlier board has for this move, if that was the loser's.
    pub fn by_case(before: Board, theirs: u8, sizes: &ProofSizes) -> Option<Self> {
        sizes.of(before)?;
        let case = sizes.cases(before).into_iter().find(|case| case.pick == theirs)?;
        Self::by_proof_after(before.after(theirs), Some(case.answer), sizes)
    }

    fn by_proof_after(board: Board, pick: Option<u8>, sizes: &ProofSizes) -> Option<Self> {
        let take = pick.map(|pick| Take::plain(board, pick));
        let board = board.after_any(pick);
        let size = sizes.of(board)?;
        let grounds = match Reason::of(board) {
            Some(reason) => Grounds::Reason(reason),
            None if board.is_over() => Grounds::GameOver,
            None => Grounds::Cases { cases: sizes.cases(board), size },
        };
        Some(Self { take, board, grounds })
    }

    pub fn unproved(board: Board, ahead: &Lookahead) -> Self {
        let pick = ahead.winning.smallest();
        Self {
            take: pick.map(|pick| Take::plain(board, pick)),
            board: board.after_any(pick),
            grounds: Grounds::Unproved(ahead.replies(pick).to_vec()),
        }
    }

    pub fn pick(&self) -> Option<u8> {
        self.take.map(|take| take.pick)
    }

    /// The game must not have ended with a move that loses.
    pub fn winner(&self) -> Player {
        self.board.mover().other()
    }

    pub fn card(&self) -> Option<&Following> {
        if let Grounds::Card(following) = &self.grounds { Some(following) } else { None }
    }

    pub fn reason(&self) -> Option<Reason> {
        if let Grounds::Reason(reason) = self.grounds { Some(reason) } else { None }
    }

    /// The answer to a move of the loser on [`Self::board`]. One that ends the game needs none.
    pub fn answer(&self, theirs: u8) -> Option<Take> {
        let tried = self.board.after(theirs);
        if tried.is_over() || !self.board.free().contains(theirs) {
            return None;
        }
        if let Some(reason) = self.reason() {
            let take = Take::by_step(reason.reply(self.board, theirs)?);
            return Some(Take { by_reason: Some(reason), ..take });
        }
        if let Some(finish) = Take::finish(tried) {
            return Some(finish);
        }
        let pick = match &self.grounds {
            Grounds::Card(following) => {
                return following.card.reply(self.board, theirs).map(Take::by_step);
            }
            Grounds::Cases { cases, .. } => cases.iter().find(|case| case.pick == theirs)?.answer,
            Grounds::Unproved(replies) => {
                let wins = replies.iter().find(|row| row.pick == theirs)?.wins;
                let settled = wins.filter(|pick| Reason::of(tried.after(pick)).is_some());
                settled.smallest().or(wins.smallest())?
            }
            Grounds::GameOver | Grounds::Reason(_) => return None,
        };
        Some(Take::plain(tried, pick))
    }

    /// The advice after a move of the loser, on the same reason or card. A proof needs its sizes.
    fn after(&self, theirs: u8) -> Option<Self> {
        let take = self.answer(theirs)?;
        let board = self.board.after(theirs).after(take.pick);
        let grounds = match &self.grounds {
            _ if board.is_over() => Grounds::GameOver,
            Grounds::Reason(reason) => Grounds::Reason(reason.after_round()),
            Grounds::Card(card) => Grounds::Card(card.clone()),
            _ => return None,
        };
        Some(Self { take: Some(take), board, grounds })
    }

    /// Its move and, by a reason or a card, the rest of one game as the adviser would play it.
    pub fn example_game(&self) -> Vec<u8> {
        let mut picks = Vec::from_iter(self.pick());
        let mut advice = self.clone();
        loop {
            // As on the board, a reason takes over from a card.
            if advice.card().is_some()
                && let Some(reason) = Reason::of(advice.board)
            {
                advice.grounds = Grounds::Reason(reason);
            }
            let Some(theirs) = advice.example_defence() else { break };
            picks.push(theirs);
            let Some(next) = advice.after(theirs) else { break };
            picks.extend(next.pick());
            advice = next;
        }
        picks
    }

    /// The loser holds out for another round while that is possible, and otherwise prefers a number
    /// that has a partner.
    fn example_defence(&self) -> Option<u8> {
        let paired = match &self.grounds {
            _ if self.board.is_over() => return None,
            Grounds::Reason(_) => Pool::default(),
            Grounds::Card(following) => following.card.partners.paired(),
            _ => return None,
        };
        self.board.free().iter().min_by_key(|&pick| {
            let tried = self.board.after(pick);
            (tried.is_over(), !tried.finishing_picks().is_empty(), !paired.contains(pick))
        })
    }
}

/// The reason of the last board on which the loser was to move, if that is this one or the one before.
///
/// A reason stays in force while the winner keeps to it. Another may come to hold on the way, and
/// would change the plan that is being followed.
fn reason_in_force(position: &Position) -> Option<(Board, Reason)> {
    let played = position.played();
    let mut in_force: Option<(Board, Reason)> = None;
    for (index, board) in position.boards().enumerate() {
        if let Some((from, reason)) = in_force {
            if board.moves() == from.moves() + 1 {
                continue;
            }
            let reply = reason.reply(from, played[index - 2]);
            if reply.is_some_and(|reply| reply.pick == played[index - 1]) {
                in_force = Some((board, reason.after_round()));
                continue;
            }
        }
        in_force = Reason::of(board).map(|reason| (board, reason));
    }
    in_force
}
