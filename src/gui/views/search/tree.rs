//! The call tree as far as it has grown.
//!
//! Only calls in sight are visited, and a subtree too narrow to read is folded into one wedge, so
//! a frame costs about the same for ten calls and for a million.

use std::collections::BTreeMap;

use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    pos2, vec2,
};

use super::{
    camera::{Lens, TreeCamera},
    node::{Look, legend, paint_node, paint_result, pointer_to, text_size},
    spans::Span,
};
use crate::{
    analysis::trace::{Call, Ending, Trace},
    game::{Player, Pool, print::joined},
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, Cut, placeholder},
    },
    state::search::SearchAction,
    text::{notation, t},
};

/// A subtree narrower than this many points is folded.
const FOLD_BELOW: f32 = 13.0;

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

struct Node {
    call: u32,
    at: Pos2,
    /// 0 for the tip of a wedge, which can be pointed at but is not painted.
    radius: f32,
    look: Look,
    text: String,
}

struct Drawing<'a> {
    trace: &'a Trace,
    spans: &'a [Span],
    step: usize,
    lens: Lens,
    palette: Palette,
    wedges: Mesh,
    nodes: Vec<Node>,
}

fn radius(lens: &Lens, columns: (u32, u32)) -> f32 {
    let width = f64::from(columns.1 - columns.0) * lens.size[0];
    ((width * 0.4).min(lens.size[1] * 0.34) as f32).min(20.0)
}

impl Drawing<'_> {
    /// Paints the edges, and collects the nodes and wedges that go over them.
    fn walk(&mut self, painter: &Painter) {
        let (trace, lens, step) = (self.trace, self.lens, self.step as u32);
        let sight = lens.rect.expand2(vec2(0.0, lens.size[1] as f32));
        // Where levels are thinner than a few points, only some of them are drawn.
        let stride = (4.0 / lens.size[1]).ceil() as u16;
        let mut last_wedge = Pos2::ZERO;
        let mut index = 0;
        while let Some(call) =
            trace.calls.get(index as usize).filter(|call| call.first_step <= step)
        {
            let Span { columns, deepest } = self.spans[index as usize];
            let (left, right) = (lens.x(columns.0.into()), lens.x(columns.1.into()));
            if left > sight.right() {
                break;
            }
            let (top, bottom) = (lens.y(call.depth), lens.y(deepest + 1));
            let is_seen = right >= sight.left() && top <= sight.bottom() && bottom >= sight.top();
            let is_folded = right - left < FOLD_BELOW;
            if is_seen && (is_folded || top >= sight.top()) && call.depth % stride == 0 {
                let at = lens.node(columns, call.depth);
                let is_done = call.last_step <= step;
                let winner = trace.winner_at(call);
                let look = match call.ending {
                    _ if !is_done => Look::Open,
                    Ending::Hit { .. } => Look::Hit(winner),
                    _ => Look::Won(winner),
                };
                if !is_folded || !is_done || at.distance_sq(last_wedge) >= 4.0 {
                    let caller = self.spans[call.parent as usize];
                    let edge = if is_done { (1.0, self.edge()) } else { (2.0, self.palette.ink) };
                    painter.line_segment(
                        [lens.node(caller.columns, call.depth.saturating_sub(1)), at],
                        edge,
                    );
                    if is_folded {
                        last_wedge = at;
                        let color = if is_done {
                            self.palette.hue(winner).solid
                        } else {
                            self.palette.muted
                        };
                        self.wedge(
                            at,
                            (right - left).max(1.5),
                            lens.y(deepest).max(top + 4.0),
                            color,
                        );
                    } else {
                        self.leaves(painter, index, call, at);
                    }
                    let text = if index == 0 { "·".to_owned() } else { call.pick.to_string() };
                    let radius = if is_folded { 0.0 } else { radius(&lens, columns) };
                    self.nodes.push(Node { call: index, at, radius, look, text });
                }
            }
            index = if is_seen && !is_folded { index + 1 } else { call.end };
        }
    }

    fn edge(&self) -> Color32 {
        self.palette.border.lerp_to_gamma(self.palette.muted, 0.4)
    }

    fn wedge(&mut self, tip: Pos2, width: f32, bottom: f32, color: Color32) {
        let first = self.wedges.vertices.len() as u32;
        for corner in [tip, pos2(tip.x - width / 2.0, bottom), pos2(tip.x + width / 2.0, bottom)] {
            self.wedges.colored_vertex(corner, color);
        }
        self.wedges.add_triangle(first, first + 1, first + 2);
    }

    /// The picks of a call that make no call: one that reaches the total, and those never tried.
    fn leaves(&mut self, painter: &Painter, index: u32, call: &Call, from: Pos2) {
        if (self.lens.size[0] as f32) < FOLD_BELOW {
            return;
        }
        let (untried, mut column) =
            (self.trace.untried(call), self.spans[index as usize].columns.1);
        let edge = self.edge();
        let mut leaf = |look: Look, text: String, since: u32| {
            column -= 1;
            if since as usize <= self.step {
                let at = self.lens.node((column, column + 1), call.depth + 1);
                let stroke = Stroke::new(1.0, edge);
                if look != Look::Untried {
                    painter.line_segment([from, at], stroke);
                } else if self.lens.rect.expand(100.0).contains(at) {
                    painter.extend(Shape::dashed_line(&[from, at], stroke, 3.0, 3.0));
                }
                self.nodes.push(Node {
                    call: index,
                    at,
                    radius: radius(&self.lens, (0, 1)),
                    look,
                    text,
                });
            }
        };
        if !untried.is_empty() {
            leaf(Look::Untried, span(untried), call.last_step);
        }
        if let Ending::Reach(pick) = call.ending {
            leaf(Look::Reach(self.trace.winner_at(call)), pick.to_string(), call.last_step - 1);
        }
    }
}

fn span(picks: Pool) -> String {
    match (picks.smallest(), picks.len()) {
        (Some(first), 3..) | (Some(first @ 9..), 2) => format!("{first}…"),
        _ => joined(picks.iter(), ","),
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
