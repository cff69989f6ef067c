//! Going through a lesson, and making one.

use crate::state::{
    Action, Lesson, Record, State, Stop, View, model::Teaching, play::computer::Cue,
};

/// How many changes to the user's lesson can be undone.
const UNDO_STEPS: usize = 100;

impl State {
    /// The last place of a stop. A search has no known end until it is recorded.
    fn last_place(&self, stop: &Stop) -> usize {
        match stop.view {
            View::Play => stop.game.played().len(),
            View::Strategy if stop.game.rules().reuse() && !stop.game.is_over() => {
                stop.game.needed() as usize + 1
            }
            View::Search => self
                .trace()
                .filter(|trace| trace.start == stop.game)
                .map_or(usize::MAX, |trace| trace.last_step()),
            _ => 0,
        }
    }

    /// The stop and the stage after the current ones, or before them.
    pub(in crate::state) fn neighbour(&self, forward: bool) -> Option<Action> {
        let Teaching { lesson, stop, stage, .. } = self.teaching.as_ref()?;
        let last_stage = |index: usize| {
            lesson.stops[index].stages(self.last_place(&lesson.stops[index])).len() - 1
        };
        match (forward, (*stage).min(last_stage(*stop))) {
            (true, stage) if stage < last_stage(*stop) => Some(Action::ShowStage(*stop, stage + 1)),
            (true, _) => (stop + 1 < lesson.stops.len()).then_some(Action::ShowStage(stop + 1, 0)),
            (false, 0) => stop.checked_sub(1).map(|stop| Action::ShowStage(stop, last_stage(stop))),
            (false, stage) => Some(Action::ShowStage(*stop, stage - 1)),
        }
    }

    /// Sets the user's own games and settings aside, unless another lesson has done so.
    pub(in crate::state) fn teach(&mut self, lesson: Lesson) {
        if !lesson.stops.is_empty() {
            let own = self.teaching.take().map_or_else(
                || (self.games.clone(), self.settings.clone()),
                |teaching| teaching.own,
            );
            self.teaching =
                Some(Teaching { lesson, stop: 0, stage: 0, own, screen: Stop::default() });
            self.show_stage(0, 0);
        }
    }

    pub(in crate::state) fn end_lesson(&mut self) {
        if let Some(Teaching { own: (games, mut settings), .. }) = self.teaching.take() {
            // A pattern that was saved in class is the user's to keep.
            settings.formulas.saved = std::mem::take(&mut self.settings.formulas.saved);
            (self.games, self.settings) = (games, settings);
            self.cue(Cue::Opened);
        }
    }

    pub(in crate::state) fn show_stage(&mut self, index: usize, stage: usize) {
        let Some(stop) =
            self.teaching.as_ref().and_then(|teaching| teaching.lesson.stops.get(index)).cloned()
        else {
            return;
        };
        let stages = stop.stages(self.last_place(&stop));
        let (place, reveal) = stages[stage.min(stages.len() - 1)];
        // Moves that are still to come are not in the game yet, so no list shows them.
        self.games.current = Record::new(if stop.view == View::Play {
            stop.game.rewound(place)
        } else {
            stop.game.clone()
        });
        (self.games.shelf, self.settings, self.notice) =
            (Vec::new(), stop.settings(&self.settings, reveal), None);
        self.cue(if place < stop.game.played().len() { Cue::Presented } else { Cue::Opened });
        self.reconcile();
        (self.outline.opening, self.outline.opened, self.outline.prefers_grid) =
            (stop.opening, Vec::new(), stop.grid.unwrap_or(false));
        self.pinned = stop.opening.map(|pick| (self.board(), pick));
        match stop.view {
            View::Search => (self.replay.step, self.replay.running) = (place, false),
            _ => self.outline.coloured = place,
        }
        self.reconcile();
        let screen = self.screen();
        if let Some(teaching) = &mut self.teaching {
            (teaching.stop, teaching.stage, teaching.screen) = (index, stage, screen);
        }
    }

    /// Whether the screen is no longer the lesson's.
    pub fn has_wandered(&self) -> bool {
        self.teaching.as_ref().is_some_and(|teaching| teaching.screen != self.screen())
    }

    /// What is shown, as a stop.
    pub(in crate::state) fn screen(&self) -> Stop {
        let game = &self.games.current;
        let (position, place) = match self.settings.view {
            View::Play => (game.line().clone(), game.cursor()),
            View::Strategy => (game.position(), self.outline.coloured),
            View::Search => (self.replay.start.clone(), self.replay.step),
            View::Explore | View::Check => (game.line().rewound(0), 0),
        };
        let mut stop = Stop::of(position, &self.settings, place);
        stop.opening = self
            .pinned
            .map(|(_, pick)| pick)
            .or(self.outline.opening.filter(|_| stop.view == View::Strategy));
        stop.grid = (stop.view == View::Strategy && self.outline.prefers_grid).then_some(true);
        stop
    }

    pub(in crate::state) fn set_own_lesson(&mut self, lesson: Lesson) {
        self.lesson_history.push(std::mem::replace(&mut self.own_lesson, lesson));
        self.lesson_history.drain(..self.lesson_history.len().saturating_sub(UNDO_STEPS));
    }
}
