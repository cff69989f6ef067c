//! The two sums of a reason, term by term, in the numbers of the game itself.

use super::{Pairing, Reason, reason::Ordinary};
use crate::game::{Board, Pool};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sums {
    /// How many moves the game lasts. The last is the winner's, or the loser's where it loses.
    pub moves: u32,
    /// The most that the moves before the last can add, which falls short of the total.
    pub most: Vec<i64>,
    /// The least that all the moves add, which reaches it. Its last term may be negative.
    pub least: Vec<i64>,
}

impl Sums {
    /// The reason holds on this board.
    pub fn of(board: Board, reason: Reason) -> Self {
        let (rounds, most, least) = match reason {
            Reason::Race { rounds, smallest } => {
                let (most, least) = Ordinary::of(board).race(rounds, smallest);
                (rounds.into(), numbers_of(board, most), numbers_of(board, least))
            }
            Reason::Pairs { rounds } => {
                let (most, least) = of_pairs(board, rounds.into());
                (rounds.into(), most, least)
            }
            Reason::Modulo => of_modulo(board),
        };
        Self { moves: 2 * rounds - u32::from(board.rules().misere()), most, least }
    }
}

/// The added number is in both sums of a race, and in what is to go, so all three do without it.
fn numbers_of(board: Board, numbers: Pool) -> Vec<i64> {
    numbers.shared_with(board.free()).iter().map(i64::from).collect()
}

fn of_pairs(board: Board, rounds: usize) -> (Vec<i64>, Vec<i64>) {
    let pairing = Pairing::of(board);
    let largest = board.free().largest().unwrap_or_default();
    // The largest free number is taken in place of the added one. With it the two sums are no worse.
    let mut sums: Vec<i64> =
        pairing.pairs().map(|(low, high)| i64::from(low + high.min(largest))).collect();
    sums.sort_unstable();

    let mut most = sums[sums.len() + 1 - rounds..].to_vec();
    let mut least = sums[..rounds].to_vec();
    if board.rules().misere() {
        least.push(-i64::from(largest));
        return (most, least);
    }
    most.push(largest.into());
    if pairing.spare.is_some() {
        least.push(pairing.extra());
    }
    (most, least)
}

fn of_modulo(board: Board) -> (u32, Vec<i64>, Vec<i64>) {
    let max = i64::from(board.rules().max());
    let whole_rounds = vec![max + 1; ((board.needed() - 1) / (max + 1)) as usize];
    let rounds = whole_rounds.len() as u32 + 1;
    let mut most = whole_rounds.clone();
    let mut least = whole_rounds;
    if board.rules().misere() {
        least.push(1);
    } else {
        most.push(max);
        least.push(max + 1);
    }
    (rounds, most, least)
}
