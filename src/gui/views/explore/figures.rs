//! What Explore offers for export.

use std::sync::Arc;

use egui::{Rect, Ui};

use super::{axis::MapAxis, map, openings, strip, tally};
use crate::{
    analysis::{Cell, Detail, sweep::REUSE_ROW_END},
    formats::csv::write_cells,
    game::Position,
    gui::{
        command::common::FIT,
        context::ViewContext,
        data_file::{Contents, DataFile, game_file_name},
        figure::{BAR_HEIGHT, Captions, FULL_HEIGHT, Figure},
        views::line::{draw_line, line_text},
        widgets::{self, Cut},
    },
    state::{
        Map, Moves, State,
        explore::{Layer, Parity, Survey, built_in_pattern},
    },
    text::{about, t, wording},
    work::row_games,
};

pub const FIGURES: &[Figure] = &[MAP, WHOLE_MAP, OPENINGS, STRIP, LINE];
pub const FILES: &[DataFile] = &[MAP_DATA, LISTED_GAMES, LINE_TEXT];

const MAP: Figure = Figure {
    id: "map",
    height: FULL_HEIGHT,
    is_on_screen: |state| state.shown().map.is_some() && !state.screen.explore.map.openings,
    captions: |state| {
        let options = state.screen.explore.map;
        let mut lines = vec![rules_line(state, options.parity)];
        lines.extend(formula_lines(state));
        Captions { title: about("layer", options.layer, "title"), lines }
    },
    draw: draw_map,
};

const WHOLE_MAP: Figure = Figure {
    id: "whole-map",
    draw: |ui, rect, cx| {
        cx.last_commands.push(FIT);
        draw_map(ui, rect, cx);
    },
    ..MAP
};

const OPENINGS: Figure = Figure {
    id: "openings",
    height: FULL_HEIGHT,
    is_on_screen: |state| state.shown().map.is_some() && state.screen.explore.map.openings,
    captions: |state| {
        let mut lines = vec![rules_line(state, Parity::All)];
        lines.extend(formula_lines(state));
        Captions { title: t!("openings-map", max = state.rules().max()), lines }
    },
    draw: |ui, mut rect, cx| {
        name_axes(ui, &mut rect, t!("openings-axes"));
        if let Some(map) = cx.shown.map {
            openings::draw(ui, rect, cx, map);
        }
    },
};

const STRIP: Figure = Figure {
    id: "strip",
    height: BAR_HEIGHT,
    is_on_screen: |state| state.shown().strip.is_some(),
    captions: |state| Captions {
        title: t!("strip", max = state.rules().max()),
        lines: vec![rules_line(state, Parity::All)],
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
    is_offered: |state| state.shown().map.is_some(),
    file_name: |_| "can-i-win-map.csv".to_owned(),
    contents: map_csv,
};

pub const LISTED_GAMES: DataFile = DataFile {
    id: "games-csv",
    is_offered: |state| state.shown().map.and_then(active_survey).is_some(),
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

fn line(state: &State) -> Option<&[u8]> {
    state.shown().moves.and_then(Moves::line)
}

fn active_survey(map: Map<'_>) -> Option<&Survey> {
    map.survey().filter(|survey| survey.active().is_some())
}

fn draw_map(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    name_axes(ui, &mut rect, t!("map-axes", x = MapAxis::of(cx.state).name()));
    if let Some(shown) = cx.shown.map {
        map::draw(ui, rect, cx, shown);
    }
}

fn name_axes(ui: &mut Ui, rect: &mut Rect, names: String) {
    widgets::row(ui, rect.cut_top(22.0, 8.0), |ui| widgets::title(ui, names));
}

fn rules_line(state: &State, parity: Parity) -> String {
    let rules = state.rules();
    let parity: &str = parity.into();
    t!("slide-rules", reuse = rules.reuse(), misere = rules.misere(), parity)
}

/// The formulas that the map is marked by, and how they fare.
fn formula_lines(state: &State) -> Vec<String> {
    let mut lines = Vec::new();
    let shown = state.shown();
    let Some(map) = shown.map else { return lines };
    let Some(survey) = map.survey() else { return lines };
    let Some(result) = tally::result(state, map, survey) else { return lines };

    let pattern = &state.screen.explore.formulas.pattern;
    if !pattern.filter.trim().is_empty() {
        lines.push(t!("slide-where", formula = pattern.filter.trim()));
    }
    if !pattern.claim.trim().is_empty() {
        lines.push(t!("slide-claim", formula = pattern.claim.trim()));
    }
    if shown.everything
        && let Some(known) = built_in_pattern(state)
    {
        lines.push(about("pattern", known.id, "standing"));
    }
    lines.push(result);
    lines
}

/// Every known cell of the rows in sight. Any layer but the winner's adds the columns of
/// `sweep --detail`.
fn map_csv(state: &State) -> Option<Contents> {
    let map = state.shown().map?;
    let rules = state.rules();
    let last_total = if rules.reuse() { rules.total().max(REUSE_ROW_END) } else { i64::MAX };
    let mut cells = Vec::new();
    for max in map.rows() {
        let games = row_games(max, rules.variant()).take_while(|game| game.total() <= last_total);
        cells.extend(games.filter_map(|game| map.cell(game)));
    }
    let is_plain = state.screen.explore.map.layer == Layer::Winner;
    let detail = if is_plain { Detail::Winner } else { Detail::Length };
    Some(Arc::new(move |out| write_cells(out, &cells, detail)))
}

fn listed_games_csv(state: &State) -> Option<Contents> {
    let map = state.shown().map?;
    let survey = active_survey(map)?;
    let games = survey.games(map.rows(), survey.listed());
    let cells: Vec<Cell> = games.filter_map(|game| map.cell(game)).collect();
    Some(Arc::new(move |out| write_cells(out, &cells, Detail::Length)))
}
