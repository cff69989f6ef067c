use std::{path::Path, sync::Arc};

use super::Stop;
use crate::{
    formats::{
        lesson::{self, LessonError, StoredLesson},
        screen::unless_default,
    },
    text::Language,
};

#[derive(Debug, PartialEq, Eq)]
pub struct BuiltInLesson {
    pub name: &'static str,
    file: &'static str,
    /// The title and the captions, a line each.
    pub chinese: &'static str,
}

pub const LESSONS: [BuiltInLesson; 2] = [
    BuiltInLesson {
        name: "memoization",
        file: include_str!("../../../assets/lessons/memoization.toml"),
        chinese: include_str!("../../../assets/lessons/memoization.zh.txt"),
    },
    BuiltInLesson {
        name: "playground",
        file: include_str!("../../../assets/lessons/playground.toml"),
        chinese: include_str!("../../../assets/lessons/playground.zh.txt"),
    },
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    pub title: String,
    /// They are shared, so that the copies of a long lesson that undo keeps cost little.
    pub stops: Vec<Arc<Stop>>,
    translation: Option<Translation>,
}

/// Which built-in lesson a lesson is, and the language that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Translation {
    of: &'static BuiltInLesson,
    language: Language,
}

impl Lesson {
    pub(in crate::state) fn new(title: String, stops: impl Iterator<Item = Stop>) -> Self {
        Self { title, stops: stops.map(Arc::new).collect(), translation: None }
    }

    /// A built-in lesson by its name, or else a file.
    ///
    /// # Errors
    /// If the file cannot be read, has a mistake, or has no stop.
    pub fn find(name: &Path) -> Result<Self, LessonError> {
        match LESSONS.iter().find(|built_in| name.as_os_str() == built_in.name) {
            Some(built_in) => Self::translate(built_in),
            None => Ok(Self::read(&lesson::load(name)?)),
        }
    }

    fn read(stored: &StoredLesson) -> Self {
        Self::new(stored.title.clone().unwrap_or_default(), stored.stops.iter().map(Stop::read))
    }

    /// The text of its file, or `None` if that would be too large to open again.
    pub fn to_file(&self) -> Option<String> {
        let stops = self.stops.iter().map(|stop| stop.write()).collect();
        lesson::to_text(&StoredLesson::new(unless_default(self.title.clone()), stops))
    }

    /// A built-in lesson in the current language.
    fn translate(built_in: &'static BuiltInLesson) -> Result<Self, LessonError> {
        let language = Language::current();
        let mut lesson = Self::read(&lesson::parse(built_in.file)?);
        lesson.translation = Some(Translation { of: built_in, language });
        if language == Language::Zh {
            let mut lines = built_in.chinese.lines().map(str::to_owned);
            lesson.title = lines.next().unwrap_or_default();
            for (stop, line) in lesson.stops.iter_mut().zip(lines) {
                Arc::make_mut(stop).caption = line;
            }
        }
        Ok(lesson)
    }

    /// Puts a built-in lesson into the current language.
    pub(super) fn follow_language(&mut self) {
        if let Some(translation) = self.translation
            && translation.language != Language::current()
            && let Ok(lesson) = Self::translate(translation.of)
        {
            *self = lesson;
        }
    }
}
