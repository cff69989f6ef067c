//! A lesson, and the user's own lessons.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Stop, short_text};
use crate::text::Language;

/// How many lessons are kept after they have been replaced.
const EARLIER_LESSONS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lessons {
    /// The lesson that the user is making. Unlike a lesson's file it may be empty.
    #[serde(rename = "lesson")]
    pub own: Lesson,
    /// Those that it has replaced, the latest first.
    #[serde(rename = "earlier-lessons")]
    pub earlier: Vec<Lesson>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Lesson {
    #[serde(deserialize_with = "short_text")]
    pub title: String,
    /// They are shared, so that the copies of a long lesson that Undo keeps cost little.
    #[serde(rename = "stop")]
    pub stops: Vec<Arc<Stop>>,
    /// The file that it came from, or was last saved to.
    pub file: Option<String>,
}

/// A lesson on paper.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Handout {
    Worksheet,
    AnswerKey,
}

impl Lessons {
    /// Puts this lesson, which may be empty, in the place of the user's own.
    pub fn start_from(&mut self, lesson: Lesson) {
        let before = std::mem::replace(&mut self.own, lesson);
        self.earlier.retain(|earlier| *earlier != before && *earlier != self.own);
        if !before.is_blank() && before != self.own {
            self.earlier.insert(0, before);
        }
        self.earlier.truncate(EARLIER_LESSONS);
    }
}

impl Lesson {
    /// The number that a stop has on the worksheet, if it is there.
    pub fn question_number(&self, index: usize) -> Option<usize> {
        if !self.stops.get(index)?.is_on_worksheet() {
            return None;
        }
        Some(self.stops[..=index].iter().filter(|stop| stop.is_on_worksheet()).count())
    }

    pub fn is_blank(&self) -> bool {
        self.title.is_empty() && self.stops.is_empty()
    }

    /// That of its own words. Without any, it is the window's.
    pub fn language(&self) -> Language {
        let captions = self.stops.iter().flat_map(|stop| stop.caption.chars());
        let letters: Vec<char> =
            self.title.chars().chain(captions).filter(|c| c.is_alphabetic()).collect();
        let chinese = letters.iter().filter(|c| matches!(c, '\u{4e00}'..='\u{9fff}')).count();
        if letters.is_empty() {
            Language::current()
        } else if 5 * chinese >= letters.len() {
            Language::Zh
        } else {
            Language::En
        }
    }

    // An edit that names a stop that is not there does nothing. Stops are counted from 0.

    pub fn edit_stop(&mut self, index: usize, edit: impl FnOnce(&mut Stop)) {
        if let Some(stop) = self.stops.get_mut(index) {
            edit(Arc::make_mut(stop));
        }
    }

    pub fn swap_stops(&mut self, one: usize, other: usize) {
        if one.max(other) < self.stops.len() {
            self.stops.swap(one, other);
        }
    }

    pub fn delete_stop(&mut self, index: usize) {
        if index < self.stops.len() {
            self.stops.remove(index);
        }
    }
}
