//! From key presses to commands.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers, Popup};
use strum::VariantArray;

use super::{
    State,
    commands::{ALWAYS, FrameAction, HELP, HISTORY, tab},
};
use crate::{
    lessons::{self, Lessons},
    session::ViewId,
    views::common::command::{Command, Request, Shortcut, ctrl},
    widgets::{self, ARROWS},
};

/// The commands that belong to no view.
pub(super) fn everywhere(state: &State, is_teaching: bool) -> Vec<Shortcut<FrameAction>> {
    let session = state.session();
    let of_frame = |command: Command<State>| command.shortcut(state, session);
    let of_lessons =
        |command: Command<Lessons>| command.shortcut(&state.lessons, session).widened();
    let mut shortcuts = Vec::new();
    if is_teaching {
        shortcuts.extend(lessons::commands::IN_LESSON.map(of_lessons));
    }
    shortcuts.extend(ViewId::VARIANTS.iter().copied().map(tab));
    shortcuts.extend(ALWAYS.map(of_frame));
    shortcuts.extend(lessons::commands::ALWAYS.map(of_lessons));
    shortcuts.push(of_frame(HELP));
    shortcuts
}

pub(super) fn of_view(state: &State, view: ViewId) -> Vec<Shortcut<FrameAction>> {
    let shortcuts = state.workspace.views.get(view).shortcuts(state.session());
    shortcuts.into_iter().map(Shortcut::widened).collect()
}

pub(super) fn of_board(state: &State, view: ViewId) -> Vec<Shortcut<FrameAction>> {
    let shortcuts = state.workspace.views.get(view).board_shortcuts(state.session());
    shortcuts.into_iter().map(Shortcut::widened).collect()
}

pub(super) fn of_history(state: &State) -> Vec<Shortcut<FrameAction>> {
    HISTORY.iter().map(|command| command.shortcut(state, state.session())).collect()
}

/// The commands whose keys work in a view. Of two with the same key the first counts, which is how
/// a lesson takes over the clicker.
pub fn in_view(state: &State, view: ViewId, is_teaching: bool) -> Vec<Shortcut<FrameAction>> {
    let mut shortcuts = everywhere(state, is_teaching);
    shortcuts.extend(of_board(state, view));
    shortcuts.extend(of_view(state, view));
    shortcuts.extend(of_history(state));
    shortcuts
}

fn on_screen(state: &State) -> Vec<Shortcut<FrameAction>> {
    if state.session().shows_text() {
        let mut shortcuts = everywhere(state, true);
        shortcuts.extend(of_history(state));
        return shortcuts;
    }
    in_view(state, state.workspace.view(), state.lessons.teaching.is_some())
}

/// What these keys ask for just now.
pub(super) fn request(state: &State, keys: KeyboardShortcut) -> Option<Request<FrameAction>> {
    on_screen(state).into_iter().find(|shortcut| shortcut.keys.contains(&keys))?.request
}

/// Makes keys mean the same on every layout.
pub(super) fn unify_layouts(ctx: &Context, takes_numbers: bool) {
    ctx.input_mut(|input| {
        add_russian_keys(&mut input.events);
        read_digits_by_place(&mut input.events, takes_numbers);
    });
}

/// A remote desktop or an on-screen keyboard may send a Russian letter as text, with no key.
fn add_russian_keys(events: &mut Vec<Event>) {
    if events.iter().any(|event| matches!(event, Event::Key { pressed: true, .. })) {
        return;
    }
    let keys: Vec<Key> = events.iter().filter_map(russian_key).collect();
    for key in keys {
        for pressed in [true, false] {
            let modifiers = Modifiers::NONE;
            events.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
    }
}

/// The Latin key that bears this text's Russian letter.
fn russian_key(event: &Event) -> Option<Key> {
    const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";
    const LATIN: &str = "QWERTYUIOPASDFGHJKLZXCVBNM";
    let Event::Text(text) = event else { return None };
    let letter: char = text.to_lowercase().parse().ok()?;
    let index = RUSSIAN.chars().position(|known| known == letter)?;
    Key::from_name(&LATIN[index..=index])
}

/// French and Czech keyboards have signs on the row of digits, and egui goes by a key's place only
/// if it does not know the sign.
fn read_digits_by_place(events: &mut [Event], takes_numbers: bool) {
    // A key's text follows it as an event of its own.
    let mut digit_for_text = None;
    for event in events {
        match event {
            Event::Key { key, physical_key: Some(place), modifiers, .. } => {
                let is_digit = matches!(place.name().as_bytes(), [b'0'..=b'9'])
                    && !modifiers.shift
                    && !modifiers.alt;
                // Further along the row than the tabs go, Ctrl and a sign must still zoom.
                let is_move = takes_numbers && !modifiers.command;
                if is_digit && (is_move || (modifiers.command && opens_tab(*place))) {
                    *key = *place;
                }
                digit_for_text = if is_digit && takes_numbers { Some(place.name()) } else { None };
            }
            Event::Text(text) => {
                if let Some(digit) = digit_for_text.take() {
                    digit.clone_into(text);
                }
            }
            _ => {}
        }
    }
}

fn opens_tab(key: Key) -> bool {
    ViewId::VARIANTS.iter().any(|&view| tab(view).keys.contains(&ctrl(key)))
}

/// Drops the repeats of a held key, unless they move something along.
pub(super) fn drop_repeats(ctx: &Context, state: &State) {
    let steering = widgets::steering_keys(ctx);
    ctx.input_mut(|input| {
        input.events.retain(|event| match *event {
            Event::Key { key, repeat: true, .. } => steering.contains(&key) || repeats(state, key),
            _ => true,
        });
    });
}

fn repeats(state: &State, key: Key) -> bool {
    for command in on_screen(state) {
        if command.keys.iter().any(|keys| keys.logical_key == key) {
            return command.repeats;
        }
    }
    // These two press whichever button has the focus.
    key != Key::Enter && key != Key::Space
}

/// The commands' keys that were pressed in this frame. Any of them closes an open menu.
pub(super) fn pressed(ctx: &Context, state: &State) -> Vec<KeyboardShortcut> {
    let is_key = |event: &Event| matches!(event, Event::Key { .. } | Event::Copy);
    if !ctx.input(|input| input.events.iter().any(is_key)) {
        return Vec::new();
    }
    let mut shortcuts: Vec<KeyboardShortcut> = Vec::new();
    for command in on_screen(state) {
        shortcuts.extend(command.keys);
    }
    // Ctrl+Z also matches with Shift held, so Ctrl+Shift+Z must take its presses first.
    shortcuts.sort_by_key(|keys| !keys.modifiers.shift);

    let mut pressed = Vec::new();
    for keys in shortcuts {
        if !is_kept_by_control(ctx, keys.logical_key) {
            pressed.extend(std::iter::repeat_n(keys, take_presses(ctx, keys)));
        }
    }
    if !pressed.is_empty() {
        Popup::close_all(ctx);
        ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    pressed
}

/// Takes Undo and Redo before a field can, whose own undo knows nothing of stops that have moved.
pub(super) fn history_requests(ctx: &Context, state: &State) -> Vec<Request<FrameAction>> {
    let mut requests = Vec::new();
    // Ctrl+Z also matches with Shift held, so Redo must take its presses first.
    for command in HISTORY.iter().rev() {
        for &keys in command.keys {
            for _ in 0..take_presses(ctx, keys) {
                requests.extend((command.request)(state, state.session()));
            }
        }
    }
    requests
}

/// A menu, or a control that has the focus, keeps the keys that work it.
fn is_kept_by_control(ctx: &Context, key: Key) -> bool {
    let has_focus = ctx.memory(egui::Memory::focused).is_some();
    let is_in_menu = Popup::is_any_open(ctx);
    let steering = widgets::steering_keys(ctx);
    match key {
        Key::Space => has_focus && steering.is_empty(),
        Key::Escape => is_in_menu,
        _ => steering.contains(&key) || (is_in_menu && has_focus && ARROWS.contains(&key)),
    }
}

fn take_presses(ctx: &Context, keys: KeyboardShortcut) -> usize {
    ctx.input_mut(|input| {
        // Escape also discards a half-typed pick, so it is left for the view to see.
        if keys.logical_key == Key::Escape {
            return input.num_presses(Key::Escape);
        }
        // The platform's copy key arrives as an event of its own.
        if keys == ctrl(Key::C) && input.events.contains(&Event::Copy) {
            return 1;
        }
        input.count_and_consume_key(keys.modifiers, keys.logical_key)
    })
}
