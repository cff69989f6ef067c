//! What can be exported, and what each file holds.

use std::{
    fmt::Write as _,
    io::{self, Write},
    sync::Arc,
};

use egui::Context;

use super::{picture::slide, png::write_png, raster::Scene, svg::svg};
use crate::{
    analysis::{Cell, Detail, sweep::REUSE_ROW_END},
    formats::{answers::Class, csv::write_cells, report},
    game::Position,
    gui::views::Figure,
    state::{Layer, Map, Moves, State, Survey, View},
    text::{notation, t, wording},
    work::row_games,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Export {
    Png(Figure),
    Svg(Figure),
    Copy(Figure),
    ViewPng,
    MapCsv,
    GamesCsv,
    ClassCsv,
    LineText,
    TraceText,
    Lesson,
}

/// Writes a file's contents, as they were when it was asked for. It may be called more than once.
pub type Contents = Arc<dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync>;

impl Export {
    /// The files other than figures that the current view has to offer.
    pub fn files(state: &State) -> Vec<Self> {
        let (shown, view) = (state.shown(), state.settings.view);
        let map = shown.map.filter(|_| view == View::Explore);
        let all = [
            (Self::ViewPng, true),
            (Self::MapCsv, map.is_some()),
            (Self::GamesCsv, map.and_then(Map::survey).and_then(Survey::active).is_some()),
            (
                Self::ClassCsv,
                view == View::Check
                    && shown
                        .map
                        .and_then(Map::class)
                        .is_some_and(|class| !class.papers().is_empty()),
            ),
            (Self::LineText, matches!(view, View::Explore | View::Play) && line(state).is_some()),
            (Self::TraceText, view == View::Search && shown.moves.and_then(Moves::trace).is_some()),
        ];
        all.into_iter().filter_map(|(export, is_there)| is_there.then_some(export)).collect()
    }

    pub(super) fn file_name(self, state: &State) -> String {
        let game = format!("{}-{}", state.rules().max(), state.rules().total());
        match self {
            Self::Png(figure) | Self::Copy(figure) => {
                format!("can-i-win-{}-{game}.png", <&str>::from(figure))
            }
            Self::Svg(figure) => format!("can-i-win-{}-{game}.svg", <&str>::from(figure)),
            Self::Lesson => "lesson.toml".to_owned(),
            Self::GamesCsv => "can-i-win-games.csv".to_owned(),
            Self::ViewPng => format!("can-i-win-{}-{game}.png", <&str>::from(state.settings.view)),
            Self::ClassCsv => "can-i-win-class.csv".to_owned(),
            Self::MapCsv => "can-i-win-map.csv".to_owned(),
            Self::LineText => format!("can-i-win-line-{game}.txt"),
            Self::TraceText => format!("can-i-win-trace-{game}.txt"),
        }
    }

    /// The file, for those exports that the state alone decides.
    pub(super) fn contents(self, state: &State, ctx: &Context) -> Option<Contents> {
        Some(match self {
            Self::Copy(_) | Self::ViewPng => return None,
            Self::Png(figure) => {
                let scene = Scene::new(slide(ctx, state, figure));
                Arc::new(move |out| write_png(&scene.paint(), out))
            }
            Self::Svg(figure) => text(svg(&slide(ctx, state, figure))),
            Self::MapCsv => map_csv(state, state.shown().map?),
            Self::GamesCsv => {
                let map = state.shown().map?;
                let survey = map.survey().filter(|survey| survey.active().is_some())?;
                let cells: Vec<Cell> = survey
                    .games(map.rows(), survey.listed())
                    .filter_map(|game| map.cell(game))
                    .collect();
                Arc::new(move |out| write_cells(out, &cells, Detail::Length))
            }
            Self::ClassCsv => {
                let class: Arc<Class> =
                    state.shown().map?.class().filter(|class| !class.papers().is_empty())?.clone();
                Arc::new(move |out| {
                    // Without a byte-order mark, Excel garbles the students' names.
                    out.write_all("\u{feff}".as_bytes())?;
                    report::write_csv(out, class.papers())
                })
            }
            Self::Lesson => {
                text(state.own_lesson.to_file().filter(|_| !state.own_lesson.stops.is_empty())?)
            }
            Self::LineText => text(line_text(state)?),
            Self::TraceText => {
                let trace = state.shown().moves?.trace()?.clone();
                Arc::new(move |out| notation::write(&trace, out))
            }
        })
    }
}

fn text(text: String) -> Contents {
    Arc::new(move |out| out.write_all(text.as_bytes()))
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
    let games = map.rows().into_iter().flat_map(|max| row_games(max, rules.variant()));
    let in_row =
        games.filter(|game| !rules.reuse() || game.total() <= rules.total().max(REUSE_ROW_END));
    let cells: Vec<Cell> = in_row.filter_map(|game| map.cell(game)).collect();
    Arc::new(move |out| write_cells(out, &cells, detail))
}
