//! Where each call lies in the drawing of the tree.

use crate::analysis::trace::{Ending, Trace};

#[derive(Clone, Copy, Default)]
pub struct Span {
    /// Its children's columns, then one for a pick that reaches the total and one for the picks
    /// never tried.
    pub columns: (u32, u32),
    /// The depth of its deepest descendant.
    pub deepest: u16,
}

/// A span for each call.
pub fn spans(trace: &Trace) -> Vec<Span> {
    let (mut spans, mut column) = (vec![Span::default(); trace.calls.len()], 0);
    for (index, call) in (0..).zip(&trace.calls) {
        spans[index as usize] = Span { columns: (column, 0), deepest: call.depth };
        for done in trace.stack(index).take_while(|&open| trace.call(open).end == index + 1) {
            let (ended, span) = (trace.call(done), &mut spans[done as usize]);
            column += u32::from(matches!(ended.ending, Ending::Reach(_)))
                + u32::from(!trace.untried(ended).is_empty());
            column = column.max(span.columns.0 + 1);
            (span.columns.1, span.deepest) = (column, span.deepest.max(call.depth));
            let deepest = span.deepest;
            let caller = &mut spans[ended.parent as usize];
            caller.deepest = caller.deepest.max(deepest);
        }
    }
    spans
}
