use crate::game::Board;

/// A way to play that fits in a sentence. Every rule finishes when a pick wins at once, and
/// otherwise answers the other side's pick *x* as its variant says.
///
/// Where reaching the total loses, to finish is to leave no safe pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, strum::IntoStaticStr)]
#[serde(tag = "id", rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum ShortRule {
    /// No answer is needed: a finishing pick is always there.
    Finish,
    /// The smallest free number.
    Smallest,
    /// The largest free number.
    Largest,
    /// `sum` − *x*, which must be free.
    Pair {
        /// What each round adds up to.
        sum: u8,
    },
    /// Like `Pair`, but the largest free number is answered as if it were the next largest.
    Spare {
        /// What each round adds up to.
        sum: u8,
    },
    /// The pick that leaves a multiple of max + 1 needed, or one more where reaching the total
    /// loses. The smallest if that one is not free.
    Modulo,
}

impl ShortRule {
    pub(crate) const TEMPTING: [Self; 3] = [Self::Largest, Self::Smallest, Self::Modulo];

    /// The pick on an unfinished board, if the rule has one. `last` is the other side's pick and
    /// the board that it was made on.
    pub(crate) fn pick(self, board: Board, last: Option<(Board, u8)>) -> Option<u8> {
        let finishing = board.finishing_picks();
        match self.usual_pick(board, last) {
            Some(pick) if finishing.contains(pick) => Some(pick),
            _ if !finishing.is_empty() => finishing.smallest(),
            Some(pick) if board.free().contains(pick) => Some(pick),
            _ => None,
        }
    }

    /// What the rule says when there is no finishing. That number may not be free.
    fn usual_pick(self, board: Board, last: Option<(Board, u8)>) -> Option<u8> {
        let free = board.free();
        match self {
            Self::Finish => None,
            Self::Smallest => free.smallest(),
            Self::Largest => free.largest(),
            Self::Pair { sum } => {
                let (_, theirs) = last?;
                sum.checked_sub(theirs)
            }
            Self::Spare { sum } => {
                let (before, theirs) = last?;
                let counts_as = match before.free().without(theirs).largest() {
                    Some(next_largest) if next_largest < theirs => next_largest,
                    _ => theirs,
                };
                sum.checked_sub(counts_as)
            }
            Self::Modulo => {
                let aim = board.past_safe_sum();
                if free.contains(aim) { Some(aim) } else { free.smallest() }
            }
        }
    }
}
