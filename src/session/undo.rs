//! The one way to change the document, and the ways back.
//!
//! The games and the lessons each have a history, so that Undo can act on whichever is in sight. A
//! pattern or a level that is removed can be had back from the notice that says so.

use super::{Direction, Event, Notice, Session, history::History};
use crate::document::{Document, Games, Lesson, Lessons, Loss, SceneKeys, ViewId};

/// Who makes a change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum By {
    User,
    /// A timer, or a lesson that sets up its stop. That is no step of its own: the computer's answer
    /// is undone together with the move before it.
    Program,
}

#[derive(Default)]
pub(super) struct Histories {
    games: History<GamesStep>,
    lessons: History<Lessons>,
}

struct GamesStep {
    games: Games,
    /// The options of a view, if they changed in the same step.
    scene: Option<(ViewId, SceneKeys)>,
}

impl Session {
    /// Keeps the history, says what has been lost, and has the document saved.
    pub fn change<R>(&mut self, by: By, edit: impl FnOnce(&mut Document) -> R) -> R {
        self.revision += 1;
        if by == By::Program {
            return edit(&mut self.document);
        }
        let before = self.document.clone();
        let result = edit(&mut self.document);
        let after = &self.document;
        // Looking back along a line is no change.
        let has_other_games = !before.games.have_same_lines(&after.games);
        let has_other_lessons = before.lessons != after.lessons;

        if let Some(loss) = Loss::between(&before, after) {
            self.notice = Some(Notice::Lost(loss));
        } else if has_other_games || has_other_lessons || before.patterns != after.patterns {
            // Its button would now undo something else.
            self.notice.take_if(|notice| matches!(notice, Notice::Lost(_)));
        }
        if has_other_games {
            self.histories.games.record(GamesStep { games: before.games, scene: None });
            self.histories.games.drop_empty_step(|step| {
                step.scene.is_none() && step.games.have_same_lines(&after.games)
            });
        }
        if has_other_lessons {
            self.histories.lessons.record(before.lessons);
            self.histories.lessons.drop_empty_step(|lessons| *lessons == after.lessons);
        }
        result
    }

    pub fn edit_lesson(&mut self, edit: impl FnOnce(&mut Lesson)) {
        self.change(By::User, |document| edit(&mut document.lessons.own));
    }

    /// Forgets which of this game's levels are completed.
    pub(crate) fn clear_levels(&mut self) {
        let rules = self.rules();
        self.change(By::User, |document| document.levels.clear(rules));
    }

    /// The user's lesson has been saved to this file. No Undo takes that back, or the next save would
    /// replace the file that they have just spared.
    pub fn set_lesson_file(&mut self, file: &str) {
        let present = self.document.lessons.clone();
        for step in self.histories.lessons.all_steps() {
            let is_same_lesson =
                step.earlier == present.earlier && step.own.file == present.own.file;
            if is_same_lesson {
                step.own.file = Some(file.to_owned());
            }
        }
        self.change(By::Program, |document| document.lessons.own.file = Some(file.to_owned()));
    }

    /// Begins a step of the games whose Undo also gives a view these options back.
    pub fn keep_scene_for_undo(&mut self, view: ViewId, scene: SceneKeys) {
        let games = self.document.games.clone();
        self.histories.games.end_step();
        self.histories.games.record(GamesStep { games, scene: Some((view, scene)) });
    }

    /// The next change will be undone apart from those so far.
    pub fn end_step(&mut self) {
        self.histories.games.end_step();
        self.histories.lessons.end_step();
    }

    /// For when a lesson puts its own game on the board, or gives the user's back.
    pub(crate) fn forget_history_of_games(&mut self) {
        self.histories.games = History::default();
        self.notice.take_if(|notice| *notice == Notice::Lost(Loss::Line));
    }

    pub fn can_step_games(&self, direction: Direction) -> bool {
        self.histories.games.next(direction).is_some()
    }

    pub fn can_step_lessons(&self, direction: Direction) -> bool {
        self.histories.lessons.next(direction).is_some()
    }

    /// Undoes or redoes a change of the games. Returns the options that a view is to get with it.
    pub(crate) fn step_games(
        &mut self,
        direction: Direction,
        scene_of: impl FnOnce(ViewId) -> SceneKeys,
    ) -> Option<(ViewId, SceneKeys)> {
        let next = self.histories.games.next(direction)?;
        let scene = next.scene.as_ref().map(|&(view, _)| (view, scene_of(view)));
        let present = GamesStep { games: self.document.games.clone(), scene };
        let other = self.histories.games.go(direction, present)?;

        let rules = other.games.current.rules();
        self.announce(if rules == self.rules() { Event::Stepped } else { Event::GameOpened });
        if rules != self.rules() {
            self.hide_answers_again();
        }
        self.take_dealt();
        self.change(By::Program, |document| document.games = other.games);
        self.notice = None;
        other.scene
    }

    pub fn step_lessons(&mut self, direction: Direction) {
        let present = self.document.lessons.clone();
        if let Some(other) = self.histories.lessons.go(direction, present) {
            self.change(By::Program, |document| document.lessons = other);
            self.notice = None;
        }
    }

    /// Puts back what the notice says is lost. A line is the games' to undo.
    pub(crate) fn put_back(&mut self, loss: Loss) {
        match loss {
            Loss::PatternDeleted(name, pattern) => {
                self.change(By::Program, |document| document.patterns.save(name, pattern));
            }
            Loss::PatternReplaced(name, pattern) => self.change(By::Program, |document| {
                // What had replaced it is the user's work too.
                if let Some(later) = document.patterns.named.insert(name, pattern) {
                    document.patterns.remember(&later);
                }
            }),
            Loss::OldestPatterns(patterns) => {
                self.change(By::Program, |document| document.patterns.unsaved.extend(patterns));
            }
            Loss::Levels(levels) => self.change(By::Program, |document| {
                for level in levels {
                    document.levels.add(level);
                }
            }),
            Loss::StopDeleted(_) | Loss::StopReplaced(_) | Loss::Lesson => {
                self.step_lessons(Direction::Undo);
            }
            Loss::Line => {}
        }
        self.notice = None;
    }
}
