use std::{fs, io, path::Path, thread};

use can_i_win::{
    analysis::{Cell, Detail, grid, sweep},
    formats::{
        remove_stale_drafts, replace_file,
        rows::{self, RowId},
        settings::Theme,
    },
    game::Rules,
    launch::Launch,
    solver::{Budget, Control},
    work::{Folders, Halt, Lane, Status, StorageError},
};
use tempfile::tempdir;

use crate::{
    driver::Driver,
    settings::{SETTINGS_V1, open, with_settings},
};

const ROW_V1: &[u8] = include_bytes!("../data/formats/row-25.v1.txt");
const ROW_25: RowId = RowId { max: 25, misere: false };

fn cells(max: i64, totals: std::ops::RangeInclusive<i64>, detail: Detail) -> Vec<Cell> {
    sweep(&grid(max..=max, Some(&totals), false).unwrap(), detail, &Control::default()).unwrap()
}

#[cfg(unix)]
#[test]
fn files_that_cannot_be_read_are_never_replaced() {
    // A link to itself cannot be opened, not even by root.
    let home = tempdir().unwrap();
    let paths = ["settings.json", "row-25.v1.txt"].map(|name| home.path().join(name));
    for path in &paths {
        std::os::unix::fs::symlink(path, path).unwrap();
    }
    assert!(
        rows::add(home.path(), ROW_25, &cells(25, 1..=1, Detail::Winner)).is_err()
            && paths[1].is_symlink()
    );

    let mut app = open(&home);
    assert!(matches!(app.storage_errors()[..], [StorageError::Unread(..)]));
    fs::remove_file(&paths[0]).and(fs::write(&paths[0], SETTINGS_V1)).unwrap();
    app.change(|session| session.prefs.theme = Theme::Light);
    drop(app);
    assert_eq!(fs::read_to_string(&paths[0]).unwrap(), SETTINGS_V1);
}

#[test]
fn stale_drafts_go_at_the_start_and_live_ones_stay() {
    let (home, exports) = (tempdir().unwrap(), tempdir().unwrap());
    let folder = exports.path().to_str().unwrap().to_owned();
    open(&home).change(|session| session.prefs.folder = Some(folder));
    let left = [
        home.path().join(".can-i-win-draft-1"),
        exports.path().join(".can-i-win-draft-2"),
        exports.path().join(".tmp3"),
    ];
    for path in &left {
        fs::write(path, "half").unwrap();
    }
    drop(open(&home));
    assert_eq!(left.map(|path| path.exists()), [false, false, true]);
    let whole = replace_file(&exports.path().join("new"), |out| {
        remove_stale_drafts(exports.path());
        out.write_all(b"whole")
    });
    assert!(whole.is_ok());
}

#[test]
fn a_row_of_format_1_opens_whole_and_any_damage_gives_no_cell() {
    let home = tempdir().unwrap();
    let load = |name: &str, max, bytes: &[u8]| {
        fs::write(home.path().join(name), bytes).unwrap();
        rows::load::<Cell>(home.path(), RowId { max, misere: false }).unwrap()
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
fn rows_past_max_32_and_of_the_other_goal_open_whole() {
    let folder = Path::new("tests/data/formats");
    assert_eq!(
        rows::load::<Cell>(folder, RowId { max: 40, misere: false }).unwrap(),
        cells(40, 39..=42, Detail::Length)
    );
    let games = [1, 30, 60].map(|total| Rules::new(25, total).unwrap().with_misere(true));
    assert_eq!(
        rows::load::<Cell>(folder, RowId { max: 25, misere: true }).unwrap(),
        sweep(&games, Detail::Length, &Control::default()).unwrap()
    );
}

#[test]
fn a_row_that_fits_in_part_keeps_its_cells_apart_from_the_other_goals() {
    let home = tempdir().unwrap();
    let folders = Folders { config: home.path().into(), cache: home.path().join("cache") };
    let mut app = Driver::new(
        Launch {
            game: Some(crate::at("4/8/misere")),
            budget: Budget::new(2 << 20),
            ..Launch::default()
        },
        Some(folders),
    );
    app.act(|views, cx| views.explore.request_rows(39..=40, cx));
    app.until(|state| !state.workspace.is_busy());
    assert!(
        matches!(app.session().status(Lane::Map), Some(Status::Halted(Halt::Costly(need))) if need.bytes > 20 << 30)
    );
    drop(app);
    let app = open(&home);
    assert_eq!(
        ["40/60/misere", "39/60/misere", "40/400/misere", "39/60"]
            .map(|code| app.cell(code).is_some()),
        [true, true, false, false]
    );
}

#[test]
fn two_windows_keep_each_others_cells() {
    let (home, all) = (tempdir().unwrap(), cells(25, 1..=40, Detail::Length));
    thread::scope(|scope| {
        for half in all.chunks(20) {
            scope.spawn(|| {
                half.chunks(1).for_each(|cell| rows::add(home.path(), ROW_25, cell).unwrap())
            });
        }
    });
    rows::add(home.path(), ROW_25, &cells(25, 1..=5, Detail::Winner)).unwrap();
    assert_eq!(rows::load::<Cell>(home.path(), ROW_25).unwrap(), all);
}

#[test]
fn slow_rows_are_kept_survive_their_neighbours_damage_and_can_be_cleared() {
    let home = tempdir().unwrap();
    let mut app = open(&home);
    app.act(|views, cx| views.explore.request_rows(25..=26, cx));
    app.until(|state| !state.workspace.is_busy());
    let cell = app.cell("25/200").unwrap();
    drop(app);

    fs::write(home.path().join("cache/row-26.v1.txt"), "damaged").unwrap();
    let mut app = open(&home);
    assert_eq!([app.cell("25/200"), app.cell("26/200")], [Some(cell), None]);
    app.act(|views, cx| views.explore.clear_rows(cx));
    assert_eq!(app.cell("25/200"), None);
    drop(app);
    assert_eq!(open(&home).cell("25/200"), None);
}

#[test]
fn a_cache_that_cannot_be_written_is_reported_and_tried_again() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("cache"), "a file where the folder should be").unwrap();
    let mut app = open(&home);
    app.act(|views, cx| views.explore.request_rows(25..=25, cx));
    app.until(|state| !state.workspace.is_busy() && !state.storage_errors().is_empty());
    assert!(
        matches!(app.storage_errors()[..], [StorageError::Rows(..)])
            && app.cell("25/200").is_some()
    );
    fs::remove_file(home.path().join("cache")).unwrap();
    app.until(|state| state.storage_errors().is_empty());
    drop(app);
    assert_eq!(rows::load::<Cell>(&home.path().join("cache"), ROW_25).unwrap().len(), 325);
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
