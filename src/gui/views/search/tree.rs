//! The call tree as far as it has grown.
//!
//! Only calls in sight are visited, and a subtree too narrow to read is folded into one wedge, so
//! a frame costs about the same for ten calls and for a million.

use std::collections::BTreeMap;

use egui::{Align2, Mesh, Rect, Role, Sense, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{
    camera::{Lens, TreeCamera},
    node::{Look, legend, paint_node, paint_result, pointer_to, text_size},
    walk::{Drawing, Node, radius},
};
use crate::{
    analysis::trace::{Ending, Trace},
    game::{Player, print::joined},
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, Cut, placeholder},
    },
    state::search::SearchAction,
    text::{notation, t},
};

pub fn show(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut ViewContext<'_>,
    trace: &Trace,
    camera: &mut TreeCamera,
) {
    let (step, size) = (cx.state.search.step, text_size(cx));
    if trace.calls.first().is_none_or(|root| step < root.first_step as usize) {
        return placeholder(
            ui,
            rect,
            if step == trace.last_step() { t!("tree-settled") } else { t!("tree-empty") },
        );
    }
    rect = rect.expand2(vec2(8.0, 0.0));
    rect.max.y += 4.0;
    legend(ui, rect.cut_bottom(16.0, 2.0).shrink2(vec2(8.0, 0.0)), trace.start.rules().misere());
    let levels = rect.cut_left(size * 4.2, 0.0);
    let response = ui.interact(rect, ui.make_persistent_id("tree"), Sense::CLICK | Sense::DRAG);
    widgets::describe(&response, Role::Image, || t!("tree"));
    let lens = camera.aim(&response, cx.zoom(), trace, step);
    let place = |call: u32| lens.node(camera.spans[call as usize].columns, trace.call(call).depth);

    let mut drawing = Drawing {
        trace,
        spans: &camera.spans,
        step,
        lens,
        palette: Palette::of(ui),
        wedges: Mesh::default(),
        nodes: Vec::new(),
    };
    let painter = ui.painter().with_clip_rect(rect);
    drawing.walk(&painter);
    let Drawing { wedges, nodes, palette, .. } = drawing;
    painter.add(wedges);

    let pointer = response.hover_pos().or(response.interact_pointer_pos());
    let pointed = pointer.and_then(|pointer| {
        let near =
            nodes.iter().filter(|node| node.at.distance(pointer) <= node.radius.max(4.0) + 3.0);
        near.min_by(|a, b| a.at.distance_sq(pointer).total_cmp(&b.at.distance_sq(pointer)))
    });
    let current = trace.running(step);
    for node in &nodes {
        let call = trace.call(node.call);
        let is_of_note = trace.calls.len() <= 40
            || current == Some(node.call)
            || pointed.is_some_and(|other| other.call == node.call);
        if let (Look::Hit(player), Ending::Hit { first }, true) =
            (node.look, call.ending, is_of_note)
        {
            let color = if current == Some(node.call) {
                palette.ink
            } else {
                palette.hue(player).solid.gamma_multiply(0.6)
            };
            // A call that is out of sight is pointed to at the edge.
            let target = rect.expand(node.radius).clamp(place(first));
            pointer_to(&painter, node.at, target, node.radius, color);
        }
    }
    if let Some(call) = current {
        let radius = radius(&lens, camera.spans[call as usize].columns).max(3.0) + 3.0;
        let ring = Rect::from_center_size(place(call), Vec2::splat(2.0 * radius));
        painter.rect_stroke(ring, radius * 0.6, (2.5, palette.ink), StrokeKind::Outside);
    }
    for node in nodes.iter().filter(|node| node.radius > 0.0) {
        paint_node(&painter, &palette, node.at, node.radius, node.look, &node.text);
        let has_room = lens.size[0] as f32 >= size * 2.3
            && lens.size[1] as f32 >= 2.0 * node.radius + size * 0.8;
        if has_room && matches!(node.look, Look::Won(_) | Look::Hit(_)) {
            paint_result(
                &painter,
                &palette,
                node.at + vec2(0.0, node.radius),
                trace.call(node.call).mover_wins,
                size,
            );
        }
    }
    paint_levels(ui, levels, lens, trace, &nodes, size);

    if let Some(node) = pointed {
        let call = trace.call(node.call);
        if response.clicked() {
            let step = match node.look {
                Look::Reach(_) => call.last_step - 1,
                Look::Hit(_) | Look::Untried => call.last_step,
                Look::Open | Look::Won(_) => call.first_step,
            };
            cx.act(SearchAction::GoTo(step as usize));
        }
        response
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .on_hover_text_at_pointer(explain(trace, node));
    }
}

/// Names who is to move in the calls of each level that has one in sight.
fn paint_levels(ui: &Ui, rect: Rect, lens: Lens, trace: &Trace, nodes: &[Node], size: f32) {
    let calls = nodes
        .iter()
        .filter(|node| !matches!(node.look, Look::Reach(_) | Look::Untried))
        .map(|node| trace.call(node.call));
    let levels: BTreeMap<u16, Player> = calls
        .filter(|_| lens.size[1] as f32 >= size * 1.2)
        .map(|call| (call.depth, trace.mover(call)))
        .collect();
    for (depth, player) in levels {
        let text = if lens.size[1] as f32 >= size * 2.5 {
            t!("level", player)
        } else {
            t!("side", player)
        };
        ui.painter().with_clip_rect(rect).text(
            pos2(rect.left() + 6.0, lens.y(depth)),
            Align2::LEFT_CENTER,
            text,
            theme::regular(size),
            Palette::of(ui).hue(player).text,
        );
    }
}

fn explain(trace: &Trace, node: &Node) -> String {
    let call = trace.call(node.call);
    let misere = trace.start.rules().misere();
    let named = |sentence| format!("{}\n{sentence}", notation::call(trace, call));
    match node.look {
        Look::Open => named(t!("node-open")),
        Look::Won(player) => named(t!("node-won", player, calls = call.end - node.call)),
        Look::Hit(player) => named(t!("node-hit", player)),
        Look::Reach(player) => t!("node-reach", pick = node.text, player),
        Look::Untried => t!(
            "node-untried",
            cornered = misere && !call.mover_wins,
            picks = joined(trace.untried(call), ", ")
        ),
    }
}
