//! `can-i-win sweep`.

use std::{io::Write, ops::RangeInclusive};

use clap::Args;

use super::{args::VariantArgs, error::CliError, progress::with_bar};
use crate::{
    analysis::{Detail, grid, sweep},
    formats::csv::write_cells,
    game::{InputError, digits, integer, limits},
    solver::Control,
    text::t,
};

#[derive(Args)]
pub struct SweepArgs {
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, help = t!("arg-maxes"))]
    max: String,
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, help = t!("arg-totals"))]
    total: Option<String>,
    #[command(flatten)]
    variant: VariantArgs,
    #[arg(long, help = t!("arg-detail"))]
    detail: bool,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(limits::THREADS)), help = t!("arg-threads"))]
    pub threads: Option<u16>,
}

impl SweepArgs {
    pub fn run(self, control: &Control, out: &mut dyn Write) -> Result<(), CliError> {
        let totals = self.total.map(|totals| range("total", &totals)).transpose()?;
        let mut games = grid(range("max", &self.max)?, totals.as_ref(), self.variant.reuse)?;
        for rules in &mut games {
            *rules = rules.with_misere(self.variant.misere);
        }
        let detail = if self.detail { Detail::Length } else { Detail::Winner };
        let cells = with_bar(t!("doing-sweep"), control, || sweep(&games, detail, control))?;
        Ok(write_cells(out, &cells, detail)?)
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
