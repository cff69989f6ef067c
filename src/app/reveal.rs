//! Revealing the answers a stage at a time. A stage that the page has nothing to show for is skipped.

use egui::{Direction, Layout, Ui, vec2};

use crate::{
    document::Reveal,
    session::Session,
    text::{name, t},
    views::{
        View,
        common::{command::REVEAL_NEXT, context::UiContext},
    },
};

pub const BUTTON_WIDTH: f32 = 156.0;

pub fn next_stage(view: &dyn View, session: &Session) -> Option<Reveal> {
    view.stages(session).into_iter().find(|&stage| stage > session.reveal)
}

/// The one before the last that the page is showing.
pub fn previous_stage(view: &dyn View, session: &Session) -> Reveal {
    let mut shown = view.stages(session);
    shown.retain(|&stage| stage <= session.reveal);
    shown.pop();
    shown.pop().unwrap_or(Reveal::Nothing)
}

/// In a lesson the clicker reveals, as the stop has planned it.
pub fn has_button(session: &Session) -> bool {
    session.reveal != Reveal::Everything && session.lesson.is_none()
}

/// It keeps its place and its size to the end, so that no click too many lands on another button.
pub fn button(ui: &mut Ui, view: &dyn View, cx: &mut UiContext<'_>) {
    if !has_button(cx.session) {
        return;
    }
    let label = match next_stage(view, cx.session) {
        Some(stage) => name("reveal", stage),
        None => t!("reveal-done"),
    };
    let layout = Layout::centered_and_justified(Direction::LeftToRight);
    ui.allocate_ui_with_layout(vec2(BUTTON_WIDTH, 28.0), layout, |ui| {
        cx.toggle(ui, REVEAL_NEXT, &label, false)
    });
}
