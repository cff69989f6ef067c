//! What a page is given: its view and the session to read, the answers that may be shown, its
//! memory, and a place for its requests.

use std::cell::RefCell;

use egui::{Response, Ui};

use super::command::{AppRequest, Command, Request, Shortcut};
use crate::{
    session::{Revealed, Session},
    text::t,
    widgets::{self, Zoom},
};

/// A part of the window with a state of its own: a view, the lessons, or the frame around them.
pub trait Part: Sized + 'static {
    type Action;
    /// What only drawing changes, such as a zoom or a half-typed number. It is never saved.
    type Memory: Clone;

    fn memory(&self) -> &RefCell<Self::Memory>;
}

pub struct ViewContext<'a, V: Part> {
    pub view: &'a V,
    pub session: &'a Session,
    pub revealed: Revealed<'a>,
    pub memory: &'a mut V::Memory,
    /// What a key or a button has asked for in the last frame.
    pub zoom: Option<Zoom>,
    /// Whether this is being drawn for export, where no button belongs.
    pub is_figure: bool,
    requests: Vec<Request<V::Action>>,
}

impl<'a, V: Part> ViewContext<'a, V> {
    pub(super) fn new(view: &'a V, session: &'a Session, memory: &'a mut V::Memory) -> Self {
        let revealed = session.revealed();
        Self { view, session, revealed, memory, zoom: None, is_figure: false, requests: Vec::new() }
    }

    /// Draws something of a view, and returns what it asks for.
    pub fn gather<A: From<V::Action>>(
        view: &V,
        session: &Session,
        draw: impl FnOnce(&mut ViewContext<'_, V>),
    ) -> Vec<Request<A>> {
        let mut memory = view.memory().borrow_mut();
        let mut cx = ViewContext::new(view, session, &mut memory);
        draw(&mut cx);
        cx.requests.into_iter().map(Request::widened).collect()
    }

    /// Takes over the requests of a part within this one.
    pub fn pass_on<A>(&mut self, requests: Vec<Request<A>>)
    where
        V::Action: From<A>,
    {
        self.requests.extend(requests.into_iter().map(Request::widened));
    }

    pub fn act(&mut self, action: impl Into<V::Action>) {
        self.requests.push(Request::Own(action.into()));
    }

    pub fn send(&mut self, request: impl Into<AppRequest>) {
        self.requests.push(Request::App(request.into()));
    }

    pub fn ask(&mut self, request: Option<Request<V::Action>>) {
        self.requests.extend(request);
    }

    pub fn applies(&self, command: Command<V>) -> bool {
        (command.request)(self.view, self.session).is_some()
    }

    pub fn run(&mut self, command: Command<V>) {
        self.requests.extend((command.request)(self.view, self.session));
    }

    /// A command's button, greyed out where the command does not apply.
    pub fn button(&mut self, ui: &mut Ui, command: Command<V>) -> Response {
        self.switch(ui, command, false)
    }

    /// Buttons for several commands.
    pub fn buttons(&mut self, ui: &mut Ui, commands: &[Command<V>]) {
        for &command in commands {
            self.button(ui, command);
        }
    }

    /// A command's button, filled while what it switches is on.
    pub fn switch(&mut self, ui: &mut Ui, command: Command<V>, on: bool) -> Response {
        self.toggle(ui, command, &command.label(), on)
    }

    /// A command's button under another label.
    pub fn toggle(&mut self, ui: &mut Ui, command: Command<V>, label: &str, on: bool) -> Response {
        self.shortcut_button(ui, command.shortcut(self.view, self.session), label, on)
    }

    pub fn shortcut_button(
        &mut self,
        ui: &mut Ui,
        shortcut: Shortcut<V::Action>,
        label: &str,
        on: bool,
    ) -> Response {
        let mut response = widgets::toggle(ui, label, on, shortcut.request.is_some());
        // A screen reader can make nothing of an arrow.
        if !label.chars().any(char::is_alphabetic) {
            response = response.accessible_name(shortcut.hint());
        }
        response = response.on_hover_ui(|ui| {
            let keys = shortcut.keys_text(ui.ctx());
            ui.label(t!("hint-with-keys", hint = shortcut.hint(), keys));
        });
        if response.clicked() {
            self.requests.extend(shortcut.request);
        }
        response
    }
}
