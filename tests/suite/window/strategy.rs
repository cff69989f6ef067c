use can_i_win::state::{View, play::Seat};
use egui::{Key, Role, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;

#[test]
fn why_opens_the_rule_and_the_rows_open_from_the_keyboard_to_the_end() {
    let mut window = Window::open("15/61", View::Explore);
    window.click("Why?");
    window.sees("Answer x with 15 − x, and finish when you can.");
    window.sees("If 1, answer 14, or 9, 13, 15: 46 to go");
    for key in [Key::ArrowDown, Key::ArrowDown, Key::ArrowRight] {
        window.press(key);
    }
    window.sees("If 2, answer 13, the only answer: 46 to go\nIf 1, answer 14");
    for _ in 0..6 {
        window.press(Key::ArrowRight);
    }
    window.sees(": wins\n");
    for _ in 0..10 {
        window.press(Key::ArrowLeft);
    }
    assert!(!window.spoken().contains("31 to go"));
}

#[test]
fn a_cell_plays_both_moves_by_mouse_or_keys() {
    let mut window = Window::open("15/61", View::Strategy);
    let grid = window.0.get_by_role_and_label(Role::Button, "All winning answers").rect();
    window.click_at(grid.min + vec2(10.5, 3.5) * grid.width() / 15.0);
    assert_eq!(window.code(), "15/61:4,11");
    window.click("Undo");
    window.0.get_by_role_and_label(Role::Button, "All winning answers").focus();
    window.settle();
    for key in [Key::ArrowRight, Key::Enter] {
        window.press(key);
    }
    assert_eq!(window.code(), "15/61:1,2");
    window.sees("First player wins, whatever second does");
}

#[test]
fn a_tempting_rule_and_the_winners_side_can_be_played() {
    let mut window = Window::open("4/8", View::Strategy);
    window.sees("Always take the largest\nnever loses here");
    window.click("or 1 other");
    window.click("4");
    window.sees("Open with 4. Whatever they take, you can finish.");
    window.click("Play the game that beats: Always take the smallest");
    window.press(Key::End);
    window.sees("Second player has won");

    let mut window = Window::open("10/40", View::Strategy);
    window.sees("None of the simple rules works here.");
    window.click("Play this");
    let screen = &window.state().screen;
    assert_eq!(
        (screen.view, screen.play.first, screen.play.second),
        (View::Play, Seat::Perfect, Seat::Person)
    );
}

#[test]
fn sums_are_coloured_backwards_one_press_at_a_time_even_while_answers_are_hidden() {
    let mut window = Window::open("3/21/reuse", View::Strategy);
    window.press(Key::End);
    window.sees("Safe sums so far: 1, 5, 9, 13, 17, 21\n");
    window.press(Key::H);
    window.sees("Safe sums so far: \n");
    for reason in [
        "21 is the target",
        "20 is not safe: they add 1 and reach 21.",
        "19 is",
        "18 is",
        "17 is safe: they add 1, 2 or 3, and you reach 21.",
    ] {
        window.press(Key::PageDown);
        window.sees(reason);
    }
    assert!(!window.spoken().contains("First player wins"));

    let mut window = Window::open("3/21/reuse/misere", View::Strategy);
    (0..2).for_each(|_| window.press(Key::PageDown));
    window.sees("20 is safe: whatever they add reaches 21.");
}
