//! Practice: which position is dealt, and what the user can ask of the coach.

use std::{collections::HashMap, mem};

use egui::{Key, Rect, Ui};

use super::{Attempt, Computer, GO_ON, Hint, Phase, Seat, ladder::Ladder};
use crate::{
    analysis::practice::{Level, Trivial},
    document::{Reveal, Stop},
    game::{Position, Rules},
    session::{Event, Notice, Session},
    views::common::{
        board::{Ways, apply_to_game, board_input, game_ways, later_moves},
        command::{Command, REVEAL_MORE, Shortcut, bare, ctrl},
        context::{UiContext, UpdateContext},
        view::{Outline, PlaceRange, View},
    },
    widgets::BoardInput,
    work::ask,
};

pub const HINT: Command = Command::new("hint", &[bare(Key::I), bare(Key::PageDown)]);
pub const SHOW_ME: Command = Command::new("show-me", &[bare(Key::S)]);
pub const PLAY_ON: Command = Command::new("play-on", &[bare(Key::C)]);
/// A slip never gets into the user's games, but it is what they mean to undo.
pub const TRY_AGAIN: Command = Command::new("try-again", &[ctrl(Key::Z)]);

// A stop's places: before practice begins, the position, the idea, and the pick.
const PLACE_OF_POSITION: usize = 1;
const PLACE_OF_IDEA: usize = 2;
const PLACE_OF_PICK: usize = 3;

#[derive(Clone, Default)]
pub struct Practice {
    pub computer: Computer,
    /// The game that the other fields are about.
    rules: Rules,
    /// Whether the user has asked to begin, though answers are hidden.
    is_asked_for: bool,
    attempt: Option<Attempt>,
    pub(super) ladder: Ladder,
    /// Those of other games on which a streak is under way.
    other_ladders: HashMap<Rules, Ladder>,
    /// Whether the next update is to put the end of the attempt on the board, wherever the user looks.
    must_deal: bool,
    /// `None` once a drag has changed the game.
    pub(super) game_before_drag: Option<Rules>,
}

// What the user does

impl Practice {
    /// The user's seat gives the winner away. So practice needs the stage that reveals the moves, or
    /// else the user's asking for it, which reveals nothing in the other views.
    pub fn has_begun(&self, session: &Session) -> bool {
        session.reveal >= Reveal::Moves || self.is_asked_for
    }

    /// `None` until practice has begun and a position is dealt.
    pub fn attempt(&self, session: &Session) -> Option<&Attempt> {
        if self.has_begun(session) { self.attempt.as_ref() } else { None }
    }

    pub fn levels(&self) -> Vec<Level> {
        self.ladder.levels().collect()
    }

    /// Begins on this position of the game, or else on its ladder, though answers are hidden.
    pub fn begin(&mut self, position: Option<Position>) {
        self.is_asked_for = true;
        self.leave_planned_position();
        if let Some(position) = position
            && position.rules() == self.rules
            && position.board().foregone().is_none()
        {
            self.set_attempt(position, None);
        }
    }

    pub fn choose_level(&mut self, level: Level) {
        if self.levels().contains(&level) {
            self.ladder.chosen = Some(level);
            self.attempt = None;
        }
    }

    /// Forgets which of this game's levels are completed.
    pub fn clear_progress(&mut self, cx: &mut UiContext<'_>) {
        cx.change(Session::clear_levels);
        self.ladder.clear_streaks();
    }

    pub fn pick(&mut self, number: u8, cx: &mut UiContext<'_>) {
        let Some(attempt) = &mut self.attempt else { return };
        if !cx.session.is_dealt() || !attempt.accepts_picks(cx.session.board()) {
            return;
        }
        match cx.session.game().position().play([number]) {
            Ok(next) => {
                attempt.play(next, &mut self.ladder);
                self.must_deal = true;
                cx.change(|session| session.notice = None);
            }
            Err(error) => cx.notify(Notice::BadInput(error)),
        }
    }

    pub(super) fn take_input(&mut self, input: BoardInput, cx: &mut UiContext<'_>) {
        match input {
            BoardInput::Pick(number) => self.pick(number, cx),
            BoardInput::Restart => self.attempt = None,
            other => apply_to_game(cx, other, later_moves(cx.session.game())),
        }
    }

    /// Carries out one of the coach's commands.
    fn coach(&mut self, command: Command) {
        let Some(attempt) = &mut self.attempt else { return };
        self.must_deal = true;
        match (command, attempt.slip()) {
            (HINT, _) => {
                attempt.hint = if attempt.hint == Hint::None { Hint::Idea } else { Hint::Pick };
                attempt.miss(&mut self.ladder);
            }
            (SHOW_ME, _) => {
                attempt.try_again();
                attempt.hint = Hint::Pick;
            }
            (PLAY_ON, Some(slip)) => attempt.phase = Phase::PlayingOn(slip),
            (TRY_AGAIN | GO_ON, Some(_)) => attempt.try_again(),
            (GO_ON, None) => self.attempt = None,
            _ => {}
        }
    }
}

// What an update does

impl Practice {
    fn keep_up_with_game(&mut self, cx: &UpdateContext<'_>) {
        if cx.events.contains(&Event::GameOpened) {
            self.is_asked_for = false;
            self.leave_planned_position();
        }
        if cx.events.contains(&Event::AnswersHidden) {
            self.is_asked_for = false;
        }
        let rules = cx.session.rules();
        if rules == self.rules {
            return;
        }
        let resumed = self.other_ladders.remove(&rules).unwrap_or_default();
        let left = mem::replace(&mut self.ladder, resumed);
        if left.levels().any(|level| left.streak(level) > 0) {
            self.other_ladders.insert(self.rules, left);
        }
        self.rules = rules;
        self.is_asked_for = false;
        self.attempt = None;
    }

    /// Drops an attempt that is not from the ladder.
    fn leave_planned_position(&mut self) {
        self.attempt.take_if(|attempt| attempt.level.is_none());
    }

    fn set_attempt(&mut self, position: Position, level: Option<Level>) {
        self.attempt = Some(Attempt::new(position, level));
        self.must_deal = true;
    }

    /// Another view that has the dealt position on its board is as good as a hint.
    fn wait_off_screen(&mut self, session: &Session) {
        self.computer.rest();
        self.must_deal = true;
        if let Some(attempt) = &mut self.attempt
            && session.is_dealt()
            && !attempt.line.is_over()
        {
            attempt.miss(&mut self.ladder);
        }
    }

    /// A game with nothing to practise starts no work.
    fn fill_ladder(&mut self, session: &mut Session) {
        if Trivial::of(self.rules).is_some() {
            return;
        }
        let start = session.start();
        let moves = session.all_moves();
        if let Some(card) = moves.card(start)
            && self.ladder.is_empty()
            && let Some(course) = moves.answer(&ask::Course { start, card: card.cloned() })
        {
            self.ladder.fill(course, &mut self.computer.random);
        }
        // It is for this that a large game asks for consent, even if the map has its cell.
        moves.answer(&ask::WinningPicks { board: start });
    }

    /// Takes the next position from the ladder, once that has any.
    fn take_next_position(&mut self, session: &Session) {
        let completed = &session.document().levels;
        let first_open = self.ladder.levels().find(|&level| !completed.has(self.rules, level));
        let level = self.ladder.chosen.or(first_open).unwrap_or(Level::WholeGame);
        if let Some(position) = self.ladder.deal(level) {
            self.set_attempt(position, Some(level));
        }
    }

    fn play_attempt(&mut self, cx: &mut UpdateContext<'_>) {
        let Some(attempt) = self.attempt.as_mut() else { return };
        let is_dealt = cx.session.is_dealt() && *cx.session.game().line() == attempt.line;
        if mem::take(&mut self.must_deal) || !is_dealt {
            cx.session.deal(attempt.line.clone());
        }
        attempt.use_answers(cx.session, &mut self.ladder);
        if !attempt.is_computers_turn() || !attempt.is_on_board(cx.session) {
            self.computer.rest();
            return;
        }
        let replies = attempt.replies(&self.ladder);
        if let Some(pick) = self.computer.take_turn(cx, Seat::Perfect, replies) {
            attempt.line.push(pick);
            cx.session.deal(attempt.line.clone());
        }
    }
}

impl View for Practice {
    fn update(&mut self, cx: &mut UpdateContext<'_>) {
        self.keep_up_with_game(cx);
        if !cx.is_on_screen {
            self.wait_off_screen(cx.session);
            return;
        }
        if self.attempt.is_none() {
            self.fill_ladder(cx.session);
        }
        if self.attempt.is_none() && self.has_begun(cx.session) {
            self.take_next_position(cx.session);
        }
        if self.attempt(cx.session).is_some() {
            self.play_attempt(cx);
            // The levels can wait for whatever the attempt needs.
            self.fill_ladder(cx.session);
        } else {
            cx.session.take_dealt();
        }
    }

    fn ui(&mut self, ui: &mut Ui, page: Rect, cx: &mut UiContext<'_>) {
        self.show_page(ui, page, cx);
    }

    fn stages(&self, _: &Session) -> Vec<Reveal> {
        if self.is_asked_for { Vec::new() } else { vec![Reveal::Moves] }
    }

    fn commands(&self, session: &Session) -> Vec<Shortcut> {
        let attempt = self.attempt(session);
        let phase = attempt.map(|attempt| attempt.phase);
        let has_slip = attempt.and_then(Attempt::slip).is_some();
        let has_won = matches!(phase, Some(Phase::Won { .. }));
        let has_hint =
            attempt.is_some_and(|attempt| attempt.is_users_turn() && attempt.hint < Hint::Pick);
        let can_play_on = matches!(phase, Some(Phase::Slipped(_)))
            && attempt.is_some_and(|attempt| !attempt.line.is_over());

        let mut ways = Ways::default();
        if attempt.is_some() {
            ways = game_ways(session.game(), later_moves(session.game()));
            ways.restart = true;
        }
        let mut commands = ways.shortcuts();
        // It takes the clicker's key from the hint.
        if !self.has_begun(session) {
            commands.push(REVEAL_MORE.always());
        }
        commands.extend([
            HINT.when(has_hint),
            GO_ON.when(!self.has_begun(session) || has_slip || has_won),
            SHOW_ME.when(has_slip),
            PLAY_ON.when(can_play_on),
        ]);
        // While it is listed it takes Undo's key, which a notice of something lost needs more.
        if has_slip && !matches!(session.notice, Some(Notice::Lost(_))) {
            commands.push(TRY_AGAIN.always());
        }
        commands
    }

    fn run(&mut self, command: Command, cx: &mut UiContext<'_>) {
        if !self.has_begun(cx.session) {
            self.is_asked_for = command == GO_ON;
        } else if let Some(input) = board_input(command, cx.session.game().cursor()) {
            self.take_input(input, cx);
        } else {
            self.coach(command);
        }
    }

    fn record(&self, session: &Session, stop: &mut Stop) {
        let mut position = Position::new(session.rules());
        if let Some(attempt) = &self.attempt {
            // A position that is lost or over is of no use to a class, but an earlier one is.
            position = match attempt.slip() {
                Some(slip) => attempt.line.rewound(slip.before.moves() as usize),
                None if attempt.line.is_over() => attempt.line.rewound(attempt.start),
                None => attempt.line.clone(),
            };
        }
        stop.game = Some(position);
        if session.reveal < Reveal::Moves && self.has_begun(session) {
            stop.from = Some(PLACE_OF_POSITION as u32);
            stop.to = Some(PLACE_OF_PICK as u16);
        }
    }

    fn show_stop(&mut self, session: &mut Session, stop: &Stop, place: usize) {
        self.begin(Some(stop.position()));
        self.is_asked_for = place >= PLACE_OF_POSITION;
        // A position that a teacher has planned goes the same way every time.
        if session.lesson.is_some() {
            self.computer.random.seed(0);
        }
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
