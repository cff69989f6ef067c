//! Plays a draft against every defence, as far as it is filled in.
//!
//! A board on which the draft needs a blank is set aside, and the numbers that would lose there are
//! struck from the blank. Filling the blank takes those boards up again, so no board is played twice.

use super::draft::{Blank, Draft, Slot};
use crate::{
    game::{Board, Pool},
    solver::table::WholeTable,
};

/// The most boards of each kind that a walk holds. A draft that needs more is given up.
const MOST_BOARDS: usize = 1 << 18;

/// Why a walk has ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// The draft loses, however its blanks are filled.
    Loses,
    /// It loses, since every choice for this blank does.
    NoChoiceFor(Slot),
    /// The allowance is used up.
    Spent,
}

/// A board with the winner to move, which waits for a blank.
#[derive(Clone, Copy)]
struct Waiting {
    used: Pool,
    /// The one before it that waits for the same blank.
    previous: Option<u32>,
}

/// A moment of a walk, to go back to.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    reached: usize,
    waiting: usize,
}

pub struct Walk {
    pub table: WholeTable,
    root: Board,
    /// How many more positions it may look at.
    pub allowance: u64,
    /// The used numbers of each board that was reached with the loser to move.
    reached: Vec<Pool>,
    /// The same boards, as a bit for each index of the table.
    is_reached: Vec<u64>,
    waiting: Vec<Waiting>,
}

impl Walk {
    /// The memory that it holds, besides its table's.
    pub fn bytes(root: Board) -> u64 {
        let bits = (1 << root.free().len()) / 8;
        bits + (Self::room(root) * (size_of::<Pool>() + size_of::<Waiting>())) as u64
    }

    fn room(root: Board) -> usize {
        MOST_BOARDS.min(4 << root.free().len())
    }

    pub fn new(root: Board, table: WholeTable) -> Self {
        Self {
            table,
            root,
            allowance: 0,
            reached: Vec::with_capacity(Self::room(root)),
            is_reached: vec![0; (1_usize << root.free().len()).div_ceil(64)],
            waiting: Vec::with_capacity(Self::room(root)),
        }
    }

    /// Begins afresh from a board that the player to move loses.
    pub fn begin(&mut self, draft: &mut Draft, start: Board) -> Result<(), DeadEnd> {
        self.go_back(Bookmark::default());
        self.reach(start)?;
        self.play_reached(draft, 0)
    }

    /// Fills a blank, and goes on from the boards that were waiting for it.
    pub fn fill(
        &mut self,
        draft: &mut Draft,
        slot: Slot,
        choice: Option<u8>,
    ) -> Result<(), DeadEnd> {
        let first_new = self.reached.len();
        let mut next = draft.blank(slot).and_then(|blank| blank.last_waiting);
        draft.fill(slot, choice);
        while let Some(index) = next {
            let Waiting { used, previous } = self.waiting[index as usize];
            self.spend(1)?;
            match slot {
                Slot::PartnerOf(number) => self.take_partner(draft, self.board(used), number)?,
                Slot::NextInList => self.fall_back(draft, self.board(used))?,
            }
            next = previous;
        }
        self.play_reached(draft, first_new)
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { reached: self.reached.len(), waiting: self.waiting.len() }
    }

    pub fn go_back(&mut self, bookmark: Bookmark) {
        for used in self.reached.drain(bookmark.reached..) {
            let index = self.table.index(used);
            self.is_reached[index / 64] &= !(1 << (index % 64));
        }
        self.waiting.truncate(bookmark.waiting);
    }

    fn board(&self, used: Pool) -> Board {
        Board { rules: self.root.rules, used, sum: used.sum(), moves: used.len() as u32 }
    }

    pub fn spend(&mut self, positions: usize) -> Result<(), DeadEnd> {
        self.allowance = self.allowance.saturating_sub(positions as u64);
        if self.allowance == 0 { Err(DeadEnd::Spent) } else { Ok(()) }
    }

    /// Tries every pick of the loser, on the reached boards from this index on and on all that follow.
    fn play_reached(&mut self, draft: &mut Draft, mut index: usize) -> Result<(), DeadEnd> {
        while let Some(&used) = self.reached.get(index) {
            let board = self.board(used);
            self.spend(board.free().len())?;
            for theirs in board.free() {
                let tried = board.after(theirs);
                let is_won = tried.is_over()
                    || !tried.finishing_picks().is_empty()
                    || !draft.card.traps(tried).is_empty();
                if !is_won {
                    self.take_partner(draft, tried, draft.card.counts_as(board, theirs))?;
                }
            }
            index += 1;
        }
        Ok(())
    }

    fn take_partner(&mut self, draft: &mut Draft, board: Board, number: u8) -> Result<(), DeadEnd> {
        let slot = Slot::PartnerOf(number);
        let Some(mut blank) = draft.blank(slot) else {
            return match draft.card.partner_pick(board, number) {
                Some(pick) => self.play(board, pick),
                None => self.fall_back(draft, board),
            };
        };
        let can_fall_back = match draft.card.otherwise_pick(board) {
            Some(pick) => self.table.is_lost(board.after(pick)),
            None => draft.blank(Slot::NextInList).is_some(),
        };
        if !can_fall_back {
            blank.numbers = blank.numbers.shared_with(board.short_of_total());
            blank.may_stay_empty = false;
        }
        self.wait(draft, slot, blank, board)
    }

    fn fall_back(&mut self, draft: &mut Draft, board: Board) -> Result<(), DeadEnd> {
        if let Some(pick) = draft.card.otherwise_pick(board) {
            return self.play(board, pick);
        }
        let blank = draft.blank(Slot::NextInList).ok_or(DeadEnd::Loses)?;
        self.wait(draft, Slot::NextInList, blank, board)
    }

    fn play(&mut self, board: Board, pick: u8) -> Result<(), DeadEnd> {
        let next = board.after(pick);
        if self.table.is_lost(next) { self.reach(next) } else { Err(DeadEnd::Loses) }
    }

    fn reach(&mut self, board: Board) -> Result<(), DeadEnd> {
        let index = self.table.index(board.used);
        let bit = 1 << (index % 64);
        if self.is_reached[index / 64] & bit != 0 {
            return Ok(());
        }
        if self.reached.len() == Self::room(self.root) {
            return Err(DeadEnd::Loses);
        }
        self.is_reached[index / 64] |= bit;
        self.reached.push(board.used);
        Ok(())
    }

    /// Sets a board aside for a blank, and strikes from the blank what would lose there.
    fn wait(
        &mut self,
        draft: &mut Draft,
        slot: Slot,
        mut blank: Blank,
        board: Board,
    ) -> Result<(), DeadEnd> {
        let playable = blank.numbers.shared_with(board.short_of_total());
        let losing = playable.minus(self.table.winning_among(board, playable));
        blank.numbers = blank.numbers.minus(losing);
        if blank.choices() == 0 {
            return Err(DeadEnd::NoChoiceFor(slot));
        }
        if self.waiting.len() == Self::room(self.root) {
            return Err(DeadEnd::Loses);
        }
        self.waiting.push(Waiting { used: board.used, previous: blank.last_waiting });
        blank.last_waiting = Some(self.waiting.len() as u32 - 1);
        draft.narrow(slot, blank);
        Ok(())
    }
}
