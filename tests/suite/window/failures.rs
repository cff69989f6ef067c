//! What the user is told when a file cannot be read or written.

use std::io::{self, Write};

use can_i_win::{
    analysis::{Detail, grid, sweep},
    formats::{
        Cause,
        answers::{Paper, ReadError},
        csv::write_cells,
        report,
    },
    solver::Control,
    state::View,
};
use egui::{Color32, ColorImage};
use tempfile::tempdir;

use super::Window;

// The window refuses to save to a device such as `/dev/full`, and keeps this writer private.
#[path = "../../../src/gui/export/png.rs"]
mod png_writer;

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

#[test]
fn every_encoder_tells_of_a_full_disk() {
    let image = ColorImage::filled([300, 200], Color32::RED);
    assert_tells_of_a_full_disk(|out| png_writer::write_png(&image, out));

    let games = grid(1..=4, Some(&(0..=999)), false).unwrap();
    let cells = sweep(&games, Detail::Length, &Control::default()).unwrap();
    assert_tells_of_a_full_disk(|out| write_cells(out, &cells, Detail::Length));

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
            .stdout(std::fs::File::options().write(true).open("/dev/full").unwrap())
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

    let mut window = Window::open("4/8", View::Explore);
    window.click("Export");
    window.click("Save the line as text…");
    window.enter("Path", folder.path().join("n".repeat(300)).to_str().unwrap());
    window.sees("was not written: File name too long.");
}
