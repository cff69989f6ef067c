//! The lessons that come with the program.

use std::{path::Path, sync::Arc};

use crate::{
    document::Lesson,
    formats::lesson::{self, LessonError},
    text::Language,
    views::check_key,
};

#[derive(Debug, PartialEq, Eq)]
pub struct BuiltInLesson {
    pub name: &'static str,
    pub file: &'static str,
    /// Its words, as a lesson whose stops are all text.
    pub chinese: &'static str,
}

pub static LESSONS: [BuiltInLesson; 3] = [
    BuiltInLesson {
        name: "memoization",
        file: include_str!("../../assets/lessons/memoization.toml"),
        chinese: include_str!("../../assets/lessons/memoization.zh.toml"),
    },
    BuiltInLesson {
        name: "playground",
        file: include_str!("../../assets/lessons/playground.toml"),
        chinese: include_str!("../../assets/lessons/playground.zh.toml"),
    },
    BuiltInLesson {
        name: "patterns",
        file: include_str!("../../assets/lessons/patterns.toml"),
        chinese: include_str!("../../assets/lessons/patterns.zh.toml"),
    },
];

/// A built-in lesson by its name, or else a file.
///
/// # Errors
/// If the file cannot be read, has a mistake, or has no stop.
pub fn find(name: &Path) -> Result<Lesson, LessonError> {
    match BuiltInLesson::named(name) {
        Some(built_in) => Ok(built_in.in_current_language()),
        None => lesson::load(name, check_key),
    }
}

impl BuiltInLesson {
    pub(super) fn named(name: &Path) -> Option<&'static Self> {
        LESSONS.iter().find(|built_in| name.as_os_str() == built_in.name)
    }

    pub(super) fn in_current_language(&self) -> Lesson {
        let read = |file| lesson::parse(file, check_key).expect("the built-in lessons are sound");
        let mut lesson = read(self.file);
        if Language::current() == Language::Zh {
            let words = read(self.chinese);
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
}
