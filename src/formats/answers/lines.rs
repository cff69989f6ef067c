//! What each line of a text is.

use std::iter;

use anstream::adapter::strip_str;

use super::{
    Problem,
    header::Header,
    loose::{self, LooseAnswer},
    row::{self, DELIMITERS, fields, quotes_pair_up},
    value::{self, Reading},
};
use crate::{
    analysis::{check::Order, grid},
    game::{Rules, input::plain},
    solver::Control,
};

pub enum Line {
    /// The games that a snippet is about to print.
    Plan(Vec<Rules>),
    Header {
        header: Header,
        /// Whether it is the very one that the snippets print.
        is_snippets: bool,
    },
    BadHeader(Problem),
    Row(Result<Reading, Problem>),
    /// A snippet's row for a game that threw an exception.
    Threw {
        rules: Rules,
        message: String,
    },
    Loose(LooseAnswer),
    Other,
}

/// How many lines one example, or one row with a quoted note, can run on for.
const CONTINUATIONS: usize = 20;
/// How many lines the delimiter is judged by.
const SAMPLE_LINES: usize = 500;

/// The lines of a text, whether they end in LF, CRLF or CR.
pub fn split(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// A line without full-width forms and a terminal's colours.
pub fn clean(line: &str) -> String {
    strip_str(&plain(line)).collect()
}

/// The delimiter of the header or else that of most rows, judging by the first lines, or by those after
/// a snippet's plan.
pub fn delimiter(text: &str) -> char {
    let start = text.find("# can-i-win: max 1").unwrap_or(0);
    let sample: Vec<String> = split(&text[start..])
        .filter(|line| !line.trim().is_empty())
        .take(SAMPLE_LINES)
        .map(clean)
        .collect();
    DELIMITERS.into_iter().max_by_key(|&delimiter| Merit::of(delimiter, &sample)).unwrap_or(',')
}

/// How well a delimiter suits some lines. An earlier field outweighs the later ones.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    has_header: bool,
    good_rows: usize,
    faulty_rows: usize,
}

impl Merit {
    fn of(delimiter: char, lines: &[String]) -> Self {
        let mut merit = Self::default();
        for line in lines {
            let fields = fields(line, delimiter);
            // Prose too can name the columns, with spaces between.
            let may_be_prose = delimiter == ' ' && fields.len() != 3;
            if !may_be_prose && matches!(Header::of(&fields), Some(Ok(header)) if header.is_sure) {
                merit.has_header = true;
            }
            match row::parse(&fields, None) {
                Some(Ok(_)) => merit.good_rows += 1,
                Some(Err(_)) => merit.faulty_rows += 1,
                None => {}
            }
        }
        merit
    }
}

/// The lines that are not blank, with their numbers. It ends early if the work is stopped.
pub fn classify(
    text: &str,
    delimiter: char,
    control: &Control,
) -> impl Iterator<Item = (u32, Line)> {
    let mut rest = (1..).zip(split(text));
    let mut classifier = Classifier { delimiter, header: None, has_rows: false };
    control.plan(text.len() as u64);
    iter::from_fn(move || {
        while control.check().is_ok() {
            let (number, line) = rest.next()?;
            control.advance(line.len() as u64 + 1);
            let mut record = clean(line);
            if is_blank(&record) {
                continue;
            }
            let following = rest.clone().take(CONTINUATIONS).map(|(_, line)| clean(line));
            if let Some(whole) = continued(&record, delimiter, following) {
                let more_lines = whole.matches('\n').count();
                rest.nth(more_lines - 1);
                record = whole;
            }
            return Some((number, classifier.classify(&record)));
        }
        None
    })
}

/// Empty rows, a table's rules and Markdown's fences count as blank.
fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "-=:`\"".contains(c) || DELIMITERS.contains(&c))
}

/// All the lines of an example or of a quoted note that starts in this line and ends in a later one.
/// It never swallows an answer.
fn continued(
    line: &str,
    delimiter: char,
    following: impl Iterator<Item = String>,
) -> Option<String> {
    let is_whole: fn(&str) -> bool = if loose::opens_example(line) {
        loose::is_whole_example
    } else if opens_quoted_field(line, delimiter) {
        quotes_pair_up
    } else {
        return None;
    };
    if is_whole(line) {
        return None;
    }
    let mut whole = line.to_owned();
    for next in following {
        if starts_an_answer(&next) {
            return None;
        }
        whole.push('\n');
        whole.push_str(&next);
        if is_whole(&whole) {
            return Some(whole);
        }
    }
    None
}

/// Whether the line's last quotation mark stands at the start of a field.
fn opens_quoted_field(line: &str, delimiter: char) -> bool {
    let Some((before, _)) = line.rsplit_once('"') else { return false };
    before.is_empty() || before.trim_end_matches(' ').ends_with(delimiter)
}

fn starts_an_answer(line: &str) -> bool {
    let is_answer = loose::parse(line, Order::MaxFirst).is_some_and(|found| found.reading.is_ok());
    let leading_values = loose::words(line).take(3).filter(|word| value::is_value(word)).count();
    is_answer || leading_values == 3 || loose::opens_example(line)
}

/// Tells what each line is, given those before it.
struct Classifier {
    delimiter: char,
    header: Option<Header>,
    has_rows: bool,
}

impl Classifier {
    fn classify(&mut self, text: &str) -> Line {
        if !text.contains(|c: char| c.is_ascii_digit() || DELIMITERS.contains(&c)) {
            return Line::Other;
        }
        let mut fields = fields(text, self.delimiter);
        // `numpy` writes its header as a comment: `# max total answer`.
        if self.delimiter == ' ' && fields.first() == Some(&"#") {
            fields.remove(0);
        }
        if is_comment(text)
            && !matches!(self.header_in(&fields), Some(Ok(header)) if header.is_sure)
        {
            return plan(text).map_or(Line::Other, Line::Plan);
        }
        if let [max, total, answer, ..] = fields[..]
            && answer.starts_with("threw")
            && let Ok(rules) = value::game(max, total)
        {
            let message = text.split_once("threw").map_or("", |(_, message)| message.trim());
            return Line::Threw { rules, message: message.to_owned() };
        }
        if let Some(row) = row::parse(&fields, self.header)
            && (row.is_ok() || !self.is_debug_print(&fields))
        {
            self.has_rows = true;
            return Line::Row(row);
        }
        match self.header_in(&fields) {
            Some(Ok(header)) => {
                self.header = Some(header);
                Line::Header { header, is_snippets: fields == ["max", "total", "answer"] }
            }
            Some(Err(problem)) => Line::BadHeader(problem),
            None => {
                let order = self.header.map(Header::order).unwrap_or_default();
                loose::parse(text, order).map_or(Line::Other, Line::Loose)
            }
        }
    }

    /// Between spaces, a print such as `4 8` or `enter 4 True` is told from a faulty row only by its
    /// shape.
    fn is_debug_print(&self, fields: &[&str]) -> bool {
        self.delimiter == ' ' && (fields.len() < 3 || !value::is_number(fields[0]))
    }

    /// The header that these fields are, unless at this point they are more likely prose.
    fn header_in(&self, fields: &[&str]) -> Option<Result<Header, Problem>> {
        let found = Header::of(fields)?;
        // Any sentence splits at spaces, so there it takes more to be a header.
        let is_spaced = self.delimiter == ' ';
        let is_header = match &found {
            // Among the rows, `total,max,depth` is a debug print.
            Ok(header) if self.has_rows && !header.is_whole => false,
            Ok(header) if header.is_sure => {
                let comes_first = self.header.is_none() && !self.has_rows;
                !is_spaced || comes_first || header.width == 3
            }
            Ok(_) => !is_spaced && self.header.is_none_or(|earlier| !earlier.is_sure),
            Err(_) => !is_spaced,
        };
        is_header.then_some(found)
    }
}

/// A row that starts with a spreadsheet's `#N/A` is no comment.
fn is_comment(line: &str) -> bool {
    let after_hash = line.trim_start_matches([' ', '\t', '"']).strip_prefix('#');
    after_hash.is_some_and(|rest| !rest.starts_with(char::is_uppercase))
}

/// The games of a comment such as `# can-i-win: max 1 to 12, total 0 to 80`.
fn plan(comment: &str) -> Option<Vec<Rules>> {
    let words: Vec<&str> = loose::words(comment).collect();
    let ["can-i-win", "max", first, "to", last, "total", low, "to", high] = words[..] else {
        return None;
    };
    let maxes = first.parse().ok()?..=last.parse().ok()?;
    let totals = low.parse().ok()?..=high.parse().ok()?;
    grid(maxes, Some(&totals), false).ok()
}
