use can_i_win::{
    document::{UserPattern, ViewId},
    lessons::commands::ADD_STOP,
    views::{
        common::request::Request,
        explore::{Alignment, Parity},
    },
};
use egui::{Event, Key, Role};
use egui_kittest::kittest::Queryable;

use super::Window;

pub fn with_fields(filter: &str, claim: &str) -> Window {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.click("Patterns");
    window.click("Write your own…");
    window.enter("Where", filter);
    window.enter("claim", claim);
    window
}

fn fields(window: &Window) -> UserPattern {
    window.state().workspace.views.explore.scene.pattern().unwrap()
}

fn unsaved(window: &Window) -> Vec<UserPattern> {
    window.state().session().document().patterns.unsaved.clone()
}

#[test]
fn a_claim_is_checked_as_it_is_typed_and_taken_to_larger_games() {
    let mut window = with_fields("max >= 4 and total == 2n + 1", "secnd");
    window.sees("\"secnd\" is not known. The nearest name is second.");
    window.fill("claim", "second iff even(v2(max))");
    window.sees("Holds in all 21 games tested. The test is complete for max 1 to 24. 16 more games are not tested.");
    assert!(!window.spoken().to_lowercase().contains("proved"));
    window.click("Compute larger games");
    window.sees("Up to max 25");
    window.sees("One game takes about");
    window.0.get_by_role_and_label(Role::Slider, "Up to max 25").focus();
    window.settle();
    for _ in 25..40 {
        window.press(Key::ArrowRight);
    }
    window.sees("16 games take about");
    window.sees("MiB of memory.");
    window.click("Compute them");
    window.sees("Holds in all 37 games tested. The test is complete for max 1 to 40.\n");
}

#[test]
fn a_filter_lists_its_games_and_can_be_saved_and_deleted() {
    let mut window = with_fields("max == 4 and openings == 1", "");
    window.sees("2 games match");
    window.click("Previous");
    assert_eq!(window.code(), "4/6");
    window.click("Save");
    window.enter("A name for this pattern", "Lone wins");
    window.enter("Where", "second");
    window.click("Patterns");
    window.click("Lone wins");
    window.sees("2 games match");
    window.click("Patterns");
    window.click("Delete Lone wins");
    assert!(window.state().session().document().patterns.named.is_empty());
}

#[test]
fn rows_that_are_hidden_are_counted_apart() {
    let mut window = with_fields("even(max) and total % (max + 1) == 0", "second");
    window.act(|views, _| views.explore.scene.parity = Parity::Odd);
    window.sees("The rows that are not shown have 78 of the tested games.");
}

#[test]
fn a_claim_fails_even_if_its_exception_is_in_a_hidden_row() {
    let mut window = with_fields("slack == 1", "first iff odd(max)");
    window.act(|views, _| views.explore.scene.rows = Some([5, 24]));
    window.sees("Fails in 1 of 23 games tested, first at max 2 (total 2).");
    window.sees("The rows that are not shown have 1 of the exceptions.");
    window.click("Next exception");
    assert_eq!(window.code(), "2/2");
}

#[test]
fn chosen_games_that_nobody_wins_are_named_or_counted() {
    let mut window = with_fields("total == max + 1", "second");
    window.sees("One chosen game is left out, since nobody wins it: max 1 (total 2).");
    window.enter("Where", "total == 4n");
    window.sees("6 chosen games are left out, since nobody wins them.");
    window.enter("Where", "total == max - 1");
    window.sees("One chosen game is left out, since its total is below 1.");
    window.enter("Where", "total <= max");
    assert!(!window.spoken().contains("left out"));
}

#[test]
fn the_correction_of_what_a_field_has_refused_goes_into_that_field() {
    let correct = |window: &mut Window, text: &str| {
        window.0.key_press(Key::A);
        window.send(Event::Text(text.to_owned()));
        window.press(Key::Enter);
        assert!(window.state().session().document().lessons.own.stops.is_empty());
    };
    let mut window = with_fields("max == 4", "total > m");
    correct(&mut window, "ax");
    assert_eq!(fields(&window).claim, "total > max");

    window.click("View");
    window.enter("Formula for the x axis", "total - m");
    correct(&mut window, "ax");
    window.press(Key::Escape);
    assert_eq!(window.state().session().document().patterns.axis, "total - max");

    window.enter("Exact max", "2x");
    correct(&mut window, "3");
    assert_eq!(window.code(), "3/8");
}

#[test]
fn the_identity_of_the_two_goals_is_tested_on_the_ordinary_games() {
    for (code, result) in [
        ("4/8/misere", "Holds in all 2,300 games tested. The test is complete for max 1 to 23."),
        ("4/8/reuse/misere", "Holds in all 399,960 games tested."),
    ] {
        let mut window = Window::open(code, ViewId::Explore);
        window.click("Patterns");
        window.click("The ordinary game in disguise (proved)");
        window.sees(result);
    }
}

#[test]
fn writing_ones_own_puts_the_cursor_in_the_field() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.click("Patterns");
    window.click("Write your own…");
    window.send(Event::Text("max".to_owned()));
    assert_eq!(fields(&window).filter, "max");
}

#[test]
fn letters_after_a_click_that_missed_a_field_are_no_shortcuts() {
    let mut window = with_fields("max == 4", "");
    let screen = |window: &Window| {
        let workspace = &window.state().workspace;
        (
            workspace.current().scene(),
            workspace.session.reveal,
            workspace.session.document().clone(),
        )
    };
    let before = screen(&window);
    let field = window.0.get_by_role_and_label(Role::TextInput, "Where").rect();
    window.click_at(field.left_center() - egui::vec2(20.0, 0.0));
    for key in [Key::M, Key::A, Key::X, Key::H] {
        // The harness takes a quarter of a second for each frame.
        window.0.key_press(key);
        window.0.step();
    }
    assert_eq!(screen(&window), before);

    // After a pause they are again, and at once after a click on a control.
    window.0.run_steps(12);
    window.press(Key::M);
    assert_ne!(screen(&window), before);
    window.click("Enlarge");
    window.press(Key::M);
    assert_ne!(screen(&window), before);
}

#[test]
fn the_x_axis_takes_a_formula() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.click("View");
    window.fill("Formula for the x axis", "total % max");
    window.sees("An axis must change evenly with the total");
    window.enter("Formula for the x axis", "SLACK");
    window.press(Key::Escape);
    assert!(super::clipping::is_painted(&window, "slack"));
    // The axis runs backwards: row 24 spans all of it, from total 308 to total 0.
    let map = window.0.get_by_label("Map of every game").rect();
    window.click_at(map.left_top() + egui::vec2(map.width() * 258.5 / 309.0, 4.0));
    assert_eq!(window.code(), "24/50");
}

#[test]
fn a_formula_that_was_being_written_can_be_had_back() {
    let mut window = with_fields("odd(max) and total >", "first");
    let choose = |window: &mut Window, entry: &str| {
        window.click("Patterns");
        window.click(entry);
    };
    let written = fields(&window);
    choose(&mut window, "The modulo rule (wrong)");
    assert_ne!(fields(&window), written);
    choose(&mut window, "Write your own…");
    assert_eq!(fields(&window), written);

    // Neither a fresh start nor an edit of a known pattern takes its place.
    choose(&mut window, "Write your own…");
    assert!(fields(&window).is_blank());
    choose(&mut window, "The modulo rule (wrong)");
    window.enter("Where", "max > 9");
    choose(&mut window, "odd(max) and total >: first");
    assert_eq!(fields(&window), written);
}

#[test]
fn a_few_larger_games_do_not_make_a_test_complete() {
    let mut window = with_fields("total == 3n + 3 and 18 <= n <= 28", "");
    window.act(|views, cx| views.explore.request_covered(28, cx));
    window.fill("Where", "max > 0");
    window.fill("claim", "second implies total <= 301");
    window.sees("Holds in all 2,604 games tested. The test is complete for max 1 to 24. Totals out of reach are left out, since nobody wins them. 8,876 more games are not tested.");
}

#[test]
fn with_reuse_the_limit_on_totals_is_named() {
    let mut window = with_fields("", "total <= 10000");
    window.click("Reusable");
    window.sees("The test is complete for max 1 to 40, with totals 1 to 10,000.");
}

#[test]
fn a_known_pattern_that_is_wrong_names_its_exception() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.click("Patterns");
    window.click("Six stripes, odd max (wrong)");
    window.sees("Wrong: it first fails at max 31, total 426.");
}

#[test]
fn the_oldest_unsaved_pattern_goes_only_for_a_finished_one_and_can_be_had_back() {
    let mut window = Window::open("4/8", ViewId::Explore);
    for max in 1..=12 {
        window.act(|views, cx| {
            views.explore.type_pattern(UserPattern::new(&format!("max == {max}"), "first"), cx);
            views.explore.finish_pattern(cx);
        });
    }
    let twelve = unsaved(&window);
    assert_eq!(twelve.len(), 12);
    window.click("Patterns");
    window.click("Write your own…");
    window.send(Event::Text("m".to_owned()));
    assert_eq!(unsaved(&window)[0].filter, "m");
    window.press(Key::Backspace);
    assert_eq!((unsaved(&window), &window.state().session().notice), (twelve.clone(), &None));

    window.send(Event::Text("second".to_owned()));
    window.press(Key::Enter);
    // It may yet be given a name.
    assert_eq!(unsaved(&window)[1..], twelve);
    window.act(|views, cx| views.explore.close_pattern(cx));
    window.sees("Your oldest unsaved pattern has made room for the new one.");
    assert_eq!(unsaved(&window)[1..], twelve[..11]);
    window.click("Undo");
    assert_eq!(unsaved(&window)[1..], twelve);

    // With nothing new, nothing has to make room.
    window.act(|views, cx| views.explore.choose_pattern(twelve[11].clone(), cx));
    assert_eq!(unsaved(&window).len(), 13);
}

#[test]
fn typing_through_an_earlier_pattern_keeps_it() {
    let mut window = with_fields("max > 1", "");
    window.click("Patterns");
    window.click("Write your own…");
    for text in ["max > ", "1", "0"] {
        window.send(Event::Text(text.to_owned()));
    }
    assert_eq!(
        unsaved(&window),
        ["max > 10", "max > 1"].map(|filter| UserPattern::new(filter, ""))
    );
}

#[test]
fn a_stop_leaves_out_mistakes_and_cannot_destroy_the_users_axis() {
    let mut window = with_fields("max >", "first");
    window.act(|views, cx| views.explore.type_axis("total +".to_owned(), cx));
    window.run(ADD_STOP);
    window.request(Request::VisitStop(0));
    let scene = |window: &Window| window.state().workspace.views.explore.scene.clone();
    // The claim was not made about every game, so it goes with its filter.
    assert_eq!(scene(&window).pattern(), None);
    assert_eq!(scene(&window).axis_formula.unwrap(), "");
    window.sees("Map of every game");

    for alignment in [Alignment::Rounds, Alignment::Formula] {
        window.act(|views, cx| views.explore.choose_axis(alignment, cx));
    }
    assert_eq!(scene(&window).axis_formula.unwrap(), "total +");
}
