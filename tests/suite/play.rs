use std::collections::BTreeSet;

use can_i_win::{
    analysis::Solver,
    app::AnyAction,
    game::{InputError, Player},
    session::{Action, GameAction, Link, Notice, Reveal, ViewId},
    solver::Control,
    views::play::logic::{PlayAction, PlayOptions, Review, Seat},
};
use proptest::prelude::*;

use crate::{at, driver::Driver, rules, seeded};

fn seated(code: &str, first: Seat, second: Seat) -> Driver {
    let mut app = Driver::open(code, ViewId::Play);
    app.act(PlayAction::SetOptions(PlayOptions { first, second, ..PlayOptions::default() }));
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
    app.act(PlayAction::TogglePause);
    app.wait();
    assert_eq!(app.code(), "15/100:1");
    app.act(PlayAction::MoveComputer);
    app.wait();
    assert_eq!(app.session().board().moves, 2);
    app.act(PlayAction::TogglePause);
    assert_eq!((finish(&mut app), app.session().board().moves), (Player::First, 13));
    assert_eq!(Review::of(app.moves(), None), Some(Review::Clean));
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
            app.act(GameAction::LoadCode(code.to_owned()));
            app.act(PlayAction::MoveComputer);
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
        app.act(GameAction::Restart);
        while !app.session().board().is_over() {
            let (free, needed) = (app.session().board().free(), app.session().board().needed());
            let aim = free
                .iter()
                .find(|&pick| i64::from(pick) >= needed || i64::from(pick) == needed % 16);
            app.act(PlayAction::Pick(aim.or(free.iter().next()).unwrap()));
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
    app.act(GameAction::GoTo(1));
    app.act(GameAction::Play(vec![9, 8]));
    app.act(GameAction::GoTo(1));
    app.act(PlayAction::Pick(2));
    assert_eq!((app.code().as_str(), app.session().game().moves()), ("15/100:1,2", 4));
    app.act(GameAction::GoTo(4));
    app.act(PlayAction::Pick(5));
    assert_eq!(lines(&app), [&[1, 2, 3, 4, 5][..], &[1, 9, 8]]);

    // They go to the shelf with the game, and come back with its code too.
    app.act(GameAction::Restart);
    app.act(GameAction::LoadCode("15/100:1,2,3,4,5".to_owned()));
    app.act(GameAction::Follow { line: at("15/100:1,9,8"), moves: 2 });
    assert_eq!((app.code().as_str(), lines(&app).len()), ("15/100:1,9", 2));
    app.act(GameAction::RemoveLine(at("15/100:1,2,3,4,5")));
    assert_eq!(lines(&app), [[1, 9, 8]]);
}

#[test]
fn a_suggested_line_costs_no_move_and_hiding_drops_only_its_own() {
    let mut app = seated("15/100:1,2,3", Seat::Person, Seat::Person);
    app.act(GameAction::GoTo(1));
    app.act(GameAction::Follow { line: at("15/100:1,2,7,8"), moves: 1 });
    assert_eq!(
        (app.code().as_str(), lines(&app)),
        ("15/100:1", vec![vec![1, 2, 3], vec![1, 2, 7, 8]])
    );
    app.act(Action::SetReveal(Reveal::Nothing));
    assert_eq!(lines(&app), [[1, 2, 3]]);
}

#[test]
fn no_stale_move_lands_after_undo_or_new_settings() {
    for (interruption, code) in [
        (AnyAction::from(GameAction::GoTo(0)), "26/200"),
        (Action::SetRules(rules("9/30")).into(), "9/30"),
        (GameAction::Restart.into(), "26/200"),
    ] {
        let mut app = Driver::open("26/200", ViewId::Play);
        app.apply(PlayAction::Pick(5));
        assert!(app.session().is_solving());
        app.apply(interruption);
        app.wait();
        app.wait();
        assert_eq!(app.code(), code);
    }
}

#[test]
fn a_person_cannot_move_for_a_running_computer() {
    let mut app = seated("9/30", Seat::Person, Seat::Perfect);
    app.apply(PlayAction::Pick(1));
    app.apply(PlayAction::Pick(2));
    assert_eq!(app.code(), "9/30:1");
}

#[test]
fn a_game_in_progress_can_be_had_back() {
    let mut app = Driver::open("15/100:3,9", ViewId::Play);
    app.act(GameAction::LoadCode("15/100:3,3".to_owned()));
    assert!(app.session().notice == Some(Notice::BadCode(InputError::PickRepeated(3))));
    app.act(Link::To(ViewId::Explore));
    assert_eq!(app.code(), "15/100:3,9");

    for total in (101..140).chain([100]) {
        app.apply(Action::SetRules(rules(&format!("15/{total}"))));
    }
    assert_eq!(app.code(), "15/100:3,9");
    for loss in [
        AnyAction::from(GameAction::Restart),
        GameAction::LoadCode("4/8:1".to_owned()).into(),
        Action::SetRules(rules("16/100")).into(),
    ] {
        app.act(loss);
        app.act(GameAction::Restore(0));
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
        app.act(GameAction::Restart);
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
        app.act(PlayAction::SetOptions(PlayOptions { first, second, ..PlayOptions::default() }));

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
                app.act(PlayAction::Pick(position.free().iter().cycle().nth(choice).unwrap()));
            }
        }
        prop_assert_eq!((finish(&mut app), Some(app.session().game().moves() as u32)), (if misere { computer.other() } else { computer }, promised));
    }
}

#[test]
fn leaving_the_best_line_keeps_the_rest_of_it_until_answers_are_hidden() {
    let mut app = Driver::open("15/100", ViewId::Explore);
    app.settle();
    let best = app.line().unwrap().to_vec();
    let line = at("15/100").play(best.iter().copied()).unwrap();
    app.act(GameAction::Follow { line: line.clone(), moves: 4 });
    app.apply(GameAction::Play(vec![11]));
    assert_eq!(lines(&app), [best.clone(), vec![1, 2, 3, 4, 11]]);

    // Another line from the solver does not replace it either.
    app.apply(GameAction::Follow { line: at("15/100:1,2,3,4,11,5,6"), moves: 5 });
    app.apply(GameAction::Follow { line, moves: 5 });
    assert_eq!(lines(&app), [best, vec![1, 2, 3, 4, 11, 5, 6]]);
    app.apply(Action::SetReveal(Reveal::Verdict));
    assert_eq!(lines(&app), [[1, 2, 3, 4, 11], [1, 2, 3, 4, 10]]);
}

#[test]
fn nothing_played_is_lost_to_a_slow_drag_past_a_computer_that_moves_first() {
    for second in [Seat::Person, Seat::Perfect] {
        let mut app = Driver::open("15/100:1,2,3", ViewId::Play);
        let played = ["9/30:1", "9/31:1,2", "9/32:1", "9/33:1", "9/34:1", "9/35:1", "9/36:4,5,6"];
        for code in played {
            app.act(GameAction::LoadCode(code.to_owned()));
        }
        app.act(GameAction::GoTo(0));
        let seats = PlayOptions { first: Seat::Perfect, second, ..PlayOptions::default() };
        app.act(PlayAction::SetOptions(seats));
        for total in 60..=90 {
            app.act(Action::SetRules(rules(&format!("14/{total}"))));
            app.wait();
            app.wait();
            assert!(app.session().board().moves > 0);
        }
        let shelf = &app.session().games.shelf;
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
    app.act(PlayAction::Pick(1));
    app.wait();
    app.act(Action::SetRules(rules("4/9")));
    assert_eq!(app.session().games.shelf[0].line(), &at("4/8:3,1,4"));
}

#[test]
fn moves_that_come_along_to_other_totals_leave_no_trail_of_games() {
    let mut app = Driver::open("15/100:4,9", ViewId::Explore);
    for total in 90..100 {
        app.act(GameAction::Visit(at(&format!("15/{total}:4,9"))));
    }
    let shelf: Vec<_> = app.session().games.shelf.iter().map(|game| game.line().clone()).collect();
    assert_eq!((app.code().as_str(), shelf), ("15/99:4,9", vec![at("15/100:4,9")]));
}

#[test]
fn a_tab_never_lets_the_computer_move_in_a_position_from_another_view() {
    let mut app = Driver::open("15/100", ViewId::Explore);
    app.act(GameAction::Play(vec![4]));
    app.act(Link::To(ViewId::Play));
    app.wait();
    assert_eq!(app.code(), "15/100:4");
    app.act(PlayAction::TogglePause);
    app.wait();
    assert_eq!(app.session().board().moves, 2);
}
