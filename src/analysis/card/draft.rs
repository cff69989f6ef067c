//! A card that is partly filled in.

use super::{Card, Fallback, Partners};
use crate::game::{Pool, limits};

/// What is fixed about a card before its blanks are filled.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub opening: Option<u8>,
    pub trap: bool,
    pub spare: bool,
    pub fallback: Fallback,
}

/// A place on a card that takes a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    PartnerOf(u8),
    NextInList,
}

impl Slot {
    pub const COUNT: usize = limits::MAX as usize + 1;

    pub fn index(self) -> usize {
        match self {
            Self::NextInList => 0,
            Self::PartnerOf(number) => number.into(),
        }
    }
}

/// A slot that is not filled yet.
#[derive(Clone, Copy)]
pub struct Blank {
    /// The numbers that lose on none of the boards that wait for it.
    pub numbers: Pool,
    /// Whether all those boards could do without it.
    pub may_stay_empty: bool,
    /// The latest of those boards, as an index among the walk's waiting boards.
    pub last_waiting: Option<u32>,
}

impl Blank {
    pub fn choices(&self) -> usize {
        self.numbers.len() + usize::from(self.may_stay_empty)
    }
}

/// One way of filling a blank.
pub struct Choice {
    /// `None` leaves it empty.
    pub number: Option<u8>,
    /// That of the card with it.
    pub effort: u32,
}

#[derive(Clone)]
pub struct Draft {
    /// Where a partner is blank, this holds the best that could happen: a pair if one is begun, and
    /// else none. So it is the finished card as soon as no board waits for a blank.
    pub card: Card,
    /// The numbers that are free after the opening.
    free: Pool,
    blanks: [Option<Blank>; Slot::COUNT],
}

impl Draft {
    pub fn new(shape: Shape, free: Pool) -> Self {
        let Shape { opening, trap, spare, fallback } = shape;
        let otherwise = match fallback {
            Fallback::Largest => free.iter().rev().collect(),
            Fallback::Smallest => free.iter().collect(),
            Fallback::List => Vec::new(),
        };
        let card = Card { opening, trap, spare, partners: Partners::NONE, otherwise };
        let mut draft = Self::without_blanks(card, free);
        for number in free {
            let numbers = free.without(number);
            let blank = Blank { numbers, may_stay_empty: true, last_waiting: None };
            draft.blanks[Slot::PartnerOf(number).index()] = Some(blank);
        }
        if fallback == Fallback::List {
            draft.extend_list();
        }
        draft
    }

    pub fn without_blanks(card: Card, free: Pool) -> Self {
        Self { card, free, blanks: [None; _] }
    }

    fn extend_list(&mut self) {
        let numbers = self.free.minus(self.card.otherwise.iter().copied().collect());
        let blank = Blank { numbers, may_stay_empty: false, last_waiting: None };
        self.blanks[Slot::NextInList.index()] = Some(blank);
    }

    #[inline]
    pub fn blank(&self, slot: Slot) -> Option<Blank> {
        self.blanks[slot.index()]
    }

    #[inline]
    pub fn narrow(&mut self, slot: Slot, blank: Blank) {
        self.blanks[slot.index()] = Some(blank);
    }

    /// The blanks that some board waits for.
    pub fn needed_blanks(&self) -> impl Iterator<Item = (Slot, Blank)> {
        let slots = self.free.iter().map(Slot::PartnerOf).chain([Slot::NextInList]);
        let blanks = slots.filter_map(|slot| Some((slot, self.blank(slot)?)));
        blanks.filter(|(_, blank)| blank.last_waiting.is_some())
    }

    pub fn fill(&mut self, slot: Slot, choice: Option<u8>) {
        self.blanks[slot.index()] = None;
        match slot {
            Slot::NextInList => {
                self.card.otherwise.extend(choice);
                self.extend_list();
            }
            Slot::PartnerOf(number) => self.card.partners = self.partners_with(number, choice),
        }
    }

    fn partners_with(&self, number: u8, choice: Option<u8>) -> Partners {
        let mut partners = self.card.partners;
        partners.set(number, choice);
        if let Some(partner) = choice
            && self.is_unclaimed(partner)
        {
            partners.set(partner, Some(number));
        }
        partners
    }

    /// Whether the number's partner is blank, and no pair with it is begun.
    fn is_unclaimed(&self, number: u8) -> bool {
        self.blank(Slot::PartnerOf(number)).is_some() && self.card.partners.of(number).is_none()
    }

    /// What a blank may take, the simplest first.
    pub fn choices(&self, slot: Slot) -> Vec<Choice> {
        let Some(blank) = self.blank(slot) else { return Vec::new() };
        let mut numbers: Vec<Option<u8>> = blank.numbers.iter().map(Some).collect();
        if blank.may_stay_empty {
            numbers.push(None);
        }
        let mut choices = Vec::with_capacity(numbers.len());
        let other_steps = self.card.effort(self.free) - self.card.partners.effort();
        for number in numbers {
            let effort = match slot {
                Slot::PartnerOf(owner) => other_steps + self.partners_with(owner, number).effort(),
                Slot::NextInList => {
                    let mut card = self.card.clone();
                    card.otherwise.extend(number);
                    card.effort(self.free)
                }
            };
            choices.push(Choice { number, effort });
        }
        // One more pair in a run costs next to nothing, and wins far more often than no partner.
        choices.sort_by_key(|choice| choice.effort + if choice.number.is_none() { 5 } else { 0 });
        choices
    }
}
