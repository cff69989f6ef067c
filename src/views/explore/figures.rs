//! What Explore offers for export.

use std::sync::Arc;

use egui::{Align2, Rect, Ui};

use super::{
    logic::{Layer, MapPicture, Parity, built_in_pattern},
    map::{self, Extent},
    moves::opening_tiles,
    openings, strip, tally,
};
use crate::{
    analysis::{Cell, Detail, sweep::REUSE_ROW_END},
    formats::csv::{write_cells, write_counts},
    game::Position,
    session::{Map, Moves, State},
    text::{about, t, wording},
    views::common::{
        context::ViewContext,
        data_file::{Contents, DataFile, game_file_name},
        figure::{BAR_HEIGHT, Captions, FULL_HEIGHT, Figure},
        line::{draw_line, line_text},
        parts::PAPER_POSITION_HEIGHT,
    },
    widgets::{self, Cut},
    work::row_games,
};

pub const FIGURES: &[Figure] = &[MAP, WHOLE_MAP, OPENINGS, STRIP, LINE];
pub const FILES: &[DataFile] = &[MAP_DATA, ROW_COUNTS, LISTED_GAMES, LINE_TEXT];

const MAP: Figure = Figure {
    id: "map",
    height: FULL_HEIGHT,
    is_on_screen: shows_map,
    captions: |state| {
        let options = state.screen.explore.map;
        let mut lines = vec![rules_line(state, options.parity)];
        lines.extend(formula_lines(state));
        Captions { title: about("layer", options.layer, "title"), lines, findings: findings(state) }
    },
    draw: |ui, rect, cx| {
        if let Some(shown) = cx.shown.map {
            map::draw(ui, rect, cx, shown, Extent::AsZoomed);
        }
    },
};

const WHOLE_MAP: Figure = Figure {
    id: "whole-map",
    draw: |ui, rect, cx| {
        if let Some(shown) = cx.shown.map {
            map::draw(ui, rect, cx, shown, Extent::Whole);
        }
    },
    ..MAP
};

const OPENINGS: Figure = Figure {
    id: "openings",
    height: FULL_HEIGHT,
    is_on_screen: |state| state.shown().map.is_some() && !shows_map(state),
    captions: |state| {
        let mut lines = vec![rules_line(state, Parity::All)];
        lines.extend(formula_lines(state));
        Captions {
            title: t!("openings-map", max = state.rules().max()),
            lines,
            findings: findings(state),
        }
    },
    draw: |ui, rect, cx| {
        if let Some(map) = cx.shown.map {
            openings::draw(ui, rect, cx, map);
        }
    },
};

const STRIP: Figure = Figure {
    id: "strip",
    height: BAR_HEIGHT + 24.0,
    is_on_screen: |state| state.shown().strip.is_some(),
    captions: |state| Captions {
        title: t!("strip", max = state.rules().max()),
        lines: vec![rules_line(state, Parity::All)],
        findings: Vec::new(),
    },
    draw: |ui, rect, cx| {
        if let Some(row) = cx.shown.strip {
            strip::draw(ui, rect, cx, row);
        }
    },
};

const LINE: Figure = Figure {
    id: "line",
    height: BAR_HEIGHT,
    is_on_screen: |state| line(state).is_some_and(|line| !line.is_empty()),
    captions: |state| Captions::of_game("line", &Position::new(state.rules())),
    draw: |ui, rect, cx| draw_line(ui, rect, cx.state.rules(), line(cx.state).unwrap_or_default()),
};

const MAP_DATA: DataFile = DataFile {
    id: "map-csv",
    is_offered: |state| !rows_of_picture(state).is_empty(),
    file_name: |_| "can-i-win-map.csv".to_owned(),
    contents: map_csv,
};

const ROW_COUNTS: DataFile = DataFile {
    id: "counts-csv",
    is_offered: |state| shows_map(state) && !rows_of_picture(state).is_empty(),
    file_name: |_| "can-i-win-counts.csv".to_owned(),
    contents: |state| {
        let map = state.shown().map?;
        let column: &str = map.counted().into();
        let rows = map.row_counts();
        Some(Arc::new(move |out| {
            write_counts(out, column, rows.iter().map(|row| (row.max, row.count, row.is_complete)))
        }))
    },
};

pub const LISTED_GAMES: DataFile = DataFile {
    id: "games-csv",
    is_offered: |state| state.shown().map.is_some_and(|map| map.listed_count() > 0),
    file_name: |_| "can-i-win-games.csv".to_owned(),
    contents: listed_games_csv,
};

const LINE_TEXT: DataFile = DataFile {
    id: "line-text",
    is_offered: |state| line(state).is_some_and(|line| !line.is_empty()),
    file_name: |state| game_file_name(state, "line", "txt"),
    contents: |state| {
        let lead = state.shown().moves?.lead()?;
        let verdict = wording::verdict(lead.winner.into(), Some(lead.length), 0);
        let end = Position::new(state.rules()).play(line(state)?.iter().copied()).ok()?;
        Some(line_text(&t!("line-best", verdict), &end))
    },
};

#[allow(clippy::unnecessary_wraps, reason = "it is what `ViewUi::on_paper` returns")]
pub fn on_paper(state: &State) -> Option<Figure> {
    if state.shown().map.is_some() && state.screen.explore.is_about_map() {
        let picture = if shows_map(state) { MAP } else { OPENINGS };
        return Some(Figure { height: 380.0, ..picture });
    }
    let strip_height = if state.shown().strip.is_some() { STRIP.height } else { 0.0 };
    let height = PAPER_POSITION_HEIGHT + strip_height;
    Some(Figure { height, captions: game_captions, draw: draw_game, ..LINE })
}

fn game_captions(state: &State) -> Captions {
    let mut captions = (LINE.captions)(state);
    if let Some(verdict) = state.shown().verdicts.and_then(|verdicts| verdicts.of(state.board())) {
        let clause = wording::verdict(verdict.winner, verdict.length, 0);
        captions.lines.push(t!("sentence", clause));
    }
    captions
}

/// The openings, the line and the strip, as far as they are revealed.
fn draw_game(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let rules = cx.state.rules();
    if cx.shown.strip.is_some() {
        (STRIP.draw)(ui, rect.cut_bottom(STRIP.height - 10.0, 10.0), cx);
    }
    let picks = line(cx.state).unwrap_or_default();
    widgets::race_bar(ui, rect.cut_bottom(52.0, 6.0), picks, usize::MAX, rules);
    widgets::tiles(ui, rect, &opening_tiles(cx), 0, 80.0, Align2::LEFT_CENTER);
}

fn line(state: &State) -> Option<&[u8]> {
    state.shown().moves.and_then(Moves::line)
}

/// Whether the picture is one with a row for each max.
fn shows_map(state: &State) -> bool {
    state.shown().map.is_some() && MapPicture::of(state) != MapPicture::EveryOpening
}

/// The values of max that the picture shows.
fn rows_of_picture(state: &State) -> Vec<u8> {
    match state.shown().map {
        Some(map) if shows_map(state) => map.rows(),
        Some(_) => vec![state.rules().max()],
        None => Vec::new(),
    }
}

fn rules_line(state: &State, parity: Parity) -> String {
    let rules = state.rules();
    let parity: &str = parity.into();
    t!("slide-rules", reuse = rules.reuse(), misere = rules.misere(), parity)
}

/// The formulas that the map is marked by.
fn formula_lines(state: &State) -> Vec<String> {
    let mut lines = Vec::new();
    if state.shown().map.and_then(Map::active_survey).is_none() {
        return lines;
    }
    let pattern = &state.screen.explore.formulas.pattern;
    if !pattern.filter.trim().is_empty() {
        lines.push(t!("slide-where", formula = pattern.filter.trim()));
    }
    if !pattern.claim.trim().is_empty() {
        lines.push(t!("slide-claim", formula = pattern.claim.trim()));
    }
    lines
}

/// How those formulas fare.
fn findings(state: &State) -> Vec<String> {
    let mut lines = Vec::new();
    let Some(map) = state.shown().map else { return lines };
    let Some(survey) = map.active_survey() else { return lines };
    if state.shown().everything
        && let Some(known) = built_in_pattern(state)
    {
        lines.push(about("pattern", known.id, "standing"));
    }
    lines.extend(tally::result(state, map, survey));
    lines
}

/// Every known cell of the rows in sight. A picture that shows more than the winners adds the
/// columns of `sweep --detail`.
fn map_csv(state: &State) -> Option<Contents> {
    let map = state.shown().map?;
    let rules = state.rules();
    let last_total = if rules.reuse() { rules.total().max(REUSE_ROW_END) } else { i64::MAX };
    let mut cells = Vec::new();
    for max in rows_of_picture(state) {
        let games = row_games(max, rules.variant()).take_while(|game| game.total() <= last_total);
        cells.extend(games.filter_map(|game| map.cell(game)));
    }
    let is_plain = shows_map(state) && state.screen.explore.map.layer == Layer::Winner;
    let detail = if is_plain { Detail::Winner } else { Detail::Length };
    Some(Arc::new(move |out| write_cells(out, &cells, detail)))
}

fn listed_games_csv(state: &State) -> Option<Contents> {
    let map = state.shown().map?;
    let survey = map.active_survey()?;
    let games = survey.games(map.listed_rows(), survey.listed());
    let cells: Vec<Cell> = games.filter_map(|game| map.cell(game)).collect();
    Some(Arc::new(move |out| write_cells(out, &cells, Detail::Length)))
}
