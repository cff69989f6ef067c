//! Lesson files, in each of their formats.

use std::{fs, path::Path};

use can_i_win::{
    document::{Games, Lesson, Reveal, SceneKeys, UserPattern, ViewId},
    formats::lesson::to_text,
    lessons::{
        commands::{ADD_STOP, NEXT_STAGE},
        editing::add_stops,
        find,
    },
    session::Notice,
    solver::Style,
    views::{
        common::request::Request,
        explore::{self, Alignment, Layer, MapPicture, Parity, StripeAxis},
        play::{self, Hints, Seat},
        search::Panel,
        strategy::Page,
    },
};
use strum::VariantArray;
use tempfile::tempdir;

use crate::{driver::Driver, editing::set_caption};

pub const FORMAT_1: &str = include_str!("../data/formats/lesson.v1.toml");
pub const FORMAT_2: &str = include_str!("../data/formats/lesson.v2.toml");
const FORMAT_3: &str = include_str!("../data/formats/lesson.v3.toml");
const FORMAT_4: &str = include_str!("../data/formats/lesson.v4.toml");

/// The lesson in a file with these bytes, without that file's name.
pub fn read(bytes: impl AsRef<[u8]>) -> Result<Lesson, String> {
    let folder = tempdir().unwrap();
    let path = folder.path().join("lesson.toml");
    fs::write(&path, bytes).unwrap();
    let lesson = find(&path).map_err(|error| error.to_string())?;
    Ok(Lesson { file: None, ..lesson })
}

/// A lesson whose file is just within the limit.
pub fn largest_lesson() -> Lesson {
    let stop = format!("\n[[stop]]\ncaption = \"{}\"\ngame = \"4/8\"\n", "?".repeat(50));
    read(format!("version = 1\n{}", stop.repeat(((1 << 20) - 12) / stop.len()))).unwrap()
}

/// The lesson that the user is making.
pub fn own(app: &Driver) -> &Lesson {
    &app.session().document().lessons.own
}

/// Begins the lesson in a file with this text.
pub fn teach(app: &mut Driver, text: &str) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("lesson.toml");
    fs::write(&path, text).unwrap();
    app.request(Request::TeachLesson(path));
    assert_eq!(app.session().notice, None);
}

/// What `look` sees at each stage from here to the lesson's end.
pub fn see_each_stage<T>(app: &mut Driver, look: impl Fn(&Driver) -> T) -> Vec<T> {
    let mut seen = vec![look(app)];
    while app.applies(NEXT_STAGE) {
        app.run(NEXT_STAGE);
        seen.push(look(app));
    }
    seen
}

/// What the settings keep of the screen.
#[derive(Debug, PartialEq)]
pub struct Screen {
    pub games: Games,
    view: ViewId,
    reveal: Reveal,
    scenes: Vec<SceneKeys>,
}

pub fn screen(app: &Driver) -> Screen {
    let views = &app.workspace.views;
    Screen {
        games: app.session().document().games.clone(),
        view: app.workspace.view(),
        reveal: app.session().reveal,
        scenes: ViewId::VARIANTS.iter().map(|&view| views.get(view).scene()).collect(),
    }
}

/// The screen, with all that only a stop keeps.
fn look(app: &Driver) -> (Screen, usize, usize, Option<[f64; 2]>) {
    let views = &app.workspace.views;
    let coloured = views.strategy.sums.coloured_count();
    (screen(app), views.search.step, coloured, views.explore.zoom(app.session()))
}

pub fn teaching(text: &str) -> Driver {
    let mut app = Driver::open("9/30", ViewId::Explore);
    teach(&mut app, text);
    app
}

fn at_stop(text: &str, stop: usize) -> Driver {
    let mut app = teaching(text);
    app.request(Request::ShowStage { stop, stage: 0 });
    app
}

#[test]
fn a_lesson_of_format_1_opens_whole() {
    let lesson = read(FORMAT_1).unwrap();
    assert_eq!(lesson.title, "Every key, \"quoted\" and 中文");
    let [map, game, sums, search] = [0, 1, 2, 3].map(|stop| at_stop(FORMAT_1, stop));
    let scene = explore::Scene {
        layer: Layer::Length,
        axis: Some(Alignment::Formula),
        axis_formula: Some("(total - 1) / max".to_owned()),
        parity: Parity::Even,
        enlarged: true,
        rows: Some([4, 20]),
        filter: Some("even(max)".to_owned()),
        claim: Some("first".to_owned()),
        ..explore::Scene::default()
    };
    assert_eq!((&map.workspace.views.explore.scene, map.code().as_str()), (&scene, "10/40:3"));
    assert_eq!(
        game.workspace.views.play.scene,
        play::Scene { first: Seat::Person, second: Seat::Fallible, hints: Hints::Both }
    );
    assert_eq!(sums.workspace.views.strategy.scene.page, Page::Card);
    let search = search.workspace.views.search.scene;
    assert_eq!((search.style, search.memo, search.panel), (Style::CountDown, false, Panel::Stack));

    // The keys are written in another order, so they are compared as TOML.
    let mut expected = FORMAT_1.replace("version = 1", "version = 4").replace("10/40", "10/40:3");
    for gone in ["opening = 3\n", "grid = false\n", "view = \"explore\"\n"] {
        expected = expected.replace(gone, "");
    }
    let written: toml::Table = to_text(&lesson).unwrap().parse().unwrap();
    assert_eq!(written, expected.parse().unwrap());
}

#[test]
fn a_lesson_of_format_2_opens_whole_and_is_written_the_same() {
    let lesson = read(FORMAT_2).unwrap();
    assert_eq!(lesson.stops[0].view, ViewId::Practice);
    assert_eq!(
        at_stop(FORMAT_2, 1).workspace.views.explore.scene.picture(),
        MapPicture::Stripes(StripeAxis::Slack)
    );
    assert_eq!(lesson.stops[0].notes, "3, which makes 15 with their 12.");
    assert_eq!(lesson.stops[2].text.as_deref(), Some("One line.\nAnother, with \"quotes\"."));
    assert!(lesson.stops[3].is_caption_alone());
    // A caption alone is written with its blank text.
    let expected = FORMAT_2.replace("version = 2", "version = 4") + "text = \"\"\n";
    let expected = expected.replace("odd-and-even = true", "stripes = \"slack\"");
    assert_eq!(to_text(&lesson).unwrap(), expected);
}

#[test]
fn a_stop_that_measured_from_the_sum_keeps_its_axis_and_its_zoom() {
    let stop = |keys: &str| at_stop(&format!("version = 3\n[[stop]]\n{keys}"), 0);
    let app = stop("game = \"9/40\"\naxis = \"from-sum\"\nzoom = [-40, 5]");
    let explore = &app.workspace.views.explore;
    assert_eq!(explore.scene.axis_formula.as_deref(), Some("total - sum"));
    assert_eq!(explore.zoom(app.session()), Some([-40.0, 5.0]));

    // With reuse those releases showed the plain map.
    let app = stop("game = \"9/40/reuse\"\naxis = \"from-sum\"\nodd-and-even = true");
    assert_eq!(app.workspace.current().scene(), SceneKeys::default());
}

#[test]
fn keys_and_values_are_read_in_any_case_and_words_keep_theirs() {
    let loud = r#"
        VERSION = 2
        Title = "My Title"
        [[Stop]]
        Caption = "View = Strategy"
        NOTES = "Say It"
        Game = "3/21/Reuse"
        View = "Strategy"
        Reveal-To = 'MOVES'
        Grid = True
    "#;
    let lesson = read(loud).unwrap();
    let stop = &lesson.stops[0];
    assert_eq!(
        [&lesson.title, &stop.caption, &stop.notes],
        ["My Title", "View = Strategy", "Say It"]
    );
    let quiet = read(loud.to_lowercase()).unwrap();
    assert_eq!(**stop, stop.with_screen_of(&quiet.stops[0]));
}

#[test]
fn a_lesson_opens_the_same_however_it_was_saved() {
    let windows = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16, FORMAT_1.replace('\n', "\r").into_bytes()] {
        assert_eq!(read(bytes).unwrap(), read(FORMAT_1).unwrap());
    }
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (right, wrong, told) in [
        ("version = 1", "version = 5", "Line 1: This lesson has version 5"),
        ("\"10/40\"", "\"10/40:3,3\"", "Line 6: The move 3 is repeated"),
        ("\"explore\"", "\"map\"", "Line 7: unknown variant `map`"),
        ("layer =", "layers =", "Line 12: A stop has no key layers."),
        ("\"length\"", "\"long\"", "Line 12: unknown variant `long`"),
        ("opening = 3", "opening = 'three'", "Line 10: "),
        ("/ max", "/ mx", "Line 14: At character 15: \"mx\" is not known"),
        ("[4, 20]", "[\n4,\n20,\n30]", "Line 16: invalid length 3"),
        ("rows = [4, 20]", "rows.first = 4", "Line 16: Give two numbers in brackets"),
        ("rows = [4, 20]", "zoom = [4]", "Line 16: Give two numbers in brackets"),
        ("rows = [4, 20]", "zoom = [90, 30]", "Line 16: `zoom` needs its smaller number first"),
        ("rows = [4, 20]", "zoom = [30, 30]", "Line 16: `zoom` needs its smaller number first"),
        ("rows = [4, 20]", "zoom = [30, inf]", "Line 16: "),
        ("grid = false", "grid = 'no'", "Line 36: "),
        ("grid = false", "page = 'grid'", "Line 36: unknown variant `grid`"),
        ("memo = false", "Memo = 0", "Line 43: Write memo = true or memo = false"),
        ("from = 1", "from = \"1\"", "Line 25: A number in from must be whole"),
        ("to = 2", "to = -2", "Line 26: A number in to must be whole"),
        ("even(max)", "evn(max)", "Line 18: At character 1: \"evn\" is not known"),
        ("\"A game\"", "“A game”", "Line 22: "),
        ("game = \"4/9\"\n", "", "Line 38: This stop needs a game"),
        (
            "game = \"4/9\"",
            "game = \"4/9\"\ntext = \"Hi\"",
            "Line 38: A stop has either text or a game",
        ),
        (
            "game = \"4/9\"",
            &format!("notes = \"{}\"", "?".repeat(1001)),
            "Line 40: A stop's text and its notes",
        ),
        ("Sums", &"long ".repeat(50), "Line 32: A title or caption is limited to 200"),
    ] {
        let error = read(FORMAT_1.replace(right, wrong)).unwrap_err();
        assert!(error.starts_with(told), "{error}");
    }
    assert!(read("version = 1\nstop = []").unwrap_err().contains("at least one stop"));
    assert!(read("#".repeat(2 << 20)).unwrap_err().contains("limited to 1,024 KiB"));
    let lacks_game = "version = 4\n[[stop]]\ncaption = 'The map'\nview = 'explore'";
    assert!(read(lacks_game).unwrap_err().starts_with("Line 2: This stop needs a game"));
    assert!(find(Path::new("tests")).is_err());
}

#[test]
fn a_screen_that_is_added_comes_back_the_same_from_its_file() {
    let mut app = teaching(FORMAT_1);
    let mut seen = Vec::new();
    for stop in 0..4 {
        app.request(Request::ShowStage { stop, stage: 1 });
        app.run(ADD_STOP);
        seen.push(look(&app));
    }
    app.request(Request::EndLesson);
    let text = to_text(own(&app)).unwrap();
    teach(&mut app, &text);
    for (stop, seen) in seen.into_iter().enumerate() {
        app.request(Request::ShowStage { stop, stage: 0 });
        // A game and the safe sums step up to where they were.
        while look(&app) != seen
            && app.teaching.as_ref().unwrap().next_stage.is_some_and(|next| next.stop == stop)
        {
            app.run(NEXT_STAGE);
        }
        assert_eq!(look(&app), seen);
    }
}

#[test]
fn a_lesson_cannot_grow_past_what_can_be_opened() {
    fn add_largest(app: &mut Driver) {
        app.change(|session| _ = add_stops(session, &largest_lesson().stops));
    }
    let mut app = Driver::open("4/8", ViewId::Explore);
    add_largest(&mut app);
    assert!(own(&app).stops.len() > 12_000);
    for _ in 0..5 {
        app.run(ADD_STOP);
    }
    assert_eq!(app.session().notice, Some(Notice::LessonFull));
    let full = own(&app).clone();
    assert_eq!(read(to_text(&full).unwrap()).unwrap(), full);
    add_largest(&mut app);
    assert_eq!(own(&app), &full);

    // What is typed is kept, and then it is the file that is refused.
    set_caption(&mut app, 0, &"!".repeat(200));
    assert_eq!((own(&app).stops[0].caption.len(), to_text(own(&app))), (200, None));
}

#[test]
fn an_opening_is_read_as_that_move_played() {
    for (keys, codes) in [
        ("game = '4/8'\nopening = 1", &["4/8:1"][..]),
        ("game = '4/8:2'\nopening = 1", &["4/8:1"]),
        ("game = '4/8:2'\nopening = 1\nview = 'strategy'", &["4/8:2,1"]),
        ("game = '4/8:2'\nopening = 1\nview = 'play'", &["4/8:2,1"]),
        ("game = '4/8:2'\nopening = 1\nview = 'play'\nto = 1", &["4/8", "4/8:2", "4/8:2,1"]),
        ("game = '4/8:2'\nopening = 2\nview = 'strategy'", &["4/8:2"]),
        ("game = '4/8'\nopening = 9", &["4/8"]),
    ] {
        let text = format!("version = 2\n[[stop]]\ncaption = 'C'\n{keys}");
        assert!(!to_text(&read(&text).unwrap()).unwrap().contains("opening"), "{keys}");
        let seen = see_each_stage(&mut teaching(&text), Driver::code);
        assert_eq!(seen, codes, "{keys}");
    }
}

#[test]
fn a_lesson_of_format_3_opens_whole_and_is_written_the_same() {
    let lesson = read(FORMAT_3).unwrap();
    let ticks: Vec<_> = lesson.stops.iter().map(|stop| stop.worksheet).collect();
    assert_eq!(ticks, [Some(false), Some(true), Some(true)]);
    assert_eq!(to_text(&lesson).unwrap(), FORMAT_3.replace("version = 3", "version = 4"));
}

#[test]
fn a_lesson_of_format_4_opens_whole_and_is_written_the_same() {
    let map = at_stop(FORMAT_4, 0);
    let explore = &map.workspace.views.explore;
    assert_eq!(explore.zoom(map.session()), Some([10.5, 40.25]));
    assert_eq!(explore.scene.axis_formula.as_deref(), Some("total - max"));
    assert_eq!(explore.scene.pattern(), Some(UserPattern::new("odd(max)", "second")));
    let pages = [1, 2].map(|stop| at_stop(FORMAT_4, stop).workspace.views.strategy.scene.page);
    assert_eq!(pages, [Page::Tempting, Page::Answers]);
    assert_eq!(to_text(&read(FORMAT_4).unwrap()).unwrap(), FORMAT_4);
}

#[test]
fn a_lesson_of_any_format_teaches_the_same_once_it_is_saved_again() {
    for text in [FORMAT_1, FORMAT_2, FORMAT_3, FORMAT_4] {
        let lesson = read(text).unwrap();
        let saved = to_text(&lesson).unwrap();
        assert_eq!(read(&saved).unwrap(), lesson);
        let [before, after] = [text, &saved].map(|text| see_each_stage(&mut teaching(text), look));
        assert!(before.len() >= lesson.stops.len());
        assert_eq!(after, before);
    }
}

#[test]
fn blank_formulas_and_a_blank_caption_are_no_mistake() {
    let text = "version = 3\n[[stop]]\ngame = '4/8'\nwhere = ''\nclaim = ' '\naxis-formula = ''\n\
                [[stop]]\ncaption = ''";
    let app = teaching(text);
    let scene = &app.workspace.views.explore.scene;
    assert_eq!(scene.pattern(), Some(UserPattern::new("", " ")));
    assert_eq!(scene.alignment(), Alignment::Formula);
    assert!(read(text).unwrap().stops[1].is_caption_alone());
}
