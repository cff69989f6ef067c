//! What a view is given: the state to read, the answers that may be shown, and a place for its
//! requests.

use egui::{Response, Ui};

use super::command::{
    Command, Request,
    common::{FIT, ZOOM_IN, ZOOM_OUT},
};
use crate::{
    session::{Action, Shown, State},
    text::t,
    widgets::{self, Zoom},
};

/// How much one press of a key zooms.
const ZOOM_STEP: f32 = 1.6;

pub struct ViewContext<'a> {
    pub state: &'a State,
    pub shown: Shown<'a>,
    /// The commands that were run at the end of the last frame.
    pub last_commands: Vec<Command>,
    pub requests: Vec<Request>,
    /// Whether this is being drawn for export, where no button belongs.
    pub is_figure: bool,
}

impl<'a> ViewContext<'a> {
    pub fn new(state: &'a State) -> Self {
        Self {
            state,
            shown: state.shown(),
            last_commands: Vec::new(),
            requests: Vec::new(),
            is_figure: false,
        }
    }

    pub fn was_run(&self, command: Command) -> bool {
        self.last_commands.iter().any(|last| last.id == command.id)
    }

    pub fn zoom(&self) -> Option<Zoom> {
        if self.was_run(FIT) {
            Some(Zoom::Fit)
        } else if self.was_run(ZOOM_IN) {
            Some(Zoom::By(ZOOM_STEP))
        } else if self.was_run(ZOOM_OUT) {
            Some(Zoom::By(1.0 / ZOOM_STEP))
        } else {
            None
        }
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.requests.push(Request::Act(action.into()));
    }

    pub fn run(&mut self, command: Command) {
        self.requests.push(Request::Run(command));
    }

    /// A command's button, greyed out where the command does not apply.
    pub fn button(&mut self, ui: &mut Ui, command: Command) -> Response {
        self.switch(ui, command, false)
    }

    /// A command's button, filled while what it switches is on.
    pub fn switch(&mut self, ui: &mut Ui, command: Command, on: bool) -> Response {
        self.toggle(ui, command, &command.label(), on)
    }

    /// A command's button under another label.
    pub fn toggle(&mut self, ui: &mut Ui, command: Command, label: &str, on: bool) -> Response {
        let mut response = widgets::toggle(ui, label, on, command.applies(self.state));
        // A screen reader can make nothing of an arrow.
        if !label.chars().any(char::is_alphabetic) {
            response = response.accessible_name(command.hint());
        }
        if response.clicked() {
            self.run(command);
        }
        response.on_hover_ui(|ui| {
            let keys = command.keys_text(ui.ctx());
            ui.label(t!("hint-with-keys", hint = command.hint(), keys));
        })
    }

    /// Buttons for several commands.
    pub fn buttons(&mut self, ui: &mut Ui, commands: &[Command]) {
        for &command in commands {
            self.button(ui, command);
        }
    }
}
