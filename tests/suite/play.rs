use can_i_win::{
    game::Player,
    state::{Action, Notice, PlayOptions, Seat, Step, View},
};
use proptest::prelude::*;

use crate::{rules, seeded, session::Session};

fn seated(code: &str, first: Seat, second: Seat) -> Session {
    let mut session = Session::open(code, View::Play);
    session.act(Action::SetPlay(PlayOptions { first, second, ..PlayOptions::default() }));
    session
}

/// Lets the computers play to the end, and returns who made the last move.
fn finish(session: &mut Session) -> Player {
    while !session.settings.game.position().is_over() {
        session.wait();
    }
    session.settings.game.position().mover().other()
}

#[test]
fn two_perfect_computers_play_the_best_line_with_pause_and_step() {
    let mut session = seated("15/100", Seat::Perfect, Seat::Perfect);
    session.wait();
    session.act(Action::TogglePause);
    session.wait();
    assert_eq!(session.code(), "15/100:1");
    session.act(Action::Step(Step::Forward));
    session.wait();
    assert_eq!(session.code(), "15/100:1,2");
    session.act(Action::TogglePause);
    finish(&mut session);
    assert_eq!(session.code(), "15/100:1,2,3,4,10,5,12,6,13,7,14,8,15");
    assert_eq!(session.play.review(), Some(Vec::new()));
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_redo_returns() {
    let mut session = seated("4/8", Seat::Person, Seat::Perfect);
    session.act(Action::Pick(1));
    session.wait();
    session.act(Action::Undo);
    session.wait();
    assert_eq!(session.code(), "4/8");
    session.act(Action::Redo);
    assert_eq!(session.code(), "4/8:1,2");
}

#[test]
fn no_stale_move_lands_after_undo_or_new_settings() {
    for (interruption, code) in [
        (Action::Undo, "26/200"),
        (Action::SetRules(rules("9/30")), "9/30"),
        (Action::Restart, "26/200"),
    ] {
        let mut session = Session::open("26/200", View::Play);
        session.apply(Action::Pick(5));
        assert!(session.is_solving());
        session.apply(interruption);
        session.wait();
        session.wait();
        assert_eq!(session.code(), code);
    }
}

#[test]
fn a_person_cannot_move_for_a_running_computer() {
    let mut session = seated("9/30", Seat::Person, Seat::Perfect);
    session.apply(Action::Pick(1));
    session.apply(Action::Pick(2));
    assert_eq!(session.code(), "9/30:1");
}

#[test]
fn play_this_out_waits_and_can_be_left_at_any_move() {
    let mut session = Session::open("4/8", View::Explore);
    session.settle();
    session.act(Action::PlayOut);
    session.act(Action::Step(Step::Forward));
    session.wait();
    assert_eq!(
        (session.settings.view, session.code().as_str(), session.settings.game.moves()),
        (View::Play, "4/8:3", 3)
    );
    session.act(Action::Pick(4));
    assert_eq!((session.settings.game.moves(), session.play.best_line()), (2, Some(&[1][..])));
}

#[test]
fn a_counterexample_opens_with_its_best_line() {
    let mut session = Session::open("15/100", View::Check);
    session.act(Action::PlayGame(rules("4/8")));
    assert_eq!(
        (session.code().as_str(), session.settings.game.line().played()),
        ("4/8", &[3, 1, 4][..])
    );
}

#[test]
fn the_review_names_the_move_that_threw_the_win_away() {
    let mut session = Session::open("4/8:1,2,3,4", View::Play);
    session.settle();
    let [blunder] = session.play.review().unwrap()[..] else { panic!("there is one blunder") };
    assert_eq!((blunder.after, blunder.player, blunder.pick), (0, Player::First, 1));
    assert_eq!(blunder.would_have_won.iter().collect::<Vec<_>>(), [3, 4]);
}

#[test]
fn a_game_in_progress_can_be_had_back() {
    let mut session = Session::open("15/100:3,9", View::Play);
    session.act(Action::LoadCode("15/100:3,3".to_owned()));
    assert!(matches!(&session.notice, Some(Notice::Error(text)) if text.contains("3 is repeated")));
    session.act(Action::SetView(View::Explore));
    assert_eq!(session.code(), "15/100:3,9");

    for total in (101..140).chain([100]) {
        session.apply(Action::SetRules(rules(&format!("15/{total}"))));
    }
    assert_eq!(session.code(), "15/100:3,9");
    for loss in
        [Action::Restart, Action::LoadCode("4/8:1".to_owned()), Action::SetRules(rules("16/100"))]
    {
        session.act(loss);
        session.act(Action::Restore(0));
        assert_eq!(session.code(), "15/100:3,9");
    }
}

#[test]
fn a_computer_that_moves_during_a_drag_does_not_crowd_out_the_game() {
    let mut session = seated("15/100:1,2,3", Seat::Perfect, Seat::Person);
    for total in (101..=115).chain([100]) {
        session.act(Action::SetRules(rules(&format!("15/{total}"))));
        session.wait();
    }
    assert_eq!(session.code(), "15/100:1,2,3");
}

#[test]
fn the_fallible_computer_loses_some_won_games() {
    let mut session = seated("10/40", Seat::Perfect, Seat::Fallible);
    session.play.random = fastrand::Rng::with_seed(464);
    let mut wins = [0, 0];
    for _ in 0..100 {
        wins[finish(&mut session) as usize] += 1;
        session.act(Action::Restart);
    }
    assert!(wins[0] > 30 && wins[1] > 0, "{wins:?}");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_perfect_computer_wins_won_games_as_fast_as_it_said(
        max in 2..=14_i64, share in 0.05..=1.0_f64, reuse: bool, choices in prop::collection::vec(0..32_usize, 110),
    ) {
        let total = ((max * (max + 1) / 2) as f64 * share).ceil();
        let mut session = seated(&format!("{max}/{total}{}", if reuse { "/reuse" } else { "" }), Seat::Person, Seat::Person);
        let opening = session.play.evaluation(0).unwrap().clone();
        let computer = opening.winner.player().unwrap();
        let [first, second] = [Player::First, Player::Second].map(|player| if player == computer { Seat::Perfect } else { Seat::Person });
        session.act(Action::SetPlay(PlayOptions { first, second, ..PlayOptions::default() }));

        let mut promised = opening.length;
        for choice in choices {
            let position = session.settings.game.position();
            let now = session.play.evaluation(position.played().len()).unwrap();
            prop_assert!(now.winner == opening.winner && now.length <= promised);
            promised = now.length;
            if position.is_over() {
                break;
            } else if position.mover() == computer {
                session.wait();
            } else {
                session.act(Action::Pick(position.free().iter().cycle().nth(choice).unwrap()));
            }
        }
        prop_assert_eq!((finish(&mut session), Some(session.settings.game.moves() as u32)), (computer, promised));
    }
}
