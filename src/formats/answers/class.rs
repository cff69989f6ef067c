//! Marks whatever is handed in: a text, a file, or a whole class's files.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{ReadError, load, marking::mark_text};
use crate::{
    analysis::check::{Marker, Marks},
    formats::Cause,
    game::limits,
    solver::Control,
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
        match source {
            Source::Text(text) => Self::mark_one(text, control),
            Source::Paths(paths) => match &paths[..] {
                [path] if !path.is_dir() => Self::mark_one(&load_path(path)?, control),
                _ => Self::mark_many(paths, control),
            },
        }
    }

    fn mark_one(text: &str, control: &Control) -> Result<Self, ReadError> {
        let marks = mark_text(text, &mut Marker::default(), control)?;
        Ok(Self::One(Box::new(marks)))
    }

    fn mark_many(paths: &[PathBuf], control: &Control) -> Result<Self, ReadError> {
        let mut files = Vec::new();
        for path in paths {
            files.extend(find_files(path));
            if files.len() > limits::CLASS_FILES {
                return Err(ReadError::TooManyFiles);
            }
        }
        control.plan(files.len() as u64);
        let mut marker = Marker::default();
        let mut papers = Vec::new();
        for FoundPath { path, error } in files {
            let marks = match error {
                Some(error) => Err(error),
                None => {
                    load_path(&path).and_then(|text| mark_text(&text, &mut marker, &control.part()))
                }
            };
            control.advance(1);
            control.check()?;
            papers.push(Paper { path, marks });
        }
        Ok(Self::Many(papers))
    }
}

fn load_path(path: &Path) -> Result<String, ReadError> {
    if path.as_os_str() == "-" {
        return load(io::stdin());
    }
    let file = File::open(path)?;
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    if ["zip", "7z", "rar", "tar", "gz", "tgz"].iter().any(|archive| ending == *archive) {
        return Err(ReadError::Archive);
    }
    load(file)
}

/// A file to mark or, with an error, a place that gives none.
struct FoundPath {
    path: PathBuf,
    error: Option<ReadError>,
}

/// The file itself or, by name, the files at any depth of a folder. It stops one past the limit.
fn find_files(path: &Path) -> Vec<FoundPath> {
    if !path.is_dir() {
        return vec![FoundPath { path: path.to_owned(), error: None }];
    }
    let mut found = Vec::new();
    for entry in walk(path, usize::MAX) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                found.push(FoundPath { path: entry.into_path(), error: None });
            }
            Ok(entry) if entry.depth() > 0 && is_students_empty_folder(&entry) => {
                let error = Some(ReadError::EmptyFolder);
                found.push(FoundPath { path: entry.into_path(), error });
            }
            Ok(_) => {}
            Err(error) => {
                let path = error.path().unwrap_or(path).to_owned();
                // Only a loop of links has no error of the system's behind it.
                let cause = error.io_error().map_or_else(|| Cause::other(&error), Cause::from);
                found.push(FoundPath { path, error: Some(ReadError::Io(cause)) });
            }
        }
        if found.len() > limits::CLASS_FILES {
            break;
        }
    }
    if found.is_empty() {
        found.push(FoundPath { path: path.to_owned(), error: Some(ReadError::EmptyFolder) });
    }
    found
}

fn walk(folder: &Path, depth: usize) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let walk = WalkDir::new(folder).follow_links(true).max_depth(depth).sort_by_file_name();
    walk.into_iter().filter_entry(|entry| entry.depth() == 0 || !is_litter(entry))
}

/// Whether a folder holds anything that gets a row of its own, down to this depth.
fn has_files(folder: &Path, depth: usize) -> bool {
    walk(folder, depth).any(|entry| entry.map_or(true, |entry| entry.file_type().is_file()))
}

/// Only the outermost of several empty folders counts. One beside a student's files is just a part
/// of their project.
fn is_students_empty_folder(entry: &DirEntry) -> bool {
    if !entry.file_type().is_dir() || has_files(entry.path(), usize::MAX) {
        return false;
    }
    let Some(parent) = entry.path().parent() else { return false };
    let mut outer_folders = entry.path().ancestors().skip(1).take(entry.depth() - 1);
    let is_in_a_project = outer_folders.any(|folder| has_files(folder, 1));
    entry.depth() == 1 || (has_files(parent, usize::MAX) && !is_in_a_project)
}

/// What systems and spreadsheets leave in folders.
fn is_litter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.')
        || name.starts_with("~$")
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&&*name)
}
