//! What Strategy offers for export.

use super::{grid, sums};
use crate::{
    gui::figure::{Captions, FULL_HEIGHT, Figure},
    state::{
        Moves, State,
        strategy::{Proof, Sums},
    },
    text::t,
};

pub const FIGURES: &[Figure] = &[GRID, SUMS];

const GRID: Figure = Figure {
    id: "grid",
    height: FULL_HEIGHT,
    is_on_screen: |state| {
        !shows_sums(state) && proof(state).is_some_and(|proof| grid::has_answers(&proof))
    },
    captions: |state| {
        let mut captions = Captions::of_game("grid", &state.game().position());
        if let Some(pick) = proof(state).and_then(|proof| proof.opening) {
            captions.lines.push(t!("rule-opening", pick, moves = state.board().moves));
        }
        captions.lines.push(t!("slide-grid"));
        captions
    },
    draw: |ui, rect, cx| {
        if let Some(proof) = proof(cx.state) {
            grid::show(ui, rect, cx, &proof);
        }
    },
};

const SUMS: Figure = Figure {
    id: "sums",
    height: FULL_HEIGHT,
    is_on_screen: shows_sums,
    captions: |state| Captions::of_game("sums", &state.game().position()),
    draw: |ui, rect, cx| {
        if let Some(shown) = Sums::of(cx.state) {
            sums::draw(ui, rect, cx, shown);
        }
    },
};

fn proof(state: &State) -> Option<Proof<'_>> {
    state.shown().moves.and_then(Moves::proof)
}

fn shows_sums(state: &State) -> bool {
    let shows_grid = state.screen.strategy.prefers_grid && state.shown().moves.is_some();
    Sums::of(state).is_some() && !shows_grid
}
