//! A card's pairs as arcs, and its one-way partners as arrows.

use std::f32::consts::PI;

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::numbers::NumberRow;
use crate::{
    analysis::{Card, card::Run},
    game::Pool,
    text::t,
    widgets::theme::{self, Palette},
};

/// A run with at least this many numbers is labelled with its sum.
const LABELLED_RUN: usize = 6;

/// This many numbers' arcs can be followed by eye. With more, each partner is written out too.
const EASILY_FOLLOWED: usize = 5;

/// Half an ellipse that stands on the row of numbers.
struct Arc {
    from_x: f32,
    to_x: f32,
    base: f32,
    height: f32,
}

impl Arc {
    fn points(&self) -> Vec<Pos2> {
        const SEGMENTS: u8 = 48;
        let point = |index: u8| {
            let (sin, cos) = (PI * f32::from(index) / f32::from(SEGMENTS)).sin_cos();
            pos2(
                self.top().x + (self.from_x - self.to_x) / 2.0 * cos,
                self.base - self.height * sin,
            )
        };
        (0..=SEGMENTS).map(point).collect()
    }

    fn top(&self) -> Pos2 {
        pos2(f32::midpoint(self.from_x, self.to_x), self.base - self.height)
    }
}

struct Arcs<'a> {
    row: &'a NumberRow<'a>,
    base: f32,
    /// That of the widest arc.
    height: f32,
    widest_span: u8,
}

impl Arcs<'_> {
    /// A wider arc is higher, so arcs that lie within each other never meet.
    fn between(&self, number: u8, partner: u8) -> Arc {
        let share =
            (f32::from(number.abs_diff(partner)) + 1.0) / (f32::from(self.widest_span) + 1.0);
        // With reuse a number can answer itself.
        let spread = if number == partner { self.row.pitch * 0.18 } else { 0.0 };
        Arc {
            from_x: self.row.tile(number).center().x - spread,
            to_x: self.row.tile(partner).center().x + spread,
            base: self.base,
            height: self.height * share,
        }
    }

    fn stroke(&self, color: Color32) -> Stroke {
        Stroke::new(1.8 * self.row.scale, color)
    }

    /// It lands beside the middle of the tile, where a pair's arc may stand.
    fn paint_arrow(&self, ui: &Ui, number: u8, partner: u8) {
        let color = Palette::of(ui).muted;
        let mut arc = self.between(number, partner);
        arc.to_x += (self.row.pitch * 0.2).copysign(arc.to_x - arc.from_x);
        let head = vec2(4.5, 9.0) * self.row.scale;
        let tip = pos2(arc.to_x, arc.base);
        let mut points = arc.points();
        // The line ends within the head, which has the direction of its last stretch.
        while points.len() > 2 && points[points.len() - 2].distance(tip) < head.y {
            points.pop();
        }
        let along = (tip - points[points.len() - 2]).normalized();
        let back = tip - along * head.y;
        let corners = vec![tip, back + along.rot90() * head.x, back - along.rot90() * head.x];
        ui.painter().line(points, self.stroke(color));
        ui.painter().add(Shape::convex_polygon(corners, color, Stroke::NONE));
    }
}

/// Returns the numbers whose partners are too hard to find from the arcs alone.
pub fn paint(ui: &Ui, room: Rect, row: &NumberRow<'_>, card: &Card) -> Pool {
    let palette = Palette::of(ui);
    let hue = palette.hue(row.winner());
    let mut runs = card.partners.runs();
    runs.retain(|run| run.numbers.len() >= LABELLED_RUN);
    let label_height = if runs.is_empty() { 4.0 } else { 20.0 * row.scale };
    let spans = card.partners.iter().map(|(number, partner)| number.abs_diff(partner));
    let widest_span = spans.max().unwrap_or(0);
    let height = (room.height() - label_height).min(row.pitch * 0.4 * f32::from(widest_span + 1));
    let arcs = Arcs { row, base: room.bottom(), height, widest_span };

    for (number, partner) in card.partners.iter() {
        if !card.partners.is_paired(number) {
            arcs.paint_arrow(ui, number, partner);
        } else if number <= partner {
            ui.painter().line(arcs.between(number, partner).points(), arcs.stroke(hue.text));
        }
    }

    let mut unlabelled: Pool = card.partners.iter().map(|(number, _)| number).collect();
    let mut labels: Vec<Rect> = Vec::new();
    for Run { sum, numbers } in runs {
        let Some(lowest) = numbers.smallest() else { continue };
        let font = theme::regular((13.5 * row.scale).floor());
        let galley = ui.painter().layout_no_wrap(t!("card-sum", sum), font, hue.text);
        let above = arcs.between(lowest, sum - lowest).top() - vec2(0.0, 3.0);
        let mut place = Align2::CENTER_BOTTOM.anchor_size(above, galley.size());
        place = place.translate(vec2(
            (room.left() - place.left()).max(0.0) + (room.right() - place.right()).min(0.0),
            0.0,
        ));
        if !labels.iter().any(|other| other.intersects(place)) {
            ui.painter().rect_filled(place.expand2(vec2(3.0, 0.0)), 3.0, palette.panel);
            ui.painter().galley(place.min, galley, hue.text);
            labels.push(place);
            unlabelled = unlabelled.minus(numbers);
        }
    }
    if unlabelled.len() > EASILY_FOLLOWED { unlabelled } else { Pool::default() }
}
