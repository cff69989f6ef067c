//! Imports run one way, as the crate's documentation says, and no view knows another.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use can_i_win::session::View;
use proc_macro2::{TokenStream, TokenTree};
use strum::VariantArray;

use crate::sources;

/// A module's names from the crate's root down, such as `["gui", "views", "play"]`.
type ModulePath = Vec<String>;

/// The floors of the crate and of the window, the lowest first.
const CRATE_FLOORS: &[&str] =
    &["game", "solver", "analysis", "text", "formats", "work", "state", "gui", "cli"];
const GUI_FLOORS: &[&str] = &[
    "desktop",
    "theme",
    "widgets",
    "alert",
    "placement",
    "notices",
    "data_file",
    "command",
    "context",
    "figure",
    "views",
    "keys",
    "export",
    "sidebar",
    "lessons",
    "help",
    "top_bar",
    "app",
    "window",
];

struct SourceFile {
    path: PathBuf,
    module: ModulePath,
    /// Every path within the crate that it names, in a `use` or anywhere else.
    named: Vec<ModulePath>,
    text: String,
}

fn source_files() -> Vec<SourceFile> {
    sources("src").into_iter().map(|(path, text)| SourceFile::new(path, text)).collect()
}

impl SourceFile {
    fn new(path: PathBuf, text: String) -> Self {
        let inside = path.strip_prefix("src").unwrap().with_extension("");
        let mut module: ModulePath = inside.iter().map(|name| name.display().to_string()).collect();
        module.retain(|name| !["mod", "lib", "main"].contains(&name.as_str()));
        let mut written = Vec::new();
        find_paths(text.parse().unwrap(), &[], &mut written);
        let named = written.iter().filter_map(|path| resolve(&module, path)).collect();
        Self { path, module, named, text }
    }
}

/// Collects each run of names joined by `::`. Braces after `::` continue the run before them.
fn find_paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<ModulePath>) {
    let mut path = prefix.to_vec();
    let mut follows_colon = false;
    for token in tokens {
        match &token {
            TokenTree::Punct(sign) if sign.as_char() == ':' => {
                follows_colon = true;
                continue;
            }
            TokenTree::Ident(name) => {
                let name = name.to_string();
                if !follows_colon || name == "crate" {
                    path = prefix.to_vec();
                }
                path.push(name);
                found.push(path.clone());
            }
            TokenTree::Group(group) if follows_colon => find_paths(group.stream(), &path, found),
            TokenTree::Group(group) => find_paths(group.stream(), &[], found),
            _ => path = prefix.to_vec(),
        }
        follows_colon = false;
    }
}

/// A path that starts with `crate` or `super`, from the crate's root.
fn resolve(module: &[String], path: &[String]) -> Option<ModulePath> {
    if path[0] == "crate" {
        return Some(path[1..].to_vec());
    }
    let ups = path.iter().take_while(|name| *name == "super").count();
    let parent = &module[..module.len().checked_sub(ups)?];
    (ups > 0).then(|| [parent, &path[ups..]].concat())
}

/// The child of `folder` that a path lies in.
fn child_of<'a>(folder: &[&str], path: &'a [String]) -> Option<&'a str> {
    let is_inside = path.len() > folder.len() && path[..folder.len()] == *folder;
    is_inside.then(|| path[folder.len()].as_str())
}

fn assert_in_order(folder: &[&str], floors: &[&str]) {
    let height = |name: &str| floors.iter().position(|floor| *floor == name);
    let mut present = BTreeSet::new();
    for file in source_files() {
        let Some(floor) = child_of(folder, &file.module) else { continue };
        present.insert(floor.to_owned());
        for named in file.named.iter().filter_map(|path| child_of(folder, path)) {
            assert!(height(named) <= height(floor), "{} names {named}", file.path.display());
        }
    }
    assert_eq!(present, floors.iter().map(ToString::to_string).collect(), "a floor is not listed");
}

#[test]
fn each_floor_names_only_those_below_it() {
    assert_in_order(&[], CRATE_FLOORS);
    assert_in_order(&["gui"], GUI_FLOORS);
}

#[test]
fn widgets_know_no_state_and_only_the_window_knows_egui() {
    for file in source_files() {
        if child_of(&["gui"], &file.module) == Some("widgets") {
            let mut floors = file.named.iter().filter_map(|path| child_of(&[], path));
            assert!(floors.all(|floor| floor != "state" && floor != "work"), "{:?}", file.module);
        }
        if child_of(&[], &file.module) != Some("gui") {
            assert!(!file.text.contains("egui::"), "{}", file.path.display());
        }
    }
}

fn view_of(path: &[String]) -> Option<&str> {
    let name = child_of(&["state"], path).or(child_of(&["gui", "views"], path))?;
    View::VARIANTS.iter().any(|&view| name == <&str>::from(view)).then_some(name)
}

/// Another view whose modules, state or options a view's file names.
fn foreign_view(file: &SourceFile) -> Option<&str> {
    let own = view_of(&file.module)?;
    for &view in View::VARIANTS {
        let other: &str = view.into();
        let imports = file.named.iter().any(|path| view_of(path) == Some(other));
        let fields = [format!("state.{other}."), format!("screen.{other}.")];
        if other != own && (imports || fields.iter().any(|field| file.text.contains(field))) {
            return Some(other);
        }
    }
    None
}

#[test]
fn each_view_has_its_two_folders_and_knows_no_other_view() {
    for &view in View::VARIANTS {
        for parent in ["src/state", "src/gui/views"] {
            assert!(Path::new(parent).join(<&str>::from(view)).is_dir(), "{view:?}");
        }
    }
    for file in source_files() {
        assert_eq!(foreign_view(&file), None, "in {}", file.path.display());
    }
}

#[test]
fn another_view_is_noticed_however_it_is_named() {
    for text in [
        "use super::super::search::tree;",
        "use crate::{game::Rules, state::{View, search::{Steps}}};",
        "fn f() { crate::gui::views::search::show() }",
        "fn f() { cx.state.search.step }",
    ] {
        let file = SourceFile::new("src/gui/views/play/chart.rs".into(), text.to_owned());
        assert_eq!(foreign_view(&file), Some("search"), "{text}");
    }
}
