//! How the winner wins from the board, put together from the answers that have come so far.

use crate::{
    analysis::{Evaluation, Finding, Replies, ShortRule},
    game::{Board, Pool},
    state::State,
    work::{Question, answer},
};

pub struct Proof<'a> {
    /// The openings that there are to choose from.
    pub winning: Pool,
    /// `None` if the loser is to move.
    pub opening: Option<u8>,
    /// `None` until the short rules have been tried.
    pub rule: Option<Finding<ShortRule>>,
    /// The first round, and then one for each open row.
    pub rounds: Vec<Round<'a>>,
}

/// A pick of the loser, and the winner's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub pick: u8,
    pub answer: u8,
}

/// A board with the loser to move.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub board: Board,
    /// Empty until they are computed.
    pub replies: &'a [Replies],
    /// Its open row.
    pub opened: Option<Exchange>,
    /// The rule, if it has been followed so far.
    rule: Option<ShortRule>,
}

impl Round<'_> {
    pub fn rules_answer(self, pick: u8) -> Option<u8> {
        let tried = self.board.after(pick);
        if tried.is_over() {
            return None;
        }
        self.rule?.pick(tried, Some((self.board, pick)))
    }

    /// The one answer that a row leads with.
    pub fn answer(self, row: Replies) -> Option<u8> {
        if let Some(opened) = self.opened
            && opened.pick == row.pick
        {
            return Some(opened.answer);
        }
        if let Some(answer) = self.rules_answer(row.pick) {
            return Some(answer);
        }
        let finishing = self.board.after(row.pick).finishing_picks();
        finishing.iter().find(|&pick| row.wins.contains(pick)).or(row.wins.smallest())
    }

    pub fn keeps_win(self, exchange: Exchange) -> bool {
        let row = self.replies.iter().find(|row| row.pick == exchange.pick);
        row.is_some_and(|row| row.wins.contains(exchange.answer))
    }
}

impl<'a> Proof<'a> {
    pub(super) fn of(state: &'a State) -> Option<Self> {
        let board = state.game().board();
        let lookahead = answer!(state.work, Question::Lookahead(board), Lookahead)?;
        let finding = answer!(state.work, rule_question(state), Rule).copied();
        let (rules_opening, rule) = match finding {
            Some(Finding::Found((opening, rule))) => (opening, Some(rule)),
            _ => (None, None),
        };

        let evaluation = answer!(state.work, Question::Evaluation(board), Evaluation);
        let best_opening = evaluation.and_then(Evaluation::best).map(|best| best.pick);
        let winning = lookahead.winning;
        let preferred = [state.screen.opening(), rules_opening, best_opening, winning.smallest()];
        let opening = preferred.into_iter().flatten().find(|&pick| winning.contains(pick));

        let first = Round {
            board: opening.map_or(board, |opening| board.after(opening)),
            replies: lookahead.replies(opening),
            opened: None,
            rule,
        };
        Some(Self {
            winning,
            opening,
            rule: finding.map(|finding| finding.map(|(_, rule)| rule)),
            rounds: rounds_from(state, first),
        })
    }
}

/// The first round, and the one that each open row leads to.
fn rounds_from<'a>(state: &'a State, first: Round<'a>) -> Vec<Round<'a>> {
    let open_rows = &state.strategy.open_rows;
    if open_rows.start != first.board {
        return vec![first];
    }
    let mut rounds = Vec::new();
    let mut round = first;
    for &exchange in &open_rows.path {
        rounds.push(Round { opened: Some(exchange), ..round });
        let follows_rule = round.rules_answer(exchange.pick) == Some(exchange.answer);
        let board = round.board.after(exchange.pick).after(exchange.answer);
        let lookahead = answer!(state.work, Question::Lookahead(board), Lookahead);
        round = Round {
            board,
            replies: lookahead.map_or(&[], |lookahead| lookahead.replies(None)),
            opened: None,
            rule: if follows_rule { round.rule } else { None },
        };
    }
    rounds.push(round);
    rounds
}

/// Asks for a rule with any opening and then, if that is not the user's, for one with the user's.
pub(super) fn rule_question(state: &State) -> Question {
    let board = state.game().board();
    let with_any_opening = Question::Rule(board, None);
    if let Some(chosen) = state.screen.opening()
        && let Some(Finding::Found((opening, _))) = answer!(state.work, with_any_opening, Rule)
        && *opening != Some(chosen)
    {
        return Question::Rule(board, Some(chosen));
    }
    with_any_opening
}
