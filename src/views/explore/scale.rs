//! Steps of colour for the lengths or the counts that are on screen.

use std::collections::BTreeSet;

use egui::Color32;

use super::Layer;
use crate::{
    game::limits,
    text::t,
    widgets::{ColorStep, Swatch, theme::Hue},
};

/// More steps of one hue cannot be told apart.
const STEPS: usize = 6;

pub struct Scale {
    /// From the lowest values up.
    steps: Vec<ColorStep>,
    /// Which of them a cell has had, as bits.
    used: u8,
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
            } else if step == 0 {
                0
            } else {
                // A win at once is no game yet, so the shortest length has a step of its own.
                1 + (values.len() - 1) * (step - 1) / (count - 1)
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
        Self { steps, used: 0 }
    }

    /// A step for each power of ten.
    pub fn of_calls(hue: Hue) -> Self {
        let labels = ["1–9", "10–99", "100–999", "1k–10k", "10k–100k", "100k–1M", "1M–10M", "10M+"];
        let powers = (0..).map(|power| 10_u64.pow(power));
        Self::with_steps(&labels.into_iter().zip(powers).collect::<Vec<_>>(), hue)
    }

    /// From a reason alone to more than can be read. In the large rows, all that is known of a long
    /// proof is that it is long.
    pub fn of_cases(hue: Hue, has_large_rows: bool) -> Self {
        let reason = t!("legend-reason");
        let long = limits::SEARCHED_CASES + 1;
        let mut steps = vec![(reason.as_str(), 0), ("1–20", 1), ("21–200", 21)];
        if has_large_rows {
            steps.push(("201+", long));
        } else {
            steps.extend([("201–10k", long), ("10k+", 10_001)]);
        }
        Self::with_steps(&steps, hue)
    }

    /// Each has its label and its lowest value.
    fn with_steps(labelled: &[(&str, u64)], hue: Hue) -> Self {
        let mut steps = Vec::new();
        for (step, &(label, lowest)) in labelled.iter().enumerate() {
            let color = shade(hue, step, labelled.len());
            steps.push(ColorStep { lowest, label: label.to_owned(), color });
        }
        Self { steps, used: 0 }
    }

    /// `None` below the lowest step.
    #[inline]
    pub fn color(&mut self, value: u64) -> Option<Color32> {
        let step = self.steps.iter().rposition(|step| step.lowest <= value)?;
        self.used |= 1 << step;
        Some(self.steps[step].color)
    }

    /// It has only the steps that a cell has had.
    pub fn swatch(&self) -> Swatch {
        let mut steps = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            if self.used & (1 << index) != 0 {
                steps.push(step.clone());
            }
        }
        Swatch::Steps(steps)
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
