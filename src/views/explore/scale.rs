//! Steps of colour for the lengths or the counts that are on screen.

use std::collections::BTreeSet;

use egui::Color32;

use super::Layer;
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
        let mut starts = Vec::new();
        for step in 0..count {
            // Of openings the small counts are the telling ones, so their steps widen toward the top.
            let rank = if layer == Layer::Openings {
                (values.len() as f32).powf(step as f32 / count as f32).round() as usize - 1
            } else {
                values.len() * step / count
            };
            // Rounding could give the first few steps the same value.
            starts.push(rank.max(step));
        }

        let mut steps = Vec::new();
        for (step, &start) in starts.iter().enumerate() {
            let lowest = values[start];
            let next = starts.get(step + 1).copied();
            let highest = values[next.unwrap_or(values.len()) - 1];
            let label = if highest <= lowest {
                lowest.to_string()
            } else if next.is_some() {
                format!("{lowest}–{highest}")
            } else {
                format!("{lowest}+")
            };
            steps.push(ColorStep { lowest: lowest.into(), label, color: shade(hue, step, count) });
        }
        Self { steps }
    }

    /// A step for each power of ten.
    pub fn of_calls(hue: Hue) -> Self {
        const LABELS: [&str; 8] =
            ["1–9", "10–99", "100–999", "1k–10k", "10k–100k", "100k–1M", "1M–10M", "10M+"];
        let mut steps = Vec::new();
        for (power, label) in LABELS.into_iter().enumerate() {
            let color = shade(hue, power, LABELS.len());
            steps.push(ColorStep {
                lowest: 10_u64.pow(power as u32),
                label: label.to_owned(),
                color,
            });
        }
        Self { steps }
    }

    /// `None` below the lowest step.
    #[inline]
    pub fn color(&self, value: u64) -> Option<Color32> {
        self.steps.iter().rfind(|step| step.lowest <= value).map(|step| step.color)
    }
}

/// The steps run from one end of the hue's scale to the other, with its solid colour halfway.
pub fn shade(hue: Hue, step: usize, count: usize) -> Color32 {
    let [lowest, highest] = hue.scale;
    let halves = if count == 1 { 1.0 } else { 2.0 * step as f32 / (count - 1) as f32 };
    if halves < 1.0 {
        lowest.lerp_to_gamma(hue.solid, halves)
    } else {
        hue.solid.lerp_to_gamma(highest, halves - 1.0)
    }
}
