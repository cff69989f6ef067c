//! Judges a conjecture on many games, and solves whatever that takes.

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::{Conjecture, Facts, Judgement};
use crate::{
    analysis::{
        Detail,
        difficulty::{self, RatedCell},
        sweep,
    },
    game::{Rules, Winner},
    solver::{Control, SolveError},
};

#[derive(Clone, Copy, Debug)]
pub struct JudgedCell {
    pub game: RatedCell,
    pub judgement: Judgement,
}

/// In the order of `games`, though some that are outside the conjecture are left out.
pub fn judge_all(
    conjecture: &Conjecture,
    games: &[Rules],
    detail: Detail,
    control: &Control,
) -> Result<Vec<JudgedCell>, SolveError> {
    // What the filter rules out without a result need not be solved. With reuse, though, solving
    // is quicker than judging twice.
    let is_worth_solving = |rules: &Rules| {
        rules.reuse() || conjecture.judge(Facts::unknown(*rules)) != Judgement::Outside
    };
    let games: Vec<Rules> = games.iter().copied().filter(is_worth_solving).collect();
    let detail = if conjecture.needs_length() { Detail::Length } else { detail };
    let cells = sweep(&games, detail, control)?;

    let mut winners = HashMap::default();
    if conjecture.names_other_games() {
        winners.extend(cells.iter().map(|cell| (cell.rules, cell.winner)));
    }
    let mut judged: Vec<JudgedCell> =
        cells.par_iter().map(|&cell| judge(conjecture, cell.into(), &winners)).collect();

    let needs_difficulty = |judged: &JudgedCell| judged.judgement == Judgement::NeedsDifficulty;
    let mut rated: Vec<RatedCell> =
        judged.iter().filter(|judged| needs_difficulty(judged)).map(|judged| judged.game).collect();
    difficulty::complete(&mut rated, &conjecture.topics(), control)?;
    for (waiting, game) in judged.iter_mut().filter(|judged| needs_difficulty(judged)).zip(rated) {
        *waiting = judge(conjecture, game, &winners);
    }

    let others = sweep(&missing_games(conjecture, &judged, &winners), Detail::Winner, control)?;
    winners.extend(others.iter().map(|cell| (cell.rules, cell.winner)));
    for waiting in judged.iter_mut().filter(|judged| judged.judgement == Judgement::NeedsOther) {
        *waiting = judge(conjecture, waiting.game, &winners);
    }
    Ok(judged)
}

fn judge(conjecture: &Conjecture, game: RatedCell, winners: &HashMap<Rules, Winner>) -> JudgedCell {
    let winner_of = |other| winners.get(&other).copied();
    JudgedCell { game, judgement: conjecture.judge(Facts::of(&game, &winner_of)) }
}

fn missing_games(
    conjecture: &Conjecture,
    judged: &[JudgedCell],
    winners: &HashMap<Rules, Winner>,
) -> Vec<Rules> {
    let winner_of = |other| winners.get(&other).copied();
    let mut missing = HashSet::default();
    for JudgedCell { game, judgement } in judged {
        if *judgement == Judgement::NeedsOther {
            missing.extend(conjecture.missing_games(Facts::of(game, &winner_of)));
        }
    }
    // A sweep with reuse is quick only if it goes row by row.
    let mut missing: Vec<Rules> = missing.into_iter().collect();
    missing.sort_by_key(|rules| rules.place());
    missing
}
