//! Reads answers from text as people really write it.
//!
//! Lines before the table that do not look like a row are titles. They are skipped and listed.
//! From there on, every line is blank, a header, a `#` comment, an answer or an error.

use std::collections::BTreeMap;

use super::{
    decode::LIMIT_BYTES,
    row::{Header, is_comment, is_value, looks_like_row, parse},
};
use crate::{
    game::{
        Rules,
        digits::{counted, joined, plain},
        limits,
    },
    solver::{Control, SolveError},
};

/// One answer to be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub rules: Rules,
    pub given: bool,
    pub line: u32,
}

/// The answers in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// One for each game, by max and then total.
    pub answers: Vec<Answer>,
    /// The lines that were taken for titles or comments.
    pub skipped: Vec<u32>,
}

impl Sheet {
    /// Which lines were skipped, as a sentence.
    pub fn note(&self) -> Option<String> {
        match &self.skipped[..] {
            [] => None,
            [line] => Some(format!("Line {line} was skipped as a title or comment.")),
            lines => {
                let more = if lines.len() > SHOWN_PROBLEMS { " and more" } else { "" };
                let lines = joined(lines.iter().take(SHOWN_PROBLEMS), ", ");
                Some(format!("Lines {lines}{more} were skipped as titles or comments."))
            }
        }
    }
}

/// Why there is nothing to mark.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("The file cannot be read: {0}.")]
    Io(String),
    #[error("A file of answers is limited to {} MiB, and this one is larger.", limits::ANSWERS_MIB)]
    TooLarge,
    #[error("This is not a text file. Save the answers as CSV or plain text.")]
    NotText,
    #[error(
        "There are no answers here. Each row needs a max, a total and an answer, as in 4,8,true."
    )]
    Empty,
    /// The first few problems, a line each, and how many there are.
    #[error("Nothing was marked, because of {}:\n{}", counted(.1, "problem", "problems"), .0)]
    Rows(String, usize),
    #[error(transparent)]
    Stopped(#[from] SolveError),
}

const SHOWN_PROBLEMS: usize = 20;

#[derive(Default)]
struct Problems {
    /// Those on the earliest lines, and one more.
    earliest: BTreeMap<u32, String>,
    count: usize,
}

impl Problems {
    fn add(&mut self, line: u32, problem: String) {
        self.count += 1;
        self.earliest.insert(line, problem);
        if self.earliest.len() > SHOWN_PROBLEMS + 1 {
            self.earliest.pop_last();
        }
    }

    fn into_error(self) -> ReadError {
        let lines =
            self.earliest.into_iter().enumerate().map(|(index, (line, problem))| match index {
                SHOWN_PROBLEMS => format!("More follow, from line {line} on."),
                _ => format!("Line {line}: {problem}"),
            });
        ReadError::Rows(joined(lines, "\n"), self.count)
    }
}

/// Reads all the answers in a text.
///
/// # Errors
/// If there are none, if a row cannot be read, if two rows contradict each other, or if stopped.
pub fn read(text: &str, control: &Control) -> Result<Sheet, ReadError> {
    if text.chars().count() as u64 > LIMIT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = plain(text).replace("\r\n", "\n").replace('\r', "\n");
    let (mut sheet, mut problems) = (Sheet::default(), Problems::default());
    let mut header: Option<Header> = None;
    let mut in_table = false;
    for_each_row(&text, control, |line, fields| {
        if fields.iter().all(|field| field.trim_matches(['-', '=', ':', '`', '\x1a']).is_empty()) {
            return;
        }
        if fields.iter().flat_map(|field| field.lines().skip(1)).any(holds_row) {
            let problem = "A quotation mark is not closed, and swallows the rows after it.";
            problems.add(line, problem.to_owned());
        } else if let Some(found) = Header::of(fields) {
            match found {
                Ok(found) => header = Some(found),
                Err(problem) => problems.add(line, problem),
            }
            in_table = true;
        } else if is_comment(fields) || !(in_table || looks_like_row(fields)) {
            sheet.skipped.push(line);
        } else {
            in_table = true;
            match parse(fields, header) {
                Ok((rules, given)) => sheet.answers.push(Answer { rules, given, line }),
                Err(problem) => problems.add(line, problem),
            }
        }
    })?;

    sheet.answers.sort_by_key(|answer| (answer.rules.max(), answer.rules.total()));
    sheet.answers.dedup_by(|later, first| {
        let same_game = later.rules == first.rules;
        if same_game && later.given != first.given {
            problems.add(later.line, {
                let (max, total) = (first.rules.max(), first.rules.total());
                format!(
                    "Max {max}, total {total} is {} here and {} on line {}.",
                    later.given, first.given, first.line
                )
            });
        }
        same_game
    });
    match problems.count {
        1.. => Err(problems.into_error()),
        _ if sheet.answers.is_empty() => Err(ReadError::Empty),
        _ => Ok(sheet),
    }
}

/// Whether a line inside a quoted field is a row, and not part of a note.
fn holds_row(line: &str) -> bool {
    let fields: Vec<&str> =
        line.split(DELIMITERS.map(char::from)).filter(|field| !field.is_empty()).collect();
    parse(&fields, None).is_ok()
}

/// In a tie, the later one is taken.
const DELIMITERS: [u8; 5] = *b" |\t;,";

/// Splits the text into trimmed fields, at the delimiter that makes the most rows of it.
fn for_each_row(
    text: &str,
    control: &Control,
    mut visit: impl FnMut(u32, &[&str]),
) -> Result<(), SolveError> {
    let sample: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).take(500).collect();
    let rows_at = |delimiter: &u8| {
        let is_row = |line: &str| {
            let fields =
                line.split(char::from(*delimiter)).map(|field| field.trim().trim_matches('"'));
            fields.filter(|field| is_value(field)).count() >= 2
        };
        sample.iter().filter(|line| is_row(line)).count()
    };
    let delimiter = DELIMITERS.into_iter().max_by_key(rows_at).unwrap_or(b',');

    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    control.plan(text.len() as u64);
    // Reading valid text from memory into rows of any length cannot fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        let Some(position) = record.position() else { continue };
        // A record's position is that of the blank lines before it.
        let rest = &text.as_bytes()[position.byte() as usize..];
        let line =
            position.line() as usize + rest.iter().take_while(|&&byte| byte == b'\n').count();
        let mut fields: Vec<&str> = if delimiter == b' ' {
            record
                .iter()
                .flat_map(|field| field.split('\t'))
                .filter(|field| !field.is_empty())
                .collect()
        } else {
            record.iter().collect()
        };
        for field in &mut fields {
            *field = field.trim().trim_matches(['"', '\'']);
        }
        visit(line as u32, &fields);
        control.advance(reader.position().byte() - position.byte());
        control.check()?;
    }
    Ok(())
}
