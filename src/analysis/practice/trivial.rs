use crate::game::{Board, Player, Pool, Rules, Winner};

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
        let shortest = played_out(start, Pool::largest);
        let longest = played_out(start, Pool::smallest);
        if shortest.moves() != longest.moves() {
            return None;
        }
        shortest.foregone()?.player().map(Self::WonWhateverIsPicked)
    }
}

/// The end of the game in which both sides always choose alike.
fn played_out(mut board: Board, choose: fn(Pool) -> Option<u8>) -> Board {
    while !board.is_over()
        && let Some(pick) = choose(board.free())
    {
        board = board.after(pick);
    }
    board
}
