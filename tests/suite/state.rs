use std::{sync::mpsc, time::Duration};

use can_i_win::{
    analysis::Solver,
    formats::answers::Source,
    game::{Position, Rules, Winner},
    solver::{Budget, Control},
    state::{
        Action, Alignment, Formulas, Go, Hints, Launch, Layer, MapOptions, Parity, PlayOptions,
        Reveal, SearchOptions, Seat, Shown, State, View,
    },
    work::{Failure, Fit, Halt, Job, Lane, Spawner, Status},
};
use proptest::{prelude::*, sample::select};
use strum::VariantArray;

use crate::{at, driver::Driver, rules, seeded};

#[test]
fn it_opens_on_15_100_and_solves_it() {
    let mut app = Driver::new(Launch::default(), None);
    app.settle();
    assert_eq!((app.code().as_str(), app.verdict()), ("15/100", Some((Winner::First, Some(13)))));
    assert_eq!(app.shown().verdicts.unwrap().searched().unwrap().counters.calls, 10_016);
    assert_eq!(app.moves().line().unwrap(), [1, 2, 3, 4, 10, 5, 12, 6, 13, 7, 14, 8, 15]);
}

#[test]
fn after_a_burst_of_changes_only_the_last_answer_shows() {
    let budget = Budget::new(300 << 20);
    let mut app = Driver::new(Launch { budget: budget.clone(), ..Launch::default() }, None);
    for max in (12..=26).chain((11..26).rev()) {
        app.apply(Action::SetRules(Rules::new(max, max * max / 3).unwrap()));
        // The answers to the last game arrive while this one is on screen.
        app.until(|state| state.shown().verdicts.unwrap().of(state.board()).is_some());
        app.apply(Action::SetRules(Rules::new(max, max * max / 3 + 1).unwrap()));
        app.until(|_| true);
        assert_nothing_is_stale(&app);
        assert!(budget.held_bytes() <= 300 << 20);
    }
    app.act(Action::SetRules(rules("10/40")));
    assert_eq!(app.shown().verdicts.unwrap().searched().unwrap().counters.calls, 1147);
    assert!(assert_nothing_is_stale(&app) >= 3);
}

#[test]
fn a_stopped_search_never_yields_a_verdict_until_it_is_tried_again() {
    let mut app = Driver::open("26/200", View::Explore);
    app.apply(Action::Stop);
    app.until(|state| !state.is_busy());
    assert_eq!(
        (app.verdict(), app.status(Lane::Table)),
        (None, Some(Status::Halted(&Halt::Stopped)))
    );
    app.act(Action::Retry);
    assert_eq!(
        app.verdict().unwrap().0,
        Solver::new(&Control::default()).winner(&at("26/200")).unwrap()
    );
}

#[test]
fn over_the_budget_it_says_how_much_and_can_be_allowed_it() {
    let mut app = Driver::new(
        Launch { game: Some(at("32/430")), budget: Budget::new(8 << 20), ..Launch::default() },
        None,
    );
    app.settle();
    let Some(Status::Halted(&Halt::Costly(need))) = app.status(Lane::Table) else {
        panic!("it waits")
    };
    assert_eq!((app.verdict(), need.bytes.div_ceil(1 << 20), need.fit), (None, 71, Fit::Machine));
    app.act(Action::Allow(Lane::Table));
    assert_eq!(app.verdict().unwrap().0, Winner::First);
    app.act(Action::SetRules(rules("4/8")));
    assert_eq!(app.verdict(), Some((Winner::First, Some(3))));
}

#[test]
fn a_large_game_waits_for_consent_each_time_it_is_chosen() {
    let is_held = |app: &Driver| {
        !app.is_solving()
            && matches!(app.status(Lane::Table), Some(Status::Halted(Halt::Costly(_))))
    };
    let mut app = Driver::open("36/540", View::Explore);
    app.apply(Action::Retry);
    assert!(is_held(&app));
    app.apply(Action::Allow(Lane::Table));
    assert!(app.is_solving());
    app.act(Action::SetRules(rules("40/130")));
    assert_eq!(app.verdict().unwrap().0, Winner::First);
    app.apply(Action::SetRules(rules("36/540")));
    assert!(is_held(&app));

    // Late in such a game the board is solved, and only the earlier ones wait.
    app.apply(Action::LoadCode(
        "40/670:40,39,38,37,36,35,34,33,32,31,30,29,28,27,26,25,24,23,22".to_owned(),
    ));
    app.until(|state| state.shown().verdicts.unwrap().of(state.board()).is_some());
    assert!(!app.awaits_consent());
}

#[test]
fn a_job_that_panics_has_failed() {
    let (wake, woken) = mpsc::channel();
    let job: Job<()> = Spawner::new(Budget::default(), move || wake.send(()).unwrap())
        .spawn(|_, _| panic!("on purpose"));
    woken.recv().unwrap();
    assert_eq!(job.poll(drop), Some(Err(Failure::Panic)));
}

#[test]
fn a_losing_opening_previews_its_punishment() {
    let mut app = Driver::open("4/8", View::Explore);
    app.act(Action::Preview(Some(1)));
    assert_eq!(app.moves().line().unwrap(), [1, 2, 3, 4]);
    app.act(Action::Preview(None));
    assert_eq!(app.moves().line().unwrap(), [3, 1, 4]);
}

#[test]
fn large_rows_wait_for_a_request_and_give_way_to_the_game() {
    let mut app = Driver::unswept("4/8", View::Explore);
    app.until(|state| !state.is_busy());
    let estimate = |app: &Driver| app.shown().map.unwrap().estimate(&app.rows(25..=26));
    assert!(app.cell("24/100").is_some() && app.cell("25/100").is_none());
    assert!(estimate(&app).unwrap().1 > Some(Duration::ZERO));

    app.apply(Action::RequestRows(25..=26));
    assert!(app.status(Lane::Map).is_some());
    app.apply(Action::SetRules(rules("5/9")));
    assert!(app.status(Lane::Map).is_none() && app.is_solving());
    app.act(Action::PauseRows(true));
    assert!(!app.is_busy());
    app.apply(Action::PauseRows(false));
    app.until(|state| !state.is_busy());
    assert!((1..=351).all(|total| app.cell(&format!("26/{total}")).is_some()));
    assert_eq!((estimate(&app), &app.requested), (None, &None));
    app.apply(Action::SetMap(MapOptions { layer: Layer::Length, ..MapOptions::default() }));
    assert!(estimate(&app).is_some());
}

#[test]
fn there_is_no_estimate_until_this_machine_is_timed() {
    let app = Driver::unswept("32/430", View::Explore);
    assert_eq!(app.shown().map.unwrap().estimate(&app.rows(32..=32)), Some((0.0, None)));
}

#[test]
fn the_rows_come_before_the_rule_whose_check_can_be_stopped() {
    let mut app = Driver::open("33/561", View::Strategy);
    app.until(|state| state.shown().moves.unwrap().proof().is_some());
    app.act(Action::Stop);
    let proof = app.moves().proof().unwrap();
    assert_eq!(
        (proof.rounds[0].replies.len(), app.moves().beaten(can_i_win::analysis::ShortRule::Modulo)),
        (32, None)
    );
}

#[test]
fn explore_and_play_share_their_answers() {
    let mut app = Driver::open("12/50", View::Explore);
    app.settle();
    app.apply(Action::SetView(View::Play));
    assert!(!app.is_solving() && app.moves().line().is_some());
}

#[test]
fn the_search_runs_at_its_speed_and_stops_at_the_end() {
    let mut app = Driver::open("4/8", View::Search);
    app.act(Action::SetSearch(SearchOptions { steps_per_second: 2, ..SearchOptions::default() }));
    app.act(Action::TogglePause);
    app.wait();
    assert_eq!(app.replay.step, 10);
    (0..5).for_each(|_| app.wait());
    assert_eq!((app.replay.step, app.replay.running), (55, false));
}

#[test]
fn the_smaller_game_that_is_offered_can_be_replayed() {
    for code in ["28/300", "14/92:14"] {
        let mut app = Driver::open(code, View::Search);
        app.act(Action::SetSearch(SearchOptions {
            memo: false,
            from_play: true,
            ..SearchOptions::default()
        }));
        let (_, smaller) = app.shown().steps.too_large().unwrap();
        app.act(Action::SearchGame(smaller));
        assert_eq!(app.moves().trace().unwrap().start, Position::new(smaller));
    }
}

#[test]
fn a_new_game_hides_what_was_revealed_of_the_last() {
    let mut app = Driver::open("4/8", View::Explore);
    app.act(Action::SetReveal(Reveal::Moves));
    app.act(Action::SetRules(rules("4/9")));
    assert_eq!(app.settings.reveal, Reveal::Nothing);
}

pub fn any_action() -> impl Strategy<Value = Action> {
    let game = (1..=9_i64, -1..=50_i64, any::<(bool, bool)>()).prop_map(
        |(max, total, (reuse, misere))| {
            Rules::new(max, if reuse { total / 3 } else { total })
                .unwrap()
                .with_reuse(reuse)
                .unwrap()
                .with_misere(misere)
        },
    );
    let seat = || select(&[Seat::Person, Seat::Perfect, Seat::Fallible][..]);
    let steps = [
        Go::Back,
        Go::Forward,
        Go::To(0),
        Go::To(3),
        Go::To(usize::MAX),
        Go::OverCall,
        Go::NextHit,
    ];
    let plain = [
        Action::Stop,
        Action::Retry,
        Action::PlayOut,
        Action::Undo,
        Action::Redo,
        Action::Restart,
        Action::TogglePause,
        Action::CancelRows,
        Action::ClearRows,
        Action::PauseRows(true),
        Action::PauseRows(false),
        Action::RequestRows(20..=25),
    ];
    let map = (
        select(Layer::VARIANTS),
        select(Alignment::VARIANTS),
        select(Parity::VARIANTS),
        any::<(bool, bool)>(),
        prop::option::of([0..=42_u8, 0..=42]),
    );
    prop_oneof![
        2 => game.clone().prop_map(Action::SetRules),
        1 => game.prop_map(Action::Explain),
        3 => select(View::VARIANTS).prop_map(Action::SetView),
        6 => select(plain.to_vec()),
        1 => map.prop_map(|(layer, alignment, parity, (enlarged, openings), rows)| Action::SetMap(MapOptions { layer, alignment, parity, enlarged, openings, rows })),
        4 => select(steps.to_vec()).prop_map(Action::Go),
        5 => (0..=10_u8).prop_map(Action::Pick),
        1 => prop::option::of(0..=10_u8).prop_map(Action::Preview),
        1 => (0..6_usize).prop_map(Action::Restore),
        1 => (0..4_usize, prop::option::of(0..=9_u8)).prop_map(|(moves, opening)| Action::Why(moves, opening)),
        2 => (0..2_usize, prop::option::of((1..=9_u8, 1..=9_u8))).prop_map(|(depth, row)| Action::OpenRow(depth, row)),
        1 => prop::collection::vec(0..=9_u8, 0..4).prop_flat_map(|picks| select(vec![Action::PlayMoves(picks.clone()), Action::Present(picks)])),
        1 => ("(openings = 1|odd\\(n|length > 2|)", "(first|t / 0 > 1|)", "(t / n|slack / \\(n - 3\\)|t %|)", any::<bool>())
            .prop_map(|(filter, claim, axis, open)| Action::SetFormulas(Formulas { open, filter, claim, axis, ..Formulas::default() })),
        1 => "[4-9]/[1-3][0-9](:[1-4],[3-9])?".prop_map(Action::LoadCode),
        1 => "[4-9],[0-9],(true|false|x)".prop_map(|text| Action::Check(Source::Text(text))),
        1 => select(&[Reveal::Nothing, Reveal::Verdict, Reveal::Strip, Reveal::Map, Reveal::Everything, Reveal::Everything][..]).prop_map(Action::SetReveal),
        1 => (seat(), seat()).prop_map(|(first, second)| Action::SetPlay(PlayOptions { first, second, hints: Hints::Both, pace_ms: 0 })),
        1 => any::<(bool, bool)>().prop_map(|(memo, from_play)| Action::SetSearch(SearchOptions { memo, from_play, ..SearchOptions::default() })),
    ]
}

/// Everything that a view could show must be what a fresh solver says about the game on screen.
/// Returns how many answers there were to compare.
fn assert_nothing_is_stale(state: &State) -> usize {
    let Shown { verdicts: Some(verdicts), moves: Some(moves), map, .. } = state.shown() else {
        return 0;
    };
    let (mut solver, line, mut checks) =
        (Solver::new(&Control::default()), state.games.current.line(), Vec::new());
    for board in line.boards() {
        let position = Position::new(state.rules())
            .play(line.played()[..board.moves as usize].iter().copied())
            .unwrap();
        let truth = solver.evaluate(&position).unwrap();
        let cell = map.and_then(|map| map.cell(state.rules())).filter(|_| board.moves == 0);
        for (winner, length) in
            verdicts.of(board).into_iter().chain(cell.map(|cell| (cell.winner, cell.length)))
        {
            checks.push(winner == truth.winner && (length.is_none() || length == truth.length));
        }
        if let Some(proof) = moves
            .proof()
            .filter(|_| board == state.board() && state.settings.view == View::Strategy)
        {
            let mut position = position.play(proof.opening).unwrap();
            for round in proof.rounds {
                checks.extend(round.replies.iter().map(|row| {
                    Ok(row.wins) == solver.winning_picks(&position.play([row.pick]).unwrap())
                }));
                position =
                    position.play(round.opened.into_iter().flat_map(<[u8; 2]>::from)).unwrap();
            }
        }
        checks.extend(moves.evaluation(board).map(|shown| *shown == truth));
        if let Some(shown) = moves.line().filter(|_| board == state.board()) {
            checks.push(
                shown
                    == moves
                        .lead()
                        .map(|lead| solver.line(&position, lead).unwrap())
                        .unwrap_or_default(),
            );
        }
    }
    checks.extend(moves.trace().map(|trace| {
        trace.start.rules() == state.rules()
            && trace.method.memo == state.settings.search.memo
            && state.replay.step <= trace.last_step()
    }));
    assert!(!checks.contains(&false), "{line}: {checks:?}");
    checks.len()
}

/// Once its work is done, a view has all that it shows.
fn assert_nothing_is_missing(state: &State) {
    let Shown { moves: Some(moves), map: Some(map), .. } = state.shown() else { return };
    let is_halted = [Lane::Table, Lane::Search].iter().any(|&lane| state.status(lane).is_some());
    assert!(
        is_halted
            || match state.settings.view {
                View::Explore => moves.line().is_some(),
                View::Play =>
                    moves.line().is_some()
                        && state
                            .games
                            .current
                            .line()
                            .boards()
                            .all(|board| moves.evaluation(board).is_some()),
                View::Strategy => moves.proof().is_some_and(|proof| proof.rule.is_some()),
                View::Search => moves.trace().is_some(),
                View::Check => map.marks().is_some() == state.submission.is_some(),
            }
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_sequence_of_actions_shows_a_stale_answer(script in prop::collection::vec((any_action(), 0..3), 1..50)) {
        let mut app = Driver::unswept("7/20", View::Play);
        for (action, pause) in script {
            app.apply(action);
            assert_nothing_is_stale(&app);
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
}
