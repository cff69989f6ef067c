//! From key presses to commands.

use egui::{Context, Event, InputState, Key, KeyboardShortcut, Modifiers, Popup};
use strum::VariantArray;

use super::commands::open_tab;
use crate::{
    document::Tab,
    views::common::command::{Command, Shortcut, ctrl},
    widgets::{self, ARROWS},
};

/// The command that these keys stand for, if it applies.
pub(super) fn command(shortcuts: &[Shortcut], keys: KeyboardShortcut) -> Option<Command> {
    let shortcut = shortcuts.iter().find(|shortcut| shortcut.command.keys.contains(&keys))?;
    shortcut.applies.then_some(shortcut.command)
}

/// Whether what the user is doing with the pointer or the keys is what they were doing in the last
/// frame: one drag, one held key, or typing in one field. That is undone as a whole.
pub(super) fn is_gesture_going_on(ctx: &Context, is_in_same_field: bool) -> bool {
    let is_new_key =
        |event: &Event| matches!(event, Event::Key { pressed: true, repeat: false, .. });
    if ctx.input(|input| input.pointer.any_pressed()) {
        return false;
    }
    is_in_same_field
        // A slider moves as it is pressed, before egui counts that as a drag.
        || ctx.input(|input| input.pointer.any_down())
        || ctx.drag_stopped_id().is_some()
        || ctx.input(|input| !input.keys_down.is_empty() && !input.events.iter().any(is_new_key))
}

/// Makes keys mean the same on every layout.
pub(super) fn unify_layouts(ctx: &Context, takes_numbers: bool) {
    ctx.input_mut(|input| {
        release_signs(input);
        add_russian_keys(&mut input.events);
        read_digits_by_place(&mut input.events, takes_numbers);
    });
}

/// A key that goes down as `?` comes up as `/` if Shift is let go first. egui would then hold `?` down
/// for ever, and take every later press of it for a repeat.
fn release_signs(input: &mut InputState) {
    let is_sign = |key: &Key| {
        key.symbol_or_name().chars().all(|c| c.is_ascii_punctuation() || c.is_ascii_digit())
    };
    if input.events.iter().any(|event| matches!(event, Event::Key { pressed: false, .. })) {
        input.keys_down.retain(|key| !is_sign(key));
    }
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

/// egui gives the numpad the places of the digits, also when Num Lock is off and its keys are these.
const NUMPAD_WITHOUT_LOCK: [Key; 9] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
    Key::Insert,
];

/// French and Czech keyboards have signs on the row of digits, and egui goes by a key's place only
/// if it does not know the sign.
fn read_digits_by_place(events: &mut [Event], takes_numbers: bool) {
    // A key's text follows it as an event of its own.
    let mut digit_for_text = None;
    for event in events {
        match event {
            Event::Key { key, physical_key: Some(place), modifiers, .. } => {
                let is_digit = matches!(place.name().as_bytes(), [b'0'..=b'9'])
                    && !NUMPAD_WITHOUT_LOCK.contains(key)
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
    Tab::VARIANTS.iter().any(|&tab| open_tab(tab).keys.contains(&ctrl(key)))
}

/// Drops the repeats of a held key, unless they move something along.
pub(super) fn drop_repeats(ctx: &Context, shortcuts: &[Shortcut]) {
    let steering = widgets::steering_keys(ctx);
    ctx.input_mut(|input| {
        input.events.retain(|event| match *event {
            Event::Key { key, repeat: true, .. } => {
                steering.contains(&key) || repeats(shortcuts, key)
            }
            _ => true,
        });
    });
}

/// In a field every other key repeats.
pub(super) fn drop_repeats_of_undo(ctx: &Context) {
    ctx.input_mut(|input| {
        input.events.retain(|event| match *event {
            Event::Key { key: Key::Z | Key::Y, repeat: true, modifiers, .. } => !modifiers.command,
            _ => true,
        });
    });
}

fn repeats(shortcuts: &[Shortcut], key: Key) -> bool {
    for shortcut in shortcuts {
        if shortcut.command.keys.iter().any(|keys| keys.logical_key == key) {
            return shortcut.repeats;
        }
    }
    // These two press whichever button has the focus.
    key != Key::Enter && key != Key::Space
}

/// The commands' keys that were pressed in this frame. Any of them closes an open menu.
pub(super) fn pressed(ctx: &Context, shortcuts: &[Shortcut]) -> Vec<KeyboardShortcut> {
    let is_key = |event: &Event| matches!(event, Event::Key { .. } | Event::Copy);
    if !ctx.input(|input| input.events.iter().any(is_key)) {
        return Vec::new();
    }
    let mut all_keys: Vec<KeyboardShortcut> = Vec::new();
    for shortcut in shortcuts {
        all_keys.extend(shortcut.command.keys);
    }
    // Ctrl+Z also matches with Shift held, so Ctrl+Shift+Z must take its presses first.
    all_keys.sort_by_key(|keys| !keys.modifiers.shift);

    let mut pressed = Vec::new();
    for keys in all_keys {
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
