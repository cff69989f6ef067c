//! From tokens to a formula whose parts have the right types.

use winnow::{
    ModalResult, Parser,
    combinator::{Infix, Prefix, cut_err, delimited, dispatch, expression, fail, opt, peek},
    error::{ErrMode, ParserError},
    token::{any, one_of},
};

use super::{
    Flaw, Formula, FormulaError,
    lexer::{Lexeme, Token, lex},
    syntax::{COMPARISON, NEGATE, NOT, Name, Operator},
};

type Input<'a> = &'a [Lexeme];

/// Why parsing ends. With no error of its own, it is the next token that does not fit.
#[derive(Debug)]
struct Stop(Option<FormulaError>);

impl<'a> ParserError<Input<'a>> for Stop {
    type Inner = Self;

    fn from_input(_: &Input<'a>) -> Self {
        Self(None)
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

struct Node {
    formula: Formula,
    at: usize,
    /// The right side of a comparison without brackets, from which a chain can go on.
    link: Option<Formula>,
}

impl Node {
    fn new(formula: Formula, at: usize) -> Self {
        Self { formula, at, link: None }
    }

    fn typed(self, is_truth: bool) -> ModalResult<Formula, Stop> {
        let flaw = if is_truth { Flaw::NeedsTruth } else { Flaw::NeedsNumber };
        if self.formula.is_truth() == is_truth {
            Ok(self.formula)
        } else {
            Err(ErrMode::Cut(Stop(Some(FormulaError { at: self.at, flaw }))))
        }
    }
}

/// `a < b <= c` is read as `a < b and b <= c`.
fn join(operator: Operator, mut left: Node, right: Node) -> ModalResult<Node, Stop> {
    let (at, compares, on_truths) =
        (left.at, operator.power() == COMPARISON, operator.power() < NOT);
    let binary = |operator, left, right| Formula::Binary(operator, Box::new([left, right]));
    let chained = left.link.take().filter(|_| compares);
    let (left, right) = (left.typed(on_truths || chained.is_some())?, right.typed(on_truths)?);
    let link = compares.then(|| right.clone());
    let formula = match chained {
        Some(middle) => binary(Operator::And, left, binary(operator, middle, right)),
        None => binary(operator, left, right),
    };
    Ok(Node { formula, at, link })
}

fn bracketed(input: &mut Input<'_>) -> ModalResult<Node, Stop> {
    let is = |token| one_of(move |(other, ..): Lexeme| other == token);
    delimited(is(Token::Open), whole, is(Token::Close)).parse_next(input)
}

fn operand(input: &mut Input<'_>) -> ModalResult<Node, Stop> {
    let (token, at, _) = peek(any).parse_next(input)?;
    let formula = match token {
        Token::Name(name) => any.value(Formula::Name(name)).parse_next(input)?,
        Token::Function(function) => {
            Formula::Call(function, Box::new((any, bracketed).parse_next(input)?.1.typed(false)?))
        }
        Token::Number(number) => {
            any.parse_next(input)?;
            // As in `2n`, which binds tighter than any operator.
            let starts_factor = one_of(|(next, ..): Lexeme| {
                matches!(next, Token::Name(_) | Token::Function(_) | Token::Open)
            });
            let number = Node::new(Formula::Number(number), at);
            return match opt(peek(starts_factor)).parse_next(input)? {
                Some(_) => join(Operator::Times, number, operand(input)?),
                None => Ok(number),
            };
        }
        _ => bracketed(input)?.formula,
    };
    Ok(Node::new(formula, at))
}

fn whole(input: &mut Input<'_>) -> ModalResult<Node, Stop> {
    macro_rules! infix {
        ($($operator:ident)*) => {
            dispatch! { any.map(|(token, ..): Lexeme| token);
                $(Token::Operator(Operator::$operator) => Infix::Left(Operator::$operator.power(), |_, a, b| join(Operator::$operator, a, b)),)*
                _ => fail,
            }
        };
    }
    let prefix = dispatch! { any.map(|(token, ..): Lexeme| token);
        Token::Not => Prefix(NOT, |_, inner: Node| Ok(Node { at: inner.at, link: None, formula: Formula::Not(Box::new(inner.typed(true)?)) })),
        Token::Operator(Operator::Minus) => Prefix(NEGATE, |_, inner: Node| Ok(Node { at: inner.at, link: None, formula: Formula::Negate(Box::new(inner.typed(false)?)) })),
        _ => fail,
    };
    let operand = |input: &mut Input<'_>| match input.first() {
        Some((Token::Not | Token::Operator(Operator::Minus), ..)) => fail.parse_next(input),
        _ => cut_err(operand).parse_next(input),
    };
    let infix =
        infix!(Iff Or And Equal Unequal AtMost AtLeast Less More Plus Minus Times Over Modulo);
    expression(operand).prefix(prefix).infix(infix).parse_next(input)
}

/// `None` for a text that is blank.
fn parse(text: &str, is_truth: bool) -> Result<Option<Formula>, FormulaError> {
    let lexemes = lex(text)?;
    if lexemes.is_empty() {
        return Ok(None);
    }
    let mut rest = &lexemes[..];
    let parsed = whole(&mut rest).and_then(|node| {
        if rest.is_empty() { node.typed(is_truth) } else { Err(ErrMode::Cut(Stop(None))) }
    });
    parsed.map(Some).map_err(|stop| match (stop, rest.first()) {
        (ErrMode::Cut(Stop(Some(error))), _) => error,
        (_, Some(&(_, at, length))) => FormulaError {
            at,
            flaw: Flaw::Unexpected(text.chars().skip(at).take(length).collect()),
        },
        (_, None) => FormulaError { at: text.trim_end().chars().count(), flaw: Flaw::EndsEarly },
    })
}

/// A formula that is true or false of a game, or `None` for a text that is blank.
///
/// # Errors
/// With the place of the first mistake.
pub fn parse_truth(text: &str) -> Result<Option<Formula>, FormulaError> {
    parse(text, true)
}

/// A number that places games along an axis, or `None` for a text that is blank.
///
/// # Errors
/// As [`parse_truth`], and unless it needs no result and changes evenly with the total.
pub fn parse_axis(text: &str) -> Result<Option<Formula>, FormulaError> {
    let formula = parse(text, false)?;
    let is_axis =
        |axis: &Formula| !axis.mentions(&[Name::Length, Name::Openings]) && degree(axis) == Some(1);
    if formula.as_ref().is_none_or(is_axis) {
        Ok(formula)
    } else {
        Err(FormulaError { at: 0, flaw: Flaw::NoAxis })
    }
}

/// The formula's degree as a polynomial in the total, if it is one.
fn degree(formula: &Formula) -> Option<usize> {
    let parts: Vec<usize> = formula.parts().iter().map(degree).collect::<Option<_>>()?;
    match formula {
        Formula::Name(Name::Total | Name::Slack) => Some(1),
        Formula::Binary(Operator::Times, _) => Some(parts.iter().sum()),
        Formula::Binary(Operator::Over, _) => (parts[1] == 0).then_some(parts[0]),
        Formula::Binary(Operator::Plus | Operator::Minus, _) | Formula::Negate(_) => {
            parts.into_iter().max()
        }
        _ => parts.iter().all(|&part| part == 0).then_some(0),
    }
}
