//! The definitions of the game, written out naively. It shares no code with the engines.

/// The moves left with best play, and those moves. The mover wins if there is an odd number.
/// `None` if the numbers run out first.
pub fn best_line(free: &[u8], needed: i64, reuse: bool) -> Option<Vec<u8>> {
    if needed <= 0 {
        return Some(Vec::new());
    }
    let lines: Option<Vec<Vec<u8>>> =
        free.iter().map(|&pick| line_after(free, needed, reuse, pick)).collect();
    // Wins before losses, short wins and long losses first. The first of equals is the smallest pick.
    let badness = |line: &Vec<u8>| {
        if line.len() % 2 == 1 { (0, line.len() as i64) } else { (1, -(line.len() as i64)) }
    };
    lines?.into_iter().min_by_key(badness)
}

pub fn line_after(free: &[u8], needed: i64, reuse: bool, pick: u8) -> Option<Vec<u8>> {
    let rest: Vec<u8> = free.iter().copied().filter(|&number| reuse || number != pick).collect();
    Some([vec![pick], best_line(&rest, needed - i64::from(pick), reuse)?].concat())
}
