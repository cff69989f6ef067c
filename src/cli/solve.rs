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
    solver::{Control, Counters, Method, search},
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
        let (winner, search) = with_bar(t!("doing-winner"), control, || match self.engine {
            Engine::Table => solver.winner(&position).map(|winner| (winner, None)),
            Engine::Memo => search(&position, Method::default(), control)
                .map(|found| (found.winner, Some(found.counters))),
        })?;
        let play = if self.verdict_only {
            None
        } else {
            let evaluation = with_bar(t!("doing-lengths"), control, || solver.evaluate(&position))?;
            let line = with_bar(t!("doing-line"), control, || solver.best_line(&position))?;
            Some(BestPlay { length: evaluation.length, line, moves: evaluation.moves })
        };

        let solution = Solution {
            rules: position.rules(),
            played: position.played(),
            winner,
            can_i_win: winner.can_i_win(),
            play,
            search,
        };
        if self.json { Ok(json_line(out, &solution)?) } else { Ok(solution.write(&position, out)?) }
    }
}

impl Solution<'_> {
    fn write(&self, position: &Position, out: &mut dyn Write) -> io::Result<()> {
        let length = self.play.as_ref().and_then(|play| play.length);
        writeln!(
            out,
            "{}",
            t!("sentence", clause = wording::verdict(self.winner, length, position.board().moves))
        )?;
        if !self.played.is_empty() {
            let [sum, total] =
                [position.sum(), self.rules.total()].map(|number| number.to_string());
            writeln!(out, "{}", t!("cli-played", picks = joined(self.played, " "), sum, total))?;
        }
        let leetcode =
            wording::leetcode(self.rules, self.winner).filter(|_| self.played.is_empty());
        for sentence in
            [leetcode, wording::foregone(position.rules()), self.search.map(wording::counters)]
                .into_iter()
                .flatten()
        {
            writeln!(out, "{sentence}")?;
        }
        if let Some(play) = self.play.as_ref().filter(|play| !play.moves.is_empty()) {
            writeln!(
                out,
                "{}\n\n{}",
                t!("cli-best-line", picks = joined(&play.line, " ")),
                t!("cli-moves-header")
            )?;
            for value in &play.moves {
                let winner = t!("side", player = value.winner);
                let padding = " ".repeat(6_usize.saturating_sub(winner.width()));
                writeln!(out, "{:>4}  {winner}{padding}  {:>6}", value.pick, value.length)?;
            }
        }
        Ok(())
    }
}
