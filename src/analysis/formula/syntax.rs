//! Formulas as trees, and how they print.

use std::fmt;

use crate::game::print::joined;

/// Numbers are exact, so that `total / 3 * 3 == total` always holds.
pub type Number = num_rational::Ratio<i64>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Formula {
    Number(Number),
    Name(Name),
    Call(Function, Box<Self>),
    Negate(Box<Self>),
    Not(Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
    /// A number, and then those that it may equal.
    In(Vec<Self>),
    /// A question about the game with this max and total.
    OtherGame(Query, Box<[Self; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Query {
    /// Whether that player wins it, under the same rules.
    First,
    Second,
    /// Whether first wins it where reaching the total wins.
    Ordinary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Name {
    Max,
    Total,
    Sum,
    Slack,
    Length,
    Openings,
    Calls,
    Cases,
    First,
    Second,
    Rule,
    Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Function {
    Opens,
    Even,
    Odd,
    V2,
    Floor,
    Abs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Operator {
    Iff,
    Implies,
    Or,
    And,
    Equal,
    Unequal,
    AtMost,
    AtLeast,
    Less,
    More,
    Plus,
    Minus,
    Times,
    Over,
    Modulo,
    Power,
}

/// What a formula stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ValueType {
    Truth,
    Number,
}

/// How tightly things bind. Higher is tighter.
pub const NOT: i64 = 10;
pub const COMPARISON: i64 = 12;
pub const NEGATE: i64 = 18;
const TIGHTEST: i64 = 22;

impl Operator {
    /// How tightly it binds.
    pub const fn power(self) -> i64 {
        match self {
            Self::Iff => 2,
            Self::Implies => 4,
            Self::Or => 6,
            Self::And => 8,
            Self::Plus | Self::Minus => 14,
            Self::Times | Self::Over | Self::Modulo => 16,
            Self::Power => 20,
            _ => COMPARISON,
        }
    }

    /// The first is the one that is printed.
    pub fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Iff => &["iff"],
            Self::Implies => &["implies"],
            Self::Or => &["or", "||"],
            Self::And => &["and", "&&"],
            Self::Equal => &["==", "="],
            Self::Unequal => &["!=", "≠"],
            Self::AtMost => &["<=", "≤"],
            Self::AtLeast => &[">=", "≥"],
            Self::Less => &["<"],
            Self::More => &[">"],
            Self::Plus => &["+"],
            Self::Minus => &["-"],
            Self::Times => &["*", "×"],
            Self::Over => &["/", "÷"],
            Self::Modulo => &["%", "mod"],
            // A Pinyin keyboard types the dots for the caret.
            Self::Power => &["^", "……"],
        }
    }
}

impl Formula {
    pub(super) fn value_type(&self) -> ValueType {
        match self {
            Self::Name(Name::First | Name::Second | Name::Rule | Name::Card)
            | Self::Call(Function::Opens | Function::Even | Function::Odd, _)
            | Self::Not(_)
            | Self::In(_)
            | Self::OtherGame(..) => ValueType::Truth,
            Self::Binary(operator, _) if operator.power() <= COMPARISON => ValueType::Truth,
            _ => ValueType::Number,
        }
    }

    pub(super) fn parts(&self) -> &[Self] {
        match self {
            Self::Number(_) | Self::Name(_) => &[],
            Self::Call(_, inner) | Self::Negate(inner) | Self::Not(inner) => {
                std::slice::from_ref(inner)
            }
            Self::Binary(_, sides) | Self::OtherGame(_, sides) => &sides[..],
            Self::In(numbers) => numbers,
        }
    }

    pub(super) fn mentions(&self, names: &[Name]) -> bool {
        matches!(self, Self::Name(name) if names.contains(name))
            || self.parts().iter().any(|part| part.mentions(names))
    }

    /// Whether a number cannot be told before its game is solved.
    pub(super) fn depends_on_result(&self) -> bool {
        self.mentions(&[Name::Length, Name::Openings, Name::Calls, Name::Cases])
    }

    pub(super) fn names_other_games(&self) -> bool {
        matches!(self, Self::OtherGame(..)) || self.parts().iter().any(Self::names_other_games)
    }

    /// How many nodes it has.
    pub(super) fn size(&self) -> usize {
        1 + self.parts().iter().map(Self::size).sum::<usize>()
    }

    /// Prints it, in brackets if it binds less tightly than `least`.
    fn print(&self, f: &mut fmt::Formatter<'_>, least: i64) -> fmt::Result {
        let power = match self {
            Self::Binary(operator, _) => operator.power(),
            Self::Not(_) => NOT,
            Self::In(_) => COMPARISON,
            Self::Negate(_) => NEGATE,
            _ => TIGHTEST,
        };
        if power < least {
            return write!(f, "({self})");
        }
        match self {
            Self::Number(number) if number.is_integer() => write!(f, "{number}"),
            // The lexer keeps fractions to few enough digits for this to be exact.
            Self::Number(number) => {
                write!(f, "{}", *number.numer() as f64 / *number.denom() as f64)
            }
            Self::Name(name) => f.write_str(name.into()),
            Self::Call(function, inner) => write!(f, "{}({inner})", <&str>::from(function)),
            Self::Negate(inner) => {
                f.write_str("-")?;
                inner.print(f, power)
            }
            Self::Not(inner) => {
                f.write_str("not ")?;
                inner.print(f, power)
            }
            Self::Binary(operator, sides) => {
                let groups_right = matches!(operator, Operator::Implies | Operator::Power);
                sides[0].print(f, power + i64::from(groups_right))?;
                write!(f, " {} ", operator.spellings()[0])?;
                sides[1].print(f, power + i64::from(!groups_right))
            }
            Self::In(numbers) => write!(f, "{} in {{{}}}", numbers[0], joined(&numbers[1..], ", ")),
            Self::OtherGame(query, game) => write!(f, "{query}({}, {})", game[0], game[1]),
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.print(f, 0)
    }
}
