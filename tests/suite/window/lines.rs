//! The list of the game's lines.

use can_i_win::document::{Reveal, ViewId};
use egui::Key;

use super::Window;

/// 15/100 after 4 and 9, answered with 6 and then with 10.
fn with_two_lines() -> Window {
    let mut window = Window::open("15/100:4,9,6", ViewId::Explore);
    assert!(!window.spoken().contains("Line 1"));
    window.press(Key::ArrowLeft);
    window.act(|_, cx| cx.play(10));
    window
}

#[test]
fn a_second_line_lists_both_with_who_wins_at_their_end() {
    let mut window = with_two_lines();
    window.sees("Line 2. Move 3: 10. First wins");
    window.click("Line 1. 4 9 6. Second wins");
    assert_eq!(window.code(), "15/100:4,9,6");

    window.click("Remove line 2");
    window.sees("A line of moves was removed.");
    assert!(!window.spoken().contains("Line 1"));
}

#[test]
fn up_and_down_change_lines_and_stop_at_the_ends() {
    let mut window = with_two_lines();
    for (key, code) in [
        (Key::ArrowDown, "15/100:4,9,10"),
        (Key::ArrowUp, "15/100:4,9,6"),
        (Key::ArrowUp, "15/100:4,9,6"),
        (Key::ArrowDown, "15/100:4,9,10"),
    ] {
        window.press(key);
        assert_eq!(window.code(), code);
    }
}

#[test]
fn who_wins_a_line_is_hidden_with_the_moves() {
    let mut window = with_two_lines();
    window.change(|session| session.set_reveal(Reveal::Verdict));
    window.sees("Line 1. 4 9 6.\n");
    window.sees("Line 2. Move 3: 10.\n");
}

#[test]
fn on_the_projector_they_are_in_the_games_menu() {
    let mut window = with_two_lines();
    window.change(|session| session.set_projector(true));
    assert!(!window.spoken().contains("Line 1"));
    window.click("Max 15, total 100 ▼");
    window.click("Line 1. 4 9 6. Second wins");
    assert_eq!(window.code(), "15/100:4,9,6");
}

#[test]
fn the_last_of_many_lines_is_brought_into_sight() {
    let mut window = Window::open("30/40", ViewId::Explore);
    for opening in 1..=30 {
        window.act(|_, cx| cx.play(opening));
        window.press(Key::Home);
    }
    window.sees("Line 30. 30. Second wins");
}
