//! What is asked of every view's page.

use egui::{Rect, Ui};

use super::{
    command::Command,
    context::{Part, ViewContext},
    data_file::DataFile,
    figure::{Figure, Printed},
};
use crate::session::Session;

pub trait Page: Part {
    const LAYOUT: Layout;
    /// In the order of the help sheet.
    const COMMANDS: &'static [Command<Self>];
    /// [`Command::ON_BOARD`], for a view that has the board. Typed digits are then moves.
    const BOARD_COMMANDS: &'static [Command<Self>] = &[];
    const FIGURES: &'static [Figure<Self>] = &[];
    const FILES: &'static [DataFile<Self>] = &[];

    fn page(ui: &mut Ui, page: Rect, cx: &mut ViewContext<'_, Self>);

    /// Its options, below the sliders.
    fn sidebar(_: &mut Ui, _: &mut ViewContext<'_, Self>) {}

    /// What stands for the page in a lesson's worksheet and answer key.
    fn on_paper(&self, _: &Session) -> Option<Printed<Figure<Self>>> {
        None
    }
}

/// What a view wants of the window around its page.
#[derive(Clone, Copy)]
pub struct Layout {
    /// A view that is not about one game has none.
    pub has_sidebar: bool,
    /// Whether [`Page::sidebar`] adds anything.
    pub has_options: bool,
    /// Whether the examples are listed where there is room, and not folded into a menu.
    pub lists_examples: bool,
}

impl Layout {
    pub const USUAL: Self = Self { has_sidebar: true, has_options: false, lists_examples: false };
}
