//! What Strategy offers for export.

use super::{
    card::DrawnCard,
    grid, heading,
    logic::{Proof, Sums},
    sums,
};
use crate::{
    session::{Moves, State},
    text::{strategy, t, wording::sentences},
    views::common::{
        figure::{Captions, FULL_HEIGHT, Figure},
        parts::{PAPER_POSITION_HEIGHT, position_on_paper},
    },
    widgets,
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

#[allow(clippy::unnecessary_wraps, reason = "it is what `ViewUi::on_paper` returns")]
pub fn on_paper(state: &State) -> Option<Figure> {
    let position = Figure {
        height: PAPER_POSITION_HEIGHT,
        draw: |ui, rect, cx| {
            let position = cx.state.game().position();
            position_on_paper(ui, rect, &position, &widgets::plain_tiles(&position));
        },
        ..GRID
    };
    let mut pictures = [SUMS, CARD, GRID].into_iter();
    let figure = match pictures.find(|figure| (figure.is_on_screen)(state)) {
        Some(picture) => Figure { height: 270.0, ..picture },
        None => position,
    };
    Some(Figure { captions: paper_captions, ..figure })
}

/// As much of who wins, and how, as is revealed.
fn paper_captions(state: &State) -> Captions {
    let board = state.board();
    let mut captions = Captions::of_game("card", &state.game().position());
    if let Some(verdict) = state.shown().verdicts.and_then(|verdicts| verdicts.of(board)) {
        captions.lines.push(t!("sentence", clause = strategy::headline(board, verdict.winner)));
    }
    if let Some(proof) = proof(state)
        && let Some(summary) = heading::summary(board, &proof)
    {
        captions.lines.push(summary.sentence);
    }
    if !shows_sums(state)
        && let Some(takes_over) = drawn_card(state).and_then(|drawn| drawn.caption)
    {
        captions.lines.push(takes_over);
    }
    captions
}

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
