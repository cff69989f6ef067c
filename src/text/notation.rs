//! A trace as text, in the notation of its listing.

use std::io::{self, Write};

use crate::analysis::trace::{Call, Ending, Trace};
use crate::{game::digits::joined, solver::Style, text::wording};

/// Deeper calls show their depth as a number, or a long game with reuse would print gigabytes of
/// spaces.
const DEEPEST_INDENT: usize = 40;

impl Trace {
    /// The name and value of a call's key in the memo.
    pub fn key(&self, call: &Call) -> (&'static str, String) {
        let rules = self.start.rules();
        match (self.method.style, rules.reuse()) {
            (Style::Bitmask, false) => {
                ("mask", format!("{:01$b}", call.used.0, rules.max().into()))
            }
            (Style::Bitmask, true) => ("sum", call.sum.to_string()),
            (Style::CountDown, false) => {
                let comma = if self.free(call).len() == 1 { "," } else { "" };
                ("free", format!("({}{comma})", joined(self.free(call).iter(), ", ")))
            }
            (Style::CountDown, true) => ("need", self.needed(call).to_string()),
        }
    }

    /// A call's arguments, by name.
    pub fn arguments(&self, call: &Call) -> String {
        let (name, key) = self.key(call);
        match self.method.style {
            _ if self.start.rules().reuse() => format!("{name}={key}"),
            Style::Bitmask => format!("{name}={key}, sum={}", call.sum),
            Style::CountDown => format!("{name}={key}, need={}", self.needed(call)),
        }
    }

    /// Writes the search as an indented tree, a call a line, and then its counters.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if let Some(reason) = wording::foregone(self.start.rules()) {
            writeln!(out, "{reason}")?;
        }
        for call in &self.calls {
            let depth = usize::from(call.depth);
            write!(out, "{:1$}", "", 2 * depth.min(DEEPEST_INDENT))?;
            if depth > DEEPEST_INDENT {
                write!(out, "[depth {depth}] ")?;
            }
            if depth > 0 {
                write!(out, "pick {}: ", call.pick)?;
            }
            write!(out, "wins({}) = {}", self.arguments(call), call.mover_wins)?;
            match call.ending {
                Ending::Hit { .. } => writeln!(out, "  (memo hit)")?,
                Ending::Over => writeln!(out, "  (the total is reached)")?,
                Ending::Reach(pick) => writeln!(out, "  ({pick} reaches the total)")?,
                Ending::Refute(pick) => writeln!(out, "  ({pick} wins)")?,
                Ending::Exhausted => writeln!(out)?,
            }
        }
        let counters = self.counters(self.last_step());
        writeln!(out, "\ncalls: {}\nmemo hits: {}", counters.calls, counters.memo_hits)?;
        writeln!(out, "positions stored: {}\nanswer: {}", counters.stored, self.winner.can_i_win())
    }
}
