//! All that the window and the lessons know of a view.

use std::ops::RangeInclusive;

use egui::{Rect, Ui};

use super::{
    command::{Command, Shortcut},
    context::{UiContext, UpdateContext},
    export::Export,
};
use crate::{
    document::{Reveal, SceneKeys, Stop},
    game::Position,
    session::Session,
};

pub trait View {
    /// Its options, which the settings and a lesson's stop keep.
    fn scene(&self) -> SceneKeys {
        SceneKeys::default()
    }

    /// They may be another view's, since a teacher can change tabs in a lesson's stop.
    fn set_scene(&mut self, _: &SceneKeys) {}

    /// Brings its fields up to date, before each frame and after any change, on screen or not. It may
    /// read hidden answers.
    fn update(&mut self, _: &mut UpdateContext<'_>) {}

    /// Draws its page. It gets only the answers that are revealed.
    fn ui(&mut self, ui: &mut Ui, page: Rect, cx: &mut UiContext<'_>);

    fn layout(&self) -> Layout {
        Layout::USUAL
    }

    /// Whether the sidebar lists the game's lines, with who wins each.
    fn shows_lines(&self, _: &Session) -> bool {
        false
    }

    /// The stages of the answer that change its page as that stands, from the first.
    fn stages(&self, session: &Session) -> Vec<Reveal>;

    /// For its keys, its buttons and the help sheet, in the order of that sheet.
    fn commands(&self, session: &Session) -> Vec<Shortcut>;

    /// Carries out one of its commands that applies. Those that are the same in every view never
    /// come here.
    fn run(&mut self, command: Command, cx: &mut UiContext<'_>);

    /// The figures that are on screen, and the files that have anything to save. On paper it is the
    /// one figure that stands for the page.
    fn exports<'a>(&'a self, _: &'a Session) -> Vec<Export<'a>> {
        Vec::new()
    }

    // The rest is for lessons.

    /// Sets the game and the places of a stop that is made from the screen.
    fn record(&self, session: &Session, stop: &mut Stop) {
        stop.game = Some(session.game().line().rewound(0));
    }

    /// Goes to a place of the stop that has just been put on screen.
    fn show_stop(&mut self, _: &mut Session, _: &Stop, _place: usize) {}

    /// What a lesson can do with a stop of this view, which need not be on screen.
    fn outline(&self, _: &Session, _: &Stop) -> Outline {
        Outline::default()
    }
}

/// What a view wants of the window around its page.
#[derive(Clone, Copy)]
pub struct Layout {
    /// A view that is not about one game has none.
    pub has_sidebar: bool,
    /// Whether the examples are listed where there is room, and not folded into a menu.
    pub lists_examples: bool,
}

impl Layout {
    pub const USUAL: Self = Self { has_sidebar: true, lists_examples: false };
}

/// A lesson goes through a stop's places first, and then through its answers.
#[derive(Default)]
pub struct Outline {
    /// `None` if there is nothing to step through.
    pub places: Option<PlaceRange>,
    /// Whether the last of them gives the answer away, however little is revealed.
    pub ends_with_answer: bool,
    /// The stages whose revealing changes the page. A lesson skips the others.
    pub stages: Vec<Reveal>,
    /// If it is set, a handout has only the board, at this position. No computer moves on paper.
    pub printed_board: Option<Position>,
    /// Whether the question is about the map, which a worksheet then has with its answers.
    pub is_about_map: bool,
    /// Whether its picture needs every game of the map looked at.
    pub takes_minutes: bool,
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
