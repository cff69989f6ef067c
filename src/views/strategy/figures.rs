//! What Strategy offers for export.

use super::{
    card::DrawnCard,
    grid,
    logic::{Proof, Strategy, Sums},
    summary::summary,
    sums,
};
use crate::{
    session::Session,
    text::{strategy, t, wording::sentences},
    views::common::{
        figure::{Captions, FULL_HEIGHT, Figure},
        parts::{PAPER_POSITION_HEIGHT, position_on_paper},
    },
    widgets,
};

pub const FIGURES: &[Figure<Strategy>] = &[CARD, GRID, SUMS];

const CARD: Figure<Strategy> = Figure {
    id: "card",
    height: FULL_HEIGHT,
    is_on_screen: |view, session| drawn_card(view, session).is_some(),
    captions: card_captions,
    draw: |ui, rect, cx| {
        if let Some(drawn) = drawn_card(cx.view, cx.session) {
            widgets::strategy_card(ui, rect, &drawn.card, drawn.board, widgets::CardFocus::Whole);
        }
    },
};

const GRID: Figure<Strategy> = Figure {
    id: "grid",
    height: FULL_HEIGHT,
    is_on_screen: |view, session| {
        !shows_sums(view, session)
            && proof(view, session).is_some_and(|proof| grid::has_answers(&proof))
    },
    captions: |view, session| {
        let mut captions = Captions::of_game("grid", &session.game().position());
        if let Some(pick) = proof(view, session).and_then(|proof| proof.opening) {
            captions.lines.push(t!("rule-opening", pick, moves = session.board().moves));
        }
        captions.lines.push(t!("slide-grid"));
        captions
    },
    draw: |ui, rect, cx| {
        if let Some(proof) = proof(cx.view, cx.session) {
            grid::show(ui, rect, cx, &proof);
        }
    },
};

const SUMS: Figure<Strategy> = Figure {
    id: "sums",
    height: FULL_HEIGHT,
    is_on_screen: shows_sums,
    captions: |_, session| Captions::of_game("sums", &session.game().position()),
    draw: |ui, rect, cx| {
        if let Some(shown) = Sums::of(cx.view) {
            sums::draw(ui, rect, cx, shown);
        }
    },
};

pub fn on_paper(view: &Strategy, session: &Session) -> Figure<Strategy> {
    let position = Figure {
        height: PAPER_POSITION_HEIGHT,
        draw: |ui, rect, cx| {
            let position = cx.session.game().position();
            position_on_paper(ui, rect, &position, &widgets::plain_tiles(&position));
        },
        ..GRID
    };
    let mut pictures = [SUMS, CARD, GRID].into_iter();
    let figure = match pictures.find(|figure| (figure.is_on_screen)(view, session)) {
        Some(picture) => Figure { height: 270.0, ..picture },
        None => position,
    };
    Figure { captions: paper_captions, ..figure }
}

/// As much of who wins, and how, as is revealed.
fn paper_captions(view: &Strategy, session: &Session) -> Captions {
    let board = session.board();
    let mut captions = Captions::of_game("card", &session.game().position());
    if let Some(verdict) = session.verdict() {
        captions.lines.push(t!("sentence", clause = strategy::headline(board, verdict.winner)));
    }
    if let Some(proof) = proof(view, session)
        && let Some(summary) = summary(board, &proof)
    {
        captions.lines.push(summary.sentence);
    }
    if !shows_sums(view, session)
        && let Some(takes_over) = drawn_card(view, session).and_then(|drawn| drawn.caption)
    {
        captions.lines.push(takes_over);
    }
    captions
}

fn proof<'a>(view: &'a Strategy, session: &'a Session) -> Option<Proof<'a>> {
    Proof::of(view, session.shown().moves?)
}

fn drawn_card(view: &Strategy, session: &Session) -> Option<DrawnCard> {
    DrawnCard::of(&proof(view, session)?, session.board())
}

/// A card that takes over in a row is titled with the position that it begins at.
fn card_captions(view: &Strategy, session: &Session) -> Captions {
    let mut position = session.game().position();
    let Some(proof) = proof(view, session) else { return Captions::of_game("card", &position) };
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

fn shows_sums(view: &Strategy, session: &Session) -> bool {
    let shows_grid = view.options.prefers_grid && session.shown().moves.is_some();
    Sums::of(view).is_some() && !shows_grid
}
