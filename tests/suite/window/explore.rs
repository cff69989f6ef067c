use can_i_win::{
    document::ViewId,
    launch::Launch,
    views::explore::{Alignment, Layer, Parity, Scene},
};
use egui::{Color32, Key, Role, Shape, vec2};
use egui_kittest::{Harness, kittest::Queryable};

use super::Window;
use crate::{at, rules};

fn map(window: &Window) -> egui::Rect {
    window.0.get_by_role_and_label(Role::Image, "Map of every game").rect()
}

#[test]
fn moving_the_sliders_changes_the_verdict() {
    let mut window = Window::open("15/100", ViewId::Explore);
    window.sees("First player wins in 13 moves\nFirst to move, 100 to go\ncanIWin(15, 100) = true");
    window.sees("Memoized search: 10,016 calls, 6,852 memo hits");

    let slider = window.0.get_by_role_and_label(Role::Slider, "Largest number (max)").rect();
    window.0.drag_at(slider.center());
    window.0.hover_at(slider.left_center());
    window.0.step();
    window.0.drop_at(slider.left_center());
    window.settle();
    window.sees("All the numbers together add up to 1, which is 99 short of 100.");
    window.press(Key::ArrowRight);
    assert_eq!(window.code(), "2/100");

    window.enter("Exact total", "3");
    window.sees("Second player wins in 2 moves");
    window.enter("Exact total", "0");
    window.sees("a total of 0 is reached before anyone moves");
    window.enter("Exact max", "41");
    window.sees("Max must be from 1 to 40, not 41.");
    assert_eq!(window.code(), "2/0");
}

#[test]
fn reaching_the_total_can_be_made_to_lose() {
    let mut window = Window::open("3/21/reuse", ViewId::Explore);
    window.click("Loses");
    window.sees("Whoever brings the sum to 21 or more loses.");
    window.sees("Second player wins in 11 moves");
    window.click("Once");
    assert!(window.code() == "3/21/misere" && !window.spoken().contains("canIWin"));
}

#[test]
fn a_large_game_shows_its_time_and_memory_and_a_button() {
    // The time is told from the pace of the first sweep.
    let launch = Launch { game: Some(at("36/540")), ..Launch::default() };
    let window = Window::launch(Harness::builder().with_size([1280.0, 800.0]), launch);
    for text in ["This is a large game", "Solve it", "This game takes about", "MiB of memory."] {
        window.sees(text);
    }
}

#[test]
fn clicking_the_map_selects_that_game_and_arrows_move_on() {
    let mut window = Window::open("15/100", ViewId::Explore);
    // At first the map spans totals 0 to 310, and rows 1 to 24.
    let map = map(&window);
    window
        .click_at(map.left_bottom() + vec2(map.width() * 40.5 / 311.0, -map.height() * 9.5 / 24.0));
    window.sees("canIWin(10, 40) = false");
    window.press(Key::ArrowUp);
    window.press(Key::ArrowLeft);
    assert_eq!(window.code(), "11/39");

    window.act(|views, _| {
        views.explore.scene =
            Scene { axis: Some(Alignment::Slack), parity: Parity::Even, ..Scene::default() }
    });
    window
        .click_at(map.left_bottom() + vec2(map.width() * 8.5 / 309.0, -map.height() * 2.5 / 12.0));
    assert_eq!(window.code(), "6/21");
}

#[test]
fn pointing_at_or_focusing_an_opening_previews_its_line() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.0.get_by_label("Pick 1: Second player wins in 4 moves").hover();
    window.settle();
    window.sees("Moves toward 8: 1, 2, 3, 4");
    window.0.remove_cursor();
    window.settle();
    window.sees("Moves toward 8: 3, 1, 4");
    window.0.get_by_label_contains("Pick 4").focus();
    window.settle();
    window.sees("Moves toward 8: 4, 1, 3");
    window.press(Key::Enter);
    assert_eq!(window.code(), "4/8:4");
}

#[test]
fn a_click_on_the_picture_of_every_move_plays_that_move_at_that_total() {
    let mut window = Window::open("4/5", ViewId::Explore);
    window.click("Every move");
    // It spans totals 1 to 13, and four openings below the winners' row.
    let picture = window.0.get_by_role_and_label(Role::Image, "Every move for max 4").rect();
    window.click_at(
        picture.left_bottom() + vec2(picture.width() * 7.5 / 13.0, -picture.height() * 0.5 / 5.0),
    );
    window.0.remove_cursor();
    window.settle();
    window.sees("Moves toward 8: 1, 2, 3, 4");
    window.sees("From here, second player wins in 3 moves");
    window.sees("Wins for second");
    assert_eq!(window.code(), "4/8:1");
}

#[test]
fn small_counts_have_steps_of_their_own() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window
        .act(|views, _| views.explore.scene = Scene { layer: Layer::Openings, ..Scene::default() });
    let steps = window.0.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Rect(step)
            if (step.rect.height() - 17.0).abs() < 0.1
                && step.corner_radius == egui::CornerRadius::ZERO =>
        {
            Some(step.fill.intensity())
        }
        _ => None,
    });
    let steps: Vec<f32> = steps.collect();
    assert!(
        steps.len() == 6 && steps.windows(2).all(|pair| (pair[0] - pair[1]).abs() > 0.07),
        "{steps:?}"
    );
}

#[test]
fn the_wrong_rule_shows_its_exceptions() {
    let mut window = Window::open("1/1", ViewId::Explore);
    window.click("Patterns");
    window.click("The modulo rule (wrong)");
    window.sees(
        "Fails in 501 of 2,600 games tested, first at max 4 (total 9) and max 5 (totals 11, 12).",
    );
    window.click("Next exception");
    assert_eq!(window.state().session().rules(), rules("4/9"));
}

/// With reuse and max 1 the winner alternates, so the bottom row must be nothing but stripes.
#[test]
fn zoomed_all_the_way_out_every_stripe_keeps_a_pixel() {
    let mut window = Window::open("1/5/reuse", ViewId::Explore);
    (0..12).for_each(|_| window.press(Key::Minus));
    let map = map(&window);
    let meshes = window.0.output().shapes.iter().filter_map(|clipped| {
        if let Shape::Mesh(mesh) = &clipped.shape { Some(mesh) } else { None }
    });
    let rectangles = meshes.flat_map(|mesh| mesh.vertices.chunks(4));
    let stripes: Vec<(Color32, f32)> = rectangles
        .filter(|corners| corners[0].color.r() > 230 && corners[0].color.b() < 90)
        .filter(|corners| {
            egui::Rect::from_two_pos(corners[0].pos, corners[3].pos)
                .y_range()
                .contains(map.bottom() - 4.0)
        })
        .map(|corners| (corners[0].color, corners[3].pos.x - corners[0].pos.x))
        .collect();
    assert!(stripes.len() as f32 >= map.width() / 2.0 - 2.0, "{} stripes", stripes.len());
    assert!(stripes.iter().all(|&(_, width)| width >= 1.0));
}

#[test]
fn a_tap_that_is_over_within_one_frame_moves_a_slider() {
    let mut window = Window::open("15/100", ViewId::Explore);
    let slider = window.0.get_by_role_and_label(Role::Slider, "Total").rect();
    let (pos, button) = (slider.right_center() - vec2(2.0, 0.0), egui::PointerButton::Primary);
    window.send(egui::Event::PointerMoved(pos));
    let modifiers = egui::Modifiers::NONE;
    let tap =
        [true, false].map(|pressed| egui::Event::PointerButton { pos, button, pressed, modifiers });
    window.0.input_mut().events.extend(tap);
    window.settle();
    assert_eq!(window.code(), "15/300");
}
