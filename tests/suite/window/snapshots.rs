//! Pictures of the views. They need Mesa and repeat only on one backend, so they are behind the
//! feature `snapshots`. `UPDATE_SNAPSHOTS=1` takes them again.

use can_i_win::{
    document::ViewId,
    formats::settings::Theme,
    views::{common::request::Request, play::Hints, strategy::Page},
};
use egui_kittest::{Harness, SnapshotOptions};

use super::{Window, practice::THREE_PICKS};
use crate::{
    at,
    check::{answers, memo_on_sum},
};

fn snapshot(name: &str, code: &str, view: ViewId, prepare: impl FnOnce(&mut Window)) {
    // Versions of Mesa round the edges of glyphs a little differently.
    let options = SnapshotOptions::new().max_failed_pixels(40);
    let mut window = Window::build(
        Harness::builder().with_size([1024.0, 640.0]).with_options(options).wgpu(),
        code,
        view,
    );
    window.change(|session| session.prefs.theme = Theme::Light);
    prepare(&mut window);
    window.0.snapshot(name);
}

#[test]
fn explore() {
    snapshot("explore", "15/100", ViewId::Explore, |_| {});
}

#[test]
fn explore_after_moves() {
    snapshot("explore-after-moves", "15/100", ViewId::Explore, |window| {
        for _ in 0..4 {
            window.press(egui::Key::ArrowRight);
        }
        window.send(egui::Event::Text("6".to_owned()));
    });
}

#[test]
fn play() {
    snapshot("play", "15/100:3,9,12,6", ViewId::Play, |window| {
        window.act(|views, _| views.play.scene.hints = Hints::Both);
    });
}

#[test]
fn strategy() {
    snapshot("strategy", "15/61", ViewId::Strategy, |window| {
        window.act(|views, _| views.strategy.scene.page = Page::Answers);
        window.change(|session| session.play(&[4, 11]));
    });
}

#[test]
fn card() {
    snapshot("card", "15/100", ViewId::Strategy, |_| {});
}

#[test]
fn reason() {
    snapshot("reason", "10/40:1,2", ViewId::Strategy, |_| {});
}

#[test]
fn practice() {
    snapshot("practice", "15/100", ViewId::Practice, |window| {
        window.request(Request::Practise(Some(at(THREE_PICKS))));
        window.act(|views, cx| views.practice.pick(9, cx));
    });
}

#[test]
fn search() {
    snapshot("search", "4/8", ViewId::Search, |window| {
        window.act(|views, _| views.search.go_to(45))
    });
}

#[test]
fn check() {
    snapshot("check", "15/100", ViewId::Check, |window| {
        window.send(egui::Event::Paste(answers(memo_on_sum)))
    });
}
