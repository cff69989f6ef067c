use can_i_win::{
    session::{PrefsAction, View},
    views::play::logic::{PlayAction, Seat},
};
use egui::{Event, Key, Role};
use egui_kittest::kittest::Queryable;

use super::Window;

fn against_a_quick_computer(code: &str) -> Window {
    let mut window = Window::open(code, View::Play);
    window.act(PrefsAction::SetPace(0));
    window
}

#[test]
fn a_whole_game_by_mouse_with_review_and_a_better_try() {
    let mut window = against_a_quick_computer("4/8");
    window.click("Pick 1");
    assert!(!window.spoken().contains("Who was winning"));
    window.sees("5 to go\nThe sum is 3.");
    window.click("Pick 3");
    window.sees("Second player has won");
    window.sees("The first player threw the win away at move 1: 1 walks into a trap, as 2 leaves 5 to go: too far for one pick, but not for two. Picking 3 or 4 would have won.");
    window.click("Why?");
    window.sees("Second player wins, whatever first does\n");
    window.sees("Take 2. Whatever they take, you can finish.");
    window.click("Play");

    window.click("Go there");
    window.click("Both");
    window.sees("Best line from here: 3, 1, 4");
    window.click("Pick 3: First player wins in 3 moves");
    window.send(Event::Text(if window.code() == "4/8:3,4" { "1" } else { "4" }.to_owned()));
    window.sees("First player has won");
    window.click("Move 1: the first player picks 3");
    assert_eq!(window.code(), "4/8:3");
}

#[test]
fn a_whole_game_by_keyboard_with_reuse() {
    let mut window = against_a_quick_computer("10/23/reuse");
    window.send(Event::Text("1".to_owned()));
    window.sees("Press Enter to pick this number");
    window.press(Key::Enter);
    for _ in 0..2 {
        let reply = 11 - window.state().session().game().line().played().last().unwrap();
        window.send(Event::Text(reply.to_string()));
        window.press(Key::Enter);
    }
    assert_eq!(window.state().session().board().sum, 23);
    window.sees("First player has won");
}

#[test]
fn variations_and_earlier_games_can_be_told_apart_and_returned_to() {
    let mut window = Window::open("15/61:1,2,3", View::Play);
    window.press(Key::Home);
    window.click("Pick 7");
    window.sees("↳ move 1");
    window.click("Move 2: the second player picks 2");
    assert_eq!(window.code(), "15/61:1,2");
    window.click("Restart");
    window.click("Earlier games");
    window.0.get_by_label_contains("1, 2, 3").click();
    window.settle();
    window.sees("Move 1: the first player picks 7");
}

#[test]
fn with_hints_a_tile_previews_its_line_and_the_rules_stay_on_the_projector() {
    let mut window = Window::open("4/8", View::Play);
    window.0.get_by_label("Pick 1").hover();
    window.settle();
    window.sees("Picks toward 8: \n");
    window.click("Both");
    window.press(Key::P);
    window.0.get_by_label_contains("Pick 1").hover();
    window.settle();
    for text in [
        "Picks toward 8: 1, 2, 3, 4",
        "After 1: Second player wins in 4 moves.",
        "Whoever brings the sum to 8 or more wins.",
    ] {
        window.sees(text);
    }
}

#[test]
fn codes_are_pasted_and_typed_and_a_bad_one_changes_nothing() {
    let mut window = Window::open("4/8", View::Play);
    window.send(Event::Paste("15／100： 1, 2,".to_owned()));
    assert_eq!(window.code(), "15/100:1,2");
    window.enter("Game code", "15/100:1,77");
    window.sees("The move 77 is out of range");
    assert_eq!(window.code(), "15/100:1,2");
    window.0.event(Event::Copy);
    window.0.step();
    assert!(
        window
            .0
            .output()
            .platform_output
            .commands
            .contains(&egui::OutputCommand::CopyText("15/100:1,2".to_owned()))
    );
}

#[test]
fn shortcuts_and_picks_do_not_fire_in_a_field() {
    let mut window = Window::open("9/30:1,2", View::Play);
    let look =
        |window: &Window| (window.state().desk.screen(), window.state().session().prefs.clone());
    let before = look(&window);
    window.0.get_by_role_and_label(Role::TextInput, "Game code").focus();
    window.settle();
    for key in [Key::H, Key::P, Key::N, Key::Home, Key::PageUp] {
        window.press(key);
    }
    window.send(Event::Text("5/9".to_owned()));
    window.press(Key::Escape);
    assert_eq!((look(&window), &window.state().session().notice), (before, &None));
}

#[test]
fn games_with_nothing_to_play_for_are_explained() {
    let mut window = Window::open("5/50", View::Play);
    window.sees("Nobody can win. All the numbers together add up to 15");
    window.act(PlayAction::LoadCode("5/0".to_owned()));
    window.sees("a total of 0 is reached before anyone moves");
}

#[test]
fn swapping_sides_starts_again_and_the_earlier_games_say_who_won() {
    let mut window = against_a_quick_computer("4/8");
    window.click("Pick 1");
    window.click("Pick 3");
    window.click("Swap sides");
    let seats = window.state().desk.views.play.options;
    assert_eq!((seats.first, seats.second), (Seat::Perfect, Seat::Person));
    assert_eq!(window.code(), "4/8:3");
    window.act(PlayAction::LoadCode("5/50:1,2,3,4,5".to_owned()));
    window.act(PlayAction::LoadCode("9/30".to_owned()));
    window.click("Earlier games");
    for text in ["5/50 Nobody won", "4/8 Unfinished 3", "4/8 Second player won 1, 2, 3, 4"] {
        window.sees(text);
    }
}

#[test]
fn two_people_are_offered_nothing_that_concerns_a_computer() {
    let mut window = Window::open("9/30", View::Play);
    let offers = |window: &Window| {
        ["Pause", "Computer's pace", "Swap sides"].map(|text| window.spoken().contains(text))
    };
    assert_eq!(offers(&window), [true; 3]);
    window.click("Second player: Person");
    window.press(Key::Space);
    assert_eq!(offers(&window), [false; 3]);
    assert!(!window.state().desk.views.play.computer.is_paused());
}
