//! Which number answers which.

use crate::game::{Pool, limits};

/// For each number, the one that answers it, if any. It serializes as a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Partners {
    /// By number, with 0 for none.
    answers: [u8; limits::MAX as usize + 1],
    /// Those that have one.
    numbers: Pool,
}

/// The pairs that add up to one sum. The two numbers of a pair answer each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub sum: u8,
    pub numbers: Pool,
}

impl Partners {
    pub(crate) const NONE: Self = Self { answers: [0; _], numbers: Pool(0) };

    /// The number that answers this one.
    #[must_use]
    pub fn of(&self, number: u8) -> Option<u8> {
        self.answers.get(usize::from(number)).copied().filter(|&partner| partner != 0)
    }

    pub(crate) fn set(&mut self, number: u8, partner: Option<u8>) {
        self.answers[usize::from(number)] = partner.unwrap_or(0);
        self.numbers = if partner.is_some() {
            self.numbers.with(number)
        } else {
            self.numbers.without(number)
        };
    }

    /// Takes a number's partner away and, if they were a pair, the partner's too.
    pub(crate) fn remove(&mut self, number: u8) {
        if let Some(partner) = self.of(number)
            && self.is_paired(number)
        {
            self.set(partner, None);
        }
        self.set(number, None);
    }

    /// Each number that has a partner, from the smallest up, with that partner.
    pub fn iter(&self) -> impl Iterator<Item = (u8, u8)> + use<'_> {
        self.numbers.iter().map(|number| (number, self.answers[usize::from(number)]))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    /// Their part of a card's effort.
    pub(super) fn effort(&self) -> u32 {
        const SUM: u32 = 20;
        const PAIRED_NUMBER: u32 = 1;
        const ONE_WAY_PARTNER: u32 = 30;

        let mut effort = 0;
        let mut sums = 0_u128;
        for (number, partner) in self.iter() {
            if self.of(partner) == Some(number) {
                effort += PAIRED_NUMBER;
                sums |= 1 << (number + partner);
            } else {
                effort += ONE_WAY_PARTNER;
            }
        }
        effort + SUM * sums.count_ones()
    }

    /// Whether the number and its partner answer each other.
    pub(crate) fn is_paired(&self, number: u8) -> bool {
        self.of(number).is_some_and(|partner| self.of(partner) == Some(number))
    }

    /// The numbers that are in a pair.
    pub(crate) fn paired(&self) -> Pool {
        self.numbers.filter(|number| self.is_paired(number))
    }

    /// The pairs by their sum, in the order of their smallest numbers.
    pub(crate) fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (number, partner) in self.iter().filter(|&(number, _)| self.is_paired(number)) {
            let sum = number + partner;
            match runs.iter_mut().find(|run| run.sum == sum) {
                Some(run) => run.numbers = run.numbers.with(number),
                None => runs.push(Run { sum, numbers: Pool::default().with(number) }),
            }
        }
        runs
    }

    /// The numbers whose partner does not answer them in turn, each with that partner.
    pub(crate) fn one_way(&self) -> impl Iterator<Item = (u8, u8)> + use<'_> {
        self.iter().filter(|&(number, _)| !self.is_paired(number))
    }
}

impl serde::Serialize for Partners {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
