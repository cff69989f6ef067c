//! How the nodes of the call tree look.

use egui::{
    Align2, Color32, Painter, Pos2, Rect, RichText, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    epaint::QuadraticBezierShape, vec2,
};

use crate::{
    game::Player,
    text::t,
    widgets::{
        self,
        theme::{self, Palette},
    },
};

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
    /// Not a call: the picks that its caller never tried.
    Untried,
}

impl NodeKind {
    pub fn is_call(self) -> bool {
        !matches!(self, Self::Reach(_) | Self::Untried)
    }
}

/// A node that is in sight.
pub struct TreeNode {
    /// The index of its call or, if it is none, of the call above it.
    pub call: u32,
    pub center: Pos2,
    /// 0 for the tip of a wedge, which can be pointed at but is not painted.
    pub radius: f32,
    pub kind: NodeKind,
    pub text: String,
}

pub fn paint_node(painter: &Painter, palette: &Palette, node: &TreeNode) {
    let &TreeNode { center, radius, kind, .. } = node;
    paint_shape(painter, palette, center, radius, kind);
    if radius >= 7.0 {
        let font = match kind {
            NodeKind::Untried => theme::regular((radius * 0.9).round()),
            _ => theme::bold((radius * 1.1).round()),
        };
        let color = match kind {
            NodeKind::Open | NodeKind::Hit(_) => palette.ink,
            NodeKind::Won(player) | NodeKind::Reach(player) => palette.hue(player).on_solid,
            NodeKind::Untried => palette.muted,
        };
        painter.text(center, Align2::CENTER_CENTER, &node.text, font, color);
    }
    if matches!(kind, NodeKind::Reach(_)) && radius >= 5.0 {
        paint_star(painter, palette, center, radius);
    }
}

fn square(center: Pos2, radius: f32) -> Rect {
    Rect::from_center_size(center, Vec2::splat(2.0 * radius))
}

fn paint_shape(painter: &Painter, palette: &Palette, center: Pos2, radius: f32, kind: NodeKind) {
    let rect = square(center, radius);
    let paint = |corners: f32, fill: Color32, edge: Stroke| {
        painter.rect(rect, corners, fill, edge, StrokeKind::Inside);
    };
    match kind {
        NodeKind::Open => paint(radius * 0.5, palette.panel, Stroke::new(1.5, palette.ink)),
        NodeKind::Won(player) | NodeKind::Reach(player) => {
            paint(theme::corners(player, 2.0 * radius), palette.hue(player).solid, Stroke::NONE);
        }
        NodeKind::Hit(player) => {
            let hue = palette.hue(player);
            paint(theme::corners(player, 2.0 * radius), hue.pale, Stroke::new(2.0, hue.solid));
        }
        NodeKind::Untried => {
            paint(radius * 0.5, palette.panel, Stroke::NONE);
            let outline = [rect.min, rect.right_top(), rect.max, rect.left_bottom(), rect.min];
            painter.extend(Shape::dashed_line(&outline, Stroke::new(1.0, palette.muted), 2.0, 2.5));
        }
    }
}

/// Marks the corner of a node that reaches the total.
fn paint_star(painter: &Painter, palette: &Palette, center: Pos2, radius: f32) {
    let corner = square(center, radius).right_top() + vec2(-1.0, 1.0);
    let size = radius.clamp(9.0, 13.0).round();
    painter.circle_filled(corner, size * 0.55, palette.panel);
    painter.text(corner, Align2::CENTER_CENTER, "★", theme::regular(size), palette.ink);
}

/// Marks the node of the call that is running.
pub fn paint_ring(painter: &Painter, palette: &Palette, center: Pos2, node_radius: f32) {
    let radius = node_radius.max(3.0) + 3.0;
    let ring = square(center, radius);
    painter.rect_stroke(ring, radius * 0.6, (2.5, palette.ink), StrokeKind::Outside);
}

/// Writes below a node what its call has returned.
pub fn paint_result(
    painter: &Painter,
    palette: &Palette,
    node: &TreeNode,
    returned: bool,
    text_size: f32,
) {
    let word = painter.layout_no_wrap(returned.to_string(), theme::regular(text_size), palette.ink);
    let bottom = node.center + vec2(0.0, node.radius);
    let place = Align2::CENTER_TOP.anchor_size(bottom - vec2(0.0, 1.0), word.size());
    painter.rect_filled(place.shrink2(vec2(0.0, 3.0)), 2.0, palette.panel);
    painter.galley(place.min, word, palette.ink);
}

/// A curved arrow between two nodes of this radius.
pub fn paint_arrow(painter: &Painter, from: Pos2, to: Pos2, radius: f32, color: Color32) {
    let sag = (from.distance(to) * 0.3).min(50.0) + radius;
    let bend = from.lerp(to, 0.5) + vec2(0.0, sag);
    let direction = (to - bend).normalized();
    let tip = to - direction * (radius + 2.0);
    painter.add(QuadraticBezierShape::from_points_stroke(
        [from, bend, tip],
        false,
        Color32::TRANSPARENT,
        Stroke::new(1.5, color),
    ));
    let base = tip - direction * 8.0;
    let side = direction.rot90() * 4.0;
    painter.add(Shape::convex_polygon(vec![tip, base + side, base - side], color, Stroke::NONE));
}

pub fn legend(ui: &mut Ui, rect: Rect, misere: bool) {
    let is_roomy = rect.width() > 500.0;
    widgets::row(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for player in [Player::First, Player::Second] {
            let wins =
                if is_roomy { t!("legend-wins", player) } else { t!("legend-player", player) };
            legend_entry(ui, NodeKind::Won(player), wins);
        }
        let reach = if is_roomy { t!("legend-reach", misere) } else { t!("legend-reach-short") };
        legend_entry(ui, NodeKind::Reach(Player::First), reach);
        legend_entry(ui, NodeKind::Hit(Player::First), t!("legend-hit"));
        let untried = if is_roomy { t!("legend-untried") } else { t!("legend-untried-short") };
        legend_entry(ui, NodeKind::Untried, untried);
    });
}

fn legend_entry(ui: &mut Ui, kind: NodeKind, text: String) {
    let palette = Palette::of(ui);
    let (swatch, _) = ui.allocate_exact_size(vec2(14.0, 12.0), Sense::hover());
    let radius = 6.0;
    paint_shape(ui.painter(), &palette, swatch.center(), radius, kind);
    if matches!(kind, NodeKind::Reach(_)) {
        paint_star(ui.painter(), &palette, swatch.center(), radius);
    }
    ui.label(RichText::new(text).size(12.0).weak());
    ui.add_space(5.0);
}
