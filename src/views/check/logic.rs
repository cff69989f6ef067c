//! The Check view: the answers of one student, or of a class, and their marks.

use std::{cell::RefCell, path::Path, sync::Arc};

use super::{Memory, names::shared_folder};
use crate::{
    analysis::check::Marks,
    formats::answers::{Class, Paper, Source},
    session::{Link, Session},
    text::snippet::Snippet,
    views::{
        ViewsWork,
        common::logic::{Logic, Stored},
    },
    work::{AnyQuestion, ask},
};

#[derive(Default)]
pub struct Check {
    /// The language of the file that is offered.
    pub language: Snippet,
    /// What has been handed in.
    pub submission: Option<ask::Marks>,
    /// The file of a class whose report is open.
    paper: Option<usize>,
    pub(super) memory: RefCell<Memory>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CheckAction {
    SetLanguage(Snippet),
    /// Takes the answers away, which brings the three steps back.
    StartAgain,
    /// Opens the report on this file of the class, or again the class's table.
    OpenPaper(Option<usize>),
}

impl Check {
    pub(crate) fn apply(&mut self, _: &mut Session, action: CheckAction) {
        match action {
            CheckAction::SetLanguage(language) => self.language = language,
            CheckAction::StartAgain => self.submission = None,
            CheckAction::OpenPaper(index) => self.paper = index,
        }
    }

    /// The marks, once they have come and unless they are hidden.
    pub fn class<'a>(&self, session: &'a Session) -> Option<&'a Arc<Class>> {
        session.revealed().map?.marks(self.submission.as_ref()?)
    }

    /// The file of a class whose report is open.
    pub fn open_paper<'a>(&self, session: &'a Session) -> Option<&'a Paper> {
        self.class(session)?.papers().get(self.paper?)
    }

    /// The file whose report is open, without the folder that it shares with the others.
    pub fn marked_file<'a>(&'a self, session: &'a Session) -> Option<&'a Path> {
        if let Some(paper) = self.open_paper(session) {
            return paper.path.strip_prefix(shared_folder(self.class(session)?.papers())).ok();
        }
        match self.submission.as_ref()?.source.as_ref() {
            Source::Paths(paths) => paths.first()?.file_name().map(Path::new),
            Source::Text(_) => None,
        }
    }

    /// The marks whose report is open.
    pub fn marks<'a>(&self, session: &'a Session) -> Option<&'a Marks> {
        match self.class(session)?.as_ref() {
            Class::One(marks) => Some(marks),
            Class::Many(_) => self.open_paper(session)?.marks.as_ref().ok(),
        }
    }
}

impl Logic for Check {
    fn questions(&self, _: &mut Session) -> Vec<AnyQuestion> {
        match &self.submission {
            Some(submission) => vec![submission.clone().into()],
            None => Vec::new(),
        }
    }

    fn arrive(&mut self, _: &mut Session, link: Link) {
        if let Link::Mark(source) = link {
            self.submission = Some(ask::Marks { source: Arc::new(source) });
            self.paper = None;
        }
    }
}

impl Stored for Check {
    fn read_work(&mut self, work: &ViewsWork) {
        if self.submission != work.answers {
            self.submission.clone_from(&work.answers);
            self.paper = None;
        }
    }

    fn write_work(&self, work: &mut ViewsWork) {
        work.answers.clone_from(&self.submission);
    }
}
