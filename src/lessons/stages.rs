//! The stages that a clicker takes a stop through, and making a stop of the screen.

use super::Places;
use crate::{
    document::{Reveal, Stop},
    views::{
        Workspace,
        common::view::{Outline, PlaceRange},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stage {
    pub place: usize,
    pub reveal: Reveal,
}

pub fn outline(stop: &Stop, workspace: &Workspace) -> Outline {
    workspace.views.get(stop.view).outline(&workspace.session, stop)
}

/// First the places, then the answers. A stage that would look like the one before is left out.
/// There is at least one.
pub fn stages(stop: &Stop, outline: &Outline) -> Vec<Stage> {
    let [first_reveal, last_reveal] = stop.reveals();
    let only_one = PlaceRange::new(0..=0, 0);
    let range = outline.places.as_ref().unwrap_or(&only_one);
    let mut stages = Vec::new();
    let mut place = 0;
    for named in Places::read(stop).list(range.usual.clone()) {
        place = named.min(range.last);
        stages.push(Stage { place, reveal: first_reveal });
    }
    stages.dedup();
    for &reveal in &outline.stages {
        if first_reveal < reveal && reveal <= last_reveal {
            stages.push(Stage { place, reveal });
        }
    }
    stages
}

pub fn last_place(stop: &Stop, outline: &Outline) -> usize {
    stages(stop, outline).last().map_or(0, |stage| stage.place)
}

/// What is on screen, without the other views' options. Answers that are hidden will be revealed as
/// far as the moves.
pub fn stop_of_screen(workspace: &Workspace) -> Stop {
    let view = workspace.current();
    let mut stop = Stop { view: workspace.view(), scene: view.scene(), ..Stop::default() };
    let reveal = workspace.session.reveal;
    stop.set_reveals([reveal, reveal.max(Reveal::Moves)]);
    view.record(&workspace.session, &mut stop);
    stop
}
