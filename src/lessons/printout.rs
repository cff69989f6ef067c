//! What a worksheet and its key hold, and what it takes to work that out.

use std::io::{self, Write};

use super::{Lesson, Stop, html::Page, rehearsal::Rehearsal};
use crate::{
    formats::screen::StoredScreen,
    launch::Launch,
    session::{Reveal, ViewId},
    solver::{Budget, Control},
    views::{Views, common::logic::OnPaper},
    work::Need,
};

/// A lesson on paper.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Handout {
    Worksheet,
    AnswerKey,
}

pub struct Printout {
    handout: Handout,
    /// The stops that are on the worksheet, each with the one stage that is printed.
    pub questions: Lesson,
    /// Whether a picture needs every game of the map looked at.
    pub has_slow_map: bool,
}

impl Printout {
    pub fn new(handout: Handout, lesson: &Lesson, views: &Views) -> Self {
        let mut questions = Vec::new();
        let mut has_slow_map = false;
        for stop in &lesson.stops {
            if stop.is_on_worksheet() {
                questions.push(printed(stop, handout, views));
                has_slow_map |=
                    stop.outline(views).on_paper == OnPaper::Map { takes_minutes: true };
            }
        }
        let questions = Lesson::new(lesson.title.clone(), questions.into_iter());
        Self { handout, questions, has_slow_map }
    }

    /// What its games take together, if any is too large to be solved unasked.
    pub fn need(&self, budget: &Budget) -> Option<Need> {
        let mut boards = Vec::new();
        for stop in &self.questions.stops {
            if stop.screen.first_reveal() > Reveal::Nothing {
                boards.push(stop.screen.position().board());
            }
        }
        Need::of_all(&boards, budget)
    }

    /// This solves the games, whatever [`Self::need`] says, so it belongs on a job's thread.
    ///
    /// # Errors
    /// If it is stopped, or an answer cannot be worked out.
    pub fn write(&self, out: &mut dyn Write, launch: &Launch, control: &Control) -> io::Result<()> {
        let mut launch = launch.clone();
        if let Some(need) = self.need(&launch.budget) {
            launch.budget.raise_to(need.bytes);
        }
        let mut rehearsal = Rehearsal::new(&launch, self.questions.clone(), control);
        let mut page = Page::begin(out, self.handout, &self.questions.title)?;
        for (index, stop) in self.questions.stops.iter().enumerate() {
            let workspace =
                rehearsal.show(index).map_err(|failure| io::Error::other(failure.to_string()))?;
            page.add_question(stop, workspace)?;
        }
        page.end()
    }
}

/// The stop as it is printed. A worksheet has it before any answer, and a key after the last.
pub(super) fn printed(stop: &Stop, handout: Handout, views: &Views) -> Stop {
    if stop.text.is_some() {
        return stop.clone();
    }
    let on_paper = stop.outline(views).on_paper;
    let [mut first, mut last] = stop.reveals();
    // A stop that shows everything from its start would print the answer to its own question.
    if first == Reveal::Everything && !matches!(on_paper, OnPaper::Map { .. }) {
        first = Reveal::Nothing;
        last = Reveal::Nothing;
    }
    let (place, reveal) = match handout {
        Handout::Worksheet => (stop.stages(views)[0].place, first),
        Handout::AnswerKey => (stop.last_place(views), last.max(Reveal::Moves)),
    };

    let board_at = |game| StoredScreen {
        game: Some(game),
        view: Some(ViewId::Explore),
        ..StoredScreen::default()
    };
    let screen = match on_paper {
        OnPaper::Board => board_at(stop.screen.position()),
        OnPaper::BoardAtLastPlace => {
            board_at(stop.screen.position().rewound(stop.last_place(views)))
        }
        OnPaper::Picture | OnPaper::Map { .. } => {
            StoredScreen { from: Some(place as u32), to: None, then: None, ..stop.screen.clone() }
        }
    };
    let mut printed = Stop { screen, ..stop.clone() };
    printed.set_reveals([reveal, reveal]);
    printed
}
