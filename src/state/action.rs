use std::{ops::RangeInclusive, path::PathBuf};

use super::{
    Formulas, Frame, Lesson, MapOptions, Notice, PlayOptions, Reveal, SearchOptions, Theme, View,
};
use crate::{
    formats::answers::Source,
    game::{Player, Position, Rules},
    text::Language,
    work::Lane,
};

/// Everything that the user can do. An action that does not apply just now does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    SetRules(Rules),
    SetView(View),
    SetTheme(Theme),
    /// `None` follows the system.
    SetLanguage(Option<Language>),
    SetFrame(Frame),
    SetProjector(bool),
    SetReveal(Reveal),
    /// Stops the work that the current view is waiting for.
    Stop,
    /// Starts again whatever was stopped or has failed.
    Retry,
    /// Consents to the time and memory that this lane's work waits for.
    Allow(Lane),
    Notify(Option<Notice>),
    /// Remembers where the last file went to or came from.
    SetFolder(String),

    /// Shows the best line after this opening, or again the best line of all.
    Preview(Option<u8>),
    /// Opens the line that Explore shows in Play.
    PlayOut,
    SetMap(MapOptions),
    /// Selects this game, and keeps the line after this opening in view.
    SelectOpening(Rules, u8),
    SetFormulas(Formulas),
    /// Asks for the games that the conjecture may cover and that are not computed.
    RequestCovered,
    /// Asks for the rows with these values of max, in place of any asked for before.
    RequestRows(RangeInclusive<u8>),
    PauseRows(bool),
    CancelRows,
    ClearRows,

    SetPlay(PlayOptions),
    Pick(u8),
    /// Back to a person's turn.
    Undo,
    Redo,
    Restart,
    LoadCode(String),
    /// Puts a position from one of the game's lines on the board.
    TurnTo(Position),
    RemoveVariation(Position),
    /// Takes the game with this index off the shelf.
    Restore(usize),

    /// Opens Strategy after this many moves of the game, with this opening if one is given.
    Why(usize, Option<u8>),
    /// Opens the row for this pick and answer at this depth, or closes the one that is open there.
    OpenRow(usize, Option<(u8, u8)>),
    ShowGrid(bool),
    /// Plays these moves, whoever's turn it is.
    PlayMoves(Vec<u8>),
    /// Opens Play with these moves after those on the board, ready to step through.
    Present(Vec<u8>),
    /// Opens Play with a person on this side, against the perfect computer.
    PlayAs(Player),

    /// Moves through the steps of the search, the sums in Strategy, or else the moves.
    Go(Go),
    /// Lets the computer move, or the search run, or holds them.
    TogglePause,
    SetSearch(SearchOptions),

    /// Searches this game from its opening.
    SearchGame(Rules),

    /// Opens Search on why the sum is no key in this game.
    ShowTwins(Rules),

    Teach(Box<Lesson>),
    /// Teaches the built-in lesson with this name, or else this file.
    OpenLesson(PathBuf),
    /// Shows this stage of this stop.
    ShowStage(usize, usize),
    EndLesson,
    /// Adds what is shown to the user's own lesson.
    AddStop,
    SetOwnLesson(Box<Lesson>),
    UndoOwnLesson,

    Check(Source),
    /// Opens the report on this file of the class, or again the class's table.
    OpenPaper(Option<usize>),
    /// Opens this game's start in Strategy.
    Explain(Rules),
}

/// Where to step to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    Back,
    Forward,
    /// To this move or step; past the end means the end.
    To(usize),
    OverCall,
    NextHit,
}
