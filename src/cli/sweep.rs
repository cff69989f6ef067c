//! `can-i-win sweep`.

use std::{io::Write, ops::RangeInclusive, process::ExitCode};

use clap::Args;

use super::{
    args::VariantArgs,
    error::{CliError, tell},
    progress::with_bar,
};
use crate::{
    analysis::{
        Cell, Detail,
        formula::{Conjecture, ConjecturePart, Counts, JudgedCell, Judgement, judge_all},
        grid, sweep, sweep_after,
    },
    formats::csv::write_cells,
    game::{InputError, Position, Rules, input, integer, limits},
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
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true, conflicts_with_all = ["filter", "claim"], help = t!("arg-sweep-moves"))]
    moves: String,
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
        let conjecture = self.conjecture()?;
        let games = self.games()?;
        let detail = if self.detail { Detail::Length } else { Detail::Winner };
        let played = self.played()?;
        if !played.played().is_empty() {
            let work = || sweep_after(&games, &played, detail, control);
            let cells = with_bar(t!("doing-sweep"), control, work)?;
            return Ok(write_cells(out, &cells, detail)?);
        }
        if conjecture.size() == 0 {
            let cells = with_bar(t!("doing-sweep"), control, || sweep(&games, detail, control))?;
            return Ok(write_cells(out, &cells, detail)?);
        }
        let work = || judge_all(&conjecture, &games, detail, control);
        let judged = with_bar(t!("doing-sweep"), control, work)?;
        *status = report(&conjecture, &judged);

        let printed = if conjecture.has_claim() { Judgement::Fails } else { Judgement::Holds };
        let listed = judged.iter().filter(|judged| judged.judgement == printed);
        let cells: Vec<Cell> = listed.map(|judged| judged.cell).collect();
        Ok(write_cells(out, &cells, detail)?)
    }

    fn conjecture(&self) -> Result<Conjecture, CliError> {
        Conjecture::parse(&self.filter, &self.claim).map_err(|(part, mistake)| {
            let (flag, text) = match part {
                ConjecturePart::Filter => ("where", &self.filter),
                ConjecturePart::Claim => ("claim", &self.claim),
            };
            let text = text.chars().take(limits::FORMULA_CHARACTERS).collect();
            CliError::Formula { flag, text, mistake }
        })
    }

    /// The moves, in the largest game of their kind.
    fn played(&self) -> Result<Position, InputError> {
        let largest = Rules::of(limits::MAX, limits::REUSE_TOTAL, self.variant.into())?;
        Position::new(largest).play_text(&self.moves)
    }

    fn games(&self) -> Result<Vec<Rules>, InputError> {
        let totals = match &self.total {
            Some(totals) => Some(range("total", totals)?),
            None => None,
        };
        let maxes = range("max", &self.max)?;
        let games = grid(maxes, totals.as_ref(), self.variant.reuse)?;
        Ok(games.into_iter().map(|rules| rules.with_misere(self.variant.misere)).collect())
    }
}

/// The tally goes to standard error, and the status tells whether there was an exception.
fn report(conjecture: &Conjecture, judged: &[JudgedCell]) -> ExitCode {
    let counts: Counts = judged.iter().map(|judged| judged.judgement).collect();
    if conjecture.has_claim() || counts[Judgement::Undefined] > 0 {
        let is_decided =
            |judged: &&JudgedCell| matches!(judged.judgement, Judgement::Holds | Judgement::Fails);
        let top = judged.iter().rfind(is_decided).map_or(0, |judged| judged.cell.rules.max());
        tell(&tally(counts, conjecture.has_claim(), top));
    }
    if counts[Judgement::Fails] > 0 { ExitCode::from(1) } else { ExitCode::SUCCESS }
}

/// One number or `LOW-HIGH`. Either end may be negative, as in `-5--1`.
fn range(what: &'static str, argument: &str) -> Result<RangeInclusive<i64>, InputError> {
    let argument = input::plain(argument);
    let argument = argument.trim();
    // A dash at the very start is a minus sign.
    let (low, high) = match argument.match_indices('-').find(|&(at, _)| at > 0) {
        Some((dash, _)) => (&argument[..dash], &argument[dash + 1..]),
        None => (argument, argument),
    };
    Ok(integer(what, low)?..=integer(what, high)?)
}
