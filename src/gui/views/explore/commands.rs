use egui::Key;

use super::figures::LISTED_GAMES;
use crate::{
    gui::command::{
        Command, Request, act, act_if, bare,
        common::{FIT, REVEAL_LESS, REVEAL_MORE, ZOOM_IN, ZOOM_OUT},
        ctrl,
    },
    state::{
        Action, Link, State, View,
        explore::{ExploreAction, MapOptions, Parity},
    },
};

pub const TAB: Command =
    Command::new("explore", &[ctrl(Key::Num1)], |_| act(Action::SetView(View::Explore)));

pub const ALL: &[Command] = &[
    SMALLER_TOTAL,
    LARGER_TOTAL,
    LARGER_MAX,
    SMALLER_MAX,
    REVEAL_MORE,
    REVEAL_LESS,
    PLAY_OUT,
    WHY,
    ENLARGE,
    NEXT_EXCEPTION,
    SAVE_GAMES,
    ZOOM_IN,
    ZOOM_OUT,
    FIT,
];

const SMALLER_TOTAL: Command = Command::new("smaller-total", &[bare(Key::ArrowLeft)], |state| {
    // The map ends at 0, though a total below that can be typed.
    let total = state.rules().total();
    if total > 0 { select(state, state.rules().max().into(), total - 1) } else { None }
})
.repeating();

const LARGER_TOTAL: Command = Command::new("larger-total", &[bare(Key::ArrowRight)], |state| {
    select(state, state.rules().max().into(), state.rules().total().checked_add(1)?)
})
.repeating();

const LARGER_MAX: Command =
    Command::new("larger-max", &[bare(Key::ArrowUp)], |state| select_row(state, 1)).repeating();

const SMALLER_MAX: Command =
    Command::new("smaller-max", &[bare(Key::ArrowDown)], |state| select_row(state, -1)).repeating();

pub const PLAY_OUT: Command = Command::new("play-out", &[bare(Key::O)], |state| {
    let line = state.shown().moves?.line()?;
    act_if(!line.is_empty(), Link::PlayOut)
});

pub const WHY: Command = Command::new("why", &[bare(Key::W)], |state| {
    act_if(state.rules().foregone().is_none(), Link::Why { moves: 0, opening: state.preview() })
});

pub const ENLARGE: Command = Command::new("enlarge", &[bare(Key::M)], |state| {
    let map = state.screen.explore.map;
    act(ExploreAction::SetMap(MapOptions { enlarged: !map.enlarged, ..map }))
});

pub const NEXT_EXCEPTION: Command =
    Command::new("next-exception", &[bare(Key::X)], next_listed_game).repeating();

pub const SAVE_GAMES: Command =
    Command::new("save-games", &[ctrl(Key::S)], |_| Some(Request::Save(LISTED_GAMES)));

fn select(state: &State, max: i64, total: i64) -> Option<Request> {
    act(Action::SetRules(state.rules().resized(max, total).ok()?))
}

/// Selects the row above (1) or below (−1). A row that the parity hides is passed over.
fn select_row(state: &State, direction: i64) -> Option<Request> {
    let rules = state.rules();
    let parity = state.screen.explore.map.parity;
    let is_neighbour_hidden = parity != Parity::All && parity.includes(rules.max());
    let distance = if is_neighbour_hidden { 2 } else { 1 };
    select(state, i64::from(rules.max()) + direction * distance, rules.total())
}

/// After the last game comes the first again.
fn next_listed_game(state: &State) -> Option<Request> {
    let map = state.shown().map?;
    let survey = map.survey()?;
    let listed = || survey.games(map.rows(), survey.listed());
    let later = listed().find(|game| game.place() > state.rules().place());
    act(Action::SetRules(later.or_else(|| listed().next())?))
}
