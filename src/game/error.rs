use super::{limits, print::grouped};

/// Why some input does not describe a game that this program handles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// The max is outside its limits.
    #[error("Max must be from 1 to {limit}, not {0}.", limit = limits::MAX)]
    Max(i64),
    /// The max is too large for the memoized search.
    #[error("The memoized search is limited to max {limit}, and this game has max {0}.", limit = limits::SEARCH_MAX)]
    SearchMax(u8),
    /// The total is too large for a game with reuse.
    #[error("With reuse the total is limited to {limit}, and {0} is more.", limit = grouped(limits::REUSE_TOTAL))]
    ReuseTotal(i64),
    /// A move is not a number of the game.
    #[error("The move {0} is out of range: the numbers go from 1 to {1}.")]
    PickOutOfRange(i64, u8),
    /// A number is picked twice.
    #[error("The move {0} is repeated: each number can be picked only once.")]
    PickRepeated(u8),
    /// A move follows the end of the game.
    #[error("The move {0} is played after the end of the game.")]
    PickAfterEnd(u8),
    /// A named part of the input is not a whole number.
    #[error("The {0} must be a whole number, not {1:?}.")]
    NotANumber(&'static str, String),
    /// A named part of the input does not fit in 64 bits.
    #[error("The {0} {1} is too large: numbers are limited to 64 bits.")]
    Overflow(&'static str, String),
    /// A game code has the wrong shape.
    #[error(
        "A game code starts with max/total, as in 15/100, 15/100:1,2,3 or 10/100/reuse:1,10. This one starts with {0:?}."
    )]
    CodeShape(String),
    /// A part of a game code after the total is neither `reuse` nor `misere`, or repeats one.
    #[error(
        "Only \"reuse\" and \"misere\" can follow the total in a game code, once each, not {0:?}."
    )]
    CodeOption(String),
    /// A range runs from high to low.
    #[error("The range {0}-{1} is reversed: write the lower end first.")]
    ReversedRange(i64, i64),
    /// A sweep has too many cells.
    #[error("A sweep is limited to {limit} cells, and this one has {cells}.", limit = grouped(limits::SWEEP_CELLS), cells = grouped(.0))]
    SweepCells(u128),
}
