//! Playing a game out: the analysis of its positions, and the computer's moves.
//!
//! The computer never thinks in the background. It reads the evaluation of the position that is on
//! the board at the moment it moves, so a move meant for another position cannot land.

use std::time::{Duration, Instant};

use super::{Game, Seat, Settings, Step, View};
use crate::{
    analysis::{Evaluation, Solver},
    game::{InputError, Player, Pool, Position},
    work::job::{Job, Spawner},
};

/// A result about the position after some number of moves.
pub enum Finding {
    Evaluation(usize, Evaluation),
    Line(usize, Vec<u8>),
}

/// A move that turned a won position into a lost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    /// The moves before it.
    pub after: usize,
    pub player: Player,
    pub pick: u8,
    pub would_have_won: Pool,
}

#[derive(Default)]
pub struct Play {
    /// The game that the rest is about.
    game: Game,
    /// For each number of moves from 0, the position's evaluation once it is known.
    evaluations: Vec<Option<Evaluation>>,
    best_line: Option<(usize, Vec<u8>)>,
    pub job: Option<Job<Finding>>,
    /// Whether the computer holds its move.
    pub paused: bool,
    /// When the computer's turn began.
    turn_began: Option<Instant>,
    pub random: fastrand::Rng,
}

/// How often the fallible computer picks at random, when it cannot win at once.
const SLIP_CHANCE: f32 = 0.6;

impl Play {
    /// The evaluation of the position after this many moves of the line.
    pub fn evaluation(&self, moves: usize) -> Option<&Evaluation> {
        self.evaluations.get(moves)?.as_ref()
    }

    /// Best play from the position on the board.
    pub fn best_line(&self) -> Option<&[u8]> {
        self.best_line
            .as_ref()
            .filter(|(after, _)| *after == self.game.cursor())
            .map(|(_, line)| &line[..])
    }

    /// The move after this many others, if it threw a win away.
    pub fn blunder(&self, after: usize) -> Option<Blunder> {
        let (player, pick) = (Player::after(after), *self.game.line().played().get(after)?);
        let would_have_won = self.evaluation(after)?.picks_won_by(player);
        (!would_have_won.is_empty() && !would_have_won.contains(pick)).then_some(Blunder {
            after,
            player,
            pick,
            would_have_won,
        })
    }

    /// Every blunder of a finished game, once all its positions are evaluated. The last decided it.
    pub fn review(&self) -> Option<Vec<Blunder>> {
        let ready = self.game.line().is_over() && self.evaluations.iter().all(Option::is_some);
        ready.then(|| (0..self.game.moves()).filter_map(|after| self.blunder(after)).collect())
    }

    /// Whether a person may move now: on their own turn, or for a computer that is paused.
    pub fn accepts_picks(&self, settings: &Settings) -> bool {
        self.paused || is_person(settings, settings.game.cursor())
    }

    pub(super) fn pick(&mut self, settings: &mut Settings, pick: u8) -> Result<(), InputError> {
        if self.accepts_picks(settings) {
            make_move(&mut settings.game, pick)?;
            self.paused = false;
        }
        Ok(())
    }

    pub(super) fn undo(&mut self, settings: &mut Settings) {
        let cursor = settings.game.cursor();
        let turn = (0..cursor).rev().take(2).find(|&moves| is_person(settings, moves));
        self.go_to(settings, turn.unwrap_or(cursor.saturating_sub(1)));
    }

    pub(super) fn redo(&mut self, settings: &mut Settings) {
        let cursor = settings.game.cursor();
        let turn = (cursor + 1..=cursor + 2).find(|&moves| is_person(settings, moves));
        self.go_to(settings, turn.unwrap_or(cursor + 1));
    }

    pub(super) fn step(&mut self, settings: &mut Settings, step: Step) {
        let cursor = settings.game.cursor();
        match step {
            Step::Back => self.go_to(settings, cursor.saturating_sub(1)),
            Step::Forward if cursor < settings.game.moves() => self.go_to(settings, cursor + 1),
            Step::Forward => {
                self.move_computer(settings);
                self.paused = !has_person(settings);
            }
            Step::To(moves) => self.go_to(settings, moves),
            Step::OverCall | Step::NextHit => {}
        }
    }

    fn go_to(&mut self, settings: &mut Settings, moves: usize) {
        settings.game.go_to(moves);
        self.hold_in_history(settings);
        self.paused |= !has_person(settings);
    }

    /// The computer must not play over moves that the user is looking back at.
    pub(super) fn hold_in_history(&mut self, settings: &Settings) {
        self.paused = settings.game.cursor() < settings.game.moves();
    }

    pub(super) fn tick(&mut self, settings: &mut Settings, now: Instant) -> Option<Duration> {
        if self.accepts_picks(settings) || settings.game.position().is_over() {
            self.turn_began = None;
            return None;
        }
        let due = *self.turn_began.get_or_insert(now)
            + Duration::from_millis(settings.play.pace_ms.into());
        if now < due {
            return Some(due - now);
        }
        self.move_computer(settings).then_some(Duration::ZERO)
    }

    /// Makes the computer's move, if it is its turn and the position is evaluated.
    fn move_computer(&mut self, settings: &mut Settings) -> bool {
        let position = settings.game.position();
        let seat = settings.play.seat(position.mover());
        let Some(best) = self.evaluation(settings.game.cursor()).map(Evaluation::best) else {
            return false;
        };
        let wins_at_once = best.is_some_and(|best| i64::from(best.pick) >= position.needed());
        let pick = match seat {
            Seat::Person => None,
            Seat::Fallible if !wins_at_once && self.random.f32() < SLIP_CHANCE => {
                self.random.choice(position.free().iter().collect::<Vec<_>>())
            }
            Seat::Fallible | Seat::Perfect => {
                best.map(|best| best.pick).or(position.free().smallest())
            }
        };
        pick.is_some_and(|pick| make_move(&mut settings.game, pick).is_ok())
    }

    pub(super) fn is_running(&self) -> bool {
        self.job.as_ref().is_some_and(Job::is_running)
    }

    pub(super) fn stop(&mut self) {
        self.job.iter_mut().for_each(Job::stop);
    }

    pub(super) fn retry(&mut self) {
        self.job.take_if(|job| job.is_broken_off());
    }

    pub(super) fn poll(&mut self) {
        for finding in self.job.iter_mut().flat_map(Job::drain) {
            match finding {
                Finding::Evaluation(after, evaluation) => {
                    self.evaluations[after] = Some(evaluation)
                }
                Finding::Line(after, line) => self.best_line = Some((after, line)),
            }
        }
    }

    pub(super) fn reconcile(&mut self, settings: &Settings, spawner: &Spawner) {
        if self.game != settings.game {
            self.follow(&settings.game);
        }
        self.evaluations.resize(self.game.moves() + 1, None);
        if settings.view != View::Play {
            self.job.take_if(|job| job.is_running());
            self.turn_began = None;
            return;
        }
        if self.job.is_some() {
            return;
        }
        let (line, cursor) = (self.game.line().clone(), self.game.cursor());
        let (known, has_line) = (self.evaluation(cursor).cloned(), self.best_line().is_some());
        let others: Vec<usize> = (0..=self.game.moves())
            .rev()
            .filter(|&after| after != cursor && self.evaluation(after).is_none())
            .collect();
        self.job = Some(spawner.spawn(move |control, send| {
            let (position, mut solver) = (line.rewound(cursor), Solver::new(control));
            let evaluation = known.map_or_else(|| solver.evaluate(&position), Ok)?;
            send(Finding::Evaluation(cursor, evaluation.clone()));
            if !has_line {
                let best = evaluation.best().map(|best| solver.line(&position, best));
                send(Finding::Line(cursor, best.transpose()?.unwrap_or_default()));
            }
            for after in others {
                send(Finding::Evaluation(after, solver.evaluate(&line.rewound(after))?));
            }
            Ok(())
        }));
    }

    /// Turns to another game, or another place in it, keeping what holds for the shared moves.
    fn follow(&mut self, game: &Game) {
        let (old, new): (&Position, &Position) = (self.game.line(), game.line());
        let shared =
            old.played().iter().zip(new.played()).take_while(|(old, new)| old == new).count();
        let kept = if old.rules() == new.rules() { shared + 1 } else { 0 };
        self.evaluations.truncate(kept);
        self.best_line.take_if(|(after, _)| *after >= kept);
        (self.game, self.job, self.turn_began) = (game.clone(), None, None);
    }
}

fn is_person(settings: &Settings, moves: usize) -> bool {
    settings.play.seat(Player::after(moves)) == Seat::Person
}

fn has_person(settings: &Settings) -> bool {
    is_person(settings, 0) || is_person(settings, 1)
}

/// A move that leaves the line ends it there. One that follows the line keeps the rest.
fn make_move(game: &mut Game, pick: u8) -> Result<(), InputError> {
    let cursor = game.cursor();
    if game.line().played().get(cursor) == Some(&pick) {
        game.go_to(cursor + 1);
    } else {
        *game = Game::new(game.position().play([pick])?);
    }
    Ok(())
}
