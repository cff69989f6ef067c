use std::{fs, path::Path, process::Command};

use can_i_win::state::{View, explore::ExploreAction};
use egui::Key;
use tempfile::tempdir;

use super::Window;

fn save(window: &mut Window, item: &str, path: &Path) -> Vec<u8> {
    window.click("Export");
    window.click(item);
    window.enter("Path", path.to_str().unwrap());
    window.sees(&format!("Saved as {}.", path.display()));
    fs::read(path).unwrap()
}

fn printed(arguments: &str) -> Vec<u8> {
    Command::new(env!("CARGO_BIN_EXE_can-i-win"))
        .args(arguments.split(' '))
        .output()
        .unwrap()
        .stdout
}

#[test]
fn exported_text_is_what_the_commands_print() {
    let (folder, mut window) = (tempdir().unwrap(), Window::open("4/8", View::Explore));
    let path = folder.path().join("out");
    assert_eq!(
        save(&mut window, "Save the map's data as CSV…", &path),
        printed("sweep --max 1-24")
    );
    window.click("Winner");
    window.click("Length");
    assert_eq!(
        save(&mut window, "Save the map's data as CSV…", &path),
        printed("sweep --max 1-24 --detail")
    );
    let line = String::from_utf8(save(&mut window, "Save the line as text…", &path)).unwrap();
    assert!(
        line.ends_with("  3. First player picks 4: the sum is 8.\n\nGame code: 4/8:3,1,4\n"),
        "{line}"
    );
    window.click("Search");
    assert_eq!(save(&mut window, "Save the trace as text…", &path), printed("trace 4 8"));
}

#[test]
fn the_maps_data_has_every_known_cell_with_or_without_its_length() {
    let (folder, mut window) = (tempdir().unwrap(), Window::open("26/27", View::Explore));
    window.click("Winner");
    window.click("Winning openings");
    window.act(ExploreAction::RequestRows(25..=25));
    let csv = String::from_utf8(save(
        &mut window,
        "Save the map's data as CSV…",
        &folder.path().join("out"),
    ))
    .unwrap();
    assert_eq!(csv.lines().count(), 1 + 2600 + 325 + 1);
    assert!(csv.contains("\n25,28,first,,1 2\n") && csv.ends_with("\n26,27,second,2,\n"));
}

#[test]
fn closing_the_window_finishes_an_export() {
    let (folder, mut window) = (tempdir().unwrap(), Window::open("18/110", View::Search));
    let path = folder.path().join("trace.txt");
    window.click("Export");
    window.click("Save the trace as text…");
    window.fill("Path", path.to_str().unwrap());
    window.0.key_press(Key::Enter);
    window.0.step();
    drop(window);
    assert!(fs::read(path).unwrap() == printed("trace 18 110"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_map_is_a_slide_with_both_players_on_it() {
    let (folder, mut window) = (tempdir().unwrap(), Window::open("4/8", View::Explore));
    window.click("Settings");
    window.click("Light");
    window.press(Key::Escape);
    let bytes = save(&mut window, "The whole map: PNG", &folder.path().join("map.png"));
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height), (2560, 1440));
    for color in [[0x22, 0x61, 0xb8], [0xf2, 0x9e, 0x3d], [0x1a, 0x20, 0x2c]] {
        assert!(pixels.chunks(3).filter(|pixel| *pixel == color).count() > 5000, "{color:?}");
    }
}

/// The texts of an SVG figure, which must be well formed and have shapes.
fn svg_texts(window: &mut Window, figure: &str) -> String {
    let folder = tempdir().unwrap();
    let svg = String::from_utf8(save(
        window,
        &format!("{figure}: SVG"),
        &folder.path().join("figure.svg"),
    ))
    .unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(
        document
            .descendants()
            .filter(|node| ["path", "rect"].contains(&node.tag_name().name()))
            .count()
            > 5,
        "{figure}"
    );
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).map(|text| text.to_owned() + "\n").collect()
}

#[test]
fn every_figure_is_an_svg_with_its_title_and_no_buttons() {
    let mut window = Window::open("4/8:3,1,4", View::Explore);
    for (clicks, figure, title) in [
        (&[][..], "The strip", "Every total for max 4"),
        (&[], "The line", "The line: 4/8"),
        (&["Every opening"], "Every opening", "Every opening for max 4"),
        (&["Play"], "Who was winning", "Who was winning: 4/8:3,1,4"),
        (&["Restart", "Strategy"], "All winning answers", "Open with 3."),
        (&["Search", "Go to the end"], "The call tree", "The call tree: 4/8"),
        (&["Call counts", "Projector"], "Call counts", "Calls with the memo"),
    ] {
        for label in clicks {
            window.click(label);
        }
        let texts = svg_texts(&mut window, figure);
        assert!(texts.contains(title) && !texts.contains("Fit\n"), "{texts}");
    }
}

#[test]
fn a_figure_is_zoomed_as_the_map_is_and_formulas_stay_text() {
    let mut window = super::formulas::with_fields("max < 5 && total > 8", "first");
    (0..6).for_each(|_| window.press(Key::Plus));
    let [zoomed, whole] =
        ["The map as shown", "The whole map"].map(|figure| svg_texts(&mut window, figure));
    assert!(
        whole.contains("Where: max < 5 && total > 8\n")
            && whole.contains("\n300\n")
            && !zoomed.contains("\n300\n")
    );
    let folder = tempdir().unwrap();
    let listed = save(&mut window, "Save the listed games as CSV…", &folder.path().join("out"));
    assert_eq!(listed, printed("sweep --max 4 --total 9-10 --detail"));
}

#[test]
fn the_path_starts_selected_and_may_be_quoted() {
    let (folder, mut window) = (tempdir().unwrap(), Window::open("4/8", View::Explore));
    let path = folder.path().join("it's.txt");
    window.click("Export");
    window.click("Save the line as text…");
    window.send(egui::Event::Text(format!("'{}'", path.display())));
    window.press(Key::Enter);
    assert!(path.is_file());
}

#[test]
fn a_failed_write_says_why_and_lets_another_path_be_tried() {
    let (folder, mut window) = (tempdir().unwrap(), Window::open("4/8", View::Explore));
    window.click("Export");
    window.click("Save the line as text…");
    window.enter("Path", folder.path().join("missing/line.txt").to_str().unwrap());
    window.sees("was not written: its folder does not exist.");
    window.enter("Path", folder.path().join("line.txt").to_str().unwrap());
    assert!(folder.path().join("line.txt").is_file());
}

#[test]
fn a_file_of_answers_is_opened_by_its_path() {
    let (folder, mut window) = (tempdir().unwrap(), Window::open("4/8", View::Check));
    let path = folder.path().join("mine.csv");
    fs::write(&path, "4;8;1\n10;11;0\n").unwrap();
    window.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::O);
    window.settle();
    window.enter("Path", &format!("\"{}\"", path.display()));
    window.sees("all 2 answers are right");
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_file_dropped_on_any_view_is_marked_or_taught() {
    let (folder, mut window) = (tempdir().unwrap(), Window::open("4/8", View::Explore));
    let path = folder.path().join("mine.txt");
    fs::write(&path, "4 8 true\n10 11 true\n").unwrap();
    window.0.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
    window.settle();
    window.sees("1 of 2 answers is wrong");
    window
        .0
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped("tests/data/formats/lesson.v1.toml".into())));
    window.settle();
    window.sees("1 / 4");
}
