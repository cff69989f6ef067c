use crate::{
    analysis::strategy::moves_in_every_order,
    game::{Board, Player, Rules, Winner},
};

/// Why a game has nothing to practise. It takes no solving to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trivial {
    NobodyWins,
    /// The winner needs one pick, or none.
    WonAtOnce(Player),
    /// The winner cannot go wrong.
    WonWhateverIsPicked(Player),
}

impl Trivial {
    pub fn of(rules: Rules) -> Option<Self> {
        let start = Board::new(rules);
        if rules.foregone() == Some(Winner::Nobody) {
            return Some(Self::NobodyWins);
        }
        if start.is_over() || !start.finishing_picks().is_empty() {
            return Some(Self::WonAtOnce(Player::First));
        }
        // A first pick that ends the game has lost it, since it would otherwise have been a finish.
        if start.children().all(|board| board.is_over() || !board.finishing_picks().is_empty()) {
            return Some(Self::WonAtOnce(Player::Second));
        }
        // Every length between the shortest game and the longest occurs, and the length decides.
        let moves = moves_in_every_order(start)?;
        let first_wins = rules.variant().mover_wins_in(moves);
        Some(Self::WonWhateverIsPicked(if first_wins { Player::First } else { Player::Second }))
    }
}
