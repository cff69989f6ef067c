//! The settings file, format 1: a JSON object with a `version`, and keys that may all be missing.

use std::{
    fs,
    io::{self, ErrorKind},
    path::Path,
};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::replace_file;

const VERSION: u64 = 1;
const FILE: &str = "settings.json";
const BACKUP: &str = "settings.unread.json";

/// The settings in a folder, with a warning if some of them could not be read. Those fall back to
/// their defaults, and a copy of the file is kept, since the next save would overwrite it.
pub fn load<T: DeserializeOwned + Default>(folder: &Path) -> (T, Option<String>) {
    let path = folder.join(FILE);
    let bytes = match fs::read(&path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return (T::default(), None);
        }
        read => read.unwrap_or_default(),
    };
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let all: Map<String, Value> = serde_json::from_str(&text).unwrap_or_default();
    let parse = |entries: Map<String, Value>| serde_json::from_value::<T>(entries.into()).ok();
    let mut readable = all.clone();
    readable.retain(|key, value| parse(Map::from_iter([(key.clone(), value.clone())])).is_some());

    let whole = readable.len() == all.len() && all.get("version") == Some(&VERSION.into());
    let warning = (!whole).then(|| match fs::copy(&path, folder.join(BACKUP)) {
        Ok(_) => format!(
            "Some settings could not be read and were reset. The old file is kept as {}.",
            folder.join(BACKUP).display()
        ),
        Err(error) => format!("The settings in {} could not be read: {error}.", path.display()),
    });
    (parse(readable).unwrap_or_default(), warning)
}

pub(crate) fn save(folder: &Path, mut settings: Value) -> io::Result<()> {
    settings["version"] = VERSION.into();
    fs::create_dir_all(folder)?;
    replace_file(&folder.join(FILE), |out| writeln!(out, "{settings:#}"))
}
