//! Lessons, format 1. The names here are those of the file.

use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::state::{
    Alignment, Formulas, Hints, Layer, MapOptions, Panel, Parity, Picture, PlayOptions, Reveal,
    SearchOptions, Seat, Settings, View,
};
use crate::{
    analysis::formula::{parse_axis, parse_truth},
    formats::lesson::{LessonError, load, parse},
    game::{Position, limits},
    solver::Style,
    text::{Language, formula, t},
};

const VERSION: u64 = 1;

/// The built-in lessons: the name, the file, and the title and the captions in Chinese, a line each.
pub const LESSONS: [(&str, &str, &str); 2] = [
    (
        "memoization",
        include_str!("../../../assets/lessons/memoization.toml"),
        include_str!("../../../assets/lessons/memoization.zh.txt"),
    ),
    (
        "playground",
        include_str!("../../../assets/lessons/playground.toml"),
        include_str!("../../../assets/lessons/playground.zh.txt"),
    ),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[serde(deserialize_with = "version")]
    version: u64,
    #[serde(default, deserialize_with = "caption")]
    pub title: String,
    #[serde(rename = "stop")]
    pub stops: Vec<Stop>,
    /// Its index in [`LESSONS`], and the language that it is in.
    #[serde(skip)]
    built_in: Option<(usize, Language)>,
}

/// One screen, and the stages that PageDown takes it through. An option that is left out has its
/// default, whatever the user's own setting is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Stop {
    #[serde(default, deserialize_with = "caption")]
    pub caption: String,
    pub game: Position,
    #[serde(default)]
    pub view: View,
    reveal: Option<Revealed>,
    reveal_to: Option<Revealed>,
    /// A place is a number of moves in Play, of sums in Strategy, and a step in Search.
    from: Option<u32>,
    to: Option<u16>,
    then: Option<Vec<u32>>,
    pub opening: Option<u8>,
    enlarged: Option<bool>,

    layer: Option<Layer>,
    axis: Option<Alignment>,
    #[serde(default, deserialize_with = "axis")]
    axis_formula: Option<String>,
    parity: Option<Parity>,
    rows: Option<[u8; 2]>,
    every_opening: Option<bool>,
    #[serde(default, rename = "where", deserialize_with = "truth")]
    filter: Option<String>,
    #[serde(default, deserialize_with = "truth")]
    claim: Option<String>,

    first: Option<Seat>,
    second: Option<Seat>,
    hints: Option<Hints>,
    pub grid: Option<bool>,

    style: Option<Style>,
    memo: Option<bool>,
    picture: Option<Picture>,
    panel: Option<Panel>,
}

/// [`Reveal`] under the file's names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Revealed {
    Nothing,
    Verdict,
    Moves,
    Strip,
    Map,
    Everything,
}

const STAGES: [(Revealed, Reveal); 6] = [
    (Revealed::Nothing, Reveal::Nothing),
    (Revealed::Verdict, Reveal::Verdict),
    (Revealed::Moves, Reveal::Moves),
    (Revealed::Strip, Reveal::Strip),
    (Revealed::Map, Reveal::Map),
    (Revealed::Everything, Reveal::Everything),
];

/// Reads a value and refuses it, at its own line, if `problem` finds one.
fn checked<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
    problem: impl Fn(&T) -> Option<String>,
) -> Result<T, D::Error> {
    let value = T::deserialize(from)?;
    problem(&value).map_or(Ok(value), |problem| Err(D::Error::custom(problem)))
}

fn version<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    checked(from, |&version: &u64| {
        (version != VERSION).then(|| t!("lesson-version", version, known = VERSION))
    })
}

fn caption<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let limit = limits::CAPTION_CHARACTERS;
    checked(from, |text: &String| text.chars().nth(limit).map(|_| t!("lesson-caption-long", limit)))
}

fn truth<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    checked(from, |text: &Option<String>| {
        parse_truth(text.as_ref()?).err().as_ref().map(formula::error)
    })
}

fn axis<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    checked(from, |text: &Option<String>| {
        parse_axis(text.as_ref()?).err().as_ref().map(formula::error)
    })
}

impl Default for Lesson {
    fn default() -> Self {
        Self { version: VERSION, title: String::new(), stops: Vec::new(), built_in: None }
    }
}

impl Lesson {
    /// A built-in lesson by its name, or else a file.
    ///
    /// # Errors
    /// If the file cannot be read, has a mistake, or has no stop.
    pub fn find(name: &Path) -> Result<Self, LessonError> {
        let index = LESSONS.iter().position(|(known, ..)| name.as_os_str() == *known);
        let lesson: Self = index.map_or_else(|| load(name), Self::built_in)?;
        if lesson.stops.is_empty() {
            Err(LessonError::Mistake(1, t!("lesson-no-stops")))
        } else {
            Ok(lesson)
        }
    }

    fn built_in(index: usize) -> Result<Self, LessonError> {
        let ((_, file, chinese), language) = (LESSONS[index], Language::current());
        let mut lesson = Self { built_in: Some((index, language)), ..parse(file)? };
        let texts = [&mut lesson.title]
            .into_iter()
            .chain(lesson.stops.iter_mut().map(|stop| &mut stop.caption));
        for (text, line) in texts.zip(chinese.lines()).filter(|_| language == Language::Zh) {
            line.clone_into(text);
        }
        Ok(lesson)
    }

    /// Puts a built-in lesson into the current language.
    pub(in crate::state) fn follow_language(&mut self) {
        let stale = self.built_in.filter(|&(_, language)| language != Language::current());
        if let Some(Ok(lesson)) = stale.map(|(index, _)| Self::built_in(index)) {
            *self = lesson;
        }
    }

    pub fn to_file(&self) -> Option<String> {
        toml::to_string(self).ok()
    }

    pub(in crate::state) fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

fn unless_default<T: Default + PartialEq>(value: T) -> Option<T> {
    Some(value).filter(|value| *value != T::default())
}

impl Stop {
    /// The screen with these settings, at the place `from`. In Play, `game` may have more moves to
    /// step through. Answers that are hidden are revealed as far as the moves.
    pub(in crate::state) fn of(game: Position, settings: &Settings, from: usize) -> Self {
        let Settings { view, map, play, search, reveal, ref formulas, .. } = *settings;
        let named = |reveal: Reveal| {
            Some(STAGES[reveal as usize].0).filter(|_| reveal != Reveal::Everything)
        };
        let typed = |text: &String| {
            Some(text.clone())
                .filter(|_| formulas.open && parse_truth(text).is_ok_and(|parsed| parsed.is_some()))
        };
        let (moves, from) = (game.played().len(), unless_default(from as u32));
        let stop = Self {
            game,
            view,
            reveal: named(reveal),
            reveal_to: named(Reveal::Moves).filter(|_| reveal < Reveal::Moves),
            ..Self::default()
        };
        match view {
            View::Explore => Self {
                enlarged: unless_default(map.enlarged),
                layer: unless_default(map.layer),
                axis: unless_default(map.alignment),
                axis_formula: Some(formulas.axis.clone())
                    .filter(|axis| map.alignment == Alignment::Formula && parse_axis(axis).is_ok()),
                parity: unless_default(map.parity),
                rows: map.rows,
                every_opening: unless_default(map.openings),
                filter: typed(&formulas.filter),
                claim: typed(&formulas.claim),
                ..stop
            },
            View::Play => Self {
                from: from.or(Some(0)),
                to: Some(moves as u16),
                first: Some(play.first),
                second: Some(play.second),
                hints: unless_default(play.hints),
                ..stop
            },
            View::Strategy => Self { from, ..stop },
            View::Search => Self {
                from,
                enlarged: unless_default(search.enlarged),
                style: unless_default(search.style),
                memo: (!search.memo).then_some(false),
                picture: unless_default(search.picture()),
                panel: unless_default(search.panel),
                ..stop
            },
            View::Check => stop,
        }
    }

    /// The settings for this stop, with the look and the saved patterns of `own`.
    pub(in crate::state) fn settings(&self, own: &Settings, reveal: Reveal) -> Settings {
        let (enlarged, text) = (self.enlarged.unwrap_or(false), |text: &Option<String>| {
            text.clone().unwrap_or_default()
        });
        let alignment = self
            .axis
            .or(self.axis_formula.as_ref().map(|_| Alignment::Formula))
            .unwrap_or_default();
        let search = SearchOptions {
            style: self.style.unwrap_or_default(),
            memo: self.memo.unwrap_or(true),
            from_play: !self.game.played().is_empty(),
            panel: self.panel.unwrap_or_default(),
            enlarged,
            ..own.search
        };
        Settings {
            view: self.view,
            reveal,
            map: MapOptions {
                layer: self.layer.unwrap_or_default(),
                alignment,
                parity: self.parity.unwrap_or_default(),
                enlarged,
                openings: self.every_opening.unwrap_or(false),
                rows: self.rows,
            },
            play: PlayOptions {
                first: self.first.unwrap_or_default(),
                second: self.second.unwrap_or_default(),
                hints: self.hints.unwrap_or_default(),
                ..own.play
            },
            search: search.showing(self.picture.unwrap_or_default()),
            formulas: Formulas {
                open: self.filter.is_some() || self.claim.is_some(),
                filter: text(&self.filter),
                claim: text(&self.claim),
                axis: text(&self.axis_formula),
                saved: own.formulas.saved.clone(),
            },
            ..own.clone()
        }
    }

    /// The place and what is revealed, stage by stage: first the places, then the answers. Stages
    /// that would look the same as the one before are left out. `last` is the last place there is.
    pub(in crate::state) fn stages(&self, last: usize) -> Vec<(usize, Reveal)> {
        let reveal = |named: Option<Revealed>| named.map(|named| STAGES[named as usize].1);
        let first = reveal(self.reveal).unwrap_or(if self.reveal_to.is_some() {
            Reveal::Nothing
        } else {
            Reveal::Everything
        });
        let from = self
            .from
            .map_or(if self.view == View::Play && self.to.is_none() { last } else { 0 }, |from| {
                from as usize
            });
        let later = (from + 1..=self.to.unwrap_or(0).into())
            .chain(self.then.iter().flatten().map(|&place| place as usize));
        let mut stages: Vec<_> =
            [from].into_iter().chain(later).map(|place| (place.min(last), first)).collect();
        stages.dedup();

        let shows = |stage: &Reveal| match (self.view, self.picture.unwrap_or_default()) {
            (View::Explore, _) => true,
            (View::Play, _) => {
                *stage == Reveal::Verdict
                    || *stage == Reveal::Moves
                        && self.hints.is_some_and(|hints| hints != Hints::Off)
            }
            (View::Strategy, _) => *stage <= Reveal::Moves,
            (View::Search, Picture::Twins) => *stage == Reveal::Verdict,
            (View::Search, picture) => *stage == Reveal::Moves && picture == Picture::Counts,
            (View::Check, _) => false,
        };
        let (end, until) = (stages[stages.len() - 1].0, reveal(self.reveal_to).unwrap_or(first));
        let answers =
            STAGES.iter().map(|&(_, stage)| stage).filter(|&stage| first < stage && stage <= until);
        stages.extend(answers.filter(shows).map(|stage| (end, stage)));
        stages
    }
}
