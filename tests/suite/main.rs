//! All integration tests, in one binary so that the window's crates are linked once.

mod actions;
mod advice;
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
mod damaged_settings;
mod difficulties;
mod driver;
mod editing;
mod engines;
mod formula;
mod invariants;
mod layers;
mod learner;
mod lessons;
mod listings;
mod minimax;
mod nothing_lost;
mod output;
mod play;
mod practice;
mod proofs;
mod random;
mod reasons;
mod settings;
mod state;
mod store;
mod strategy;
mod strip;
mod sweep;
mod teaching;
mod tight;
mod trace;
mod two_windows;
mod undo;
mod window;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use can_i_win::game::{Position, Rules};
use proptest::test_runner::{Config, RngSeed};
use walkdir::WalkDir;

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

/// Whether the slow cases are all to be run, as they are in CI.
fn is_thorough() -> bool {
    env::var_os("CASES_TIMES").is_some()
}

/// The numbers in a sentence.
fn numbers_in(sentence: &str) -> Vec<i64> {
    sentence.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// Every third of many slow cases, or all of them in a thorough run.
fn sample<T>(cases: impl IntoIterator<Item = T>) -> Vec<T> {
    let step = if is_thorough() { 1 } else { 3 };
    cases.into_iter().step_by(step).collect()
}

/// The path and the text of a file of the package, or of every file under a folder.
fn sources(place: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in WalkDir::new(place) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let text = fs::read_to_string(&path).unwrap();
            found.push((path, text));
        }
    }
    found
}
