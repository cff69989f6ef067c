use crate::{
    analysis::card::{Card, Partners},
    game::Board,
};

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

    /// The window draws, tells and follows a rule that wins as this card. `board` is the one before
    /// the opening.
    pub(crate) fn to_card(self, board: Board, opening: Option<u8>) -> Card {
        let free = board.after_any(opening).free();
        let mut partners = Partners::NONE;
        if let Self::Pair { sum } | Self::Spare { sum } = self {
            for number in free {
                let partner = sum.saturating_sub(number);
                if free.contains(partner) && (partner != number || board.rules().reuse()) {
                    partners.set(number, Some(partner));
                }
            }
        }
        let otherwise = match self {
            Self::Largest => free.iter().rev().collect(),
            Self::Smallest => free.iter().collect(),
            _ => Vec::new(),
        };
        let spare = matches!(self, Self::Spare { .. });
        Card { opening, trap: false, spare, partners, otherwise }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        analysis::Strategy,
        game::{Rules, pool_sum},
        solver::Control,
    };

    /// Against every defence from a board on which the loser is to move.
    fn card_wins(card: &Card, board: Board) -> bool {
        let misere = board.rules().misere();
        if board.is_over() {
            return !misere;
        }
        board.free().iter().all(|theirs| match card.reply(board, theirs) {
            Some(reply) => card_wins(card, board.after(theirs).after(reply.pick)),
            None => misere && board.after(theirs).is_over(),
        })
    }

    #[test]
    fn the_card_of_a_rule_that_wins_wins_too() {
        let mut boards = Vec::new();
        for misere in [false, true] {
            for max in 1..=12 {
                for total in 1..=pool_sum(max) {
                    let start = Board::new(Rules::new(max, total).unwrap().with_misere(misere));
                    boards.push(start);
                    boards.extend(start.children());
                }
            }
        }
        let mut rules_found = 0;
        for board in boards {
            let strategy = Strategy::of(board, &Control::default()).unwrap();
            if let Some(rule) = strategy.rule.found() {
                let card = rule.to_card(board, strategy.opening);
                assert!(card_wins(&card, board.after_any(card.opening)), "{rule:?}, {board:?}");
                rules_found += 1;
            }
        }
        assert!(rules_found > 1000, "{rules_found}");
    }
}
