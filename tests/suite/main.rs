//! All integration tests, in one binary so that the window's crates are linked once.

mod answers;
mod api;
mod card_player;
mod cards;
mod catalogue;
mod check;
mod class;
mod cli;
mod codes;
mod course;
mod driver;
mod editing;
mod engines;
mod formula;
mod invariants;
mod layers;
mod lessons;
mod minimax;
mod play;
mod practice;
mod proof;
mod random;
mod settings;
mod state;
mod store;
mod strategy;
mod tight;
mod trace;
mod two_windows;
#[cfg(feature = "gui")]
mod window;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use can_i_win::game::{Position, Rules};
use proptest::test_runner::{Config, RngSeed};

fn at(code: &str) -> Position {
    code.parse().unwrap()
}

fn rules(code: &str) -> Rules {
    at(code).rules()
}

/// The same random cases on every run. `CASES_TIMES` multiplies their number.
fn seeded(cases: u32) -> Config {
    let cases = cases * env::var("CASES_TIMES").map_or(1, |times| times.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(464), failure_persistence: None, ..Config::default() }
}

/// Every third of many slow cases, and all of them where `CASES_TIMES` is set.
fn sample<T>(cases: impl IntoIterator<Item = T>) -> Vec<T> {
    let step = if env::var_os("CASES_TIMES").is_some() { 1 } else { 3 };
    cases.into_iter().step_by(step).collect()
}

/// The path and the text of every source file under a folder of the package.
fn sources(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(path)
            } else {
                vec![(path.clone(), fs::read_to_string(path).unwrap())]
            }
        })
        .collect()
}
