//! What the user is told when a file cannot be read or written.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use can_i_win::{
    analysis::{Detail, grid, sweep},
    app::App,
    document::ViewId,
    formats::{
        Cause,
        answers::{Paper, ReadError},
        csv::write_cells,
        report,
    },
    game::limits,
    solver::Control,
    views::common::request::Request,
    work::Folders,
};
use egui_kittest::{Harness, kittest::Queryable};
use tempfile::tempdir;

use super::Window;
use crate::driver::launch;

/// A disk with room for this many more bytes.
struct Disk {
    room: usize,
}

impl Write for Disk {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.room = self.room.checked_sub(bytes.len()).ok_or(io::ErrorKind::StorageFull)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Lets the disk fill up at the first byte, halfway, and at the last.
#[track_caller]
fn assert_tells_of_a_full_disk(write: impl Fn(&mut dyn Write) -> io::Result<()>) {
    let mut whole = Vec::new();
    write(&mut whole).unwrap();
    for room in [0, whole.len() / 2, whole.len() - 1] {
        let error = write(&mut Disk { room }).unwrap_err();
        assert_eq!(Cause::from(&error), Cause::Full, "with room for {room} bytes");
    }
}

/// The window refuses to save to a device such as `/dev/full`, so its encoders are called directly.
#[test]
fn every_encoder_tells_of_a_full_disk() {
    let games = grid(1..=4, Some(&(0..=999)), false).unwrap();
    let cells = sweep(&games, Detail::Length, &Control::default()).unwrap();
    let cells: Vec<_> = cells.into_iter().map(Into::into).collect();
    assert_tells_of_a_full_disk(|out| write_cells(out, &cells, Detail::Length, &[]));

    let paper = |_| Paper { path: "a.csv".into(), marks: Err(ReadError::Empty) };
    let papers: Vec<Paper> = (0..500).map(paper).collect();
    assert_tells_of_a_full_disk(|out| report::write_csv(out, &papers));
    assert_tells_of_a_full_disk(|out| report::write_json(out, &papers));
}

#[cfg(target_os = "linux")]
#[test]
fn the_commands_tell_of_a_full_disk() {
    for arguments in [
        "sweep --max 1-4 --total 0-9999",
        "check tests/data/output --csv",
        "check tests/data/output --json",
        "trace 8 30",
    ] {
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_can-i-win"))
            .args(arguments.split(' '))
            .stdout(fs::File::options().write(true).open("/dev/full").unwrap())
            .output()
            .unwrap();
        let told = String::from_utf8(output.stderr).unwrap();
        assert!(told.ends_with("there is no space left on the disk.\n"), "{arguments}: {told}");
    }
}

#[cfg(unix)]
#[test]
fn a_rare_cause_is_told_without_its_number() {
    let folder = tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink(&link, &link).unwrap();
    for path in [folder.path(), &link] {
        let (_, _, told) = crate::cli::run_with(&format!("check {}", path.display()), "");
        assert!(told.ends_with("read: Too many levels of symbolic links.\n"), "{told}");
    }

    let mut window = Window::open("4/8", ViewId::Explore);
    window.click("Export");
    window.click("Save the line as text…");
    window.enter("Path", folder.path().join("n".repeat(300)).to_str().unwrap());
    window.sees("was not written: File name too long.");
}

fn small_window(folders: Option<Folders>) -> Window {
    let harness = Harness::builder().with_size([960.0, 540.0]).build_eframe(|creation| {
        App::new(&creation.egui_ctx, launch("4/8", ViewId::Explore), folders)
    });
    let mut window = Window(harness);
    window.settle();
    window
}

/// About the longest path that can be typed, in wide letters. Its folder does not exist.
fn long_path(within: &Path, file_name: &str) -> PathBuf {
    let room = limits::PATH_CHARACTERS - within.as_os_str().len() - file_name.len() - 2;
    within.join("WWWWWWWWW/".repeat(room / 10)).join(file_name)
}

/// Each of these texts is in a label or a button that lies wholly within the window.
#[track_caller]
fn assert_in_sight(window: &Window, texts: &[&str]) {
    let screen = window.0.ctx.content_rect();
    for text in texts {
        let rect = window.0.get_all_by_label_contains(text).last().unwrap().rect();
        assert!(screen.contains_rect(rect), "{text:?} is at {rect:?}, outside {screen:?}");
    }
}

#[test]
fn a_long_path_leaves_the_dialogs_cause_and_buttons_in_sight() {
    let folder = tempdir().unwrap();
    let mut window = small_window(None);
    window.click("Export");
    window.click("Save the line as text…");
    window.enter("Path", long_path(folder.path(), "line.txt").to_str().unwrap());
    let cause = "line.txt was not written: its folder does not exist.";
    assert_in_sight(&window, &[cause, "Path", "Browse", "Cancel"]);
    window.click("Cancel");
    assert!(!window.spoken().contains(cause));
}

#[test]
fn a_long_path_or_a_long_mistake_leaves_a_notice_in_sight() {
    let folder = tempdir().unwrap();
    let mut window = small_window(None);
    window.request(Request::TeachLesson(long_path(folder.path(), "lesson.toml")));
    assert_in_sight(&window, &["lesson.toml was not opened. The file cannot be read", "Dismiss"]);
    window.sees("WWW…");

    let path = folder.path().join("lesson.toml");
    fs::write(&path, format!("version = 1\n{} = 1", "W".repeat(10_000))).unwrap();
    window.request(Request::TeachLesson(path));
    assert_in_sight(&window, &["Line 2: unknown field", "Dismiss"]);
}

#[cfg(unix)]
#[test]
fn a_long_path_leaves_the_page_in_sight_above_a_storage_error() {
    let home = tempdir().unwrap();
    let folder = home.path().join("W".repeat(4000));
    let window = small_window(Some(Folders { config: folder.clone(), cache: folder }));
    let cause = "cannot be read: File name too long.";
    assert_in_sight(&window, &[cause]);
    assert!(window.0.get_by_label_contains(cause).rect().height() < 100.0);
}

#[test]
fn a_notice_keeps_off_the_map_with_its_legend_and_axes() {
    for keys in [&[egui::Key::A][..], &[egui::Key::P, egui::Key::A]] {
        let mut window = Window::open("15/100", ViewId::Explore);
        for &key in keys {
            window.press(key);
        }
        let notice = window.0.get_by_label_contains("This screen is stop 1").rect();
        let map = window.0.get_by_label("Map of every game").rect();
        assert!(!notice.intersects(map.with_max_y(f32::INFINITY)), "{notice} {map}");
    }
}
