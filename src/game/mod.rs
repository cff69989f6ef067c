//! The game itself. Input is validated once, into types that cannot be illegal.

mod board;
mod code;
mod error;
pub(crate) mod input;
pub mod limits;
mod player;
mod pool;
mod position;
pub(crate) mod print;
mod rules;
mod variant;

#[doc(hidden)]
pub use board::Board;
pub use error::InputError;
pub(crate) use input::integer;
pub use player::{Player, Winner};
pub use pool::{Numbers, Pool};
pub use position::Position;
pub use rules::Rules;
pub(crate) use rules::pool_sum;
#[doc(hidden)]
pub use variant::Variant;
