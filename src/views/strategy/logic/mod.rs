//! The Strategy view: why the winner wins from the position on the board.

mod proof;
mod round;
mod shown;

pub use self::{
    proof::{Proof, Takeover},
    round::{Exchange, Reason, Round, Row},
    shown::Sums,
};
use crate::{
    analysis::ShortRule,
    formats::screen::{StoredScreen, unless_default},
    game::Board,
    session::{Reveal, Screen, State, View},
    views::logic::{GameChange, ViewLogic},
    work::{AnyQuestion, ask},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StrategyOptions {
    /// With reuse: whether the grid is shown in place of the sums.
    pub prefers_grid: bool,
}

#[derive(Default)]
pub struct StrategyState {
    /// The board that the other fields are about.
    board: Board,
    open_rows: OpenRows,
    /// With reuse: how many running sums are coloured, from the total down.
    pub coloured: usize,
    /// Sums that the class has asked about before their turn, the latest last.
    guesses: Vec<i64>,
    /// Whether the latest guess has come after the latest colouring, and so is the one to explain.
    explains_guess: bool,
    /// Whether the tempting rules are unfolded.
    pub shows_tempting: bool,
    /// The rows that are scrolled into view, whose answers are looked for first.
    pub rows_in_sight: Vec<RowPlace>,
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
    ChooseOpening(u8),
    /// Opens a row of the round at this depth, or closes the one that is open there.
    OpenRow {
        depth: usize,
        row: Option<Exchange>,
    },
    ScrollTo(Vec<RowPlace>),
    ShowTempting(bool),
    ShowGrid(bool),
    /// Colours this many running sums, or all of them if there are fewer.
    Colour(usize),
    /// Uncovers whether this one sum is safe.
    Guess(i64),
    /// Plays these moves, whoever's turn it is.
    PlayMoves(Vec<u8>),
    /// Takes back a pick and its answer.
    Undo,
    Redo,
}

pub(crate) fn apply(state: &mut State, action: StrategyAction) {
    let cursor = state.game().cursor();
    match action {
        StrategyAction::ChooseOpening(pick) => show(state, Some(pick)),
        StrategyAction::OpenRow { depth, row } => open_row(state, depth, row),
        StrategyAction::ScrollTo(rows) => state.strategy.rows_in_sight = rows,
        StrategyAction::ShowTempting(shown) => state.strategy.shows_tempting = shown,
        StrategyAction::ShowGrid(shown) => state.screen.strategy.prefers_grid = shown,
        StrategyAction::Colour(count) => {
            state.screen.strategy.prefers_grid = false;
            if count < state.strategy.coloured || count == 0 {
                state.strategy.guesses.clear();
            }
            state.strategy.coloured = count;
            state.strategy.explains_guess = false;
        }
        StrategyAction::Guess(sum) => {
            let board = state.board();
            if sum_count(board) > 0 && (board.sum..=board.rules.total()).contains(&sum) {
                state.strategy.guesses.retain(|&other| other != sum);
                state.strategy.guesses.push(sum);
                state.strategy.explains_guess = true;
            }
        }
        StrategyAction::PlayMoves(picks) => {
            if state.screen.games.current.play(&picks).is_ok() {
                state.announce(GameChange::Stepped);
            }
        }
        StrategyAction::Undo => state.go_to_move(cursor.saturating_sub(2)),
        StrategyAction::Redo => state.go_to_move(cursor + 2),
    }
}

/// Opens the view with every row closed, and with this opening if one is given.
pub(crate) fn show(state: &mut State, opening: Option<u8>) {
    state.screen.view = View::Strategy;
    state.screen.choose_opening(opening);
    state.strategy.open_rows.path.clear();
}

/// Only a winning answer can be opened. The opening then stays, whatever guide is found later.
fn open_row(state: &mut State, depth: usize, row: Option<Exchange>) {
    let Some(proof) = Proof::of(state) else { return };
    let Some(round) = proof.rounds.get(depth) else { return };
    let outer_rounds = &proof.rounds[..depth];
    let mut path: Vec<Exchange> = outer_rounds.iter().filter_map(|round| round.opened).collect();
    if let Some(row) = row
        && round.keeps_win(row)
    {
        path.push(row);
    }
    let start = proof.rounds[0].board;
    if !proof.is_opening_settled(state) {
        state.screen.choose_opening(proof.opening);
    }
    state.strategy.open_rows = OpenRows { start, path };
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

pub(crate) struct StrategyLogic;

impl ViewLogic for StrategyLogic {
    /// The rows come first, so that no search for a guide delays them.
    fn questions(&self, state: &State) -> Vec<AnyQuestion> {
        let board = state.board();
        let mut questions = vec![ask::Lookahead { board }.into()];
        if sum_count(board) > 0 {
            questions.push(ask::SafeSums { rules: board.rules }.into());
        }
        let Some(proof) = Proof::of(state) else {
            // Asking ahead saves the wait for another frame.
            questions.push(ask::Rule { board, opening: None }.into());
            return questions;
        };
        for round in &proof.rounds[1..] {
            questions.push(ask::Lookahead { board: round.board }.into());
        }
        questions.extend(proof.guidance.question());
        // If nothing else chooses the opening, it is that of best play.
        if !proof.is_opening_settled(state) {
            questions.push(ask::Evaluation { board }.into());
        }
        if state.strategy.shows_tempting {
            let start = board.after_any(proof.opening_for_tempting());
            questions
                .extend(ShortRule::TEMPTING.map(|rule| ask::Beaten { board: start, rule }.into()));
        }
        questions.extend(row_questions(&proof, &state.strategy.rows_in_sight));
        questions
    }

    /// Another board begins with every row closed, and another game with no sum coloured.
    fn follow(&self, state: &mut State) {
        let board = state.game().board();
        let strategy = &mut state.strategy;
        if board != strategy.board {
            strategy.open_rows.path.clear();
            strategy.guesses.clear();
        }
        if board.rules != strategy.board.rules {
            strategy.coloured = 0;
        }
        strategy.board = board;
        strategy.coloured = strategy.coloured.min(sum_count(board));
    }

    fn answers_hidden(&self, state: &mut State) {
        state.strategy.coloured = 0;
        state.strategy.guesses.clear();
    }

    fn read_options(&self, stored: &StoredScreen, screen: &mut Screen) {
        screen.strategy = StrategyOptions { prefers_grid: stored.grid.unwrap_or_default() };
    }

    fn write_options(&self, screen: &Screen, stored: &mut StoredScreen) {
        stored.grid = unless_default(screen.strategy.prefers_grid);
    }

    // A place is a number of coloured sums.

    fn write_place(&self, state: &State, stop: &mut StoredScreen) {
        stop.game = Some(state.game().position());
        stop.to = unless_default(state.strategy.coloured as u16);
    }

    fn has_places(&self, stop: &Screen) -> bool {
        sum_count(stop.board()) > 0
    }

    fn last_place(&self, _: &State, stop: &Screen) -> usize {
        sum_count(stop.board())
    }

    fn show_place(&self, state: &mut State, place: usize) {
        state.strategy.open_rows.path.clear();
        state.strategy.guesses.clear();
        state.strategy.coloured = place;
    }

    fn shows_stage(&self, stop: &Screen, stage: Reveal) -> bool {
        let has_moves = !stop.games.current.board().is_over();
        stage == Reveal::Verdict || (stage == Reveal::Moves && has_moves)
    }
}
