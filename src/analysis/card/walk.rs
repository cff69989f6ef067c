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

/// How many boards' winning picks are remembered. The search meets the same boards again and again.
const REMEMBERED: usize = 1 << 15;

/// A board without its rules, which are the same all through a walk.
#[derive(Clone, Copy, Default)]
struct Spot {
    used: Pool,
    sum: i64,
}

impl Spot {
    fn after(self, pick: u8) -> Self {
        Self { used: self.used.with(pick), sum: self.sum + i64::from(pick) }
    }
}

/// A board on which the winner is to move, and cannot finish.
#[derive(Clone, Copy, Default)]
struct Turn {
    spot: Spot,
    /// The picks that are short of the total, and those of them that win.
    playable: Pool,
    winning: Pool,
}

/// A turn that waits for a blank.
#[derive(Clone, Copy)]
struct Waiting {
    turn: Turn,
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
    /// The most boards of each kind that it holds.
    room: usize,
    /// How many more positions it may look at.
    pub allowance: u64,
    /// Each board that was reached with the loser to move.
    reached: Vec<Spot>,
    /// The same boards, as a bit for each index of the table.
    is_reached: Vec<u64>,
    waiting: Vec<Waiting>,
    /// The latest turn for each hash of its used numbers.
    remembered: Vec<Turn>,
}

impl Walk {
    /// The memory that it holds, besides its table's.
    pub fn bytes(root: Board) -> u64 {
        let bits = (1 << root.free().len()) / 8;
        let boards = Self::room(root) * (size_of::<Spot>() + size_of::<Waiting>());
        bits + (boards + REMEMBERED * size_of::<Turn>()) as u64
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
            remembered: vec![Turn::default(); REMEMBERED.min(Self::room(root))],
            room: Self::room(root),
        }
    }

    /// Begins afresh from a board that the player to move loses.
    pub fn begin(&mut self, draft: &mut Draft, start: Board) -> Result<(), DeadEnd> {
        self.go_back(Bookmark::default());
        self.reach(Spot { used: start.used(), sum: start.sum() })?;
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
            let Waiting { turn, previous } = self.waiting[index as usize];
            self.spend(1)?;
            match slot {
                Slot::PartnerOf(number) => self.take_partner(draft, turn, number)?,
                Slot::NextInList => self.fall_back(draft, turn)?,
            }
            next = previous;
        }
        self.play_reached(draft, first_new)
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { reached: self.reached.len(), waiting: self.waiting.len() }
    }

    pub fn go_back(&mut self, bookmark: Bookmark) {
        for spot in self.reached.drain(bookmark.reached..) {
            let index = self.table.index(spot.used);
            self.is_reached[index / 64] &= !(1 << (index % 64));
        }
        self.waiting.truncate(bookmark.waiting);
    }

    /// Nothing here asks whose move it is, so the moves are not counted.
    fn board(&self, Spot { used, sum }: Spot) -> Board {
        self.root.some_rounds_on(used, sum)
    }

    fn turn(&mut self, spot: Spot) -> Turn {
        // Multiplying by a large odd number mixes every bit into the high ones.
        let hash = (spot.used.bits().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize;
        let place = hash & (self.remembered.len() - 1);
        if self.remembered[place].spot.used != spot.used {
            let board = self.board(spot);
            let playable = board.short_of_total();
            self.remembered[place] =
                Turn { spot, playable, winning: self.table.winning_among(board, playable) };
        }
        self.remembered[place]
    }

    pub fn spend(&mut self, positions: usize) -> Result<(), DeadEnd> {
        self.allowance = self.allowance.saturating_sub(positions as u64);
        if self.allowance == 0 { Err(DeadEnd::Spent) } else { Ok(()) }
    }

    /// Tries every pick of the loser, on the reached boards from this index on and on all that follow.
    fn play_reached(&mut self, draft: &mut Draft, mut index: usize) -> Result<(), DeadEnd> {
        while let Some(&spot) = self.reached.get(index) {
            let board = self.board(spot);
            let free = board.free();
            self.spend(free.len())?;

            // Finishes and traps are looked for only near the end, where they can be.
            let is_near_end = board.needed() <= 4 * i64::from(board.rules().max());
            let largest = free.largest();
            for theirs in free {
                if is_near_end && is_won_at_sight(draft, board.after(theirs)) {
                    continue;
                }
                let number = if Some(theirs) == largest {
                    draft.card.counts_as(board, theirs)
                } else {
                    theirs
                };
                let turn = self.turn(spot.after(theirs));
                self.take_partner(draft, turn, number)?;
            }
            index += 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn take_partner(&mut self, draft: &mut Draft, turn: Turn, number: u8) -> Result<(), DeadEnd> {
        let slot = Slot::PartnerOf(number);
        let Some(mut blank) = draft.blank(slot) else {
            return match draft.card.partner_among(turn.playable, number) {
                Some(pick) => self.play(turn, pick),
                None => self.fall_back(draft, turn),
            };
        };

        let can_fall_back = match draft.card.otherwise_among(turn.playable) {
            Some(pick) => turn.winning.contains(pick),
            None => draft.blank(Slot::NextInList).is_some(),
        };
        if !can_fall_back {
            blank.numbers = blank.numbers.shared_with(turn.playable);
            blank.may_stay_empty = false;
        }
        self.wait(draft, slot, blank, turn)
    }

    #[inline]
    fn fall_back(&mut self, draft: &mut Draft, turn: Turn) -> Result<(), DeadEnd> {
        if let Some(pick) = draft.card.otherwise_among(turn.playable) {
            return self.play(turn, pick);
        }
        let blank = draft.blank(Slot::NextInList).ok_or(DeadEnd::Loses)?;
        self.wait(draft, Slot::NextInList, blank, turn)
    }

    #[inline]
    fn play(&mut self, turn: Turn, pick: u8) -> Result<(), DeadEnd> {
        if turn.winning.contains(pick) {
            self.reach(turn.spot.after(pick))
        } else {
            Err(DeadEnd::Loses)
        }
    }

    fn reach(&mut self, spot: Spot) -> Result<(), DeadEnd> {
        let index = self.table.index(spot.used);
        let bit = 1 << (index % 64);
        if self.is_reached[index / 64] & bit != 0 {
            return Ok(());
        }
        if self.reached.len() == self.room {
            return Err(DeadEnd::Loses);
        }
        self.is_reached[index / 64] |= bit;
        self.reached.push(spot);
        Ok(())
    }

    /// Sets a turn aside for a blank, and strikes from the blank what would lose there.
    #[inline]
    fn wait(
        &mut self,
        draft: &mut Draft,
        slot: Slot,
        mut blank: Blank,
        turn: Turn,
    ) -> Result<(), DeadEnd> {
        blank.numbers = blank.numbers.minus(turn.playable.minus(turn.winning));
        if blank.numbers.is_empty() && !blank.may_stay_empty {
            return Err(DeadEnd::NoChoiceFor(slot));
        }
        if self.waiting.len() == self.room {
            return Err(DeadEnd::Loses);
        }
        self.waiting.push(Waiting { turn, previous: blank.last_waiting });
        blank.last_waiting = Some(self.waiting.len() as u32 - 1);
        draft.narrow(slot, blank);
        Ok(())
    }
}

/// Whether the winner, who is to move, needs no partner and no fallback.
#[inline]
fn is_won_at_sight(draft: &Draft, board: Board) -> bool {
    board.is_over() || !board.finishing_picks().is_empty() || !draft.card.traps(board).is_empty()
}
