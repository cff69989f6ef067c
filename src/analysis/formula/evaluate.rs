//! What a formula says about one game.

use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use super::{
    Formula,
    syntax::{Function, Name, Number, Operator},
};
use crate::{
    analysis::Cell,
    game::{Rules, Winner, pool_sum},
};

/// Why there is no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// As for a division by 0, or a number past 64 bits.
    Undefined,
    NotComputed,
}

/// A game, and its cell if that is computed.
#[derive(Clone, Copy)]
pub struct Facts(pub Rules, pub Option<Cell>);

impl Formula {
    /// `and` and `or` have a value whenever one side decides it, so either side can guard the other.
    pub(super) fn truth(&self, facts: Facts) -> Result<bool, Gap> {
        let cell = facts.1.ok_or(Gap::NotComputed);
        Ok(match self {
            Self::Name(name) => (cell?.winner == Winner::First) == (*name == Name::First),
            Self::Not(inner) => !inner.truth(facts)?,
            Self::Call(Function::Opens, pick) => {
                let pick = whole(pick.number(facts)?).ok().and_then(|pick| u8::try_from(pick).ok());
                cell?.winning_openings.contains(pick.unwrap_or(0))
            }
            Self::Call(function, inner) => {
                (whole(inner.number(facts)?)? % 2 == 0) == (*function == Function::Even)
            }
            Self::Binary(operator @ (Operator::And | Operator::Or), sides) => {
                let (decisive, left) = (*operator == Operator::Or, sides[0].truth(facts));
                match (left, if left == Ok(decisive) { left } else { sides[1].truth(facts) }) {
                    (_, Ok(right)) if right == decisive => decisive,
                    (Err(one), Err(other)) => return Err(one.max(other)),
                    (left, right) => left.and(right)?,
                }
            }
            Self::Binary(Operator::Iff, sides) => {
                sides[0].truth(facts)? == sides[1].truth(facts)?
            }
            Self::Binary(operator, sides) => {
                let order = sides[0].number(facts)?.cmp(&sides[1].number(facts)?);
                match operator {
                    Operator::Equal => order.is_eq(),
                    Operator::Unequal => order.is_ne(),
                    Operator::AtMost => order.is_le(),
                    Operator::AtLeast => order.is_ge(),
                    Operator::Less => order.is_lt(),
                    _ => order.is_gt(),
                }
            }
            Self::Number(_) | Self::Negate(_) => return Err(Gap::Undefined),
        })
    }

    fn number(&self, facts @ Facts(rules, cell): Facts) -> Result<Number, Gap> {
        let value = match self {
            Self::Number(number) => Some(*number),
            Self::Name(Name::Max) => Some(i64::from(rules.max()).into()),
            Self::Name(Name::Total) => Some(rules.total().into()),
            Self::Name(Name::Sum) => Some(pool_sum(rules.max()).into()),
            Self::Name(Name::Slack) => Some((pool_sum(rules.max()) - rules.total()).into()),
            Self::Name(Name::Length) => {
                Some(i64::from(cell.and_then(|cell| cell.length).ok_or(Gap::NotComputed)?).into())
            }
            Self::Name(_) => {
                Some((cell.ok_or(Gap::NotComputed)?.winning_openings.len() as i64).into())
            }
            Self::Call(_, inner) => Some(whole(inner.number(facts)?)?)
                .filter(|&x| x != 0)
                .map(|x| i64::from(x.trailing_zeros()).into()),
            Self::Negate(inner) => Some(-inner.number(facts)?),
            Self::Binary(operator, sides) => {
                let (a, b) = (sides[0].number(facts)?, sides[1].number(facts)?);
                match operator {
                    Operator::Plus => a.checked_add(&b),
                    Operator::Minus => a.checked_sub(&b),
                    Operator::Times => a.checked_mul(&b),
                    Operator::Over => a.checked_div(&b),
                    _ => a.checked_div(&b).and_then(|times| {
                        let floor = Number::from(times.numer().div_euclid(*times.denom()));
                        a.checked_sub(&floor.checked_mul(&b)?)
                    }),
                }
            }
            Self::Not(_) => None,
        };
        // Without the one number that has no negative, no later step can overflow unnoticed.
        value.filter(|value| *value.numer() != i64::MIN).ok_or(Gap::Undefined)
    }

    /// The value of an axis for a game.
    pub fn place(&self, rules: Rules) -> Option<f64> {
        self.number(Facts(rules, None))
            .ok()
            .map(|value| *value.numer() as f64 / *value.denom() as f64)
    }
}

fn whole(number: Number) -> Result<i64, Gap> {
    number.is_integer().then(|| number.to_integer()).ok_or(Gap::Undefined)
}
