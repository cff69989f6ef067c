//! Finds the answers among whatever else a program or a person has written.
//!
//! A line that is no answer is skipped and listed, and one that looks like an answer and cannot be
//! read is an error. A snippet's output is read more leniently, since its plan shows if a game is lost.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::{
    Problem, ReadError,
    decode::LIMIT_BYTES,
    header::Header,
    lines::{self, Line},
    loose::LooseAnswer,
    rival,
    source::refuse_source_code,
    value::{Reading, is_number},
};
use crate::{
    analysis::{
        check::{Attempt, Doubt, Gap, Order, Sheet, Throws},
        grid,
    },
    game::{Rules, limits},
    solver::Control,
    text::marking::NAMED_LINES,
};

/// Reads all the answers in a text.
///
/// # Errors
/// If there are none, if a row cannot be read, if two rows contradict each other, if the text is past
/// a limit or memory is short, or if stopped.
pub fn read(text: &str, control: &Control) -> Result<Sheet, ReadError> {
    check_limits(text)?;
    let delimiter = lines::delimiter(text);

    let overview = Overview::of(lines::classify(text, delimiter, control));
    control.check()?;
    // Code can hold a few rows, in a comment, but not more of them than of all its other lines.
    if overview.origin == Origin::Unknown && overview.rows <= overview.other_lines {
        refuse_source_code(text)?;
    }

    let last_line = lines::split(text).count() as u32;
    let mut reader = SheetReader::new(overview, last_line);
    for (number, line) in lines::classify(text, delimiter, control) {
        reader.take(number, line)?;
    }
    if let Some(header) = reader.header {
        reader.sheet.rival = rival::find(text, delimiter, header, control);
    }
    control.check()?;
    reader.finish()
}

fn check_limits(text: &str) -> Result<(), ReadError> {
    if text.chars().count() as u64 > LIMIT_BYTES {
        return Err(ReadError::TooLarge);
    }
    match lines::split(text).position(|line| line.len() > limits::LINE_KIB << 10) {
        Some(index) => Err(ReadError::LongLine(index + 1)),
        None => Ok(()),
    }
}

/// What printed a text.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// A snippet that prints its plan.
    Snippet,
    /// A snippet that prints no plan, known by its header and by the order of its games.
    SnippetWithoutPlan,
    Unknown,
}

/// What must be known of the whole text before any line is judged.
struct Overview {
    origin: Origin,
    /// The good rows of a table, up to any plan.
    rows: usize,
    other_lines: usize,
    has_sure_answers: bool,
}

/// The snippets try each max with this many totals, from 0 up.
const USUAL_TOTALS: usize = 81;

fn usual_plan() -> Vec<Rules> {
    let totals = 0..=USUAL_TOTALS as i64 - 1;
    grid(1..=12, Some(&totals), false).unwrap_or_default()
}

impl Overview {
    fn of(lines: impl Iterator<Item = (u32, Line)>) -> Self {
        let usual = usual_plan();
        let mut rows = 0;
        let mut other_lines = 0;
        let mut has_sure_answers = false;
        let mut has_snippets_header = false;
        // How many games have come in the usual order, or `None` once one has not.
        let mut in_order = Some(0);
        for (_, line) in lines {
            match line {
                Line::Plan(_) => {
                    return Self {
                        origin: Origin::Snippet,
                        rows,
                        other_lines,
                        has_sure_answers: true,
                    };
                }
                Line::Header { is_snippets: true, .. } if !has_snippets_header => {
                    has_snippets_header = true;
                    in_order = Some(0);
                }
                Line::Row(Ok(Reading { rules, .. })) | Line::Threw { rules, .. } => {
                    rows += 1;
                    has_sure_answers = true;
                    in_order = match in_order {
                        Some(count) if usual.get(count) == Some(&rules) => Some(count + 1),
                        _ => None,
                    };
                }
                Line::Loose(LooseAnswer { reading: Ok(_), is_sure: true }) => {
                    has_sure_answers = true;
                    other_lines += 1;
                }
                _ => other_lines += 1,
            }
        }
        let is_snippet = match in_order {
            Some(count) if has_snippets_header => count > 0,
            // Anybody's loop could print whole rows of games in this order, and mean to end there.
            Some(count) => count > USUAL_TOTALS && !count.is_multiple_of(USUAL_TOTALS),
            None => false,
        };
        let origin = if is_snippet { Origin::SnippetWithoutPlan } else { Origin::Unknown };
        Self { origin, rows, other_lines, has_sure_answers }
    }

    fn has_table(&self) -> bool {
        self.rows > 0 || self.origin == Origin::Snippet
    }
}

/// Builds the sheet, a line at a time.
struct SheetReader {
    overview: Overview,
    last_line: u32,
    sheet: Sheet,
    problems: Problems,
    /// The latest one.
    header: Option<Header>,
    /// The games that should come, by max and then total.
    plan: Vec<Rules>,
}

impl SheetReader {
    fn new(overview: Overview, last_line: u32) -> Self {
        let plan = match overview.origin {
            Origin::SnippetWithoutPlan => usual_plan(),
            Origin::Snippet | Origin::Unknown => Vec::new(),
        };
        Self {
            overview,
            last_line,
            sheet: Sheet::default(),
            problems: Problems::default(),
            header: None,
            plan,
        }
    }

    fn take(&mut self, number: u32, line: Line) -> Result<(), ReadError> {
        match line {
            Line::Plan(games) => self.add_to_plan(games),
            Line::Header { header, .. } => {
                self.header = Some(header);
                if header.is_sure { Ok(()) } else { self.skip(number) }
            }
            Line::Threw { rules, message } => self.add_throw(rules, message),
            Line::Row(Err(problem)) if self.breaks_off(number, &problem) => {
                self.sheet.cut_line = Some(number);
                self.skip(number)
            }
            Line::Row(row) if self.row_counts(&row) => self.add(number, row),
            Line::Loose(answer) if self.loose_answer_counts(&answer) => {
                self.add(number, answer.reading)
            }
            Line::BadHeader(problem) if self.overview.origin == Origin::Unknown => {
                self.add(number, Err(problem))
            }
            Line::Row(_) | Line::Loose(_) | Line::BadHeader(_) | Line::Other => self.skip(number),
        }
    }

    fn breaks_off(&self, number: u32, problem: &Problem) -> bool {
        number == self.last_line && self.overview.has_table() && problem.is_cut_off()
    }

    /// In a snippet's output, a row that the snippet cannot have printed is the solution's debug print.
    fn row_counts(&self, row: &Result<Reading, Problem>) -> bool {
        match self.overview.origin {
            Origin::Unknown => true,
            Origin::SnippetWithoutPlan => !matches!(
                row,
                Err(Problem::Shape(_) | Problem::Missing(_) | Problem::TooWide { .. })
            ),
            Origin::Snippet => match row {
                Ok(reading) => self.is_planned(reading.rules),
                Err(Problem::NotAnAnswer(text)) => !is_number(text),
                Err(_) => false,
            },
        }
    }

    /// A doubtful answer counts only in a text that has no better ones.
    fn loose_answer_counts(&self, answer: &LooseAnswer) -> bool {
        let Overview { origin, has_sure_answers, .. } = self.overview;
        if origin != Origin::Unknown {
            return false;
        }
        let lacks_output = matches!(answer.reading, Err(Problem::Missing(_)));
        answer.is_sure || !has_sure_answers || (lacks_output && !self.overview.has_table())
    }

    fn is_planned(&self, game: Rules) -> bool {
        self.plan.binary_search_by_key(&game.place(), |planned| planned.place()).is_ok()
    }

    fn add_to_plan(&mut self, games: Vec<Rules>) -> Result<(), ReadError> {
        self.plan.try_reserve(games.len())?;
        self.plan.extend(games);
        self.plan.sort_by_key(|game| game.place());
        self.plan.dedup();
        Ok(())
    }

    fn add_throw(&mut self, game: Rules, message: String) -> Result<(), ReadError> {
        let none_yet = Throws { first: game, message, count: 0, games: HashSet::default() };
        let throws = self.sheet.throws.get_or_insert(none_yet);
        throws.count += 1;
        throws.games.try_reserve(1)?;
        throws.games.insert(game);
        Ok(())
    }

    fn add(&mut self, line: u32, reading: Result<Reading, Problem>) -> Result<(), ReadError> {
        match reading {
            Ok(Reading { rules, given }) => {
                self.sheet.attempts.try_reserve(1)?;
                self.sheet.attempts.push(Attempt { rules, given, line });
            }
            Err(problem) => self.problems.add(line, problem),
        }
        Ok(())
    }

    fn skip(&mut self, line: u32) -> Result<(), ReadError> {
        self.sheet.skipped.try_reserve(1)?;
        self.sheet.skipped.push(line);
        Ok(())
    }

    fn finish(mut self) -> Result<Sheet, ReadError> {
        self.merge_repeats();
        if self.problems.count > 0 {
            let Problems { earliest, count } = self.problems;
            return Err(ReadError::Rows { earliest, count });
        }
        self.sheet.gap = self.gap();
        self.sheet.doubt = self.doubt();
        let sheet = self.sheet;
        if sheet.attempts.is_empty() && sheet.gap.is_none() && sheet.throws.is_none() {
            return Err(ReadError::Empty);
        }
        Ok(sheet)
    }

    /// Sorts the answers, and keeps the first for each game. A later one that differs is a problem.
    fn merge_repeats(&mut self) {
        self.sheet.attempts.sort_unstable_by_key(|answer| (answer.rules.place(), answer.line));
        self.sheet.attempts.dedup_by(|later, first| {
            let same_game = later.rules == first.rules;
            if same_game && later.given != first.given {
                self.problems.add(later.line, Problem::Contradicts(*first));
            }
            same_game
        });
    }

    fn gap(&self) -> Option<Gap> {
        let is_missing = |game: &Rules| {
            let threw = self.sheet.throws.as_ref().is_some_and(|all| all.games.contains(game));
            !threw && self.sheet.find(game.max(), game.total()).is_none()
        };
        let start = self.plan.iter().position(is_missing)?;
        let count = self.plan[start..].iter().filter(|game| is_missing(game)).count();
        Some(Gap { first: self.plan[start], count, is_the_end: start + count == self.plan.len() })
    }

    fn doubt(&self) -> Option<Doubt> {
        match self.header {
            Some(header) if self.overview.has_table() => header.doubt(),
            None if seems_backwards(&self.sheet.attempts) => Some(Doubt::Order(Order::MaxFirst)),
            _ => None,
        }
    }
}

/// Whether most totals are below their max. Nobody tests mostly games that one pick ends.
fn seems_backwards(attempts: &[Attempt]) -> bool {
    let is_backwards =
        |answer: &&Attempt| (1..answer.rules.max().into()).contains(&answer.rules.total());
    let backwards = attempts.iter().filter(is_backwards).count();
    backwards > 1 && 2 * backwards > attempts.len()
}

#[derive(Default)]
struct Problems {
    /// By line: those that the message spells out, and one more to say where the rest begin.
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
