use std::{sync::mpsc, time::Duration};

use can_i_win::{
    analysis::Solver,
    game::{Position, Rules, Winner},
    solver::{Budget, Control},
    state::{
        Action, Answers, Hints, Launch, Layer, PlayOptions, Recording, Reveal, SearchOptions, Seat,
        State, Step, View,
    },
    work::job::{Job, Spawner, Status},
};
use proptest::{prelude::*, sample::select};

use crate::{at, driver::Driver, rules, seeded};

#[test]
fn it_opens_on_15_100_and_solves_it() {
    let mut app = Driver::new(Launch::default(), None);
    app.settle();
    assert_eq!((app.code().as_str(), app.verdict()), ("15/100", Some((Winner::First, Some(13)))));
    assert_eq!(app.explore.searched().unwrap().counters.calls, 10_016);
    assert_eq!(app.explore.line().unwrap(), [1, 2, 3, 4, 10, 5, 12, 6, 13, 7, 14, 8, 15]);
}

#[test]
fn after_a_burst_of_changes_only_the_last_answer_shows() {
    let budget = Budget::new(300 << 20);
    let mut app = Driver::new(Launch { budget: budget.clone(), ..Launch::default() }, None);
    for max in (20..=32).chain((11..32).rev()) {
        app.apply(Action::SetRules(Rules::new(max, max * max / 3).unwrap()));
        assert!(app.explore.winner().is_none() && app.explore.line().is_none());
        assert!(budget.held_bytes() <= 300 << 20);
    }
    app.apply(Action::SetRules(rules("10/40")));
    app.until(|state| {
        assert!(state.verdict().is_none_or(|(winner, _)| winner == Winner::Second));
        !state.is_solving()
    });
    assert_eq!(app.explore.searched().unwrap().counters.calls, 1147);
    assert_eq!(app.explore.line().unwrap().len() % 2, 0);
}

#[test]
fn a_stopped_search_never_yields_a_verdict_until_it_is_tried_again() {
    let mut app = Driver::open("26/200", View::Explore);
    app.apply(Action::Stop);
    app.until(|state| !state.is_busy());
    assert_eq!(
        (app.verdict(), app.explore.table.as_ref().map(Job::status)),
        (None, Some(&Status::Stopped))
    );
    app.act(Action::Retry);
    assert_eq!(
        app.verdict().unwrap().0,
        Solver::new(&Control::default()).winner(&at("26/200")).unwrap()
    );
}

#[test]
fn short_of_memory_it_says_how_much_and_carries_on() {
    let mut app = Driver::new(
        Launch { game: Some(at("32/430")), view: None, budget: Budget::new(8 << 20) },
        None,
    );
    app.settle();
    let failed =
        Status::Failed("This needs 215 MiB of memory, and the budget is 8 MiB.".to_owned());
    assert_eq!((app.verdict(), app.explore.table.as_ref().map(Job::status)), (None, Some(&failed)));
    app.act(Action::SetRules(rules("4/8")));
    assert_eq!(app.verdict(), Some((Winner::First, Some(3))));
}

#[test]
fn a_job_that_panics_has_failed() {
    let (wake, woken) = mpsc::channel();
    let mut job: Job<()> = Spawner::new(Budget::default(), move || wake.send(()).unwrap())
        .spawn(|_, _| panic!("on purpose"));
    woken.recv().unwrap();
    job.poll();
    assert!(matches!(job.status(), Status::Failed(_)));
}

#[test]
fn a_losing_opening_previews_its_punishment() {
    let mut app = Driver::open("4/8", View::Explore);
    app.act(Action::Preview(Some(1)));
    assert_eq!(app.explore.line().unwrap(), [1, 2, 3, 4]);
    app.act(Action::Preview(None));
    assert_eq!(app.explore.line().unwrap(), [3, 1, 4]);
}

#[test]
fn large_rows_wait_for_a_request_and_give_way_to_the_game() {
    let mut app = Driver::open("4/8", View::Explore);
    app.until(|state| !state.is_busy());
    assert_eq!((app.atlas.cells(false).count(), app.atlas.cell(rules("25/100"))), (2600, None));
    assert!(app.atlas.estimate(25..=26, Layer::Winner).unwrap().1 > Duration::ZERO);

    app.apply(Action::RequestRows(25..=26));
    assert!(app.atlas.job().is_some());
    app.apply(Action::SetRules(rules("5/9")));
    assert!(app.atlas.job().is_none() && app.is_solving());
    app.act(Action::PauseRows(true));
    assert!(!app.is_busy());
    app.apply(Action::PauseRows(false));
    app.until(|state| !state.is_busy());
    assert_eq!(app.atlas.cells(false).count(), 2600 + 325 + 351);
    assert!(
        app.atlas.estimate(25..=26, Layer::Winner).is_none()
            && app.atlas.request_in_hand().is_none()
    );
    assert!(app.atlas.estimate(25..=26, Layer::Length).is_some());
}

#[test]
fn the_search_runs_at_its_speed_and_stops_at_the_end() {
    let mut app = Driver::open("4/8", View::Search);
    app.act(Action::SetSearch(SearchOptions { steps_per_second: 2, ..SearchOptions::default() }));
    app.act(Action::TogglePause);
    app.wait();
    assert_eq!(app.search.step, 10);
    (0..5).for_each(|_| app.wait());
    assert_eq!((app.search.step, app.search.running), (55, false));

    app.act(Action::SetRules(rules("28/300")));
    let recording = app.search.recording.as_ref().and_then(Job::latest);
    assert!(matches!(recording, Some(Recording::TooLarge { smaller, .. }) if smaller.max() < 24));
}

#[test]
fn a_new_game_hides_what_was_revealed_of_the_last() {
    let mut app = Driver::open("4/8", View::Explore);
    app.act(Action::SetReveal(Reveal::Moves));
    app.act(Action::SetRules(rules("4/9")));
    assert_eq!(app.settings.reveal, Reveal::Nothing);
}

pub fn any_action() -> impl Strategy<Value = Action> {
    let game = (1..=9_i64, -1..=50_i64, any::<bool>()).prop_map(|(max, total, reuse)| {
        Rules::new(max, if reuse { total / 3 } else { total }).unwrap().with_reuse(reuse).unwrap()
    });
    let seat = || select(&[Seat::Person, Seat::Perfect, Seat::Fallible][..]);
    let steps = [
        Step::Back,
        Step::Forward,
        Step::To(0),
        Step::To(3),
        Step::To(usize::MAX),
        Step::OverCall,
        Step::NextHit,
    ];
    let plain = [
        Action::Stop,
        Action::Retry,
        Action::PlayOut,
        Action::Undo,
        Action::Redo,
        Action::Restart,
        Action::TogglePause,
    ];
    prop_oneof![
        2 => game.clone().prop_map(Action::SetRules),
        1 => game.prop_map(Action::PlayGame),
        3 => select(View::CHOICES).prop_map(|(view, _)| Action::SetView(view)),
        4 => select(plain.to_vec()),
        4 => select(steps.to_vec()).prop_map(Action::Step),
        5 => (0..=10_u8).prop_map(Action::Pick),
        1 => prop::option::of(0..=10_u8).prop_map(Action::Preview),
        1 => (0..6_usize).prop_map(Action::Restore),
        1 => prop::option::of(0..12_usize).prop_map(Action::SetPattern),
        1 => "[4-9]/[1-3][0-9](:[1-4],[3-9])?".prop_map(Action::LoadCode),
        1 => "[4-9],[0-9],(true|false|x)".prop_map(|text| Action::Check(Answers::Text(text))),
        1 => select(&[Reveal::Nothing, Reveal::Verdict, Reveal::Map, Reveal::Map][..]).prop_map(Action::SetReveal),
        1 => (seat(), seat()).prop_map(|(first, second)| Action::SetPlay(PlayOptions { first, second, hints: Hints::Both, pace_ms: 0 })),
        1 => any::<(bool, bool)>().prop_map(|(memo, from_play)| Action::SetSearch(SearchOptions { memo, from_play, ..SearchOptions::default() })),
    ]
}

/// Everything that a view could show must be what a fresh solver says about the game on screen.
fn assert_nothing_is_stale(state: &State) {
    let (mut solver, start, game) =
        (Solver::new(&Control::default()), Position::new(state.rules()), &state.settings.game);
    let truth = solver.evaluate(&start).unwrap();
    if let Some((winner, length)) = state.verdict() {
        assert!(winner == truth.winner && (length.is_none() || length == truth.length));
    }
    assert!(state.explore.evaluation().is_none_or(|shown| *shown == truth));
    if let Some(line) = state.explore.line() {
        assert_eq!(line, solver.line(&start, state.explore.opening().unwrap()).unwrap());
    }
    for moves in 0..=game.moves() {
        let position = start.play(game.line().played()[..moves].iter().copied()).unwrap();
        let truth = solver.evaluate(&position).unwrap();
        assert!(state.play.evaluation(moves).is_none_or(|shown| *shown == truth));
        if let Some(line) = state.play.best_line().filter(|_| moves == game.cursor()) {
            assert_eq!(
                line,
                truth.best().map(|best| solver.line(&position, best).unwrap()).unwrap_or_default()
            );
        }
    }
    if let Some(trace) = state.search.trace() {
        assert!(
            trace.start.rules() == state.rules() && trace.method.memo == state.settings.search.memo
        );
        assert!(state.search.step <= trace.last_step());
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_sequence_of_actions_shows_a_stale_answer(script in prop::collection::vec((any_action(), 0..3), 1..50)) {
        let mut app = Driver::open("7/20", View::Play);
        for (action, pause) in script {
            app.apply(action);
            assert_nothing_is_stale(&app);
            match pause {
                0 => {}
                1 => app.until(|_| true),
                _ => app.wait(),
            }
            assert_nothing_is_stale(&app);
        }
    }
}
