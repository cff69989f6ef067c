//! The settings file, in each of its formats.

use std::fs;

use can_i_win::{
    analysis::practice::Level,
    document::{CompletedLevel, Game, Patterns, Reveal, UserPattern, ViewId},
    formats::{
        lesson::to_text,
        settings::{Prefs, Theme, WindowSize},
    },
    solver::Style,
    text::Language,
    text::listing::CodeLanguage,
    views::{
        common::request::Request,
        explore::{self, Alignment, Layer, Parity},
        play::{self, Hints, Seat},
        search::{self, Panel, Picture},
        strategy::Page,
    },
    work::Folders,
};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{
    driver::{Driver, swept},
    lessons::own,
    rules,
};

pub const SETTINGS_V1: &str = include_str!("../data/formats/settings.v1.json");
pub const SETTINGS_V2: &str = include_str!("../data/formats/settings.v2.json");
pub const SETTINGS_V3: &str = include_str!("../data/formats/settings.v3.json");
const SETTINGS_V4: &str = include_str!("../data/formats/settings.v4.json");
pub const SETTINGS_V5: &str = include_str!("../data/formats/settings.v5.json");
pub const SETTINGS_V6: &str = include_str!("../data/formats/settings.v6.json");

pub fn open(home: &TempDir) -> Driver {
    let folders = Folders { config: home.path().into(), cache: home.path().join("cache") };
    Driver::new(swept(), Some(folders))
}

pub fn with_settings(bytes: impl AsRef<[u8]>) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.json"), bytes).unwrap();
    home
}

/// Opens these settings, and then what is written in their place.
fn open_twice(text: &str) -> Vec<Driver> {
    let home = with_settings(text);
    let as_found = open(&home);
    let mut app = open(&home);
    for projector in [!app.session().prefs.projector, app.session().prefs.projector] {
        app.change(move |session| session.set_projector(projector));
    }
    drop(app);
    assert_eq!(written(&home)["version"], 6);
    vec![as_found, open(&home)]
}

fn written(home: &TempDir) -> Value {
    fs::read_to_string(home.path().join("settings.json")).unwrap().parse().unwrap()
}

/// What a window writes that has opened these settings. The file goes first, so that all of it must
/// come from the state.
fn written_again(text: &str) -> Value {
    let home = with_settings(text);
    let mut app = open(&home);
    assert_eq!(app.session().notice, None);
    fs::remove_file(home.path().join("settings.json")).unwrap();
    for view in [ViewId::Check, ViewId::Explore, app.workspace.view()] {
        app.request(Request::Open(view));
    }
    drop(app);
    written(&home)
}

pub fn lines(game: &Game) -> Vec<String> {
    game.lines().iter().map(ToString::to_string).collect()
}

#[test]
fn settings_of_format_1_open_whole() {
    // Also as an editor on Windows would save them again.
    let windows = format!("\u{feff}{}", SETTINGS_V1.replace('\n', "\r\n"));
    for app in [SETTINGS_V1, &windows].into_iter().flat_map(open_twice) {
        let views = &app.workspace.views;
        assert_eq!((app.code().as_str(), &app.session().notice), ("12/70:3,9", &None));
        assert_eq!((app.session().game().moves(), app.session().game().seen()), (3, &[3, 9][..]));
        assert_eq!(lines(&app.session().document().games.shelf[0]), ["10/100/reuse:1,10"]);
        assert_eq!((app.workspace.view(), app.session().reveal), (ViewId::Play, Reveal::Moves));
        let prefs = Prefs {
            theme: Theme::Dark,
            projector: true,
            pace_ms: 1500,
            steps_per_second: 30,
            ..Prefs::default()
        };
        assert_eq!(app.session().prefs, prefs);
        let explore = explore::Scene {
            layer: Layer::Openings,
            axis: Some(Alignment::Formula),
            axis_formula: Some("total - sum".to_owned()),
            parity: Parity::Odd,
            enlarged: true,
            ..explore::Scene::default()
        };
        assert_eq!(views.explore.scene, explore);
        assert_eq!(
            views.play.scene,
            play::Scene { first: Seat::Fallible, second: Seat::Person, hints: Hints::Second }
        );
        let search = search::Scene {
            style: Style::CountDown,
            memo: false,
            picture: Picture::Counts,
            panel: Panel::Code,
            ..search::Scene::default()
        };
        assert_eq!(views.search.scene, search);
    }
}

#[test]
fn settings_of_format_2_open_whole() {
    for app in open_twice(SETTINGS_V2) {
        let views = &app.workspace.views;
        assert_eq!((app.code().as_str(), &app.session().notice), ("12/70/misere:3,9", &None));
        assert_eq!(
            lines(app.session().game()),
            ["12/70/misere:3,4,5", "12/70/misere:7", "12/70/misere:3,9,1"]
        );
        assert_eq!(
            (
                lines(&app.session().document().games.shelf[0]),
                app.session().document().games.shelf[0].cursor()
            ),
            (vec!["40/130:32".to_owned()], 0)
        );
        assert_eq!((app.workspace.view(), app.session().reveal), (ViewId::Strategy, Reveal::Map));
        let patterns = Patterns {
            named: [("Lone <wins>".to_owned(), UserPattern::new("openings == 1", ""))].into(),
            unsaved: vec![UserPattern::new("odd(max)", "second")],
            axis: "(total - 1) / max".to_owned(),
        };
        assert_eq!(app.session().document().patterns, patterns);
        assert_eq!(
            app.session().prefs,
            Prefs { folder: Some("/exports".to_owned()), ..Prefs::default() }
        );
        let explore = explore::Scene {
            axis: Some(Alignment::Formula),
            axis_formula: Some(patterns.axis),
            every_opening: true,
            // Open fields are in sight only there.
            enlarged: true,
            rows: Some([5, 30]),
            filter: Some("odd(max)".to_owned()),
            claim: Some("second".to_owned()),
            ..explore::Scene::default()
        };
        assert_eq!(views.explore.scene, explore);
        assert_eq!(views.play.scene, play::Scene::AGAINST_COMPUTER);
        let search = search::Scene {
            picture: Picture::Twins,
            enlarged: true,
            panel: Panel::Code,
            ..search::Scene::default()
        };
        assert_eq!(views.search.scene, search);
        assert_eq!(
            to_text(own(&app)).unwrap(),
            "version = 4\ntitle = \"Mine\"\n\n[[stop]]\ncaption = \"Why?\"\ngame = \"4/8\"\nview = \"strategy\"\n"
        );
    }
}

#[test]
fn what_format_2_spells_otherwise_or_leaves_out_keeps_its_meaning() {
    let text = r#"{"version": 2, "reveal": "map", "play": {"hints": "both"}, "language": "en",
        "window": {"size": [1000, 600], "maximized": true}}"#;
    for app in open_twice(text) {
        assert_eq!(
            (app.session().reveal, app.workspace.views.play.scene.second),
            (Reveal::Everything, Seat::Perfect)
        );
        assert_eq!(app.session().prefs.language, Some(Language::En));
        assert_eq!(
            app.session().prefs.window,
            Some(WindowSize { size: [1000, 600], maximized: true })
        );
    }
}

/// Adds the options of each view that has none, as a new window has them. Every view is written.
fn add_views_as_new(options: &mut Value) {
    let as_new = json!({
        "check": {}, "explore": {}, "play": {"second": "perfect"}, "practice": {},
        "search": {}, "strategy": {},
    });
    for (view, new_options) in as_new.as_object().unwrap() {
        options.as_object_mut().unwrap().entry(view).or_insert(new_options.clone());
    }
}

#[test]
fn settings_of_formats_3_to_5_open_whole_and_are_written_with_their_keys_moved() {
    for text in [SETTINGS_V3, SETTINGS_V4, SETTINGS_V5] {
        let mut expected: Value = text.parse().unwrap();
        let keys = expected.as_object_mut().unwrap();
        let formulas = keys.remove("formulas").unwrap();
        keys.remove("search-from-play");
        for list in ["completed-levels", "earlier-lessons"] {
            keys.entry(list).or_insert(json!([]));
        }
        expected["version"] = json!(6);
        expected["size-steps"] = json!(0);
        expected["axis-formula"] = formulas["axis"].clone();
        let options = &mut expected["options"];
        options["explore"]["axis-formula"] = formulas["axis"].clone();
        options["explore"]["where"] = formulas["where"].clone();
        options["explore"]["claim"] = formulas["claim"].clone();
        options["strategy"] = json!({"page": "answers"});
        add_views_as_new(options);
        assert_eq!(written_again(text), expected);
    }
    let app = open(&with_settings(SETTINGS_V4));
    assert_eq!(app.session().game().lines().len(), 2);
    let levels = [
        CompletedLevel::new(rules("15/100"), Level::Picks(2)),
        CompletedLevel::new(rules("3/21/reuse/misere"), Level::WholeGame),
    ];
    assert_eq!(app.session().document().levels.completed, levels);
}

#[test]
fn settings_of_format_6_open_whole_and_are_written_the_same() {
    assert_eq!(written_again(SETTINGS_V6), SETTINGS_V6.parse::<Value>().unwrap());

    let mut app = open(&with_settings(SETTINGS_V6));
    let views = &app.workspace.views;
    assert_eq!(views.explore.scene.pattern(), Some(UserPattern::new("odd(max", "second")));
    assert_eq!(views.explore.scene.axis_formula.as_deref(), Some("total - max"));
    assert_eq!(app.session().document().patterns.axis, "(total - 1) / max");
    assert_eq!(
        (views.strategy.scene.page, views.search.scene.code),
        (Page::Tempting, CodeLanguage::Cpp)
    );
    app.request(Request::TeachOwnFrom(0));
    assert_eq!(app.workspace.views.explore.zoom(app.session()), Some([10.5, 40.25]));
}

/// Unlike the fixtures, a window writes no options for a view that is as new, and writes blank formulas.
#[test]
fn what_a_window_of_format_5_wrote_opens_whole() {
    let stops = json!([
        {"game": "4/8:1,2", "second": "perfect", "to": 2, "view": "play"},
        {"enlarged": true, "game": "4/8:1,2"},
        {"game": "4/8:1,2", "view": "strategy"},
        {"game": "4/8", "view": "practice"},
        {"from": 1, "game": "4/8", "panel": "code", "view": "search"},
        {"game": "4/8", "view": "check"},
    ]);
    let settings = json!({
        "formulas": {"axis": "", "claim": "", "open": false, "where": ""},
        "game": {"code": "4/8:1,2", "cursor": 2, "unseen": 0},
        "lesson": {"stop": stops},
        "options": {"explore": {"enlarged": true}},
        "patterns": {}, "projector": false, "reveal": "everything", "search-from-play": false,
        "shelf": [], "theme": "system", "unsaved-patterns": [], "version": 5, "view": "check",
        "window": {"maximized": false, "size": [1200, 800]},
    });
    let again = written_again(&settings.to_string());
    for key in ["game", "unsaved-patterns", "view", "window"] {
        assert_eq!(again[key], settings[key], "{key}");
    }
    let mut options = settings["options"].clone();
    add_views_as_new(&mut options);
    assert_eq!(again["options"], options);
    assert_eq!(again["lesson"]["stop"], stops);
}

#[test]
fn what_format_5_kept_out_of_sight_is_not_lost() {
    let settings = json!({
        "version": 5,
        "options": {"play": {}},
        "formulas": {"open": false, "where": "odd(", "claim": "", "axis": "total - max"},
        "search-from-play": true,
    });
    for app in open_twice(&settings.to_string()) {
        let patterns = &app.session().document().patterns;
        assert_eq!(patterns.unsaved, [UserPattern::new("odd(", "")]);
        assert_eq!((patterns.axis.as_str(), &app.session().notice), ("total - max", &None));
        let views = &app.workspace.views;
        assert_eq!(views.explore.scene, explore::Scene::default());
        assert_eq!(views.play.scene.second, Seat::Person);
        assert_eq!(views.search.scene, search::Scene::default());
    }
}

#[test]
fn the_stops_in_earlier_settings_are_converted_as_a_files_are() {
    let lesson = json!({"title": "Mine", "stop": [
        {"game": "4/8", "view": "strategy", "grid": true, "opening": 3, "memo": false},
        {"game": "4/8", "axis": "formula", "axis-formula": ""},
        {"caption": "Alone"},
    ]});
    let converted = json!({"title": "Mine", "stop": [
        {"game": "4/8:3", "view": "strategy", "page": "answers", "memo": false},
        {"game": "4/8", "axis": "formula", "axis-formula": ""},
        {"caption": "Alone", "text": ""},
    ]});
    let settings = json!({"version": 5, "lesson": lesson, "earlier-lessons": [lesson]});
    let again = written_again(&settings.to_string());
    assert_eq!([&again["lesson"], &again["earlier-lessons"][0]], [&converted; 2]);
}

#[test]
fn the_language_and_the_windows_frame_outlast_a_lesson_and_a_restart() {
    let home = tempdir().unwrap();
    let frame = WindowSize { size: [1000, 600], maximized: true };
    let mut app = open(&home);
    app.request(Request::TeachLesson("playground".into()));
    app.change(|session| session.set_language(Some(Language::Zh)));
    app.change(move |session| session.prefs.window = Some(frame));
    drop(app);
    Language::En.adopt();
    assert_eq!(
        (open(&home).session().prefs.window, Language::current()),
        (Some(frame), Language::Zh)
    );
}

#[test]
fn an_opening_in_the_users_own_lesson_opens_as_that_move_played() {
    let mut settings: Value = SETTINGS_V4.parse().unwrap();
    settings["lesson"]["stop"] = json!([{"caption": "Why?", "game": "4/8", "opening": 3}]);
    for mut app in open_twice(&settings.to_string()) {
        app.request(Request::TeachOwnFrom(0));
        assert_eq!((app.code().as_str(), &app.session().notice), ("4/8:3", &None));
    }
}
