use egui::Key;

use super::{
    figures::LISTED_GAMES,
    logic::{ExploreAction, MapOptions, MapPicture, Parity},
    odd_and_even,
};
use crate::{
    session::{Action, Link, State, View},
    views::common::command::{
        Command, Request, act, act_if, bare,
        common::{FIT, REVEAL_LESS, REVEAL_MORE, ZOOM_IN, ZOOM_OUT},
        ctrl,
    },
};

pub const TAB: Command =
    Command::new("explore", &[ctrl(Key::Num1)], |_| act(Action::SetView(View::Explore)));

pub const ALL: &[Command] = &[
    LEFT,
    RIGHT,
    UP,
    DOWN,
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

const LEFT: Command =
    Command::new("select-left", &[bare(Key::ArrowLeft)], |state| select(state, -1, 0)).repeating();

const RIGHT: Command =
    Command::new("select-right", &[bare(Key::ArrowRight)], |state| select(state, 1, 0)).repeating();

const UP: Command =
    Command::new("larger-max", &[bare(Key::ArrowUp)], |state| select(state, 0, 1)).repeating();

const DOWN: Command =
    Command::new("smaller-max", &[bare(Key::ArrowDown)], |state| select(state, 0, -1)).repeating();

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

pub const SAVE_GAMES: Command = Command::new("save-games", &[ctrl(Key::S)], |state| {
    (LISTED_GAMES.is_offered)(state).then_some(Request::Save(LISTED_GAMES))
});

/// Moves the selection by one cell of the picture.
fn select(state: &State, right: i64, up: i64) -> Option<Request> {
    // Some clickers send arrow keys, which must not change the game under a lesson's question.
    if state.lessons.teaching.is_some() {
        return None;
    }
    let rules = state.rules();
    if state.shown().map.is_some() && MapPicture::of(state) == MapPicture::OddAndEven {
        return act(Action::SetRules(odd_and_even::neighbour(rules, right, up)?));
    }
    // The map ends at 0, though a total below that can be typed.
    if right < 0 && rules.total() <= 0 {
        return None;
    }
    // A row that the parity hides is passed over.
    let parity = state.screen.explore.map.parity;
    let is_neighbour_hidden = parity != Parity::All && parity.includes(rules.max());
    let max = i64::from(rules.max()) + if is_neighbour_hidden { 2 * up } else { up };
    act(Action::SetRules(rules.resized(max, rules.total().checked_add(right)?).ok()?))
}

/// After the last game comes the first again.
fn next_listed_game(state: &State) -> Option<Request> {
    let map = state.shown().map?;
    let survey = map.survey()?;
    let listed = || survey.games(map.listed_rows(), survey.listed());
    let later = listed().find(|game| game.place() > state.rules().place());
    act(Action::SetRules(later.or_else(|| listed().next())?))
}
