//! From tokens to a formula whose parts have the right types.

use winnow::{
    ModalResult, Parser,
    combinator::{
        Infix, Postfix, Prefix, cut_err, delimited, dispatch, expression, fail, peek, separated,
        separated_pair,
    },
    error::{ErrMode, ParserError},
    token::{any, one_of},
};

use super::{
    Flaw, Formula, FormulaError,
    lexer::{Lexeme, Token, lex},
    syntax::{COMPARISON, NEGATE, NOT, Name, Operator, Query, ValueType},
};

type Input<'a> = &'a [Lexeme];

#[derive(Debug)]
enum ParseFailure {
    /// The next token does not fit, or there is none.
    Unexpected,
    /// The tokens fit, but make no sense.
    Senseless(FormulaError),
}

impl<'a> ParserError<Input<'a>> for ParseFailure {
    type Inner = Self;

    fn from_input(_: &Input<'a>) -> Self {
        Self::Unexpected
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

type ParseResult<T> = ModalResult<T, ParseFailure>;

/// A part of the formula, and the character at which a mistake in its type is reported.
struct Term {
    formula: Formula,
    at: usize,
    /// The right side of a comparison without brackets, from which a chain can go on.
    chain_end: Option<Formula>,
}

impl Term {
    fn new(formula: Formula, at: usize) -> Self {
        Self { formula, at, chain_end: None }
    }

    /// The formula, if it has this type.
    fn require(self, wanted: ValueType) -> ParseResult<Formula> {
        if self.formula.value_type() == wanted {
            return Ok(self.formula);
        }
        let flaw = match wanted {
            ValueType::Truth => Flaw::NeedsTruth,
            ValueType::Number => Flaw::NeedsNumber,
        };
        Err(ErrMode::Cut(ParseFailure::Senseless(FormulaError { at: self.at, flaw })))
    }
}

fn binary(operator: Operator, left: Formula, right: Formula) -> Formula {
    Formula::Binary(operator, Box::new([left, right]))
}

fn join(operator: Operator, left: Term, right: Term) -> ParseResult<Term> {
    if operator.power() == COMPARISON {
        return join_comparison(operator, left, right);
    }
    let at = left.at;
    let sides = if operator.power() < COMPARISON { ValueType::Truth } else { ValueType::Number };
    let formula = binary(operator, left.require(sides)?, right.require(sides)?);
    Ok(Term::new(formula, at))
}

/// `a < b <= c` is read as `a < b and b <= c`.
fn join_comparison(operator: Operator, left: Term, right: Term) -> ParseResult<Term> {
    let at = left.at;
    let (earlier, left) = match left.chain_end {
        Some(middle) => (Some(left.formula), middle),
        None => (None, left.require(ValueType::Number)?),
    };
    let right = right.require(ValueType::Number)?;
    let mut formula = binary(operator, left, right.clone());
    if let Some(earlier) = earlier {
        formula = binary(Operator::And, earlier, formula);
    }
    Ok(Term { formula, at, chain_end: Some(right) })
}

fn not(inner: Term) -> ParseResult<Term> {
    let at = inner.at;
    let inner = inner.require(ValueType::Truth)?;
    Ok(Term::new(Formula::Not(Box::new(inner)), at))
}

fn negate(inner: Term) -> ParseResult<Term> {
    let at = inner.at;
    let inner = inner.require(ValueType::Number)?;
    Ok(Term::new(Formula::Negate(Box::new(inner)), at))
}

fn next_token(input: &mut Input<'_>) -> ParseResult<Token> {
    any.map(|lexeme: Lexeme| lexeme.token).parse_next(input)
}

fn upcoming(input: Input<'_>) -> Option<Token> {
    input.first().map(|next| next.token)
}

fn just<'a>(token: Token) -> impl Parser<Input<'a>, Lexeme, ErrMode<ParseFailure>> {
    one_of(move |lexeme: Lexeme| lexeme.token == token)
}

fn bracketed(input: &mut Input<'_>) -> ParseResult<Term> {
    delimited(just(Token::Open), operation, just(Token::Close)).parse_next(input)
}

fn number(input: &mut Input<'_>) -> ParseResult<Formula> {
    operation(input)?.require(ValueType::Number)
}

/// The set that follows `in`.
fn among(input: &mut Input<'_>, left: Term) -> ParseResult<Term> {
    let at = left.at;
    let mut numbers = vec![left.require(ValueType::Number)?];
    let members = separated(1.., number, just(Token::Comma));
    let set = delimited(just(Token::OpenSet), members, just(Token::CloseSet));
    let members: Vec<Formula> = cut_err(set).parse_next(input)?;
    numbers.extend(members);
    Ok(Term::new(Formula::In(numbers), at))
}

/// The brackets that follow `first`, `second` or `ordinary`.
fn other_game(query: Query, input: &mut Input<'_>) -> ParseResult<Formula> {
    let both = separated_pair(number_without_result, just(Token::Comma), number_without_result);
    let (max, total) = delimited(just(Token::Open), both, just(Token::Close)).parse_next(input)?;
    Ok(Formula::OtherGame(query, Box::new([max, total])))
}

/// Which games to solve must be known before any is.
fn number_without_result(input: &mut Input<'_>) -> ParseResult<Formula> {
    let Lexeme { at, .. } = peek(any).parse_next(input)?;
    let formula = number(input)?;
    if formula.depends_on_result() {
        let flaw = Flaw::GameFromResult;
        return Err(ErrMode::Cut(ParseFailure::Senseless(FormulaError { at, flaw })));
    }
    Ok(formula)
}

/// A name, a call, a number, or something in brackets.
fn atom(input: &mut Input<'_>) -> ParseResult<Term> {
    let Lexeme { token, at, .. } = peek(any).parse_next(input)?;
    if !matches!(token, Token::Name(_) | Token::Function(_) | Token::Ordinary | Token::Number(_)) {
        return Ok(Term::new(bracketed(input)?.formula, at));
    }
    next_token(input)?;
    let has_brackets = upcoming(input) == Some(Token::Open);
    let formula = match token {
        Token::Name(Name::First) if has_brackets => other_game(Query::First, input)?,
        Token::Name(Name::Second) if has_brackets => other_game(Query::Second, input)?,
        Token::Ordinary => other_game(Query::Ordinary, input)?,
        Token::Name(name) => Formula::Name(name),
        Token::Number(number) => Formula::Number(number),
        Token::Function(function) => {
            Formula::Call(function, Box::new(bracketed(input)?.require(ValueType::Number)?))
        }
        _ => return fail.parse_next(input),
    };
    Ok(Term::new(formula, at))
}

/// An atom, raised to what follows a `^`.
fn power(input: &mut Input<'_>) -> ParseResult<Term> {
    let base = atom(input)?;
    if upcoming(input) != Some(Token::Operator(Operator::Power)) {
        return Ok(base);
    }
    next_token(input)?;
    join(Operator::Power, base, exponent(input)?)
}

fn exponent(input: &mut Input<'_>) -> ParseResult<Term> {
    if upcoming(input) != Some(Token::Operator(Operator::Minus)) {
        return power(input);
    }
    next_token(input)?;
    negate(exponent(input)?)
}

/// Factors side by side, as in `2n(n + 1)`. They bind tighter than any sign but `^`.
fn operand(input: &mut Input<'_>) -> ParseResult<Term> {
    let start = *input;
    let mut product = power(input)?;
    loop {
        let last = start[start.len() - input.len() - 1];
        let goes_on =
            matches!(upcoming(input), Some(Token::Name(_) | Token::Function(_) | Token::Open));
        if !goes_on || !may_precede_factor(last) {
            return Ok(product);
        }
        product = join(Operator::Times, product, power(input)?)?;
    }
}

/// Of the names only `n` and `t` may, since `max(3)` looks like a call.
fn may_precede_factor(lexeme: Lexeme) -> bool {
    match lexeme.token {
        Token::Number(_) | Token::Close => true,
        Token::Name(_) => lexeme.length == 1,
        _ => false,
    }
}

/// Where no prefix follows, an operand must, so failing to read one is final.
fn operand_unless_prefix(input: &mut Input<'_>) -> ParseResult<Term> {
    match upcoming(input) {
        Some(Token::Not | Token::Operator(Operator::Minus)) => fail.parse_next(input),
        _ => cut_err(operand).parse_next(input),
    }
}

/// Operands and the operators between them, as far as they go.
fn operation(input: &mut Input<'_>) -> ParseResult<Term> {
    let prefix = dispatch! { next_token;
        Token::Not => Prefix(NOT, |_, inner| not(inner)),
        Token::Operator(Operator::Minus) => Prefix(NEGATE, |_, inner| negate(inner)),
        _ => fail,
    };
    // winnow takes a plain function for each operator, which cannot capture which one it is.
    macro_rules! infix {
        ($($operator:ident)*) => {
            dispatch! { next_token;
                $(Token::Operator(Operator::$operator) => Infix::Left(
                    Operator::$operator.power(),
                    |_, left, right| join(Operator::$operator, left, right),
                ),)*
                Token::Operator(Operator::Implies) => Infix::Right(
                    Operator::Implies.power(),
                    |_, left, right| join(Operator::Implies, left, right),
                ),
                _ => fail,
            }
        };
    }
    let infix =
        infix!(Iff Or And Equal Unequal AtMost AtLeast Less More Plus Minus Times Over Modulo);
    let postfix = just(Token::In).value(Postfix(COMPARISON, among));
    expression(operand_unless_prefix).prefix(prefix).postfix(postfix).infix(infix).parse_next(input)
}

/// All of the input, as a formula of this type.
fn whole_formula(input: &mut Input<'_>, wanted: ValueType) -> ParseResult<Formula> {
    let term = operation(input)?;
    if !input.is_empty() {
        return Err(ErrMode::Cut(ParseFailure::Unexpected));
    }
    term.require(wanted)
}

/// `None` for a text that is blank.
fn parse(text: &str, wanted: ValueType) -> Result<Option<Formula>, FormulaError> {
    let lexemes = lex(text)?;
    if lexemes.is_empty() {
        return Ok(None);
    }
    let mut rest = &lexemes[..];
    match whole_formula(&mut rest, wanted) {
        Ok(formula) => Ok(Some(formula)),
        Err(ErrMode::Cut(ParseFailure::Senseless(error))) => Err(error),
        Err(_) => Err(unexpected(text, rest.first())),
    }
}

/// The error for a lexeme that does not fit, or for the end of the text if there is none.
fn unexpected(text: &str, lexeme: Option<&Lexeme>) -> FormulaError {
    match lexeme {
        Some(&Lexeme { at, length, .. }) => {
            let as_typed = text.chars().skip(at).take(length).collect();
            FormulaError { at, flaw: Flaw::Unexpected(as_typed) }
        }
        None => FormulaError { at: text.trim_end().chars().count(), flaw: Flaw::EndsEarly },
    }
}

/// A formula that is true or false of a game, or `None` for a text that is blank.
///
/// # Errors
/// With the place of the first mistake.
pub fn parse_truth(text: &str) -> Result<Option<Formula>, FormulaError> {
    parse(text, ValueType::Truth)
}

/// A number that places games along an axis, or `None` for a text that is blank.
///
/// # Errors
/// As [`parse_truth`], and unless it needs no result and changes evenly with the total.
pub fn parse_axis(text: &str) -> Result<Option<Formula>, FormulaError> {
    let Some(axis) = parse(text, ValueType::Number)? else { return Ok(None) };
    if axis.depends_on_result() || degree(&axis) != Some(1) {
        return Err(FormulaError { at: 0, flaw: Flaw::NoAxis });
    }
    Ok(Some(axis))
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
