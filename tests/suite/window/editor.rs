//! The editor of lessons.

use can_i_win::document::{Reveal, ViewId};
use egui::Key;
use egui_kittest::kittest::Queryable;

use super::Window;

#[test]
fn a_lesson_gets_text_notes_stages_and_reveals_without_a_file() {
    let mut window = Window::open("4/8:1,2", ViewId::Play);
    window.press(Key::L);
    window.click("Add text");
    window.fill("Text of stop 1", "Who wins?");
    window.click("Add this screen");
    window.fill("Notes of stop 2", "First does.");
    window.enter("Moves of stop 2", "2-1");
    window.sees("as in 1-9, 13, 20-22");
    window.enter("Moves of stop 2", "1-2");
    window.click("Everything");
    window.click("No answers");
    let stops = &window.state().session().document().lessons.own.stops;
    assert_eq!(stops[0].text.as_deref(), Some("Who wins?"));
    assert_eq!(stops[1].notes, "First does.");
    assert_eq!(stops[1].reveals(), [Reveal::Nothing, Reveal::Moves]);

    window.click("Try from here");
    window.sees("2 / 2");
    assert_eq!(window.code(), "4/8:1");
    window.press(Key::PageUp);
    window.sees("Who wins?");
}

#[test]
fn a_built_in_lesson_is_copied_to_be_edited() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.press(Key::L);
    window.click("Start from");
    window.click("A copy of: The race to 21 (ages 11 to 14)");
    window.0.get_by_label_contains("3. Strategy, 3/21/reuse").click();
    window.settle();
    window.click("Go to it");
    assert_eq!(window.code(), "3/21/reuse");
    assert!(window.state().teaching.is_none());
}

#[test]
fn stops_are_added_captioned_reordered_and_deleted_with_undo() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.press(Key::A);
    window.click("Strategy");
    window.click("Classroom");
    window.click("Add this screen to my lesson");
    window.press(Key::L);
    window.enter("Caption of stop 2", "Why 3?");
    for label in ["Move stop 2 up", "Delete stop 1", "Undo", "Teach"] {
        // The notice of a loss has an Undo too.
        window.0.get_all_by_label(label).next().unwrap().click();
        window.settle();
    }
    window.sees("Why 3?");
    window.sees("1 / 2");
    assert_eq!(window.state().workspace.view(), ViewId::Strategy);
}

#[test]
fn a_title_or_caption_that_is_being_typed_survives_escape_and_close() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.press(Key::A);
    window.press(Key::L);
    window.fill("Title", "Mine");
    // It is in the state, and so on its way to the disk, before anything is pressed.
    assert_eq!(window.state().session().document().lessons.own.title, "Mine");
    window.click("Close");
    window.press(Key::L);
    window.fill("Caption of stop 1", "Why 3?");
    for _ in 0..2 {
        window.press(Key::Escape);
    }
    assert!(!window.spoken().contains("Caption of stop 1"));
    let lesson = &window.state().session().document().lessons.own;
    assert_eq!((lesson.title.as_str(), lesson.stops[0].caption.as_str()), ("Mine", "Why 3?"));
}

#[test]
fn the_editor_lays_out_only_the_stops_in_sight_and_refuses_a_file_too_large_to_open() {
    let mut window = Window::open("4/8", ViewId::Explore);
    let largest = crate::lessons::largest_lesson();
    window.change(|session| session.edit_lesson(|own| *own = largest));
    window.press(Key::L);
    assert!((5..30).contains(&window.spoken().matches("Caption of stop").count()));
    window.fill("Caption of stop 1", &"!".repeat(200));
    window.click("Save");
    window.click("Save as a file…");
    window.sees("larger than 1,024 KiB");
    assert!(!window.spoken().contains("Browse"));
}

#[test]
fn the_editor_shows_what_the_worksheet_will_hold() {
    let mut window = Window::open("4/8:1,2", ViewId::Play);
    window.press(Key::A);
    window.press(Key::L);
    window.sees("This stop is not on the worksheet");
    window.enter("Caption of stop 1", "Who is winning now?");
    window.sees("The board, for Max 4, total 8, after 1 and 2. Shown: No answers.");
    window.click("Put stop 1 on the worksheet");
    assert_eq!(window.state().session().document().lessons.own.stops[0].worksheet, Some(false));
}

#[test]
fn the_editors_menu_opens_in_front_of_it_every_time() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.press(Key::A);
    window.press(Key::L);
    window.click("Save");
    window.press(Key::Escape);
    window.click("Close");
    // The click comes in the frame after the editor is back.
    window.press(Key::L);
    let save = window.0.get_by_label("Save").rect().center();
    window.click("Close");
    window.0.key_press(Key::L);
    window.0.step();
    window.click_at(save);
    let item = window.0.get_by_label("Save a worksheet…").rect();
    window.click_at(item.center());
    window.sees("No stop is on the worksheet");
}

#[test]
fn a_step_past_the_end_is_refused_whatever_search_is_on_screen() {
    let mut window = Window::open("4/8", ViewId::Search);
    window.press(Key::Home);
    window.press(Key::A);
    window.change(|session| session.set_rules(crate::rules("10/40")));
    window.click("Explore");
    window.press(Key::L);
    window.enter("Steps of stop 1", "57");
    window.sees("This stop has 1 to 56");
    assert_eq!(window.state().session().document().lessons.own.stops[0].from, None);
}
