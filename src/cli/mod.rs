//! The command line.

mod check;
mod progress;
mod solve;
mod sweep;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::{Args, Parser, Subcommand};

use crate::{
    analysis::{check::ReadError, trace::Trace},
    game::{InputError, Position, Rules, integer},
    solver::{Budget, Control, Method, SolveError, Style},
    state::{Launch, View},
};

/// Explore the game "Can I Win" (LeetCode 464). Without a command, the window opens.
#[derive(Parser)]
#[command(name = "can-i-win", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The largest number, from 1 to 32
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max: Option<String>,
    /// The sum to reach
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    total: Option<String>,
    /// Numbers stay in the pool after they are picked
    #[arg(long)]
    reuse: bool,
    /// A game code, such as 15/100:1,2,3
    #[arg(long, value_name = "CODE", conflicts_with_all = ["max", "total", "reuse"])]
    game: Option<String>,
    /// The view to open
    #[arg(long)]
    view: Option<View>,
    /// The memory that all solving may use [default: the smaller of 2048 and half of what is available]
    #[arg(long, value_name = "MIB", global = true, value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,
}

#[derive(Subcommand)]
enum Command {
    /// Solve one game, or a position in it
    Solve(solve::Solve),
    /// Print the outcomes of many games as CSV
    Sweep(sweep::Sweep),
    /// Print the memoized search as an indented tree
    Trace {
        #[command(flatten)]
        game: Game,
        /// Search without the memo
        #[arg(long)]
        no_memo: bool,
        /// The form of the search
        #[arg(long, default_value = "bitmask")]
        style: Style,
    },
    /// Mark a file of answers
    Check(check::Check),
}

#[derive(Args)]
struct Game {
    /// The largest number, from 1 to 32
    #[arg(allow_negative_numbers = true)]
    max: String,
    /// The sum to reach
    #[arg(allow_negative_numbers = true)]
    total: String,
    /// Numbers stay in the pool after they are picked
    #[arg(long)]
    reuse: bool,
}

impl Game {
    fn start(&self) -> Result<Position, InputError> {
        let rules = Rules::new(integer("max", &self.max)?, integer("total", &self.total)?)?;
        Ok(Position::new(rules.with_reuse(self.reuse)?))
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error("{0}: {1}")]
    Read(String, ReadError),
    #[error("The results cannot be written: {0}.")]
    Write(#[from] io::Error),
    #[error("The solver's threads cannot be started: {0}.")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("{0}")]
    Window(String),
}

/// Runs the program. `open_window` is called when there is no subcommand, and says what went
/// wrong if it fails.
pub fn main(open_window: impl FnOnce(Launch) -> Result<(), String>) -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let mut status = ExitCode::SUCCESS;
    match run(Cli::parse(), open_window, &mut out, &mut status).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => status,
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => status,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::from(2)
        }
    }
}

/// A command sets `status` before it prints, so that the status outlives a closed pipe.
fn run(
    cli: Cli,
    open_window: impl FnOnce(Launch) -> Result<(), String>,
    out: &mut dyn Write,
    status: &mut ExitCode,
) -> Result<(), Failure> {
    let budget = cli.memory.map_or_else(Budget::default, |mib| Budget::new(u64::from(mib) << 20));
    let Some(command) = cli.command else {
        let max = cli.max.map(|max| integer("max", &max)).transpose()?;
        let total = cli.total.map(|total| integer("total", &total)).transpose()?;
        let default = Rules::default();
        let game = match cli.game {
            Some(code) => Some(code.parse()?),
            None if max.is_some() || total.is_some() || cli.reuse => {
                let rules = Rules::new(
                    max.unwrap_or(default.max().into()),
                    total.unwrap_or(default.total()),
                )?;
                Some(Position::new(rules.with_reuse(cli.reuse)?))
            }
            None => None,
        };
        return open_window(Launch { game, view: cli.view, budget }).map_err(Failure::Window);
    };

    let threads = if let Command::Sweep(sweep) = &command { sweep.threads } else { None };
    // This thread is one of the workers. Starting them here turns a refusal into a message.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into());
    pool.use_current_thread().build_global()?;
    let control = Control::with_budget(budget);
    match command {
        Command::Solve(solve) => solve.run(&control, out),
        Command::Sweep(sweep) => sweep.run(&control, out),
        Command::Check(check) => check.run(&control, out, status),
        Command::Trace { game, no_memo, style } => {
            Ok(Trace::record(&game.start()?, Method::new(style, !no_memo), &control)?.write(out)?)
        }
    }
}
