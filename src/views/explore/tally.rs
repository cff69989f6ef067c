//! How a conjecture fares, in words.

use super::logic::{Explore, MapInSight, MapPicture, Survey};
use crate::{
    analysis::formula::{Counts, Judgement},
    game::limits,
    session::Session,
    text::{formula, t, wording::sentences},
};

/// How the conjecture fares in all that is computed, and how much of that is out of sight. Hiding a
/// row must not make a claim hold.
pub fn result(
    view: &Explore,
    session: &Session,
    map: MapInSight<'_>,
    survey: &Survey,
) -> Option<String> {
    let conjecture = survey.active()?;
    if !survey.is_done() && view.requested.is_none() {
        return Some(t!("tally-checking"));
    }
    let top_row = (1..=limits::MAX).rfind(|&max| survey.counts(max).covered() > 0).unwrap_or(0);
    let mut all = vec![formula::tally(survey.total_counts(), conjecture.has_claim(), top_row)];

    if view.picture(session) != MapPicture::EveryOpening {
        let rows = map.rows();
        let other_rows = (1..=limits::MAX).filter(|max| !rows.contains(max));
        let hidden: Counts = other_rows.map(|max| survey.counts(max)).sum();
        let listed = survey.listed();
        if hidden[listed] > 0 {
            let exceptions = listed == Judgement::Fails;
            all.push(t!("tally-hidden", games = hidden[listed], exceptions));
        }
    }
    Some(sentences(all))
}
