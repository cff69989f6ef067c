//! Text as people type and paste it.

use std::num::IntErrorKind;

use super::InputError;

/// Folds full-width forms, odd spaces and typographic minus signs to ASCII, and drops the
/// invisible marks that come along with pasted text.
pub fn plain(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.chars().filter_map(plain_char).collect() }
}

/// One character of [`plain`] text, or `None` if it is invisible.
pub fn plain_char(c: char) -> Option<char> {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '、' => Some(','),
        '−' | '–' => Some('-'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        _ => Some(c),
    }
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Reads a whole number as people type it. `what` names it in the error.
pub fn integer(what: &'static str, text: &str) -> Result<i64, InputError> {
    // A file of answers has millions of numbers, and nearly all can be read without a copy.
    if let Ok(number) = text.parse() {
        return Ok(number);
    }
    plain(text).trim().parse::<i64>().map_err(|error| {
        let quoted = excerpt(text.trim());
        match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
                InputError::Overflow(what, quoted)
            }
            _ => InputError::NotANumber(what, quoted),
        }
    })
}
