//! No text is cut off or runs into other text, in any view, at any size, in either language.

use can_i_win::{
    analysis::pattern::PATTERNS,
    app::AnyAction,
    formats::answers::Source,
    lessons::LessonAction,
    session::{Action, GameAction, Link, PrefsAction, Reveal, UserPattern, ViewId},
    t,
    text::{Language, name},
    views::{
        explore::logic::{ExploreAction, Layer, MapOptions, MapPicture},
        play::logic::{Hints, PlayAction, PlayOptions},
        practice::logic::PracticeAction,
        search::logic::{Picture, SearchAction, SearchOptions},
        strategy::logic::{StrategyAction, Tab},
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
    painted_texts(window).iter().any(|painted| painted.text == text)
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

/// Steps that each lead to another page, beyond those of `GAMES`.
fn other_pages() -> Vec<Vec<AnyAction>> {
    let map = |options| AnyAction::from(ExploreAction::SetMap(options));
    let search = |picture| SearchOptions { picture, ..SearchOptions::default() };
    let hints = PlayOptions { hints: Hints::Both, ..PlayOptions::default() };
    let modulo = UserPattern::new("", "second iff total % (max + 1) == 0");
    vec![
        vec![Action::SetRules(rules("10/40")).into(), Link::To(ViewId::Explore).into()],
        vec![map(MapOptions { layer: Layer::Length, ..MapOptions::default() })],
        vec![map(MapOptions { picture: MapPicture::EveryOpening, ..MapOptions::default() })],
        vec![map(MapOptions { picture: MapPicture::OddAndEven, ..MapOptions::default() })],
        vec![map(MapOptions {
            picture: MapPicture::OddAndEven,
            layer: Layer::Openings,
            enlarged: true,
            rows: Some([1, 40]),
            ..MapOptions::default()
        })],
        vec![
            map(MapOptions { enlarged: true, ..MapOptions::default() }),
            ExploreAction::ChoosePattern(modulo).into(),
        ],
        vec![map(MapOptions {
            layer: Layer::Length,
            rows: Some([1, 40]),
            ..MapOptions::default()
        })],
        vec![
            PlayAction::SetOptions(hints).into(),
            GameAction::LoadCode("40/130:40,1".into()).into(),
            Link::To(ViewId::Play).into(),
        ],
        vec![
            GameAction::LoadCode("15/100:3,9,12,6,15,14,13,11,10,8".into()).into(),
            Link::To(ViewId::Play).into(),
        ],
        vec![Link::To(ViewId::Strategy).into()],
        vec![GameAction::LoadCode("15/100:4,1".into()).into(), Link::To(ViewId::Strategy).into()],
        vec![Link::To(ViewId::Explore).into()],
        vec![map(MapOptions::default()), ExploreAction::ClosePattern.into()],
        vec![map(MapOptions { picture: MapPicture::EveryOpening, ..MapOptions::default() })],
        vec![GameAction::LoadCode("24/200:20,21,22,23,24,19,18,17".into()).into()],
        vec![Link::To(ViewId::Play).into()],
        vec![
            GameAction::LoadCode("15/100:9,3,1".into()).into(),
            Action::SetReveal(Reveal::Verdict).into(),
        ],
        vec![Action::SetReveal(Reveal::Everything).into()],
        vec![GameAction::LoadCode("15/100:4,9,6,1,15,3,14,7,13,8,12,10".into()).into()],
        vec![Link::Explain(rules("3/21/reuse")).into()],
        vec![Link::Explain(rules("10/100/reuse")).into()],
        vec![Link::Explain(rules("10/5/reuse")).into()],
        vec![Link::Explain(rules("13/72")).into()],
        vec![Link::Explain(rules("13/68")).into(), GameAction::Play(vec![13]).into()],
        vec![Link::Explain(rules("14/85/misere")).into()],
        vec![Link::Explain(rules("24/150")).into()],
        vec![Link::Explain(rules("10/40")).into()],
        vec![StrategyAction::OpenTab(Tab::Answers).into()],
        vec![StrategyAction::OpenTab(Tab::Tempting).into()],
        vec![
            Action::SetRules(rules("15/100")).into(),
            Link::Practise(Some(at(THREE_PICKS))).into(),
        ],
        vec![PracticeAction::Pick(9).into()],
        vec![PracticeAction::Hint.into()],
        vec![Link::Practise(Some(at("15/100:4,1"))).into(), PracticeAction::Pick(15).into()],
        vec![Action::SetRules(rules("14/85/misere")).into()],
        vec![PracticeAction::Hint.into()],
        vec![Action::SetRules(rules("40/82")).into()],
        vec![PracticeAction::Hint.into()],
        vec![Link::ShowTwins(rules("4/9")).into()],
        vec![SearchAction::SetOptions(search(Picture::Counts)).into()],
        vec![SearchAction::SetOptions(search(Picture::Tree)).into()],
        vec![SearchAction::GoTo(45).into()],
        vec![Link::Mark(Source::Text(answers(memo_on_sum))).into()],
        vec![Link::To(ViewId::Explore).into(), Action::SetReveal(Reveal::Nothing).into()],
        vec![LessonAction::Open("memoization".into()).into()],
        vec![LessonAction::End.into(), Action::SetReveal(Reveal::Everything).into()],
    ]
}

/// `zoom` is how the window scales its page at this size. The harness takes the size of the page.
fn assert_nothing_is_clipped(size: [f32; 2], zoom: f32, projector: bool) {
    let mut pages = Vec::new();
    for code in crate::sample(GAMES) {
        for &view in ViewId::VARIANTS {
            pages.push(vec![Action::SetRules(rules(code)).into(), Link::To(view).into()]);
        }
    }
    pages.extend(other_pages());

    let builder = Harness::builder().with_size(size.map(|side| side / zoom));
    let mut window = Window::build(builder, "4/8", ViewId::Explore);
    window.act(PrefsAction::SetProjector(projector));
    let mut found = Vec::new();
    for actions in pages {
        for action in actions {
            window.0.state_mut().state.apply(action);
        }
        for &language in Language::VARIANTS {
            window.act(PrefsAction::SetLanguage(Some(language)));
            let page = format!("{:?} of {}", window.state().workspace.view(), window.code());
            found.extend(faults(&window).iter().map(|fault| format!("{page}, {fault}")));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// A heatmap pans, but its numbers must still be whole, and stay within their cells.
#[test]
fn in_a_map_at_any_zoom() {
    let mut window = Window::open("4/9990/reuse", ViewId::Explore);
    let few_rows = MapOptions { enlarged: true, rows: Some([3, 5]), ..MapOptions::default() };
    window.act(ExploreAction::SetMap(few_rows));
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
        let builder = Harness::builder().with_size([960.0 / 0.9, 540.0 / 0.9]);
        let mut window = Window::build(builder, "4/8", ViewId::Explore);
        window.act(PrefsAction::SetLanguage(Some(language)));
        window.click(&t!("patterns"));
        let painted = painted_texts(&window);
        for pattern in PATTERNS.iter().filter(|pattern| !pattern.variant.reuse) {
            let name = name("pattern", pattern.id);
            let entry = painted.iter().rfind(|painted| painted.text.starts_with(&name)).unwrap();
            assert!(!entry.is_elided && entry.clip.contains_rect(entry.bounds), "{name}");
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
