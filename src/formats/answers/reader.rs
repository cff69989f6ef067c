//! Finds the answers among whatever else a program or a person has written.
//!
//! A line that is no answer is skipped and listed. That cannot earn a pass, which takes every usual
//! game. A line that looks like an answer and cannot be read is an error where it may be a lost row.

use foldhash::HashSet;

use super::{
    Problem, ReadError,
    error::Problems,
    header::{ANSWER, Header, MAX, Order, TOTAL},
    lines,
    load::LIMIT_BYTES,
    loose, plan,
    rival::{OtherColumns, Rival},
    row,
    value::{self, Reading, is_number},
};
use crate::{
    analysis::check::{Attempt, Plan, Sheet, Throws},
    game::{Rules, input::excerpt, limits},
    solver::Control,
};

/// What one reading of a text has found.
pub struct Contents {
    pub sheet: Sheet,
    pub rivals: Vec<Rival>,
    /// Whether a header or a plan says which of a game's numbers is the max.
    pub states_its_order: bool,
}

/// Reads all the answers in a text. Where it does not name a game's numbers, they are in this `order`.
pub fn read(text: &str, order: Order, control: &Control) -> Result<Contents, ReadError> {
    check_limits(text)?;
    let mut reader = Reader::new(text, order);
    control.plan(text.len() as u64);
    for (number, line) in lines::numbered(text, reader.delimiter) {
        control.check()?;
        control.advance(line.len() as u64 + 1);
        reader.take(number, &line)?;
    }
    reader.finish()
}

fn check_limits(text: &str) -> Result<(), ReadError> {
    if text.chars().count() as u64 > LIMIT_BYTES {
        return Err(ReadError::TooLarge);
    }
    // Pictures, programs and workbooks have runs of zeros, and no text has.
    if text.contains("\0\0") {
        return Err(ReadError::NotText);
    }
    match lines::split(text).position(|line| line.len() > limits::LINE_KIB << 10) {
        Some(index) => Err(ReadError::LongLine(index + 1)),
        None => Ok(()),
    }
}

/// The lines of one form that look like answers.
#[derive(Default)]
struct Answers {
    attempts: Vec<Attempt>,
    problems: Problems,
    /// The lines that cannot be read, and could be a solution's own prints.
    strays: Problems,
}

impl Answers {
    fn is_empty(&self) -> bool {
        self.attempts.is_empty() && self.problems.is_empty() && self.strays.is_empty()
    }

    fn add(&mut self, line: u32, reading: Result<Reading, Problem>) -> Result<(), ReadError> {
        match reading {
            Ok(Reading { rules, given }) => {
                self.attempts.try_reserve(1)?;
                self.attempts.push(Attempt { rules, given, line });
            }
            Err(problem) if problem.could_be_a_stray_print() => self.strays.add(line, problem),
            Err(problem) => self.problems.add(line, problem),
        }
        Ok(())
    }

    fn append(&mut self, mut more: Self) -> Result<(), ReadError> {
        self.attempts.try_reserve(more.attempts.len())?;
        self.attempts.append(&mut more.attempts);
        self.problems.append(more.problems);
        self.strays.append(more.strays);
        Ok(())
    }

    /// Sorts the answers, and keeps the first for each game. A later one that differs is a problem.
    fn merge_repeats(&mut self) {
        self.attempts.sort_unstable_by_key(|answer| (answer.rules.place(), answer.line));
        self.attempts.dedup_by(|later, first| {
            let same_game = later.rules == first.rules;
            if same_game && later.given != first.given {
                self.problems.add(later.line, Problem::Contradicts(*first));
            }
            same_game
        });
    }
}

/// Builds the sheet, a line at a time.
struct Reader {
    delimiter: char,
    last_line: u32,
    order: Order,
    /// The latest one, and the columns of it that are not marked.
    header: Option<Header>,
    other_columns: OtherColumns,
    /// The first line and its problem, while the only headers are faulty ones.
    bad_header: Option<(u32, Problem)>,
    rivals: Vec<Rival>,
    plan: Plan,
    rows: Answers,
    /// Answers outside the table, such as `canIWin(4, 8) = true`.
    sure: Answers,
    /// What could be answers, such as `[4, 8, 1]`.
    unsure: Answers,
    /// Until the end, `skipped` has every line that is no part of the table.
    sheet: Sheet,
}

impl Reader {
    fn new(text: &str, order: Order) -> Self {
        Self {
            delimiter: lines::delimiter(text),
            last_line: lines::split(text).count() as u32,
            order,
            header: None,
            other_columns: OtherColumns::default(),
            bad_header: None,
            rivals: Vec::new(),
            plan: Plan::default(),
            rows: Answers::default(),
            sure: Answers::default(),
            unsure: Answers::default(),
            sheet: Sheet::default(),
        }
    }

    fn take(&mut self, number: u32, line: &str) -> Result<(), ReadError> {
        if let Some(games) = plan::parse(line) {
            self.plan.try_reserve(games.len())?;
            // A game that is named again comes at its later place.
            self.plan.extend(games.into_iter().zip(0..));
            self.order = Order::MaxFirst;
            return Ok(());
        }
        let mut fields = row::fields(line, self.delimiter);
        // `numpy` writes its header as a comment: `# max total answer`.
        if self.delimiter == ' ' && fields.first() == Some(&"#") {
            fields.remove(0);
        }
        if is_comment(line) {
            match self.header_in(&fields) {
                Some(Ok(header)) if header.known_names >= 2 => self.start_table(header),
                _ => self.skip(number)?,
            }
            return Ok(());
        }
        if let Some((game, remark)) = self.game_and_answer(&fields) {
            if remark.starts_with("threw") {
                return self.add_throw(game, line);
            }
            if remark.eq_ignore_ascii_case("timeout") {
                self.sheet.too_slow.get_or_insert(game);
                return Ok(());
            }
        }
        match row::parse(&fields, self.header.as_ref(), self.order) {
            Some(Ok(reading)) => {
                self.other_columns.take_row(&fields, reading.given);
                self.rows.add(number, Ok(reading))
            }
            Some(Err(problem)) if !self.is_spaced_print(&fields) => {
                self.take_bad_row(number, line, problem)
            }
            _ => self.take_other_line(number, line, &fields),
        }
    }

    /// The game of a row, and whatever stands in the place of its answer.
    fn game_and_answer<'a>(&self, fields: &[&'a str]) -> Option<(Rules, &'a str)> {
        let columns = self.header.as_ref().map_or(self.order.columns(), |header| header.columns);
        let game = value::game(fields.get(columns[MAX])?, fields.get(columns[TOTAL])?).ok()?;
        Some((game, fields.get(columns[ANSWER])?))
    }

    /// Between spaces, a print such as `4 8` or `enter 4 True` is told from a faulty row only by its
    /// shape.
    fn is_spaced_print(&self, fields: &[&str]) -> bool {
        self.delimiter == ' ' && (fields.len() < 3 || !is_number(fields[0]))
    }

    fn take_bad_row(&mut self, number: u32, line: &str, problem: Problem) -> Result<(), ReadError> {
        if self.plan.is_empty() && loose::has_several_answers(line) {
            self.rows.add(number, Err(Problem::SeveralAnswers(excerpt(line.trim()))))?;
        } else if number == self.last_line && self.has_rows() && problem.is_cut_off() {
            self.sheet.breaks_off = true;
        } else {
            self.rows.add(number, Err(problem))?;
        }
        self.skip(number)
    }

    fn take_other_line(
        &mut self,
        number: u32,
        line: &str,
        fields: &[&str],
    ) -> Result<(), ReadError> {
        match self.header_in(fields) {
            Some(Ok(header)) => {
                self.start_table(header);
                return Ok(());
            }
            Some(Err(problem)) => {
                self.bad_header.get_or_insert((number, problem));
            }
            None => match loose::parse(line, self.order) {
                Some(answer) if answer.is_sure => self.sure.add(number, answer.reading)?,
                Some(answer) => self.unsure.add(number, answer.reading)?,
                None => {}
            },
        }
        self.skip(number)
    }

    /// The header that these fields are, unless at this point they can only be a print.
    fn header_in(&self, fields: &[&str]) -> Option<Result<Header, Problem>> {
        let found = Header::of(fields)?;
        let comes_first = self.header.is_none() && !self.has_rows();
        // Any sentence splits at spaces, so there it takes more to be a header.
        let is_spaced = self.delimiter == ' ';
        let is_header = match &found {
            // Among the rows, `total,max,depth` is a print.
            Ok(header) if self.has_rows() && header.known_names < 3 => false,
            Ok(header) if header.known_names >= 2 => !is_spaced || comes_first || fields.len() == 3,
            _ => !is_spaced && comes_first,
        };
        if is_header { Some(found) } else { None }
    }

    fn start_table(&mut self, header: Header) {
        let earlier = std::mem::replace(&mut self.other_columns, OtherColumns::of(&header));
        self.rivals.extend(earlier.rivals());
        self.order = header.order();
        self.header = Some(header);
        self.bad_header = None;
    }

    fn has_rows(&self) -> bool {
        !self.rows.attempts.is_empty()
    }

    fn add_throw(&mut self, game: Rules, line: &str) -> Result<(), ReadError> {
        let throws = self.sheet.throws.get_or_insert_with(|| {
            let message = line.split_once("threw").map_or("", |(_, message)| message.trim());
            Throws { first: game, message: message.to_owned(), count: 0, games: HashSet::default() }
        });
        throws.count += 1;
        throws.games.try_reserve(1)?;
        throws.games.insert(game);
        Ok(())
    }

    fn skip(&mut self, line: u32) -> Result<(), ReadError> {
        self.sheet.skipped.try_reserve(1)?;
        self.sheet.skipped.push(line);
        Ok(())
    }

    fn finish(mut self) -> Result<Contents, ReadError> {
        // With no row below it, it was no header: code has lines such as `solve(m, t, memo)`.
        if let Some((line, problem)) = self.bad_header.take()
            && !self.rows.is_empty()
        {
            let mut problems = Problems::default();
            problems.add(line, problem);
            return Err(ReadError::Rows(problems));
        }
        let has_plan = !self.plan.is_empty();
        // Beside a table that announces itself, whatever has another form is a print.
        let is_table_alone = has_plan || (self.header.is_some() && self.has_rows());
        let mut answers = self.rows;
        if !is_table_alone {
            answers.append(self.sure)?;
            if answers.attempts.is_empty() {
                answers.append(self.unsure)?;
            }
            let answer_lines: HashSet<u32> =
                answers.attempts.iter().map(|answer| answer.line).collect();
            self.sheet.skipped.retain(|line| !answer_lines.contains(line));
        }
        answers.merge_repeats();

        let mut sheet = self.sheet;
        sheet.attempts = answers.attempts;
        sheet.find_gap(&self.plan);
        // A game that a plan names and that is lost fails anyway.
        if sheet.gap.is_some() && !has_plan {
            answers.problems.append(answers.strays);
        }
        if !answers.problems.is_empty() {
            return Err(ReadError::Rows(answers.problems));
        }
        if sheet.attempts.is_empty()
            && sheet.throws.is_none()
            && sheet.too_slow.is_none()
            && !has_plan
        {
            return Err(ReadError::Empty);
        }
        self.rivals.extend(self.other_columns.rivals());
        let states_its_order = has_plan || self.header.is_some();
        Ok(Contents { sheet, rivals: self.rivals, states_its_order })
    }
}

/// A row that starts with a spreadsheet's `#N/A` is no comment.
fn is_comment(line: &str) -> bool {
    let after_hash = line.trim_start_matches([' ', '\t', '"']).strip_prefix('#');
    after_hash.is_some_and(|rest| !rest.starts_with(char::is_uppercase))
}
