use egui::Key;

use super::logic::{Picture, SPEEDS, SearchAction, SearchOptions, Steps};
use crate::{
    session::{Action, PrefsAction, State, View},
    views::common::command::{
        Command, Request, act, act_if, bare,
        common::{self, FIT, REVEAL_MORE, ZOOM_IN, ZOOM_OUT, leave_to_view},
        ctrl,
    },
};

pub const TAB: Command =
    Command::new("search", &[ctrl(Key::Num5)], |_| act(Action::SetView(View::Search)));

pub const ALL: &[Command] = &[
    BACK,
    FORWARD,
    FIRST,
    LAST,
    PAUSE,
    STEP_OVER,
    NEXT_HIT,
    FASTER,
    SLOWER,
    FOLLOW,
    COMPARE,
    ENLARGE_TREE,
    ZOOM_IN,
    ZOOM_OUT,
    FIT,
];

pub const BACK: Command = common::back(|state| go_to(state, state.search.step.checked_sub(1)?));

pub const FORWARD: Command = Command {
    repeats: |state| !is_asking_class(state),
    ..common::forward(|state| {
        if is_asking_class(state) {
            return (REVEAL_MORE.request)(state);
        }
        go_to(state, state.search.step + 1)
    })
};

pub const FIRST: Command = common::first(|state| go_to(state, 0));

pub const LAST: Command = common::last(|state| go_to(state, usize::MAX));

pub const PAUSE: Command = common::pause(|_| act(SearchAction::ToggleRunning));

pub const STEP_OVER: Command = Command::new("step-over", &[bare(Key::O)], |state| {
    go_to(state, Steps::of(state).trace()?.step_over(state.search.step))
})
.repeating();

pub const NEXT_HIT: Command = Command::new("next-hit", &[bare(Key::M)], next_hit).repeating();

const FASTER: Command = Command::new("faster", &[bare(Key::ArrowUp)], |state| {
    let faster = SPEEDS.into_iter().find(|&speed| speed > state.prefs.steps_per_second);
    act(PrefsAction::SetSpeed(faster?))
})
.repeating();

const SLOWER: Command = Command::new("slower", &[bare(Key::ArrowDown)], |state| {
    let slower = SPEEDS.into_iter().rfind(|&speed| speed < state.prefs.steps_per_second);
    act(PrefsAction::SetSpeed(slower?))
})
.repeating();

pub const FOLLOW: Command = Command::new("follow", &[bare(Key::F)], leave_to_view);

pub const COMPARE: Command = Command::new("compare", &[bare(Key::C)], |state| {
    let options = state.screen.search;
    let picture = if options.picture == Picture::Counts { Picture::Tree } else { Picture::Counts };
    act(SearchAction::SetOptions(SearchOptions { picture, ..options }))
});

pub const ENLARGE_TREE: Command = Command::new("enlarge-tree", &[bare(Key::E)], |state| {
    let options = state.screen.search;
    act(SearchAction::SetOptions(SearchOptions { enlarged: !options.enlarged, ..options }))
});

/// It applies if the search is recorded, and is at another step.
fn go_to(state: &State, step: usize) -> Option<Request> {
    let step = step.min(Steps::of(state).trace()?.last_step());
    act_if(step != state.search.step, SearchAction::GoTo(step))
}

/// The pictures without steps are questions while their answers are hidden.
fn is_asking_class(state: &State) -> bool {
    state.screen.search.picture != Picture::Tree && state.shown().moves.is_none()
}

fn next_hit(state: &State) -> Option<Request> {
    let trace = Steps::of(state).trace()?;
    let step = state.search.step;
    if let Some(hit) = trace.next_hit(step) {
        return act(SearchAction::GoTo(hit));
    }
    // A button that is greyed out would tell the class that no hit is ahead.
    act_if(state.shown().moves.is_none() && step < trace.last_step(), SearchAction::GoTo(step))
}
