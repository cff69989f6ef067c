//! What a view is given: one context for its update, and another for its page.

use std::time::{Duration, Instant};

use egui::{Response, Ui};

use super::{
    command::{Command, Shortcut},
    request::Request,
};
use crate::{
    session::{Event, Notice, Revealed, Session},
    text::t,
    widgets::{self, BoardMemory},
};

pub struct UpdateContext<'a> {
    /// Through it come the hidden answers too.
    pub session: &'a mut Session,
    /// What has happened since the last update, in order.
    pub events: &'a [Event],
    pub is_on_screen: bool,
    /// Time passes once in a frame, and only for the view on screen.
    pub now: Option<Instant>,
    /// How soon time alone will change something. The view sets it.
    pub wait: Option<Duration>,
    /// A view sets it when it stops early to keep a frame short, and is then updated again soon.
    pub has_more_to_do: bool,
}

impl<'a> UpdateContext<'a> {
    pub(in crate::views) fn new(session: &'a mut Session, events: &'a [Event]) -> Self {
        Self { session, events, is_on_screen: false, now: None, wait: None, has_more_to_do: false }
    }
}

pub struct UiContext<'a> {
    pub session: &'a Session,
    pub revealed: Revealed<'a>,
    /// What is half typed on the board, or pointed at.
    pub board: &'a mut BoardMemory,
    /// Whether this is being drawn for export, where no button belongs.
    pub is_figure: bool,
    shortcuts: &'a [Shortcut],
    requests: Vec<Request>,
}

impl<'a> UiContext<'a> {
    pub(in crate::views) fn new(
        session: &'a Session,
        board: &'a mut BoardMemory,
        shortcuts: &'a [Shortcut],
    ) -> Self {
        let revealed = session.revealed();
        Self { session, revealed, board, is_figure: false, shortcuts, requests: Vec::new() }
    }

    pub(crate) fn into_requests(self) -> Vec<Request> {
        self.requests
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Changes the session, once the frame is drawn.
    pub fn change(&mut self, change: impl FnOnce(&mut Session) + 'static) {
        self.request(Request::Change(Box::new(change)));
    }

    /// Plays a move from the board, whoever's turn it is.
    pub fn play(&mut self, number: u8) {
        self.change(move |session| session.play(&[number]));
    }

    pub fn notify(&mut self, notice: Notice) {
        self.change(|session| session.notice = Some(notice));
    }

    /// Runs a command, if it applies.
    pub fn run(&mut self, command: Command) {
        if self.applies(command) {
            self.request(Request::Run(command));
        }
    }

    pub fn applies(&self, command: Command) -> bool {
        self.shortcuts.iter().any(|shortcut| shortcut.applies && shortcut.command == command)
    }

    /// A command's button, greyed out where the command does not apply.
    pub fn button(&mut self, ui: &mut Ui, command: Command) -> Response {
        self.switch(ui, command, false)
    }

    /// Buttons for several commands.
    pub fn buttons(&mut self, ui: &mut Ui, commands: &[Command]) {
        for &command in commands {
            self.button(ui, command);
        }
    }

    /// A command's button, filled while what it switches is on.
    pub fn switch(&mut self, ui: &mut Ui, command: Command, on: bool) -> Response {
        self.toggle(ui, command, &command.label(), on)
    }

    /// A command's button under another label.
    pub fn toggle(&mut self, ui: &mut Ui, command: Command, label: &str, on: bool) -> Response {
        let mut response = widgets::toggle(ui, label, on, self.applies(command));
        // A screen reader can make nothing of an arrow.
        if !label.chars().any(char::is_alphabetic) {
            response = response.accessible_name(command.hint());
        }
        response = response.on_hover_ui(|ui| {
            let keys = command.keys_text(ui.ctx());
            ui.label(t!("hint-with-keys", hint = command.hint(), keys));
        });
        if response.clicked() {
            self.run(command);
        }
        response
    }
}
