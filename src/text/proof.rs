//! A whole proof as indented text, and the sentences that the window shares with it.

use std::io::{self, Write};

use super::{
    reason::{self, equation},
    strategy, t,
    wording::{self, ranges, sentences},
};
use crate::{
    analysis::{
        advice::{Advice, Grounds},
        difficulty::Cases,
        proof::{Proof, ProofSizes, Reason, SizedCase, case_picks},
    },
    game::{Board, Position, Rules, limits, print::joined},
};

/// Why there is none, where the winner is known all the same.
pub fn none_found() -> String {
    t!("proof-none", numbers = limits::PROOF_NUMBERS, cases = limits::SEARCHED_CASES)
}

/// That of the proof from this board.
pub fn size(board: Board, cases: u64) -> String {
    if board.moves() == 0 || cases == 0 {
        t!("proof-size", cases)
    } else {
        t!("proof-size-here", cases)
    }
}

/// For a table: the reason that settles a game, or else the size of its proof.
pub fn in_a_word(game: Rules, cases: Cases) -> String {
    match (cases, settled(game)) {
        (Cases::Found(0), Some((board, reason))) => reason::short_name(board, reason),
        (Cases::Found(0), None) => t!("proof-at-once"),
        (Cases::Found(cases), _) => t!("proof-cases", cases),
        (Cases::NoProof, _) => t!("proof-cases-over", cases = limits::SEARCHED_CASES),
    }
}

/// The same as a sentence.
pub fn summary(game: Rules, cases: Cases) -> String {
    match (cases, settled(game)) {
        (Cases::Found(0), Some((board, reason))) => {
            t!("proof-by-reason", reason = reason::name(board, reason))
        }
        (Cases::Found(cases), _) => size(Board::new(game), cases),
        (Cases::NoProof, _) => t!("proof-size-over", cases = limits::SEARCHED_CASES),
    }
}

/// The reason that holds at the start of a game or after its opening, and the board of that reason.
fn settled(game: Rules) -> Option<(Board, Reason)> {
    let start = Board::new(game);
    let sizes = ProofSizes::at_sight(start)?;
    let board = start.after_any(sizes.opening(start));
    Some((board, Reason::of(board)?))
}

/// About the winner's move on this board, where that ends the game.
pub fn finish(board: Board, pick: u8) -> String {
    t!("proof-finish", pick, needed = board.needed())
}

/// About the moves of the loser that are no cases, if there are any.
pub fn other_moves(board: Board) -> Option<String> {
    let picks = board.free().minus(case_picks(board));
    let smallest = picks.smallest()?;
    let needed = board.needed();
    if board.rules().misere() {
        return Some(t!("proof-others-lose", picks = ranges(picks), needed));
    }
    let answer = board.after(smallest).free().largest()?;
    let sum = equation(&[smallest.into(), answer.into()]);
    let player = board.mover().other();
    Some(t!("proof-others-finish", picks = ranges(picks), player, sum, needed))
}

/// For an answer key: the move to make, or that every move loses, and why.
pub fn advice_with_grounds(position: &Position, advice: &Advice) -> String {
    let board = position.board();
    let mut all = vec![match advice.pick() {
        Some(pick) if advice.board.is_over() => finish(board, pick),
        Some(pick) => t!("key-take", player = board.mover(), pick, needed = advice.board.needed()),
        None => t!("key-every-move-loses", player = board.mover()),
    }];
    match &advice.grounds {
        Grounds::GameOver => {}
        Grounds::Reason(reason) => all.push(reason::in_brief(advice.board, *reason)),
        Grounds::Card(_) | Grounds::Cases { .. } | Grounds::Unproved(_) => {
            let mut answers = Vec::new();
            for theirs in case_picks(advice.board) {
                let take = advice.answer(theirs);
                answers.extend(take.map(|take| t!("key-answer", theirs, pick = take.pick)));
            }
            let answers = joined(answers, &t!("list-semicolon"));
            all.push(t!("key-answers", player = advice.winner(), answers));
            all.extend(other_moves(advice.board));
        }
    }
    sentences(all)
}

/// Takes both results of [`Proof::find`].
///
/// # Errors
/// If writing fails.
pub fn write(
    out: &mut dyn Write,
    position: &Position,
    proof: &Proof,
    sizes: Option<&ProofSizes>,
) -> io::Result<()> {
    let board = position.board();
    writeln!(out, "{}", t!("sentence", clause = wording::position(position)))?;
    writeln!(out, "{}", t!("sentence", clause = strategy::headline(board, proof.winner)))?;
    if let Some(why) = wording::foregone(board.rules()) {
        return writeln!(out, "{why}");
    }
    if board.is_over() {
        return writeln!(out, "{}", wording::ending(position));
    }
    let (Some(cases), Some(sizes)) = (proof.cases, sizes) else {
        return writeln!(out, "{}", none_found());
    };

    let opened = board.after_any(proof.opening);
    let mut start = Vec::new();
    if let Some(pick) = proof.opening {
        if opened.is_over() {
            return writeln!(out, "{}", finish(board, pick));
        }
        start.push(t!("rule-opening", pick, moves = board.moves()));
    }
    start.push(standing(opened));
    writeln!(out, "{}", size(board, cases))?;
    let is_whole = cases <= limits::LISTED_CASES;
    if !is_whole {
        writeln!(out, "{}", t!("proof-first-cases", limit = limits::LISTED_CASES))?;
    }
    writeln!(out, "\n{}", sentences(start))?;
    Writer { out, sizes, is_whole }.write_position(opened, "")
}

fn standing(board: Board) -> String {
    t!("proof-standing", needed = board.needed(), free = ranges(board.free()))
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    sizes: &'a ProofSizes,
    /// Otherwise a case that needs more cases is only counted.
    is_whole: bool,
}

impl Writer<'_> {
    fn write_position(&mut self, board: Board, indent: &str) -> io::Result<()> {
        if let Some(reason) = Reason::of(board) {
            return self.write_reason(board, reason, indent);
        }
        let deeper = format!("{indent}    ");
        for SizedCase { pick, answer, size } in self.sizes.cases(board) {
            let next = board.after(pick).after(answer);
            let mut line = vec![t!("proof-case", pick, answer), standing(next)];
            if size > 0 {
                line.push(t!("sentence", clause = t!("more-cases", cases = size)));
            }
            writeln!(self.out, "{indent}{}", sentences(line))?;
            if size == 0 || self.is_whole {
                self.write_position(next, &deeper)?;
            }
        }
        if let Some(others) = other_moves(board) {
            writeln!(self.out, "{indent}{others}")?;
        }
        Ok(())
    }

    fn write_reason(&mut self, board: Board, reason: Reason, indent: &str) -> io::Result<()> {
        if reason == Reason::TRAP {
            return writeln!(self.out, "{indent}{}", reason::in_brief(board, reason));
        }
        writeln!(self.out, "{indent}{}", reason::plan(board, reason))?;
        for text in reason::sums(board, reason) {
            let line = t!("proof-sum", claim = text.claim, why = text.why, sum = text.sum);
            writeln!(self.out, "{indent}{line}")?;
        }
        Ok(())
    }
}
