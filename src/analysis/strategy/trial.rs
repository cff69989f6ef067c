//! Plays rules against every defence. No pattern is looked up.

use std::collections::VecDeque;

use foldhash::HashSet;

use super::{
    Lookahead, ShortRule,
    shortcuts::{Alike, moves_in_every_order},
};
use crate::{
    game::{Board, Pool, Winner, limits::RULE_POSITIONS},
    solver::{Control, SolveError},
};

/// The result of looking for something. It serializes as the thing, or as null.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Finding<T> {
    /// Here it is.
    Found(T),
    /// The search was complete, and there is none.
    NoneExists,
    /// The search went past [`RULE_POSITIONS`], and says nothing either way.
    NotChecked,
}

impl<T> Finding<T> {
    /// The thing, if it was found.
    pub fn found(self) -> Option<T> {
        if let Self::Found(found) = self { Some(found) } else { None }
    }

    pub(crate) fn is_unchecked(&self) -> bool {
        matches!(self, Self::NotChecked)
    }
}

/// The positions of a quick first trial. So few settle nearly every rule that fails, and every game
/// to max 15.
const QUICK_POSITIONS: usize = 20_000;

/// A board with the defence to move, and the round that first led to it.
struct Visit {
    used: Pool,
    sum: u16,
    /// The defence's pick and the rule's reply.
    round: [u8; 2],
    /// The index of the visit before that round.
    parent: u32,
}

#[derive(Clone, Copy)]
enum Traversal {
    /// Finds the shortest refutation.
    BreadthFirst,
    /// Gets to the ends of games sooner.
    DepthFirst,
}

/// How a round ends: one pick of the defence, and the rule's reply.
enum RoundEnd {
    RuleWins,
    /// The rule has lost, or has no pick.
    RuleFails {
        reply: Option<u8>,
    },
    GoesOn {
        reply: u8,
        next: Board,
    },
}

fn play_round(board: Board, pick: u8, rule: ShortRule) -> RoundEnd {
    let defence = Winner::from(board.mover());
    let tried = board.after(pick);
    let reply = if tried.is_over() { None } else { rule.pick(tried, Some((board, pick))) };
    let next = tried.after_any(reply);
    match (next.foregone(), reply) {
        (Some(winner), _) if winner != defence => RoundEnd::RuleWins,
        (None, Some(reply)) => RoundEnd::GoesOn { reply, next },
        _ => RoundEnd::RuleFails { reply },
    }
}

/// The moves from `start`, where the defence is to move, to where the rule loses or has no pick.
/// Each position that is visited comes off the `allowance`.
fn refute(
    start: Board,
    rule: ShortRule,
    traversal: Traversal,
    allowance: &mut usize,
    control: &Control,
) -> Result<Finding<Vec<u8>>, SolveError> {
    control.plan(*allowance as u64);
    let mut visits =
        vec![Visit { used: start.used(), sum: start.sum() as u16, round: [0; 2], parent: 0 }];
    let alike = match rule {
        ShortRule::Smallest | ShortRule::Largest => Alike::above_slack(start),
        _ => Alike::default(),
    };
    let mut seen = HashSet::default();
    let mut queue = VecDeque::from([0]);
    loop {
        let waiting = match traversal {
            Traversal::BreadthFirst => queue.pop_front(),
            Traversal::DepthFirst => queue.pop_back(),
        };
        let Some(index) = waiting else { return Ok(Finding::NoneExists) };
        control.check()?;
        control.advance(1);
        let board = start.some_rounds_on(visits[index].used, visits[index].sum.into());
        // These three always have a pick, so they cannot lose where no order of moves does.
        if ShortRule::TEMPTING.contains(&rule) && is_lost_in_every_order(board) {
            continue;
        }
        for pick in alike.distinct_picks(board) {
            match play_round(board, pick, rule) {
                RoundEnd::RuleWins => {}
                RoundEnd::RuleFails { reply } => {
                    let mut moves = moves_to(&visits, index);
                    moves.push(pick);
                    if let Some(reply) = reply {
                        moves.push(reply);
                    }
                    return Ok(Finding::Found(moves));
                }
                RoundEnd::GoesOn { reply, next } => {
                    if !seen.insert(alike.key(next)) {
                        continue;
                    }
                    if *allowance == 0 {
                        return Ok(Finding::NotChecked);
                    }
                    *allowance -= 1;
                    queue.push_back(visits.len());
                    visits.push(Visit {
                        used: next.used(),
                        sum: next.sum() as u16,
                        round: [pick, reply],
                        parent: index as u32,
                    });
                }
            }
        }
    }
}

/// Whether the player to move loses, whatever either side takes.
fn is_lost_in_every_order(board: Board) -> bool {
    moves_in_every_order(board).is_some_and(|moves| !board.rules().variant().mover_wins_in(moves))
}

/// The moves from the first visit to this one.
fn moves_to(visits: &[Visit], mut index: usize) -> Vec<u8> {
    let mut rounds = Vec::new();
    while index != 0 {
        rounds.push(visits[index].round);
        index = visits[index].parent as usize;
    }
    rounds.reverse();
    rounds.concat()
}

/// A game that the winner's side loses by following a tempting rule, the shortest if that is quick
/// to find.
pub fn beat(
    board: Board,
    winning: Pool,
    rule: ShortRule,
    control: &Control,
) -> Result<Finding<Vec<u8>>, SolveError> {
    if board.foregone().is_some() {
        return Ok(Finding::NoneExists);
    }
    let opening = if winning.is_empty() { None } else { rule.pick(board, None) };
    let start = board.after_any(opening);
    let mut refutation = match start.foregone() {
        Some(winner) if winner == board.winner(winning) => Finding::NoneExists,
        Some(_) => Finding::Found(Vec::new()),
        None => {
            let mut allowance = QUICK_POSITIONS;
            refute(start, rule, Traversal::BreadthFirst, &mut allowance, control)?
        }
    };
    if refutation.is_unchecked() {
        let mut allowance = RULE_POSITIONS;
        refutation = refute(start, rule, Traversal::DepthFirst, &mut allowance, control)?;
    }
    if let Finding::Found(moves) = &mut refutation
        && let Some(opening) = opening
    {
        moves.insert(0, opening);
    }
    Ok(refutation)
}

/// A rule that may win, with the opening before it if the winner is to move.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub opening: Option<u8>,
    pub rule: ShortRule,
}

impl Candidate {
    /// Whether the rule's first reply keeps the win, whatever the defence picks.
    fn survives_first_round(self, board: Board, ahead: &Lookahead) -> bool {
        let start = board.after_any(self.opening);
        ahead.replies(self.opening).iter().all(|row| {
            if row.wins.is_empty() {
                return true;
            }
            let reply = self.rule.pick(start.after(row.pick), Some((start, row.pick)));
            reply.is_some_and(|reply| row.wins.contains(reply))
        })
    }

    fn refute(
        self,
        board: Board,
        allowance: &mut usize,
        control: &Control,
    ) -> Result<Finding<Vec<u8>>, SolveError> {
        refute(board.after_any(self.opening), self.rule, Traversal::DepthFirst, allowance, control)
    }
}

/// The rules that are tried, the simplest first.
fn rules_to_try(max: u8) -> Vec<ShortRule> {
    let mut rules = vec![ShortRule::Finish, ShortRule::Smallest, ShortRule::Largest];
    rules.extend((2..=2 * max).map(|sum| ShortRule::Pair { sum }));
    rules.extend((2..=2 * max).map(|sum| ShortRule::Spare { sum }));
    rules
}

/// The simplest rule that wins, and its opening.
pub fn find_rule(
    board: Board,
    ahead: &Lookahead,
    control: &Control,
) -> Result<Finding<Candidate>, SolveError> {
    if board.foregone().is_some() {
        return Ok(Finding::NoneExists);
    }

    if let Some(pick) = board.finishing_picks().smallest() {
        return Ok(Finding::Found(Candidate { opening: Some(pick), rule: ShortRule::Finish }));
    }
    let openings: Vec<Option<u8>> = if ahead.winning.is_empty() {
        vec![None]
    } else {
        ahead.winning.iter().map(Some).collect()
    };

    // Each candidate gets a quick trial of its own.
    let mut undecided = Vec::new();
    for rule in rules_to_try(board.rules().max()) {
        for &opening in &openings {
            let candidate = Candidate { opening, rule };
            if !candidate.survives_first_round(board, ahead) {
                continue;
            }
            let mut allowance = QUICK_POSITIONS;
            match candidate.refute(board, &mut allowance, control)? {
                Finding::NoneExists => return Ok(Finding::Found(candidate)),
                Finding::NotChecked => undecided.push(candidate),
                Finding::Found(_) => {}
            }
        }
    }

    // Those that are left share one large allowance. Pairings meet far fewer positions than the
    // others, so they go first.
    undecided.sort_by_key(|other| matches!(other.rule, ShortRule::Smallest | ShortRule::Largest));
    let mut allowance = RULE_POSITIONS;
    for candidate in undecided {
        match candidate.refute(board, &mut allowance, control)? {
            Finding::NoneExists => return Ok(Finding::Found(candidate)),
            Finding::NotChecked => return Ok(Finding::NotChecked),
            Finding::Found(_) => {}
        }
    }
    Ok(Finding::NoneExists)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Position;

    #[test]
    fn a_trial_that_runs_out_of_positions_claims_nothing() {
        let start = "10/44".parse::<Position>().unwrap().board();
        let control = Control::default();
        let trial = |mut allowance| {
            refute(start, ShortRule::Modulo, Traversal::DepthFirst, &mut allowance, &control)
        };
        assert_eq!(trial(1000), Ok(Finding::NoneExists));
        assert_eq!(trial(3), Ok(Finding::NotChecked));
    }
}
