//! A lesson's worksheet and answer key.

use std::fs;

use can_i_win::{
    document::ViewId, launch::Launch, lessons::LESSONS, solver::Budget,
    views::common::request::Request,
};
use egui::Key;
use egui_kittest::{Harness, kittest::Queryable};
use tempfile::tempdir;

use super::Window;
use crate::driver::launch;

const WORKSHEET: &str = "Save a worksheet…";
const ANSWER_KEY: &str = "Save an answer key…";

fn teach(file: &str) -> Window {
    let mut window = Window::open("9/30", ViewId::Explore);
    teach_in(&mut window, file);
    window
}

fn teach_in(window: &mut Window, file: &str) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("lesson.toml");
    fs::write(&path, file).unwrap();
    window.request(Request::TeachLesson(path));
    assert!(window.state().teaching.is_some(), "{}", window.spoken());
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
        "version = 2\ntitle = {words}\n[[stop]]\nworksheet = true\ncaption = {words}\ntext = {words}\nnotes = {words}"
    ));
    let key = save(&mut window, ANSWER_KEY);
    assert_eq!(key.matches("&lt;script&gt;a &amp; b&lt;/script&gt;&lt;img src=x&gt;").count(), 5);

    window.request(Request::TeachLesson("memoization".into()));
    let memoization = save(&mut window, ANSWER_KEY);
    assert_eq!(memoization.matches("<svg").count(), 5);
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
    let mut window =
        teach(&format!("version = 2\n{}", "[[stop]]\ncaption = \"Who?\"\n".repeat(201)));
    window.click("Classroom");
    window.click(WORKSHEET);
    window.sees("limited to 200 stops");
}

fn questions(page: &str) -> Vec<&str> {
    page.lines().filter_map(|line| line.strip_prefix("<h2>")?.strip_suffix("</h2>")).collect()
}

#[test]
fn a_stop_is_printed_if_it_is_ticked_or_else_if_it_asks() {
    let mut file = "version = 3\n".to_owned();
    for keys in [
        "caption = 'Hello'",
        "caption = 'Who?'",
        "caption = 'Vote?'\nworksheet = false",
        "caption = 'Explain'\nworksheet = true",
        "caption = 'Last'\ntext = '谁？'",
    ] {
        file.extend(["[[stop]]\n", keys, "\n"]);
    }
    let mut window = teach(&file);
    for item in [WORKSHEET, ANSWER_KEY] {
        assert_eq!(questions(&save(&mut window, item)), ["1. Who?", "2. Explain", "3. Last"]);
    }
}

#[test]
fn the_picture_is_the_position_that_is_asked_about() {
    for keys in ["game = '4/8:1,2'\nto = 2", "game = '4/8:1,2,3,4'\nfrom = 1\nto = 2"] {
        let stop = format!("[[stop]]\ncaption = 'Who is winning now?'\nview = 'play'\n{keys}");
        let mut window = teach(&format!("version = 3\n{stop}"));
        let worksheet = save(&mut window, WORKSHEET);
        assert!(worksheet.contains("first player is to move, with 5 to go"));
        assert!(!worksheet.contains("player wins"));
        assert!(save(&mut window, ANSWER_KEY).contains("second player wins in 2 moves"));
    }
}

#[test]
fn text_keeps_its_indentation() {
    let mut window = teach("version = 3\n[[stop]]\ntext = \"def f():\\n    why?\\n\\n\\tend\"");
    assert!(save(&mut window, WORKSHEET).contains("text code\">def f():\n    why?\n\n    end</p>"));
}

#[test]
fn a_built_in_worksheet_tells_no_winner_and_its_key_has_the_same_questions() {
    for built_in in &LESSONS {
        let mut window = Window::open("9/30", ViewId::Explore);
        window.request(Request::TeachLesson(built_in.name.into()));
        let worksheet = save(&mut window, WORKSHEET);
        let key = save(&mut window, ANSWER_KEY);
        assert_eq!(questions(&worksheet), questions(&key));
        assert_eq!(key.matches("<aside>").count(), questions(&key).len());
        for answer in [
            "player wins",
            "wins in",
            "loses in",
            " is safe:",
            "Exception",
            ">true<",
            ">false<",
            "memo[mask]",
        ] {
            assert!(!worksheet.contains(answer), "{}: {answer}", built_in.name);
        }
    }
}

#[test]
fn practice_is_printed_at_its_own_position_on_both_pages() {
    let file = fs::read_to_string("tests/data/work/late-practice.toml").unwrap();
    let mut window = teach(&file);
    window.click("Classroom");
    window.click(ANSWER_KEY);
    window.sees("No stop is on the worksheet");

    let mut window = teach(&file.replace("view =", "worksheet = true\nview ="));
    let worksheet = save(&mut window, WORKSHEET);
    let key = save(&mut window, ANSWER_KEY);
    for needed in [56, 61, 66] {
        let line = format!("first player is to move, with {needed} to go");
        assert!(worksheet.contains(&line) && key.contains(&line), "{needed}");
    }
    assert_eq!(key.matches("player wins in").count(), 3);
}

#[test]
fn a_large_game_is_asked_about_first_and_can_be_stopped() {
    let mut window = teach(&fs::read_to_string("tests/data/work/one-large.toml").unwrap());
    assert_eq!(questions(&save(&mut window, WORKSHEET)), ["1. Who wins?"]);

    let folder = tempdir().unwrap();
    window.click("Classroom");
    window.click(ANSWER_KEY);
    window.sees("Saving solves large games first");
    window.fill("Path", folder.path().join("key.html").to_str().unwrap());
    window.0.key_press(Key::Enter);
    window.0.run_steps(3);
    window.sees("Writing the file");
    window.press(Key::Escape);
    assert!(!window.spoken().contains("Saved"));
    // The draft goes once the work has stopped.
    while fs::read_dir(folder.path()).unwrap().count() > 0 {
        assert!(!folder.path().join("key.html").exists());
        std::thread::yield_now();
    }
}

#[test]
fn a_key_that_lacks_an_answer_is_not_written() {
    let launch = Launch { budget: Budget::new(1 << 16), ..launch("4/8", ViewId::Explore) };
    let mut window = Window::launch(Harness::builder().with_size([1280.0, 800.0]), launch);
    let file = "version = 3\n[[stop]]\ncaption = 'Who?'\ngame = '28/300'";
    teach_in(&mut window, file);
    let folder = tempdir().unwrap();
    window.click("Classroom");
    window.click(ANSWER_KEY);
    window.enter("Path", folder.path().join("key.html").to_str().unwrap());
    window.sees("budget");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_question_is_printed_before_its_answer_and_the_key_has_the_move_and_its_reason() {
    for view in [ViewId::Play, ViewId::Explore] {
        let mut window = Window::open("6/7", view);
        window.press(Key::H);
        window.change(|session| session.play(&[2, 5]));
        window.press(Key::A);
        window.press(Key::L);
        window.enter("Caption of stop 1", "First took 2. What should second take?");
        window.sees("The board, for Max 6, total 7, after 2.");
        window.click("Try from here");
        let worksheet = save(&mut window, WORKSHEET);
        assert!(worksheet.contains("The second player is to move, with 5 to go."));
        assert!(save(&mut window, ANSWER_KEY).contains("Take 6, which reaches the 5 to go."));

        // The teacher can choose another position.
        window.press(Key::L);
        window.0.get_by_label("Moves on the worksheet").focus();
        window.settle();
        window.press(Key::ArrowLeft);
        window.sees("The board, for Max 6, total 7. Shown");
        window.click("Try from here");
        let key = save(&mut window, ANSWER_KEY);
        assert!(key.contains("Every move of the first player loses. That is a trap."), "{view:?}");
    }
}

#[test]
fn a_printed_map_is_light_and_dark_and_no_taller_than_a_third_of_the_page() {
    let mut window =
        teach("version = 4\n[[stop]]\ncaption = \"?\"\ngame = \"4/8\"\nenlarged = true");
    let page = save(&mut window, WORKSHEET);
    assert!(page.contains("#c2dafb") && page.contains("#6e2f00") && !page.contains("#2261b8"));
    assert!(page.contains(r#"width="760" height="282""#));
}

#[test]
fn a_finished_search_is_printed_from_its_start_on_the_worksheet() {
    let stop = "version = 4\n[[stop]]\ncaption = \"?\"\ngame = \"4/8\"\nview = \"search\"\n";
    let at_start = save(&mut teach(stop), WORKSHEET);
    let mut finished = teach(&format!("{stop}from = 1000"));
    assert_eq!(save(&mut finished, WORKSHEET), at_start);
    assert!(save(&mut finished, ANSWER_KEY).contains("First player wins"));
    assert_ne!(save(&mut teach(&format!("{stop}from = 5")), WORKSHEET), at_start);

    let stop =
        "version = 4\n[[stop]]\ncaption = \"?\"\ngame = \"3/21/reuse\"\nview = \"strategy\"\n";
    let coloured = save(&mut teach(&format!("{stop}from = 22")), WORKSHEET);
    assert_eq!(coloured, save(&mut teach(stop), WORKSHEET));
}
