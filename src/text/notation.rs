//! A trace as text, in the notation of its listing.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use super::{t, wording};
use crate::{
    analysis::trace::{Call, Ending, Trace},
    game::print::joined,
    solver::Style,
};

/// Deeper calls show their depth as a number, or a long game with reuse would print gigabytes of
/// spaces.
const DEEPEST_INDENT: usize = 40;

/// The name and value of a call's key in the memo.
pub fn key(trace: &Trace, call: &Call) -> (&'static str, String) {
    let rules = trace.start.rules();
    match (trace.method.style, rules.reuse()) {
        (Style::Bitmask, false) => ("mask", format!("{:01$b}", call.used.0, rules.max().into())),
        (Style::Bitmask, true) => ("sum", call.sum.to_string()),
        (Style::CountDown, false) => {
            let comma = if trace.free(call).len() == 1 { "," } else { "" };
            ("free", format!("({}{comma})", joined(trace.free(call), ", ")))
        }
        (Style::CountDown, true) => ("need", trace.needed(call).to_string()),
    }
}

/// A call with its arguments, by name.
pub fn call(trace: &Trace, call: &Call) -> String {
    let (name, key) = key(trace, call);
    match trace.method.style {
        _ if trace.start.rules().reuse() => format!("wins({name}={key})"),
        Style::Bitmask => format!("wins({name}={key}, sum={})", call.sum),
        Style::CountDown => format!("wins({name}={key}, need={})", trace.needed(call)),
    }
}

/// Writes the search as an indented tree, a call a line, and then its counters.
///
/// # Errors
/// If writing fails.
pub fn write(trace: &Trace, out: &mut dyn Write) -> io::Result<()> {
    if let Some(reason) = wording::foregone(trace.start.rules()) {
        writeln!(out, "{reason}")?;
    }
    // A million lines share a few hundred beginnings and ends.
    let mut frames = HashMap::new();
    for each in &trace.calls {
        let depth = usize::from(each.depth);
        write!(out, "{:1$}", "", 2 * depth.min(DEEPEST_INDENT))?;
        if depth > DEEPEST_INDENT {
            write!(out, "{} ", t!("trace-depth", depth = depth.to_string()))?;
        }
        let ending = if let Ending::Hit { .. } = each.ending {
            Ending::Hit { first: 0 }
        } else {
            each.ending
        };
        let (before, after) = frames.entry((each.pick, ending)).or_insert_with(|| frame(each));
        writeln!(out, "{before}{} = {}{after}", call(trace, each), each.mover_wins)?;
    }
    let counters = trace.counters(trace.last_step());
    let [calls, hits, stored] =
        [counters.calls, counters.memo_hits, counters.stored].map(|count| count.to_string());
    writeln!(
        out,
        "\n{}",
        t!("trace-totals", calls, hits, stored, answer = trace.winner.can_i_win())
    )
}

/// What stands before a call on its line, and after it.
fn frame(call: &Call) -> (String, String) {
    let remark = match call.ending {
        Ending::Hit { .. } => Some(t!("trace-hit")),
        Ending::Over => Some(t!("trace-over")),
        Ending::Reach(pick) if !call.mover_wins => Some(t!("trace-reach-loses", pick)),
        Ending::Reach(pick) => Some(t!("trace-reach", pick)),
        Ending::Refute(pick) => Some(t!("trace-refute", pick)),
        Ending::Exhausted => None,
    };
    let before = (call.depth > 0).then(|| t!("trace-pick", pick = call.pick) + " ");
    (before.unwrap_or_default(), remark.map(|remark| format!("  {remark}")).unwrap_or_default())
}
