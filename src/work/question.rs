//! Background work as plain data.

use std::{
    any::Any,
    borrow::Borrow,
    fmt::Debug,
    hash::{Hash, Hasher},
    sync::Arc,
};

use super::{Failure, Worker};
use crate::game::Board;

/// A question holds all that its answer depends on, so an answer can never go stale.
pub trait Question: Any + Clone + Debug + Eq + Hash + Send + Sync {
    type Answer: Any + Send + Sync;

    const LANE: Lane = Lane::Table;
    /// Whether an answer can be so large that those of its kind are dropped, unless they are being
    /// read, before another is worked out.
    const IS_BULKY: bool = false;
    /// Whether it lets every other question of its lane go first.
    const CAN_WAIT: bool = false;
    /// Whether it can tell ahead how much memory it needs, so that the user can be offered that.
    const KNOWS_ITS_MEMORY: bool = true;

    /// # Errors
    /// If memory is short, or the work is stopped.
    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure>;

    /// What the user is told while it is worked on.
    fn doing(&self) -> String;

    /// The board that the table engine is asked about.
    fn board(&self) -> Option<Board> {
        None
    }

    /// The question whose answer this one starts from.
    fn starts_from(&self) -> Option<AnyQuestion> {
        None
    }
}

/// Questions in one lane are answered in turn. The lanes run side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The table engine, which takes every core, and what follows from its answers.
    Table,
    /// Searches, which take one.
    Search,
    /// The map, which waits until the other lanes rest, and goes on from its finished cells.
    Map,
}

/// A question of any kind, so that one list and one cache can hold them all.
#[derive(Clone, Debug, Eq)]
pub struct AnyQuestion {
    question: Arc<dyn Erased>,
    pub lane: Lane,
    pub board: Option<Board>,
    pub(super) is_bulky: bool,
    pub(super) can_wait: bool,
    pub(super) knows_its_memory: bool,
}

pub type AnyAnswer = Arc<dyn Any + Send + Sync>;

impl AnyQuestion {
    pub fn doing(&self) -> String {
        self.question.doing()
    }

    pub(super) fn starts_from(&self) -> Option<Self> {
        self.question.starts_from()
    }

    pub(super) fn is_same_kind(&self, other: &Self) -> bool {
        let kind = |any: &Self| (&*any.question as &dyn Any).type_id();
        kind(self) == kind(other)
    }

    pub(super) fn put_to(&self, worker: &mut Worker<'_>) -> Result<(), Failure> {
        self.question.put_to(worker)
    }
}

impl<Q: Question> From<Q> for AnyQuestion {
    fn from(question: Q) -> Self {
        Self {
            lane: Q::LANE,
            board: question.board(),
            is_bulky: Q::IS_BULKY,
            can_wait: Q::CAN_WAIT,
            knows_its_memory: Q::KNOWS_ITS_MEMORY,
            question: Arc::new(question),
        }
    }
}

/// [`Question`] without its types. The rest of this file lets a map be looked up by one.
pub trait Erased: Any + Debug + Send + Sync {
    fn starts_from(&self) -> Option<AnyQuestion>;
    fn doing(&self) -> String;
    fn put_to(&self, worker: &mut Worker<'_>) -> Result<(), Failure>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn hash_into(&self, hasher: &mut dyn Hasher);
}

impl<Q: Question> Erased for Q {
    fn starts_from(&self) -> Option<AnyQuestion> {
        Question::starts_from(self)
    }

    fn doing(&self) -> String {
        Question::doing(self)
    }

    fn put_to(&self, worker: &mut Worker<'_>) -> Result<(), Failure> {
        worker.answer(self)?;
        Ok(())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn hash_into(&self, mut hasher: &mut dyn Hasher) {
        self.type_id().hash(&mut hasher);
        self.hash(&mut hasher);
    }
}

impl PartialEq for dyn Erased {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

impl Eq for dyn Erased {}

impl Hash for dyn Erased {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash_into(hasher);
    }
}

impl PartialEq for AnyQuestion {
    fn eq(&self, other: &Self) -> bool {
        *self.question == *other.question
    }
}

impl Hash for AnyQuestion {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.question.hash(hasher);
    }
}

impl Borrow<dyn Erased> for AnyQuestion {
    fn borrow(&self) -> &dyn Erased {
        &*self.question
    }
}
