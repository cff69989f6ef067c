//! The game itself. Input is validated once, into types that cannot be illegal.

mod code;
pub(crate) mod digits;
mod error;
pub mod limits;
mod player;
mod pool;
mod position;
mod rules;

pub use error::InputError;
pub use player::{Player, Winner};
pub use pool::Pool;
pub use position::Position;
pub use rules::Rules;
pub(crate) use rules::pool_sum;
