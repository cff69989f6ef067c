//! `can-i-win sweep`.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
    process::ExitCode,
};

use clap::Args;

use super::{args::VariantArgs, error::CliError, progress::with_bar};
use crate::{
    analysis::{
        Cell, Detail,
        formula::{Conjecture, Counts, Judgement, Part},
        grid, sweep,
    },
    formats::csv::write_cells,
    game::{InputError, input, integer, limits},
    solver::Control,
    text::{formula::tally, t},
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
    #[arg(long = "where", value_name = "FORMULA", allow_hyphen_values = true, default_value = "", hide_default_value = true, help = t!("arg-where"))]
    filter: String,
    #[arg(long, value_name = "FORMULA", allow_hyphen_values = true, default_value = "", hide_default_value = true, help = t!("arg-claim"))]
    claim: String,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(limits::THREADS)), help = t!("arg-threads"))]
    pub threads: Option<u16>,
}

impl SweepArgs {
    pub fn run(
        self,
        control: &Control,
        out: &mut dyn Write,
        status: &mut ExitCode,
    ) -> Result<(), CliError> {
        let conjecture =
            Conjecture::parse(&self.filter, &self.claim).map_err(|(part, error)| {
                let (flag, text) = if part == Part::Filter {
                    ("where", &self.filter)
                } else {
                    ("claim", &self.claim)
                };
                CliError::Formula(
                    flag,
                    text.chars().take(limits::FORMULA_CHARACTERS).collect(),
                    error,
                )
            })?;
        let totals = self.total.map(|totals| range("total", &totals)).transpose()?;
        let mut games = grid(range("max", &self.max)?, totals.as_ref(), self.variant.reuse)?;
        for rules in &mut games {
            *rules = rules.with_misere(self.variant.misere);
        }
        let is_filtered = conjecture.size() > 0;
        games.retain(|&rules| !is_filtered || conjecture.judge(rules, None) != Judgement::Outside);
        let detail = |lengths| if lengths { Detail::Length } else { Detail::Winner };
        let solved = detail(self.detail || conjecture.needs_length());
        let mut cells = with_bar(t!("doing-sweep"), control, || sweep(&games, solved, control))?;
        if is_filtered {
            let judgement = |&cell: &Cell| conjecture.judge(cell.rules, Some(cell));
            let counts: Counts = cells.iter().map(judgement).collect();
            if conjecture.has_claim() || counts[Judgement::Undefined] > 0 {
                let top = cells
                    .iter()
                    .rfind(|cell| matches!(judgement(cell), Judgement::Holds | Judgement::Fails));
                let _ = writeln!(
                    io::stderr(),
                    "{}",
                    tally(counts, conjecture.has_claim(), top.map_or(0, |cell| cell.rules.max()))
                );
            }
            *status = ExitCode::from(u8::from(counts[Judgement::Fails] > 0));
            cells.retain(|cell| {
                judgement(cell)
                    == if conjecture.has_claim() { Judgement::Fails } else { Judgement::Holds }
            });
        }
        Ok(write_cells(out, &cells, detail(self.detail))?)
    }
}

/// One number or `LOW-HIGH`. Either end may be negative, as in `-5--1`.
fn range(what: &'static str, argument: &str) -> Result<RangeInclusive<i64>, InputError> {
    let argument = input::plain(argument);
    let argument = argument.trim();
    let (low, high) = match argument.match_indices('-').find(|&(at, _)| at > 0) {
        Some((at, _)) => (&argument[..at], &argument[at + 1..]),
        None => (argument, argument),
    };
    Ok(integer(what, low)?..=integer(what, high)?)
}
