//! Choosing where a file goes or comes from, and waiting for it to be written.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use can_i_win::document::ViewId;
use egui::{Event, Key, pos2};
use tempfile::tempdir;

use super::{Window, export::printed};

fn writing_a_long_trace(path: &Path) -> Window {
    let mut window = Window::open("18/110", ViewId::Search);
    window.click("Export");
    window.click("Save the trace as text…");
    window.fill("Path", path.to_str().unwrap());
    window.0.key_press(Key::Enter);
    window.0.step();
    window
}

#[test]
fn closing_the_window_finishes_an_export() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("trace.txt");
    drop(writing_a_long_trace(&path));
    assert!(fs::read(path).unwrap() == printed("trace 18 110"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_path_starts_selected_and_may_be_quoted() {
    let folder = tempdir().unwrap();
    let mut window = Window::open("4/8", ViewId::Explore);
    let path = folder.path().join("it's.txt");
    window.click("Export");
    window.click("Save the line as text…");
    window.send(Event::Text(format!("'{}'", path.display())));
    window.press(Key::Enter);
    assert!(path.is_file());
}

#[test]
fn a_failed_write_says_why_and_lets_another_path_be_tried() {
    let folder = tempdir().unwrap();
    let mut window = Window::open("4/8", ViewId::Explore);
    window.click("Export");
    window.click("Save the line as text…");
    window.enter("Path", folder.path().join("missing/line.txt").to_str().unwrap());
    window.sees("was not written: its folder does not exist.");
    window.send(Event::Paste(folder.path().join("line.txt").display().to_string()));
    window.press(Key::Enter);
    assert!(folder.path().join("line.txt").is_file());
}

#[test]
fn a_file_of_answers_is_opened_by_its_path() {
    let folder = tempdir().unwrap();
    let mut window = Window::open("4/8", ViewId::Check);
    let path = folder.path().join("mine.csv");
    fs::write(&path, "4;8;1\n10;11;0\n").unwrap();
    window.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::O);
    window.settle();
    window.enter("Path", &format!("\"{}\"", path.display()));
    window.sees("2 answers are right");
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn drop_file(window: &mut Window, path: PathBuf) {
    window.0.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    window.settle();
}

#[test]
fn a_file_dropped_on_any_view_is_marked_or_taught() {
    let folder = tempdir().unwrap();
    let mut window = Window::open("4/8", ViewId::Explore);
    let path = folder.path().join("mine.txt");
    fs::write(&path, "max total answer\n4 8 true\n10 11 true\n").unwrap();
    drop_file(&mut window, path);
    window.sees("1 of 2 answers is wrong");
    drop_file(&mut window, "tests/data/formats/lesson.v1.toml".into());
    window.sees("1 / 4");
}

#[test]
fn a_click_beside_the_dialog_does_not_cancel_a_file_that_is_being_written() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("trace.txt");
    let mut window = writing_a_long_trace(&path);
    window.click_at(pos2(5.0, 300.0));
    window.sees(&format!("Saved as {}.", path.display()));
    assert!(fs::read(path).unwrap() == printed("trace 18 110"));
}

#[test]
fn a_name_without_an_extension_gets_one_even_if_it_has_a_dot() {
    let folder = tempdir().unwrap();
    let mut window = Window::open("4/8", ViewId::Explore);
    for name in ["map", "week 3.1"] {
        window.click("Export");
        window.click("The whole map: SVG");
        window.enter("Path", folder.path().join(name).to_str().unwrap());
        assert!(folder.path().join(format!("{name}.svg")).is_file(), "{name}");
    }
}
