//! One position being played out.

use super::Remark;
use crate::{
    analysis::practice::Level,
    game::{Player, Position},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// `None` for a position that came from another view or a lesson, which counts for no level.
    pub level: Option<Level>,
    /// How many moves had been played when it began.
    pub start: usize,
    /// The user wins it, since a slip never gets onto the board.
    pub position: Position,
    /// The user's, once the phase is past [`Phase::Seating`].
    pub side: Player,
    pub phase: Phase,
    /// How much the user has been told about this turn.
    pub hint: Hint,
    /// Whether there has been no slip and no hint.
    pub is_clean: bool,
    /// On the user's last pick.
    pub remark: Option<Remark>,
    /// While a slip is replayed: the slip, and the moves up to the last that the user has chosen.
    pub tried: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It is not known yet which side wins, and so is the user's.
    Seating,
    /// The computer chooses early, so that the user's turn can be worked out while it waits.
    Theirs {
        defence: Option<u8>,
    },
    Yours,
    /// The user has been quicker than the solver.
    Judging(u8),
    Slipped(u8),
    /// This many moves of the refutation are on show, the slip included.
    Replaying {
        slip: u8,
        moves: usize,
    },
    /// It makes this many in a row, which is 0 if it does not count.
    Won {
        streak: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    None,
    Idea,
    Pick,
}

impl Attempt {
    pub(super) fn new(position: Position, level: Option<Level>) -> Self {
        // A level's position has the winner to move. The start of a game may not.
        let is_seated = matches!(level, Some(Level::Picks(_)));
        Self {
            level,
            start: position.played().len(),
            side: position.mover(),
            position,
            phase: if is_seated { Phase::Yours } else { Phase::Seating },
            hint: Hint::None,
            is_clean: true,
            remark: None,
            tried: Vec::new(),
        }
    }

    /// The pick that has stopped play.
    pub fn slip(&self) -> Option<u8> {
        match self.phase {
            Phase::Slipped(slip) | Phase::Replaying { slip, .. } => Some(slip),
            _ => None,
        }
    }

    pub fn is_replaying(&self) -> bool {
        matches!(self.phase, Phase::Replaying { .. })
    }

    /// Another pick after a slip takes the slip back.
    pub fn accepts_picks(&self) -> bool {
        matches!(self.phase, Phase::Yours | Phase::Judging(_) | Phase::Slipped(_))
    }

    pub fn has_hint_left(&self) -> bool {
        self.accepts_picks() && self.hint < Hint::Pick
    }

    /// Gives the turn to whoever is to move.
    pub(super) fn pass_turn(&mut self) {
        let is_users = self.position.mover() == self.side;
        self.phase = if is_users { Phase::Yours } else { Phase::Theirs { defence: None } };
    }
}
