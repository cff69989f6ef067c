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
        Detail,
        difficulty::{self, RatedCell, Topic},
        formula::{Conjecture, ConjecturePart, Counts, JudgedCell, Judgement, LeftOut, judge_all},
        grid, sweep, sweep_after,
    },
    formats::csv::{Column, write_cells},
    game::{InputError, Position, Rules, input, integer, limits},
    solver::Control,
    text::{
        formula::{NAMED_EXCEPTIONS, Tally},
        t,
    },
};

#[derive(Args)]
pub struct SweepArgs {
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, help = t!("arg-maxes"))]
    max: String,
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, help = t!("arg-totals"))]
    total: Option<String>,
    #[command(flatten)]
    variant: VariantArgs,
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true, conflicts_with_all = ["filter", "claim", "with"], help = t!("arg-sweep-moves"))]
    moves: String,
    #[arg(long, help = t!("arg-detail"))]
    detail: bool,
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',', hide_possible_values = true, help = t!("arg-with"))]
    with: Vec<Column>,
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
        let mut listed: Vec<RatedCell> = Vec::new();
        if !played.played().is_empty() {
            let work = || sweep_after(&games, &played, detail, control);
            listed.extend(
                with_bar(t!("doing-sweep"), control, work)?.into_iter().map(RatedCell::from),
            );
        } else if conjecture.size() == 0 {
            let work = || sweep(&games, detail, control);
            listed.extend(
                with_bar(t!("doing-sweep"), control, work)?.into_iter().map(RatedCell::from),
            );
        } else {
            let work = || judge_all(&conjecture, &games, detail, control);
            let judged = with_bar(t!("doing-sweep"), control, work)?;
            *status = self.report(&conjecture, &games, &judged)?;
            let printed = if conjecture.has_claim() { Judgement::Fails } else { Judgement::Holds };
            listed.extend(
                judged
                    .iter()
                    .filter(|judged| judged.judgement == printed)
                    .map(|judged| judged.game),
            );
        }

        let topics: Vec<Topic> = self.with.iter().map(|column| column.topic()).collect();
        with_bar(t!("doing-study"), control, || {
            difficulty::complete(&mut listed, &topics, control)
        })?;
        Ok(write_cells(out, &listed, detail, &self.with)?)
    }

    /// The tally goes to standard error, and the status tells whether there was an exception.
    fn report(
        &self,
        conjecture: &Conjecture,
        games: &[Rules],
        judged: &[JudgedCell],
    ) -> Result<ExitCode, CliError> {
        let counts: Counts = judged.iter().map(|judged| judged.judgement).collect();
        let has_claim = conjecture.has_claim();
        if has_claim && counts.covered() == 0 {
            return Err(CliError::NothingTested { undefined: counts[Judgement::Undefined] });
        }
        let (Some(first), Some(last)) = (games.first(), games.last()) else {
            return Ok(ExitCode::SUCCESS);
        };
        let has_every_total = self.total.is_none() && !self.variant.reuse;
        let left_out = if has_every_total {
            LeftOut::of_rows(conjecture, first.max()..=last.max(), first.variant())
        } else {
            LeftOut::among(conjecture, games.iter().copied())
        };

        // A list that is all that was asked for needs no word.
        let is_list_short = counts[Judgement::Undefined] > 0
            || left_out.below_one > 0
            || (!left_out.out_of_reach.is_empty() && !left_out.is_endless);
        if has_claim || is_list_short {
            let failures = judged.iter().filter(|judged| judged.judgement == Judgement::Fails);
            let tally = Tally {
                counts,
                left_out: &left_out,
                has_claim,
                first_exceptions: failures
                    .take(NAMED_EXCEPTIONS)
                    .map(|judged| judged.game.cell.rules)
                    .collect(),
                complete_maxes: first.max().into()..=last.max().into(),
                totals: if has_every_total { None } else { Some(first.total()..=last.total()) },
            };
            tell(&tally.told());
        }
        Ok(if counts[Judgement::Fails] > 0 { ExitCode::from(1) } else { ExitCode::SUCCESS })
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
