//! Numbers and lists as people read them.

use std::fmt::Display;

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
