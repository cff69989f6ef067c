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
        let free = board.free();
        let own = match self {
            Self::Finish => None,
            Self::Smallest => free.smallest(),
            Self::Largest => free.largest(),
            Self::Pair { sum } => last.and_then(|(_, x)| sum.checked_sub(x)),
            Self::Spare { sum } => last.and_then(|(before, x)| {
                let stand_in = before.free().without(x).largest().filter(|&next| next < x);
                sum.checked_sub(stand_in.unwrap_or(x))
            }),
            Self::Modulo => {
                let aim = (board.needed() - i64::from(board.rules.misere()))
                    % i64::from(board.rules.max() + 1);
                Some(aim as u8).filter(|&aim| free.contains(aim)).or(free.smallest())
            }
        };
        let (own, finishing) = (own.filter(|&own| free.contains(own)), board.finishing_picks());
        own.filter(|&own| finishing.contains(own)).or(finishing.smallest()).or(own)
    }
}
