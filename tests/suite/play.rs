use std::collections::BTreeSet;

use can_i_win::{
    analysis::Solver,
    app::AnyAction,
    game::{InputError, Player},
    session::{Action, Link, Notice, Reveal, View},
    solver::Control,
    views::{
        play::logic::{PlayAction, PlayOptions, Seat, blunders},
        strategy::logic::StrategyAction,
    },
};
use proptest::prelude::*;

use crate::{at, driver::Driver, rules, seeded};

fn seated(code: &str, first: Seat, second: Seat) -> Driver {
    let mut app = Driver::open(code, View::Play);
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
    app.act(PlayAction::Forward);
    app.wait();
    assert_eq!(app.session().board().moves, 2);
    app.act(PlayAction::TogglePause);
    assert_eq!((finish(&mut app), app.session().board().moves), (Player::First, 13));
    assert_eq!(blunders(app.moves()), Some(Vec::new()));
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
        app.desk.views.play.computer.random = fastrand::Rng::with_seed(464);
        for _ in 0..80 {
            app.act(PlayAction::LoadCode(code.to_owned()));
            app.act(PlayAction::Forward);
            picked.insert(app.session().game().line().played()[start.played().len()]);
        }
        assert_eq!(picked, fewest.map(|&(_, pick)| pick).collect(), "{code}");
    }
}

#[test]
fn the_modulo_rule_no_longer_beats_it_every_time() {
    let mut app = seated("15/100", Seat::Person, Seat::Perfect);
    app.desk.views.play.computer.random = fastrand::Rng::with_seed(464);
    let mut play = || {
        app.act(PlayAction::Restart);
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
    app.act(PlayAction::GoTo(1));
    app.act(StrategyAction::PlayMoves(vec![9, 8]));
    app.act(PlayAction::GoTo(1));
    app.act(PlayAction::Pick(2));
    assert_eq!((app.code().as_str(), app.session().game().moves()), ("15/100:1,2", 4));
    app.act(PlayAction::GoTo(4));
    app.act(PlayAction::Pick(5));
    assert_eq!(lines(&app), [&[1, 2, 3, 4, 5][..], &[1, 9, 8]]);

    // They go to the shelf with the game, and come back with its code too.
    app.act(PlayAction::Restart);
    app.act(PlayAction::LoadCode("15/100:1,2,3,4,5".to_owned()));
    app.act(PlayAction::TurnTo(at("15/100:1,9")));
    assert_eq!((app.code().as_str(), lines(&app).len()), ("15/100:1,9", 2));
    app.act(PlayAction::RemoveVariation(at("15/100:1,2,3,4,5")));
    assert_eq!(lines(&app), [[1, 9, 8]]);
}

#[test]
fn a_presented_line_costs_no_move_and_hiding_drops_only_its_own() {
    let mut app = seated("15/100:1,2,3", Seat::Person, Seat::Person);
    app.act(PlayAction::GoTo(1));
    app.act(Link::Present(vec![2, 7, 8]));
    assert_eq!(
        (app.code().as_str(), lines(&app)),
        ("15/100:1", vec![vec![1, 2, 3], vec![1, 2, 7, 8]])
    );
    app.act(Action::SetReveal(Reveal::Nothing));
    assert_eq!(lines(&app), [[1, 2, 3]]);
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_redo_returns() {
    let mut app = seated("4/8", Seat::Person, Seat::Perfect);
    app.act(PlayAction::Pick(1));
    app.wait();
    let answered = app.code();
    app.act(PlayAction::Undo);
    app.wait();
    assert_eq!(app.code(), "4/8");
    app.act(PlayAction::Redo);
    assert_eq!((app.code(), app.session().board().moves), (answered, 2));
}

#[test]
fn no_stale_move_lands_after_undo_or_new_settings() {
    for (interruption, code) in [
        (AnyAction::from(PlayAction::Undo), "26/200"),
        (Action::SetRules(rules("9/30")).into(), "9/30"),
        (PlayAction::Restart.into(), "26/200"),
    ] {
        let mut app = Driver::open("26/200", View::Play);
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
fn play_this_out_waits_and_can_be_left_at_any_move() {
    let mut app = Driver::open("4/8", View::Explore);
    app.settle();
    app.act(Link::PlayOut(app.line().unwrap().to_vec()));
    app.act(PlayAction::Forward);
    app.wait();
    assert_eq!(
        (app.desk.view(), app.code().as_str(), app.session().game().moves()),
        (View::Play, "4/8:3", 3)
    );
    app.act(PlayAction::Pick(4));
    assert_eq!((app.session().game().moves(), app.line()), (2, Some(&[1][..])));
}

#[test]
fn the_review_names_the_move_that_threw_the_win_away() {
    let mut app = Driver::open("4/8:1,2,3,4", View::Play);
    app.settle();
    let [blunder] = blunders(app.moves()).unwrap()[..] else { panic!("there is one blunder") };
    assert_eq!((blunder.before.moves, blunder.before.mover(), blunder.pick), (0, Player::First, 1));
    assert_eq!(blunder.reply, Some(2));
    assert_eq!(blunder.would_have_won.iter().collect::<Vec<_>>(), [3, 4]);
}

#[test]
fn a_game_in_progress_can_be_had_back() {
    let mut app = Driver::open("15/100:3,9", View::Play);
    app.act(PlayAction::LoadCode("15/100:3,3".to_owned()));
    assert!(app.session().notice == Some(Notice::BadCode(InputError::PickRepeated(3))));
    app.act(Link::To(View::Explore));
    assert_eq!(app.code(), "15/100:3,9");

    for total in (101..140).chain([100]) {
        app.apply(Action::SetRules(rules(&format!("15/{total}"))));
    }
    assert_eq!(app.code(), "15/100:3,9");
    for loss in [
        AnyAction::from(PlayAction::Restart),
        PlayAction::LoadCode("4/8:1".to_owned()).into(),
        Action::SetRules(rules("16/100")).into(),
    ] {
        app.act(loss);
        app.act(PlayAction::Restore(0));
        assert_eq!(app.code(), "15/100:3,9");
    }
}

#[test]
fn a_computer_that_moves_during_a_drag_does_not_crowd_out_the_game() {
    let mut app = seated("15/100:1,2,3", Seat::Perfect, Seat::Person);
    for total in (101..=115).chain([100]) {
        app.act(Action::SetRules(rules(&format!("15/{total}"))));
        app.wait();
    }
    assert_eq!(app.code(), "15/100:1,2,3");
}

#[test]
fn a_rewound_game_keeps_its_place_among_the_earlier_ones() {
    let mut app = Driver::open("15/100:1,2,3,4,5,6,7,8,9,10", View::Play);
    app.act(PlayAction::GoTo(0));
    for code in ["9/30:1", "9/31:1,2", "9/32:1,2", "9/33:1,2", "9/34:1,2", "9/35"] {
        app.act(PlayAction::LoadCode(code.to_owned()));
    }
    assert_eq!(
        app.session().games.shelf.iter().map(|game| game.seen().len()).collect::<Vec<_>>(),
        [2, 2, 2, 2, 10]
    );
}

#[test]
fn the_fallible_computer_loses_some_won_games() {
    let mut app = seated("10/40", Seat::Perfect, Seat::Fallible);
    app.desk.views.play.computer.random = fastrand::Rng::with_seed(464);
    let mut wins = [0, 0];
    for _ in 0..100 {
        wins[finish(&mut app) as usize] += 1;
        app.act(PlayAction::Restart);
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
    let mut app = Driver::open("15/100", View::Explore);
    app.settle();
    let best = app.line().unwrap().to_vec();
    app.act(Link::PlayOut(best.clone()));
    for _ in 0..4 {
        app.act(PlayAction::Forward);
    }
    app.apply(PlayAction::Pick(11));
    assert_eq!(lines(&app), [best.clone(), vec![1, 2, 3, 4, 11]]);

    // Another line from the solver does not replace it either.
    app.apply(Link::Present(vec![5, 6]));
    app.apply(PlayAction::TurnTo(at("15/100:1,2,3,4,10")));
    assert_eq!(lines(&app), [best, vec![1, 2, 3, 4, 11, 5, 6]]);
    app.apply(Action::SetReveal(Reveal::Verdict));
    assert_eq!(lines(&app), [[1, 2, 3, 4, 11], [1, 2, 3, 4, 10]]);
}
