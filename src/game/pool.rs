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

    pub(crate) fn with(self, number: u8) -> Self {
        Self(self.0 | 1 << (number - 1))
    }

    pub(crate) fn without(self, number: u8) -> Self {
        Self(self.0 & !(1 << (number - 1)))
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn smallest(self) -> Option<u8> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as u8 + 1)
    }

    pub(crate) fn largest(self) -> Option<u8> {
        (self.0 != 0).then(|| 64 - self.0.leading_zeros() as u8)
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
        // Each mask holds the places that have one binary digit set.
        const DIGITS: [u64; 6] = [
            0xaaaa_aaaa_aaaa_aaaa,
            0xcccc_cccc_cccc_cccc,
            0xf0f0_f0f0_f0f0_f0f0,
            0xff00_ff00_ff00_ff00,
            0xffff_0000_ffff_0000,
            0xffff_ffff_0000_0000,
        ];
        (0..6).map(|digit| i64::from((self.0 << 1 & DIGITS[digit]).count_ones()) << digit).sum()
    }

    /// The numbers, from the smallest up.
    pub fn iter(self) -> Numbers {
        Numbers(self)
    }
}

/// The numbers of a [`Pool`], from the smallest up.
#[derive(Clone, Debug)]
pub struct Numbers(Pool);

impl Iterator for Numbers {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        self.0.smallest().inspect(|_| self.0.0 &= self.0.0 - 1)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Numbers {
    fn next_back(&mut self) -> Option<u8> {
        self.0.largest().inspect(|&number| self.0 = self.0.without(number))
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
        numbers.into_iter().fold(Self(0), |pool, number| {
            assert!((1..=limits::MAX).contains(&number), "no pool holds {number}");
            pool.with(number)
        })
    }
}

impl serde::Serialize for Pool {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}
