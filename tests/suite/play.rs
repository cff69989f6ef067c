use std::collections::BTreeSet;

use can_i_win::{
    analysis::Solver,
    app::State,
    document::{Reveal, ViewId},
    game::{InputError, Player},
    session::{Notice, Session},
    solver::Control,
    views::{
        common::{
            board::{MOVE_ON, RESTART},
            command::{PAUSE, UNDO},
            request::Request,
        },
        play::{BACK_TO_GAME, GO_ON, Scene, Seat},
    },
};
use proptest::prelude::*;
use tempfile::tempdir;

use crate::{at, driver::Driver, rules, seeded, settings};

fn seated(code: &str, first: Seat, second: Seat) -> Driver {
    let mut app = Driver::open(code, ViewId::Play);
    app.act(|views, _| views.play.scene = Scene { first, second, ..Scene::default() });
    app
}

/// Lets the computers play to the end, and returns who made the last move.
fn finish(app: &mut Driver) -> Player {
    while !app.session().game().position().is_over() {
        app.wait();
    }
    app.session().game().position().mover().other()
}

#[test]
fn two_perfect_computers_play_a_best_game_with_pause_and_step() {
    let mut app = seated("15/100", Seat::Perfect, Seat::Perfect);
    app.wait();
    app.run(PAUSE);
    app.wait();
    assert_eq!(app.code(), "15/100:1");
    app.run(MOVE_ON);
    app.wait();
    assert_eq!(app.session().board().moves(), 2);
    app.run(PAUSE);
    assert_eq!((finish(&mut app), app.session().board().moves()), (Player::First, 13));
}

#[test]
fn a_lost_computer_takes_a_longest_defence_with_the_fewest_answers_and_varies() {
    let mut solver = Solver::new(&Control::default());
    for code in ["15/100:1", "15/61", "10/11", "9/25/misere:1"] {
        let (start, mut picked) = (at(code), BTreeSet::new());
        let all = solver.evaluate(&start).unwrap();
        assert_ne!(all.winner, start.mover().into());
        let longest = all.moves.iter().filter(|value| Some(value.length) == all.length);
        let answers: Vec<_> = longest
            .map(|value| {
                (
                    solver.winning_picks(&start.play([value.pick]).unwrap()).unwrap().len(),
                    value.pick,
                )
            })
            .collect();
        let fewest = answers.iter().filter(|(count, _)| *count == answers.iter().min().unwrap().0);

        let mut app = seated(code, Seat::Perfect, Seat::Perfect);
        app.workspace.views.play.computer.random = fastrand::Rng::with_seed(464);
        for _ in 0..80 {
            app.change(move |session| session.open_code(code));
            app.run(MOVE_ON);
            picked.insert(app.session().game().line().played()[start.played().len()]);
        }
        assert_eq!(picked, fewest.map(|&(_, pick)| pick).collect(), "{code}");
    }
}

#[test]
fn the_modulo_rule_no_longer_beats_it_every_time() {
    let mut app = seated("15/100", Seat::Person, Seat::Perfect);
    app.workspace.views.play.computer.random = fastrand::Rng::with_seed(464);
    let mut play = || {
        app.run(RESTART);
        while !app.session().board().is_over() {
            let (free, needed) = (app.session().board().free(), app.session().board().needed());
            let aim = free
                .iter()
                .find(|&pick| i64::from(pick) >= needed || i64::from(pick) == needed % 16);
            app.act(|views, cx| views.play.pick(aim.or(free.iter().next()).unwrap(), cx));
            app.wait();
        }
        finish(&mut app)
    };
    assert!((0..20).any(|_| play() == Player::Second));
}

fn lines(app: &Driver) -> Vec<Vec<u8>> {
    app.session().game().lines().iter().map(|line| line.played().to_vec()).collect()
}

#[test]
fn another_move_keeps_the_old_line_as_a_variation() {
    let mut app = seated("15/100:1,2,3,4", Seat::Person, Seat::Person);
    app.change(|session| session.go_to_move(1));
    app.change(|session| session.play(&[9, 8]));
    app.change(|session| session.go_to_move(1));
    app.act(|views, cx| views.play.pick(2, cx));
    assert_eq!((app.code().as_str(), app.session().game().moves()), ("15/100:1,2", 4));
    app.change(|session| session.go_to_move(4));
    app.act(|views, cx| views.play.pick(5, cx));
    assert_eq!(lines(&app), [&[1, 2, 3, 4, 5][..], &[1, 9, 8]]);

    // They go to the shelf with the game, and come back with its code too.
    app.run(RESTART);
    app.change(|session| session.open_code("15/100:1,2,3,4,5"));
    app.change(|session| session.take_up_line(&at("15/100:1,9,8"), 2));
    assert_eq!((app.code().as_str(), lines(&app).len()), ("15/100:1,9", 2));
    app.change(|session| session.remove_line(&at("15/100:1,2,3,4,5")));
    assert_eq!(lines(&app), [[1, 9, 8]]);
}

#[test]
fn a_suggested_line_costs_no_move_and_hiding_drops_only_its_own() {
    let mut app = seated("15/100:1,2,3", Seat::Person, Seat::Person);
    app.change(|session| session.go_to_move(1));
    app.change(|session| session.take_up_line(&at("15/100:1,2,7,8"), 1));
    assert_eq!(
        (app.code().as_str(), lines(&app)),
        ("15/100:1", vec![vec![1, 2, 3], vec![1, 2, 7, 8]])
    );
    app.change(|session| session.set_reveal(Reveal::Nothing));
    assert_eq!(lines(&app), [[1, 2, 3]]);
}

#[test]
fn no_stale_move_lands_after_undo_or_new_settings() {
    let go_back: fn(&mut Session) = |session| session.go_to_move(0);
    for (interruption, code) in [
        (go_back, "26/200"),
        (|session| session.set_rules(rules("9/30")), "9/30"),
        (|session| session.open_at_start(session.rules()), "26/200"),
    ] {
        let mut app = Driver::open("26/200", ViewId::Play);
        State::act(&mut app, |views, cx| views.play.pick(5, cx));
        assert!(app.session().is_solving());
        State::change(&mut app, interruption);
        app.wait();
        app.wait();
        assert_eq!(app.code(), code);
    }
}

#[test]
fn a_person_cannot_move_for_a_running_computer() {
    let mut app = seated("9/30", Seat::Person, Seat::Perfect);
    State::act(&mut app, |views, cx| views.play.pick(1, cx));
    State::act(&mut app, |views, cx| views.play.pick(2, cx));
    assert_eq!(app.code(), "9/30:1");
}

#[test]
fn a_game_in_progress_can_be_had_back() {
    let mut app = Driver::open("15/100:3,9", ViewId::Play);
    app.change(|session| session.open_code("15/100:3,3"));
    assert!(app.session().notice == Some(Notice::BadCode(InputError::PickRepeated(3))));
    app.request(Request::Open(ViewId::Explore));
    assert_eq!(app.code(), "15/100:3,9");

    for total in (101..140).chain([100]) {
        State::change(&mut app, |session| session.set_rules(rules(&format!("15/{total}"))));
    }
    assert_eq!(app.code(), "15/100:3,9");
    let restart: fn(&mut Session) = |session| session.open_at_start(session.rules());
    for loss in [
        restart,
        |session| session.open_code("4/8:1"),
        |session| session.set_rules(rules("16/100")),
    ] {
        app.change(loss);
        app.change(|session| session.open_earlier(0));
        assert_eq!(app.code(), "15/100:3,9");
    }
}

#[test]
fn the_fallible_computer_loses_some_won_games() {
    let mut app = seated("10/40", Seat::Perfect, Seat::Fallible);
    app.workspace.views.play.computer.random = fastrand::Rng::with_seed(464);
    let mut wins = [0, 0];
    for _ in 0..100 {
        wins[finish(&mut app) as usize] += 1;
        app.run(RESTART);
    }
    assert!(wins[0] > 30 && wins[1] > 0, "{wins:?}");
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_perfect_computer_wins_won_games_as_fast_as_it_said(
        max in 2..=14_i64, share in 0.05..=1.0_f64, reuse: bool, misere: bool, choices in prop::collection::vec(0..32_usize, 110),
    ) {
        let total = ((max * (max + 1) / 2) as f64 * share).ceil();
        let mut app = seated(&format!("{max}/{total}{}{}", if reuse { "/reuse" } else { "" }, if misere { "/misere" } else { "" }), Seat::Person, Seat::Person);
        let opening = app.moves().evaluation(app.session().board()).unwrap().clone();
        let computer = opening.winner.player().unwrap();
        let [first, second] = [Player::First, Player::Second].map(|player| if player == computer { Seat::Perfect } else { Seat::Person });
        app.act(|views, _| views.play.scene = Scene { first, second, ..Scene::default() });

        let mut promised = opening.length;
        for choice in choices {
            let position = app.session().game().position();
            let now = app.moves().evaluation(app.session().board()).unwrap();
            prop_assert!(now.winner == opening.winner && now.length <= promised);
            promised = now.length;
            if position.is_over() {
                break;
            } else if position.mover() == computer {
                app.wait();
            } else {
                let number = position.free().iter().cycle().nth(choice).unwrap();
                app.act(|views, cx| views.play.pick(number, cx));
            }
        }
        prop_assert_eq!((finish(&mut app), Some(app.session().game().moves() as u32)), (if misere { computer.other() } else { computer }, promised));
    }
}

#[test]
fn leaving_the_best_line_keeps_the_rest_of_it_until_answers_are_hidden() {
    let mut app = Driver::open("15/100", ViewId::Explore);
    let best = app.read(|state| {
        let session = state.session();
        Some(session.revealed().moves?.line(session.start(), None)?.to_vec())
    });
    let line = at("15/100").play(best.iter().copied()).unwrap();
    State::change(&mut app, |session| session.take_up_line(&line, 4));
    State::change(&mut app, |session| session.play(&[11]));
    assert_eq!(lines(&app), [best.clone(), vec![1, 2, 3, 4, 11]]);

    // Another line from the solver does not replace it either.
    State::change(&mut app, |session| session.take_up_line(&at("15/100:1,2,3,4,11,5,6"), 5));
    State::change(&mut app, |session| session.take_up_line(&line, 5));
    assert_eq!(lines(&app), [best, vec![1, 2, 3, 4, 11, 5, 6]]);
    State::change(&mut app, |session| session.set_reveal(Reveal::Verdict));
    assert_eq!(lines(&app), [[1, 2, 3, 4, 11], [1, 2, 3, 4, 10]]);
}

#[test]
fn nothing_played_is_lost_to_a_slow_drag_past_a_computer_that_moves_first() {
    for second in [Seat::Person, Seat::Perfect] {
        let mut app = Driver::open("15/100:1,2,3", ViewId::Play);
        let played = ["9/30:1", "9/31:1,2", "9/32:1", "9/33:1", "9/34:1", "9/35:1", "9/36:4,5,6"];
        for code in played {
            app.change(move |session| session.open_code(code));
        }
        app.change(|session| session.go_to_move(0));
        app.act(|views, _| {
            views.play.scene = Scene { first: Seat::Perfect, second, ..Scene::default() }
        });
        for total in 60..=90 {
            app.change(move |session| session.set_rules(rules(&format!("14/{total}"))));
            app.wait();
            app.wait();
            assert!(app.session().board().moves() > 0);
        }
        let shelf = &app.session().document().games.shelf;
        let kept: Vec<String> = shelf.iter().rev().map(|game| game.line().to_string()).collect();
        assert_eq!(
            (kept[0].as_str(), &kept[1..]),
            ("15/100:1,2,3", &played.map(str::to_owned)[..])
        );
    }
}

#[test]
fn a_game_that_the_computer_began_is_kept_once_a_person_has_answered() {
    let mut app = seated("4/8", Seat::Perfect, Seat::Person);
    app.wait();
    app.act(|views, cx| views.play.pick(1, cx));
    app.wait();
    app.change(|session| session.set_rules(rules("4/9")));
    assert_eq!(app.session().document().games.shelf[0].line(), &at("4/8:3,1,4"));
}

#[test]
fn moves_that_come_along_to_other_totals_leave_no_trail_of_games() {
    let mut app = Driver::open("15/100:4,9", ViewId::Explore);
    for total in 90..100 {
        app.change(move |session| session.visit(&at(&format!("15/{total}:4,9"))));
    }
    let shelf: Vec<_> =
        app.session().document().games.shelf.iter().map(|game| game.line().clone()).collect();
    assert_eq!((app.code().as_str(), shelf), ("15/99:4,9", vec![at("15/100:4,9")]));
}

#[test]
fn a_tab_never_lets_the_computer_move_in_a_position_from_another_view() {
    let mut app = Driver::open("15/100", ViewId::Explore);
    app.change(|session| session.play(&[4]));
    app.request(Request::Open(ViewId::Play));
    app.wait();
    assert_eq!(app.code(), "15/100:4");
    app.run(MOVE_ON);
    assert_eq!(app.code(), "15/100:4");
    app.run(GO_ON);
    app.wait();
    assert_eq!(app.session().board().moves(), 2);
}

#[test]
fn a_stored_position_waits_for_a_choice_and_a_pasted_one_does_not() {
    let home = tempdir().unwrap();
    let mut app = settings::open(&home);
    app.request(Request::Open(ViewId::Play));
    app.change(|session| session.open_code("15/100:4"));
    assert!(!app.applies(GO_ON));
    drop(app);

    let mut app = settings::open(&home);
    app.wait();
    assert_eq!((app.code().as_str(), app.applies(GO_ON)), ("15/100:4", true));
    app.run(RESTART);
    assert_eq!((app.code().as_str(), app.applies(GO_ON)), ("15/100", false));
}

#[test]
fn ones_own_game_goes_on_after_a_look_at_another_tab() {
    let mut app = Driver::open("15/100", ViewId::Play);
    app.act(|views, cx| views.play.pick(4, cx));
    app.request(Request::Open(ViewId::Strategy));
    app.request(Request::Open(ViewId::Play));
    app.wait();
    assert_eq!(app.session().board().moves(), 2);
}

#[test]
fn new_settings_start_a_new_game_and_the_unfinished_one_is_a_command_away() {
    let mut app = Driver::open("10/40:1,2", ViewId::Play);
    app.change(|session| session.open_code("10/41:3,4"));
    assert!(!app.applies(BACK_TO_GAME));
    for code in ["10/42", "10/41", "10/40"] {
        app.change(move |session| session.set_rules(rules(code)));
        assert_eq!(app.code(), code);
    }
    app.run(BACK_TO_GAME);
    assert_eq!((app.code().as_str(), app.applies(BACK_TO_GAME)), ("10/41:3,4", false));
}

#[test]
fn playing_in_the_winners_seat_is_undone_in_one_step_with_the_seats() {
    let mut app = Driver::open("10/40:1,2", ViewId::Strategy);
    app.request(Request::PlayAs(Player::Second));
    app.wait();
    let scene = Scene::against(Seat::Perfect, Player::Second);
    assert_eq!((app.session().board().moves(), app.workspace.views.play.scene), (1, scene));
    app.run(UNDO);
    assert_eq!(app.code(), "10/40:1,2");
    assert_eq!(app.workspace.views.play.scene, Scene::AGAINST_COMPUTER);
}
