//! Which part of the call tree is in sight.

use egui::{Pos2, Rect, Response, Vec2, pos2};

use super::spans::{Span, spans};
use crate::{
    analysis::trace::{Event, Step, Trace},
    game::Position,
    gui::widgets::Zoom,
    solver::Method,
};

/// The points to a column at which nodes are comfortable to read, and the most ever given.
const READABLE: f64 = 46.0;
const WIDEST: f64 = 76.0;

#[derive(Clone, Default)]
pub struct TreeCamera {
    /// The search that it looks at. Another one resets it.
    subject: Option<(Position, Method)>,
    /// The points to a column; less than it takes to fit the tree means fitted.
    scale: f64,
    /// The column and the depth at the top left.
    origin: [f64; 2],
    /// Whether it has stopped following the current call.
    pub roaming: bool,
    pub spans: Vec<Span>,
}

/// The camera for one frame: from columns and depths to the screen.
#[derive(Clone, Copy)]
pub struct Lens {
    pub rect: Rect,
    origin: [f64; 2],
    /// The points to a column, and to a level.
    pub size: [f64; 2],
}

impl Lens {
    pub fn x(&self, column: f64) -> f32 {
        self.rect.left() + ((column - self.origin[0]) * self.size[0]) as f32
    }

    pub fn y(&self, depth: u16) -> f32 {
        self.rect.top() + ((f64::from(depth) + 0.5 - self.origin[1]) * self.size[1]) as f32
    }

    /// Where a node over these columns stands: in the middle of those that are in sight, so that
    /// the callers of whatever is on screen are on screen too.
    pub fn node(&self, columns: (u32, u32), depth: u16) -> Pos2 {
        let (left, right) = (self.x(columns.0.into()), self.x(columns.1.into()));
        let half = (self.size[0] as f32 / 2.0).min((right - left) / 2.0);
        let middle = left.max(self.rect.left()).midpoint(right.min(self.rect.right()));
        pos2(middle.min(right - half).max(left + half), self.y(depth))
    }
}

impl TreeCamera {
    /// Takes in the pointer and the zoom keys, and follows the step. The trace has a call.
    pub fn aim(
        &mut self,
        response: &Response,
        zoom: Option<Zoom>,
        trace: &Trace,
        step: usize,
    ) -> Lens {
        let subject = Some((trace.start.clone(), trace.method));
        let is_new = self.subject != subject;
        if is_new {
            *self = Self { subject, spans: spans(trace), ..Self::default() };
        }
        let (rect, root) = (response.rect, self.spans[0]);
        let room = [f64::from(rect.width()), f64::from(rect.height())];
        let extent = [f64::from(root.columns.1), f64::from(root.deepest) + 2.0];
        let fit = [0, 1].map(|axis| (room[axis] / extent[axis]).min(WIDEST));
        let size_at = |scale: f64| [fit[0].max(scale), fit[1].max(scale.min(READABLE))];
        if is_new && fit[0].min(fit[1]) < 22.0 {
            self.scale = READABLE * 0.8;
        }

        let (pinch, wheel) = if response.hovered() {
            response.ctx.input_mut(|input| {
                (input.zoom_delta(), std::mem::take(&mut input.smooth_scroll_delta))
            })
        } else {
            (1.0, Vec2::ZERO)
        };
        let factor = match zoom {
            Some(Zoom::By(factor)) => factor,
            Some(Zoom::Fit) => 0.0,
            None => pinch * (wheel.y / 150.0).exp(),
        };
        let before = size_at(self.scale);
        if (factor - 1.0).abs() > 1e-4 {
            self.scale = (self.scale.max(fit[0].min(fit[1])) * f64::from(factor)).min(WIDEST);
        }
        let size = size_at(self.scale);
        let anchor =
            response.hover_pos().filter(|_| zoom.is_none()).unwrap_or(rect.center()) - rect.min;
        let pan = response.drag_delta() + Vec2::new(wheel.x, 0.0);
        self.roaming |= pan != Vec2::ZERO || wheel.y != 0.0;

        let focus = focus(trace, &self.spans, step).filter(|_| !self.roaming);
        for axis in [0, 1] {
            let (anchor, span) = (f64::from(anchor[axis]), room[axis] / size[axis]);
            let mut origin = self.origin[axis] + anchor / before[axis]
                - (anchor + f64::from(pan[axis])) / size[axis];
            if let Some(focus) = focus {
                if !(origin - 1.0..origin + span + 1.0).contains(&focus[axis]) {
                    // After a jump, most of the room goes to what has grown already.
                    origin = focus[axis] - 0.7 * span;
                }
                // Enough is kept in sight beyond the focus to show what comes next.
                let margin = (span / 4.0).min(2.0);
                origin = origin.min(focus[axis] - margin).max(focus[axis] + margin - span);
            }
            let slack = extent[axis] - span;
            self.origin[axis] =
                if slack >= 0.0 { origin.clamp(0.0, slack) } else { [slack / 2.0, 0.0][axis] };
        }
        Lens { rect, origin: self.origin, size }
    }
}

/// The column and depth at which the tree is growing.
fn focus(trace: &Trace, spans: &[Span], step: usize) -> Option<[f64; 2]> {
    let columns = |call: u32| spans[call as usize].columns;
    let (index, column) = match trace.steps[step] {
        Step::In(index, Event::Try(_)) => (index, columns(trace.running(step + 1)?).0),
        Step::In(index, Event::Reach(_) | Event::Return { .. }) => (index, columns(index).1 - 1),
        Step::In(index, _) => (index, columns(index).0),
        Step::Answer => (0, columns(0).1 - 1),
        Step::CheckTotal | Step::CheckReach => (0, 0),
    };
    Some([f64::from(column) + 0.5, f64::from(trace.call(index).depth) + 0.5])
}
