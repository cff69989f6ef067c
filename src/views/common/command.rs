//! What buttons and keys stand for. One [`Command`] supplies the label, the tooltip, the shortcut
//! and the line in the help sheet. Each view lists its own, in its `commands.rs`.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::context::Part;
use crate::{
    session::{Action, GameAction, Link, PrefsAction, Session},
    text::{about, name},
    widgets::Zoom,
};

/// What a command of the view `V` does just now, or `None` where it does not apply.
pub type MakeRequest<V> = fn(&V, &Session) -> Option<Request<<V as Part>::Action>>;

pub struct Command<V: Part> {
    /// The catalogue has its label and its hint under `command-ID`.
    pub id: &'static str,
    pub keys: &'static [KeyboardShortcut],
    pub request: MakeRequest<V>,
    /// Whether it goes on while its key is held. Whatever toggles or reveals does not.
    pub repeats: fn(&V, &Session) -> bool,
}

impl<V: Part> Clone for Command<V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V: Part> Copy for Command<V> {}

impl<V: Part> Command<V> {
    /// A command that runs once, however long its key is held.
    pub const fn new(
        id: &'static str,
        keys: &'static [KeyboardShortcut],
        request: MakeRequest<V>,
    ) -> Self {
        Self { id, keys, request, repeats: |_, _| false }
    }

    #[must_use]
    pub const fn repeating(self) -> Self {
        Self { repeats: |_, _| true, ..self }
    }

    pub fn label(self) -> String {
        name("command", self.id)
    }

    pub fn shortcut(self, view: &V, session: &Session) -> Shortcut<V::Action> {
        Shortcut {
            id: self.id,
            keys: self.keys,
            request: (self.request)(view, session),
            repeats: (self.repeats)(view, session),
        }
    }
}

/// A [`Command`] as it stands at one moment.
pub struct Shortcut<A> {
    pub id: &'static str,
    pub keys: &'static [KeyboardShortcut],
    pub request: Option<Request<A>>,
    pub repeats: bool,
}

impl<A> Shortcut<A> {
    pub fn label(&self) -> String {
        name("command", self.id)
    }

    pub fn hint(&self) -> String {
        about("command", self.id, "hint")
    }

    /// Its keys as the platform writes them.
    pub fn keys_text(&self, ctx: &Context) -> String {
        let keys: Vec<String> = self.keys.iter().map(|keys| ctx.format_shortcut(keys)).collect();
        keys.join(", ").replace("Questionmark", "?").replace("Equals", "=")
    }

    pub fn widened<B: From<A>>(self) -> Shortcut<B> {
        let Self { id, keys, request, repeats } = self;
        Shortcut { id, keys, request: request.map(Request::widened), repeats }
    }
}

/// What a command or a page asks for. It is carried out after the frame is drawn.
pub enum Request<A> {
    /// One of the view's own actions.
    Own(A),
    App(AppRequest),
}

/// What any view can ask of the app.
pub enum AppRequest {
    Act(Action),
    Open(Link),
    /// The page is told of it in the next frame.
    Zoom(Zoom),
    /// Saves the view's file with this id.
    Save(&'static str),
    /// Asks for a file of answers, or a folder of them.
    ChooseAnswers,
    CopyCode,
    Paste,
    Undo,
    Redo,
}

impl<A> Request<A> {
    /// The same request among the actions of something that holds this view.
    pub fn widened<B: From<A>>(self) -> Request<B> {
        match self {
            Self::Own(action) => Request::Own(action.into()),
            Self::App(request) => Request::App(request),
        }
    }
}

impl From<Action> for AppRequest {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<GameAction> for AppRequest {
    fn from(action: GameAction) -> Self {
        Self::Act(Action::Game(action))
    }
}

impl From<PrefsAction> for AppRequest {
    fn from(action: PrefsAction) -> Self {
        Self::Act(Action::Prefs(action))
    }
}

impl From<Link> for AppRequest {
    fn from(link: Link) -> Self {
        Self::Open(link)
    }
}

/// The request of a command that applies, and changes its own view.
#[allow(clippy::unnecessary_wraps, reason = "it is what `Command::request` returns")]
pub fn act<A>(action: impl Into<A>) -> Option<Request<A>> {
    Some(Request::Own(action.into()))
}

pub fn act_if<A>(applies: bool, action: impl Into<A>) -> Option<Request<A>> {
    if applies { act(action) } else { None }
}

/// The request of a command that applies, and goes to the app.
#[allow(clippy::unnecessary_wraps, reason = "it is what `Command::request` returns")]
pub fn send<A>(request: impl Into<AppRequest>) -> Option<Request<A>> {
    Some(Request::App(request.into()))
}

pub fn send_if<A>(applies: bool, request: impl Into<AppRequest>) -> Option<Request<A>> {
    if applies { send(request) } else { None }
}

pub const fn bare(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

pub const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

/// Cmd on macOS.
pub const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}
