//! Imports run one way, as the crate's documentation says. The compiler cannot see to that within
//! one crate.

use std::path::Path;

use can_i_win::document::ViewId;
use strum::VariantArray;

use crate::sources;

/// The lowest first.
const FLOORS: &[&str] = &[
    "game", "solver", "analysis", "text", "document", "formats", "work", "launch", "session",
    "desktop", "widgets", "views", "lessons", "app", "cli",
];

/// Whatever uses a module has its name before a `::`, however it is imported.
#[track_caller]
fn assert_never_names(place: &str, modules: &[&str]) {
    let file = format!("src/{place}.rs");
    let path = if Path::new(&file).exists() { file } else { format!("src/{place}") };
    for (path, text) in sources(path) {
        for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let paths = line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
            for written in paths {
                let from_root = written.trim_start_matches("crate::").trim_start_matches("super::");
                let is_named = |module: &&str| from_root.starts_with(&format!("{module}::"));
                assert!(!modules.iter().any(is_named), "{}: {line}", path.display());
            }
        }
    }
}

#[test]
fn each_floor_names_only_those_below_it() {
    for (height, floor) in FLOORS.iter().enumerate() {
        assert_never_names(floor, &FLOORS[height + 1..]);
    }
    assert_never_names("widgets", &["work", "session"]);
}

#[test]
fn the_session_has_no_egui() {
    assert_never_names("session", &["egui", "egui_plot"]);
}

#[test]
fn no_view_names_another() {
    let mut names: Vec<&str> = ViewId::VARIANTS.iter().map(<&str>::from).collect();
    // It is in the folder of Play.
    names.retain(|name| *name != "practice");
    for name in names.iter().chain(&["common"]) {
        for (path, text) in sources(format!("src/views/{name}")) {
            for other in names.iter().filter(|other| *other != name) {
                assert!(!text.contains(&format!("views::{other}")), "{}", path.display());
            }
        }
    }
}
