use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::Stop;
use crate::{
    formats::{
        lesson::{self, BuiltInLesson, FoundLesson, LessonError, StoredLesson},
        screen::unless_default,
    },
    text::Language,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    pub title: String,
    /// They are shared, so that the copies of a long lesson that undo keeps cost little.
    pub stops: Vec<Arc<Stop>>,
    /// The file that the user's own lesson came from, or was last saved to.
    pub file: Option<PathBuf>,
    translation: Option<Translation>,
}

/// Which built-in lesson a lesson is, and the language that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Translation {
    of: &'static BuiltInLesson,
    language: Language,
}

impl Lesson {
    pub(crate) fn new(title: String, stops: impl Iterator<Item = Stop>) -> Self {
        Self { title, stops: stops.map(Arc::new).collect(), file: None, translation: None }
    }

    /// A built-in lesson by its name, or else a file.
    ///
    /// # Errors
    /// If the file cannot be read, has a mistake, or has no stop.
    pub fn find(name: &Path) -> Result<Self, LessonError> {
        Ok(Self::of(&lesson::find(name)?))
    }

    pub(crate) fn of(found: &FoundLesson) -> Self {
        match found {
            FoundLesson::BuiltIn(built_in) => Self::translate(built_in),
            FoundLesson::File(stored) => Self::read(stored),
        }
    }

    fn read(stored: &StoredLesson) -> Self {
        Self::new(stored.title.clone().unwrap_or_default(), stored.stops.iter().map(Stop::read))
    }

    /// The lesson as it was found under this name, which is a file unless it is built in.
    pub(super) fn kept_in(mut self, name: &Path) -> Self {
        if self.translation.is_none() {
            self.file = std::path::absolute(name).ok();
        }
        self
    }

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

    /// A copy that no longer follows the language, and so can be edited.
    pub(super) fn detached(&self) -> Self {
        Self { translation: None, ..self.clone() }
    }

    pub(super) fn stop_mut(&mut self, index: usize) -> Option<&mut Stop> {
        Some(Arc::make_mut(self.stops.get_mut(index)?))
    }

    /// `None` for a stop that is text alone, too.
    pub(super) fn screen_stop_mut(&mut self, index: usize) -> Option<&mut Stop> {
        self.stop_mut(index).filter(|stop| stop.text.is_none())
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

    /// The text of its file, or `None` if that would be too large to open again.
    pub fn to_file(&self) -> Option<String> {
        let stops = self.stops.iter().map(|stop| stop.write()).collect();
        lesson::to_text(&StoredLesson::new(unless_default(self.title.clone()), stops))
    }

    /// A built-in lesson in the current language.
    fn translate(built_in: &'static BuiltInLesson) -> Self {
        let read = |file| Self::read(&lesson::parse(file).expect("the built-in lessons are sound"));
        let language = Language::current();
        let mut lesson = read(built_in.file);
        lesson.translation = Some(Translation { of: built_in, language });
        if language == Language::Zh {
            let words = read(built_in.chinese);
            lesson.title = words.title;
            for (stop, words) in lesson.stops.iter_mut().zip(&words.stops) {
                let stop = Arc::make_mut(stop);
                stop.caption.clone_from(&words.caption);
                stop.notes.clone_from(&words.notes);
                if stop.text.is_some() {
                    stop.text.clone_from(&words.text);
                }
            }
        }
        lesson
    }

    /// Puts a built-in lesson into the current language.
    pub(super) fn follow_language(&mut self) {
        if let Some(translation) = self.translation
            && translation.language != Language::current()
        {
            *self = Self::translate(translation.of);
        }
    }
}
