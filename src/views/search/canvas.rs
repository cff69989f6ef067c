//! Paints the nodes of the call tree, and what marks them.

use std::collections::BTreeMap;

use egui::{Align2, Painter, Pos2, Rect, Ui, pos2};

use super::{
    camera::TreeTransform,
    node::{NodeKind, TreeNode, paint_arrow, paint_node, paint_result, paint_ring},
    spans::Span,
};
use crate::{
    analysis::trace::{Ending, Trace},
    text::t,
    widgets::theme::{self, Palette},
};

/// A tree with more calls than this would be a tangle if every memo hit had its arrow.
const ALL_ARROWS_UP_TO: usize = 40;

/// The tree at one step, and where it goes on the screen.
pub struct TreeCanvas<'a> {
    pub trace: &'a Trace,
    pub spans: &'a [Span],
    pub step: usize,
    pub transform: TreeTransform,
    pub painter: Painter,
    pub palette: Palette,
    pub text_size: f32,
}

impl TreeCanvas<'_> {
    fn center_of(&self, call: u32) -> Pos2 {
        self.transform.node_center(self.spans[call as usize].columns, self.trace.call(call).depth)
    }

    /// Points from memo hits to the calls that stored their answers.
    pub fn paint_arrows(&self, nodes: &[TreeNode], pointed: Option<&TreeNode>) {
        let running = self.trace.running(self.step);
        for node in nodes {
            let NodeKind::Hit(player) = node.kind else { continue };
            let Ending::Hit { first } = self.trace.call(node.call).ending else { continue };
            let is_pointed = pointed.is_some_and(|pointed| pointed.call == node.call);
            let color = if running == Some(node.call) {
                self.palette.ink
            } else if is_pointed || self.trace.calls.len() <= ALL_ARROWS_UP_TO {
                self.palette.hue(player).solid.gamma_multiply(0.6)
            } else {
                continue;
            };
            // A call that is out of sight is pointed to at the edge.
            let target = self.transform.rect.expand(node.radius).clamp(self.center_of(first));
            paint_arrow(&self.painter, node.center, target, node.radius, color);
        }
    }

    pub fn ring_running_call(&self) {
        if let Some(call) = self.trace.running(self.step) {
            let radius = self.transform.node_radius(self.spans[call as usize].columns);
            paint_ring(&self.painter, &self.palette, self.center_of(call), radius);
        }
    }

    pub fn paint_nodes(&self, nodes: &[TreeNode]) {
        for node in nodes.iter().filter(|node| node.radius > 0.0) {
            paint_node(&self.painter, &self.palette, node);
            let has_returned = matches!(node.kind, NodeKind::Won(_) | NodeKind::Hit(_));
            if has_returned && self.has_room_for_result(node) {
                let returned = self.trace.call(node.call).mover_wins;
                paint_result(&self.painter, &self.palette, node, returned, self.text_size);
            }
        }
    }

    fn has_room_for_result(&self, node: &TreeNode) -> bool {
        self.transform.column_width as f32 >= self.text_size * 2.3
            && self.transform.level_height as f32 >= 2.0 * node.radius + self.text_size * 0.8
    }

    /// Names in the margin who is to move at each level that has a call in sight.
    pub fn paint_movers(&self, ui: &Ui, margin: Rect, nodes: &[TreeNode]) {
        let level_height = self.transform.level_height as f32;
        if level_height < self.text_size * 1.2 {
            return;
        }
        let mut movers = BTreeMap::new();
        for node in nodes.iter().filter(|node| node.kind.is_call()) {
            let call = self.trace.call(node.call);
            movers.insert(call.depth, self.trace.mover(call));
        }
        // The longest label can be a little wider than the margin, so this does not clip to it.
        let painter = ui.painter();
        let has_two_lines = level_height >= self.text_size * 2.5;
        for (depth, player) in movers {
            let text = if has_two_lines { t!("level", player) } else { t!("side", player) };
            let color = self.palette.hue(player).text;
            let galley = painter.layout_no_wrap(text, theme::regular(self.text_size), color);
            let anchor = pos2(margin.left() + 6.0, self.transform.y(depth));
            let place = Align2::LEFT_CENTER.anchor_size(anchor, galley.size());
            // A level that is scrolled half out of sight goes unnamed.
            if margin.top() <= place.top() && place.bottom() <= margin.bottom() {
                painter.galley(place.min, galley, color);
            }
        }
    }
}
