//! "Why it works": each sentence has the right numbers, and what it claims happens in play.

use std::collections::HashSet;

use can_i_win::{
    analysis::{
        Solver,
        strategy::{Argument, Count, Cover, Guide, Rounds},
    },
    game::{Board, Player, Position, Rules},
    solver::Control,
    text::argument::{Sides, told},
};

use crate::{at, is_thorough, numbers_in};

/// The game's rule or card, and the board after its opening.
fn opened(start: &Position, looks_for_card: bool) -> Option<(Guide, Board)> {
    let mut solver = Solver::new(&Control::default());
    let strategy = solver.strategy(start).unwrap();
    let guide = match strategy.rule.found() {
        Some(rule) => Guide::Rule { opening: strategy.opening, rule },
        None if looks_for_card => Guide::Card(solver.card(start).unwrap()?),
        None => return None,
    };
    let board = start.boards().last().unwrap().after_any(guide.opening());
    Some((guide, board))
}

fn sentence(code: &str) -> String {
    let (guide, board) = opened(&at(code), true).unwrap();
    told(board, Argument::of(board, Some(&guide)), Sides::by_turn(board.mover().other()))
}

#[test]
fn the_manuals_games_get_their_reasons() {
    assert_eq!(
        sentence("10/11"),
        "No free number reaches 11, so first cannot finish. After any move second can, since even \
         the smallest and the largest make 1 + 10 = 11."
    );
    assert_eq!(
        sentence("10/40:1,2"),
        "Every free number has a partner, so each round adds 13, and what is left goes 37, 24, 11. \
         No number reaches 11, so first cannot finish, and then second can with the partner."
    );
    assert_eq!(
        sentence("15/100"),
        "A pair adds 19, so with pairs what is left goes 96, 77, 58, 39, 20. No number reaches 20, so \
         second cannot finish, and after any paired number first can with 15. Every other defence was \
         only tried."
    );
    assert!(sentence("15/61").contains("61, 46, 31, 16. No number reaches 16"));
    assert!(sentence("3/21/reuse/misere").contains("21, 17, 13, 9, 5, 1. Every free number"));
    assert!(sentence("1/10000/reuse").contains("10000, 9998, 9996 … 2."));
}

fn free(board: Board) -> Vec<i64> {
    board.free().iter().map(i64::from).collect()
}

/// Checks that the loser's every move, or each of those `among` some, lets the winner finish.
fn assert_is_trap(board: Board, among: impl Fn(u8) -> bool) {
    assert!(free(board).iter().all(|&number| number < board.needed()), "{board:?}");
    assert!(board.free().iter().any(&among), "{board:?}");
    for theirs in board.free().iter().filter(|&pick| among(pick)) {
        let tried = board.after(theirs);
        assert!(free(tried).iter().any(|&number| number >= tried.needed()), "{board:?}");
    }
}

/// Plays every defence that the rounds speak of, and returns the numbers that their sentences must have.
fn check_rounds(start: Board, guide: &Guide, Rounds { pairs, count, covers }: Rounds) -> Vec<i64> {
    let sum = i64::from(pairs.sum);
    let largest = *free(start).last().unwrap();
    let is_covered = |pick| covers != Cover::PairsOnly || pairs.numbers.contains(pick);
    let mut boards = HashSet::from([start]);
    for round in 1..=count {
        let mut next_boards = HashSet::new();
        for board in boards {
            for theirs in board.free().iter().filter(|&pick| is_covered(pick)) {
                let spare = board.free().iter().next_back().unwrap();
                let answer = if covers == Cover::AllWithSpare && theirs == spare {
                    pairs.sum - board.free().iter().nth_back(1).unwrap()
                } else {
                    pairs.sum - theirs
                };
                assert!(board.after(theirs).free().contains(answer), "{board:?}");
                // The guide does the same, unless it can end the game sooner.
                let reply = guide.reply(board, theirs).unwrap();
                let tried = board.after(theirs);
                let has_shortcut =
                    !tried.finishing_picks().is_empty() || !tried.trapping_picks().is_empty();
                assert!(reply.pick == answer || has_shortcut, "{board:?}");

                let next = tried.after(answer);
                let mut fall_of_spare = 0;
                if covers == Cover::AllWithSpare {
                    fall_of_spare = largest - free(next).last().unwrap();
                }
                assert_eq!(next.needed(), start.needed() - round * sum - fall_of_spare);
                next_boards.insert(next);
            }
        }
        boards = next_boards;
    }

    let left = start.needed() - count * sum;
    let mut numbers = vec![sum];
    let shown = if count < 8 { count } else { 3 };
    numbers.extend((0..shown).map(|round| start.needed() - round * sum));
    numbers.extend([left, left]);
    let misere = start.rules().misere();
    for board in boards {
        if misere {
            assert!(left > 0 && free(board).iter().all(|&number| number >= left), "{board:?}");
        } else {
            assert_is_trap(board, is_covered);
        }
    }
    if !misere && pairs.numbers.contains(largest as u8) {
        assert!(left <= sum);
    } else if !misere {
        assert!(pairs.numbers.iter().all(|number| i64::from(number) + largest >= left));
        numbers.push(largest);
    }
    if covers == Cover::AllWithSpare {
        numbers.push(largest);
    }
    numbers
}

/// Finds the most and the least that play can add, by playing.
fn check_count(start: Board, guide: &Guide, Count { most, least, needs_rule }: Count) {
    let winner = start.mover().other();
    let mut boards = HashSet::from([start]);
    if needs_rule {
        for _ in 0..most.len() / 2 {
            let round = |board: Board| {
                let play = move |theirs| {
                    board.after(theirs).after(guide.reply(board, theirs).unwrap().pick)
                };
                board.free().iter().map(play)
            };
            boards = boards.into_iter().flat_map(round).collect();
        }
        boards = boards.into_iter().flat_map(Board::children).collect();
    } else {
        // Nothing adds more than the largest numbers, or less than the smallest.
        let numbers: Vec<u8> = start.free().iter().collect();
        let extremes = [&numbers[..most.len()], &numbers[numbers.len() - most.len()..]];
        boards = extremes
            .iter()
            .map(|picks| picks.iter().fold(start, |board, &pick| board.after(pick)))
            .collect();
    }
    let misere = start.rules().misere();
    assert!(most.sum() < start.needed() && start.needed() <= least.sum());
    for board in boards {
        assert_eq!(board.mover() == winner, !misere);
        let added = board.sum() - start.sum();
        let last = if misere { free(board)[0] } else { *free(board).last().unwrap() };
        assert!(added <= most.sum() && added + last >= least.sum(), "{board:?}");
    }
}

/// Returns whether the argument accounts for every defence.
fn check(board: Board, guide: &Guide) -> bool {
    let argument = Argument::of(board, Some(guide));
    let sentence = told(board, argument, Sides::by_turn(Player::First));
    let smallest = free(board)[0];
    let largest = *free(board).last().unwrap();
    let expected = match argument {
        Argument::Cornered => {
            assert!(board.rules().misere() && smallest >= board.needed());
            vec![smallest, board.needed()]
        }
        Argument::Trap => {
            assert_is_trap(board, |_| true);
            vec![board.needed(), smallest, largest, smallest + largest]
        }
        Argument::Rounds(rounds) => check_rounds(board, guide, rounds),
        Argument::Count(count) => {
            check_count(board, guide, count);
            let listed = |numbers| numbers_in(&can_i_win::text::wording::ranges(numbers));
            let short = vec![count.most.len() as i64, count.most.sum()];
            let enough = vec![board.needed(), count.least.sum()];
            [short, listed(count.most), enough, listed(count.least)].concat()
        }
        Argument::Tried => Vec::new(),
    };
    assert_eq!(numbers_in(&sentence), expected, "{board:?}: {sentence}");
    assert_eq!(sentence.contains("tried"), !argument.is_whole(), "{sentence}");
    argument.is_whole()
}

/// At the start of a game, and after each round of one defence.
fn check_game(rules: Rules, looks_for_card: bool) -> bool {
    let Some((guide, start)) = opened(&Position::new(rules), looks_for_card) else { return false };
    let mut board = start;
    while !board.is_over() {
        check(board, &guide);
        let theirs = board.free().iter().nth(board.sum() as usize % board.free().len()).unwrap();
        board = board.after(theirs).after_any(guide.reply(board, theirs).map(|reply| reply.pick));
    }
    !start.is_over() && check(start, &guide)
}

/// A search for a card takes up to a second, so a plain run leaves the large ones out.
#[test]
fn the_arithmetic_holds_in_every_game_to_max_20() {
    let mut whole_arguments = 0;
    for max in 1..=20 {
        for total in 1..=max * (max + 1) / 2 {
            let rules = Rules::new(max, total).unwrap();
            whole_arguments += usize::from(check_game(rules, max <= 12 || is_thorough()));
        }
    }
    assert!(whole_arguments > 600, "{whole_arguments}");
}

#[test]
fn the_arithmetic_holds_in_the_variants() {
    for max in 1..=11 {
        for total in 1..=max * (max + 1) / 2 {
            let rules = Rules::new(max, total).unwrap();
            check_game(rules.with_misere(true), true);
            for misere in [false, true] {
                let reusable = rules.with_reuse(true).unwrap().with_misere(misere);
                let is_won_at_once = !misere && total <= max;
                assert!(check_game(reusable, false) || is_won_at_once, "{reusable}");
            }
        }
    }
}
