//! The session and the views together. It needs no window, so handouts and tests can work it too.

use std::time::{Duration, Instant};

use strum::VariantArray;

use super::{
    View, Views,
    common::{
        command::Shortcut,
        context::{UiContext, UpdateContext},
    },
};
use crate::{
    document::{Stop, ViewId},
    game::Board,
    session::{Direction, Event, Session},
    widgets::BoardMemory,
    work::Reader,
};

pub struct Workspace {
    pub session: Session,
    pub views: Views,
    /// The one on screen. Only [`Self::open`] changes it.
    view: ViewId,
    /// There is one board, whichever view shows it.
    board: BoardMemory,
    /// What the page was about when it was last drawn.
    drawn: (ViewId, Board),
    /// Whether a view has stopped early to keep a frame short, and wants to go on.
    has_more_to_do: bool,
}

impl Workspace {
    pub(crate) fn new(session: Session) -> Self {
        Self {
            session,
            views: Views::default(),
            view: ViewId::default(),
            board: BoardMemory::default(),
            drawn: Default::default(),
            has_more_to_do: false,
        }
    }

    pub fn view(&self) -> ViewId {
        self.view
    }

    pub fn current(&self) -> &dyn View {
        self.views.get(self.view)
    }

    pub(crate) fn open(&mut self, view: ViewId) {
        if view != self.view {
            self.board = BoardMemory::default();
        }
        // A dealt position stays for the views that can tell more about it.
        if !matches!(view, ViewId::Practice | ViewId::Explore | ViewId::Strategy) {
            self.session.take_dealt();
        }
        self.session.resumes_games = view != ViewId::Play;
        self.view = view;
        self.session.leave_text();
    }

    /// The views, and what their pages are given. `shortcuts` say which buttons can be pressed.
    pub(crate) fn for_ui<'a>(
        &'a mut self,
        shortcuts: &'a [Shortcut],
    ) -> (&'a mut Views, UiContext<'a>) {
        (&mut self.views, UiContext::new(&self.session, &mut self.board, shortcuts))
    }

    /// From here on, the page wants only the answers that it reads again.
    pub(crate) fn begin_page(&mut self) {
        self.drawn = (self.view, self.session.board());
        self.session.begin_reading(Reader::Page);
    }

    pub fn is_busy(&self) -> bool {
        self.session.is_solving() || self.session.is_sweeping() || self.has_more_to_do
    }

    /// Makes the views and the work agree with the session. With a time, that has passed too, and
    /// the result says how soon time alone will change something, if it will.
    pub(crate) fn update(&mut self, now: Option<Instant>) -> Option<Duration> {
        self.session.adopt_language();
        let mut revision = self.session.revision();
        let wait = self.update_views(now);
        // A view that has moved leaves the others behind.
        while revision != self.session.revision() {
            revision = self.session.revision();
            self.update_views(None);
        }
        // What the page has missed about another position is of no use now.
        if self.drawn != (self.view, self.session.board()) {
            self.begin_page();
        }
        self.session.end_reading();
        if self.has_more_to_do {
            self.session.spawner().wake();
        }
        wait
    }

    fn update_views(&mut self, now: Option<Instant>) -> Option<Duration> {
        self.session.drop_hidden_suggestions();
        self.session.begin_reading(Reader::Views);
        let events = self.session.take_events();
        let mut cx = UpdateContext::new(&mut self.session, &events);
        // What the view on screen reads is worked on first.
        cx.is_on_screen = true;
        cx.now = now;
        self.views.get_mut(self.view).update(&mut cx);
        cx.is_on_screen = false;
        cx.now = None;
        for &view in ViewId::VARIANTS {
            if view != self.view {
                self.views.get_mut(view).update(&mut cx);
            }
        }
        self.has_more_to_do = cx.has_more_to_do;
        cx.wait
    }

    /// A copy of the views that is at rest, as they are when they are off screen.
    pub(crate) fn views_to_put_aside(&mut self) -> Views {
        let mut views = self.views.clone();
        views.get_mut(self.view).update(&mut UpdateContext::new(&mut self.session, &[]));
        views
    }

    /// Undoes or redoes a change of the games.
    pub(crate) fn step_games(&mut self, direction: Direction) {
        let views = &mut self.views;
        if let Some((view, scene)) =
            self.session.step_games(direction, |view| views.get(view).scene())
        {
            views.get_mut(view).set_scene(&scene);
        }
    }

    /// Goes to a place of a lesson's stop, whose game and scene are set already.
    pub(crate) fn show_stop(&mut self, stop: &Stop, place: usize) {
        self.open(stop.view);
        self.session.announce(Event::GameOpened);
        // A view goes back to its first place when its game changes, so it must see the game first.
        self.update_views(None);
        self.views.get_mut(self.view).show_stop(&mut self.session, stop, place);
        self.update(None);
    }
}
