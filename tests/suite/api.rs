//! The documented API, used as an outside program would. What is written here for a release must
//! keep compiling and passing unchanged.

use std::{collections::HashSet, error::Error, time::Duration};

use can_i_win::{
    analysis::{Cell, Detail, Evaluation, MoveValue, Solver, grid, sweep},
    game::{InputError, Player, Pool, Position, Rules, Winner, limits},
    solver::{Budget, Control, Counters, Method, Progress, Searched, SolveError, Style, search},
};
use serde_json::json;

#[test]
fn a_program_written_for_the_first_release() -> Result<(), Box<dyn Error>> {
    fn shareable<T: Send + Sync + Unpin + 'static>() {}
    shareable::<(Solver, Control, Budget, Position, Evaluation, Cell, SolveError)>();
    let _: (u8, u8, i64, u64, u16, u64, u64) = (
        limits::MAX,
        limits::SEARCH_MAX,
        limits::REUSE_TOTAL,
        limits::SWEEP_CELLS,
        limits::THREADS,
        limits::TRACE_CALLS,
        limits::ANSWERS_MIB,
    );
    assert!(can_i_win::can_i_win(4, 8)?);

    let rules: Rules = Rules::new(4_u8, 8)?.with_reuse(false)?;
    assert_eq!(
        (rules.max(), rules.total(), rules.reuse(), Rules::default().max()),
        (4_u8, 8_i64, false, 15)
    );
    let position: Position = Position::new(rules).play([1])?;
    assert_eq!(
        (position.rules(), position.played(), position.sum(), position.needed()),
        (rules, &[1_u8][..], 1, 7)
    );
    assert_eq!((position.mover(), position.is_over()), (Player::after(0).other(), false));
    assert_eq!(
        HashSet::from([position.to_string().parse()?, serde_json::from_value(json!(position))?]),
        HashSet::from([position.clone()])
    );
    let free: Pool = position.free();
    assert_eq!(
        (free.len(), free.sum(), free.contains(1), free.is_empty()),
        (3_usize, 9_i64, false, false)
    );
    assert_eq!(rules.pool().iter().clone().collect::<Vec<u8>>(), [1, 2, 3, 4]);
    assert!(matches!(position.play([1]), Err(InputError::PickRepeated(1))));

    let budget = Budget::new(1 << 24);
    let control = Control::with_budget(budget.clone());
    let mut solver = Solver::new(&control);
    let winner: Winner = solver.winner(&position)?;
    assert_eq!(
        (winner.can_i_win(), winner.player(), winner.to_string()),
        (false, Some(Player::Second), "second".to_owned())
    );
    let Evaluation { length, ref moves, .. } = solver.evaluate(&position)?;
    let best @ MoveValue { pick, winner, .. } = solver.evaluate(&position)?.best().unwrap();
    assert_eq!(
        (length, moves.len(), pick, Winner::from(winner)),
        (Some(4_u32), 3, 2, Winner::Second)
    );
    assert_eq!(
        (solver.line(&position, best)?, json!(best)),
        (vec![2, 3, 4], json!({"pick": 2, "winner": "second", "length": 4}))
    );

    let method @ Method { memo: true, .. } = Method::new(Style::default(), true) else {
        unreachable!()
    };
    let Searched { counters: Counters { calls, memo_hits, stored, .. }, .. } =
        search(&Position::new(rules), method, &control)?;
    assert_eq!([calls, memo_hits, stored], [13_u64, 3, 10]);
    let Cell { rules: swept, winner, winning_openings, length, .. } =
        sweep(&grid(4..=4, Some(&(8..=8)), false)?, Detail::Length, &control)?[0];
    assert_eq!((swept, winner, winning_openings.sum(), length), (rules, Winner::First, 7, Some(3)));

    let Progress { fraction, time_left, .. } = control.progress();
    let _: (f32, Option<Duration>) = (fraction, time_left);
    control.stop();
    assert_eq!(solver.winner(&position), Err(SolveError::Stopped));
    drop(solver);
    assert_eq!(budget.held_bytes(), 0);
    Ok(())
}

#[test]
fn lines_picks_and_results_as_data() -> Result<(), Box<dyn Error>> {
    let (start, mut solver) = ("4/8".parse()?, Solver::new(&Control::default()));
    assert_eq!(solver.best_line(&start)?, [3, 1, 4]);
    let picks = solver.winning_picks(&start)?;
    assert_eq!((picks.into_iter().rev().collect::<Vec<_>>(), picks.iter().len()), (vec![4, 3], 2));
    assert_eq!(picks, Pool::from_iter([4, 3, 4]));
    assert_eq!(Rules::new(10, 100)?.with_reuse(true)?.to_string(), "10/100/reuse");

    assert_eq!(
        json!(solver.evaluate(&start)?)["moves"][2],
        json!({"pick": 3, "winner": "first", "length": 3})
    );
    let cell = json!(sweep(&[start.rules()], Detail::Winner, &Control::default())?[0]);
    assert_eq!((&cell["rules"]["total"], &cell["winning_openings"]), (&json!(8), &json!([3, 4])));
    assert_eq!(
        json!(search(&start, Method::default(), &Control::default())?)["counters"]["calls"],
        13
    );
    Ok(())
}
