//! The Explore view: the position on the board, and the map of all games.

mod counts;
#[path = "../difficulty.rs"]
mod difficulty;
#[path = "../in_sight.rs"]
mod in_sight;
#[path = "../judged_map.rs"]
mod judged_map;
mod options;
mod patterns;
#[path = "../preview.rs"]
mod preview;
mod rows;
#[path = "../sizing.rs"]
mod sizing;

use std::{cell::RefCell, ops::RangeInclusive};

use strum::VariantArray;

use self::sizing::KeptSize;
pub use self::{
    counts::Counted,
    difficulty::{DifficultyRequest, RowInSight},
    in_sight::MapInSight,
    judged_map::JudgedMap,
    options::{ExploreOptions, Formulas, MapOptions, MapPicture},
    preview::Preview,
    rows::RowRequest,
    sizing::Pictures,
};
use super::Memory;
pub use crate::formats::choices::{Alignment, Layer, Parity};
use crate::{
    formats::{screen::StoredScreen, settings::StoredSettings},
    game::{Board, Rules, limits},
    session::{Reveal, Session, UserPattern},
    views::{
        ViewsWork,
        common::logic::{Logic, OnPaper, Outline, Stored},
    },
    work::{AnyQuestion, ask, row_games},
};

#[derive(Default)]
pub struct Explore {
    pub options: ExploreOptions,
    pub preview: Preview,
    /// The large rows that are asked for and not done yet.
    pub requested: Option<RowRequest>,
    /// How the formulas fare, while their fields are open. It is private, since it tells of every row.
    judged_map: Option<JudgedMap>,
    /// The games that a slow layer or a formula is waiting for.
    pub difficulty: Option<DifficultyRequest>,
    pub is_difficulty_paused: bool,
    /// Whether the fields hold what has been typed since the last Enter, and is thus only a draft.
    is_typing_pattern: bool,
    /// The part of the map that was last drawn with a slow layer.
    pub sight: Vec<RowInSight>,
    kept_size: Option<KeptSize>,
    pub(super) memory: RefCell<Memory>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExploreAction {
    SetMap(MapOptions),
    SetAxisFormula(String),
    /// Shows the best line after this tile's pick, for as long as it is pointed at.
    Point(Option<u8>),
    /// The game on the board was clicked in these pictures, which stay sized for an earlier one.
    KeepSize {
        pictures: Pictures,
        sized_for: Rules,
    },

    /// The user has typed in the fields, which now hold this.
    TypePattern(UserPattern),
    /// What the fields hold is finished, so that typing over it begins another pattern.
    EnterPattern,
    /// Opens the fields with a known, a saved or an earlier pattern.
    ChoosePattern(UserPattern),
    /// Opens the fields for the user's own formulas.
    WritePattern,
    ClosePattern,
    /// Saves what the fields hold under this name.
    SavePattern(String),
    DeletePattern(String),

    /// Asks for the games up to this max that the conjecture may cover, and that are not computed.
    RequestCovered(u8),
    /// Asks for the rows with these values of max, in place of any asked for before.
    RequestRows(RangeInclusive<u8>),
    PauseRows(bool),
    CancelRows,
    ClearRows,
    /// This part of the map is on screen.
    See(Vec<RowInSight>),
    PauseDifficulty(bool),
}

impl Explore {
    pub(crate) fn apply(&mut self, session: &mut Session, action: ExploreAction) {
        let formulas = &mut self.options.formulas;
        let prefs = &mut session.prefs;
        match action {
            ExploreAction::SetMap(options) => self.options.map = options,
            ExploreAction::SetAxisFormula(formula) => formulas.axis = formula,
            ExploreAction::Point(pick) => self.preview.pointed = pick,
            ExploreAction::KeepSize { pictures, sized_for } => {
                self.keep_size(session, pictures, sized_for);
            }
            ExploreAction::TypePattern(pattern) => {
                formulas.type_in(prefs, pattern, self.is_typing_pattern);
                self.is_typing_pattern = true;
            }
            ExploreAction::EnterPattern => self.is_typing_pattern = false,
            ExploreAction::ChoosePattern(pattern) => {
                formulas.choose(prefs, pattern);
                self.is_typing_pattern = false;
            }
            ExploreAction::WritePattern => {
                formulas.write_own(prefs);
                self.is_typing_pattern = false;
            }
            ExploreAction::ClosePattern => formulas.open = false,
            ExploreAction::SavePattern(name) => formulas.save(prefs, name),
            ExploreAction::DeletePattern(name) => {
                prefs.patterns.remove(&name);
            }
            ExploreAction::RequestCovered(last) => self.request_covered(session, last),
            ExploreAction::RequestRows(maxes) => self.request_whole(session, &maxes),
            ExploreAction::PauseRows(is_paused) => {
                if let Some(request) = &mut self.requested {
                    request.is_paused = is_paused;
                }
            }
            ExploreAction::CancelRows => self.requested = None,
            ExploreAction::ClearRows => {
                self.requested = None;
                self.difficulty = None;
                session.forget_slow_rows();
            }
            ExploreAction::See(sight) => self.sight = sight,
            ExploreAction::PauseDifficulty(is_paused) => self.is_difficulty_paused = is_paused,
        }
    }

    /// The one that is chosen, unless it needs a slack, which a game with reuse does not have.
    pub fn picture(&self, session: &Session) -> MapPicture {
        match self.options.map.picture {
            MapPicture::OddAndEven if session.rules().reuse() => MapPicture::EveryGame,
            chosen => chosen,
        }
    }
}

/// For the strip after a move. With reuse, the map's own row answers them.
fn other_totals(board: Board) -> Vec<AnyQuestion> {
    let mut questions = Vec::new();
    if board.rules.reuse() {
        return questions;
    }
    for rules in row_games(board.rules.max(), board.rules.variant()) {
        if rules.total() > board.sum && rules != board.rules {
            questions.push(ask::OtherTotal { board: Board { rules, ..board } }.into());
        }
    }
    questions
}

impl Logic for Explore {
    fn questions(&self, session: &mut Session) -> Vec<AnyQuestion> {
        let board = session.board();
        let mut questions = self.preview.questions(session.all_moves());
        if session.is_on_paper {
            return match session.reveal {
                Reveal::Nothing => Vec::new(),
                _ if session.revealed().strip.is_none() || board.moves == 0 => questions,
                _ => [questions, other_totals(board)].concat(),
            };
        }
        let game = session.game();
        questions.extend(game.slip_questions(&game.moves_nearby()));
        if board.moves > 0 {
            questions.extend(other_totals(board));
        } else if board.rules.max() <= limits::SEARCH_MAX {
            questions.push(ask::Search { rules: board.rules }.into());
        }
        questions
    }

    /// The map fills while the user is elsewhere, so that it is whole when they come back.
    fn background_questions(&self, session: &Session) -> Vec<AnyQuestion> {
        if session.is_on_paper && session.revealed().strip.is_none() {
            return Vec::new();
        }
        let mut questions: Vec<AnyQuestion> =
            self.wanted_rows(session).into_iter().map(AnyQuestion::from).collect();
        if let Some(request) = &self.difficulty
            && !self.is_difficulty_paused
        {
            questions.push(request.question.clone().into());
        }
        questions
    }

    fn follow(&mut self, session: &mut Session, is_on_screen: bool) {
        self.preview.follow(session.board(), is_on_screen);
        if !is_on_screen {
            self.memory.get_mut().board.typed.clear();
        }
        self.follow_size(session);
        self.follow_formulas(session);
        self.follow_request(session);
        self.follow_difficulty(session, is_on_screen);
    }

    fn has_work_between_frames(&self) -> bool {
        self.judged_map.as_ref().is_some_and(|judged_map| !judged_map.is_done())
    }
}

impl Stored for Explore {
    fn read_options(&mut self, stored: &StoredScreen) {
        let own_axis = std::mem::take(&mut self.options.formulas.axis);
        self.options = ExploreOptions::read(stored);
        self.is_typing_pattern = false;
        // A screen that has no formula for the axis leaves the user's in its field.
        if stored.axis_formula.is_none() && self.options.map.alignment != Alignment::Formula {
            self.options.formulas.axis = own_axis;
        }
    }

    fn write_options(&self, stored: &mut StoredScreen) {
        self.options.write(stored);
    }

    fn read_settings(&mut self, stored: &StoredSettings) {
        self.options.formulas = Formulas::read(&stored.formulas);
    }

    fn write_settings(&self, stored: &mut StoredSettings) {
        stored.formulas = self.options.formulas.write();
    }

    fn read_work(&mut self, work: &ViewsWork) {
        self.options.formulas = Formulas::read(&work.formulas);
        self.is_typing_pattern = false;
    }

    fn write_work(&self, work: &mut ViewsWork) {
        work.formulas = self.options.formulas.write();
    }

    fn write_stop(&self, session: &Session, stop: &mut StoredScreen) {
        stop.game = Some(session.game().position());
    }

    fn outline(&self, stop: &StoredScreen) -> Outline {
        let options = ExploreOptions::read(stop);
        let mut on_paper = OnPaper::Picture;
        if options.is_about_map() {
            on_paper = OnPaper::Map { takes_minutes: options.needs_difficulties() };
        }
        Outline { places: None, stages: Reveal::VARIANTS.to_vec(), on_paper }
    }
}
