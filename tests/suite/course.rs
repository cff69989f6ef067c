//! On many games: all that Practice says about its positions is true.

use std::{
    collections::HashSet,
    mem::{Discriminant, discriminant},
};

use can_i_win::{
    analysis::{
        advice::{Advice, Grounds},
        card::{Card, Step},
        practice::{Level, Trivial},
        strategy::Following,
    },
    game::{Board, Player, Position, Rules},
    text,
    views::{
        common::board::RESTART,
        play::{HINT, Idea, Phase, TRY_AGAIN},
    },
};

use crate::{
    learner::{Learner, played},
    minimax::Oracle,
    numbers_in, rules, sample,
};

/// Every small game of every kind, and larger ones with a card and with none.
fn games() -> Vec<Rules> {
    let mut games = Vec::new();
    for misere in [false, true] {
        for max in 1..=8 {
            for total in 0..=max * (max + 1) / 2 + 1 {
                games.push(Rules::new(max, total).unwrap().with_misere(misere));
            }
        }
        for code in ["1/7/reuse", "2/9/reuse", "3/21/reuse", "4/8/reuse", "10/100/reuse"] {
            games.push(rules(code).with_misere(misere));
        }
    }
    let larger = ["10/40", "11/45", "12/55", "13/72", "14/85/misere", "15/100", "11/50/misere"];
    games.extend(larger.map(rules));
    games
}

/// Runs a check on each level of each game that has any.
fn on_every_level(check: impl Fn(&mut Learner, &mut Oracle, Level)) {
    let mut games = games();
    games.retain(|&game| Trivial::of(game).is_none());
    assert!(games.len() > 100);
    let mut learner = Learner::open("4/8");
    for game in sample(games) {
        learner.change(move |session| session.set_rules(game));
        let mut oracle = Oracle::default();
        for level in learner.levels() {
            learner.choose_level(level);
            check(&mut learner, &mut oracle, level);
        }
    }
}

/// The most picks that a card needs, with the loser to move.
fn most_picks(card: &Card, position: &Position, seen: &mut Vec<(Position, u32)>) -> u32 {
    if position.is_over() {
        return 0;
    }
    let is_same =
        |other: &Position| other.free() == position.free() && other.sum() == position.sum();
    if let Some(&(_, picks)) = seen.iter().find(|(other, _)| is_same(other)) {
        return picks;
    }
    let board = position.boards().last().unwrap();
    let mut most = 0;
    for theirs in position.free() {
        if let Some(reply) = card.reply(board, theirs) {
            let next = position.play([theirs, reply.pick]).unwrap();
            most = most.max(1 + most_picks(card, &next, seen));
        }
    }
    seen.push((position.clone(), most));
    most
}

/// Plays the loser's picks of a position against the card, whose answer to the last is included.
fn replayed_against(card: &Card, position: &Position) -> Position {
    let mut game = Position::new(position.rules()).play(card.opening).unwrap();
    while let Some(&theirs) = position.played().get(game.played().len()) {
        let reply = card.reply(game.boards().last().unwrap(), theirs).unwrap();
        game = game.play([theirs, reply.pick]).unwrap();
    }
    game
}

#[test]
fn every_position_is_reached_by_winning_play_and_won_in_the_stated_picks() {
    on_every_level(|learner, oracle, level| {
        let Level::Picks(picks) = level else { return };
        let card = learner.moves().card(learner.session().start()).unwrap().cloned();
        let mut counted = Vec::new();
        for position in learner.whole_deck() {
            let side = position.mover();
            for moves in 0..=position.played().len() {
                assert_eq!(oracle.winner(&played(&position, moves)), side, "{position}");
            }
            let needed = match &card {
                Some(card) => {
                    let answered = replayed_against(card, &position);
                    assert!(answered.played().starts_with(position.played()), "{position}");
                    1 + most_picks(card, &answered, &mut counted)
                }
                None => oracle.moves_left(&position).div_ceil(2),
            };
            assert_eq!(needed, picks, "{position}");
        }
    });
}

#[test]
fn the_levels_go_up_one_pick_at_a_time_to_the_whole_game() {
    on_every_level(|learner, _, level| {
        if level == Level::WholeGame {
            let levels = learner.levels();
            let top = levels.len() as u32;
            let expected = (2..=top).map(Level::Picks).chain([Level::WholeGame]);
            assert!(levels.into_iter().eq(expected), "{}", learner.session().rules());
        }
    });
}

/// Following the card of such a game reaches over 100 million boards.
#[test]
fn a_tight_game_of_the_largest_max_has_all_its_levels() {
    for code in ["40/810", "39/770", "40/812/misere"] {
        let levels = Learner::open(code).levels();
        let expected = (2..=8).map(Level::Picks).chain([Level::WholeGame]);
        assert!(levels.into_iter().eq(expected), "{code}");
    }
}

#[test]
fn the_hints_are_true_and_win() {
    on_every_level(|learner, oracle, _| {
        learner.until_my_turn();
        while learner.attempt().phase == Phase::Playing {
            let position = learner.shown();
            let winning = oracle.winning_picks(&position);
            assert_eq!(learner.notes().winning_count, Some(winning.len()));

            learner.run(HINT);
            let advice = learner.notes().advice.clone().unwrap();
            let take = advice.take.unwrap();
            assert!(winning.contains(&take.pick), "{position}");
            let after = position.play([take.pick]).unwrap();
            match learner.notes().idea.clone().unwrap() {
                Idea::Among { numbers, winning: count } => {
                    assert!(numbers.contains(take.pick));
                    assert_eq!(
                        numbers.iter().filter(|number| winning.contains(number)).count(),
                        count
                    );
                }
                Idea::SafeSums(sums) => assert_eq!(sums[0], after.sum().min(after.rules().total())),
                Idea::Step(Step::Finish) => assert!(oracle.moves_left(&after) <= 1),
                Idea::Step(Step::Trap) => assert_eq!(oracle.moves_left(&after), 2),
                Idea::Step(_) => assert!(advice.card().is_some() || take.by_reason.is_some()),
            }
            learner.pick(take.pick);
        }
        assert_eq!(learner.attempt().phase, Phase::Won { streak: 0 });
    });
}

/// Checks a reason against the game itself, and returns the numbers that its sentence must begin with.
/// Any others are those of a reason, which has its own tests.
fn check_reason(reason: &Advice, tried: &Position, oracle: &mut Oracle) -> Vec<i64> {
    let rules = tried.rules();
    let Some(reply) = reason.pick() else {
        assert!(rules.misere() && tried.is_over());
        return vec![tried.sum(), rules.total()];
    };
    assert!(oracle.winning_picks(tried).contains(&reply), "{tried}");
    let answered = tried.play([reply]).unwrap();
    let needed = answered.needed();
    let reply = i64::from(reply);
    let round = i64::from(rules.max()) + 1;
    if needed <= 0 {
        return vec![tried.needed(), reply];
    }
    if rules.reuse() && needed > round {
        assert_eq!(needed % round, i64::from(rules.misere()), "{tried}");
        return vec![reply, answered.sum(), round];
    }
    if let Grounds::Card(following) = &reason.grounds {
        assert!(card_wins(&following.card, &answered, &mut HashSet::new()), "{tried}");
    }
    vec![reply, needed]
}

/// The kinds of step, besides the finish, that some defence leads to.
fn steps_used(card: &Card, opened: Board) -> HashSet<Discriminant<Step>> {
    let mut steps = HashSet::new();
    let mut seen = HashSet::new();
    let mut waiting = vec![opened];
    while let Some(board) = waiting.pop() {
        for theirs in board.free() {
            let Some(reply) = card.reply(board, theirs) else { continue };
            let next = board.after(theirs).after(reply.pick);
            if reply.step != Step::Finish {
                steps.insert(discriminant(&reply.step));
                if seen.insert(next) {
                    waiting.push(next);
                }
            }
        }
    }
    steps
}

/// Returns the step of the first answer. Later ones depend on the computer's choices.
fn win_by_card(learner: &mut Learner, card: &Card) -> Step {
    let following = Following { card: card.clone(), from: learner.session().start() };
    let mut steps = Vec::new();
    learner.until_my_turn();
    while learner.attempt().phase == Phase::Playing {
        let advice = following.take(&learner.attempt().line).unwrap();
        steps.extend(advice.step);
        learner.pick(advice.pick);
    }
    learner.run(RESTART);
    steps[0]
}

#[test]
fn between_them_the_levels_ask_for_every_step_of_the_card() {
    let mut games = vec![rules("15/100"), rules("15/61"), rules("14/85/misere")];
    for max in 7..=14 {
        games.extend(
            sample(1..=max * (max + 1) / 2)
                .into_iter()
                .map(|total| Rules::new(max, total).unwrap()),
        );
    }
    games.retain(|&game| Trivial::of(game).is_none());
    let mut learner = Learner::open("4/8");
    let mut cards = 0;

    for game in games {
        learner.change(move |session| session.set_rules(game));
        let Some(card) = learner.moves().card(learner.session().start()).unwrap().cloned() else {
            continue;
        };
        let mut steps = Vec::new();
        while learner.completed() != learner.levels() {
            steps.push(win_by_card(&mut learner, &card));
        }
        let asked: HashSet<_> = steps.iter().map(discriminant).collect();
        let opened = learner.session().start().after_any(card.opening);
        assert!(steps_used(&card, opened).is_subset(&asked), "{game}: {steps:?}");
        cards += 1;
    }

    assert!(cards > 30, "{cards}");
}

/// With the loser to move.
fn card_wins(card: &Card, position: &Position, seen: &mut HashSet<Vec<u8>>) -> bool {
    let misere = position.rules().misere();
    if position.is_over() {
        return !misere;
    }
    if !seen.insert(position.free().iter().collect()) {
        return true;
    }
    let board = position.boards().last().unwrap();
    position.free().iter().all(|theirs| match card.reply(board, theirs) {
        Some(reply) => card_wins(card, &position.play([theirs, reply.pick]).unwrap(), seen),
        None => misere && position.play([theirs]).unwrap().is_over(),
    })
}

#[test]
fn every_slip_stops_play_with_a_true_reason() {
    on_every_level(|learner, oracle, _| {
        learner.until_my_turn();
        let position = learner.attempt().line.clone();
        let board = position.boards().last().unwrap();
        let winning = oracle.winning_picks(&position);
        for slip in position.free().iter().filter(|pick| !winning.contains(pick)) {
            learner.act(|views, cx| views.practice.pick(slip, cx));
            assert_eq!(learner.attempt().slip().unwrap().pick, slip, "{position}");
            assert_eq!(learner.shown(), position.play([slip]).unwrap());
            let reason = learner.notes().refutation.clone().unwrap();
            let expected = check_reason(&reason, &position.play([slip]).unwrap(), oracle);
            let sentence = text::practice::slip(board.after(slip), &reason, "the computer");
            assert!(numbers_in(&sentence).starts_with(&expected), "{position}: {sentence}");
            learner.run(TRY_AGAIN);
        }
    });
}

/// Who wins in some way of playing on.
fn possible_winners(position: &Position, oracle: &mut Oracle, found: &mut HashSet<Player>) {
    if position.is_over() {
        found.insert(oracle.winner(position));
        return;
    }
    for pick in position.free() {
        if found.len() < 2 {
            possible_winners(&position.play([pick]).unwrap(), oracle, found);
        }
    }
}

#[test]
fn a_game_is_called_trivial_exactly_when_it_is() {
    let mut oracle = Oracle::default();
    for game in games().into_iter().filter(|game| game.max() <= 7) {
        let start = Position::new(game);
        let expected = if !game.reuse() && game.total() > game.pool().sum() {
            Some(Trivial::NobodyWins)
        } else if game.total() == 0 {
            Some(Trivial::WonAtOnce(Player::First))
        } else {
            let winner = oracle.winner(&start);
            let moves = oracle.moves_left(&start);
            let picks = if winner == Player::First { moves.div_ceil(2) } else { moves / 2 };
            let mut winners = HashSet::new();
            possible_winners(&start, &mut oracle, &mut winners);
            match (picks, winners.len()) {
                (..=1, _) => Some(Trivial::WonAtOnce(winner)),
                (_, 1) => Some(Trivial::WonWhateverIsPicked(winner)),
                _ => None,
            }
        };
        assert_eq!(Trivial::of(game), expected, "{game}");
    }
}
