//! How a conjecture fares, in words.

use crate::{
    analysis::formula::{Counts, Judgement},
    game::{limits, print::joined},
    state::{Map, State, explore::Survey},
    text::{formula, t},
};

/// The rows that the picture shows.
fn rows_in_sight(state: &State, map: Map<'_>) -> Vec<u8> {
    if state.screen.explore.map.openings { (1..=limits::MAX).collect() } else { map.rows() }
}

/// How the conjecture fares in the rows in sight, and what the other rows would add.
pub fn result(state: &State, map: Map<'_>, survey: &Survey) -> Option<String> {
    let (conjecture, rows) = (survey.active()?, rows_in_sight(state, map));
    if !survey.is_done() && state.explore.requested.is_none() {
        return Some(t!("tally-checking"));
    }
    let counts = |shown: bool| {
        (1..=limits::MAX)
            .filter(|max| rows.contains(max) == shown)
            .map(|max| survey.counts(max))
            .sum::<Counts>()
    };
    let top = rows.iter().rfind(|&&max| survey.counts(max).covered() > 0).copied().unwrap_or(0);
    let hidden = Some(counts(false)).filter(|hidden| hidden.covered() > 0);
    let hidden = hidden.map(|hidden| {
        t!("tally-hidden", games = hidden.covered(), failures = hidden[Judgement::Fails])
    });
    let marked = (state.screen.explore.map.openings
        && survey.counts(state.rules().max()).covered() > 0)
        .then(|| t!("tally-marked"));
    Some(joined(
        [formula::tally(counts(true), conjecture.has_claim(), top)]
            .into_iter()
            .chain(hidden)
            .chain(marked),
        " ",
    ))
}
