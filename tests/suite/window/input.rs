//! Held keys, open menus and huge pastes.

use can_i_win::{
    document::{Reveal, ViewId},
    t,
};
use egui::{Event, Key, Role, accesskit};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;
use crate::rules;

/// One press and three repeats.
fn hold(window: &mut Window, key: Key) {
    for _ in 0..4 {
        window.0.key_down(key);
        window.settle();
    }
    window.0.key_up(key);
    window.settle();
}

#[test]
fn a_held_key_toggles_or_reveals_once_and_keeps_moving() {
    let mut window = Window::open("9/30", ViewId::Explore);
    for key in [Key::H, Key::P, Key::M, Key::PageDown] {
        hold(&mut window, key);
    }
    let workspace = &window.state().workspace;
    assert_eq!(
        (
            workspace.session.reveal,
            workspace.session.prefs.projector,
            workspace.views.explore.scene.enlarged
        ),
        (Reveal::Verdict, true, true)
    );
    window.change(|session| session.open_code("9/30:1,2,3,4,5"));
    hold(&mut window, Key::ArrowLeft);
    assert_eq!(window.code(), "9/30:1");
    window.change(|session| session.set_reveal(Reveal::Nothing));

    window.click("Menu");
    window.click("Strategy");
    hold(&mut window, Key::PageDown);
    assert_eq!(window.state().session().reveal, Reveal::Verdict);
    window.click("Classroom");
    window.0.get_by_label("Projector").focus();
    hold(&mut window, Key::Space);
    assert!(!window.state().session().prefs.projector);
    hold(&mut window, Key::F1);
    window.sees("Everywhere");
}

#[test]
fn keys_work_on_french_czech_and_russian_keyboards() {
    let mut window = Window::open("9/30", ViewId::Search);
    let press = |key, place, modifiers| Event::Key {
        key,
        physical_key: Some(place),
        pressed: true,
        repeat: false,
        modifiers,
    };
    for (key, place, view) in
        [(Key::Plus, Key::Num1, ViewId::Explore), (Key::Quote, Key::Num4, ViewId::Search)]
    {
        window.send(press(key, place, egui::Modifiers::COMMAND));
        assert_eq!((window.state().workspace.view(), window.0.ctx.zoom_factor()), (view, 1.0));
    }
    window.click("Play");
    window
        .0
        .input_mut()
        .events
        .extend([press(Key::Quote, Key::Num4, egui::Modifiers::NONE), Event::Text("'".to_owned())]);
    window.settle();
    assert_eq!(window.state().session().game().line().played()[0], 4);
    window.send(Event::Text("р".to_owned()));
    assert_eq!(window.state().session().reveal, Reveal::Nothing);
}

#[test]
fn the_top_bar_and_the_keys_stay_in_sight_at_double_zoom() {
    let mut window = Window::open("9/30", ViewId::Explore);
    window.0.set_size(egui::vec2(640.0, 360.0));
    for key in [Key::P, Key::P, Key::F1] {
        window.press(key);
        window.press(Key::F10);
        let last = if key == Key::F1 { "Close" } else { "Settings" };
        for label in ["Algorithm", "Classroom", last] {
            let (rect, page) = (
                window.0.get_by_role_and_label(Role::Button, label).rect(),
                window.0.ctx.content_rect(),
            );
            assert!(page.contains_rect(rect), "{label}: {rect}");
        }
    }
}

#[test]
fn a_menu_closes_after_a_game_is_chosen_and_swallows_no_shortcut() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.click("View");
    window.click("Odd max");
    window.press(Key::P);
    assert!(window.state().session().prefs.projector && !window.spoken().contains("Even max"));

    window.0.get_by_label_contains("Max 4, total 8").click();
    window.settle();
    window.0.get_by_label_contains("Beats the modulo rule").click();
    window.settle();
    assert!(window.code() == "10/40" && !window.spoken().contains("Examples"));
}

#[test]
fn every_field_refuses_text_past_its_limit_and_keeps_what_it_had() {
    let mut window = Window::open("4/8:1,2", ViewId::Play);
    let refuses = |window: &mut Window, field: &str, limit: &str| {
        let value =
            |window: &Window| window.0.get_by_role_and_label(Role::TextInput, field).value();
        let before = value(window);
        window.fill(field, &"1".repeat(6 << 20));
        window.sees(&format!("limited to {limit} characters"));
        assert_eq!(value(window), before);
    };
    refuses(&mut window, "Exact max", "64");
    refuses(&mut window, "Exact total", "64");
    window.click("More");
    refuses(&mut window, "Game code", "40,000");
    window.click("Export");
    window.click("Save the line as text…");
    refuses(&mut window, "Path", "4,096");
    window.click("Cancel");

    window.click("Explore");
    window.click("Patterns");
    window.click("Write your own…");
    refuses(&mut window, "Where", "1,000");
}

#[test]
fn a_typed_total_beyond_the_sliders_end_stays_until_the_slider_is_moved() {
    let mut window = Window::open("4/8", ViewId::Explore);
    for total in [5000, i64::MAX - 1, i64::MIN + 1] {
        window.enter("Exact total", &total.to_string());
        window.0.get_by_role_and_label(Role::Slider, "Total").focus();
        window.settle();
        assert_eq!(window.code(), format!("4/{total}"));
    }
    window.press(Key::ArrowRight);
    assert_eq!(window.code(), "4/0");
}

#[test]
fn a_focused_sliders_arrows_fire_no_shortcut() {
    let mut window = Window::open("15/100:1,2", ViewId::Play);
    let pace = window.state().session().prefs.pace_ms;
    window.click("More");
    window.0.get_by_role_and_label(Role::Slider, &t!("pace")).focus();
    window.settle();
    window.press(Key::ArrowLeft);
    assert_eq!(window.state().session().prefs.pace_ms, pace - 100);
    assert_eq!(window.code(), "15/100:1,2");
}

#[test]
fn a_screen_reader_can_work_a_slider() {
    let mut window = Window::open("4/8", ViewId::Explore);
    let (target_node, target_tree) =
        window.0.get_by_role_and_label(Role::Slider, "Total").accesskit_node().locate();
    for (action, data) in [
        (accesskit::Action::SetValue, Some(accesskit::ActionData::NumericValue(6.0))),
        (accesskit::Action::Increment, None),
    ] {
        window.send(Event::AccessKitActionRequest(accesskit::ActionRequest {
            action,
            target_tree,
            target_node,
            data,
        }));
    }
    assert_eq!(window.code(), "4/7");
}

#[test]
fn a_waiting_digit_ends_with_its_board() {
    let mut window = Window::open("15/100", ViewId::Play);
    window.send(Event::Text("1".to_owned()));
    window.sees("Press Enter, or type a second digit");
    window.change(|session| session.set_rules(rules("9/40")));
    assert_eq!(window.code(), "9/40");
    assert!(!window.spoken().contains("Press Enter, or type a second digit"));
}

#[test]
fn a_waiting_digit_ends_with_its_view() {
    let mut window = Window::open("15/100", ViewId::Play);
    window.send(Event::Text("1".to_owned()));
    window.go_to(ViewId::Practice);
    window.sees("Your move");
    assert!(!window.spoken().contains("Press Enter, or type a second digit"));

    window.click("Play");
    assert!(!window.spoken().contains("Press Enter, or type a second digit"));
}

#[test]
fn without_num_lock_the_numpad_steps_and_plays_no_digit() {
    let mut window = Window::open("9/30:1,2", ViewId::Explore);
    window.send(Event::Key {
        key: Key::ArrowLeft,
        physical_key: Some(Key::Num4),
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    });
    assert_eq!(window.code(), "9/30:1");
}

#[test]
fn the_size_has_keys_that_are_listed_and_is_a_setting() {
    let mut window = Window::open("9/30", ViewId::Explore);
    for (key, steps) in [(Key::Plus, 1), (Key::Plus, 2), (Key::Minus, 1), (Key::Num0, 0)] {
        window.0.key_press_modifiers(egui::Modifiers::COMMAND, key);
        window.settle();
        assert_eq!(window.state().session().prefs.size_steps, steps);
        assert!((window.0.ctx.zoom_factor() - 1.1_f32.powi(steps.into())).abs() < 0.001);
    }
    window.press(Key::F1);
    window.sees("Make everything larger");
}

#[test]
fn a_key_that_comes_up_under_another_name_works_again() {
    let mut window = Window::open("4/8", ViewId::Explore);
    for _ in 0..2 {
        for (key, pressed) in [(Key::Questionmark, true), (Key::Slash, false)] {
            let modifiers = egui::Modifiers::NONE;
            window.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
        window.click("Close");
    }
    assert!(!window.spoken().contains("On the board"));
}
