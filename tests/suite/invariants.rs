//! What must hold of the state after any action.

use can_i_win::{
    analysis::Solver,
    game::Position,
    session::{Moves, Reveal, Shown, State, View},
    solver::Control,
    views::practice::logic::{Phase, Practice},
    work::Lane,
};

/// Everything that a view could show must be what a fresh solver says about the game on screen.
/// Returns how many answers there were to compare.
pub fn assert_nothing_is_stale(state: &State) -> usize {
    let Shown { verdicts: Some(verdicts), moves: Some(moves), map, .. } = state.shown() else {
        return 0;
    };
    let mut solver = Solver::new(&Control::default());
    let line = state.game().line();
    let mut checks = Vec::new();
    for board in line.boards() {
        let picks = line.played()[..board.moves as usize].iter().copied();
        let position = Position::new(state.rules()).play(picks).unwrap();
        let truth = solver.evaluate(&position).unwrap();
        let is_true = |winner, length: Option<u32>| {
            winner == truth.winner && (length.is_none() || length == truth.length)
        };
        if let Some(verdict) = verdicts.of(board) {
            checks.push(is_true(verdict.winner, verdict.length));
        }
        if board.moves == 0
            && let Some(cell) = map.and_then(|map| map.cell(state.rules()))
        {
            checks.push(is_true(cell.winner, cell.length));
        }
        if let Some(evaluation) = moves.evaluation(board) {
            checks.push(*evaluation == truth);
        }
        if board != state.board() {
            continue;
        }
        if state.screen.view == View::Strategy {
            checks.extend(check_rows(&mut solver, moves, &position));
        }
        if let Some(shown) = moves.line() {
            let best = moves.lead().map(|lead| solver.line(&position, lead).unwrap());
            checks.push(shown == best.unwrap_or_default());
        }
    }
    if let Some(attempt) = Practice::of(state).and_then(Practice::attempt) {
        checks.push(attempt.position.rules() == state.rules());
        let winner = solver.winner(&attempt.position).unwrap();
        checks.push(attempt.phase == Phase::Seating || winner == attempt.side.into());
    }
    if let Some(trace) = moves.trace() {
        checks.push(trace.start.rules() == state.rules());
        checks.push(trace.method.memo == state.screen.search.memo);
        checks.push(state.search.step <= trace.last_step());
    }
    assert!(!checks.contains(&false), "{line}: {checks:?}");
    checks.len()
}

fn check_rows(solver: &mut Solver, moves: Moves<'_>, start: &Position) -> Vec<bool> {
    let mut checks = Vec::new();
    let Some(proof) = moves.proof() else { return checks };
    let mut position = start.play(proof.opening).unwrap();
    for round in proof.rounds {
        for row in &round.rows {
            checks.push(row.answer.map_or(row.wins.is_empty(), |answer| row.wins.contains(answer)));
            checks.push(Ok(row.wins) == solver.winning_picks(&position.play([row.pick]).unwrap()));
        }
        if let Some(opened) = round.opened {
            position = position.play([opened.pick, opened.answer]).unwrap();
        }
    }
    checks
}

/// Once its work is done, a view has all that it shows.
pub fn assert_nothing_is_missing(state: &State) {
    let Shown { moves: Some(moves), map: Some(map), .. } = state.shown() else { return };
    if state.status(Lane::Table).is_some() || state.status(Lane::Search).is_some() {
        return;
    }
    let is_whole = match state.screen.view {
        View::Explore => moves.line().is_some(),
        View::Play => {
            let mut boards = state.game().line().boards();
            moves.line().is_some() && boards.all(|board| moves.evaluation(board).is_some())
        }
        View::Strategy => moves.proof().is_some_and(|proof| !proof.guidance.is_waiting()),
        View::Practice => Practice::of(state).is_some_and(|practice| {
            practice.trivial().is_some()
                || practice.attempt().is_some_and(|attempt| {
                    attempt.phase != Phase::Yours || practice.picks_left().is_some()
                })
        }),
        View::Search => moves.trace().is_some(),
        View::Check => map.marks().is_some() == state.check.submission.is_some(),
    };
    assert!(is_whole, "{:?}", state.screen);
}

/// While the moves are hidden, no line has one that only the solver knows.
pub fn assert_no_move_is_given_away(state: &State) {
    if state.screen.reveal < Reveal::Moves && state.game().moves() > 0 {
        assert_eq!(state.game().seen(), state.game().line().played());
    }
}
