//! What each line of a text is.

use std::iter;

use anstream::adapter::strip_str;

use super::{
    Problem,
    header::Header,
    loose,
    row::{self, DELIMITERS, fields},
    value::{self, Row},
};
use crate::{
    analysis::{check::Order, grid},
    game::{
        Rules,
        input::{excerpt, plain},
    },
    solver::Control,
};

pub enum Line {
    /// The games that a snippet is about to print.
    Plan(Vec<Rules>),
    /// It says whether it is the one that the snippets print.
    Header(Header, bool),
    BadHeader(Problem),
    Row(Row),
    /// A snippet's row for a game that threw this exception.
    Threw(Rules, String),
    /// An answer in another form than the table's, and whether it could hardly be anything else.
    Stray(Row, bool),
    Other,
}

/// How many lines one example, or one row with a quoted note, can run on for.
const CONTINUATIONS: usize = 20;

pub fn split(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// A line without full-width forms and a terminal's colours.
fn clean(line: &str) -> String {
    strip_str(&plain(line)).collect()
}

/// The delimiter of the header or else that of most rows, judging by the first lines, or by those after
/// a snippet's plan.
pub fn delimiter(text: &str) -> char {
    let lines = split(&text[text.find("# can-i-win: max 1").unwrap_or(0)..]);
    let sample: Vec<String> =
        lines.filter(|line| !line.trim().is_empty()).take(500).map(clean).collect();
    let merit = |&delimiter: &char| {
        let rows = sample.iter().map(|line| fields(line, delimiter));
        // Prose too can name the columns, with spaces between.
        let is_header = |fields: Vec<&str>| {
            matches!(Header::of(&fields), Some(Ok(Header { is_sure: true, .. })))
                && (delimiter != ' ' || fields.len() == 3)
        };
        let parsed = rows.clone().filter_map(|fields| row::parse(&fields, None));
        (rows.clone().any(is_header), parsed.clone().flatten().count(), parsed.count())
    };
    DELIMITERS.into_iter().max_by_key(merit).unwrap_or(',')
}

/// The lines that are not blank, with their numbers. It ends early if the work is stopped.
pub fn classify(
    text: &str,
    delimiter: char,
    control: &Control,
) -> impl Iterator<Item = (u32, Line)> {
    let mut rest = (1..).zip(split(text));
    let mut table = Table { delimiter, header: None, has_begun: false };
    control.plan(text.len() as u64);
    iter::from_fn(move || {
        loop {
            let (number, line) = rest.next().filter(|_| control.check().is_ok())?;
            control.advance(line.len() as u64 + 1);
            let mut record = clean(line);
            let ruling =
                |c: char| c.is_whitespace() || "-=:`\"".contains(c) || DELIMITERS.contains(&c);
            if record.chars().all(ruling) {
                continue;
            }
            let following = rest.clone().take(CONTINUATIONS).map(|(_, line)| clean(line));
            if let Some((whole, count)) = continued(&record, delimiter, following) {
                record = whole;
                rest.nth(count - 1);
            }
            return Some((number, table.line(&record)));
        }
    })
}

/// The whole of an example or of a quoted note that starts in this line, and how many more lines it
/// takes. It never swallows an answer.
fn continued(
    line: &str,
    delimiter: char,
    following: impl Iterator<Item = String>,
) -> Option<(String, usize)> {
    let is_whole: fn(&str) -> bool = if loose::opens_example(line) {
        loose::is_whole_example
    } else {
        |text| text.bytes().filter(|&byte| byte == b'"').count().is_multiple_of(2)
    };
    let opens_field = line.rsplit_once('"').is_some_and(|(before, _)| {
        before.is_empty() || before.trim_end_matches(' ').ends_with(delimiter)
    });
    if is_whole(line) || !opens_field && !loose::opens_example(line) {
        return None;
    }
    let is_apart = |line: &String| {
        let is_whole_row = matches!(loose::parse(line, Order::MaxFirst), Some((Ok(_), _)));
        let starts_as_row =
            loose::words(line).take(3).filter(|word| value::is_value(word)).count() == 3;
        is_whole_row || starts_as_row || loose::opens_example(line)
    };
    let mut whole = line.to_owned();
    let count = following.take_while(|line| !is_apart(line)).position(|line| {
        whole.extend(["\n", &line]);
        is_whole(&whole)
    })?;
    Some((whole, count + 1))
}

struct Table {
    delimiter: char,
    header: Option<Header>,
    has_begun: bool,
}

impl Table {
    /// Whether a line that could be a header is taken for one, and not for prose.
    fn accepts(&self, header: &Result<Header, Problem>) -> bool {
        match header {
            // Among the rows, `total,max,depth` is a debug print.
            Ok(Header { is_whole: false, .. }) if self.has_begun => false,
            Ok(Header { is_sure: true, width, .. }) => {
                self.delimiter != ' ' || self.header.is_none() && !self.has_begun || *width == 3
            }
            Ok(_) => self.delimiter != ' ' && self.header.is_none_or(|header| !header.is_sure),
            Err(_) => self.delimiter != ' ',
        }
    }

    fn line(&mut self, text: &str) -> Line {
        if !text.contains(|c: char| c.is_ascii_digit() || DELIMITERS.contains(&c)) {
            return Line::Other;
        }
        let mut fields = fields(text, self.delimiter);
        let is_marked = self.delimiter == ' ' && fields.first() == Some(&"#");
        fields.drain(..usize::from(is_marked));
        let named = || Header::of(&fields).filter(|header| self.accepts(header));
        // A row that starts with a spreadsheet's `#N/A` is no comment, and nor is `numpy`'s header.
        let comment = text.trim_start_matches([' ', '\t', '"']).strip_prefix('#');
        if comment.is_some_and(|rest| !rest.starts_with(char::is_uppercase))
            && !matches!(named(), Some(Ok(Header { is_sure: true, .. })))
        {
            return plan(text).map_or(Line::Other, Line::Plan);
        }
        if let [max, total, answer, ..] = fields[..]
            && answer.starts_with("threw")
            && let Ok(rules) = value::game(max, total)
        {
            let message = text.split_once("threw").map_or("", |(_, message)| message.trim());
            return Line::Threw(rules, excerpt(message));
        }
        // Between spaces, a debug print such as `4 8` or `enter 4 True` is told from a faulty row
        // only by its shape.
        let is_print = self.delimiter == ' ' && (fields.len() < 3 || !value::is_number(fields[0]));
        if let Some(row) = row::parse(&fields, self.header).filter(|row| row.is_ok() || !is_print) {
            self.has_begun = true;
            return Line::Row(row);
        }
        match named() {
            Some(Ok(header)) => {
                self.header = Some(header);
                return Line::Header(header, fields == ["max", "total", "answer"]);
            }
            Some(Err(problem)) => return Line::BadHeader(problem),
            None => {}
        }
        let order = self.header.map(Header::order).unwrap_or_default();
        loose::parse(text, order).map_or(Line::Other, |(row, is_sure)| Line::Stray(row, is_sure))
    }
}

fn plan(comment: &str) -> Option<Vec<Rules>> {
    let words: Vec<&str> = loose::words(comment).collect();
    let ["can-i-win", "max", first, "to", last, "total", low, "to", high] = words[..] else {
        return None;
    };
    let range = |from: &str, to: &str| Some(from.parse().ok()?..=to.parse().ok()?);
    grid(range(first, last)?, Some(&range(low, high)?), false).ok()
}
