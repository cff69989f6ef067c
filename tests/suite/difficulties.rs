//! The map's slow layers: their order, stopping them, and keeping what they find.

use std::{
    fs,
    path::Path,
    sync::atomic::{AtomicUsize, Ordering},
};

use can_i_win::{
    analysis::{
        ShortRule, Solver,
        difficulty::{Cases, Difficulty, Explanation, RatedGame, Task, Topic, rate_each},
    },
    document::{UserPattern, ViewId},
    formats::rows::{self, RowId},
    game::Position,
    solver::{Control, Method, search},
    views::{
        common::request::Request,
        explore::{Layer, RowInSight, Scene},
    },
};
use tempfile::tempdir;

use crate::{driver::Driver, rules, settings};

fn show_layer(app: &mut Driver, layer: Layer, rows: [u8; 2]) {
    app.act(|views, _| views.explore.scene = Scene { layer, rows: Some(rows), ..Scene::default() });
}

fn finish(app: &mut Driver) {
    app.until(|state| state.workspace.views.explore.difficulties.question.is_none());
}

#[test]
fn what_is_in_sight_comes_first_and_the_work_can_be_stopped() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    show_layer(&mut app, Layer::Strategy, [1, 24]);
    app.act(|views, _| {
        views.explore.difficulties.sight = vec![RowInSight { max: 24, totals: 200..=201 }]
    });
    let tasks = &app.workspace.views.explore.difficulties.question.as_ref().unwrap().tasks;
    assert_eq!([tasks[0].rules, tasks[1].rules], [rules("24/200"), rules("24/201")]);
    assert!(app.session().is_sweeping());

    app.act(|views, _| views.explore.difficulties.is_paused = true);
    app.until(|state| !state.session().is_sweeping());
    assert!(app.workspace.views.explore.difficulties.question.is_some());
    app.act(|views, _| views.explore.difficulties.is_paused = false);
    app.request(Request::Open(ViewId::Play));
    assert!(
        app.workspace.views.explore.difficulties.question.is_none(),
        "no other view has a button to stop it"
    );
}

#[test]
fn a_formula_gets_only_what_it_needs() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.act(|views, cx| {
        views.explore.choose_pattern(UserPattern::new("max == 10 and not rule", "card"), cx)
    });
    finish(&mut app);
    assert_eq!(app.map().listed_count(), 3);
    assert_eq!(app.map().cells.difficulty(rules("9/30")), Difficulty::default());
    assert_eq!(app.map().cells.difficulty(rules("10/40")).calls, None);
}

#[test]
fn difficulties_are_kept_between_runs_until_the_saved_rows_are_cleared() {
    let home = tempdir().unwrap();
    let known = |app: &Driver| app.map().cells.difficulty(rules("10/40"));
    let mut app = settings::open(&home);
    for kind in [Layer::Strategy, Layer::Calls] {
        show_layer(&mut app, kind, [10, 10]);
        finish(&mut app);
    }
    let found = known(&app);
    assert!(found.calls.is_some() && found.cases == Some(Cases::Found(110)));
    show_layer(&mut app, Layer::Winner, [1, 24]);
    drop(app);

    let mut app = settings::open(&home);
    assert_eq!(known(&app), found);
    app.act(|views, cx| views.explore.clear_rows(cx));
    drop(app);
    assert_eq!(known(&settings::open(&home)), Difficulty::default());
}

#[test]
fn a_file_of_format_1_opens_whole_and_a_damaged_one_gives_nothing() {
    let row = RowId { max: 15, misere: false };
    let folder = Path::new("tests/data/formats");
    let games = rows::load::<RatedGame>(folder, row).unwrap();
    let explanations: Vec<_> = games.iter().map(|game| game.difficulty.explanation).collect();
    let rule = |rule| Some(Explanation::Rule(rule));
    let expected = [
        rule(ShortRule::Finish),
        rule(ShortRule::Spare { sum: 15 }),
        Some(Explanation::NoRule),
        Some(Explanation::NoneFound),
        Some(Explanation::Card),
        None,
    ];
    assert_eq!(explanations, expected);
    assert_eq!((games[4].rules, games[4].difficulty.calls), (rules("15/100"), Some(10_016)));

    // What is found later goes into a file of today's format, together with all of that.
    let home = tempdir().unwrap();
    fs::copy(folder.join("study-15.v1.txt"), home.path().join("study-15.v1.txt")).unwrap();
    let difficulty = Difficulty { cases: Some(Cases::Found(326)), ..Difficulty::UNKNOWN };
    rows::add(home.path(), row, &[RatedGame { rules: rules("15/100"), difficulty }]).unwrap();
    let path = home.path().join("study-15.v2.txt");
    let written = fs::read_to_string(&path).unwrap();
    assert!(
        written.contains("\n61 44841 spare:15 -\n") && written.contains("\n100 10016 card 326\n")
    );
    fs::write(path, written.replace("card", "none")).unwrap();
    assert_eq!(rows::load::<RatedGame>(home.path(), row).unwrap(), games);
}

#[test]
fn a_file_of_format_2_opens_whole_and_is_written_the_same() {
    let row = RowId { max: 27, misere: false };
    let folder = Path::new("tests/data/formats");
    let games = rows::load::<RatedGame>(folder, row).unwrap();
    let cases: Vec<_> = games.iter().map(|game| game.difficulty.cases).collect();
    assert_eq!(cases, [Some(Cases::Found(0)), Some(Cases::Found(33)), Some(Cases::NoProof)]);

    let home = tempdir().unwrap();
    rows::add(home.path(), row, &games).unwrap();
    let read = |folder: &Path| fs::read_to_string(folder.join("study-27.v2.txt")).unwrap();
    assert_eq!(read(home.path()), read(folder));
}

/// A row with reuse shares one search, and a long game takes the rule of a short one.
#[test]
fn with_reuse_a_row_has_the_calls_and_rules_of_its_games_taken_alone() {
    let control = Control::default();
    let mut tasks = Vec::new();
    for kind in ["reuse", "reuse/misere"] {
        for max in 1..=7 {
            for total in 1..=70 {
                let rules = rules(&format!("{max}/{total}/{kind}"));
                tasks.extend([Topic::Calls, Topic::Rule].map(|topic| Task { rules, topic }));
            }
        }
    }
    let checked = AtomicUsize::new(0);
    let check = |index: usize, found: Difficulty| {
        let Task { rules, topic } = tasks[index];
        let start = Position::new(rules);
        if topic == Topic::Calls {
            let searched = search(&start, Method::default(), &control).unwrap();
            assert_eq!(found.calls, Some(searched.counters.calls), "{rules}");
        } else {
            let rule = Solver::new(&control).strategy(&start).unwrap().rule.found();
            assert_eq!(found.explanation, rule.map(Explanation::Rule), "{rules}");
        }
        checked.fetch_add(1, Ordering::Relaxed);
    };
    rate_each(&tasks, &control, check).unwrap();
    assert_eq!(checked.into_inner(), tasks.len());
}
