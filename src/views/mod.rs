//! The views. Each has a folder, with its page, its sidebar, its commands and its figures. The rest
//! of the window knows a view only by its [`ViewUi`].

pub mod check;
pub(crate) mod common;
pub mod explore;
pub(crate) mod logic;
pub mod play;
pub mod practice;
pub mod search;
pub mod strategy;

use egui::{Rect, Ui};

use self::common::{command::Command, context::ViewContext, data_file::DataFile, figure::Figure};
use crate::session::{State, View};

pub fn view_ui(view: View) -> &'static ViewUi {
    match view {
        View::Explore => &explore::VIEW,
        View::Play => &play::VIEW,
        View::Strategy => &strategy::VIEW,
        View::Practice => &practice::VIEW,
        View::Search => &search::VIEW,
        View::Check => &check::VIEW,
    }
}

pub struct ViewUi {
    /// Opens the view, from any other.
    pub tab: Command,
    pub page: fn(&mut Ui, Rect, &mut ViewContext<'_>),
    pub sidebar: Sidebar,
    /// In the order of the help sheet.
    pub commands: &'static [Command],
    /// Whether typed digits are picks.
    pub takes_numbers: bool,
    pub figures: &'static [Figure],
    /// What stands for the page in a lesson's worksheet and answer key.
    pub on_paper: fn(&State) -> Option<Figure>,
    pub files: &'static [DataFile],
}

/// What a view has in the sidebar, besides the sliders.
pub struct Sidebar {
    /// A view that is not about one game has none.
    pub is_shown: bool,
    /// Whether the rules are spelled out there, since the page does not.
    pub tells_rules: bool,
    /// Whether the examples are listed where there is room, and not folded into a menu.
    pub lists_examples: bool,
    pub options: Option<fn(&mut Ui, &mut ViewContext<'_>)>,
}

impl Sidebar {
    const USUAL: Self =
        Self { is_shown: true, tells_rules: true, lists_examples: false, options: None };
}
