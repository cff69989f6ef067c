//! From text, as people type it, to tokens.

use strum::VariantArray;
use winnow::{
    LocatingSlice, Parser,
    ascii::{alpha1, digit1, multispace0},
    combinator::{alt, delimited, opt, repeat},
    error::ContextError,
    token::any,
};

use super::{
    Flaw, FormulaError,
    syntax::{Function, Name, Number, Operator},
};
use crate::game::{
    input::{excerpt, plain},
    limits,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(Number),
    Name(Name),
    Function(Function),
    Operator(Operator),
    Not,
    Open,
    Close,
}

/// A token, its first character and how many it has.
pub type Lexeme = (Token, usize, usize);

/// Every spelling but those of numbers.
fn vocabulary() -> impl Iterator<Item = (&'static str, Token)> {
    let names = Name::VARIANTS.iter().map(|&name| (name.into(), Token::Name(name)));
    let functions =
        Function::VARIANTS.iter().map(|&function| (function.into(), Token::Function(function)));
    let operators = Operator::VARIANTS.iter().flat_map(|&operator| {
        operator.spellings().iter().map(move |&text| (text, Token::Operator(operator)))
    });
    let others = [
        ("not", Token::Not),
        ("!", Token::Not),
        ("(", Token::Open),
        (")", Token::Close),
        ("n", Token::Name(Name::Max)),
        ("t", Token::Name(Name::Total)),
    ];
    names.chain(functions).chain(operators).chain(others)
}

fn token(word: &str) -> Result<Token, Flaw> {
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        let decimals = word.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let digits = word.replace('.', "").parse().ok().filter(|_| word.len() <= 15);
        return digits
            .map(|digits| Token::Number(Number::new(digits, 10_i64.pow(decimals as u32))))
            .ok_or(Flaw::NumberTooLarge);
    }
    vocabulary().find(|&(known, _)| known == word).map(|(_, token)| token).ok_or_else(|| {
        let words = vocabulary()
            .map(|(known, _)| known)
            .filter(|known| known.len() > 1 && known.starts_with(char::is_alphabetic));
        let distance = |known: &&str| {
            (
                !known.starts_with(word) && !word.starts_with(known),
                strsim::damerau_levenshtein(known, word),
            )
        };
        match words.min_by_key(distance).filter(|_| word.starts_with(char::is_alphabetic)) {
            Some(nearest) => Flaw::UnknownName(excerpt(word), nearest),
            None => Flaw::Unexpected(word.to_owned()),
        }
    })
}

pub fn lex(text: &str) -> Result<Vec<Lexeme>, FormulaError> {
    if text.chars().nth(limits::FORMULA_CHARACTERS).is_some() {
        return Err(FormulaError { at: limits::FORMULA_CHARACTERS, flaw: Flaw::TooLong });
    }
    // One character for one, so that places stay those of the user's text.
    let fold = |c: char| plain(&c.to_string()).chars().next().unwrap_or(' ').to_ascii_lowercase();
    let text: String = text.chars().map(fold).collect();
    let number = (digit1, opt(('.', digit1))).take();
    let word = alt((number, "v2", alpha1, alt(("==", "!=", "<=", ">=", "&&", "||")), any.take()));
    let words = repeat::<_, _, Vec<_>, ContextError, _>(
        0..,
        delimited(multispace0, word.with_span(), multispace0),
    )
    .parse_next(&mut LocatingSlice::new(text.as_str()));

    let mut depth = 0_usize;
    let lexemes = words.unwrap_or_default().into_iter().map(|(word, bytes)| {
        let at = text[..bytes.start].chars().count();
        depth = (depth + usize::from(word == "(")).saturating_sub(usize::from(word == ")"));
        let token = if depth > limits::FORMULA_BRACKETS { Err(Flaw::TooDeep) } else { token(word) };
        token
            .map(|token| (token, at, word.chars().count()))
            .map_err(|flaw| FormulaError { at, flaw })
    });
    lexemes.collect()
}
