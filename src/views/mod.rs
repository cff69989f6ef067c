//! The views. Each is one struct in one folder: its `logic`, which has no egui, lies beside its page,
//! sidebar, commands and figures. A view is given itself and the session, so it cannot reach another.

pub mod check;
pub(crate) mod common;
mod erased;
pub mod explore;
pub mod play;
pub mod practice;
pub mod search;
pub mod strategy;
mod workspace;

pub use self::workspace::{Screen, Workspace};
pub(crate) use self::{common::logic::ViewsWork, erased::AnyView};
use crate::session::{Session, ViewId};

/// Makes the struct that holds the views, and the ways from a name or an action to one of them.
macro_rules! views {
    ($($field:ident: $view:ident, $action:ident;)+) => {
        #[derive(Default)]
        pub struct Views {
            $(pub $field: $field::logic::$view,)+
        }

        /// An action of any view.
        #[derive(Clone, Debug, PartialEq)]
        pub enum ViewAction {
            $($view($field::logic::$action),)+
        }

        $(impl From<$field::logic::$action> for ViewAction {
            fn from(action: $field::logic::$action) -> Self {
                Self::$view(action)
            }
        })+

        impl Views {
            pub(crate) fn get(&self, view: ViewId) -> &dyn AnyView {
                match view {
                    $(ViewId::$view => &self.$field,)+
                }
            }

            pub(crate) fn get_mut(&mut self, view: ViewId) -> &mut dyn AnyView {
                match view {
                    $(ViewId::$view => &mut self.$field,)+
                }
            }

            fn apply(&mut self, session: &mut Session, action: ViewAction) {
                match action {
                    $(ViewAction::$view(action) => self.$field.apply(session, action),)+
                }
            }
        }
    };
}

views! {
    explore: Explore, ExploreAction;
    play: Play, PlayAction;
    strategy: Strategy, StrategyAction;
    practice: Practice, PracticeAction;
    search: Search, SearchAction;
    check: Check, CheckAction;
}
