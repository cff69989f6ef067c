//! The Practice view: the user plays the winner's side of positions ever further from the end.
//!
//! It has a board of its own, so it never disturbs the game in Play.

mod attempt;
mod following;
mod ladder;
mod pending;
mod referee;
mod shown;
mod slip;
mod turn;

use std::{
    collections::HashMap,
    mem,
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use self::ladder::Ladder;
pub use self::{
    attempt::{Attempt, Hint, Phase},
    following::Following,
    ladder::{CompletedLevel, STREAK},
    shown::{LevelProgress, Practice},
    turn::{Advice, Idea, Remark, RemarkKind},
};
use crate::{
    analysis::practice::{Level, Trivial},
    formats::screen::StoredScreen,
    game::{Board, Position, Rules},
    session::{Notice, Reveal, Screen, State, View, pacer::Pacer},
    views::logic::{GameChange, ViewLogic},
    work::{AnyQuestion, ask},
};

#[derive(Default)]
pub struct PracticeState {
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
}

impl PracticeState {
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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PracticeAction {
    /// Begins though answers are hidden.
    Start,
    Pick(u8),
    /// The idea, and then the pick.
    Hint,
    /// Takes a slip back.
    TryAgain,
    /// Plays the refutation of a slip.
    ShowMe,
    /// The next position of the ladder.
    Another,
    ChooseLevel(Level),
    /// Forgets which of this game's levels are completed.
    ClearProgress,
}

pub(crate) fn apply(state: &mut State, action: PracticeAction) {
    match action {
        PracticeAction::Start => state.practice.is_asked_for = true,
        _ if !has_begun(state) => {}
        PracticeAction::Pick(number) => {
            with_attempt(state, |state, attempt| pick(state, attempt, number))
        }
        PracticeAction::Hint => with_attempt(state, give_hint),
        PracticeAction::TryAgain => with_attempt(state, |_, attempt| {
            if attempt.slip().is_some() {
                attempt.phase = Phase::Yours;
            }
        }),
        PracticeAction::ShowMe => with_attempt(state, |_, attempt| {
            if let Some(slip) = attempt.slip() {
                attempt.phase = Phase::Replaying { slip, moves: 1 };
            }
        }),
        PracticeAction::Another => state.practice.attempt = None,
        PracticeAction::ChooseLevel(level) => {
            if state.practice.ladder.levels().any(|known| known == level) {
                state.practice.ladder.chosen = Some(level);
                state.practice.attempt = None;
            }
        }
        PracticeAction::ClearProgress => {
            let rules = state.rules();
            state.prefs.completed_levels.retain(|completed| completed.rules != rules);
            state.practice.ladder.clear_streaks();
        }
    }
    if state.practice.attempt.as_ref().is_none_or(|attempt| attempt.slip().is_some()) {
        state.practice.pacer.restart();
    }
}

/// Lends the attempt, if there is one, beside the rest of the state.
fn with_attempt<R: Default>(
    state: &mut State,
    change: impl FnOnce(&mut State, &mut Attempt) -> R,
) -> R {
    let Some(mut attempt) = state.practice.attempt.take() else { return R::default() };
    let result = change(state, &mut attempt);
    state.practice.attempt = Some(attempt);
    result
}

fn pick(state: &mut State, attempt: &mut Attempt, number: u8) {
    if !attempt.accepts_picks() {
        return;
    }
    match attempt.position.play([number]) {
        Ok(_) => {
            state.notice = None;
            attempt.phase = Phase::Judging(number);
        }
        Err(error) => state.notice = Some(Notice::BadInput(error)),
    }
}

fn give_hint(state: &mut State, attempt: &mut Attempt) {
    if attempt.has_hint_left() {
        attempt.hint = if attempt.hint == Hint::None { Hint::Idea } else { Hint::Pick };
        attempt.phase = Phase::Yours;
        referee::miss(state, attempt);
    }
}

fn has_begun(state: &State) -> bool {
    state.screen.reveal >= Reveal::Moves || state.practice.is_asked_for
}

fn is_completed(state: &State, level: Level) -> bool {
    state.prefs.completed_levels.contains(&CompletedLevel { rules: state.rules(), level })
}

/// Opens the view on this position of the game, or else on its ladder.
pub(crate) fn show(state: &mut State, position: Option<Position>) {
    state.screen.view = View::Practice;
    state.practice.is_asked_for = true;
    leave_planned_position(state);
    if let Some(position) = position
        && position.rules() == state.rules()
        && position.board().foregone().is_none()
    {
        state.practice.attempt = Some(Attempt::new(position, None));
        state.practice.pacer.restart();
    }
}

/// Drops an attempt that is not from the ladder.
fn leave_planned_position(state: &mut State) {
    state.practice.attempt.take_if(|attempt| attempt.level.is_none());
}

/// Takes the next position from the ladder, once that has any.
fn deal(state: &mut State) {
    let first_open = state.practice.ladder.levels().find(|&level| !is_completed(state, level));
    let practice = &mut state.practice;
    let level = practice.ladder.chosen.or(first_open).unwrap_or(Level::WholeGame);
    if let Some(position) = practice.ladder.deal(level) {
        practice.attempt = Some(Attempt::new(position, Some(level)));
    }
}

// A stop's places: before practice begins, the position, the idea, and the pick.
const PLACE_OF_POSITION: usize = 1;
const PLACE_OF_IDEA: usize = 2;
const PLACE_OF_PICK: usize = 3;

pub(crate) struct PracticeLogic;

impl ViewLogic for PracticeLogic {
    fn questions(&self, state: &State) -> Vec<AnyQuestion> {
        let mut questions = Vec::new();
        if let Some(attempt) = &state.practice.attempt {
            questions = referee::questions(state, attempt);
        }
        if Trivial::of(state.rules()).is_none() {
            if let Err(question) = pending::course(state) {
                questions.push(question);
            }
            // Consent to a large game lasts only while something about it is wanted.
            questions.push(ask::WinningPicks { board: state.board() }.into());
        }
        questions
    }

    fn board(&self, screen: &Screen) -> Board {
        Board::new(screen.rules())
    }

    fn follow(&self, state: &mut State) {
        if state.practice.rules != state.rules() {
            state.practice.change_game(state.rules());
        }
        if state.screen.view != View::Practice || !has_begun(state) {
            state.practice.pacer.restart();
            return;
        }
        if state.practice.ladder.is_empty()
            && let Ok(course) = pending::course(state).cloned()
        {
            state.practice.ladder.fill(&course, &mut state.practice.random);
        }
        if state.practice.attempt.is_none() {
            deal(state);
        }
        with_attempt(state, referee::follow);
    }

    fn game_changed(&self, state: &mut State, change: GameChange) {
        if change == GameChange::Opened {
            state.practice.is_asked_for = false;
            leave_planned_position(state);
        }
    }

    fn answers_hidden(&self, state: &mut State) {
        state.practice.is_asked_for = false;
    }

    fn tick(&self, state: &mut State, now: Instant) -> Option<Duration> {
        if !has_begun(state) {
            return None;
        }
        let wait = with_attempt(state, |state, attempt| referee::tick(state, attempt, now))?;
        if wait.is_zero() {
            state.practice.pacer.restart();
            state.reconcile();
        }
        Some(wait)
    }

    fn write_place(&self, state: &State, stop: &mut StoredScreen) {
        let attempt = state.practice.attempt.as_ref();
        let position = match attempt {
            // A position that is won is of no use to a class, but the one that it began with is.
            Some(attempt) if attempt.position.is_over() => attempt.position.rewound(attempt.start),
            Some(attempt) => attempt.position.clone(),
            None => Position::new(state.rules()),
        };
        stop.game = Some(position);
        if state.screen.reveal < Reveal::Moves && has_begun(state) {
            stop.from = Some(PLACE_OF_POSITION as u32);
            stop.to = Some(PLACE_OF_PICK as u16);
        }
    }

    fn has_places(&self, _: &Screen) -> bool {
        true
    }

    fn usual_places(&self, stop: &Screen) -> RangeInclusive<usize> {
        let first = if stop.reveal < Reveal::Moves { 0 } else { PLACE_OF_POSITION };
        first..=PLACE_OF_PICK
    }

    fn last_place(&self, _: &State, _: &Screen) -> usize {
        PLACE_OF_PICK
    }

    fn show_place(&self, state: &mut State, place: usize) {
        show(state, Some(state.game().position()));
        state.practice.is_asked_for = place >= PLACE_OF_POSITION;
        if let Some(attempt) = &mut state.practice.attempt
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
}
