//! The definitions of the game, written out naively. It shares no code with the engines.

use can_i_win::game::Position;

/// The moves of best play to the end. `None` if the numbers run out first.
pub fn best_line(position: &Position) -> Option<Vec<u8>> {
    if position.needed() <= 0 {
        return Some(Vec::new());
    }
    let lines: Option<Vec<Vec<u8>>> =
        position.free().iter().map(|pick| line_after(position, pick)).collect();
    // Wins before losses, short wins and long losses first. The first of equals is the smallest pick.
    let badness = |line: &Vec<u8>| {
        if mover_wins(position, line) { (0, line.len() as i64) } else { (1, -(line.len() as i64)) }
    };
    lines?.into_iter().min_by_key(badness)
}

pub fn line_after(position: &Position, pick: u8) -> Option<Vec<u8>> {
    Some([vec![pick], best_line(&position.play([pick]).unwrap())?].concat())
}

/// Whether the player to move wins by this line to the end.
pub fn mover_wins(position: &Position, line: &[u8]) -> bool {
    let moves_last = line.len() % 2 == 1;
    if position.rules().misere() { !moves_last } else { moves_last }
}
