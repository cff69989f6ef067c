use super::{Link, Notice, PrefsAction, Reveal, View};
use crate::{
    game::Rules,
    lessons::LessonAction,
    views::{
        check::logic::CheckAction, explore::logic::ExploreAction, play::logic::PlayAction,
        practice::logic::PracticeAction, search::logic::SearchAction,
        strategy::logic::StrategyAction,
    },
    work::Lane,
};

/// Everything that the user can do. An action that does not apply just now does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    SetRules(Rules),
    SetView(View),
    SetReveal(Reveal),
    /// Shows the best line after this tile's pick, for as long as it is pointed at.
    Point(Option<u8>),
    Notify(Option<Notice>),
    /// Stops the work that the current view is waiting for.
    Stop,
    /// Starts again whatever was stopped or has failed.
    Retry,
    /// Consents to the time and memory that this lane's work waits for.
    Allow(Lane),

    Prefs(PrefsAction),
    Link(Link),
    Lessons(LessonAction),

    Explore(ExploreAction),
    Play(PlayAction),
    Strategy(StrategyAction),
    Practice(PracticeAction),
    Search(SearchAction),
    Check(CheckAction),
}

/// Lets `state.apply(PlayAction::Undo)` stand for `state.apply(Action::Play(PlayAction::Undo))`.
macro_rules! wrap {
    ($($variant:ident($action:ty)),+ $(,)?) => {
        $(impl From<$action> for Action {
            fn from(action: $action) -> Self {
                Self::$variant(action)
            }
        })+
    };
}

wrap! {
    Prefs(PrefsAction),
    Link(Link),
    Lessons(LessonAction),
    Explore(ExploreAction),
    Play(PlayAction),
    Strategy(StrategyAction),
    Practice(PracticeAction),
    Search(SearchAction),
    Check(CheckAction),
}
