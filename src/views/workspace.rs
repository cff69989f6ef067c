//! The session and the views together. It needs no window, so handouts and tests can work it too.

use std::time::{Duration, Instant};

use strum::VariantArray;

use super::{AnyView, ViewAction, Views, ViewsWork};
use crate::{
    formats::{
        screen::{StoredScreen, unless_default},
        settings::StoredSettings,
    },
    session::{Event, Game, Games, Link, Session, ViewId},
};

pub struct Workspace {
    pub session: Session,
    pub views: Views,
    /// The one on screen. Only [`Self::open`] changes it.
    view: ViewId,
}

/// The games, the view and every view's options, under the keys of the settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen(pub StoredSettings);

impl Screen {
    pub fn of(settings: &StoredSettings) -> Self {
        let StoredSettings {
            game, shelf, view, reveal, options, formulas, search_from_play, ..
        } = settings.clone();
        let rest = StoredSettings::default();
        Self(StoredSettings {
            game,
            shelf,
            view,
            reveal,
            options,
            formulas,
            search_from_play,
            ..rest
        })
    }
}

/// What the passing of time has brought.
pub struct Tick {
    pub has_changed: bool,
    /// How soon time alone will change something, if it will.
    pub wait: Option<Duration>,
}

impl Workspace {
    pub(crate) fn new(session: Session) -> Self {
        Self { session, views: Views::default(), view: ViewId::default() }
    }

    pub fn view(&self) -> ViewId {
        self.view
    }

    pub(crate) fn current(&self) -> &dyn AnyView {
        self.views.get(self.view)
    }

    pub(crate) fn open(&mut self, link: Link) {
        self.view = link.view();
        self.session.leave_text();
        self.views.get_mut(self.view).arrive(&mut self.session, link);
    }

    pub(crate) fn apply(&mut self, action: ViewAction) {
        self.views.apply(&mut self.session, action);
    }

    /// Takes in the jobs' news, and lets time pass.
    pub(crate) fn tick(&mut self, now: Instant) -> Tick {
        let has_news = self.session.poll() || self.has_work_between_frames();
        if has_news {
            self.reconcile();
        }
        let wait = self.views.get_mut(self.view).tick(&mut self.session, now);
        let has_moved = wait == Some(Duration::ZERO);
        if has_moved {
            self.reconcile();
        }
        Tick { has_changed: has_news || has_moved, wait }
    }

    pub fn is_busy(&self) -> bool {
        self.session.is_solving() || self.session.is_sweeping() || self.has_work_between_frames()
    }

    fn has_work_between_frames(&self) -> bool {
        ViewId::VARIANTS.iter().any(|&view| self.views.get(view).has_work_between_frames())
    }

    /// Makes the views and the work agree with the user's choices. It follows every change.
    pub(crate) fn reconcile(&mut self) {
        self.follow();
        if self.has_work_between_frames() {
            self.session.spawner().wake();
        }
        let mut questions = self.views.get(self.view).questions(&mut self.session);
        for &view in ViewId::VARIANTS {
            questions.extend(self.views.get(view).background_questions(&self.session));
        }
        self.session.want(&questions);
    }

    fn follow(&mut self) {
        self.tell_events();
        self.session.follow_choices();
        for &view in ViewId::VARIANTS {
            self.views.get_mut(view).follow(&mut self.session, view == self.view);
        }
    }

    fn tell_events(&mut self) {
        for event in self.session.take_events() {
            for &view in ViewId::VARIANTS {
                self.views.get_mut(view).notice(&self.session, event);
            }
        }
    }

    pub(crate) fn work(&self) -> ViewsWork {
        let mut work = ViewsWork::default();
        for &view in ViewId::VARIANTS {
            self.views.get(view).write_work(&mut work);
        }
        work
    }

    pub(crate) fn put_back(&mut self, work: &ViewsWork) {
        for &view in ViewId::VARIANTS {
            self.views.get_mut(view).read_work(work);
        }
    }

    pub fn screen(&self) -> Screen {
        let games = &self.session.games;
        let mut stored = StoredSettings {
            game: unless_default(games.current.clone()).as_ref().map(Game::write),
            shelf: games.shelf.iter().map(Game::write).collect(),
            view: self.view,
            reveal: self.session.reveal,
            ..StoredSettings::default()
        };
        let usual = Views::default();
        for &view in ViewId::VARIANTS {
            let options = options_in_settings(self.views.get(view));
            if options != options_in_settings(usual.get(view)) {
                stored.options.insert(<&str>::from(view).to_owned(), options);
            }
            self.views.get(view).write_settings(&mut stored);
        }
        Screen(stored)
    }

    pub(crate) fn restore(&mut self, Screen(stored): &Screen) {
        self.session.games = Games {
            current: stored.game.as_ref().map(Game::read).unwrap_or_default(),
            shelf: stored.shelf.iter().map(Game::read).collect(),
        };
        self.session.reveal = stored.reveal;
        self.session.announce(Event::GameOpened);
        let usual = Views::default();
        for &view in ViewId::VARIANTS {
            let usual_options = options_in_settings(usual.get(view));
            let options = stored.options.get(<&str>::from(view)).unwrap_or(&usual_options);
            self.views.get_mut(view).read_options(options);
            self.views.get_mut(view).read_settings(stored);
        }
        self.open(Link::To(stored.view));
    }

    /// Where each view is, such as the step of the search.
    pub(crate) fn places(&self) -> Vec<usize> {
        ViewId::VARIANTS.iter().map(|&view| self.views.get(view).place()).collect()
    }

    pub(crate) fn return_to(&mut self, places: &[usize]) {
        // A view goes back to its first place when its game changes, so it must see the game first.
        self.follow();
        for (&view, &place) in ViewId::VARIANTS.iter().zip(places) {
            self.views.get_mut(view).return_to(place);
        }
    }

    /// Goes to a place of a lesson's stop, whose game and options are on screen already.
    pub(crate) fn show_stop(&mut self, stop: &StoredScreen, place: usize) {
        self.open(Link::To(stop.view.unwrap_or_default()));
        // A view goes back to its first place when its game changes, so it must see the game first.
        self.tell_events();
        let view = self.views.get_mut(self.view);
        view.follow(&mut self.session, true);
        view.show_stop(&mut self.session, stop, place);
        view.follow(&mut self.session, true);
    }
}

fn options_in_settings(view: &dyn AnyView) -> StoredScreen {
    let mut options = StoredScreen::default();
    view.write_options(&mut options);
    // The settings keep the formulas apart, as they were typed.
    StoredScreen { filter: None, claim: None, axis_formula: None, ..options }
}
