//! Paints the nodes of the call tree, and what marks them.

use std::collections::BTreeMap;

use egui::{Align2, Color32, Painter, Rect, Ui, pos2};

use super::{
    camera::TreeTransform,
    node::{NodeKind, TreeNode, paint_arrow, paint_node, paint_ring},
    spans::Span,
};
use crate::{
    analysis::trace::{Ending, Trace},
    game::Player,
    text::t,
    widgets::theme::{self, Palette},
};

/// A tree with more calls than this would be a tangle if every memo hit had its arrow.
const ALL_ARROWS_UP_TO: usize = 15;

/// The tree at one step, and where it goes on the screen.
pub struct TreeCanvas<'a> {
    pub trace: &'a Trace,
    pub spans: &'a [Span],
    pub step: usize,
    pub transform: TreeTransform,
    pub painter: Painter,
    pub palette: Palette,
}

impl TreeCanvas<'_> {
    pub fn is_between_sides(&self, node: Rect) -> bool {
        let sight = self.transform.rect.expand(1.0);
        sight.left() <= node.left() && node.right() <= sight.right()
    }

    pub fn is_between_top_and_bottom(&self, node: Rect) -> bool {
        let sight = self.transform.rect.expand(1.0);
        sight.top() <= node.top() && node.bottom() <= sight.bottom()
    }

    pub fn call_node(&self, index: u32, rect: Rect) -> TreeNode {
        let call = self.trace.call(index);
        let text = String::new();
        let mut node = TreeNode { call: index, rect, kind: NodeKind::Open, text, result: None };
        if call.last_step as usize <= self.step {
            let winner = self.trace.winner_at(call);
            let is_hit = matches!(call.ending, Ending::Hit { .. });
            node.kind = if is_hit { NodeKind::Hit(winner) } else { NodeKind::Won(winner) };
            node.result = Some(call.mover_wins);
        }
        node
    }

    fn rect_of(&self, call: u32) -> Rect {
        self.transform.node_rect(self.spans[call as usize].columns, self.trace.call(call).depth)
    }

    /// The call that stored a memo hit's answer.
    fn source_of(&self, node: &TreeNode) -> Option<u32> {
        match (node.kind, self.trace.call(node.call).ending) {
            (NodeKind::Hit(_), Ending::Hit { first }) => Some(first),
            _ => None,
        }
    }

    /// Where a call is drawn, or where it lies within a wedge. `None` if it is out of sight.
    fn place_in_sight(&self, call: u32, nodes: &[TreeNode]) -> Option<Rect> {
        if let Some(node) = nodes.iter().find(|node| node.call == call && node.kind.is_call()) {
            return Some(node.rect);
        }
        let rect = self.rect_of(call);
        if self.is_between_sides(rect) && self.is_between_top_and_bottom(rect) {
            Some(rect)
        } else {
            None
        }
    }

    /// An arrow must end in sight, so the call that this hit points to is brought into the gutter.
    pub fn bring_source_into_sight(&self, hit: u32, nodes: &mut Vec<TreeNode>) {
        let node = nodes.iter().find(|node| node.call == hit && node.kind.is_call());
        let Some(source) = node.and_then(|node| self.source_of(node)) else { return };
        if self.place_in_sight(source, nodes).is_some() {
            return;
        }
        // Its own level may be taken or out of sight. The next best has the same player to move.
        let own_depth = self.trace.call(source).depth;
        let hits_depth = self.trace.call(hit).depth;
        let mut depths: Vec<u16> = (hits_depth.saturating_sub(4)..=hits_depth + 4).collect();
        depths.sort_by_key(|depth| (depth % 2 != own_depth % 2, depth.abs_diff(own_depth)));
        for depth in depths {
            let rect = self.transform.gutter_rect(true, depth);
            let is_taken = nodes.iter().any(|node| node.rect.contains(rect.center()));
            if !is_taken && self.is_between_top_and_bottom(rect) {
                nodes.push(self.call_node(source, rect));
                return;
            }
        }
    }

    /// Points from memo hits to the calls that stored their answers. That of the hit `in_focus` is bold.
    pub fn paint_arrows(&self, nodes: &[TreeNode], in_focus: Option<u32>) {
        for node in nodes {
            let NodeKind::Hit(player) = node.kind else { continue };
            let color = if in_focus == Some(node.call) {
                self.palette.ink
            } else if self.trace.calls.len() <= ALL_ARROWS_UP_TO {
                self.palette.hue(player).solid.gamma_multiply(0.7)
            } else {
                continue;
            };
            if let Some(source) = self.source_of(node)
                && let Some(target) = self.place_in_sight(source, nodes)
            {
                let gap = self.transform.level_height as f32 - target.height();
                paint_arrow(&self.painter, node.rect, target, gap, color);
            }
        }
    }

    pub fn paint_nodes(&self, nodes: &[TreeNode]) {
        if let Some(call) = self.trace.running(self.step)
            && let Some(rect) = self.place_in_sight(call, nodes)
        {
            paint_ring(&self.painter, &self.palette, rect);
        }
        for node in nodes.iter().filter(|node| node.rect.is_positive()) {
            paint_node(&self.painter, &self.palette, self.trace, node, self.transform.text_size);
        }
    }

    /// Names in the margin who is to move at each level that has a call in sight. The names have no
    /// player's colour, which here stands for the winner.
    pub fn paint_movers(&self, ui: &Ui, margin: Rect, nodes: &[TreeNode]) {
        let level_height = self.transform.level_height as f32;
        let size = movers_size(self.transform.text_size);
        if level_height < size * 1.2 {
            return;
        }
        let mut movers = BTreeMap::new();
        for node in nodes.iter().filter(|node| node.kind.is_call()) {
            let call = self.trace.call(node.call);
            movers.insert(call.depth, self.trace.mover(call));
        }
        let painter = ui.painter();
        let has_two_lines = level_height >= size * 2.5;
        for (depth, player) in movers {
            let text = if has_two_lines { t!("level", player) } else { t!("side", player) };
            let galley = painter.layout_no_wrap(text, theme::regular(size), self.palette.muted);
            let anchor = pos2(margin.left() + 8.0, self.transform.y(depth));
            let place = Align2::LEFT_CENTER.anchor_size(anchor, galley.size());
            // A level that is scrolled half out of sight goes unnamed.
            if margin.top() <= place.top() && place.bottom() <= margin.bottom() {
                painter.galley(place.min, galley, self.palette.muted);
            }
        }
    }
}

fn movers_size(text_size: f32) -> f32 {
    text_size - 1.0
}

/// The room that the movers' names take.
pub fn margin_width(ui: &Ui, text_size: f32) -> f32 {
    let font = theme::regular(movers_size(text_size));
    let longest =
        ui.painter().layout_no_wrap(t!("level", player = Player::Second), font, Color32::BLACK);
    longest.size().x + 11.0
}
