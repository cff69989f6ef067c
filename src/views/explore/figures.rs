//! What Explore offers for export.

use std::sync::Arc;

use egui::{Rect, Ui};

use super::{
    logic::{Explore, Layer, MapInSight, MapPicture, Parity},
    map::{self, Extent},
    openings, strip, tally,
};
use crate::{
    analysis::{
        Detail,
        difficulty::{RatedCell, Topic},
        formula::Conjecture,
        sweep::REUSE_ROW_END,
    },
    formats::csv::{Column, write_cells, write_counts},
    game::{Position, Rules},
    session::Session,
    text::{about, formula, t, wording},
    views::common::{
        board::OnBoard,
        context::ViewContext,
        data_file::{Contents, DataFile, game_file_name},
        figure::{BAR_HEIGHT, Captions, FULL_HEIGHT, Figure, Printed},
        line::{draw_line, line_text},
        paper_board,
    },
    widgets::Cut,
    work::row_games,
};

pub const FIGURES: &[Figure<Explore>] = &[MAP, WHOLE_MAP, OPENINGS, STRIP, LINE];
pub const FILES: &[DataFile<Explore>] = &[MAP_DATA, ROW_COUNTS, LISTED_GAMES, LINE_TEXT];

const MAP: Figure<Explore> = Figure {
    id: "map",
    height: FULL_HEIGHT,
    is_on_screen: shows_map,
    captions: |view, session| {
        let options = view.options.map;
        let mut lines = vec![rules_line(session, options.parity)];
        lines.extend(formula_lines(view, session));
        Captions {
            title: about("layer", options.layer, "title"),
            lines,
            findings: findings(view, session),
        }
    },
    draw: |ui, rect, cx| {
        if let Some(shown) = cx.view.map(cx.session) {
            map::draw(ui, rect, cx, shown, Extent::AsZoomed);
        }
    },
};

const WHOLE_MAP: Figure<Explore> = Figure {
    id: "whole-map",
    draw: |ui, rect, cx| {
        if let Some(shown) = cx.view.map(cx.session) {
            map::draw(ui, rect, cx, shown, Extent::Whole);
        }
    },
    ..MAP
};

const OPENINGS: Figure<Explore> = Figure {
    id: "openings",
    height: FULL_HEIGHT,
    is_on_screen: |view, session| session.revealed().map.is_some() && !shows_map(view, session),
    captions: |view, session| {
        let mut captions = row_captions(t!("openings-map", max = session.rules().max()), session);
        // A formula is about whole games.
        if session.board().moves == 0 {
            captions.lines.extend(formula_lines(view, session));
            captions.findings = findings(view, session);
        }
        captions
    },
    draw: |ui, rect, cx| {
        if let Some(map) = cx.view.map(cx.session) {
            openings::draw(ui, rect, cx, map);
        }
    },
};

const STRIP: Figure<Explore> = Figure {
    id: "strip",
    height: BAR_HEIGHT + 24.0,
    is_on_screen: |_, session| session.revealed().strip.is_some(),
    captions: |_, session| row_captions(t!("strip", max = session.rules().max()), session),
    draw: |ui, rect, cx| {
        if let Some(row) = cx.revealed.strip {
            strip::draw(ui, rect, cx, row);
        }
    },
};

const LINE: Figure<Explore> = Figure {
    id: "line",
    height: BAR_HEIGHT,
    is_on_screen: |view, session| line(view, session).is_some(),
    captions: |_, session| Captions::of_game("line", &session.game().position()),
    draw: |ui, rect, cx| {
        if let Some(end) = line(cx.view, cx.session) {
            draw_line(ui, rect, end.rules(), end.played());
        }
    },
};

const MAP_DATA: DataFile<Explore> = DataFile {
    id: "map-csv",
    is_offered: |view, session| !rows_of_picture(view, session).is_empty(),
    file_name: |_, _| "can-i-win-map.csv".to_owned(),
    contents: map_csv,
};

const ROW_COUNTS: DataFile<Explore> = DataFile {
    id: "counts-csv",
    is_offered: |view, session| {
        shows_map(view, session) && !rows_of_picture(view, session).is_empty()
    },
    file_name: |_, _| "can-i-win-counts.csv".to_owned(),
    contents: |view, session| {
        let map = view.map(session)?;
        let column: &str = map.counted().into();
        let rows = map.row_counts();
        Some(Arc::new(move |out, _| write_counts(out, column, &rows)))
    },
};

pub const LISTED_GAMES: DataFile<Explore> = DataFile {
    id: "games-csv",
    is_offered: |view, session| view.map(session).is_some_and(|map| map.listed_count() > 0),
    file_name: |_, _| "can-i-win-games.csv".to_owned(),
    contents: listed_games_csv,
};

const LINE_TEXT: DataFile<Explore> = DataFile {
    id: "line-text",
    is_offered: |view, session| line(view, session).is_some(),
    file_name: |_, session| game_file_name(session, "line", "txt"),
    contents: |view, session| Some(line_text(&line_heading(view, session), &line(view, session)?)),
};

pub fn on_paper(view: &Explore, session: &Session) -> Printed<Figure<Explore>> {
    if session.revealed().map.is_some() && view.options.is_about_map() {
        let picture = if shows_map(view, session) { MAP } else { OPENINGS };
        // A few rows need less of the page than the whole map.
        let rows = rows_of_picture(view, session).len();
        let height = if shows_map(view, session) && rows <= 12 { 260.0 } else { 340.0 };
        return Printed::wide(Figure { height, ..picture });
    }
    let board =
        paper_board::sized(Figure { captions: game_captions, draw: draw_game, ..LINE }, session);
    if session.revealed().strip.is_none() {
        return board;
    }
    Printed::wide(Figure { height: board.figure.height + STRIP.height, ..board.figure })
}

/// The moves belong in the title, which must be true when it is read alone.
fn row_captions(mut title: String, session: &Session) -> Captions {
    let position = session.game().position();
    if !position.played().is_empty() {
        title = t!("game-after", game = title, picks = wording::moves_so_far(&position));
    }
    Captions { title, lines: vec![rules_line(session, Parity::All)], findings: Vec::new() }
}

fn game_captions(_: &Explore, session: &Session) -> Captions {
    let mut captions = paper_board::captions(&session.game().position());
    if let Some(verdict) = session.verdict() {
        let clause = wording::verdict(verdict.winner, verdict.length, session.board().moves);
        captions.lines.push(t!("sentence", clause));
    }
    captions
}

/// The openings, the line and the strip, as far as they are revealed.
fn draw_game(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Explore>) {
    if cx.revealed.strip.is_some() {
        (STRIP.draw)(ui, rect.cut_bottom(STRIP.height - 10.0, 10.0), cx);
    }
    let face = cx.view.face(cx.session);
    paper_board::draw(ui, rect, &face.position, &face.ahead, &face.tiles);
}

/// The moves on the board, and best play to the end. `None` if that makes no move at all.
fn line(view: &Explore, session: &Session) -> Option<Position> {
    let best = view.preview.line(session.revealed().moves?)?;
    let end = session.game().position().play(best.iter().copied()).ok()?;
    if end.played().is_empty() { None } else { Some(end) }
}

fn line_heading(view: &Explore, session: &Session) -> String {
    let lead = session.revealed().moves.and_then(|moves| view.preview.lead(moves));
    let Some(lead) = lead else { return t!("line-played") };
    let position = session.game().position();
    let verdict = wording::verdict(lead.winner.into(), Some(lead.length), position.board().moves);
    let best = t!("line-best", verdict);
    if position.played().is_empty() {
        return best;
    }
    wording::sentences([t!("after-moves", picks = wording::moves_so_far(&position)), best])
}

/// Whether the picture is one with a row for each max.
fn shows_map(view: &Explore, session: &Session) -> bool {
    session.revealed().map.is_some() && view.picture(session) != MapPicture::EveryOpening
}

/// The values of max whose whole games the picture shows.
fn rows_of_picture(view: &Explore, session: &Session) -> Vec<u8> {
    match view.map(session) {
        Some(map) if shows_map(view, session) => map.rows(),
        Some(_) if session.board().moves == 0 => vec![session.rules().max()],
        _ => Vec::new(),
    }
}

fn rules_line(session: &Session, parity: Parity) -> String {
    let rules = session.rules();
    let parity: &str = parity.into();
    t!("slide-rules", reuse = rules.reuse(), misere = rules.misere(), parity)
}

/// The formulas that the map is marked by.
fn formula_lines(view: &Explore, session: &Session) -> Vec<String> {
    let mut lines = Vec::new();
    if view.map(session).and_then(MapInSight::active_judged_map).is_none() {
        return lines;
    }
    let pattern = &view.options.formulas.pattern;
    if !pattern.filter.trim().is_empty() {
        lines.push(t!("slide-where", formula = pattern.filter.trim()));
    }
    if !pattern.claim.trim().is_empty() {
        lines.push(t!("slide-claim", formula = pattern.claim.trim()));
    }
    lines
}

/// How those formulas fare.
fn findings(view: &Explore, session: &Session) -> Vec<String> {
    let mut lines = Vec::new();
    let Some(map) = view.map(session) else { return lines };
    let Some(judged_map) = map.active_judged_map() else { return lines };
    if session.revealed().everything
        && let Some(known) = view.options.formulas.built_in_pattern(session.rules())
    {
        lines.push(formula::standing(known));
    }
    lines.extend(tally::result(view, session, map, judged_map));
    lines
}

/// Every known cell of the rows in sight. A picture of lengths or openings adds the
/// columns of `sweep --detail`.
fn map_csv(view: &Explore, session: &Session) -> Option<Contents> {
    let map = view.map(session)?;
    let rules = session.rules();
    let last_total = if rules.reuse() { rules.total().max(REUSE_ROW_END) } else { i64::MAX };
    let mut cells = Vec::new();
    for max in rows_of_picture(view, session) {
        let games = row_games(max, rules.variant()).take_while(|game| game.total() <= last_total);
        cells.extend(games.filter_map(|game| rated_cell(map, game)));
    }
    let is_plain = shows_map(view, session)
        && !matches!(view.options.map.layer, Layer::Length | Layer::Openings);
    let detail = if is_plain { Detail::Winner } else { Detail::Length };
    let columns = more_columns(view, session, None);
    Some(Arc::new(move |out, _| write_cells(out, &cells, detail, &columns)))
}

fn rated_cell(map: MapInSight<'_>, game: Rules) -> Option<RatedCell> {
    Some(RatedCell { cell: map.revealed.cell(game)?, difficulty: map.cells.difficulty(game) })
}

/// Those of `sweep --with` that the layer shows, or that a conjecture names.
fn more_columns(view: &Explore, session: &Session, conjecture: Option<&Conjecture>) -> Vec<Column> {
    let mut topics = conjecture.map(Conjecture::topics).unwrap_or_default();
    topics.extend(view.layer_topic(session));
    let mut columns = Vec::new();
    if topics.contains(&Topic::Calls) {
        columns.push(Column::Calls);
    }
    if topics.contains(&Topic::Strategy) || topics.contains(&Topic::Rule) {
        columns.push(Column::Strategy);
    }
    columns
}

fn listed_games_csv(view: &Explore, session: &Session) -> Option<Contents> {
    let map = view.map(session)?;
    let judged_map = map.active_judged_map()?;
    let games = judged_map.games(map.listed_rows(), judged_map.listed());
    let cells: Vec<RatedCell> = games.filter_map(|game| rated_cell(map, game)).collect();
    let columns = more_columns(view, session, judged_map.active());
    Some(Arc::new(move |out, _| write_cells(out, &cells, Detail::Length, &columns)))
}
