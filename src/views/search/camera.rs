//! Which part of the call tree is in sight.

use egui::{Pos2, Rect, Response, Vec2, pos2, vec2};

use super::spans::{ColumnRange, Span, spans};
use crate::{
    analysis::trace::{Event, Step, Trace},
    game::Position,
    solver::Method,
    widgets::Zoom,
};

// A scale is the width of a column, or the height of a level, in points.

/// A tree that only fits below this scale starts zoomed in.
const CRAMPED_SCALE: f64 = 22.0;
const READABLE_SCALE: f64 = 46.0;
const LARGEST_SCALE: f64 = 76.0;

#[derive(Clone, Default)]
pub struct TreeCamera {
    /// The search that it looks at. Another one resets it.
    subject: Option<(Position, Method)>,
    /// The scale that was asked for. The tree is never drawn smaller than it takes to fit.
    scale: f64,
    /// The column and the depth at the top left.
    origin: [f64; 2],
    /// Whether it has stopped following the current call.
    pub is_roaming: bool,
    pub spans: Vec<Span>,
}

impl TreeCamera {
    /// Takes in the pointer and the zoom keys, and follows the step. The trace must have a call.
    pub fn aim(
        &mut self,
        response: &Response,
        zoom: Option<Zoom>,
        trace: &Trace,
        step: usize,
    ) -> TreeTransform {
        let subject = Some((trace.start.clone(), trace.method));
        let is_new = self.subject != subject;
        if is_new {
            *self = Self { subject, spans: spans(trace), ..Self::default() };
        }
        let across = TreeAxis::across(response.rect, self.spans[0]);
        let down = TreeAxis::down(response.rect, self.spans[0]);
        let fitting_scale = across.fitting_scale().min(down.fitting_scale());
        if is_new && fitting_scale < CRAMPED_SCALE {
            self.scale = READABLE_SCALE * 0.8;
        }

        let input = CameraInput::read(response, zoom);
        let old_scale = self.scale;
        if (input.zoom_factor - 1.0).abs() > 1e-4 {
            let zoomed = self.scale.max(fitting_scale) * f64::from(input.zoom_factor);
            self.scale = zoomed.min(LARGEST_SCALE);
        }
        if input.stops_following {
            self.is_roaming = true;
        }

        let followed = if self.is_roaming { None } else { growing_point(trace, &self.spans, step) };
        for (index, axis) in [across, down].into_iter().enumerate() {
            // What lay under the anchor stays there, but for the pan.
            let anchor = f64::from(input.anchor[index]);
            let anchored = self.origin[index] + anchor / axis.scale(old_scale);
            let scale = axis.scale(self.scale);
            let mut origin = anchored - (anchor + f64::from(input.pan[index])) / scale;

            let in_sight = axis.room / scale;
            if let Some(point) = followed {
                origin = follow(origin, in_sight, point[index]);
            }
            self.origin[index] = axis.keep_on_tree(origin, in_sight);
        }
        TreeTransform {
            rect: response.rect,
            left_column: self.origin[0],
            top_depth: self.origin[1],
            column_width: across.scale(self.scale),
            level_height: down.scale(self.scale),
        }
    }
}

/// What the user does to the camera in one frame.
struct CameraInput {
    /// 0 fits the whole tree.
    zoom_factor: f32,
    /// The point that a zoom leaves in place, from the top left.
    anchor: Vec2,
    pan: Vec2,
    stops_following: bool,
}

impl CameraInput {
    fn read(response: &Response, zoom: Option<Zoom>) -> Self {
        let mut pinch = 1.0;
        let mut wheel = Vec2::ZERO;
        if response.hovered() {
            response.ctx.input_mut(|input| {
                pinch = input.zoom_delta();
                wheel = std::mem::take(&mut input.smooth_scroll_delta);
            });
        }
        let zoom_factor = match zoom {
            Some(Zoom::By(factor)) => factor,
            Some(Zoom::Fit) => 0.0,
            None => pinch * (wheel.y / 150.0).exp(),
        };
        let anchor = match response.hover_pos() {
            Some(pointer) if zoom.is_none() => pointer,
            _ => response.rect.center(),
        };
        let pan = response.drag_delta() + vec2(wheel.x, 0.0);
        let stops_following = pan != Vec2::ZERO || wheel.y != 0.0;
        Self { zoom_factor, anchor: anchor - response.rect.min, pan, stops_following }
    }
}

/// One direction of the picture: across the columns, or down the levels.
#[derive(Clone, Copy)]
struct TreeAxis {
    /// In points.
    room: f64,
    /// How many columns or levels the whole tree has.
    extent: f64,
    /// Zooming in stretches this direction no further.
    zoom_limit: f64,
    /// Whether a tree with room to spare stands in the middle of it.
    is_centred: bool,
}

impl TreeAxis {
    fn across(rect: Rect, root: Span) -> Self {
        let extent = f64::from(root.columns.end);
        Self { room: rect.width().into(), extent, zoom_limit: LARGEST_SCALE, is_centred: true }
    }

    fn down(rect: Rect, root: Span) -> Self {
        // Depths count from 0, and the deepest call has a level of leaves below it.
        let extent = f64::from(root.deepest) + 2.0;
        Self { room: rect.height().into(), extent, zoom_limit: READABLE_SCALE, is_centred: false }
    }

    fn fitting_scale(self) -> f64 {
        (self.room / self.extent).min(LARGEST_SCALE)
    }

    fn scale(self, wanted: f64) -> f64 {
        wanted.min(self.zoom_limit).max(self.fitting_scale())
    }

    /// The nearest origin that does not scroll past the tree's edge.
    fn keep_on_tree(self, origin: f64, in_sight: f64) -> f64 {
        let out_of_sight = self.extent - in_sight;
        if out_of_sight >= 0.0 {
            origin.clamp(0.0, out_of_sight)
        } else if self.is_centred {
            out_of_sight / 2.0
        } else {
            0.0
        }
    }
}

/// Moves the origin of one axis so that `point` is among the columns or levels in sight.
fn follow(mut origin: f64, in_sight: f64, point: f64) -> f64 {
    let has_jumped = !(origin - 1.0..origin + in_sight + 1.0).contains(&point);
    if has_jumped {
        // Most of the room goes to what has grown already.
        origin = point - 0.7 * in_sight;
    }
    // Enough is kept in sight beyond the point to show what comes next.
    let margin = (in_sight / 4.0).min(2.0);
    origin.min(point - margin).max(point + margin - in_sight)
}

/// The column and depth at which the tree is growing.
fn growing_point(trace: &Trace, spans: &[Span], step: usize) -> Option<[f64; 2]> {
    let columns = |call: u32| spans[call as usize].columns;
    let point =
        |call: u32, column: u32| [f64::from(column) + 0.5, f64::from(trace.call(call).depth) + 0.5];
    Some(match trace.steps[step] {
        Step::In(call, Event::Try(_)) => {
            let callee = trace.running(step + 1)?;
            point(call, columns(callee).start)
        }
        Step::In(call, Event::Reach(_) | Event::Return { .. }) => point(call, columns(call).last()),
        Step::In(call, _) => point(call, columns(call).start),
        Step::Answer => point(0, columns(0).last()),
        Step::CheckTotal | Step::CheckReach => point(0, 0),
    })
}

/// Turns columns and depths into places on the screen, for one frame.
#[derive(Clone, Copy)]
pub struct TreeTransform {
    pub rect: Rect,
    left_column: f64,
    top_depth: f64,
    pub column_width: f64,
    pub level_height: f64,
}

impl TreeTransform {
    /// The left edge of a column.
    pub fn x(&self, column: u32) -> f32 {
        self.rect.left() + ((f64::from(column) - self.left_column) * self.column_width) as f32
    }

    /// The middle of a level.
    pub fn y(&self, depth: u16) -> f32 {
        self.rect.top() + ((f64::from(depth) + 0.5 - self.top_depth) * self.level_height) as f32
    }

    /// Where a node over these columns stands: in the middle of those that are in sight, so that
    /// the callers of whatever is on screen are on screen too.
    pub fn node_center(&self, columns: ColumnRange, depth: u16) -> Pos2 {
        let left = self.x(columns.start);
        let right = self.x(columns.end);
        let middle = left.max(self.rect.left()).midpoint(right.min(self.rect.right()));
        let half_column = (self.column_width as f32 / 2.0).min((right - left) / 2.0);
        pos2(middle.min(right - half_column).max(left + half_column), self.y(depth))
    }

    pub fn node_radius(&self, columns: ColumnRange) -> f32 {
        let width = f64::from(columns.count()) * self.column_width;
        ((width * 0.4).min(self.level_height * 0.34) as f32).min(20.0)
    }
}
