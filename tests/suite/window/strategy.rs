use can_i_win::session::View;
use egui::{Key, Role, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;

#[test]
fn why_opens_the_rule_and_the_rows_open_from_the_keyboard_to_the_end() {
    let mut window = Window::open("15/61", View::Explore);
    window.click("Why?");
    window.sees("Answer x with 15 − x, and finish when you can.");
    window.click("Every answer");
    window.sees("If 1, answer 14 (its partner), or 9, 13, 15: 46 to go");
    for key in [Key::ArrowDown, Key::ArrowDown, Key::ArrowRight] {
        window.press(key);
    }
    window.sees("If 2, answer 13 (its partner), the only answer: 46 to go\nIf 1, answer 14");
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
fn the_rows_scroll_after_the_focus_and_to_a_round_that_opens() {
    let mut window = Window::open("15/100", View::Strategy);
    let list_bottom = window.0.ctx.content_rect().bottom() - 20.0;
    for _ in 0..14 {
        window.press(Key::ArrowDown);
    }
    let last_row = window.0.get_by_label_contains("If 15, answer 5").rect();
    assert!(last_row.bottom() < list_bottom, "{last_row} is below {list_bottom}");

    window.press(Key::ArrowRight);
    let last_row = window.0.get_by_label_contains("If 15, answer 5").rect();
    assert!(last_row.bottom() + 3.0 * last_row.height() < list_bottom, "{last_row}");
}

#[test]
fn the_grids_legend_has_only_what_is_in_the_grid() {
    let mut window = Window::open("15/100", View::Strategy);
    window.click("Every answer");
    window.sees("Throws it away");
    let window = Window::open("6/21", View::Strategy);
    window.sees("Keeps the win");
    assert!(!window.spoken().contains("Throws it away"));
}

#[test]
fn a_cell_plays_both_moves_by_mouse_or_keys() {
    let mut window = Window::open("15/61", View::Strategy);
    window.click("Every answer");
    let grid = window.0.get_by_role_and_label(Role::Button, "All winning answers").rect();
    window.click_at(grid.min + vec2(10.5, 3.5) * grid.width() / 15.0);
    assert_eq!(window.code(), "15/61:4,11");
    window.press(Key::Home);
    window.0.get_by_role_and_label(Role::Button, "All winning answers").focus();
    window.settle();
    for key in [Key::ArrowRight, Key::Enter] {
        window.press(key);
    }
    assert_eq!(window.code(), "15/61:1,2");
    window.sees("From here, first player wins, whatever second does");
}

#[test]
fn the_game_that_beats_a_tempting_rule_is_put_on_the_board() {
    let mut window = Window::open("4/8", View::Strategy);
    assert!(!window.spoken().contains("Always take"));
    window.click("Tempting rules");
    window.sees("Always take the largest\nnever loses here");
    window.click("Play the game that beats: Always take the smallest");
    assert_eq!((window.code().as_str(), window.state().desk.view()), ("4/8:1", View::Strategy));
    window.press(Key::End);
    window.sees("Second player has won");
}

#[test]
fn the_card_is_told_in_full_and_right_plays_its_opening() {
    let mut window = Window::open("15/100", View::Strategy);
    window.sees("Open with 4, then follow this card.");
    window.sees("Pair 1 with 2. Pair x with 19 − x, among 5–14. Answer 3 with 1.");
    window.sees("3. Or else take the largest.");
    assert!(!window.spoken().contains("trap"));
    window.click("Every answer");
    window.sees("If 6, answer 13 (its partner), or 10–12, 14, 15: 77 to go");
    window.sees("If 15, answer 5 (as for 14)");
    window.press(Key::ArrowRight);
    assert_eq!(window.code(), "15/100:4");
}

#[test]
fn a_card_is_not_told_while_answers_are_hidden() {
    let mut window = Window::open("15/100", View::Strategy);
    window.press(Key::H);
    window.press(Key::PageDown);
    window.sees("First player wins");
    assert!(!window.spoken().contains("card"));
}

#[test]
fn without_a_card_an_open_row_shows_the_one_that_takes_over() {
    let mut window = Window::open("10/40", View::Strategy);
    window.sees("No short rule or card was found");
    window.sees("2 wins against every other move");
    window.click("The card");
    window.sees("After 1 and 2, this rule takes over.");
    for key in [Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::ArrowRight] {
        window.press(key);
    }
    window.sees("If 3, answer 2 (then a card)");
    window.click("The card");
    window.sees("After 3 and 2, this card takes over.");
    window.sees("The card: 1. Finish if you can.");
}

#[test]
fn a_page_with_nothing_to_prove_shows_the_position_and_a_way_on() {
    let mut window = Window::open("4/8:3,1,4", View::Strategy);
    window.click("Show how to win from the start");
    window.sees("Open with 3.");
    for (code, button) in [("5/50", "Try total 15"), ("5/0", "Try total 6")] {
        let mut window = Window::open(code, View::Strategy);
        window.click(button);
        window.sees("Every answer");
    }
    let window = Window::open("40/500", View::Strategy);
    assert!(window.state().session().awaits_consent(window.state().session().board()));
    window.sees("Pick 40");
}

#[test]
fn sums_are_coloured_backwards_one_press_at_a_time_even_while_answers_are_hidden() {
    let mut window = Window::open("3/21/reuse", View::Strategy);
    window.click("All");
    window.sees("Safe sums so far: 1, 5, 9, 13, 17, 21\n");
    window.press(Key::H);
    window.sees("Safe sums so far: \n");
    for reason in [
        "21 is the total",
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
