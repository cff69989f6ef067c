//! `can-i-win strategy`.

use std::io::{self, Write};

use clap::Args;

use super::{args::PositionArgs, error::CliError, progress::with_bar};
use crate::{
    analysis::{Beaten, Finding, Replies, ShortRule, Solver, Strategy},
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
        if let Some(reason) = wording::foregone(board.rules) {
            writeln!(out, "{reason}")?;
        }
        return Ok(());
    }
    write_rule(board, found, out)?;
    if !found.replies.is_empty() {
        write_replies(&found.replies, out)?;
    }
    write_tempting(board, &found.beaten, out)
}

fn write_rule(board: Board, found: &Strategy, out: &mut dyn Write) -> io::Result<()> {
    let [sentence, small_print] = strategy::rule(board, found.opening, found.rule);
    writeln!(out, "{sentence}")?;
    if !small_print.is_empty() {
        writeln!(out, "{small_print}")?;
    }
    // A rule's sentence names its opening. Without a rule, the opening needs a line of its own.
    if found.rule.found().is_none()
        && let Some(pick) = found.opening
    {
        writeln!(out, "{}", t!("rule-opening", pick, moves = board.moves))?;
    }
    Ok(())
}

fn write_replies(replies: &[Replies], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}", t!("cli-replies-header"))?;
    for row in replies {
        let answers =
            if row.wins.is_empty() { t!("answer-not-needed") } else { joined(row.wins, " ") };
        writeln!(out, "{:>4}  {answers}", row.pick)?;
    }
    Ok(())
}

fn write_tempting(board: Board, beaten: &Beaten, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}", t!("cli-tempting"))?;
    let refutations = [
        (ShortRule::Largest, &beaten.largest),
        (ShortRule::Smallest, &beaten.smallest),
        (ShortRule::Modulo, &beaten.modulo),
    ];
    for (rule, refutation) in refutations {
        let fate = strategy::fate(refutation);
        let picks = match refutation {
            Finding::Found(picks) => joined(picks, " "),
            _ => String::new(),
        };
        let line = t!("cli-fate", rule = strategy::tempting(board, rule), fate, picks);
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
