//! A demonstration with no lesson: hidden answers, the projector, and a clicker.

use can_i_win::{
    document::{Reveal, ViewId},
    formats::answers::Source,
    views::{common::request::Request, play::Seat},
};
use egui::{Key, Rect, Role, Shape};
use egui_kittest::{Harness, kittest::Queryable};
use strum::VariantArray;

use super::Window;

const LAST_LABEL: &str = "Nothing more here";

fn projected(code: &str, view: ViewId) -> Window {
    let builder = Harness::builder().with_size([1366.0 / 1.25, 768.0 / 1.25]);
    let mut window = Window::build(builder, code, view);
    window.act(|views, _| views.play.scene.second = Seat::Person);
    window.press(Key::P);
    window.press(Key::H);
    window
}

fn reveal_button(window: &Window) -> (String, Rect) {
    let spoken = window.spoken();
    let label = spoken.lines().find(|line| line.starts_with("Reveal ") || *line == LAST_LABEL);
    let label = label.unwrap();
    (label.to_owned(), window.0.get_by_role_and_label(Role::Button, label).rect())
}

#[test]
fn every_press_of_reveal_changes_the_page_and_the_button_stays_put() {
    for code in ["10/40", "10/40:1,2,3", "10/40:10,9,8,7,6", "5/50", "3/21/reuse"] {
        for &view in ViewId::VARIANTS {
            let mut window = projected(code, view);
            if view == ViewId::Check {
                window.request(Request::Mark(Source::Text("10,40,true".to_owned())));
            }
            let (mut label, place) = reveal_button(&window);
            assert_ne!(label, LAST_LABEL, "{view:?} of {code}");
            while label != LAST_LABEL {
                let before = window.spoken().replace(&label, "");
                window.press(Key::R);
                let (next_label, next_place) = reveal_button(&window);
                let after = window.spoken().replace(&next_label, "");
                assert!(before != after, "{label} in {view:?} of {code}");
                assert_eq!(next_place, place);
                label = next_label;
            }
        }
    }
}

#[test]
fn after_a_game_the_clicker_reveals_how_best_play_ends_and_the_rematch_is_hidden_again() {
    for view in [ViewId::Play, ViewId::Explore, ViewId::Strategy] {
        let mut window = projected("10/40", view);
        window.change(|session| session.play(&[10, 9, 8, 7, 6]));
        window.sees("First player has won");
        window.press(Key::PageDown);
        window.sees("With best play, second wins");
        window.press(Key::PageUp);
        assert!(!window.spoken().contains("best play"));
        assert_eq!(window.code(), "10/40:10,9,8,7,6");

        window.press(Key::PageDown);
        window.press(Key::N);
        assert_eq!(
            (window.code().as_str(), window.state().session().reveal),
            ("10/40", Reveal::Nothing)
        );
    }
}

#[test]
fn the_projector_has_no_controls_until_its_menu_is_opened() {
    let buttons = |window: &Window| {
        let spoken = window.spoken();
        let labels = ["Strategy", "Export", "New game", "Fallible", "Patterns", "Why?", "Follow"];
        labels.into_iter().filter(|label| spoken.contains(label)).count()
    };
    for view in [ViewId::Explore, ViewId::Strategy, ViewId::Play, ViewId::Practice, ViewId::Search]
    {
        let mut window = projected("10/40", view);
        window.press(Key::H);
        assert_eq!(buttons(&window), 0, "{view:?}");
        let place = window.0.get_by_label("Menu").rect();
        window.click("Menu");
        assert!(buttons(&window) >= 2, "{view:?}");
        assert_eq!(window.0.get_by_label("Menu").rect(), place);
    }
}

#[test]
fn the_sums_and_the_legends_are_large_on_the_projector() {
    let mut window = projected("10/40:1,2", ViewId::Explore);
    window.press(Key::H);
    for wanted in ["total 40", "15", "Second wins"] {
        let mut sizes = Vec::new();
        for clipped in &window.0.output().shapes {
            if let Shape::Text(text) = &clipped.shape
                && text.galley.text() == wanted
            {
                sizes.push(1.25 * text.galley.job.sections[0].format.font_id.size);
            }
        }
        assert!(!sizes.is_empty() && sizes.iter().all(|&pixels| pixels >= 20.0), "{wanted}");
    }
}
