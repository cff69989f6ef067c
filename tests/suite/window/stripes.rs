//! The picture of the stripes.

use can_i_win::{
    analysis::{Detail, sweep},
    document::{Reveal, ViewId},
    game::Winner,
    solver::Control,
};
use egui::{Key, pos2};

use super::{Window, clipping::is_painted, export::svg_texts, map::picture};
use crate::rules;

fn stripes(code: &str) -> Window {
    let mut window = Window::open(code, ViewId::Explore);
    window.click("Stripes");
    window
}

#[test]
fn under_all_rules_the_arrows_follow_a_stripe_that_second_wins() {
    for (code, heading, last) in [
        ("23/70", "Odd max, by (total − 1) ÷ max", "7/22"),
        ("24/75", "Even max, by total ÷ (max + 1)", "8/27"),
        ("23/76/misere", "Odd max, by (total − 1) ÷ (max + 2)", "7/28/misere"),
        ("24/76/misere", "Even max, by (total − 1) ÷ (max + 1)", "8/28/misere"),
        ("24/75/reuse", "Every max, by total ÷ (max + 1)", "16/51/reuse"),
        ("24/76/reuse/misere", "Every max, by (total − 1) ÷ (max + 1)", "16/52/reuse/misere"),
    ] {
        let mut window = stripes(code);
        assert!(is_painted(&window, heading), "{code}");
        window.sees("and so on, by pairing. That is proved for every max.");
        // A click beside the cells gives the picture the keys, and chooses nothing.
        window.click_at(picture(&window, "Map of the stripes").left_top() + egui::vec2(2.0, 2.0));
        for _ in 0..8 {
            window.press(Key::ArrowDown);
            let game = window.state().session().rules();
            let cells = sweep(&[game], Detail::Winner, &Control::default()).unwrap();
            assert_eq!(cells[0].winner, Winner::Second, "{game}");
        }
        assert_eq!(window.code(), last);
    }
}

#[test]
fn the_other_axis_is_the_slack_and_the_arrows_stay_in_a_panel() {
    let mut window = stripes("15/100");
    window.click("View");
    window.click("Slack");
    window.press(Key::Escape);
    let picture = picture(&window, "Map of the stripes");
    // It spans slack 0 to 140, with max 2 at the bottom and 23 at the top, below a heading.
    let at_slack = |slack: f32| picture.left() + picture.width() * (slack + 0.5) / 141.0;
    window.click_at(pos2(at_slack(1.0), picture.bottom() - 3.0));
    assert_eq!(window.code(), "2/2");
    window.click_at(pos2(at_slack(46.0), picture.top() + 30.0));
    assert_eq!(window.code(), "23/230");
    for (key, code) in
        [(Key::ArrowRight, "23/229"), (Key::ArrowDown, "21/184"), (Key::ArrowLeft, "21/185")]
    {
        window.press(key);
        assert_eq!(window.code(), code);
    }
    // A row's ends, and a game that nobody wins, lead to the nearest cell.
    for (from, key, code) in [
        ("5/15", Key::ArrowLeft, "5/15"),
        ("5/1", Key::ArrowRight, "5/1"),
        ("5/2", Key::ArrowDown, "3/1"),
        ("5/99", Key::ArrowRight, "5/15"),
        ("1/1", Key::ArrowDown, "1/1"),
    ] {
        window.change(move |session| session.set_rules(rules(from)));
        window.press(key);
        assert_eq!(window.code(), code);
    }

    // The bands stay in sight beside a game with much slack.
    window.change(|session| session.set_rules(rules("24/40")));
    assert!(is_painted(&window, "0") && is_painted(&window, "260"));
    window.click("Reusable");
    assert!(is_painted(&window, "Every max, by total ÷ (max + 1)"));
}

#[test]
fn a_class_finds_the_stripes_before_the_sentence_tells_of_them() {
    let mut window = stripes("19/40");
    window.change(|session| session.set_reveal(Reveal::Map));
    window.sees("Map of the stripes");
    assert!(!window.spoken().contains("by pairing"));
}

#[test]
fn a_figures_title_names_its_axis_its_rules_and_its_formula() {
    let mut window = stripes("19/40/misere");
    let title = |window: &mut Window| svg_texts(window, "The whole map").replace('\n', " ");
    let expected = "Can I Win, if reaching the total loses: who wins, by max and rounds of pairs";
    assert!(title(&mut window).contains(expected));

    window.click("Every game");
    window.act(|views, cx| views.explore.type_axis("total - 2n".to_owned(), cx));
    super::map::choose(&mut window, "total == max + 3", "");
    let title = title(&mut window).replace("  ", " ");
    assert!(title.contains("by max and total − 2 × max, where total = max + 3"), "{title}");
}
