//! From text, as people type it, to tokens.

use std::ops::Range;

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
    input::{excerpt, plain_char},
    limits,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(Number),
    Name(Name),
    Function(Function),
    Operator(Operator),
    Ordinary,
    Not,
    Open,
    Close,
    In,
    OpenSet,
    CloseSet,
    Comma,
}

/// A token and its place in the text, counted in characters.
#[derive(Clone, Copy, Debug)]
pub struct Lexeme {
    pub token: Token,
    pub at: usize,
    pub length: usize,
}

/// The longest number, in characters. A float holds this many digits, so it prints back exactly.
const LONGEST_NUMBER: usize = 15;

/// Every spelling but those of numbers.
fn vocabulary() -> impl Iterator<Item = (&'static str, Token)> {
    let names = Name::VARIANTS.iter().map(|&name| (name.into(), Token::Name(name)));
    let functions =
        Function::VARIANTS.iter().map(|&function| (function.into(), Token::Function(function)));
    let operators = Operator::VARIANTS.iter().flat_map(|&operator| {
        operator.spellings().iter().map(move |&text| (text, Token::Operator(operator)))
    });
    let others = [
        ("ordinary", Token::Ordinary),
        ("not", Token::Not),
        ("!", Token::Not),
        ("(", Token::Open),
        (")", Token::Close),
        ("in", Token::In),
        ("{", Token::OpenSet),
        ("}", Token::CloseSet),
        (",", Token::Comma),
        ("n", Token::Name(Name::Max)),
        ("t", Token::Name(Name::Total)),
    ];
    names.chain(functions).chain(operators).chain(others)
}

fn token(word: &str) -> Result<Token, Flaw> {
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        return number(word).map(Token::Number);
    }
    if let Some((_, token)) = vocabulary().find(|&(known, _)| known == word) {
        return Ok(token);
    }
    if word.starts_with(char::is_alphabetic) {
        return Err(Flaw::UnknownName { word: excerpt(word), nearest: nearest_name(word) });
    }
    Err(Flaw::Unexpected(word.to_owned()))
}

/// Reads digits with at most one decimal point among them.
fn number(word: &str) -> Result<Number, Flaw> {
    if word.len() > LONGEST_NUMBER {
        return Err(Flaw::NumberTooLarge);
    }
    let digits = word.replace('.', "").parse().map_err(|_| Flaw::NumberTooLarge)?;
    let decimals = word.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    Ok(Number::new(digits, 10_i64.pow(decimals as u32)))
}

/// The name that was most likely meant: one that the word cuts short or runs on from, and otherwise
/// one that is a typing error away, or two in a long word.
fn nearest_name(word: &str) -> Option<&'static str> {
    // Anything is near a name of one or two letters, and near a word of one.
    let spellings = vocabulary().map(|(known, _)| known);
    let names = spellings.filter(|known| known.len() > 2 && known.starts_with(char::is_alphabetic));
    let shares_start =
        |name: &str| (word.len() > 1 && name.starts_with(word)) || word.starts_with(name);
    let errors = |name: &str| strsim::damerau_levenshtein(name, word);
    let near = names.filter(|name| shares_start(name) || 3 * errors(name) <= word.len());
    near.min_by_key(|name| (!shares_start(name), errors(name)))
}

/// Cuts the text into numbers, names and signs, each with its range of bytes.
fn words(text: &str) -> Vec<(&str, Range<usize>)> {
    let number = (digit1, opt(('.', digit1))).take();
    let long_sign = alt(("==", "!=", "<=", ">=", "&&", "||", "……"));
    let word = alt((number, "v2", alpha1, long_sign, any.take()));
    let spaced_word = delimited(multispace0, word.with_span(), multispace0);
    let words: Result<_, ContextError> =
        repeat(0.., spaced_word).parse_next(&mut LocatingSlice::new(text));
    // Any character is a word, so nothing can fail.
    words.unwrap_or_default()
}

/// One character for each, so that places stay those of the user's text.
fn as_meant(typed: char) -> char {
    match typed {
        // A Pinyin keyboard has these on the keys for the two signs.
        '《' => '<',
        '》' => '>',
        _ => plain_char(typed).unwrap_or(' ').to_ascii_lowercase(),
    }
}

pub fn lex(text: &str) -> Result<Vec<Lexeme>, FormulaError> {
    if text.chars().nth(limits::FORMULA_CHARACTERS).is_some() {
        return Err(FormulaError { at: limits::FORMULA_CHARACTERS, flaw: Flaw::TooLong });
    }
    let text: String = text.chars().map(as_meant).collect();

    let mut lexemes = Vec::new();
    let mut depth = 0_usize;
    for (word, bytes) in words(&text) {
        let at = text[..bytes.start].chars().count();
        let token = token(word).map_err(|flaw| FormulaError { at, flaw })?;
        match token {
            Token::Open | Token::OpenSet => depth += 1,
            Token::Close | Token::CloseSet => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > limits::FORMULA_BRACKETS {
            return Err(FormulaError { at, flaw: Flaw::TooDeep });
        }
        lexemes.push(Lexeme { token, at, length: word.chars().count() });
    }
    Ok(lexemes)
}
