use std::{sync::mpsc, time::Duration};

use can_i_win::{
    analysis::Solver,
    game::{Position, Rules, Winner},
    job::{Job, Spawner, Status},
    solver::{Budget, Control},
    state::{
        Action, Answers, Hints, Launch, Layer, PlayOptions, Recording, Reveal, SearchOptions, Seat,
        State, Step, View,
    },
};
use proptest::{prelude::*, sample::select};

use crate::{at, rules, seeded, session::Session};

#[test]
fn it_opens_on_15_100_and_solves_it() {
    let mut session = Session::new(Launch::default(), None);
    session.settle();
    assert_eq!(
        (session.code().as_str(), session.verdict()),
        ("15/100", Some((Winner::First, Some(13))))
    );
    assert_eq!(session.explore.searched().unwrap().counters.calls, 10_016);
    assert_eq!(session.explore.line().unwrap(), [1, 2, 3, 4, 10, 5, 12, 6, 13, 7, 14, 8, 15]);
}

#[test]
fn after_a_burst_of_changes_only_the_last_answer_shows() {
    let budget = Budget::new(300 << 20);
    let mut session = Session::new(Launch { budget: budget.clone(), ..Launch::default() }, None);
    for max in (20..=32).chain((11..32).rev()) {
        session.apply(Action::SetRules(Rules::new(max, max * max / 3).unwrap()));
        assert!(session.explore.winner().is_none() && session.explore.line().is_none());
        assert!(budget.held_bytes() <= 300 << 20);
    }
    session.apply(Action::SetRules(rules("10/40")));
    session.until(|state| {
        assert!(state.verdict().is_none_or(|(winner, _)| winner == Winner::Second));
        !state.is_solving()
    });
    assert_eq!(session.explore.searched().unwrap().counters.calls, 1147);
    assert_eq!(session.explore.line().unwrap().len() % 2, 0);
}

#[test]
fn a_stopped_search_never_yields_a_verdict_until_it_is_tried_again() {
    let mut session = Session::open("26/200", View::Explore);
    session.apply(Action::Stop);
    session.until(|state| !state.is_busy());
    assert_eq!(
        (session.verdict(), session.explore.table.as_ref().map(Job::status)),
        (None, Some(&Status::Stopped))
    );
    session.act(Action::Retry);
    assert_eq!(
        session.verdict().unwrap().0,
        Solver::new(&Control::default()).winner(&at("26/200")).unwrap()
    );
}

#[test]
fn short_of_memory_it_says_how_much_and_carries_on() {
    let mut session = Session::new(
        Launch { game: Some(at("32/430")), view: None, budget: Budget::new(8 << 20) },
        None,
    );
    session.settle();
    let failed =
        Status::Failed("This needs 215 MiB of memory, and the budget is 8 MiB.".to_owned());
    assert_eq!(
        (session.verdict(), session.explore.table.as_ref().map(Job::status)),
        (None, Some(&failed))
    );
    session.act(Action::SetRules(rules("4/8")));
    assert_eq!(session.verdict(), Some((Winner::First, Some(3))));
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
    let mut session = Session::open("4/8", View::Explore);
    session.act(Action::Preview(Some(1)));
    assert_eq!(session.explore.line().unwrap(), [1, 2, 3, 4]);
    session.act(Action::Preview(None));
    assert_eq!(session.explore.line().unwrap(), [3, 1, 4]);
}

#[test]
fn large_rows_wait_for_a_request_and_give_way_to_the_game() {
    let mut session = Session::open("4/8", View::Explore);
    session.until(|state| !state.is_busy());
    assert_eq!(
        (session.atlas.cells(false).count(), session.atlas.cell(rules("25/100"))),
        (2600, None)
    );
    assert!(session.atlas.estimate(25..=26, Layer::Winner).unwrap().1 > Duration::ZERO);

    session.apply(Action::RequestRows(25..=26));
    assert!(session.atlas.job().is_some());
    session.apply(Action::SetRules(rules("5/9")));
    assert!(session.atlas.job().is_none() && session.is_solving());
    session.act(Action::PauseRows(true));
    assert!(!session.is_busy());
    session.apply(Action::PauseRows(false));
    session.until(|state| !state.is_busy());
    assert_eq!(session.atlas.cells(false).count(), 2600 + 325 + 351);
    assert!(
        session.atlas.estimate(25..=26, Layer::Winner).is_none()
            && session.atlas.request_in_hand().is_none()
    );
    assert!(session.atlas.estimate(25..=26, Layer::Length).is_some());
}

#[test]
fn the_search_runs_at_its_speed_and_stops_at_the_end() {
    let mut session = Session::open("4/8", View::Search);
    session
        .act(Action::SetSearch(SearchOptions { steps_per_second: 2, ..SearchOptions::default() }));
    session.act(Action::TogglePause);
    session.wait();
    assert_eq!(session.search.step, 10);
    (0..5).for_each(|_| session.wait());
    assert_eq!((session.search.step, session.search.running), (55, false));

    session.act(Action::SetRules(rules("28/300")));
    let recording = session.search.recording.as_ref().and_then(Job::latest);
    assert!(matches!(recording, Some(Recording::TooLarge { smaller, .. }) if smaller.max() < 24));
}

#[test]
fn a_new_game_hides_what_was_revealed_of_the_last() {
    let mut session = Session::open("4/8", View::Explore);
    session.act(Action::SetReveal(Reveal::Moves));
    session.act(Action::SetRules(rules("4/9")));
    assert_eq!(session.settings.reveal, Reveal::Nothing);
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
        let mut session = Session::open("7/20", View::Play);
        for (action, pause) in script {
            session.apply(action);
            assert_nothing_is_stale(&session);
            match pause {
                0 => {}
                1 => session.until(|_| true),
                _ => session.wait(),
            }
            assert_nothing_is_stale(&session);
        }
    }
}
