//! What the page may show. It is worked out after each change, from answers that may be hidden.

use super::{Advice, Attempt, Hint, Phase, Practice, is_completed, slip, turn::UsersTurn};
use crate::{
    analysis::{
        practice::{Level, Trivial},
        strategy::{Guide, Refutation},
    },
    game::{Pool, Position},
    session::Moves,
};

#[derive(Clone)]
pub struct Drill {
    pub attempt: Option<Attempt>,
    /// Why there is nothing to play.
    pub trivial: Option<Trivial>,
    /// None until the game's course has come.
    pub levels: Vec<LevelProgress>,
    /// The rule or card of the whole game, if it has one.
    pub games_guide: Option<Guide>,
    /// The attempt's position, with as much of a refutation as has been played.
    pub position: Option<Position>,
    /// All of that refutation.
    pub replay: Option<Position>,
    pub refutation: Option<Refutation>,

    // On the user's turn
    /// In how many picks they can win.
    pub picks_left: Option<u32>,
    /// How many picks keep the win.
    pub winning_count: Option<usize>,
    /// Once they have asked for a hint.
    pub advice: Option<Advice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelProgress {
    pub level: Level,
    pub streak: u8,
    pub is_completed: bool,
}

impl Drill {
    pub(super) fn of(practice: &Practice, moves: Moves<'_>) -> Self {
        let session = moves.session();
        let progress = |level| LevelProgress {
            level,
            streak: practice.ladder.streak(level),
            is_completed: is_completed(session, level),
        };
        let mut drill = Self {
            attempt: practice.attempt.clone(),
            trivial: None,
            levels: practice.ladder.levels().map(progress).collect(),
            games_guide: moves.guide(session.start()).and_then(Result::ok).cloned(),
            position: None,
            replay: None,
            refutation: None,
            picks_left: None,
            winning_count: None,
            advice: None,
        };
        match &practice.attempt {
            Some(attempt) => drill.describe(attempt, moves),
            None => drill.trivial = Trivial::of(session.rules()),
        }
        drill
    }

    fn describe(&mut self, attempt: &Attempt, moves: Moves<'_>) {
        let board = attempt.position.board();
        self.position = Some(attempt.position.clone());
        if let Phase::Replaying { moves: shown, .. } = attempt.phase {
            let mut replay = attempt.position.clone();
            for pick in slip::replay(moves, board, &attempt.tried).unwrap_or(attempt.tried.clone())
            {
                replay.push(pick);
            }
            self.position = Some(replay.rewound(shown.saturating_add(board.moves() as usize)));
            self.replay = Some(replay);
        }
        if let Some(slip) = attempt.slip() {
            self.refutation = slip::refutation(moves, board, slip);
        } else if !attempt.accepts_picks() {
            return;
        }
        let turn = UsersTurn { moves, position: &attempt.position, start: attempt.start };
        self.picks_left = match attempt.level {
            // A level's count is known before it is worked out again.
            Some(Level::Picks(picks)) if board.moves() as usize == attempt.start => Some(picks),
            _ => turn.picks_left(),
        };
        self.winning_count = moves.winning_picks(board).map(Pool::len);
        if attempt.hint > Hint::None {
            self.advice = turn.advice();
        }
    }
}
