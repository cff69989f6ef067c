//! The commands that belong to no view, and which commands there are at one moment.

use std::slice;

use egui::{Key, KeyboardShortcut};
use strum::VariantArray;

use super::{State, lines, placement::SIZE_STEPS, reveal};
use crate::{
    document::{Tab, ViewId},
    lessons,
    session::Direction,
    views::common::command::{
        Command, HIDE_ANSWERS, MENU, RETRY, REVEAL_NEXT, STOP, Shortcut, UNDO, bare, ctrl,
        ctrl_shift,
    },
};

pub const REDO: Command = Command::new("redo", &[ctrl(Key::Y), ctrl_shift(Key::Z)]);
pub const PROJECTOR: Command = Command::new("projector", &[bare(Key::P)]);
pub const FULL_SCREEN: Command = Command::new("full-screen", &[bare(Key::F11), ctrl_shift(Key::F)]);
pub const LARGER: Command = Command::new("larger", &[ctrl(Key::Plus), ctrl(Key::Equals)]);
pub const SMALLER: Command = Command::new("smaller", &[ctrl(Key::Minus)]);
pub const USUAL_SIZE: Command = Command::new("usual-size", &[ctrl(Key::Num0)]);
pub const HELP: Command = Command::new("help", &[bare(Key::Questionmark), bare(Key::F1)]);

/// Opens a tab, from any other.
pub fn open_tab(tab: Tab) -> Command {
    static KEYS: [KeyboardShortcut; Tab::VARIANTS.len()] =
        [ctrl(Key::Num1), ctrl(Key::Num2), ctrl(Key::Num3), ctrl(Key::Num4)];
    Command::new(tab.into(), slice::from_ref(&KEYS[tab as usize]))
}

/// Those whose keys work just now.
pub fn on_screen(state: &State) -> Vec<Shortcut> {
    if state.session().shows_text() {
        return [everywhere(state, true), of_history(state)].concat();
    }
    in_view(state, state.workspace.view(), state.teaching.is_some())
}

/// Of two with the same key the first counts, which is how a lesson takes over the clicker.
pub fn in_view(state: &State, view: ViewId, is_teaching: bool) -> Vec<Shortcut> {
    let view = state.workspace.views.get(view);
    let mut of_view = view.commands(state.session());
    if view.shows_lines(state.session()) {
        of_view.extend(lines::shortcuts(state.session().game()));
    }
    [everywhere(state, is_teaching), of_view, of_history(state)].concat()
}

pub(super) fn everywhere(state: &State, is_teaching: bool) -> Vec<Shortcut> {
    let size_steps = state.session().prefs.size_steps;
    let mut shortcuts = Vec::new();
    if is_teaching {
        shortcuts.extend(lessons::commands::in_lesson(state.teaching.as_ref()));
    }
    for &tab in Tab::VARIANTS {
        shortcuts.push(open_tab(tab).always());
    }
    shortcuts.extend([
        HIDE_ANSWERS.always(),
        REVEAL_NEXT.when(reveal::next_stage(state.workspace.current(), state.session()).is_some()),
        PROJECTOR.always(),
        MENU.when(state.session().prefs.projector),
        FULL_SCREEN.always(),
        LARGER.when(size_steps < *SIZE_STEPS.end()),
        SMALLER.when(size_steps > *SIZE_STEPS.start()),
        USUAL_SIZE.when(size_steps != 0),
        STOP.when(state.session().is_solving()),
        RETRY.always(),
    ]);
    shortcuts.extend(lessons::commands::always(state.session()));
    shortcuts.push(HELP.always());
    shortcuts
}

pub(super) fn of_history(state: &State) -> Vec<Shortcut> {
    vec![UNDO.when(state.can_step(Direction::Undo)), REDO.when(state.can_step(Direction::Redo))]
}
