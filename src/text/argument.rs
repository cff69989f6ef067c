//! Why the winner wins, in the numbers of one board.

use super::{
    t,
    wording::{ranges, sentences},
};
use crate::{
    analysis::strategy::{Argument, Count, Cover, Rounds},
    game::{Board, Player, print::joined},
};

/// What the two sides are called.
#[derive(Clone)]
pub struct Sides {
    pub(super) winner: String,
    loser: String,
}

impl Sides {
    pub fn by_turn(winner: Player) -> Self {
        Self { winner: t!("side", player = winner), loser: t!("side", player = winner.other()) }
    }

    pub fn computer_wins() -> Self {
        Self { winner: t!("side-computer"), loser: t!("side-you") }
    }

    pub fn you_win() -> Self {
        Self { winner: t!("side-you"), loser: t!("side-computer") }
    }
}

/// The loser is to move on `board`.
pub fn told(board: Board, argument: Argument, sides: Sides) -> String {
    let needed = board.needed();
    let smallest = board.free().smallest().unwrap_or_default();
    let largest = board.free().largest().unwrap_or_default();
    match argument {
        Argument::Cornered => t!("why-cornered", needed, smallest, loser = sides.loser),
        Argument::Trap => {
            let Sides { winner, loser } = sides;
            t!("why-trap", needed, smallest, largest, sum = smallest + largest, winner, loser)
        }
        Argument::Rounds(rounds) => in_rounds(board, rounds, sides),
        Argument::Count(count) => by_count(board, count, sides),
        Argument::Tried => t!("why-tried"),
    }
}

fn in_rounds(board: Board, rounds: Rounds, Sides { winner, loser }: Sides) -> String {
    let sum = rounds.pairs.sum;
    let left_after = |count: i64| board.needed() - count * i64::from(sum);
    let left = left_after(rounds.count);
    let comma = t!("list-comma");
    let lefts = if rounds.count < 8 {
        joined((0..=rounds.count).map(left_after), &comma)
    } else {
        format!("{} … {left}", joined((0..3).map(left_after), &comma))
    };

    let mut all = Vec::new();
    all.push(match rounds.covers {
        Cover::AllPaired => t!("why-rounds", sum, lefts),
        Cover::AllWithSpare | Cover::PairsOnly => t!("why-pairs", sum, lefts),
    });
    let largest = board.free().largest().unwrap_or_default();
    if board.rules().misere() {
        all.push(t!("why-rounds-corner", left, loser));
    } else if rounds.pairs.numbers.contains(largest) {
        all.push(t!("why-rounds-partner", left, winner, loser));
    } else {
        all.push(t!("why-rounds-largest", left, largest, winner, loser));
    }
    match rounds.covers {
        Cover::AllPaired => {}
        Cover::AllWithSpare => all.push(t!("why-spare", largest)),
        Cover::PairsOnly => all.push(t!("why-others-tried")),
    }
    sentences(all)
}

fn by_count(board: Board, count: Count, Sides { winner, loser }: Sides) -> String {
    let Count { most, least, needs_rule } = count;
    let short = t!(
        "why-count-short",
        rule = needs_rule,
        moves = most.len(),
        sum = most.sum(),
        numbers = ranges(most),
        needed = board.needed()
    );
    let sum = least.sum();
    let numbers = ranges(least);
    if board.rules().misere() {
        sentences([short, t!("why-count-forced", sum, numbers, loser)])
    } else {
        sentences([short, t!("why-count-enough", sum, numbers, winner)])
    }
}
