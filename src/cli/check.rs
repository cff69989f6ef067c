//! `can-i-win check`.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Args;
use serde_json::json;

use super::{Failure, progress::with_bar};
use crate::{
    analysis::check::{Report, load, load_file, read},
    solver::Control,
};

#[derive(Args)]
pub struct Check {
    /// Rows of max, total and answer; - is standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(
        self,
        control: &Control,
        out: &mut dyn Write,
        status: &mut ExitCode,
    ) -> Result<(), Failure> {
        let (name, text) = if self.file.as_os_str() == "-" {
            ("standard input".to_owned(), load(io::stdin()))
        } else {
            (self.file.display().to_string(), load_file(&self.file))
        };
        let sheet = text
            .and_then(|text| with_bar("Reading", control, || read(&text, control)))
            .map_err(|error| Failure::Read(name, error))?;
        if let Some(note) = sheet.note() {
            let _ = writeln!(io::stderr(), "note: {note}");
        }
        let report = with_bar("Marking", control, || Report::mark(sheet, control))?;
        *status = ExitCode::from(u8::from(!report.wrong.is_empty()));

        if self.json {
            let first_wrong = report.first_wrong().map(|wrong| {
                let (max, total) = (wrong.rules.max(), wrong.rules.total());
                json!({"max": max, "total": total, "given": wrong.given, "expected": !wrong.given})
            });
            let summary = json!({
                "checked": report.cells.len(),
                "wrong": report.wrong.len(),
                "first_wrong": first_wrong,
                "likely_mistake": report.likely_mistake.map(|mistake| mistake.id),
            });
            return Ok(writeln!(out, "{summary}")?);
        }
        writeln!(out, "{}.", report.score())?;
        if let Some(counterexample) = report.counterexample() {
            writeln!(out, "{counterexample}")?;
        }
        if let Some(mistake) = report.likely_mistake {
            writeln!(
                out,
                "Likely mistake ({}): {}.\n{}",
                mistake.id, mistake.title, mistake.explanation
            )?;
        }
        Ok(())
    }
}
