//! The one board, in every view that has it.

use can_i_win::document::ViewId;
use egui::{Event, Key, Modifiers, Rect, Role, vec2};
use egui_kittest::{Harness, kittest::Queryable};

use super::Window;

const WITH_BOARD: [ViewId; 4] = [ViewId::Explore, ViewId::Play, ViewId::Strategy, ViewId::Practice];

fn tile(window: &Window, number: u8) -> Rect {
    let name = format!("Pick {number}");
    let is_tile = move |label: &str| label.split(':').next() == Some(&name);
    window.0.get_by(move |node| node.label().is_some_and(|label| is_tile(&label))).rect()
}

fn lines(window: &Window) -> Vec<String> {
    window.state().session().game().lines().iter().map(ToString::to_string).collect()
}

#[test]
fn neither_a_tab_nor_a_hint_nor_a_move_shifts_it() {
    for (size, projector) in
        [([1066.0, 600.0], false), ([1093.0, 614.0], true), ([1920.0, 1080.0], false)]
    {
        let mut window =
            Window::build(Harness::builder().with_size(size), "15/100", ViewId::Explore);
        window.change(move |session| session.set_projector(projector));
        window.press(Key::F10);
        let places = |window: &Window| {
            let bar = window.0.get_by_label_contains("Moves toward").rect();
            [
                bar,
                tile(window, 1),
                tile(window, 15),
                window.0.get_by_label("Take a move back").rect(),
            ]
        };
        let at_first = places(&window);
        window.press(Key::ArrowRight);
        for view in WITH_BOARD {
            window.go_to(view);
            assert_eq!(places(&window), at_first, "{view:?} at {size:?}");
        }
        for key in [Key::I, Key::H] {
            window.press(key);
            assert_eq!(places(&window), at_first, "{key:?} at {size:?}");
        }
    }
}

#[test]
fn every_tab_says_whose_move_it_is_and_those_for_study_say_who_wins() {
    let mut window = Window::open("15/100", ViewId::Explore);
    window.change(|session| session.prefs.pace_ms = 0);
    for _ in 0..4 {
        window.press(Key::ArrowRight);
    }
    window.send(Event::Text("6".to_owned()));
    for (view, told) in [
        (ViewId::Play, "First player took 6\nThe computer's move, 84 to go"),
        (
            ViewId::Strategy,
            "From here, second player wins, whatever first does\nSecond to move, 84 to go",
        ),
        (ViewId::Explore, "From here, second player wins in 9 moves\nSecond to move, 84 to go"),
    ] {
        window.go_to(view);
        window.sees(told);
        assert_eq!(window.code(), "15/100:1,2,3,4,6");
    }
    window.sees("Go to move 5, the first player's 6, which throws the win away");
    window.sees("Pick 10: From here, first player wins in 8 moves");
    assert_eq!(lines(&window), ["15/100:1,2,3,4,10,5,12,6,13,7,14,8,15", "15/100:1,2,3,4,6"]);
}

#[test]
fn any_move_of_the_bar_can_be_clicked() {
    let mut window = Window::open("15/100", ViewId::Explore);
    window.click("Go to move 5, the first player's 10");
    assert_eq!(window.code(), "15/100:1,2,3,4,10");
    window.click("Go to move 2, the second player's 2");
    window.click_at(tile(&window, 9).center());
    assert_eq!(window.code(), "15/100:1,2,9");
    assert_eq!(lines(&window).len(), 2);
}

#[test]
fn the_same_keys_step_undo_and_restart_in_every_view_of_the_game() {
    for view in [ViewId::Explore, ViewId::Play, ViewId::Strategy] {
        let mut window = Window::open("15/100:1,2,3,4", view);
        let mut code_after = |modifiers, key| {
            window.0.key_press_modifiers(modifiers, key);
            window.settle();
            window.code()
        };
        assert_eq!(code_after(Modifiers::NONE, Key::ArrowLeft), "15/100:1,2,3", "{view:?}");
        assert_eq!(code_after(Modifiers::NONE, Key::Home), "15/100", "{view:?}");
        // Strategy plays the move that it names.
        let opened = if view == ViewId::Strategy { "15/100:4" } else { "15/100:1" };
        assert_eq!(code_after(Modifiers::NONE, Key::ArrowRight), opened, "{view:?}");

        assert_eq!(code_after(Modifiers::NONE, Key::N), "15/100", "{view:?}");
        assert_eq!(code_after(Modifiers::COMMAND, Key::Z), opened, "{view:?}");
        assert_eq!(code_after(Modifiers::COMMAND, Key::Y), "15/100", "{view:?}");
        let set_aside = &window.state().session().document().games.shelf[0];
        assert!(
            set_aside.lines().iter().any(|line| line.played().starts_with(&[1, 2, 3, 4])),
            "{view:?}"
        );
    }
}

#[test]
fn right_follows_the_best_line_and_undo_returns_to_the_users_own() {
    let mut window = Window::open("4/8:1", ViewId::Explore);
    window.press(Key::Home);
    window.press(Key::End);
    window.sees("First player has won");
    assert_eq!(lines(&window), ["4/8:1", "4/8:3,1,4"]);
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.settle();
    assert_eq!(lines(&window), ["4/8:1"]);
}

#[test]
fn a_number_with_a_nought_can_be_typed_in_explore() {
    let mut window = Window::open("15/100", ViewId::Explore);
    window.send(Event::Text("1".to_owned()));
    window.send(Event::Text("0".to_owned()));
    assert_eq!(window.code(), "15/100:10");
}

#[test]
fn the_strip_keeps_the_moves_and_the_map_opens_whole_games() {
    let mut window = Window::open("15/100:4,9,6", ViewId::Explore);
    window.sees("after 4, 9 and 6");
    window.sees("Each game from its start");
    // It spans totals 0 to 126.
    let strip = window.0.get_by_role_and_label(Role::Image, "Strip of every total").rect();
    let at_total =
        |total: f32| strip.left_center() + vec2(strip.width() * (total + 0.5) / 127.0, 0.0);
    window.click_at(at_total(19.0));
    assert_eq!(window.code(), "15/100:4,9,6");
    window.click_at(at_total(60.0));
    window.press(Key::ArrowRight);
    assert_eq!(window.code(), "15/61:4,9,6");

    let map = window.0.get_by_role_and_label(Role::Image, "Map of every game").rect();
    window.click_at(
        map.left_bottom() + vec2(map.width() * 100.5 / 311.0, -map.height() * 14.5 / 24.0),
    );
    assert_eq!(
        (window.code().as_str(), lines(&window)),
        ("15/100", vec!["15/100:4,9,6".to_owned()])
    );
}

#[test]
fn the_map_has_the_arrows_only_while_it_has_the_focus() {
    let mut window = Window::open("15/100", ViewId::Explore);
    window.0.get_by_role_and_label(Role::Image, "Map of every game").focus();
    window.settle();
    window.press(Key::ArrowRight);
    assert_eq!(window.code(), "15/101");
    window.press(Key::Escape);
    window.press(Key::ArrowRight);
    assert_eq!(window.state().session().board().moves(), 1);
}

#[test]
fn play_neither_shows_nor_reviews_the_rest_of_a_best_line() {
    let mut window = Window::open("15/100", ViewId::Explore);
    window.change(|session| session.prefs.pace_ms = 0);
    window.press(Key::ArrowRight);
    window.click("Play");
    window.sees("Moves toward 100: 1\n");
    assert!(!window.spoken().contains("Review") && !window.spoken().contains("Move 2"));
    window.press(Key::End);
    assert_eq!(window.code(), "15/100:1");
    window.click("Play from here");
    assert_eq!(window.state().session().board().moves(), 2);
}

#[test]
fn a_best_line_that_was_stepped_through_and_back_is_hidden_whole() {
    let mut window = Window::open("15/100", ViewId::Explore);
    for key in [Key::End, Key::Home, Key::H] {
        window.press(key);
    }
    window.sees("Moves toward 100: \n");
    assert_eq!(lines(&window), [""; 0]);
}

#[test]
fn a_slip_is_marked_on_the_bar() {
    let mut window = Window::open("15/100:4,9,6", ViewId::Explore);
    window.sees("Go to move 3, the first player's 6, which throws the win away");
    assert!(super::clipping::is_painted(&window, "6?"));
    // The best move now stands in its place.
    window.press(Key::ArrowLeft);
    assert!(!window.spoken().contains("throws the win away"));
}

#[test]
fn right_plays_the_bar_where_nobody_can_win() {
    let mut window = Window::open("5/50", ViewId::Explore);
    window.press(Key::End);
    assert_eq!(window.code(), "5/50:1,2,3,4,5");
    window.sees("Nobody has won");
}
