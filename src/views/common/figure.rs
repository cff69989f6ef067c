//! A picture that a view offers for export. It is drawn by the same code as in the view.

use egui::{Rect, Ui};

use super::context::ViewContext;
use crate::{
    game::{Position, input::excerpt},
    session::State,
    text::{name, t, wording},
};

/// The heights that pictures need on a slide, in points.
pub const FULL_HEIGHT: f32 = 470.0;
pub const BAR_HEIGHT: f32 = 90.0;

#[derive(Clone, Copy)]
pub struct Figure {
    /// The catalogue has its name under `figure-ID`.
    pub id: &'static str,
    pub height: f32,
    pub is_on_screen: fn(&State) -> bool,
    pub captions: fn(&State) -> Captions,
    pub draw: fn(&mut Ui, Rect, &mut ViewContext<'_>),
}

/// What stands above the picture on a slide.
pub struct Captions {
    pub title: String,
    pub lines: Vec<String>,
    /// More lines, which answer a question. A worksheet leaves them out.
    pub findings: Vec<String>,
}

impl Figure {
    pub fn name(self) -> String {
        name("figure", self.id)
    }
}

impl Captions {
    /// The name of the figure with this id and the game's code, and then the rules.
    pub fn of_game(id: &'static str, position: &Position) -> Self {
        let game = excerpt(&position.to_string());
        Self {
            title: t!("slide-game", figure = name("figure", id), game),
            lines: vec![wording::rules(position.rules())],
            findings: Vec::new(),
        }
    }
}
