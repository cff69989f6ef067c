//! The one Undo. All that the user has made is compared before and after every action, so no button
//! can forget to take part.

use std::collections::BTreeMap;

use super::state::AnyAction;
use crate::{
    lessons::{Edit, Lesson, LessonAction, Lessons, Teaching},
    session::{Action, CompletedLevel, Games, Loss, UserPattern, WorkPart},
    views::{ViewAction, ViewsWork, Workspace, explore::logic::ExploreAction},
};

/// How many changes can be undone.
const STEPS: usize = 500;

/// All that the user has made. Options and the place in a view are no work, and are left out.
#[derive(Clone)]
pub struct Work {
    games: Games,
    patterns: BTreeMap<String, UserPattern>,
    unsaved_patterns: Vec<UserPattern>,
    completed_levels: Vec<CompletedLevel>,
    lesson: Lesson,
    earlier_lessons: Vec<Lesson>,
    in_views: ViewsWork,
    /// The lesson in progress, which says whose game is on the board.
    teaching: Option<Teaching>,
}

impl Work {
    pub fn of(workspace: &Workspace, lessons: &Lessons) -> Self {
        let prefs = &workspace.session.prefs;
        Self {
            games: workspace.session.games.clone(),
            patterns: prefs.patterns.clone(),
            unsaved_patterns: prefs.unsaved_patterns.clone(),
            completed_levels: prefs.completed_levels.clone(),
            lesson: lessons.own.clone(),
            earlier_lessons: lessons.earlier.clone(),
            in_views: workspace.work(),
            teaching: lessons.teaching.clone(),
        }
    }

    pub fn put_back(self, workspace: &mut Workspace, lessons: &mut Lessons) {
        lessons.resume(workspace, self.teaching);
        lessons.own = self.lesson;
        lessons.earlier = self.earlier_lessons;
        let prefs = &mut workspace.session.prefs;
        prefs.patterns = self.patterns;
        prefs.unsaved_patterns = self.unsaved_patterns;
        prefs.completed_levels = self.completed_levels;
        workspace.session.put_back(self.games);
        workspace.put_back(&self.in_views);
    }

    /// A part that is not the same in both, the one that is least likely to be in sight first.
    pub fn difference(&self, other: &Self) -> Option<WorkPart> {
        if self.lesson != other.lesson || self.earlier_lessons != other.earlier_lessons {
            Some(WorkPart::Lesson)
        } else if self.completed_levels != other.completed_levels {
            Some(WorkPart::Levels)
        } else if self.in_views.answers != other.in_views.answers {
            Some(WorkPart::Answers)
        } else if self.patterns != other.patterns
            || self.unsaved_patterns != other.unsaved_patterns
            || self.in_views.formulas != other.in_views.formulas
        {
            Some(WorkPart::Patterns)
        } else if self.games != other.games {
            Some(WorkPart::Games)
        } else {
            None
        }
    }

    /// What is here, and is gone from `later`.
    fn loss(&self, later: &Self) -> Option<Loss> {
        for (name, pattern) in &self.patterns {
            match later.patterns.get(name) {
                None => return Some(Loss::PatternDeleted(name.clone())),
                Some(other) if other != pattern => {
                    return Some(Loss::PatternReplaced(name.clone()));
                }
                Some(_) => {}
            }
        }
        if self.completed_levels.iter().any(|level| !later.completed_levels.contains(level)) {
            return Some(Loss::Levels);
        }
        if self.in_views.answers.is_some() && self.in_views.answers != later.in_views.answers {
            return Some(Loss::Answers);
        }
        // A lesson only sets the user's game and formulas aside.
        if self.teaching.is_some() != later.teaching.is_some() {
            return None;
        }
        if !later.games.has_every_line_of(&self.games) {
            return Some(Loss::Line);
        }
        let axis = &self.in_views.formulas.axis;
        if self.teaching.is_none() && !axis.is_empty() && *axis != later.in_views.formulas.axis {
            return Some(Loss::AxisFormula);
        }
        None
    }
}

/// What the history needs to know of an action, which is used up by being applied.
pub struct Cause {
    run: Option<Run>,
    /// A lesson has too many ways to change for its losses to be told from outside.
    lessons_loss: Option<Loss>,
}

/// Changes that come one after another in the same place are undone together.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Sliders,
    Pattern,
    Axis,
    Title,
    Caption(usize),
    Text(usize),
    Notes(usize),
    Places(usize),
}

impl Cause {
    pub fn of(action: &AnyAction) -> Self {
        let mut cause = Self { run: None, lessons_loss: None };
        match action {
            AnyAction::Session(Action::SetRules(_)) => cause.run = Some(Run::Sliders),
            AnyAction::ViewId(ViewAction::Explore(ExploreAction::TypePattern(_))) => {
                cause.run = Some(Run::Pattern)
            }
            AnyAction::ViewId(ViewAction::Explore(ExploreAction::SetAxisFormula(_))) => {
                cause.run = Some(Run::Axis)
            }
            AnyAction::Lessons(LessonAction::OpenToEdit(_)) => {
                cause.lessons_loss = Some(Loss::Lesson)
            }
            AnyAction::Lessons(LessonAction::Edit(edit)) => match *edit {
                Edit::SetTitle(_) => cause.run = Some(Run::Title),
                Edit::SetCaption(stop, _) => cause.run = Some(Run::Caption(stop)),
                Edit::SetText(stop, _) => cause.run = Some(Run::Text(stop)),
                Edit::SetNotes(stop, _) => cause.run = Some(Run::Notes(stop)),
                Edit::SetPlaces(stop, _) => cause.run = Some(Run::Places(stop)),
                Edit::Delete(stop) => cause.lessons_loss = Some(Loss::StopDeleted(stop + 1)),
                Edit::ReplaceScreen(stop) => {
                    cause.lessons_loss = Some(Loss::StopReplaced(stop + 1))
                }
                Edit::StartFrom(_) => cause.lessons_loss = Some(Loss::Lesson),
                _ => {}
            },
            _ => {}
        }
        cause
    }
}

/// The work as it was before a change.
struct Step {
    work: Work,
    has_loss: bool,
}

#[derive(Default)]
pub struct History {
    undoable: Vec<Step>,
    redoable: Vec<Step>,
    /// The run that the latest step belongs to, until any other action ends it.
    open_run: Option<Run>,
}

/// What an action has done to the user's work.
pub enum Outcome {
    Unchanged,
    Changed,
    Lost(Loss),
}

impl History {
    pub fn record(&mut self, before: Work, after: &Work, cause: Cause) -> Outcome {
        let goes_on = cause.run.is_some() && cause.run == self.open_run;
        if !goes_on {
            self.open_run = None;
        }
        if before.difference(after).is_none() {
            return Outcome::Unchanged;
        }

        let mut loss = before.loss(after);
        if !before.lesson.is_blank() {
            loss = cause.lessons_loss.or(loss);
        }
        // Whoever types over a formula can see that.
        if cause.run == Some(Run::Axis) {
            loss = None;
        }

        self.redoable.clear();
        self.open_run = cause.run;
        if !goes_on {
            self.undoable.push(Step { work: before, has_loss: loss.is_some() });
        }
        // A held arrow key must not push a loss out of reach.
        if self.undoable.len() > STEPS {
            let oldest = self.undoable[..STEPS / 2].iter().position(|step| !step.has_loss);
            self.undoable.remove(oldest.unwrap_or(0));
        }
        loss.map_or(Outcome::Changed, Outcome::Lost)
    }

    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redoable.is_empty()
    }

    /// The work to put back in place of the `present` one.
    pub fn undo(&mut self, present: Work) -> Option<Work> {
        self.open_run = None;
        let step = self.undoable.pop()?;
        self.redoable.push(Step { work: present, ..step });
        Some(step.work)
    }

    pub fn redo(&mut self, present: Work) -> Option<Work> {
        self.open_run = None;
        let step = self.redoable.pop()?;
        self.undoable.push(Step { work: present, ..step });
        Some(step.work)
    }
}
