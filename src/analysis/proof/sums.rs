//! The two sums of a reason, term by term, in the numbers of the game itself.

use super::{
    Reason,
    reason::{MOST_PAIRS, Ordinary},
};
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
        let ordinary = Ordinary::of(board);
        let (rounds, most, least) = match reason {
            Reason::Race { rounds, smallest } => {
                let (most, least) = ordinary.race(rounds, smallest);
                (rounds.into(), numbers_of(board, most), numbers_of(board, least))
            }
            Reason::Pairs { rounds } => {
                let (most, least) = of_pairs(ordinary, rounds.into());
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

fn of_pairs(ordinary: Ordinary, rounds: usize) -> (Vec<i64>, Vec<i64>) {
    let pairing = ordinary.pairing();
    let mut room = [0; MOST_PAIRS];
    let sums = pairing.sorted_sums(&mut room);
    let largest = i64::from(ordinary.free.largest().unwrap_or_default());
    let added = i64::from(ordinary.added.unwrap_or_default());

    let mut most = sums[sums.len() + 1 - rounds..].to_vec();
    most.push(largest - added);
    most.retain(|&term| term != 0);
    let mut least = sums[..rounds].to_vec();
    least.push(pairing.extra() - added);
    least.retain(|&term| term != 0);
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
