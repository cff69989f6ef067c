//! Which games the slow layers, the formulas and their table still need looked at, and in what order.

use std::{collections::HashSet, ops::RangeInclusive};

use super::{Explore, JudgedMap, MapInSight, judged_map::revision_of_all};
use crate::{
    analysis::{
        difficulty::{Task, Topic},
        formula::{Conjecture, Judgement},
        sweep::REUSE_ROW_END,
    },
    document::UserPattern,
    game::{Rules, Variant, limits},
    session::Session,
    work::{ask, row_length},
};

/// The totals of one row that are on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowInSight {
    pub max: u8,
    pub totals: RangeInclusive<i64>,
}

#[derive(Clone, Default)]
pub struct Difficulties {
    /// The games that a slow layer or a formula is waiting for.
    pub question: Option<ask::Difficulty>,
    pub is_paused: bool,
    /// The part of the map that was last drawn with a slow layer.
    pub sight: Vec<RowInSight>,
    /// What the games were last listed for. Listing them is too slow to be done in every frame.
    reason: Option<Reason>,
    /// The revision of the cells at that time, and whether the formulas had caught up with them.
    known: (u64, bool),
}

/// All that the order of the tasks depends on. While it is the same, the work is left to go on.
#[derive(Clone, PartialEq, Eq)]
struct Reason {
    variant: Variant,
    layer_topic: Option<Topic>,
    rows: Vec<u8>,
    sight: Vec<RowInSight>,
    pattern: Option<UserPattern>,
    shows_table: bool,
}

impl Explore {
    /// It can take minutes, so it goes on only while the map is in sight, where it can be paused.
    pub(super) fn work_on_difficulties(&mut self, session: &mut Session, is_on_screen: bool) {
        let map = if is_on_screen { self.map(session) } else { None };
        let Some(map) = map else {
            self.difficulties.forget_plan();
            return;
        };
        self.difficulties.plan(&map);
        if self.difficulties.work(session) {
            // What has been found may call for more.
            self.difficulties.forget_plan();
            self.work_on_difficulties(session, is_on_screen);
        }
    }
}

impl Difficulties {
    pub(super) fn forget_plan(&mut self) {
        self.question = None;
        self.reason = None;
    }

    /// Returns whether the question has been answered.
    fn work(&self, session: &mut Session) -> bool {
        match &self.question {
            Some(question) if !self.is_paused => session.fill_map(question),
            _ => false,
        }
    }

    /// Lists the games anew, unless those that are listed are still the right ones.
    fn plan(&mut self, map: &MapInSight<'_>) {
        let judged_map = map.active_judged_map();
        let reason = Reason {
            variant: map.session.rules().variant(),
            layer_topic: map.layer_topic(),
            rows: map.rows(),
            sight: self.sight.clone(),
            pattern: judged_map.map(|judged_map| judged_map.pattern.clone()),
            shows_table: map.shows_table,
        };
        let known = (revision_of_all(map.cells), judged_map.is_none_or(JudgedMap::is_done));
        let is_under_way = self.question.is_some();
        if self.reason.as_ref() == Some(&reason) && (is_under_way || self.known == known) {
            return;
        }

        let mut tasks = formula_tasks(judged_map);
        if map.shows_table {
            let family = map.revealed.family().iter();
            tasks.extend(family.map(|&rules| Task { rules, topic: Topic::Cases }));
        }
        tasks.extend(layer_tasks(&reason));
        tasks.retain(|&task| map.cells.lacks(task));
        // Stable, so that the quicker games still come first within each part.
        tasks.sort_by_key(|task| !is_in_sight(&reason.sight, task.rules));
        let mut seen = HashSet::new();
        tasks.retain(|task| seen.insert(*task));

        self.question =
            if tasks.is_empty() { None } else { Some(ask::Difficulty { tasks: tasks.into() }) };
        self.reason = Some(reason);
        self.known = known;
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
