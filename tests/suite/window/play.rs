use can_i_win::{
    document::ViewId,
    views::play::{Hints, Seat},
};
use egui::{Event, Key, Role};
use egui_kittest::{Harness, kittest::Queryable};

use super::Window;

fn against_a_quick_computer(code: &str) -> Window {
    let mut window = Window::open(code, ViewId::Play);
    window.change(|session| session.prefs.pace_ms = 0);
    window
}

#[test]
fn a_whole_game_by_mouse_with_review_and_a_better_try() {
    let mut window = against_a_quick_computer("4/8");
    window.click("Pick 1");
    window.sees("The computer took 2\nYour move, 5 to go");
    assert!(!window.spoken().contains("can win") && !window.spoken().contains("throws"));
    window.click("Pick 3");
    window.sees("The computer has won");
    window
        .sees("Your 1 throws the win away\nThen the computer can answer 2, which leaves 5 to go.");
    window.sees("Taking 3 or 4 at move 1 would have won.");
    window.click("Why?");
    window.sees("From here, second player wins, whatever first does\n");
    window.sees("Take 2, which sets a trap.");
    window.click("Play");

    window.press(Key::Home);
    window.click("More");
    window.click("Both");
    window.press(Key::Escape);
    window.sees("From here, you can win in 3 moves");
    window.click("Pick 3: First player wins in 3 moves");
    window.send(Event::Text(if window.code() == "4/8:3,4" { "1" } else { "4" }.to_owned()));
    window.sees("You have won");
    window.sees("You kept the win from the first move to the last.");
    window.click("Go to move 1, the first player's 3");
    assert_eq!(window.code(), "4/8:3");
}

#[test]
fn a_whole_game_by_keyboard_with_reuse() {
    let mut window = against_a_quick_computer("10/23/reuse");
    window.send(Event::Text("1".to_owned()));
    window.sees("Press Enter, or type a second digit");
    window.press(Key::Enter);
    for _ in 0..2 {
        let reply = 11 - window.state().session().game().line().played().last().unwrap();
        window.send(Event::Text(reply.to_string()));
        window.press(Key::Enter);
    }
    assert_eq!(window.state().session().board().sum(), 23);
    window.sees("You have won");
}

#[test]
fn variations_and_earlier_games_can_be_told_apart_and_returned_to() {
    let mut window = Window::open("15/61:1,2,3", ViewId::Play);
    window.press(Key::Home);
    window.click("Pick 7");
    window.go_to(ViewId::Explore);
    window.press(Key::ArrowUp);
    assert_eq!(window.code(), "15/61:1,2,3");
    window.go_to(ViewId::Play);
    window.click("New game");
    window.click("Earlier games");
    window.0.get_by_label_contains("1, 2, 3").click();
    window.settle();
    assert_eq!(window.state().session().game().lines().len(), 2);
}

#[test]
fn codes_are_pasted_and_typed_and_a_bad_one_changes_nothing() {
    let mut window = Window::open("4/8", ViewId::Play);
    window.send(Event::Paste("15／100： 1, 2,".to_owned()));
    assert_eq!(window.code(), "15/100:1,2");
    window.click("More");
    window.enter("Game code", "15/100:1,77");
    window.sees("The move 77 is out of range");
    assert_eq!(window.code(), "15/100:1,2");
    // The field has kept the keys, for the correction.
    window.press(Key::Escape);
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
    let mut window = Window::open("9/30:1,2", ViewId::Play);
    let look = |window: &Window| {
        let (workspace, session) = (&window.state().workspace, window.state().session());
        let screen = (workspace.view(), workspace.current().scene(), session.reveal);
        (screen, session.document().clone(), session.prefs.clone())
    };
    let before = look(&window);
    window.click("More");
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
    let mut window = Window::open("5/50", ViewId::Play);
    window.sees("All the numbers together add up to 15");
    window.change(|session| session.open_code("5/0"));
    window.sees("a total of 0 is reached before anyone moves");
}

#[test]
fn swapping_sides_starts_again_and_the_earlier_games_say_who_won() {
    let mut window = against_a_quick_computer("4/8");
    window.click("Pick 1");
    window.click("Pick 3");
    window.click("First move: Computer");
    window.sees("You are second, against the perfect computer");
    let seats = window.state().workspace.views.play.scene;
    assert_eq!((seats.first, seats.second), (Seat::Perfect, Seat::Person));
    assert_eq!(window.code(), "4/8:3");
    window.change(|session| session.open_code("5/50:1,2,3,4,5"));
    window.change(|session| session.open_code("9/30"));
    window.click("Earlier games");
    for text in ["Max 5, total 50 Nobody won", "Max 4, total 8 Second player won 1, 2, 3, 4"] {
        window.sees(text);
    }
}

#[test]
fn two_people_are_offered_nothing_that_concerns_a_computer() {
    let mut window = Window::open("9/30", ViewId::Play);
    let offers =
        |window: &Window| ["against the", "First move"].map(|text| window.spoken().contains(text));
    assert_eq!(offers(&window), [true; 2]);
    window.click("Opponent: Person");
    assert_eq!(offers(&window), [false; 2]);
}

#[test]
fn take_back_goes_to_the_persons_turn_and_keeps_the_line() {
    let mut window = against_a_quick_computer("4/8");
    window.click("Pick 1");
    window.click("Take back");
    assert_eq!(window.code(), "4/8");
    assert!(!window.spoken().contains("can win"));
    window.press(Key::End);
    assert_eq!(window.code(), "4/8:1,2");
}

#[test]
fn the_review_speaks_of_your_move_and_of_what_would_have_won() {
    for (code, review) in [
        ("15/100:4,9,6,1,15,3,14,7,13,8,12,10", "Your 6 throws the win away"),
        ("10/11:1,2,8", "The computer slipped with 2 at move 2, and you kept the win from there."),
        ("4/8:1,3,4", "Taking 3 or 4 at move 1 would have won."),
    ] {
        Window::open(code, ViewId::Play).sees(review);
    }
    let mut window = Window::open("4/8:1,2,3,4", ViewId::Play);
    window.act(|views, _| views.play.scene.second = Seat::Person);
    window.sees("First player's 1 throws the win away\nThen second can answer 2");
}

#[test]
fn whoever_never_had_a_win_is_told_so_and_offered_the_other_seat() {
    let mut window = Window::open("10/11:1,10", ViewId::Play);
    window.sees("You never had a winning move: with best play, the second player wins this game.");
    window.click("First move: Computer");
    window.sees("You are second, against the perfect computer");
    assert_eq!(window.state().session().game().lines(), []);
}

#[test]
fn a_studied_game_is_played_with_nothing_given_away() {
    let mut window = Window::open("10/40", ViewId::Explore);
    window.change(|session| session.play(&[1, 3, 5, 7]));
    window.change(|session| session.go_to_move(1));
    window.change(|session| session.play(&[4, 2]));
    window.change(|session| session.go_to_move(1));
    window.click("Play");
    window.click("Opponent: Person");
    window.click("Play from here");
    // This follows a line that was studied, and is a slip.
    window.click("Pick 3");
    assert_eq!(window.code(), "10/40:1,3");
    window.sees("Sum 4");
    for secret in ["can win", "player wins in", "throws", "Go to move 3", "Lines"] {
        assert!(!window.spoken().contains(secret), "{secret}: {}", window.spoken());
    }
}

#[test]
fn strategy_offers_the_winners_seat_only_with_the_verdict() {
    let mut window = Window::open("10/40:1,2", ViewId::Strategy);
    window.press(Key::H);
    assert!(!window.spoken().contains("Play it"));
    window.press(Key::H);
    window.click("Play it");
    window.sees("You are second, against the perfect computer");
    assert!(!window.spoken().contains("can win") && window.state().session().game().moves() < 2);
}

#[test]
fn other_seats_start_a_new_game_and_the_unfinished_one_comes_back_with_its_own() {
    let mut window = Window::open("15/100:4,9", ViewId::Play);
    window.click("More");
    window.click("The computer plays itself");
    window.press(Key::Escape);
    window.click("Second: Fallible computer");
    window.click("Back to the unfinished game");
    window.sees("You are first, against the perfect computer");
    assert_eq!(window.code(), "15/100:4,9");
}

#[test]
fn a_double_click_is_one_move() {
    let builder = Harness::builder().with_size([1280.0, 800.0]).with_step_dt(0.02);
    let mut window = Window::build(builder, "3/21/reuse", ViewId::Play);
    window.act(|views, _| views.play.scene.second = Seat::Person);
    window.click("Pick 2");
    window.click("Pick 2");
    assert_eq!(window.code(), "3/21/reuse:2");
    window.0.run_steps(50);
    window.click("Pick 2");
    assert_eq!(window.code(), "3/21/reuse:2,2");
}

#[test]
fn hints_go_back_with_you_to_the_unfinished_game() {
    let mut window = against_a_quick_computer("9/31");
    window.act(|views, _| views.play.scene.hints = Hints::First);
    window.act(|views, cx| views.play.pick(6, cx));
    window.press(Key::S);
    window.press(Key::U);
    assert!(window.code().starts_with("9/31:6,"));
    assert_eq!(window.state().workspace.views.play.scene.hints, Hints::First);
}

#[test]
fn a_large_games_review_does_not_wait_for_the_moves_before_its_slip() {
    let window = Window::open("40/400:40,39,38,37,36,35,34,33,32,31,30,29", ViewId::Play);
    window.sees("Your 30 throws the win away");
}
