//! Numbers as people type and read them.

use std::fmt::Display;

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

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let sign = usize::from(text.starts_with('-'));
    for at in (sign + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// The items with a separator between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_thousands() {
        let texts = [0, 999, 1000, -100, -123_456, 1_234_567].map(grouped);
        assert_eq!(texts, ["0", "999", "1,000", "-100", "-123,456", "1,234,567"]);
    }
}
