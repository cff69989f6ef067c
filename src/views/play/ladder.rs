//! A game's levels: which position comes next, and how many have been won in a row.

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;

use crate::{
    analysis::practice::{Asked, Course, Level},
    game::{Board, Pool, Position},
};

/// The wins in a row that complete a level.
pub const STREAK: u8 = 3;

/// A position that was missed comes back after this many others.
const OTHERS_BETWEEN: usize = 2;

/// It has no levels until the game's course has come.
#[derive(Clone, Default)]
pub struct Ladder {
    levels: BTreeMap<Level, Deck>,
    /// For each skill that no level has room for, the computer's first moves that ask for it.
    needed_defences: Vec<Pool>,
    /// The board of the whole game that those are made on.
    opened: Board,
    /// Without one, the first level that is not completed is played.
    pub chosen: Option<Level>,
}

#[derive(Clone, Default)]
struct Deck {
    /// The next one first, and so the one that was dealt last at the end.
    positions: VecDeque<Position>,
    /// The games that have been won in a row.
    streak: Vec<Position>,
}

impl Ladder {
    pub fn fill(&mut self, course: &Course, random: &mut Rng) {
        let mut asked = Asked::default();
        for level in course.levels() {
            // Those that teach most still come first, but among equals the order is new each time.
            let mut exercises = course.exercises.clone();
            exercises.retain(|exercise| exercise.level == level);
            random.shuffle(&mut exercises);
            let exercises = asked.in_turns(exercises, STREAK.into());
            let positions = exercises.into_iter().map(|exercise| exercise.position).collect();
            self.levels.insert(level, Deck { positions, streak: Vec::new() });
        }
        self.opened = course.opened;
        for (&skill, &defences) in &course.first_defences {
            if !asked.contains(skill) {
                self.needed_defences.push(defences);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.levels.is_empty()
    }

    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.levels.keys().copied()
    }

    pub fn streak(&self, level: Level) -> u8 {
        self.levels.get(&level).map_or(0, |deck| deck.streak.len() as u8)
    }

    /// The moves that the computer may choose among. They are new to the streak, which must not be won
    /// by one line that is learnt by heart.
    pub fn fresh_defences(&self, level: Level, position: &Position) -> Pool {
        let mut met = Pool::default();
        for game in self.levels.get(&level).map_or(&[][..], |deck| &deck.streak) {
            if let Some(&[defence, ..]) = game.played().strip_prefix(position.played()) {
                met = met.with(defence);
            }
        }
        if position.board() == self.opened {
            for &defences in &self.needed_defences {
                if defences.shared_with(met).is_empty() {
                    return defences;
                }
            }
        }
        let fresh = position.free().minus(met);
        if fresh.is_empty() { position.free() } else { fresh }
    }

    pub fn deal(&mut self, level: Level) -> Option<Position> {
        let positions = &mut self.levels.get_mut(&level)?.positions;
        let position = positions.pop_front()?;
        positions.push_back(position.clone());
        self.chosen = Some(level);
        Some(position)
    }

    /// The position that was dealt last has needed a second try or a hint.
    pub fn miss(&mut self, level: Level) {
        let Some(deck) = self.levels.get_mut(&level) else { return };
        deck.streak.clear();
        if let Some(missed) = deck.positions.pop_back() {
            deck.positions.insert(OTHERS_BETWEEN.min(deck.positions.len()), missed);
        }
    }

    /// Returns how many wins in a row that makes. A full streak leads on to the next level.
    pub fn win(&mut self, level: Level, game: Position) -> u8 {
        let Some(deck) = self.levels.get_mut(&level) else { return 0 };
        deck.streak.push(game);
        let wins = deck.streak.len() as u8;
        if wins < STREAK {
            return wins;
        }
        deck.streak.clear();
        let next = self.levels().find(|&other| other > level);
        self.chosen = Some(next.unwrap_or(level));
        STREAK
    }

    pub fn clear_streaks(&mut self) {
        for deck in self.levels.values_mut() {
            deck.streak.clear();
        }
    }
}
