//! Random sequences of every action.

use std::fs;

use can_i_win::{
    analysis::practice::Level,
    app::AnyAction,
    formats::{answers::Source, settings::StoredSettings},
    game::Rules,
    lessons::{Bookmark, Edit, Lesson, LessonAction, Places},
    session::{Action, GameAction, Link, PrefsAction, Reveal, UserPattern, ViewId},
    views::{
        Screen,
        explore::logic::{Alignment, ExploreAction, Layer, MapOptions, MapPicture, Parity},
        play::logic::{Hints, PlayAction, PlayOptions, Seat},
        practice::logic::PracticeAction,
        search::logic::{Picture, SearchAction, SearchOptions},
        strategy::logic::{StrategyAction, Tab},
    },
    work::Folders,
};
use proptest::{array::uniform2, collection::vec, option, prelude::*, sample::select};
use strum::VariantArray;
use tempfile::tempdir;

use crate::{
    at,
    driver::{Driver, launch, swept},
    invariants::{
        assert_no_move_is_given_away, assert_nothing_is_missing, assert_nothing_is_stale,
    },
    seeded,
};

pub fn any_action() -> impl Strategy<Value = AnyAction> {
    prop_oneof![
           6 => shared_action().prop_map_into(),
    3 => select(ViewId::VARIANTS).prop_map(|view| Link::To(view).into()),
           8 => game_action().prop_map_into(),
        2 => link().prop_map_into(),
           4 => explore_action().prop_map_into(),
           6 => play_action().prop_map_into(),
           4 => strategy_action().prop_map_into(),
           6 => practice_action().prop_map_into(),
           3 => search_action().prop_map_into(),
           1 => "[4-9],[0-9],(true|false|x)".prop_map(|text| Link::Mark(Source::Text(text)).into()),
           6 => lesson_action().prop_map_into(),
        2 => select(vec![AnyAction::Undo, AnyAction::Undo, AnyAction::Redo]),
       ]
}

fn small_game() -> impl Strategy<Value = Rules> {
    (1..=9_i64, -1..=50_i64, any::<bool>(), any::<bool>()).prop_map(
        |(max, total, reuse, misere)| {
            let total = if reuse { total / 3 } else { total };
            Rules::new(max, total).unwrap().with_reuse(reuse).unwrap().with_misere(misere)
        },
    )
}

fn place() -> impl Strategy<Value = usize> {
    select(&[0, 1, 3, usize::MAX][..])
}

fn shared_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        2 => small_game().prop_map(Action::SetRules),
        1 => select(Reveal::VARIANTS).prop_map(Action::SetReveal),
        1 => Just(Action::SetReveal(Reveal::Everything)),
        1 => select(vec![Action::Stop, Action::Retry, Action::Prefs(PrefsAction::SetPace(0))]),
    ]
}

fn game_action() -> impl Strategy<Value = GameAction> {
    let position = || "7/2[0-2](:[1-3](,[4-5](,[6-7])?)?)?".prop_map(|code| at(&code));
    prop_oneof![
        5 => vec(0..=9_u8, 1..3).prop_map(GameAction::Play),
        2 => place().prop_map(GameAction::GoTo),
        2 => (position(), place()).prop_map(|(line, moves)| GameAction::Follow { line, moves }),
        1 => position().prop_map(GameAction::Visit),
        1 => position().prop_map(GameAction::RemoveLine),
        1 => (0..6_usize).prop_map(GameAction::Restore),
        1 => "[4-9]/[1-3][0-9](:[1-4],[3-9])?".prop_map(GameAction::LoadCode),
        1 => Just(GameAction::Restart),
    ]
}

fn link() -> impl Strategy<Value = Link> {
    prop_oneof![
        option::of("7/20(:[1-3](,[4-7])?)?")
            .prop_map(|code| Link::Practise(code.as_deref().map(at))),
        small_game().prop_map(Link::Explain),
        small_game().prop_map(Link::ShowTwins),
    ]
}

fn explore_action() -> impl Strategy<Value = ExploreAction> {
    let choices = (select(Layer::VARIANTS), select(Alignment::VARIANTS), select(Parity::VARIANTS));
    let picture =
        select(&[MapPicture::EveryGame, MapPicture::OddAndEven, MapPicture::EveryOpening][..]);
    let map = (choices, any::<bool>(), picture, option::of([0..=42_u8, 0..=42])).prop_map(
        |((layer, alignment, parity), enlarged, picture, rows)| MapOptions {
            layer,
            alignment,
            parity,
            enlarged,
            picture,
            rows,
        },
    );
    let pattern = || {
        ("(openings = 1|odd\\(n|length > 2|)", "(first|t / 0 > 1|first\\(n \\+ 1, t\\)|)")
            .prop_map(|(filter, claim)| UserPattern { filter, claim })
    };
    prop_oneof![
        1 => option::of(0..=10_u8).prop_map(ExploreAction::Point),
        2 => map.prop_map(ExploreAction::SetMap),
        1 => "(t / n|slack / \\(n - 3\\)|t %|)".prop_map(ExploreAction::SetAxisFormula),
        1 => pattern().prop_map(ExploreAction::TypePattern),
        1 => pattern().prop_map(ExploreAction::ChoosePattern),
        1 => "[ab]".prop_map(ExploreAction::SavePattern),
        3 => select(vec![
            ExploreAction::WritePattern,
            ExploreAction::ClosePattern,
            ExploreAction::DeletePattern("a".to_owned()),
            ExploreAction::RequestRows(20..=25),
            ExploreAction::PauseRows(true),
            ExploreAction::PauseRows(false),
            ExploreAction::CancelRows,
            ExploreAction::ClearRows,
        ]),
    ]
}

fn play_action() -> impl Strategy<Value = PlayAction> {
    let seats = (select(Seat::VARIANTS), select(Seat::VARIANTS))
        .prop_map(|(first, second)| PlayOptions { first, second, hints: Hints::Both });
    prop_oneof![
        5 => (0..=10_u8).prop_map(PlayAction::Pick),
        1 => seats.prop_map(PlayAction::SetOptions),
        4 => select(vec![
            PlayAction::MoveComputer,
            PlayAction::SwapSides,
            PlayAction::TogglePause,
        ]),
    ]
}

fn strategy_action() -> impl Strategy<Value = StrategyAction> {
    prop_oneof![
        place().prop_map(StrategyAction::Colour),
        (-1..30_i64).prop_map(StrategyAction::Guess),
        select(Tab::VARIANTS).prop_map(StrategyAction::OpenTab),
    ]
}

fn practice_action() -> impl Strategy<Value = PracticeAction> {
    prop_oneof![
        4 => (0..=10_u8).prop_map(PracticeAction::Pick),
        1 => place().prop_map(PracticeAction::LookAt),
        1 => place().prop_map(PracticeAction::ReplayTo),
        1 => (0..=10_u8).prop_map(PracticeAction::Defend),
        1 => (1..5_u32).prop_map(|picks| PracticeAction::ChooseLevel(Level::Picks(picks))),
        4 => select(vec![
            PracticeAction::Start,
            PracticeAction::Hint,
            PracticeAction::TryAgain,
            PracticeAction::ShowMe,
            PracticeAction::Another,
            PracticeAction::ChooseLevel(Level::WholeGame),
            PracticeAction::ClearProgress,
        ]),
    ]
}

fn search_action() -> impl Strategy<Value = SearchAction> {
    let options = (any::<[bool; 3]>(), select(Picture::VARIANTS)).prop_map(
        |([memo, from_play, enlarged], picture)| SearchOptions {
            memo,
            from_play,
            picture,
            enlarged,
            ..SearchOptions::default()
        },
    );
    prop_oneof![
        options.prop_map(SearchAction::SetOptions),
        place().prop_map(SearchAction::GoTo),
        Just(SearchAction::ToggleRunning),
    ]
}

fn lesson_action() -> impl Strategy<Value = LessonAction> {
    let edit = prop_oneof![
        4 => Just(Edit::AddScreen),
        1 => Just(Edit::AddLesson),
        1 => "[a\"'\\\\ ]{0,3}".prop_map(Edit::SetTitle),
        1 => (0..3_usize, "[a\"'\\\\ ]{0,3}").prop_map(|(stop, text)| Edit::SetCaption(stop, text)),
        1 => (0..3_usize, 0..3_usize).prop_map(|(one, other)| Edit::Swap(one, other)),
        1 => (0..3_usize).prop_map(Edit::Delete),
        1 => Just(Edit::AddText),
        1 => (0..3_usize, "[aA\"'\n]{0,3}").prop_map(|(stop, text)| Edit::SetText(stop, text)),
        1 => (0..3_usize, "[aA\"'\n]{0,3}").prop_map(|(stop, text)| Edit::SetNotes(stop, text)),
        1 => (0..3_usize, "[0-2]-[2-4](,[0-9])?").prop_map(|(stop, text)| Edit::SetPlaces(stop, Places::typed(&text, 0, 9).unwrap())),
        1 => (0..3_usize, uniform2(select(Reveal::VARIANTS))).prop_map(|(stop, reveals)| Edit::SetReveals(stop, reveals)),
        1 => (0..3_usize).prop_map(Edit::ReplaceScreen),
    ];
    let lessons = ["playground", "tests/data/formats/lesson.v1.toml", "missing.toml"];
    prop_oneof![
        4 => edit.prop_map(LessonAction::Edit),
        2 => select(lessons.to_vec()).prop_map(|name| LessonAction::Open(name.into())),
        3 => (0..9_usize, 0..5_usize).prop_map(|(stop, stage)| LessonAction::Show(Bookmark { stop, stage })),
        2 => Just(LessonAction::End),
        1 => (0..3_usize).prop_map(LessonAction::TryFrom),
        1 => (0..3_usize).prop_map(LessonAction::Visit),
        1 => any::<bool>().prop_map(LessonAction::ShowNotes),
        1 => Just(LessonAction::OpenToEdit("playground".into())),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_sequence_of_actions_shows_a_stale_answer(script in vec((any_action(), 0..3), 1..50)) {
        let mut app = Driver::unswept("7/20", ViewId::Play);
        for (action, pause) in script {
            app.apply(action);
            assert_nothing_is_stale(&app);
            assert_no_move_is_given_away(&app);
            match pause {
                0 => {}
                1 => app.until(|_| true),
                _ => {
                    app.wait();
                    assert_nothing_is_missing(&app);
                }
            }
            assert_nothing_is_stale(&app);
        }
    }

    #[test]
    fn whatever_is_done_in_a_lesson_the_users_screen_comes_back(script in vec(any_action(), 1..40)) {
        let mut app = Driver::open("7/20:1,2", ViewId::Play);
        let mut own_screen = app.workspace.screen();
        for action in script {
            let was_teaching = app.lessons.teaching.is_some();
            // Undo can go back to a lesson that was begun on another screen.
            if action == AnyAction::Undo || action == AnyAction::Redo {
                continue;
            }
            let is_ending = action == LessonAction::End.into();
            app.apply(action);
            if was_teaching && is_ending {
                // What was played in the lesson has joined the earlier games.
                let without_shelf = |screen: &Screen| StoredSettings { shelf: Vec::new(), ..screen.0.clone() };
                prop_assert_eq!(without_shelf(&app.workspace.screen()), without_shelf(&own_screen));
            }
            match &app.lessons.teaching {
                None => own_screen = app.workspace.screen(),
                Some(_) if !was_teaching => prop_assert!(!app.lessons.teaching.as_ref().unwrap().has_wandered),
                Some(_) => {}
            }
        }
    }

    #[test]
    fn undoing_everything_gives_back_the_lesson_the_patterns_the_levels_and_the_games(script in vec((any_action(), any::<bool>()), 1..60)) {
        let home = tempdir().unwrap();
        let mut app = crate::undo::with_work(&home);
        app.act(GameAction::LoadCode("7/20:1,2".to_owned()));
        app.act(GameAction::GoTo(1));
        app.act(GameAction::Play(vec![3]));
        drop(app);

        let mut app = crate::settings::open(&home);
        let made = |app: &Driver| {
            let prefs = &app.session().prefs;
            let lists = (prefs.patterns.clone(), prefs.unsaved_patterns.clone(), prefs.completed_levels.clone());
            (lists, app.lessons.own.clone(), app.lessons.earlier.clone(), app.session().games.clone())
        };
                let at_first = made(&app);

        for (action, waits) in script {
            app.apply(action);
            // The computer's moves are undone with the change before them, so there must be one.
            if waits && app.can_undo() {
                app.wait();
            }
        }
        while app.can_undo() {
            app.apply(AnyAction::Undo);
        }
        prop_assert!(app.lessons.teaching.is_none());
        prop_assert_eq!(made(&app), at_first);
    }

    #[test]
    fn whatever_was_made_comes_back_after_a_restart_and_from_its_file(script in vec(any_action(), 1..40)) {
        let home = tempdir().unwrap();
        let folders = Folders { config: home.path().into(), cache: home.path().join("cache") };
        let mut app = Driver::new(launch("7/20", ViewId::Play), Some(folders.clone()));
        for action in script {
            app.apply(action);
        }
        app.apply(LessonAction::End);
        app.apply(LessonAction::Edit(Edit::AddScreen));
        let made = (app.session().prefs.clone(), app.workspace.screen(), app.lessons.own.clone());
        drop(app);

        let app = Driver::new(swept(), Some(folders));
        prop_assert_eq!(&app.session().notice, &None);
        prop_assert_eq!((app.session().prefs.clone(), app.workspace.screen(), app.lessons.own.clone()), made);
        let path = home.path().join("lesson.toml");
        fs::write(&path, app.lessons.own.to_file().unwrap()).unwrap();
        prop_assert_eq!(&Lesson::find(&path).unwrap(), &app.lessons.own);
    }
}
