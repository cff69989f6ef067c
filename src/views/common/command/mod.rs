//! What buttons and keys stand for. One [`Command`] supplies the label, the tooltip, the shortcut
//! and the line in the help sheet. Each view lists its own, in its `commands.rs`.

pub mod common;
pub mod everywhere;

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::data_file::DataFile;
use crate::{
    lessons::Lesson,
    session::{Action, State},
    text::{about, name},
};

#[derive(Clone, Copy)]
pub struct Command {
    /// The catalogue has its label and its hint under `command-ID`.
    pub id: &'static str,
    pub keys: &'static [KeyboardShortcut],
    /// What it does just now, or `None` where it does not apply.
    pub request: fn(&State) -> Option<Request>,
    /// Whether it goes on while its key is held. Whatever toggles or reveals does not.
    pub repeats: fn(&State) -> bool,
}

/// What a command or a view asks of the app.
pub enum Request {
    Act(Action),
    /// Whatever the command asks for once the earlier requests are carried out.
    Run(Command),
    /// Nothing, since the view does the work when it sees that the command was run.
    LeaveToView,
    Save(DataFile),
    SaveLesson,
    SaveHandout(Handout, Lesson),
    Open(Import),
    CopyCode,
    Paste,
    FullScreen,
    Help,
    EditLesson,
}

/// What a file is opened as.
#[derive(Clone, Copy, Default)]
pub enum Import {
    #[default]
    Answers,
    Lesson,
    LessonToEdit,
}

/// A lesson on paper.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Handout {
    Worksheet,
    AnswerKey,
}

impl Command {
    /// A command that runs once, however long its key is held.
    pub const fn new(
        id: &'static str,
        keys: &'static [KeyboardShortcut],
        request: fn(&State) -> Option<Request>,
    ) -> Self {
        Self { id, keys, request, repeats: |_| false }
    }

    #[must_use]
    pub const fn repeating(self) -> Self {
        Self { repeats: |_| true, ..self }
    }

    pub fn applies(self, state: &State) -> bool {
        (self.request)(state).is_some()
    }

    pub fn label(self) -> String {
        name("command", self.id)
    }

    pub fn hint(self) -> String {
        about("command", self.id, "hint")
    }

    /// Its keys as the platform writes them.
    pub fn keys_text(self, ctx: &Context) -> String {
        let keys: Vec<String> = self.keys.iter().map(|keys| ctx.format_shortcut(keys)).collect();
        keys.join(", ").replace("Questionmark", "?").replace("Equals", "=")
    }
}

/// The request of a command that applies, and changes the state.
#[allow(clippy::unnecessary_wraps, reason = "it is what `Command::request` returns")]
pub fn act(action: impl Into<Action>) -> Option<Request> {
    Some(Request::Act(action.into()))
}

/// The request of a command that changes the state, where it applies.
pub fn act_if(applies: bool, action: impl Into<Action>) -> Option<Request> {
    if applies { act(action) } else { None }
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
