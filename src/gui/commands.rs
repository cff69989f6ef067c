//! The one table behind buttons, tooltips, shortcuts and the help sheet.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::{
    game::digits::joined,
    state::{Action, MapOptions, Parity, Reveal, SearchOptions, State, Step, View},
};

/// What the table says about one command.
pub struct Spec {
    pub label: &'static str,
    pub hint: &'static str,
    pub keys: &'static [KeyboardShortcut],
    /// The views in which its keys work. None listed means all.
    pub views: &'static [View],
}

macro_rules! commands {
    ($($name:ident [$($view:ident)*] [$($modifiers:ident $key:ident),*] $label:literal $hint:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($name),+ }

        impl Command {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            pub fn spec(self) -> Spec {
                match self {
                    $(Self::$name => Spec {
                        label: $label,
                        hint: $hint,
                        keys: const { &[$(KeyboardShortcut::new($modifiers, Key::$key)),*] },
                        views: &[$(View::$view),*],
                    }),+
                }
            }
        }
    };
}

const BARE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

// A shortcut also matches with Shift held, so Redo must come before Undo.
commands! {
    Explore [] [CTRL Num1] "Explore" "Open the Explore view";
    Play [] [CTRL Num2] "Play" "Open the Play view";
    Search [] [CTRL Num3] "Search" "Open the Search view";
    Check [] [CTRL Num4] "Check" "Open the Check view";
    HideAnswers [] [BARE H] "Hide answers" "Hide or show every answer";
    RevealNext [] [BARE R] "Reveal" "Reveal verdict, moves, map";
    Projector [] [BARE P] "Projector" "Large type and high contrast";
    FullScreen [] [BARE F11] "Full screen" "Enter or leave full screen";
    Stop [] [BARE Escape] "Stop" "Stop the work in progress";
    Retry [] [BARE F5] "Try again" "Try stopped work again";
    Help [] [BARE Questionmark, BARE F1] "?" "Show the keys";

    SmallerTotal [Explore] [BARE ArrowLeft] "Smaller total" "Select a smaller total";
    LargerTotal [Explore] [BARE ArrowRight] "Larger total" "Select a larger total";
    LargerMax [Explore] [BARE ArrowUp] "Larger max" "Select a larger max";
    SmallerMax [Explore] [BARE ArrowDown] "Smaller max" "Select a smaller max";
    RevealMore [Explore Check] [BARE PageDown] "Reveal more" "Reveal one more stage";
    RevealLess [Explore] [BARE PageUp] "Reveal less" "Hide one more stage";
    PlayOut [Explore] [BARE O] "Play this out" "Open the line in Play";
    Enlarge [Explore] [BARE M] "Enlarge" "Give the map the whole view";
    NextException [Explore] [BARE X] "Next exception" "Select the next exception";

    Back [Play Search] [BARE ArrowLeft, BARE PageUp] "←" "Step back";
    Forward [Play Search] [BARE ArrowRight, BARE PageDown] "→" "Step forward";
    First [Play Search] [BARE Home] "⇤" "Go to the start";
    Last [Play Search] [BARE End] "⇥" "Go to the end";
    Pause [Play Search] [BARE Space] "Pause" "Run or pause";
    Redo [Play] [CTRL Y, CTRL_SHIFT Z] "Redo" "Redo a turn";
    Undo [Play] [CTRL Z] "Undo" "Take back a turn";
    Restart [Play] [BARE N] "Restart" "Start the game again";
    CopyCode [Play] [CTRL C] "Copy" "Copy the game code";
    Paste [Play Check] [CTRL V] "Paste" "Paste a code or answers";

    StepOver [Search] [BARE O] "Step over" "Step over the call";
    NextHit [Search] [BARE M] "Next hit" "Go to the next memo hit";
    Faster [Search] [BARE ArrowUp] "Faster" "Run faster";
    Slower [Search] [BARE ArrowDown] "Slower" "Run slower";
    Follow [Search] [BARE F] "Follow" "Keep the current call in sight";
    Compare [Search] [BARE C] "Call counts" "Compare the call counts";
    ZoomIn [Explore Search Check] [BARE Plus, BARE Equals] "+" "Zoom in";
    ZoomOut [Explore Search Check] [BARE Minus] "−" "Zoom out";
    Fit [Explore Search Check] [BARE Num0] "Fit" "Reset zoom and pan";
    OpenFile [Check] [CTRL O] "Open a file…" "Open a file of answers";
}

/// The speeds at which the search can run, in steps a second.
pub const SPEEDS: [u16; 9] = [1, 2, 5, 10, 30, 100, 1000, 10_000, 50_000];

impl Command {
    /// What the command does to the state. `None` if only the window has something to do, or if
    /// it does not apply just now.
    pub fn action(self, state: &State) -> Option<Action> {
        let (settings, rules) = (&state.settings, state.rules());
        let (game, search) = (&settings.game, settings.search);
        let select = |max_by: i64, total_by: i64| {
            let skips =
                settings.map.parity != Parity::All && settings.map.parity.includes(rules.max());
            let max = i64::from(rules.max()) + max_by * (1 + i64::from(skips));
            let total =
                rules.total().checked_add(total_by).filter(|&total| total >= 0 || total_by >= 0)?;
            rules.resized(max, total).ok().map(Action::SetRules)
        };
        let speed = |found: Option<&u16>| {
            Some(Action::SetSearch(SearchOptions { steps_per_second: *found?, ..search }))
        };
        let (place, end) = match state.search.trace() {
            Some(trace) if settings.view == View::Search => (state.search.step, trace.last_step()),
            _ => (game.cursor(), game.moves()),
        };
        let step = |step, possible: bool| possible.then_some(Action::Step(step));
        match self {
            Self::Explore => Some(Action::SetView(View::Explore)),
            Self::Play => Some(Action::SetView(View::Play)),
            Self::Search => Some(Action::SetView(View::Search)),
            Self::Check => Some(Action::SetView(View::Check)),
            Self::HideAnswers => Some(Action::SetReveal(if state.shows(Reveal::Map) {
                Reveal::Nothing
            } else {
                Reveal::Map
            })),
            Self::RevealNext | Self::RevealMore => Some(Action::SetReveal(settings.reveal.more())),
            Self::RevealLess => Some(Action::SetReveal(settings.reveal.less())),
            Self::Projector => Some(Action::SetProjector(!settings.projector)),
            Self::Stop => state.is_solving().then_some(Action::Stop),
            Self::Retry => Some(Action::Retry),
            Self::SmallerTotal => select(0, -1),
            Self::LargerTotal => select(0, 1),
            Self::LargerMax => select(1, 0),
            Self::SmallerMax => select(-1, 0),
            Self::PlayOut => {
                state.explore.line().filter(|_| state.shows(Reveal::Moves)).map(|_| Action::PlayOut)
            }
            Self::Enlarge => Some(Action::SetMap(MapOptions {
                enlarged: !settings.map.enlarged,
                ..settings.map
            })),
            Self::NextException => {
                let (_, findings) = state.atlas.pattern().filter(|_| state.shows(Reveal::Map))?;
                let mut shown = findings
                    .exceptions
                    .iter()
                    .filter(|game| settings.map.parity.includes(game.max()));
                let later = shown
                    .clone()
                    .find(|game| (game.max(), game.total()) > (rules.max(), rules.total()));
                later.or(shown.next()).copied().map(Action::SetRules)
            }
            Self::Back => step(Step::Back, place > 0),
            Self::Forward if settings.view == View::Search && !state.shows(Reveal::Moves) => {
                Self::RevealNext.action(state)
            }
            Self::Forward => step(
                Step::Forward,
                place < end || settings.view == View::Play && state.computer_to_move(),
            ),
            Self::First => step(Step::To(0), place > 0),
            Self::Last => step(Step::To(end), place < end),
            Self::StepOver => step(Step::OverCall, place < end),
            Self::NextHit => step(Step::NextHit, state.search.trace()?.next_hit(place).is_some()),
            Self::Pause => Some(Action::TogglePause),
            Self::Undo => (place > 0).then_some(Action::Undo),
            Self::Redo => (place < end).then_some(Action::Redo),
            Self::Restart => (end > 0).then_some(Action::Restart),
            Self::Faster => speed(SPEEDS.iter().find(|&&speed| speed > search.steps_per_second)),
            Self::Slower => speed(SPEEDS.iter().rfind(|&&speed| speed < search.steps_per_second)),
            Self::Compare => {
                Some(Action::SetSearch(SearchOptions { comparing: !search.comparing, ..search }))
            }
            _ => None,
        }
    }

    /// Whether the window carries it out, not the state.
    pub fn is_for_window(self) -> bool {
        use Command::{CopyCode, Fit, Follow, FullScreen, Help, OpenFile, Paste, ZoomIn, ZoomOut};
        matches!(
            self,
            FullScreen | Help | CopyCode | Paste | Follow | ZoomIn | ZoomOut | Fit | OpenFile
        )
    }

    /// Its keys as the platform writes them.
    pub fn keys_text(self, ctx: &Context) -> String {
        let text =
            |keys| ctx.format_shortcut(keys).replace("Questionmark", "?").replace("Equals", "=");
        joined(self.spec().keys.iter().map(text), ", ")
    }

    /// The commands whose keys were pressed in this frame.
    pub fn pressed(ctx: &Context, view: View) -> Vec<Self> {
        // A control that has the focus keeps the keys that work it.
        let focused = ctx.memory(egui::Memory::focused);
        let on_slider = focused.is_some_and(|id| super::widgets::is_slider(ctx, id));
        let taken = |key| match key {
            Key::Space => focused.is_some() && !on_slider,
            Key::ArrowLeft | Key::ArrowRight => on_slider,
            _ => false,
        };
        let mut pressed = Vec::new();
        for &command in Self::ALL {
            let spec = command.spec();
            if spec.views.is_empty() || spec.views.contains(&view) {
                for keys in spec.keys.iter().filter(|keys| !taken(keys.logical_key)) {
                    let count = ctx.input_mut(|input| match keys.logical_key {
                        // Escape also discards a half-typed pick, so it is left for the view to see.
                        Key::Escape => input.num_presses(Key::Escape),
                        key => input.count_and_consume_key(keys.modifiers, key),
                    });
                    pressed.extend(std::iter::repeat_n(command, count));
                }
            }
        }
        // The platform's copy key arrives as an event of its own.
        if view == View::Play && ctx.input(|input| input.events.contains(&Event::Copy)) {
            pressed.push(Self::CopyCode);
        }
        if !pressed.is_empty() {
            ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        pressed
    }
}
