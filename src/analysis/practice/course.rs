//! A game's levels, and the positions of each that teach most.

use std::collections::BTreeMap;

use super::{
    Asked, Skill,
    samples::{Sample, Samples},
};
use crate::{
    analysis::{Analyst, Card},
    game::{Board, Pool, Position},
    solver::{Control, SolveError},
};

/// The picks of the first level, and of the last one before the whole game.
const FEWEST_PICKS: u32 = 2;
const MOST_PICKS: u32 = 8;

/// How many positions a level keeps.
const KEPT_EXERCISES: usize = 24;

/// In the order in which they are climbed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Positions that are won in this many of the winner's picks.
    Picks(u32),
    WholeGame,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub level: Level,
    /// The winner is to move, except at the start of a game that the second player wins.
    pub position: Position,
    pub ease: Ease,
    /// What its first move takes, by the game's card.
    pub skill: Option<Skill>,
}

/// How likely a guess is to be right. The least teaches most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ease {
    /// How many of the largest and the smallest number win, which are what a beginner tries.
    winning_extremes: usize,
    winning_picks: usize,
}

impl Ease {
    fn new(board: Board, winning: Pool) -> Self {
        let extremes = [board.free().smallest(), board.free().largest()];
        let winning_extremes =
            extremes.into_iter().flatten().filter(|&pick| winning.contains(pick)).count();
        Self { winning_extremes, winning_picks: winning.len() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    /// By level. No two have the same board.
    pub exercises: Vec<Exercise>,
    /// The loser's first moves against the game's card, by the skill that their answer takes.
    pub first_defences: BTreeMap<Skill, Pool>,
    /// The board that those are made on.
    pub opened: Board,
}

impl Course {
    /// For a game that is not [trivial](super::Trivial), from its start and its card. A game
    /// always has the same course.
    pub(crate) fn of(
        start: Board,
        card: Option<&Card>,
        analyst: &mut Analyst,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let Samples { whole_game_picks, positions } = match card {
            Some(card) => Samples::following(card, start, MOST_PICKS, analyst, control)?,
            None => Samples::of_winning_play(start, MOST_PICKS, analyst, control)?,
        };
        let mut exercises = Vec::new();
        for picks in FEWEST_PICKS..whole_game_picks.min(MOST_PICKS + 1) {
            exercises.extend(best_exercises(&positions, picks));
        }
        let position = Position::new(start.rules());
        exercises.push(Exercise {
            level: Level::WholeGame,
            position,
            ease: Ease::default(),
            skill: None,
        });
        let opened = start.after_any(card.and_then(|card| card.opening));
        let first_defences = card.map(|card| first_defences(start, card)).unwrap_or_default();
        Ok(Self { exercises, first_defences, opened })
    }

    pub fn levels(&self) -> Vec<Level> {
        let mut levels: Vec<Level> = self.exercises.iter().map(|exercise| exercise.level).collect();
        levels.dedup();
        levels
    }
}

fn first_defences(start: Board, card: &Card) -> BTreeMap<Skill, Pool> {
    let opened = start.after_any(card.opening);
    let mut defences: BTreeMap<Skill, Pool> = BTreeMap::new();
    for theirs in opened.free() {
        if let Some(reply) = card.reply(opened, theirs)
            && let Some(skill) = Skill::of(card, theirs, reply)
        {
            let picks = defences.entry(skill).or_default();
            *picks = picks.with(theirs);
        }
    }
    defences
}

fn best_exercises(samples: &[Sample], picks: u32) -> Vec<Exercise> {
    let mut exercises = Vec::new();
    for sample in samples.iter().filter(|sample| sample.picks == picks) {
        exercises.push(Exercise {
            level: Level::Picks(picks),
            position: sample.position.clone(),
            ease: Ease::new(sample.position.board(), sample.winning),
            skill: sample.skill,
        });
    }

    // No skill needs more than a whole level, and ordering them all would be slow.
    exercises.sort_by_key(|exercise| exercise.ease);
    let mut candidates: Vec<Exercise> = Vec::new();
    for exercise in exercises {
        if candidates.iter().filter(|other| other.skill == exercise.skill).count() < KEPT_EXERCISES
        {
            candidates.push(exercise);
        }
    }
    let mut kept = Asked::default().in_turns(candidates, 0);
    kept.truncate(KEPT_EXERCISES);
    kept
}
