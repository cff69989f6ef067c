use can_i_win::state::{Action, LESSONS, View};
use egui::Key;
use egui_kittest::Harness;

use super::{Window, classroom::shown};

#[test]
fn page_down_alone_teaches_both_lessons_and_every_press_changes_the_page() {
    for (name, ..) in LESSONS {
        let mut window =
            Window::build(Harness::builder().with_size([1366.0, 768.0]), "9/30", View::Explore);
        window.press(Key::P);
        window.act(Action::OpenLesson(name.into()));
        let place = |window: &Window| {
            window
                .state()
                .teaching
                .as_ref()
                .map(|teaching| (teaching.stop, teaching.stage))
                .unwrap()
        };
        let (stops, mut places) =
            (window.state().teaching.as_ref().unwrap().lesson.stops.len(), Vec::new());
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
    assert_eq!(window.state().settings.view, View::Strategy);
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
