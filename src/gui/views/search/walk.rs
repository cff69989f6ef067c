//! Finds the calls that are in sight, and paints the edges between them.

use egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, pos2, vec2};

use super::{camera::Lens, node::Look, spans::Span};
use crate::{
    analysis::trace::{Call, Ending, Trace},
    game::{Pool, print::joined},
    gui::theme::Palette,
};

/// A subtree narrower than this many points is folded.
const FOLD_BELOW: f32 = 13.0;

pub struct Node {
    pub call: u32,
    pub at: Pos2,
    /// 0 for the tip of a wedge, which can be pointed at but is not painted.
    pub radius: f32,
    pub look: Look,
    pub text: String,
}

pub struct Drawing<'a> {
    pub trace: &'a Trace,
    pub spans: &'a [Span],
    pub step: usize,
    pub lens: Lens,
    pub palette: Palette,
    pub wedges: Mesh,
    pub nodes: Vec<Node>,
}

pub fn radius(lens: &Lens, columns: (u32, u32)) -> f32 {
    let width = f64::from(columns.1 - columns.0) * lens.size[0];
    ((width * 0.4).min(lens.size[1] * 0.34) as f32).min(20.0)
}

impl Drawing<'_> {
    /// Paints the edges, and collects the nodes and wedges that go over them.
    pub fn walk(&mut self, painter: &Painter) {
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
