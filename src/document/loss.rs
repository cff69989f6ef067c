//! What a change has removed. It is found by comparing, so no button can forget to say so.

use super::{CompletedLevel, Document, Lessons, Patterns, UserPattern, patterns::UNSAVED_PATTERNS};

/// Something that the user has made, and that is gone. What has no history of its own is kept here, to
/// be put back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    PatternDeleted(String, UserPattern),
    PatternReplaced(String, UserPattern),
    OldestPatterns(Vec<UserPattern>),
    Levels(Vec<CompletedLevel>),
    Line,
    /// Stops are counted from 1.
    StopDeleted(usize),
    StopReplaced(usize),
    Lesson,
}

impl Loss {
    pub fn between(before: &Document, after: &Document) -> Option<Self> {
        if let Some(loss) = Self::of_patterns(&before.patterns, &after.patterns) {
            return Some(loss);
        }
        let mut levels = before.levels.completed.clone();
        levels.retain(|level| !after.levels.completed.contains(level));
        if !levels.is_empty() {
            return Some(Self::Levels(levels));
        }
        if !after.games.has_every_line_of(&before.games) {
            return Some(Self::Line);
        }
        Self::of_lessons(&before.lessons, &after.lessons)
    }

    fn of_patterns(before: &Patterns, after: &Patterns) -> Option<Self> {
        for (name, pattern) in &before.named {
            match after.named.get(name) {
                None => return Some(Self::PatternDeleted(name.clone(), pattern.clone())),
                Some(other) if other != pattern => {
                    return Some(Self::PatternReplaced(name.clone(), pattern.clone()));
                }
                Some(_) => {}
            }
        }
        // The latest may be a draft, which every key replaces.
        let mut oldest: Vec<UserPattern> =
            before.unsaved.iter().skip(UNSAVED_PATTERNS - 1).cloned().collect();
        oldest.retain(|pattern| after.needs_keeping(pattern) && !after.unsaved.contains(pattern));
        if oldest.is_empty() { None } else { Some(Self::OldestPatterns(oldest)) }
    }

    fn of_lessons(before: &Lessons, after: &Lessons) -> Option<Self> {
        if before.earlier != after.earlier && !before.own.is_blank() {
            return Some(Self::Lesson);
        }
        let old_stops = &before.own.stops;
        let new_stops = &after.own.stops;
        let index = old_stops.iter().zip(new_stops).take_while(|(old, new)| old == new).count();
        if new_stops.len() < old_stops.len() {
            return Some(Self::StopDeleted(index + 1));
        }
        let old = old_stops.get(index)?;
        let new = &new_stops[index];
        let has_moved = new_stops.get(index + 1) == Some(old);
        let is_other_screen =
            (&old.game, old.view, &old.scene) != (&new.game, new.view, &new.scene);
        (is_other_screen && !has_moved).then_some(Self::StopReplaced(index + 1))
    }
}
