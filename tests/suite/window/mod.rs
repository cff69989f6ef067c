//! The window, driven through its accessibility tree with no display and no GPU.

mod agreement;
mod board;
mod careless;
mod check;
mod chinese;
mod classroom;
mod clipping;
mod demonstration;
mod dialog;
mod editor;
mod effort;
mod every_view;
mod explore;
mod export;
mod failures;
mod family;
mod formulas;
mod handouts;
mod input;
mod lessons;
mod lines;
mod map;
mod play;
mod practice;
mod search;
#[cfg(feature = "snapshots")]
mod snapshots;
mod strategy;
mod stripes;
mod tabs;
mod undo;

use std::{thread, time::Duration};

use can_i_win::{
    app::{App, State, commands::open_tab},
    document::ViewId,
    launch::Launch,
    session::Session,
    views::{
        Views,
        common::{command::Command, context::UiContext, request::Request},
    },
};
use egui::{Key, Role, ViewportId};
use egui_kittest::{
    Harness, HarnessBuilder,
    kittest::{By, NodeT, Queryable},
};

use crate::driver::launch;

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
        const MOST_FRAMES: usize = 8;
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

    /// Works a view as its page does, with no pointer and no keys.
    fn act(&mut self, act: impl FnOnce(&mut Views, &mut UiContext<'_>)) {
        self.0.state_mut().state.act(act);
        self.0.ctx.request_repaint();
        self.settle();
    }

    fn request(&mut self, request: Request) {
        self.act(|_, cx| cx.request(request));
    }

    fn run(&mut self, command: Command) {
        self.act(|_, cx| cx.run(command));
    }

    fn change(&mut self, change: impl FnOnce(&mut Session) + 'static) {
        self.act(|_, cx| cx.change(change));
    }

    fn click(&mut self, label: &str) {
        self.0.get_by_label(label).click();
        self.settle();
    }

    /// Opens a page, whichever its tab was left on.
    fn go_to(&mut self, view: ViewId) {
        self.run(open_tab(view.tab()));
        if self.state().workspace.view() != view {
            self.request(Request::Open(view));
        }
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
