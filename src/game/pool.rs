use std::iter::FusedIterator;

use super::limits;

/// A set of numbers from 1 to [`limits::MAX`]. It serializes as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pool(
    /// Bit `i` is set when number `i + 1` is in the set.
    pub(crate) u64,
);

impl Pool {
    pub(crate) fn up_to(max: u8) -> Self {
        Self((1 << max) - 1)
    }

    /// The set as a mask, in which bit `i` stands for the number `i + 1`.
    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    pub(crate) fn with(self, number: u8) -> Self {
        Self(self.0 | 1 << (number - 1))
    }

    pub(crate) fn without(self, number: u8) -> Self {
        Self(self.0 & !(1 << (number - 1)))
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn joined_with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// So many of the smallest numbers, and so many of the largest.
    pub(crate) fn ends(self, smallest: u8, largest: u8) -> Self {
        let mut middle = self.iter();
        for _ in 0..smallest {
            middle.next();
        }
        for _ in 0..largest {
            middle.next_back();
        }
        self.minus(middle.rest)
    }

    /// The numbers of the set that are less than `bound`.
    pub(crate) fn below(self, bound: i64) -> Self {
        self.shared_with(Self::up_to((bound - 1).clamp(0, limits::MAX.into()) as u8))
    }

    pub(crate) fn smallest(self) -> Option<u8> {
        if self.is_empty() { None } else { Some(self.0.trailing_zeros() as u8 + 1) }
    }

    pub(crate) fn largest(self) -> Option<u8> {
        if self.is_empty() { None } else { Some(64 - self.0.leading_zeros() as u8) }
    }

    pub(crate) fn filter(self, keep: impl Fn(u8) -> bool) -> Self {
        self.iter().filter(|&number| keep(number)).collect()
    }

    /// The numbers whose flag is set, with a flag for each from the smallest up.
    pub(crate) fn select(self, flags: impl IntoIterator<Item = bool>) -> Self {
        self.iter().zip(flags).filter_map(|(number, flag)| flag.then_some(number)).collect()
    }

    /// Whether the number is in the set.
    #[must_use]
    pub fn contains(self, number: u8) -> bool {
        (1..=limits::MAX).contains(&number) && self.0 >> (number - 1) & 1 == 1
    }

    /// How many numbers the set holds.
    #[must_use]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no number.
    #[must_use]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// All the numbers added up.
    #[must_use]
    pub fn sum(self) -> i64 {
        // The sum is taken one binary digit at a time, which needs no loop over the numbers.
        // `DIGITS[d]` has bit `n` set for each number `n` whose digit `d` is 1.
        const DIGITS: [u64; 6] = [
            0xaaaa_aaaa_aaaa_aaaa,
            0xcccc_cccc_cccc_cccc,
            0xf0f0_f0f0_f0f0_f0f0,
            0xff00_ff00_ff00_ff00,
            0xffff_0000_ffff_0000,
            0xffff_ffff_0000_0000,
        ];
        let by_number = self.0 << 1;
        (0..6).map(|digit| i64::from((by_number & DIGITS[digit]).count_ones()) << digit).sum()
    }

    /// The numbers, from the smallest up.
    pub fn iter(self) -> Numbers {
        Numbers { rest: self }
    }
}

/// The numbers of a [`Pool`], from the smallest up.
#[derive(Clone, Debug)]
pub struct Numbers {
    rest: Pool,
}

impl Iterator for Numbers {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let number = self.rest.smallest()?;
        // Clearing the lowest bit is quicker than `without`.
        let bits = self.rest.bits();
        self.rest = Pool(bits & (bits - 1));
        Some(number)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len(), Some(self.rest.len()))
    }
}

impl DoubleEndedIterator for Numbers {
    fn next_back(&mut self) -> Option<u8> {
        let number = self.rest.largest()?;
        self.rest = self.rest.without(number);
        Some(number)
    }
}

impl ExactSizeIterator for Numbers {}
impl FusedIterator for Numbers {}

impl IntoIterator for Pool {
    type Item = u8;
    type IntoIter = Numbers;

    fn into_iter(self) -> Numbers {
        self.iter()
    }
}

/// # Panics
/// If a number is outside 1 to [`limits::MAX`].
impl FromIterator<u8> for Pool {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        let mut pool = Self::default();
        for number in numbers {
            assert!((1..=limits::MAX).contains(&number), "no pool holds {number}");
            pool = pool.with(number);
        }
        pool
    }
}

impl serde::Serialize for Pool {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}
