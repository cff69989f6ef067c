//! What Strategy offers for export.

use super::{card::DrawnCard, grid, sums};
use crate::{
    gui::{
        figure::{Captions, FULL_HEIGHT, Figure},
        widgets,
    },
    state::{
        Moves, State,
        strategy::{Proof, Sums},
    },
    text::{strategy, t, wording::sentences},
};

pub const FIGURES: &[Figure] = &[CARD, GRID, SUMS];

const CARD: Figure = Figure {
    id: "card",
    height: FULL_HEIGHT,
    is_on_screen: |state| drawn_card(state).is_some(),
    captions: card_captions,
    draw: |ui, rect, cx| {
        if let Some(drawn) = drawn_card(cx.state) {
            widgets::strategy_card(ui, rect, &drawn.card, drawn.board, widgets::CardFocus::Whole);
        }
    },
};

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

fn drawn_card(state: &State) -> Option<DrawnCard> {
    DrawnCard::of(&proof(state)?, state.board())
}

/// A card that takes over in a row is titled with the position that it begins at.
fn card_captions(state: &State) -> Captions {
    let mut position = state.game().position();
    let Some(proof) = proof(state) else { return Captions::of_game("card", &position) };
    let mut guide = proof.guidance.guide();
    if guide.is_none()
        && let Some(takeover) = proof.takeover()
    {
        for &pick in proof.opening.iter().chain(&takeover.picks) {
            position.push(pick);
        }
        position = position.rewound(takeover.board.moves as usize);
        guide = Some(takeover.guide);
    }
    let mut captions = Captions::of_game("card", &position);
    if let Some(guide) = guide {
        let sentence = strategy::summary(position.board(), guide).sentence;
        captions.lines.push(sentences([sentence, t!("rule-checked")]));
    }
    captions
}

fn shows_sums(state: &State) -> bool {
    let shows_grid = state.screen.strategy.prefers_grid && state.shown().moves.is_some();
    Sums::of(state).is_some() && !shows_grid
}
