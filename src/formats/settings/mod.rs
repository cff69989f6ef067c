//! The settings file: one JSON object with a `version`. Any key may be missing, and then takes its
//! default.

mod merge;
mod prefs;
mod salvage;

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::prefs::{Prefs, Theme, WindowSize};
use self::{
    merge::{Versions, merge},
    salvage::salvage,
};
use super::{
    Cause,
    atomic::{read_if_there, replace_file, take_turn},
    earlier,
};
use crate::document::{Document, KeyCheck, Reveal, SceneKeys, ViewId};

const VERSION: u64 = 6;
const FILE: &str = "settings.json";

/// All that outlasts a restart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Settings {
    #[serde(flatten)]
    pub prefs: Prefs,
    #[serde(flatten)]
    pub document: Document,
    #[serde(flatten)]
    pub screen: Screen,
}

/// What the window shows of the document.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Screen {
    pub view: ViewId,
    pub reveal: Reveal,
    /// A view that has none is as in a new window.
    #[serde(rename = "options")]
    pub scenes: BTreeMap<ViewId, SceneKeys>,
}

pub struct Loaded {
    /// Parts that were damaged have their defaults.
    pub settings: Settings,
    /// Where a copy of the file is kept, if it was damaged.
    pub backup: Option<PathBuf>,
    /// Whether a later release wrote it. Writing to it would drop whatever this one does not know.
    pub is_newer: bool,
}

impl Settings {
    /// Takes whatever does not fit out of `json`.
    fn salvage(json: &mut Value) -> Self {
        // An error's path does not name a key that is an enum, so one bad view would cost all.
        if let Some(Value::Object(scenes)) = json.get_mut("options") {
            scenes.retain(|view, keys| {
                keys.is_object() && ViewId::deserialize(Value::from(view.as_str())).is_ok()
            });
        }
        let document = Document {
            games: salvage(json),
            patterns: salvage(json),
            levels: salvage(json),
            lessons: salvage(json),
        };
        Self { prefs: salvage(json), document, screen: salvage(json) }
    }

    /// Drops the options and the stops that no view can show. Returns whether there were none.
    fn settle(&mut self, check_key: KeyCheck) -> bool {
        let mut is_whole = true;
        for SceneKeys(keys) in self.screen.scenes.values_mut() {
            let count = keys.len();
            keys.retain(|key, value| check_key(key, value).is_ok());
            is_whole &= keys.len() == count;
        }
        let lessons = &mut self.document.lessons;
        for lesson in lessons.earlier.iter_mut().chain([&mut lessons.own]) {
            for mut stop in std::mem::take(&mut lesson.stops) {
                earlier::update_stop(Arc::make_mut(&mut stop));
                // A stop without one of its keys would teach something else, so it goes as a whole.
                match Arc::make_mut(&mut stop).settle(check_key) {
                    Ok(()) => lesson.stops.push(stop),
                    Err(_) => is_whole = false,
                }
            }
        }
        is_whole
    }
}

/// The settings in a folder, if it has any.
///
/// # Errors
/// If the file cannot be opened, or is damaged and cannot be copied. It must then be left alone.
pub fn load(folder: &Path, check_key: KeyCheck) -> io::Result<Option<Loaded>> {
    let Some(bytes) = read_if_there(&folder.join(FILE))? else { return Ok(None) };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut json: Value = serde_json::from_str(&text).unwrap_or_default();
    let version = json["version"].as_u64().unwrap_or(0);
    drop_nulls(&mut json);

    let mut is_sound = (1..=VERSION).contains(&version);
    if version < VERSION {
        is_sound &= earlier::update_settings(&mut json);
    }
    let whole = json.clone();
    let mut settings = Settings::salvage(&mut json);
    is_sound &= json == whole;
    is_sound &= settings.settle(check_key);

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
pub fn save(
    folder: &Path,
    before: &Settings,
    ours: &Settings,
    check_key: KeyCheck,
) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let _turn = take_turn(folder);
    let mut json = match load(folder, check_key)? {
        Some(Loaded { is_newer: true, .. }) => return Err(Cause::Newer.into()),
        Some(Loaded { settings: theirs, backup: None, .. }) => {
            let before = &as_stored(before)?;
            let ours = &as_stored(ours)?;
            serde_json::to_value(merge(Versions { before, ours, theirs: &theirs })?)?
        }
        // What a damaged file lacks was removed by nobody, and the backup has all that it holds.
        _ => serde_json::to_value(ours)?,
    };
    drop_nulls(&mut json);
    json["version"] = VERSION.into();
    replace_file(&folder.join(FILE), |out| writeln!(out, "{json:#}"))
}

/// Without what only memory holds, which would look like a change by another window.
fn as_stored(settings: &Settings) -> serde_json::Result<Settings> {
    Ok(Settings::salvage(&mut serde_json::to_value(settings)?))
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
