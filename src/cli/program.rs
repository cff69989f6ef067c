//! The window's flags, and the choice of a command.

use std::{
    env,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};
use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};

use super::{
    args::{GameArgs, VariantArgs},
    check,
    error::{CliError, tell},
    output::write_to_file,
    prove, solve, strategy, sweep,
};
use crate::{
    analysis::trace::Trace,
    document::ViewId,
    game::{InputError, Position, Rules, Variant, integer, limits},
    launch::Launch,
    solver::{Budget, Control, Method, Style},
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
    view: Option<ViewId>,
    #[arg(long, value_name = "NAME|FILE", help = t!("arg-lesson"))]
    lesson: Option<PathBuf>,
    #[arg(long, value_name = "MIB", global = true, value_parser = clap::value_parser!(u32).range(1..), help = t!("arg-memory"))]
    memory: Option<u32>,
    #[arg(long, global = true, help = t!("arg-lang"))]
    lang: Option<Language>,
    #[arg(short, long, value_name = "FILE", global = true, help = t!("arg-output"))]
    output: Option<PathBuf>,
    /// Given by the desktop entry, so that `desktop::alert` knows that nobody sees standard error.
    #[arg(long = "from-desktop", hide = true)]
    _from_desktop: bool,
}

#[derive(Subcommand)]
enum Task {
    #[command(about = t!("cli-solve"))]
    Solve(solve::SolveArgs),
    #[command(about = t!("cli-strategy"))]
    Strategy(strategy::StrategyArgs),
    #[command(about = t!("cli-prove"))]
    Prove(prove::ProveArgs),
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

impl Task {
    /// `file` is where `out` will end up, unless that is standard output.
    fn run(
        self,
        control: &Control,
        out: &mut dyn Write,
        file: Option<&Path>,
        status: &mut ExitCode,
    ) -> Result<(), CliError> {
        match self {
            Self::Solve(solve) => solve.run(control, out),
            Self::Strategy(strategy) => strategy.run(control, out),
            Self::Prove(prove) => prove.run(control, out),
            Self::Sweep(sweep) => sweep.run(control, out, status),
            Self::Check(check) => check.run(control, out, file, status),
            Self::Trace { game, no_memo, style } => {
                let trace = Trace::record(&game.start()?, Method::new(style, !no_memo), control)?;
                Ok(notation::write(&trace, out)?)
            }
        }
    }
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
        let variant = Variant::from(self.variant);
        if self.max.is_none() && self.total.is_none() && variant == Variant::default() {
            return Ok(None);
        }
        let max = match &self.max {
            Some(max) => integer("max", max)?,
            None => Rules::default().max().into(),
        };
        let total = match &self.total {
            Some(total) => integer("total", total)?,
            None => Rules::default().total(),
        };
        Ok(Some(Position::new(Rules::of(max, total, variant)?)))
    }

    fn budget(&self) -> Budget {
        match self.memory {
            Some(mib) => Budget::new(u64::from(mib) << 20),
            None => Budget::default(),
        }
    }

    /// What the window is to open with.
    fn launch(self) -> Result<Launch, CliError> {
        Ok(Launch {
            game: self.game()?,
            view: self.view,
            lesson: self.lesson.clone(),
            budget: self.budget(),
            language: self.lang,
            ..Launch::default()
        })
    }
}

/// Runs the program. `open_window` is called when there is no subcommand, and says what went
/// wrong if it fails. `alert` is then told of any failure too.
pub fn main(open_window: impl FnOnce(Launch) -> Result<(), String>, alert: fn(&str)) -> ExitCode {
    let words: Vec<String> =
        env::args_os().skip(1).map(|word| word.display().to_string()).collect();
    let is_for_window = !has_subcommand(&words);

    // The help is made while the arguments are parsed, so the language is needed first. Only the
    // window follows the system's: a command prints the same on every machine.
    let usual = if is_for_window { Language::of_system() } else { Language::En };
    language_flag(&words).and_then(Language::of_locale).unwrap_or(usual).adopt();

    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => {
            // The help and the version come this way too, but go to standard output.
            if is_for_window && error.use_stderr() {
                alert(&error.to_string());
            }
            error.exit()
        }
    };
    let mut status = ExitCode::SUCCESS;
    match run(cli, open_window, &mut status) {
        Ok(()) => status,
        Err(CliError::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => status,
        Err(failure) => {
            let message = failure.to_string();
            tell(&t!("cli-error", message));
            if is_for_window {
                alert(&message);
            }
            ExitCode::from(2)
        }
    }
}

/// It is needed before the words are parsed, and when they cannot be. `--view check` has none.
fn has_subcommand(words: &[String]) -> bool {
    let mut is_value = false;
    for word in words {
        if !is_value && Task::has_subcommand(word) {
            return true;
        }
        is_value = takes_value(word);
    }
    false
}

fn takes_value(word: &str) -> bool {
    let Some(name) = word.strip_prefix("--") else { return false };
    let command = Cli::command();
    command
        .get_arguments()
        .any(|flag| flag.get_long() == Some(name) && flag.get_action().takes_values())
}

/// The value in `--lang zh` or `--lang=zh`.
fn language_flag(words: &[String]) -> Option<&str> {
    let parts = words.iter().flat_map(|word| word.splitn(2, '='));
    parts.skip_while(|part| *part != "--lang").nth(1)
}

/// A command sets `status` before it prints, so that the status outlives a closed pipe.
fn run(
    mut cli: Cli,
    open_window: impl FnOnce(Launch) -> Result<(), String>,
    status: &mut ExitCode,
) -> Result<(), CliError> {
    let Some(task) = cli.task.take() else {
        if cli.output.is_some() {
            return Err(CliError::OutputWithoutCommand);
        }
        return open_window(cli.launch()?).map_err(CliError::Window);
    };
    if let Some(flag) = cli.window_flag() {
        return Err(CliError::WindowFlag(flag));
    }
    let control = Control::with_budget(cli.budget());
    start_threads(&task)?;
    let file = cli.output.as_deref().filter(|path| path.as_os_str() != "-");
    if let Some(path) = file {
        return write_to_file(path, |out| task.run(&control, out, file, status));
    }
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    task.run(&control, &mut out, None, status)?;
    Ok(out.flush()?)
}

/// Starts rayon's threads, of which this one is the first. Left to itself, rayon would panic if the
/// system refused one.
fn start_threads(task: &Task) -> Result<(), ThreadPoolBuildError> {
    let mut pool = ThreadPoolBuilder::new().use_current_thread();
    if let Task::Sweep(sweep) = task
        && let Some(threads) = sweep.threads
    {
        // Threads beyond the cores would only fight over them.
        let cores = std::thread::available_parallelism().map_or(usize::MAX, usize::from);
        pool = pool.num_threads(cores.min(threads.into()));
    }
    pool.build_global()
}

#[cfg(test)]
mod tests {
    use super::has_subcommand;

    #[test]
    fn a_flags_value_is_no_subcommand() {
        for (line, expected) in [
            ("--view check", false),
            ("--view strategy --max 0", false),
            ("--lesson check", false),
            ("--lesson=check", false),
            ("--game solve", false),
            ("check answers.csv", true),
            ("--lang zh check answers.csv", true),
            ("--memory=64 solve 4 8", true),
            ("--reuse solve 4 8", true),
        ] {
            let words: Vec<String> = line.split(' ').map(str::to_owned).collect();
            assert_eq!(has_subcommand(&words), expected, "{line}");
        }
    }
}
