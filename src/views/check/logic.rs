//! The Check view: the answers of one student, or of a class, and their marks.

use std::sync::Arc;

use crate::{
    analysis::check::Marks,
    formats::answers::{Class, Paper, Source},
    session::{Map, State, View},
    text::snippet::Snippet,
    views::logic::ViewLogic,
    work::{AnyQuestion, ask},
};

#[derive(Default)]
pub struct CheckState {
    /// The language of the file that is offered.
    pub language: Snippet,
    pub submission: Option<ask::Marks>,
    /// The file of a class whose report is open.
    pub paper: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CheckAction {
    SetLanguage(Snippet),
    /// Opens the view on these answers.
    Mark(Source),
    /// Takes the answers away, which brings the three steps back.
    StartAgain,
    /// Opens the report on this file of the class, or again the class's table.
    OpenPaper(Option<usize>),
}

pub(crate) fn apply(state: &mut State, action: CheckAction) {
    match action {
        CheckAction::SetLanguage(language) => state.check.language = language,
        CheckAction::StartAgain => state.check.submission = None,
        CheckAction::Mark(source) => {
            state.screen.view = View::Check;
            state.lessons.leave_text();
            state.check.submission = Some(ask::Marks { source: Arc::new(source) });
            state.check.paper = None;
        }
        CheckAction::OpenPaper(index) => state.check.paper = index,
    }
}

pub(crate) struct CheckLogic;

impl ViewLogic for CheckLogic {
    fn questions(&self, state: &State) -> Vec<AnyQuestion> {
        match &state.check.submission {
            Some(submission) => vec![submission.clone().into()],
            None => Vec::new(),
        }
    }
}

/// Marks tell who wins many games, so they wait for the stage that reveals the map.
impl<'a> Map<'a> {
    pub fn class(self) -> Option<&'a Arc<Class>> {
        self.state.work.answer(self.state.check.submission.as_ref()?)
    }

    /// The file of a class whose report is open.
    pub fn open_paper(self) -> Option<&'a Paper> {
        self.class()?.papers().get(self.state.check.paper?)
    }

    /// The marks whose report is open.
    pub fn marks(self) -> Option<&'a Marks> {
        match self.class()?.as_ref() {
            Class::One(marks) => Some(marks),
            Class::Many(_) => self.open_paper()?.marks.as_ref().ok(),
        }
    }
}
