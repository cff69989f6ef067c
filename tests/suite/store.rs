use std::{fs, io, thread};

use can_i_win::{
    analysis::{Cell, Detail, grid, sweep},
    formats::{replace_file, rows},
    solver::{Control, Style},
    state::{Action, Alignment, Launch, Notice, Reveal, Seat, Settings, Theme, View},
    work::writer::Folders,
};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::{driver::Driver, rules};

const SETTINGS_V1: &str = include_str!("../data/formats/settings.v1.json");
const ROW_V1: &[u8] = include_bytes!("../data/formats/row-25.v1.txt");

fn open(home: &TempDir) -> Driver {
    Driver::new(
        Launch::default(),
        Some(Folders { config: home.path().into(), cache: home.path().join("cache") }),
    )
}

fn with_settings(bytes: impl AsRef<[u8]>) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.json"), bytes).unwrap();
    home
}

fn cells(max: i64, totals: std::ops::RangeInclusive<i64>, detail: Detail) -> Vec<Cell> {
    sweep(&grid(max..=max, Some(&totals), false).unwrap(), detail, &Control::default()).unwrap()
}

#[test]
fn settings_of_format_1_open_whole() {
    // Also as an editor on Windows would save them again.
    for text in [SETTINGS_V1.to_owned(), format!("\u{feff}{}", SETTINGS_V1.replace('\n', "\r\n"))] {
        let app = open(&with_settings(text));
        let settings = &app.settings;
        assert_eq!((app.code().as_str(), &app.notice), ("12/70:3,9", &None));
        assert_eq!(
            (settings.view, settings.theme, settings.reveal),
            (View::Play, Theme::Dark, Reveal::Moves)
        );
        assert_eq!(
            (settings.map.alignment, settings.play.first, settings.search.style),
            (Alignment::FromSum, Seat::Fallible, Style::CountDown)
        );
        let mut written = serde_json::to_value(settings).unwrap();
        written["version"] = 1.into();
        assert_eq!(written, serde_json::from_str::<Value>(SETTINGS_V1).unwrap());
    }
}

#[test]
fn the_game_and_the_settings_survive_a_restart() {
    let home = tempdir().unwrap();
    let mut app = open(&home);
    app.act(Action::LoadCode("10/100/reuse:1,10".to_owned()));
    app.act(Action::SetTheme(Theme::Dark));
    let before = app.settings.clone();
    drop(app);
    assert_eq!(open(&home).settings, before);
}

#[test]
fn damaged_settings_never_stop_it_and_are_kept() {
    for damage in [&b""[..], b"\xff\x00\x01", b"[1]", &SETTINGS_V1.as_bytes()[..90]] {
        let home = with_settings(damage);
        let app = open(&home);
        assert!(
            app.settings == Settings::default() && matches!(app.notice, Some(Notice::Error(_)))
        );
        assert_eq!(fs::read(home.path().join("settings.unread.json")).unwrap(), damage);
    }
    let app = open(&with_settings(SETTINGS_V1.replace("12/70", "99/70")));
    assert_eq!((app.code().as_str(), app.settings.theme), ("15/100", Theme::Dark));
    assert_eq!(
        open(&with_settings(SETTINGS_V1.replace("\"cursor\": 2", "\"cursor\": 99"))).code(),
        "12/70:3,9,1"
    );
}

#[test]
fn a_row_of_format_1_opens_whole_and_any_damage_gives_no_cell() {
    let home = tempdir().unwrap();
    let load = |name: &str, max, bytes: &[u8]| {
        fs::write(home.path().join(name), bytes).unwrap();
        rows::load(home.path(), max)
    };
    assert_eq!(
        load("row-25.v1.txt", 25, ROW_V1),
        [cells(25, 24..=29, Detail::Length), cells(25, 30..=30, Detail::Winner)].concat()
    );
    assert_eq!(load("row-26.v1.txt", 26, ROW_V1), []);
    for at in 0..ROW_V1.len() {
        let mut flipped = ROW_V1.to_vec();
        flipped[at] ^= 1;
        assert_eq!(
            [load("row-25.v1.txt", 25, &flipped), load("row-25.v1.txt", 25, &ROW_V1[..at])],
            [[], []],
            "byte {at}"
        );
    }
}

#[test]
fn two_windows_keep_each_others_cells() {
    let (home, all) = (tempdir().unwrap(), cells(25, 1..=40, Detail::Length));
    thread::scope(|scope| {
        for half in all.chunks(20) {
            scope.spawn(|| {
                half.chunks(1).for_each(|cell| rows::add(home.path(), 25, cell).unwrap())
            });
        }
    });
    rows::add(home.path(), 25, &cells(25, 1..=5, Detail::Winner)).unwrap();
    assert_eq!(rows::load(home.path(), 25), all);
}

#[test]
fn slow_rows_are_kept_survive_their_neighbours_damage_and_can_be_cleared() {
    let home = tempdir().unwrap();
    let mut app = open(&home);
    app.apply(Action::RequestRows(25..=26));
    app.until(|state| !state.is_busy());
    let cell = app.atlas.cell(rules("25/200")).unwrap();
    drop(app);

    fs::write(home.path().join("cache/row-26.v1.txt"), "damaged").unwrap();
    let mut app = open(&home);
    assert_eq!(
        [app.atlas.cell(rules("25/200")), app.atlas.cell(rules("26/200"))],
        [Some(cell), None]
    );
    app.apply(Action::ClearRows);
    assert_eq!(app.atlas.cell(rules("25/200")), None);
    drop(app);
    assert_eq!(open(&home).atlas.cell(rules("25/200")), None);
}

#[test]
fn a_cache_that_cannot_be_written_is_reported_and_the_map_goes_on() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("cache"), "a file where the folder should be").unwrap();
    let mut app = open(&home);
    app.apply(Action::RequestRows(25..=25));
    app.until(|state| !state.is_busy() && state.notice.is_some());
    assert!(
        matches!(&app.notice, Some(Notice::Error(text)) if text.contains("rows cannot be saved"))
    );
    assert!(app.atlas.cell(rules("25/200")).is_some());
}

#[test]
fn a_failed_write_leaves_the_file_as_it_was() {
    let home = with_settings("before");
    let path = home.path().join("settings.json");
    let full = replace_file(&path, |out| {
        out.write_all(&vec![0; 100_000]).and(Err(io::ErrorKind::StorageFull.into()))
    });
    assert_eq!(full.unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), fs::read_dir(&home).unwrap().count()),
        ("before", 1)
    );
    replace_file(&path, |out| out.write_all(b"after")).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "after");
}
