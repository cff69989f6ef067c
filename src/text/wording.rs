//! Sentences about results, shared by the window, the command line and exported text.

use std::time::Duration;

use super::t;
use crate::{
    game::{Player, Pool, Position, Rules, Variant, Winner, pool_sum, print::joined},
    solver::Counters,
};

/// The rules in one sentence.
pub fn rules(rules: Rules) -> String {
    t!(
        "rules",
        reuse = rules.reuse(),
        misere = rules.misere(),
        max = rules.max(),
        total = rules.total()
    )
}

/// A game by its numbers alone, where the rest of its rules goes without saying.
pub fn game(rules: Rules) -> String {
    t!("game-name", max = rules.max(), total = rules.total())
}

pub fn game_in_full(rules: Rules) -> String {
    t!(
        "game-in-full",
        reuse = rules.reuse(),
        misere = rules.misere(),
        max = rules.max(),
        total = rules.total()
    )
}

pub fn position(position: &Position) -> String {
    let game = game_in_full(position.rules());
    if position.played().is_empty() {
        return game;
    }
    t!("game-after", game, picks = moves_so_far(position))
}

/// The verdict after `played` moves, with the length where it is known. A length counts from the
/// start of the game, and is told as the moves of both players from here.
pub fn verdict(winner: Winner, length: Option<u32>, played: u32) -> String {
    match (winner.player(), length) {
        (None, _) => t!("verdict-nobody"),
        (Some(player), None) if played == 0 => t!("verdict", player),
        (Some(player), Some(moves)) if played == 0 => t!("verdict-in", player, moves),
        (Some(player), None) => t!("verdict-here", player),
        (Some(player), Some(length)) if length == played => t!("has-won", player),
        (Some(player), Some(length)) => t!("verdict-here-in", player, moves = length - played),
    }
}

/// Whether moves have brought the game to its end. A total of 0 is reached without any.
pub fn has_ended(position: &Position) -> bool {
    position.is_over() && !position.played().is_empty()
}

/// Who has won a game that is over. `you` is the side of a person who plays the computer.
pub fn result(end: &Position, you: Option<Player>) -> String {
    match (end.board().foregone().and_then(Winner::player), you) {
        (None, _) => t!("nobody-has-won"),
        (Some(player), None) => t!("has-won", player),
        (Some(player), Some(you)) => t!("has-won-you", yours = player == you),
    }
}

/// How a game that is over has ended.
pub fn ending(end: &Position) -> String {
    if end.needed() > 0 {
        return t!("numbers-run-out");
    }
    let rules = end.rules();
    t!("final-sum", misere = rules.misere(), sum = end.sum(), total = rules.total())
}

/// Whose move it is, and what is still to go.
pub fn standing(position: &Position, you: Option<Player>) -> String {
    let player = position.mover();
    let needed = position.needed();
    if position.is_over() {
        return t!("standing-none");
    }
    match you {
        Some(you) => t!("standing-you", yours = player == you, needed),
        None => t!("standing", player, needed),
    }
}

/// The last move as a clause or, before there is one, who begins.
pub fn last_move(position: &Position, you: Option<Player>) -> String {
    let player = position.mover().other();
    match (position.played().last(), you) {
        (Some(&pick), Some(you)) => t!("took-you", yours = player == you, pick),
        (Some(&pick), None) => t!("took", player, pick),
        (None, Some(you)) => t!("begins-you", yours = you == Player::First),
        (None, None) => t!("begins"),
    }
}

/// "4, 9 and 6" or, where they are many, "12 moves".
pub fn moves_so_far(position: &Position) -> String {
    const MOST: usize = 8;
    let played = position.played();
    if played.len() > MOST { t!("moves", moves = played.len()) } else { all_of(played) }
}

/// A line of play for a terminal. With reuse it can have thousands of moves, of which nobody reads the middle.
pub fn line_in_brief(picks: &[u8]) -> String {
    const AT_EACH_END: usize = 20;
    if picks.len() <= 2 * AT_EACH_END {
        return joined(picks, " ");
    }
    let start = joined(&picks[..AT_EACH_END], " ");
    let end = joined(&picks[picks.len() - AT_EACH_END..], " ");
    t!("line-in-brief", start, end, moves = picks.len())
}

/// Why a game needs no search, if it needs none.
pub fn foregone(rules: Rules) -> Option<String> {
    let sum = pool_sum(rules.max());
    let total = rules.total();
    Some(match rules.foregone()? {
        Winner::Nobody => t!("out-of-reach", sum, short = total - sum, total),
        _ => t!("reached-already", total, misere = rules.misere()),
    })
}

/// The answer as LeetCode's function would return it, if this is LeetCode's game.
pub fn leetcode(rules: Rules, winner: Winner) -> Option<String> {
    if rules.variant() != Variant::default() {
        return None;
    }
    Some(format!("canIWin({}, {}) = {}", rules.max(), rules.total(), winner.can_i_win()))
}

/// An amount of memory, rounded up.
pub fn memory(bytes: u64) -> String {
    let mib = bytes.div_ceil(1 << 20);
    if mib < 1000 {
        return t!("mebibytes", count = mib);
    }
    let tenths_of_gib = (mib as f64 / 102.4).ceil();
    t!("gibibytes", count = format!("{:.1}", tenths_of_gib / 10.0))
}

/// The counters of the memoized search.
pub fn counters(counters: Counters) -> String {
    t!("counters", calls = counters.calls, hits = counters.memo_hits)
}

/// "1", "1 and 2", "1, 2 and 3".
pub fn all_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, |most, last| t!("list-and", most, last))
}

/// "1", "1 or 2", "1, 2 or 3".
pub fn any_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, |most, last| t!("list-or", most, last))
}

/// "3, 7, 8, 10–15".
pub fn ranges(numbers: Pool) -> String {
    runs(numbers, "–", &t!("list-comma"))
}

/// Three or more numbers in a row are written as their ends, with `dash` between.
pub(super) fn runs(numbers: Pool, dash: &str, comma: &str) -> String {
    let numbers: Vec<u8> = numbers.iter().collect();
    let mut parts = Vec::new();
    for run in numbers.chunk_by(|low, high| low + 1 == *high) {
        parts.push(match run {
            [first, _, .., last] => format!("{first}{dash}{last}"),
            _ => joined(run, comma),
        });
    }
    joined(parts, comma)
}

/// One after the other.
pub fn sentences(all: impl IntoIterator<Item = String>) -> String {
    joined(all, &t!("sentence-gap"))
}

fn list(
    items: impl IntoIterator<Item = impl ToString>,
    end: fn(String, String) -> String,
) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { end(joined(items, &t!("list-comma")), last) }
}

/// A rough span of time, rounded up.
pub fn duration(time: Duration) -> String {
    match time.as_secs() + 1 {
        count @ ..100 => t!("seconds", count),
        seconds @ ..6000 => t!("minutes", count = seconds.div_ceil(60)),
        seconds => t!("hours", count = seconds.div_ceil(3600)),
    }
}

/// How long some work has to go. Nothing, until there is an estimate.
pub fn time_left(time: Option<Duration>) -> String {
    time.map(|time| t!("time-left", time = duration(time))).unwrap_or_default()
}
