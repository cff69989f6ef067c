//! How a conjecture fares, in words.

use crate::{
    analysis::formula::{Counts, Judgement},
    game::limits,
    state::{Map, State, explore::Survey},
    text::{formula, t},
};

/// The rows that the picture shows.
fn rows_in_sight(state: &State, map: Map<'_>) -> Vec<u8> {
    if state.screen.explore.map.openings { (1..=limits::MAX).collect() } else { map.rows() }
}

/// How the conjecture fares in the rows in sight, and what the other rows would add.
pub fn result(state: &State, map: Map<'_>, survey: &Survey) -> Option<String> {
    let conjecture = survey.active()?;
    if !survey.is_done() && state.explore.requested.is_none() {
        return Some(t!("tally-checking"));
    }
    let rows = rows_in_sight(state, map);
    let shown: Counts = rows.iter().map(|&max| survey.counts(max)).sum();
    let is_covered = |max: u8| survey.counts(max).covered() > 0;
    let top_row = rows.iter().copied().rfind(|&max| is_covered(max)).unwrap_or(0);
    let mut sentences = vec![formula::tally(shown, conjecture.has_claim(), top_row)];

    let other_rows = (1..=limits::MAX).filter(|max| !rows.contains(max));
    let hidden: Counts = other_rows.map(|max| survey.counts(max)).sum();
    if hidden.covered() > 0 {
        let failures = hidden[Judgement::Fails];
        sentences.push(t!("tally-hidden", games = hidden.covered(), failures));
    }
    if state.screen.explore.map.openings && is_covered(state.rules().max()) {
        sentences.push(t!("tally-marked"));
    }
    Some(sentences.join(" "))
}
