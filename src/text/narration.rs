//! Plain sentences for each step of a search.

use super::{t, wording::all_of};
use crate::{
    analysis::trace::{Call, Ending, Event, Trace, TraceStep},
    game::{Winner, pool_sum, print::joined},
    solver::Style,
};

/// What happens at a step, and why.
pub fn narrate(trace: &Trace, step: usize) -> String {
    let rules = trace.start.rules();
    let total = rules.total();
    let all = pool_sum(rules.max());
    match trace.steps[step] {
        TraceStep::CheckTotal if total <= 0 => t!("step-total-reached", total),
        TraceStep::CheckTotal => t!("step-total", total),
        TraceStep::CheckReach if trace.winner == Winner::Nobody => {
            t!("step-out-of-reach", all, total)
        }
        TraceStep::CheckReach => t!("step-in-reach", all, total),
        TraceStep::Answer => {
            let root = trace.call(0);
            let calls = trace.calls.len();
            t!("step-answer", result = root.mover_wins, player = trace.winner_at(root), calls)
        }
        TraceStep::In(index, event) => narrate_event(trace, step, index, event),
    }
}

fn narrate_event(trace: &Trace, step: usize, index: u32, event: Event) -> String {
    let call = trace.call(index);
    let player = trace.mover(call);
    let sum = call.sum;
    let needed = trace.needed(call);
    let memo = trace.method.memo;
    let misere = trace.start.rules().misere();
    match event {
        Event::Enter if index == 0 => t!("step-first-call", sum, needed, player),
        Event::Enter if needed <= 0 => t!("step-call-anyway", pick = call.pick, sum, needed),
        Event::Enter => t!("step-call", leaves = leaves(call), needed, player),
        Event::Over => t!("step-over", player, misere),
        Event::Miss => t!("step-miss"),
        Event::Hit { mover_wins } => {
            t!("step-hit", leaves = leaves(call), route = route(trace, call), wins = mover_wins)
        }
        Event::Reach(pick) => {
            t!("step-reach", misere, player, pick, sum, reached = sum + u16::from(pick))
        }
        Event::Try(pick) => match trace.running(step - 1) {
            // The step before was in another call, so an earlier pick has just failed.
            Some(last) if last != index => {
                t!("step-try-instead", last = trace.call(last).pick, player, pick)
            }
            _ if trace.method.style == Style::Bitmask => t!("step-try-short", player, pick),
            _ => t!("step-try", player, pick),
        },
        Event::Return { mover_wins: false } if matches!(call.ending, Ending::Reach(_)) => {
            t!("step-cornered", player, memo)
        }
        Event::Return { mover_wins: false } => t!("step-lost", player, memo),
        Event::Return { mover_wins: true } => narrate_win(trace, call),
    }
}

/// Why a call returns a win, and which picks that spares it.
fn narrate_win(trace: &Trace, call: &Call) -> String {
    let player = trace.mover(call);
    let reason = match call.ending {
        Ending::Refute(pick) => t!("step-refuted", pick, player),
        _ => t!("step-reached", player),
    };
    let count = trace.untried(call).len();
    let untried = if count <= 4 { all_of(trace.untried(call)) } else { t!("untried-many", count) };
    t!("step-won", reason, memo = trace.method.memo, count, untried)
}

/// The position that a call's pick leaves.
fn leaves(&Call { pick, used, sum, .. }: &Call) -> String {
    match used.len() {
        0 => t!("step-leaves-sum", pick, sum),
        1..=8 => t!("step-leaves-used", pick, count = used.len(), used = all_of(used)),
        count => t!("step-leaves-many", pick, count),
    }
}

/// The picks by which a memo hit's position was first reached.
fn route(trace: &Trace, call: &Call) -> String {
    let Ending::Hit { first } = call.ending else { return String::new() };
    let path = trace.path(first);
    match path.len() {
        1..=4 => {
            let mut route = path[0].to_string();
            for pick in &path[1..] {
                route = t!("route-then", before = route, pick);
            }
            route
        }
        ..=12 => joined(path, ", "),
        length => t!("route-long", picks = joined(&path[..8], ", "), more = length - 8),
    }
}
