//! The window, driven through its accessibility tree with no display and no GPU.

mod agreement;
mod board;
mod check;
mod chinese;
mod classroom;
mod clipping;
mod editor;
mod explore;
mod export;
mod failures;
mod formulas;
mod handouts;
mod input;
mod lessons;
mod map;
mod play;
mod practice;
mod search;
#[cfg(feature = "snapshots")]
mod snapshots;
mod strategy;
mod undo;

use std::{thread, time::Duration};

use can_i_win::{
    app::{AnyAction, App, State, keys},
    launch::Launch,
    session::{Action, Link, Reveal, ViewId},
};
use egui::{Key, Role, ViewportId};
use egui_kittest::{
    Harness, HarnessBuilder,
    kittest::{By, NodeT, Queryable},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};
use strum::VariantArray;

use self::agreement::assert_screen_agrees_with_state;
use crate::{
    driver::launch,
    invariants::{
        assert_no_move_is_given_away, assert_nothing_is_missing, assert_nothing_is_stale,
    },
    random::any_action,
    seeded,
};

struct Window(Harness<'static, App>);

impl Window {
    fn open(code: &str, view: ViewId) -> Self {
        Self::build(Harness::builder().with_size([1280.0, 800.0]), code, view)
    }

    fn build(builder: HarnessBuilder<App>, code: &str, view: ViewId) -> Self {
        Self::launch(builder, launch(code, view))
    }

    fn launch(builder: HarnessBuilder<App>, launch: Launch) -> Self {
        let mut window = Self(builder.build_eframe(|creation| {
            // Only pictures need each glyph in four positions, which is slow in a debug build.
            creation.egui_ctx.all_styles_mut(|style| {
                style.visuals.text_options.subpixel_binning = cfg!(feature = "snapshots")
            });
            App::new(&creation.egui_ctx, launch, None)
        }));
        window.settle();
        window
    }

    fn state(&self) -> &State {
        &self.0.state().state
    }

    fn code(&self) -> String {
        self.state().session().game().position().to_string()
    }

    /// Runs frames until the input is taken in and all work is done. As on a desktop, a frame is
    /// only drawn if the window asks for it.
    fn settle(&mut self) {
        /// A replay that is running asks for frames without end.
        const MOST_FRAMES: usize = 4;
        let ctx = self.0.ctx.clone();
        for _ in 0..MOST_FRAMES {
            self.0.step();
            let asks_for_frame =
                self.0.output().viewport_output[&ViewportId::ROOT].repaint_delay.is_zero();
            if !asks_for_frame && !self.0.state().is_busy() {
                return;
            }
            while self.0.state().is_busy() {
                thread::sleep(Duration::from_millis(1));
                self.0.state_mut().tick(&ctx);
            }
        }
    }

    fn act(&mut self, action: impl Into<AnyAction>) {
        self.0.state_mut().state.apply(action);
        self.0.ctx.request_repaint();
        self.settle();
    }

    fn click(&mut self, label: &str) {
        self.0.get_by_label(label).click();
        self.settle();
    }

    fn click_at(&mut self, at: egui::Pos2) {
        self.0.hover_at(at);
        self.0.drag_at(at);
        self.0.drop_at(at);
        self.settle();
    }

    fn press(&mut self, key: Key) {
        self.0.key_press(key);
        self.settle();
    }

    fn send(&mut self, event: egui::Event) {
        self.0.event(event);
        self.settle();
    }

    fn enter(&mut self, field: &str, text: &str) {
        self.fill(field, text);
        self.press(Key::Enter);
    }

    /// Replaces the text of a field.
    fn fill(&mut self, field: &str, text: &str) {
        let is_field = |role| matches!(role, Role::TextInput | Role::MultilineTextInput);
        self.0.get(By::new().label(field).predicate(move |node| is_field(node.role()))).focus();
        self.settle();
        self.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.send(egui::Event::Paste(text.to_owned()));
    }

    /// Everything that a screen reader could say, a line each.
    fn spoken(&self) -> String {
        let mut spoken = String::new();
        for node in self.0.root().children_recursive() {
            let node = node.accesskit_node();
            for text in [node.label(), node.value()].into_iter().flatten() {
                spoken.push_str(&text);
                spoken.push('\n');
            }
        }
        spoken
    }

    #[track_caller]
    fn sees(&self, text: &str) {
        assert!(self.spoken().contains(text), "{text:?} is not in:\n{}", self.spoken());
    }
}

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
        window.act(Action::SetRules(crate::rules(code)));
        for &view in ViewId::VARIANTS {
            window.click(&can_i_win::text::name("command", view));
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
fn any_action_often_in_explore() -> impl Strategy<Value = AnyAction> {
    prop_oneof![
        8 => any_action(),
        1 => Just(Link::To(ViewId::Explore).into()),
        1 => select(Reveal::VARIANTS).prop_map(|reveal| Action::SetReveal(reveal).into()),
    ]
}

fn assert_all_is_well(window: &Window) {
    assert_nothing_is_stale(window.state());
    assert_nothing_is_missing(window.state());
    assert_no_move_is_given_away(window.state());
    assert_screen_agrees_with_state(window);
    window.sees("Classroom");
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
            window.0.state_mut().state.apply(action);
            window.0.step();
            assert_all_is_well(&window);

            let commands = keys::in_view(window.state(), window.state().workspace.view(), true);
            let shortcut = command.get(&commands).keys[0];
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
