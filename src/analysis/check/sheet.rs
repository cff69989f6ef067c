use crate::game::Rules;

/// Someone's answer for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub rules: Rules,
    pub given: bool,
    pub line: u32,
}

/// The answers in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// One for each game, by max and then total.
    pub attempts: Vec<Attempt>,
    /// The lines that were taken for titles or comments.
    pub skipped: Vec<u32>,
}
