//! What buttons and keys stand for. One [`Command`] supplies the label, the tooltip, the keys and the
//! line in the help sheet. Those that several views have are here, so that they are the same in all.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::{
    text::{about, name},
    widgets::Zoom,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    /// The catalogue has its label and its hint under `command-ID`.
    pub id: &'static str,
    pub keys: &'static [KeyboardShortcut],
}

/// A [`Command`] as it stands at one moment.
#[derive(Clone, Copy)]
pub struct Shortcut {
    pub command: Command,
    pub applies: bool,
    /// Whether it goes on while its key is held. Whatever toggles or reveals does not.
    pub repeats: bool,
}

// The app carries these out.
pub const HIDE_ANSWERS: Command = Command::new("hide-answers", &[bare(Key::H)]);
pub const REVEAL_NEXT: Command = Command::new("reveal-next", &[bare(Key::R)]);
pub const REVEAL_MORE: Command = Command::new("reveal-more", &[bare(Key::PageDown)]);
pub const REVEAL_LESS: Command = Command::new("reveal-less", &[bare(Key::PageUp)]);
/// On the projector, brings the controls into sight.
pub const MENU: Command = Command::new("menu", &[bare(Key::F10)]);
pub const STOP: Command = Command::new("stop", &[bare(Key::Escape)]);
pub const RETRY: Command = Command::new("retry", &[bare(Key::F5)]);
pub const COPY_CODE: Command = Command::new("copy-code", &[ctrl(Key::C)]);
pub const PASTE: Command = Command::new("paste", &[ctrl(Key::V)]);
pub const UNDO: Command = Command::new("undo", &[ctrl(Key::Z)]);

// What these do is up to each view.
pub const FIRST: Command = Command::new("first", &[bare(Key::Home)]);
pub const LAST: Command = Command::new("last", &[bare(Key::End)]);
pub const PAUSE: Command = Command::new("pause", &[bare(Key::Space)]);
pub const ZOOM_IN: Command = Command::new("zoom-in", &[bare(Key::Plus), bare(Key::Equals)]);
pub const ZOOM_OUT: Command = Command::new("zoom-out", &[bare(Key::Minus)]);
pub const FIT: Command = Command::new("fit", &[bare(Key::Z)]);

pub const ZOOM_SHORTCUTS: [Shortcut; 3] =
    [ZOOM_IN.always().repeating(), ZOOM_OUT.always().repeating(), FIT.always()];

impl Command {
    pub const fn new(id: &'static str, keys: &'static [KeyboardShortcut]) -> Self {
        Self { id, keys }
    }

    pub const fn always(self) -> Shortcut {
        self.when(true)
    }

    pub const fn when(self, applies: bool) -> Shortcut {
        Shortcut { command: self, applies, repeats: false }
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

    /// What it asks of a picture, if it is one of the zoom's.
    pub fn zoom(self) -> Option<Zoom> {
        const STEP: f32 = 1.6;
        match self {
            ZOOM_IN => Some(Zoom::By(STEP)),
            ZOOM_OUT => Some(Zoom::By(1.0 / STEP)),
            FIT => Some(Zoom::Fit),
            _ => None,
        }
    }
}

impl Shortcut {
    #[must_use]
    pub const fn repeating(self) -> Self {
        self.repeating_if(true)
    }

    #[must_use]
    pub const fn repeating_if(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }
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
