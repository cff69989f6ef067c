use can_i_win::document::ViewId;
use egui::{Event, Key, Role, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;

#[test]
fn why_opens_the_rule_and_a_click_on_a_row_goes_on_to_the_end() {
    let mut window = Window::open("15/61", ViewId::Explore);
    window.click("Why?");
    window.sees("Pair x with 15 − x, among 1–14. The largest free number, now 15, is spare: answer it like 14, with 1.");
    window.sees("what is left goes 61, 46, 31, 16.");
    window.click("If 1, take 14 (its partner), or 9, 13, 15: 46 to go");
    for row in ["If 2, take 13", "If 3, take 12", "If 4, take 15 (finishes)"] {
        window.0.get_by_label_contains(row).click();
        window.settle();
    }
    assert_eq!(window.code(), "15/61:1,14,2,13,3,12,4,15");
    window.sees("Second player has won");
}

#[test]
fn the_card_answers_a_move_at_once_and_lights_its_step() {
    let mut window = Window::open("15/100:4", ViewId::Strategy);
    window.sees("Pick 6: From here, first player wins in 12 moves. It is answered with 13");
    window.send(Event::Text("6".to_owned()));
    assert_eq!(window.code(), "15/100:4,6,13");
    window.sees("6 is answered with 13 (its partner).");
    window.sees("Step 2 is lit.");

    window.press(Key::ArrowLeft);
    window.sees("Take 13, the partner of 6.");
    window.send(Event::Text("9".to_owned()));
    window.sees("9 leaves the card, and throws the win away.");
    window.press(Key::ArrowLeft);
    window.send(Event::Text("10".to_owned()));
    window.sees("10 leaves the card, and still wins.");
    window.click("Back to the card");
    assert_eq!(window.code(), "15/100:4,6,13");
}

#[test]
fn whatever_is_in_bold_is_true_by_itself() {
    let mut window = Window::open("15/100:3", ViewId::Strategy);
    window.sees("From here, second player wins, whatever first does");
    window.sees("3 leaves the card, and throws the win away.");
    window.change(|session| session.open_code("10/11"));
    window.click("Tempting rules");
    window.sees("Finish, or else take the smallest\nnever loses here");
}

#[test]
fn the_grids_legend_has_only_what_is_in_the_grid() {
    let mut window = Window::open("15/100", ViewId::Strategy);
    window.click("All answers");
    window.sees("Throws it away");
    let mut window = Window::open("6/21", ViewId::Strategy);
    window.click("All answers");
    window.sees("Keeps the win");
    assert!(!window.spoken().contains("Throws it away"));
}

#[test]
fn a_cell_plays_both_moves_by_mouse_or_keys() {
    let mut window = Window::open("15/61", ViewId::Strategy);
    window.click("All answers");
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
    let mut window = Window::open("4/8", ViewId::Strategy);
    assert!(!window.spoken().contains("or else take"));
    window.click("Tempting rules");
    window.sees("Finish, or else take the largest\nnever loses here");
    window.click("Play the game that beats: Finish, or else take the smallest");
    assert_eq!(
        (window.code().as_str(), window.state().workspace.view()),
        ("4/8:1", ViewId::Strategy)
    );
    window.press(Key::End);
    window.sees("Second player has won");
}

#[test]
fn the_card_is_told_in_full_and_right_plays_its_opening() {
    let mut window = Window::open("15/100", ViewId::Strategy);
    window.sees("Open with 4, then follow the card.");
    window.sees("Pair 1 with 2. Pair x with 19 − x, among 5–14. Answer 3 with 1.");
    window.sees("3. Or else take the largest.");
    assert!(!window.spoken().contains("trap"));
    window.click("All answers");
    window.sees("If 6, take 13 (its partner), or 10–12, 14, 15: 77 to go");
    window.sees("If 15, take 5 (as for 14)");
    window.press(Key::ArrowRight);
    assert_eq!(window.code(), "15/100:4");
}

#[test]
fn a_card_is_not_told_while_answers_are_hidden() {
    let mut window = Window::open("15/100", ViewId::Strategy);
    window.press(Key::H);
    window.press(Key::PageDown);
    window.sees("First player wins");
    assert!(!window.spoken().contains("card"));
}

#[test]
fn without_a_card_the_list_is_the_strategy_and_says_where_one_takes_over() {
    let mut window = Window::open("10/40", ViewId::Strategy);
    window.sees("No short rule or card was found");
    window.sees(
        "every defence was tried. A rule takes over after 1, 2. A card takes over after 3–10.",
    );
    assert!(!window.spoken().contains("The card:") && !window.spoken().contains("Why it works"));
    window.0.get_by_label_contains("If 1, take 2 (then a rule)").click();
    window.settle();
    window.sees("each round adds 13, and what is left goes 37, 24, 11.");
}

#[test]
fn a_page_with_nothing_to_prove_shows_the_position_and_a_way_on() {
    let mut window = Window::open("4/8:3,1,4", ViewId::Strategy);
    window.click("Show how to win from the start");
    window.sees("Open with 3, then");
    for (code, button) in [("5/50", "Try total 15"), ("5/0", "Try total 6")] {
        let mut window = Window::open(code, ViewId::Strategy);
        window.click(button);
        window.sees("very move has an answer");
    }
    let window = Window::open("40/500", ViewId::Strategy);
    assert!(window.state().session().awaits_consent(window.state().session().board()));
    window.sees("Pick 40");
}

#[test]
fn sums_are_coloured_backwards_one_press_at_a_time_even_while_answers_are_hidden() {
    let mut window = Window::open("3/21/reuse", ViewId::Strategy);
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

    let mut window = Window::open("3/21/reuse/misere", ViewId::Strategy);
    (0..2).for_each(|_| window.press(Key::PageDown));
    window.sees("20 is safe: whatever they add reaches 21.");
}
