//! Plays rules against every defence. No pattern is looked up.

use std::{collections::VecDeque, iter};

use foldhash::HashSet;

use super::{Lookahead, ShortRule};
use crate::{
    game::{Board, Pool, limits::RULE_POSITIONS},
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

    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Finding<U> {
        match self {
            Self::Found(found) => Finding::Found(change(found)),
            Self::NoneExists => Finding::NoneExists,
            Self::NotChecked => Finding::NotChecked,
        }
    }
}

/// A first look this small settles nearly every rule that fails, and every game to max 15.
const GLANCE: usize = 20_000;

/// A board with the defence to move, and the round that first led to it.
struct Visit {
    used: Pool,
    sum: u16,
    round: [u8; 2],
    parent: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    ShortestFirst,
    DeepestFirst,
}

/// The moves from `start`, where the defence is to move, to where the rule loses or has no pick.
/// Each position that is visited comes off the `allowance`.
fn refute(
    start: Board,
    rule: ShortRule,
    order: Order,
    allowance: &mut usize,
    control: &Control,
) -> Result<Finding<Vec<u8>>, SolveError> {
    let mut visits =
        vec![Visit { used: start.used, sum: start.sum as u16, round: [0; 2], parent: 0 }];
    control.plan(*allowance as u64);
    let (mut seen, mut queue, defence) = (HashSet::default(), VecDeque::from([0]), start.mover());
    while let Some(at) =
        if order == Order::ShortestFirst { queue.pop_front() } else { queue.pop_back() }
    {
        control.check()?;
        control.advance(1);
        let board = Board { used: visits[at].used, sum: visits[at].sum.into(), ..start };
        for pick in board.free() {
            let tried = board.after(pick);
            let reply = Some(tried)
                .filter(|tried| !tried.is_over())
                .and_then(|tried| rule.pick(tried, Some((board, pick))));
            let next = reply.map_or(tried, |reply| tried.after(reply));
            match (next.foregone(), reply) {
                (Some(winner), _) if winner != defence.into() => {}
                (None, Some(_)) if !seen.insert(next.used.0 | (next.sum as u64) << 48) => {}
                (None, Some(_)) if *allowance == 0 => return Ok(Finding::NotChecked),
                (None, Some(reply)) => {
                    *allowance -= 1;
                    queue.push_back(visits.len());
                    visits.push(Visit {
                        used: next.used,
                        sum: next.sum as u16,
                        round: [pick, reply],
                        parent: at as u32,
                    });
                }
                _ => {
                    let path = iter::successors(Some(at), |&at| Some(visits[at].parent as usize));
                    let rounds: Vec<_> =
                        path.take_while(|&at| at != 0).map(|at| visits[at].round).collect();
                    return Ok(Finding::Found(
                        rounds.into_iter().rev().flatten().chain([pick]).chain(reply).collect(),
                    ));
                }
            }
        }
    }
    Ok(Finding::NoneExists)
}

/// A game that the winner's side loses by following a tempting rule, the shortest if that is quick to find.
pub fn beat(
    board: Board,
    winning: Pool,
    rule: ShortRule,
    control: &Control,
) -> Result<Finding<Vec<u8>>, SolveError> {
    if board.foregone().is_some() {
        return Ok(Finding::NoneExists);
    }
    let opening = rule.pick(board, None).filter(|_| !winning.is_empty());
    let start = opening.map_or(board, |opening| board.after(opening));
    let rest = match start.foregone() {
        Some(winner) if winner == board.winner(winning) => Finding::NoneExists,
        Some(_) => Finding::Found(Vec::new()),
        None => match refute(start, rule, Order::ShortestFirst, &mut { GLANCE }, control)? {
            Finding::NotChecked => {
                refute(start, rule, Order::DeepestFirst, &mut { RULE_POSITIONS }, control)?
            }
            settled => settled,
        },
    };
    Ok(rest.map(|rest| opening.into_iter().chain(rest).collect()))
}

/// The simplest rule that wins, and its opening: `only` that one, if it is given.
pub fn find_rule(
    board: Board,
    ahead: &Lookahead,
    only: Option<u8>,
    control: &Control,
) -> Result<Finding<(Option<u8>, ShortRule)>, SolveError> {
    if board.foregone().is_some() {
        return Ok(Finding::NoneExists);
    }
    if let Some(last) =
        board.finishing_picks().iter().find(|&pick| only.is_none_or(|only| only == pick))
    {
        return Ok(Finding::Found((Some(last), ShortRule::Finish)));
    }
    let winning = ahead.winning.iter().filter(|&pick| only.is_none_or(|only| only == pick));
    let openings: Vec<_> =
        winning.map(Some).chain(ahead.winning.is_empty().then_some(None)).collect();
    let sums = 2..=2 * board.rules.max();
    let rules = [ShortRule::Finish, ShortRule::Smallest, ShortRule::Largest]
        .into_iter()
        .chain(sums.clone().map(|sum| ShortRule::Pair { sum }))
        .chain(sums.map(|sum| ShortRule::Spare { sum }));
    let start = |opening: Option<u8>| opening.map_or(board, |opening| board.after(opening));
    // A rule that throws the win away in its first round needs no trial.
    let keeps_the_win = |&(opening, rule): &(Option<u8>, ShortRule)| {
        ahead.replies(opening).iter().all(|row| {
            let reply =
                || rule.pick(start(opening).after(row.pick), Some((start(opening), row.pick)));
            row.wins.is_empty() || reply().is_some_and(|reply| row.wins.contains(reply))
        })
    };
    let mut undecided = Vec::new();
    for (opening, rule) in rules
        .flat_map(|rule| openings.iter().map(move |&opening| (opening, rule)))
        .filter(keeps_the_win)
    {
        match refute(start(opening), rule, Order::DeepestFirst, &mut { GLANCE }, control)? {
            Finding::NoneExists => return Ok(Finding::Found((opening, rule))),
            Finding::NotChecked => undecided.push((opening, rule)),
            Finding::Found(_) => {}
        }
    }
    // Pairings meet far fewer positions than the others, so they get the allowance first.
    undecided.sort_by_key(|(_, rule)| matches!(rule, ShortRule::Smallest | ShortRule::Largest));
    let mut allowance = RULE_POSITIONS;
    for (opening, rule) in undecided {
        match refute(start(opening), rule, Order::DeepestFirst, &mut allowance, control)? {
            Finding::NoneExists => return Ok(Finding::Found((opening, rule))),
            Finding::NotChecked => return Ok(Finding::NotChecked),
            Finding::Found(_) => {}
        }
    }
    Ok(Finding::NoneExists)
}
