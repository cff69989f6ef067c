//! The Search view.

use can_i_win::{
    document::ViewId,
    lessons::commands::ADD_STOP,
    views::{common::request::Request, search::Scene},
};
use egui::{Key, Role};
use egui_kittest::{Harness, kittest::Queryable};

use super::{Window, clipping::is_painted};

#[test]
fn the_search_view_steps_in_sync() {
    let mut window = Window::open("4/8", ViewId::Search);
    window.sees("Current line: if (total <= 0) return true;");
    window.press(Key::M);
    for text in [
        "We met that position before, as 1 then 2",
        "Used numbers: 1, 2",
        "7 calls",
        "just read",
        "return memo[mask]",
    ] {
        window.sees(text);
    }
    let at_the_hit = window.spoken();
    for key in [Key::End, Key::Home, Key::PageDown, Key::M, Key::ArrowRight, Key::PageUp] {
        window.press(key);
    }
    assert_eq!(window.spoken(), at_the_hit);

    window.click("Count-down, in Python");
    window.press(Key::M);
    window.sees("Current line: if free in memo");
    window.change(|session| session.set_rules(crate::rules("24/190")));
    window.sees("more than 1,000,000 calls");
    window.0.get_by_label_contains("Try max").click();
    window.settle();
    window.sees("Step 1 of");
}

#[test]
fn with_reuse_the_memo_speaks_of_the_mover_and_not_of_a_player() {
    let mut window = Window::open("10/100/reuse", ViewId::Search);
    window.press(Key::M);
    window.sees("99 true (mover wins)");
}

#[test]
fn a_click_on_a_line_of_the_listing_goes_to_the_next_step_that_runs_it() {
    let mut window = Window::open("4/8", ViewId::Search);
    window.0.get_by_label_contains("Go to the next step that runs: if (memo.has(mask))").click();
    window.settle();
    let line = "if (memo.has(mask))";
    window.sees(&format!("line: {line}"));
    assert!(window.state().workspace.views.search.step > 0);
}

#[test]
fn clicking_the_root_of_the_tree_goes_to_its_step() {
    let mut window = Window::open("4/8", ViewId::Search);
    window.press(Key::End);
    let tree = window.0.get_by_role_and_label(Role::Image, "Call tree").rect();
    window.click_at(tree.center_top() + egui::vec2(0.0, tree.height() / 11.0));
    window.sees("The first call asks");
}

/// The harness takes the size of the page, which a window of 960 × 540 scales to 90%.
fn smallest(code: &str) -> Window {
    Window::build(Harness::builder().with_size([960.0 / 0.9, 540.0 / 0.9]), code, ViewId::Search)
}

#[test]
fn calls_that_are_out_of_sight_have_a_node_that_stands_for_them() {
    let mut window = smallest("10/40");
    window.press(Key::End);
    assert!(is_painted(&window, "1–9") && is_painted(&window, "10\u{2009}T"));
}

#[test]
fn the_call_that_a_hit_points_to_is_always_in_sight() {
    let mut window = smallest("10/40");
    for _ in 0..60 {
        window.press(Key::M);
        let search = &window.state().workspace.views.search;
        let trace = search.trace().unwrap();
        let hit = trace.call(trace.running(search.step).unwrap());
        let source = trace.calls.iter().find(|call| call.used == hit.used).unwrap();
        let letter = if source.mover_wins { 'T' } else { 'F' };
        assert!(
            is_painted(&window, &format!("{}\u{2009}{letter}", source.pick)),
            "{}",
            search.step
        );
    }
}

#[test]
fn a_small_or_projected_tree_keeps_its_results_its_legend_and_its_buttons() {
    for code in ["4/8", "5/11"] {
        for is_projected in [false, true] {
            let mut window = smallest(code);
            if is_projected {
                window.0.set_size([1366.0 / 1.25, 768.0 / 1.25].into());
                window.press(Key::P);
            }
            window.press(Key::End);
            let has_results = is_painted(&window, "1\u{2009}F")
                || is_painted(&window, "1\u{2009}T")
                || is_painted(&window, "false");
            assert!(has_results, "{code}");
            assert!(
                window.spoken().contains("Winner:")
                    || window.spoken().contains("who wins from there")
            );
            if window.0.query_by_label("Zoom").is_some() {
                window.click("Zoom");
            }
            window.sees("Follow");
        }
    }
}

#[test]
fn the_call_counts_mark_the_present_game() {
    let mut window = Window::open("10/40", ViewId::Search);
    window.press(Key::C);
    assert!(is_painted(&window, "This game, max 10"));
}

#[test]
fn a_game_that_needs_no_call_is_promised_no_tree() {
    let mut window = Window::open("5/50", ViewId::Search);
    window.sees("No call has been made yet.");
    window.press(Key::End);
    window.sees("This game is settled before any call.");
}

#[test]
fn a_stop_says_by_its_game_where_the_search_starts() {
    let mut window = Window::open("5/11:1", ViewId::Search);
    window.act(|views, _| views.search.scene.from_play = true);
    window.act(|views, _| views.search.go_to(7));
    window.run(ADD_STOP);
    let stop = &window.state().session().document().lessons.own.stops[0];
    assert!(!stop.scene.read::<Scene>().from_play);

    window.act(|views, _| views.search.scene.from_play = false);
    window.request(Request::TeachOwnFrom(0));
    let search = &window.state().workspace.views.search;
    assert_eq!((search.start(), search.step), (&crate::at("5/11:1"), 7));
}
