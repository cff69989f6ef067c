//! One small language for the map's filter, its claims, its x axis and `sweep`.

mod conjecture;
mod error;
mod evaluate;
mod judge_all;
mod left_out;
mod lexer;
mod parser;
mod syntax;

pub use conjecture::{Conjecture, ConjecturePart, Counts, Judgement};
pub use error::{Flaw, FormulaError};
pub use evaluate::Facts;
pub use judge_all::{JudgedCell, judge_all};
pub use left_out::LeftOut;
pub use parser::{parse_axis, parse_truth};
pub use syntax::Formula;
