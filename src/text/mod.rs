//! Every sentence.

pub mod listing;
pub mod narration;
pub mod notation;
pub mod wording;
