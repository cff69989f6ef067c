//! `can-i-win solve`.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::{Failure, Game, progress::with_bar};
use crate::{
    analysis::{MoveValue, Solver},
    game::{Position, Winner, digits::joined},
    solver::{Control, Counters, Method, search},
    text::wording,
};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    game: Game,
    /// The moves already played, such as 3,7
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    moves: String,
    /// Where the verdict comes from
    #[arg(long, default_value = "table")]
    engine: Engine,
    /// Leave out the length, the line and the moves, and their cost
    #[arg(long)]
    verdict_only: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Engine {
    /// The memo filled bottom-up
    Table,
    /// The memoized search, with its counters; up to max 24
    Memo,
}

#[derive(Serialize)]
struct Report<'a> {
    max: u8,
    total: i64,
    reuse: bool,
    played: &'a [u8],
    winner: Winner,
    can_i_win: bool,
    #[serde(flatten)]
    play: Option<Play>,
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<Counters>,
}

#[derive(Serialize)]
struct Play {
    length: Option<u32>,
    line: Vec<u8>,
    moves: Vec<MoveValue>,
}

impl Solve {
    pub fn run(self, control: &Control, out: &mut dyn Write) -> Result<(), Failure> {
        let position = self.game.start()?.play_text(&self.moves)?;
        let mut solver = Solver::new(control);
        let (winner, search) = with_bar("Finding the winner", control, || match self.engine {
            Engine::Table => solver.winner(&position).map(|winner| (winner, None)),
            Engine::Memo => search(&position, Method::default(), control)
                .map(|found| (found.winner, Some(found.counters))),
        })?;
        let play = if self.verdict_only {
            None
        } else {
            let evaluation =
                with_bar("Finding the lengths", control, || solver.evaluate(&position))?;
            let line = with_bar("Finding the line", control, || solver.best_line(&position))?;
            Some(Play { length: evaluation.length, line, moves: evaluation.moves })
        };

        let rules = position.rules();
        let report = Report {
            max: rules.max(),
            total: rules.total(),
            reuse: rules.reuse(),
            played: position.played(),
            winner,
            can_i_win: winner.can_i_win(),
            play,
            search,
        };
        if self.json {
            serde_json::to_writer(&mut *out, &report).map_err(io::Error::from)?;
            Ok(writeln!(out)?)
        } else {
            Ok(report.write(&position, out)?)
        }
    }
}

impl Report<'_> {
    fn write(&self, position: &Position, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "{}.",
            wording::outlook(
                self.winner,
                self.play.as_ref().and_then(|play| play.length),
                self.played.len()
            )
        )?;
        if self.played.is_empty() {
            writeln!(out, "{}", wording::leetcode(position.rules(), self.winner))?;
        } else {
            writeln!(
                out,
                "Played: {}. The sum is {} of {}.",
                joined(self.played, " "),
                position.sum(),
                self.total
            )?;
        }
        for sentence in [wording::foregone(position.rules()), self.search.map(wording::counters)]
            .into_iter()
            .flatten()
        {
            writeln!(out, "{sentence}")?;
        }
        if let Some(play) = self.play.as_ref().filter(|play| !play.moves.is_empty()) {
            writeln!(out, "Best line: {}\n\npick  winner  length", joined(&play.line, " "))?;
            for value in &play.moves {
                writeln!(out, "{:>4}  {:<6}  {:>6}", value.pick, value.winner, value.length)?;
            }
        }
        Ok(())
    }
}
