//! The pictures that can be exported. Each is drawn by the same code as in its view.

use egui::{Rect, Ui};

use super::{
    check,
    explore::{formulas, map, openings, strip},
    play, search, strategy,
};
use crate::{
    game::input::excerpt,
    gui::{
        context::ViewContext,
        widgets::{self, Cut},
    },
    state::{Command, Moves, Picture, State, View},
    text::{about, name, t, wording},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Figure {
    Map,
    WholeMap,
    Openings,
    Strip,
    Line,
    Chart,
    Grid,
    Sums,
    Tree,
    Counts,
    Marks,
}

impl Figure {
    /// Those that the current view shows just now.
    pub fn on_screen(state: &State) -> Vec<Self> {
        let (shown, settings) = (state.shown(), &state.settings);
        let (moves, map, openings) = (shown.moves, shown.map.is_some(), settings.map.openings);
        let has_sums = shown.sums.is_some() && (moves.is_none() || !state.outline.prefers_grid);
        let all = match settings.view {
            View::Explore => vec![
                (Self::Map, map && !openings),
                (Self::WholeMap, map && !openings),
                (Self::Openings, map && openings),
                (Self::Strip, shown.strip.is_some()),
                (Self::Line, moves.and_then(Moves::line).is_some_and(|line| !line.is_empty())),
            ],
            View::Play => vec![
                (Self::Line, state.board().moves > 0),
                (Self::Chart, play::charted(state).is_some()),
            ],
            View::Strategy => vec![
                (
                    Self::Grid,
                    !has_sums
                        && moves.and_then(Moves::proof).is_some_and(|proof| {
                            proof.rounds[0].replies.iter().any(|row| !row.wins.is_empty())
                        }),
                ),
                (Self::Sums, has_sums),
            ],
            View::Search => vec![
                (
                    Self::Tree,
                    shown.steps.trace().is_some() && settings.search.picture() == Picture::Tree,
                ),
                (
                    Self::Counts,
                    moves.is_some_and(|moves| moves.calls(state.replay.start.board()).is_some())
                        && settings.search.comparing,
                ),
            ],
            View::Check => {
                vec![(Self::Marks, shown.map.and_then(crate::state::Map::marks).is_some())]
            }
        };
        all.into_iter().filter_map(|(figure, is_there)| is_there.then_some(figure)).collect()
    }

    /// The height that the picture needs on a slide, in points.
    pub fn height(self) -> f32 {
        if matches!(self, Self::Strip | Self::Line) { 90.0 } else { 470.0 }
    }

    /// The title, and the lines below it.
    pub fn captions(self, state: &State) -> (String, Vec<String>) {
        let (rules, shown, settings) = (state.rules(), state.shown(), &state.settings);
        let title = match self {
            Self::Map | Self::WholeMap => about("layer", settings.map.layer, "title"),
            Self::Openings => t!("openings-map", max = rules.max()),
            Self::Strip => t!("strip", max = rules.max()),
            Self::Marks => return (name("figure", self), Vec::new()),
            Self::Tree | Self::Counts => t!(
                "slide-game",
                figure = name("figure", self),
                game = excerpt(&state.replay.start.to_string())
            ),
            _ => t!(
                "slide-game",
                figure = name("figure", self),
                game = excerpt(
                    &state.games.current.line().rewound(state.board().moves as usize).to_string()
                )
            ),
        };
        if !matches!(self, Self::Map | Self::WholeMap | Self::Openings | Self::Strip) {
            let proof = shown.moves.and_then(Moves::proof).filter(|_| self == Self::Grid);
            let grid = proof.map(|proof| {
                [
                    proof.opening.map(|pick| t!("rule-opening", pick, moves = state.board().moves)),
                    Some(t!("slide-grid")),
                ]
            });
            return (
                title,
                [wording::rules(rules)]
                    .into_iter()
                    .chain(grid.into_iter().flatten().flatten())
                    .collect(),
            );
        }
        let parity = if matches!(self, Self::Map | Self::WholeMap) {
            settings.map.parity.into()
        } else {
            "all"
        };
        let mut lines =
            vec![t!("slide-rules", reuse = rules.reuse(), misere = rules.misere(), parity)];
        if let Some(map) = shown.map.filter(|_| self != Self::Strip)
            && let Some(result) =
                map.survey().and_then(|survey| formulas::result(state, map, survey))
        {
            let typed =
                |text: &String| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
            lines
                .extend(typed(&settings.formulas.filter).map(|formula| t!("slide-where", formula)));
            lines.extend(typed(&settings.formulas.claim).map(|formula| t!("slide-claim", formula)));
            lines.extend(
                formulas::built_in(state)
                    .filter(|_| shown.everything)
                    .map(|pattern| about("pattern", pattern.id, "standing")),
            );
            lines.push(result);
        }
        (title, lines)
    }

    pub fn draw(self, ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) -> Option<()> {
        let (state, shown) = (cx.state, cx.shown);
        let mut axes = |ui: &mut Ui, text| {
            widgets::row(ui, rect.cut_top(22.0, 8.0), |ui| widgets::title(ui, text))
        };
        match self {
            Self::Map | Self::WholeMap => {
                cx.for_view.extend((self == Self::WholeMap).then_some(Command::Fit));
                axes(ui, t!("map-axes", x = map::axis_name(state)));
                map::draw(ui, rect, cx, shown.map?);
            }
            Self::Openings => {
                axes(ui, t!("openings-axes"));
                openings::draw(ui, rect, cx, shown.map?);
            }
            Self::Strip => strip::draw(ui, rect, cx, shown.strip?),
            Self::Line => {
                let played = state.games.current.position();
                let picks = if state.settings.view == View::Play {
                    played.played()
                } else {
                    shown.moves?.line()?
                };
                widgets::race_bar(
                    ui,
                    rect.shrink2([0.0, 10.0].into()),
                    picks,
                    usize::MAX,
                    state.rules(),
                );
            }
            Self::Chart => play::chart::draw(ui, rect, cx, shown.moves?),
            Self::Grid => strategy::grid::show(ui, rect, cx, &shown.moves?.proof()?),
            Self::Sums => strategy::sums::draw(ui, rect, cx, shown.sums?),
            Self::Tree => search::draw_tree(ui, rect, cx, shown.steps.trace()?),
            Self::Counts => search::counts::show(ui, rect, cx, shown.moves?),
            Self::Marks => check::map::show(ui, rect, cx, shown.map?.marks()?),
        }
        Some(())
    }
}
