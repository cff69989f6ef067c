//! A file other than a picture that a view offers for export.

use std::{
    io::{self, Write},
    sync::Arc,
};

use crate::{session::Session, solver::Control};

pub struct DataFile<V> {
    /// The catalogue has its item in the menu under `export-ID`.
    pub id: &'static str,
    /// Whether there is anything to save just now. It is asked in every frame, so it is quick.
    pub is_offered: fn(&V, &Session) -> bool,
    pub file_name: fn(&V, &Session) -> String,
    pub contents: fn(&V, &Session) -> Option<Contents>,
}

/// Writes a file's contents, as they were when it was asked for. It may be called more than once.
/// Slow work reports its progress to the control, and stops with it.
pub type Contents = Arc<dyn Fn(&mut dyn Write, &Control) -> io::Result<()> + Send + Sync>;

pub fn text_contents(text: String) -> Contents {
    Arc::new(move |out, _| out.write_all(text.as_bytes()))
}

/// The name for a file about the current game, such as `can-i-win-line-15-100.txt`.
pub fn game_file_name(session: &Session, what: &str, extension: &str) -> String {
    let rules = session.rules();
    format!("can-i-win-{what}-{}-{}.{extension}", rules.max(), rules.total())
}
