//! How a conjecture fares, in words.

use super::{Explore, JudgedMap, MapInSight, MapPicture};
use crate::{
    analysis::formula::{Counts, Judgement},
    game::limits,
    text::{
        formula::{NAMED_EXCEPTIONS, Tally},
        t,
        wording::sentences,
    },
};

/// How the conjecture fares in all that is computed, and how much of that is out of sight. Hiding a
/// row must not make a claim hold.
pub fn result(view: &Explore, map: &MapInSight<'_>, judged_map: &JudgedMap) -> Option<String> {
    let conjecture = judged_map.active()?;
    if !judged_map.is_done()
        && map.session.requested_rows.is_none()
        && view.difficulties.question.is_none()
    {
        return Some(t!("tally-checking"));
    }
    let tally = Tally {
        counts: judged_map.total_counts(),
        has_claim: conjecture.has_claim(),
        left_out: &judged_map.left_out,
        first_exceptions: judged_map.exceptions().take(NAMED_EXCEPTIONS).collect(),
        complete_maxes: 1..=judged_map.complete_to().into(),
        totals: if map.has_reuse() { Some(1..=limits::REUSE_TOTAL) } else { None },
    };
    let mut all = vec![tally.told()];
    if map.picture != MapPicture::EveryOpening {
        let rows = map.rows();
        let other_rows = (1..=limits::MAX).filter(|max| !rows.contains(max));
        let hidden: Counts = other_rows.map(|max| judged_map.counts(max)).sum();
        let listed = judged_map.listed();
        if hidden[listed] > 0 {
            let exceptions = listed == Judgement::Fails;
            let claim = conjecture.has_claim();
            all.push(t!("tally-hidden", games = hidden[listed], exceptions, claim));
        }
    }
    Some(sentences(all))
}
