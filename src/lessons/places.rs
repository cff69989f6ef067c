//! The places that a stop steps through, as its keys name them and as a teacher types them.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::{
    formats::screen::{StoredScreen, unless_default},
    game::{input::plain, print::joined},
};

/// Each place from `from` up to `to`, and after those the ones in `then`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Places {
    from: Option<u32>,
    to: Option<u16>,
    then: Vec<u32>,
}

/// Text that is no list of places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadPlaces;

impl Places {
    pub(super) fn read(stored: &StoredScreen) -> Self {
        Self { from: stored.from, to: stored.to, then: stored.then.clone().unwrap_or_default() }
    }

    pub(super) fn write(&self, stored: &mut StoredScreen) {
        stored.from = self.from;
        stored.to = self.to;
        stored.then = unless_default(self.then.clone());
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
}

/// As in `0-9, 13, 17`.
impl fmt::Display for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        match self.run().map(RangeInclusive::into_inner) {
            Some((from, to)) if from < to => parts.push(format!("{from}-{to}")),
            Some((from, _)) => parts.push(from.to_string()),
            None => {}
        }
        parts.extend(self.then.iter().map(u32::to_string));
        f.write_str(&joined(parts, ", "))
    }
}

impl FromStr for Places {
    type Err = BadPlaces;

    fn from_str(text: &str) -> Result<Self, BadPlaces> {
        let text = plain(text);
        let mut parts = text.trim().split_terminator(',');
        let mut places = Self::default();
        let Some(first) = parts.next() else { return Ok(places) };
        if let Some((from, to)) = first.split_once('-') {
            let from: u16 = number(from)?;
            let to: u16 = number(to)?;
            if to < from {
                return Err(BadPlaces);
            }
            places.from = Some(from.into());
            places.to = Some(to);
        } else {
            places.from = Some(number(first)?);
        }
        for part in parts {
            places.then.push(number(part)?);
        }
        Ok(places)
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, BadPlaces> {
    text.trim().parse().or(Err(BadPlaces))
}

#[cfg(test)]
mod tests {
    use super::{BadPlaces, Places};

    #[test]
    fn places_are_read_as_a_teacher_types_them() {
        for (typed, clean) in
            [("0-9, 13,17", "0-9, 13, 17"), (" 4 ", "4"), ("２－５，８", "2-5, 8"), ("", "")]
        {
            assert_eq!(typed.parse::<Places>().unwrap().to_string(), clean);
        }
        for typed in ["5-2", "1, 3-4", "two", "1,,2", "-1", "0-70000"] {
            assert_eq!(typed.parse::<Places>(), Err(BadPlaces), "{typed}");
        }
    }
}
