//! Marks whatever is handed in: a text, a file, or a whole class's files.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{ReadError, load, read};
use crate::{
    analysis::check::{Marker, Marks},
    game::limits,
    solver::{Control, SolveError},
};

/// Where answers come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Text(String),
    /// Files and folders. `-` is standard input.
    Paths(Vec<PathBuf>),
}

/// One file's result.
#[derive(Debug)]
pub struct Paper {
    pub path: PathBuf,
    pub marks: Result<Marks, ReadError>,
}

#[derive(Debug)]
pub enum Class {
    /// One text or one file.
    One(Box<Marks>),
    Many(Vec<Paper>),
}

impl Class {
    /// The rows of the table. One text or file has none.
    pub fn papers(&self) -> &[Paper] {
        if let Self::Many(papers) = self { papers } else { &[] }
    }
    /// # Errors
    /// If the one text or file cannot be marked, if there are too many files, or if stopped.
    pub fn mark(source: &Source, control: &Control) -> Result<Self, ReadError> {
        let mut marker = Marker::default();
        let mut mark =
            |text: &str, control: &Control| Ok(marker.mark(read(text, control)?, control)?);
        let paths = match source {
            Source::Text(text) => return mark(text, control).map(Box::new).map(Self::One),
            Source::Paths(paths) => paths,
        };
        if let [path] = &paths[..]
            && !path.is_dir()
        {
            return mark(&load_path(path)?, control).map(Box::new).map(Self::One);
        }
        let files: Vec<_> =
            paths.iter().flat_map(|path| files(path)).take(limits::CLASS_FILES + 1).collect();
        if files.len() > limits::CLASS_FILES {
            return Err(ReadError::TooManyFiles);
        }
        control.plan(files.len() as u64);
        let papers = files.into_iter().map(|(path, found)| {
            let marks = found.and_then(|()| mark(&load_path(&path)?, &control.part()));
            control.advance(1);
            control.check().map(|()| Paper { path, marks })
        });
        Ok(Self::Many(papers.collect::<Result<_, SolveError>>()?))
    }
}

fn load_path(path: &Path) -> Result<String, ReadError> {
    if path.as_os_str() == "-" { load(io::stdin()) } else { load(File::open(path)?) }
}

/// The file itself or, by name, the files at any depth of a folder.
fn files(path: &Path) -> Vec<(PathBuf, Result<(), ReadError>)> {
    if !path.is_dir() {
        return vec![(path.to_owned(), Ok(()))];
    }
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let found =
        walk.filter_entry(|entry| entry.depth() == 0 || !is_litter(entry)).filter_map(|entry| {
            match entry {
                Ok(entry) => entry.file_type().is_file().then(|| (entry.into_path(), Ok(()))),
                Err(error) => Some((
                    error.path().unwrap_or(path).to_owned(),
                    Err(io::Error::from(error).into()),
                )),
            }
        });
    let found: Vec<_> = found.take(limits::CLASS_FILES + 1).collect();
    if found.is_empty() { vec![(path.to_owned(), Err(ReadError::EmptyFolder))] } else { found }
}

/// What systems and spreadsheets leave in folders.
fn is_litter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.')
        || name.starts_with("~$")
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&&*name)
}
