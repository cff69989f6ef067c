use can_i_win::{document::ViewId, views::common::request::Request};
use egui::{Event, Key, Role};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::{at, rules};

/// The card's game, with 24 to go and one number that wins.
pub const THREE_PICKS: &str = "15/100:4,15,5,14,6,13,7,12";

fn practising(code: &str) -> Window {
    let mut window = Window::open(&rules(code).to_string(), ViewId::Explore);
    window.change(|session| session.prefs.pace_ms = 0);
    window.request(Request::Practise(Some(at(code))));
    window
}

#[test]
fn a_slip_is_explained_and_taken_back_and_two_hints_give_the_pick() {
    let mut window = practising(THREE_PICKS);
    window.sees("From here, you can win");
    window.sees("Your move, 24 to go\nThe computer took 12. Only one number keeps the win.");
    window.click("Pick 9");
    window.sees("9 throws the win away");
    window.sees("Then the computer can answer 3, which leaves 12 to go. That is a trap. The largest number, 11, is short of 12, but any move and then the largest make at least 1 + 11 = 12.");
    window.click("Play on");
    window.sees("From here, the computer can win\nYour move, 12 to go");
    window.send(Event::Text("8".to_owned()));
    window.sees("The computer has won");
    window.press(Key::ArrowLeft);
    window.sees("The computer's move, 4 to go");
    window.click("Try again");
    assert!(!window.spoken().contains("The card:"));

    window.click("Hint");
    window.sees("which counts as the next largest. Take the partner of 11.");
    window.sees("The card: 1. Finish if you can.");
    assert!(!window.spoken().contains("First player wins"));
    window.click("Which number?");
    window.sees("Take 8");
    window.send(Event::Text("8".to_owned()));
    window.sees("✓ Your 8 keeps the win");
    window.sees("The computer's 12 was the spare and counted as 11, whose partner is your 8.");
    window.sees("From here, you can win");
}

#[test]
fn the_key_of_undo_takes_a_slip_back() {
    let mut window = practising(THREE_PICKS);
    window.click("Pick 9");
    window.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::Z);
    window.settle();
    assert!(!window.spoken().contains("throws the win away"));
    window.sees("Your move, 24 to go");
}

#[test]
fn a_level_is_won_by_keyboard_with_the_safe_sums() {
    let mut window = Window::open("3/21/reuse", ViewId::Practice);
    window.change(|session| session.prefs.pace_ms = 0);
    for told in ["A clean win", "2 in a row", "Level completed"] {
        while !window.spoken().contains("You have won") {
            let spoken = window.spoken();
            let to_go = spoken
                .lines()
                .find_map(|line| line.strip_prefix("Your move, ")?.strip_suffix(" to go"))
                .unwrap();
            window.send(Event::Text((to_go.parse::<u8>().unwrap() % 4).to_string()));
        }
        window.sees(told);
        window.press(Key::Space);
    }
    window.sees("Last 2: completed");
    window.press(Key::I);
    window.sees("whatever the computer adds: 13, 17, 21.");
    window.click("More");
    window.click("Clear progress");
    window.press(Key::Escape);
    window.sees("Last 2: 0 in a row");
    window.click("The whole game: 0 in a row");
    window.sees("From here, you can win");
}

#[test]
fn strategy_and_a_review_lead_into_it() {
    let mut window = Window::open("15/100", ViewId::Strategy);
    window.click("Practise it");
    window.sees("From here, you can win");

    window.request(Request::Open(ViewId::Play));
    window.change(|session| session.open_code("4/8:1,2,3,4"));
    window.click("Try again");
    window.sees("8 to go\nThere are 2 winning numbers.");
    window.click("A game");
    assert_eq!(window.code(), "4/8:1,2,3,4", "the game is kept for its review");
}

#[test]
fn a_game_with_nothing_to_practise_says_why() {
    let mut window = Window::open("4/8", ViewId::Practice);
    for (code, reason) in [
        ("6/21", "The second player wins whatever is picked"),
        ("5/50/misere", "All the numbers together add up to 15"),
        ("10/7/reuse", "The first player wins at once"),
        ("3/0/reuse/misere", "reached before anyone moves"),
    ] {
        window.change(move |session| session.set_rules(rules(code)));
        window.sees(reason);
        window.sees("Choose another total");
    }
}

#[test]
fn with_answers_hidden_nothing_tells_the_winner_until_it_is_started() {
    let mut window = Window::open("10/40", ViewId::Practice);
    window.press(Key::H);
    let hidden = window.spoken();
    assert!(!hidden.contains("second") && !hidden.contains("can win"), "{hidden}");
    window.click("Start practising");
    window.sees("You are second");
}

#[test]
fn no_position_flashes_while_a_slider_is_dragged() {
    let mut window = Window::open("15/100", ViewId::Practice);
    let slider = window.0.get_by_role_and_label(Role::Slider, "Largest number (max)").rect();
    window.0.hover_at(slider.center());
    window.0.drag_at(slider.center());
    for share in [0.45, 0.4] {
        window.0.hover_at(slider.lerp_inside(egui::vec2(share, 0.5)));
        window.settle();
        window.sees("Let go of the slider");
    }
    window.0.drop_at(slider.lerp_inside(egui::vec2(0.4, 0.5)));
    window.settle();
    window.sees("From here, you can win");
}

#[test]
fn digits_that_a_field_has_taken_are_no_picks_however_quickly_they_come() {
    for view in [ViewId::Play, ViewId::Practice] {
        let mut window = Window::open("3/21/reuse", view);
        window.0.get_by_role_and_label(Role::TextInput, "Exact total").focus();
        window.settle();
        let code = window.code();
        let modifiers = egui::Modifiers::NONE;
        let enter = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        };
        window.0.input_mut().events.extend([Event::Text("21".to_owned()), enter]);
        window.settle();
        assert_eq!((window.code(), &window.state().session().notice), (code, &None));
    }
}

#[test]
fn the_boards_keys_look_back_and_cost_no_streak() {
    let mut window = practising(THREE_PICKS);
    window.press(Key::ArrowLeft);
    window.sees("The computer's move, 36 to go");
    window.send(Event::Text("8".to_owned()));
    window.press(Key::Home);
    window.sees("Your move, 100 to go");
    window.press(Key::ArrowRight);
    window.sees("The computer's move, 96 to go");
    window.press(Key::End);
    window.sees("From here, you can win\nYour move, 24 to go");
    let state = window.state();
    assert!(state.workspace.views.practice.attempt(state.session()).unwrap().is_clean);
}

#[test]
fn the_computers_card_is_never_drawn() {
    let mut window = practising("15/100");
    window.click("Pick 3");
    window.sees("From there the computer has a card that wins");
    window.click("Play on");
    let spoken = window.spoken();
    assert!(!spoken.contains("The card:") && !spoken.contains("move to make"), "{spoken}");
}

#[test]
fn a_hint_says_what_it_costs_and_moves_nothing() {
    let mut window = Window::open("15/100", ViewId::Practice);
    let places = |window: &Window| {
        ["Another", "The whole game: 0 in a row"].map(|label| window.0.get_by_label(label).rect())
    };
    let before = places(&window);
    let button = window.0.get_by_label("Hint (ends the streak)").rect();
    window.click("Hint (ends the streak)");
    window.sees(" is lit.");
    assert_eq!((places(&window), window.0.get_by_label("Which number?").rect()), (before, button));
}

#[test]
fn a_hint_with_no_card_and_no_reason_gives_the_size_of_the_proof() {
    let mut window = practising("18/79");
    window.click("Hint");
    window.sees("Where to look\nLook among 10–18: one of them wins. After the right one, the proof has 894 cases.");
}

#[test]
fn a_hint_promises_the_card_after_only_one_of_several_winning_moves() {
    let mut window = practising("15/100");
    window.0.get_by_label_contains("The whole game").click();
    window.settle();
    window.press(Key::I);
    window.sees("4 of them win. After one of them, this card wins");
}

#[test]
fn no_move_is_invited_before_the_dealt_position() {
    let mut window = practising(THREE_PICKS);
    window.press(Key::ArrowLeft);
    window.press(Key::ArrowLeft);
    window.sees("This is an earlier position");
    assert!(!window.spoken().contains("Moving from here"));
}
