//! Finds the calls that are in sight, and paints the edges between them.
//!
//! Only calls in sight are visited, and a subtree too narrow to read is folded into one wedge, so
//! a frame costs about the same for ten calls and for a million.

use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::{
    canvas::TreeCanvas,
    node::{NodeKind, TreeNode},
    spans::ColumnRange,
};
use crate::{
    analysis::trace::{Call, Ending},
    game::{Pool, print::joined},
};

/// A subtree narrower than this many points is folded.
const FOLD_BELOW: f32 = 13.0;

/// Paints the edges and the wedges. Returns the nodes, which are to be painted over them.
pub fn paint_branches(canvas: &TreeCanvas<'_>) -> Vec<TreeNode> {
    let mut walk = TreeWalk {
        canvas,
        edge_color: canvas.palette.border.lerp_to_gamma(canvas.palette.muted, 0.4),
        wedges: Mesh::default(),
        last_wedge_tip: Pos2::ZERO,
        nodes: Vec::new(),
    };
    walk.visit_calls_in_sight();
    canvas.painter.add(walk.wedges);
    walk.nodes
}

struct TreeWalk<'a> {
    canvas: &'a TreeCanvas<'a>,
    edge_color: Color32,
    wedges: Mesh,
    last_wedge_tip: Pos2,
    nodes: Vec<TreeNode>,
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
            if subtree.left() > sight.right() {
                // Later calls lie further right still.
                break;
            }
            let is_level_drawn = call.depth % stride == 0;
            let past_subtree = call.end;
            if !subtree.intersects(sight) {
                index = past_subtree;
            } else if subtree.width() < FOLD_BELOW {
                if is_level_drawn {
                    self.add_wedge(index, call, subtree);
                }
                index = past_subtree;
            } else {
                if is_level_drawn && subtree.top() >= sight.top() {
                    self.add_call(index, call);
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

    fn add_call(&mut self, index: u32, call: &Call) {
        let transform = &self.canvas.transform;
        let center = transform.node_center(self.columns(index), call.depth);
        self.paint_edge_from_caller(call, center);
        if transform.column_width as f32 >= FOLD_BELOW {
            self.add_leaves(index, call, center);
        }
        self.push_call(index, call, center, transform.node_radius(self.columns(index)));
    }

    /// Stands for a call and all below it.
    fn add_wedge(&mut self, index: u32, call: &Call, subtree: Rect) {
        let TreeCanvas { trace, spans, transform, palette, .. } = self.canvas;
        let tip = transform.node_center(self.columns(index), call.depth);
        let has_returned = self.has_happened(call.last_step);
        // A wedge within two points of the last one would add nothing to the picture.
        if has_returned && tip.distance_sq(self.last_wedge_tip) < 4.0 {
            return;
        }
        self.last_wedge_tip = tip;
        self.paint_edge_from_caller(call, tip);

        let color =
            if has_returned { palette.hue(trace.winner_at(call)).solid } else { palette.muted };
        let half_width = subtree.width().max(1.5) / 2.0;
        let bottom = transform.y(spans[index as usize].deepest).max(subtree.top() + 4.0);
        let first = self.wedges.vertices.len() as u32;
        for corner in [tip, pos2(tip.x - half_width, bottom), pos2(tip.x + half_width, bottom)] {
            self.wedges.colored_vertex(corner, color);
        }
        self.wedges.add_triangle(first, first + 1, first + 2);
        self.push_call(index, call, tip, 0.0);
    }

    fn paint_edge_from_caller(&self, call: &Call, to: Pos2) {
        let caller_depth = call.depth.saturating_sub(1);
        let from = self.canvas.transform.node_center(self.columns(call.parent), caller_depth);
        let stroke = if self.has_happened(call.last_step) {
            Stroke::new(1.0, self.edge_color)
        } else {
            Stroke::new(2.0, self.canvas.palette.ink)
        };
        self.canvas.painter.line_segment([from, to], stroke);
    }

    fn push_call(&mut self, index: u32, call: &Call, center: Pos2, radius: f32) {
        let winner = self.canvas.trace.winner_at(call);
        let kind = if !self.has_happened(call.last_step) {
            NodeKind::Open
        } else if matches!(call.ending, Ending::Hit { .. }) {
            NodeKind::Hit(winner)
        } else {
            NodeKind::Won(winner)
        };
        let text = if index == 0 { "·".to_owned() } else { call.pick.to_string() };
        self.nodes.push(TreeNode { call: index, center, radius, kind, text });
    }

    /// The picks of a call that make no call: one that reaches the total, and those never tried.
    /// They have its last columns.
    fn add_leaves(&mut self, index: u32, call: &Call, from: Pos2) {
        let TreeCanvas { trace, transform, painter, .. } = self.canvas;
        let stroke = Stroke::new(1.0, self.edge_color);
        let leaf = |column: u32, kind: NodeKind, text: String| {
            let columns = ColumnRange::single(column);
            let center = transform.node_center(columns, call.depth + 1);
            TreeNode { call: index, center, radius: transform.node_radius(columns), kind, text }
        };
        let last_column = self.columns(index).last();

        let untried = trace.untried(call);
        if !untried.is_empty() && self.has_happened(call.last_step) {
            let node = leaf(last_column, NodeKind::Untried, untried_text(untried));
            // Each dash is a shape, so a line that ends far out of sight would be slow.
            if transform.rect.expand(100.0).contains(node.center) {
                painter.extend(Shape::dashed_line(&[from, node.center], stroke, 3.0, 3.0));
            }
            self.nodes.push(node);
        }
        if let Ending::Reach(pick) = call.ending
            && self.has_happened(call.last_step - 1)
        {
            let column = if untried.is_empty() { last_column } else { last_column - 1 };
            let node = leaf(column, NodeKind::Reach(trace.winner_at(call)), pick.to_string());
            painter.line_segment([from, node.center], stroke);
            self.nodes.push(node);
        }
    }
}

/// The picks, or only the first of them where they would not fit in a node.
fn untried_text(picks: Pool) -> String {
    match picks.smallest() {
        Some(first) if picks.len() > 2 || (picks.len() == 2 && first >= 9) => format!("{first}…"),
        _ => joined(picks, ","),
    }
}
