/// A mistake in a formula, at a character counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormulaError {
    pub at: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooLong,
    TooDeep,
    UnknownName {
        word: String,
        /// The known name that is most like it, if any is near.
        nearest: Option<&'static str>,
    },
    Unexpected(String),
    EndsEarly,
    NumberTooLarge,
    NeedsNumber,
    NeedsTruth,
    /// The max or the total of another game depends on a result.
    GameFromResult,
    /// An axis depends on a result, or does not change evenly with the total.
    NoAxis,
}
