//! Files that leave the program, and the one kind that comes in.

mod dialog;
mod picture;
mod raster;

use std::io::{self, Write};

pub use dialog::Files;
use egui::ColorImage;

use super::views::explore::map;
use crate::{
    analysis::{
        Cell, Detail,
        sweep::{REUSE_ROW_END, write_csv},
    },
    game::Position,
    state::{Layer, Reveal, State, View},
    text::wording,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    MapPng,
    MapToClipboard,
    ViewPng,
    MapCsv,
    LineText,
    TraceText,
    OpenAnswers,
}

/// Writes a file's contents, as they were when it was asked for. It may be called more than once.
type Contents = std::sync::Arc<dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync>;

fn contents(write: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static) -> Contents {
    std::sync::Arc::new(write)
}

impl Export {
    pub const MENU: [Self; 6] = [
        Self::MapPng,
        Self::MapToClipboard,
        Self::ViewPng,
        Self::MapCsv,
        Self::LineText,
        Self::TraceText,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::MapPng => "Save the map as a picture…",
            Self::MapToClipboard => "Copy the map as a picture",
            Self::ViewPng => "Save this view as a picture…",
            Self::MapCsv => "Save the map's data as CSV…",
            Self::LineText => "Save the line as text…",
            Self::TraceText => "Save the trace as text…",
            Self::OpenAnswers => "Open a file of answers…",
        }
    }

    /// What stands in the way of this export just now, if anything.
    pub fn obstacle(self, state: &State) -> Option<&'static str> {
        let hidden = |stage| (!state.shows(stage)).then_some("Reveal the answers first.");
        match self {
            Self::ViewPng | Self::OpenAnswers => None,
            Self::MapPng | Self::MapToClipboard | Self::MapCsv => hidden(Reveal::Map),
            Self::LineText => hidden(Reveal::Moves)
                .or(line(state).is_none().then_some("Find a line in Explore, or play one, first.")),
            Self::TraceText => hidden(Reveal::Moves).or(state
                .search
                .trace()
                .is_none()
                .then_some("Open this game in the Search view first.")),
        }
    }

    fn file_name(self, state: &State) -> String {
        let game = format!("{}-{}", state.rules().max(), state.rules().total());
        match self {
            Self::MapPng | Self::MapToClipboard => "can-i-win-map.png".to_owned(),
            Self::ViewPng => {
                format!("can-i-win-{}-{game}.png", state.settings.view.label().to_lowercase())
            }
            Self::MapCsv => "can-i-win-map.csv".to_owned(),
            Self::LineText => format!("can-i-win-line-{game}.txt"),
            Self::TraceText => format!("can-i-win-trace-{game}.txt"),
            Self::OpenAnswers => "answers.csv".to_owned(),
        }
    }
}

/// The heading and the moves of the line in view: the game in Play, or else Explore's best line.
fn line(state: &State) -> Option<(String, &[u8])> {
    if state.settings.view == View::Play {
        let played = state.settings.game.line().played();
        return (!played.is_empty()).then(|| ("The moves of the game in Play:".to_owned(), played));
    }
    let opening = state.explore.opening()?;
    Some((
        format!(
            "{} with best play:",
            wording::verdict(opening.winner.into(), Some(opening.length))
        ),
        state.explore.line()?,
    ))
}

fn line_text(state: &State) -> Option<Contents> {
    let ((heading, picks), start) = (line(state)?, Position::new(state.rules()));
    let (rules, moves) = (wording::rules(start.rules()), wording::line(&start, picks));
    let text = format!(
        "{rules}\n{heading}\n\n{moves}\nGame code: {}\n",
        start.play(picks.iter().copied()).ok()?
    );
    Some(contents(move |out| out.write_all(text.as_bytes())))
}

fn trace_text(state: &State) -> Option<Contents> {
    let trace = state.search.trace()?.clone();
    Some(contents(move |out| trace.write(out)))
}

/// The computed cells of the rows in sight. Any layer but the winner's adds the columns of
/// `sweep --detail`, and then a cell counts as computed only with its length.
fn map_csv(state: &State) -> Contents {
    let (rules, options) = (state.rules(), state.settings.map);
    let detail = if options.layer == Layer::Winner { Detail::Winner } else { Detail::Length };
    let is_wanted = |cell: &Cell| {
        let in_row = !rules.reuse() || cell.rules.total() <= rules.total().max(REUSE_ROW_END);
        let in_sight =
            cell.rules.max() <= map::top_row(state) && options.parity.includes(cell.rules.max());
        in_row && in_sight && (detail == Detail::Winner || cell.length.is_some())
    };
    let cells: Vec<Cell> = state.atlas.cells(rules.reuse()).filter(is_wanted).collect();
    contents(move |out| write_csv(out, &cells, detail))
}

fn write_png(image: &ColorImage, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<u8> =
        image.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    Ok(writer.finish()?)
}
