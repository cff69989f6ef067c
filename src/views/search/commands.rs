//! Search's keys and buttons: when each applies, and what it does.

use egui::Key;

use super::{Picture, SPEEDS, Search};
use crate::{
    session::Session,
    views::common::{
        command::{Command, FIRST, LAST, PAUSE, REVEAL_MORE, Shortcut, ZOOM_SHORTCUTS, bare, ctrl},
        context::UiContext,
        request::Request,
    },
};

pub const BACK: Command = Command::new("back", &[bare(Key::ArrowLeft), bare(Key::PageUp)]);
pub const FORWARD: Command = Command::new("forward", &[bare(Key::ArrowRight), bare(Key::PageDown)]);
pub const STEP_OVER: Command = Command::new("step-over", &[bare(Key::O)]);
pub const NEXT_HIT: Command = Command::new("next-hit", &[bare(Key::M)]);
pub const FASTER: Command = Command::new("faster", &[bare(Key::ArrowUp)]);
pub const SLOWER: Command = Command::new("slower", &[bare(Key::ArrowDown)]);
/// Lets the tree follow the current call, or leaves it where the user has put it.
pub const FOLLOW: Command = Command::new("follow", &[bare(Key::F)]);
pub const COPY_LISTING: Command = Command::new("copy-listing", &[ctrl(Key::C)]);
pub const ENLARGE_TREE: Command = Command::new("enlarge-tree", &[bare(Key::E)]);

pub(super) fn all(view: &Search, session: &Session) -> Vec<Shortcut> {
    let leads_away = |command| destination(view, command).is_some_and(|step| step != view.step);
    let is_asking = is_asking_class(view, session);
    // A button that is greyed out would tell the class that no hit is ahead.
    let may_have_hit = destination(view, NEXT_HIT).is_some()
        || (session.revealed().moves.is_none() && leads_away(LAST));
    let mut commands = vec![
        BACK.when(leads_away(BACK)).repeating(),
        FORWARD.when(is_asking || leads_away(FORWARD)).repeating_if(!is_asking),
        FIRST.when(leads_away(FIRST)),
        LAST.when(leads_away(LAST)),
        PAUSE.always(),
        STEP_OVER.when(leads_away(STEP_OVER)).repeating(),
        NEXT_HIT.when(view.scene.memo && may_have_hit).repeating(),
        FASTER.when(faster(session).is_some()).repeating(),
        SLOWER.when(slower(session).is_some()).repeating(),
        FOLLOW.always(),
        COPY_LISTING.when(view.scene.picture == Picture::Tree),
        ENLARGE_TREE.always(),
    ];
    commands.extend(ZOOM_SHORTCUTS);
    commands
}

pub(super) fn run(view: &mut Search, command: Command, cx: &mut UiContext<'_>) {
    match command {
        FORWARD if is_asking_class(view, cx.session) => cx.request(Request::Run(REVEAL_MORE)),
        BACK | FORWARD | FIRST | LAST | STEP_OVER | NEXT_HIT => {
            view.go_to(destination(view, command).unwrap_or(view.step));
        }
        PAUSE => view.toggle_running(),
        FASTER | SLOWER => {
            let speed = if command == FASTER { faster(cx.session) } else { slower(cx.session) };
            if let Some(speed) = speed {
                cx.change(move |session| session.prefs.steps_per_second = speed);
            }
        }
        FOLLOW => view.camera.is_roaming = !view.camera.is_roaming,
        COPY_LISTING => view.must_copy = true,
        ENLARGE_TREE => view.scene.enlarged = !view.scene.enlarged,
        _ => view.zoom = command.zoom(),
    }
}

/// The step that a command goes to, once the search is recorded.
fn destination(view: &Search, command: Command) -> Option<usize> {
    let trace = view.trace()?;
    let step = match command {
        BACK => view.step.saturating_sub(1),
        FORWARD => view.step + 1,
        FIRST => 0,
        LAST => trace.last_step(),
        STEP_OVER => trace.step_over(view.step),
        NEXT_HIT => trace.next_hit(view.step)?,
        _ => return None,
    };
    Some(step.min(trace.last_step()))
}

fn faster(session: &Session) -> Option<u16> {
    SPEEDS.into_iter().find(|&speed| speed > session.prefs.steps_per_second)
}

fn slower(session: &Session) -> Option<u16> {
    SPEEDS.into_iter().rfind(|&speed| speed < session.prefs.steps_per_second)
}

/// The pictures without steps are questions while their answers are hidden.
fn is_asking_class(view: &Search, session: &Session) -> bool {
    view.scene.picture != Picture::Tree && session.revealed().moves.is_none()
}
