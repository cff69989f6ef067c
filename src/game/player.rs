use std::fmt;

use serde::Serialize;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Makes the opening move.
    First,
    /// Replies to it.
    Second,
}

impl Player {
    /// Who is to move after this many moves.
    #[must_use]
    pub fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// The first player, which includes any total of 0 or less.
    First,
    /// The second player.
    Second,
    /// All the numbers together fall short of the total.
    Nobody,
}

impl Winner {
    /// LeetCode's answer: true exactly when the first player wins.
    #[must_use]
    pub fn can_i_win(self) -> bool {
        self == Self::First
    }

    /// The winning player, if there is one.
    #[must_use]
    pub fn player(self) -> Option<Player> {
        match self {
            Self::First => Some(Player::First),
            Self::Second => Some(Player::Second),
            Self::Nobody => None,
        }
    }

    /// `mover` if the player to move wins, or else the opponent.
    pub(crate) fn of(mover: Player, mover_wins: bool) -> Self {
        let winner = if mover_wins { mover } else { mover.other() };
        winner.into()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
            Self::Nobody => "nobody",
        }
    }
}

impl From<Player> for Winner {
    fn from(player: Player) -> Self {
        match player {
            Player::First => Self::First,
            Player::Second => Self::Second,
        }
    }
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Winner::from(*self).fmt(f)
    }
}
