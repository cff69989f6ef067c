//! The four tabs, and the pages within them.

use can_i_win::{document::ViewId, formats::lesson, text::Language, views::check_key};
use clap::ValueEnum;
use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;

use super::Window;

#[test]
fn each_tab_has_its_key() {
    let mut window = Window::open("4/8", ViewId::Explore);
    for (key, view) in [
        (Key::Num2, ViewId::Strategy),
        (Key::Num3, ViewId::Play),
        (Key::Num4, ViewId::Search),
        (Key::Num1, ViewId::Explore),
    ] {
        window.0.key_press_modifiers(Modifiers::COMMAND, key);
        window.settle();
        assert_eq!(window.state().workspace.view(), view);
    }
}

#[test]
fn a_tab_opens_the_page_that_it_was_left_on() {
    let mut window = Window::open("4/8", ViewId::Explore);
    for label in ["Algorithm", "4  Test your code", "Explore", "Algorithm"] {
        window.click(label);
    }
    assert_eq!(window.state().workspace.view(), ViewId::Check);
    window.click("2  Remember");
    assert_eq!(window.state().workspace.view(), ViewId::Search);
}

#[test]
fn algorithm_means_search_as_a_flag_and_in_a_lesson() {
    assert_eq!(ViewId::from_str("algorithm", false), Ok(ViewId::Search));
    let text = "version = 4\n[[stop]]\ngame = \"4/8\"\nview = \"algorithm\"";
    assert_eq!(lesson::parse(text, check_key).unwrap().stops[0].view, ViewId::Search);
}

#[test]
fn the_rules_are_said_once() {
    for view in [ViewId::Explore, ViewId::Strategy, ViewId::Search] {
        for is_projector in [false, true] {
            let mut window = Window::open("15/100", view);
            window.change(move |session| session.set_projector(is_projector));
            window.press(Key::H);
            let count = window.spoken().matches("Take turns adding").count();
            assert!(count == 1 || (is_projector && count == 0), "{view:?}: {count}");
        }
    }
}

#[test]
fn no_change_of_the_rules_moves_the_sliders_below_them() {
    for language in [Language::En, Language::Zh] {
        let mut window = Window::open("1/1", ViewId::Explore);
        window.change(move |session| session.set_language(Some(language)));
        let slider =
            |window: &Window| window.0.get_all_by_role(Role::Slider).next().unwrap().rect();
        let at_first = slider(&window);
        for code in ["30/460", "30/460/misere", "40/10000/reuse", "40/10000/reuse/misere"] {
            window.change(move |session| session.set_rules(crate::rules(code)));
            assert_eq!(slider(&window), at_first, "{code} in {language:?}");
        }
    }
}
