//! Which part of the call tree is in sight.

use egui::{Pos2, Rect, Response, Vec2, pos2, vec2};

use super::spans::{ColumnRange, Span, spans};
use crate::{
    analysis::trace::{Event, Trace, TraceStep},
    game::Position,
    solver::Method,
    widgets::Zoom,
};

/// A tree with more calls than this does not fit a page.
pub const READABLE_CALLS: usize = 60;

// A scale is the width of a column in points. The sizes below are in multiples of the text's size.

/// The least room in which a node can say its position and what its call has returned.
const ROOM_FOR_TEXT: Vec2 = vec2(2.9, 3.0);
/// A tree that does not fit with its text starts at this scale.
const FIRST_SCALE: f32 = 3.7;
const LARGEST_SCALE: f32 = 6.0;
/// Beside a tree that does not fit, this much is kept for what stands for the rest.
const GUTTER: f32 = 3.6;

#[derive(Clone, Default)]
pub struct TreeCamera {
    /// The search that it looks at. Another one resets it.
    subject: Option<(Position, Method)>,
    /// The scale that the user has asked for. The tree is never drawn smaller than it takes to fit.
    scale: Option<f64>,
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
        text_size: f32,
    ) -> TreeTransform {
        let subject = Some((trace.start.clone(), trace.method));
        if self.subject != subject {
            *self = Self { subject, spans: spans(trace), ..Self::default() };
        }
        let mut rect = response.rect;
        let whole = TreeAxis::both(rect, self.spans[0], text_size);
        // A few nodes of a large tree say nothing once the search has ended, and its outline does.
        let shows_outline = step == trace.last_step() && trace.calls.len() > READABLE_CALLS;
        let usual_scale = if shows_outline { 0.0 } else { first_scale(whole, text_size) };
        let old_scale = self.scale.unwrap_or(usual_scale);
        let mut new_scale = old_scale;

        let input = CameraInput::read(response, zoom);
        if (input.zoom_factor - 1.0).abs() > 1e-4 {
            let fitting = whole[0].fitting_scale().min(whole[1].fitting_scale());
            let zoomed = old_scale.max(fitting) * f64::from(input.zoom_factor);
            new_scale = zoomed.min((LARGEST_SCALE * text_size).into());
            self.scale = Some(new_scale);
        }
        if input.stops_following {
            self.is_roaming = true;
        }
        if whole.iter().any(|axis| axis.overflows(new_scale)) {
            rect.min.x += GUTTER * text_size;
            // Nothing has grown yet to the right of the call that is followed.
            if self.is_roaming {
                rect.max.x -= GUTTER * text_size;
            }
        }
        let [across, down] = TreeAxis::both(rect, self.spans[0], text_size);

        let followed = if self.is_roaming { None } else { growing_point(trace, &self.spans, step) };
        for (index, axis) in [across, down].into_iter().enumerate() {
            // What lay under the anchor stays there, but for the pan.
            let anchor = f64::from(input.anchor[index] - rect.min[index]);
            let anchored = self.origin[index] + anchor / axis.scale(old_scale);
            let scale = axis.scale(new_scale);
            let mut origin = anchored - (anchor + f64::from(input.pan[index])) / scale;

            let in_sight = axis.room / scale;
            if let Some(point) = followed {
                origin = keep_in_sight(origin, in_sight, point[index]);
            }
            self.origin[index] = axis.keep_on_tree(origin, in_sight);
        }
        TreeTransform {
            rect,
            left_column: self.origin[0],
            top_depth: self.origin[1],
            column_width: across.scale(new_scale),
            level_height: down.scale(new_scale),
            text_size,
        }
    }
}

/// The whole tree if it can be read so, and otherwise as much of it as can.
fn first_scale([across, down]: [TreeAxis; 2], text_size: f32) -> f64 {
    let least = ROOM_FOR_TEXT * text_size;
    if across.fitting_scale() < least.x.into() {
        (FIRST_SCALE * text_size).into()
    } else if down.fitting_scale() < least.y.into() {
        across.fitting_scale().max(least.y.into())
    } else {
        0.0
    }
}

/// What the user does to the camera in one frame.
struct CameraInput {
    /// 0 fits the whole tree.
    zoom_factor: f32,
    /// The point that a zoom leaves in place.
    anchor: Pos2,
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
        Self { zoom_factor, anchor, pan, stops_following }
    }
}

/// One direction of the picture: across the columns, or down the levels.
#[derive(Clone, Copy)]
struct TreeAxis {
    /// In points.
    room: f64,
    /// How many columns or levels the whole tree has.
    extent: f64,
    /// If it fits at this scale or more, zooming leaves it whole.
    readable: f64,
    /// Zooming in stretches this direction no further.
    zoom_limit: f64,
    /// Nor does room to spare.
    largest: f64,
    /// Whether a tree with room to spare stands in the middle of it.
    is_centred: bool,
}

impl TreeAxis {
    fn both(rect: Rect, root: Span, text_size: f32) -> [Self; 2] {
        let largest = f64::from(LARGEST_SCALE * text_size);
        let across = Self {
            room: rect.width().into(),
            extent: root.columns.end.into(),
            readable: f64::INFINITY,
            zoom_limit: largest,
            largest,
            is_centred: true,
        };
        let down = Self {
            room: rect.height().into(),
            // Depths count from 0, and the deepest call has a level of leaves below it.
            extent: f64::from(root.deepest) + 2.0,
            readable: (ROOM_FOR_TEXT.y * text_size).into(),
            zoom_limit: (FIRST_SCALE * text_size).into(),
            largest,
            is_centred: false,
        };
        [across, down]
    }

    fn fitting_scale(self) -> f64 {
        (self.room / self.extent).min(self.largest)
    }

    fn scale(self, wanted: f64) -> f64 {
        let fitting = self.fitting_scale();
        if fitting >= self.readable { fitting } else { wanted.min(self.zoom_limit).max(fitting) }
    }

    fn overflows(self, wanted: f64) -> bool {
        self.scale(wanted) > self.fitting_scale()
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
fn keep_in_sight(mut origin: f64, in_sight: f64, point: f64) -> f64 {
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
        TraceStep::In(call, Event::Try(_)) => {
            let callee = trace.running(step + 1)?;
            point(call, columns(callee).start)
        }
        TraceStep::In(call, Event::Reach(_) | Event::Return { .. }) => {
            point(call, columns(call).last())
        }
        TraceStep::In(call, _) => point(call, columns(call).start),
        TraceStep::Answer => point(0, columns(0).last()),
        TraceStep::CheckTotal | TraceStep::CheckReach => point(0, 0),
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
    pub text_size: f32,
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
    pub fn node_rect(&self, columns: ColumnRange, depth: u16) -> Rect {
        let left = self.x(columns.start);
        let right = self.x(columns.end);
        let size = self.node_size(right - left);
        let middle = left.max(self.rect.left()).midpoint(right.min(self.rect.right()));
        let half = (self.column_width as f32).max(size.x).min(right - left) / 2.0;
        let x = middle.min(right - half).max(left + half);
        Rect::from_center_size(pos2(x, self.y(depth)), size)
    }

    /// Where a node stands for what is out of sight on one side of a level.
    pub fn gutter_rect(&self, is_left: bool, depth: u16) -> Rect {
        let width = GUTTER * self.text_size;
        let x =
            if is_left { self.rect.left() - width / 2.0 } else { self.rect.right() + width / 2.0 };
        let height = self.node_size(self.column_width as f32).y;
        Rect::from_center_size(pos2(x, self.y(depth)), vec2(width - 4.0, height))
    }

    /// A third of each level is left for the edges, so that no node hides one.
    fn node_size(&self, width: f32) -> Vec2 {
        let text_size = self.text_size;
        let height = self.level_height as f32;
        let least = ROOM_FOR_TEXT * text_size;
        let column_width = self.column_width as f32;
        if column_width >= least.x - 0.1 && height >= least.y - 0.1 {
            vec2((column_width - 2.0).min(5.0 * text_size), (height * 0.7).min(3.2 * text_size))
        } else {
            Vec2::splat((width * 0.8).min(height * 0.66).min(1.8 * text_size))
        }
    }
}
