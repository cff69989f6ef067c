//! Finds the answers among whatever else a program or a person has written.
//!
//! A line that is no answer is skipped and listed, and one that looks like an answer and cannot be
//! read is an error. A snippet's output is read more leniently, since its plan shows if a game is lost.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::{
    Problem, ReadError,
    decode::LIMIT_BYTES,
    lines::{self, Line},
    value::is_number,
};
use crate::{
    analysis::{
        check::{Attempt, Doubt, Gap, Order, Sheet, Throws},
        grid,
    },
    game::{Rules, limits},
    solver::Control,
    text::{marking::NAMED_LINES, snippet::Snippet},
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
/// If there are none, if a row cannot be read, if two rows contradict each other, if the text is past
/// a limit or memory is short, or if stopped.
pub fn read(text: &str, control: &Control) -> Result<Sheet, ReadError> {
    if text.chars().count() as u64 > LIMIT_BYTES {
        return Err(ReadError::TooLarge);
    }
    if let Some(index) = lines::split(text).position(|line| line.len() > limits::LINE_KIB << 10) {
        return Err(ReadError::LongLine(index + 1));
    }
    let delimiter = lines::delimiter(text);
    let all = || lines::classify(text, delimiter, control);
    let Survey { origin, has_table, has_sure_answers } = survey(all());
    control.check()?;
    // Source code often holds examples and tests, which are not what it answers. A traceback quotes code.
    let may_be_code = text.split("Traceback (").next().filter(|_| !has_table);
    if let Some(snippet) = may_be_code.and_then(Snippet::of_source) {
        return Err(ReadError::Code(snippet));
    }

    let (mut sheet, mut problems) = (Sheet::default(), Problems::default());
    let (mut header, mut thrown) = (None, HashSet::default());
    let mut plan = if origin == Origin::FirstSnippet { usual_plan() } else { Vec::new() };
    let last_line = lines::split(text).count() as u32;
    for (line, kind) in all() {
        let row = match kind {
            Line::Plan(games) => {
                plan.try_reserve(games.len())?;
                plan.extend(games);
                plan.sort_by_key(|game| game.place());
                plan.dedup();
                continue;
            }
            Line::Header(found, _) => {
                header = Some(found);
                if found.is_sure {
                    continue;
                }
                None
            }
            Line::Threw(first, message) => {
                sheet.throws.get_or_insert(Throws { first, message, count: 0 }).count += 1;
                thrown.try_reserve(1)?;
                thrown.insert(first);
                continue;
            }
            Line::Row(Err(problem)) if line == last_line && has_table && problem.is_cut_off() => {
                sheet.cut_line = Some(line);
                None
            }
            Line::Row(Err(Problem::Shape(_) | Problem::Missing(_) | Problem::TooWide { .. }))
            | Line::BadHeader(_)
            | Line::Stray(..)
                if origin != Origin::Unknown =>
            {
                None
            }
            Line::Row(row) if origin == Origin::Snippet => Some(row).filter(|row| match row {
                Ok((game, _)) => {
                    plan.binary_search_by_key(&game.place(), |game| game.place()).is_ok()
                }
                Err(problem) => matches!(problem, Problem::NotAnAnswer(text) if !is_number(text)),
            }),
            Line::Stray(row @ Err(Problem::Missing(_)), _) if !has_table => Some(row),
            Line::Stray(row, is_sure) => Some(row).filter(|_| is_sure || !has_sure_answers),
            Line::BadHeader(problem) => Some(Err(problem)),
            Line::Row(row) => Some(row),
            Line::Other => None,
        };
        match row {
            Some(Ok((rules, given))) => push(&mut sheet.attempts, Attempt { rules, given, line })?,
            Some(Err(problem)) => problems.add(line, problem),
            None => push(&mut sheet.skipped, line)?,
        }
    }
    control.check()?;

    sheet.attempts.sort_unstable_by_key(|answer| (answer.rules.place(), answer.line));
    sheet.attempts.dedup_by(|later, first| {
        let same_game = later.rules == first.rules;
        if same_game && later.given != first.given {
            problems.add(later.line, Problem::Contradicts(*first));
        }
        same_game
    });
    sheet.gap =
        gap(&plan, |game| sheet.find(game.max(), game.total()).is_some() || thrown.contains(game));
    sheet.doubt = match header {
        Some(header) => header.doubt().filter(|_| has_table),
        None => seems_backwards(&sheet.attempts).then_some(Doubt::Order(Order::MaxFirst)),
    };
    match problems.count {
        1.. => Err(ReadError::Rows(problems.earliest.into_iter().collect(), problems.count)),
        _ if sheet.attempts.is_empty() && sheet.gap.is_none() && sheet.throws.is_none() => {
            Err(ReadError::Empty)
        }
        _ => Ok(sheet),
    }
}

/// Nobody tests mostly totals that one pick reaches.
fn seems_backwards(attempts: &[Attempt]) -> bool {
    let is_backwards =
        |answer: &&Attempt| (1..answer.rules.max().into()).contains(&answer.rules.total());
    let backwards = attempts.iter().filter(is_backwards).count();
    backwards > 1 && 2 * backwards > attempts.len()
}

fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), ReadError> {
    list.try_reserve(1)?;
    list.push(item);
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// A snippet that prints its plan.
    Snippet,
    /// A snippet of the first release, known by its header and its order.
    FirstSnippet,
    Unknown,
}

/// What must be known of the whole text before any line is judged.
struct Survey {
    origin: Origin,
    has_table: bool,
    has_sure_answers: bool,
}

fn usual_plan() -> Vec<Rules> {
    grid(1..=12, Some(&(0..=80)), false).unwrap_or_default()
}

fn survey(lines: impl Iterator<Item = (u32, Line)>) -> Survey {
    let (usual, mut followed) = (usual_plan(), Some(0));
    let (mut has_table, mut has_sure_answers, mut has_header) = (false, false, false);
    for (_, line) in lines {
        match line {
            Line::Plan(_) => {
                return Survey { origin: Origin::Snippet, has_table: true, has_sure_answers: true };
            }
            Line::Header(_, true) if !has_header => (has_header, followed) = (true, Some(0)),
            Line::Row(Ok((rules, _))) | Line::Threw(rules, _) => {
                (has_table, has_sure_answers) = (true, true);
                followed = followed
                    .filter(|&count| usual.get(count) == Some(&rules))
                    .map(|count| count + 1);
            }
            Line::Stray(Ok(_), true) => has_sure_answers = true,
            _ => {}
        }
    }
    // Without the header, only a stop within a later row gives it away.
    let is_usual = followed
        .is_some_and(|count| if has_header { count > 0 } else { count > 81 && count % 81 != 0 });
    Survey {
        origin: if is_usual { Origin::FirstSnippet } else { Origin::Unknown },
        has_table,
        has_sure_answers,
    }
}

fn gap(plan: &[Rules], came: impl Fn(&Rules) -> bool) -> Option<Gap> {
    let start = plan.iter().position(|game| !came(game))?;
    let count = plan[start..].iter().filter(|game| !came(game)).count();
    Some(Gap { first: plan[start], count, is_the_end: start + count == plan.len() })
}
