//! What Practice may show.

use super::{Advice, Attempt, Hint, Phase, has_begun, is_completed, pending, slip, turn::Turn};
use crate::{
    analysis::{
        practice::{Level, Trivial},
        strategy::{Guide, Refutation},
    },
    game::{Player, Position},
    session::State,
};

/// The user's seat gives the winner away. So this needs the stage that reveals the moves, or else
/// the user's asking for it, which reveals nothing in the other views.
#[derive(Clone, Copy)]
pub struct Practice<'a> {
    state: &'a State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelProgress {
    pub level: Level,
    pub streak: u8,
    pub is_completed: bool,
}

impl<'a> Practice<'a> {
    pub fn of(state: &'a State) -> Option<Self> {
        has_begun(state).then_some(Self { state })
    }

    pub fn attempt(self) -> Option<&'a Attempt> {
        self.state.practice.attempt.as_ref()
    }

    /// Why there is nothing to play.
    pub fn trivial(self) -> Option<Trivial> {
        if self.attempt().is_some() { None } else { Trivial::of(self.state.rules()) }
    }

    /// None until the game's course has come.
    pub fn levels(self) -> Vec<LevelProgress> {
        let ladder = &self.state.practice.ladder;
        let progress = |level| LevelProgress {
            level,
            streak: ladder.streak(level),
            is_completed: is_completed(self.state, level),
        };
        ladder.levels().map(progress).collect()
    }

    /// Whose side the levels are played on. It is known once they are.
    pub fn games_winner(self) -> Player {
        match pending::winning_picks(self.state, self.state.board()) {
            Ok(openings) if openings.is_empty() => Player::Second,
            _ => Player::First,
        }
    }

    /// The rule or card of the whole game, if it has one.
    pub fn games_guide(self) -> Option<&'a Guide> {
        pending::games_guide(self.state).ok()?
    }

    fn turn(self) -> Option<Turn<'a, 'a>> {
        let attempt = self.attempt()?;
        let is_users_turn = attempt.accepts_picks() || attempt.slip().is_some();
        let turn = Turn { state: self.state, position: &attempt.position, start: attempt.start };
        is_users_turn.then_some(turn)
    }

    /// In how many picks the user can win, on their turn.
    pub fn picks_left(self) -> Option<u32> {
        let turn = self.turn()?;
        // A level's count is known before it is worked out again.
        if let Some(Level::Picks(picks)) = self.attempt()?.level
            && turn.position.played().len() == turn.start
        {
            return Some(picks);
        }
        turn.picks_left().ok()
    }

    /// How many picks keep the win, on the user's turn.
    pub fn winning_count(self) -> Option<usize> {
        Some(pending::winning_picks(self.state, self.turn()?.position.board()).ok()?.len())
    }

    /// Once the user has asked for a hint.
    pub fn advice(self) -> Option<Advice<'a>> {
        if self.attempt()?.hint == Hint::None {
            return None;
        }
        self.turn()?.advice().ok()
    }

    pub fn refutation(self) -> Option<Refutation<'a>> {
        let attempt = self.attempt()?;
        slip::refutation(self.state, attempt.position.board(), attempt.slip()?).ok()
    }

    /// The attempt's position, with as much of a refutation as has been played.
    pub fn position(self) -> Option<Position> {
        let attempt = self.attempt()?;
        let mut position = attempt.position.clone();
        if let Phase::Replaying { slip, moves } = attempt.phase {
            let line = slip::replay(self.state, position.board(), slip).unwrap_or(vec![slip]);
            for &pick in line.iter().take(moves) {
                position.push(pick);
            }
        }
        Some(position)
    }
}
