//! Revealing the answers a stage at a time. A stage that the page has nothing to show for is skipped.

use egui::{Direction, Layout, Ui, vec2};

use crate::{
    document::Reveal,
    session::{Event, Session},
    text::{name, t},
    views::{
        View, Workspace,
        common::{command::REVEAL_NEXT, context::UiContext},
    },
};

pub const BUTTON_WIDTH: f32 = 156.0;

pub fn next_stage(view: &dyn View, session: &Session) -> Option<Reveal> {
    view.stages(session).into_iter().find(|&stage| stage > session.reveal)
}

pub fn more(workspace: &mut Workspace) {
    if let Some(stage) = next_stage(workspace.current(), &workspace.session) {
        workspace.session.set_reveal(stage);
        workspace.session.announce(Event::StageRevealed);
    }
}

/// Goes back to the stage before the last that the page is showing.
pub fn less(workspace: &mut Workspace) {
    let mut shown = workspace.current().stages(&workspace.session);
    shown.retain(|&stage| stage <= workspace.session.reveal);
    shown.pop();
    workspace.session.set_reveal(shown.pop().unwrap_or(Reveal::Nothing));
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
