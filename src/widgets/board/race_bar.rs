//! The moves of a game as one bar, with running sums and the total.

use std::sync::Arc;

use egui::{Align2, Galley, Painter, Rangef, Rect, Role, Sense, StrokeKind, Ui, pos2};

use crate::{
    game::{Board, Player, Rules, print::joined},
    text::t,
    widgets::{
        Cut,
        chip::pick_colors,
        describe, paint_bracket,
        theme::{self, Palette, type_size},
    },
};

/// The width that a pick needs for its digit.
const LEGIBLE: f32 = 11.0;

/// Where a move lies on the bar.
pub struct Segment {
    pub index: usize,
    pub rect: Rect,
}

/// Draws `picks` from a sum of 0 toward the total. Those after the first `solid` are pale. `trap` is
/// a board along them, and `slips` are the indices of those that get a "?".
pub fn race_bar(
    ui: &Ui,
    mut rect: Rect,
    picks: &[u8],
    solid: usize,
    rules: Rules,
    trap: Option<Board>,
    slips: &[usize],
) -> Vec<Segment> {
    let response = ui.interact(rect, ui.make_persistent_id("race bar"), Sense::hover());
    let sentence = || t!("bar", total = rules.total(), picks = joined(picks, ", "));
    describe(&response, Role::Image, sentence);

    let label_size = theme::legible(ui, type_size::NOTE);
    let labels_y = rect.cut_bottom(label_size + 3.0, 3.0).center().y;
    let bar = RaceBar {
        painter: ui.painter(),
        palette: Palette::of(ui),
        rect,
        labels_y,
        label_size,
        picks,
        sum: picks.iter().map(|&pick| i64::from(pick)).sum(),
        // A total of 0 or less is drawn like any other, so that it gives nothing away.
        total: rules.total().max(1),
        trap,
        slips,
    };
    bar.paint(solid, t!("bar-total", total = rules.total(), misere = rules.misere()))
}

struct RaceBar<'a> {
    painter: &'a Painter,
    palette: Palette,
    /// The bar without the labels under it.
    rect: Rect,
    labels_y: f32,
    label_size: f32,
    picks: &'a [u8],
    sum: i64,
    total: i64,
    trap: Option<Board>,
    slips: &'a [usize],
}

impl RaceBar<'_> {
    fn paint(&self, solid: usize, total_text: String) -> Vec<Segment> {
        let base_width = self.base_width();
        let x_at = |moves: usize, sum: i64| {
            let shared_width = self.rect.width() - base_width * self.picks.len() as f32;
            self.rect.left() + base_width * moves as f32 + shared_width * sum as f32 / self.span()
        };
        let total_x = x_at(self.picks.len(), self.total);
        if self.sum < self.total {
            let rest = self.rect.with_min_x(x_at(self.picks.len(), self.sum));
            self.painter.rect_filled(rest, 4.0, self.palette.wash);
        }
        let total_label_left = self.label_total(total_x, total_text);

        let zone = self.trap.map(|trap| {
            let sums = trap.trap_sums();
            // Half a unit more on each side gives a zone of one sum its width.
            let half = (x_at(0, 1) - x_at(0, 0)) / 2.0;
            let moves = trap.moves() as usize;
            let left = (x_at(moves, *sums.start()) - half).max(self.rect.left());
            Rangef::new(left, x_at(moves, *sums.end()) + half)
        });
        let zone_label = zone.map(|zone| self.label_trap(zone, total_label_left));

        let mut segments = Vec::new();
        let mut sum = 0;
        let mut left = self.rect.left();
        let mut labelled_to = self.rect.left() - 8.0;
        for (index, &pick) in self.picks.iter().enumerate() {
            sum += i64::from(pick);
            let right = x_at(index + 1, sum);
            // Picks too thin to see are drawn a few at a time, in the last one's colour.
            if right - left < 2.0 && index + 1 < self.picks.len() {
                continue;
            }
            let crossed_at = (sum > self.total).then_some(total_x);
            let seam = ((right - left) / 8.0).min(1.5);
            let rect = Rect::from_x_y_ranges(left..=right - seam, self.rect.y_range());
            self.paint_pick(index, rect, index < solid, crossed_at);
            segments.push(Segment { index, rect });

            let label_left = right - 0.63 * self.label_size * (sum.ilog10() + 1) as f32;
            let has_room = label_left > labelled_to + 7.0 && right < total_label_left - 7.0;
            let meets_zone = zone_label
                .is_some_and(|label| label.expand(5.0).intersects(Rangef::new(label_left, right)));
            if sum < self.total && has_room && !meets_zone {
                let at = pos2(right - 1.0, self.labels_y);
                let font = theme::regular(self.label_size);
                self.painter.text(at, Align2::RIGHT_CENTER, sum, font, self.palette.muted);
                labelled_to = right;
            }
            left = right;
        }

        let line = self.rect.y_range().expand(3.0);
        if let Some(zone) = zone {
            paint_bracket(self.painter, zone, self.rect.bottom() + 2.5, self.palette.ink);
        }
        self.painter.vline(total_x, line, (4.0, self.palette.panel));
        self.painter.vline(total_x, line, (2.0, self.palette.ink));
        segments
    }

    /// The sum at the right end.
    fn span(&self) -> f32 {
        self.sum.max(self.total) as f32
    }

    /// What each pick gets besides its share of the width, so that the smallest is legible. Where that
    /// would take too much of the bar, it is nothing.
    fn base_width(&self) -> f32 {
        let smallest = f32::from(self.picks.iter().copied().min().unwrap_or(1));
        let wanted = (LEGIBLE - smallest * self.rect.width() / self.span() * 0.8).max(0.0);
        if wanted * (self.picks.len() as f32) < self.rect.width() * 0.4 { wanted } else { 0.0 }
    }

    /// Labels the total, and a sum that has gone past it. Returns where the total's label starts.
    fn label_total(&self, total_x: f32, text: String) -> f32 {
        let total =
            self.painter.layout_no_wrap(text, theme::bold(self.label_size), self.palette.ink);
        let mut room_to = self.rect.right();
        let mut overshoot = None;
        if self.sum > self.total {
            let font = theme::regular(self.label_size);
            let label = self.painter.layout_no_wrap(self.sum.to_string(), font, self.palette.muted);
            room_to = self.rect.right() - label.size().x - 8.0;
            overshoot = Some(label);
        }
        let left = (total_x + total.size().x / 2.0).min(room_to) - total.size().x;
        self.paint_label(left, total);
        if let Some(label) = overshoot {
            self.paint_label(self.rect.right() - label.size().x, label);
        }
        left
    }

    /// Returns the stretch that the label takes, which ends before `room_to`.
    fn label_trap(&self, zone: Rangef, room_to: f32) -> Rangef {
        let label = self.painter.layout_no_wrap(
            t!("bar-trap"),
            theme::bold(self.label_size),
            self.palette.ink,
        );
        let width = label.size().x;
        let left = (zone.center() - width / 2.0).min(room_to - width - 8.0).max(self.rect.left());
        self.paint_label(left, label);
        Rangef::new(left, left + width)
    }

    fn paint_label(&self, left: f32, label: Arc<Galley>) {
        let corner = pos2(left, self.labels_y - label.size().y / 2.0);
        self.painter.galley(corner, label, self.palette.ink);
    }

    /// `crossed_at` is where the total's line runs through the pick, if it does.
    fn paint_pick(&self, index: usize, part: Rect, solid: bool, crossed_at: Option<f32>) {
        let player = Player::after(index);
        let (fill, ink) = pick_colors(&self.palette, player, solid);
        let width = part.width() + 1.5;
        let corners = theme::corners(player, self.rect.height() * 0.7);
        let edge = if solid || width < 6.0 { fill } else { self.palette.hue(player).solid };
        self.painter.rect(part, corners, fill, (1.0, edge), StrokeKind::Inside);

        let pick = self.picks[index];
        let needed = if pick < 10 { LEGIBLE - 2.0 } else { LEGIBLE + 7.0 };
        // Where only one of the two fits, the mark is what the tiles cannot tell.
        let text = match self.slips.contains(&index) {
            true if width >= needed + 8.0 => format!("{pick}?"),
            true if width >= LEGIBLE - 4.0 => "?".to_owned(),
            _ if width >= needed => pick.to_string(),
            _ => return,
        };
        // The number stands clear of the total's line, on its wider side.
        let room = match crossed_at {
            Some(x) if x < part.center().x => part.with_min_x(x),
            Some(x) => part.with_max_x(x),
            None => part,
        };
        let font = theme::bold(if width < 24.0 { type_size::NOTE } else { self.label_size + 2.0 });
        self.painter.text(room.center(), Align2::CENTER_CENTER, text, font, ink);
    }
}
