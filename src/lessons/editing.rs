//! The changes to the user's own lesson that take more than setting a field.

use std::sync::Arc;

use super::{
    Places, Teaching,
    stages::{last_place, outline, stop_of_screen},
};
use crate::{
    document::{Document, Game, Reveal, Stop},
    formats::lesson::to_text,
    launch::Launch,
    session::{Notice, Session},
    text::Language,
    views::Workspace,
};

/// Returns whether there was room for them.
pub fn add_stops(session: &mut Session, stops: &[Arc<Stop>]) -> bool {
    let mut longer = session.document().lessons.own.clone();
    longer.stops.extend_from_slice(stops);
    if to_text(&longer).is_none() {
        session.notice = Some(Notice::LessonFull);
        return false;
    }
    session.edit_lesson(|lesson| *lesson = longer);
    true
}

/// Adds what is on screen as the last stop. Returns its index, if there was room.
pub fn add_screen(workspace: &mut Workspace, teaching: Option<&Teaching>) -> Option<usize> {
    let text = teaching.and_then(|teaching| teaching.text_on_screen(&workspace.session));
    let stop = text.cloned().unwrap_or_else(|| with_answer(stop_of_screen(workspace), workspace));
    let session = &mut workspace.session;
    if !add_stops(session, &[Arc::new(stop)]) {
        return None;
    }
    let count = session.document().lessons.own.stops.len();
    session.notice = Some(Notice::StopAdded(count));
    Some(count - 1)
}

/// A search that is recorded at its start with the answers hidden has no stage to reveal, so the
/// clicker leads to its end.
fn with_answer(mut stop: Stop, workspace: &Workspace) -> Stop {
    let outline = outline(&stop, workspace);
    let has_nothing_to_reveal = outline.ends_with_answer && outline.stages.is_empty();
    if has_nothing_to_reveal
        && stop.first_reveal() < Reveal::Moves
        && stop.last_named_place().is_none()
        && let Some(places) = outline.places
        && let Ok(last) = u32::try_from(places.last)
    {
        stop.from = Some(0);
        stop.then = vec![last];
    }
    stop
}

/// Makes a stop the user's own screen, to be changed and recorded again. So it is at its last place,
/// with as little revealed as at its first stage.
pub fn visit(workspace: &mut Workspace, stop: &Stop) {
    let scene = workspace.views.get(stop.view).scene();
    workspace.session.keep_scene_for_undo(stop.view, scene);
    workspace.session.open(Game::given(stop.position()));
    workspace.session.reveal_afresh(stop.first_reveal());
    workspace.views.get_mut(stop.view).set_scene(&stop.scene);
    let place = last_place(stop, &outline(stop, workspace));
    workspace.show_stop(stop, place);
}

/// Gives a stop the screen that is there now.
pub fn replace_screen(workspace: &mut Workspace, teaching: Option<&Teaching>, index: usize) {
    let Some(old) = workspace.session.document().lessons.own.stops.get(index) else { return };
    let new = match teaching.and_then(|teaching| teaching.text_on_screen(&workspace.session)) {
        Some(text) => old.with_screen_of(text),
        None => recorded_again(old, workspace),
    };
    workspace.session.edit_lesson(|lesson| lesson.edit_stop(index, |stop| *stop = new));
}

/// A screen does not show all that a stop says, such as the stages before the present one. So whatever
/// the user has not changed since going to the stop stays.
fn recorded_again(old: &Stop, workspace: &Workspace) -> Stop {
    let now = stop_of_screen(workspace);
    let mut new = old.with_screen_of(&now);
    if old.text.is_some() {
        return with_answer(new, workspace);
    }
    let spawner = workspace.session.spawner().clone();
    let launch = Launch { language: Some(Language::current()), ..Launch::default() };
    let mut scratch = Workspace::new(Session::new(&launch, Document::default(), spawner));
    scratch.session.is_on_paper = true;
    visit(&mut scratch, old);
    let visited = stop_of_screen(&scratch);

    if now == visited {
        return old.clone();
    }
    if now.game == visited.game {
        new.printed_moves = old.printed_moves;
    }
    if now.view == visited.view {
        if Places::read(&now) == Places::read(&visited) {
            Places::read(old).write(&mut new);
        }
        if now.reveal == visited.reveal {
            new.reveal = old.reveal;
            new.reveal_to = old.reveal_to;
        }
    }
    with_answer(new, workspace)
}
