//! Ctrl+Z acts on what is in sight, and on nothing else.

use can_i_win::document::{Document, UserPattern, ViewId};
use egui::{Event, Key, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;

fn press_ctrl(window: &mut Window, key: Key) {
    window.0.key_press_modifiers(Modifiers::COMMAND, key);
    window.settle();
}

fn undo(window: &mut Window) {
    press_ctrl(window, Key::Z);
}

fn redo(window: &mut Window) {
    press_ctrl(window, Key::Y);
}

fn type_text(window: &mut Window, text: &str) {
    for letter in text.chars() {
        window.0.event(Event::Text(letter.to_string()));
    }
    window.settle();
}

fn document(window: &Window) -> &Document {
    window.state().session().document()
}

fn captions(window: &Window) -> Vec<&str> {
    document(window).lessons.own.stops.iter().map(|stop| stop.caption.as_str()).collect()
}

/// A window in which the computer answers at once.
fn without_pace(code: &str, view: ViewId) -> Window {
    let mut window = Window::open(code, view);
    window.change(|session| session.prefs.pace_ms = 0);
    window
}

fn add_stop(window: &mut Window, caption: &str) {
    window.press(Key::A);
    window.press(Key::L);
    type_text(window, caption);
    window.click("Close");
}

fn pick_smallest(window: &mut Window) {
    let position = window.state().session().game().position();
    let smallest = (1..=u8::MAX).find(|number| !position.played().contains(number)).unwrap();
    window.click(&format!("Pick {smallest}"));
}

/// Makes a winning move in Practice at "Whoever says 21 loses".
fn leave_one_more_than_a_multiple_of_4(window: &mut Window) {
    let sum: u8 = window.state().session().game().position().played().iter().sum();
    let to_go = 21 - sum;
    window.click(&format!("Pick {}", (to_go - 1) % 4));
}

fn click_example(window: &mut Window, name: &str) {
    window.0.get_by_label_contains(name).click();
    window.settle();
}

// The games

#[test]
fn undo_in_practice_leaves_the_lesson_alone() {
    let mut window = without_pace("3/21/reuse/misere", ViewId::Explore);
    add_stop(&mut window, "Who wins?");
    window.go_to(ViewId::Practice);
    leave_one_more_than_a_multiple_of_4(&mut window);
    for _ in 0..3 {
        undo(&mut window);
    }
    assert_eq!(captions(&window), ["Who wins?"]);
}

#[test]
fn looking_back_does_not_end_redo() {
    let mut window = Window::open("4/8", ViewId::Explore);
    type_text(&mut window, "1");
    type_text(&mut window, "2");
    undo(&mut window);
    assert_eq!(window.code(), "4/8:1");
    window.press(Key::ArrowLeft);
    assert_eq!(window.code(), "4/8");
    redo(&mut window);
    assert_eq!(window.code(), "4/8:1,2");
}

#[test]
fn a_held_key_undoes_once() {
    let mut window = without_pace("9/40", ViewId::Play);
    add_stop(&mut window, "Who wins?");
    for _ in 0..3 {
        window.click("Pick 1");
        window.press(Key::N);
    }
    window.click("Pick 2");
    let before_last_move = document(&window).clone();
    pick_smallest(&mut window);
    assert_eq!(window.state().session().game().cursor(), 4);

    let key = |pressed, repeat| Event::Key {
        key: Key::Z,
        physical_key: None,
        pressed,
        repeat,
        modifiers: Modifiers::COMMAND,
    };
    window.send(key(true, false));
    for _ in 0..30 {
        window.send(key(true, true));
    }
    window.send(key(false, false));
    assert_eq!(*document(&window), before_last_move);
}

#[test]
fn an_earned_level_is_never_undone() {
    let mut window = without_pace("4/8", ViewId::Explore);
    click_example(&mut window, "Whoever says 21 loses");
    window.go_to(ViewId::Practice);
    for _ in 0..3 {
        while !window.spoken().contains("You have won") {
            leave_one_more_than_a_multiple_of_4(&mut window);
        }
        window.press(Key::Space);
    }
    let levels = document(&window).levels.clone();
    assert_eq!(levels.completed.len(), 1);
    undo(&mut window);
    assert_eq!(window.code(), "4/8");
    assert_eq!(document(&window).levels, levels);
}

#[test]
fn each_example_is_one_step_wherever_the_mouse_has_been() {
    for visits_a_tile in [false, true] {
        let mut window = Window::open("4/8", ViewId::Explore);
        for name in ["One winning move", "Every opening loses", "Beats the modulo rule"] {
            click_example(&mut window, name);
            if visits_a_tile {
                window.0.get_by_label_contains("Pick 2").hover();
                window.settle();
            }
        }
        assert_eq!(window.code(), "10/40");
        for expected in ["10/11", "4/6", "4/8"] {
            undo(&mut window);
            assert_eq!(window.code(), expected);
        }
    }
}

#[test]
fn each_drag_of_a_slider_is_one_step() {
    let mut window = Window::open("4/8", ViewId::Explore);
    let rail = window.0.get_by_role_and_label(Role::Slider, "Total").rect();
    let along = |fraction: f32| rail.left_center() + vec2(fraction * rail.width(), 0.0);
    let mut before_each_drag = Vec::new();
    for [start, middle, end] in [[0.2, 0.3, 0.4], [0.6, 0.7, 0.8]] {
        before_each_drag.push(window.code());
        window.0.hover_at(along(start));
        window.0.drag_at(along(start));
        window.settle();
        for fraction in [middle, end] {
            let passed = window.code();
            window.send(Event::PointerMoved(along(fraction)));
            assert_ne!(window.code(), passed);
        }
        window.0.drop_at(along(end));
        window.settle();
    }
    for expected in before_each_drag.iter().rev() {
        undo(&mut window);
        assert_eq!(window.code(), *expected);
    }
}

#[test]
fn a_drag_that_ends_where_it_began_is_no_step() {
    let mut window = Window::open("4/8", ViewId::Explore);
    let rail = window.0.get_by_role_and_label(Role::Slider, "Total").rect();
    window.click_at(rail.center());
    let clicked = window.code();
    window.0.drag_at(rail.center());
    for place in [rail.right_center(), rail.center()] {
        window.send(Event::PointerMoved(place));
    }
    window.0.drop_at(rail.center());
    window.settle();
    assert_eq!(window.code(), clicked);
    undo(&mut window);
    assert_eq!(window.code(), "4/8");
}

#[test]
fn undo_of_playing_as_second_gives_the_seats_and_the_game_back() {
    let seats_and_game =
        |window: &Window| (window.state().workspace.views.play.scene, window.code());
    let mut window = without_pace("4/8", ViewId::Play);
    while !window.state().session().game().position().is_over() {
        pick_smallest(&mut window);
    }
    let as_first = seats_and_game(&window);
    window.click("First move: Computer");
    let as_second = seats_and_game(&window);
    assert_eq!(as_second, (as_first.0.swapped(), "4/8:3".to_owned()));

    undo(&mut window);
    assert_eq!(seats_and_game(&window), as_first);
    redo(&mut window);
    assert_eq!(seats_and_game(&window), as_second);

    // Where it is the user's turn, a computer in their seat would move at once.
    window.press(Key::S);
    window.click("Pick 1");
    let on_your_turn = seats_and_game(&window);
    window.press(Key::S);
    undo(&mut window);
    window.0.run_steps(5);
    window.settle();
    assert_eq!(seats_and_game(&window), on_your_turn);
}

// The lesson, and a notice

#[test]
fn with_the_editor_open_it_is_the_lesson_that_is_undone() {
    let mut window = Window::open("4/8", ViewId::Explore);
    add_stop(&mut window, "One");
    type_text(&mut window, "1");
    window.press(Key::L);
    assert!(!window.0.ctx.text_edit_focused());
    for expected in [&[""][..], &[], &[]] {
        undo(&mut window);
        assert_eq!(captions(&window), expected);
        assert_eq!(window.code(), "4/8:1");
    }
    redo(&mut window);
    redo(&mut window);
    assert_eq!(captions(&window), ["One"]);
}

#[test]
fn a_deleted_pattern_comes_back_by_the_notices_button_and_by_the_key() {
    let click_undo: fn(&mut Window) = |window| window.click("Undo");
    for bring_back in [click_undo, undo] {
        let mut window = Window::open("4/8", ViewId::Explore);
        type_text(&mut window, "1");
        window.act(|views, cx| {
            views.explore.choose_pattern(UserPattern::new("max == 4", "first"), cx);
            views.explore.save_pattern("mine".to_owned(), cx);
        });
        window.click("Patterns");
        window.click("Delete mine");
        window.sees("The pattern “mine” was deleted.");
        assert!(document(&window).patterns.named.is_empty());

        bring_back(&mut window);
        assert_eq!(document(&window).patterns.named["mine"], UserPattern::new("max == 4", "first"));
        assert_eq!(window.code(), "4/8:1");
        assert!(!window.spoken().contains("was deleted"));
    }
}

// A field

#[test]
fn a_note_that_is_typed_over_comes_back() {
    let note = "Ask who would like to go first, and why. Then let them play in pairs.";
    // At this pace the typing never rests for the second after which egui keeps a text by itself.
    let builder = egui_kittest::Harness::builder().with_size([1280.0, 800.0]).with_step_dt(0.02);
    let mut window = Window::build(builder, "4/8", ViewId::Explore);
    window.press(Key::A);
    window.press(Key::L);
    window.0.get_by_role_and_label(Role::MultilineTextInput, "Notes of stop 1").click();
    window.settle();
    type_text(&mut window, note);
    press_ctrl(&mut window, Key::A);
    type_text(&mut window, "x");
    assert_eq!(document(&window).lessons.own.stops[0].notes, "x");
    undo(&mut window);
    assert_eq!(document(&window).lessons.own.stops[0].notes, note);
}

#[test]
fn a_fresh_dialog_has_no_earlier_dialogs_path_to_go_back_to() {
    let path = |window: &Window| window.0.get_by_role_and_label(Role::TextInput, "Path").value();
    let mut window = Window::open("4/8", ViewId::Explore);
    window.press(Key::A);
    press_ctrl(&mut window, Key::E);
    window.fill("Path", "earlier.toml");
    // egui keeps a text for its Undo after a second of rest.
    window.0.run_steps(8);
    window.click("Cancel");

    press_ctrl(&mut window, Key::E);
    let proposed = path(&window);
    assert!(proposed.as_ref().unwrap().contains("lesson"));
    for _ in 0..3 {
        undo(&mut window);
        assert_eq!(path(&window), proposed);
    }
}

#[test]
fn undo_in_a_caption_never_brings_another_stops_text() {
    let mut window = Window::open("4/8", ViewId::Explore);
    for key in [Key::A, Key::A, Key::L] {
        window.press(key);
    }
    // The new stop is chosen, and has the cursor.
    window.send(Event::Text("Two".to_owned()));
    window.fill("Caption of stop 1", "One");
    window.click("Move stop 1 down");
    assert_eq!(captions(&window), ["Two", "One"]);

    let field = window.0.get_by_role_and_label(Role::TextInput, "Caption of stop 1").rect();
    window.click_at(field.center());
    window.send(Event::Text("!".to_owned()));
    assert_eq!(captions(&window), ["Two!", "One"], "a click selects nothing");
    for _ in 0..3 {
        undo(&mut window);
        assert_eq!(captions(&window), ["Two", "One"]);
    }

    // Outside the field, Undo goes on through the lesson's changes.
    window.click("Close");
    window.press(Key::L);
    for expected in [["One", "Two"], ["", "Two"]] {
        undo(&mut window);
        assert_eq!(captions(&window), expected);
    }
}
