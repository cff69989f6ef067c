//! What there is to learn from a finished game.

use crate::{
    game::Player,
    session::{Moves, Slip},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    /// The last win that the person threw away. They may have been given another.
    YourSlip {
        slip: Slip,
        has_won: bool,
    },
    NeverHadWin {
        winner: Player,
    },
    /// The person has won by this slip of the computer's.
    TookChance(Slip),
    KeptWin,
    /// These two are for a game that is not one person's against the computer.
    Decided(Slip),
    Clean,
}

impl Review {
    /// `None` until the game is over and all its moves are judged. `you` is the side of a person who
    /// has played the computer.
    pub fn of(moves: Moves<'_>, you: Option<Player>) -> Option<Self> {
        let game = moves.session().game();
        let line = game.line();
        let all = 0..line.played().len();
        if !game.is_played_out() || all.is_empty() {
            return None;
        }
        let slips = moves.slips(line, all.clone());
        if !moves.has_judged(line, all) {
            return None;
        }
        let winner = line.board().foregone()?.player()?;
        let Some(you) = you else {
            return Some(slips.last().map_or(Self::Clean, |&slip| Self::Decided(slip)));
        };
        let your_last = slips.iter().rfind(|slip| slip.before.mover() == you);
        Some(match (your_last, slips.last()) {
            (Some(&slip), _) => Self::YourSlip { slip, has_won: winner == you },
            (None, Some(&slip)) => Self::TookChance(slip),
            (None, None) if winner == you => Self::KeptWin,
            (None, None) => Self::NeverHadWin { winner },
        })
    }

    /// The move that is worth another try.
    pub fn slip(self) -> Option<Slip> {
        match self {
            Self::YourSlip { slip, .. } | Self::Decided(slip) => Some(slip),
            _ => None,
        }
    }
}
