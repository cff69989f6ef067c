use can_i_win::{
    app::commands::in_view,
    document::{Reveal, UserPattern, ViewId},
    formats::answers::Source,
    views::{common::request::Request, play::Hints},
};
use egui::{Key, Shape};
use egui_kittest::kittest::Queryable;
use strum::VariantArray;

use super::Window;
use crate::rules;

/// What is spoken, and the kind, colour and text of everything painted, with the total blanked.
pub fn shown(window: &Window) -> String {
    fn describe(shape: &Shape) -> String {
        match shape {
            Shape::Vec(shapes) => shapes.iter().map(describe).collect(),
            Shape::Text(text) => format!(
                "{} {:?}\n",
                text.galley.text(),
                text.galley.job.sections.first().map(|part| part.format.color)
            ),
            Shape::Rect(rect) => {
                format!("{:?} {:?} {:?}\n", rect.fill, rect.stroke, rect.corner_radius)
            }
            Shape::Mesh(mesh) => format!(
                "{:?}\n",
                mesh.vertices.iter().map(|vertex| vertex.color).collect::<Vec<_>>()
            ),
            other => format!("{:?}\n", std::mem::discriminant(other)),
        }
    }
    let painted: String =
        window.0.output().shapes.iter().map(|clipped| describe(&clipped.shape)).collect();
    (window.spoken() + &painted)
        .replace(&window.state().session().rules().total().to_string(), "TOTAL")
}

/// Every view of a game, with the pointer on a tile where there is one.
fn tour(window: &mut Window, code: &str, reveal: Reveal) -> Vec<String> {
    let game = rules(code);
    window.change(move |session| session.set_rules(game));
    window.change(move |session| session.set_reveal(reveal));
    window.request(Request::Mark(Source::Text(format!("10,{},true", game.total()))));
    let mut look = |view| {
        window.request(Request::Open(view));
        window.0.query_all_by_label_contains("Pick 3").take(1).for_each(|tile| tile.hover());
        window.0.run_steps(6);
        let seen = shown(window);
        window.0.remove_cursor();
        seen
    };
    ViewId::VARIANTS.iter().map(|&view| look(view)).collect()
}

#[test]
fn hidden_a_won_a_lost_and_an_unreachable_game_look_the_same() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.act(|views, _| views.play.scene.hints = Hints::Both);
    window.act(|views, cx| views.explore.choose_pattern(UserPattern::new("", "first"), cx));
    window.press(Key::M);
    let [won, lost, unreachable] =
        ["10/37", "10/44", "10/77"].map(|code| tour(&mut window, code, Reveal::Nothing));
    assert!(won == lost && won == unreachable);
    assert!(!won[0].contains("Every opening loses"));

    // The comparison can tell: revealed, every view differs.
    let [won, lost] = ["10/37", "10/44"].map(|code| tour(&mut window, code, Reveal::Everything));
    assert!(won.iter().zip(&lost).all(|(won, lost)| won != lost));
}

#[test]
fn a_hidden_total_below_zero_is_labelled_as_it_is() {
    let mut window = Window::open("4/-5", ViewId::Explore);
    window.press(Key::H);
    assert!(shown(&window).contains("total TOTAL"));
}

#[test]
fn the_rest_of_a_line_that_was_followed_is_hidden_too() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.press(Key::ArrowRight);
    window.sees("Go to move 3, the first player's 4");
    window.click("Classroom");
    window.click("Hide answers");
    for key in [Key::End, Key::ArrowRight] {
        window.press(key);
    }
    assert_eq!(window.code(), "4/8:3");
    window.sees("Moves toward 8: 3\n");
    assert!(!window.spoken().contains("move 2"));
    window.press(Key::R);
    window.sees("From here, first player wins in 2 moves");
}

#[test]
fn hidden_a_slip_and_a_winning_move_look_the_same() {
    let look = |code: &str, view, reveal| {
        let mut window = Window::open(code, view);
        window.change(move |session| session.set_reveal(reveal));
        let needed = window.state().session().board().needed().to_string();
        shown(&window).replace(&format!("{needed} to go"), "")
    };
    for view in [ViewId::Explore, ViewId::Play, ViewId::Strategy] {
        // The 3 throws away a win at the one total, and keeps it at the other.
        let [slip, win] = ["15/102:3", "15/101:3"];
        assert!(look(slip, view, Reveal::Nothing) == look(win, view, Reveal::Nothing), "{view:?}");
        assert!(look(slip, view, Reveal::Moves) != look(win, view, Reveal::Moves), "{view:?}");
    }
}

#[test]
fn a_clicker_reveals_the_verdict_the_moves_the_strip_and_the_map() {
    let mut window = Window::open("4/8", ViewId::Explore);
    let stages = [
        "canIWin(4, 8) = true",
        "Pick 3: First player wins",
        "Strip of every total",
        "Map of every game",
    ];
    window.press(Key::H);
    for revealed in 0..=4 {
        assert_eq!(
            stages.map(|text| window.spoken().contains(text)),
            [0, 1, 2, 3].map(|stage| stage < revealed)
        );
        window.press(Key::PageDown);
    }
    window.press(Key::PageUp);
    assert_eq!(window.state().session().reveal, Reveal::Strip);
}

#[test]
fn the_help_sheet_lists_every_command_and_no_keys_clash() {
    let mut window = Window::open("4/8", ViewId::Explore);
    window.press(Key::Questionmark);
    for &view in ViewId::VARIANTS {
        for shortcut in in_view(window.state(), view, true) {
            window.sees(&shortcut.command.hint());
        }
    }
    window.press(Key::Escape);
    assert!(!window.spoken().contains("Everywhere"));
    for &view in ViewId::VARIANTS {
        let shortcuts = in_view(window.state(), view, false);
        let keys: Vec<_> = shortcuts.iter().flat_map(|shortcut| shortcut.command.keys).collect();
        assert!(
            keys.iter().enumerate().all(|(index, key)| !keys[..index].contains(key)),
            "{view:?}"
        );
    }
}
