//! Regularities of the map. They are checked against computed cells; the solver never uses them.

use crate::game::Variant;

/// How far a pattern can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    /// True for every max.
    Proved,
    /// Seen in every row up to max 32, with no proof.
    Observed,
    /// Not true, though tempting. This is its first exception.
    Wrong { max: u8, total: i64 },
}

/// A claim about who wins some games.
#[derive(Debug)]
pub struct Pattern {
    pub id: &'static str,
    pub standing: Standing,
    /// The games that it is about.
    pub variant: Variant,
    /// The games that it covers, and what it says of them, as formulas.
    pub filter: &'static str,
    pub claim: &'static str,
}

/// A pattern of LeetCode's game.
const fn pattern(
    id: &'static str,
    standing: Standing,
    filter: &'static str,
    claim: &'static str,
) -> Pattern {
    Pattern { id, standing, variant: Variant { reuse: false, misere: false }, filter, claim }
}

/// A pattern of the game in which reaching the total loses. Each is one of the ordinary game, read
/// through the identity of the two.
const fn of_misere(id: &'static str, filter: &'static str, claim: &'static str) -> Pattern {
    let variant = Variant { reuse: false, misere: true };
    Pattern { id, standing: Standing::Proved, variant, filter, claim }
}

const MODULO_RULE: &str = "second iff total % (max + 1) == 0";

pub static PATTERNS: [Pattern; 29] = {
    use Standing::{Observed, Proved, Wrong};
    [
        pattern("short-games", Proved, "max >= 2 and total <= max + 1", "first iff total <= max"),
        pattern(
            "twice-max",
            Proved,
            "max >= 3 and max + 2 <= total <= 2 * max",
            "opens(total - max - 1)",
        ),
        pattern("pairing-even", Proved, "even(max) and total % (max + 1) == 0", "second"),
        pattern("pairing-odd", Proved, "odd(max) and total % (max + 1) == (max + 1) / 2", "first"),
        pattern(
            "pairing-spare",
            Proved,
            "odd(max) and max >= 3 and total > 1 and total % max == 1",
            "second",
        ),
        pattern("twin-openings", Proved, "total > max", "opens(max) iff opens(max - 1)"),
        pattern("whole-pool", Proved, "slack == 0", "first iff odd(max)"),
        pattern(
            "past-twice-max",
            Proved,
            "max >= 4 and total == 2 * max + 1",
            "second iff even(v2(max))",
        ),
        pattern(
            "two-rounds",
            Proved,
            "max >= 4 and total == 2 * max + 2",
            "second iff even(v2(max + 1))",
        ),
        pattern(
            "second-round",
            Proved,
            "max + 2 <= total <= 2 * max - 1",
            "opens(t - n - 1) and (odd(v2(t - n - 1)) implies opens((t - n - 1) / 2)) and openings == 1 + v2(t - n - 1) % 2",
        ),
        pattern(
            "middle-opening",
            Observed,
            "odd(max) and max >= 5 and slack == max + 1",
            "openings == 1 and opens((max + 1) / 2)",
        ),
        pattern(
            "last-stripe",
            Observed,
            "odd(max) and max >= 3 and slack < max",
            "first iff slack < max - 1",
        ),
        pattern("last-band", Observed, "even(max) and max >= 4 and slack <= max - 3", "second"),
        pattern(
            "even-stripes",
            Observed,
            "even(max) and max >= 12 and max <= slack <= 2n - 4",
            "first iff slack - max in {0, 2, 4}",
        ),
        pattern(
            "odd-stripes",
            Wrong { max: 31, total: 426 },
            "odd(max) and max >= 23 and max <= slack <= 2n + 12",
            "second iff slack - 2n in {-1, 1, 3, 6, 7, 10}",
        ),
        pattern(
            "late-exception",
            Wrong { max: 32, total: 466 },
            "even(max) and max >= 18 and slack == 2 * max - 2",
            "first",
        ),
        pattern("modulo", Wrong { max: 4, total: 9 }, "", MODULO_RULE),
        Pattern {
            variant: Variant { reuse: true, misere: false },
            ..pattern("modulo-reuse", Proved, "", MODULO_RULE)
        },
        of_misere("misere-identity", "", "first iff ordinary(max + 1, total + max + 1)"),
        of_misere("misere-short", "total <= max + 1", "first iff total > 1"),
        of_misere("misere-pairing-odd", "odd(max) and total % (max + 2) == 1", "second"),
        of_misere("misere-pairing-even", "even(max) and total % (max + 1) == 1", "second"),
        of_misere("misere-middle", "even(max) and (total - 1) % (max + 2) == max / 2 + 1", "first"),
        of_misere("misere-whole-pool", "slack == 0", "first iff even(max)"),
        of_misere(
            "misere-openings",
            "2 <= total <= max",
            "opens(t - 1) and (odd(v2(t - 1)) implies opens((t - 1) / 2)) and openings == 1 + v2(t - 1) % 2",
        ),
        of_misere(
            "misere-plus-two",
            "max >= 3 and total == max + 2",
            "second iff even(v2(max + 1))",
        ),
        of_misere(
            "misere-plus-three",
            "max >= 3 and total == max + 3",
            "second iff even(v2(max + 2))",
        ),
        Pattern {
            variant: Variant { reuse: true, misere: true },
            ..of_misere("misere-reuse-identity", "total > 1", "first iff ordinary(max, total - 1)")
        },
        Pattern {
            variant: Variant { reuse: true, misere: true },
            ..of_misere("misere-modulo", "", "second iff total % (max + 1) == 1")
        },
    ]
};
