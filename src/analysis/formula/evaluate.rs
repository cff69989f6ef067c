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

/// Why a formula has no value. Where both reasons apply the greater is given, since computing the
/// game may yet settle the formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoValue {
    /// As for a division by 0, or a number past 64 bits.
    Undefined,
    NotComputed,
}

/// A game, and its cell if that is computed.
#[derive(Clone, Copy)]
pub struct Facts {
    pub rules: Rules,
    pub cell: Option<Cell>,
}

impl Facts {
    fn computed(self) -> Result<Cell, NoValue> {
        self.cell.ok_or(NoValue::NotComputed)
    }

    fn number(self, name: Name) -> Result<i64, NoValue> {
        Ok(match name {
            Name::Max => self.rules.max().into(),
            Name::Total => self.rules.total(),
            Name::Sum => pool_sum(self.rules.max()),
            Name::Slack => pool_sum(self.rules.max()) - self.rules.total(),
            Name::Length => self.computed()?.length.ok_or(NoValue::NotComputed)?.into(),
            Name::Openings => self.computed()?.winning_openings.len() as i64,
            Name::First | Name::Second => return Err(NoValue::Undefined),
        })
    }

    /// Whether this opening wins. What is no number of the game does not.
    fn opens(self, pick: Number) -> Result<bool, NoValue> {
        let openings = self.computed()?.winning_openings;
        let Ok(pick) = whole(pick) else { return Ok(false) };
        Ok(u8::try_from(pick).is_ok_and(|pick| openings.contains(pick)))
    }
}

// The parser has checked the types, so no number is asked for its truth, nor the other way round.
impl Formula {
    pub(super) fn truth(&self, facts: Facts) -> Result<bool, NoValue> {
        Ok(match self {
            Self::Name(Name::First) => facts.computed()?.winner == Winner::First,
            Self::Name(Name::Second) => facts.computed()?.winner != Winner::First,
            Self::Not(inner) => !inner.truth(facts)?,
            Self::Call(Function::Opens, pick) => facts.opens(pick.number(facts)?)?,
            Self::Call(Function::Even, inner) => whole(inner.number(facts)?)? % 2 == 0,
            Self::Call(Function::Odd, inner) => whole(inner.number(facts)?)? % 2 != 0,
            Self::Binary(operator, sides) => {
                let [left, right] = &**sides;
                match operator {
                    Operator::And | Operator::Or => connect(*operator, left, right, facts)?,
                    Operator::Iff => left.truth(facts)? == right.truth(facts)?,
                    _ => compare(*operator, left.number(facts)?, right.number(facts)?)?,
                }
            }
            _ => return Err(NoValue::Undefined),
        })
    }

    fn number(&self, facts: Facts) -> Result<Number, NoValue> {
        let value = match self {
            Self::Number(number) => *number,
            Self::Name(name) => facts.number(*name)?.into(),
            Self::Call(Function::V2, inner) => factors_of_two(inner.number(facts)?)?,
            Self::Negate(inner) => -inner.number(facts)?,
            Self::Binary(operator, sides) => {
                let [left, right] = &**sides;
                let result = calculate(*operator, left.number(facts)?, right.number(facts)?);
                result.ok_or(NoValue::Undefined)?
            }
            _ => return Err(NoValue::Undefined),
        };
        // Without the one number that has no negative, no later step can overflow unnoticed.
        if *value.numer() == i64::MIN { Err(NoValue::Undefined) } else { Ok(value) }
    }

    /// The value of an axis for a game.
    pub fn place(&self, rules: Rules) -> Option<f64> {
        let value = self.number(Facts { rules, cell: None }).ok()?;
        Some(*value.numer() as f64 / *value.denom() as f64)
    }
}

/// `and` and `or` have a value whenever one side decides it, so either side can guard the other.
fn connect(
    operator: Operator,
    left: &Formula,
    right: &Formula,
    facts: Facts,
) -> Result<bool, NoValue> {
    // One true side decides `or`, and one false side decides `and`.
    let decisive = operator == Operator::Or;
    let left = left.truth(facts);
    if left == Ok(decisive) {
        return left;
    }
    let right = right.truth(facts);
    if right == Ok(decisive) {
        return right;
    }
    match (left, right) {
        (Ok(_), Ok(_)) => Ok(!decisive),
        (Err(one), Err(other)) => Err(one.max(other)),
        (Err(reason), Ok(_)) | (Ok(_), Err(reason)) => Err(reason),
    }
}

fn compare(operator: Operator, left: Number, right: Number) -> Result<bool, NoValue> {
    Ok(match operator {
        Operator::Equal => left == right,
        Operator::Unequal => left != right,
        Operator::AtMost => left <= right,
        Operator::AtLeast => left >= right,
        Operator::Less => left < right,
        Operator::More => left > right,
        _ => return Err(NoValue::Undefined),
    })
}

/// `None` for a division by 0 or an overflow.
fn calculate(operator: Operator, left: Number, right: Number) -> Option<Number> {
    match operator {
        Operator::Plus => left.checked_add(&right),
        Operator::Minus => left.checked_sub(&right),
        Operator::Times => left.checked_mul(&right),
        Operator::Over => left.checked_div(&right),
        Operator::Modulo => {
            let quotient = left.checked_div(&right)?;
            let floor = Number::from(quotient.numer().div_euclid(*quotient.denom()));
            left.checked_sub(&floor.checked_mul(&right)?)
        }
        _ => None,
    }
}

/// How many times 2 divides the number.
fn factors_of_two(number: Number) -> Result<Number, NoValue> {
    match whole(number)? {
        0 => Err(NoValue::Undefined),
        number => Ok(i64::from(number.trailing_zeros()).into()),
    }
}

fn whole(number: Number) -> Result<i64, NoValue> {
    if number.is_integer() { Ok(number.to_integer()) } else { Err(NoValue::Undefined) }
}
