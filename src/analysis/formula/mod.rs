//! One small language for the map's filter, its claims, its x axis and `sweep`.

mod conjecture;
mod error;
mod evaluate;
mod lexer;
mod parser;
mod syntax;

pub use conjecture::{Conjecture, ConjecturePart, Counts, Judgement};
pub use error::{Flaw, FormulaError};
pub use parser::{parse_axis, parse_truth};
pub use syntax::Formula;
