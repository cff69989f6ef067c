//! The parts of a card that a learner must know, and an order of exercises that asks for them all.

use super::Exercise;
use crate::analysis::card::{Card, Reply, Step};

/// Every game ends with a finish, so that is none of them. Where there is no room to ask for all, the
/// last is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Trap,
    /// A pair of the card's longest run.
    UsualPartner,
    Spare,
    Otherwise,
    OtherPartner,
}

impl Skill {
    /// What the card's reply to `theirs` takes.
    pub(super) fn of(card: &Card, theirs: u8, reply: Reply) -> Option<Self> {
        match reply.step {
            Step::Finish => None,
            Step::Trap => Some(Self::Trap),
            Step::Spare { .. } => Some(Self::Spare),
            Step::Otherwise(_) => Some(Self::Otherwise),
            Step::Partner => {
                let longest = card.partners.runs().into_iter().max_by_key(|run| run.numbers.len());
                let is_usual = longest.is_some_and(|run| run.numbers.contains(theirs));
                Some(if is_usual { Self::UsualPartner } else { Self::OtherPartner })
            }
        }
    }
}

/// The skills that earlier exercises have asked for.
#[derive(Clone, Default)]
pub struct Asked {
    skills: Vec<Option<Skill>>,
}

impl Asked {
    /// Orders exercises so that the next is always the least easy one of the skill that has been asked
    /// for least. Only the first `counted` are remembered, since a learner may play no more.
    pub fn in_turns(&mut self, mut exercises: Vec<Exercise>, counted: usize) -> Vec<Exercise> {
        let asked_before = self.skills.len();
        let mut ordered = Vec::new();
        while let Some(index) = self.most_wanted(&exercises) {
            let exercise = exercises.remove(index);
            self.skills.push(exercise.skill);
            ordered.push(exercise);
        }
        self.skills.truncate(asked_before + counted);
        ordered
    }

    pub fn contains(&self, skill: Skill) -> bool {
        self.skills.contains(&Some(skill))
    }

    fn most_wanted(&self, exercises: &[Exercise]) -> Option<usize> {
        let times_asked = |skill| self.skills.iter().filter(|&&other| other == skill).count();
        (0..exercises.len()).min_by_key(|&index| {
            let Exercise { skill, ease, .. } = exercises[index];
            (times_asked(skill), skill == Some(Skill::OtherPartner), ease)
        })
    }
}
