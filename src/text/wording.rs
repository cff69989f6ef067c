//! Sentences about results, shared by the window, the command line and exported text.

use std::{fmt::Write, time::Duration};

use crate::{
    game::{
        Player, Position, Rules, Winner,
        digits::{counted, grouped},
        pool_sum,
    },
    solver::Counters,
};

/// The rules in one sentence.
pub fn rules(rules: Rules) -> String {
    let (max, total) = (rules.max(), grouped(rules.total()));
    if rules.reuse() {
        format!(
            "Take turns adding a number from 1 to {max}, repeats allowed, and whoever brings the sum to {total} or more wins."
        )
    } else {
        format!(
            "Take turns adding a number from 1 to {max}, each only once, and whoever brings the sum to {total} or more wins."
        )
    }
}

/// The verdict, with the length where it is known.
pub fn verdict(winner: Winner, length: Option<u32>) -> String {
    match (winner.player().map(Player::title), length) {
        (None, _) => "Nobody can win".to_owned(),
        (Some(player), None) => format!("{player} wins"),
        (Some(player), Some(0)) => format!("{player} wins without a move"),
        (Some(player), Some(length)) => format!("{player} wins in {}", moves(length)),
    }
}

/// The verdict after some moves. A length counts from the start of the game, so from the middle
/// it is told as the number of the last move.
pub fn outlook(winner: Winner, length: Option<u32>, played: usize) -> String {
    match (winner.player(), length) {
        (Some(player), Some(length)) if played > 0 => {
            format!("{} wins on move {}", player.title(), grouped(length))
        }
        _ => verdict(winner, length),
    }
}

/// "1 move", "13 moves".
pub fn moves(count: u32) -> String {
    counted(count, "move", "moves")
}

/// Why a game needs no search, if it needs none.
pub fn foregone(rules: Rules) -> Option<String> {
    let (sum, total) = (pool_sum(rules.max()), rules.total());
    Some(match rules.foregone()? {
        Winner::Nobody => format!(
            "All the numbers together add up to {sum}, which is {} short of {}.",
            grouped(total - sum),
            grouped(total)
        ),
        _ => format!(
            "The sum starts at 0, so a total of {} is reached before anyone moves. LeetCode counts that as a win for the first player.",
            grouped(total)
        ),
    })
}

/// The answer as LeetCode's function would return it.
pub fn leetcode(rules: Rules, winner: Winner) -> String {
    let reuse = if rules.reuse() { ", reuse" } else { "" };
    format!("canIWin({}, {}{reuse}) = {}", rules.max(), rules.total(), winner.can_i_win())
}

/// The counters of the memoized search.
pub fn counters(counters: Counters) -> String {
    let calls = counted(counters.calls, "call", "calls");
    format!("Memoized search: {calls}, {}", counted(counters.memo_hits, "memo hit", "memo hits"))
}

/// A line of play from a position, a move a row.
pub fn line(from: &Position, picks: &[u8]) -> String {
    let (mut text, mut at) = (String::new(), from.clone());
    for &pick in picks {
        let player = at.mover().title();
        at.push(pick);
        let _ = writeln!(
            text,
            "{:>3}. {player} picks {pick}: the sum is {}.",
            at.played().len(),
            at.sum()
        );
    }
    text
}

/// A rough span of time, rounded up.
pub fn duration(time: Duration) -> String {
    match time.as_secs() + 1 {
        seconds @ ..100 => format!("{seconds} s"),
        seconds @ ..6000 => format!("{} min", seconds.div_ceil(60)),
        seconds => format!("{} h", seconds.div_ceil(3600)),
    }
}

/// How long some work has to go.
pub fn time_left(time: Duration) -> String {
    format!("(about {} left)", duration(time))
}
