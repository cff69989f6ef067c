//! A card in words, and the reason why a pick loses, which uses the same ones.

use super::{
    t,
    wording::{ranges, sentences},
};
use crate::{
    analysis::{
        Card, Partners,
        card::{Fallback, Run, Step},
    },
    game::{Board, Pool, print::joined},
};

/// One of a card's numbered steps.
pub struct StepText {
    pub title: String,
    /// It may be empty.
    pub detail: String,
}

/// The steps that this card has, for a reader who sees its partners drawn. `board` is the one before
/// the opening.
pub fn steps(card: &Card, board: Board) -> Vec<StepText> {
    steps_with(card, board, String::new())
}

/// Where a step that the card has stands among its [`steps`], from 0.
pub fn step_index(card: &Card, step: Step) -> usize {
    let traps = usize::from(card.trap);
    match step {
        Step::Finish => 0,
        Step::Trap => 1,
        Step::Partner | Step::Spare { .. } => 1 + traps,
        Step::Otherwise(_) => 1 + traps + usize::from(!card.partners.is_empty()),
    }
}

/// The whole card after its opening, a line for each step.
pub fn lines(card: &Card, board: Board) -> Vec<String> {
    let steps = steps_with(card, board, partners(&card.partners));
    let line = |(number, StepText { title, detail }): (u8, StepText)| {
        t!("card-line", number, title, detail).trim_end().to_owned()
    };
    (1..).zip(steps).map(line).collect()
}

fn steps_with(card: &Card, board: Board, partners: String) -> Vec<StepText> {
    let misere = board.rules.misere();
    let detail = if misere { t!("rule-misere") } else { String::new() };
    let mut steps = vec![StepText { title: t!("card-finish"), detail }];
    if card.trap {
        steps.push(StepText { title: t!("card-trap"), detail: t!("card-trap-detail") });
    }
    if !card.partners.is_empty() {
        let mut details = vec![partners];
        if card.spare {
            details.push(t!("card-spare"));
        }
        if misere {
            details.push(t!("card-safe"));
        }
        details.retain(|detail| !detail.is_empty());
        steps.push(StepText { title: t!("card-partner"), detail: sentences(details) });
    }
    if !card.otherwise.is_empty() {
        let fallback = card.fallback(board.after_any(card.opening).free());
        let mut details = Vec::new();
        if fallback == Fallback::List {
            details.push(t!("card-list", picks = joined(&card.otherwise, &t!("list-comma"))));
        }
        if misere && fallback != Fallback::Smallest {
            details.push(t!("card-skip-unsafe"));
        }
        let fallback: &str = fallback.into();
        steps.push(StepText { title: t!("card-otherwise", fallback), detail: sentences(details) });
    }
    steps
}

/// Each run of pairs as one sum, and then the one-way partners.
fn partners(partners: &Partners) -> String {
    let mut all: Vec<String> = partners.runs().into_iter().map(pairs).collect();
    let answers: Pool = partners.one_way().map(|(_, partner)| partner).collect();
    for answer in answers {
        let picks = partners.one_way().filter(|&(_, partner)| partner == answer);
        all.push(t!("card-one-way", picks = ranges(picks.map(|(pick, _)| pick).collect()), answer));
    }
    sentences(all)
}

fn pairs(Run { sum, numbers }: Run) -> String {
    match numbers.smallest() {
        Some(low) if numbers.len() <= 2 => t!("card-pair", low, high = sum - low),
        _ => t!("card-run", sum, numbers = ranges(numbers)),
    }
}

/// A few words for the step that gives an answer.
pub fn step_name(step: Step) -> String {
    match step {
        Step::Finish => t!("step-finish"),
        Step::Trap => t!("step-trap"),
        Step::Partner => t!("step-partner"),
        Step::Spare { counts_as } => t!("step-spare", number = counts_as),
        Step::Otherwise(fallback) => t!("step-otherwise", fallback = <&str>::from(fallback)),
    }
}
