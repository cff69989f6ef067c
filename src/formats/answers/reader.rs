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
};
use crate::{
    analysis::{
        check::{Attempt, Gap, Order, Sheet, Throws},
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
    let (plan, has_table) = survey(all());
    control.check()?;
    // Source code often holds examples and tests, which are not what it answers.
    if let Some(snippet) = Snippet::of_source(text).filter(|_| plan.is_none() && !has_table) {
        return Err(ReadError::Code(snippet));
    }

    let (mut sheet, mut problems) = (Sheet::default(), Problems::default());
    let (mut header, mut seen) = (None, HashSet::default());
    let last_line = lines::split(text).count() as u32;
    for (line, kind) in all() {
        let row = match kind {
            Line::Plan(_) => continue,
            Line::Header(found, _) => {
                header = Some(found);
                if found.is_sure {
                    continue;
                }
                None
            }
            Line::Threw(first, message) => {
                sheet.throws.get_or_insert(Throws { first, message, count: 0 }).count += 1;
                seen.try_reserve(1)?;
                seen.insert(first);
                continue;
            }
            Line::Row(Err(problem)) if line == last_line && has_table && problem.is_cut_off() => {
                sheet.cut_line = Some(line);
                None
            }
            Line::Row(Err(Problem::Shape(_) | Problem::Missing(_) | Problem::TooWide { .. }))
            | Line::BadHeader(_)
            | Line::Stray(..)
                if plan.is_some() =>
            {
                None
            }
            Line::Stray(row, is_sure) => Some(row).filter(|_| is_sure || !has_table),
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

    let place = |rules: Rules| (rules.max(), rules.total());
    sheet.attempts.sort_unstable_by_key(|answer| (place(answer.rules), answer.line));
    sheet.attempts.dedup_by(|later, first| {
        let same_game = later.rules == first.rules;
        if same_game && later.given != first.given {
            problems.add(later.line, Problem::Contradicts(*first));
        }
        same_game
    });
    let is_answered = |&game: &Rules| {
        sheet.attempts.binary_search_by_key(&place(game), |answer| place(answer.rules)).is_ok()
    };
    sheet.gap = plan.and_then(|plan| gap(&plan, |game| is_answered(game) || seen.contains(game)));
    // Nobody tests only totals that one pick reaches.
    let is_backwards =
        |answer: &Attempt| (1..answer.rules.max().into()).contains(&answer.rules.total());
    let backwards = sheet.attempts.iter().filter(|answer| is_backwards(answer)).count();
    sheet.doubt = match header {
        Some(header) => (!header.is_sure && has_table).then(|| header.order()),
        None => (backwards > 1 && 2 * backwards > sheet.attempts.len()).then_some(Order::MaxFirst),
    };
    match problems.count {
        1.. => Err(ReadError::Rows(problems.earliest.into_iter().collect(), problems.count)),
        _ if sheet.attempts.is_empty() && sheet.gap.is_none() && sheet.throws.is_none() => {
            Err(ReadError::Empty)
        }
        _ => Ok(sheet),
    }
}

fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), ReadError> {
    list.try_reserve(1)?;
    list.push(item);
    Ok(())
}

/// The games that the text sets out to answer if it is a snippet's output, and whether it has a table.
///
/// The first release's snippets print no plan. Their output is known by its header and its order.
fn survey(lines: impl Iterator<Item = (u32, Line)>) -> (Option<Vec<Rules>>, bool) {
    let usual = grid(1..=12, Some(&(0..=80)), false).unwrap_or_default();
    let (mut has_table, mut has_header, mut followed) = (false, false, 0);
    for (_, line) in lines {
        match line {
            Line::Plan(plan) => return (Some(plan), true),
            Line::Header(_, true) if !has_header => (has_header, followed) = (true, 0),
            Line::Row(Ok((rules, _))) | Line::Threw(rules, _) => {
                has_table = true;
                if usual.get(followed) == Some(&rules) {
                    followed += 1;
                } else if has_header || followed > 0 {
                    return (None, true);
                }
            }
            _ => {}
        }
    }
    // Without the header, only a stop within a later row gives it away.
    let is_usual = if has_header { followed > 0 } else { followed > 81 && followed % 81 != 0 };
    (is_usual.then_some(usual), has_table)
}

fn gap(plan: &[Rules], came: impl Fn(&Rules) -> bool) -> Option<Gap> {
    let start = plan.iter().position(|game| !came(game))?;
    let count = plan[start..].iter().filter(|game| !came(game)).count();
    Some(Gap { first: plan[start], count, is_the_end: start + count == plan.len() })
}
