//! The Strategy view: why the winner wins from the position on the board.

#[path = "../guide_in_force.rs"]
mod guide_in_force;
#[path = "../proof.rs"]
mod proof;
#[path = "../round.rs"]
mod round;
mod sums;

use std::{cell::RefCell, sync::Arc};

pub use self::{
    guide_in_force::{Departure, GuideInForce},
    proof::Proof,
    round::{Reason, Round, Row},
    sums::Sums,
};
use super::Memory;
use crate::{
    analysis::{Finding, ShortRule},
    formats::screen::{StoredScreen, unless_default},
    game::Board,
    session::{Event, Link, Moves, Reveal, Session},
    views::common::logic::{Logic, Outline, PlaceRange, Stored},
    work::{AnyQuestion, ask},
};

#[derive(Default)]
pub struct Strategy {
    pub tab: Tab,
    /// The board that the other fields are about.
    board: Board,
    /// It is private, since the moves may be hidden. `None` where nobody has a move to win with.
    proof: Option<Proof>,
    /// With reuse: for each sum from 0 to the total, whether it is safe to leave. It is private, since
    /// the user uncovers each one.
    safe_sums: Arc<[bool]>,
    /// With reuse: how many running sums are coloured, from the total down.
    pub coloured: usize,
    /// Sums that the class has asked about before their turn, the latest last.
    guesses: Vec<i64>,
    /// Whether the latest guess has come after the latest colouring, and so is the one to explain.
    explains_guess: bool,
    pub(super) memory: RefCell<Memory>,
}

/// What is shown below the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[default]
    Why,
    Answers,
    Tempting,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StrategyAction {
    OpenTab(Tab),
    /// Colours this many running sums, or all of them if there are fewer.
    Colour(usize),
    /// Uncovers whether this one sum is safe.
    Guess(i64),
}

impl Strategy {
    /// It takes the moves to show that they are not hidden.
    pub fn proof(&self, _: Moves<'_>) -> Option<&Proof> {
        self.proof.as_ref()
    }

    pub(crate) fn apply(&mut self, _: &mut Session, action: StrategyAction) {
        match action {
            StrategyAction::OpenTab(tab) => self.tab = tab,
            StrategyAction::Colour(count) => {
                self.tab = Tab::Why;
                if count < self.coloured || count == 0 {
                    self.guesses.clear();
                }
                self.coloured = count;
                self.explains_guess = false;
            }
            StrategyAction::Guess(sum) => {
                let board = self.board;
                if sum_count(board) > 0 && (board.sum..=board.rules.total()).contains(&sum) {
                    self.guesses.retain(|&other| other != sum);
                    self.guesses.push(sum);
                    self.explains_guess = true;
                }
            }
        }
    }
}

/// A game that the winner's side loses by following this rule.
pub fn beaten(moves: Moves<'_>, rule: ShortRule) -> Option<&Finding<Vec<u8>>> {
    moves.answer(&ask::Beaten { board: moves.session().board(), rule })
}

/// How many running sums there are to colour on a board.
pub fn sum_count(board: Board) -> usize {
    if board.rules.reuse() && !board.is_over() { board.needed() as usize + 1 } else { 0 }
}

impl Logic for Strategy {
    /// The rows come first, so that no search for a guide delays them.
    fn questions(&self, session: &mut Session) -> Vec<AnyQuestion> {
        let board = self.board;
        let mut questions = vec![ask::Lookahead { board }.into()];
        if sum_count(board) > 0 {
            questions.push(ask::SafeSums { rules: board.rules }.into());
        }
        if let Some(proof) = &self.proof {
            questions.extend(proof.questions());
        }
        // For the tiles. If nothing else chooses the winner's move, it is that of best play too.
        questions.push(ask::Evaluation { board }.into());
        if self.tab == Tab::Tempting {
            questions.extend(ShortRule::TEMPTING.map(|rule| ask::Beaten { board, rule }.into()));
        }
        let game = session.game();
        questions.extend(game.slip_questions(&game.moves_nearby()));
        questions
    }

    /// Another game begins with no sum coloured.
    fn follow(&mut self, session: &mut Session, is_on_screen: bool) {
        if !is_on_screen {
            self.memory.get_mut().board.typed.clear();
        }
        let board = session.board();
        if board != self.board {
            self.guesses.clear();
        }
        if board.rules != self.board.rules {
            self.coloured = 0;
        }
        self.board = board;
        self.coloured = self.coloured.min(sum_count(board));
        let safe_sums = session.all_moves().answer(&ask::SafeSums { rules: board.rules });
        self.safe_sums = safe_sums.cloned().unwrap_or_default();

        self.proof = None;
        if is_on_screen && board.rules.foregone().is_none() {
            let position = session.game().position();
            self.proof = Some(Proof::of(session.all_moves(), &position));
        }
    }

    fn notice(&mut self, _: &Session, event: Event) {
        if event == Event::AnswersHidden {
            self.coloured = 0;
            self.guesses.clear();
        }
    }

    fn arrive(&mut self, session: &mut Session, link: Link) {
        if let Link::Explain(rules) = link {
            session.open_at_start(rules);
            self.tab = Tab::Why;
        }
    }
}

/// A place is a number of coloured sums.
impl Stored for Strategy {
    fn read_options(&mut self, stored: &StoredScreen) {
        self.tab = if stored.grid == Some(true) { Tab::Answers } else { Tab::Why };
    }

    fn write_options(&self, stored: &mut StoredScreen) {
        stored.grid = unless_default(self.tab == Tab::Answers);
    }

    fn write_stop(&self, session: &Session, stop: &mut StoredScreen) {
        stop.game = Some(session.game().position());
        stop.to = unless_default(self.coloured as u16);
    }

    fn show_stop(&mut self, _: &mut Session, _: &StoredScreen, place: usize) {
        self.guesses.clear();
        self.coloured = place;
    }

    fn place(&self) -> usize {
        self.coloured
    }

    fn return_to(&mut self, place: usize) {
        self.coloured = place;
    }

    fn outline(&self, stop: &StoredScreen) -> Outline {
        let board = stop.position().board();
        let last = sum_count(board);
        let mut stages = vec![Reveal::Verdict];
        if !board.is_over() {
            stages.push(Reveal::Moves);
        }
        let places = (last > 0).then_some(PlaceRange::new(0..=0, last));
        Outline { places, stages, ..Outline::default() }
    }
}
