//! What is worked out for the game on screen, and when.
//!
//! A call such as `State::change(&mut app, …)` does not wait for the work, as the driver's own does.

use std::{sync::mpsc, time::Duration};

use can_i_win::{
    analysis::{ShortRule, Solver},
    app::State,
    document::{Reveal, ViewId},
    game::{Rules, Winner},
    launch::Launch,
    solver::{Budget, Control},
    views::{
        common::{
            command::{PAUSE, RETRY, STOP},
            request::Request,
        },
        explore::{Explore, Layer},
        strategy::Page,
    },
    work::{Failure, Fit, Halt, Job, Lane, Spawner, Status, ask},
};

use crate::{at, driver::Driver, invariants::assert_nothing_is_stale, rules};

fn line_in_view(app: &Driver) -> &[u8] {
    app.workspace.views.explore.preview.line(app.moves()).unwrap()
}

#[test]
fn it_opens_on_15_100_and_solves_it() {
    let mut app = Driver::new(Launch::default(), None);
    app.settle();
    assert_eq!((app.code().as_str(), app.verdict()), ("15/100", Some((Winner::First, Some(13)))));
    assert_eq!(
        app.session().revealed().verdicts.unwrap().searched().unwrap().counters.calls,
        10_016
    );
    assert_eq!(line_in_view(&app), [1, 2, 3, 4, 10, 5, 12, 6, 13, 7, 14, 8, 15]);
}

#[test]
fn after_a_burst_of_changes_only_the_last_answer_shows() {
    let budget = Budget::new(300 << 20);
    let mut app = Driver::new(Launch { budget: budget.clone(), ..Launch::default() }, None);
    for max in (12..=26).chain((11..26).rev()) {
        State::change(&mut app, |session| {
            session.set_rules(Rules::new(max, max * max / 3).unwrap())
        });
        // The answers to the last game arrive while this one is on screen.
        app.until(|state| {
            state.session().revealed().verdicts.unwrap().of(state.session().board()).is_some()
        });
        State::change(&mut app, |session| {
            session.set_rules(Rules::new(max, max * max / 3 + 1).unwrap())
        });
        app.until(|_| true);
        assert_nothing_is_stale(&app);
        assert!(budget.held_bytes() <= 300 << 20);
    }
    app.change(|session| session.set_rules(rules("10/40")));
    assert_eq!(app.session().revealed().verdicts.unwrap().searched().unwrap().counters.calls, 1147);
    assert!(assert_nothing_is_stale(&app) >= 3);
}

#[test]
fn a_stopped_search_never_yields_a_verdict_until_it_is_tried_again() {
    let mut app = Driver::open("26/200", ViewId::Explore);
    State::request(&mut app, Request::Run(STOP));
    app.until(|state| !state.workspace.is_busy());
    assert_eq!(
        (app.verdict(), app.session().status(Lane::Table)),
        (None, Some(Status::Halted(&Halt::Stopped)))
    );
    app.run(RETRY);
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
    let Some(Status::Halted(&Halt::Costly(need))) = app.session().status(Lane::Table) else {
        panic!("it waits")
    };
    assert_eq!((app.verdict(), need.bytes.div_ceil(1 << 20), need.fit), (None, 71, Fit::Machine));
    app.change(|session| session.allow(Lane::Table));
    assert_eq!(app.verdict().unwrap().0, Winner::First);
    app.change(|session| session.set_rules(rules("4/8")));
    assert_eq!(app.verdict(), Some((Winner::First, Some(3))));
}

#[test]
fn a_large_game_waits_for_consent_each_time_it_is_chosen() {
    let is_held = |app: &Driver| {
        !app.session().is_solving()
            && matches!(app.session().status(Lane::Table), Some(Status::Halted(Halt::Costly(_))))
    };
    let mut app = Driver::open("36/540", ViewId::Explore);
    State::request(&mut app, Request::Run(RETRY));
    assert!(is_held(&app));
    State::change(&mut app, |session| session.allow(Lane::Table));
    assert!(app.session().is_solving());
    app.change(|session| session.set_rules(rules("40/130")));
    assert_eq!(app.verdict().unwrap().0, Winner::First);
    State::change(&mut app, |session| session.set_rules(rules("36/540")));
    assert!(is_held(&app));

    // Late in such a game the board is solved, and only the earlier ones wait.
    State::request(&mut app, Request::Open(ViewId::Play));
    let late = "40/670:40,39,38,37,36,35,34,33,32,31,30,29,28,27,26,25,24,23,22";
    State::change(&mut app, |session| session.open_code(late));
    app.until(|state| {
        state.session().revealed().verdicts.unwrap().of(state.session().board()).is_some()
    });
    assert!(!app.session().awaits_consent(app.session().board()));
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
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.act(|views, _| views.explore.preview.pointed = Some(1));
    assert_eq!(line_in_view(&app), [1, 2, 3, 4]);
    app.act(|views, _| views.explore.preview.pointed = None);
    assert_eq!(line_in_view(&app), [3, 1, 4]);
}

#[test]
fn large_rows_wait_for_a_request_and_give_way_to_the_game() {
    let mut app = Driver::unswept("4/8", ViewId::Explore);
    app.until(|state| !state.workspace.is_busy());
    let estimate = |app: &Driver| {
        app.session()
            .revealed()
            .map
            .unwrap()
            .estimate(&app.workspace.views.explore.detailed_rows(app.session(), 25..=26))
    };
    assert!(app.cell("24/100").is_some() && app.cell("25/100").is_none());
    assert!(estimate(&app).unwrap().time_left > Some(Duration::ZERO));

    State::act(&mut app, |views, cx| views.explore.request_rows(25..=26, cx));
    assert!(app.session().status(Lane::Map).is_some());
    State::change(&mut app, |session| session.set_rules(rules("5/9")));
    assert!(app.session().status(Lane::Map).is_none() && app.session().is_solving());
    app.act(|_, cx| Explore::cancel_rows(cx));
    assert!(!app.workspace.is_busy());
    app.act(|views, cx| views.explore.request_rows(25..=26, cx));
    app.until(|state| !state.workspace.is_busy());
    assert!((1..=351).all(|total| app.cell(&format!("26/{total}")).is_some()));
    assert_eq!((estimate(&app), &app.session().requested_rows), (None, &None));
    app.act(|views, _| views.explore.scene.layer = Layer::Length);
    assert!(estimate(&app).is_some());
}

#[test]
fn there_is_no_estimate_until_this_machine_is_timed() {
    let app = Driver::unswept("32/430", ViewId::Explore);
    let estimate = app
        .session()
        .revealed()
        .map
        .unwrap()
        .estimate(&app.workspace.views.explore.detailed_rows(app.session(), 32..=32))
        .unwrap();
    assert_eq!((estimate.games, estimate.time_left), (528, None));
}

#[test]
fn the_proof_comes_before_the_tempting_rules_whose_check_can_be_stopped() {
    let mut app = Driver::open("33/561", ViewId::Strategy);
    State::act(&mut app, |views, _| views.strategy.scene.page = Page::Tempting);
    app.until(|state| {
        state.workspace.views.strategy.round(state.session().revealed().moves.unwrap()).is_some()
    });
    app.run(STOP);
    assert!(app.round().advice.reason().is_some());
    let beaten = ask::Beaten { board: app.session().board(), rule: ShortRule::Modulo };
    assert_eq!(app.moves().answer(&beaten), None);
}

#[test]
fn explore_and_play_share_their_answers() {
    let mut app = Driver::open("12/50", ViewId::Explore);
    app.settle();
    State::request(&mut app, Request::Open(ViewId::Play));
    assert!(!app.session().is_solving() && app.moves().evaluation(app.session().board()).is_some());
}

#[test]
fn the_search_runs_at_its_speed_and_stops_at_the_end() {
    let mut app = Driver::open("4/8", ViewId::Search);
    app.change(|session| session.prefs.steps_per_second = 2);
    app.run(PAUSE);
    app.wait();
    assert_eq!(app.workspace.views.search.step, 10);
    (0..5).for_each(|_| app.wait());
    assert_eq!((app.workspace.views.search.step, app.workspace.views.search.running), (55, false));
}

#[test]
fn a_new_game_hides_what_was_revealed_of_the_last() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.change(|session| session.set_reveal(Reveal::Moves));
    app.change(|session| session.set_rules(rules("4/9")));
    assert_eq!(app.session().reveal, Reveal::Nothing);
}
