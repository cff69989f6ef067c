//! The places that a stop steps through, as its keys name them and as a teacher types them.

use std::ops::RangeInclusive;

use crate::{
    document::Stop,
    game::{input::plain, print::joined},
};

/// Each place from `from` up to `to`, and after those the ones in `then`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Places {
    from: Option<u32>,
    to: Option<u16>,
    then: Vec<u32>,
}

/// Why some text is no list of places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPlaces {
    Unreadable,
    /// A number is outside these, as the screen counts.
    Outside {
        first: usize,
        last: usize,
    },
}

/// A run after the first is stored place by place, so it cannot be as long.
const LONGEST_LATER_RUN: usize = 1000;

impl Places {
    pub fn read(stop: &Stop) -> Self {
        Self { from: stop.from, to: stop.to, then: stop.then.clone() }
    }

    pub fn write(&self, stop: &mut Stop) {
        stop.from = self.from;
        stop.to = self.to;
        stop.then.clone_from(&self.then);
    }

    /// The run at the start, unless it is left to the view.
    fn run(&self) -> Option<RangeInclusive<usize>> {
        if self.from.is_none() && self.to.is_none() {
            return None;
        }
        let from = self.from.unwrap_or(0) as usize;
        Some(from..=from.max(self.to.unwrap_or(0).into()))
    }

    /// There is at least one.
    pub(super) fn list(&self, usual: RangeInclusive<usize>) -> Vec<usize> {
        let mut places: Vec<usize> = self.run().unwrap_or(usual).collect();
        places.extend(self.then.iter().map(|&place| place as usize));
        places
    }

    /// The same places, with nothing left to the view.
    pub(super) fn spelled_out(&self, usual: &RangeInclusive<usize>) -> Self {
        if self.run().is_some() {
            return self.clone();
        }
        Self { from: Some(*usual.start() as u32), to: Some(*usual.end() as u16), ..self.clone() }
    }

    /// As in `0-9, 13, 20-22`, where the screen calls the first place `first`.
    pub fn written(&self, first: usize) -> String {
        let mut runs: Vec<RangeInclusive<usize>> = self.run().into_iter().collect();
        let later: Vec<usize> = self.then.iter().map(|&place| place as usize).collect();
        for run in later.chunk_by(|one, next| one + 1 == *next) {
            runs.push(run[0]..=run[run.len() - 1]);
        }
        let mut parts = Vec::new();
        for run in runs {
            let from = run.start() + first;
            let to = run.end() + first;
            parts.push(if from < to { format!("{from}-{to}") } else { from.to_string() });
        }
        joined(parts, ", ")
    }

    /// The reverse of [`Self::written`], for a stop whose places end at `last`.
    ///
    /// # Errors
    /// If the text is no such list.
    pub fn typed(text: &str, first: usize, last: usize) -> Result<Self, BadPlaces> {
        let place = |text: &str| -> Result<u32, BadPlaces> {
            let number: u32 = text.trim().parse().or(Err(BadPlaces::Unreadable))?;
            let outside = BadPlaces::Outside { first, last: last.saturating_add(first) };
            let place = number.checked_sub(first as u32).ok_or(outside)?;
            if place as usize > last { Err(outside) } else { Ok(place) }
        };
        let mut places = Self::default();
        for part in plain(text).trim().split_terminator(',') {
            let (from, to) = part.split_once('-').unwrap_or((part, part));
            let run = place(from)?..=place(to)?;
            if run.is_empty() {
                return Err(BadPlaces::Unreadable);
            }
            if places.from.is_some() {
                if run.clone().count() > LONGEST_LATER_RUN {
                    return Err(BadPlaces::Unreadable);
                }
                places.then.extend(run);
                continue;
            }
            places.from = Some(*run.start());
            if run.start() < run.end() {
                places.to = Some(u16::try_from(*run.end()).or(Err(BadPlaces::Unreadable))?);
            }
        }
        Ok(places)
    }
}

#[cfg(test)]
mod tests {
    use super::{BadPlaces, Places};

    #[test]
    fn places_are_read_as_a_teacher_types_them() {
        for (typed, clean) in [
            ("1-9, 13,17", "1-9, 13, 17"),
            (" 4 ", "4"),
            ("２－５，８", "2-5, 8"),
            ("15, 20-22", "15, 20-22"),
            ("", ""),
        ] {
            assert_eq!(Places::typed(typed, 1, 30).unwrap().written(1), clean);
        }
        assert_eq!(Places::typed("15, 20-21", 1, 30).unwrap().list(0..=0), [14, 19, 20]);
        for typed in ["5-2", "two", "1,,2", "-1", "0-70000"] {
            assert_eq!(Places::typed(typed, 0, usize::MAX), Err(BadPlaces::Unreadable), "{typed}");
        }
        for typed in ["0", "1, 32", "30-32"] {
            assert_eq!(
                Places::typed(typed, 1, 30),
                Err(BadPlaces::Outside { first: 1, last: 31 }),
                "{typed}"
            );
        }
    }
}
