//! What is asked of every view's logic. A view overrides what it needs.

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use crate::{
    formats::{
        screen::StoredScreen,
        settings::{StoredFormulas, StoredSettings},
    },
    session::{Event, Link, Reveal, Session},
    work::{AnyQuestion, ask},
};

/// How a view keeps up with the session.
pub trait Logic {
    /// What it needs while it is on screen, the most urgent first.
    fn questions(&self, session: &mut Session) -> Vec<AnyQuestion>;

    /// What it needs whichever view is on screen.
    fn background_questions(&self, _: &Session) -> Vec<AnyQuestion> {
        Vec::new()
    }

    /// Brings its fields up to date after any change.
    fn follow(&mut self, _: &mut Session, _is_on_screen: bool) {}

    /// Whether [`Self::follow`] has stopped early to keep a frame short, and wants to go on.
    fn has_work_between_frames(&self) -> bool {
        false
    }

    fn notice(&mut self, _: &Session, _: Event) {}

    /// It has been opened by this link.
    fn arrive(&mut self, _: &mut Session, _: Link) {}

    /// Lets time pass while it is on screen. Returns how soon time alone will change something,
    /// which is zero if it has just made a move.
    fn tick(&mut self, _: &mut Session, _now: Instant) -> Option<Duration> {
        None
    }
}

/// How a view goes into the settings and into a lesson's stop, and comes out again.
pub trait Stored {
    /// Takes its options from a file's keys, for a stop and for the settings alike.
    fn read_options(&mut self, _: &StoredScreen) {}

    /// Sets the keys of those of its options that do not have their default.
    fn write_options(&self, _: &mut StoredScreen) {}

    /// These two are for what only the settings keep.
    fn read_settings(&mut self, _: &StoredSettings) {}

    fn write_settings(&self, _: &mut StoredSettings) {}

    /// These two are for what the user has made in the view, which Undo puts back.
    fn read_work(&mut self, _: &ViewsWork) {}

    fn write_work(&self, _: &mut ViewsWork) {}

    /// Sets the game and the places of a stop that is made from the present screen.
    fn write_stop(&self, session: &Session, stop: &mut StoredScreen) {
        stop.game = Some(session.game().line().rewound(0));
    }

    /// Goes to a place of the stop that has just been put on screen.
    fn show_stop(&mut self, _: &mut Session, _stop: &StoredScreen, _place: usize) {}

    /// These two are for the place that the user is at, which the end of a lesson gives back.
    fn place(&self) -> usize {
        0
    }

    fn return_to(&mut self, _place: usize) {}

    /// Starts finding out the last place of a stop, where [`Self::outline`] cannot tell it at once.
    fn measure(&mut self, _stop: &StoredScreen) {}

    fn outline(&self, _stop: &StoredScreen) -> Outline {
        Outline::default()
    }
}

/// What the user has made that the views hold, and not the session.
#[derive(Clone, Default, PartialEq)]
pub struct ViewsWork {
    pub formulas: StoredFormulas,
    pub answers: Option<ask::Marks>,
}

/// What a lesson can do with a stop. It goes through the places first, and then through the answers.
#[derive(Default)]
pub struct Outline {
    /// `None` if there is nothing to step through.
    pub places: Option<PlaceRange>,
    /// The stages whose revealing changes the page. A lesson skips the others.
    pub stages: Vec<Reveal>,
    pub on_paper: OnPaper,
}

/// What a worksheet and its key print for a stop.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum OnPaper {
    /// The view's own picture.
    #[default]
    Picture,
    /// The same, with the answers on the worksheet too, since the question is about them.
    Map { takes_minutes: bool },
    /// Only the board, at the stop's position. No computer moves on paper.
    Board,
    /// The same, after as many moves as the stop's last place.
    BoardAtLastPlace,
}

/// A place is whatever the view steps through, such as the moves of a game.
pub struct PlaceRange {
    /// Those that a stop goes through if it names none.
    pub usual: RangeInclusive<usize>,
    pub last: usize,
    /// What the screen calls place 0.
    pub first_number: usize,
}

impl PlaceRange {
    pub fn new(usual: RangeInclusive<usize>, last: usize) -> Self {
        Self { usual, last, first_number: 0 }
    }
}
