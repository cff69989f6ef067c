//! Calls and keys as they are written, and a whole trace as text.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use super::{t, wording};
use crate::{
    analysis::trace::{Call, Ending, Trace},
    game::{Pool, print::joined},
    solver::Style,
};

/// Deeper calls show their depth as a number, or a long game with reuse would print gigabytes of
/// spaces.
const DEEPEST_INDENT: usize = 40;

/// The name and value of a call's key in the memo.
pub fn key(trace: &Trace, call: &Call) -> (&'static str, String) {
    let rules = trace.start.rules();
    match (trace.method.style, rules.reuse()) {
        (Style::Bitmask, false) => ("mask", mask(trace, call.used)),
        (Style::Bitmask, true) => ("sum", call.sum.to_string()),
        (Style::CountDown, false) => {
            // Python writes a tuple of one as `(1,)`.
            let comma = if trace.free(call).len() == 1 { "," } else { "" };
            ("free", format!("({}{comma})", joined(trace.free(call), ", ")))
        }
        (Style::CountDown, true) => ("need", trace.needed(call).to_string()),
    }
}

/// A call as its listing would show it.
pub fn in_listing(trace: &Trace, call: &Call) -> String {
    let used = call.used;
    let sum = call.sum;
    let need = trace.needed(call);
    match (trace.method.style, trace.start.rules().reuse()) {
        (Style::Bitmask, false) => format!("wins(mask={}, so_far={sum})", mask(trace, used)),
        (Style::Bitmask, true) => format!("wins(so_far={sum})"),
        (Style::CountDown, false) => {
            format!("wins(free=({}), need={need})", runs(trace.free(call)))
        }
        (Style::CountDown, true) => format!("wins(need={need})"),
    }
}

/// The key of the memo's cell with this number, where each cell has one key.
pub fn cell_key(trace: &Trace, cell: usize) -> String {
    let rules = trace.start.rules();
    let used = Pool(cell as u64);
    match (trace.method.style, rules.reuse()) {
        (Style::Bitmask, false) => mask(trace, used),
        (Style::Bitmask, true) => cell.to_string(),
        (Style::CountDown, false) => format!("({})", runs(rules.pool().minus(used))),
        (Style::CountDown, true) => (rules.total() - cell as i64).to_string(),
    }
}

fn mask(trace: &Trace, used: Pool) -> String {
    let width = usize::from(trace.start.rules().max());
    format!("{:0width$b}", used.bits())
}

/// "1,4…9"
fn runs(numbers: Pool) -> String {
    wording::runs(numbers, "…", ",")
}

/// "2¹⁵"
pub fn power_of_two(exponent: u8) -> String {
    format!("2{}", superscript(exponent))
}

pub fn superscript(number: u8) -> String {
    let digits = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]).collect()
}

/// A call with its arguments, as `trace` prints it.
fn call(trace: &Trace, call: &Call) -> String {
    let (name, key) = key(trace, call);
    if trace.start.rules().reuse() {
        return format!("wins({name}={key})");
    }
    match trace.method.style {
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
    // A million lines share a few hundred labels, and the catalogue is slow to make them.
    let mut known_labels = HashMap::new();
    for each in &trace.calls {
        indent(each.depth.into(), out)?;
        // A hit reads the same whichever call stored the answer.
        let ending = match each.ending {
            Ending::Hit { .. } => Ending::Hit { first: 0 },
            other => other,
        };
        let CallLabels { before, after } =
            known_labels.entry((each.pick, ending)).or_insert_with(|| CallLabels::of(each));
        writeln!(out, "{before}{} = {}{after}", call(trace, each), each.mover_wins)?;
    }
    let counters = trace.counters(trace.last_step());
    let totals = t!(
        "trace-totals",
        calls = counters.calls.to_string(),
        hits = counters.memo_hits.to_string(),
        stored = counters.stored.to_string(),
        answer = trace.winner.can_i_win()
    );
    writeln!(out, "\n{totals}")
}

fn indent(depth: usize, out: &mut dyn Write) -> io::Result<()> {
    let width = 2 * depth.min(DEEPEST_INDENT);
    write!(out, "{:width$}", "")?;
    if depth > DEEPEST_INDENT {
        write!(out, "{} ", t!("trace-depth", depth = depth.to_string()))?;
    }
    Ok(())
}

/// What stands before a call on its line, and after it.
struct CallLabels {
    before: String,
    after: String,
}

impl CallLabels {
    fn of(call: &Call) -> Self {
        let before =
            if call.depth == 0 { String::new() } else { t!("trace-pick", pick = call.pick) + " " };
        let remark = match call.ending {
            Ending::Hit { .. } => t!("trace-hit"),
            Ending::Over => t!("trace-over"),
            Ending::Reach(pick) if !call.mover_wins => t!("trace-reach-loses", pick),
            Ending::Reach(pick) => t!("trace-reach", pick),
            Ending::Refute(pick) => t!("trace-refute", pick),
            Ending::Exhausted => return Self { before, after: String::new() },
        };
        Self { before, after: format!("  {remark}") }
    }
}
