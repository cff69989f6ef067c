//! A picture that a view offers for export. It is drawn by the same code as in the view.

use egui::{Rect, Ui};

use super::context::{Part, ViewContext};
use crate::{
    game::Position,
    session::Session,
    text::{name, t, wording},
};

/// The heights that pictures need on a slide, in points.
pub const FULL_HEIGHT: f32 = 470.0;
pub const BAR_HEIGHT: f32 = 90.0;

pub struct Figure<V: Part> {
    /// The catalogue has its name under `figure-ID`.
    pub id: &'static str,
    pub height: f32,
    pub is_on_screen: fn(&V, &Session) -> bool,
    pub captions: fn(&V, &Session) -> Captions,
    pub draw: fn(&mut Ui, Rect, &mut ViewContext<'_, V>),
}

/// At this width, ordinary text is printed at about ten points.
pub const PAPER_WIDTH: f32 = 760.0;

/// A figure, or its drawing, for a handout. One that leaves room gets the lines to write on beside it.
pub struct Printed<F> {
    pub figure: F,
    pub width: f32,
}

impl<F> Printed<F> {
    pub fn wide(figure: F) -> Self {
        Self { figure, width: PAPER_WIDTH }
    }
}

/// What stands above the picture on a slide.
pub struct Captions {
    pub title: String,
    pub lines: Vec<String>,
    /// More lines, which answer a question. A worksheet leaves them out.
    pub findings: Vec<String>,
}

/// A figure together with the view that it shows.
pub struct Drawing<'a> {
    pub id: &'static str,
    pub height: f32,
    pub captions: Captions,
    pub draw: Box<Draw<'a>>,
}

type Draw<'a> = dyn Fn(&mut Ui, Rect) + 'a;

impl<V: Part> Figure<V> {
    pub fn drawing<'a>(&self, view: &'a V, session: &'a Session) -> Drawing<'a> {
        let draw = self.draw;
        // It draws on a copy of the view's memory: it has the zoom, and cannot change it.
        let draw_on_copy = move |ui: &mut Ui, rect| {
            let mut memory = view.memory().borrow().clone();
            let mut cx = ViewContext::new(view, session, &mut memory);
            cx.is_figure = true;
            draw(ui, rect, &mut cx);
        };
        let captions = (self.captions)(view, session);
        Drawing { id: self.id, height: self.height, captions, draw: Box::new(draw_on_copy) }
    }
}

impl Captions {
    /// The name of the figure with this id and the position, and then the rules.
    pub fn of_game(id: &'static str, position: &Position) -> Self {
        let game = wording::position(position);
        Self {
            title: t!("slide-game", figure = name("figure", id), game),
            lines: vec![wording::rules(position.rules())],
            findings: Vec::new(),
        }
    }
}
