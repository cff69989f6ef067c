//! The Practice view: a position to win on the board, and the ladder of levels below.
//!
//! It has a game of its own, so it never disturbs that of the other views.

mod board;
mod card;
mod commands;
mod ladder;
mod logic;
mod message;
mod words;

use std::collections::HashMap;

use egui::{Rect, Ui};

use self::logic::{Beginning, Ladder};
pub use self::{
    commands::{GO_ON, HINT, SHOW_ME, TRY_AGAIN},
    logic::{Advice, Attempt, Drill, Hint, Idea, LevelProgress, Phase, Remark, RemarkKind},
};
use super::common::{
    command::{Command, Shortcut},
    context::{UiContext, UpdateContext},
    pacer::Pacer,
    view::{Outline, PlaceRange, View},
};
use crate::{
    analysis::practice::Trivial,
    document::{Reveal, Stop},
    game::{Position, Rules},
    session::Session,
    text::{card::Detail, t},
    widgets::{self, BoardPlaces, Cut, GAP, panel},
};

// A stop's places: before practice begins, the position, the idea, and the pick.
const PLACE_OF_POSITION: usize = 1;
const PLACE_OF_IDEA: usize = 2;
const PLACE_OF_PICK: usize = 3;

#[derive(Clone, Default)]
pub struct Practice {
    /// The game that the other fields are about.
    rules: Rules,
    /// Whether the user has asked to begin, though answers are hidden.
    is_asked_for: bool,
    /// What another view has asked for. It waits for the next update, which must see the game first.
    requested: Option<Beginning>,
    attempt: Option<Attempt>,
    ladder: Ladder,
    /// Those of other games on which a streak is under way.
    other_ladders: HashMap<Rules, Ladder>,
    pacer: Pacer,
    pub random: fastrand::Rng,
    /// All that the page may show. `None` until practice has begun.
    drill: Option<Drill>,
    /// The revision of the document that the drill was made from, if it lacked no answer.
    complete_at: Option<u64>,
    /// How many moves are on the board while the user looks at an earlier position.
    looks_back_to: Option<usize>,
    /// `None` once a drag has changed the game.
    game_before_drag: Option<Rules>,
}

impl Practice {
    /// `None` until practice has begun.
    pub fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()
    }

    /// Whether a slider is being dragged, and has changed the game.
    fn is_sliding(&mut self, ui: &Ui, rules: Rules) -> bool {
        if ui.ctx().dragged_id().is_none() {
            self.game_before_drag = Some(rules);
        } else if self.game_before_drag != Some(rules) {
            self.game_before_drag = None;
        }
        self.game_before_drag.is_none()
    }
}

impl View for Practice {
    fn update(&mut self, cx: &mut UpdateContext<'_>) {
        self.keep_up_with_game(cx);
        if !cx.is_on_screen {
            self.rest();
            return;
        }
        if !self.has_begun(cx.session) {
            self.rest();
            self.work_ahead(cx.session.all_moves());
            return;
        }
        self.refresh_drill(cx.session);
        if let Some(now) = cx.now {
            cx.wait = self.pass_time(cx.session, now);
        }
    }

    fn ui(&mut self, ui: &mut Ui, mut page: Rect, cx: &mut UiContext<'_>) {
        let rules = cx.session.rules();
        let ladder_height = ladder::height(page);
        let has_ladder = self.drill().is_some_and(|drill| has_ladder(drill, cx.session));
        let mut room = page.height() - BoardPlaces::height_on(page) - GAP;
        if has_ladder {
            room -= ladder_height + GAP;
        }
        let message_height = message::height(page).min(room).round();
        if self.drill.is_none() {
            cx.board.typed.clear();
        }

        // A position for every game that a slider passes would only flash.
        if self.is_sliding(ui, rules) {
            let face = board::resting_face(rules, t!("practice-title"));
            let places = BoardPlaces::cut_from(ui, &mut page, 0.0);
            self.show_board(ui, &places, cx, &face);
            let rect = panel(ui, page.cut_top(message_height, 0.0));
            widgets::placeholder(ui, rect, t!("ladder-sliding"));
            return;
        }

        // A card shares the message's room, so nothing moves when it appears.
        let card = self.drill().and_then(card::in_sight).filter(|_| self.looks_back_to.is_none());
        let mut face = self.face(cx.session);
        if card.is_some() {
            face.height_below = GAP + message_height;
        }
        let places = BoardPlaces::cut_from(ui, &mut page, face.height_below);
        let inputs = self.show_board(ui, &places, cx, &face);
        if let Some(card) = card {
            let mut rect = places.below;
            let scale = message::scale(rect);
            message::show_small(ui, rect.cut_bottom(message::SMALL_HEIGHT * scale, 6.0), self, cx);
            card.show(ui, rect, places.tile_grid(rules.max()), Detail::Usual, scale);
        } else {
            message::show_large(ui, page.cut_top(message_height, GAP), self, cx);
        }
        if has_ladder {
            ladder::show(ui, panel(ui, page.cut_top(ladder_height, 0.0)), self, cx);
        }
        // Only now, so that the message is about the position that has been drawn.
        for input in inputs {
            if self.take_input(&input, cx) {
                ui.request_repaint();
            }
        }
    }

    fn commands(&self, session: &Session) -> Vec<Shortcut> {
        commands::all(self, session)
    }

    fn run(&mut self, command: Command, cx: &mut UiContext<'_>) {
        commands::run(self, command, cx);
    }

    fn record(&self, session: &Session, stop: &mut Stop) {
        let position = match &self.attempt {
            // A position that is won is of no use to a class, but the one that it began with is.
            Some(attempt) if attempt.position.is_over() => attempt.position.rewound(attempt.start),
            Some(attempt) => attempt.position.clone(),
            None => Position::new(session.rules()),
        };
        stop.game = Some(position);
        if session.reveal < Reveal::Moves && self.has_begun(session) {
            stop.from = Some(PLACE_OF_POSITION as u32);
            stop.to = Some(PLACE_OF_PICK as u16);
        }
    }

    fn show_stop(&mut self, session: &mut Session, _: &Stop, place: usize) {
        self.begin_now(Beginning::Position(session.game().position()));
        self.is_asked_for = place >= PLACE_OF_POSITION;
        if let Some(attempt) = &mut self.attempt
            && attempt.level.is_none()
        {
            attempt.hint = match place {
                PLACE_OF_IDEA => Hint::Idea,
                PLACE_OF_PICK => Hint::Pick,
                _ => Hint::None,
            };
            attempt.is_clean = attempt.hint == Hint::None;
        }
    }

    fn outline(&self, _: &Session, stop: &Stop) -> Outline {
        let first = if stop.first_reveal() < Reveal::Moves { 0 } else { PLACE_OF_POSITION };
        Outline {
            places: Some(PlaceRange::new(first..=PLACE_OF_PICK, PLACE_OF_PICK)),
            printed_board: Some(stop.position()),
            ..Outline::default()
        }
    }
}

/// The panel stands before its levels come, so that nothing jumps.
fn has_ladder(drill: &Drill, session: &Session) -> bool {
    let is_planned = drill.attempt.as_ref().is_some_and(|attempt| attempt.level.is_none());
    let is_lessons_stop = is_planned && session.lesson.is_some();
    Trivial::of(session.rules()).is_none()
        && !is_lessons_stop
        && !session.awaits_consent(session.start())
}
