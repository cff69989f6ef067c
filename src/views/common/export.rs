//! What a view offers to save, to copy and to print.

use std::{
    io::{self, Write},
    sync::Arc,
};

use egui::{Rect, Ui};

use super::context::UiContext;
use crate::{
    game::Position,
    session::Session,
    solver::Control,
    text::{name, t, wording},
    widgets::BoardMemory,
};

/// The heights that pictures need on a slide, in points.
pub const FULL_HEIGHT: f32 = 470.0;
pub const BAR_HEIGHT: f32 = 90.0;
/// At this width, ordinary text is printed at about ten points.
pub const PAPER_WIDTH: f32 = 760.0;

pub enum Export<'a> {
    /// It is drawn by the same code as on the page. The catalogue has its name under `figure-ID`.
    Figure {
        id: &'static str,
        height: f32,
        /// One that leaves room on a worksheet gets the lines to write on beside it.
        paper_width: f32,
        captions: Captions,
        draw: Box<Draw<'a>>,
    },
    /// The catalogue has its item in the menu under `export-ID`.
    File {
        id: &'static str,
        name: String,
        /// They are put together only if it is chosen.
        contents: Box<dyn Fn() -> Contents + 'a>,
    },
}

pub type Draw<'a> = dyn Fn(&mut Ui, Rect) + 'a;

/// Writes a file's contents, as they were when it was asked for. It may be called more than once.
/// Slow work reports its progress to the control, and stops with it.
pub type Contents = Arc<dyn Fn(&mut dyn Write, &Control) -> io::Result<()> + Send + Sync>;

/// What stands above a figure.
pub struct Captions {
    pub title: String,
    pub lines: Vec<String>,
    /// More lines, which answer a question. A worksheet leaves them out.
    pub findings: Vec<String>,
}

/// What becomes of an export. The first three are for a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Clipboard,
    File,
}

impl<'a> Export<'a> {
    /// What `draw` asks of its context is dropped. If it needs `&mut` of its view, it takes a copy,
    /// which has the zoom and cannot change it.
    pub fn figure(
        id: &'static str,
        height: f32,
        captions: Captions,
        session: &'a Session,
        draw: impl Fn(&mut Ui, Rect, &mut UiContext<'_>) + 'a,
    ) -> Self {
        let draw = move |ui: &mut Ui, rect| {
            let mut board = BoardMemory::default();
            let mut cx = UiContext::new(session, &mut board, &[]);
            cx.is_figure = true;
            draw(ui, rect, &mut cx);
        };
        Self::Figure { id, height, paper_width: PAPER_WIDTH, captions, draw: Box::new(draw) }
    }

    pub fn file(id: &'static str, name: String, contents: impl Fn() -> Contents + 'a) -> Self {
        Self::File { id, name, contents: Box::new(contents) }
    }

    #[must_use]
    pub fn with_paper_width(mut self, width: f32) -> Self {
        if let Self::Figure { paper_width, .. } = &mut self {
            *paper_width = width;
        }
        self
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::Figure { id, .. } | Self::File { id, .. } => id,
        }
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

pub fn text_contents(text: String) -> Contents {
    Arc::new(move |out, _| out.write_all(text.as_bytes()))
}

/// The name for a file about the current game, such as `can-i-win-line-15-100.txt`.
pub fn game_file_name(session: &Session, what: &str, extension: &str) -> String {
    let rules = session.rules();
    format!("can-i-win-{what}-{}-{}.{extension}", rules.max(), rules.total())
}
