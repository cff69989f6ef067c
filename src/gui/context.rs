//! What a view is given: the state to read, the answers that may be shown, and a place for its
//! requests.

use egui::{Response, Ui};

use super::{
    keys,
    widgets::{self, Zoom},
};
use crate::{
    state::{Action, Command, Shown, State},
    text::{about, name, t},
};

/// What the views ask for in one frame.
pub enum Request {
    Act(Action),
    Run(Command),
}

pub struct ViewContext<'a> {
    pub state: &'a State,
    pub shown: Shown<'a>,
    /// The commands of the last frame that are the view's own to carry out.
    pub for_view: Vec<Command>,
    pub requests: Vec<Request>,
    /// Whether this is being drawn for export, where no button belongs.
    pub is_figure: bool,
}

impl ViewContext<'_> {
    pub fn zoom(&self) -> Option<Zoom> {
        self.for_view.iter().find_map(|command| match command {
            Command::ZoomIn => Some(Zoom::By(1.6)),
            Command::ZoomOut => Some(Zoom::By(1.0 / 1.6)),
            Command::Fit => Some(Zoom::Fit),
            _ => None,
        })
    }

    pub fn act(&mut self, action: Action) {
        self.requests.push(Request::Act(action));
    }

    /// A command's button, greyed out where the command does not apply.
    pub fn button(&mut self, ui: &mut Ui, command: Command) -> Response {
        self.switch(ui, command, false)
    }

    /// A command's button, filled while what it switches is on.
    pub fn switch(&mut self, ui: &mut Ui, command: Command, on: bool) -> Response {
        self.toggle(ui, command, &name("command", command), on)
    }

    /// A command's button under another label.
    pub fn toggle(&mut self, ui: &mut Ui, command: Command, label: &str, on: bool) -> Response {
        let hint = || about("command", command, "hint");
        let mut response = widgets::toggle(ui, label, on, self.state.allows(command));
        if !label.chars().any(char::is_alphabetic) {
            response = response.accessible_name(hint());
        }
        if response.clicked() {
            self.requests.push(Request::Run(command));
        }
        response.on_hover_ui(|ui| {
            ui.label(t!("hint-with-keys", hint = hint(), keys = keys::text(ui.ctx(), command)));
        })
    }

    /// Buttons for several commands.
    pub fn buttons(&mut self, ui: &mut Ui, commands: &[Command]) {
        for &command in commands {
            self.button(ui, command);
        }
    }
}
