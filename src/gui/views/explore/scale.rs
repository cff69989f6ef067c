//! Steps of colour for the lengths or the counts that are on screen.

use std::collections::BTreeSet;

use egui::Color32;

use crate::gui::theme::Hue;

/// More steps of one hue cannot be told apart.
const STEPS: usize = 6;

/// Each step's lowest value, and its colour.
#[derive(Default)]
pub struct Scale(pub Vec<(u32, Color32)>);

impl Scale {
    /// The steps widen toward the top, since the small values are the telling ones.
    pub fn new(values: &BTreeSet<u32>, hue: Hue) -> Self {
        let (values, steps) = (Vec::from_iter(values), values.len().min(STEPS));
        let step = |step: usize| {
            let rank = (values.len() as f32).powf(step as f32 / steps as f32).round() as usize - 1;
            let share = if steps == 1 { 1.0 } else { 2.0 * step as f32 / (steps - 1) as f32 };
            let color = if share < 1.0 {
                hue.scale[0].lerp_to_gamma(hue.solid, share)
            } else {
                hue.solid.lerp_to_gamma(hue.scale[1], share - 1.0)
            };
            (*values[rank.max(step)], color)
        };
        Self((0..steps).map(step).collect())
    }

    #[inline]
    pub fn color(&self, value: u32) -> Option<Color32> {
        self.0.iter().rfind(|&&(lowest, _)| lowest <= value).map(|&(_, color)| color)
    }
}
