//! What can be exported, and what each file holds.

use std::{
    fmt::Write as _,
    io::{self, Write},
    sync::Arc,
};

use egui::{ColorImage, Theme};

use super::picture::map_scene;
use crate::{
    analysis::{Cell, Detail, sweep::REUSE_ROW_END},
    formats::csv::write_cells,
    game::Position,
    gui::views::explore::map,
    state::{Layer, Map, State, View},
    text::{notation, t, wording},
    work::Rows,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Export {
    MapPng,
    MapToClipboard,
    ViewPng,
    MapCsv,
    LineText,
    TraceText,
}

/// Writes a file's contents, as they were when it was asked for. It may be called more than once.
pub type Contents = Arc<dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync>;

impl Export {
    /// What stands in the way of this export just now, if anything.
    pub fn obstacle(self, state: &State) -> Option<String> {
        let shown = state.shown();
        match (self, shown.moves) {
            (Self::ViewPng, _) => None,
            (Self::LineText, Some(_)) => line(state).is_none().then(|| t!("obstacle-line")),
            (Self::TraceText, Some(moves)) => moves.trace().is_none().then(|| t!("obstacle-trace")),
            _ => shown.map.is_none().then(|| t!("obstacle-hidden")),
        }
    }

    pub(super) fn file_name(self, state: &State) -> String {
        let game = format!("{}-{}", state.rules().max(), state.rules().total());
        match self {
            Self::MapPng | Self::MapToClipboard => "can-i-win-map.png".to_owned(),
            Self::ViewPng => format!("can-i-win-{}-{game}.png", <&str>::from(state.settings.view)),
            Self::MapCsv => "can-i-win-map.csv".to_owned(),
            Self::LineText => format!("can-i-win-line-{game}.txt"),
            Self::TraceText => format!("can-i-win-trace-{game}.txt"),
        }
    }

    /// The file, for those exports that the state alone decides.
    pub(super) fn contents(self, state: &State, theme: Theme) -> Option<Contents> {
        Some(match self {
            Self::MapToClipboard | Self::ViewPng => return None,
            Self::MapPng => {
                let scene = map_scene(state, theme)?;
                Arc::new(move |out| write_png(&scene.paint(), out))
            }
            Self::MapCsv => map_csv(state, state.shown().map?),
            Self::LineText => {
                let text = line_text(state)?;
                Arc::new(move |out| out.write_all(text.as_bytes()))
            }
            Self::TraceText => {
                let trace = state.shown().moves?.trace()?.clone();
                Arc::new(move |out| notation::write(&trace, out))
            }
        })
    }
}

/// The heading and the moves of the line in view: Explore's best line, or else the game in Play.
fn line(state: &State) -> Option<(String, &[u8])> {
    let (moves, played) = (state.shown().moves?, state.games.current.line().played());
    if state.settings.view != View::Explore {
        return (!played.is_empty()).then(|| (t!("line-played"), played));
    }
    let lead = moves.lead()?;
    Some((
        t!("line-best", verdict = wording::verdict(lead.winner.into(), Some(lead.length), 0)),
        moves.line()?,
    ))
}

fn line_text(state: &State) -> Option<String> {
    let (heading, picks) = line(state)?;
    let end = Position::new(state.rules()).play(picks.iter().copied()).ok()?;
    let mut text = format!("{}\n{heading}\n\n", wording::rules(end.rules()));
    for (board, pick) in end.boards().skip(1).zip(picks) {
        let _ = writeln!(
            text,
            "{:>3}. {}",
            board.moves,
            t!("line-move", player = board.mover().other(), pick, sum = board.sum)
        );
    }
    Some(format!("{text}\n{}\n", t!("line-code", code = end.to_string())))
}

/// Every known cell of the rows in sight. Any layer but the winner's adds the columns of
/// `sweep --detail`.
fn map_csv(state: &State, map: Map<'_>) -> Contents {
    let rules = state.rules();
    let detail =
        if state.settings.map.layer == Layer::Winner { Detail::Winner } else { Detail::Length };
    let games = map::rows(state, map)
        .into_iter()
        .flat_map(|max| Rows { maxes: max..=max, variant: rules.variant(), detail }.games());
    let in_row =
        games.filter(|game| !rules.reuse() || game.total() <= rules.total().max(REUSE_ROW_END));
    let cells: Vec<Cell> = in_row.filter_map(|game| map.cell(game)).collect();
    Arc::new(move |out| write_cells(out, &cells, detail))
}

pub fn write_png(image: &ColorImage, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<u8> =
        image.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    Ok(writer.finish()?)
}
