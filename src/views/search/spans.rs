//! Where each call lies in the drawing of the tree.

use crate::analysis::trace::{Ending, Trace};

/// Neighbouring columns, from `start` up to but not including `end`.
#[derive(Clone, Copy, Default)]
pub struct ColumnRange {
    pub start: u32,
    pub end: u32,
}

impl ColumnRange {
    pub fn single(column: u32) -> Self {
        Self { start: column, end: column + 1 }
    }

    pub fn last(self) -> u32 {
        self.end - 1
    }
}

/// The room that a call takes with all that is below it.
#[derive(Clone, Copy, Default)]
pub struct Span {
    /// Its children's columns, and then one for a pick that reaches the total.
    pub columns: ColumnRange,
    /// The depth of its deepest descendant.
    pub deepest: u16,
}

/// A span for each call. Columns are handed out from the left, as the calls return.
pub fn spans(trace: &Trace) -> Vec<Span> {
    let mut spans = vec![Span::default(); trace.calls.len()];
    let mut next_column = 0;
    for (index, call) in (0..).zip(&trace.calls) {
        spans[index as usize].columns.start = next_column;
        spans[index as usize].deepest = call.depth;

        // These calls return before the next one begins, the innermost first.
        let returning = trace.stack(index).take_while(|&open| trace.call(open).end == index + 1);
        for returned in returning {
            let span = &mut spans[returned as usize];
            if let Ending::Reach(_) = trace.call(returned).ending {
                next_column += 1;
            }
            // A call with nothing below it still needs a column for itself.
            next_column = next_column.max(span.columns.start + 1);
            span.columns.end = next_column;

            let deepest = span.deepest;
            let caller = &mut spans[trace.call(returned).parent as usize];
            caller.deepest = caller.deepest.max(deepest);
        }
    }
    spans
}
