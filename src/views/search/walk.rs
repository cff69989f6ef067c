//! Finds the calls that are in sight, and paints the edges between them.
//!
//! Only calls in sight are visited, and a subtree too narrow to read is folded into one wedge, so
//! a frame costs about the same for ten calls and for a million.

use egui::{Align2, Color32, Mesh, Pos2, Rect, Stroke, pos2, vec2};

use super::{
    canvas::TreeCanvas,
    node::{NodeKind, TreeNode, has_room_for_text},
    spans::ColumnRange,
};
use crate::{
    analysis::trace::{Call, Ending},
    widgets::theme,
};

/// A subtree narrower than this many points is folded.
const FOLD_BELOW: f32 = 13.0;

/// Paints the edges and the wedges. Returns the nodes, which are to be painted over them.
pub fn paint_branches(canvas: &TreeCanvas<'_>) -> Vec<TreeNode> {
    let mut walk = TreeWalk {
        canvas,
        edge_color: canvas.palette.border.lerp_to_gamma(canvas.palette.muted, 0.7),
        wedges: Mesh::default(),
        last_wedge_tip: Pos2::ZERO,
        nodes: Vec::new(),
        left_out: Vec::new(),
    };
    walk.visit_calls_in_sight();
    walk.add_stand_ins();
    canvas.painter.add(walk.wedges);
    walk.nodes
}

struct TreeWalk<'a> {
    canvas: &'a TreeCanvas<'a>,
    edge_color: Color32,
    wedges: Mesh,
    last_wedge_tip: Pos2,
    nodes: Vec<TreeNode>,
    left_out: Vec<LeftOut>,
}

/// The calls that one caller has made on one side of what is in sight.
struct LeftOut {
    is_left: bool,
    first: u32,
    last: u32,
}

impl TreeWalk<'_> {
    fn visit_calls_in_sight(&mut self) {
        let transform = &self.canvas.transform;
        // Edges come in from a level beyond the top and the bottom.
        let sight = transform.rect.expand2(vec2(0.0, transform.level_height as f32));
        // Where levels are thinner than a few points, only some of them are drawn.
        let stride = (4.0 / transform.level_height).ceil() as u16;

        let mut index = 0;
        while let Some(call) = self.canvas.trace.calls.get(index as usize)
            && self.has_happened(call.first_step)
        {
            let subtree = self.subtree_rect(index, call);
            let node = transform.node_rect(self.columns(index), call.depth);
            let is_level_drawn = call.depth % stride == 0;
            let past_subtree = call.end;
            if !subtree.y_range().intersects(sight.y_range()) {
                index = past_subtree;
            } else if index > 0 && !self.canvas.is_between_sides(node) {
                self.leave_out(index, node.center().x < sight.center().x);
                index = past_subtree;
            } else if subtree.width() < FOLD_BELOW {
                if is_level_drawn {
                    self.add_wedge(index, call, subtree);
                }
                index = past_subtree;
            } else {
                if is_level_drawn && subtree.top() >= sight.top() {
                    self.add_call(index, call, node);
                }
                index += 1;
            }
        }
    }

    fn has_happened(&self, step: u32) -> bool {
        step as usize <= self.canvas.step
    }

    fn columns(&self, index: u32) -> ColumnRange {
        self.canvas.spans[index as usize].columns
    }

    /// The room of a call and all below it, down to the leaves of its deepest descendant.
    fn subtree_rect(&self, index: u32, call: &Call) -> Rect {
        let transform = &self.canvas.transform;
        let span = self.canvas.spans[index as usize];
        Rect::from_min_max(
            pos2(transform.x(span.columns.start), transform.y(call.depth)),
            pos2(transform.x(span.columns.end), transform.y(span.deepest + 1)),
        )
    }

    fn add_call(&mut self, index: u32, call: &Call, node: Rect) {
        self.paint_edge_from_caller(call, node);
        self.label_edge(call, node);
        if self.canvas.transform.column_width as f32 >= FOLD_BELOW {
            self.add_last_pick(index, call, node);
        }
        self.push(self.canvas.call_node(index, node));
    }

    /// A node that would be cut through is left out, and only its edge shows that it is there.
    fn push(&mut self, node: TreeNode) {
        if self.canvas.is_between_top_and_bottom(node.rect) {
            self.nodes.push(node);
        }
    }

    fn leave_out(&mut self, index: u32, is_left: bool) {
        let trace = self.canvas.trace;
        if let Some(others) = self.left_out.last_mut()
            && trace.call(others.last).parent == trace.call(index).parent
            && others.is_left == is_left
        {
            others.last = index;
        } else {
            self.left_out.push(LeftOut { is_left, first: index, last: index });
        }
    }

    /// Without these, a call would seem to have made only the calls that are in sight.
    fn add_stand_ins(&mut self) {
        let TreeCanvas { trace, transform, .. } = self.canvas;
        for LeftOut { is_left, first, last } in std::mem::take(&mut self.left_out) {
            let nearest = if is_left { last } else { first };
            let rect = transform.gutter_rect(is_left, trace.call(nearest).depth);
            let mut text = trace.call(first).pick.to_string();
            if first != last {
                text = format!("{text}–{}", trace.call(last).pick);
            }
            self.paint_edge_from_caller(trace.call(nearest), rect);
            self.push(TreeNode {
                call: nearest,
                rect,
                kind: NodeKind::OutOfSight,
                text,
                result: None,
            });
        }
    }

    /// Stands for a call and all below it.
    fn add_wedge(&mut self, index: u32, call: &Call, subtree: Rect) {
        let TreeCanvas { trace, spans, transform, palette, .. } = self.canvas;
        let tip = transform.node_rect(self.columns(index), call.depth).center();
        let has_returned = self.has_happened(call.last_step);
        // A wedge within two points of the last one would add nothing to the picture.
        if has_returned && tip.distance_sq(self.last_wedge_tip) < 4.0 {
            return;
        }
        self.last_wedge_tip = tip;
        self.paint_edge_from_caller(call, Rect::from_pos(tip));

        let color =
            if has_returned { palette.hue(trace.winner_at(call)).solid } else { palette.muted };
        let half_width = subtree.width().max(1.5) / 2.0;
        let bottom = transform.y(spans[index as usize].deepest).max(subtree.top() + 4.0);
        let first = self.wedges.vertices.len() as u32;
        for corner in [tip, pos2(tip.x - half_width, bottom), pos2(tip.x + half_width, bottom)] {
            self.wedges.colored_vertex(corner, color);
        }
        self.wedges.add_triangle(first, first + 1, first + 2);
        self.push(self.canvas.call_node(index, Rect::from_pos(tip)));
    }

    /// It runs between the levels, so it passes behind no node.
    fn paint_edge_from_caller(&self, call: &Call, to: Rect) {
        if call.depth == 0 {
            return;
        }
        let from = self.canvas.transform.node_rect(self.columns(call.parent), call.depth - 1);
        let stroke = if self.has_happened(call.last_step) {
            Stroke::new(1.0, self.edge_color)
        } else {
            Stroke::new(2.0, self.canvas.palette.ink)
        };
        self.canvas.painter.line_segment([from.center_bottom(), to.center_top()], stroke);
    }

    /// Writes the move that led to a call above its node, on the side that the edge leaves free.
    fn label_edge(&self, call: &Call, node: Rect) {
        let TreeCanvas { transform, painter, palette, .. } = self.canvas;
        if call.depth == 0 || !has_room_for_text(node, transform.text_size) {
            return;
        }
        let caller = transform.node_rect(self.columns(call.parent), call.depth - 1);
        let (side, shift) = if caller.center().x > node.center().x + 1.0 {
            (Align2::RIGHT_BOTTOM, -3.0)
        } else {
            (Align2::LEFT_BOTTOM, 3.0)
        };
        let font = theme::regular((transform.text_size * 0.85).round());
        let at = node.center_top() + vec2(shift, 0.0);
        painter.text(at, side, format!("+{}", call.pick), font, palette.muted);
    }

    /// A pick that reaches the total makes no call. It has its caller's last column.
    fn add_last_pick(&mut self, index: u32, call: &Call, caller: Rect) {
        let TreeCanvas { trace, transform, painter, .. } = self.canvas;
        let Ending::Reach(pick) = call.ending else { return };
        let rect =
            transform.node_rect(ColumnRange::single(self.columns(index).last()), call.depth + 1);
        if !self.has_happened(call.last_step - 1) || !self.canvas.is_between_sides(rect) {
            return;
        }
        painter.line_segment([caller.center_bottom(), rect.center_top()], (1.0, self.edge_color));
        let kind = NodeKind::Reach(trace.winner_at(call));
        self.push(TreeNode { call: index, rect, kind, text: pick.to_string(), result: None });
    }
}
