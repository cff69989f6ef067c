use std::iter;

/// A set of numbers from 1 to 32.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pool(
    /// Bit `i` is set when number `i + 1` is in the set.
    pub(crate) u32,
);

impl Pool {
    pub(crate) fn up_to(max: u8) -> Self {
        Self(u32::MAX.checked_shr(32 - u32::from(max)).unwrap_or(0))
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
        (self.0 != 0).then(|| 32 - self.0.leading_zeros() as u8)
    }

    pub(crate) fn filter(self, keep: impl Fn(u8) -> bool) -> Self {
        self.iter().filter(|&number| keep(number)).fold(Self(0), Self::with)
    }

    /// Whether the number is in the set.
    #[must_use]
    pub fn contains(self, number: u8) -> bool {
        (1..=32).contains(&number) && self.0 >> (number - 1) & 1 == 1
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
        self.iter().map(i64::from).sum()
    }

    /// The numbers, from the smallest up.
    pub fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        iter::from_fn(move || {
            let number = self.smallest()?;
            self.0 &= self.0 - 1;
            Some(number)
        })
    }
}
