//! The one table behind shortcuts, tooltips and the help sheet.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers, Popup};

use super::widgets::{self, ARROWS};
use crate::{
    game::print::joined,
    state::{Command, State, View},
};

pub struct Binding {
    pub command: Command,
    /// The views in which its keys work. None listed means all.
    pub views: &'static [View],
    pub keys: &'static [KeyboardShortcut],
}

macro_rules! bindings {
    ($($command:ident [$($view:ident)*] [$($modifiers:ident $key:ident),+];)+) => {
        pub const BINDINGS: &[Binding] = &[$(Binding {
            command: Command::$command,
            views: &[$(View::$view),*],
            keys: &[$(KeyboardShortcut::new($modifiers, Key::$key)),+],
        }),+];
    };
}

const BARE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

// A shortcut also matches with Shift held, so Redo must come before Undo.
bindings! {
    NextStage [] [BARE PageDown];
    LastStage [] [BARE PageUp];
    Explore [] [CTRL Num1];
    Play [] [CTRL Num2];
    Strategy [] [CTRL Num3];
    Search [] [CTRL Num4];
    Check [] [CTRL Num5];
    HideAnswers [] [BARE H];
    RevealNext [] [BARE R];
    Projector [] [BARE P];
    FullScreen [] [BARE F11, CTRL_SHIFT F];
    Stop [] [BARE Escape];
    Retry [] [BARE F5];
    AddStop [] [BARE A];
    EditLesson [] [BARE L];
    OpenLesson [] [CTRL G];
    SaveLesson [] [CTRL E];
    Help [] [BARE Questionmark, BARE F1];

    SmallerTotal [Explore] [BARE ArrowLeft];
    LargerTotal [Explore] [BARE ArrowRight];
    LargerMax [Explore] [BARE ArrowUp];
    SmallerMax [Explore] [BARE ArrowDown];
    RevealMore [Explore Check] [BARE PageDown];
    RevealLess [Explore] [BARE PageUp];
    PlayOut [Explore] [BARE O];
    Why [Explore] [BARE W];
    Enlarge [Explore] [BARE M];
    NextException [Explore] [BARE X];
    SaveGames [Explore] [CTRL S];

    Back [Play Strategy Search] [BARE ArrowLeft, BARE PageUp];
    Forward [Play Strategy Search] [BARE ArrowRight, BARE PageDown];
    First [Play Strategy Search] [BARE Home];
    Last [Play Strategy Search] [BARE End];
    Pause [Play Search] [BARE Space];
    Redo [Play Strategy] [CTRL Y, CTRL_SHIFT Z];
    Undo [Play Strategy] [CTRL Z];
    Restart [Play] [BARE N];
    CopyCode [Play] [CTRL C];
    Paste [Play Check] [CTRL V];

    Answers [Strategy] [BARE ArrowDown];

    StepOver [Search] [BARE O];
    NextHit [Search] [BARE M];
    Faster [Search] [BARE ArrowUp];
    Slower [Search] [BARE ArrowDown];
    Follow [Search] [BARE F];
    Compare [Search] [BARE C];
    EnlargeTree [Search] [BARE E];
    ZoomIn [Explore Search Check] [BARE Plus, BARE Equals];
    ZoomOut [Explore Search Check] [BARE Minus];
    Fit [Explore Search Check] [BARE Num0];
    OpenFile [Check] [CTRL O];
    SaveClass [Check] [CTRL S];
}

/// The bindings that work in a view. Of two with the same key the first counts, which is how a
/// lesson takes over the clicker.
pub fn in_view(view: View, teaching: bool) -> impl Iterator<Item = &'static Binding> {
    let applies = move |binding: &&Binding| {
        teaching || !matches!(binding.command, Command::NextStage | Command::LastStage)
    };
    BINDINGS
        .iter()
        .filter(applies)
        .filter(move |binding| binding.views.is_empty() || binding.views.contains(&view))
}

pub(super) fn of(command: Command) -> impl Iterator<Item = &'static KeyboardShortcut> {
    BINDINGS
        .iter()
        .filter(move |binding| binding.command == command)
        .flat_map(|binding| binding.keys)
}

/// A command's keys as the platform writes them.
pub(super) fn text(ctx: &Context, command: Command) -> String {
    let text = |keys| ctx.format_shortcut(keys).replace("Questionmark", "?").replace("Equals", "=");
    joined(of(command).map(text), ", ")
}

/// Makes keys mean the same on every layout. egui goes by a key's place only if it does not know the
/// character, and the French and the Czech have signs on the row of digits.
pub(super) fn follow_layout(ctx: &Context, view: View) {
    let is_digit = |text: &str| matches!(text.as_bytes(), [b'0'..=b'9']);
    ctx.input_mut(|input| {
        // A remote desktop or an on-screen keyboard may send a Russian letter without its place.
        if !input.events.iter().any(|event| matches!(event, Event::Key { pressed: true, .. })) {
            let presses: Vec<Event> =
                input.events.iter().filter_map(russian_key).flatten().collect();
            input.events.extend(presses);
        }
        let mut digit = None;
        for event in &mut input.events {
            match event {
                Event::Key { key, physical_key: Some(place), modifiers, .. } => {
                    let is_plain = is_digit(place.name()) && !modifiers.shift && !modifiers.alt;
                    // Further along the row, Ctrl and a sign must still zoom.
                    if is_plain && modifiers.command && ("1"..="5").contains(&place.name()) {
                        *key = *place;
                    }
                    digit = (is_plain && view == View::Play).then(|| place.name());
                }
                Event::Text(text) => {
                    digit.take().into_iter().for_each(|digit| digit.clone_into(text))
                }
                _ => {}
            }
        }
    });
}

/// A press and a release of the Latin key that bears this text's Russian letter.
fn russian_key(event: &Event) -> Option<[Event; 2]> {
    let Event::Text(text) = event else { return None };
    let at = "йцукенгшщзфывапролдячсмить"
        .chars()
        .position(|letter| text.to_lowercase().chars().eq([letter]))?;
    let key = Key::from_name(&"QWERTYUIOPASDFGHJKLZXCVBNM"[at..=at])?;
    Some([true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: BARE,
    }))
}

/// Drops the repeats of a held key, unless they move something along. This goes for the Space and
/// Enter that press a button too.
pub(super) fn drop_repeats(ctx: &Context, state: &State) {
    let repeats = |key: &Key| {
        let bound = in_view(state.settings.view, state.teaching.is_some())
            .find(|binding| binding.keys.iter().any(|keys| keys.logical_key == *key));
        bound.map_or(*key != Key::Enter && *key != Key::Space, |binding| {
            state.repeats(binding.command)
        })
    };
    let steering = widgets::steering_keys(ctx);
    ctx.input_mut(|input| {
        input.events.retain(|event| match event {
            Event::Key { key, repeat: true, .. } => steering.contains(key) || repeats(key),
            _ => true,
        })
    });
}

/// The commands whose keys were pressed in this frame. Any of them closes an open menu.
pub(super) fn pressed(ctx: &Context, state: &State) -> Vec<Command> {
    let view = state.settings.view;
    // A menu, or a control that has the focus, keeps the keys that work it.
    let (focused, in_menu) = (ctx.memory(egui::Memory::focused), Popup::is_any_open(ctx));
    let steering = widgets::steering_keys(ctx);
    let taken = |key| match key {
        Key::Space => focused.is_some() && steering.is_empty(),
        key if steering.contains(&key) => true,
        Key::Escape => in_menu,
        key => in_menu && focused.is_some() && ARROWS.contains(&key),
    };
    let mut pressed = Vec::new();
    for binding in in_view(view, state.teaching.is_some()) {
        for keys in binding.keys.iter().filter(|keys| !taken(keys.logical_key)) {
            let count = ctx.input_mut(|input| match keys.logical_key {
                // Escape also discards a half-typed pick, so it is left for the view to see.
                Key::Escape => input.num_presses(Key::Escape),
                key => input.count_and_consume_key(keys.modifiers, key),
            });
            pressed.extend(std::iter::repeat_n(binding.command, count));
        }
    }
    // The platform's copy key arrives as an event of its own.
    if view == View::Play && ctx.input(|input| input.events.contains(&Event::Copy)) {
        pressed.push(Command::CopyCode);
    }
    if !pressed.is_empty() {
        Popup::close_all(ctx);
        ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    pressed
}
