use strum::VariantArray;

use crate::{
    formats::{
        lesson::StoredStop,
        screen::{StoredScreen, unless_default},
    },
    state::{Record, Reveal, Screen, State, View, logic},
};

/// A saved screen with a caption, and the stages that PageDown takes it through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub caption: String,
    /// With as much revealed as at the first stage.
    pub screen: Screen,
    /// The view's first place. The stages go through each place up to `to`, and then through `then`.
    from: Option<u32>,
    to: Option<u16>,
    then: Vec<u32>,
    /// How much is revealed at the last stage, if that is more than at the first.
    reveal_to: Option<Reveal>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StopStage {
    pub place: usize,
    pub reveal: Reveal,
}

impl Stop {
    /// What is on screen, without the other views' options. Answers that are hidden will be
    /// revealed as far as the moves.
    pub(super) fn of(state: &State) -> Self {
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

    pub(in crate::state) fn read(StoredStop(stored): &StoredStop) -> Self {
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
            screen,
            from: stored.from,
            to: stored.to,
            then: stored.then.clone().unwrap_or_default(),
            reveal_to: stored.reveal_to,
        }
    }

    pub(in crate::state) fn write(&self) -> StoredStop {
        let screen = &self.screen;
        let has_stages = screen.reveal != Reveal::Everything || self.reveal_to.is_some();
        let mut stored = StoredScreen {
            caption: unless_default(self.caption.clone()),
            game: Some(screen.games.current.line().clone()),
            view: unless_default(screen.view),
            reveal: has_stages.then_some(screen.reveal),
            reveal_to: self.reveal_to,
            from: self.from,
            to: self.to,
            then: unless_default(self.then.clone()),
            opening: screen.opening(),
            ..StoredScreen::default()
        };
        for &view in View::VARIANTS {
            logic(view).write_options(screen, &mut stored);
        }
        StoredStop(stored)
    }

    /// First the places, then the answers. A stage that would look like the one before is left out.
    pub(super) fn stages(&self, state: &State) -> Vec<StopStage> {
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
        let from = self.from.unwrap_or(0) as usize;
        let to = from.max(self.to.unwrap_or(0).into());
        let is_named = self.from.is_some() || self.to.is_some();
        let range = if is_named { from..=to } else { view.usual_places(&self.screen) };
        let mut places: Vec<usize> = range.collect();
        places.extend(self.then.iter().map(|&place| place as usize));

        let last = view.last_place(state, &self.screen);
        for place in &mut places {
            *place = last.min(*place);
        }
        places.dedup();
        places
    }
}
