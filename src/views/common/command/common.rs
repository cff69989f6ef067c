//! Commands that several views have, so that their labels and keys are the same in all.

use egui::Key;

use super::{Command, Request, act, bare, ctrl, ctrl_shift, everywhere::REVEAL_NEXT};
use crate::session::{Action, State};

pub const ZOOM_IN: Command =
    Command::new("zoom-in", &[bare(Key::Plus), bare(Key::Equals)], leave_to_view).repeating();

pub const ZOOM_OUT: Command =
    Command::new("zoom-out", &[bare(Key::Minus)], leave_to_view).repeating();

pub const FIT: Command = Command::new("fit", &[bare(Key::Num0)], leave_to_view);

pub const PASTE: Command = Command::new("paste", &[ctrl(Key::V)], |_| Some(Request::Paste));

pub const REVEAL_MORE: Command =
    Command::new("reveal-more", &[bare(Key::PageDown)], REVEAL_NEXT.request);

pub const REVEAL_LESS: Command = Command::new("reveal-less", &[bare(Key::PageUp)], |state| {
    act(Action::SetReveal(state.screen.reveal.less()))
});

#[allow(clippy::unnecessary_wraps, reason = "it is what `Command::request` returns")]
pub fn leave_to_view(_: &State) -> Option<Request> {
    Some(Request::LeaveToView)
}

// What these do is up to each view.

type MakeRequest = fn(&State) -> Option<Request>;

pub const fn back(request: MakeRequest) -> Command {
    Command::new("back", const { &[bare(Key::ArrowLeft), bare(Key::PageUp)] }, request).repeating()
}

pub const fn forward(request: MakeRequest) -> Command {
    Command::new("forward", const { &[bare(Key::ArrowRight), bare(Key::PageDown)] }, request)
        .repeating()
}

pub const fn first(request: MakeRequest) -> Command {
    Command::new("first", const { &[bare(Key::Home)] }, request)
}

pub const fn last(request: MakeRequest) -> Command {
    Command::new("last", const { &[bare(Key::End)] }, request)
}

pub const fn pause(request: MakeRequest) -> Command {
    Command::new("pause", const { &[bare(Key::Space)] }, request)
}

pub const fn undo(request: MakeRequest) -> Command {
    Command::new("undo", const { &[ctrl(Key::Z)] }, request).repeating()
}

pub const fn redo(request: MakeRequest) -> Command {
    Command::new("redo", const { &[ctrl(Key::Y), ctrl_shift(Key::Z)] }, request).repeating()
}
