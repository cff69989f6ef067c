//! The picks of a game as one bar, with running sums and the target.

use egui::{Align2, Rangef, Rect, Role, Sense, Ui, pos2};

use super::{Cut, describe};
use crate::{
    game::{Player, Rules, print::joined},
    gui::theme::{self, Palette},
    text::t,
};

/// The width that a pick needs for its digit.
const LEGIBLE: f32 = 11.0;

/// Draws `picks` from a sum of 0 toward the total. Those after the first `solid` are pale.
pub fn race_bar(ui: &Ui, mut rect: Rect, picks: &[u8], solid: usize, rules: Rules) {
    let total = rules.total();
    let response = ui.interact(rect, ui.make_persistent_id("race bar"), Sense::hover());
    let sentence = || t!("bar", total, picks = joined(picks, ", "));
    describe(&response, Role::Image, sentence);
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let target = painter.layout_no_wrap(
        t!("bar-target", total, misere = rules.misere()),
        theme::bold(12.0),
        palette.ink,
    );
    // A total of 0 or less is drawn like any other, so that it gives nothing away.
    let total = total.max(1);
    let sums_y = rect.cut_bottom(15.0, 3.0).center().y;

    // Each pick gets a little width of its own, if that is enough to make the smallest legible.
    let (sum, count) = (picks.iter().map(|&pick| i64::from(pick)).sum::<i64>(), picks.len() as f32);
    let span = sum.max(total) as f32;
    let smallest = f32::from(picks.iter().copied().min().unwrap_or(1));
    let wanted = (LEGIBLE - smallest * rect.width() / span * 0.8).max(0.0);
    let base = if wanted * count < rect.width() * 0.4 { wanted } else { 0.0 };
    let x_at = |moves: f32, sum: i64| {
        rect.left() + base * moves + (rect.width() - base * count) * sum as f32 / span
    };

    let target_x = x_at(count, total);
    if sum < total {
        painter.rect_filled(rect.with_min_x(x_at(count, sum)), 4.0, palette.wash);
    }

    let overshoot = (sum > total)
        .then(|| painter.layout_no_wrap(sum.to_string(), theme::regular(12.0), palette.muted));
    let right_of_target =
        overshoot.as_ref().map_or(rect.right(), |sum| rect.right() - sum.size().x - 8.0);
    let target_left = (target_x + target.size().x / 2.0).min(right_of_target) - target.size().x;
    for (left, label) in
        [Some((target_left, target)), overshoot.map(|sum| (rect.right() - sum.size().x, sum))]
            .into_iter()
            .flatten()
    {
        painter.galley(pos2(left, sums_y - label.size().y / 2.0), label, palette.ink);
    }

    let (mut so_far, mut left, mut labelled_to) = (0, rect.left(), rect.left() - 8.0);
    for (index, &pick) in picks.iter().enumerate() {
        so_far += i64::from(pick);
        let right = x_at(index as f32 + 1.0, so_far);
        // Picks too thin to see are drawn a few at a time, in the last one's colour.
        if right - left < 2.0 && index + 1 < picks.len() {
            continue;
        }
        let (player, width) = (Player::after(index), right - left);
        let hue = palette.hue(player);
        let (fill, ink) =
            if index < solid { (hue.solid, hue.on_solid) } else { (hue.pale, palette.ink) };
        let part = Rect::from_x_y_ranges(left..=right - (width / 8.0).min(1.5), rect.y_range());
        painter.rect_filled(part, theme::corners(player, rect.height() * 0.7), fill);
        if width >= if pick < 10 { LEGIBLE - 2.0 } else { LEGIBLE + 7.0 } {
            let font = theme::bold(if width < 24.0 { 12.0 } else { 14.0 });
            // The number stands clear of the target's line, on its wider side.
            let sides = [part.with_max_x(target_x), part.with_min_x(target_x)];
            let room =
                if so_far > total { sides[usize::from(target_x < part.center().x)] } else { part };
            painter.text(room.center(), Align2::CENTER_CENTER, pick, font, ink);
        }
        let label = Rangef::new(right - 7.6 * (so_far.ilog10() + 1) as f32, right);
        if so_far < total && label.min > labelled_to + 7.0 && label.max < target_left - 7.0 {
            painter.text(
                pos2(right - 1.0, sums_y),
                Align2::RIGHT_CENTER,
                so_far,
                theme::regular(12.0),
                palette.muted,
            );
            labelled_to = label.max;
        }
        left = right;
    }
    painter.vline(target_x, rect.y_range().expand(3.0), (4.0, palette.card));
    painter.vline(target_x, rect.y_range().expand(3.0), (2.0, palette.ink));
    if (1..=64).contains(&picks.len()) {
        response.on_hover_text(sentence());
    }
}
