//! `can-i-win prove`.

use std::io::Write;

use clap::Args;

use super::{args::PositionArgs, error::CliError, progress::with_bar};
use crate::{
    analysis::Proof,
    formats::json_line,
    solver::Control,
    text::{self, t},
};

#[derive(Args)]
pub struct ProveArgs {
    #[command(flatten)]
    position: PositionArgs,
    #[arg(long, help = t!("arg-json"))]
    json: bool,
}

impl ProveArgs {
    pub fn run(self, control: &Control, out: &mut dyn Write) -> Result<(), CliError> {
        let position = self.position.parse()?;
        let (proof, sizes) =
            with_bar(t!("doing-proof"), control, || Proof::find(position.board(), control))?;
        if self.json {
            return Ok(json_line(out, &proof)?);
        }
        Ok(text::proof::write(out, &position, &proof, sizes.as_ref())?)
    }
}
