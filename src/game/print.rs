//! Numbers and lists as people read them.

use std::fmt::Display;

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    let mut group_start = text.len();
    while group_start > first_digit + 3 {
        group_start -= 3;
        text.insert(group_start, ',');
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
