//! The Check view: the answers of one student, or of a class, and their marks.

use std::sync::Arc;

use super::{Map, State, View, logic::ViewLogic};
use crate::{
    analysis::check::Marks,
    formats::answers::{Class, Source},
    work::{Question, Submission, answer},
};

#[derive(Default)]
pub struct CheckState {
    pub submission: Option<Submission>,
    /// The file of a class whose report is open.
    pub paper: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CheckAction {
    /// Opens the view on these answers. Blank text takes the last ones away.
    Mark(Source),
    /// Opens the report on this file of the class, or again the class's table.
    OpenPaper(Option<usize>),
}

pub(super) fn apply(state: &mut State, action: CheckAction) {
    match action {
        CheckAction::Mark(Source::Text(text)) if text.trim().is_empty() => {
            state.check = CheckState::default();
        }
        CheckAction::Mark(source) => {
            state.screen.view = View::Check;
            state.lessons.leave_text();
            state.check =
                CheckState { submission: Some(Submission(Arc::new(source))), paper: None };
        }
        CheckAction::OpenPaper(index) => state.check.paper = index,
    }
}

pub(super) struct CheckLogic;

impl ViewLogic for CheckLogic {
    fn questions(&self, state: &State) -> Vec<Question> {
        match &state.check.submission {
            Some(submission) => vec![Question::Marks(submission.clone())],
            None => Vec::new(),
        }
    }
}

/// Marks tell who wins many games, so they wait for the stage that reveals the map.
impl<'a> Map<'a> {
    pub fn class(self) -> Option<&'a Arc<Class>> {
        let submission = self.state.check.submission.clone()?;
        answer!(self.state.work, Question::Marks(submission), Marks)
    }

    /// The marks whose report is open.
    pub fn marks(self) -> Option<&'a Marks> {
        match self.class()?.as_ref() {
            Class::One(marks) => Some(marks),
            Class::Many(papers) => papers.get(self.state.check.paper?)?.marks.as_ref().ok(),
        }
    }
}
