//! When the computer moves, and what it picks.
//!
//! It picks from the evaluation of the board as it is at that moment, so a move meant for another
//! position cannot land.

use std::time::{Duration, Instant};

use crate::state::{PlayOptions, Record, Seat};
use crate::{
    analysis::{Evaluation, strategy::Lookahead},
    game::{Board, Pool},
};

/// How often the fallible computer picks at random, when it cannot win at once.
const SLIP_CHANCE: f32 = 0.6;

#[derive(Default)]
pub struct Computer {
    paused: bool,
    /// The board that it is choosing on, and since when.
    turn: Option<(Board, Instant)>,
    pub random: fastrand::Rng,
}

/// What the user can do that pauses the computer or lets it go on.
#[derive(Clone, Copy)]
pub(in crate::state) enum Cue {
    Opened,
    /// A game is opened to be stepped through.
    Presented,
    Stepped,
    Picked,
    Toggled,
}

impl Computer {
    /// Whether it holds its move. A person may then move for it.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub(in crate::state) fn follow(&mut self, cue: Cue, game: &Record, seats: PlayOptions) {
        // It must not play over moves that the user is looking back at.
        let in_history = game.cursor() < game.moves();
        self.turn = None;
        self.paused = match cue {
            Cue::Opened => in_history,
            Cue::Presented => true,
            Cue::Stepped => in_history || !(seats.is_person(0) || seats.is_person(1)),
            Cue::Picked => false,
            Cue::Toggled => !self.paused,
        };
    }

    /// How long it still waits before its move on this board, if it is to make one.
    pub(in crate::state) fn wait(
        &mut self,
        board: Option<Board>,
        seats: PlayOptions,
        now: Instant,
    ) -> Option<Duration> {
        let board = board.filter(|board| {
            !self.paused && !board.is_over() && !seats.is_person(board.moves as usize)
        });
        self.turn.take_if(|(last, _)| Some(*last) != board);
        let (_, began) = *self.turn.get_or_insert((board?, now));
        Some((began + Duration::from_millis(seats.pace_ms.into())).saturating_duration_since(now))
    }

    /// `None` for a person, and while a lost position's `ahead` is not known.
    pub(in crate::state) fn choose(
        &mut self,
        board: Board,
        evaluation: &Evaluation,
        ahead: Option<&Lookahead>,
        seat: Seat,
    ) -> Option<u8> {
        let best = evaluation.best();
        let is_lost = best.is_some_and(|best| best.winner != board.mover());
        let ahead = if is_lost { Some(ahead?) } else { None };
        let wins_at_once = best.is_some_and(|best| {
            best.winner == board.mover()
                && best.length <= board.moves + 1 + u32::from(board.rules.misere())
        });
        // Even a slip does not reach a total that loses, while there is a way round it.
        let safe =
            board.free().filter(|pick| !(board.rules.misere() && board.after(pick).is_over()));
        match seat {
            Seat::Person => None,
            Seat::Fallible if !wins_at_once && self.random.f32() < SLIP_CHANCE => {
                self.random.choice(safe).or(board.free().smallest())
            }
            // Of the longest defences, one that leaves the fewest ways to keep the win.
            Seat::Fallible | Seat::Perfect if let Some(ahead) = ahead => {
                let longest = ahead.replies(None).iter().filter(|row| {
                    evaluation.value_of(row.pick).map(|value| value.length) == evaluation.length
                });
                let fewest = longest.clone().map(|row| row.wins.len()).min();
                self.random.choice(
                    longest
                        .filter(|row| Some(row.wins.len()) == fewest)
                        .map(|row| row.pick)
                        .collect::<Pool>(),
                )
            }
            Seat::Fallible | Seat::Perfect => {
                best.map(|best| best.pick).or(board.free().smallest())
            }
        }
    }
}
