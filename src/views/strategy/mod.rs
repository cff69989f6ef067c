//! The Strategy view: why the winner wins from the position on the board.

mod board;
pub mod commands;
mod exports;
mod grid;
mod lists;
mod offer;
mod pages;
mod reason;
mod round;
mod rows;
mod safe_sums;
mod scene;
mod sums;
mod tempting;

use std::time::{Duration, Instant};

use egui::{Rect, Ui};

use self::{grid::ReplyCell, pages::Hanging};
pub use self::{
    round::{LastMove, Round},
    safe_sums::{Sums, sum_count},
    scene::{Page, Scene},
};
use super::common::{
    board::board_stages,
    command::{Command, Shortcut},
    context::{UiContext, UpdateContext},
    export::Export,
    view::{Outline, PlaceRange, View},
};
use crate::{
    analysis::{ShortRule, advice::Grounds},
    document::{Reveal, SceneKeys, Stop},
    game::{Position, Winner},
    session::{Event, Moves, Session},
    work::ask,
};

/// How long the proof waits for a card that would take its place. Most are found sooner, and the
/// proof would only flash.
const WAIT_FOR_CARD: Duration = Duration::from_millis(80);

#[derive(Clone, Default)]
pub struct Strategy {
    pub scene: Scene,
    pub sums: Sums,
    /// It is kept from frame to frame, and from a page that may not show the moves.
    round: Option<Round>,
    /// The position and the page that the round is for, and whether it can still change.
    subject: Option<Subject>,
    has_card: bool,
    /// That of the last round. It holds while the next is awaited, so that the panels stand still.
    hanging: Hanging,
    /// The keyboard's place in the grid.
    grid_cursor: ReplyCell,
}

#[derive(Clone)]
struct Subject {
    position: Position,
    page: Page,
    since: Option<Instant>,
    is_settled: bool,
}

impl Strategy {
    /// `None` off screen, and where nobody has a move to win with. It takes the moves to show that they
    /// are not hidden.
    pub fn round(&self, _: Moves<'_>) -> Option<&Round> {
        self.round.as_ref()
    }

    fn revealed_round(&self, session: &Session) -> Option<&Round> {
        self.round(session.revealed().moves?)
    }

    /// A proof tells it as surely as a table does, and in a large game far sooner.
    fn winner(&self, session: &Session) -> Option<Winner> {
        match self.revealed_round(session) {
            Some(round) if !round.position.is_over() => Some(round.advice.winner().into()),
            _ => Some(session.verdict()?.winner),
        }
    }

    /// Whoever goes into a case is following the proof, even if a card wins from there.
    fn stay_on_proof(&mut self) {
        if self.scene.page == Page::Card
            && let Some(round) = &self.round
            && let Grounds::Cases { .. } = round.advice.grounds
        {
            self.scene.page = Page::Proof;
        }
    }

    /// Colours this many running sums, and opens the page that has them.
    pub fn colour(&mut self, count: usize) {
        self.scene.page = Page::Card;
        self.sums.colour(count);
    }

    fn forget_round(&mut self) {
        self.round = None;
        self.subject = None;
    }

    /// The order of reading is the order of work.
    fn read_answers(&mut self, cx: &mut UpdateContext<'_>) {
        let board = cx.session.board();
        let is_on_paper = cx.session.is_on_paper;
        let is_needed = !is_on_paper || cx.session.revealed().moves.is_some();
        if is_needed && board.rules().foregone().is_none() {
            self.update_round(cx);
        } else {
            self.forget_round();
        }
        let moves = cx.session.all_moves();
        if is_on_paper {
            return;
        }
        // For the grid and the tiles.
        moves.answer(&ask::Lookahead { board });
        moves.evaluation(board);
        if self.scene.page == Page::Tempting {
            for rule in ShortRule::TEMPTING {
                moves.answer(&ask::Beaten { board, rule });
            }
        }
    }

    fn update_round(&mut self, cx: &mut UpdateContext<'_>) {
        let position = cx.session.game().position();
        let page = self.scene.page;
        self.subject.take_if(|subject| subject.position != position || subject.page != page);
        let subject = self.subject.get_or_insert(Subject {
            position,
            page,
            since: cx.now,
            is_settled: false,
        });
        if subject.is_settled {
            return;
        }
        let position = &subject.position;
        let moves = cx.session.all_moves();
        if page == Page::Proof {
            self.round = Round::of(moves, position, Moves::advice_without_card);
        }
        let usual = Round::of(moves, position, Moves::advice);
        self.has_card = usual.as_ref().is_some_and(|round| round.advice.card().is_some());
        if page == Page::Proof {
            subject.is_settled = usual.is_some() && self.round.is_some();
        } else if usual.is_some() {
            subject.is_settled = true;
            self.round = usual;
        } else {
            self.round = Round::of(moves, position, Moves::advice_without_card);
            subject.since = subject.since.or(cx.now);
            let waited = cx.now.zip(subject.since).map(|(now, since)| now - since);
            let wait = WAIT_FOR_CARD.saturating_sub(waited.unwrap_or_default());
            if !wait.is_zero() {
                self.round = None;
                cx.wait = Some(wait);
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
            self.read_answers(cx);
        } else {
            self.forget_round();
        }
    }

    fn ui(&mut self, ui: &mut Ui, page: Rect, cx: &mut UiContext<'_>) {
        pages::show(ui, page, self, cx);
    }

    fn shows_lines(&self, _: &Session) -> bool {
        true
    }

    fn stages(&self, session: &Session) -> Vec<Reveal> {
        board_stages(session.board())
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
        Outline { places, ends_with_answer: last > 0, stages, ..Outline::default() }
    }
}
