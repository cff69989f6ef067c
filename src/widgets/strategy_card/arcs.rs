//! A card's pairs as arcs, and its one-way partners as arrows.

use std::f32::consts::PI;

use egui::{Align2, FontId, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::CardFace;
use crate::{
    analysis::card::Run,
    text::{t, wording::ranges},
    widgets::{
        TileGrid,
        theme::{self, Palette, type_size},
    },
};

/// A run with at least this many numbers is labelled with its sum.
const LABELLED_RUN: usize = 4;

/// Half an ellipse that hangs from the tiles.
struct Arc {
    from_x: f32,
    to_x: f32,
    top: f32,
    depth: f32,
}

impl Arc {
    fn points(&self) -> Vec<Pos2> {
        const SEGMENTS: u8 = 48;
        let mut points = Vec::new();
        for index in 0..=SEGMENTS {
            let (sin, cos) = (PI * f32::from(index) / f32::from(SEGMENTS)).sin_cos();
            let x = self.bottom().x + (self.from_x - self.to_x) / 2.0 * cos;
            points.push(pos2(x, self.top + self.depth * sin));
        }
        points
    }

    fn bottom(&self) -> Pos2 {
        pos2(f32::midpoint(self.from_x, self.to_x), self.top + self.depth)
    }
}

struct Arcs<'a> {
    ui: &'a Ui,
    face: &'a CardFace,
    tiles: TileGrid,
    room: Rect,
    /// How much deeper an arc hangs for each number that it spans.
    depth_per_number: f32,
    scale: f32,
}

pub fn paint(ui: &Ui, room: Rect, tiles: TileGrid, face: &CardFace, has_labels: bool, scale: f32) {
    let partners = &face.card.partners;
    let mut runs = partners.runs();
    runs.retain(|run| has_labels && run.numbers.len() >= LABELLED_RUN);
    let label_height = if runs.is_empty() { 2.0 } else { 10.0 * scale };

    let spans = partners.iter().map(|(number, partner)| number.abs_diff(partner) + 1);
    let widest_span = f32::from(spans.max().unwrap_or(1));
    let roundest = tiles.place(1).width() * 0.4;
    let depth_per_number = ((room.height() - label_height) / widest_span).clamp(0.0, roundest);
    let arcs = Arcs { ui, face, tiles, room, depth_per_number, scale };

    for (number, partner) in partners.iter() {
        if !partners.is_paired(number) {
            arcs.paint_arrow(number, partner);
        } else if number < partner {
            ui.painter().line(arcs.between(number, partner).points(), arcs.stroke(number, partner));
        }
    }
    let mut labels = Vec::new();
    for run in runs {
        arcs.label_run(run, &mut labels);
    }
    arcs.label_spare();
}

impl Arcs<'_> {
    /// A wider arc is deeper, so arcs that lie within each other never meet.
    fn between(&self, number: u8, partner: u8) -> Arc {
        Arc {
            from_x: self.tiles.place(number).center().x,
            to_x: self.tiles.place(partner).center().x,
            top: self.room.top(),
            depth: self.depth_per_number * f32::from(number.abs_diff(partner) + 1),
        }
    }

    fn stroke(&self, number: u8, partner: u8) -> Stroke {
        let palette = Palette::of(self.ui);
        let face = self.face;
        let is_paired = face.card.partners.is_paired(number);
        let is_lit = face.lit_pair == Some([number, partner])
            || (is_paired && face.lit_pair == Some([partner, number]));
        if is_lit {
            return Stroke::new(3.5 * self.scale, palette.ink);
        }
        let color = if !face.free.contains(number) || !face.free.contains(partner) {
            palette.border
        } else if is_paired {
            palette.hue(face.winner).text
        } else {
            palette.muted
        };
        Stroke::new(1.8 * self.scale, color)
    }

    /// It lands beside the middle of the tile, where a pair's arc may hang.
    fn paint_arrow(&self, number: u8, partner: u8) {
        let stroke = self.stroke(number, partner);
        let mut arc = self.between(number, partner);
        arc.to_x += (self.tiles.place(1).width() * 0.22).copysign(arc.to_x - arc.from_x);
        let head = vec2(4.5, 9.0) * self.scale;
        let tip = pos2(arc.to_x, arc.top);
        let mut points = arc.points();
        // The line ends within the head, which has the direction of its last stretch.
        while points.len() > 2 && points[points.len() - 2].distance(tip) < head.y {
            points.pop();
        }
        let along = (tip - points[points.len() - 2]).normalized();
        let back = tip - along * head.y;
        let corners = vec![tip, back + along.rot90() * head.x, back - along.rot90() * head.x];
        self.ui.painter().line(points, stroke);
        self.ui.painter().add(Shape::convex_polygon(corners, stroke.color, Stroke::NONE));
    }

    /// The label lies on the run's outermost arc, unless it would meet one of the other `labels`. Other
    /// arcs may lie within that one, so it names its numbers.
    fn label_run(&self, Run { sum, numbers }: Run, labels: &mut Vec<Rect>) {
        let Some(lowest) = numbers.smallest() else { return };
        let palette = Palette::of(self.ui);
        let color = palette.hue(self.face.winner).text;
        let painter = self.ui.painter();
        let galley = painter.layout_no_wrap(
            t!("card-sum", sum, numbers = ranges(numbers)),
            self.font(),
            color,
        );
        let middle = self.between(lowest, sum - lowest).bottom() + vec2(0.0, 2.0);
        let mut place = Align2::CENTER_CENTER.anchor_size(middle, galley.size());
        let too_far_left = (self.room.left() - place.left()).max(0.0);
        let too_far_right = (place.right() - self.room.right()).max(0.0);
        place = place.translate(vec2(too_far_left - too_far_right, 0.0));
        if !labels.iter().any(|other| other.intersects(place)) {
            painter.rect_filled(place.expand2(vec2(4.0, -1.0)), 3.0, palette.panel);
            painter.galley(place.min, galley, color);
            labels.push(place);
        }
    }

    /// Once an arc hangs from the spare's tile, the steps alone name it.
    fn label_spare(&self) {
        let Some(spare) = self.face.free.largest() else { return };
        if !self.face.card.spare || self.face.card.partners.of(spare).is_some() {
            return;
        }
        let color = Palette::of(self.ui).muted;
        let below = pos2(self.tiles.place(spare).center().x, self.room.top());
        self.ui.painter().text(
            below,
            Align2::CENTER_TOP,
            t!("card-tile-spare"),
            self.font(),
            color,
        );
    }

    fn font(&self) -> FontId {
        theme::regular((type_size::SMALL * self.scale).floor())
    }
}
