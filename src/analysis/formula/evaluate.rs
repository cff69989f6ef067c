//! What a formula says about one game.

use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed};

use super::{
    Formula,
    syntax::{Function, Name, Number, Operator, Query},
};
use crate::{
    analysis::{
        Cell,
        difficulty::{Difficulty, Explanation, RatedCell, Task, Topic},
    },
    game::{Rules, Winner, pool_sum},
};

/// Why a formula has no value. Where several reasons apply the greatest is given, since computing a
/// game may yet settle the formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoValue {
    /// As for a division by 0, or a number past 64 bits.
    Undefined,
    NotComputed,
    OtherNotComputed,
    NotRated,
}

/// A game, and as much about it as is computed.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub rules: Rules,
    pub cell: Option<Cell>,
    pub difficulty: &'a Difficulty,
    /// The winner of another game, if that is computed.
    pub winner_of: &'a dyn Fn(Rules) -> Option<Winner>,
}

impl<'a> Facts<'a> {
    pub(super) fn of(game: &'a RatedCell, winner_of: &'a dyn Fn(Rules) -> Option<Winner>) -> Self {
        Self {
            rules: game.cell.rules,
            cell: Some(game.cell),
            difficulty: &game.difficulty,
            winner_of,
        }
    }

    /// A game of which nothing is computed.
    pub fn unknown(rules: Rules) -> Self {
        Self { rules, cell: None, difficulty: &Difficulty::UNKNOWN, winner_of: &|_| None }
    }

    fn other_game(self, query: Query, max: Number, total: Number) -> Result<bool, NoValue> {
        let mut other =
            self.rules.resized(whole(max)?, whole(total)?).or(Err(NoValue::Undefined))?;
        if query == Query::Ordinary {
            other = other.with_misere(false);
        }
        if other.foregone().is_some() {
            return Err(NoValue::Undefined);
        }
        let winner = (self.winner_of)(other).ok_or(NoValue::OtherNotComputed)?;
        Ok(winner == if query == Query::Second { Winner::Second } else { Winner::First })
    }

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
            Name::Calls => self.calls()?,
            Name::Cases => self.cases()?,
            Name::First | Name::Second | Name::Rule | Name::Card => return Err(NoValue::Undefined),
        })
    }

    fn calls(self) -> Result<i64, NoValue> {
        match self.difficulty.calls {
            Some(calls) => Ok(calls as i64),
            None if self.difficulty.lacks(Task { rules: self.rules, topic: Topic::Calls }) => {
                Err(NoValue::NotRated)
            }
            None => Err(NoValue::Undefined),
        }
    }

    fn cases(self) -> Result<i64, NoValue> {
        let cases = self.difficulty.cases.ok_or(NoValue::NotRated)?;
        Ok(cases.found().ok_or(NoValue::Undefined)? as i64)
    }

    /// For [`Topic::Rule`], whether a rule was found. Else whether no rule but a card was.
    fn is_explained(self, topic: Topic) -> Result<bool, NoValue> {
        if self.difficulty.lacks(Task { rules: self.rules, topic }) {
            return Err(NoValue::NotRated);
        }
        match self.difficulty.explanation {
            Some(Explanation::Rule(_)) => Ok(topic == Topic::Rule),
            Some(Explanation::Card) => Ok(topic == Topic::Strategy),
            Some(Explanation::NoneFound) => Ok(false),
            Some(Explanation::NoRule) if topic == Topic::Rule => Ok(false),
            Some(Explanation::NoRule | Explanation::PastLimit) | None => Err(NoValue::Undefined),
        }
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
    pub(super) fn truth(&self, facts: Facts<'_>) -> Result<bool, NoValue> {
        Ok(match self {
            Self::Name(Name::First) => facts.computed()?.winner == Winner::First,
            Self::Name(Name::Second) => facts.computed()?.winner != Winner::First,
            Self::Name(Name::Rule) => facts.is_explained(Topic::Rule)?,
            Self::Name(Name::Card) => facts.is_explained(Topic::Strategy)?,
            Self::Not(inner) => !inner.truth(facts)?,
            Self::Call(Function::Opens, pick) => facts.opens(pick.number(facts)?)?,
            Self::Call(Function::Even, inner) => whole(inner.number(facts)?)? % 2 == 0,
            Self::Call(Function::Odd, inner) => whole(inner.number(facts)?)? % 2 != 0,
            Self::Binary(operator, sides) => {
                let [left, right] = &**sides;
                match operator {
                    Operator::And => !either(not(left.truth(facts)), || not(right.truth(facts)))?,
                    Operator::Or => either(left.truth(facts), || right.truth(facts))?,
                    Operator::Implies => either(not(left.truth(facts)), || right.truth(facts))?,
                    Operator::Iff => iff(left.truth(facts), right.truth(facts))?,
                    _ => compare(*operator, left.number(facts)?, right.number(facts)?)?,
                }
            }
            Self::In(numbers) => is_among(numbers[0].number(facts)?, &numbers[1..], facts)?,
            Self::OtherGame(query, game) => {
                facts.other_game(*query, game[0].number(facts)?, game[1].number(facts)?)?
            }
            _ => return Err(NoValue::Undefined),
        })
    }

    fn number(&self, facts: Facts<'_>) -> Result<Number, NoValue> {
        let value = match self {
            Self::Number(number) => *number,
            Self::Name(name) => facts.number(*name)?.into(),
            Self::Call(Function::V2, inner) => factors_of_two(inner.number(facts)?)?,
            Self::Call(Function::Floor, inner) => floor(inner.number(facts)?),
            Self::Call(Function::Abs, inner) => inner.number(facts)?.abs(),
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
        let value = self.number(Facts::unknown(rules)).ok()?;
        Some(*value.numer() as f64 / *value.denom() as f64)
    }
}

type Truth = Result<bool, NoValue>;

fn not(truth: Truth) -> Truth {
    Ok(!truth?)
}

/// It has a value whenever one side is true, so either side can guard the other. `and`, `implies`
/// and `in` are made from it, and are as forgiving.
fn either(left: Truth, right: impl FnOnce() -> Truth) -> Truth {
    if left == Ok(true) {
        return left;
    }
    match (left, right()) {
        (_, Ok(true)) => Ok(true),
        (Ok(_), Ok(false)) => Ok(false),
        (Err(one), Err(other)) => Err(one.max(other)),
        (Err(reason), Ok(false)) | (Ok(_), Err(reason)) => Err(reason),
    }
}

fn iff(left: Truth, right: Truth) -> Truth {
    // No computing can give a value to a side that is undefined.
    if right == Err(NoValue::Undefined) {
        return right;
    }
    Ok(left? == right?)
}

fn is_among(number: Number, members: &[Formula], facts: Facts<'_>) -> Truth {
    let mut is_member = Ok(false);
    for member in members {
        is_member = either(is_member, || Ok(member.number(facts)? == number));
    }
    is_member
}

fn compare(operator: Operator, left: Number, right: Number) -> Result<bool, NoValue> {
    // Multiplying across is several times faster than a fraction's own comparison, which divides.
    let across = |one: Number, other: Number| i128::from(*one.numer()) * i128::from(*other.denom());
    let order = across(left, right).cmp(&across(right, left));
    Ok(match operator {
        Operator::Equal => order.is_eq(),
        Operator::Unequal => order.is_ne(),
        Operator::AtMost => order.is_le(),
        Operator::AtLeast => order.is_ge(),
        Operator::Less => order.is_lt(),
        Operator::More => order.is_gt(),
        _ => return Err(NoValue::Undefined),
    })
}

/// `None` for a division by 0 or an overflow.
fn calculate(operator: Operator, left: Number, right: Number) -> Option<Number> {
    // Nearly all numbers are whole, and a fraction's every step looks for a common divisor.
    if left.is_integer()
        && right.is_integer()
        && let Some(result) = calculate_whole(operator, *left.numer(), *right.numer())
    {
        return Some(result.into());
    }
    match operator {
        Operator::Plus => left.checked_add(&right),
        Operator::Minus => left.checked_sub(&right),
        Operator::Times => left.checked_mul(&right),
        Operator::Over if left.is_integer() && right.is_integer() && *right.numer() > 0 => {
            Some(Number::new(*left.numer(), *right.numer()))
        }
        Operator::Over => left.checked_div(&right),
        Operator::Modulo => {
            let quotient = left.checked_div(&right)?;
            left.checked_sub(&floor(quotient).checked_mul(&right)?)
        }
        Operator::Power => power(left, whole(right).ok()?),
        _ => None,
    }
}

/// `None` where the result may be anything but a whole number.
fn calculate_whole(operator: Operator, left: i64, right: i64) -> Option<i64> {
    match operator {
        Operator::Plus => left.checked_add(right),
        Operator::Minus => left.checked_sub(right),
        Operator::Times => left.checked_mul(right),
        Operator::Modulo if right > 0 => Some(left.rem_euclid(right)),
        _ => None,
    }
}

fn power(base: Number, exponent: i64) -> Option<Number> {
    // Past 64, all but 0, 1 and −1 overflow, and those three depend only on the parity.
    let size = exponent.unsigned_abs();
    let size = size.min(64 + size % 2) as u32;
    let numerator = base.numer().checked_pow(size).filter(|&power| power != i64::MIN)?;
    let raised = Number::new_raw(numerator, base.denom().checked_pow(size)?);
    if exponent < 0 { Number::from(1).checked_div(&raised) } else { Some(raised) }
}

fn floor(number: Number) -> Number {
    number.numer().div_euclid(*number.denom()).into()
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
