//! Who plays each side, and who has hints.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::game::Player;

/// A seat that a file does not name is a person's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scene {
    pub first: Seat,
    pub second: Seat,
    pub hints: Hints,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Seat {
    #[default]
    Person,
    Perfect,
    Fallible,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Hints {
    #[default]
    Off,
    First,
    Second,
    Both,
}

impl Scene {
    /// What a new window has.
    pub const AGAINST_COMPUTER: Self =
        Self { first: Seat::Person, second: Seat::Perfect, hints: Hints::Off };

    /// One person against this opponent, with no hints.
    pub fn against(opponent: Seat, you: Player) -> Self {
        let mut scene = Self::default();
        *scene.seat_mut(you.other()) = opponent;
        scene
    }

    pub fn seat(self, player: Player) -> Seat {
        match player {
            Player::First => self.first,
            Player::Second => self.second,
        }
    }

    pub fn seat_mut(&mut self, player: Player) -> &mut Seat {
        match player {
            Player::First => &mut self.first,
            Player::Second => &mut self.second,
        }
    }

    /// Whether a person makes the move that follows this many.
    pub fn is_person(self, moves: usize) -> bool {
        self.seat(Player::after(moves)) == Seat::Person
    }

    /// The side of the one person, if they are playing the computer.
    pub fn you(self) -> Option<Player> {
        match (self.first == Seat::Person, self.second == Seat::Person) {
            (true, false) => Some(Player::First),
            (false, true) => Some(Player::Second),
            _ => None,
        }
    }

    pub fn has_person(self) -> bool {
        self.first == Seat::Person || self.second == Seat::Person
    }

    pub fn has_computer(self) -> bool {
        self.first != Seat::Person || self.second != Seat::Person
    }

    /// The other way round. Whoever had the hints keeps them.
    #[must_use]
    pub fn swapped(self) -> Self {
        let hints = match self.hints {
            Hints::First => Hints::Second,
            Hints::Second => Hints::First,
            Hints::Off | Hints::Both => self.hints,
        };
        Self { first: self.second, second: self.first, hints }
    }

    pub fn hints_for(self, player: Player) -> bool {
        match self.hints {
            Hints::Off => false,
            Hints::First => player == Player::First,
            Hints::Second => player == Player::Second,
            Hints::Both => true,
        }
    }
}
