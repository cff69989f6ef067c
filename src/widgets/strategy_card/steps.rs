//! A card's numbered steps.

use std::sync::Arc;

use egui::{Align2, Galley, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use crate::{
    game::Player,
    text::card::StepText,
    widgets::theme::{self, Palette, type_size},
};

/// The step's number in its disc, and the gap after it.
const NUMBER_WIDTH: f32 = 30.0;
const GAP: f32 = 18.0;
const TITLE_HEIGHT: f32 = 22.0;

/// Its places are measured from the corner of all the steps.
struct PlacedStep {
    corner: Vec2,
    title: Arc<Galley>,
    detail_corner: Vec2,
    detail: Arc<Galley>,
}

pub struct Steps {
    placed: Vec<PlacedStep>,
    scale: f32,
}

impl Steps {
    /// Whichever way is lower, if both fit.
    pub fn compact(ui: &Ui, steps: &[StepText], width: f32, scale: f32) -> Self {
        let across = Self::side_by_side(ui, steps, width, scale);
        let down = Self::one_below_another(ui, steps, width, scale);
        let fits_across = across
            .placed
            .last()
            .is_none_or(|last| last.detail_corner.x + last.title.size().x <= width + 1.0);
        if fits_across && across.height() <= down.height() { across } else { down }
    }

    /// Each step gets the room for its title, and the rest goes to the details by their length.
    fn side_by_side(ui: &Ui, steps: &[StepText], width: f32, scale: f32) -> Self {
        let margins = (NUMBER_WIDTH + GAP) * scale;
        let for_titles: f32 =
            steps.iter().map(|step| title(ui, step, scale).size().x + margins).sum();
        let left_over = (width + GAP * scale - for_titles).max(0.0);
        // A step with no detail has a small share too, which spreads the steps out.
        let weight = |step: &StepText| step.detail.len() as f32 + 10.0;
        let all_weights: f32 = steps.iter().map(weight).sum();

        let mut placed = Vec::new();
        let mut corner = Vec2::ZERO;
        for step in steps {
            let title = title(ui, step, scale);
            let text_width = title.size().x + left_over * weight(step) / all_weights;
            let detail = detail(ui, step, text_width.min(440.0 * scale), scale);
            let detail_corner = corner + vec2(NUMBER_WIDTH, TITLE_HEIGHT + 2.0) * scale;
            placed.push(PlacedStep { corner, title, detail_corner, detail });
            corner.x += text_width + margins;
        }
        Self { placed, scale }
    }

    pub fn one_below_another(ui: &Ui, steps: &[StepText], width: f32, scale: f32) -> Self {
        let mut placed = Vec::new();
        let mut corner = Vec2::ZERO;
        for step in steps {
            let title = title(ui, step, scale);
            let detail_corner =
                corner + vec2(NUMBER_WIDTH + 16.0, 3.5) * scale + Vec2::X * title.size().x;
            let detail = detail(ui, step, width - detail_corner.x, scale);
            let height = ((TITLE_HEIGHT + 3.0) * scale).max(detail.size().y + 5.0 * scale);
            placed.push(PlacedStep { corner, title, detail_corner, detail });
            corner.y += height;
        }
        Self { placed, scale }
    }

    pub fn height(&self) -> f32 {
        let mut height: f32 = 0.0;
        for step in &self.placed {
            height = height.max(step.corner.y + TITLE_HEIGHT * self.scale);
            if !step.detail.is_empty() {
                height = height.max(step.detail_corner.y + step.detail.size().y);
            }
        }
        height
    }

    /// The step that is `lit`, counted from 0, has the colour of the card's `owner`.
    pub fn paint(&self, ui: &Ui, origin: Pos2, lit: Option<usize>, owner: Player) {
        let palette = Palette::of(ui);
        let hue = palette.hue(owner);
        let painter = ui.painter();
        let radius = TITLE_HEIGHT * self.scale / 2.0;
        for (index, step) in self.placed.iter().enumerate() {
            let middle = origin + step.corner + vec2(radius, radius);
            if lit == Some(index) {
                let width = (NUMBER_WIDTH + 7.0) * self.scale + step.title.size().x;
                let band = Rect::from_min_size(origin + step.corner, vec2(width, 2.0 * radius))
                    .expand(1.5);
                painter.rect(
                    band,
                    band.height() / 2.0,
                    hue.pale,
                    (1.5, hue.solid),
                    StrokeKind::Inside,
                );
            }
            painter.circle_filled(middle, radius - 1.5, palette.ink);
            let font = theme::bold((type_size::SMALL * self.scale).floor());
            painter.text(middle, Align2::CENTER_CENTER, index + 1, font, palette.panel);

            let to_title = vec2(NUMBER_WIDTH * self.scale, radius - step.title.size().y / 2.0);
            painter.galley(origin + step.corner + to_title, step.title.clone(), palette.ink);
            painter.galley(origin + step.detail_corner, step.detail.clone(), palette.muted);
        }
    }
}

fn title(ui: &Ui, step: &StepText, scale: f32) -> Arc<Galley> {
    let font = theme::bold((14.5 * scale).floor());
    ui.painter().layout_no_wrap(step.title.clone(), font, Palette::of(ui).ink)
}

fn detail(ui: &Ui, step: &StepText, width: f32, scale: f32) -> Arc<Galley> {
    let font = theme::regular((type_size::SMALL * scale).floor());
    ui.painter().layout(step.detail.clone(), font, Palette::of(ui).muted, width)
}
