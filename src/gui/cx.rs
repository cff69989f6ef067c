//! What a view is given: the state to read, its own scratch space, and a place for its actions.

use egui::{Response, Ui};

use super::{
    Command,
    export::Export,
    views::TreeCamera,
    widgets::{self, Zoom},
};
use crate::state::{Action, State};

/// What the window remembers that is not worth saving or undoing.
#[derive(Default)]
pub struct Scratch {
    /// A zoom command, waiting for the plot or tree in view to take it.
    pub zoom: Option<Zoom>,
    pub tree: TreeCamera,
    /// The digits typed so far for a pick.
    pub typed: String,
    pub answers: String,
    pub language: usize,
    /// The last row to ask for, as chosen in the map's menu.
    pub rows_up_to: Option<u8>,
}

/// What the views ask for in one frame.
pub enum Request {
    Act(Action),
    Run(Command),
    Export(Export),
}

pub struct Cx<'a> {
    pub state: &'a State,
    pub scratch: &'a mut Scratch,
    pub requests: Vec<Request>,
}

impl Cx<'_> {
    pub fn act(&mut self, action: Action) {
        self.requests.push(Request::Act(action));
    }

    /// A command's button, greyed out where the command does not apply.
    pub fn button(&mut self, ui: &mut Ui, command: Command) -> Response {
        self.switch(ui, command, false)
    }

    /// A command's button, filled while what it switches is on.
    pub fn switch(&mut self, ui: &mut Ui, command: Command, on: bool) -> Response {
        self.toggle(ui, command, command.spec().label, on)
    }

    /// A command's button under another label.
    pub fn toggle(&mut self, ui: &mut Ui, command: Command, label: &str, on: bool) -> Response {
        let enabled = command.is_for_window() || command.action(self.state).is_some();
        let hint = command.spec().hint;
        let mut response = widgets::toggle(ui, label, on, enabled);
        if !label.chars().any(char::is_alphabetic) {
            response = response.accessible_name(hint);
        }
        if response.clicked() {
            self.requests.push(Request::Run(command));
        }
        response.on_hover_ui(|ui| {
            ui.label(format!("{hint} ({})", command.keys_text(ui.ctx())));
        })
    }

    /// Buttons for several commands.
    pub fn buttons(&mut self, ui: &mut Ui, commands: &[Command]) {
        for &command in commands {
            self.button(ui, command);
        }
    }
}
