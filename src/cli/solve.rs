//! `can-i-win solve`.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{args::PositionArgs, error::CliError, progress::with_bar};
use crate::{
    analysis::{MoveValue, Solver},
    formats::json_line,
    game::{Position, Rules, Winner, limits, print::joined},
    solver::{Control, Counters, Method, SolveError, search},
    text::{t, wording},
};

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    position: PositionArgs,
    #[arg(long, default_value = "table", hide_possible_values = true, help = t!("arg-engine", limit = limits::SEARCH_MAX))]
    engine: Engine,
    #[arg(long, help = t!("arg-verdict-only"))]
    verdict_only: bool,
    #[arg(long, help = t!("arg-json"))]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Engine {
    Table,
    Memo,
}

#[derive(Serialize)]
struct Solution<'a> {
    #[serde(flatten)]
    rules: Rules,
    played: &'a [u8],
    winner: Winner,
    can_i_win: bool,
    #[serde(flatten)]
    play: Option<BestPlay>,
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<Counters>,
}

#[derive(Serialize)]
struct BestPlay {
    length: Option<u32>,
    line: Vec<u8>,
    moves: Vec<MoveValue>,
}

impl SolveArgs {
    pub fn run(self, control: &Control, out: &mut dyn Write) -> Result<(), CliError> {
        let position = self.position.parse()?;
        let mut solver = Solver::new(control);
        let label = t!("doing-winner");
        let mut counters = None;
        let winner = match self.engine {
            Engine::Table => with_bar(label, control, || solver.winner(&position))?,
            Engine::Memo => {
                let searched =
                    with_bar(label, control, || search(&position, Method::default(), control))?;
                counters = Some(searched.counters);
                searched.winner
            }
        };
        let play = if self.verdict_only {
            None
        } else {
            Some(BestPlay::find(&position, &mut solver, control)?)
        };

        let solution = Solution {
            rules: position.rules(),
            played: position.played(),
            winner,
            can_i_win: winner.can_i_win(),
            play,
            search: counters,
        };
        if self.json {
            json_line(out, &solution)?;
        } else {
            solution.write(&position, out)?;
        }
        Ok(())
    }
}

impl Solution<'_> {
    fn write(&self, position: &Position, out: &mut dyn Write) -> io::Result<()> {
        let length = self.play.as_ref().and_then(|play| play.length);
        let verdict = wording::verdict(self.winner, length, position.board().moves());
        writeln!(out, "{}", t!("sentence", clause = verdict))?;
        if !self.played.is_empty() {
            let picks = joined(self.played, " ");
            let sum = position.sum().to_string();
            let total = self.rules.total().to_string();
            writeln!(out, "{}", t!("cli-played", picks, sum, total))?;
        } else if let Some(answer) = wording::leetcode(self.rules, self.winner) {
            writeln!(out, "{answer}")?;
        }
        if let Some(reason) = wording::foregone(self.rules) {
            writeln!(out, "{reason}")?;
        }
        if let Some(counters) = self.search {
            writeln!(out, "{}", wording::counters(counters))?;
        }
        if let Some(play) = &self.play
            && !play.moves.is_empty()
        {
            play.write(position.board().moves(), out)?;
        }
        Ok(())
    }
}

impl BestPlay {
    fn find(
        position: &Position,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let evaluation = with_bar(t!("doing-lengths"), control, || solver.evaluate(position))?;
        let line = with_bar(t!("doing-line"), control, || solver.best_line(position))?;
        Ok(Self { length: evaluation.length, line, moves: evaluation.moves })
    }

    /// Like the verdict, the table counts the moves after those that are `played`.
    fn write(&self, played: u32, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", t!("cli-best-line", picks = wording::line_in_brief(&self.line)))?;
        writeln!(out, "\n{}", t!("cli-moves-header"))?;
        for value in &self.moves {
            let winner = t!("side", player = value.winner);
            // `{:6}` would count a Chinese character as one column, and it takes two.
            let padding = " ".repeat(6_usize.saturating_sub(winner.width()));
            writeln!(out, "{:>4}  {winner}{padding}  {:>6}", value.pick, value.length - played)?;
        }
        Ok(())
    }
}
