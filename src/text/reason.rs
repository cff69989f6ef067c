//! A reason in words, with its two sums written out in the numbers of one board.

use super::{t, wording::sentences};
use crate::{
    analysis::proof::{Pairing, Reason, Sums},
    game::{Board, print::joined},
};

/// One of the two sums.
pub struct SumText {
    /// What it shows.
    pub claim: String,
    /// Why these terms are the most, or the least. It ends in a colon.
    pub why: String,
    /// The terms, their sum, and how that compares with what is to go.
    pub sum: String,
    pub terms: Vec<i64>,
}

/// A few words, for a list of cases. The reason holds on this board.
pub fn name(board: Board, reason: Reason) -> String {
    let misere = board.rules().misere();
    match reason {
        Reason::TRAP => t!("reason-trap", misere),
        Reason::Race { .. } => t!("reason-race", moves = Sums::of(board, reason).moves),
        Reason::Pairs { .. } => match common_sum(board) {
            Some(sum) => t!("reason-equal-pairs", sum, misere),
            None => t!("reason-pairs", misere),
        },
        Reason::Modulo => t!("reason-modulo", sum = board.rules().max() + 1),
    }
}

/// One word.
pub fn short_name(board: Board, reason: Reason) -> String {
    let kind = match reason {
        Reason::TRAP if board.rules().misere() => "stuck",
        Reason::TRAP => "trap",
        Reason::Race { .. } => "race",
        Reason::Pairs { .. } | Reason::Modulo => "pairs",
    };
    t!("reason-short", kind)
}

/// What every pair adds up to, if each is two free numbers and all add up to the same.
fn common_sum(board: Board) -> Option<u8> {
    let pairs: Vec<(u8, u8)> = Pairing::of(board).pairs().collect();
    let &(low, high) = pairs.first()?;
    let are_equal = pairs.iter().all(|pair| pair.0 + pair.1 == low + high);
    (are_equal && board.free().contains(high)).then_some(low + high)
}

/// How the winner answers.
pub fn plan(board: Board, reason: Reason) -> String {
    match reason {
        Reason::TRAP => t!("plan-trap", misere = board.rules().misere()),
        Reason::Race { smallest: 0, .. } => t!("plan-largest"),
        Reason::Race { rounds, smallest } if board.rules().misere() && smallest == rounds - 1 => {
            t!("plan-smallest")
        }
        Reason::Race { smallest, .. } => t!("plan-race", smallest),
        Reason::Pairs { .. } => plan_of_pairs(board),
        Reason::Modulo => t!("plan-modulo", sum = board.rules().max() + 1),
    }
}

fn plan_of_pairs(board: Board) -> String {
    let pairing = Pairing::of(board);
    let mut pairs: Vec<(u8, u8)> = pairing.pairs().collect();
    let (smallest, largest) = pairs[0];
    let mut remark = None;
    if !board.free().contains(largest) {
        pairs.remove(0);
        let partner = pairs[0].1;
        remark = Some(t!("plan-odd", smallest, partner, sum = smallest + partner));
    } else if let Some(spare) = pairing.spare
        && board.free().contains(spare)
    {
        remark = Some(t!("plan-spare", spare, next = largest));
    }

    let mut groups = Vec::new();
    for group in pairs.chunk_by(|one, other| one.0 + one.1 == other.0 + other.1) {
        let mut parts: Vec<String> =
            group.iter().map(|(low, high)| format!("{low} + {high}")).collect();
        if parts.len() > 4 {
            parts.splice(2..parts.len() - 1, ["…".to_owned()]);
        }
        parts.push((group[0].0 + group[0].1).to_string());
        groups.push(joined(parts, " = "));
    }
    let mut all = vec![t!("plan-pairs", pairs = joined(groups, &t!("list-semicolon")))];
    all.extend(remark);
    sentences(all)
}

/// That the loser cannot get there first, and that the winner then must. Where every move reaches a
/// total that loses, there is only the second.
pub fn sums(board: Board, reason: Reason) -> Vec<SumText> {
    let Sums { moves, most, least } = Sums::of(board, reason);
    let (why_most, why_least) = match reason {
        _ if moves == 1 => (String::new(), t!("least-one")),
        _ if moves == 2 => (t!("most-one"), t!("least-two")),
        Reason::Race { rounds, smallest } => why_race(moves, rounds, smallest),
        Reason::Pairs { rounds } => why_pairs(board, moves, rounds),
        Reason::Modulo => why_modulo(board, moves),
    };
    let misere = board.rules().misere();
    let needed = board.needed();
    let player = board.mover();
    let mut all = Vec::new();
    if moves > 1 {
        let sum = t!("sum-short", sum = equation(&most), needed);
        let claim = t!("claim-short", player, misere);
        all.push(SumText { claim, why: why_most, sum, terms: most });
    }
    let sum = t!("sum-enough", sum = equation(&least), needed);
    let claim = t!("claim-enough", player, misere);
    all.push(SumText { claim, why: why_least, sum, terms: least });
    all
}

fn why_race(moves: u32, rounds: u8, smallest: u8) -> (String, String) {
    let sure = u32::from(smallest);
    let most = t!("most-race", moves = moves - 1, sure, others = moves - 1 - sure);
    let others = u32::from(rounds + smallest);
    (most, t!("least-race", moves, sure = moves - others, others))
}

fn why_pairs(board: Board, moves: u32, rounds: u8) -> (String, String) {
    let pairing = Pairing::of(board);
    let misere = board.rules().misere();
    let most = t!("most-pairs", moves = moves - 1, pairs = rounds - 1, misere);
    if misere {
        let largest = board.free().largest().unwrap_or_default();
        (most, t!("least-half-pair", moves, pairs = rounds, largest))
    } else if let Some(spare) = pairing.spare {
        let next = pairing.paired.largest().unwrap_or_default();
        let aside = t!("most-spare", spare, next, extra = pairing.extra());
        (sentences([aside, most]), t!("least-spare", moves, pairs = rounds, spare, next))
    } else {
        (most, t!("least-pairs", moves, pairs = rounds))
    }
}

fn why_modulo(board: Board, moves: u32) -> (String, String) {
    let misere = board.rules().misere();
    (
        t!("most-modulo", rounds = (moves - 1) / 2, misere),
        t!("least-modulo", rounds = moves / 2, misere),
    )
}

/// The plan and the two sums without their reasons, for a place with little room.
pub fn in_brief(board: Board, reason: Reason) -> String {
    let Sums { moves, most, least } = Sums::of(board, reason);
    let needed = board.needed();
    let most = equation(&most);
    let least = equation(&least);
    match moves {
        1 => t!("brief-stuck", least, needed),
        2 => t!("brief-trap", most, least, needed),
        _ => {
            let mut all = vec![plan(board, reason)];
            if reason.as_card(board).is_some_and(|pairs| pairs.card.spare) {
                all.push(t!("brief-last-answer"));
            }
            all.push(t!("brief-sums", before = moves - 1, moves, most, least, needed));
            sentences(all)
        }
    }
}

/// "13 + 13 + 10 = 36", or the one term by itself.
pub fn equation(terms: &[i64]) -> String {
    let sum: i64 = terms.iter().sum();
    if terms.len() <= 1 {
        return sum.to_string();
    }
    let mut parts = Vec::new();
    let mut rest = terms;
    while let Some(&first) = rest.first() {
        let equal = rest.iter().take_while(|&&term| term == first).count();
        let rising = rest.iter().zip(first..).take_while(|&(&term, next)| term == next).count();
        let mut count = 1;
        if equal > 4 {
            count = equal;
            parts.push(format!("{equal} × {first}"));
        } else if rising > 5 {
            count = rising;
            parts.push(format!("{first} + {} + … + {}", rest[1], rest[rising - 1]));
        } else {
            parts.push(first.to_string());
        }
        rest = &rest[count..];
    }
    format!("{} = {sum}", joined(parts, " + ").replace("+ -", "− "))
}

#[cfg(test)]
mod tests {
    use super::equation;

    #[test]
    fn long_sums_are_shortened_without_losing_a_term() {
        assert_eq!(equation(&[10]), "10");
        assert_eq!(equation(&[13, 13, 10]), "13 + 13 + 10 = 36");
        assert_eq!(equation(&[9, 9, 9, 9, 9, -8]), "5 × 9 − 8 = 37");
        assert_eq!(equation(&[1, 2, 3, 4, 5, 6, 9, 10]), "1 + 2 + … + 6 + 9 + 10 = 40");
    }
}
