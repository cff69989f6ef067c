use can_i_win::document::ViewId;
use egui::{Event, Key, Role, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::numbers_in;

#[test]
fn why_opens_the_reason_and_a_click_on_a_row_goes_on_to_the_end() {
    let mut window = Window::open("15/61", ViewId::Explore);
    window.click("Why?");
    window.sees("1 + 14 = 2 + 13 = … = 7 + 8 = 15. The spare, 15, is answered like 14");
    window.sees("15 + 15 + 15 + 15 = 60, short of 61");
    window.sees("15 + 15 + 15 + 15 + 1 = 61, which reaches 61");
    window.click("All answers");
    window.click("If 1, take 14: 46 to go, or 9, 13, 15");
    for row in ["If 2, take 13", "If 3, take 12", "If 4, take 15: wins"] {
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
    assert!(!window.spoken().contains("never loses here"));
}

#[test]
fn the_card_is_told_in_full_and_right_plays_its_opening() {
    let mut window = Window::open("15/100", ViewId::Strategy);
    window.sees("Open with 4, then follow the card. Explore's line takes 1, which wins too.");
    window.sees("Pair 1 with 2. Pair x with 19 − x, among 5–14. Answer 3 with 1.");
    window.sees("3. Or else take the largest.");
    assert!(!window.spoken().contains("trap"));
    window.sees("If 15, take 5: 76 to go, as for 14");
    window.click("All answers");
    window.sees("If 6, take 13: 77 to go, or 10–12, 14, 15");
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
fn each_case_says_what_settles_it_and_a_click_goes_there() {
    let mut window = Window::open("10/40", ViewId::Strategy);
    window.sees("Every move has an answer. The whole proof has 110 cases.");
    window.sees("If 7, take 2: 31 to go, 20 more cases");
    assert!(!window.spoken().contains("The card"));
    window.click("If 1, take 2: 37 to go, ✓ Pairs that add up to 13, and then a trap");
    window.sees("13 + 13 + 10 = 36, short of 37");

    window.press(Key::Home);
    window.0.get_by_label_contains("If 7, take 2").click();
    window.settle();
    window.sees("From here the proof has 20 cases.");
    window.click("The card");
    window.sees("1. Finish if you can.");
}

#[test]
fn the_tiles_follow_the_page_that_is_open() {
    let mut window = Window::open("15/100:4", ViewId::Strategy);
    let on_card = window.spoken();
    window.click("The proof");
    let on_proof = window.spoken();
    let answers = |spoken: &str| -> Vec<String> {
        spoken
            .lines()
            .filter(|line| line.contains("It is answered with"))
            .map(str::to_owned)
            .collect()
    };
    assert_ne!(answers(&on_card), answers(&on_proof));
    for spoken in [on_card, on_proof] {
        for tile in answers(&spoken) {
            let [pick, .., answer] = numbers_in(&tile)[..] else { panic!("{tile}") };
            assert!(spoken.contains(&format!("If {pick}, take {answer}:")), "{tile}");
        }
    }
}

#[test]
fn the_bar_and_right_play_the_move_that_the_page_names() {
    let mut window = Window::open("15/100:15", ViewId::Explore);
    window.press(Key::Home);
    window.click("Strategy");
    window.sees("Open with 4");
    window.sees("Moves toward 100: 4, ");
    window.press(Key::ArrowRight);
    assert_eq!(window.code(), "15/100:4");
}

#[test]
fn moves_that_are_no_cases_are_accounted_for() {
    let window = Window::open("40/81", ViewId::Strategy);
    window.sees(
        "After 21–40, first finishes with the largest free number: even 21 + 40 = 61 reaches 61.",
    );
    Window::open("26/200", ViewId::Strategy).sees("There is none so short.");
}

#[test]
fn a_page_with_nothing_to_prove_shows_the_position_and_a_way_on() {
    let mut window = Window::open("4/8:3,1,4", ViewId::Strategy);
    window.click("Show how to win from the start");
    window.sees("Take 3, which sets a trap.");
    for (code, button) in [("5/50", "Try total 15"), ("5/0", "Try total 6")] {
        let mut window = Window::open(code, ViewId::Strategy);
        window.click(button);
        window.sees("whatever");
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
