//! No text is cut off or runs into other text, in any view, at any size, in either language.

use can_i_win::{
    analysis::pattern::PATTERNS,
    app::State,
    document::{Reveal, UserPattern, ViewId},
    formats::answers::Source,
    game::Variant,
    t,
    text::{Language, name},
    views::common::algorithm::AlgorithmPage,
    views::{
        common::request::Request,
        explore::{Layer, Scene, StripeAxis},
        play::{GO_ON, HINT, Hints, SHOW_ME},
        search::Picture,
        strategy::Page,
    },
};
use egui::{Key, Rect, Role, Shape, epaint::TextShape};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use strum::VariantArray;

use super::{Window, practice::THREE_PICKS};
use crate::{
    at,
    check::{answers, memo_on_sum},
    rules,
};

/// Each is shown in every view.
const GAMES: [&str; 6] = ["15/100", "15/61", "40/130", "40/670", "5/50", "40/10000/reuse/misere"];

/// Text as it was painted.
struct Painted {
    text: String,
    /// Around its ink.
    bounds: Rect,
    clip: Rect,
    is_elided: bool,
}

fn collect_texts<'a>(shape: &'a Shape, texts: &mut Vec<&'a TextShape>) {
    match shape {
        Shape::Text(text) if !text.galley.text().trim().is_empty() => texts.push(text),
        Shape::Vec(shapes) => {
            for shape in shapes {
                collect_texts(shape, texts);
            }
        }
        _ => {}
    }
}

fn painted_texts(window: &Window) -> Vec<Painted> {
    let mut painted = Vec::new();
    for clipped in &window.0.output().shapes {
        let mut texts = Vec::new();
        collect_texts(&clipped.shape, &mut texts);
        painted.extend(texts.into_iter().map(|text| Painted {
            text: text.galley.text().lines().next().unwrap().to_owned(),
            // A glyph's box has a blank pixel around it.
            bounds: text.visual_bounding_rect().shrink(1.0),
            clip: clipped.clip_rect.intersect(window.0.ctx.content_rect()),
            is_elided: text.galley.elided,
        }));
    }
    painted
}

/// For text that screen readers are not told, such as the labels of an axis.
pub fn is_painted(window: &Window, text: &str) -> bool {
    times_painted(window, text) > 0
}

pub fn times_painted(window: &Window, text: &str) -> usize {
    painted_texts(window).iter().filter(|painted| painted.text == text).count()
}

/// The places of the nodes with this role, in points.
fn places(window: &Window, role: Role) -> Vec<Rect> {
    let mut places = Vec::new();
    for node in window.0.query_all_by_role(role) {
        if let Some(at) = node.accesskit_node().raw_bounds() {
            places.push(Rect::from_x_y_ranges(
                at.x0 as f32..=at.x1 as f32,
                at.y0 as f32..=at.y1 as f32,
            ));
        }
    }
    places
}

fn faults(window: &Window) -> Vec<String> {
    let scroll_bars = places(window, Role::ScrollBar);
    let pictures = places(window, Role::Image);
    let mut texts = painted_texts(window);
    let mut faults = Vec::new();
    for Painted { text, bounds, clip, is_elided } in &texts {
        // What scrolls or pans has to end somewhere.
        let bars = scroll_bars.iter().filter(|bar| clip.expand(12.0).contains_rect(**bar));
        let scrolls_down = bars.clone().any(|bar| bar.height() > bar.width());
        let scrolls_across = bars.clone().any(|bar| bar.width() > bar.height());
        let pans = pictures.iter().any(|picture| picture.expand(2.0).contains_rect(*clip));
        let fits_down = clip.top() <= bounds.top() && bounds.bottom() <= clip.bottom();
        let fits_across = clip.left() <= bounds.left() && bounds.right() <= clip.right();
        if *is_elided {
            faults.push(format!("shortened: {text}"));
        } else if !(pans || (fits_down || scrolls_down) && (fits_across || scrolls_across)) {
            faults.push(format!("cut off: {text}, at {bounds:?} in {clip:?}"));
        }
    }
    for text in &mut texts {
        text.bounds = text.bounds.intersect(text.clip);
    }
    texts.retain(|text| text.bounds.is_positive());
    for (index, one) in texts.iter().enumerate() {
        for other in &texts[..index] {
            if one.bounds.intersect(other.bounds).size().min_elem() > 1.0 {
                faults.push(format!("overlap: {} and {}", one.text, other.text));
            }
        }
    }
    faults
}

fn set_rules(state: &mut State, code: &str) {
    state.change(|session| session.set_rules(rules(code)));
}

fn open_game(state: &mut State, code: &str, view: ViewId) {
    state.change(|session| session.open_code(code));
    state.request(Request::Open(view));
}

/// An open pattern stays open.
fn set_map(state: &mut State, map: Scene) {
    let scene = &mut state.workspace.views.explore.scene;
    *scene = Scene { filter: scene.filter.take(), claim: scene.claim.take(), ..map };
}

fn hint(state: &mut State) {
    state.act(|_, cx| cx.run(HINT));
}

/// Steps that each lead to another page, beyond those of `GAMES`.
const OTHER_PAGES: &[fn(&mut State)] = &[
    |state| {
        set_rules(state, "10/40");
        state.request(Request::Open(ViewId::Explore));
    },
    |state| set_map(state, Scene { layer: Layer::Length, ..Scene::default() }),
    |state| set_map(state, Scene { every_opening: true, ..Scene::default() }),
    |state| {
        set_map(
            state,
            Scene { stripes: Some(StripeAxis::Rounds), enlarged: true, ..Scene::default() },
        )
    },
    |state| {
        let all_rows = Scene { enlarged: true, rows: Some([1, 40]), ..Scene::default() };
        set_map(
            state,
            Scene { stripes: Some(StripeAxis::Slack), layer: Layer::Openings, ..all_rows },
        );
    },
    |state| {
        set_map(state, Scene { enlarged: true, ..Scene::default() });
        let modulo = UserPattern::new("", "second iff total % (max + 1) == 0");
        state.act(|views, cx| views.explore.choose_pattern(modulo, cx));
    },
    |state| set_map(state, Scene { layer: Layer::Length, rows: Some([1, 40]), ..Scene::default() }),
    |state| {
        state.act(|views, _| views.play.scene.hints = Hints::Both);
        open_game(state, "40/130:40,1", ViewId::Play);
    },
    |state| open_game(state, "15/100:3,9,12,6,15,14,13,11,10,8", ViewId::Play),
    |state| state.request(Request::Open(ViewId::Strategy)),
    |state| open_game(state, "15/100:4,1", ViewId::Strategy),
    |state| state.request(Request::Open(ViewId::Explore)),
    |state| {
        set_map(state, Scene::default());
        state.act(|views, cx| views.explore.close_pattern(cx));
    },
    |state| set_map(state, Scene { every_opening: true, ..Scene::default() }),
    |state| open_game(state, "24/200:20,21,22,23,24,19,18,17", ViewId::Explore),
    |state| state.request(Request::Open(ViewId::Play)),
    |state| state.act(|_, cx| cx.run(GO_ON)),
    |state| {
        open_game(state, "15/100:9,3,1", ViewId::Play);
        state.change(|session| session.set_reveal(Reveal::Verdict));
    },
    |state| state.change(|session| session.set_reveal(Reveal::Everything)),
    |state| open_game(state, "15/100:4,9,6,1,15,3,14,7,13,8,12,10", ViewId::Play),
    |state| open_game(state, "3/21/reuse", ViewId::Strategy),
    |state| open_game(state, "10/100/reuse", ViewId::Strategy),
    |state| open_game(state, "10/5/reuse", ViewId::Strategy),
    |state| open_game(state, "13/72", ViewId::Strategy),
    |state| {
        open_game(state, "13/68", ViewId::Strategy);
        state.change(|session| session.play(&[13]));
    },
    |state| open_game(state, "14/85/misere", ViewId::Strategy),
    |state| open_game(state, "24/150", ViewId::Strategy),
    |state| open_game(state, "15/61", ViewId::Strategy),
    |state| open_game(state, "9/30/misere:1,2", ViewId::Strategy),
    |state| open_game(state, "8/34", ViewId::Strategy),
    |state| open_game(state, "40/81", ViewId::Strategy),
    |state| open_game(state, "10/40", ViewId::Strategy),
    |state| state.act(|views, _| views.strategy.scene.page = Page::Answers),
    |state| state.act(|views, _| views.strategy.scene.page = Page::Tempting),
    |state| {
        set_rules(state, "15/100");
        state.request(Request::Practise(Some(at(THREE_PICKS))));
    },
    |state| state.act(|views, cx| views.practice.pick(9, cx)),
    |state| state.act(|_, cx| cx.run(SHOW_ME)),
    |state| {
        state.request(Request::Practise(Some(at("15/100:4,1"))));
        state.act(|views, cx| views.practice.pick(15, cx));
    },
    |state| set_rules(state, "14/85/misere"),
    hint,
    |state| set_rules(state, "40/82"),
    hint,
    |state| state.request(Request::ShowTwins(rules("4/9"))),
    |state| state.act(|views, _| views.search.scene.picture = Picture::Counts),
    |state| state.act(|views, _| views.search.scene.picture = Picture::Tree),
    |state| state.act(|views, _| views.search.go_to(45)),
    |state| open_game(state, "24/60:3", ViewId::Search),
    |state| open_game(state, "10/100/reuse", ViewId::Search),
    |state| state.request(Request::OpenAlgorithm(AlgorithmPage::TryEveryMove)),
    |state| state.request(Request::OpenAlgorithm(AlgorithmPage::Remember)),
    |state| state.request(Request::Mark(Source::Text(answers(memo_on_sum)))),
    |state| {
        state.request(Request::Open(ViewId::Explore));
        state.change(|session| session.set_reveal(Reveal::Nothing));
    },
    |state| state.request(Request::TeachLesson("memoization".into())),
    |state| {
        state.request(Request::EndLesson);
        state.change(|session| session.set_reveal(Reveal::Everything));
    },
];

fn faults_in_each_language(window: &mut Window) -> Vec<String> {
    let mut found = Vec::new();
    for &language in Language::VARIANTS {
        window.change(move |session| session.set_language(Some(language)));
        let page = format!("{:?} of {}", window.state().workspace.view(), window.code());
        found.extend(faults(window).iter().map(|fault| format!("{page}, {fault}")));
        // A lesson's page has no room for both bars, and scrolls.
        if window.state().session().is_quiet() && window.state().teaching.is_none() {
            window.change(|session| session.shows_menu = true);
            found.extend(faults(window).iter().map(|fault| format!("{page}, menu, {fault}")));
            window.change(|session| session.shows_menu = false);
        }
    }
    found
}

/// `zoom` is how the window scales its page at this size. The harness takes the size of the page.
fn assert_nothing_is_clipped(size: [f32; 2], zoom: f32, projector: bool) {
    let builder = Harness::builder().with_size(size.map(|side| side / zoom));
    let mut window = Window::build(builder, "4/8", ViewId::Explore);
    window.change(move |session| session.set_projector(projector));
    let mut found = Vec::new();
    for code in crate::sample(GAMES) {
        for &view in ViewId::VARIANTS {
            let state = &mut window.0.state_mut().state;
            set_rules(state, code);
            state.request(Request::Open(view));
            found.extend(faults_in_each_language(&mut window));
        }
    }
    for go_to_page in OTHER_PAGES {
        go_to_page(&mut window.0.state_mut().state);
        found.extend(faults_in_each_language(&mut window));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// A heatmap pans, but its numbers must still be whole, and stay within their cells.
#[test]
fn in_a_map_at_any_zoom() {
    let mut window = Window::open("4/9990/reuse", ViewId::Explore);
    let few_rows = Scene { enlarged: true, rows: Some([3, 5]), ..Scene::default() };
    window.act(|views, _| views.explore.scene = few_rows);
    for _ in 0..6 {
        window.press(Key::Plus);
        assert_eq!(faults(&window), Vec::<String>::new());
        for Painted { text, bounds, clip, .. } in painted_texts(&window) {
            assert!(clip.contains_rect(bounds), "{text}");
        }
    }
    // The zoom has stayed on the current game, whose neighbour is numbered in all three rows.
    assert!(painted_texts(&window).iter().filter(|painted| painted.text == "9989").count() >= 3);
}

#[test]
fn in_the_menu_of_patterns() {
    for &language in Language::VARIANTS {
        for code in ["4/8", "4/8/misere"] {
            let builder = Harness::builder().with_size([960.0 / 0.9, 540.0 / 0.9]);
            let mut window = Window::build(builder, code, ViewId::Explore);
            window.change(move |session| session.set_language(Some(language)));
            window.click(&t!("patterns"));
            let painted = painted_texts(&window);
            let variant = Variant { reuse: false, misere: code.ends_with("misere") };
            for pattern in PATTERNS.iter().filter(|pattern| pattern.variant == variant) {
                let name = name("pattern", pattern.id);
                let entry =
                    painted.iter().rfind(|painted| painted.text.starts_with(&name)).unwrap();
                assert!(!entry.is_elided && entry.clip.contains_rect(entry.bounds), "{name}");
            }
        }
    }
}

#[test]
fn in_the_smallest_window() {
    // A smaller one is scaled down until it has at least this page.
    assert_nothing_is_clipped([1060.0, 600.0], 1.0, false);
}

#[test]
fn on_the_projector() {
    assert_nothing_is_clipped([1366.0, 768.0], 1.25, true);
}

#[test]
fn in_a_large_window() {
    assert_nothing_is_clipped([1920.0, 1080.0], 1.0, false);
}

#[test]
fn the_sheet_of_keys_fits_across_the_window() {
    for (size, projector) in
        [([960.0, 540.0], false), ([1366.0, 768.0], true), ([1920.0, 1080.0], false)]
    {
        let mut window = Window::build(Harness::builder().with_size(size), "4/8", ViewId::Explore);
        window.change(move |session| session.prefs.projector = projector);
        window.press(Key::F1);
        assert!(is_painted(&window, "On the board"));
        let mut faults = faults(&window);
        // The sheet lies over the page.
        faults.retain(|fault| !fault.starts_with("overlap"));
        assert_eq!(faults, [""; 0], "{size:?}");
    }
}
