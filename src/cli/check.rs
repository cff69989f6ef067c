//! `can-i-win check`.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::{error::CliError, progress::with_bar};
use crate::{
    analysis::check::Marks,
    formats::{
        answers::{Class, Paper, ReadError, Source},
        json_line,
        report::{self, Report},
    },
    solver::Control,
    text::{about, marking, name, snippet::Snippet, t},
};

#[derive(Args)]
pub struct CheckArgs {
    #[arg(value_name = "PATH", required_unless_present = "snippet", help = t!("arg-paths"))]
    paths: Vec<PathBuf>,
    #[arg(long, help = t!("arg-json"))]
    json: bool,
    #[arg(long, conflicts_with = "json", help = t!("arg-csv"))]
    csv: bool,
    #[arg(long, value_name = "LANGUAGE", conflicts_with_all = ["paths", "json", "csv"], help = t!("arg-snippet"))]
    snippet: Option<Snippet>,
}

impl CheckArgs {
    pub fn run(
        self,
        control: &Control,
        out: &mut dyn Write,
        status: &mut ExitCode,
    ) -> Result<(), CliError> {
        if let Some(snippet) = self.snippet {
            return Ok(write!(out, "{}", snippet.code())?);
        }
        let (path, source) = (self.paths[0].clone(), Source::Paths(self.paths));
        let papers = match with_bar(t!("doing-marking"), control, || Class::mark(&source, control))
        {
            Ok(Class::Many(papers)) => papers,
            Ok(Class::One(marks)) if self.csv => vec![Paper { path, marks: Ok(*marks) }],
            Ok(Class::One(marks)) => {
                *status = ExitCode::from(u8::from(!marks.passes()));
                for message in marking::notes(&marks.sheet) {
                    let _ = writeln!(io::stderr(), "{}", t!("cli-note", message));
                }
                if self.json {
                    return Ok(json_line(out, &Report::of(&marks))?);
                }
                return Ok(write_report(out, &marks)?);
            }
            Err(ReadError::Solve(error)) => return Err(error.into()),
            Err(error) if self.csv && error != ReadError::TooManyFiles => {
                vec![Paper { path, marks: Err(error) }]
            }
            Err(error) => return Err(CliError::Read(path, error)),
        };
        let badness =
            |paper: &Paper| paper.marks.as_ref().map_or(2, |marks| u8::from(!marks.passes()));
        *status = ExitCode::from(papers.iter().map(badness).max().unwrap_or(0));
        for Paper { path, marks } in &papers {
            let lines = match marks {
                Ok(marks) => {
                    let note = |message| {
                        t!("cli-note", message = t!("cli-about-file", file = **path, message))
                    };
                    marking::notes(&marks.sheet).into_iter().map(note).collect()
                }
                Err(error) => vec![t!(
                    "cli-error",
                    message = CliError::Read(path.clone(), error.clone()).to_string()
                )],
            };
            for line in lines {
                let _ = writeln!(io::stderr(), "{line}");
            }
        }
        let write = match (self.json, self.csv) {
            (true, _) => report::write_json,
            (_, true) => report::write_csv,
            _ => write_table,
        };
        Ok(write(out, &papers)?)
    }
}

fn write_report(out: &mut dyn Write, marks: &Marks) -> io::Result<()> {
    writeln!(out, "{}", t!("sentence", clause = marking::verdict(marks)))?;
    for score in marking::by_winner(marks) {
        writeln!(out, "  {score}")?;
    }
    for finding in marking::findings(marks) {
        writeln!(out, "{finding}")?;
    }
    for mistake in &marks.mistakes {
        let heading =
            t!("cli-mistake", id = <&str>::from(mistake), title = name("mistake", mistake));
        writeln!(out, "{heading}\n{}", about("mistake", mistake, "explanation"))?;
    }
    marking::caution(marks).map_or(Ok(()), |caution| writeln!(out, "{caution}"))
}

fn write_table(out: &mut dyn Write, papers: &[Paper]) -> io::Result<()> {
    // The reasons have gone to standard error.
    let cells = |paper: &Paper| {
        marking::cells(
            &paper.path.display().to_string(),
            paper.marks.as_ref().map_err(|_| String::new()),
        )
    };
    let rows: Vec<_> = [marking::columns()].into_iter().chain(papers.iter().map(cells)).collect();
    let widths: [usize; 5] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0));
    for row in &rows {
        let padded =
            |(cell, width): (&String, usize)| cell.clone() + &" ".repeat(width + 2 - cell.width());
        writeln!(out, "{}", row.iter().zip(widths).map(padded).collect::<String>().trim_end())?;
    }
    Ok(())
}
