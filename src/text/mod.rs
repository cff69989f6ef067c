//! Every sentence. The words are in `assets/text/`; this module chooses among them.

pub mod card;
mod catalogue;
pub mod errors;
pub mod formula;
mod language;
pub mod listing;
pub mod marking;
pub mod narration;
pub mod notation;
pub mod practice;
pub mod proof;
pub mod reason;
pub mod snippet;
pub mod strategy;
pub mod wording;

pub use catalogue::{Value, about, message, name};
pub use language::Language;

pub use crate::t;
