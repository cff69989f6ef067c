//! The games that a formula chooses: their table, and going through them.

use can_i_win::{
    document::ViewId,
    lessons::commands::ADD_STOP,
    views::{
        common::{family::NEXT_GAME, request::Request},
        explore::Parity,
    },
};
use egui::{Key, OutputCommand, Role};
use egui_kittest::{Harness, kittest::Queryable};

use super::{
    Window,
    formulas::with_fields,
    map::{choose, picture},
};

fn copied(window: &mut Window, column: &str) -> String {
    window.click("Copy");
    window.0.get_by_role_and_label(Role::Button, column).click();
    window.0.step();
    let [OutputCommand::CopyText(text)] = &window.0.output().platform_output.commands[..] else {
        panic!("{column} was not copied");
    };
    let text = text.clone();
    window.settle();
    text
}

#[test]
fn the_table_has_each_games_result_and_proof_and_its_columns_can_be_copied() {
    let mut window = with_fields("4 <= max <= 11 and total == 2n + 2", "second");
    window.click("Table");
    window.sees(
        "Max: 6, Total: 14, Claim: Holds, Winner: Second, Length: 4, Openings: None, Proof: Pairs",
    );
    window.click(
        "Max: 9, Total: 20, Claim: Fails, Winner: First, Length: 5, Openings: 5, Proof: 4 cases",
    );
    assert_eq!(window.code(), "9/20");

    assert_eq!(copied(&mut window, "Total"), "10, 12, 14, 16, 18, 20, 22, 24");
    assert_eq!(copied(&mut window, "Proof"), "0, 2, 0, 3, 0, 4, 0, 13");
    window.act(|views, _| views.explore.scene.parity = Parity::Odd);
    assert_eq!(copied(&mut window, "Openings"), "{3}, {4}, {5}, {}");
    window.sees("Copied a sequence of 4 terms.");
}

#[test]
fn the_table_works_out_what_the_larger_games_lack() {
    let mut window = with_fields("max >= 39 and total == 2n + 2", "");
    window.act(|views, cx| views.explore.request_covered(40, cx));
    window.click("Table");
    window.sees("Max: 39, Total: 80, Winner: First, Length: 7, Openings: 20, Proof: ");
    window.sees("Max: 40, Total: 82, Winner: Second, Length: 4, Openings: None, Proof: Pairs");
    assert!(!window.spoken().contains(": ?"));

    // Without the formula, their rows would be empty.
    window.act(|views, cx| views.explore.close_pattern(cx));
    let workspace = &window.state().workspace;
    assert_eq!(workspace.views.explore.map(&workspace.session).unwrap().span(), [1, 24]);
}

#[test]
fn next_and_previous_go_through_the_games_in_strategy_too() {
    let mut window = with_fields("odd(max) and max <= 19 and total == 2n + 2", "");
    for (key, code) in [(Key::J, "5/12"), (Key::K, "5/12"), (Key::J, "7/16")] {
        window.press(key);
        assert_eq!(window.code(), code);
    }
    window.go_to(ViewId::Strategy);
    window.sees("Game 2 of 8");
    window.click("The proof");
    for _ in 0..7 {
        window.click("Next");
    }
    assert_eq!(window.code(), "19/40");
    window.sees("The whole proof has 23 cases.");

    // The formula may choose by the winner.
    window.press(Key::H);
    window.press(Key::K);
    assert_eq!(window.code(), "19/40");
    window.press(Key::H);
    window.act(|views, cx| views.explore.close_pattern(cx));
    assert!(!window.spoken().contains("Previous"));
}

#[test]
fn with_a_pattern_open_the_map_has_half_the_window() {
    for size in [[960.0, 540.0], [1280.0, 800.0], [1920.0, 1080.0]] {
        let mut window = Window::build(Harness::builder().with_size(size), "4/8", ViewId::Explore);
        choose(&mut window, "", "second iff total % (max + 1) == 0");
        let share =
            picture(&window, "Map of every game").height() / window.0.ctx.content_rect().height();
        assert!(share > 0.48, "{share} at {size:?}");
    }
}

#[test]
fn the_users_games_come_back_after_a_lesson() {
    let mut window = with_fields("max == 5 and total == 12", "");
    window.run(ADD_STOP);
    window.enter("Where", "max == 7 and total == 16");
    window.request(Request::TeachOwnFrom(0));
    window.request(Request::EndLesson);
    window.run(NEXT_GAME);
    assert_eq!(window.code(), "7/16");
}
