//! Teaching from a lesson, and what becomes of the user's own work meanwhile.

use can_i_win::{
    document::{Reveal, UserPattern, ViewId},
    formats::{lesson::to_text, settings::Theme},
    launch::Launch,
    lessons::commands::{ADD_STOP, NEXT_STAGE, PREVIOUS_STAGE},
    views::{common::request::Request, explore::Layer, strategy::Page},
    work::Folders,
};
use tempfile::{TempDir, tempdir};

use crate::{
    driver::{Driver, swept},
    lessons::{FORMAT_1, FORMAT_2, own, read, screen, teaching},
};

fn open(home: &TempDir, lesson: Option<&str>) -> Driver {
    let folders = Folders { config: home.path().into(), cache: home.path().into() };
    Driver::new(Launch { lesson: lesson.map(Into::into), ..swept() }, Some(folders))
}

#[test]
fn teaching_never_costs_the_users_own_game_or_settings() {
    let home = tempdir().unwrap();
    let mut app = open(&home, None);
    app.change(|session| session.open_code("9/30:1,2"));
    app.change(|session| session.open_code("12/50:3,4"));
    app.change(|session| session.prefs.theme = Theme::Dark);
    let before = (screen(&app), app.session().prefs.clone());
    drop(app);

    // Closed in the middle of a lesson, and then ended properly.
    for ends in [false, true] {
        let mut app = open(&home, Some("memoization"));
        app.act(|views, cx| views.play.pick(3, cx));
        app.request(Request::TeachLesson("playground".into()));
        app.run(NEXT_STAGE);
        if ends {
            app.request(Request::EndLesson);
        } else {
            drop(app);
            app = open(&home, None);
        }
        // The game that was played in the lesson has joined the earlier ones.
        let mut after = screen(&app);
        assert_eq!(after.games.shelf.remove(0).line().played().first(), Some(&3));
        assert_eq!((after, app.session().prefs.clone()), before);
    }
}

#[test]
fn what_is_made_or_preferred_during_a_lesson_outlasts_closing_the_window() {
    let home = tempdir().unwrap();
    let mut app = open(&home, Some("memoization"));
    app.act(|views, cx| views.explore.type_pattern(UserPattern::new("odd(max)", "first"), cx));
    app.act(|views, cx| views.explore.save_pattern("Odd".to_owned(), cx));
    app.act(|views, cx| views.explore.type_pattern(UserPattern::new("even(max", ""), cx));
    app.change(|session| session.prefs.theme = Theme::Dark);
    app.change(|session| session.prefs.folder = Some("exports".to_owned()));
    app.run(ADD_STOP);
    app.run(NEXT_STAGE);
    drop(app);

    let app = open(&home, None);
    assert_eq!(
        app.session().document().patterns.named["Odd"],
        UserPattern::new("odd(max)", "first")
    );
    assert_eq!(app.session().document().patterns.unsaved, [UserPattern::new("even(max", "")]);
    assert_eq!(
        (app.session().prefs.theme, app.session().prefs.folder.as_deref()),
        (Theme::Dark, Some("exports"))
    );
    assert_eq!((own(&app).stops.len(), app.code().as_str()), (1, "15/100"));
}

#[test]
fn the_teacher_can_wander_off_and_come_back() {
    let mut app = teaching(FORMAT_1);
    let mut reveals = vec![app.session().reveal];
    while app.workspace.view() == ViewId::Explore {
        app.run(NEXT_STAGE);
        reveals.push(app.session().reveal);
    }
    assert_eq!(
        reveals,
        [Reveal::Verdict, Reveal::Moves, Reveal::Strip, Reveal::Map, Reveal::Everything]
    );
    assert_eq!(app.session().game().line().to_string(), "4/8/misere:3");
    assert!(!app.teaching.as_ref().unwrap().has_wandered);
    app.act(|views, cx| views.play.pick(4, cx));
    assert!(app.teaching.as_ref().unwrap().has_wandered);
    app.run(NEXT_STAGE);
    assert_eq!(
        (app.code().as_str(), app.teaching.as_ref().unwrap().has_wandered),
        ("4/8/misere:3,1", false)
    );
    for _ in 0..2 {
        app.run(PREVIOUS_STAGE);
    }
    assert_eq!((app.code().as_str(), app.session().reveal), ("10/40:3", Reveal::Map));
}

#[test]
fn a_search_stop_is_not_cut_short_by_the_search_before_it() {
    let stop = "[[stop]]\ngame = \"4/8\"\nview = \"search\"\n";
    let mut app = teaching(&format!("version = 1\n{stop}{stop}style = \"count-down\"\nfrom = 60"));
    assert_eq!(app.workspace.views.search.trace().unwrap().last_step(), 55);
    app.run(NEXT_STAGE);
    assert_eq!(app.workspace.views.search.step, 60);
}

#[test]
fn a_handout_starts_from_the_rows_that_are_computed() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    let launch = app.launch_for(&read(FORMAT_2).unwrap());
    assert!(launch.solved.contains(&app.cell("24/150").unwrap()));
}

#[test]
fn another_views_keys_wait_for_a_teacher_who_changes_tabs() {
    let text = "version = 3\n[[stop]]\ngame = '4/8:1'\nview = 'play'\n\
                grid = true\nlayer = 'length'\nmemo = false";
    for text in [text, &to_text(&read(text).unwrap()).unwrap()] {
        let mut app = teaching(text);
        app.request(Request::Open(ViewId::Search));
        let views = &app.workspace.views;
        assert_eq!(views.strategy.scene.page, Page::Answers);
        assert_eq!(views.explore.scene.layer, Layer::Length);
        assert!(!views.search.scene.memo);
        assert_eq!(views.search.start().to_string(), "4/8:1");
    }
}
