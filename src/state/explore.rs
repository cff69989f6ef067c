//! What is known about the current game from its start.

use std::collections::HashMap;

use super::{Settings, View};
use crate::{
    analysis::{Evaluation, MoveValue, Solver},
    game::{Position, Rules, Winner, limits},
    solver::{Method, Searched, search},
    work::job::{Job, Spawner},
};

/// The table engine's results, in the order in which they come.
pub enum Finding {
    Winner(Winner),
    Evaluation(Evaluation),
    /// The best line after one opening, that opening included.
    Line(Vec<u8>),
}

#[derive(Default)]
pub struct Explore {
    /// The game that all the rest is about.
    rules: Rules,
    /// The opening whose line is shown in place of the best one.
    pub preview: Option<u8>,
    /// The memoized search. There is none past its largest max.
    pub search: Option<Job<Searched>>,
    /// Finds the winner and the evaluation, and later each line when it is wanted.
    pub table: Option<Job<Finding>>,
    /// The opening whose line that job is finding.
    tracing: Option<u8>,
    winner: Option<Winner>,
    evaluation: Option<Evaluation>,
    lines: HashMap<u8, Vec<u8>>,
}

impl Explore {
    pub fn winner(&self) -> Option<Winner> {
        self.winner.or(self.searched().map(|searched| searched.winner))
    }

    pub fn searched(&self) -> Option<&Searched> {
        self.search.as_ref()?.latest()
    }

    pub fn evaluation(&self) -> Option<&Evaluation> {
        self.evaluation.as_ref()
    }

    /// The opening whose line is to be shown.
    pub fn opening(&self) -> Option<MoveValue> {
        let evaluation = self.evaluation()?;
        let previewed = evaluation.moves.iter().find(|value| Some(value.pick) == self.preview);
        previewed.copied().or(evaluation.best())
    }

    /// That opening's line, once it is known.
    pub fn line(&self) -> Option<&[u8]> {
        self.lines.get(&self.opening()?.pick).map(Vec::as_slice)
    }

    pub(super) fn is_running(&self) -> bool {
        self.search.as_ref().is_some_and(Job::is_running)
            || self.table.as_ref().is_some_and(Job::is_running)
    }

    pub(super) fn poll(&mut self) {
        self.search.iter_mut().for_each(Job::poll);
        for finding in self.table.iter_mut().flat_map(Job::drain) {
            match finding {
                Finding::Winner(winner) => self.winner = Some(winner),
                Finding::Evaluation(evaluation) => self.evaluation = Some(evaluation),
                Finding::Line(line) => {
                    self.lines.extend(line.first().copied().map(|pick| (pick, line)))
                }
            }
        }
    }

    pub(super) fn stop(&mut self) {
        self.search.iter_mut().for_each(Job::stop);
        self.table.iter_mut().for_each(Job::stop);
    }

    pub(super) fn retry(&mut self) {
        self.search.take_if(|job| job.is_broken_off());
        self.table.take_if(|job| job.is_broken_off());
    }

    pub(super) fn reconcile(&mut self, settings: &Settings, spawner: &Spawner) {
        let rules = settings.game.line().rules();
        if rules != self.rules {
            *self = Self { rules, ..Self::default() };
        }
        if settings.view != View::Explore {
            self.search.take_if(|job| job.is_running());
            self.table.take_if(|job| job.is_running());
            self.preview = None;
            return;
        }
        if self.search.is_none() && rules.max() <= limits::SEARCH_MAX {
            self.search = Some(spawner.spawn(move |control, send| {
                send(search(&Position::new(rules), Method::default(), control)?);
                Ok(())
            }));
        }

        let untraced = self.opening().filter(|opening| !self.lines.contains_key(&opening.pick));
        if self.evaluation.is_none() && self.table.is_none() {
            self.tracing = None;
            self.table = Some(spawner.spawn(move |control, send| {
                let (start, mut solver) = (Position::new(rules), Solver::new(control));
                send(Finding::Winner(solver.winner(&start)?));
                let evaluation = solver.evaluate(&start)?;
                send(Finding::Evaluation(evaluation.clone()));
                if let Some(best) = evaluation.best() {
                    send(Finding::Line(solver.line(&start, best)?));
                }
                Ok(())
            }));
        } else if let Some(opening) = untraced {
            // The job that evaluates goes on to trace the best opening.
            let tracing =
                self.tracing.or(self.evaluation().and_then(Evaluation::best).map(|best| best.pick));
            if self.table.is_none() || tracing != Some(opening.pick) {
                self.tracing = Some(opening.pick);
                self.table = Some(spawner.spawn(move |control, send| {
                    send(Finding::Line(Solver::new(control).line(&Position::new(rules), opening)?));
                    Ok(())
                }));
            }
        }
    }
}
