use strum::VariantArray;

use super::Places;
use crate::{
    formats::{
        lesson::StoredStop,
        screen::{StoredScreen, unless_default},
    },
    session::{Record, Reveal, Screen, State, View},
    views::logic::logic,
};

/// A saved screen with a caption, and the stages that PageDown takes it through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stop {
    pub caption: String,
    /// If it is set, the stop is text alone, and its screen is not shown.
    pub text: Option<String>,
    /// For the teacher.
    pub notes: String,
    /// With as much revealed as at the first stage.
    pub screen: Screen,
    pub(crate) places: Places,
    /// How much is revealed at the last stage, if that is more than at the first.
    pub(crate) reveal_to: Option<Reveal>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct StopStage {
    pub place: usize,
    pub reveal: Reveal,
}

impl Stop {
    /// What is on screen, without the other views' options. Answers that are hidden will be
    /// revealed as far as the moves.
    pub(crate) fn of(state: &State) -> Self {
        if let Some(shown) = state.lessons.text_on_screen() {
            return shown.clone();
        }
        let screen = &state.screen;
        let mut stored = StoredScreen {
            view: Some(screen.view),
            reveal: Some(screen.reveal),
            reveal_to: (screen.reveal < Reveal::Moves).then_some(Reveal::Moves),
            opening: screen.opening(),
            ..StoredScreen::default()
        };
        logic(screen.view).write_options(screen, &mut stored);
        logic(screen.view).write_place(state, &mut stored);
        // Going by way of the file's keys leaves exactly what a file would give back.
        Self::read(&StoredStop(stored))
    }

    /// It too goes by way of the file's keys.
    pub(crate) fn blank_text() -> Self {
        Self::read(&StoredStop(StoredScreen {
            text: Some(String::new()),
            ..StoredScreen::default()
        }))
    }

    pub(crate) fn read(StoredStop(stored): &StoredStop) -> Self {
        // A stop that says how far to reveal starts from nothing.
        let usual_reveal =
            if stored.reveal_to.is_some() { Reveal::Nothing } else { Reveal::Everything };
        let mut screen = Screen {
            view: stored.view.unwrap_or_default(),
            reveal: stored.reveal.unwrap_or(usual_reveal),
            ..Screen::default()
        };
        screen.games.current = Record::new(stored.game.clone().unwrap_or_default());
        screen.choose_opening(stored.opening);
        for &view in View::VARIANTS {
            logic(view).read_options(stored, &mut screen);
        }
        Self {
            caption: stored.caption.clone().unwrap_or_default(),
            text: stored.game.is_none().then(|| stored.text.clone().unwrap_or_default()),
            notes: stored.notes.clone().unwrap_or_default(),
            screen,
            places: Places::read(stored),
            reveal_to: stored.reveal_to,
        }
    }

    pub(crate) fn write(&self) -> StoredStop {
        let words = StoredScreen {
            caption: unless_default(self.caption.clone()),
            notes: unless_default(self.notes.clone()),
            ..StoredScreen::default()
        };
        if let Some(text) = &self.text {
            // One of the two keys must be there to tell it from a stop that lacks its game.
            let is_needed = !text.is_empty() || self.caption.is_empty();
            return StoredStop(StoredScreen { text: is_needed.then(|| text.clone()), ..words });
        }
        let screen = &self.screen;
        let has_stages = screen.reveal != Reveal::Everything || self.reveal_to.is_some();
        let mut stored = StoredScreen {
            game: Some(screen.games.current.line().clone()),
            view: unless_default(screen.view),
            reveal: has_stages.then_some(screen.reveal),
            reveal_to: self.reveal_to,
            opening: screen.opening(),
            ..words
        };
        self.places.write(&mut stored);
        for &view in View::VARIANTS {
            logic(view).write_options(screen, &mut stored);
        }
        StoredStop(stored)
    }

    pub fn is_caption_alone(&self) -> bool {
        self.text.as_ref().is_some_and(|text| text.trim().is_empty())
    }

    /// Those of its view, unless that has nothing to step through.
    pub fn named_places(&self) -> Option<Places> {
        let view = logic(self.screen.view);
        let has_places = self.text.is_none() && view.has_places(&self.screen);
        has_places.then(|| self.places.spelled_out(&view.usual_places(&self.screen)))
    }

    /// How much is revealed at the first stage, and at the last.
    pub fn reveals(&self) -> [Reveal; 2] {
        let first = self.screen.reveal;
        [first, self.reveal_to.unwrap_or(first).max(first)]
    }

    /// First the places, then the answers. A stage that would look like the one before is left out.
    pub(crate) fn stages(&self, state: &State) -> Vec<StopStage> {
        let first_reveal = self.screen.reveal;
        let mut stages = Vec::new();
        let mut last_place = 0;
        for place in self.places(state) {
            stages.push(StopStage { place, reveal: first_reveal });
            last_place = place;
        }
        let last_reveal = self.reveal_to.unwrap_or(first_reveal);
        for &reveal in Reveal::VARIANTS {
            if first_reveal < reveal
                && reveal <= last_reveal
                && logic(self.screen.view).shows_stage(&self.screen, reveal)
            {
                stages.push(StopStage { place: last_place, reveal });
            }
        }
        stages
    }

    /// There is at least one.
    fn places(&self, state: &State) -> Vec<usize> {
        let view = logic(self.screen.view);
        let mut places = self.places.list(view.usual_places(&self.screen));
        let last = view.last_place(state, &self.screen);
        for place in &mut places {
            *place = last.min(*place);
        }
        places.dedup();
        places
    }
}
