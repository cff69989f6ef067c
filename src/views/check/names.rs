//! The names of a class's files, short enough for their column and still apart from each other.

use std::path::Path;

use crate::formats::answers::Paper;

/// The deepest folder that holds every file, which the table leaves out of their names.
pub fn shared_folder(papers: &[Paper]) -> &Path {
    let holds_all = |folder: &&Path| papers.iter().all(|paper| paper.path.starts_with(folder));
    let folder = papers.first().and_then(|first| first.path.ancestors().skip(1).find(holds_all));
    folder.unwrap_or(Path::new(""))
}

/// The name for the report on a file. Where each student has a folder, that is what names them.
pub fn report_name(file: Option<&Path>) -> String {
    let Some(file) = file else { return "can-i-win-report.txt".to_owned() };
    let mut name = String::new();
    for part in &file.with_extension("") {
        name.push_str(&part.to_string_lossy());
        name.push('-');
    }
    name + "report.txt"
}

/// A name that is too long loses its middle, since a course's site puts the student at the start,
/// and the files of one student differ at the end.
pub fn shortened(name: &str, fits: impl Fn(&str) -> bool) -> String {
    if fits(name) {
        return name.to_owned();
    }
    let characters: Vec<char> = name.chars().collect();
    let keeping = |at_each_end: usize| -> String {
        let start = &characters[..at_each_end];
        let end = &characters[characters.len() - at_each_end..];
        start.iter().chain(&['…']).chain(end).collect()
    };
    // Each try lays out text, so the longest that fits is found by halving.
    let lengths: Vec<usize> = (1..=characters.len() / 2).collect();
    match lengths.partition_point(|&length| fits(&keeping(length))) {
        0 => name.to_owned(),
        longest => keeping(longest),
    }
}
