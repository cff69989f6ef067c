//! What Explore offers for export.

use std::sync::Arc;

use super::{
    Counted, Explore, Layer, MapInSight, MapPicture, Parity,
    axis::MapAxis,
    map::{self, Extent},
    openings, strip, stripes, tally,
};
use crate::{
    analysis::{
        Detail,
        difficulty::{RatedCell, Topic},
        formula::Conjecture,
        sweep::REUSE_ROW_END,
    },
    document::UserPattern,
    formats::csv::{Column, RowCount, write_cells, write_counts},
    game::{Position, Rules, Variant, input::excerpt},
    session::Session,
    text::{about, formula, proof, t, wording},
    views::common::{
        export::{
            BAR_HEIGHT, Captions, Contents, Export, FULL_HEIGHT, PAPER_WIDTH, game_file_name,
        },
        line::{draw_line, line_text},
        paper_board,
    },
    widgets::Cut,
    work::row_games,
};

const MOST_ON_PAPER: f32 = 270.0;
const STRIP_HEIGHT: f32 = BAR_HEIGHT + 24.0;

pub fn all<'a>(view: &'a Explore, session: &'a Session) -> Vec<Export<'a>> {
    let mut exports = Vec::new();
    let map = view.map(session);
    if let Some(map) = &map {
        if map.picture == MapPicture::EveryOpening {
            exports.push(openings_figure(view, map, FULL_HEIGHT));
        } else {
            exports.push(map_figure(view, map, Extent::AsZoomed, FULL_HEIGHT));
            exports.push(map_figure(view, map, Extent::Whole, FULL_HEIGHT));
        }
    }
    if let Some(row) = session.revealed().strip {
        let captions = row_captions(t!("strip", max = session.rules().max()), session);
        exports.push(Export::figure(
            "strip",
            STRIP_HEIGHT,
            captions,
            session,
            move |ui, rect, cx| {
                strip::draw(ui, rect, &mut view.clone(), cx, row);
            },
        ));
    }
    if let Some(map) = &map {
        exports.extend(data_files(map));
    }
    if let Some(end) = line(view, session) {
        let captions = Captions::of_game("line", &session.game().position());
        let picks = end.played().to_vec();
        exports.push(Export::figure("line", BAR_HEIGHT, captions, session, move |ui, rect, _| {
            draw_line(ui, rect, session.rules(), &picks);
        }));
        let name = game_file_name(session, "line", "txt");
        exports.push(Export::file("line-text", name, move || {
            line_text(&line_heading(view, session), &end)
        }));
    }
    exports
}

/// The map if the page is about it, and else the game.
pub fn on_paper<'a>(view: &'a Explore, session: &'a Session) -> Export<'a> {
    let is_about_map = view.scene.is_about_map() || view.zoom(session).is_some();
    match view.map(session) {
        Some(map) if is_about_map && map.picture == MapPicture::EveryOpening => {
            openings_figure(view, &map, MOST_ON_PAPER)
        }
        Some(map) if is_about_map => {
            // A question that does not fit goes to the next page whole, so it must not be tall.
            let height = (90.0 + 14.0 * map.rows().len() as f32).min(MOST_ON_PAPER);
            map_figure(view, &map, Extent::AsZoomed, height)
        }
        _ => game_figure(view, session),
    }
}

fn map_figure<'a>(
    view: &'a Explore,
    map: &MapInSight<'a>,
    extent: Extent,
    height: f32,
) -> Export<'a> {
    let id = if extent == Extent::Whole { "whole-map" } else { "map" };
    let mut lines = vec![rules_line(map.session, view.scene.parity)];
    lines.extend(formula_line(map));
    let title = map_title(view, map);
    let captions = Captions { title, lines, findings: findings(view, map) };
    let map = map.clone();
    Export::figure(id, height, captions, map.session, move |ui, rect, cx| {
        map::draw(ui, rect, &mut view.clone(), cx, &map, extent);
    })
}

/// It may be all that is quoted with the picture, so it has the rules and the formulas in brief.
fn map_title(view: &Explore, map: &MapInSight<'_>) -> String {
    let axis = match map.picture {
        MapPicture::Stripes(axis) => stripes::axis_name(axis),
        _ => MapAxis::of(&view.scene, map.session).name(),
    };
    let Variant { reuse, misere } = map.session.rules().variant();
    let layer = about("layer", map.layer, "title");
    let title = t!("map-title", layer, axis, reuse, misere);
    let Some(judged_map) = map.active_judged_map() else { return title };
    let UserPattern { filter, claim } = &judged_map.pattern;
    if filter.trim().is_empty() {
        t!("map-title-claim", title, claim = excerpt(&formula::typeset(claim)))
    } else {
        t!("map-title-where", title, filter = excerpt(&formula::typeset(filter)))
    }
}

fn openings_figure<'a>(view: &'a Explore, map: &MapInSight<'a>, height: f32) -> Export<'a> {
    let session = map.session;
    let mut captions = row_captions(t!("openings-map", max = session.rules().max()), session);
    // A formula is about whole games.
    if session.board().moves() == 0 {
        captions.lines.extend(formula_line(map));
        captions.findings = findings(view, map);
    }
    let map = map.clone();
    Export::figure("openings", height, captions, session, move |ui, rect, cx| {
        openings::draw(ui, rect, &mut view.clone(), cx, &map);
    })
}

/// The openings, the line and the strip, as far as they are revealed.
fn game_figure<'a>(view: &'a Explore, session: &'a Session) -> Export<'a> {
    let row = session.revealed().strip;
    let mut figure =
        paper_board::figure(game_captions(session), session, move |ui, mut rect, cx| {
            if let Some(row) = row {
                let below = rect.cut_bottom(STRIP_HEIGHT - 10.0, 10.0);
                strip::draw(ui, below, &mut view.clone(), cx, row);
            }
            let face = view.face(session);
            paper_board::draw(ui, rect, &face.position, &face.ahead, &face.tiles);
        });
    if row.is_some()
        && let Export::Figure { height, paper_width, .. } = &mut figure
    {
        *height += STRIP_HEIGHT;
        *paper_width = PAPER_WIDTH;
    }
    figure
}

fn data_files<'a>(map: &MapInSight<'a>) -> Vec<Export<'a>> {
    let file = |id, name: &str, contents: fn(&MapInSight<'_>) -> Contents| {
        let map = map.clone();
        Export::file(id, name.to_owned(), move || contents(&map))
    };
    let mut files = Vec::new();
    if !rows_of_picture(map).is_empty() {
        files.push(file("map-csv", "can-i-win-map.csv", map_csv));
        if map.picture != MapPicture::EveryOpening {
            files.push(file("counts-csv", "can-i-win-counts.csv", counts_csv));
        }
    }
    if map.listed_count() > 0 {
        files.push(file(listed_games_id(map), "can-i-win-games.csv", listed_games_csv));
    }
    files
}

pub fn listed_games_id(map: &MapInSight<'_>) -> &'static str {
    if map.counted() == Counted::Exceptions { "exceptions-csv" } else { "games-csv" }
}

/// The moves belong in the title, which must be true when it is read alone.
fn row_captions(mut title: String, session: &Session) -> Captions {
    let position = session.game().position();
    if !position.played().is_empty() {
        title = t!("game-after", game = title, picks = wording::moves_so_far(&position));
    }
    Captions { title, lines: vec![rules_line(session, Parity::All)], findings: Vec::new() }
}

fn game_captions(session: &Session) -> Captions {
    let mut captions = paper_board::captions(&session.game().position());
    if let Some(verdict) = session.verdict() {
        let clause = wording::verdict(verdict.winner, verdict.length, session.board().moves());
        captions.lines.push(t!("sentence", clause));
    }
    let position = session.game().position();
    if position.board().foregone().is_none()
        && let Some(moves) = session.revealed().moves
        && let Some(advice) = moves.advice(&position)
    {
        captions.findings.push(proof::advice_with_grounds(&position, &advice));
    }
    captions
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
    let verdict = wording::verdict(lead.winner.into(), Some(lead.length), position.board().moves());
    let best = t!("line-best", verdict);
    if position.played().is_empty() {
        return best;
    }
    wording::sentences([t!("after-moves", picks = wording::moves_so_far(&position)), best])
}

/// The values of max whose whole games the picture shows.
fn rows_of_picture(map: &MapInSight<'_>) -> Vec<u8> {
    if map.picture != MapPicture::EveryOpening {
        map.rows()
    } else if map.session.board().moves() == 0 {
        vec![map.session.rules().max()]
    } else {
        Vec::new()
    }
}

fn rules_line(session: &Session, parity: Parity) -> String {
    let rules = session.rules();
    let parity: &str = parity.into();
    t!("slide-rules", reuse = rules.reuse(), misere = rules.misere(), parity)
}

/// The formulas that the map is marked by, in full.
fn formula_line(map: &MapInSight<'_>) -> Option<String> {
    let UserPattern { filter, claim } = &map.active_judged_map()?.pattern;
    Some(formula::in_words(filter, claim))
}

/// How those formulas fare.
fn findings(view: &Explore, map: &MapInSight<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    let Some(judged_map) = map.active_judged_map() else { return lines };
    if map.session.revealed().everything
        && let Some(known) = judged_map.built_in_pattern()
    {
        lines.push(formula::standing(known));
    }
    if map.session.is_on_paper {
        lines.extend(tally::in_brief(view, map, judged_map));
    } else {
        lines.extend(tally::result(view, map, judged_map));
    }
    lines
}

/// Every known cell of the rows in sight. A picture of lengths or openings adds the
/// columns of `sweep --detail`.
fn map_csv(map: &MapInSight<'_>) -> Contents {
    let rules = map.session.rules();
    let last_total = if rules.reuse() { rules.total().max(REUSE_ROW_END) } else { i64::MAX };
    let mut cells = Vec::new();
    for max in rows_of_picture(map) {
        let games = row_games(max, rules.variant()).take_while(|game| game.total() <= last_total);
        cells.extend(games.filter_map(|game| rated_cell(map, game)));
    }
    let is_plain = map.picture != MapPicture::EveryOpening
        && !matches!(map.layer, Layer::Length | Layer::Openings);
    let detail = if is_plain { Detail::Winner } else { Detail::Length };
    let columns = more_columns(map, None);
    Arc::new(move |out, _| write_cells(out, &cells, detail, &columns))
}

fn counts_csv(map: &MapInSight<'_>) -> Contents {
    let column: &str = map.counted().into();
    let rows: Vec<RowCount> = map.rows().into_iter().map(|max| map.row_count(max)).collect();
    Arc::new(move |out, _| write_counts(out, column, &rows))
}

fn rated_cell(map: &MapInSight<'_>, game: Rules) -> Option<RatedCell> {
    Some(RatedCell { cell: map.revealed.cell(game)?, difficulty: map.cells.difficulty(game) })
}

/// Those of `sweep --with` that the layer or the table shows, or that a conjecture names.
fn more_columns(map: &MapInSight<'_>, conjecture: Option<&Conjecture>) -> Vec<Column> {
    let mut topics = conjecture.map(Conjecture::topics).unwrap_or_default();
    topics.extend(map.layer_topic());
    if map.shows_table {
        topics.push(Topic::Cases);
    }
    let mut columns = Vec::new();
    if topics.contains(&Topic::Calls) {
        columns.push(Column::Calls);
    }
    if topics.contains(&Topic::Cases) {
        columns.push(Column::Cases);
    }
    if topics.contains(&Topic::Strategy) || topics.contains(&Topic::Rule) {
        columns.push(Column::Strategy);
    }
    columns
}

fn listed_games_csv(map: &MapInSight<'_>) -> Contents {
    let mut cells = Vec::new();
    let mut conjecture = None;
    if let Some(judged_map) = map.judged_map() {
        let games = judged_map.games(map.listed_rows(), judged_map.listed());
        cells.extend(games.filter_map(|game| rated_cell(map, game)));
        conjecture = judged_map.active();
    }
    let columns = more_columns(map, conjecture);
    Arc::new(move |out, _| write_cells(out, &cells, Detail::Length, &columns))
}
