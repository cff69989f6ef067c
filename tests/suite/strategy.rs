//! Strategies, checked by code that shares nothing with the one that finds them.

use std::collections::HashSet;

use can_i_win::{
    analysis::{Finding, ShortRule, Solver, Strategy},
    game::{Player, Position, Winner},
    solver::{Control, SolveError},
};
use proptest::prelude::*;

use crate::{at, engines::late_position, minimax, seeded};

fn strategy(position: &Position) -> Strategy {
    Solver::new(&Control::default()).strategy(position).unwrap()
}

fn after(position: &Position, pick: u8) -> Position {
    position.play([pick]).unwrap()
}

/// Who has won a finished game.
fn victor(end: &Position) -> Player {
    if end.rules().misere() { end.mover() } else { end.mover().other() }
}

fn can_finish(position: &Position) -> bool {
    position.free().iter().map(|pick| after(position, pick)).any(|next| {
        if position.rules().misere() {
            !next.is_over() && next.free().iter().all(|pick| after(&next, pick).is_over())
        } else {
            next.is_over()
        }
    })
}

/// The rule's pick where it cannot finish, as the manual words it.
fn follow(rule: ShortRule, position: &Position) -> Option<u8> {
    let (free, x) = (position.free(), position.played().last().copied());
    let pick = match rule {
        ShortRule::Smallest => free.iter().min(),
        ShortRule::Largest => free.iter().max(),
        ShortRule::Pair { sum } => sum.checked_sub(x?),
        ShortRule::Spare { sum } => sum
            .checked_sub(x?.min(free.iter().filter(|&other| Some(other) != x).max().unwrap_or(x?))),
        ShortRule::Modulo => {
            let left = |pick: u8| {
                position.needed() - i64::from(pick) - i64::from(position.rules().misere())
            };
            free.iter()
                .find(|&pick| left(pick) % i64::from(position.rules().max() + 1) == 0)
                .or(free.iter().min())
        }
        _ => None,
    };
    pick.filter(|&pick| free.contains(pick))
}

fn always_wins(
    rule: ShortRule,
    side: Player,
    position: &Position,
    seen: &mut HashSet<(Vec<u8>, i64)>,
) -> bool {
    if position.is_over() {
        victor(position) == side
    } else if position.mover() == side {
        can_finish(position)
            || follow(rule, position)
                .is_some_and(|pick| always_wins(rule, side, &after(position, pick), seen))
    } else {
        !seen.insert((position.free().iter().collect(), position.sum()))
            || position
                .free()
                .iter()
                .all(|pick| always_wins(rule, side, &after(position, pick), seen))
    }
}

fn assert_beats(rule: ShortRule, side: Player, start: &Position, line: &[u8]) {
    let end = line.iter().fold(start.clone(), |position, &pick| {
        assert!(
            position.mover() != side
                || !can_finish(&position) && follow(rule, &position) == Some(pick),
            "{start} {rule:?} {line:?}"
        );
        after(&position, pick)
    });
    assert!(end.is_over() && victor(&end) != side, "{start} {rule:?} {line:?}");
}

/// Replays the rule against every defence, and the tempting rules against their games.
fn assert_rules_hold(start: &Position, found: &Strategy) {
    let Some(side) = found.winner.player().filter(|_| !start.is_over()) else { return };
    if let Finding::Found(rule) = found.rule {
        assert!(
            always_wins(rule, side, &start.play(found.opening).unwrap(), &mut HashSet::new()),
            "{start} {rule:?}"
        );
    }
    let beaten = &found.beaten;
    for (rule, finding) in [
        (ShortRule::Largest, &beaten.largest),
        (ShortRule::Smallest, &beaten.smallest),
        (ShortRule::Modulo, &beaten.modulo),
    ] {
        match finding {
            Finding::Found(line) => assert_beats(rule, side, start, line),
            Finding::NoneExists => {
                assert!(always_wins(rule, side, start, &mut HashSet::new()), "{start} {rule:?}")
            }
            Finding::NotChecked => panic!("{start} is small enough to check"),
        }
    }
}

#[test]
fn a_rule_is_found_exactly_where_the_data_has_one() {
    let mut with_rule = 0;
    for row in include_str!("../data/short-rules.csv").lines().skip(1) {
        let row: Vec<&str> = row.split(',').collect();
        let start = at(&row[..2].join("/"));
        let found = strategy(&start);
        assert_eq!(found.rule == Finding::NoneExists, row[3].is_empty(), "{start}");
        assert_rules_hold(&start, &found);
        with_rule += usize::from(found.rule.found().is_some());
    }
    assert_eq!(with_rule, 232);
}

#[test]
fn rules_hold_in_every_kind_of_game() {
    for (max, kind) in
        (1..=9).flat_map(|max| ["/misere", "/reuse", "/reuse/misere"].map(|kind| (max, kind)))
    {
        for start in (0..=46).map(|total| at(&format!("{max}/{total}{kind}"))) {
            let found = strategy(&start);
            assert_rules_hold(&start, &found);
            assert!(
                !start.rules().reuse() || start.is_over() || found.rule.found().is_some(),
                "{start}"
            );
        }
    }
}

#[test]
fn known_games_have_their_known_rules() {
    for (code, opening, rule) in [
        ("15/61", None, ShortRule::Spare { sum: 15 }),
        ("3/21/reuse/misere", None, ShortRule::Pair { sum: 4 }),
        ("10/100/reuse", Some(1), ShortRule::Pair { sum: 11 }),
        ("31/400", Some(16), ShortRule::Pair { sum: 32 }),
    ] {
        let found = strategy(&at(code));
        assert_eq!((found.opening, found.rule), (opening, Finding::Found(rule)), "{code}");
    }
    let (start, control) = (at("30/300"), Control::default());
    assert_beats(
        ShortRule::Largest,
        strategy(&start).winner.player().unwrap(),
        &start,
        &strategy(&start).beaten.largest.found().unwrap(),
    );
    control.stop();
    assert_eq!(Solver::new(&control).strategy(&start), Err(SolveError::Stopped));
}

/// Every number gets used, so no rule can lose.
#[test]
fn no_rule_loses_where_no_order_of_moves_does() {
    for code in ["33/561", "40/820"] {
        let beaten = strategy(&at(code)).beaten;
        for finding in [beaten.largest, beaten.smallest, beaten.modulo] {
            assert_eq!(finding, Finding::NoneExists, "{code}");
        }
    }
}

#[test]
fn a_check_past_its_limit_is_left_out() {
    let mut found = strategy(&at("4/8"));
    found.beaten.largest = Finding::NotChecked;
    assert!(serde_json::json!(found)["beaten"].get("largest").is_none());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn replies_equal_the_naive_minimax(position in late_position()) {
        let wins = |position: &Position| -> Vec<u8> {
            let keeps = |&pick: &u8| minimax::line_after(position, pick).is_some_and(|line| minimax::mover_wins(position, &line));
            if position.is_over() { Vec::new() } else { position.free().iter().filter(keeps).collect() }
        };
        let found = strategy(&position);
        prop_assert_eq!(Ok(found.winner), Solver::new(&Control::default()).winner(&position));
        prop_assert!(found.opening.map_or(wins(&position).is_empty(), |pick| wins(&position).contains(&pick)));
        if found.opening.is_some() && found.rule.found().is_none() {
            prop_assert_eq!(found.opening, minimax::best_line(&position).map(|line| line[0]));
        }
        let next = position.play(found.opening).unwrap();
        let picks = next.free().iter().filter(|_| !next.is_over() && found.winner != Winner::Nobody);
        let replies: Vec<_> = found.replies.iter().map(|row| (row.pick, row.wins.iter().collect())).collect();
        prop_assert_eq!(replies, picks.map(|pick| (pick, wins(&after(&next, pick)))).collect::<Vec<_>>());
        assert_rules_hold(&position, &found);
    }
}
