//! What a worksheet and its key hold, and what it takes to work that out.

use std::{
    io::{self, Write},
    sync::Arc,
};

use super::{
    html::Page,
    rehearsal::Rehearsal,
    stages::{last_place, outline, stages},
};
use crate::{
    document::{Handout, Lesson, Reveal, Stop, ViewId},
    game::Position,
    launch::Launch,
    solver::{Budget, Control},
    views::{Workspace, common::view::Outline},
    work::Need,
};

pub struct Printout {
    handout: Handout,
    /// The stops that are on the worksheet, each with the one stage that is printed.
    pub questions: Lesson,
    /// For each of those, whether it would show its own answer unless that were hidden.
    must_hide: Vec<bool>,
    /// Whether a picture needs every game of the map looked at.
    pub has_slow_map: bool,
}

impl Printout {
    pub fn new(handout: Handout, lesson: &Lesson, workspace: &Workspace) -> Self {
        let mut questions = Lesson { title: lesson.title.clone(), ..Lesson::default() };
        let mut must_hide = Vec::new();
        let mut has_slow_map = false;
        for stop in &lesson.stops {
            if stop.is_on_worksheet() {
                let outline = outline(stop, workspace);
                questions.stops.push(Arc::new(printed(stop, handout, &outline)));
                must_hide.push(handout == Handout::Worksheet && answers_itself(stop, &outline));
                has_slow_map |= outline.takes_minutes;
            }
        }
        Self { handout, questions, must_hide, has_slow_map }
    }

    /// What its games take together, if any is too large to be solved unasked.
    pub fn need(&self, budget: &Budget) -> Option<Need> {
        let mut boards = Vec::new();
        for stop in &self.questions.stops {
            if stop.first_reveal() > Reveal::Nothing {
                boards.push(stop.position().board());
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
            let drawn = rehearsal.draw(index, self.must_hide[index]);
            let drawn = drawn.map_err(|failure| io::Error::other(failure.to_string()))?;
            page.add_question(stop, drawn)?;
        }
        page.end()
    }
}

/// The position that a stop's question is about, if its picture is of a board. A game that has ended
/// asks nothing, so its last move is left out unless the teacher says otherwise.
pub(super) fn printed_position(stop: &Stop, outline: &Outline) -> Option<Position> {
    let usual = match &outline.printed_board {
        Some(position) => position.clone(),
        None if stop.view == ViewId::Strategy => stop.position(),
        None => return None,
    };
    let moves = match stop.printed_moves {
        Some(moves) => stop.position().played().len().min(moves.into()),
        None if usual.is_over() => usual.played().len().saturating_sub(1),
        None => usual.played().len(),
    };
    Some(stop.position().rewound(moves))
}

/// A stop that shows everything from its start would print the answer to its own question.
fn answers_itself(stop: &Stop, outline: &Outline) -> bool {
    stop.first_reveal() == Reveal::Everything && !outline.is_about_map
}

/// The stop as it is printed. A worksheet has it before any answer, and a key after the last.
pub(super) fn printed(stop: &Stop, handout: Handout, outline: &Outline) -> Stop {
    if stop.text.is_some() {
        return stop.clone();
    }
    let [mut first, mut last] = stop.reveals();
    if answers_itself(stop, outline) {
        first = Reveal::Nothing;
        last = Reveal::Nothing;
    }
    let (place, reveal) = match handout {
        Handout::Worksheet => (stages(stop, outline)[0].place, first),
        Handout::AnswerKey => (last_place(stop, outline), last.max(Reveal::Moves)),
    };

    let game = printed_position(stop, outline).or(stop.game.clone());
    let screen = if outline.printed_board.is_some() {
        Stop { game, view: ViewId::Explore, ..Stop::default() }
    } else {
        Stop { game, from: Some(place as u32), to: None, then: Vec::new(), ..stop.clone() }
    };
    let mut printed = stop.with_screen_of(&screen);
    printed.set_reveals([reveal, reveal]);
    printed
}
