//! How a conjecture fares, in words.

use super::{Explore, JudgedMap, MapInSight, MapPicture};
use crate::{
    analysis::formula::{Conjecture, Counts, Judgement},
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
    let claim = judged_map.active()?.has_claim();
    if is_checking(view, map, judged_map) {
        return Some(t!("tally-checking"));
    }
    let mut all = vec![tally(map, judged_map).told()];
    if map.picture != MapPicture::EveryOpening {
        let rows = map.rows();
        let other_rows = (1..=limits::MAX).filter(|max| !rows.contains(max));
        let hidden: Counts = other_rows.map(|max| judged_map.counts(max)).sum();
        let listed = judged_map.listed();
        if hidden[listed] > 0 {
            let exceptions = listed == Judgement::Fails;
            all.push(t!("tally-hidden", games = hidden[listed], exceptions, claim));
        }
    }
    Some(sentences(all))
}

/// For a class, who need only know whether a claim holds.
pub fn in_brief(view: &Explore, map: &MapInSight<'_>, judged_map: &JudgedMap) -> Option<String> {
    if !judged_map.active()?.has_claim() {
        None
    } else if is_checking(view, map, judged_map) {
        Some(t!("tally-checking"))
    } else {
        Some(tally(map, judged_map).in_brief())
    }
}

/// While games are being computed, the result so far is worth showing.
fn is_checking(view: &Explore, map: &MapInSight<'_>, judged_map: &JudgedMap) -> bool {
    !judged_map.is_done()
        && map.session.requested_rows.is_none()
        && view.difficulties.question.is_none()
}

fn tally<'a>(map: &MapInSight<'_>, judged_map: &'a JudgedMap) -> Tally<'a> {
    Tally {
        counts: judged_map.total_counts(),
        has_claim: judged_map.active().is_some_and(Conjecture::has_claim),
        left_out: &judged_map.left_out,
        first_exceptions: judged_map.exceptions().take(NAMED_EXCEPTIONS).collect(),
        complete_maxes: 1..=judged_map.complete_to().into(),
        totals: if map.has_reuse() { Some(1..=limits::REUSE_TOTAL) } else { None },
    }
}
