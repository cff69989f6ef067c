//! The Strategy view: why the winner wins from the position on the board.

mod proof;
mod round;
mod sums;

use std::{cell::RefCell, sync::Arc};

pub use self::{
    proof::{Proof, Takeover},
    round::{Exchange, Reason, Round, Row},
    sums::Sums,
};
use super::Memory;
use crate::{
    analysis::{Finding, ShortRule},
    formats::screen::{StoredScreen, unless_default},
    game::Board,
    session::{Event, Link, Moves, Reveal, Session},
    views::common::logic::{Logic, Outline, PlaceRange, Stored},
    work::{AnyQuestion, ask},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StrategyOptions {
    /// With reuse: whether the grid is shown in place of the sums.
    pub prefers_grid: bool,
}

#[derive(Default)]
pub struct Strategy {
    pub options: StrategyOptions,
    /// The board that the other fields are about.
    board: Board,
    /// The opening of the rows, once one of them is open. A guide that is found later must not change it.
    opening: Option<u8>,
    open_rows: OpenRows,
    /// With reuse: for each sum from 0 to the total, whether it is safe to leave. It is private, since
    /// the user uncovers each one.
    safe_sums: Arc<[bool]>,
    /// With reuse: how many running sums are coloured, from the total down.
    pub coloured: usize,
    /// Sums that the class has asked about before their turn, the latest last.
    guesses: Vec<i64>,
    /// Whether the latest guess has come after the latest colouring, and so is the one to explain.
    explains_guess: bool,
    /// `None` until the user chooses one.
    pub tab: Option<Tab>,
    /// The rows that are scrolled into view, whose answers are looked for first.
    pub rows_in_sight: Vec<RowPlace>,
    pub(super) memory: RefCell<Memory>,
}

/// What is shown below the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Answers,
    Tempting,
    Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowPlace {
    /// That of its round.
    pub board: Board,
    pub pick: u8,
}

#[derive(Default)]
struct OpenRows {
    /// The board of the first round. After another opening, no row is open.
    start: Board,
    /// From the outermost row in.
    path: Vec<Exchange>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StrategyAction {
    /// Opens a row of the round at this depth, or closes the one that is open there.
    OpenRow {
        depth: usize,
        row: Option<Exchange>,
    },
    /// Gives the first row the focus.
    FocusRows,
    ScrollTo(Vec<RowPlace>),
    OpenTab(Tab),
    ShowGrid(bool),
    /// Colours this many running sums, or all of them if there are fewer.
    Colour(usize),
    /// Uncovers whether this one sum is safe.
    Guess(i64),
}

impl Strategy {
    pub(crate) fn apply(&mut self, session: &mut Session, action: StrategyAction) {
        match action {
            StrategyAction::OpenRow { depth, row } => {
                self.open_row(session.all_moves(), depth, row)
            }
            StrategyAction::FocusRows => {
                self.tab = Some(Tab::Answers);
                self.memory.get_mut().wants_focus = true;
            }
            StrategyAction::ScrollTo(rows) => self.rows_in_sight = rows,
            StrategyAction::OpenTab(tab) => self.tab = Some(tab),
            StrategyAction::ShowGrid(shown) => self.options.prefers_grid = shown,
            StrategyAction::Colour(count) => {
                self.options.prefers_grid = false;
                self.tab = None;
                if count < self.coloured || count == 0 {
                    self.guesses.clear();
                }
                self.coloured = count;
                self.explains_guess = false;
            }
            StrategyAction::Guess(sum) => {
                let board = self.board;
                if sum_count(board) > 0 && (board.sum..=board.rules.total()).contains(&sum) {
                    self.guesses.retain(|&other| other != sum);
                    self.guesses.push(sum);
                    self.explains_guess = true;
                }
            }
        }
    }

    fn close_rows(&mut self) {
        self.opening = None;
        self.open_rows.path.clear();
    }

    /// Only a winning answer can be opened.
    fn open_row(&mut self, moves: Moves<'_>, depth: usize, row: Option<Exchange>) {
        let Some(proof) = Proof::of(self, moves) else { return };
        let Some(round) = proof.rounds.get(depth) else { return };
        let outer_rounds = &proof.rounds[..depth];
        let mut path: Vec<Exchange> =
            outer_rounds.iter().filter_map(|round| round.opened).collect();
        if let Some(row) = row
            && round.keeps_win(row)
        {
            path.push(row);
        }
        if !proof.is_opening_settled(moves) {
            self.opening = proof.opening;
        }
        self.open_rows = OpenRows { start: proof.rounds[0].board, path };
    }
}

/// A game that the winner's side loses by following this rule.
pub fn beaten(moves: Moves<'_>, rule: ShortRule) -> Option<&Finding<Vec<u8>>> {
    moves.answer(&ask::Beaten { board: moves.session().board(), rule })
}

/// How many running sums there are to colour on a board.
pub fn sum_count(board: Board) -> usize {
    if board.rules.reuse() && !board.is_over() { board.needed() as usize + 1 } else { 0 }
}

/// The rows in sight come first, and then the others from the innermost round out.
fn row_questions(proof: &Proof<'_>, in_sight: &[RowPlace]) -> Vec<AnyQuestion> {
    let mut questions: Vec<AnyQuestion> =
        proof.rounds.iter().rev().flat_map(Round::questions).collect();
    if proof.guidance.is_waiting() {
        // A guide for the whole game would make the easiest replies needless.
        questions.retain(|question| question.as_kind::<ask::EasiestReply>().is_none());
    }
    questions.sort_by_key(|question| match question.as_kind() {
        Some(&ask::EasiestReply { board, pick }) => !in_sight.contains(&RowPlace { board, pick }),
        _ => false,
    });
    questions
}

impl Logic for Strategy {
    /// The rows come first, so that no search for a guide delays them.
    fn questions(&self, session: &mut Session) -> Vec<AnyQuestion> {
        let board = self.board;
        let moves = session.all_moves();
        let mut questions = vec![ask::Lookahead { board }.into()];
        if sum_count(board) > 0 {
            questions.push(ask::SafeSums { rules: board.rules }.into());
        }
        let Some(proof) = Proof::of(self, moves) else {
            // Asking ahead saves the wait for another frame.
            questions.push(ask::Rule { board, opening: None }.into());
            return questions;
        };
        for round in &proof.rounds[1..] {
            questions.push(ask::Lookahead { board: round.board }.into());
        }
        questions.extend(proof.guidance.question());
        // For the tiles. If nothing else chooses the opening, it is that of best play too.
        questions.push(ask::Evaluation { board }.into());
        if self.tab == Some(Tab::Tempting) {
            questions.extend(ShortRule::TEMPTING.map(|rule| ask::Beaten { board, rule }.into()));
        }
        questions.extend(row_questions(&proof, &self.rows_in_sight));
        let game = moves.session().game();
        questions.extend(game.slip_questions(&game.moves_nearby()));
        questions
    }

    /// Another board begins with every row closed, and another game with no sum coloured.
    fn follow(&mut self, session: &mut Session, is_on_screen: bool) {
        if !is_on_screen {
            self.memory.get_mut().board.typed.clear();
        }
        let board = session.board();
        if board != self.board {
            self.close_rows();
            self.guesses.clear();
        }
        if board.rules != self.board.rules {
            self.coloured = 0;
        }
        self.board = board;
        self.coloured = self.coloured.min(sum_count(board));
        let safe_sums = session.all_moves().answer(&ask::SafeSums { rules: board.rules });
        self.safe_sums = safe_sums.cloned().unwrap_or_default();
    }

    fn notice(&mut self, _: &Session, event: Event) {
        if event == Event::AnswersHidden {
            self.coloured = 0;
            self.guesses.clear();
        }
    }

    fn arrive(&mut self, session: &mut Session, link: Link) {
        if let Link::Explain(rules) = link {
            session.open_at_start(rules);
        }
    }
}

/// A place is a number of coloured sums.
impl Stored for Strategy {
    fn read_options(&mut self, stored: &StoredScreen) {
        self.options = StrategyOptions { prefers_grid: stored.grid.unwrap_or_default() };
    }

    fn write_options(&self, stored: &mut StoredScreen) {
        stored.grid = unless_default(self.options.prefers_grid);
    }

    fn write_stop(&self, session: &Session, stop: &mut StoredScreen) {
        stop.game = Some(session.game().position());
        stop.to = unless_default(self.coloured as u16);
    }

    fn show_stop(&mut self, _: &mut Session, _: &StoredScreen, place: usize) {
        self.close_rows();
        self.tab = None;
        self.guesses.clear();
        self.coloured = place;
    }

    fn outline(&self, stop: &StoredScreen) -> Outline {
        let board = stop.position().board();
        let last = sum_count(board);
        let mut stages = vec![Reveal::Verdict];
        if !board.is_over() {
            stages.push(Reveal::Moves);
        }
        let places = (last > 0).then_some(PlaceRange { usual: 0..=0, last });
        Outline { places, stages, ..Outline::default() }
    }
}
