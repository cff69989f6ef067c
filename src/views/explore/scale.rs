//! Steps of colour for the lengths or the counts that are on screen.

use std::collections::BTreeSet;

use egui::Color32;

use super::logic::Layer;
use crate::widgets::{ColorStep, theme::Hue};

/// More steps of one hue cannot be told apart.
const STEPS: usize = 6;

pub struct Scale {
    /// From the lowest values up.
    pub steps: Vec<ColorStep>,
}

impl Scale {
    pub fn new(values: &BTreeSet<u32>, hue: Hue, layer: Layer) -> Self {
        let values: Vec<u32> = values.iter().copied().collect();
        let count = values.len().min(STEPS);
        let mut steps = Vec::new();
        for step in 0..count {
            // Of openings the small counts are the telling ones, so their steps widen toward the top.
            let rank = if layer == Layer::Openings {
                (values.len() as f32).powf(step as f32 / count as f32).round() as usize - 1
            } else {
                values.len() * step / count
            };
            // Rounding could give the first few steps the same value.
            let lowest = values[rank.max(step)];
            steps.push(ColorStep { lowest, color: shade(hue, step, count) });
        }
        Self { steps }
    }

    /// `None` below the lowest step.
    #[inline]
    pub fn color(&self, value: u32) -> Option<Color32> {
        self.steps.iter().rfind(|step| step.lowest <= value).map(|step| step.color)
    }
}

/// The steps run from one end of the hue's scale to the other, with its solid colour halfway.
fn shade(hue: Hue, step: usize, count: usize) -> Color32 {
    let [lowest, highest] = hue.scale;
    let halves = if count == 1 { 1.0 } else { 2.0 * step as f32 / (count - 1) as f32 };
    if halves < 1.0 {
        lowest.lerp_to_gamma(hue.solid, halves)
    } else {
        hue.solid.lerp_to_gamma(highest, halves - 1.0)
    }
}
