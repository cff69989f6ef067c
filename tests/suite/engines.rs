use std::{sync::mpsc, thread, time::Duration};

use can_i_win::{
    analysis::{Detail, Solver, grid, sweep},
    can_i_win,
    game::{InputError, Player, Position, Rules, Winner},
    solver::{Budget, Control, Method, SolveError, Style, search},
};
use proptest::prelude::*;

use crate::{at, minimax, rules, seeded};

fn rows(csv: &str) -> impl Iterator<Item = Vec<&str>> {
    csv.lines().skip(1).map(|line| line.split(',').collect())
}

fn spaced(numbers: impl IntoIterator<Item = u8>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

fn searched(position: &Position) -> Winner {
    search(position, Method::default(), &Control::default()).unwrap().winner
}

#[test]
fn both_engines_agree_on_every_leetcode_input() {
    let games = grid(1..=20, Some(&(0..=300)), false).unwrap();
    let cells = sweep(&games, Detail::Winner, &Control::default()).unwrap();
    assert_eq!(cells.len(), 6020);
    let mut solver = Solver::new(&Control::default());
    for cell in crate::sample(cells) {
        let start = Position::new(cell.rules);
        assert_eq!([searched(&start), solver.winner(&start).unwrap()], [cell.winner; 2], "{start}");
    }
}

#[test]
fn public_cases() {
    assert_eq!(rows(include_str!("../data/public-cases.csv")).count(), 22);
    for row in rows(include_str!("../data/public-cases.csv")) {
        let (max, total, answer) =
            (row[0].parse().unwrap(), row[1].parse().unwrap(), row[2] == "true");
        assert_eq!(can_i_win(max, total), Ok(answer), "{row:?}");
        assert_eq!(
            searched(&Position::new(Rules::new(max, total).unwrap())).can_i_win(),
            answer,
            "{row:?}"
        );
    }
}

#[test]
fn best_play_equals_the_independent_table() {
    let cells =
        sweep(&grid(1..=20, None, false).unwrap(), Detail::Length, &Control::default()).unwrap();
    assert_eq!(cells.len(), 1540);
    let mut solver = Solver::new(&Control::default());
    for (row, cell) in rows(include_str!("../data/best-play.csv")).zip(cells) {
        let start = at(&format!("{}/{}", row[0], row[1]));
        let evaluation = solver.evaluate(&start).unwrap();
        let openings = evaluation
            .moves
            .iter()
            .filter(|value| value.winner == Player::First)
            .map(|value| value.pick);
        let line = solver.line(&start, evaluation.best().unwrap()).unwrap();
        let found = [
            evaluation.winner.to_string(),
            evaluation.length.unwrap().to_string(),
            spaced(openings),
            spaced(line),
        ];
        assert_eq!(found, row[2..], "{start}");
        let swept = [
            cell.winner.to_string(),
            cell.length.unwrap().to_string(),
            spaced(cell.winning_openings.iter()),
        ];
        assert_eq!(swept, row[2..5], "{start}");
    }
}

#[test]
fn games_in_which_reaching_the_total_loses_equal_the_plain_minimax() {
    let table: Vec<_> = rows(include_str!("../data/misere.csv")).collect();
    let games: Vec<_> = table
        .iter()
        .map(|row| {
            rules(&format!("{}/{}/misere", row[0], row[1])).with_reuse(row[2] == "true").unwrap()
        })
        .collect();
    assert_eq!(games.len(), 375);
    for (row, cell) in table.iter().zip(sweep(&games, Detail::Length, &Control::default()).unwrap())
    {
        assert_eq!(
            [
                cell.winner.to_string(),
                cell.length.unwrap().to_string(),
                spaced(cell.winning_openings)
            ],
            row[3..]
        );
        assert_eq!(searched(&Position::new(cell.rules)), cell.winner);
    }
}

/// The table engine relies on this, so the winners come from the memoized search, which does not.
#[test]
fn reaching_wins_is_reaching_loses_without_the_largest_number() {
    let mut solver = Solver::new(&Control::default());
    for (max, total) in
        (2..=13).flat_map(|max| (max + 1..=max * (max + 1) / 2).map(move |total| (max, total)))
    {
        let [wins, loses] =
            [format!("{max}/{total}"), format!("{}/{}/misere", max - 1, total - max)]
                .map(|code| at(&code));
        for pick in 1..=max {
            assert_eq!(
                searched(&wins.play([pick]).unwrap()),
                searched(&loses.play([pick.min(max - 1)]).unwrap()),
                "{wins}: {pick}"
            );
        }
        assert_eq!(
            solver.evaluate(&wins).unwrap().length,
            solver.evaluate(&loses).unwrap().length.map(|length| length + 1)
        );
        let [wins, loses] =
            [format!("{max}/{total}/reuse"), format!("{max}/{}/reuse/misere", total + 1)];
        assert_eq!(searched(&at(&wins)), searched(&at(&loses)));
    }
}

#[test]
fn quick_games_beyond_max_32_equal_a_separate_program() {
    let quick =
        rows(include_str!("../data/beyond-32.csv")).filter(|row| !["540", "670"].contains(&row[1]));
    let check = |row: Vec<&str>| {
        let (start, mut solver) = (at(&row[..2].join("/")), Solver::new(&Control::default()));
        assert_eq!(
            [
                solver.winner(&start).unwrap().to_string(),
                spaced(solver.winning_picks(&start).unwrap())
            ],
            row[2..]
        );
    };
    assert_eq!(quick.map(check).count(), 8);
}

#[test]
fn a_sweep_may_mix_all_four_kinds_of_rules() {
    let games = [
        "9/30",
        "9/30/misere",
        "8/21/misere",
        "8/21",
        "9/30/reuse",
        "9/30/reuse/misere",
        "33/70",
        "34/104/misere",
    ]
    .map(rules);
    let alone = games.map(|game| sweep(&[game], Detail::Length, &Control::default()).unwrap()[0]);
    assert_eq!(sweep(&games, Detail::Length, &Control::default()).unwrap(), alone);
}

#[test]
fn counters_are_those_of_the_definition() {
    for (code, without, with, hits) in [("4/8", 15, 13, 3), ("10/40", 11_453, 1147, 683)] {
        let count = |memo| {
            search(&at(code), Method::new(Style::Bitmask, memo), &Control::default())
                .unwrap()
                .counters
        };
        assert_eq!(
            (count(false).calls, count(true).calls, count(true).memo_hits),
            (without, with, hits)
        );
    }
}

/// A position of any max with few enough ways to go on for the naive minimax.
pub fn late_position() -> impl Strategy<Value = Position> {
    let once = (1..=40_u8).prop_flat_map(|max| {
        (Just((1..=max).collect::<Vec<_>>()).prop_shuffle(), 0..=7_usize, 0.0..1.1_f64)
    });
    let once = once.prop_map(|(order, left, share)| {
        let (played, free) = order.split_at(order.len().saturating_sub(left));
        let sum = |numbers: &[u8]| numbers.iter().map(|&number| i64::from(number)).sum::<i64>();
        let total = sum(played) + (sum(free) as f64 * share).ceil() as i64;
        Position::new(Rules::new(order.len() as i64, total).unwrap())
            .play(played.iter().copied())
            .unwrap()
    });
    let reuse = (1..=5_u8)
        .prop_flat_map(|max| (Just(max), prop::collection::vec(1..=max, 0..5), 0..12_i64));
    let reuse = reuse.prop_map(|(max, played, needed)| {
        let total = played.iter().map(|&pick| i64::from(pick)).sum::<i64>() + needed;
        at(&format!("{max}/{total}/reuse")).play(played).unwrap()
    });
    (prop_oneof![3 => once, 1 => reuse], any::<bool>()).prop_map(|(position, misere)| {
        Position::new(position.rules().with_misere(misere))
            .play(position.played().iter().copied())
            .unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn mid_game_positions_match_a_naive_minimax(position in late_position()) {
        let (free, played): (Vec<u8>, _) = (position.free().iter().collect(), position.played().len());
        let (needed, misere) = (position.needed(), position.rules().misere());
        let winner_after = |moves: usize| if (moves % 2 == 1) != misere || moves == 0 { Winner::First } else { Winner::Second };
        let best = minimax::best_line(&position);
        let mut solver = Solver::new(&Control::default());
        let evaluation = solver.evaluate(&position).unwrap();

        prop_assert_eq!(Solver::new(&Control::default()).best_line(&position).unwrap(), best.clone().unwrap_or_default());
        prop_assert_eq!(evaluation.winner, best.as_ref().map_or(Winner::Nobody, |line| winner_after(played + line.len())));
        prop_assert_eq!(evaluation.length, best.as_ref().map(|line| (played + line.len()) as u32));
        prop_assert_eq!(evaluation.best().map(|value| value.pick), best.as_ref().and_then(|line| line.first().copied()));
        prop_assert_eq!(evaluation.moves.len(), if best.is_some() && needed > 0 { free.len() } else { 0 });
        for &value in &evaluation.moves {
            let line = minimax::line_after(&position, value.pick).unwrap();
            prop_assert_eq!((value.winner.into(), value.length as usize), (winner_after(played + line.len()), played + line.len()));
            prop_assert_eq!(solver.line(&position, value).unwrap(), line);
        }
        if position.rules().max() <= 24 {
            for (style, memo) in [(Style::Bitmask, true), (Style::Bitmask, false), (Style::CountDown, true), (Style::CountDown, false)] {
                prop_assert_eq!(search(&position, Method::new(style, memo), &Control::default()).unwrap().winner, evaluation.winner);
            }
        }
    }
}

#[test]
fn engines_agree_past_leetcodes_range() {
    for code in ["21/130", "22/231", "23/150", "24/60", "24/190:24,3", "24/280"] {
        assert_eq!(
            Solver::new(&Control::default()).winner(&at(code)),
            Ok(searched(&at(code))),
            "{code}"
        );
    }
}

/// On several threads, each move's value must be that of the position it leads to. Those
/// positions have other tables, with other numbers inside their blocks.
#[test]
fn large_evaluations_follow_from_their_children() {
    let mut solver = Solver::new(&Control::default());
    for start in [at("25/210"), at("32/430:1,2,29,30,9,17")] {
        for value in solver.evaluate(&start).unwrap().moves {
            let child = solver.evaluate(&start.play([value.pick]).unwrap()).unwrap();
            assert_eq!(
                (child.winner, child.length),
                (value.winner.into(), Some(value.length)),
                "{start} {value:?}"
            );
        }
    }
}

#[test]
fn max_32_obeys_the_proved_patterns() {
    for (code, winner) in [
        ("32/33", Winner::Second),
        ("32/429", Winner::Second),
        ("31/400", Winner::First),
        ("32/528", Winner::Second),
    ] {
        assert_eq!(Solver::new(&Control::default()).winner(&at(code)), Ok(winner), "{code}");
    }
}

#[test]
fn the_longest_game_fits_a_small_stack() {
    let solve = || {
        let (start, mut solver) = (at("1/10000/reuse"), Solver::new(&Control::default()));
        let best = solver.evaluate(&start).unwrap().best().unwrap();
        (searched(&start), best.length, solver.line(&start, best).unwrap().len())
    };
    let solved = thread::Builder::new().stack_size(128 << 10).spawn(solve).unwrap().join().unwrap();
    assert_eq!(solved, (Winner::Second, 10_000, 10_000));
}

#[test]
fn extreme_totals_need_no_search() {
    assert_eq!([can_i_win(32, i64::MIN), can_i_win(32, i64::MAX)], [Ok(true), Ok(false)]);
    assert_eq!(can_i_win(41, 1), Err(InputError::Max(41).into()));
    let too_large = search(&at("25/30"), Method::default(), &Control::default());
    assert_eq!(too_large, Err(InputError::SearchMax(25).into()));
}

#[test]
fn work_stopped_midway_is_an_error_and_gives_its_memory_back() {
    type Work = fn(&Control) -> Result<(), SolveError>;
    let works: [Work; 3] = [
        |control| search(&at("24/190"), Method::default(), control).map(drop),
        |control| Solver::new(control).evaluate(&at("32/430")).map(drop),
        |control| sweep(&grid(30..=30, None, false)?, Detail::Winner, control).map(drop),
    ];
    for work in works {
        let budget = Budget::new(1 << 30);
        let control = Control::with_budget(budget.clone());
        thread::scope(|scope| {
            let worker = scope.spawn(|| work(&control));
            while control.progress().fraction == 0.0 && !worker.is_finished() {
                thread::yield_now();
            }
            control.stop();
            assert_eq!(worker.join().unwrap(), Err(SolveError::Stopped));
        });
        assert_eq!(budget.held_bytes(), 0);
    }
}

/// The result of work that a fault would leave waiting for ever. It then fails instead.
fn without_hanging<T: Send + 'static>(
    limit_bytes: u64,
    work: impl FnOnce(&Control) -> T + Send + 'static,
) -> T {
    let (control, (send, result)) =
        (Control::with_budget(Budget::new(limit_bytes)), mpsc::channel());
    let theirs = control.clone();
    thread::spawn(move || send.send(work(&theirs)));
    result
        .recv_timeout(Duration::from_mins(3))
        .inspect_err(|_| control.stop())
        .expect("the work ends")
}

#[test]
fn solving_from_rayons_own_threads_cannot_deadlock() {
    use rayon::prelude::*;
    let winners = without_hanging(3 << 20, |control| {
        let solve = |round: i64| Solver::new(control).winner(&at(&format!("26/{}", 27 * round)));
        (6..=13).into_par_iter().map(solve).collect::<Vec<_>>()
    });
    assert_eq!(winners, vec![Ok(Winner::Second); 8]);
}

#[test]
fn an_idle_solver_holds_no_memory_for_another_to_wait_on() {
    let winners = without_hanging(300 << 20, |control| {
        let mut solvers = [(); 6].map(|()| Solver::new(control));
        solvers.each_mut().map(|solver| solver.winner(&at("32/430")))
    });
    assert_eq!(winners, [const { Ok(Winner::First) }; 6]);
}

#[test]
fn a_line_is_best_play_whatever_position_its_first_move_came_from() {
    let mut solver = Solver::new(&Control::default());
    for (code, other) in [("7/20", "7/8"), ("7/9", "7/27:2"), ("4/11/reuse", "4/5")] {
        let start = at(code);
        for value in solver.evaluate(&at(other)).unwrap().moves {
            let line = minimax::line_after(&start, value.pick);
            assert_eq!(solver.line(&start, value).ok(), line, "{code} {value:?}");
        }
    }
}

#[test]
fn work_that_shares_a_budget_takes_turns_within_it() {
    let (limit, start) = (8 << 20, at("28/300"));
    let budget = Budget::new(limit);
    let expected = Solver::new(&Control::default()).winner(&start);
    thread::scope(|scope| {
        let solve = || Solver::new(&Control::with_budget(budget.clone())).winner(&start);
        let workers: Vec<_> = (0..4).map(|_| scope.spawn(solve)).collect();
        while !workers.iter().all(thread::ScopedJoinHandle::is_finished) {
            assert!(budget.held_bytes() <= limit);
            thread::yield_now();
        }
        assert!(workers.into_iter().all(|worker| worker.join().unwrap() == expected));
    });
    let refused = Solver::new(&Control::with_budget(budget)).winner(&at("32/430"));
    assert_eq!(
        refused.unwrap_err().to_string(),
        "This needs 71 MiB of memory, and the budget is 8 MiB."
    );
}
