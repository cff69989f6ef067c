//! `can-i-win strategy`.

use std::io::{self, Write};

use clap::Args;

use super::{args::PositionArgs, error::CliError, progress::with_bar};
use crate::{
    analysis::{ShortRule, Solver, Strategy},
    formats::json_line,
    game::{Board, print::joined},
    solver::Control,
    text::{strategy, t, wording},
};

#[derive(Args)]
pub struct StrategyArgs {
    #[command(flatten)]
    position: PositionArgs,
    #[arg(long, help = t!("arg-json"))]
    json: bool,
}

impl StrategyArgs {
    pub fn run(self, control: &Control, out: &mut dyn Write) -> Result<(), CliError> {
        let position = self.position.parse()?;
        let found =
            with_bar(t!("doing-replies"), control, || Solver::new(control).strategy(&position))?;
        if self.json {
            return Ok(json_line(out, &found)?);
        }
        Ok(write(position.board(), &found, out)?)
    }
}

fn write(board: Board, found: &Strategy, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", t!("sentence", clause = strategy::headline(board, found.winner)))?;
    if board.foregone().is_some() {
        return wording::foregone(board.rules).map_or(Ok(()), |reason| writeln!(out, "{reason}"));
    }
    let opening = found
        .opening
        .filter(|_| found.rule.found().is_none())
        .map(|pick| t!("rule-opening", pick, moves = board.moves));
    for line in strategy::rule(board, found.opening, found.rule)
        .into_iter()
        .chain(opening)
        .filter(|line| !line.is_empty())
    {
        writeln!(out, "{line}")?;
    }
    if !found.replies.is_empty() {
        writeln!(out, "\n{}", t!("cli-replies-header"))?;
    }
    for row in &found.replies {
        writeln!(
            out,
            "{:>4}  {}",
            row.pick,
            if row.wins.is_empty() { t!("answer-not-needed") } else { joined(row.wins, " ") }
        )?;
    }
    writeln!(out, "\n{}", t!("cli-tempting"))?;
    for (rule, beaten) in ShortRule::TEMPTING.into_iter().zip([
        &found.beaten.largest,
        &found.beaten.smallest,
        &found.beaten.modulo,
    ]) {
        let (fate, picks) =
            (strategy::fate(beaten), joined(beaten.clone().found().unwrap_or_default(), " "));
        let line = t!("cli-fate", rule = strategy::tempting(board, rule), fate, picks);
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
