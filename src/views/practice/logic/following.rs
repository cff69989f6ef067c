//! Which rule or card the user is following, and what it says now.

use std::iter;

use super::pending::{self, Pending};
use crate::{
    analysis::{card::Step, strategy::Guide},
    game::{Board, Player, Pool, Position},
    session::Moves,
};

/// A guide that the winner's picks have kept to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Following {
    pub guide: Guide,
    /// The board before its opening.
    pub from: Board,
    /// What it takes now.
    pub pick: u8,
    /// The step that gives that pick. The opening has none.
    pub step: Option<Step>,
    /// Every pick that keeps to it.
    pub allowed: Pool,
}

impl Following {
    /// With the user to move. It is the game's guide for as long as that is followed. Each time a
    /// guide is left, one is looked for from the next turn, though never from before `start` moves.
    pub(super) fn at(moves: Moves<'_>, position: &Position, start: usize) -> Pending<Option<Self>> {
        let boards: Vec<Board> = position.boards().collect();
        let played = position.played();
        let turns =
            (start..=played.len()).filter(|&count| Player::after(count) == position.mover());
        let mut earliest = 0;
        for from in iter::once(0).chain(turns) {
            if from < earliest {
                continue;
            }
            let Some(guide) = pending::guide(moves, boards[from])? else { continue };
            match first_departure(guide, &boards[from..], &played[from..]) {
                Some(index) => earliest = from + index + 1,
                None => return Ok(Self::after(guide, &boards[from..], &played[from..])),
            }
        }
        Ok(None)
    }

    /// `picks` have kept to the guide since the first of the `boards`.
    fn after(guide: &Guide, boards: &[Board], picks: &[u8]) -> Option<Self> {
        let from = boards[0];
        let Some(&theirs) = picks.last() else {
            let pick = guide.opening()?;
            let allowed = Pool::default().with(pick);
            return Some(Self { guide: guide.clone(), from, pick, step: None, allowed });
        };
        let before = boards[picks.len() - 1];
        let reply = guide.reply(before, theirs)?;
        let allowed = guide.allowed_replies(before, theirs);
        Some(Self { guide: guide.clone(), from, pick: reply.pick, step: Some(reply.step), allowed })
    }

    /// Whether it is the one that Strategy shows for the whole game.
    pub fn is_games_own(&self) -> bool {
        self.from.moves == 0
    }

    /// How many picks it needs from this board at most, its present one included.
    pub(super) fn picks_left(&self, moves: Moves<'_>, board: Board) -> Pending<u32> {
        let rest = pending::longest_defence(moves, board.after(self.pick), &self.guide)?;
        Ok(1 + rest.len() as u32 / 2)
    }
}

/// The index of the first pick of the guide's side that is not the guide's.
fn first_departure(guide: &Guide, boards: &[Board], picks: &[u8]) -> Option<usize> {
    let mut first_reply = 1;
    if let Some(opening) = guide.opening() {
        if *picks.first()? != opening {
            return Some(0);
        }
        first_reply = 2;
    }
    (first_reply..picks.len()).step_by(2).find(|&index| {
        !guide.allowed_replies(boards[index - 1], picks[index - 1]).contains(picks[index])
    })
}
