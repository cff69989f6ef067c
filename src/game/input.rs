//! Text as people type and paste it.

use std::num::IntErrorKind;

use super::InputError;

/// Folds full-width forms, odd spaces and typographic minus signs to ASCII, and drops the
/// invisible marks that come along with pasted text.
pub fn plain(text: &str) -> String {
    let fold = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '、' => Some(','),
        '−' | '–' => Some('-'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        _ => Some(c),
    };
    if text.is_ascii() { text.to_owned() } else { text.chars().filter_map(fold).collect() }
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
    text.parse().or_else(|_| plain(text).trim().parse::<i64>()).map_err(|error| {
        match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
                InputError::Overflow(what, excerpt(text.trim()))
            }
            _ => InputError::NotANumber(what, excerpt(text.trim())),
        }
    })
}
