//! What must hold in every view, whatever is done to it.

use can_i_win::{
    app::commands,
    document::{Reveal, ViewId},
};
use egui::Key;
use egui_kittest::Harness;
use proptest::{collection::vec, prelude::*, sample::Index};
use strum::VariantArray;

use super::{Window, agreement::assert_screen_agrees_with_state};
use crate::{
    actions::{self, Action, any_action},
    invariants::{
        assert_no_move_is_given_away, assert_nothing_is_missing, assert_nothing_is_stale,
    },
    seeded,
};

#[test]
fn every_view_draws_extreme_games_and_then_rests() {
    let mut window =
        Window::build(Harness::builder().with_size([1024.0, 640.0]), "4/8", ViewId::Explore);
    for code in [
        "1/1",
        "32/-9223372036854775808",
        "32/9223372036854775807",
        "5/0",
        "1/10000/reuse",
        "32/10000/reuse",
        "40/50",
        "40/10000/reuse/misere",
        "1/1/misere",
        "40/820/misere",
    ] {
        window.change(|session| session.set_rules(crate::rules(code)));
        for &view in ViewId::VARIANTS {
            window.go_to(view);
            window.0.key_press(Key::End);
            window.0.run_steps(2);
            // At max 40 the strip after a move takes most of a minute, which Home cuts short.
            if view == ViewId::Explore {
                window.0.key_press(Key::Home);
                window.0.step();
            }
            window.settle();
            assert_eq!(window.state().workspace.view(), view);
            // This panics if the window keeps asking for frames.
            window.0.remove_cursor();
            window.0.run();
        }
    }
}

/// Any action, with more of those that decide whether Explore tells a verdict.
fn any_action_often_in_explore() -> impl Strategy<Value = Action> {
    prop_oneof![
        8 => any_action(),
        1 => actions::open_view(&[ViewId::Explore]),
        1 => actions::reveal(Reveal::VARIANTS),
    ]
}

fn assert_all_is_well(window: &Window) {
    assert_nothing_is_stale(window.state());
    assert_nothing_is_missing(window.state());
    assert_no_move_is_given_away(window.state());
    assert_screen_agrees_with_state(window);
    let way_on = if window.state().session().is_quiet() { "Menu" } else { "Classroom" };
    window.sees(way_on);
}

proptest! {
    #![proptest_config(seeded(3))]

    /// The harness itself fails on a missing glyph or an unnamed control.
    #[test]
    fn any_actions_and_keys_leave_a_window_that_draws(
        script in vec((any_action_often_in_explore(), any::<Index>()), 40),
    ) {
        let mut window = Window::open("7/20", ViewId::Play);
        for (action, command) in script {
            // Work is not waited for, so the very first frame after a change is looked at.
            action.apply(&mut window.0.state_mut().state);
            window.0.step();
            assert_all_is_well(&window);

            let shortcuts = commands::in_view(window.state(), window.state().workspace.view(), true);
            let shortcut = command.get(&shortcuts).command.keys[0];
            window.0.key_press_modifiers(shortcut.modifiers, shortcut.logical_key);
            // This closes any sheet or dialog that the command has opened.
            window.0.key_press(Key::Escape);
            window.0.step();
            assert_all_is_well(&window);
        }
    }
}

#[test]
fn a_small_window_is_scaled_down_and_a_large_one_is_left_alone() {
    for (size, percent) in [([960.0, 480.0], 80), ([1060.0, 600.0], 100), ([1920.0, 1080.0], 100)] {
        let window = Window::build(Harness::builder().with_size(size), "4/8", ViewId::Explore);
        assert_eq!((window.0.ctx.zoom_factor() * 100.0).round() as u32, percent, "{size:?}");
    }
}
