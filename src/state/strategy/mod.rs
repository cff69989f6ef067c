//! The Strategy view: why the winner wins from the position on the board.

mod proof;
mod shown;

pub use self::{
    proof::{Exchange, Proof, Round},
    shown::Sums,
};
use super::{
    Reveal, Screen, State, View,
    logic::{GameChange, ViewLogic},
};
use crate::{
    analysis::{Finding, ShortRule},
    formats::screen::{StoredScreen, unless_default},
    game::Board,
    work::Question,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StrategyOptions {
    /// With reuse: whether the grid is shown in place of the sums.
    pub prefers_grid: bool,
}

#[derive(Default)]
pub struct Strategy {
    /// The board that the other fields are about.
    board: Board,
    open_rows: OpenRows,
    /// With reuse: how many running sums are coloured, from the total down.
    pub coloured: usize,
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
    ShowGrid(bool),
    /// Colours this many running sums, or all of them if there are fewer.
    Colour(usize),
    /// Plays these moves, whoever's turn it is.
    PlayMoves(Vec<u8>),
    /// Takes back a pick and its answer.
    Undo,
    Redo,
}

pub(super) fn apply(state: &mut State, action: StrategyAction) {
    let cursor = state.game().cursor();
    match action {
        StrategyAction::ChooseOpening(pick) => show(state, Some(pick)),
        StrategyAction::OpenRow { depth, row } => open_row(state, depth, row),
        StrategyAction::ShowGrid(shown) => state.screen.strategy.prefers_grid = shown,
        StrategyAction::Colour(count) => {
            state.screen.strategy.prefers_grid = false;
            state.strategy.coloured = count;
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
pub(super) fn show(state: &mut State, opening: Option<u8>) {
    state.screen.view = View::Strategy;
    state.screen.choose_opening(opening);
    state.strategy.open_rows.path.clear();
}

/// Only a winning answer can be opened. The opening then stays, whatever rule is found later.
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
    let opening = proof.opening;
    state.strategy.open_rows = OpenRows { start, path };
    state.screen.choose_opening(opening);
}

/// How many running sums there are to colour on a board.
pub fn sum_count(board: Board) -> usize {
    if board.rules.reuse() && !board.is_over() { board.needed() as usize + 1 } else { 0 }
}

pub(super) struct Logic;

impl ViewLogic for Logic {
    /// The rows come first, so that no check of a rule delays them.
    fn questions(&self, state: &State) -> Vec<Question> {
        let board = state.board();
        let proof = Proof::of(state);
        let mut questions = vec![Question::Lookahead(board)];
        if sum_count(board) > 0 {
            questions.push(Question::SafeSums(board.rules));
        }
        if let Some(proof) = &proof {
            for round in &proof.rounds[1..] {
                questions.push(Question::Lookahead(round.board));
            }
        }
        questions.push(proof::rule_question(state));
        questions.extend(ShortRule::TEMPTING.map(|rule| Question::Beaten(board, rule)));

        // If nothing else chooses the opening, it is that of best play.
        let is_opening_settled = proof.is_some_and(|proof| {
            proof.winning.len() <= 1 || matches!(proof.rule, Some(Finding::Found(_)))
        });
        if state.screen.opening().is_none() && !is_opening_settled {
            questions.push(Question::Evaluation(board));
        }
        questions
    }

    /// Another board begins with every row closed, and another game with no sum coloured.
    fn follow(&self, state: &mut State) {
        let board = state.game().board();
        let strategy = &mut state.strategy;
        if board != strategy.board {
            strategy.open_rows.path.clear();
        }
        if board.rules != strategy.board.rules {
            strategy.coloured = 0;
        }
        strategy.board = board;
        strategy.coloured = strategy.coloured.min(sum_count(board));
    }

    fn answers_hidden(&self, state: &mut State) {
        state.strategy.coloured = 0;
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
        stop.from = unless_default(state.strategy.coloured as u32);
    }

    fn last_place(&self, _: &State, stop: &Screen) -> usize {
        sum_count(stop.board())
    }

    fn show_place(&self, state: &mut State, place: usize) {
        state.strategy.open_rows.path.clear();
        state.strategy.coloured = place;
    }

    fn shows_stage(&self, _: &Screen, stage: Reveal) -> bool {
        stage <= Reveal::Moves
    }
}
