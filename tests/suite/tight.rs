//! Games that one table answers for less: tight ones, and those of the other goal.

use can_i_win::{
    analysis::{Detail, Solver, grid, sweep},
    app::State,
    document::ViewId,
    game::{Position, Rules, Winner},
    solver::{Budget, Control, SolveError},
};

use crate::{driver::Driver, rules};

fn with_slack(max: i64, slack: i64, misere: bool) -> Rules {
    Rules::new(max, max * (max + 1) / 2 - slack).unwrap().with_misere(misere)
}

#[test]
fn with_a_slack_to_24_every_max_solves_in_full_in_little_memory() {
    let control = Control::with_budget(Budget::new(32 << 20));
    for (max, slack, misere) in [(40, 0, false), (40, 24, false), (40, 24, true), (39, 21, false)] {
        let start = Position::new(with_slack(max, slack, misere));
        let mut solver = Solver::new(&control);
        let evaluation = solver.evaluate(&start).unwrap();
        let line = solver.best_line(&start).unwrap();
        let end = start.play(line.iter().copied()).unwrap();
        assert!(end.is_over() && Some(line.len() as u32) == evaluation.length, "{start}");
        let is_last_to_move = end.mover().other() == evaluation.winner.player().unwrap();
        assert_eq!(is_last_to_move, !misere, "{start}");
    }
}

/// Max 19 and 20 have no counted numbers. That only the parity of max matters here is observed.
#[test]
fn a_tight_game_has_the_winner_of_a_far_smaller_one() {
    let mut games = Vec::new();
    for slack in 0..=16 {
        games.extend([19, 20, 39, 40].map(|max| with_slack(max, slack, false)));
    }
    let cells = sweep(&games, Detail::Length, &Control::default()).unwrap();
    for four in cells.chunks(4) {
        let winners: Vec<Winner> = four.iter().map(|cell| cell.winner).collect();
        assert_eq!(winners[..2], winners[2..], "{}", four[0].rules);
    }
}

#[test]
fn a_row_is_refused_for_its_largest_table_which_is_not_its_tightest() {
    let control = Control::with_budget(Budget::new(64 << 20));
    let row = grid(36..=36, Some(&(600..=666)), false).unwrap();
    assert!(matches!(sweep(&row, Detail::Winner, &control), Err(SolveError::OverBudget(..))));
    assert_eq!(sweep(&row[42..], Detail::Winner, &control).unwrap().len(), 25);
}

#[test]
fn a_computed_row_gives_that_of_the_other_goal_for_nothing() {
    for (computed, given) in [("26/1", "25/1/misere"), ("25/1/misere", "26/1")] {
        let [computed, given] = [computed, given].map(rules);
        let mut app = Driver::open(&computed.to_string(), ViewId::Explore);
        app.act(|views, cx| views.explore.request_rows(computed.max()..=computed.max(), cx));
        app.until(|state| !state.workspace.is_busy());
        app.change(move |session| session.set_rules(given));

        let max = given.max().into();
        let mut row = grid(max..=max, None, false).unwrap();
        row = row.iter().map(|game| game.with_misere(given.misere())).collect();
        for cell in sweep(&row, Detail::Winner, &Control::default()).unwrap() {
            let known = app.cell(&cell.rules.to_string()).unwrap();
            assert_eq!(
                (known.winner, known.winning_openings),
                (cell.winner, cell.winning_openings)
            );
        }
    }
}

#[test]
fn the_cells_that_come_for_nothing_have_the_right_lengths() {
    // Only the ordinary rows are solved when it opens, and nothing is waited for.
    let mut app = Driver::open("4/8", ViewId::Check);
    State::change(&mut app, |session| session.set_rules(rules("24/1/misere")));
    let mut games = grid(1..=18, None, false).unwrap();
    games = games.iter().map(|game| game.with_misere(true)).collect();
    for cell in sweep(&games, Detail::Length, &Control::default()).unwrap() {
        assert_eq!(app.cell(&cell.rules.to_string()), Some(cell));
    }
}
