//! `can-i-win sweep`.

use std::{io::Write, ops::RangeInclusive};

use clap::Args;

use super::{Failure, progress::with_bar};
use crate::{
    analysis::{Detail, grid, sweep, sweep::write_csv},
    game::{InputError, digits, integer, limits},
    solver::Control,
};

#[derive(Args)]
pub struct Sweep {
    /// One max, or a range such as 1-20
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    max: String,
    /// One total, or a range such as 0-300 [default: 1 to the pool's sum, or to 300 with reuse]
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    total: Option<String>,
    /// Numbers stay in the pool after they are picked
    #[arg(long)]
    reuse: bool,
    /// Add each game's length and winning openings
    #[arg(long)]
    detail: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(limits::THREADS)))]
    pub threads: Option<u16>,
}

impl Sweep {
    pub fn run(self, control: &Control, out: &mut dyn Write) -> Result<(), Failure> {
        let totals = self.total.map(|totals| range("total", &totals)).transpose()?;
        let games = grid(range("max", &self.max)?, totals.as_ref(), self.reuse)?;
        let detail = if self.detail { Detail::Length } else { Detail::Winner };
        let cells = with_bar("Sweeping", control, || sweep(&games, detail, control))?;
        Ok(write_csv(out, &cells, detail)?)
    }
}

/// One number or `LOW-HIGH`. Either end may be negative, as in `-5--1`.
fn range(what: &'static str, argument: &str) -> Result<RangeInclusive<i64>, InputError> {
    let argument = digits::plain(argument);
    let argument = argument.trim();
    let (low, high) = match argument.match_indices('-').find(|&(at, _)| at > 0) {
        Some((at, _)) => (&argument[..at], &argument[at + 1..]),
        None => (argument, argument),
    };
    Ok(integer(what, low)?..=integer(what, high)?)
}
