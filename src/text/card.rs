//! A card in words.

use super::{
    t,
    wording::{ranges, sentences},
};
use crate::{
    analysis::{
        Card, Partners, Reason,
        advice::{Advice, Grounds},
        card::{Fallback, Reply, Run, Step},
    },
    game::{Board, Pool, print::joined},
};

/// One of a card's numbered steps.
pub struct StepText {
    pub title: String,
    /// It may be empty.
    pub detail: String,
}

/// How much the steps say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// All but the partners, which the reader sees drawn.
    Usual,
    Partners,
}

/// Boards of a game that follows the card. Without them the steps speak in general.
#[derive(Clone, Copy, Default)]
pub struct Examples {
    /// The loser is to move on it.
    pub board: Option<Board>,
    pub trap: Option<Board>,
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

/// A line for each step.
pub fn numbered(steps: Vec<StepText>) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, StepText { title, detail }) in steps.into_iter().enumerate() {
        lines.push(t!("card-line", number = index + 1, title, detail).trim_end().to_owned());
    }
    lines
}

/// The steps that this card has. `from` is the board before its opening.
pub fn steps(card: &Card, from: Board, detail: Detail, examples: Examples) -> Vec<StepText> {
    let misere = from.rules().misere();
    let mut steps = Vec::new();
    let mut add =
        |title, details: Vec<String>| steps.push(StepText { title, detail: sentences(details) });

    add(t!("card-finish"), if misere { vec![t!("rule-misere")] } else { Vec::new() });
    if card.trap {
        add(t!("card-trap"), vec![trap(examples.trap)]);
    }
    if !card.partners.is_empty() {
        let mut details = Vec::new();
        if detail == Detail::Partners {
            details.push(partners(&card.partners));
        }
        if card.spare {
            details.push(spare(card, examples.board));
        }
        if misere {
            details.push(t!("card-safe"));
        }
        add(t!("card-partner"), details);
    }
    if !card.otherwise.is_empty() {
        let fallback = card.fallback(from.after_any(card.opening).free());
        let mut details = Vec::new();
        if fallback == Fallback::List {
            details.push(t!("card-list", picks = joined(&card.otherwise, &t!("list-comma"))));
        }
        if misere && fallback != Fallback::Smallest {
            details.push(t!("card-skip-unsafe"));
        }
        add(t!("card-otherwise", fallback = <&str>::from(fallback)), details);
    }
    steps
}

fn trap(example: Option<Board>) -> String {
    let Some(board) = example else { return t!("card-trap-detail") };
    let smallest = board.free().smallest().unwrap_or_default();
    let largest = board.free().largest().unwrap_or_default();
    t!("card-trap-example", needed = board.needed(), smallest, largest)
}

fn spare(card: &Card, example: Option<Board>) -> String {
    if let Some(board) = example
        && let Some(spare) = board.free().largest()
        && let Some(Reply { pick, step: Step::Spare { counts_as } }) = card.reply(board, spare)
    {
        return t!("card-spare-example", spare, number = counts_as, answer = pick);
    }
    t!("card-spare")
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

/// The move to make on this board, and why. `theirs` is the move before it.
pub fn advice(board: Board, theirs: u8, advice: &Advice) -> Option<String> {
    let take = advice.take?;
    let pick = take.pick;
    let moves = board.moves();
    Some(match take.step {
        None => match advice.grounds {
            Grounds::Card(_) => t!("advice-opening", pick, moves),
            Grounds::Reason(Reason::TRAP) => t!("advice-trap", pick),
            _ => t!("rule-opening", pick, moves),
        },
        Some(Step::Finish) => t!("rule-at-once", pick, misere = board.rules().misere()),
        Some(Step::Trap) => t!("advice-trap", pick),
        Some(Step::Partner) => t!("advice-partner", pick, theirs),
        Some(Step::Spare { counts_as }) => t!("advice-spare", pick, theirs, number = counts_as),
        Some(Step::Otherwise(fallback)) => {
            t!("advice-otherwise", pick, fallback = <&str>::from(fallback))
        }
    })
}
