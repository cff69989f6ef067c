//! The map's pictures, their counts, and what they export.

use std::fs;

use can_i_win::{
    document::{SceneKeys, UserPattern, ViewId},
    formats::lesson,
    lessons::commands::ADD_STOP,
    views::{
        check_key,
        common::request::Request,
        explore::{Layer, MapPicture, Scene},
    },
};
use egui::{Key, Rect, Role, Shape, Vec2, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use tempfile::tempdir;

use super::{
    Window,
    clipping::is_painted,
    export::{printed, save_text, svg_texts},
};
use crate::rules;

pub fn picture(window: &Window, name: &str) -> Rect {
    window.0.get_by_role_and_label(Role::Image, name).rect()
}

pub fn choose(window: &mut Window, filter: &str, claim: &str) {
    window.act(|views, cx| views.explore.choose_pattern(UserPattern::new(filter, claim), cx));
}

/// Rests the pointer on a low total, so far down the map.
fn point_at_row(window: &mut Window, share: f32) {
    point_at(window, vec2(0.02, share));
}

fn point_at(window: &mut Window, shares: Vec2) {
    window.0.hover_at(picture(window, "Map of every game").lerp_inside(shares));
    window.0.run_steps(4);
    window.settle();
}

#[test]
fn rows_are_counted_and_say_when_they_are_not_whole() {
    let mut window = Window::open("15/100", ViewId::Explore);
    point_at_row(&mut window, 0.1);
    window.sees("Max 22, second's wins: 64 of 253\n");
    window.act(|views, _| views.explore.scene.rows = Some([23, 25]));
    point_at_row(&mut window, 0.1);
    window.sees("Not computed yet");
    assert!(!window.spoken().contains("second's wins"));
    window.sees("View: max 23–25");
    let counts = |window: &mut Window| save_text(window, "Save the rows' counts as CSV…");
    assert_eq!(
        counts(&mut window),
        "max,second_wins,complete,of\n23,38,true,276\n24,80,true,300\n25,,false,0\n"
    );

    choose(&mut window, "slack < 3 and max < 25", "");
    assert_eq!(
        counts(&mut window),
        "max,matches,complete,of\n23,3,true,276\n24,3,true,300\n25,0,true,325\n"
    );
    choose(&mut window, "slack < 3", "first");
    assert_eq!(
        counts(&mut window),
        "max,exceptions,complete,of\n23,0,true,3\n24,3,true,3\n25,,false,0\n"
    );
}

#[test]
fn one_range_chooses_the_rows_and_offers_those_that_are_missing() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.click("View");
    window.0.get_by_role_and_label(Role::Slider, "Last row shown").focus();
    window.settle();
    window.press(Key::ArrowRight);
    window.sees("Showing max 1 to 25");
    assert_eq!(window.code(), "4/8", "the arrow is the handle's alone");
    window.sees("325 games take about");
    window.click("Compute these rows");
    let has_row = |window: &Window| {
        let map = window.state().workspace.views.explore.map(window.state().session()).unwrap();
        map.row_count(25).is_complete
    };
    assert!(has_row(&window));

    window.click("View: max 1–25");
    window.0.get_by_label_contains("Clear saved rows").click();
    window.settle();
    assert!(has_row(&window));
    window.click("Clear them all, with no Undo");
    assert!(!has_row(&window));
}

#[test]
fn fit_frames_the_covered_games_and_then_the_whole_map_again() {
    let mut window = Window::open("4/8", ViewId::Explore);
    choose(&mut window, "100 <= total <= 120", "");
    let ticks = |window: &Window| ["110", "300"].map(|tick| is_painted(window, tick));
    assert_eq!(ticks(&window), [false, true]);
    window.click("Fit");
    assert_eq!(ticks(&window), [true, false]);
    assert!(svg_texts(&mut window, "The whole map").contains("\n300\n"));
    window.click("Fit");
    assert_eq!(ticks(&window), [false, true]);
}

#[test]
fn a_win_at_once_has_a_colour_of_its_own_and_the_other_lengths_are_spread_evenly() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.act(|views, _| views.explore.scene.layer = Layer::Length);
    let texts = svg_texts(&mut window, "The whole map");
    assert!(texts.contains("\n1\n3–5\n7–9\n11–13\n15–17\n19+\nFirst wins, in moves\n"), "{texts}");

    // Total 0 has no length to colour, and so no cell.
    window.click_at(picture(&window, "Map of every game").left_center() + vec2(1.0, 0.0));
    assert_eq!(window.code(), "4/8");
}

#[test]
fn no_line_is_drawn_along_the_selected_column() {
    for picture_kind in [MapPicture::EveryGame, MapPicture::EveryOpening] {
        let mut window = Window::open("24/60", ViewId::Explore);
        window.act(|views, _| views.explore.scene.set_picture(picture_kind));
        let (frame, place) = match picture_kind {
            MapPicture::EveryGame => (picture(&window, "Map of every game"), 60.5 / 311.0),
            _ => (picture(&window, "Every move for max 24"), 59.5 / 310.0),
        };
        let column = Rect::from_center_size(frame.lerp_inside(vec2(place, 0.5)), vec2(3.0, 60.0));
        for clipped in &window.0.output().shapes {
            let is_over_column = match &clipped.shape {
                Shape::LineSegment { points: [from, to], .. } => {
                    (from.x - to.x).abs() < 0.1 && Rect::from_two_pos(*from, *to).intersects(column)
                }
                Shape::Rect(outline) => {
                    outline.rect.width() < 9.0 && outline.rect.intersects(column)
                }
                _ => false,
            };
            assert!(!is_over_column, "{:?}", clipped.shape);
        }
    }
}

#[test]
fn no_picture_of_openings_has_a_cell_for_total_0() {
    let mut window = Window::open("6/5", ViewId::Explore);
    window.act(|views, _| views.explore.scene.layer = Layer::Openings);
    window.click_at(picture(&window, "Map of every game").left_center() + vec2(1.0, 0.0));
    assert_eq!(window.code(), "6/5");
    window.click("Every move");
    window.change(|session| session.set_rules(rules("6/0")));
    let frame = picture(&window, "Every move for max 6");
    let is_selection = |shape: &Shape| match shape {
        Shape::Rect(outline) => {
            (outline.rect.height() - frame.height()).abs() < 2.0 && outline.rect.width() < 60.0
        }
        _ => false,
    };
    assert!(!window.0.output().shapes.iter().any(|clipped| is_selection(&clipped.shape)));
    window.click_at(frame.left_center() + vec2(1.0, 0.0));
    assert_eq!(window.state().session().rules(), rules("6/1"));
}

#[test]
fn what_is_exported_is_what_the_picture_shows() {
    let mut window = Window::open("6/5", ViewId::Explore);
    window.click("Every move");
    let data = save_text(&mut window, "Save the map's data as CSV…");
    assert_eq!(data.as_bytes(), printed("sweep --max 6 --detail"));

    // A claim that holds lists the games that it covers, and one that covers none offers no file.
    choose(&mut window, "max == 4 and slack < 2", "second");
    let listed = save_text(&mut window, "Save the chosen games as CSV…");
    assert_eq!(listed.as_bytes(), printed("sweep --max 4 --total 9-10 --detail"));
    choose(&mut window, "max == 99", "second");
    window.click("Export");
    assert!(!window.spoken().contains("Save the chosen games"));
}

#[test]
fn a_figure_has_a_legend_for_each_look_a_label_on_top_and_the_users_title() {
    let mut window = Window::open("23/100", ViewId::Explore);
    choose(&mut window, "", "second iff total % (max + 1) == 0");
    window.act(|views, _| views.explore.scene.rows = Some([1, 37]));
    let assert_has = |texts: String, lines: &[&str]| {
        for line in lines {
            assert!(texts.lines().any(|text| text == *line), "{line} in {texts}");
        }
    };
    let looks = ["First wins", "Second wins", "Exception", "Holds", "Not covered", "Not computed"];
    assert_has(svg_texts(&mut window, "The whole map"), &looks);
    assert_has(svg_texts(&mut window, "The whole map"), &["37", "Largest number (max)", "Total"]);
    assert_has(svg_texts(&mut window, "The strip"), &["First wins", "Second wins", "Nobody"]);
    window.click("Stripes");
    let texts = svg_texts(&mut window, "The whole map");
    assert!(!texts.contains("Nobody"));
    assert_has(texts, &["Even max, by total ÷ (max + 1)", "37", "36"]);

    window.click("Every move");
    window.click("Export");
    window.enter("Your own title", "<Mine> & more");
    window.press(Key::Escape);
    let lines = ["<Mine> & more", "Game", "The only one", "Second wins", "Nobody", "Exception"];
    assert_has(svg_texts(&mut window, "Every move"), &lines);
}

#[test]
fn the_grid_lines_of_an_svg_are_not_snapped_away() {
    let mut window = Window::open("6/5", ViewId::Explore);
    window.click("Every move");
    let svg = save_text(&mut window, "Every move: SVG");
    let grid = svg.lines().find(|line| line.contains(r#"fill-opacity="0.70""#)).unwrap();
    assert!(!grid.contains("crispEdges"));
}

fn with_layer(layer: Layer, rows: [u8; 2]) -> Window {
    let mut window = Window::open("4/8", ViewId::Explore);
    let scene = Scene { layer, rows: Some(rows), enlarged: true, ..Scene::default() };
    window.act(|views, _| views.explore.scene = scene);
    window
}

#[test]
fn the_slow_layers_fill_and_export_what_the_command_prints() {
    for (layer, column, look) in [
        (Layer::Strategy, "cases", "Second wins, by cases"),
        (Layer::Calls, "calls", "Hardest of its row"),
    ] {
        let mut window = with_layer(layer, [1, 10]);
        assert!(svg_texts(&mut window, "The whole map").contains(look));
        let saved = save_text(&mut window, "Save the map's data as CSV…");
        assert_eq!(saved.as_bytes(), printed(&format!("sweep --max 1-10 --with {column}")));
    }

    // Past its limit a layer has a look of its own, and nothing to wait for.
    let window = with_layer(Layer::Calls, [25, 26]);
    window.sees("Beyond the limit");
    assert!(!window.spoken().contains("Stop"));
}

#[test]
fn the_strategy_layers_tooltip_gives_the_reason_or_the_size_and_the_card() {
    for (max, total, told) in [
        (6, 14.0, "One reason settles it. Pairs that add up to 7, and then a trap."),
        (10, 40.0, "The whole proof has 110 cases.\nNo card is known."),
        (15, 100.0, "The whole proof has 326 cases.\nA card wins too."),
    ] {
        let mut window = with_layer(Layer::Strategy, [max, max]);
        let sum: u32 = (1..=u32::from(max)).sum();
        point_at(&mut window, vec2((total + 0.5) / (sum + sum / 40 + 4) as f32, 0.5));
        window.sees(told);
        window.sees(&format!("Max {max}, games that a reason settles: "));
    }
}

#[test]
fn a_tooltip_does_not_interrupt_the_rows_that_are_being_computed() {
    let mut window = with_layer(Layer::Strategy, [15, 15]);
    window.0.state_mut().state.act(|views, cx| views.explore.request_rows(33..=33, cx));
    window.0.run_steps(2);
    window.0.hover_at(picture(&window, "Map of every game").lerp_inside(vec2(100.5 / 127.0, 0.5)));
    for _ in 0..8 {
        window.0.step();
        assert!(window.state().session().is_sweeping());
    }
    window.sees("The whole proof has 326 cases.");
}

#[test]
fn a_picture_says_what_it_leaves_out() {
    let mut window = Window::open("15/100", ViewId::Explore);
    assert!(!window.spoken().contains("Goes on past"));
    window.press(Key::Plus);
    let texts = svg_texts(&mut window, "The map as shown");
    assert!(texts.contains("Goes on past") && !texts.contains("every game"), "{texts}");

    window.act(|views, cx| views.explore.type_axis("total * (n - 12)".to_owned(), cx));
    window.sees("This axis leaves out max 12");
    window.act(|views, cx| views.explore.type_axis("total / 2^n".to_owned(), cx));
    assert!(is_painted(&window, "0.00305"));
}

#[test]
fn fit_starts_where_the_covered_games_start() {
    let mut window = Window::open("3/21/reuse", ViewId::Explore);
    choose(&mut window, "total >= 4000", "");
    window.click("Fit");
    assert!(is_painted(&window, "4100"));
}

/// The 820 totals of max 40 are more than a small window has pixels. The other games lie beyond
/// the stretch that their picture shows at first, or have made it grow.
#[test]
fn a_picture_stays_put_under_a_click() {
    for (code, tab, name) in [
        ("40/20", "Every game", "Map of every game"),
        ("40/20", "Every game", "Strip of every total"),
        ("3/5000/reuse", "Every game", "Map of every game"),
        ("3/5000/reuse", "Every game", "Strip of every total"),
        ("10/500", "Every game", "Map of every game"),
        ("10/200", "Every game", "Strip of every total"),
        ("10/200", "Every move", "Every move for max 10"),
        ("23/50", "Stripes", "Map of the stripes"),
        ("39/50", "Stripes", "Map of the stripes"),
    ] {
        let small = Harness::builder().with_size([960.0, 540.0]);
        let mut window = Window::build(small, code, ViewId::Explore);
        window.click(tab);
        let frame = picture(&window, name);
        let spot = frame.left_top() + vec2(150.5, frame.height() * 0.1);
        window.click_at(spot);
        let after_one_click = window.state().session().rules();
        assert_ne!(after_one_click, rules(code), "{name}");
        window.click_at(spot);
        assert_eq!(window.state().session().rules(), after_one_click, "{code}, {name}");
    }
}

#[test]
fn the_map_drops_its_empty_rows_once_the_game_is_changed_elsewhere() {
    let mut window = Window::open("40/20", ViewId::Explore);
    let rows_in_sight = |window: &Window| {
        let workspace = &window.state().workspace;
        workspace.views.explore.map(&workspace.session).unwrap().span()
    };
    let frame = picture(&window, "Map of every game");
    window.click_at(frame.left_bottom() + vec2(5.0, -40.0));
    assert!(window.state().session().rules().max() < 24);
    assert_eq!(rows_in_sight(&window), [1, 40]);
    assert_eq!(picture(&window, "Map of every game"), frame);

    window.change(|session| session.set_rules(rules("15/100")));
    assert_eq!(rows_in_sight(&window), [1, 24]);
}

#[test]
fn the_first_pan_of_a_cropped_map_starts_from_what_is_in_sight() {
    let small = Harness::builder().with_size([960.0, 540.0]);
    let mut window = Window::build(small, "40/20", ViewId::Explore);
    let cell = picture(&window, "Map of every game").left_top() + vec2(90.5, 1.0);
    window.click_at(cell);
    let game = window.code();

    let dragged_to = cell - vec2(30.0, 0.0);
    window.0.drag_at(cell);
    window.0.hover_at(dragged_to);
    window.0.step();
    window.0.drop_at(dragged_to);
    window.settle();
    window.click_at(dragged_to);
    assert_eq!(window.code(), game);
}

#[test]
fn switching_the_goal_and_back_adds_no_row() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.click("Loses");
    window.click("Wins");
    let state = window.state();
    assert_eq!(state.workspace.views.explore.map(state.session()).unwrap().span(), [1, 24]);
}

fn zoom(window: &Window) -> Option<[f64; 2]> {
    window.state().workspace.views.explore.zoom(window.state().session())
}

fn has_wandered(window: &Window) -> bool {
    window.state().teaching.as_ref().unwrap().has_wandered
}

#[test]
fn a_stop_keeps_the_zoom_on_screen_and_on_paper() {
    let mut window = Window::open("4/8", ViewId::Explore);
    let ticks = |window: &Window| ["110", "300"].map(|tick| is_painted(window, tick));
    window.run(ADD_STOP);
    // The game on the board is left outside the zoom.
    choose(&mut window, "100 <= total <= 120", "");
    window.click("Fit");
    window.act(|views, cx| views.explore.close_pattern(cx));
    window.press(Key::M);
    assert_eq!(window.state().workspace.current().scene(), SceneKeys::default());
    window.run(ADD_STOP);
    window.change(|session| {
        session.edit_lesson(|lesson| lesson.edit_stop(1, |stop| stop.worksheet = Some(true)));
    });
    let text = lesson::to_text(&window.state().session().document().lessons.own).unwrap();
    assert_eq!(text.matches("zoom").count(), 1);
    assert!(text.contains("zoom = [97.5, 122.5]"), "{text}");

    window.request(Request::TeachOwnFrom(0));
    assert_eq!(ticks(&window), [false, true]);
    window.press(Key::PageDown);
    window.settle();
    assert_eq!((ticks(&window), has_wandered(&window)), ([true, false], false));
    window.press(Key::Plus);
    assert!(has_wandered(&window));

    let folder = tempdir().unwrap();
    let path = folder.path().join("handout.html");
    window.click("Classroom");
    window.click("Save a worksheet…");
    window.enter("Path", path.to_str().unwrap());
    let page = fs::read_to_string(path).unwrap();
    assert!(page.contains(">110<") && !page.contains(">300<"));
}

#[test]
fn a_zoom_that_cannot_be_drawn_is_harmless() {
    let mut window = Window::open("4/8", ViewId::Explore);
    for (range, is_kept) in [
        ("[-1.7e308, 1.7e308]", false),
        ("[1e300, 1e301]", true),
        ("[-1e18, 1e18]", true),
        ("[0, 1e-320]", true),
    ] {
        let text = format!("version = 4\n[[stop]]\ngame = \"4/8\"\nzoom = {range}");
        let lesson = lesson::parse(&text, check_key).unwrap();
        window.change(|session| session.edit_lesson(|own| *own = lesson));
        window.request(Request::TeachOwnFrom(0));
        window.settle();
        assert_eq!((zoom(&window).is_some(), has_wandered(&window)), (is_kept, false), "{range}");
        window.press(Key::Plus);
        let [low, high] = zoom(&window).unwrap();
        assert!(-1.0 < low && low < high && high < 400.0, "{range}");
    }
}
