use can_i_win::state::{
    View,
    lessons::{BuiltInLesson, Edit, LESSONS, LessonAction},
};
use egui::Key;
use egui_kittest::Harness;

use super::{Window, classroom::shown};

#[test]
fn page_down_alone_teaches_both_lessons_and_every_press_changes_the_page() {
    for BuiltInLesson { name, .. } in LESSONS {
        let mut window =
            Window::build(Harness::builder().with_size([1366.0, 768.0]), "9/30", View::Explore);
        window.press(Key::P);
        window.act(LessonAction::Open(name.into()));
        let place = |window: &Window| {
            window.state().lessons.teaching.as_ref().map(|teaching| teaching.at).unwrap()
        };
        let (stops, mut places) =
            (window.state().lessons.teaching.as_ref().unwrap().lesson.stops.len(), Vec::new());
        while places.last() != Some(&place(&window)) {
            let before = shown(&window);
            places.push(place(&window));
            assert!(
                name != "playground" || !before.contains("canIWin") && !before.contains("memo")
            );
            window.press(Key::PageDown);
            assert_eq!(
                shown(&window) == before,
                places.last() == Some(&place(&window)),
                "{name} {places:?}"
            );
        }
        window.sees(&format!("{stops} / {stops}"));
        for &earlier in places.iter().rev().skip(1) {
            window.press(Key::PageUp);
            assert_eq!(place(&window), earlier);
        }
        window.click("End");
        assert_eq!(window.code(), "9/30");
    }
}

#[test]
fn stops_are_added_captioned_reordered_and_deleted_with_undo() {
    let mut window = Window::open("4/8", View::Explore);
    window.press(Key::A);
    window.click("Strategy");
    window.click("Lessons");
    window.click("Add this screen to my lesson");
    window.press(Key::L);
    window.enter("Caption of stop 2", "Why 3?");
    for label in ["Move stop 2 up", "Delete stop 1", "Undo the last change", "Teach"] {
        window.click(label);
    }
    window.sees("Why 3?");
    window.sees("1 / 2");
    assert_eq!(window.state().screen.view, View::Strategy);
}

#[test]
fn the_class_can_step_through_a_hidden_search_with_nothing_shown_ahead() {
    let mut window = Window::open("4/8", View::Search);
    window.press(Key::End);
    window.press(Key::H);
    (0..3).for_each(|_| window.press(Key::PageDown));
    window.sees("Step 4\n");
    assert!(
        ["of 56", "mask alone", "First player wins"]
            .iter()
            .all(|text| !window.spoken().contains(text))
    );
    window.press(Key::M);
    window.sees("mask alone is the key");
    assert!(
        ["first\nto move", "second\nto move", "\nfalse "]
            .iter()
            .all(|text| shown(&window).contains(text))
    );
}

#[test]
fn a_memo_keyed_on_the_sum_leads_to_two_positions_that_show_why() {
    let mut window = Window::open("15/100", View::Check);
    window.send(egui::Event::Paste(crate::check::answers(crate::check::memo_on_sum)));
    window.click("See two such positions");
    window.sees("1 + 4 = 5\nSecond player wins");
    window.sees("2 + 3 = 5\nFirst player wins");
}

#[test]
fn hiding_keeps_remarks_back_and_never_blanks_the_page() {
    let mut window = Window::open("10/40", View::Explore);
    window.press(Key::P);
    window.click("Patterns");
    window.click("The modulo rule (wrong)");
    for key in [Key::H, Key::PageDown, Key::PageDown] {
        window.press(key);
    }
    window.sees("Pick 3: Second player wins");
    (0..3).for_each(|_| window.press(Key::PageDown));
    window.click("Patterns");
    window.sees("The modulo rule\n");
    assert!(["Wrong", "Memoized search"].iter().all(|text| !window.spoken().contains(text)));
    window.press(Key::Escape);
    window.press(Key::ArrowRight);
    window.sees("Who wins this game?");
}

#[test]
fn a_title_or_caption_that_is_being_typed_survives_escape_and_close() {
    let mut window = Window::open("4/8", View::Explore);
    window.press(Key::A);
    window.press(Key::L);
    window.fill("Title", "Mine");
    // It is in the state, and so on its way to the disk, before anything is pressed.
    assert_eq!(window.state().lessons.own.title, "Mine");
    window.click("Close");
    window.press(Key::L);
    window.fill("Caption of stop 1", "Why 3?");
    for _ in 0..2 {
        window.press(Key::Escape);
    }
    assert!(!window.spoken().contains("Caption of stop 1"));
    let lesson = &window.state().lessons.own;
    assert_eq!((lesson.title.as_str(), lesson.stops[0].caption.as_str()), ("Mine", "Why 3?"));
}

#[test]
fn the_editor_lays_out_only_the_stops_in_sight_and_refuses_a_file_too_large_to_open() {
    let mut window = Window::open("4/8", View::Explore);
    window.act(LessonAction::Teach(crate::lessons::largest_lesson()));
    window.act(LessonAction::Edit(Edit::AddLesson));
    window.press(Key::L);
    assert!((10..30).contains(&window.spoken().matches("Caption of stop").count()));
    window.fill("Caption of stop 1", &"!".repeat(200));
    window.click("Save as a file…");
    window.sees("larger than 1,024 KiB");
    assert!(!window.spoken().contains("Browse"));
}
