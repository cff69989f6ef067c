//! From a text to its lines, and the delimiter that splits them into fields.

use std::iter;

use anstream::adapter::strip_str;

use super::{
    header::{Header, Order},
    loose,
    row::{self, DELIMITERS, fields, quotes_pair_up},
    value,
};
use crate::game::input::plain;

/// How many lines one example, or one row with a quoted note, can run on for.
const CONTINUATIONS: usize = 20;
/// How many lines the delimiter is judged by.
const SAMPLE_LINES: usize = 500;

/// The lines of a text, whether they end in LF, CRLF or CR.
pub fn split(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// A line without full-width forms and a terminal's colours.
fn clean(line: &str) -> String {
    strip_str(&plain(line)).collect()
}

/// The delimiter of the header or else that of most rows, judging by the first lines, or by those after
/// a plan.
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
            if !may_be_prose
                && matches!(Header::of(&fields), Some(Ok(header)) if header.known_names >= 2)
            {
                merit.has_header = true;
            }
            match row::parse(&fields, None, Order::MaxFirst) {
                Some(Ok(_)) => merit.good_rows += 1,
                Some(Err(_)) => merit.faulty_rows += 1,
                None => {}
            }
        }
        merit
    }
}

/// The lines that are not blank, cleaned, with their numbers. What runs on over several counts as one.
pub fn numbered(text: &str, delimiter: char) -> impl Iterator<Item = (u32, String)> {
    let mut rest = (1..).zip(split(text));
    iter::from_fn(move || {
        loop {
            let (number, line) = rest.next()?;
            let line = clean(line);
            if is_blank(&line) {
                continue;
            }
            let following = rest.clone().take(CONTINUATIONS).map(|(_, line)| clean(line));
            let Some(whole) = continued(&line, delimiter, following) else {
                return Some((number, line));
            };
            let more_lines = whole.matches('\n').count();
            rest.nth(more_lines - 1);
            return Some((number, whole));
        }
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
