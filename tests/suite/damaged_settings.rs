//! What it costs when the settings file is damaged, or cannot be written.

use std::fs;

use can_i_win::{
    formats::{
        lesson::to_text,
        settings::{Prefs, Theme, load},
    },
    session::Notice,
    views::{
        check_key,
        explore::{Alignment, Layer},
        play::Hints,
    },
};
use serde_json::{Value, json};

use crate::{
    driver::{Driver, swept},
    editing::edit,
    lessons::{own, screen},
    settings::{
        SETTINGS_V1, SETTINGS_V2, SETTINGS_V3, SETTINGS_V5, SETTINGS_V6, lines, open, with_settings,
    },
};

#[test]
fn a_damaged_part_costs_no_more_than_if_it_were_missing() {
    for (text, parent, key) in [
        (SETTINGS_V2, "/map", "rows"),
        (SETTINGS_V2, "/play", "pace_ms"),
        (SETTINGS_V2, "/search", "twins"),
        (SETTINGS_V2, "/formulas", "saved"),
        (SETTINGS_V2, "/game", "variations"),
        (SETTINGS_V2, "", "map"),
        (SETTINGS_V5, "/formulas", "open"),
        (SETTINGS_V5, "/formulas", "claim"),
        (SETTINGS_V5, "/options/strategy", "grid"),
        (SETTINGS_V5, "", "formulas"),
        (SETTINGS_V5, "", "unsaved-patterns"),
        (SETTINGS_V5, "", "options"),
        (SETTINGS_V6, "/options/explore", "where"),
        (SETTINGS_V6, "/options/search", "code"),
        (SETTINGS_V6, "/options/strategy", "page"),
        (SETTINGS_V6, "/options", "play"),
        (SETTINGS_V6, "/lesson", "title"),
        (SETTINGS_V6, "/earlier-lessons/0", "stop"),
        (SETTINGS_V6, "", "axis-formula"),
        (SETTINGS_V6, "", "completed-levels"),
    ] {
        let [damaged, lacking] = [json!(-1), Value::Null].map(|value| {
            let mut settings: Value = text.parse().unwrap();
            settings.pointer_mut(parent).unwrap()[key] = value;
            let home = with_settings(settings.to_string());
            load(home.path(), check_key).unwrap().unwrap()
        });
        assert_eq!(damaged.settings, lacking.settings, "{parent}/{key}");
        assert!(damaged.backup.is_some() && lacking.backup.is_none(), "{parent}/{key}");
    }
}

#[test]
fn one_bad_game_or_option_costs_no_other() {
    let damaged = SETTINGS_V1
        .replace("\"shelf\": [", "\"shelf\": [{\"code\": \"4/8:9\"}, ")
        .replace("\"odd\"", "7");
    let app = open(&with_settings(damaged));
    assert_eq!(
        app.session().document().games,
        open(&with_settings(SETTINGS_V1)).session().document().games
    );
    assert_eq!(app.workspace.views.explore.scene.alignment(), Alignment::Formula);

    let app = open(&with_settings(SETTINGS_V2.replace("misere:7", "misere:77")));
    assert_eq!(lines(app.session().game()), ["12/70/misere:3,4,5", "12/70/misere:3,9,1"]);
    assert_eq!(app.session().game().cursor(), 2);

    let app = open(&with_settings(SETTINGS_V3.replace("\"explore\"", "\"exploit\"")));
    assert_eq!(
        (app.workspace.views.explore.scene.layer, app.workspace.views.play.scene.hints),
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
    for version in [2, 3, 6] {
        for damaged in &damages {
            let stops =
                json!([{"caption": "a", "game": "4/8"}, damaged, {"caption": "b", "game": "4/9"}]);
            let lesson = json!({"version": "?", "title": "Mine", "stop": stops});
            let app =
                open(&with_settings(json!({"version": version, "lesson": lesson}).to_string()));
            let captions = own(&app).stops.iter().map(|stop| stop.caption.as_str());
            assert_eq!(captions.collect::<String>(), "ab", "{damaged}");
            assert_eq!(own(&app).title, "Mine");
            assert!(matches!(app.session().notice, Some(Notice::SettingsReset(_))));
        }
    }
}

#[test]
fn a_lesson_that_is_too_long_for_a_file_still_opens_from_the_settings_and_can_be_cut() {
    let stops = vec![json!({"caption": "?".repeat(200), "game": "4/8"}); 5000];
    let settings = json!({"version": 2, "lesson": {"version": 1, "stop": stops}});
    let mut app = open(&with_settings(settings.to_string()));
    edit(&mut app, |lesson| lesson.delete_stop(0));
    assert_eq!((own(&app).stops.len(), to_text(own(&app))), (4999, None));
}

#[test]
fn damaged_settings_never_stop_it_and_are_kept() {
    for damage in [&b""[..], b"\xff\x00\x01", b"[1]", &SETTINGS_V1.as_bytes()[..90]] {
        let home = with_settings(damage);
        let app = open(&home);
        assert!(
            screen(&app) == screen(&Driver::new(swept(), None))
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
    app.change(|session| session.prefs.theme = Theme::Dark);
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
    app.change(|session| session.prefs.theme = Theme::Light);
    app.until(|state| !state.storage_errors().is_empty());
    app.change(|session| session.open_code("4/8"));
    assert!(app.storage_errors()[0].to_string().starts_with("The settings cannot be saved"));

    fs::set_permissions(&path, writable).unwrap();
    app.until(|state| state.storage_errors().is_empty());
    assert!(fs::read_to_string(&path).unwrap().contains("\"light\""));
}
