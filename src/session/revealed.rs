//! The one filter between the answers and the window.
//!
//! The scheduler is private to the session, so a page can reach an answer only through a stage that
//! has been revealed. A view's update can have every stage, and keeps what it needs in private fields.
//!
//! Reading an answer that is missing gives `None`, and asks for it. The work goes on for as long as the
//! answer is read again in each frame.

use std::sync::Arc;

use super::Session;
use crate::{
    analysis::{Cell, Evaluation},
    document::Reveal,
    formats::answers::Class,
    game::{Board, Player, Pool, Rules, Winner, limits, pool_sum},
    solver::Searched,
    work::{Cells, Estimate, Question, Rows, ask},
};

/// Each stage, unless it is hidden. Within a stage, `None` means not computed yet.
#[derive(Clone, Copy)]
pub struct Revealed<'a> {
    pub verdicts: Option<Verdicts<'a>>,
    pub moves: Option<Moves<'a>>,
    /// The map, with only the current row's cells.
    pub strip: Option<Map<'a>>,
    pub map: Option<Map<'a>>,
    /// Whether nothing is being hidden. Only then do names and remarks say how things turn out.
    pub everything: bool,
}

/// Who wins.
#[derive(Clone, Copy)]
pub struct Verdicts<'a> {
    session: &'a Session,
}

/// Which moves win, and why.
#[derive(Clone, Copy)]
pub struct Moves<'a> {
    session: &'a Session,
    /// Whether reading a missing answer asks for it.
    asks: bool,
}

/// Who wins other games.
#[derive(Clone, Copy)]
pub struct Map<'a> {
    session: &'a Session,
    /// Whether rows other than the current one may be shown.
    has_all_rows: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Winner,
    /// How many moves the whole game takes, once that is known.
    pub length: Option<u32>,
}

/// A question about the moves of one game, whose answer the stage of the moves may tell.
pub trait AboutMoves: Question {}

impl AboutMoves for ask::Beaten {}
impl AboutMoves for ask::Calls {}
impl AboutMoves for ask::Card {}
impl AboutMoves for ask::Course {}
impl AboutMoves for ask::Evaluation {}
impl AboutMoves for ask::Line {}
impl AboutMoves for ask::Lookahead {}
impl AboutMoves for ask::Proof {}
impl AboutMoves for ask::Rule {}
impl AboutMoves for ask::Trace {}
impl AboutMoves for ask::Twins {}
impl AboutMoves for ask::WinningPicks {}

impl<'a> Revealed<'a> {
    /// The verdicts, if a teacher has revealed them to a class from whom they were hidden.
    pub fn told_verdicts(self) -> Option<Verdicts<'a>> {
        if self.everything { None } else { self.verdicts }
    }
}

impl Session {
    pub fn revealed(&self) -> Revealed<'_> {
        let session = self;
        let reveal = self.reveal;
        Revealed {
            verdicts: (reveal >= Reveal::Verdict).then_some(Verdicts { session }),
            moves: (reveal >= Reveal::Moves).then_some(Moves { session, asks: true }),
            strip: (reveal >= Reveal::Strip).then_some(Map { session, has_all_rows: false }),
            map: (reveal >= Reveal::Map).then_some(Map { session, has_all_rows: true }),
            everything: reveal == Reveal::Everything,
        }
    }

    /// Who wins from the board, if that is revealed and known.
    pub fn verdict(&self) -> Option<Verdict> {
        self.revealed().verdicts?.of(self.board())
    }

    /// Where a search ends, for a lesson to step through it. No page of a view tells that.
    pub fn last_step(&self, search: ask::Trace) -> Option<usize> {
        *self.work.answer(&ask::LastStep(search))?
    }

    /// The moves, hidden or not. It takes `&mut self` because no page has that.
    pub(crate) fn all_moves(&mut self) -> Moves<'_> {
        Moves { session: self, asks: true }
    }

    /// The map's cells, hidden or not. No page can call this either.
    pub(crate) fn all_cells(&mut self) -> &Cells {
        &self.cells
    }

    /// Has some of the map computed, and returns whether that is done.
    pub(crate) fn fill_map(&mut self, part: &impl Question<Answer = ()>) -> bool {
        self.work.answer(part).is_some()
    }

    /// Has an answer worked out, hidden or not, so that revealing it need not wait.
    pub(crate) fn work_ahead(&mut self, question: &impl Question) {
        self.work.answer(question);
    }

    /// Only what is there already.
    fn known_moves(&self) -> Moves<'_> {
        Moves { session: self, asks: false }
    }
}

impl<'a> Verdicts<'a> {
    /// The memoized search of the current game. In class its counters are the Search view's to tell.
    pub fn searched(self) -> Option<&'a Searched> {
        if self.session.reveal != Reveal::Everything
            || self.session.rules().max() > limits::SEARCH_MAX
        {
            return None;
        }
        self.session.work.answer(&ask::Search { rules: self.session.rules() })
    }

    /// Who wins each of the two boards of the current game that have the same sum.
    pub fn twins(self) -> Option<[Player; 2]> {
        let twins = self.session.work.answer(&ask::Twins { rules: self.session.rules() })?;
        twins.map(|twins| twins.map(|(_, winner)| winner))
    }

    /// Who wins the game from its start, if that is known. It starts no work.
    pub fn of_start(self) -> Option<Verdict> {
        known_verdict(self.session, self.session.start())
    }

    /// The length comes only if something else reads the board's evaluation.
    pub fn of(self, board: Board) -> Option<Verdict> {
        if let Some(verdict) = known_verdict(self.session, board) {
            return Some(verdict);
        }
        self.session.work.answer(&ask::WinningPicks { board });
        None
    }
}

/// Every source has solved exactly this board in full; some are just there sooner.
fn known_verdict(session: &Session, board: Board) -> Option<Verdict> {
    let moves = session.known_moves();
    if let Some(evaluation) = moves.evaluation(board) {
        return Some(Verdict { winner: evaluation.winner, length: evaluation.length });
    }
    if let Some(cell) = swept(session, board) {
        return Some(Verdict { winner: cell.winner, length: cell.length });
    }
    if let Some(winning) = moves.winning_picks(board) {
        return Some(Verdict { winner: board.winner(winning), length: None });
    }
    if board.moves() > 0 {
        return None;
    }
    let searched = session.work.known(&ask::Search { rules: board.rules() })?;
    Some(Verdict { winner: searched.winner, length: None })
}

/// What a sweep has found for a board, if that is the start of its game.
fn swept(session: &Session, board: Board) -> Option<Cell> {
    if board.moves() == 0 { session.cells.get(board.rules()) } else { None }
}

impl<'a> Moves<'a> {
    pub fn session(self) -> &'a Session {
        self.session
    }

    /// For answers that are worth using if they are there, and not worth waiting for.
    #[must_use]
    pub fn without_asking(self) -> Self {
        Self { asks: false, ..self }
    }

    pub fn answer<Q: AboutMoves>(self, question: &Q) -> Option<&'a Q::Answer> {
        let work = &self.session.work;
        if self.asks { work.answer(question) } else { work.known(question) }
    }

    pub fn evaluation(self, board: Board) -> Option<&'a Evaluation> {
        self.answer(&ask::Evaluation { board })
    }

    pub fn winning_picks(self, board: Board) -> Option<Pool> {
        if let Some(cell) = swept(self.session, board) {
            return Some(cell.winning_openings);
        }
        self.answer(&ask::WinningPicks { board }).copied()
    }

    /// Best play, after this pick if one is given.
    pub fn line(self, board: Board, pick: Option<u8>) -> Option<&'a [u8]> {
        Some(self.answer(&ask::Line { board, pick })?)
    }

    /// Who wins after a free pick, and the length if it is known.
    pub fn outcome(self, board: Board, pick: u8) -> Option<(Player, Option<u32>)> {
        if board.foregone().is_some() {
            return None;
        }
        let wins = self.winning_picks(board)?.contains(pick);
        let winner = if wins { board.mover() } else { board.mover().other() };
        let value = self.evaluation(board).and_then(|evaluation| evaluation.value_of(pick));
        Some((winner, value.map(|value| value.length)))
    }
}

impl<'a> Map<'a> {
    /// Every cell, unless only the strip is revealed.
    pub fn all_rows(self) -> Option<&'a Cells> {
        self.has_all_rows.then_some(&self.session.cells)
    }

    /// The games that a formula has chosen, which may be by who wins them.
    pub fn family(self) -> &'a [Rules] {
        if self.has_all_rows { &self.session.family } else { &[] }
    }

    /// `None` if nothing is left to do.
    pub fn estimate(self, rows: &Rows) -> Option<Estimate> {
        let session = self.session;
        session.estimator.estimate(rows, &session.cells, session.spawner().budget())
    }

    /// Marks tell who wins many games, so they wait for the whole map.
    pub fn marks(self, question: &ask::Marks) -> Option<&'a Arc<Class>> {
        if self.has_all_rows { self.session.work.answer(question) } else { None }
    }

    /// What is known about a game: from a sweep or, for the current one, from its own solving. This
    /// asks for nothing, since the map fills by rows.
    pub fn cell(self, rules: Rules) -> Option<Cell> {
        let session = self.session;
        if rules == session.rules() {
            let board = Board::new(rules);
            let winning = session.known_moves().winning_picks(board)?;
            let verdict = known_verdict(session, board)?;
            Some(Cell::new(rules, winning, verdict.length))
        } else if self.has_all_rows || rules.max() == session.rules().max() {
            session.cells.get(rules)
        } else {
            None
        }
    }

    /// What is known about the moves on the board, had the game this total. `None` also where they
    /// have reached it.
    pub fn cell_from_here(self, total: i64) -> Option<Cell> {
        let session = self.session;
        let here = session.board();
        let rules = here.rules().resized(here.rules().max(), total).ok()?;
        if here.moves() == 0 {
            return self.cell(rules);
        }
        let board = here.in_game(rules)?;
        let mut length = None;
        let winning = if board.foregone().is_some() {
            Pool::default()
        } else if board == here {
            length = known_verdict(session, board)?.length;
            session.known_moves().winning_picks(board)?
        } else if rules.reuse() {
            // With reuse the rest of a game is a game of its own, which the map has.
            let rest = rules.resized(rules.max(), board.needed()).ok()?;
            session.cells.get(rest)?.winning_openings
        } else {
            (*session.work.answer(&ask::OtherTotal { board })?)?
        };
        Some(Cell::after(board, winning, length))
    }

    /// [`Self::cell`] by max and total, for the ten thousand look-ups of a frame.
    pub fn cells(self) -> impl Fn(u8, i64) -> Option<Cell> + Copy + 'a {
        let current = self.session.rules();
        let cells = &self.session.cells;
        move |max, total| {
            if self.has_all_rows && max != current.max() && (1..=pool_sum(max)).contains(&total) {
                return *cells.results.row(current.variant(), max).get(total as usize - 1)?;
            }
            self.cell(current.resized(max, total).ok()?)
        }
    }
}
