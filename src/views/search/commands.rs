use egui::Key;

use super::logic::{Picture, SPEEDS, Search, SearchAction, SearchOptions};
use crate::{
    session::{PrefsAction, Session},
    views::common::command::{Command, Request, act, act_if, bare, send},
};

pub const ALL: &[Command<Search>] = &[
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
    Command::ZOOM_IN,
    Command::ZOOM_OUT,
    Command::FIT,
];

pub const BACK: Command<Search> = Command::back(|view, _| go_to(view, view.step.checked_sub(1)?));

pub const FORWARD: Command<Search> = Command {
    repeats: |view, session| !is_asking_class(view, session),
    ..Command::forward(|view, session| {
        if is_asking_class(view, session) {
            return (Command::REVEAL_MORE.request)(view, session);
        }
        go_to(view, view.step + 1)
    })
};

pub const FIRST: Command<Search> = Command::first(|view, _| go_to(view, 0));

pub const LAST: Command<Search> = Command::last(|view, _| go_to(view, usize::MAX));

pub const PAUSE: Command<Search> = Command::pause(|_, _| act(SearchAction::ToggleRunning));

pub const STEP_OVER: Command<Search> = Command::new("step-over", &[bare(Key::O)], |view, _| {
    go_to(view, view.trace()?.step_over(view.step))
})
.repeating();

pub const NEXT_HIT: Command<Search> =
    Command::new("next-hit", &[bare(Key::M)], next_hit).repeating();

const FASTER: Command<Search> = Command::new("faster", &[bare(Key::ArrowUp)], |_, session| {
    let faster = SPEEDS.into_iter().find(|&speed| speed > session.prefs.steps_per_second);
    send(PrefsAction::SetSpeed(faster?))
})
.repeating();

const SLOWER: Command<Search> = Command::new("slower", &[bare(Key::ArrowDown)], |_, session| {
    let slower = SPEEDS.into_iter().rfind(|&speed| speed < session.prefs.steps_per_second);
    send(PrefsAction::SetSpeed(slower?))
})
.repeating();

pub const FOLLOW: Command<Search> =
    Command::new("follow", &[bare(Key::F)], |_, _| act(SearchAction::ToggleFollowing));

pub const COMPARE: Command<Search> = Command::new("compare", &[bare(Key::C)], |view, _| {
    let options = view.options;
    let picture = if options.picture == Picture::Counts { Picture::Tree } else { Picture::Counts };
    act(SearchAction::SetOptions(SearchOptions { picture, ..options }))
});

pub const ENLARGE_TREE: Command<Search> =
    Command::new("enlarge-tree", &[bare(Key::E)], |view, _| {
        let options = view.options;
        act(SearchAction::SetOptions(SearchOptions { enlarged: !options.enlarged, ..options }))
    });

/// It applies if the search is recorded, and is at another step.
fn go_to(view: &Search, step: usize) -> Option<Request<SearchAction>> {
    let step = step.min(view.trace()?.last_step());
    act_if(step != view.step, SearchAction::GoTo(step))
}

/// The pictures without steps are questions while their answers are hidden.
fn is_asking_class(view: &Search, session: &Session) -> bool {
    view.options.picture != Picture::Tree && session.revealed().moves.is_none()
}

fn next_hit(view: &Search, session: &Session) -> Option<Request<SearchAction>> {
    let trace = view.trace()?;
    let step = view.step;
    if let Some(hit) = trace.next_hit(step) {
        return act(SearchAction::GoTo(hit));
    }
    // A button that is greyed out would tell the class that no hit is ahead.
    act_if(session.revealed().moves.is_none() && step < trace.last_step(), SearchAction::GoTo(step))
}
