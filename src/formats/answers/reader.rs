//! Reads answers from text as people really write it.
//!
//! Lines before the table that do not look like a row are titles. They are skipped and listed.
//! From there on, every line is blank, a header, a `#` comment, an answer or an error.

use std::collections::BTreeMap;

use super::{
    Problem, ReadError,
    decode::LIMIT_BYTES,
    row::{Header, is_comment, is_value, looks_like_row, parse},
};
use crate::{
    analysis::check::{Attempt, Sheet},
    game::digits::plain,
    solver::{Control, SolveError},
    text::marking::NAMED_LINES,
};

#[derive(Default)]
struct Problems {
    /// Those on the earliest lines, and one more.
    earliest: BTreeMap<u32, Problem>,
    count: usize,
}

impl Problems {
    fn add(&mut self, line: u32, problem: Problem) {
        self.count += 1;
        self.earliest.insert(line, problem);
        if self.earliest.len() > NAMED_LINES + 1 {
            self.earliest.pop_last();
        }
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
            problems.add(line, Problem::OpenQuote);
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
                Ok((rules, given)) => sheet.attempts.push(Attempt { rules, given, line }),
                Err(problem) => problems.add(line, problem),
            }
        }
    })
    .map_err(ReadError::Stopped)?;

    sheet.attempts.sort_by_key(|answer| (answer.rules.max(), answer.rules.total()));
    sheet.attempts.dedup_by(|later, first| {
        let same_game = later.rules == first.rules;
        if same_game && later.given != first.given {
            problems.add(later.line, Problem::Contradicts(*first));
        }
        same_game
    });
    match problems.count {
        1.. => Err(ReadError::Rows(problems.earliest.into_iter().collect(), problems.count)),
        _ if sheet.attempts.is_empty() => Err(ReadError::Empty),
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
