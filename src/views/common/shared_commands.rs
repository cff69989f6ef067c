//! Commands that several views have, so that their labels and keys are the same in all.

use egui::Key;

use super::{
    command::{AppRequest, Command, MakeRequest, bare, ctrl, send, send_if},
    context::Part,
};
use crate::{
    session::{Action, Reveal},
    widgets::Zoom,
};

/// How much one press of a key zooms.
const ZOOM_STEP: f32 = 1.6;

impl<V: Part> Command<V> {
    pub const HIDE_ANSWERS: Self = Self::new("hide-answers", &[bare(Key::H)], |_, session| {
        let reveal =
            if session.revealed().everything { Reveal::Nothing } else { Reveal::Everything };
        send(Action::SetReveal(reveal))
    });

    pub const REVEAL_NEXT: Self = Self::new("reveal-next", &[bare(Key::R)], |_, session| {
        send(Action::SetReveal(session.reveal.more()))
    });

    pub const REVEAL_MORE: Self =
        Self::new("reveal-more", &[bare(Key::PageDown)], Self::REVEAL_NEXT.request);

    pub const REVEAL_LESS: Self = Self::new("reveal-less", &[bare(Key::PageUp)], |_, session| {
        send(Action::SetReveal(session.reveal.less()))
    });

    pub const STOP: Self = Self::new("stop", &[bare(Key::Escape)], |_, session| {
        send_if(session.is_solving(), Action::Stop)
    });

    pub const RETRY: Self = Self::new("retry", &[bare(Key::F5)], |_, _| send(Action::Retry));

    pub const ZOOM_IN: Self =
        Self::new("zoom-in", &[bare(Key::Plus), bare(Key::Equals)], |_, _| {
            send(AppRequest::Zoom(Zoom::By(ZOOM_STEP)))
        })
        .repeating();

    pub const ZOOM_OUT: Self = Self::new("zoom-out", &[bare(Key::Minus)], |_, _| {
        send(AppRequest::Zoom(Zoom::By(1.0 / ZOOM_STEP)))
    })
    .repeating();

    pub const FIT: Self =
        Self::new("fit", &[bare(Key::Z)], |_, _| send(AppRequest::Zoom(Zoom::Fit)));

    pub const PASTE: Self = Self::new("paste", &[ctrl(Key::V)], |_, _| send(AppRequest::Paste));

    // What these do is up to each view.

    pub const fn back(request: MakeRequest<V>) -> Self {
        Self::new("back", const { &[bare(Key::ArrowLeft), bare(Key::PageUp)] }, request).repeating()
    }

    pub const fn forward(request: MakeRequest<V>) -> Self {
        Self::new("forward", const { &[bare(Key::ArrowRight), bare(Key::PageDown)] }, request)
            .repeating()
    }

    pub const fn first(request: MakeRequest<V>) -> Self {
        Self::new("first", const { &[bare(Key::Home)] }, request)
    }

    pub const fn last(request: MakeRequest<V>) -> Self {
        Self::new("last", const { &[bare(Key::End)] }, request)
    }

    pub const fn pause(request: MakeRequest<V>) -> Self {
        Self::new("pause", const { &[bare(Key::Space)] }, request)
    }

    pub const fn undo(request: MakeRequest<V>) -> Self {
        Self::new("undo", const { &[ctrl(Key::Z)] }, request).repeating()
    }
}
