//! Looks for a short proof from one board. It needs no table, so it works at any max.

use foldhash::HashMap;

use super::{
    Reason,
    sizes::{case_picks, needs_no_case},
};
use crate::{
    game::{Board, Pool, limits},
    solver::{Control, SolveError},
};

/// More than any limit, and small enough to add up.
const HOPELESS: u64 = u32::MAX as u64;

/// The sizes of the boards in the shortest proofs from `root`, by their free numbers, whichever side
/// wins. Boards with a reason are left out. `None` if there is no proof within the limit.
pub fn find_sizes(
    root: Board,
    control: &Control,
) -> Result<Option<HashMap<Pool, u64>>, SolveError> {
    let mut search = Search { control, sizes: HashMap::default(), floors: HashMap::default() };
    let is_proved = search.size(root, limits::SEARCHED_CASES)?.is_some()
        || search.size_after_best(root, limits::SEARCHED_CASES)?.is_some();
    Ok(is_proved.then_some(search.sizes))
}

struct Search<'a> {
    control: &'a Control,
    sizes: HashMap<Pool, u64>,
    /// For the boards whose size is not known: the least that it can be.
    floors: HashMap<Pool, u64>,
}

impl Search<'_> {
    /// The size of the board's shortest proof, if that is at most `limit`.
    fn size(&mut self, board: Board, limit: u64) -> Result<Option<u64>, SolveError> {
        let floor = self.floor(board);
        if floor > limit {
            return Ok(None);
        }
        if floor == 0 || self.sizes.contains_key(&board.free()) {
            return Ok(Some(floor));
        }
        let size = self.add_up_cases(board, limit)?;
        if size > limit {
            self.floors.insert(board.free(), size);
            return Ok(None);
        }
        self.sizes.insert(board.free(), size);
        Ok(Some(size))
    }

    /// The size, or else a floor for it that is above `limit`.
    fn add_up_cases(&mut self, board: Board, limit: u64) -> Result<u64, SolveError> {
        // The floors alone are nearly always too much, so they are added up before any case is
        // looked into.
        let picks = case_picks(board);
        let mut size = picks.len() as u64;
        let mut open_cases = Vec::new();
        for pick in picks {
            let tried = board.after(pick);
            let floor = tried.children().map(|next| self.floor(next)).min().unwrap_or(HOPELESS);
            size += floor;
            if size > limit {
                return Ok(size);
            }
            open_cases.push((tried, floor));
        }
        for (tried, floor) in open_cases {
            let others = size - floor;
            match self.size_after_best(tried, limit - others)? {
                Some(after) => size = others + after,
                None => return Ok(limit + 1),
            }
        }
        Ok(size)
    }

    /// With the winner to move. Every move that is as good as the best gets its size too.
    fn size_after_best(&mut self, board: Board, limit: u64) -> Result<Option<u64>, SolveError> {
        self.control.check()?;
        let mut children: Vec<Board> = board.children().collect();
        children.sort_by_cached_key(|&next| self.floor(next));
        let mut best = None;
        for next in children {
            if let Some(size) = self.size(next, best.unwrap_or(limit))? {
                best = Some(size);
            }
        }
        Ok(best)
    }

    /// The least that the size can be, without looking ahead. It is 0 only where a reason holds.
    fn floor(&self, board: Board) -> u64 {
        if needs_no_case(board) {
            return HOPELESS;
        }
        if Reason::of(board).is_some() {
            return 0;
        }
        let free = board.free();
        match self.sizes.get(&free).or(self.floors.get(&free)) {
            Some(&known) => known,
            None => case_picks(board).len() as u64,
        }
    }
}
