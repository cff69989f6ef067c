//! A lesson's worksheet and answer key.

use std::fs;

use can_i_win::{lessons::LessonAction, session::View};
use tempfile::tempdir;

use super::Window;
use crate::lessons::read;

const WORKSHEET: &str = "Save a worksheet…";
const ANSWER_KEY: &str = "Save an answer key…";

fn teach(file: &str) -> Window {
    let mut window = Window::open("9/30", View::Explore);
    window.act(LessonAction::Teach(read(file).unwrap()));
    window
}

fn save(window: &mut Window, item: &str) -> String {
    let folder = tempdir().unwrap();
    let path = folder.path().join("handout.html");
    window.click("Classroom");
    window.click(item);
    window.enter("Path", path.to_str().unwrap());
    fs::read_to_string(path).unwrap()
}

#[test]
fn the_worksheet_asks_and_only_the_key_answers() {
    let stop = "[[stop]]\ncaption = \"Who?\"\nnotes = \"Open with 3.\"\ngame = \"4/8\"\n";
    let mut window = teach(&format!("version = 2\n{stop}reveal-to = \"moves\"\n{stop}"));
    let worksheet = save(&mut window, WORKSHEET);
    let key = save(&mut window, ANSWER_KEY);
    for (text, on_worksheet, in_key) in [
        (". Who?</h2>", 2, 2),
        ("<svg", 2, 2),
        ("class=\"room\"", 2, 0),
        ("Open with 3.", 0, 2),
        ("First player wins", 0, 2),
    ] {
        assert_eq!(worksheet.matches(text).count(), on_worksheet, "{text}");
        assert_eq!(key.matches(text).count(), in_key, "{text}");
    }
    assert_eq!(window.code(), "4/8");
}

#[test]
fn a_teachers_words_stay_text_and_nothing_is_fetched() {
    let words = "'<script>a & b</script><img src=x>'";
    let mut window = teach(&format!(
        "version = 2\ntitle = {words}\n[[stop]]\ncaption = {words}\ntext = {words}\nnotes = {words}"
    ));
    let key = save(&mut window, ANSWER_KEY);
    assert_eq!(key.matches("&lt;script&gt;a &amp; b&lt;/script&gt;&lt;img src=x&gt;").count(), 5);

    window.act(LessonAction::Open("memoization".into()));
    let memoization = save(&mut window, ANSWER_KEY);
    assert_eq!(memoization.matches("<svg").count(), 16);
    for page in [key, memoization] {
        for fetching in ["<script", "<img", "<link", "@import", "href=\"http", "url(http"] {
            assert!(!page.contains(fetching), "{fetching}");
        }
    }
}

#[test]
fn a_handout_is_in_the_language_of_its_lesson() {
    let mut window = teach("version = 2\n[[stop]]\ncaption = \"谁会赢？\"\ngame = \"4/8\"");
    let key = save(&mut window, ANSWER_KEY);
    assert!(key.contains("<html lang=\"zh") && key.contains("先手"));
    assert!(!key.contains("First player"));
    window.sees("First player wins");
}

#[test]
fn a_lesson_too_long_to_print_is_refused() {
    let mut window = teach(&format!("version = 2\n{}", "[[stop]]\ngame = \"4/8\"\n".repeat(201)));
    window.click("Classroom");
    window.click(WORKSHEET);
    window.sees("limited to 200 stops");
}
