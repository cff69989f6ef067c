//! What the exported figures and files hold.

use std::{
    fs,
    io::Cursor,
    path::Path,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use can_i_win::document::ViewId;
use egui::{Color32, ColorImage, Event, Key, OutputCommand, Pos2, pos2, vec2};
use egui_kittest::kittest::Queryable;
use roxmltree::{Document, Node};
use tempfile::tempdir;

use super::Window;
use crate::check::{right, rows};

// The colours of the light theme.
const BLUE: Color32 = Color32::from_rgb(0x22, 0x61, 0xb8);
const ORANGE: Color32 = Color32::from_rgb(0xf2, 0x9e, 0x3d);
const INK: Color32 = Color32::from_rgb(0x1a, 0x20, 0x2c);
const GREY: Color32 = Color32::from_rgb(0xe3, 0xe5, 0xea);

/// How many pixels of a PNG make one unit of the same figure's SVG.
const PIXELS_PER_POINT: f32 = 2.5;

fn open_in_light_theme(code: &str, view: ViewId) -> Window {
    let mut window = Window::open(code, view);
    window.click("Settings");
    window.click("Light");
    window.press(Key::Escape);
    window
}

fn save(window: &mut Window, item: &str, path: &Path) -> Vec<u8> {
    window.click("Export");
    window.click(item);
    window.enter("Path", path.to_str().unwrap());
    window.sees(&format!("Saved as {}.", path.display()));
    fs::read(path).unwrap()
}

pub fn save_text(window: &mut Window, item: &str) -> String {
    let folder = tempdir().unwrap();
    String::from_utf8(save(window, item, &folder.path().join("out.txt"))).unwrap()
}

fn save_png(window: &mut Window, figure: &str) -> ColorImage {
    let folder = tempdir().unwrap();
    let bytes = save(window, &format!("{figure}: PNG"), &folder.path().join("figure.png"));
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    ColorImage::from_rgba_unmultiplied([frame.width as usize, frame.height as usize], &pixels)
}

fn count_pixels(image: &ColorImage, color: Color32) -> usize {
    image.pixels().iter().filter(|&&pixel| pixel == color).count()
}

/// The colour of a PNG at a place in the same figure's SVG.
fn color_at(image: &ColorImage, place: Pos2) -> Color32 {
    let Pos2 { x, y } = place * PIXELS_PER_POINT;
    image.pixels()[y as usize * image.width() + x as usize]
}

pub fn printed(arguments: &str) -> Vec<u8> {
    Command::new(env!("CARGO_BIN_EXE_can-i-win"))
        .args(arguments.split(' '))
        .output()
        .unwrap()
        .stdout
}

#[test]
fn exported_text_is_what_the_commands_print() {
    let folder = tempdir().unwrap();
    let mut window = Window::open("4/8", ViewId::Explore);
    let path = folder.path().join("out.txt");
    assert_eq!(
        save(&mut window, "Save the map's data as CSV…", &path),
        printed("sweep --max 1-24")
    );
    window.click("View");
    window.click("Length");
    assert_eq!(
        save(&mut window, "Save the map's data as CSV…", &path),
        printed("sweep --max 1-24 --detail")
    );
    let line = save_text(&mut window, "Save the line as text…");
    assert!(
        line.ends_with("  3. First player takes 4: the sum is 8.\n\nGame code: 4/8:3,1,4\n"),
        "{line}"
    );
    window.go_to(ViewId::Search);
    assert_eq!(save(&mut window, "Save the trace as text…", &path), printed("trace 4 8"));
}

#[test]
fn the_maps_data_has_every_known_cell_with_or_without_its_length() {
    let mut window = Window::open("26/27", ViewId::Explore);
    window.click("View");
    window.click("Winning openings");
    window.act(|views, cx| views.explore.request_rows(25..=25, cx));
    let csv = save_text(&mut window, "Save the map's data as CSV…");
    assert_eq!(csv.lines().count(), 1 + 2600 + 325 + 1);
    assert!(csv.contains("\n25,28,first,,1 2\n") && csv.ends_with("\n26,27,second,2,\n"));
}

#[test]
fn the_map_is_a_slide_with_both_players_on_it() {
    let mut window = open_in_light_theme("4/8", ViewId::Explore);
    let image = save_png(&mut window, "The whole map");
    assert_eq!([image.width(), image.height()], [2560, 1440]);
    for color in [BLUE, ORANGE, INK] {
        assert!(count_pixels(&image, color) > 5000, "{color:?}");
    }
}

/// The picture that reaches the clipboard.
fn copy(window: &mut Window, figure: &str) -> ColorImage {
    window.click("Export");
    window.0.get_by_label(&format!("{figure}: Copy")).click();
    // It is painted in the background, and is in the output of one frame only.
    let started = Instant::now();
    while started.elapsed() < Duration::from_mins(1) {
        window.0.step();
        for command in &window.0.output().platform_output.commands {
            if let OutputCommand::CopyImage(image) = command {
                return image.clone();
            }
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("no picture reached the clipboard");
}

#[test]
fn a_copied_picture_is_the_one_that_is_saved() {
    let mut window = open_in_light_theme("4/8", ViewId::Explore);
    for (figure, size) in [("The whole map", [2560, 1440]), ("The strip", [2560, 550])] {
        let copied = copy(&mut window, figure);
        window.settle();
        window.sees("The picture is copied to the clipboard.");
        assert_eq!([copied.width(), copied.height()], size);
        for color in [BLUE, ORANGE, GREY, INK] {
            assert!(count_pixels(&copied, color) > 5000, "{figure}: {color:?}");
        }
        assert_eq!(copied.pixels()[0], Color32::WHITE);
        // A saved picture is opaque, so this also finds any pixel that a slide would show through.
        assert!(copied.pixels() == save_png(&mut window, figure).pixels(), "{figure}");
    }
}

/// The texts of an SVG figure, which must be well formed and have shapes.
pub fn svg_texts(window: &mut Window, figure: &str) -> String {
    let svg = save_text(window, &format!("{figure}: SVG"));
    let document = Document::parse(&svg).unwrap();
    let shapes = elements(&document, "path").len() + elements(&document, "rect").len();
    assert!(shapes > 5, "{figure}");
    texts(&document)
}

fn elements<'a>(svg: &'a Document<'_>, tag: &str) -> Vec<Node<'a, 'a>> {
    svg.descendants().filter(|node| node.has_tag_name(tag)).collect()
}

/// A line for each text.
fn texts(svg: &Document<'_>) -> String {
    let mut texts = String::new();
    for line in elements(svg, "text") {
        texts.extend(line.descendants().filter(Node::is_text).filter_map(|part| part.text()));
        texts.push('\n');
    }
    texts
}

fn is_filled_with(node: Node<'_, '_>, color: Color32) -> bool {
    let hex = format!("#{:02x}{:02x}{:02x}", color.r(), color.g(), color.b());
    node.attribute("fill") == Some(&hex)
}

/// A place just before a text, on whatever the text is written on.
fn beside(text: Node<'_, '_>) -> Pos2 {
    let coordinate = |name| text.attribute(name).unwrap().parse().unwrap();
    pos2(coordinate("x"), coordinate("y")) - vec2(4.0, 4.0)
}

#[test]
fn the_safe_sums_are_filled_in_both_formats() {
    let mut window = open_in_light_theme("3/21/reuse", ViewId::Strategy);
    window.click("All");
    let image = save_png(&mut window, "Safe sums");
    assert_eq!([image.width(), image.height()], [2560, 1440]);
    let svg = save_text(&mut window, "Safe sums: SVG");
    let svg = Document::parse(&svg).unwrap();
    let texts = texts(&svg);
    assert!(texts.starts_with("Safe sums. Max 3, total 21, reusable\n"), "{texts}");
    assert!(texts.contains("The first player goes to 1, and wins."), "{texts}");
    assert!(!texts.contains("Next sum"), "{texts}");

    let mut sums = Vec::new();
    for label in elements(&svg, "text") {
        let Ok(sum) = label.text().unwrap().parse::<u32>() else { continue };
        sums.push(sum);
        // Whatever one player adds, the other can make it up to 4.
        let is_safe = (21 - sum).is_multiple_of(4);
        assert_eq!(is_filled_with(label, Color32::WHITE), is_safe, "{sum}");
        assert_eq!(color_at(&image, beside(label)), if is_safe { INK } else { GREY }, "{sum}");
    }
    assert_eq!(sums, (0..=21).collect::<Vec<_>>());
    let filled_squares =
        elements(&svg, "rect").into_iter().filter(|&rect| is_filled_with(rect, INK));
    assert_eq!(filled_squares.count(), 6);
}

/// How many cells of a map have this colour. They are one path, with two triangles for each.
fn count_cells(svg: &Document<'_>, color: Color32) -> usize {
    match elements(svg, "path").into_iter().find(|&path| is_filled_with(path, color)) {
        Some(path) => path.attribute("d").unwrap().matches('M').count() / 2,
        None => 0,
    }
}

#[test]
fn the_one_wrong_answer_stands_out_in_both_formats() {
    let mut window = open_in_light_theme("15/100", ViewId::Check);
    let answers = rows(12, 80, |max, total| right(max, total) && (max, total) != (4, 8));
    let right_first_wins = answers.matches("true").count();
    window.send(Event::Paste(answers));
    let image = save_png(&mut window, "The marked answers");
    assert_eq!([image.width(), image.height()], [2560, 1440]);
    let svg = save_text(&mut window, "The marked answers: SVG");
    let svg = Document::parse(&svg).unwrap();
    let texts = texts(&svg);
    assert!(texts.ends_with("\nFirst\nSecond\nNobody\nWrong\n"), "{texts}");
    assert!(!texts.contains("Not given") && !texts.contains("Fit\n"), "{texts}");

    let faded = |color: Color32| color.lerp_to_gamma(Color32::WHITE, 0.74);
    assert_eq!(count_cells(&svg, BLUE), 1);
    assert_eq!(count_cells(&svg, ORANGE), 0);
    assert_eq!(count_cells(&svg, faded(BLUE)), right_first_wins);

    // The picture has the same one strong cell, where the drawing has it.
    let wrong =
        elements(&svg, "path").into_iter().find(|&path| is_filled_with(path, BLUE)).unwrap();
    let corners = wrong.attribute("d").unwrap().split(|c: char| !c.is_ascii_digit() && c != '.');
    let numbers: Vec<f32> = corners.filter_map(|number| number.parse().ok()).collect();
    let points: Vec<Pos2> = numbers.chunks(2).map(|pair| pos2(pair[0], pair[1])).collect();
    let inside = egui::Rect::from_points(&points).center_top() + vec2(0.0, 5.0);
    assert_eq!(color_at(&image, inside), BLUE);
    assert_eq!(color_at(&image, inside - vec2(12.0, 0.0)), faded(BLUE));
}

#[test]
fn every_figure_is_an_svg_with_its_title_and_no_buttons() {
    let mut window = Window::open("4/8:3,1,4", ViewId::Explore);
    for (clicks, figure, title) in [
        (&[][..], "The strip", "Every total for max 4, after 3, 1 and 4"),
        (&[], "The line", "The line. Max 4, total 8, after 3, 1 and 4"),
        (&["Every move"], "Every move", "Every move for max 4"),
        (&["Play"], "The line", "The line. Max 4, total 8, after 3, 1 and 4"),
        (&["New game", "Strategy"], "All winning answers", "Open with 3."),
        (&["Algorithm"], "The call tree", "The call tree. Max 4, total 8"),
        (
            &["3  Count the work", "Classroom", "Projector", "Menu"],
            "Call counts",
            "Calls with the memo",
        ),
    ] {
        for label in clicks {
            window.click(label);
        }
        let texts = svg_texts(&mut window, figure);
        assert!(texts.contains(title) && !texts.contains("Fit\n"), "{texts}");
    }
}

#[test]
fn the_card_is_a_figure_with_its_steps_and_its_arcs() {
    let mut window = open_in_light_theme("15/100", ViewId::Strategy);
    let svg = save_text(&mut window, "The card: SVG");
    let svg = Document::parse(&svg).unwrap();
    let texts = texts(&svg);
    for text in [
        "The card. Max 15, total 100\n",
        "First player wins, whatever second does. Open with 4.",
        "among 5–14, each pair adds up to 19\n",
        "\nspare\n",
        "Or else take the largest\n",
    ] {
        assert!(texts.contains(text), "{text} in {texts}");
    }
    let is_blue_line = |path: &Node<'_, '_>| path.attribute("stroke") == Some("#2261b8");
    assert_eq!(elements(&svg, "path").into_iter().filter(is_blue_line).count(), 6);

    // Arcs of other sums lie within this label's.
    let mut window = Window::open("13/64:13,2", ViewId::Strategy);
    let texts = svg_texts(&mut window, "The card");
    assert!(texts.contains("among 3, 7, 8, 12, each pair adds up to 15"), "{texts}");
}

#[test]
fn every_figure_of_strategy_says_who_wins_and_the_whole_proof_is_the_commands() {
    for (code, figure) in
        [("10/40", "The cases"), ("10/40", "All winning answers"), ("10/40:1,2", "The reason")]
    {
        let texts = svg_texts(&mut Window::open(code, ViewId::Strategy), figure);
        assert!(texts.contains("econd player wins, whatever first does."), "{texts}");
    }
    let mut window = Window::open("10/40:7,2", ViewId::Strategy);
    let saved = save_text(&mut window, "Save the whole proof as text…");
    assert_eq!(saved, crate::cli::run("prove 10 40 --moves 7,2"));
}

#[test]
fn a_figure_is_zoomed_as_the_map_is_and_formulas_stay_text() {
    let mut window = super::formulas::with_fields("max < 5 && total > 8", "first");
    for _ in 0..6 {
        window.press(Key::Plus);
    }
    let zoomed = svg_texts(&mut window, "The map as shown");
    assert!(!zoomed.contains("\n300\n"), "{zoomed}");
    let whole = svg_texts(&mut window, "The whole map");
    assert!(whole.contains("\n300\n"), "{whole}");
    assert!(whole.contains("Where max < 5 && total > 8, the claim is: first.\n"), "{whole}");
    let folder = tempdir().unwrap();
    let listed = save(&mut window, "Save the exceptions as CSV…", &folder.path().join("out.txt"));
    assert_eq!(listed, printed("sweep --max 4 --total 9-10 --detail"));
}

#[test]
fn a_title_in_any_script_is_in_the_svg_once_and_whole() {
    for title in ["מי מנצח במשחק", "من يفوز", "王玥老師：誰會贏？ x ∈ S", "<b> & \"quotes\""]
    {
        let mut window = Window::open("4/8", ViewId::Explore);
        // The tests' window has none of the system's fonts.
        window.0.ctx.set_missing_glyph_policy(egui::epaint::text::MissingGlyphPolicy::Tofu);
        window.click("Export");
        window.fill("Your own title", title);
        window.click("The strip: SVG");
        let folder = tempdir().unwrap();
        let path = folder.path().join("strip.svg");
        window.enter("Path", path.to_str().unwrap());
        let svg = fs::read_to_string(path).unwrap();
        let texts = texts(&Document::parse(&svg).unwrap());
        assert_eq!(texts.lines().next(), Some(title));
        assert_eq!(texts.matches(title).count(), 1, "{texts}");
    }
}
