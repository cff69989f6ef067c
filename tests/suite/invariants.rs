//! What must hold of the state after any action.

use can_i_win::{
    analysis::{Solver, practice::Trivial},
    app::State,
    document::{Reveal, ViewId},
    game::{Pool, Position, Winner},
    session::{Map, Revealed},
    solver::Control,
    views::{
        play::{Hints, Phase},
        strategy::Round,
    },
    work::{Failure, Halt, Lane, Status},
};

/// Everything that a view could show must be what a fresh solver says about the game on screen.
/// Returns how many answers there were to compare.
pub fn assert_nothing_is_stale(state: &State) -> usize {
    let Revealed { verdicts: Some(verdicts), moves: Some(moves), map, .. } =
        state.session().revealed()
    else {
        return 0;
    };
    let moves = moves.without_asking();
    let views = &state.workspace.views;
    let mut solver = Solver::new(&Control::default());
    let line = state.session().game().line();
    let mut checks = Vec::new();
    for board in line.boards() {
        let picks = line.played()[..board.moves() as usize].iter().copied();
        let position = Position::new(state.session().rules()).play(picks).unwrap();
        let truth = solver.evaluate(&position).unwrap();
        let is_true = |winner, length: Option<u32>| {
            winner == truth.winner && (length.is_none() || length == truth.length)
        };
        if let Some(verdict) = verdicts.of(board) {
            checks.push(is_true(verdict.winner, verdict.length));
        }
        if board.moves() == 0
            && let Some(cell) = map.and_then(|map| map.cell(state.session().rules()))
        {
            checks.push(is_true(cell.winner, cell.length));
        }
        if let Some(evaluation) = moves.evaluation(board) {
            checks.push(*evaluation == truth);
        }
        if board != state.session().board() {
            continue;
        }
        if let Some(map) = map {
            checks.extend(check_strip(&mut solver, map, &position));
        }
        let preview = &views.explore.preview;
        if state.workspace.view() == ViewId::Strategy {
            checks.extend(check_rows(&mut solver, views.strategy.round(moves), &position));
        }
        if let Some(shown) = preview.line(moves) {
            let best = preview.lead(moves).map(|lead| solver.line(&position, lead).unwrap());
            checks.push(shown == best.unwrap_or_default());
        }
    }
    if let Some(attempt) = views.practice.attempt(state.session()) {
        checks.push(attempt.line.rules() == state.session().rules());
        if !matches!(attempt.phase, Phase::Seating | Phase::Judging) {
            let has_win = solver.winner(&attempt.line).unwrap() == attempt.side.into();
            checks.push(has_win == attempt.slip().is_none());
        }
        checks.push(state.workspace.view() != ViewId::Practice || attempt.line == *line);
    }
    if let Some(trace) = views.search.trace() {
        checks.push(trace.start.rules() == state.session().rules());
        checks.push(trace.method.memo == views.search.scene.memo);
        checks.push(views.search.step <= trace.last_step());
    }
    assert!(!checks.contains(&false), "{line}: {checks:?}");
    checks.len()
}

/// A few totals around the game's own, after the moves on the board.
fn check_strip(solver: &mut Solver, map: Map<'_>, here: &Position) -> Vec<bool> {
    let mut checks = Vec::new();
    let rules = here.rules();
    for total in [-3, 0, 2].map(|step| rules.total().saturating_add(step)) {
        let Some(cell) = map.cell_from_here(total) else { continue };
        let position = Position::new(cell.rules).play(here.played().iter().copied()).unwrap();
        checks.push(cell.rules.total() == total && cell.rules.max() == rules.max());
        checks.push(Ok(cell.winner) == solver.winner(&position));
        checks.push(Ok(cell.winning_openings) == solver.winning_picks(&position));
    }
    checks
}

fn check_rows(solver: &mut Solver, round: Option<&Round>, start: &Position) -> Vec<bool> {
    let Some(Round { advice, position, .. }) = round else { return Vec::new() };
    let winning = solver.winning_picks(start).unwrap();
    let mut checks = vec![position == start];
    checks.push(advice.pick().map_or(winning.is_empty(), |pick| winning.contains(pick)));
    let position = start.play(advice.pick()).unwrap();
    for pick in position.free() {
        let Ok(tried) = position.play([pick]) else { break };
        let wins = solver.winning_picks(&tried).unwrap();
        checks.push(advice.answer(pick).map_or(wins.is_empty(), |take| wins.contains(take.pick)));
    }
    checks
}

/// Once its page has been read and its work is done, a view has all that it shows. Only the user may
/// hold work up.
pub fn assert_nothing_is_missing(state: &State) {
    let session = state.session();
    let mut is_unfinished = false;
    for lane in [Lane::Table, Lane::Search, Lane::Map] {
        let Some(status) = session.status(lane) else { continue };
        if let Status::Halted(Halt::Failed(failure)) = status {
            // To refuse a student's file is an answer.
            assert!(matches!(failure, Failure::Read(_)), "{lane:?}: {failure:?}");
        }
        is_unfinished |= lane != Lane::Map;
    }
    let Revealed { moves: Some(moves), map: Some(_), .. } = session.revealed() else { return };
    if is_unfinished {
        return;
    }
    let moves = moves.without_asking();
    let views = &state.workspace.views;
    let is_whole = match state.workspace.view() {
        ViewId::Explore => views.explore.preview.line(moves).is_some(),
        ViewId::Play => {
            let game = session.game();
            let marks_slips = game.position().is_over() || views.play.scene.hints == Hints::Both;
            moves.evaluation(session.board()).is_some()
                && (!marks_slips || moves.has_judged(game.line(), game.moves_nearby()))
        }
        ViewId::Strategy => {
            views.strategy.round(moves).is_some()
                || session.board().winner(Pool::default()) == Winner::Nobody
                || session.rules().total() <= 0
        }
        ViewId::Practice => match views.practice.attempt(session) {
            Some(attempt) => !attempt.is_users_turn() || attempt.notes.advice.is_some(),
            None => Trivial::of(session.rules()).is_some(),
        },
        ViewId::Search => views.search.trace().is_some(),
        ViewId::Check => views.check.marks(session).is_some() == views.check.submission.is_some(),
    };
    let scene = state.workspace.current().scene();
    assert!(
        is_whole,
        "{:?} at {}, with {scene:?}",
        state.workspace.view(),
        session.game().position()
    );
}

/// While the moves are hidden, no line has one that only the solver knows.
pub fn assert_no_move_is_given_away(state: &State) {
    if state.session().reveal < Reveal::Moves && state.session().game().moves() > 0 {
        assert_eq!(state.session().game().seen(), state.session().game().line().played());
    }
}
