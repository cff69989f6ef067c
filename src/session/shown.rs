//! The one filter between the answers and the window.
//!
//! The scheduler is private to the state, so the window can reach an answer only through a stage
//! that has been revealed. Each view adds what is particular to it, in a `shown.rs` of its own.

use super::{Reveal, State};
use crate::{
    analysis::{Cell, Evaluation, MoveValue},
    game::{Board, Player, Pool, Rules, Winner, pool_sum},
    work::{AnyQuestion, ask},
};

/// Each stage, unless it is hidden. Within a stage, `None` means not computed yet.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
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
    pub(crate) state: &'a State,
}

/// Which moves win, and why.
#[derive(Clone, Copy)]
pub struct Moves<'a> {
    pub(crate) state: &'a State,
}

/// Who wins other games.
#[derive(Clone, Copy)]
pub struct Map<'a> {
    pub(crate) state: &'a State,
    /// Whether rows other than the current one may be shown.
    pub(crate) has_all_rows: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Winner,
    /// How many moves the whole game takes, once that is known.
    pub length: Option<u32>,
}

impl<'a> Shown<'a> {
    pub(crate) fn of(state: &'a State) -> Self {
        let reveal = state.screen.reveal;
        Self {
            verdicts: (reveal >= Reveal::Verdict).then_some(Verdicts { state }),
            moves: (reveal >= Reveal::Moves).then_some(Moves { state }),
            strip: (reveal >= Reveal::Strip).then_some(Map { state, has_all_rows: false }),
            map: (reveal >= Reveal::Map).then_some(Map { state, has_all_rows: true }),
            everything: reveal == Reveal::Everything,
        }
    }
}

impl Verdicts<'_> {
    /// Every source has solved exactly this board in full; some are just there sooner.
    pub fn of(self, board: Board) -> Option<Verdict> {
        let moves = Moves { state: self.state };
        if let Some(evaluation) = moves.evaluation(board) {
            return Some(Verdict { winner: evaluation.winner, length: evaluation.length });
        }
        if let Some(cell) = swept(self.state, board) {
            return Some(Verdict { winner: cell.winner, length: cell.length });
        }
        if let Some(winning) = moves.winning_picks(board) {
            return Some(Verdict { winner: board.winner(winning), length: None });
        }
        if board.moves > 0 {
            return None;
        }
        let searched = self.state.work.answer(&ask::Search { rules: board.rules })?;
        Some(Verdict { winner: searched.winner, length: None })
    }
}

/// What a sweep has found for a board, if that is the start of its game.
fn swept(state: &State, board: Board) -> Option<Cell> {
    if board.moves == 0 { state.work.cells().get(board.rules) } else { None }
}

impl<'a> Moves<'a> {
    pub fn evaluation(self, board: Board) -> Option<&'a Evaluation> {
        self.state.work.answer(&ask::Evaluation { board })
    }

    pub fn winning_picks(self, board: Board) -> Option<Pool> {
        if let Some(evaluation) = self.evaluation(board) {
            return Some(evaluation.picks_won_by(board.mover()));
        }
        if let Some(&picks) = self.state.work.answer(&ask::WinningPicks { board }) {
            return Some(picks);
        }
        swept(self.state, board).map(|cell| cell.winning_openings)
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

    /// The move that the line in view starts with.
    pub fn lead(self) -> Option<MoveValue> {
        let evaluation = self.evaluation(self.state.board())?;
        let previewed = self.state.preview().and_then(|pick| evaluation.value_of(pick));
        previewed.or(evaluation.best())
    }

    /// The best line, or that after the pick which is previewed.
    pub fn line(self) -> Option<&'a [u8]> {
        self.state.work.answer(&line_question(self.state)).map(Vec::as_slice)
    }
}

/// What it takes to show the verdict, the tiles and the line of the view's board, the quickest first.
pub(crate) fn board_questions(state: &State) -> [AnyQuestion; 3] {
    let board = state.board();
    [
        ask::WinningPicks { board }.into(),
        ask::Evaluation { board }.into(),
        line_question(state).into(),
    ]
}

fn line_question(state: &State) -> ask::Line {
    let board = state.board();
    let moves = Moves { state };
    let best = moves.evaluation(board).and_then(Evaluation::best);
    // The best pick's line is the best line, and is not found twice.
    match moves.lead() {
        Some(lead) if Some(lead) != best => ask::Line { board, pick: Some(lead.pick) },
        _ => ask::Line { board, pick: None },
    }
}

impl<'a> Map<'a> {
    /// What is known about a game: from a sweep or, for the current one, from its own solving.
    pub fn cell(self, rules: Rules) -> Option<Cell> {
        let state = self.state;
        if rules == state.rules() {
            let board = Board::new(rules);
            let winning = Moves { state }.winning_picks(board)?;
            let verdict = Verdicts { state }.of(board)?;
            Some(Cell::new(rules, winning, verdict.length))
        } else if self.has_all_rows || rules.max() == state.rules().max() {
            state.work.cells().get(rules)
        } else {
            None
        }
    }

    /// [`Self::cell`] by max and total, for the ten thousand look-ups of a frame.
    pub fn cells(self) -> impl Fn(u8, i64) -> Option<Cell> + Copy + 'a {
        let current = self.state.rules();
        let cells = self.state.work.cells();
        move |max, total| {
            if self.has_all_rows && max != current.max() && (1..=pool_sum(max)).contains(&total) {
                return *cells.row(current.variant(), max).get(total as usize - 1)?;
            }
            self.cell(current.resized(max, total).ok()?)
        }
    }
}
