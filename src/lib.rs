//! An exact solver for "Can I Win" (LeetCode 464), and the explorer built on it.
//!
//! Two players take turns adding unused numbers from 1 to `max` to one sum. Whoever brings it to
//! `total` or more wins or, [if the rules say so](game::Rules::with_misere), loses.
//!
//! ```
//! use can_i_win::{
//!     analysis::Solver,
//!     game::{Position, Rules, Winner},
//!     solver::Control,
//! };
//!
//! assert!(can_i_win::can_i_win(4, 8)?);
//!
//! // From the middle of a game. Another thread could watch or stop this through the `Control`.
//! let position = Position::new(Rules::new(4, 8)?).play([1])?;
//! let mut solver = Solver::new(&Control::default());
//! let evaluation = solver.evaluate(&position)?;
//! assert_eq!((evaluation.winner, evaluation.length), (Winner::Second, Some(4)));
//! assert_eq!(solver.best_line(&position)?, [2, 3, 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Architecture
//!
//! Each module imports only from those above it.
//!
//! | Module | Job |
//! | --- | --- |
//! | [`game`] | Rules, positions, game codes, and every limit |
//! | [`solver`] | The two engines, the stop flag, progress and the memory budget |
//! | [`analysis`] | Data only: move values, lines, proofs, cards and sweeps; formulas, traces and marking |
//! | `text` | Every sentence, from the Fluent catalogue in `assets/text/` |
//! | `document` | All that the user has made: games, patterns, levels and lessons |
//! | `formats` | Every file, and the one module that knows the earlier formats: answers, CSV, saved rows, settings, lessons |
//! | `work` | Questions and answers as plain data. Reading a missing answer asks the one scheduler for it |
//! | `launch` | What the command line hands to the window |
//! | `session` | What all views share: the document with its Undo, the preferences, and the answers behind `Revealed` |
//! | `desktop` | Message boxes, the colour scheme and signals |
//! | `widgets` | The theme, the tiles, the heatmap, fields. They know no session |
//! | `views` | One struct and one folder for each view, behind the trait `View` |
//! | `lessons` | Teaching, editing and handouts, through the views' one interface |
//! | `app` | Holds the session and the views: the top bar, keys, export, saving |
//! | `cli` | The subcommands, straight onto `analysis` |
//!
//! The window is behind the default feature `gui`.
//!
//! # Stability
//!
//! What this documentation shows keeps working in later releases. The hidden modules are reachable
//! only so that the binary, the tests and the benchmarks can use them, and may change at any time.

#![cfg_attr(
    not(feature = "gui"),
    allow(dead_code, unused_imports, reason = "only the window uses it")
)]

pub mod analysis;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "gui")]
mod desktop;
#[doc(hidden)]
pub mod document;
#[doc(hidden)]
pub mod formats;
pub mod game;
#[doc(hidden)]
pub mod launch;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod lessons;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod session;
pub mod solver;
#[doc(hidden)]
pub mod text;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod views;
#[cfg(feature = "gui")]
mod widgets;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod work;

/// LeetCode's question: can the first player force a win, with no number used twice?
///
/// # Errors
/// If `max` is outside 1 to 40, or memory is short.
pub fn can_i_win(max: i64, total: i64) -> Result<bool, solver::SolveError> {
    let start = game::Position::new(game::Rules::new(max, total)?);
    Ok(analysis::Solver::new(&solver::Control::default()).winner(&start)?.can_i_win())
}
