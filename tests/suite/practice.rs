//! Practice, as a learner goes through it.

use std::{collections::HashSet, fs};

use can_i_win::{
    analysis::{card::Step, practice::Level},
    app::State,
    document::{Reveal, ViewId},
    game::{Player, Position},
    lessons::commands::{ADD_STOP, NEXT_STAGE},
    session::Notice,
    views::{
        common::{board::RESTART, command::UNDO, request::Request},
        play::{GO_ON, HINT, Hint, Idea, PLAY_ON, Phase, SHOW_ME, TRY_AGAIN},
    },
    work::Lane,
};
use tempfile::tempdir;

use crate::{at, learner::Learner, minimax::Oracle, rules, settings};

#[test]
fn three_in_a_row_complete_each_level_up_to_the_whole_game() {
    let mut learner = Learner::open("15/100");
    let mut oracle = Oracle::default();
    let levels = learner.levels();
    assert_eq!(levels[..5], [2, 3, 4, 5, 6].map(Level::Picks));
    assert_eq!(levels[5..], [Level::WholeGame]);
    for (index, &level) in levels.iter().enumerate() {
        for streak in 1..=3 {
            assert_eq!(learner.attempt().level, Some(level));
            assert_eq!(learner.completed(), levels[..index]);
            assert_eq!(learner.win(&mut oracle), streak);
        }
    }
    assert_eq!(learner.completed(), levels);
}

#[test]
fn the_positions_that_teach_most_come_first() {
    let mut learner = Learner::open("15/100");
    let mut oracle = Oracle::default();
    for level in [2, 3, 4].map(Level::Picks) {
        learner.choose_level(level);
        let deck = learner.whole_deck();
        assert_eq!(deck.len(), 24);
        // The card's other steps take their turns in between, and may ask for the largest number.
        let is_partner = |position: &&Position| {
            let theirs = position.played().last().unwrap();
            (5..=14).contains(theirs) && position.free().contains(19 - theirs)
        };
        for position in deck.iter().filter(is_partner).take(2) {
            let [only] = oracle.winning_picks(position)[..] else { panic!("{position}") };
            let free: Vec<u8> = position.free().iter().collect();
            assert!(free[1..free.len() - 1].contains(&only), "{position}");
        }
    }
}

#[test]
fn a_slip_or_a_hint_ends_the_streak_and_the_position_comes_back_later() {
    let mut oracle = Oracle::default();
    for takes_hint in [false, true] {
        let mut learner = Learner::open("15/100");
        assert_eq!(learner.win(&mut oracle), 1);
        let missed = learner.attempt().line.clone();
        if takes_hint {
            learner.run(HINT);
        } else {
            learner.slip(&mut oracle);
            learner.run(TRY_AGAIN);
        }
        assert_eq!((learner.attempt().phase, &learner.attempt().line), (Phase::Playing, &missed));
        assert_eq!(learner.win(&mut oracle), 0);
        for streak in [1, 2] {
            assert_ne!(learner.attempt().line, missed);
            assert_eq!(learner.win(&mut oracle), streak);
        }
        assert_eq!(learner.attempt().line, missed);
    }
}

#[test]
fn each_game_of_a_streak_meets_another_defence() {
    let mut oracle = Oracle::default();
    for (code, first_defence) in [("10/40", 0), ("15/100", 1), ("3/21/reuse", 1)] {
        let mut learner = Learner::open(code);
        learner.choose_level(Level::WholeGame);
        let mut defences = HashSet::new();
        for _ in 0..3 {
            learner.until_my_turn();
            while !matches!(learner.attempt().phase, Phase::Won { .. }) {
                let pick = oracle.winning_picks(&learner.attempt().line)[0];
                learner.pick(pick);
            }
            defences.insert(learner.shown().played()[first_defence]);
            learner.run(RESTART);
        }
        assert_eq!((defences.len(), learner.completed()), (3, vec![Level::WholeGame]), "{code}");
    }
}

#[test]
fn after_a_slip_the_computer_waits_and_then_gives_the_answer_that_was_told() {
    let mut oracle = Oracle::default();
    // The computer wins the first by a card, and the second by best play.
    for (code, slip) in [("15/100", 3), ("18/79", 18)] {
        let mut learner = Learner::open(code);
        learner.request(Request::Practise(Some(at(code))));
        learner.pick(slip);
        learner.wait();
        assert_eq!(learner.shown().played(), [slip], "time moves nothing");

        let reply = learner.notes().refutation.as_ref().unwrap().pick().unwrap();
        learner.run(PLAY_ON);
        learner.wait();
        assert_eq!(learner.shown().played(), [slip, reply]);
        while !learner.shown().is_over() {
            learner.pick(learner.shown().free().iter().nth(2).unwrap());
        }
        assert_eq!(oracle.winner(&learner.shown()), Player::Second);
        learner.run(TRY_AGAIN);
        assert_eq!(learner.shown(), at(code));

        learner.pick(slip);
        learner.run(SHOW_ME);
        assert_eq!((learner.shown(), learner.attempt().hint), (at(code), Hint::Pick));
    }
}

#[test]
fn a_look_at_the_position_in_another_tab_ends_the_streak_and_loses_no_place() {
    let mut oracle = Oracle::default();
    for view in [ViewId::Explore, ViewId::Strategy] {
        let mut learner = Learner::open("15/100");
        assert_eq!(learner.win(&mut oracle), 1);
        let dealt = learner.shown();
        learner.request(Request::Open(view));
        assert_eq!(learner.shown(), dealt);
        learner.change(|session| session.go_to_move(2));
        learner.request(Request::Open(ViewId::Practice));
        assert_eq!(learner.shown(), dealt);
        assert_eq!(learner.win(&mut oracle), 0);
        assert_eq!(learner.session().document().games.shelf, []);
    }
}

#[test]
fn the_users_own_game_lies_under_the_dealt_ones_and_costs_no_streak() {
    let home = tempdir().unwrap();
    let mut app = settings::open(&home);
    app.request(Request::Open(ViewId::Play));
    app.change(|session| session.open_code("15/100:3,9"));
    let games = app.session().document().games.clone();
    let mut learner = Learner::with(app);
    let mut oracle = Oracle::default();
    for streak in 1..=3 {
        assert_eq!(learner.win(&mut oracle), streak);
        assert_ne!(learner.code(), "15/100:3,9");
        learner.request(Request::Open(ViewId::Play));
        assert_eq!((learner.code().as_str(), learner.applies(GO_ON)), ("15/100:3,9", false));
        learner.request(Request::Open(ViewId::Practice));
    }
    assert_eq!(learner.session().document().games, games);
    drop(learner);

    let mut app = settings::open(&home);
    app.request(Request::Open(ViewId::Explore));
    assert_eq!(app.session().document().games, games);
}

#[test]
fn a_move_of_ones_own_on_a_dealt_position_is_kept_and_can_be_undone() {
    let mut learner = Learner::open("15/100:3,9");
    let dealt = learner.shown();
    let pick = dealt.free().iter().next().unwrap();
    learner.request(Request::Open(ViewId::Explore));
    learner.change(move |session| session.play(&[pick]));
    let games = learner.session().document().games.clone();
    assert_eq!(games.current.line(), &dealt.play([pick]).unwrap());
    assert_eq!(games.shelf[0].line(), &at("15/100:3,9"));

    learner.request(Request::Open(ViewId::Practice));
    assert_eq!((learner.shown(), &learner.session().document().games), (dealt, &games));
    learner.request(Request::Open(ViewId::Explore));
    learner.run(UNDO);
    assert_eq!(learner.code(), "15/100:3,9");
}

#[test]
fn a_move_from_an_earlier_turn_ends_the_streak_and_none_is_made_before_the_deal() {
    let mut learner = Learner::open("15/100");
    let dealt = learner.shown();
    let start = dealt.played().len();
    let pick = Oracle::default().winning_picks(&dealt)[0];
    learner.pick(pick);
    learner.change(move |session| session.go_to_move(start - 2));
    learner.pick(pick);
    assert!(learner.attempt().is_clean && learner.attempt().line.played().len() == start + 2);
    learner.change(move |session| session.go_to_move(start));
    learner.pick(pick);
    assert!(!learner.attempt().is_clean);
}

#[test]
fn a_streak_outlasts_a_look_at_another_game() {
    let mut learner = Learner::open("15/100");
    let mut oracle = Oracle::default();
    for streak in [1, 2] {
        assert_eq!(learner.win(&mut oracle), streak);
        learner.change(|session| session.set_rules(rules("10/40")));
        assert_eq!(learner.attempt().line.rules(), rules("10/40"));
        learner.change(|session| session.set_rules(rules("15/100")));
    }
}

#[test]
fn a_pick_that_is_quicker_than_the_solver_is_judged_all_the_same() {
    let mut learner = Learner::open("15/100");
    State::act(&mut learner, |views, _| views.practice.choose_level(Level::Picks(5)));
    let position = learner.attempt().line.clone();
    let pick = Oracle::default().winning_picks(&position)[0];
    State::act(&mut learner, |views, cx| views.practice.pick(pick, cx));
    assert_eq!(learner.attempt().phase, Phase::Judging);
    learner.settle();
    assert_eq!(learner.attempt().remark.unwrap().pick, pick);
}

#[test]
fn a_number_that_is_taken_is_an_error_and_no_slip() {
    let mut learner = Learner::open("15/100");
    learner.act(|views, cx| views.practice.pick(4, cx));
    assert!(matches!(learner.session().notice, Some(Notice::BadInput(_))));
    assert!(learner.attempt().is_clean);
}

#[test]
fn a_winning_pick_that_leaves_the_card_is_right_and_hints_go_on_from_there() {
    let mut learner = Learner::open("15/100");
    let mut oracle = Oracle::default();
    let position = at("15/100:4,1");
    learner.request(Request::Practise(Some(position.clone())));
    learner.pick(2);
    assert_eq!(learner.attempt().remark.unwrap().step, Some(Step::Partner));

    let other = oracle.winning_picks(&position).into_iter().find(|&pick| pick != 2).unwrap();
    learner.request(Request::Practise(Some(position)));
    learner.pick(other);
    assert_eq!(learner.attempt().remark.unwrap().step, None);
    assert!(learner.attempt().is_clean);
    learner.run(HINT);
    let advice = learner.notes().advice.clone().unwrap();
    assert!(advice.card().is_none_or(|card| card.from.moves() > 2));
    assert!(oracle.winning_picks(&learner.attempt().line).contains(&advice.pick().unwrap()));
}

#[test]
fn a_very_long_game_has_seven_levels_and_the_whole_game() {
    let mut learner = Learner::open("2/10000/reuse");
    assert_eq!(learner.levels()[6..], [Level::Picks(8), Level::WholeGame]);
    learner.run(HINT);
    assert_eq!(learner.notes().idea, Some(Idea::SafeSums(vec![9997, 10_000])));
    learner.choose_level(Level::WholeGame);
    assert_eq!(learner.notes().winning_count, Some(1));
}

#[test]
fn the_second_player_waits_for_the_computers_opening() {
    let mut learner = Learner::open("10/40");
    learner.choose_level(Level::WholeGame);
    learner.act(|views, cx| views.practice.pick(1, cx));
    assert_eq!(learner.attempt().line, at("10/40"));
    learner.until_my_turn();
    assert_eq!(learner.attempt().side, Player::Second);
    assert_eq!(learner.win(&mut Oracle::default()), 1);
}

#[test]
fn a_game_with_nothing_to_learn_deals_nothing() {
    let learner = Learner::open("6/21");
    assert!(!learner.has_attempt() && !learner.session().is_dealt());
}

#[test]
fn a_large_game_waits_for_consent() {
    let learner = Learner::open("38/560");
    assert!(learner.session().awaits_consent(learner.session().start()) && !learner.has_attempt());
    assert!(learner.session().status(Lane::Search).is_none());
}

#[test]
fn while_answers_are_hidden_it_starts_only_when_asked() {
    let mut learner = Learner::open("15/100");
    learner.change(|session| session.set_reveal(Reveal::Nothing));
    learner.run(HINT);
    assert!(!learner.has_attempt());
    learner.run(GO_ON);
    assert_eq!(learner.attempt().hint, Hint::None);
    assert!(learner.session().revealed().verdicts.is_none(), "the other views still hide it");
    learner.change(|session| session.set_rules(rules("10/40")));
    assert!(!learner.has_attempt());
}

#[test]
fn completed_levels_are_remembered_for_each_game_until_they_are_cleared() {
    let home = tempdir().unwrap();
    let mut oracle = Oracle::default();
    // Two windows at once, of which neither may erase the other's level.
    let windows = vec![Learner::with(settings::open(&home)), Learner::with(settings::open(&home))];
    for (mut learner, code) in windows.into_iter().zip(["10/40", "15/100"]) {
        learner.change(move |session| session.set_rules(rules(code)));
        for _ in 0..3 {
            learner.win(&mut oracle);
        }
    }
    let mut learner = Learner::with(settings::open(&home));
    learner.change(|session| session.set_rules(rules("15/100")));
    assert_eq!(learner.completed(), [Level::Picks(2)]);
    assert_eq!(learner.attempt().level, Some(Level::Picks(3)));
    learner.act(|views, cx| views.practice.clear_progress(cx));
    drop(learner);

    let mut learner = Learner::with(settings::open(&home));
    assert_eq!(learner.completed(), []);
    learner.change(|session| session.set_rules(rules("10/40")));
    assert_eq!(learner.completed(), [Level::Picks(2)]);
}

#[test]
fn a_level_is_never_undone_but_clearing_it_is_even_after_a_slip() {
    let mut learner = Learner::open("15/100");
    let mut oracle = Oracle::default();
    for _ in 0..3 {
        learner.win(&mut oracle);
    }
    learner.run(UNDO);
    assert_eq!(learner.completed(), [Level::Picks(2)]);

    learner.slip(&mut oracle);
    learner.act(|views, cx| views.practice.clear_progress(cx));
    assert_eq!((learner.completed(), learner.applies(TRY_AGAIN)), (vec![], false));
    learner.run(UNDO);
    assert_eq!((learner.completed(), learner.applies(TRY_AGAIN)), (vec![Level::Picks(2)], true));
}

#[test]
fn it_begins_on_a_game_that_is_opened_in_the_same_frame() {
    let mut learner = Learner::open("15/100");
    learner.change(|session| session.set_reveal(Reveal::Nothing));
    learner.act(|_, cx| {
        cx.change(|session| session.set_rules(rules("4/8")));
        cx.request(Request::Practise(Some(at("4/8:1"))));
    });
    assert_eq!((&learner.attempt().line, learner.attempt().level), (&at("4/8:1"), None));
}

#[test]
fn a_stop_shows_its_position_then_the_idea_and_then_the_pick() {
    let mut learner = Learner::open("15/100");
    let position = learner.attempt().line.clone();
    learner.run(ADD_STOP);
    learner.change(|session| session.set_rules(rules("4/8")));
    learner.request(Request::TeachOwnFrom(0));
    let mut hints = Vec::new();
    loop {
        assert_eq!(
            (&learner.attempt().line, learner.teaching.as_ref().unwrap().has_wandered),
            (&position, false)
        );
        hints.push(learner.attempt().hint);
        if !learner.applies(NEXT_STAGE) {
            break;
        }
        learner.run(NEXT_STAGE);
    }
    assert_eq!(hints, [Hint::None, Hint::Idea, Hint::Pick]);
}

#[test]
fn a_stop_that_hides_the_answers_starts_with_the_next_press() {
    let stop = "game = \"10/40\"\nview = \"practice\"\nreveal = \"nothing\"";
    let mut learner = Learner::open("10/40");
    let folder = tempdir().unwrap();
    let file = folder.path().join("lesson.toml");
    fs::write(&file, format!("version = 2\n[[stop]]\n{stop}")).unwrap();
    learner.request(Request::TeachLesson(file));
    assert!(!learner.has_attempt());
    learner.run(NEXT_STAGE);
    assert_eq!((learner.attempt().side, learner.attempt().level), (Player::Second, None));
}
