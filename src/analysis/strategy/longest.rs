//! How long the loser can hold out against a card.

use foldhash::HashMap;

use super::shortcuts::{Alike, moves_in_every_order};
use crate::{
    analysis::card::{Card, Fallback},
    game::{Board, Pool},
    solver::{Control, SolveError},
};

/// It is asked about boards with the loser to move, which following the card has led to. It takes the
/// shortcuts that the trial of a rule takes, and so remembers no more boards than that did.
pub struct LongestDefence<'a> {
    card: &'a Card,
    control: &'a Control,
    alike: Alike,
    /// By board, the winner's picks that are still to come.
    known: HashMap<u64, u32>,
}

impl<'a> LongestDefence<'a> {
    /// `opened` is the board after the card's opening.
    pub fn new(card: &'a Card, opened: Board, control: &'a Control) -> Self {
        let goes_by_order = card.partners.is_empty()
            && !card.trap
            && card.fallback(opened.free()) != Fallback::List;
        let alike = if goes_by_order { Alike::above_slack(opened) } else { Alike::default() };
        Self { card, control, alike, known: HashMap::default() }
    }

    /// How many more picks the winner needs at most.
    pub fn picks_left(&mut self, start: Board) -> Result<u32, SolveError> {
        // A game with reuse can have 5,000 rounds, which is too deep for recursion.
        let mut waiting = vec![start];
        while let Some(&board) = waiting.last() {
            self.control.check()?;
            if self.picks_known(board).is_some() {
                waiting.pop();
                continue;
            }
            let waiting_before = waiting.len();
            let mut longest = 0;
            for theirs in self.alike.distinct_picks(board) {
                let Some(next) = self.after_round(board, theirs) else { continue };
                match self.picks_known(next) {
                    Some(picks) => longest = longest.max(picks + 1),
                    None => waiting.push(next),
                }
            }
            if waiting.len() == waiting_before {
                self.known.insert(self.alike.key(board), longest);
            }
        }
        Ok(self.picks_known(start).unwrap_or_default())
    }

    /// The loser's picks that hold out longest.
    pub fn defences(&mut self, board: Board) -> Result<Pool, SolveError> {
        let longest = self.picks_left(board)?;
        Ok(board.free().filter(|theirs| match self.after_round(board, theirs) {
            Some(next) => self.picks_known(next).is_some_and(|picks| picks + 1 == longest),
            None => longest == 0,
        }))
    }

    /// The board after their pick and the card's reply, unless their pick ends the game.
    fn after_round(&self, board: Board, theirs: u8) -> Option<Board> {
        let reply = self.card.reply(board, theirs)?;
        Some(board.after(theirs).after(reply.pick))
    }

    fn picks_known(&self, board: Board) -> Option<u32> {
        if board.is_over() {
            return Some(0);
        }
        match moves_in_every_order(board) {
            Some(moves) => Some(moves / 2),
            None => self.known.get(&self.alike.key(board)).copied(),
        }
    }
}
