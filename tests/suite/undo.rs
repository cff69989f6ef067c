//! Whatever removes or replaces the user's work says so, and can be undone.

use std::fs;

use can_i_win::{
    app::AnyAction,
    formats::answers::Source,
    lessons::{Bookmark, Edit, Lesson, LessonAction},
    session::{Action, GameAction, Link, Loss, Notice, PrefsAction, Theme, UserPattern, ViewId},
    views::{
        explore::logic::ExploreAction,
        play::logic::{Hints, PlayAction, PlayOptions},
        practice::logic::PracticeAction,
        search::logic::{SearchAction, SearchOptions},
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

#[test]
fn each_loss_is_told_and_one_undo_takes_it_back() {
    let home = tempdir().unwrap();
    let mut app = with_work(&home);
    app.act(ExploreAction::ChoosePattern(UserPattern::new("max > 3", "")));
    app.act(Link::Mark(Source::Text("4,8,true".to_owned())));
    for action in [GameAction::Play(vec![1, 2]), GameAction::GoTo(1), GameAction::Play(vec![3])] {
        app.act(action);
    }
    let made = |app: &Driver| {
        let lessons = &app.lessons;
        let answers = app.workspace.views.check.submission.clone();
        (app.session().prefs.clone(), app.session().games.clone(), lessons.own.clone(), answers)
    };
    let before = made(&app);

    let losses: [(AnyAction, Loss); 8] = [
        (ExploreAction::DeletePattern("other".into()).into(), Loss::PatternDeleted("other".into())),
        (ExploreAction::SavePattern("other".into()).into(), Loss::PatternReplaced("other".into())),
        (PracticeAction::ClearProgress.into(), Loss::Levels),
        (GameAction::RemoveLine(at("15/100:1,2")).into(), Loss::Line),
        (Link::Mark(Source::Text("x".to_owned())).into(), Loss::Answers),
        (LessonAction::Edit(Edit::Delete(1)).into(), Loss::StopDeleted(2)),
        (LessonAction::Edit(Edit::ReplaceScreen(0)).into(), Loss::StopReplaced(1)),
        (LessonAction::OpenToEdit("playground".into()).into(), Loss::Lesson),
    ];
    for (action, loss) in losses {
        app.act(action.clone());
        let after = made(&app);
        assert_eq!(app.session().notice, Some(Notice::Lost(loss)), "{action:?}");
        for (step, expected) in
            [(AnyAction::Undo, &before), (AnyAction::Redo, &after), (AnyAction::Undo, &before)]
        {
            app.act(step);
            assert_eq!(made(&app), *expected, "{action:?}");
        }
    }
}

#[test]
fn a_loss_stays_within_reach_and_its_button_goes_with_the_next_change() {
    let home = tempdir().unwrap();
    let mut app = with_work(&home);
    app.apply(GameAction::Play(vec![1]));
    app.apply(ExploreAction::DeletePattern("other".into()));
    for step in 0..600 {
        app.apply(GameAction::GoTo(step % 2));
        assert_eq!(app.session().notice, None);
    }
    while app.can_undo() {
        app.apply(AnyAction::Undo);
    }
    assert_eq!(app.session().prefs.patterns.len(), 2);
}

#[test]
fn a_move_against_the_computer_is_undone_with_its_answer_and_a_drag_as_a_whole() {
    let mut app = Driver::open("15/100", ViewId::Play);
    app.act(PlayAction::Pick(4));
    app.wait();
    assert_eq!(app.session().game().cursor(), 2);
    let played = app.code();
    for total in 90..95 {
        app.apply(Action::SetRules(rules(&format!("15/{total}"))));
    }
    for expected in [played.as_str(), "15/100"] {
        app.act(AnyAction::Undo);
        assert_eq!(app.code(), expected);
    }
}

#[test]
fn going_to_a_stop_keeps_the_variations_and_the_axis_formula() {
    let mut app = Driver::open("4/8:1,2", ViewId::Play);
    app.act(LessonAction::Edit(Edit::AddScreen));
    app.act(Link::To(ViewId::Explore));
    app.act(LessonAction::Edit(Edit::AddScreen));
    app.act(ExploreAction::SetAxisFormula("slack".to_owned()));
    for action in [
        GameAction::GoTo(1),
        GameAction::Play(vec![3]),
        GameAction::GoTo(1),
        GameAction::Play(vec![2]),
    ] {
        app.act(action);
    }
    for stop in [0, 1] {
        app.act(LessonAction::Visit(stop));
        assert_eq!(app.session().game().lines(), [at("4/8:1,2"), at("4/8:1,3")]);
        assert_eq!(app.workspace.views.explore.options.formulas.axis, "slack");
    }
}

#[test]
fn a_game_played_in_a_lesson_is_among_the_earlier_games_even_after_a_crash() {
    let home = tempdir().unwrap();
    let shelf = |app: &Driver| -> Vec<String> {
        app.session().games.shelf.iter().map(|game| game.line().to_string()).collect()
    };
    let stops = "version = 3\n[[stop]]\ngame = '4/8:1'\n[[stop]]\ngame = '6/14:2'\nview = 'play'";
    let mut app = settings::open(&home);
    app.act(GameAction::Play(vec![7]));
    app.act(LessonAction::Teach(read(stops).unwrap()));
    app.act(GameAction::Play(vec![3]));
    app.act(LessonAction::Show(Bookmark { stop: 1, stage: 0 }));
    assert_eq!(shelf(&app), ["4/8:1,3"]);
    app.act(GameAction::Play(vec![5]));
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
    let week_3 = app.lessons.own.clone();
    app.act(LessonAction::Edit(Edit::StartFrom(Lesson::default())));
    drop(app);

    let mut app = settings::open(&home);
    assert_eq!(app.lessons.earlier, std::slice::from_ref(&week_3));
    app.act(LessonAction::Edit(Edit::StartFrom(week_3.clone())));
    assert_eq!((&app.lessons.own, app.lessons.earlier.len()), (&week_3, 0));
}

#[test]
fn two_windows_keep_each_others_options() {
    let home = tempdir().unwrap();
    let mut one = settings::open(&home);
    let mut other = settings::open(&home);
    let play = one.workspace.views.play.options;
    one.act(PlayAction::SetOptions(PlayOptions { hints: Hints::Both, ..play }));
    one.act(SearchAction::SetOptions(SearchOptions { enlarged: true, ..SearchOptions::default() }));
    drop(one);
    other.act(SearchAction::SetOptions(SearchOptions { memo: false, ..SearchOptions::default() }));
    drop(other);

    let app = settings::open(&home);
    let views = &app.workspace.views;
    assert_eq!(
        (views.play.options.hints, views.search.options.memo, views.search.options.enlarged),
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
    assert_eq!((app.session().prefs.patterns.len(), &app.session().notice), (2, &None));

    for window in [&mut earlier, &mut app] {
        window.act(PrefsAction::SetTheme(Theme::Dark));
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
    let lessons = [
        read(own).unwrap(),
        Lesson::find("memoization".as_ref()).unwrap(),
        Lesson::find("playground".as_ref()).unwrap(),
        Lesson::find("patterns".as_ref()).unwrap(),
    ];
    let mut app = Driver::open("9/30", ViewId::Explore);
    for lesson in lessons {
        app.act(LessonAction::Edit(Edit::StartFrom(lesson.clone())));
        for (index, stop) in lesson.stops.iter().enumerate().filter(|(_, stop)| stop.text.is_none())
        {
            app.act(LessonAction::Visit(index));
            app.act(LessonAction::Edit(Edit::ReplaceScreen(index)));
            assert_eq!(app.lessons.own.stops[index], *stop);
        }
    }

    // What is changed is taken over, and the stages stay.
    app.act(LessonAction::Edit(Edit::StartFrom(read(own).unwrap())));
    app.act(LessonAction::Visit(1));
    let options = app.workspace.views.search.options;
    app.act(SearchAction::SetOptions(SearchOptions { enlarged: true, ..options }));
    app.act(LessonAction::Edit(Edit::ReplaceScreen(1)));
    assert_eq!(app.lessons.own.stops[1], read(format!("{own}\nenlarged = true")).unwrap().stops[1]);
}

#[test]
fn a_mistake_in_a_lesson_gets_its_line_and_its_cure() {
    let of_file = |name: &str| {
        Lesson::find(format!("tests/data/work/{name}").as_ref()).unwrap_err().to_string()
    };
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
        (read("[[stop]]\ngame = \"4/8\"").unwrap_err(), 1, "version = 3"),
    ] {
        assert!(told.starts_with(&format!("Line {line}")) && told.contains(cure), "{told}");
    }
}
