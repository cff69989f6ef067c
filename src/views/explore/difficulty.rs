//! Which games the slow layers and the formulas still need looked at, and in what order.

use std::{collections::HashSet, ops::RangeInclusive};

use super::{Explore, JudgedMap, Layer, MapPicture};
use crate::{
    analysis::{
        difficulty::{Task, Topic},
        formula::{Conjecture, Judgement},
        sweep::REUSE_ROW_END,
    },
    game::{Rules, Variant, limits},
    session::{Session, UserPattern},
    work::{ask, row_length},
};

/// The totals of one row that are on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowInSight {
    pub max: u8,
    pub totals: RangeInclusive<i64>,
}

pub struct DifficultyRequest {
    reason: Reason,
    pub question: ask::Difficulty,
}

/// All that the order of the tasks depends on. While it is the same, the work is left to go on.
#[derive(PartialEq, Eq)]
struct Reason {
    variant: Variant,
    layer_topic: Option<Topic>,
    rows: Vec<u8>,
    sight: Vec<RowInSight>,
    pattern: Option<UserPattern>,
}

impl Explore {
    /// What the layer that is on screen needs besides the winners.
    pub fn layer_topic(&self, session: &Session) -> Option<Topic> {
        match self.options.map.layer {
            _ if self.picture(session) == MapPicture::EveryOpening => None,
            Layer::Strategy => Some(Topic::Strategy),
            Layer::Calls => Some(Topic::Calls),
            Layer::Winner | Layer::Length | Layer::Openings => None,
        }
    }

    /// It can take minutes, so it goes on only while the map is in sight, where it can be paused.
    pub(super) fn follow_difficulty(&mut self, session: &Session, is_on_screen: bool) {
        if !is_on_screen || session.revealed().map.is_none() {
            self.difficulty = None;
            return;
        }
        let Some(map) = self.map(session) else { return };
        let reason = Reason {
            variant: session.rules().variant(),
            layer_topic: self.layer_topic(session),
            rows: map.rows(),
            sight: self.sight.clone(),
            pattern: map.active_judged_map().map(|_| self.options.formulas.pattern.clone()),
        };
        if let Some(request) = &self.difficulty
            && request.reason == reason
            && !session.has_finished(&request.question)
        {
            return;
        }

        let mut tasks = formula_tasks(map.active_judged_map());
        tasks.extend(layer_tasks(&reason));
        tasks.retain(|&task| map.cells.lacks(task));
        // Stable, so that the quicker games still come first within each part.
        tasks.sort_by_key(|task| !is_in_sight(&reason.sight, task.rules));
        let mut seen = HashSet::new();
        tasks.retain(|task| seen.insert(*task));

        self.difficulty = None;
        if !tasks.is_empty() {
            self.difficulty = Some(DifficultyRequest {
                reason,
                question: ask::Difficulty { tasks: tasks.into() },
            });
        }
    }
}

fn is_in_sight(sight: &[RowInSight], game: Rules) -> bool {
    sight.iter().any(|row| row.max == game.max() && row.totals.contains(&game.total()))
}

fn formula_tasks(judged_map: Option<&JudgedMap>) -> Vec<Task> {
    let mut tasks = Vec::new();
    let Some(judged_map) = judged_map else { return tasks };
    let topics = judged_map.active().map(Conjecture::topics).unwrap_or_default();
    if topics.is_empty() || !judged_map.is_done() {
        return tasks;
    }
    for rules in judged_map.games((1..=limits::MAX).collect(), Judgement::NeedsDifficulty) {
        tasks.extend(topics.iter().map(|&topic| Task { rules, topic }));
    }
    tasks
}

/// A row with reuse is long, so only its start is looked at unasked, and whatever is in sight.
fn layer_tasks(reason: &Reason) -> Vec<Task> {
    let mut tasks = Vec::new();
    let Some(topic) = reason.layer_topic else { return tasks };
    for &max in &reason.rows {
        let length = row_length(max, reason.variant);
        let unasked = if reason.variant.reuse { REUSE_ROW_END } else { length };
        let mut totals: Vec<i64> = (1..=unasked).collect();
        if let Some(row) = reason.sight.iter().find(|row| row.max == max) {
            totals.extend(row.totals.clone().filter(|&total| unasked < total && total <= length));
        }
        for total in totals {
            if let Ok(rules) = Rules::of(max, total, reason.variant) {
                tasks.push(Task { rules, topic });
            }
        }
    }
    tasks
}
