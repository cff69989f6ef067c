//! The steps that can be undone and redone, for one part of the document.

/// How many steps can be undone.
const STEPS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// Each step is the part as it was on the other side of that step.
pub struct History<T> {
    undoable: Vec<T>,
    redoable: Vec<T>,
    /// Whether a further change belongs to the latest step, as during one drag.
    is_step_open: bool,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { undoable: Vec::new(), redoable: Vec::new(), is_step_open: false }
    }
}

impl<T> History<T> {
    /// The part has changed from `before`.
    pub fn record(&mut self, before: T) {
        self.redoable.clear();
        if self.is_step_open {
            return;
        }
        self.is_step_open = true;
        self.undoable.push(before);
        if self.undoable.len() > STEPS {
            self.undoable.remove(0);
        }
    }

    /// Drops the open step if the part is back where that began, since its Undo would do nothing.
    pub fn drop_empty_step(&mut self, is_as_now: impl FnOnce(&T) -> bool) {
        if self.is_step_open && self.undoable.last().is_some_and(is_as_now) {
            self.undoable.pop();
            self.end_step();
        }
    }

    pub fn all_steps(&mut self) -> impl Iterator<Item = &mut T> {
        self.undoable.iter_mut().chain(&mut self.redoable)
    }

    pub fn end_step(&mut self) {
        self.is_step_open = false;
    }

    /// What [`Self::go`] would give.
    pub fn next(&self, direction: Direction) -> Option<&T> {
        match direction {
            Direction::Undo => self.undoable.last(),
            Direction::Redo => self.redoable.last(),
        }
    }

    /// What to put in place of the `present` part.
    pub fn go(&mut self, direction: Direction, present: T) -> Option<T> {
        self.end_step();
        let (from, to) = match direction {
            Direction::Undo => (&mut self.undoable, &mut self.redoable),
            Direction::Redo => (&mut self.redoable, &mut self.undoable),
        };
        let other = from.pop()?;
        to.push(present);
        Some(other)
    }
}
