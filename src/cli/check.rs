//! `can-i-win check`.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Args;
use serde_json::json;

use super::{error::CliError, progress::with_bar};
use crate::{
    analysis::check::Marks,
    formats::answers::{load, load_file, read},
    solver::Control,
    text::{about, marking, name, t},
};

#[derive(Args)]
pub struct CheckArgs {
    #[arg(help = t!("arg-file"))]
    file: PathBuf,
    #[arg(long, help = t!("arg-json"))]
    json: bool,
}

impl CheckArgs {
    pub fn run(
        self,
        control: &Control,
        out: &mut dyn Write,
        status: &mut ExitCode,
    ) -> Result<(), CliError> {
        let (source, text) = if self.file.as_os_str() == "-" {
            (t!("cli-standard-input"), load(io::stdin()))
        } else {
            (self.file.display().to_string(), load_file(&self.file))
        };
        let sheet = text
            .and_then(|text| with_bar(t!("doing-reading"), control, || read(&text, control)))
            .map_err(|error| CliError::Read(source, error))?;
        if let Some(message) = marking::skipped(&sheet) {
            let _ = writeln!(io::stderr(), "{}", t!("cli-note", message));
        }
        let marks = with_bar(t!("doing-marking"), control, || Marks::of(sheet, control))?;
        *status = ExitCode::from(u8::from(!marks.wrong.is_empty()));

        if self.json {
            let first_wrong = marks.first_wrong().map(|wrong| {
                let (max, total) = (wrong.rules.max(), wrong.rules.total());
                json!({"max": max, "total": total, "given": wrong.given, "expected": !wrong.given})
            });
            let summary = json!({
                "checked": marks.cells.len(),
                "wrong": marks.wrong.len(),
                "first_wrong": first_wrong,
                "likely_mistake": marks.likely_mistake.map(<&str>::from),
            });
            return Ok(writeln!(out, "{summary}")?);
        }
        writeln!(out, "{}", t!("sentence", clause = marking::score(&marks)))?;
        if let Some(counterexample) = marking::counterexample(&marks) {
            writeln!(out, "{counterexample}")?;
        }
        if let Some(mistake) = marks.likely_mistake {
            let heading =
                t!("cli-mistake", id = <&str>::from(mistake), title = name("mistake", mistake));
            writeln!(out, "{heading}\n{}", about("mistake", mistake, "explanation"))?;
        }
        Ok(())
    }
}
