//! Reads as much of damaged settings as still makes sense.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

/// Reads `json`, after taking out of it each part that does not fit.
pub fn salvage<T: DeserializeOwned + Default>(json: &mut Value) -> T {
    loop {
        let error = match serde_path_to_error::deserialize(&*json) {
            Ok(settings) => return settings,
            Err(error) => error,
        };
        let mut path: Vec<&Segment> = error.path().iter().collect();
        // A stop without one of its keys would teach something else, so it goes as a whole.
        if let [Segment::Map { key }, _, Segment::Seq { .. }, ..] = path[..]
            && key == "lesson"
        {
            path.truncate(3);
        } else if let [Segment::Map { key }, _, _, Segment::Seq { .. }, ..] = path[..]
            && key == "earlier-lessons"
        {
            path.truncate(4);
        }
        if !remove(json, &path) {
            *json = Value::Null;
            return T::default();
        }
    }
}

/// Removes the innermost part that the path leads to. Returns whether there was one.
fn remove(json: &mut Value, path: &[&Segment]) -> bool {
    match (json, path) {
        (Value::Object(entries), [Segment::Map { key }, rest @ ..]) => {
            let Some(entry) = entries.get_mut(key) else { return false };
            if !remove(entry, rest) {
                entries.remove(key);
            }
            true
        }
        (Value::Array(items), [Segment::Seq { index }, rest @ ..]) => {
            let Some(item) = items.get_mut(*index) else { return false };
            if !remove(item, rest) {
                items.remove(*index);
            }
            true
        }
        _ => false,
    }
}
