//! The first three steps of the Algorithm tab.

use can_i_win::{
    document::ViewId, game::Variant, lessons::commands::ADD_STOP, views::common::request::Request,
};
use egui::{Event, Key, OutputCommand, Role, vec2};
use egui_kittest::{Harness, kittest::Queryable};

use super::{Window, clipping::is_painted};

fn step(window: &Window) -> usize {
    window.state().workspace.views.search.step
}

#[test]
fn the_code_the_values_and_the_memo_step_together() {
    let mut window = Window::open("4/8", ViewId::Search);
    window.press(Key::Home);
    window.sees("Current line: if total <= 0: return True");
    window.press(Key::M);
    for text in [
        "We met that position before, as 1 then 2",
        "Used numbers: 1, 2",
        "7 calls",
        "wins(mask=0000, so_far=0) n=2; wins(mask=0010, so_far=2) n=1; wins(mask=0011, so_far=3)\n",
        "4 of the 2⁴ = 16 keys filled",
        "The memo: 0011 is false: the player to move loses. Step 21 stored it.",
        "Current line: if mask in memo: return memo[mask]",
    ] {
        window.sees(text);
    }
    let at_the_hit = window.spoken();
    for key in [Key::End, Key::Home, Key::PageDown, Key::M, Key::ArrowRight, Key::PageUp] {
        window.press(key);
    }
    assert_eq!(window.spoken(), at_the_hit);

    window.click("C++");
    window.sees("Current line: if (memo.count(mask))");
    window.click("Count-down");
    window.press(Key::Home);
    window.press(Key::M);
    window.sees("Current line: if free in memo");
    window.sees("wins(free=(3,4), need=5)");
}

#[test]
fn the_four_steps_stay_in_place_and_each_says_its_idea() {
    let mut window = Window::open("10/40", ViewId::Search);
    let place = window.0.get_by_label("1  Try every move").rect();
    for (button, texts) in [
        ("1  Try every move", ["leaves the other one losing", "11,453 calls"]),
        ("4  Test your code", ["Run your own solution", "Get the file"]),
        ("3  Count the work", ["2¹⁰ = 1,024 masks", "10! = 3,628,800"]),
        ("2  Remember", ["worked out once", "1,147 calls"]),
    ] {
        window.click(button);
        for text in texts {
            window.sees(text);
        }
        assert_eq!(window.0.get_by_label("1  Try every move").rect(), place);
    }
    window.click("1  Try every move");
    assert!(!window.spoken().contains("memo"), "{}", window.spoken());
    window.click("3  Count the work");
    assert!(is_painted(&window, "Max 10"));
}

#[test]
fn it_opens_on_the_finished_search_unless_answers_are_hidden() {
    let mut window = Window::open("15/100", ViewId::Search);
    window.sees("as we know after 10,016 calls");
    window.sees("3,164 of the 2¹⁵ = 32,768 keys filled");
    window.click("Try max 4, total 8");
    assert_eq!((window.code().as_str(), step(&window)), ("4/8", 55));
    assert!(!window.spoken().contains("too large"));

    window.press(Key::H);
    assert_eq!(step(&window), 0);
    window.change(|session| session.set_rules(crate::rules("5/11")));
    assert_eq!(step(&window), 0);
}

#[test]
fn a_search_past_the_limit_still_has_its_code() {
    let mut window = Window::open("24/190", ViewId::Search);
    window.sees("more than 1,000,000 calls");
    assert!(is_painted(&window, "class Solution:"));
    window.click("Try max 4, total 8");
    window.sees("13 calls");
}

#[test]
fn ctrl_c_copies_the_solution_that_is_shown() {
    let mut window = Window::open("4/8", ViewId::Search);
    window.click("C++");
    window.0.event(Event::Copy);
    let mut copied = Vec::new();
    for _ in 0..3 {
        window.0.step();
        copied.extend(window.0.output().platform_output.commands.clone());
    }
    let text = window.state().workspace.views.search.scene.listing(Variant::default()).text();
    assert!(text.contains("unordered_map"));
    assert_eq!(copied, [OutputCommand::CopyText(text)]);
}

#[test]
fn a_steps_number_can_be_typed() {
    let mut window = Window::open("15/100", ViewId::Search);
    for (typed, expected) in
        [("28", 27), ("1,200", 1199), ("0", 0), ("99999999", 33_428), ("x", 33_428)]
    {
        window.0.get_by_role_and_label(Role::TextInput, "Number of the step").focus();
        window.settle();
        window.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        window.send(Event::Text(typed.to_owned()));
        window.press(Key::Enter);
        assert_eq!(step(&window), expected, "{typed}");
    }
    window.sees("The step must be a whole number, not \"x\".");
}

#[test]
fn a_click_on_a_cell_goes_to_the_step_that_stored_it() {
    let mut window = Window::open("4/8", ViewId::Search);
    let memo = window.0.get_by_role_and_label(Role::Button, "The memo").rect();
    window.click_at(memo.min + memo.size() * vec2(3.5 / 8.0, 0.25));
    assert_eq!(step(&window), 20);
    window.sees("We store that and return false.");
    // This cell is stored later, and must not say so.
    window.click_at(memo.min + memo.size() * vec2(2.5 / 8.0, 0.25));
    assert_eq!(step(&window), 20);
}

#[test]
fn with_reuse_the_memo_has_a_cell_for_each_sum() {
    let mut window = Window::open("10/100/reuse", ViewId::Search);
    window.press(Key::Home);
    window.press(Key::M);
    window.sees("of the 100 keys filled");
    window.sees("99 is true: the player to move wins.");
}

#[test]
fn a_click_on_a_line_of_the_listing_goes_to_the_next_step_that_runs_it() {
    let mut window = Window::open("4/8", ViewId::Search);
    window.0.get_by_label_contains("Go to the next step that runs: if mask in memo").click();
    window.settle();
    window.sees("line: if mask in memo");
    assert_eq!(step(&window), 3);
}

#[test]
fn clicking_the_root_of_the_tree_goes_to_its_step() {
    let mut window = Window::open("4/8", ViewId::Search);
    let tree = window.0.get_by_role_and_label(Role::Image, "Call tree").rect();
    window.click_at(tree.center_top() + vec2(0.0, tree.height() / 11.0));
    window.sees("The first call asks");
}

/// The harness takes the size of the page, which a window of 960 × 540 scales to 90%.
fn smallest(code: &str) -> Window {
    Window::build(Harness::builder().with_size([960.0 / 0.9, 540.0 / 0.9]), code, ViewId::Search)
}

#[test]
fn calls_that_are_out_of_sight_have_a_node_that_stands_for_them() {
    let mut window = smallest("10/40");
    window.press(Key::ArrowLeft);
    assert!(is_painted(&window, "+1–9") && is_painted(&window, "+10"));
}

#[test]
fn a_hit_and_the_call_that_it_points_to_look_the_same_and_are_both_in_sight() {
    let mut window = smallest("5/14");
    window.press(Key::Home);
    let trace = window.state().workspace.views.search.trace().unwrap().clone();
    for _ in 0..trace.counters(trace.last_step()).memo_hits {
        window.press(Key::M);
        let hit = trace.call(trace.running(step(&window)).unwrap());
        let used: Vec<String> = hit.used.iter().map(|number| number.to_string()).collect();
        let label = format!("{{{}}}", used.join(","));
        assert!(super::clipping::times_painted(&window, &label) >= 2, "{}", step(&window));
    }
}

#[test]
fn the_small_game_is_whole_in_a_small_window_and_on_the_projector() {
    for is_projected in [false, true] {
        for button in ["1  Try every move", "2  Remember"] {
            let mut window = smallest("4/8");
            if is_projected {
                window.0.set_size([1366.0 / 1.25, 768.0 / 1.25].into());
                window.press(Key::P);
                window.press(Key::F10);
            }
            window.click(button);
            for node in ["{}", "{1}", "{2}", "{3}", "{1,2,4}", "{3,4}"] {
                assert!(is_painted(&window, node), "{node} in {button}");
            }
            if window.0.query_by_label("Zoom").is_some() {
                window.click("Zoom");
            }
            window.sees("Follow");
        }
    }
}

#[test]
fn a_game_that_needs_no_call_is_promised_no_tree() {
    let mut window = Window::open("5/50", ViewId::Search);
    window.sees("This game is settled before any call.");
    window.press(Key::Home);
    window.sees("No call has been made yet.");
}

#[test]
fn the_search_starts_from_the_board_says_so_and_offers_the_opening() {
    let mut window = Window::open("5/11:1", ViewId::Search);
    window.sees("This search starts after 1.");
    window.act(|views, _| views.search.go_to(7));
    window.run(ADD_STOP);
    window.click("From the opening");
    assert_eq!(window.state().workspace.views.search.start(), &crate::at("5/11"));

    window.request(Request::TeachOwnFrom(0));
    let search = &window.state().workspace.views.search;
    assert_eq!((search.start(), search.step), (&crate::at("5/11:1"), 7));
}
