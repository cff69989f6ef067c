use egui::Key;

use super::{
    figures::LISTED_GAMES,
    logic::{Explore, ExploreAction, MapOptions},
};
use crate::{
    game::Position,
    session::{GameAction, Link, Session, ViewId},
    views::common::command::{AppRequest, Command, Request, act, bare, ctrl, send, send_if},
};

pub const ALL: &[Command<Explore>] = &[
    Command::REVEAL_MORE,
    Command::REVEAL_LESS,
    WHY,
    ENLARGE,
    NEXT_EXCEPTION,
    SAVE_GAMES,
    Command::ZOOM_IN,
    Command::ZOOM_OUT,
    Command::FIT,
];

pub const WHY: Command<Explore> = Command::new("why", &[bare(Key::W)], |_, session| {
    send_if(session.board().foregone().is_none(), Link::To(ViewId::Strategy))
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

/// After the last game comes the first again.
fn next_listed_game(view: &Explore, session: &Session) -> Option<Request<ExploreAction>> {
    let map = view.map(session)?;
    let judged_map = map.judged_map()?;
    let listed = || judged_map.games(map.listed_rows(), judged_map.listed());
    let later = listed().find(|game| game.place() > session.rules().place());
    send(GameAction::Visit(Position::new(later.or_else(|| listed().next())?)))
}
