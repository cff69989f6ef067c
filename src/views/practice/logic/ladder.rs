//! A game's levels: which position comes next, and how many have been won in a row.

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;

use crate::{
    analysis::practice::{Course, Level},
    game::Position,
};

/// The wins in a row that complete a level.
pub const STREAK: u8 = 3;

/// A position that was missed comes back after this many others.
const OTHERS_BETWEEN: usize = 2;

/// It has no levels until the game's course has come.
#[derive(Default)]
pub struct Ladder {
    levels: BTreeMap<Level, Deck>,
    /// Without one, the first level that is not completed is played.
    pub chosen: Option<Level>,
}

#[derive(Default)]
struct Deck {
    /// The next one first, and so the one that was dealt last at the end.
    positions: VecDeque<Position>,
    streak: u8,
}

impl Ladder {
    pub fn fill(&mut self, course: &Course, random: &mut Rng) {
        // Those that teach most still come first, but among equals the order is new each time.
        let mut exercises = course.exercises.clone();
        random.shuffle(&mut exercises);
        exercises.sort_by_key(|exercise| exercise.ease);
        for exercise in exercises {
            self.levels.entry(exercise.level).or_default().positions.push_back(exercise.position);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.levels.is_empty()
    }

    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.levels.keys().copied()
    }

    pub fn streak(&self, level: Level) -> u8 {
        self.levels.get(&level).map_or(0, |deck| deck.streak)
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
        deck.streak = 0;
        if let Some(missed) = deck.positions.pop_back() {
            deck.positions.insert(OTHERS_BETWEEN.min(deck.positions.len()), missed);
        }
    }

    /// Returns how many wins in a row that makes. A full streak leads on to the next level.
    pub fn win(&mut self, level: Level) -> u8 {
        let Some(deck) = self.levels.get_mut(&level) else { return 0 };
        deck.streak += 1;
        if deck.streak < STREAK {
            return deck.streak;
        }
        deck.streak = 0;
        let next = self.levels().find(|&other| other > level);
        self.chosen = Some(next.unwrap_or(level));
        STREAK
    }

    pub fn clear_streaks(&mut self) {
        for deck in self.levels.values_mut() {
            deck.streak = 0;
        }
    }
}
