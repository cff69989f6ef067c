//! What a page can ask of the app.

use std::path::PathBuf;

use super::{algorithm::AlgorithmPage, command::Command, export::Format};
use crate::{
    document::{Handout, Lesson, ViewId},
    formats::answers::Source,
    game::{Player, Position, Rules},
    session::Session,
};

/// It is carried out once the frame is drawn. So all of a frame is about one position, and quick work
/// is done by the next, which then shows no gap where its answer will be.
pub enum Request {
    Change(Box<dyn FnOnce(&mut Session)>),
    Run(Command),

    /// Opens this view as it was left.
    Open(ViewId),
    OpenAlgorithm(AlgorithmPage),
    /// Opens the finished search of this game, to hold one's own against.
    ShowSearch(Rules),
    /// Opens Practice on this position of the game, or else on its levels.
    Practise(Option<Position>),
    /// Begins a game in this seat, against the perfect computer.
    PlayAs(Player),
    /// Opens Search on why the sum is no key in this game.
    ShowTwins(Rules),
    /// Opens Check on these answers.
    Mark(Source),

    // Stops and stages are counted from 0.
    /// Teaches the built-in lesson with this name, or else this file.
    TeachLesson(PathBuf),
    /// Makes the built-in lesson with this name, or else this file, the user's own.
    EditLesson(PathBuf),
    /// Teaches the user's own lesson from this stop on.
    TeachOwnFrom(usize),
    ShowStage {
        stop: usize,
        stage: usize,
    },
    EndLesson,
    /// Puts this stop of the user's own lesson on their screen.
    VisitStop(usize),
    /// Gives this stop the screen that is there now. It keeps its caption and its notes.
    ReplaceScreen(usize),

    // These need the window, for a dialog.
    /// Saves or copies the current view's export with this id.
    Export(&'static str, Format),
    SaveHandout(Handout, Lesson),
    ChooseAnswers,
    ChooseLessonToEdit,
}
