//! The settings file: its formats, and what damage costs.

use std::fs;

use can_i_win::{
    analysis::practice::Level,
    lessons::{Edit, LessonAction},
    session::{
        Game, GameAction, Link, Notice, Prefs, PrefsAction, Reveal, Theme, UserPattern, ViewId,
        WindowSize,
    },
    solver::Style,
    text::Language,
    views::{
        Screen,
        explore::logic::{
            Alignment, ExploreOptions, Formulas, Layer, MapOptions, MapPicture, Parity,
        },
        play::logic::{Hints, PlayOptions, Seat},
        search::logic::{Panel, Picture, SearchOptions},
    },
    work::Folders,
};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::driver::{Driver, swept};

pub const SETTINGS_V1: &str = include_str!("../data/formats/settings.v1.json");
const SETTINGS_V2: &str = include_str!("../data/formats/settings.v2.json");
const SETTINGS_V3: &str = include_str!("../data/formats/settings.v3.json");
const SETTINGS_V4: &str = include_str!("../data/formats/settings.v4.json");
const SETTINGS_V5: &str = include_str!("../data/formats/settings.v5.json");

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
        app.apply(PrefsAction::SetProjector(projector));
    }
    drop(app);
    assert_eq!(written(&home)["version"], 5);
    vec![as_found, open(&home)]
}

fn written(home: &TempDir) -> Value {
    fs::read_to_string(home.path().join("settings.json")).unwrap().parse().unwrap()
}

fn lines(game: &Game) -> Vec<String> {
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
        assert_eq!(lines(&app.session().games.shelf[0]), ["10/100/reuse:1,10"]);
        assert_eq!((app.workspace.view(), app.session().reveal), (ViewId::Play, Reveal::Moves));
        let prefs = Prefs {
            theme: Theme::Dark,
            projector: true,
            pace_ms: 1500,
            steps_per_second: 30,
            ..Prefs::default()
        };
        assert_eq!(app.session().prefs, prefs);
        let map = MapOptions {
            layer: Layer::Openings,
            alignment: Alignment::FromSum,
            parity: Parity::Odd,
            enlarged: true,
            ..MapOptions::default()
        };
        assert_eq!(views.explore.options, ExploreOptions { map, formulas: Formulas::default() });
        assert_eq!(
            views.play.options,
            PlayOptions { first: Seat::Fallible, second: Seat::Person, hints: Hints::Second }
        );
        let search = SearchOptions {
            style: Style::CountDown,
            memo: false,
            from_play: true,
            picture: Picture::Counts,
            ..SearchOptions::default()
        };
        assert_eq!(views.search.options, search);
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
            (lines(&app.session().games.shelf[0]), app.session().games.shelf[0].cursor()),
            (vec!["40/130:32".to_owned()], 0)
        );
        assert_eq!((app.workspace.view(), app.session().reveal), (ViewId::Strategy, Reveal::Map));
        let patterns = [("Lone <wins>".to_owned(), UserPattern::new("openings == 1", ""))].into();
        assert_eq!(
            app.session().prefs,
            Prefs { folder: Some("/exports".to_owned()), patterns, ..Prefs::default() }
        );
        let map = MapOptions {
            alignment: Alignment::Formula,
            picture: MapPicture::EveryOpening,
            rows: Some([5, 30]),
            ..MapOptions::default()
        };
        let formulas = Formulas {
            open: true,
            pattern: UserPattern::new("odd(max)", "second"),
            axis: "(total - 1) / max".to_owned(),
        };
        assert_eq!(views.explore.options, ExploreOptions { map, formulas });
        assert_eq!(views.play.options, PlayOptions::default());
        let search = SearchOptions {
            picture: Picture::Twins,
            enlarged: true,
            panel: Panel::Code,
            ..SearchOptions::default()
        };
        assert_eq!(views.search.options, search);
        assert_eq!(
            app.lessons.own.to_file().unwrap(),
            "version = 3\ntitle = \"Mine\"\n\n[[stop]]\ncaption = \"Why?\"\ngame = \"4/8\"\nview = \"strategy\"\n"
        );
    }
}

#[test]
fn what_format_2_spells_otherwise_or_leaves_out_keeps_its_meaning() {
    let text = r#"{"version": 2, "reveal": "map", "play": {"hints": "both"}, "language": "en",
        "window": {"size": [1000, 600], "maximized": true}}"#;
    for app in open_twice(text) {
        assert_eq!(
            (app.session().reveal, app.workspace.views.play.options.second),
            (Reveal::Everything, Seat::Perfect)
        );
        assert_eq!(app.session().prefs.language, Some(Language::En));
        assert_eq!(
            app.session().prefs.window,
            Some(WindowSize { size: [1000, 600], maximized: true })
        );
    }
}

#[test]
fn settings_of_formats_3_to_5_open_whole_and_are_written_the_same() {
    for text in [SETTINGS_V3, SETTINGS_V4, SETTINGS_V5] {
        let home = with_settings(text);
        let mut app = open(&home);
        assert_eq!((app.session().game().lines().len(), &app.session().notice), (2, &None));
        // With the file gone, all of it must come from the state.
        fs::remove_file(home.path().join("settings.json")).unwrap();
        for view in [ViewId::Play, ViewId::Strategy] {
            app.apply(Link::To(view));
        }
        drop(app);
        let mut expected: Value = text.parse().unwrap();
        expected["version"] = 5.into();
        assert_eq!(written(&home), expected);
    }
    let app = open(&with_settings(SETTINGS_V4));
    let levels = app.session().prefs.completed_levels.iter().map(|completed| completed.level);
    assert!(levels.eq([Level::Picks(2), Level::WholeGame]));
}

#[test]
fn one_bad_game_or_option_costs_no_other() {
    let damaged = SETTINGS_V1
        .replace("\"shelf\": [", "\"shelf\": [{\"code\": \"4/8:9\"}, ")
        .replace("\"odd\"", "7");
    let app = open(&with_settings(damaged));
    assert_eq!(app.session().games, open(&with_settings(SETTINGS_V1)).session().games);
    assert_eq!(app.workspace.views.explore.options.map.alignment, Alignment::FromSum);

    let app = open(&with_settings(SETTINGS_V2.replace("misere:7", "misere:77")));
    assert_eq!(lines(app.session().game()), ["12/70/misere:3,4,5", "12/70/misere:3,9,1"]);
    assert_eq!(app.session().game().cursor(), 2);

    let app = open(&with_settings(SETTINGS_V3.replace("\"explore\"", "\"exploit\"")));
    assert_eq!(
        (app.workspace.views.explore.options.map.layer, app.workspace.views.play.options.hints),
        (Layer::Winner, Hints::Both)
    );
}

#[test]
fn a_damaged_stop_costs_that_stop() {
    let damages = [
        json!({"caption": "bad", "game": "4/8:9"}),
        json!({"caption": "bad", "game": "4/8", "view": 7}),
        json!({"caption": "bad", "game": "4/8", "where": "evn(max)"}),
        json!({"caption": "bad", "game": "4/8", "colour": "red"}),
        json!({"caption": "bad", "view": "play"}),
        json!("bad"),
    ];
    for version in [2, 3] {
        for damaged in &damages {
            let stops =
                json!([{"caption": "a", "game": "4/8"}, damaged, {"caption": "b", "game": "4/9"}]);
            let lesson = json!({"version": "?", "title": "Mine", "stop": stops});
            let app =
                open(&with_settings(json!({"version": version, "lesson": lesson}).to_string()));
            let captions = app.lessons.own.stops.iter().map(|stop| stop.caption.as_str());
            assert_eq!(captions.collect::<String>(), "ab", "{damaged}");
            assert_eq!(app.lessons.own.title, "Mine");
            assert!(matches!(app.session().notice, Some(Notice::SettingsReset(_))));
        }
    }
}

#[test]
fn a_lesson_that_is_too_long_for_a_file_still_opens_from_the_settings_and_can_be_cut() {
    let stops = vec![json!({"caption": "?".repeat(200), "game": "4/8"}); 5000];
    let settings = json!({"version": 2, "lesson": {"version": 1, "stop": stops}});
    let mut app = open(&with_settings(settings.to_string()));
    app.apply(LessonAction::Edit(Edit::Delete(0)));
    assert_eq!((app.lessons.own.stops.len(), app.lessons.own.to_file()), (4999, None));
}

#[test]
fn damaged_settings_never_stop_it_and_are_kept() {
    for damage in [&b""[..], b"\xff\x00\x01", b"[1]", &SETTINGS_V1.as_bytes()[..90]] {
        let home = with_settings(damage);
        let app = open(&home);
        assert!(
            app.workspace.screen() == Screen::default()
                && app.session().prefs == Prefs::default()
                && matches!(app.session().notice, Some(Notice::SettingsReset(_)))
        );
        assert_eq!(fs::read(home.path().join("settings.unread.json")).unwrap(), damage);
    }
    let app = open(&with_settings(SETTINGS_V1.replace("12/70", "99/70")));
    assert_eq!((app.code().as_str(), app.session().prefs.theme), ("15/100", Theme::Dark));
    assert_eq!(
        open(&with_settings(SETTINGS_V1.replace("\"cursor\": 2", "\"cursor\": 99"))).code(),
        "12/70:3,9,1"
    );
}

#[test]
fn every_damaged_file_is_kept_once_even_if_damaged_while_the_window_is_open() {
    let home = with_settings("first");
    drop(open(&home));
    let mut app = open(&home);
    fs::write(home.path().join("settings.json"), "second").unwrap();
    app.apply(PrefsAction::SetTheme(Theme::Dark));
    drop(app);
    let kept = ["", "-2", "-3"].map(|end| {
        fs::read_to_string(home.path().join(format!("settings.unread{end}.json")))
            .unwrap_or_default()
    });
    assert_eq!(kept, ["first", "second", ""]);
}

#[test]
fn read_only_settings_are_reported_until_a_later_try_works() {
    let home = with_settings(SETTINGS_V1);
    let path = home.path().join("settings.json");
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    let mut app = open(&home);
    app.apply(PrefsAction::SetTheme(Theme::Light));
    app.until(|state| !state.storage_errors().is_empty());
    app.act(GameAction::LoadCode("4/8".to_owned()));
    assert!(app.storage_errors()[0].to_string().starts_with("The settings cannot be saved"));

    fs::set_permissions(&path, writable).unwrap();
    app.until(|state| state.storage_errors().is_empty());
    assert!(fs::read_to_string(&path).unwrap().contains("\"light\""));
}

#[test]
fn the_language_and_the_windows_frame_outlast_a_lesson_and_a_restart() {
    let home = tempdir().unwrap();
    let frame = WindowSize { size: [1000, 600], maximized: true };
    let mut app = open(&home);
    app.apply(LessonAction::Open("playground".into()));
    app.apply(PrefsAction::SetLanguage(Some(Language::Zh)));
    app.apply(PrefsAction::SetWindow(frame));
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
        app.act(LessonAction::TryFrom(0));
        assert_eq!((app.code().as_str(), &app.session().notice), ("4/8:3", &None));
    }
}
