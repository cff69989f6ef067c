//! What Play offers for export.

use super::logic::Play;
use crate::{
    text::t,
    views::common::{
        data_file::{DataFile, game_file_name},
        figure::{BAR_HEIGHT, Captions, Figure},
        line::{draw_line, line_text},
    },
};

pub const FIGURES: &[Figure<Play>] = &[LINE];
pub const FILES: &[DataFile<Play>] = &[LINE_TEXT];

const LINE: Figure<Play> = Figure {
    id: "line",
    height: BAR_HEIGHT,
    is_on_screen: |_, session| session.game().cursor() > 0,
    captions: |_, session| Captions::of_game("line", &session.game().position()),
    draw: |ui, rect, cx| {
        draw_line(ui, rect, cx.session.rules(), cx.session.game().position().played())
    },
};

const LINE_TEXT: DataFile<Play> = DataFile {
    id: "line-text",
    is_offered: |_, session| session.revealed().moves.is_some() && session.game().moves() > 0,
    file_name: |_, session| game_file_name(session, "line", "txt"),
    contents: |_, session| Some(line_text(&t!("line-played"), session.game().line())),
};
