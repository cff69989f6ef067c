//! The Practice view: the user plays the winner's side of positions ever further from the end.
//!
//! It has a game of its own, so it never disturbs that of the other views.

mod attempt;
mod drill;
mod following;
mod ladder;
mod pending;
mod referee;
mod slip;
mod turn;

use std::{
    cell::RefCell,
    collections::HashMap,
    mem,
    time::{Duration, Instant},
};

pub use self::{
    attempt::{Attempt, Hint, Phase},
    drill::{Drill, LevelProgress},
    ladder::STREAK,
    turn::{Advice, Idea, Remark, RemarkKind},
};
use self::{ladder::Ladder, referee::Referee};
use super::Memory;
use crate::{
    analysis::practice::{Level, Trivial},
    formats::screen::StoredScreen,
    game::{Board, Position, Rules},
    session::{CompletedLevel, Event, Link, Notice, Reveal, Session},
    views::common::{
        logic::{Logic, OnPaper, Outline, PlaceRange, Stored},
        pacer::Pacer,
    },
    work::{AnyQuestion, ask},
};

#[derive(Default)]
pub struct Practice {
    /// The game that the other fields are about.
    rules: Rules,
    /// Whether the user has asked to begin, though answers are hidden.
    is_asked_for: bool,
    attempt: Option<Attempt>,
    ladder: Ladder,
    /// Those of other games on which a streak is under way.
    other_ladders: HashMap<Rules, Ladder>,
    pacer: Pacer,
    pub random: fastrand::Rng,
    /// All that the page may show. `None` until practice has begun.
    pub drill: Option<Drill>,
    /// How many moves are on the board while the user looks at an earlier position.
    pub looks_back_to: Option<usize>,
    pub(super) memory: RefCell<Memory>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PracticeAction {
    /// Begins though answers are hidden.
    Start,
    Pick(u8),
    /// Shows the position after this many moves, or the present one if there are no more.
    LookAt(usize),
    /// The idea, and then the pick.
    Hint,
    /// Takes a slip back.
    TryAgain,
    /// Puts the refutation of a slip on the board.
    ShowMe,
    /// Goes to the position of the refutation that has this many moves, or to the nearest.
    ReplayTo(usize),
    /// Tries a move of the user's own against the refutation, which answers it.
    Defend(u8),
    /// The next position of the ladder.
    Another,
    ChooseLevel(Level),
    /// Forgets which of this game's levels are completed.
    ClearProgress,
}

impl Practice {
    pub(crate) fn apply(&mut self, session: &mut Session, action: PracticeAction) {
        self.looks_back_to = None;
        match action {
            PracticeAction::Start => self.is_asked_for = true,
            _ if !self.has_begun(session) => {}
            PracticeAction::Pick(number) => self.pick(session, number),
            PracticeAction::LookAt(moves) => {
                if self.position().is_some_and(|present| moves < present.played().len()) {
                    self.looks_back_to = Some(moves);
                }
            }
            PracticeAction::Hint => self.give_hint(),
            PracticeAction::TryAgain => {
                if let Some(attempt) = &mut self.attempt
                    && attempt.slip().is_some()
                {
                    attempt.phase = Phase::Yours;
                }
            }
            PracticeAction::ShowMe => {
                if let Some(attempt) = &mut self.attempt
                    && let Some(slip) = attempt.slip()
                {
                    attempt.tried = vec![slip];
                    attempt.phase = Phase::Replaying { slip, moves: 2 };
                }
            }
            PracticeAction::ReplayTo(moves) => self.replay_to(moves),
            PracticeAction::Defend(number) => self.defend(session, number),
            PracticeAction::Another => self.attempt = None,
            PracticeAction::ChooseLevel(level) => {
                if self.ladder.levels().any(|known| known == level) {
                    self.ladder.chosen = Some(level);
                    self.attempt = None;
                }
            }
            PracticeAction::ClearProgress => {
                session.prefs.completed_levels.retain(|completed| completed.rules != self.rules);
                self.ladder.clear_streaks();
            }
        }
        if self.attempt.as_ref().is_none_or(|attempt| attempt.slip().is_some()) {
            self.pacer.restart();
        }
    }

    fn position(&self) -> Option<&Position> {
        self.drill.as_ref()?.position.as_ref()
    }

    fn pick(&mut self, session: &mut Session, number: u8) {
        let Some(attempt) = &mut self.attempt else { return };
        if !attempt.accepts_picks() {
            return;
        }
        match attempt.position.play([number]) {
            Ok(_) => {
                session.notice = None;
                attempt.phase = Phase::Judging(number);
            }
            Err(error) => session.notice = Some(Notice::BadInput(error)),
        }
    }

    fn replay_to(&mut self, moves: usize) {
        if let Some(attempt) = &mut self.attempt
            && let Phase::Replaying { slip, .. } = attempt.phase
        {
            let since_slip = moves.saturating_sub(attempt.position.played().len());
            attempt.phase = Phase::Replaying { slip, moves: since_slip.max(1) };
        }
    }

    fn defend(&mut self, session: &mut Session, number: u8) {
        let Some(shown) = self.position().cloned() else { return };
        let Some(attempt) = &mut self.attempt else { return };
        let Phase::Replaying { slip, .. } = attempt.phase else { return };
        if shown.mover() != attempt.side {
            return;
        }
        match shown.play([number]) {
            Ok(next) => {
                session.notice = None;
                attempt.tried = next.played()[attempt.position.played().len()..].to_vec();
                attempt.phase = Phase::Replaying { slip, moves: attempt.tried.len() + 1 };
            }
            Err(error) => session.notice = Some(Notice::BadInput(error)),
        }
    }

    fn give_hint(&mut self) {
        if let Some(attempt) = &mut self.attempt
            && attempt.has_hint_left()
        {
            attempt.hint = if attempt.hint == Hint::None { Hint::Idea } else { Hint::Pick };
            attempt.phase = Phase::Yours;
            referee::miss(&mut self.ladder, attempt);
        }
    }

    /// The user's seat gives the winner away. So practice needs the stage that reveals the moves, or
    /// else the user's asking for it, which reveals nothing in the other views.
    fn has_begun(&self, session: &Session) -> bool {
        session.reveal >= Reveal::Moves || self.is_asked_for
    }

    fn change_game(&mut self, rules: Rules) {
        let resumed = self.other_ladders.remove(&rules).unwrap_or_default();
        let left = mem::replace(&mut self.ladder, resumed);
        if left.levels().any(|level| left.streak(level) > 0) {
            self.other_ladders.insert(self.rules, left);
        }
        self.rules = rules;
        self.is_asked_for = false;
        self.attempt = None;
    }

    /// Begins on this position of the game, or else on its ladder.
    fn begin(&mut self, position: Option<Position>) {
        self.is_asked_for = true;
        self.leave_planned_position();
        if let Some(position) = position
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
    session.prefs.completed_levels.contains(&CompletedLevel { rules: session.rules(), level })
}

impl Logic for Practice {
    fn questions(&self, session: &mut Session) -> Vec<AnyQuestion> {
        let moves = session.all_moves();
        let mut questions = Vec::new();
        if let Some(attempt) = &self.attempt {
            questions = referee::questions(moves, attempt);
        }
        if Trivial::of(self.rules).is_none() {
            if let Err(question) = pending::course(moves) {
                questions.push(question);
            }
            // Consent to a large game lasts only while something about it is wanted.
            questions.push(ask::WinningPicks { board: Board::new(self.rules) }.into());
        }
        questions
    }

    fn follow(&mut self, session: &mut Session, is_on_screen: bool) {
        if self.rules != session.rules() {
            self.change_game(session.rules());
        }
        if !is_on_screen || !self.has_begun(session) {
            self.pacer.restart();
            self.drill = None;
            self.looks_back_to = None;
            self.memory.get_mut().board.typed.clear();
            return;
        }
        if self.ladder.is_empty()
            && let Ok(course) = pending::course(session.all_moves())
        {
            self.ladder.fill(course, &mut self.random);
        }
        if self.attempt.is_none() {
            self.deal(session);
        }
        if let Some(mut referee) = self.referee(session) {
            referee.follow();
        }
        let drill = Drill::of(self, session.all_moves());
        if drill.position.as_ref() != self.position() {
            self.looks_back_to = None;
        }
        self.drill = Some(drill);
    }

    fn notice(&mut self, _: &Session, event: Event) {
        match event {
            Event::GameOpened => {
                self.is_asked_for = false;
                self.leave_planned_position();
            }
            Event::AnswersHidden => self.is_asked_for = false,
            Event::Stepped => {}
        }
    }

    fn arrive(&mut self, _: &mut Session, link: Link) {
        if let Link::Practise(position) = link {
            self.begin(position);
        }
    }

    fn tick(&mut self, session: &mut Session, now: Instant) -> Option<Duration> {
        if !self.has_begun(session) {
            return None;
        }
        let wait = self.referee(session)?.tick(now)?;
        if wait.is_zero() {
            self.pacer.restart();
        }
        Some(wait)
    }
}

// A stop's places: before practice begins, the position, the idea, and the pick.
const PLACE_OF_POSITION: usize = 1;
const PLACE_OF_IDEA: usize = 2;
const PLACE_OF_PICK: usize = 3;

impl Stored for Practice {
    fn write_stop(&self, session: &Session, stop: &mut StoredScreen) {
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

    fn show_stop(&mut self, session: &mut Session, _: &StoredScreen, place: usize) {
        self.begin(Some(session.game().position()));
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

    fn outline(&self, stop: &StoredScreen) -> Outline {
        let first = if stop.first_reveal() < Reveal::Moves { 0 } else { PLACE_OF_POSITION };
        let places = PlaceRange::new(first..=PLACE_OF_PICK, PLACE_OF_PICK);
        Outline { places: Some(places), stages: Vec::new(), on_paper: OnPaper::Board }
    }
}
