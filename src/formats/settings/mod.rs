//! The settings file: a JSON object with a `version`.

mod format_2;
mod merge;
mod salvage;
mod schema;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde_json::Value;

pub use self::schema::{
    StoredFormulas, StoredGame, StoredLevel, StoredOwnLesson, StoredPattern, StoredSettings,
    StoredVariation, StoredWindow,
};
use self::{
    format_2::OldSettings,
    merge::{Versions, merge},
    salvage::salvage,
};
use super::{
    Cause,
    atomic::{read_if_there, replace_file, take_turn},
};

const VERSION: u64 = 5;
const FILE: &str = "settings.json";

pub struct Loaded {
    /// Parts that were damaged have their defaults.
    pub settings: StoredSettings,
    /// Where a copy of the file is kept, if it was damaged.
    pub backup: Option<PathBuf>,
    /// Whether a later release wrote it. Writing to it would drop whatever this one does not know.
    pub is_newer: bool,
}

/// The settings in a folder, if it has any.
///
/// # Errors
/// If the file cannot be opened, or is damaged and cannot be copied. It must then be left alone.
pub fn load(folder: &Path) -> io::Result<Option<Loaded>> {
    let Some(bytes) = read_if_there(&folder.join(FILE))? else { return Ok(None) };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let whole: Value = serde_json::from_str(&text).unwrap_or_default();
    let version = whole["version"].as_u64().unwrap_or(0);
    let mut kept = whole.clone();
    // A file whose version is damaged can still be told by a key that format 2 lacks.
    let settings = if version >= 3 || whole.get("options").is_some() {
        salvage(&mut kept)
    } else {
        salvage::<OldSettings>(&mut kept).migrate()
    };
    let is_sound = kept == whole && (1..=VERSION).contains(&version);
    let is_newer = version > VERSION;
    let backup = if is_sound || is_newer { None } else { Some(back_up(folder, &bytes)?) };
    Ok(Some(Loaded { settings, backup, is_newer }))
}

/// Keeps the bytes under the first name that holds no others.
fn back_up(folder: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut path = folder.join("settings.unread.json");
    let mut number = 1;
    while let Some(earlier) = read_if_there(&path)? {
        if earlier == bytes {
            return Ok(path);
        }
        number += 1;
        path.set_file_name(format!("settings.unread-{number}.json"));
    }
    replace_file(&path, |out| out.write_all(bytes))?;
    Ok(path)
}

/// Writes what has changed from `before` to `ours`, and keeps what other windows have written.
///
/// # Errors
/// As [`load`], since the file may have been damaged after it was loaded, and if writing fails.
pub fn save(folder: &Path, before: &StoredSettings, ours: &StoredSettings) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let _turn = take_turn(folder);
    let mut json = match load(folder)? {
        Some(Loaded { is_newer: true, .. }) => return Err(Cause::Newer.into()),
        Some(Loaded { settings: theirs, backup: None, .. }) => {
            serde_json::to_value(merge(Versions { before, ours, theirs: &theirs }))?
        }
        // What a damaged file lacks was removed by nobody, and the backup has all that it holds.
        _ => serde_json::to_value(ours)?,
    };
    drop_nulls(&mut json);
    json["version"] = VERSION.into();
    replace_file(&folder.join(FILE), |out| writeln!(out, "{json:#}"))
}

/// A key that is missing reads as null, and a stop has many.
fn drop_nulls(json: &mut Value) {
    match json {
        Value::Array(items) => {
            for item in items {
                drop_nulls(item);
            }
        }
        Value::Object(entries) => {
            entries.retain(|_, entry| !entry.is_null());
            for entry in entries.values_mut() {
                drop_nulls(entry);
            }
        }
        _ => {}
    }
}
