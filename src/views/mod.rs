//! The views. Each is one struct in one folder, and all that others know of it is the trait [`View`].

pub mod check;
pub mod common;
pub mod explore;
pub mod play;
pub mod search;
pub mod strategy;
mod workspace;

use serde_json::Value;

pub use self::{common::view::View, workspace::Workspace};
use crate::document::{BadKey, KeyCheck, SceneKeys, ViewId};

#[derive(Clone, Default)]
pub struct Views {
    pub explore: explore::Explore,
    pub play: play::Play,
    pub strategy: strategy::Strategy,
    pub practice: play::Practice,
    pub search: search::Search,
    pub check: check::Check,
}

impl Views {
    pub fn get(&self, view: ViewId) -> &dyn View {
        match view {
            ViewId::Explore => &self.explore,
            ViewId::Play => &self.play,
            ViewId::Strategy => &self.strategy,
            ViewId::Practice => &self.practice,
            ViewId::Search => &self.search,
            ViewId::Check => &self.check,
        }
    }

    pub fn get_mut(&mut self, view: ViewId) -> &mut dyn View {
        match view {
            ViewId::Explore => &mut self.explore,
            ViewId::Play => &mut self.play,
            ViewId::Strategy => &mut self.strategy,
            ViewId::Practice => &mut self.practice,
            ViewId::Search => &mut self.search,
            ViewId::Check => &mut self.check,
        }
    }
}

/// The [`KeyCheck`] that files are read with.
///
/// # Errors
/// If no view has this key, or it cannot have this value.
pub fn check_key(key: &str, value: &Value) -> Result<(), BadKey> {
    const OF_EACH_VIEW: [KeyCheck; 4] = [
        SceneKeys::check::<explore::Scene>,
        SceneKeys::check::<play::Scene>,
        SceneKeys::check::<strategy::Scene>,
        SceneKeys::check::<search::Scene>,
    ];
    for check in OF_EACH_VIEW {
        match check(key, value) {
            Err(BadKey::Unknown) => {}
            checked => return checked,
        }
    }
    Err(BadKey::Unknown)
}
