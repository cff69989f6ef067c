//! The settings of format 2, and their migration. Format 1 has fewer keys, and reads the same way.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    StoredFormulas, StoredGame, StoredOwnLesson, StoredPattern, StoredSettings, StoredVariation,
    StoredWindow,
};
use crate::{
    formats::{
        choices::{Alignment, Hints, Layer, Panel, Parity, Picture, Reveal, Seat, Theme, ViewId},
        screen::{StoredScreen, unless_default},
    },
    game::Position,
    solver::Style,
    text::Language,
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OldSettings {
    theme: Theme,
    language: Option<Language>,
    projector: bool,
    window: Option<StoredWindow>,
    folder: Option<String>,
    game: Option<OldGame>,
    shelf: Vec<OldGame>,
    view: ViewId,
    reveal: OldReveal,
    map: OldMap,
    play: OldPlay,
    search: OldSearch,
    formulas: OldFormulas,
    lesson: StoredOwnLesson,
}

#[derive(Deserialize)]
struct OldGame {
    code: Position,
    #[serde(default)]
    cursor: usize,
    #[serde(default)]
    unseen: usize,
    #[serde(default)]
    variations: Vec<Position>,
}

/// In this format `map` means that nothing is hidden, and the last stage is `whole-map`.
#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OldReveal {
    Nothing,
    Verdict,
    Moves,
    Strip,
    WholeMap,
    #[default]
    Map,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldMap {
    layer: Layer,
    alignment: Alignment,
    parity: Parity,
    enlarged: bool,
    openings: bool,
    rows: Option<[u8; 2]>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldPlay {
    first: Seat,
    second: Option<Seat>,
    hints: Hints,
    pace_ms: Option<u16>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
#[allow(clippy::struct_excessive_bools, reason = "they are the keys of a released format")]
struct OldSearch {
    style: Style,
    memo: Option<bool>,
    from_play: bool,
    comparing: bool,
    twins: bool,
    enlarged: bool,
    panel: Option<Panel>,
    steps_per_second: Option<u16>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldFormulas {
    open: bool,
    filter: String,
    claim: String,
    axis: String,
    /// By name, a filter and a claim.
    saved: BTreeMap<String, [String; 2]>,
}

impl OldSettings {
    pub fn migrate(self) -> StoredSettings {
        let OldFormulas { open, filter, claim, axis, saved } = self.formulas;
        let mut patterns = BTreeMap::new();
        for (name, [filter, claim]) in saved {
            patterns.insert(name, StoredPattern { filter, claim });
        }
        StoredSettings {
            earlier_lessons: Vec::new(),
            theme: self.theme,
            language: self.language,
            projector: self.projector,
            pace_ms: self.play.pace_ms,
            steps_per_second: self.search.steps_per_second,
            window: self.window,
            folder: self.folder,
            patterns,
            completed_levels: Vec::new(),
            unsaved_patterns: Vec::new(),
            game: self.game.map(OldGame::migrate),
            shelf: self.shelf.into_iter().map(OldGame::migrate).collect(),
            view: self.view,
            reveal: self.reveal.migrate(),
            options: BTreeMap::from([
                ("explore".to_owned(), self.map.migrate()),
                ("play".to_owned(), self.play.migrate()),
                ("search".to_owned(), self.search.migrate()),
            ]),
            formulas: StoredFormulas { open, filter, claim, axis },
            search_from_play: self.search.from_play,
            lesson: self.lesson,
        }
    }
}

impl OldGame {
    fn migrate(self) -> StoredGame {
        let variations = self.variations.into_iter();
        StoredGame {
            code: self.code,
            cursor: self.cursor,
            unseen: self.unseen,
            variations: variations.map(|code| StoredVariation { code, unseen: 0 }).collect(),
        }
    }
}

impl OldReveal {
    fn migrate(self) -> Reveal {
        match self {
            Self::Nothing => Reveal::Nothing,
            Self::Verdict => Reveal::Verdict,
            Self::Moves => Reveal::Moves,
            Self::Strip => Reveal::Strip,
            Self::WholeMap => Reveal::Map,
            Self::Map => Reveal::Everything,
        }
    }
}

impl OldMap {
    fn migrate(&self) -> StoredScreen {
        StoredScreen {
            enlarged: unless_default(self.enlarged),
            layer: unless_default(self.layer),
            axis: unless_default(self.alignment),
            parity: unless_default(self.parity),
            rows: self.rows,
            every_opening: unless_default(self.openings),
            ..StoredScreen::default()
        }
    }
}

impl OldPlay {
    fn migrate(&self) -> StoredScreen {
        StoredScreen {
            first: unless_default(self.first),
            second: unless_default(self.second.unwrap_or(Seat::Perfect)),
            hints: unless_default(self.hints),
            ..StoredScreen::default()
        }
    }
}

impl OldSearch {
    fn migrate(&self) -> StoredScreen {
        let picture = if self.comparing {
            Picture::Counts
        } else if self.twins {
            Picture::Twins
        } else {
            Picture::Tree
        };
        StoredScreen {
            enlarged: unless_default(self.enlarged),
            style: unless_default(self.style),
            memo: if self.memo == Some(false) { Some(false) } else { None },
            picture: unless_default(picture),
            panel: unless_default(self.panel.unwrap_or(Panel::Code)),

            ..StoredScreen::default()
        }
    }
}
