//! The call tree as far as it has grown, and what the pointer does in it.

use egui::{CursorIcon, Label, Rect, Response, RichText, Role, Sense, Ui, vec2};

use super::{
    camera::TreeCamera,
    canvas::{TreeCanvas, margin_width},
    node::{NodeKind, TreeNode, about_nodes, has_room_for_text, legend},
    walk::paint_branches,
};
use crate::{
    analysis::trace::Trace,
    text::{notation, t},
    widgets::{
        self, Cut, Zoom, placeholder,
        theme::{self, Palette, type_size},
    },
};

/// Returns the step that a click on a node leads to.
pub fn show(
    ui: &mut Ui,
    mut rect: Rect,
    camera: &mut TreeCamera,
    zoom: Option<Zoom>,
    trace: &Trace,
    step: usize,
    text_size: f32,
) -> Option<usize> {
    let has_begun = trace.calls.first().is_some_and(|root| root.first_step as usize <= step);
    if !has_begun {
        let text = if step == trace.last_step() { t!("tree-settled") } else { t!("tree-empty") };
        placeholder(ui, rect, text);
        return None;
    }
    // The tree takes some of its panel's padding.
    rect = rect.expand2(vec2(8.0, 0.0));
    rect.max.y += 4.0;
    let legend_row = rect.cut_bottom(text_size + 4.0, 2.0).shrink2(vec2(8.0, 0.0));
    legend(ui, legend_row, trace);
    let caption = rect.cut_top(text_size + 2.0, 0.0).shrink2(vec2(8.0, 0.0));
    // A narrow tree needs all its width.
    let margin =
        (rect.width() > 34.0 * text_size).then(|| rect.cut_left(margin_width(ui, text_size), 0.0));

    let response = ui.interact(rect, ui.make_persistent_id("tree"), Sense::CLICK | Sense::DRAG);
    widgets::describe(&response, Role::Image, || t!("tree"));
    let transform = camera.aim(&response, zoom, trace, step, text_size);
    let canvas = TreeCanvas {
        trace,
        spans: &camera.spans,
        step,
        transform,
        painter: ui.painter().with_clip_rect(rect.expand(3.0)),
        palette: Palette::of(ui),
    };
    let mut nodes = paint_branches(&canvas);
    let has_text = nodes.iter().any(|node| has_room_for_text(node.rect, text_size));
    let about = RichText::new(about_nodes(trace, has_text))
        .size(theme::legible(ui, type_size::NOTE))
        .weak();
    widgets::row(ui, caption, |ui| ui.add(Label::new(about).truncate()));
    let pointed_hit =
        pointed_node(&response, &nodes).filter(|node| matches!(node.kind, NodeKind::Hit(_)));
    let in_focus = pointed_hit.map(|node| node.call).or(trace.running(step));
    if let Some(call) = in_focus {
        canvas.bring_source_into_sight(call, &mut nodes);
    }
    canvas.paint_nodes(&nodes);
    canvas.paint_arrows(&nodes, in_focus);
    if let Some(margin) = margin {
        canvas.paint_movers(ui, margin, &nodes);
    }

    let node = pointed_node(&response, &nodes)?;
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    let response = response.on_hover_text_at_pointer(tooltip(trace, node));
    response.clicked().then(|| step_of(trace, node) as usize)
}

/// The nearest of the nodes that the pointer is on, or almost on.
fn pointed_node<'a>(response: &Response, nodes: &'a [TreeNode]) -> Option<&'a TreeNode> {
    let pointer = response.hover_pos().or(response.interact_pointer_pos())?;
    let distance = |node: &TreeNode| node.rect.distance_to_pos(pointer);
    let near = nodes.iter().filter(|node| distance(node) <= 5.0);
    near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The step that a click on a node goes to.
fn step_of(trace: &Trace, node: &TreeNode) -> u32 {
    let call = trace.call(node.call);
    match node.kind {
        NodeKind::Open | NodeKind::Won(_) => call.first_step,
        NodeKind::Reach(_) => call.last_step - 1,
        NodeKind::Hit(_) | NodeKind::OutOfSight => call.last_step,
    }
}

fn tooltip(trace: &Trace, node: &TreeNode) -> String {
    let call = trace.call(node.call);
    let sentence = match node.kind {
        NodeKind::Open => t!("node-open"),
        NodeKind::Won(player) => t!("node-won", player, calls = call.end - node.call),
        NodeKind::Hit(player) => t!("node-hit", player),
        NodeKind::Reach(player) => t!("node-reach", pick = node.text, player),
        NodeKind::OutOfSight => t!("node-out-of-sight", picks = node.text),
    };
    if node.kind.is_call() {
        format!("{}\n{sentence}", notation::in_listing(trace, call))
    } else {
        sentence
    }
}
