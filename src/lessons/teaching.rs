//! Going through a lesson.

use std::{collections::HashMap, mem, path::Path};

use strum::VariantArray;

use super::{
    BuiltInLesson,
    stages::{outline, stages, stop_of_screen},
};
use crate::{
    document::{Game, Games, Lesson, Reveal, Stop, ViewId},
    game::Position,
    session::{By, Event, InLesson, Session},
    text::Language,
    views::{Views, Workspace},
};

/// A lesson in progress.
pub struct Teaching {
    pub lesson: Lesson,
    /// A built-in lesson follows the window's language.
    built_in: Option<&'static BuiltInLesson>,
    language: Language,
    /// The user's own lesson follows their edits.
    is_users: bool,
    pub at: Bookmark,
    /// It is what is saved meanwhile, and comes back at the end.
    pub(crate) own: OwnScreen,
    /// The screen as the lesson last left it.
    left_as: Stop,
    /// The place of its stop that is on screen, and the moves that the lesson has put there.
    staged: Option<(StopPlace, Position)>,
    /// What the class has played, to be there again when the clicker comes back.
    played: HashMap<StopPlace, Played>,
    /// Whether the screen is no longer the lesson's.
    pub has_wandered: bool,
    /// Where the clicker leads.
    pub next_stage: Option<Bookmark>,
    pub previous_stage: Option<Bookmark>,
}

/// What the user had on screen before the lesson.
pub struct OwnScreen {
    pub views: Views,
    pub view: ViewId,
    pub reveal: Reveal,
    game: Game,
    dealt: Option<Game>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct StopPlace {
    stop: usize,
    place: usize,
}

struct Played {
    views: Views,
    game: Game,
    is_dealt: bool,
}

/// A stop of a lesson and one of its stages, each counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub stop: usize,
    pub stage: usize,
}

impl Played {
    fn put_back(self, workspace: &mut Workspace) {
        workspace.views = self.views;
        let session = &mut workspace.session;
        if self.is_dealt {
            session.set_dealt(Some(self.game));
        } else {
            session.change(By::Program, |document| document.games.take_back_up(self.game));
        }
        session.announce(Event::Stepped);
    }
}

impl Teaching {
    /// Puts the user's own screen aside. The lesson must have a stop, and nothing is on screen until
    /// one is shown. `name` is what it was found under, unless it is the user's own.
    pub(crate) fn begin(workspace: &mut Workspace, lesson: Lesson, name: Option<&Path>) -> Self {
        let dealt = workspace.session.take_dealt();
        let views = workspace.views_to_put_aside();
        let session = &mut workspace.session;
        let game = session.change(By::Program, |document| mem::take(&mut document.games.current));
        let own = OwnScreen {
            views,
            view: workspace.view(),
            reveal: workspace.session.reveal,
            game,
            dealt,
        };
        Self {
            lesson,
            built_in: name.and_then(BuiltInLesson::named),
            language: Language::current(),
            is_users: name.is_none(),
            at: Bookmark::default(),
            own,
            left_as: Stop::default(),
            staged: None,
            played: HashMap::new(),
            has_wandered: false,
            next_stage: None,
            previous_stage: None,
        }
    }

    /// Gives the user their own screen back.
    pub(crate) fn end(self, workspace: &mut Workspace) {
        let session = &mut workspace.session;
        session.change(By::Program, |document| self.put_own_game_back(&mut document.games));
        session.forget_history_of_games();
        session.set_dealt(self.own.dealt);
        session.lesson = None;
        session.reveal = self.own.reveal;
        session.announce(Event::Stepped);
        workspace.views = self.own.views;
        workspace.open(self.own.view);
    }

    /// What has been played in the lesson joins the earlier games.
    pub(crate) fn put_own_game_back(&self, games: &mut Games) {
        games.set_aside();
        games.current = self.own.game.clone();
    }

    pub fn stop(&self) -> &Stop {
        &self.lesson.stops[self.at.stop]
    }

    /// The stop that is text alone, while it takes the place of the views.
    pub fn text_on_screen(&self, session: &Session) -> Option<&Stop> {
        session.shows_text().then(|| self.stop())
    }

    pub(crate) fn show(&mut self, workspace: &mut Workspace, at: Bookmark) {
        let Some(stop) = self.lesson.stops.get(at.stop).cloned() else { return };
        // Whoever asks for the stage that is on screen wants it afresh.
        if at != self.at {
            self.keep_played(workspace);
        }
        let stages = stages(&stop, &outline(&stop, workspace));
        let at = Bookmark { stage: at.stage.min(stages.len() - 1), ..at };
        let stage = stages[at.stage];

        let session = &mut workspace.session;
        session.take_dealt();
        session.change(By::Program, |document| document.games.stage(stop.position()));
        session.forget_history_of_games();
        session.reveal_afresh(stage.reveal);
        session.notice = None;
        session.shows_menu &= self.at.stop == at.stop;
        // The class must not read the next stop's answer in notes that were left open.
        let keeps_notes = !session.prefs.projector || self.at.stop == at.stop;
        let shows_notes = keeps_notes && session.lesson.is_some_and(|lesson| lesson.shows_notes);
        let in_lesson = InLesson { stop: at.stop, shows_text: stop.text.is_some(), shows_notes };
        // A view may act otherwise in a lesson, and opening it takes a text away.
        session.lesson = Some(in_lesson);
        for &view in ViewId::VARIANTS {
            workspace.views.get_mut(view).set_scene(&stop.scene);
        }
        workspace.show_stop(&stop, stage.place);
        workspace.session.lesson = Some(in_lesson);

        self.at = at;
        self.left_as = stop_of_screen(workspace);
        let place = StopPlace { stop: at.stop, place: stage.place };
        self.staged = Some((place, workspace.session.game().line().clone()));
        if let Some(played) = self.played.remove(&place) {
            played.put_back(workspace);
        }
    }

    fn keep_played(&mut self, workspace: &mut Workspace) {
        let Some((place, line)) = &self.staged else { return };
        let game = workspace.session.game().clone();
        let is_on_stop = workspace.view() == self.stop().view && game.rules() == line.rules();
        if is_on_stop && game.line() != line {
            let is_dealt = workspace.session.is_dealt();
            let views = workspace.views_to_put_aside();
            self.played.insert(*place, Played { views, game, is_dealt });
        }
    }

    /// Keeps up with the screen, after any change.
    pub(crate) fn update(&mut self, workspace: &mut Workspace) {
        if let Some(built_in) = self.built_in
            && self.language != Language::current()
        {
            self.language = Language::current();
            self.lesson = built_in.in_current_language();
        }
        if self.is_users {
            self.take_edits(&workspace.session.document().lessons.own);
            if let Some(in_lesson) = &mut workspace.session.lesson {
                in_lesson.stop = self.at.stop;
            }
        }
        self.has_wandered = match self.stop().text {
            Some(_) => !workspace.session.shows_text(),
            None => self.left_as != stop_of_screen(workspace),
        };

        let stop = self.at.stop;
        let last_stage = stages(self.stop(), &outline(self.stop(), workspace)).len() - 1;
        // A search may turn out to have fewer steps than its stop names.
        let stage = self.at.stage.min(last_stage);
        self.next_stage = if stage < last_stage {
            Some(Bookmark { stop, stage: stage + 1 })
        } else {
            self.next_stop()
        };
        self.previous_stage = if stage > 0 {
            Some(Bookmark { stop, stage: stage - 1 })
        } else {
            // Its last stage, whichever that turns out to be.
            stop.checked_sub(1).map(|stop| Bookmark { stop, stage: usize::MAX })
        };
    }

    /// The screen stays as it is. If it is no longer its stop's, it counts as having wandered.
    fn take_edits(&mut self, edited: &Lesson) {
        if edited.stops.is_empty() || *edited == self.lesson {
            return;
        }
        let before = self.stop().clone();
        let before_at = self.at.stop;
        self.lesson = edited.clone();
        // The stop may have moved. One that is edited or deleted is not found, and its number stays.
        let same_stops = (0..edited.stops.len()).filter(|&index| *edited.stops[index] == before);
        let nearest = same_stops.min_by_key(|index| index.abs_diff(before_at));
        self.at.stop = nearest.unwrap_or(before_at.min(edited.stops.len() - 1));
        if let Some((place, _)) = &mut self.staged {
            place.stop = self.at.stop;
        }
        // Stops are known by their numbers, which may have changed.
        self.played.clear();
        if self.stop().with_screen_of(&before) != *self.stop() {
            self.left_as = Stop::default();
            self.staged = None;
        }
    }

    /// The start of the next stop, past the stages that this one has left.
    pub fn next_stop(&self) -> Option<Bookmark> {
        let stop = self.at.stop + 1;
        (stop < self.lesson.stops.len()).then_some(Bookmark { stop, stage: 0 })
    }

    /// The start of this stop or, from there, of the one before.
    pub fn previous_stop(&self) -> Option<Bookmark> {
        let stop = if self.at.stage > 0 { self.at.stop } else { self.at.stop.checked_sub(1)? };
        Some(Bookmark { stop, stage: 0 })
    }
}
