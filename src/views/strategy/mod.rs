//! The Strategy view: why the winner wins from the position on the board.

mod board;
pub mod commands;
mod exports;
mod grid;
mod guide_in_force;
mod offer;
mod pages;
mod proof;
mod round;
mod row;
mod rows;
mod safe_sums;
mod scene;
mod sums;
mod tempting;
mod why;

use egui::{Rect, Ui};

use self::{grid::ReplyCell, proof::KeptProof};
pub use self::{
    guide_in_force::{Departure, GuideInForce},
    proof::Proof,
    round::{Reason, Round, Row},
    safe_sums::{Sums, sum_count},
    scene::{Page, Scene},
};
use super::common::{
    command::{Command, Shortcut},
    context::{UiContext, UpdateContext},
    export::Export,
    view::{Outline, PlaceRange, View},
};
use crate::{
    analysis::ShortRule,
    document::{Reveal, SceneKeys, Stop},
    session::{Event, Moves, Session},
    work::ask,
};

#[derive(Clone, Default)]
pub struct Strategy {
    pub scene: Scene,
    pub sums: Sums,
    proof: KeptProof,
    /// Whether the last game had a card to draw.
    has_card: bool,
    /// The keyboard's place in the grid.
    grid_cursor: ReplyCell,
}

impl Strategy {
    /// `None` off screen, and where nobody has a move to win with.
    pub fn proof(&self, moves: Moves<'_>) -> Option<&Proof> {
        self.proof.get(moves)
    }

    fn revealed_proof(&self, session: &Session) -> Option<&Proof> {
        self.proof(session.revealed().moves?)
    }

    pub fn show_why(&mut self) {
        self.scene.page = Page::Why;
    }

    /// Colours this many running sums, and opens the page that has them.
    pub fn colour(&mut self, count: usize) {
        self.show_why();
        self.sums.colour(count);
    }

    /// The order of reading is the order of work.
    fn read_answers(&mut self, session: &mut Session) {
        let board = session.board();
        let position = session.game().position();
        let is_on_paper = session.is_on_paper;
        let needs_proof = !is_on_paper || session.revealed().moves.is_some();
        let moves = session.all_moves();

        // The rows come first, so that no search for a guide delays them.
        if needs_proof {
            moves.answer(&ask::Lookahead { board });
        }
        self.sums.read_answer(moves);
        if needs_proof && board.rules().foregone().is_none() {
            self.proof.update(moves, position);
        } else {
            self.proof.clear();
        }
        if is_on_paper {
            return;
        }
        // For the tiles.
        moves.evaluation(board);
        if self.scene.page == Page::Tempting {
            for rule in ShortRule::TEMPTING {
                moves.answer(&ask::Beaten { board, rule });
            }
        }
    }
}

impl View for Strategy {
    fn scene(&self) -> SceneKeys {
        SceneKeys::of(&self.scene)
    }

    fn set_scene(&mut self, keys: &SceneKeys) {
        self.scene = keys.read();
    }

    fn update(&mut self, cx: &mut UpdateContext<'_>) {
        if cx.events.contains(&Event::AnswersHidden) {
            self.sums.colour(0);
        }
        self.sums.set_board(cx.session.board());
        if cx.is_on_screen {
            self.read_answers(cx.session);
        } else {
            self.proof.clear();
        }
    }

    fn ui(&mut self, ui: &mut Ui, page: Rect, cx: &mut UiContext<'_>) {
        pages::show(ui, page, self, cx);
    }

    fn shows_lines(&self, _: &Session) -> bool {
        true
    }

    fn commands(&self, session: &Session) -> Vec<Shortcut> {
        commands::all(self, session)
    }

    fn run(&mut self, command: Command, cx: &mut UiContext<'_>) {
        commands::run(self, command, cx);
    }

    fn exports<'a>(&'a self, session: &'a Session) -> Vec<Export<'a>> {
        exports::all(self, session)
    }

    // A stop's place is a number of coloured sums.

    fn record(&self, session: &Session, stop: &mut Stop) {
        let coloured = self.sums.coloured_count() as u16;
        stop.game = Some(session.game().position());
        stop.to = (coloured > 0).then_some(coloured);
    }

    fn show_stop(&mut self, _: &mut Session, _: &Stop, place: usize) {
        // Starting from none takes the class's guesses away too.
        self.sums.colour(0);
        self.sums.colour(place);
    }

    fn outline(&self, _: &Session, stop: &Stop) -> Outline {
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
