//! How the nodes of the call tree look.

use egui::{
    Align2, Color32, Mesh, Painter, Rect, RichText, Sense, Shape, Stroke, StrokeKind, Ui, pos2,
    vec2,
};

use crate::{
    analysis::trace::Trace,
    game::{Player, Pool, print::joined},
    text::t,
    widgets::{
        self, Cut,
        theme::{self, Palette, type_size},
    },
};

/// Up to this max a node lists its used numbers. More would not fit, and are drawn as dots.
const MOST_LISTED: u8 = 5;

/// What a node stands for. The player is the one who wins from there.
#[derive(Clone, Copy, PartialEq)]
pub enum NodeKind {
    /// A call that has not returned yet.
    Open,
    /// A call that has worked out its answer.
    Won(Player),
    /// A call that the memo has answered.
    Hit(Player),
    /// Not a call: a pick that reaches the total.
    Reach(Player),
    /// Calls side by side that are out of sight.
    OutOfSight,
}

impl NodeKind {
    pub fn is_call(self) -> bool {
        !matches!(self, Self::Reach(_) | Self::OutOfSight)
    }
}

/// A node that is in sight.
pub struct TreeNode {
    /// The index of its call, of the call above it, or of the nearest call that it stands for.
    pub call: u32,
    /// It has no size for the tip of a wedge, which can be pointed at but is not painted.
    pub rect: Rect,
    pub kind: NodeKind,
    /// The moves that it stands for, unless it is a call.
    pub text: String,
    /// What its call has returned, once it has.
    pub result: Option<bool>,
}

/// A call says which position it is about, so two calls about one position look alike.
pub fn paint_node(
    painter: &Painter,
    palette: &Palette,
    trace: &Trace,
    node: &TreeNode,
    text_size: f32,
) {
    let &TreeNode { mut rect, kind, .. } = node;
    paint_shape(painter, palette, rect, kind);
    if matches!(kind, NodeKind::Reach(_)) && rect.height() >= 10.0 {
        paint_star(painter, palette, rect);
    }
    if !has_room_for_text(rect, text_size) {
        return;
    }
    let color = match kind {
        NodeKind::Open | NodeKind::Hit(_) => palette.ink,
        NodeKind::Won(player) | NodeKind::Reach(player) => palette.hue(player).on_solid,
        NodeKind::OutOfSight => palette.muted,
    };
    let write = |place: Rect, text: String, font| {
        painter.text(place.center(), Align2::CENTER_CENTER, text, font, color);
    };
    if !kind.is_call() {
        let text = format!("+{}", node.text);
        let size = (rect.width() / (0.6 * text.chars().count() as f32)).min(text_size).floor();
        write(rect, text, theme::regular(size));
        return;
    }

    let result = rect.shrink2(vec2(0.0, 2.0)).cut_bottom(rect.height() * 0.4, 0.0);
    rect = rect.shrink(2.0).with_max_y(result.top());
    if let Some(value) = node.result {
        write(result, value.to_string(), theme::regular((text_size * 0.85).round()));
    }
    let call = trace.call(node.call);
    let rules = trace.start.rules();
    if rules.reuse() {
        write(rect, call.sum.to_string(), theme::bold(text_size.floor()));
    } else if rules.max() <= MOST_LISTED {
        let text = format!("{{{}}}", joined(call.used, ","));
        let size = (rect.width() / (0.46 * text.len() as f32)).min(text_size).floor();
        write(rect, text, theme::bold(size));
    } else {
        paint_dots(
            painter,
            rect.shrink2(vec2(rect.width() * 0.12, 1.0)),
            rules.pool(),
            call.used,
            color,
        );
    }
}

pub fn has_room_for_text(node: Rect, text_size: f32) -> bool {
    node.height() >= 2.0 * text_size
}

/// A dot for each used number, and a speck for each free one, in rows from the smallest up.
fn paint_dots(painter: &Painter, rect: Rect, pool: Pool, used: Pool, color: Color32) {
    let columns =
        if pool.len() > 18 { 8 } else { pool.len().div_ceil(if pool.len() > 12 { 3 } else { 2 }) };
    let counts = vec2(columns as f32, pool.len().div_ceil(columns) as f32);
    let pitch = (rect.size() / counts).min_elem();
    let first = rect.center() - (counts - vec2(1.0, 1.0)) * pitch / 2.0;
    // One mesh is far quicker than so many circles.
    let mut mesh = Mesh::default();
    for (index, number) in pool.iter().enumerate() {
        let center = first + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
        let side = if used.contains(number) { 0.8 * pitch } else { 0.25 * pitch };
        mesh.add_colored_rect(Rect::from_center_size(center, vec2(side, side)), color);
    }
    painter.add(mesh);
}

fn paint_shape(painter: &Painter, palette: &Palette, rect: Rect, kind: NodeKind) {
    let side = rect.size().min_elem();
    let paint = |corners: f32, fill: Color32, edge: Stroke| {
        painter.rect(rect, corners, fill, edge, StrokeKind::Inside);
    };
    match kind {
        NodeKind::Open => paint(side * 0.25, palette.panel, Stroke::new(1.5, palette.ink)),
        NodeKind::Won(player) | NodeKind::Reach(player) => {
            paint(theme::corners(player, side), palette.hue(player).solid, Stroke::NONE);
        }
        NodeKind::Hit(player) => {
            let hue = palette.hue(player);
            paint(theme::corners(player, side), hue.pale, Stroke::new(1.5, hue.solid));
        }
        NodeKind::OutOfSight => paint(side * 0.25, palette.wash, Stroke::NONE),
    }
}

/// Marks the corner of a node that reaches the total.
fn paint_star(painter: &Painter, palette: &Palette, rect: Rect) {
    let corner = rect.right_top() + vec2(-3.0, 1.0);
    let size = (rect.height() / 2.0).clamp(9.0, 13.0).round();
    painter.circle_filled(corner, size * 0.55, palette.panel);
    painter.text(corner, Align2::CENTER_CENTER, "★", theme::regular(size), palette.ink);
}

/// Marks the node of the call that is running.
pub fn paint_ring(painter: &Painter, palette: &Palette, node: Rect) {
    let ring = node.expand(1.5).union(Rect::from_center_size(node.center(), vec2(10.0, 10.0)));
    painter.rect_stroke(ring, ring.height() * 0.3, (2.0, palette.ink), StrokeKind::Outside);
}

/// An arrow that keeps to the gaps between nodes, and ends below its target. A `gap` lies between two levels.
pub fn paint_arrow(painter: &Painter, from: Rect, to: Rect, gap: f32, color: Color32) {
    const HEAD: f32 = 6.0;
    // The target's own edges start in its middle.
    let tip = pos2(to.center().x + to.width() * 0.25, to.bottom());
    let lane = to.bottom() + (gap * 0.8).clamp(HEAD, 14.0);
    let mut path = Vec::new();
    if (from.center().y - to.center().y).abs() < 1.0 {
        path.extend([from.center_bottom(), pos2(from.center().x, lane)]);
    } else {
        let side = from.left() - 2.0;
        path.extend([from.left_center(), pos2(side, from.center().y), pos2(side, lane)]);
    }
    path.extend([pos2(tip.x, lane), tip + vec2(0.0, HEAD)]);
    painter.line(path, Stroke::new(1.5, color));
    let head = vec![tip, tip + vec2(4.0, HEAD), tip + vec2(-4.0, HEAD)];
    painter.add(Shape::convex_polygon(head, color, Stroke::NONE));
}

/// What is written in a call's node.
pub fn about_nodes(trace: &Trace, has_text: bool) -> String {
    let rules = trace.start.rules();
    if !has_text {
        t!("nodes-too-small")
    } else if rules.reuse() {
        t!("nodes-show-sum")
    } else {
        t!("nodes-show-used", dots = rules.max() > MOST_LISTED)
    }
}

/// On the board a colour is the player who moved, so this must say that here it is the winner.
pub fn legend(ui: &mut Ui, rect: Rect, trace: &Trace) {
    let is_roomy = rect.width() > 45.0 * theme::legible(ui, type_size::NOTE);
    let misere = trace.start.rules().misere();
    widgets::row(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        legend_text(ui, t!("legend-winner", roomy = is_roomy));
        for player in [Player::First, Player::Second] {
            legend_entry(ui, NodeKind::Won(player), t!("legend-player", player));
        }
        let reach = if is_roomy { t!("legend-reach", misere) } else { t!("legend-reach-short") };
        legend_entry(ui, NodeKind::Reach(Player::First), reach);
        if trace.method.memo {
            legend_entry(ui, NodeKind::Hit(Player::First), t!("legend-hit", roomy = is_roomy));
        }
    });
}

fn legend_entry(ui: &mut Ui, kind: NodeKind, text: String) {
    let palette = Palette::of(ui);
    let (room, _) = ui.allocate_exact_size(vec2(14.0, 12.0), Sense::hover());
    let swatch = room.shrink2(vec2(1.0, 0.0));
    paint_shape(ui.painter(), &palette, swatch, kind);
    if matches!(kind, NodeKind::Reach(_)) {
        paint_star(ui.painter(), &palette, swatch);
    }
    legend_text(ui, text);
}

fn legend_text(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).size(theme::legible(ui, type_size::NOTE)).weak());
    ui.add_space(3.0);
}
