//! Careless use of the window loses nothing.

use std::fs;

use can_i_win::{
    document::{UserPattern, ViewId},
    views::common::request::Request,
};
use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use tempfile::tempdir;

use super::{Window, formulas::with_fields};

#[test]
fn a_double_click_deletes_one_pattern_and_the_notice_brings_it_back() {
    let builder = egui_kittest::Harness::builder().with_size([1280.0, 800.0]).with_step_dt(0.02);
    let mut window = Window::build(builder, "4/8", ViewId::Explore);
    for name in ["a", "b"] {
        window.act(|views, cx| views.explore.choose_pattern(UserPattern::new("first", name), cx));
        window.act(|views, cx| views.explore.save_pattern(name.to_owned(), cx));
    }
    window.click("Patterns");
    window.0.run_steps(40);
    let pos = window.0.get_by_label("Delete a").rect().center();
    window.0.hover_at(pos);
    for pressed in [true, false, true, false] {
        window.0.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        window.0.step();
    }
    window.settle();
    assert_eq!(window.state().session().document().patterns.named.len(), 1);
    window.sees("The pattern “a” was deleted.");
    window.click("Undo");
    assert_eq!(window.state().session().document().patterns.named.len(), 2);
}

#[test]
fn formulas_that_are_typed_over_one_another_are_all_kept() {
    let mut window = with_fields("max == 4", "first");
    for filter in ["max == 5", "max == 6"] {
        window.enter("Where", filter);
    }
    let expected =
        ["max == 6", "max == 5", "max == 4"].map(|filter| UserPattern::new(filter, "first"));
    assert_eq!(window.state().session().document().patterns.unsaved, expected);
}

#[test]
fn stages_count_as_the_screen_does_and_stay_when_they_cannot_be_read() {
    let mut window = Window::open("4/8", ViewId::Search);
    window.press(Key::Home);
    for _ in 0..14 {
        window.press(Key::ArrowRight);
    }
    assert_eq!(window.state().workspace.views.search.step, 14);
    window.press(Key::A);
    window.press(Key::L);
    window.sees("Steps of stop 1\n15\n");
    window.enter("Steps of stop 1", "15, 20-22");
    let kept = window.state().session().document().lessons.own.clone();
    assert_eq!(kept.stops[0].then, [19, 20, 21]);
    for (typed, told) in
        [("15, 20-x", "Write numbers and ranges"), ("15, 900", "This stop has 1 to")]
    {
        window.enter("Steps of stop 1", typed);
        window.sees(typed);
        window.sees(told);
        assert_eq!(window.state().session().document().lessons.own, kept);
    }
}

#[test]
fn a_lesson_remembers_its_file_and_a_bare_name_goes_to_the_folder_that_is_shown() {
    let folder = tempdir().unwrap();
    let week_3 = folder.path().join("lesson.toml");
    fs::write(&week_3, "week 3").unwrap();
    let mut window = Window::open("4/8", ViewId::Explore);
    let shown = folder.path().to_str().unwrap().to_owned();
    window.change(|session| session.prefs.folder = Some(shown));
    window.press(Key::A);
    let ask_to_save = |window: &mut Window| {
        window.0.key_press_modifiers(Modifiers::COMMAND, Key::E);
        window.settle();
    };

    ask_to_save(&mut window);
    window.sees("lesson-2.toml");
    window.enter("Path", "week5");
    let week_5 = folder.path().join("week5.toml");
    assert!(week_5.is_file());
    ask_to_save(&mut window);
    window.sees(week_5.to_str().unwrap());
    assert_eq!(fs::read_to_string(week_3).unwrap(), "week 3");
}

#[test]
fn closing_the_dialog_of_a_slow_export_leaves_the_old_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("key.html");
    fs::write(&path, "old").unwrap();
    let mut window = Window::open("4/8", ViewId::Explore);
    window.request(Request::TeachLesson("memoization".into()));
    window.click("Classroom");
    window.click("Save an answer key…");
    window.fill("Path", path.to_str().unwrap());
    // Both keys come in one frame, so the file cannot be done in between.
    for key in [Key::Enter, Key::Escape] {
        window.0.key_press(key);
    }
    window.settle();
    assert!(!window.spoken().contains("Browse"));
    // The draft beside it goes once the work has ended.
    while fs::read_dir(folder.path()).unwrap().count() > 1 {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
}
