//! Paths within messages.

use std::path::Path;

/// How many characters of a long path are shown from its start, and from its end.
const START: usize = 60;
const END: usize = 100;

/// A message with the middle of a long path left out. A whole path can fill the screen, and push the
/// rest of the message and its buttons out of sight.
pub fn shorten_path(message: &str, path: &Path) -> String {
    let whole = path.display().to_string();
    let length = whole.chars().count();
    if length <= START + END {
        return message.to_owned();
    }
    let start: String = whole.chars().take(START).collect();
    let end: String = whole.chars().skip(length - END).collect();
    message.replace(&whole, &format!("{start}…{end}"))
}
