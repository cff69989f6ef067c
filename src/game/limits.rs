//! Every limit of the program. Past one, it refuses at once and names it.

/// The largest max.
pub const MAX: u8 = 40;
/// The largest max for the memoized search, which keeps a byte per subset.
pub const SEARCH_MAX: u8 = 24;
/// The largest total when numbers may be reused.
pub const REUSE_TOTAL: i64 = 10_000;
/// The most cells in one sweep.
pub const SWEEP_CELLS: u64 = 1_000_000;
/// The most threads that a sweep can be allowed.
pub const THREADS: u16 = 256;
/// The most calls in one printed or recorded trace.
pub const TRACE_CALLS: u64 = 1_000_000;
/// The largest file of answers, in MiB.
pub const ANSWERS_MIB: u64 = 64;
/// The longest line in a file of answers, in KiB.
pub(crate) const LINE_KIB: usize = 64;
/// How long Check's files let a solution take over one game.
pub(crate) const ANSWER_SECONDS: u64 = 10;
/// The most files that are marked together.
#[doc(hidden)]
pub const CLASS_FILES: usize = 2000;
/// The most characters in the window's field for a number.
pub(crate) const NUMBER_CHARACTERS: usize = 64;
/// The most characters in its field for a path.
#[doc(hidden)]
pub const PATH_CHARACTERS: usize = 4096;
/// The most characters in its field for a game code. The longest game fits with spaces.
pub(crate) const CODE_CHARACTERS: usize = 40_000;
/// The most positions that one check of a rule visits.
pub const RULE_POSITIONS: usize = 2_000_000;
/// The most free numbers with which a card is looked for.
pub const CARD_NUMBERS: usize = 24;
/// The most positions that one search for a card looks at.
pub const CARD_POSITIONS: u64 = 25_000_000;
/// The most free numbers with which every position has its proof.
pub const PROOF_NUMBERS: usize = 24;
/// With more free numbers, the most cases of a proof that is looked for.
pub const SEARCHED_CASES: u64 = 200;
/// The most cases of a proof that is listed whole.
pub const LISTED_CASES: u64 = 10_000;
/// The most variations that one game keeps.
pub(crate) const VARIATIONS: usize = 100;
/// The most games that are kept after they are set aside.
pub(crate) const EARLIER_GAMES: usize = 100;
/// The most characters in a formula.
pub const FORMULA_CHARACTERS: usize = 1000;
/// The most levels of brackets in a formula.
pub const FORMULA_BRACKETS: usize = 32;
/// The largest lesson file, in KiB.
pub(crate) const LESSON_KIB: u64 = 1024;
/// The most characters in a lesson's title or in a caption.
pub(crate) const CAPTION_CHARACTERS: usize = 200;
/// The most characters in a stop's text, or in its notes.
pub(crate) const NOTES_CHARACTERS: usize = 1000;
/// The most stops in a worksheet or an answer key.
pub(crate) const PRINTED_STOPS: usize = 200;
