//! The window's flags, and the choice of a command.

use std::{
    env,
    io::{self, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use super::{
    args::{GameArgs, VariantArgs},
    check,
    error::CliError,
    solve, strategy, sweep,
};
use crate::{
    analysis::trace::Trace,
    game::{InputError, Position, Rules, integer, limits},
    solver::{Budget, Control, Method, Style},
    state::{Launch, Lesson, View},
    text::{Language, notation, t},
};

#[derive(Parser)]
#[command(name = "can-i-win", version, about = t!("cli-about"))]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = t!("arg-max", limit = limits::MAX))]
    max: Option<String>,
    #[arg(long, value_name = "T", allow_negative_numbers = true, help = t!("arg-total"))]
    total: Option<String>,
    #[command(flatten)]
    variant: VariantArgs,
    #[arg(long, value_name = "CODE", conflicts_with_all = ["max", "total", "reuse", "misere"], help = t!("arg-game"))]
    game: Option<String>,
    #[arg(long, help = t!("arg-view"))]
    view: Option<View>,
    #[arg(long, value_name = "NAME|FILE", help = t!("arg-lesson"))]
    lesson: Option<PathBuf>,
    #[arg(long, value_name = "MIB", global = true, value_parser = clap::value_parser!(u32).range(1..), help = t!("arg-memory"))]
    memory: Option<u32>,
    #[arg(long, global = true, help = t!("arg-lang"))]
    lang: Option<Language>,
    /// Given by the desktop entry, so that `gui::alert` knows that nobody sees standard error.
    #[arg(long = "from-desktop", hide = true)]
    _from_desktop: bool,
}

#[derive(Subcommand)]
enum Task {
    #[command(about = t!("cli-solve"))]
    Solve(solve::SolveArgs),
    #[command(about = t!("cli-strategy"))]
    Strategy(strategy::StrategyArgs),
    #[command(about = t!("cli-sweep"))]
    Sweep(sweep::SweepArgs),
    #[command(about = t!("cli-trace"))]
    Trace {
        #[command(flatten)]
        game: GameArgs,
        #[arg(long, help = t!("arg-no-memo"))]
        no_memo: bool,
        #[arg(long, default_value = "bitmask", hide_possible_values = true, help = t!("arg-style"))]
        style: Style,
    },
    #[command(about = t!("cli-check"))]
    Check(check::CheckArgs),
}

impl Cli {
    /// The first flag that is only for the window.
    fn window_flag(&self) -> Option<&'static str> {
        let flags = [
            ("max", self.max.is_some()),
            ("total", self.total.is_some()),
            ("reuse", self.variant.reuse),
            ("misere", self.variant.misere),
            ("game", self.game.is_some()),
            ("view", self.view.is_some()),
            ("lesson", self.lesson.is_some()),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }

    /// The game for the window to open, if the flags name one.
    fn game(&self) -> Result<Option<Position>, InputError> {
        if let Some(code) = &self.game {
            return code.parse().map(Some);
        }
        let max = self
            .max
            .as_ref()
            .map_or(Ok(Rules::default().max().into()), |max| integer("max", max))?;
        let total = self
            .total
            .as_ref()
            .map_or(Ok(Rules::default().total()), |total| integer("total", total))?;
        let start = Position::new(Rules::of(max, total, self.variant.into())?);
        Ok(self.window_flag().filter(|&flag| flag != "view" && flag != "lesson").and(Some(start)))
    }
}

/// Runs the program. `open_window` is called when there is no subcommand, and says what went
/// wrong if it fails. `alert` is then told of any failure too.
pub fn main(open_window: impl FnOnce(Launch) -> Result<(), String>, alert: fn(&str)) -> ExitCode {
    // The help is made while the arguments are parsed, so the language is needed first.
    let words: Vec<String> =
        env::args_os().skip(1).map(|word| word.display().to_string()).collect();
    let parts = words.iter().flat_map(|word| word.splitn(2, '='));
    let flagged = parts.skip_while(|part| *part != "--lang").nth(1).map(str::to_owned);
    let is_for_window = !words.iter().any(|word| Task::has_subcommand(word));
    let system = is_for_window.then(sys_locale::get_locales).into_iter().flatten();
    Language::preferred(flagged.into_iter().chain(system)).adopt();
    let alert = |message: &str| is_for_window.then(|| alert(message));
    let cli = Cli::try_parse().unwrap_or_else(|error| {
        error.use_stderr().then(|| alert(&error.to_string()));
        error.exit()
    });

    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let mut status = ExitCode::SUCCESS;
    match run(cli, open_window, &mut out, &mut status).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => status,
        Err(CliError::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => status,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "{}", t!("cli-error", message = failure.to_string()));
            alert(&failure.to_string());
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
) -> Result<(), CliError> {
    let budget = cli.memory.map_or_else(Budget::default, |mib| Budget::new(u64::from(mib) << 20));
    let task = match (cli.window_flag(), cli.game(), cli.task) {
        (_, game, None) => {
            let lesson = cli
                .lesson
                .map(|name| Lesson::find(&name).map_err(|error| CliError::Lesson(name, error)))
                .transpose()?;
            let (view, language) = (cli.view, cli.lang);
            return open_window(Launch {
                game: game?,
                view,
                lesson,
                budget,
                language,
                ..Launch::default()
            })
            .map_err(CliError::Window);
        }
        (Some(flag), ..) => return Err(CliError::WindowFlag(flag)),
        (None, _, Some(task)) => task,
    };

    let threads = if let Task::Sweep(sweep) = &task { sweep.threads } else { None };
    // Threads beyond the cores would only fight over them.
    let cores = std::thread::available_parallelism().map_or(usize::MAX, usize::from);
    // This thread is one of the workers. Starting them here turns a refusal into a message.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(cores.min(threads.unwrap_or(0).into()));
    pool.use_current_thread().build_global()?;
    let control = Control::with_budget(budget);
    match task {
        Task::Solve(solve) => solve.run(&control, out),
        Task::Strategy(strategy) => strategy.run(&control, out),
        Task::Sweep(sweep) => sweep.run(&control, out, status),
        Task::Check(check) => check.run(&control, out, status),
        Task::Trace { game, no_memo, style } => {
            let trace = Trace::record(&game.start()?, Method::new(style, !no_memo), &control)?;
            Ok(notation::write(&trace, out)?)
        }
    }
}
