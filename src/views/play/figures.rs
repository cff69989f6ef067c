//! What Play offers for export.

use super::{chart, chart_values};
use crate::{
    game::Winner,
    session::State,
    text::t,
    views::common::{
        data_file::{DataFile, game_file_name},
        figure::{BAR_HEIGHT, Captions, FULL_HEIGHT, Figure},
        line::{draw_line, line_text},
        parts::{PAPER_POSITION_HEIGHT, position_on_paper},
    },
    widgets::plain_tiles,
};

pub const FIGURES: &[Figure] = &[LINE, CHART];
pub const FILES: &[DataFile] = &[LINE_TEXT];

const LINE: Figure = Figure {
    id: "line",
    height: BAR_HEIGHT,
    is_on_screen: |state| state.game().cursor() > 0,
    captions: |state| Captions::of_game("line", &state.game().position()),
    draw: |ui, rect, cx| draw_line(ui, rect, cx.state.rules(), cx.state.game().position().played()),
};

const CHART: Figure = Figure {
    id: "chart",
    height: FULL_HEIGHT,
    is_on_screen: |state| chart_values(state).is_some(),
    captions: |state| Captions::of_game("chart", &state.game().position()),
    draw: |ui, rect, cx| {
        if let Some(moves) = cx.shown.moves {
            chart::draw(ui, rect, cx, moves);
        }
    },
};

#[allow(clippy::unnecessary_wraps, reason = "it is what `ViewUi::on_paper` returns")]
pub fn on_paper(_: &State) -> Option<Figure> {
    Some(Figure {
        height: PAPER_POSITION_HEIGHT,
        captions: |state| {
            let position = state.game().position();
            let mut captions = Captions::of_game("line", &position);
            if let Some(player) = position.board().foregone().and_then(Winner::player)
                && position.is_over()
            {
                captions.lines.push(t!("sentence", clause = t!("has-won", player)));
            }
            captions
        },
        draw: |ui, rect, cx| {
            let position = cx.state.game().position();
            position_on_paper(ui, rect, &position, &plain_tiles(&position));
        },
        ..LINE
    })
}

const LINE_TEXT: DataFile = DataFile {
    id: "line-text",
    is_offered: |state| state.shown().moves.is_some() && state.game().moves() > 0,
    file_name: |state| game_file_name(state, "line", "txt"),
    contents: |state| Some(line_text(&t!("line-played"), state.game().line())),
};
