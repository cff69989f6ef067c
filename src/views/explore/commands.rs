use egui::Key;

use super::{
    figures::LISTED_GAMES,
    logic::{Explore, ExploreAction, MapOptions, MapPicture, Parity},
    odd_and_even,
};
use crate::{
    session::{Action, Link, Session},
    views::common::command::{AppRequest, Command, Request, act, bare, ctrl, send, send_if},
};

pub const ALL: &[Command<Explore>] = &[
    LEFT,
    RIGHT,
    UP,
    DOWN,
    Command::REVEAL_MORE,
    Command::REVEAL_LESS,
    PLAY_OUT,
    WHY,
    ENLARGE,
    NEXT_EXCEPTION,
    SAVE_GAMES,
    Command::ZOOM_IN,
    Command::ZOOM_OUT,
    Command::FIT,
];

const LEFT: Command<Explore> =
    Command::new("select-left", &[bare(Key::ArrowLeft)], |view, session| {
        select(view, session, -1, 0)
    })
    .repeating();

const RIGHT: Command<Explore> =
    Command::new("select-right", &[bare(Key::ArrowRight)], |view, session| {
        select(view, session, 1, 0)
    })
    .repeating();

const UP: Command<Explore> =
    Command::new("larger-max", &[bare(Key::ArrowUp)], |view, session| select(view, session, 0, 1))
        .repeating();

const DOWN: Command<Explore> =
    Command::new("smaller-max", &[bare(Key::ArrowDown)], |view, session| {
        select(view, session, 0, -1)
    })
    .repeating();

pub const PLAY_OUT: Command<Explore> =
    Command::new("play-out", &[bare(Key::O)], |view, session| {
        let line = view.preview.line(session.shown().moves?)?;
        send_if(!line.is_empty(), Link::PlayOut(line.to_vec()))
    });

pub const WHY: Command<Explore> = Command::new("why", &[bare(Key::W)], |view, session| {
    send_if(
        session.rules().foregone().is_none(),
        Link::Why { moves: 0, opening: view.preview.pick() },
    )
});

pub const ENLARGE: Command<Explore> = Command::new("enlarge", &[bare(Key::M)], |view, _| {
    let map = view.options.map;
    act(ExploreAction::SetMap(MapOptions { enlarged: !map.enlarged, ..map }))
});

pub const NEXT_EXCEPTION: Command<Explore> =
    Command::new("next-exception", &[bare(Key::X)], next_listed_game).repeating();

pub const SAVE_GAMES: Command<Explore> =
    Command::new("save-games", &[ctrl(Key::S)], |view, session| {
        send_if((LISTED_GAMES.is_offered)(view, session), AppRequest::Save(LISTED_GAMES.id))
    });

/// Moves the selection by one cell of the picture.
fn select(
    view: &Explore,
    session: &Session,
    right: i64,
    up: i64,
) -> Option<Request<ExploreAction>> {
    // Some clickers send arrow keys, which must not change the game under a lesson's question.
    if session.lesson.is_some() {
        return None;
    }
    let rules = session.rules();
    if session.shown().map.is_some() && view.picture(session) == MapPicture::OddAndEven {
        return send(Action::SetRules(odd_and_even::neighbour(rules, right, up)?));
    }
    // The map ends at 0, though a total below that can be typed.
    if right < 0 && rules.total() <= 0 {
        return None;
    }
    // A row that the parity hides is passed over.
    let parity = view.options.map.parity;
    let is_neighbour_hidden = parity != Parity::All && parity.includes(rules.max());
    let max = i64::from(rules.max()) + if is_neighbour_hidden { 2 * up } else { up };
    send(Action::SetRules(rules.resized(max, rules.total().checked_add(right)?).ok()?))
}

/// After the last game comes the first again.
fn next_listed_game(view: &Explore, session: &Session) -> Option<Request<ExploreAction>> {
    let map = view.map(session)?;
    let survey = map.survey()?;
    let listed = || survey.games(map.listed_rows(), survey.listed());
    let later = listed().find(|game| game.place() > session.rules().place());
    send(Action::SetRules(later.or_else(|| listed().next())?))
}
