//! The ways from one view into another.

use super::{Moves, State, View};
use crate::{
    game::{Player, Position, Rules},
    views::{
        play::logic as play, practice::logic as practice, search::logic as search,
        strategy::logic as strategy,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// Opens the line that Explore shows in Play.
    PlayOut,
    /// Opens Play with these moves after those on the board, ready to step through.
    Present(Vec<u8>),
    /// Opens Play with a person on this side, against the perfect computer.
    PlayAs(Player),
    /// Opens Strategy after this many moves of the game, with this opening if one is given.
    Why { moves: usize, opening: Option<u8> },
    /// Opens this game's start in Strategy.
    Explain(Rules),
    /// Opens Practice on this position of the game, or else on its levels.
    Practise(Option<Position>),
    /// Opens Search on why the sum is no key in this game.
    ShowTwins(Rules),
}

pub(crate) fn follow(state: &mut State, link: Link) {
    match link {
        Link::PlayOut => {
            if state.screen.view == View::Explore
                && let Some(line) = state.shown().moves.and_then(Moves::line)
            {
                let line = line.to_vec();
                state.open_at_start(state.rules());
                play::present(state, &line);
            }
        }
        Link::Present(line) => play::present(state, &line),
        Link::PlayAs(player) => play::seat_person(state, player),
        Link::Why { moves, opening } => {
            state.go_to_move(moves);
            strategy::show(state, opening);
        }
        Link::Explain(rules) => {
            state.open_at_start(rules);
            strategy::show(state, None);
        }
        Link::Practise(position) => practice::show(state, position),
        Link::ShowTwins(rules) => search::show_twins(state, rules),
    }
}
