//! `can-i-win check`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::{
    error::{CliError, tell},
    output::is_same_file,
    progress::with_bar,
};
use crate::{
    analysis::check::{Grade, Marks},
    formats::{
        answers::{Class, Paper, ReadError, Source},
        json_line,
        report::{self, Report},
    },
    solver::Control,
    text::{marking, snippet::Snippet, t},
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
        out_file: Option<&Path>,
        status: &mut ExitCode,
    ) -> Result<(), CliError> {
        if let Some(snippet) = self.snippet {
            return Ok(write!(out, "{}", snippet.code())?);
        }
        let is_out_file = |path: &Path| out_file.is_some_and(|file| is_same_file(file, path));
        if let Some(path) = self.paths.iter().find(|path| is_out_file(path)) {
            return Err(CliError::OutputIsInput(path.clone()));
        }
        let path = self.paths[0].clone();
        let source = Source::Paths(self.paths);
        let marked = with_bar(t!("doing-marking"), control, || Class::mark(&source, control));
        // CSV is always the table of a class, even for one file, and even if that is unreadable.
        let mut papers = match marked {
            Ok(Class::Many(papers)) => papers,
            Ok(Class::One(marks)) if self.csv => vec![Paper { path, marks: Ok(*marks) }],
            Ok(Class::One(marks)) => {
                *status = ExitCode::from(marks_status(&marks));
                if let Some(message) = marking::skipped(&marks.sheet) {
                    tell(&t!("cli-note", message));
                }
                if self.json {
                    return Ok(json_line(out, &Report::of(&marks))?);
                }
                return Ok(write!(out, "{}", marking::report(&marks))?);
            }
            Err(ReadError::Solve(error)) => return Err(error.into()),
            Err(error) if self.csv && error != ReadError::TooManyFiles => {
                vec![Paper { path, marks: Err(error) }]
            }
            Err(error) => return Err(CliError::Read(path, error)),
        };
        // The class's folder may hold the table of an earlier run, which is no student's.
        papers.retain(|paper| !(is_out_file(&paper.path) && report::is_csv_file(&paper.path)));
        if let Some(paper) = papers.iter().find(|paper| is_out_file(&paper.path)) {
            return Err(CliError::OutputIsInput(paper.path.clone()));
        }

        let worst = papers.iter().map(paper_status).max().unwrap_or(0);
        *status = ExitCode::from(worst);
        for paper in &papers {
            tell_problems(paper);
        }
        if self.json {
            report::write_json(out, &papers)?;
        } else if self.csv && out_file.is_some() {
            report::write_csv_file(out, &papers)?;
        } else if self.csv {
            report::write_csv(out, &papers)?;
        } else {
            write_table(out, &papers)?;
        }
        Ok(())
    }
}

/// The exit status: 0 for a pass, and otherwise 1.
fn marks_status(marks: &Marks) -> u8 {
    u8::from(marks.grade() != Grade::Pass)
}

/// As [`marks_status`], and 2 for a file that could not be marked.
fn paper_status(paper: &Paper) -> u8 {
    paper.marks.as_ref().map_or(2, marks_status)
}

/// Says on standard error what a table has no room for.
fn tell_problems(Paper { path, marks }: &Paper) {
    match marks {
        Ok(marks) => {
            if let Some(note) = marking::skipped(&marks.sheet) {
                let message = t!("cli-about-file", file = path.as_path(), message = note);
                tell(&t!("cli-note", message));
            }
        }
        Err(error) => {
            let message = CliError::Read(path.clone(), error.clone()).to_string();
            tell(&t!("cli-error", message));
        }
    }
}

fn write_table(out: &mut dyn Write, papers: &[Paper]) -> io::Result<()> {
    let mut rows = vec![marking::columns()];
    for paper in papers {
        // The reason why a file was not marked has gone to standard error.
        let marks = paper.marks.as_ref().map_err(|_| String::new());
        rows.push(marking::cells(&paper.path.display().to_string(), marks));
    }
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [usize; 5] = std::array::from_fn(widest);
    for row in &rows {
        let mut line = String::new();
        for (cell, width) in row.iter().zip(widths) {
            line += cell;
            line += &" ".repeat(width + 2 - cell.width());
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
