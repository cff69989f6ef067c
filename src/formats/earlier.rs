//! The earlier formats of the settings and the lessons. This module turns them into today's, and
//! nothing else knows of them. Whatever it moves is checked afterwards, as today's keys are.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::document::{Patterns, SceneKeys, Stop, UserPattern, ViewId};

/// Where the keys of formats 1 and 2 have gone.
const MOVED_SINCE_2: [(&str, &str); 15] = [
    ("map/layer", "options/explore/layer"),
    ("map/alignment", "options/explore/axis"),
    ("map/parity", "options/explore/parity"),
    ("map/enlarged", "options/explore/enlarged"),
    ("map/openings", "options/explore/every-opening"),
    ("map/rows", "options/explore/rows"),
    ("play/first", "options/play/first"),
    ("play/second", "options/play/second"),
    ("play/hints", "options/play/hints"),
    ("play/pace_ms", "pace-ms"),
    ("search/style", "options/search/style"),
    ("search/memo", "options/search/memo"),
    ("search/enlarged", "options/search/enlarged"),
    ("search/panel", "options/search/panel"),
    ("search/steps_per_second", "steps-per-second"),
];

/// Rewrites settings of any earlier format. Returns whether all of them could be understood.
pub fn update_settings(json: &mut Value) -> bool {
    if !json.is_object() {
        return false;
    }
    let mut is_whole = true;
    // A file whose version is damaged can still be told by a key that format 2 lacks.
    if json["version"].as_u64().unwrap_or(0) <= 2 && json.get("options").is_none() {
        is_whole &= from_format_2(json);
    }
    // Sound keys are about to move there, and must not be lost with it.
    if json.get("options").is_some_and(|options| !options.is_object()) {
        json["options"] = json!({});
        is_whole = false;
    }
    // Formats 3 and 4 only have fewer keys and values than 5.
    is_whole &= move_formulas(json);
    // The search now always starts from the board.
    take(json, "search-from-play");
    if let Some(Value::Object(keys)) = json.pointer_mut("/options/strategy") {
        rename_grid(keys);
    }
    let has_reuse = json["game"]["code"].as_str().is_some_and(|code| code.contains("reuse"));
    if let Some(Value::Object(keys)) = json.pointer_mut("/options/explore") {
        rename_axes(keys, has_reuse);
    }
    is_whole
}

fn from_format_2(json: &mut Value) -> bool {
    // These were the defaults then.
    put(json, "options/play/second", json!("perfect"));
    put(json, "options/search/panel", json!("code"));
    for (old, new) in MOVED_SINCE_2 {
        if let Some(value) = take(json, old) {
            put(json, new, value);
        }
    }
    let mut is_whole = true;
    for (old, picture) in [("search/twins", "twins"), ("search/comparing", "counts")] {
        match take(json, old) {
            Some(Value::Bool(true)) => put(json, "options/search/picture", json!(picture)),
            Some(Value::Bool(false)) | None => {}
            Some(_) => is_whole = false,
        }
    }
    for group in ["map", "play", "search"] {
        is_whole &= take(json, group).is_none_or(|rest| rest.is_object());
    }

    // `map` meant that nothing is hidden.
    match json["reveal"].as_str() {
        Some("map") => json["reveal"] = json!("everything"),
        Some("whole-map") => json["reveal"] = json!("map"),
        _ => {}
    }
    if let Some(game) = json.get_mut("game") {
        wrap_variations(game);
    }
    if let Some(Value::Array(shelf)) = json.get_mut("shelf") {
        for game in shelf {
            wrap_variations(game);
        }
    }
    // A named pattern was a list of its filter and its claim, which today's reader takes as it is.
    if let Some(patterns) = take(json, "formulas/saved") {
        json["patterns"] = patterns;
    }
    is_whole
}

/// A variation was only its code.
fn wrap_variations(game: &mut Value) {
    if let Some(Value::Array(variations)) = game.get_mut("variations") {
        for variation in variations {
            *variation = json!({ "code": variation.take() });
        }
    }
}

/// Up to format 5, Explore's fields had a key of their own, and kept their text while they were closed.
fn move_formulas(json: &mut Value) -> bool {
    let Some(formulas) = take(json, "formulas") else { return true };
    if !formulas.is_object() {
        return false;
    }
    let mut is_whole = true;
    let mut text = |key: &str| {
        is_whole &= formulas[key].is_null() || formulas[key].is_string();
        formulas[key].as_str().unwrap_or_default().to_owned()
    };
    // Format 2 called it `filter`.
    let pattern = UserPattern { filter: text("where") + &text("filter"), claim: text("claim") };
    let axis = text("axis");
    is_whole &= formulas["open"].is_null() || formulas["open"].is_boolean();

    if formulas["open"] == true {
        put(json, "options/explore/where", json!(pattern.filter));
        put(json, "options/explore/claim", json!(pattern.claim));
        // They are now in sight only on the enlarged map.
        put(json, "options/explore/enlarged", json!(true));
    }
    if json["options"]["explore"]["axis"] == "formula" {
        put(json, "options/explore/axis-formula", json!(axis));
    }
    json["axis-formula"] = json!(axis);

    let kept = Patterns::deserialize(&*json).unwrap_or_default();
    if kept.needs_keeping(&pattern) && !kept.unsaved.contains(&pattern) {
        let mut unsaved = vec![json!(pattern)];
        match take(json, "unsaved-patterns") {
            Some(Value::Array(earlier)) => unsaved.extend(earlier),
            Some(_) => is_whole = false,
            None => {}
        }
        json["unsaved-patterns"] = unsaved.into();
    }
    is_whole
}

/// Rewrites the keys of a stop of lessons' formats 1 to 3, in a lesson's file or in the settings.
pub fn update_stop(stop: &mut Stop) {
    let has_reuse = stop.position().rules().reuse();
    let SceneKeys(keys) = &mut stop.scene;
    rename_grid(keys);
    rename_axes(keys, has_reuse);
    if let Some(Ok(pick)) = keys.get("opening").map(u8::deserialize) {
        keys.remove("opening");
        play_opening(stop, pick);
    }
}

/// Strategy could keep only whether "All answers" was open.
fn rename_grid(keys: &mut Map<String, Value>) {
    if let Some(&Value::Bool(is_open)) = keys.get("grid") {
        keys.remove("grid");
        if is_open {
            keys.insert("page".to_owned(), json!("answers"));
        }
    }
}

/// Two pictures measured from the sum of the pool. With reuse, both gave way to the plain map.
fn rename_axes(keys: &mut Map<String, Value>, has_reuse: bool) {
    if let Some(&Value::Bool(is_open)) = keys.get("odd-and-even") {
        keys.remove("odd-and-even");
        if is_open && !has_reuse {
            keys.insert("stripes".to_owned(), json!("slack"));
        }
    }
    if keys.get("axis").is_some_and(|axis| axis == "from-sum") {
        keys.remove("axis");
        keys.remove("axis-formula");
        // The slack runs the other way, and a caption may speak of left and right.
        if !has_reuse {
            keys.insert("axis".to_owned(), json!("formula"));
            keys.insert("axis-formula".to_owned(), json!("total - sum"));
        }
    }
}

/// An `opening` is one more move of the game. One that those releases passed over is dropped.
fn play_opening(stop: &mut Stop, pick: u8) {
    let Some(game) = &stop.game else { return };
    let before = match stop.view {
        // Their Explore was always at the start.
        ViewId::Explore => game.rewound(0),
        ViewId::Play | ViewId::Strategy => game.clone(),
        _ => return,
    };
    let Ok(after) = before.play([pick]) else { return };
    // A stop that stepped to the last move goes on to the new one.
    if stop.view == ViewId::Play && stop.to.map(usize::from) == Some(before.played().len()) {
        stop.to = Some(after.played().len() as u16);
    }
    stop.game = Some(after);
}

/// Removes the value at a path such as `map/layer`. Null counts as missing.
fn take(json: &mut Value, path: &str) -> Option<Value> {
    let mut keys: Vec<&str> = path.split('/').collect();
    let last = keys.pop()?;
    let mut parent = json;
    for key in keys {
        parent = parent.get_mut(key)?;
    }
    parent.as_object_mut()?.remove(last).filter(|value| !value.is_null())
}

/// Makes the objects on the way. If something else is in the way, it stays, and is found as damage.
fn put(json: &mut Value, path: &str, value: Value) {
    let mut place = json;
    for key in path.split('/') {
        if !place.is_object() && !place.is_null() {
            return;
        }
        place = &mut place[key];
    }
    *place = value;
}
