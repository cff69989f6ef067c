//! The arguments that several commands share.

use clap::Args;

use crate::{
    game::{InputError, Position, Rules, Variant, integer, limits},
    text::t,
};

#[derive(Args)]
pub struct GameArgs {
    #[arg(allow_negative_numbers = true, help = t!("arg-max", limit = limits::MAX))]
    max: String,
    #[arg(allow_negative_numbers = true, help = t!("arg-total"))]
    total: String,
    #[command(flatten)]
    variant: VariantArgs,
}

#[derive(Args)]
pub struct PositionArgs {
    #[command(flatten)]
    game: GameArgs,
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true, help = t!("arg-moves"))]
    moves: String,
}

#[derive(Args, Clone, Copy)]
pub struct VariantArgs {
    #[arg(long, help = t!("arg-reuse"))]
    pub reuse: bool,
    #[arg(long, help = t!("arg-misere"))]
    pub misere: bool,
}

impl GameArgs {
    pub fn start(&self) -> Result<Position, InputError> {
        let max = integer("max", &self.max)?;
        let total = integer("total", &self.total)?;
        Ok(Position::new(Rules::of(max, total, self.variant.into())?))
    }
}

impl PositionArgs {
    pub fn parse(&self) -> Result<Position, InputError> {
        self.game.start()?.play_text(&self.moves)
    }
}

impl From<VariantArgs> for Variant {
    fn from(VariantArgs { reuse, misere }: VariantArgs) -> Self {
        Self { reuse, misere }
    }
}
