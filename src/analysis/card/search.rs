//! Looks for the simplest card, by filling in blanks and going back where that loses.
//!
//! Most shapes have no card, and no one can tell ahead how long it takes to learn that. So the
//! shapes take turns, and each turn is twice as long as the last. Once there is a card, the search
//! goes on for a while with only the drafts that would be simpler.

use super::{
    Card, Fallback,
    draft::{Blank, Draft, Shape, Slot},
    walk::{DeadEnd, Walk},
};
use crate::{
    game::{Board, limits},
    solver::{Control, Reservation, SolveError, table::WholeTable},
};

/// The positions of a shape's first turn.
const FIRST_TURN: u64 = 8000;

/// What filling a blank costs besides its boards, in positions.
const CHOICE_COST: usize = 8;

/// After the first card, the positions that go into simpler ones for each set of free numbers. Small
/// games thus stay instant.
const POLISH_PER_SET: u64 = 24;

/// Whether cards are looked for from this board. With reuse a rule always wins.
pub fn may_have_card(board: Board) -> bool {
    !board.rules().reuse()
        && board.foregone().is_none()
        && board.free().len() <= limits::CARD_NUMBERS
}

/// The simplest card that is found.
pub fn find_card(board: Board, control: &Control) -> Result<Option<Card>, SolveError> {
    control.check()?;
    if !may_have_card(board) {
        return Ok(None);
    }
    control.plan(limits::CARD_POSITIONS);
    CardSearch::new(board, control)?.simplest()
}

/// Whether [`find_card`] finds one, without the search for a simpler one. The board [`may_have_card`].
pub fn has_card(board: Board, control: &Control) -> Result<bool, SolveError> {
    let mut search = CardSearch::new(board, control)?;
    search.take_turns(&mut search.leads(), true)?;
    Ok(search.verified().is_some())
}

/// A shape that is still worth another turn.
#[derive(Clone, Copy)]
struct Lead {
    shape: Shape,
    /// How often each slot has led to a loss. The hard slots are filled first in the next turn.
    failures: [u32; Slot::COUNT],
}

struct CardSearch<'a> {
    walk: Walk,
    control: &'a Control,
    board: Board,
    positions_left: u64,
    best: Option<Card>,
    /// Only cards with less effort than this are of use.
    effort_to_beat: u32,
    _memory: Reservation,
}

impl<'a> CardSearch<'a> {
    fn new(board: Board, control: &'a Control) -> Result<Self, SolveError> {
        let memory = Reservation::new(WholeTable::bytes(board) + Walk::bytes(board), control)?;
        let table = WholeTable::new(board, &memory.control)?;
        Ok(Self {
            walk: Walk::new(board, table),
            control,
            board,
            positions_left: limits::CARD_POSITIONS,
            best: None,
            effort_to_beat: u32::MAX,
            _memory: memory,
        })
    }

    fn simplest(mut self) -> Result<Option<Card>, SolveError> {
        let mut leads = self.leads();
        self.take_turns(&mut leads, true)?;
        if self.best.is_none() {
            return Ok(None);
        }

        // A trap never does harm, so only now are the shapes without one worth trying.
        for lead in leads.clone().into_iter().filter(|lead| lead.shape.trap) {
            leads.push(Lead { shape: Shape { trap: false, ..lead.shape }, ..lead });
        }
        leads.sort_by_key(|lead| lead.shape.trap);
        self.positions_left = self.positions_left.min(POLISH_PER_SET << self.board.free().len());
        self.take_turns(&mut leads, false)?;

        Ok(self.verified())
    }

    /// The search has played the best card piece by piece. It counts only if it wins as a whole.
    fn verified(&mut self) -> Option<Card> {
        let best = self.best.take()?;
        if self.wins(&best, u64::MAX) { Some(best) } else { None }
    }

    /// The shapes to begin with, the simplest first.
    fn leads(&self) -> Vec<Lead> {
        let winning = self.walk.table.winning_picks(self.board);
        let openings: Vec<Option<u8>> =
            if winning.is_empty() { vec![None] } else { winning.iter().map(Some).collect() };
        let misere = self.board.rules().misere();
        let spares: &[bool] = if misere { &[false] } else { &[false, true] };
        let mut leads = Vec::new();
        for fallback in [Fallback::Largest, Fallback::Smallest, Fallback::List] {
            for &spare in spares {
                for &opening in &openings {
                    let shape = Shape { opening, trap: !misere, spare, fallback };
                    leads.push(Lead { shape, failures: [0; _] });
                }
            }
        }
        leads
    }

    /// Goes on until the positions or the leads run out or, if one card `is_enough`, there is one.
    fn take_turns(&mut self, leads: &mut Vec<Lead>, is_enough: bool) -> Result<(), SolveError> {
        let mut turn = FIRST_TURN;
        while !leads.is_empty() {
            let mut index = 0;
            while let Some(lead) = leads.get_mut(index) {
                let effort_before = self.effort_to_beat;
                let end = self.take_turn(lead, turn);
                if self.effort_to_beat < effort_before {
                    self.trim();
                }
                self.control.check()?;
                if self.positions_left == 0 || (is_enough && self.best.is_some()) {
                    return Ok(());
                }
                if end == Err(DeadEnd::Spent) {
                    index += 1;
                } else {
                    leads.remove(index);
                }
            }
            turn *= 2;
        }
        Ok(())
    }

    fn take_turn(&mut self, lead: &mut Lead, positions: u64) -> Result<(), DeadEnd> {
        let start = self.board.after_any(lead.shape.opening);
        let mut draft = Draft::new(lead.shape, start.free());
        self.within(positions.min(self.positions_left), |search| {
            search.walk.begin(&mut draft, start)?;
            search.complete(&draft, lead)
        })
    }

    /// Does some walking with an allowance, and counts what it has used.
    fn within<T>(&mut self, positions: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.walk.allowance = positions;
        let result = work(self);
        let used = positions - self.walk.allowance;
        self.positions_left = self.positions_left.saturating_sub(used);
        self.control.advance(used);
        result
    }

    /// Tries every way of filling the draft's blanks that could beat the best card.
    fn complete(&mut self, draft: &Draft, lead: &mut Lead) -> Result<(), DeadEnd> {
        let Some(slot) = hardest_slot(draft, lead) else {
            self.offer(draft.card.clone());
            return Ok(());
        };
        if self.control.check().is_err() {
            return Err(DeadEnd::Spent);
        }
        let bookmark = self.walk.bookmark();
        for choice in draft.choices(slot) {
            self.walk.spend(CHOICE_COST)?;
            if choice.effort >= self.effort_to_beat {
                continue;
            }
            let mut next = draft.clone();
            match self.walk.fill(&mut next, slot, choice.number) {
                Ok(()) => self.complete(&next, lead)?,
                Err(DeadEnd::Loses) => lead.failures[slot.index()] += 1,
                Err(DeadEnd::NoChoiceFor(other)) => lead.failures[other.index()] += 1,
                Err(DeadEnd::Spent) => return Err(DeadEnd::Spent),
            }
            self.walk.go_back(bookmark);
        }
        Ok(())
    }

    fn effort(&self, card: &Card) -> u32 {
        card.effort(self.board.after_any(card.opening).free())
    }

    fn offer(&mut self, card: Card) {
        let effort = self.effort(&card);
        if effort < self.effort_to_beat {
            self.effort_to_beat = effort;
            self.best = Some(card);
        }
    }

    fn wins(&mut self, card: &Card, positions: u64) -> bool {
        let start = self.board.after_any(card.opening);
        let mut draft = Draft::without_blanks(card.clone(), start.free());
        self.within(positions, |search| search.walk.begin(&mut draft, start).is_ok())
    }

    /// Takes from the best card whatever it wins without.
    fn trim(&mut self) {
        for number in self.board.free() {
            self.try_without(|card| card.partners.remove(number));
        }
        self.try_without(|card| card.trap = false);
        self.try_without(|card| card.spare = false);
        self.try_without(|card| card.otherwise.clear());
    }

    fn try_without(&mut self, take_away: impl FnOnce(&mut Card)) {
        let Some(mut card) = self.best.clone() else { return };
        take_away(&mut card);
        if self.effort(&card) < self.effort_to_beat && self.wins(&card, self.positions_left) {
            self.offer(card);
        }
    }
}

/// The needed blank that has the fewest choices for the trouble that it has made so far.
fn hardest_slot(draft: &Draft, lead: &Lead) -> Option<Slot> {
    let ease = |slot: Slot, blank: Blank| match blank.choices() {
        1 => 0,
        choices => ((choices as u64) << 24) / (u64::from(lead.failures[slot.index()]) + 1),
    };
    let (slot, _) = draft.needed_blanks().min_by_key(|&(slot, blank)| ease(slot, blank))?;
    Some(slot)
}
