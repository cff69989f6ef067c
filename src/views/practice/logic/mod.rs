//! How practice goes on: what the user's doings, the answers and the passing of time do to it.

mod attempt;
mod drill;
mod following;
mod ladder;
mod referee;
mod slip;
mod turn;

use std::{
    mem,
    time::{Duration, Instant},
};

use self::referee::Referee;
pub use self::{
    attempt::{Attempt, Hint, Phase},
    drill::{Drill, LevelProgress},
    ladder::{Ladder, STREAK},
    turn::{Advice, Idea, Remark, RemarkKind},
};
use super::Practice;
use crate::{
    analysis::practice::{Course, Level, Trivial},
    document::Reveal,
    game::{Position, Rules},
    session::{By, Event, Moves, Notice, Session},
    views::common::context::{UiContext, UpdateContext},
    work::ask,
};

/// What practice is to begin on.
#[derive(Clone)]
pub enum Beginning {
    Ladder,
    Position(Position),
}

// What the user does

impl Practice {
    /// Begins on this position of the game, or else on its ladder, though answers are hidden.
    pub fn begin(&mut self, position: Option<Position>) {
        self.requested = Some(position.map_or(Beginning::Ladder, Beginning::Position));
    }

    pub fn choose_level(&mut self, level: Level) {
        if self.ladder.levels().any(|known| known == level) {
            self.ladder.chosen = Some(level);
            self.leave_attempt();
        }
    }

    /// Forgets which of this game's levels are completed.
    pub fn clear_progress(&mut self, cx: &mut UiContext<'_>) {
        let rules = self.rules;
        cx.change(move |session| session.change(By::User, |document| document.levels.clear(rules)));
        self.ladder.clear_streaks();
        self.looks_back_to = None;
    }

    /// The next update deals another position.
    pub(super) fn leave_attempt(&mut self) {
        self.attempt = None;
        self.looks_back_to = None;
        self.pacer.restart();
    }

    pub fn pick(&mut self, number: u8, cx: &mut UiContext<'_>) {
        let Some(attempt) = &mut self.attempt else { return };
        if attempt.is_replaying() {
            self.defend(number, cx);
            return;
        }
        if !attempt.accepts_picks() {
            return;
        }
        match attempt.position.play([number]) {
            Ok(_) => {
                cx.change(|session| session.notice = None);
                attempt.phase = Phase::Judging(number);
            }
            Err(error) => cx.notify(Notice::BadInput(error)),
        }
    }

    /// Shows the position after this many moves, or the nearest. In play that only looks back, since
    /// a move that is taken back would spoil a streak.
    pub fn step_to(&mut self, moves: usize) {
        let Some(attempt) = &mut self.attempt else { return };
        let present = attempt.position.played().len();
        if let Phase::Replaying { slip, .. } = attempt.phase {
            attempt.phase = Phase::Replaying { slip, moves: moves.saturating_sub(present).max(1) };
        } else if moves < present {
            self.looks_back_to = Some(moves);
        } else {
            self.looks_back_to = None;
        }
    }

    /// Takes a slip back.
    pub(super) fn try_again(&mut self) {
        if let Some(attempt) = &mut self.attempt
            && attempt.slip().is_some()
        {
            attempt.phase = Phase::Yours;
        }
    }

    pub(super) fn show_refutation(&mut self) {
        if let Some(attempt) = &mut self.attempt
            && let Some(slip) = attempt.slip()
        {
            attempt.tried = vec![slip];
            attempt.phase = Phase::Replaying { slip, moves: 2 };
        }
    }

    /// Tries a move of the user's own against the refutation, which answers it.
    fn defend(&mut self, number: u8, cx: &mut UiContext<'_>) {
        let Some(shown) = self.position().cloned() else { return };
        let Some(attempt) = &mut self.attempt else { return };
        let Phase::Replaying { slip, .. } = attempt.phase else { return };
        if shown.mover() != attempt.side {
            return;
        }
        match shown.play([number]) {
            Ok(next) => {
                cx.change(|session| session.notice = None);
                attempt.tried = next.played()[attempt.position.played().len()..].to_vec();
                attempt.phase = Phase::Replaying { slip, moves: attempt.tried.len() + 1 };
            }
            Err(error) => cx.notify(Notice::BadInput(error)),
        }
    }

    /// The idea, and then the pick.
    pub(super) fn give_hint(&mut self) {
        if let Some(attempt) = &mut self.attempt
            && attempt.has_hint_left()
        {
            attempt.hint = if attempt.hint == Hint::None { Hint::Idea } else { Hint::Pick };
            attempt.phase = Phase::Yours;
            referee::miss(&mut self.ladder, attempt);
        }
    }

    fn position(&self) -> Option<&Position> {
        self.drill.as_ref()?.position.as_ref()
    }
}

// What an update does

impl Practice {
    /// The user's seat gives the winner away. So practice needs the stage that reveals the moves, or
    /// else the user's asking for it, which reveals nothing in the other views.
    pub(super) fn has_begun(&self, session: &Session) -> bool {
        session.reveal >= Reveal::Moves || self.is_asked_for
    }

    pub(super) fn keep_up_with_game(&mut self, cx: &UpdateContext<'_>) {
        for event in cx.events {
            match event {
                Event::GameOpened => {
                    self.is_asked_for = false;
                    self.leave_planned_position();
                }
                Event::AnswersHidden => self.is_asked_for = false,
                Event::Stepped => {}
            }
        }
        if self.rules != cx.session.rules() {
            self.change_game(cx.session.rules());
        }
        if let Some(beginning) = self.requested.take() {
            self.begin_now(beginning);
        }
    }

    fn change_game(&mut self, rules: Rules) {
        let resumed = self.other_ladders.remove(&rules).unwrap_or_default();
        let left = mem::replace(&mut self.ladder, resumed);
        if left.levels().any(|level| left.streak(level) > 0) {
            self.other_ladders.insert(self.rules, left);
        }
        self.rules = rules;
        self.is_asked_for = false;
        self.leave_attempt();
    }

    pub(super) fn begin_now(&mut self, beginning: Beginning) {
        self.is_asked_for = true;
        self.leave_planned_position();
        if let Beginning::Position(position) = beginning
            && position.rules() == self.rules
            && position.board().foregone().is_none()
        {
            self.attempt = Some(Attempt::new(position, None));
            self.pacer.restart();
        }
    }

    /// Drops an attempt that is not from the ladder.
    fn leave_planned_position(&mut self) {
        self.attempt.take_if(|attempt| attempt.level.is_none());
    }

    /// While there is nothing to show.
    pub(super) fn rest(&mut self) {
        self.pacer.restart();
        self.drill = None;
        self.looks_back_to = None;
    }

    /// Moves the attempt along as far as the answers allow, and works out what the page shows.
    pub(super) fn refresh_drill(&mut self, session: &mut Session) {
        // Most frames change nothing, and a long game is slow to go through.
        let has_same_attempt = self.drill().is_some_and(|drill| drill.attempt == self.attempt);
        if has_same_attempt && self.complete_at == Some(session.revision()) {
            return;
        }
        if self.ladder.is_empty()
            && let Some(course) = course(session.all_moves().without_asking())
        {
            self.ladder.fill(course, &mut self.random);
        }
        if self.attempt.is_none() {
            self.deal(session);
        }
        if let Some(mut referee) = self.referee(session) {
            referee.use_answers();
        }
        let has_all_answers = self.work_ahead(session.all_moves());
        self.complete_at = has_all_answers.then_some(session.revision());

        let drill = Drill::of(self, session.all_moves().without_asking());
        if drill.position.as_ref() != self.position() {
            self.looks_back_to = None;
        }
        self.drill = Some(drill);
    }

    /// Reads all that may soon be needed, the most urgent first, and returns whether it is all there.
    /// Nothing else in Practice asks, so a game with nothing to practise starts no work.
    pub(super) fn work_ahead(&self, moves: Moves<'_>) -> bool {
        let mut has_all = true;
        if let Some(attempt) = &self.attempt {
            has_all &= referee::work_ahead(moves, attempt);
        }
        if Trivial::of(self.rules).is_none() {
            has_all &= course(moves).is_some();
            // It is for this that a large game asks for consent, even if the map has its cell.
            let board = moves.session().start();
            has_all &= moves.answer(&ask::WinningPicks { board }).is_some();
        }
        has_all
    }

    /// Makes the computer's move if it is due. Returns how long it is until then.
    pub(super) fn pass_time(&mut self, session: &mut Session, now: Instant) -> Option<Duration> {
        let wait = self.referee(session)?.tick(now)?;
        if wait.is_zero() {
            self.pacer.restart();
            self.refresh_drill(session);
        }
        Some(wait)
    }

    /// Takes the next position from the ladder, once that has any.
    fn deal(&mut self, session: &Session) {
        let first_open = self.ladder.levels().find(|&level| !is_completed(session, level));
        let level = self.ladder.chosen.or(first_open).unwrap_or(Level::WholeGame);
        if let Some(position) = self.ladder.deal(level) {
            self.attempt = Some(Attempt::new(position, Some(level)));
        }
    }

    /// `None` while there is no attempt.
    fn referee<'a>(&'a mut self, session: &'a mut Session) -> Option<Referee<'a>> {
        let Self { attempt, ladder, pacer, random, .. } = self;
        Some(Referee { session, attempt: attempt.as_mut()?, ladder, pacer, random })
    }
}

fn is_completed(session: &Session, level: Level) -> bool {
    session.document().levels.has(session.rules(), level)
}

fn course(moves: Moves<'_>) -> Option<&Course> {
    let start = moves.session().start();
    let guide = moves.guide(start)?.ok().cloned();
    moves.answer(&ask::Course { start, guide })
}
