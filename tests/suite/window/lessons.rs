use can_i_win::{
    document::ViewId,
    lessons::{BuiltInLesson, LESSONS},
    t,
    text::{Language, about},
    views::common::request::Request,
};
use egui::{Key, Modifiers};
use egui_kittest::Harness;
use strum::VariantArray;

use super::{Window, classroom::shown};

#[test]
fn page_down_alone_teaches_each_lesson_and_every_press_changes_the_page() {
    for &BuiltInLesson { name, .. } in &LESSONS {
        let mut window =
            Window::build(Harness::builder().with_size([1366.0, 768.0]), "9/30", ViewId::Explore);
        window.press(Key::P);
        window.request(Request::TeachLesson(name.into()));
        let place =
            |window: &Window| window.state().teaching.as_ref().map(|teaching| teaching.at).unwrap();
        let (stops, mut places) =
            (window.state().teaching.as_ref().unwrap().lesson.stops.len(), Vec::new());
        while places.last() != Some(&place(&window)) {
            let before = shown(&window);
            places.push(place(&window));
            let has_code = ["canIWin", "memo", "/21"].iter().any(|code| before.contains(code));
            assert!(name != "playground" || !has_code);
            window.press(Key::PageDown);
            assert_eq!(
                shown(&window) == before,
                places.last() == Some(&place(&window)),
                "{name} {places:?}"
            );
        }
        window.sees(&format!("{stops} / {stops}"));
        for &earlier in places.iter().rev().skip(1) {
            window.press(Key::PageUp);
            assert_eq!(place(&window), earlier);
        }
        window.click("Menu");
        window.click("End");
        assert_eq!(window.code(), "9/30");
    }
}

#[test]
fn the_class_can_step_through_a_hidden_search_with_nothing_shown_ahead() {
    let mut window = Window::open("4/8", ViewId::Search);
    window.press(Key::End);
    window.press(Key::H);
    (0..3).for_each(|_| window.press(Key::PageDown));
    assert_eq!(window.state().workspace.views.search.step, 3);
    assert!(["of 56", "First player wins"].iter().all(|text| !window.spoken().contains(text)));
    window.press(Key::M);
    window.sees("4 of the 2⁴ = 16 keys filled");
    assert!(
        ["first\nto move", "second\nto move", "\nfalse "]
            .iter()
            .all(|text| shown(&window).contains(text))
    );
}

#[test]
fn a_memo_keyed_on_the_sum_leads_to_two_positions_that_show_why() {
    let mut window = Window::open("15/100", ViewId::Check);
    window.send(egui::Event::Paste(crate::check::answers(crate::check::memo_on_sum)));
    window.click("See two such positions");
    window.sees("1 + 4 = 5\nSecond player wins");
    window.sees("2 + 3 = 5\nFirst player wins");
}

#[test]
fn hiding_keeps_remarks_back_and_never_blanks_the_page() {
    let mut window = Window::open("10/40", ViewId::Explore);
    window.press(Key::P);
    window.click("Menu");
    window.click("Patterns");
    window.click("The modulo rule (wrong)");
    for key in [Key::H, Key::PageDown, Key::PageDown] {
        window.press(key);
    }
    window.sees("Pick 3: Second player wins");
    (0..3).for_each(|_| window.press(Key::PageDown));
    window.click("Patterns");
    window.sees("The modulo rule\n");
    assert!(["Wrong", "Memoized search"].iter().all(|text| !window.spoken().contains(text)));
    window.press(Key::Escape);
    window.change(|session| session.set_rules(crate::rules("10/41")));
    window.sees("Who wins this game?");
}

/// The projected lesson, at a stop that is counted from 1.
fn projected(lesson: &str, stop: usize) -> Window {
    let mut window =
        Window::build(Harness::builder().with_size([1366.0, 768.0]), "9/30", ViewId::Explore);
    window.press(Key::P);
    window.request(Request::TeachLesson(lesson.into()));
    window.request(Request::ShowStage { stop: stop - 1, stage: 0 });
    window
}

#[test]
fn the_teacher_jumps_by_the_list_and_skips_a_stops_stages() {
    let mut window = projected("playground", 1);
    window.click("1 / 9");
    window.click(
        "3. Work backwards from 21. Which sums are safe to say? Would you go first or second?",
    );
    window.press(Key::PageDown);
    for (key, place) in [(Key::PageUp, "3 / 9"), (Key::PageUp, "2 / 9"), (Key::PageDown, "3 / 9")] {
        window.0.key_press_modifiers(Modifiers::SHIFT, key);
        window.settle();
        window.sees(place);
        assert_eq!(window.state().teaching.as_ref().unwrap().at.stage, 0);
    }
}

#[test]
fn projected_notes_are_shown_on_request_and_not_carried_to_the_next_stop() {
    let mut window = projected("playground", 1);
    assert!(!window.spoken().contains("Let the class play"));
    window.press(Key::T);
    window.sees("The class can see them:\nLet the class play");
    window.press(Key::PageDown);
    assert!(!window.spoken().contains("Most see it at 17"));
}

#[test]
fn in_a_lesson_a_formula_is_a_sentence() {
    let mut window = projected("patterns", 7);
    let has_fields = |window: &Window| window.spoken().lines().any(|line| line == "Where");
    assert!(!has_fields(&window));
    window.click(&about("pattern", "modulo", "claim"));
    assert!(has_fields(&window));
}

#[test]
fn the_projected_search_folds_its_lesser_buttons_into_a_menu() {
    let mut window = projected("memoization", 4);
    assert!(!window.spoken().contains("Step over"));
    window.click("Menu");
    window.click("More");
    window.sees("Step over");
}

#[test]
fn a_click_on_a_sum_takes_a_guess_and_says_why() {
    let mut window = projected("playground", 3);
    window.click("Is 13 safe?");
    window.sees("13 is safe: they add 1, 2 or 3, and you reach 17.");
    window.click("Is 14 safe?");
    window.sees("14 is not safe: they add 3 and reach 17.");
    window.sees("Safe sums so far: 13\n");
}

#[test]
fn a_practice_stop_gives_the_idea_and_then_the_number() {
    let mut window = projected("playground", 7);
    let mut pages = vec![window.spoken()];
    for _ in 0..2 {
        window.press(Key::PageDown);
        pages.push(window.spoken());
    }
    let has = |text: &str| pages.iter().map(|page| page.contains(text)).collect::<Vec<bool>>();
    assert_eq!(has("partner"), [false, true, true]);
    assert_eq!(has("Take 5"), [false, false, true], "{}", pages[2]);
}

#[test]
fn a_clickers_arrow_keys_go_through_a_lesson() {
    let mut window = projected("memoization", 1);
    for (key, place) in [
        (Key::ArrowRight, (1, 0)),
        (Key::ArrowDown, (1, 1)),
        (Key::ArrowUp, (1, 0)),
        (Key::ArrowLeft, (0, 0)),
    ] {
        window.press(key);
        let at = window.state().teaching.as_ref().unwrap().at;
        assert_eq!((at.stop, at.stage), place);
    }
}

#[test]
fn the_lesson_on_the_memo_shows_it_fill_hit_finish_and_save_work() {
    let mut window = projected("memoization", 1);
    let mut pages = vec![window.spoken()];
    while window.state().teaching.as_ref().unwrap().next_stage.is_some() {
        window.press(Key::PageDown);
        pages.push(window.spoken());
    }
    let first_with = |text: &str| {
        pages.iter().position(|page| page.contains(text)).unwrap_or_else(|| panic!("{text}"))
    };
    let in_order = [
        "Step 1:",
        "Step 2:",
        " calls\n",
        "1 of the 2⁴ = 16 keys filled",
        "1 memo hit",
        "Current line: if mask in memo",
        "10 of the 2⁴ = 16 keys filled",
        "Step 3:",
        "381,891",
        "Step 4:",
    ];
    assert!(in_order.map(first_with).is_sorted(), "{:?}", in_order.map(first_with));
    assert_eq!(first_with("emo"), first_with("Step 2:"));
}

/// The number after each of these words in a caption.
fn named(caption: &str, words: [&str; 2]) -> Vec<i64> {
    let caption = caption.to_lowercase();
    let mut numbers = Vec::new();
    for word in words {
        for rest in caption.split(word).skip(1) {
            let digits: String = rest.chars().take_while(char::is_ascii_digit).collect();
            numbers.extend(digits.parse::<i64>());
        }
    }
    numbers
}

#[test]
fn every_game_or_row_that_a_caption_names_is_the_one_on_screen() {
    let mut named_count = 0;
    for &language in Language::VARIANTS {
        for &BuiltInLesson { name, .. } in &LESSONS {
            let mut window = projected(name, 1);
            window.change(move |session| session.set_language(Some(language)));
            let stops = window.state().teaching.as_ref().unwrap().lesson.stops.clone();
            for (index, stop) in stops.iter().enumerate() {
                window.request(Request::ShowStage { stop: index, stage: usize::MAX });
                let workspace = &window.state().workspace;
                let game = workspace.session.rules();
                let maxes = named(&stop.caption, ["max ", "最大数 "]);
                let totals = named(&stop.caption, ["total ", "目标 "]);
                named_count += maxes.len() + totals.len();
                assert!(maxes.iter().all(|&max| max == i64::from(game.max())), "{}", stop.caption);
                assert!(totals.iter().all(|&total| total == game.total()), "{}", stop.caption);

                if stop.view == ViewId::Explore && workspace.views.explore.scene.enlarged {
                    let rows = workspace.views.explore.map(&workspace.session).unwrap().rows();
                    assert!(rows.contains(&game.max()), "{}", stop.caption);
                    assert!(!window.spoken().contains("player wins"), "{}", stop.caption);
                }
            }
        }
    }
    assert!(named_count >= 24, "{named_count}");
}

#[test]
fn a_game_that_the_class_has_played_survives_a_stray_press() {
    // In a game, on the board of a question, and in Practice.
    for (lesson, stop, tile) in [("playground", 1, 1), ("memoization", 3, 3), ("playground", 7, 5)]
    {
        let mut window = projected(lesson, stop);
        window.change(|session| session.prefs.pace_ms = 0);
        let at_first = window.code();
        window.click(&format!("Pick {tile}"));
        let played = window.code();
        assert_ne!(played, at_first);
        for _ in 0..2 {
            window.press(Key::PageDown);
            window.press(Key::PageUp);
            assert_eq!(window.code(), played, "{lesson} {stop}");
        }
        assert!(window.state().session().document().games.shelf.is_empty());
        window.click(&t!("lesson-return"));
        assert_eq!(window.code(), at_first);
    }
}

#[test]
fn the_end_of_a_lesson_gives_back_the_search_at_its_step() {
    let mut window = Window::open("5/11", ViewId::Search);
    window.press(Key::Home);
    window.press(Key::M);
    let before = window.spoken();
    window.request(Request::TeachLesson("memoization".into()));
    window.request(Request::ShowStage { stop: 3, stage: 2 });
    window.request(Request::TeachLesson("playground".into()));
    window.click("End");
    assert_eq!(window.spoken(), before);
}

#[test]
fn a_stop_is_projected_with_the_memo_or_if_it_has_none_with_the_code() {
    let mut window = Window::open("4/8", ViewId::Search);
    for key in [Key::Home, Key::M, Key::A] {
        window.press(key);
    }
    window.click("1  Try every move");
    window.press(Key::A);
    window.press(Key::P);
    window.request(Request::TeachOwnFrom(0));
    window.sees("The memo: 0011 is false");
    window.request(Request::TeachOwnFrom(1));
    window.sees("Current line: return wins(0, 0)");
}

#[test]
fn rows_that_are_requested_during_a_lesson_go_on_after_its_end() {
    let mut window = Window::open("4/8", ViewId::Explore);
    let has_row = |window: &Window| {
        let map = window.state().session().revealed().map.unwrap();
        (1..=325).all(|total| map.cell(crate::rules(&format!("25/{total}"))).is_some())
    };
    window.request(Request::TeachLesson("patterns".into()));
    window.change(|session| session.set_rules(crate::rules("9/30")));
    // No frame comes between the two, so the row cannot be taken in before the lesson ends.
    let state = &mut window.0.state_mut().state;
    state.act(|views, cx| views.explore.request_rows(25..=25, cx));
    state.request(Request::EndLesson);
    assert!(!has_row(&window));
    window.settle();
    assert!(has_row(&window));
}
