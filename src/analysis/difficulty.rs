//! What takes a search of its own to know about a game: what explains it, how long its proof is,
//! and what it costs the memoized search.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Mutex, PoisonError},
};

use rayon::prelude::*;

use super::{
    Analyst, Cell, Finding, ShortRule,
    card::{has_card, may_have_card},
    proof::ProofSizes,
    strategy::{Candidate, Lookahead, find_rule},
    trace::calls_by_total,
};
use crate::{
    game::{Board, Position, Rules, Winner, limits},
    solver::{Control, Method, SolveError, search, table::Subsets},
};

/// What can be looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Calls,
    /// The size of the shortest proof.
    Cases,
    /// A short rule alone, which is far quicker than a card.
    Rule,
    /// A short rule, or else a card.
    Strategy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explanation {
    Rule(ShortRule),
    Card,
    /// No rule was found, and no card has been looked for.
    NoRule,
    /// Both were looked for.
    NoneFound,
    /// The game is too large for the map to look.
    PastLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cases {
    Found(u64),
    /// Nobody wins, or the game is too large for the proof that it needs.
    NoProof,
}

impl Cases {
    pub fn found(self) -> Option<u64> {
        match self {
            Self::Found(cases) => Some(cases),
            Self::NoProof => None,
        }
    }
}

/// What has been found about one game from its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    pub calls: Option<u64>,
    pub cases: Option<Cases>,
    pub explanation: Option<Explanation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedGame {
    pub rules: Rules,
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug)]
pub struct RatedCell {
    pub cell: Cell,
    pub difficulty: Difficulty,
}

impl From<Cell> for RatedCell {
    fn from(cell: Cell) -> Self {
        Self { cell, difficulty: Difficulty::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task {
    pub rules: Rules,
    pub topic: Topic,
}

impl Difficulty {
    pub const UNKNOWN: Self = Self { calls: None, cases: None, explanation: None };

    /// Whether working on this task would add anything.
    pub fn lacks(self, Task { rules, topic }: Task) -> bool {
        match (topic, self.explanation) {
            (Topic::Calls, _) => self.calls.is_none() && rules.max() <= limits::SEARCH_MAX,
            (Topic::Cases, _) => self.cases.is_none(),
            (Topic::Rule | Topic::Strategy, None) => rules.foregone().is_none(),
            (Topic::Strategy, Some(Explanation::NoRule)) => may_have_card(Board::new(rules)),
            (Topic::Rule | Topic::Strategy, Some(_)) => false,
        }
    }

    /// Takes in what else has been found about the same game.
    pub fn add(&mut self, other: Self) {
        self.calls = self.calls.or(other.calls);
        self.cases = self.cases.or(other.cases);
        if matches!(self.explanation, None | Some(Explanation::NoRule)) {
            self.explanation = other.explanation.or(self.explanation);
        }
    }
}

impl Task {
    fn work_out(self, control: &Control) -> Result<Difficulty, SolveError> {
        let mut found = Difficulty::UNKNOWN;
        match self.topic {
            Topic::Calls => {
                let searched = search(&Position::new(self.rules), Method::default(), control)?;
                found.calls = Some(searched.counters.calls);
            }
            Topic::Cases => found.cases = Some(self.count_cases(control)?),
            Topic::Rule | Topic::Strategy => found.explanation = Some(self.explain(control)?),
        }
        Ok(found)
    }

    fn count_cases(self, control: &Control) -> Result<Cases, SolveError> {
        if self.rules.foregone() == Some(Winner::Nobody) {
            return Ok(Cases::NoProof);
        }
        let board = Board::new(self.rules);
        let size = ProofSizes::find(board, control)?.of_either_side(board);
        Ok(size.map_or(Cases::NoProof, Cases::Found))
    }

    fn explain(self, control: &Control) -> Result<Explanation, SolveError> {
        let board = Board::new(with_few_rounds(self.rules));
        let ahead = Lookahead::of(board, &mut Analyst::new(control))?;
        if let Finding::Found(Candidate { rule, .. }) = find_rule(board, &ahead, control)? {
            return Ok(Explanation::Rule(rule));
        }
        if self.topic == Topic::Rule || !may_have_card(board) {
            return Ok(Explanation::NoRule);
        }
        let has_card = has_card(board, control)?;
        Ok(if has_card { Explanation::Card } else { Explanation::NoneFound })
    }

    fn takes_all_threads(self) -> bool {
        matches!(self.topic, Topic::Rule | Topic::Strategy)
            && !self.rules.reuse()
            && Subsets::of(Board::new(self.rules)).takes_all_threads()
            && !may_have_card(Board::new(self.rules))
    }
}

/// With reuse, the only answer to x that keeps the win is max + 1 − x, in every round but the last. So a
/// long game has the rule of one with a few rounds.
fn with_few_rounds(rules: Rules) -> Rules {
    let round = i64::from(rules.max()) + 1;
    if !rules.reuse() || rules.total() <= 4 * round {
        return rules;
    }
    rules.resized(rules.max(), 3 * round + rules.total() % round).unwrap_or(rules)
}

/// The calls of the games with reuse, a row at a time, by the row's longest game.
#[derive(Default)]
struct CallsWithReuse(HashMap<Rules, Vec<u64>>);

impl CallsWithReuse {
    fn of(&mut self, game: Rules, control: &Control) -> Result<u64, SolveError> {
        let longest = game.resized(game.max(), limits::REUSE_TOTAL)?;
        let row = match self.0.entry(longest) {
            Entry::Occupied(row) => row.into_mut(),
            Entry::Vacant(row) => row.insert(calls_by_total(longest, &control.part())?),
        };
        Ok(row[game.total().max(0) as usize])
    }
}

/// About the most that one task holds, which is when a rule is checked up to its limit.
const BYTES_PER_TASK: u64 = 160 << 20;

/// Works on the tasks on every core, in their order, and hands over each result with its index.
pub fn rate_each(
    tasks: &[Task],
    control: &Control,
    deliver: impl Fn(usize, Difficulty) + Sync,
) -> Result<(), SolveError> {
    control.plan(tasks.len() as u64);
    let work_on = |index: usize| {
        control.check()?;
        deliver(index, tasks[index].work_out(&control.part())?);
        control.advance(1);
        Ok(())
    };

    let mut calls_with_reuse = CallsWithReuse::default();
    // A large table takes all the threads, and all the memory, alone.
    let mut large = Vec::new();
    let mut small = Vec::new();
    for (index, task) in tasks.iter().enumerate() {
        if task.topic == Topic::Calls && task.rules.reuse() {
            let calls = Some(calls_with_reuse.of(task.rules, control)?);
            deliver(index, Difficulty { calls, ..Difficulty::UNKNOWN });
            control.advance(1);
        } else if task.takes_all_threads() {
            large.push(index);
        } else {
            small.push(index);
        }
    }
    let queue = Mutex::new(small.into_iter());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let threads = rayon::current_num_threads().min(control.budget.room_for(BYTES_PER_TASK)).max(1);
    (0..threads).into_par_iter().try_for_each(|_| {
        while let Some(index) = next() {
            work_on(index)?;
        }
        Ok::<(), SolveError>(())
    })?;
    large.into_iter().try_for_each(work_on)
}

/// Adds to the difficulty of each game whatever it lacks on these topics.
pub(crate) fn complete(
    games: &mut [RatedCell],
    topics: &[Topic],
    control: &Control,
) -> Result<(), SolveError> {
    let mut tasks = Vec::new();
    let mut games_of_tasks = Vec::new();
    for (index, RatedCell { cell, difficulty }) in games.iter().enumerate() {
        for &topic in topics {
            let task = Task { rules: cell.rules, topic };
            if difficulty.lacks(task) {
                tasks.push(task);
                games_of_tasks.push(index);
            }
        }
    }
    let games = Mutex::new(games);
    rate_each(&tasks, control, |index, found| {
        let mut games = games.lock().unwrap_or_else(PoisonError::into_inner);
        games[games_of_tasks[index]].difficulty.add(found);
    })
}
