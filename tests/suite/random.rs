//! What must hold after random sequences of every action.

use std::fs;

use can_i_win::{
    app::State,
    document::{Game, Games, Reveal, SceneKeys, ViewId},
    formats::lesson::to_text,
    lessons::{commands::ADD_STOP, find},
    session::Direction,
    views::common::{command::UNDO, request::Request},
    work::Folders,
};
use proptest::{collection::vec, prelude::*};
use strum::VariantArray;
use tempfile::tempdir;

use crate::{
    actions::{END_LESSON, TEACH, any_action},
    driver::{Driver, launch, swept},
    invariants::{
        assert_no_move_is_given_away, assert_nothing_is_missing, assert_nothing_is_stale,
    },
    seeded,
    undo::with_work,
};

#[derive(Debug, PartialEq)]
struct Screen {
    view: ViewId,
    reveal: Reveal,
    game: Game,
    scenes: Vec<SceneKeys>,
}

fn screen(app: &Driver) -> Screen {
    let views = &app.workspace.views;
    Screen {
        view: app.workspace.view(),
        reveal: app.session().reveal,
        game: app.session().game().clone(),
        scenes: ViewId::VARIANTS.iter().map(|&view| views.get(view).scene()).collect(),
    }
}

/// Asks for what only the pages of Play and Check read.
fn read_page(app: &Driver) {
    let session = app.session();
    match (app.workspace.view(), session.revealed().moves) {
        (ViewId::Play, Some(moves)) => {
            moves.slips(session.game().line(), session.game().moves_nearby());
        }
        (ViewId::Check, _) => {
            app.workspace.views.check.marks(session);
        }
        _ => {}
    }
}

fn undo_everything(app: &mut Driver) {
    app.workspace.session.notice = None;
    while app.can_step(Direction::Undo) {
        State::request(app, Request::Run(UNDO));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_sequence_of_actions_shows_a_stale_answer(script in vec((any_action(), 0..3), 1..50)) {
        let mut app = Driver::unswept("7/20", ViewId::Play);
        for (action, pause) in script {
            action.apply(&mut app);
            assert_nothing_is_stale(&app);
            assert_no_move_is_given_away(&app);
            match pause {
                0 => {}
                1 => app.until(|_| true),
                _ => {
                    app.wait();
                    read_page(&app);
                    app.settle();
                    assert_nothing_is_missing(&app);
                }
            }
            assert_nothing_is_stale(&app);
        }
    }

    #[test]
    fn whatever_is_done_in_a_lesson_the_users_screen_comes_back(script in vec(any_action(), 1..40)) {
        let mut app = Driver::open("7/20:1,2", ViewId::Play);
        let mut own_screen = screen(&app);
        for action in script {
            let was_teaching = app.teaching.is_some();
            action.apply(&mut app);
            if was_teaching && action.name == END_LESSON {
                prop_assert_eq!(&screen(&app), &own_screen);
            }
            match &app.teaching {
                None => own_screen = screen(&app),
                Some(teaching) if !was_teaching => prop_assert!(!teaching.has_wandered),
                Some(_) => {}
            }
        }
        State::request(&mut app, Request::EndLesson);
        prop_assert_eq!(screen(&app), own_screen);
    }

    #[test]
    fn undoing_everything_gives_back_the_games(script in vec((any_action(), any::<bool>()), 1..60)) {
        let mut app = Driver::open("7/20:1,2", ViewId::Explore);
        app.change(|session| session.go_to_move(1));
        app.change(|session| session.play(&[3]));
        app.request(Request::Open(ViewId::Practice));
        // The end of a lesson leaves nothing to undo.
        app.request(Request::TeachLesson("playground".into()));
        app.request(Request::EndLesson);
        let Games { current, shelf } = app.session().document().games.clone();

        for (action, waits) in script {
            if action.name != TEACH {
                action.apply(&mut app);
            }
            // The computer's moves are undone with the change before them, so there must be one.
            if waits && app.session().can_step_games(Direction::Undo) {
                app.wait();
            }
        }
        undo_everything(&mut app);
        // Where the user is looking is no part of it.
        prop_assert_eq!(app.session().document().games.current.lines(), current.lines());
        prop_assert_eq!(&app.session().document().games.shelf, &shelf);
    }

    #[test]
    fn undoing_everything_in_the_editor_gives_back_the_lessons(script in vec(any_action(), 1..60)) {
        let home = tempdir().unwrap();
        let mut app = with_work(&home);
        let at_first = app.session().document().lessons.clone();
        for action in script {
            action.apply(&mut app);
        }
        app.editor.is_open = true;
        undo_everything(&mut app);
        prop_assert_eq!(&app.session().document().lessons, &at_first);
    }

    #[test]
    fn a_pattern_or_a_level_that_goes_is_back_after_one_undo(script in vec(any_action(), 1..60)) {
        let home = tempdir().unwrap();
        let mut app = with_work(&home);
        let at_first = app.session().document().clone();
        let has_all = |app: &Driver| {
            let now = app.session().document();
            let mut patterns = at_first.patterns.named.iter();
            patterns.all(|(name, pattern)| now.patterns.named.get(name) == Some(pattern))
                && at_first.levels.completed.iter().all(|level| now.levels.completed.contains(level))
        };
        for action in script {
            action.apply(&mut app);
            if !has_all(&app) {
                State::act(&mut app, |_, cx| cx.run(UNDO));
                prop_assert!(has_all(&app), "{:?}", action);
            }
        }
    }

    #[test]
    fn whatever_was_made_comes_back_after_a_restart_and_from_its_file(script in vec(any_action(), 1..40)) {
        let home = tempdir().unwrap();
        let folders = Folders { config: home.path().into(), cache: home.path().join("cache") };
        let made = |app: &Driver| {
            // Files do not say whether a game's moves were put there for the user.
            let Screen { view, reveal, scenes, .. } = screen(app);
            let document = serde_json::to_value(app.session().document()).unwrap();
            (app.session().prefs.clone(), document, view, reveal, scenes)
        };
        let mut app = Driver::new(launch("7/20", ViewId::Play), Some(folders.clone()));
        for action in script {
            action.apply(&mut app);
        }
        State::request(&mut app, Request::EndLesson);
        State::request(&mut app, Request::Run(ADD_STOP));
        let before = made(&app);
        drop(app);

        let app = Driver::new(swept(), Some(folders));
        prop_assert_eq!(&app.session().notice, &None);
        prop_assert_eq!(made(&app), before);
        let own = &app.session().document().lessons.own;
        let path = home.path().join("lesson.toml");
        fs::write(&path, to_text(own).unwrap()).unwrap();
        let mut reopened = find(&path).unwrap();
        reopened.file.clone_from(&own.file);
        prop_assert_eq!(&reopened, own);
    }
}
