//! Whatever removes or replaces the user's work says so, and can be undone.

use std::{collections::HashSet, fs};

use can_i_win::{
    app::commands::REDO,
    document::{Document, Lesson, Lessons, Loss, UserPattern, ViewId},
    formats::{answers::Source, settings::Theme},
    lessons::{commands::ADD_STOP, find},
    session::{By, Notice, Session},
    views::{
        common::{command::UNDO, request::Request},
        explore::Explore,
        play::Hints,
    },
    work::StorageError,
};
use tempfile::{TempDir, tempdir};

use crate::{at, driver::Driver, lessons::read, rules, settings};

pub fn with_work(home: &TempDir) -> Driver {
    fs::write(
        home.path().join("settings.json"),
        include_str!("../data/work/settings-with-work.json"),
    )
    .unwrap();
    settings::open(home)
}

fn document(app: &Driver) -> Document {
    app.session().document().clone()
}

fn lessons(app: &Driver) -> &Lessons {
    &app.session().document().lessons
}

fn start_from(app: &mut Driver, lesson: Lesson) {
    app.change(|session| session.change(By::User, |document| document.lessons.start_from(lesson)));
}

fn play(app: &mut Driver, picks: &'static [u8]) {
    app.change(|session| session.play(picks));
}

/// Goes back to the first move, and plays another second one.
fn branch(app: &mut Driver, pick: u8) {
    app.change(|session| session.go_to_move(1));
    app.change(move |session| session.play(&[pick]));
}

/// Returns what the notice says is lost.
#[track_caller]
fn loss(app: &Driver) -> Loss {
    match &app.session().notice {
        Some(Notice::Lost(loss)) => loss.clone(),
        other => panic!("no loss is told, but {other:?}"),
    }
}

#[test]
fn a_lost_pattern_or_level_is_told_and_one_undo_puts_it_back() {
    let home = tempdir().unwrap();
    let mut app = with_work(&home);
    app.act(|views, cx| views.explore.type_pattern(UserPattern::new("max > 3", ""), cx));
    let before = document(&app);
    let other = before.patterns.named["other"].clone();

    app.act(|_, cx| Explore::delete_pattern("other".into(), cx));
    assert_eq!(loss(&app), Loss::PatternDeleted("other".into(), other.clone()));
    app.run(UNDO);
    assert_eq!(document(&app), before);

    app.act(|views, cx| views.explore.save_pattern("other".into(), cx));
    assert_eq!(loss(&app), Loss::PatternReplaced("other".into(), other));
    app.run(UNDO);
    assert_eq!(document(&app), before);

    app.act(|views, cx| views.practice.clear_progress(cx));
    assert!(matches!(loss(&app), Loss::Levels(levels) if levels.len() == 4));
    app.run(UNDO);
    let levels =
        |document: Document| -> HashSet<_> { document.levels.completed.into_iter().collect() };
    assert_eq!(levels(document(&app)), levels(before));
}

#[test]
fn a_lost_line_stop_or_lesson_is_told_and_can_be_undone_and_redone() {
    let home = tempdir().unwrap();
    let mut app = with_work(&home);
    app.request(Request::Open(ViewId::Explore));
    play(&mut app, &[1, 2]);
    branch(&mut app, 3);
    let before = document(&app);

    let change = |change: fn(&mut Session)| Request::Change(Box::new(change));
    for (request, expected) in [
        (change(|session| session.remove_line(&at("15/100:1,2"))), Loss::Line),
        (
            change(|session| session.edit_lesson(|lesson| lesson.delete_stop(1))),
            Loss::StopDeleted(2),
        ),
        (Request::ReplaceScreen(0), Loss::StopReplaced(1)),
        (Request::EditLesson("playground".into()), Loss::Lesson),
    ] {
        app.editor.is_open = expected != Loss::Line;
        app.request(request);
        let after = document(&app);
        assert_eq!(loss(&app), expected);
        for (command, outcome) in [(UNDO, &before), (REDO, &after), (UNDO, &before)] {
            app.run(command);
            assert_eq!(document(&app), *outcome, "{expected:?}");
        }
    }
}

#[test]
fn a_file_opened_in_check_is_no_loss_and_no_step() {
    let mut app = Driver::open("4/8", ViewId::Check);
    for text in ["4,8,true", "x"] {
        app.request(Request::Mark(Source::Text(text.to_owned())));
        assert_eq!(app.session().notice, None);
        assert!(!app.applies(UNDO));
    }
}

#[test]
fn a_loss_stays_within_reach_while_looking_back_and_its_button_goes_with_the_next_change() {
    let home = tempdir().unwrap();
    let mut app = with_work(&home);
    app.request(Request::Open(ViewId::Explore));
    play(&mut app, &[1]);
    app.act(|_, cx| Explore::delete_pattern("other".into(), cx));
    for step in 0..600 {
        app.change(move |session| session.go_to_move(step % 2));
    }
    app.run(UNDO);
    assert_eq!(document(&app).patterns.named.len(), 2);
    app.run(UNDO);
    assert_eq!(app.session().game().moves(), 0);

    app.act(|_, cx| Explore::delete_pattern("other".into(), cx));
    play(&mut app, &[2]);
    assert_eq!(app.session().notice, None);
}

#[test]
fn a_move_against_the_computer_is_undone_with_its_answer_and_a_drag_as_a_whole() {
    let mut app = Driver::open("15/100", ViewId::Play);
    app.act(|views, cx| views.play.pick(4, cx));
    app.wait();
    assert_eq!(app.session().game().cursor(), 2);
    let played = app.code();
    app.act(|_, cx| {
        for total in 90..95 {
            cx.change(move |session| session.set_rules(rules(&format!("15/{total}"))));
        }
    });
    for expected in [played.as_str(), "15/100"] {
        app.run(UNDO);
        assert_eq!(app.code(), expected);
    }
}

#[test]
fn going_to_a_stop_keeps_the_variations_and_the_axis_formula() {
    let mut app = Driver::open("4/8:1,2", ViewId::Play);
    app.run(ADD_STOP);
    app.request(Request::Open(ViewId::Explore));
    app.run(ADD_STOP);
    app.act(|views, cx| views.explore.type_axis("slack".to_owned(), cx));
    branch(&mut app, 3);
    branch(&mut app, 2);
    for stop in [0, 1] {
        app.request(Request::VisitStop(stop));
        assert_eq!(app.session().game().lines(), [at("4/8:1,2"), at("4/8:1,3")]);
        assert_eq!(document(&app).patterns.axis, "slack");
    }
}

#[test]
fn a_game_played_in_a_lesson_is_among_the_earlier_games_even_after_a_crash() {
    let home = tempdir().unwrap();
    let shelf = |app: &Driver| -> Vec<String> {
        document(app).games.shelf.iter().map(|game| game.line().to_string()).collect()
    };
    let stops = "version = 3\n[[stop]]\ngame = '4/8:1'\n[[stop]]\ngame = '6/14:2'\nview = 'play'";
    let mut app = settings::open(&home);
    play(&mut app, &[7]);
    start_from(&mut app, read(stops).unwrap());
    app.request(Request::TeachOwnFrom(0));
    play(&mut app, &[3]);
    app.request(Request::ShowStage { stop: 1, stage: 0 });
    assert_eq!(shelf(&app), ["4/8:1,3"]);
    play(&mut app, &[5]);
    drop(app);

    let app = settings::open(&home);
    assert_eq!(
        (app.code(), shelf(&app)),
        ("15/100:7".into(), vec!["6/14:2,5".into(), "4/8:1,3".into()])
    );
}

#[test]
fn a_lesson_that_was_replaced_is_there_after_a_restart() {
    let home = tempdir().unwrap();
    let mut app = with_work(&home);
    let week_3 = lessons(&app).own.clone();
    start_from(&mut app, Lesson::default());
    drop(app);

    let mut app = settings::open(&home);
    assert_eq!(lessons(&app).earlier, std::slice::from_ref(&week_3));
    start_from(&mut app, week_3.clone());
    assert_eq!((&lessons(&app).own, lessons(&app).earlier.len()), (&week_3, 0));
}

#[test]
fn two_windows_keep_each_others_options() {
    let home = tempdir().unwrap();
    let mut one = settings::open(&home);
    let mut other = settings::open(&home);
    one.act(|views, _| views.play.scene.hints = Hints::Both);
    one.act(|views, _| views.search.scene.enlarged = true);
    drop(one);
    other.act(|views, _| views.search.scene.memo = false);
    drop(other);

    let app = settings::open(&home);
    let views = &app.workspace.views;
    assert_eq!(
        (views.play.scene.hints, views.search.scene.memo, views.search.scene.enlarged),
        (Hints::Both, false, true)
    );
}

#[test]
fn a_newer_releases_settings_are_used_and_left_alone() {
    let newer = fs::read("tests/data/work/settings-newer.json").unwrap();
    let home = tempdir().unwrap();
    let path = home.path().join("settings.json");
    // One window was open before the newer release wrote, and one is opened afterwards.
    let mut earlier = settings::open(&home);
    fs::write(&path, &newer).unwrap();
    let mut app = settings::open(&home);
    assert!(matches!(app.storage_errors()[..], [StorageError::Newer(_)]));
    assert_eq!((document(&app).patterns.named.len(), &app.session().notice), (2, &None));

    for window in [&mut earlier, &mut app] {
        window.change(|session| session.prefs.theme = Theme::Dark);
    }
    drop((earlier, app));
    assert_eq!(fs::read(&path).unwrap(), newer);
    assert!(!home.path().join("settings.unread.json").exists());
}

#[test]
fn going_to_a_stop_and_replacing_it_changes_nothing() {
    let own = "version = 3
        [[stop]]\ngame = '4/8:1,2,3,4'\nview = 'play'\nfrom = 1\nto = 2\nthen = [4]\nreveal-to = 'verdict'
        [[stop]]\ngame = '4/8'\nview = 'search'\nfrom = 14\nto = 17\nthen = [20]";
    let all = [
        read(own).unwrap(),
        find("memoization".as_ref()).unwrap(),
        find("playground".as_ref()).unwrap(),
        find("patterns".as_ref()).unwrap(),
    ];
    let mut app = Driver::open("9/30", ViewId::Explore);
    for lesson in all {
        start_from(&mut app, lesson.clone());
        for (index, stop) in lesson.stops.iter().enumerate().filter(|(_, stop)| stop.text.is_none())
        {
            app.request(Request::VisitStop(index));
            app.request(Request::ReplaceScreen(index));
            assert_eq!(lessons(&app).own.stops[index], *stop);
        }
    }

    // What is changed is taken over, and the stages stay.
    start_from(&mut app, read(own).unwrap());
    app.request(Request::VisitStop(1));
    app.act(|views, _| views.search.scene.enlarged = true);
    app.request(Request::ReplaceScreen(1));
    assert_eq!(
        lessons(&app).own.stops[1],
        read(format!("{own}\nenlarged = true")).unwrap().stops[1]
    );
}

#[test]
fn a_mistake_in_a_lesson_gets_its_line_and_its_cure() {
    let of_file =
        |name: &str| find(format!("tests/data/work/{name}").as_ref()).unwrap_err().to_string();
    let of_stop = |line: &str| read(format!("version = 3\n[[stop]]\n{line}")).unwrap_err();
    for (told, line, cure) in [
        (of_file("short-gbk.toml"), 3, "Save the lesson as UTF-8"),
        (of_file("curly-quotes.toml"), 3, "These quotation marks are curly"),
        (of_file("single-brackets.toml"), 2, "Write [[stop]], with two brackets"),
        (of_stop("caption = \"Who wins?”"), 3, "curly"),
        (of_stop("game = 4/8"), 3, "game = \"4/8\""),
        (of_stop("caption = Who wins?"), 3, "caption = \"Who wins?\""),
        (of_stop("game: \"4/8\""), 3, "and no colon"),
        (of_stop("game = \"4/8\"\ngame = \"4/9\""), 4, "put the line [[stop]] before it"),
        (of_stop("view = \"play\""), 2, "This stop needs a game"),
        (read("[[stop]]\ngame = \"4/8\"").unwrap_err(), 1, "version = 4"),
    ] {
        assert!(told.starts_with(&format!("Line {line}")) && told.contains(cure), "{told}");
    }
}
