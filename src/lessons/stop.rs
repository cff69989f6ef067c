use super::Places;
use crate::{
    formats::{
        lesson::StoredStop,
        screen::{StoredScreen, unless_default},
    },
    launch::Launch,
    session::{Game, Reveal, Session, ViewId},
    views::{
        Views, Workspace,
        common::logic::{Outline, PlaceRange},
    },
};

/// A saved screen with a caption, and the stages that PageDown takes it through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stop {
    pub caption: String,
    /// If it is set, the stop is text alone, and its screen is not shown.
    pub text: Option<String>,
    /// For the teacher.
    pub notes: String,
    /// Whether it is on the worksheet, unless that is left to its words.
    pub worksheet: Option<bool>,
    /// Its game, view, options and stages, under a file's keys. The four above are not among them.
    pub screen: StoredScreen,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StopStage {
    pub place: usize,
    pub reveal: Reveal,
}

impl Stop {
    /// What the desk shows, without the other views' options. Answers that are hidden will be
    /// revealed as far as the moves.
    pub(super) fn of(workspace: &Workspace) -> Self {
        let reveal = workspace.session.reveal;
        let mut stop = Self::default();
        stop.screen.view = unless_default(workspace.view());
        stop.set_reveals([reveal, reveal.max(Reveal::Moves)]);
        workspace.current().write_options(&mut stop.screen);
        workspace.current().write_stop(&workspace.session, &mut stop.screen);
        stop
    }

    /// Makes it the user's own screen, to be changed and recorded again. So it is at its last place, with
    /// as little revealed as at its first stage.
    pub(super) fn put_on(&self, workspace: &mut Workspace) {
        workspace.session.open(Game::given(self.screen.position()));
        workspace.session.reveal = self.screen.first_reveal();
        workspace.views.get_mut(self.view()).read_options(&self.screen);
        workspace.show_stop(&self.screen, self.last_place(&workspace.views));
    }

    /// This stop with the screen of the `workspace`. A screen does not show all that a stop says, such as the
    /// stages before the present one, so whatever the user has not changed since going to it stays.
    pub(super) fn rerecorded(&self, workspace: &Workspace) -> Self {
        let mut scratch =
            Workspace::new(Session::new(&Launch::default(), workspace.session.spawner().clone()));
        self.put_on(&mut scratch);
        let visited = Self::of(&scratch).screen;
        let now = Self::of(workspace).screen;
        if now == visited && self.text.is_none() {
            return self.clone();
        }

        let mut screen = now.clone();
        if self.text.is_none() && now.view == visited.view {
            if Places::read(&now) == Places::read(&visited) {
                Places::read(&self.screen).write(&mut screen);
            }
            if now.reveal == visited.reveal {
                screen.reveal = self.screen.reveal;
                screen.reveal_to = self.screen.reveal_to;
            }
        }
        Self { text: None, screen, ..self.clone() }
    }

    pub(super) fn blank_text() -> Self {
        Self { text: Some(String::new()), ..Self::default() }
    }

    pub(crate) fn read(StoredStop(stored): &StoredStop) -> Self {
        let mut screen = stored.clone();
        screen.play_opening();
        let text = screen.text.take().unwrap_or_default();
        Self {
            caption: screen.caption.take().unwrap_or_default(),
            text: if screen.game.is_none() { Some(text) } else { None },
            notes: screen.notes.take().unwrap_or_default(),
            worksheet: screen.worksheet.take(),
            screen,
        }
    }

    pub(crate) fn write(&self) -> StoredStop {
        // One of the two keys must be there to tell text alone from a stop that lacks its game.
        let is_needed = |text: &String| !text.is_empty() || self.caption.is_empty();
        StoredStop(StoredScreen {
            caption: unless_default(self.caption.clone()),
            text: self.text.clone().filter(is_needed),
            notes: unless_default(self.notes.clone()),
            worksheet: self.worksheet,
            ..self.screen.clone()
        })
    }

    pub fn view(&self) -> ViewId {
        self.screen.view.unwrap_or_default()
    }

    pub fn is_on_worksheet(&self) -> bool {
        let asks = |words: &str| words.contains(['?', '？']);
        self.worksheet.unwrap_or(asks(&self.caption) || self.text.as_deref().is_some_and(asks))
    }

    pub fn is_caption_alone(&self) -> bool {
        self.text.as_ref().is_some_and(|text| text.trim().is_empty())
    }

    pub(super) fn outline(&self, views: &Views) -> Outline {
        views.get(self.view()).outline(&self.screen)
    }

    /// How much is revealed at the first stage, and at the last.
    pub fn reveals(&self) -> [Reveal; 2] {
        let first = self.screen.first_reveal();
        [first, self.screen.reveal_to.unwrap_or(first).max(first)]
    }

    pub(super) fn set_reveals(&mut self, [first, last]: [Reveal; 2]) {
        self.screen.reveal = unless_default(first);
        self.screen.reveal_to = (last > first).then_some(last);
    }

    /// First the places, then the answers. A stage that would look like the one before is left out.
    /// There is at least one.
    pub(super) fn stages(&self, views: &Views) -> Vec<StopStage> {
        let outline = self.outline(views);
        let [first_reveal, last_reveal] = self.reveals();
        let PlaceRange { usual, last, .. } = outline.places.unwrap_or(PlaceRange::new(0..=0, 0));
        let mut stages = Vec::new();
        let mut place = 0;
        for named in Places::read(&self.screen).list(usual) {
            place = named.min(last);
            stages.push(StopStage { place, reveal: first_reveal });
        }
        stages.dedup();
        for reveal in outline.stages {
            if first_reveal < reveal && reveal <= last_reveal {
                stages.push(StopStage { place, reveal });
            }
        }
        stages
    }

    pub(super) fn last_place(&self, views: &Views) -> usize {
        self.stages(views).last().map_or(0, |stage| stage.place)
    }

    pub(super) fn last_stage(&self, views: &Views) -> usize {
        self.stages(views).len() - 1
    }
}
