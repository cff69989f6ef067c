//! The settings file, format 2: a JSON object with a `version`, and keys that may all be missing.
//! Format 1 has fewer keys and values, and reads the same way.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::atomic::{read_if_there, replace_file};

const VERSION: u64 = 2;
const FILE: &str = "settings.json";

/// The settings in a folder. Parts that are damaged take their defaults, and then the path of a
/// copy of the file comes along.
///
/// # Errors
/// If the file cannot be opened, or is damaged and cannot be copied. It must then be left alone.
pub fn load<T: DeserializeOwned + Default>(folder: &Path) -> io::Result<(T, Option<PathBuf>)> {
    let Some(bytes) = read_if_there(&folder.join(FILE))? else { return Ok(Default::default()) };
    let all: Value = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).unwrap_or_default();
    let kept = salvage(&all, &|value| T::deserialize(value).is_ok()).unwrap_or_default();
    let backup = (kept != all || !matches!(all["version"].as_u64(), Some(1..=VERSION)))
        .then(|| back_up(folder, &bytes));
    Ok((T::deserialize(kept).unwrap_or_default(), backup.transpose()?))
}

/// The value without those items and keys, at any depth, that keep it from fitting.
fn salvage(value: &Value, fits: &dyn Fn(Value) -> bool) -> Option<Value> {
    let kept = match value {
        _ if fits(value.clone()) => return Some(value.clone()),
        Value::Array(items) => {
            items.iter().filter_map(|item| salvage(item, &|part| fits(json!([part])))).collect()
        }
        Value::Object(entries) => {
            let keep = |(key, entry): (&String, _)| {
                Some((key.clone(), salvage(entry, &|part| fits(json!({key: part})))?))
            };
            entries.iter().filter_map(keep).collect()
        }
        _ => return None,
    };
    Some(kept).filter(|kept: &Value| fits(kept.clone()))
}

/// A key that is missing reads as null, and a lesson's stops have many.
fn drop_nulls(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        Value::Object(entries) => entries.retain(|_, entry| {
            drop_nulls(entry);
            !entry.is_null()
        }),
        _ => {}
    }
}

/// Keeps the bytes under the first name that holds no others.
fn back_up(folder: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let (mut path, mut number) = (folder.join("settings.unread.json"), 1);
    while let Some(earlier) = read_if_there(&path)? {
        if earlier == bytes {
            return Ok(path);
        }
        number += 1;
        path.set_file_name(format!("settings.unread-{number}.json"));
    }
    replace_file(&path, |out| out.write_all(bytes)).map(|()| path)
}

/// # Errors
/// As [`load`], since the file may have been damaged after it was loaded, and if writing fails.
pub fn save<T: Serialize + DeserializeOwned + Default>(
    folder: &Path,
    settings: &T,
) -> io::Result<()> {
    load::<T>(folder)?;
    let mut settings = serde_json::to_value(settings)?;
    drop_nulls(&mut settings);
    settings["version"] = VERSION.into();
    fs::create_dir_all(folder)?;
    replace_file(&folder.join(FILE), |out| writeln!(out, "{settings:#}"))
}
