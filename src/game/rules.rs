use super::{InputError, Pool, Variant, Winner, limits};

/// The settings of one game, always within the [`limits`].
///
/// It prints as a game code without moves, such as `15/100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Rules {
    max: u8,
    total: i64,
    #[serde(flatten)]
    variant: Variant,
}

impl Rules {
    /// The game with the numbers 1 to `max`, each usable once.
    ///
    /// # Errors
    /// If `max` is outside 1 to [`limits::MAX`].
    pub fn new(max: impl Into<i64>, total: i64) -> Result<Self, InputError> {
        let max = max.into();
        match u8::try_from(max) {
            Ok(max @ 1..=limits::MAX) => Ok(Self { max, total, variant: Variant::default() }),
            _ => Err(InputError::Max(max)),
        }
    }

    /// The same game with reuse on or off.
    ///
    /// # Errors
    /// If reuse is on and the total is past [`limits::REUSE_TOTAL`].
    pub fn with_reuse(self, reuse: bool) -> Result<Self, InputError> {
        Self::of(self.max, self.total, Variant { reuse, ..self.variant })
    }

    /// The same game in which reaching the total loses, or again wins.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { variant: Variant { misere, ..self.variant }, ..self }
    }

    pub(crate) fn of(
        max: impl Into<i64>,
        total: i64,
        variant: Variant,
    ) -> Result<Self, InputError> {
        let rules = Self { variant, ..Self::new(max, total)? };
        if variant.reuse && total > limits::REUSE_TOTAL {
            Err(InputError::ReuseTotal(total))
        } else {
            Ok(rules)
        }
    }

    /// Another max and total in the same variant.
    pub(crate) fn resized(self, max: impl Into<i64>, total: i64) -> Result<Self, InputError> {
        Self::of(max, total, self.variant)
    }

    pub(crate) fn variant(self) -> Variant {
        self.variant
    }

    /// What games are listed by: max, and then total.
    pub(crate) fn place(self) -> (u8, i64) {
        (self.max, self.total)
    }

    /// The largest number.
    #[must_use]
    pub fn max(self) -> u8 {
        self.max
    }

    /// The sum to reach.
    #[must_use]
    pub fn total(self) -> i64 {
        self.total
    }

    /// Whether numbers stay in the pool after they are picked.
    #[must_use]
    pub fn reuse(self) -> bool {
        self.variant.reuse
    }

    /// Whether reaching the total loses.
    #[must_use]
    pub fn misere(self) -> bool {
        self.variant.misere
    }

    /// The numbers 1 to max.
    #[must_use]
    pub fn pool(self) -> Pool {
        Pool::up_to(self.max)
    }

    /// How much a running sum leaves to go beyond whole rounds of max + 1.
    pub(super) fn past_safe_sum(self, sum: i64) -> i64 {
        let to_last_safe_sum = self.total() - sum - i64::from(self.misere());
        to_last_safe_sum % i64::from(self.max() + 1)
    }

    /// With reuse, whoever leaves such a running sum wins, since every round can add max + 1.
    pub(crate) fn is_safe_sum(self, sum: i64) -> bool {
        self.past_safe_sum(sum) == 0
    }

    /// The winner of a game that needs no search: a total of 0 or less, or one out of reach.
    pub(crate) fn foregone(self) -> Option<Winner> {
        if self.total <= 0 {
            Some(Winner::First)
        } else if !self.variant.reuse && self.total > pool_sum(self.max) {
            Some(Winner::Nobody)
        } else {
            None
        }
    }
}

/// The numbers 1 to `max` added up.
pub(crate) fn pool_sum(max: u8) -> i64 {
    i64::from(max) * (i64::from(max) + 1) / 2
}

impl Default for Rules {
    /// Max 15 and total 100, without reuse.
    fn default() -> Self {
        Self { max: 15, total: 100, variant: Variant::default() }
    }
}
