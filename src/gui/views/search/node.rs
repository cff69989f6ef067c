//! How the nodes of the call tree look.

use egui::{
    Align2, Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    epaint::QuadraticBezierShape, vec2,
};

use crate::{
    game::Player,
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        widgets,
    },
    text::t,
};

/// The size of the small text that the class must read: 20 pixels on a projector of 1366 × 768.
pub fn text_size(cx: &ViewContext<'_>) -> f32 {
    if cx.state.prefs.projector { 16.0 } else { 12.5 }
}

/// Writes below a node what its call has returned.
pub fn paint_result(painter: &Painter, palette: &Palette, below: Pos2, returned: bool, size: f32) {
    let word = painter.layout_no_wrap(returned.to_string(), theme::regular(size), palette.ink);
    let place = Align2::CENTER_TOP.anchor_size(below - vec2(0.0, 1.0), word.size());
    painter.rect_filled(place.shrink2(vec2(0.0, 3.0)), 2.0, palette.card);
    painter.galley(place.min, word, palette.ink);
}

/// What a node shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Open,
    Won(Player),
    Hit(Player),
    /// Not a call: a pick that reaches the total.
    Reach(Player),
    Untried,
}

pub fn paint_node(
    painter: &Painter,
    palette: &Palette,
    at: Pos2,
    radius: f32,
    look: Look,
    text: &str,
) {
    let rect = Rect::from_center_size(at, Vec2::splat(2.0 * radius));
    let (fill, edge, ink) = match look {
        Look::Open => (palette.card, Stroke::new(1.5, palette.ink), palette.ink),
        Look::Won(player) | Look::Reach(player) => {
            (palette.hue(player).solid, Stroke::NONE, palette.hue(player).on_solid)
        }
        Look::Hit(player) => {
            (palette.hue(player).pale, Stroke::new(2.0, palette.hue(player).solid), palette.ink)
        }
        Look::Untried => (palette.card, Stroke::NONE, palette.muted),
    };
    let corners = match look {
        Look::Won(player) | Look::Hit(player) | Look::Reach(player) => {
            theme::corners(player, 2.0 * radius)
        }
        Look::Open | Look::Untried => radius * 0.5,
    };
    painter.rect(rect, corners, fill, edge, StrokeKind::Inside);
    if look == Look::Untried {
        let corners = [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
            rect.left_top(),
        ];
        painter.extend(Shape::dashed_line(&corners, Stroke::new(1.0, palette.muted), 2.0, 2.5));
    }
    if radius >= 7.0 && !text.is_empty() {
        let font = if look == Look::Untried {
            theme::regular((radius * 0.9).round())
        } else {
            theme::bold((radius * 1.1).round())
        };
        painter.text(at, Align2::CENTER_CENTER, text, font, ink);
    }
    if matches!(look, Look::Reach(_)) && radius >= 5.0 {
        let (corner, size) = (rect.right_top() + vec2(-1.0, 1.0), radius.clamp(9.0, 13.0).round());
        painter.circle_filled(corner, size * 0.55, palette.card);
        painter.text(corner, Align2::CENTER_CENTER, "★", theme::regular(size), palette.ink);
    }
}

/// A curved arrow from a memo hit to the call that stored its answer.
pub fn pointer_to(painter: &Painter, from: Pos2, to: Pos2, radius: f32, color: Color32) {
    let bend = from.lerp(to, 0.5) + vec2(0.0, (from.distance(to) * 0.3).min(50.0) + radius);
    let heading = (to - bend).normalized();
    let tip = to - heading * (radius + 2.0);
    painter.add(QuadraticBezierShape::from_points_stroke(
        [from, bend, tip],
        false,
        Color32::TRANSPARENT,
        Stroke::new(1.5, color),
    ));
    let (back, side) = (tip - heading * 8.0, heading.rot90() * 4.0);
    painter.add(Shape::convex_polygon(vec![tip, back + side, back - side], color, Stroke::NONE));
}

pub fn legend(ui: &mut Ui, rect: Rect, misere: bool) {
    let palette = Palette::of(ui);
    let roomy = rect.width() > 500.0;
    let won = |player| {
        (
            Look::Won(player),
            if roomy { t!("legend-wins", player) } else { t!("legend-player", player) },
        )
    };
    let entries = [
        won(Player::First),
        won(Player::Second),
        (
            Look::Reach(Player::First),
            if roomy { t!("legend-reach", misere) } else { t!("legend-reach-short") },
        ),
        (Look::Hit(Player::First), t!("legend-hit")),
        (Look::Untried, if roomy { t!("legend-untried") } else { t!("legend-untried-short") }),
    ];
    widgets::row(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (look, name) in entries {
            let (swatch, _) = ui.allocate_exact_size(vec2(14.0, 12.0), Sense::hover());
            paint_node(ui.painter(), &palette, swatch.center(), 6.0, look, "");
            ui.label(egui::RichText::new(name).size(12.0).weak());
            ui.add_space(5.0);
        }
    });
}
