//! What is open in the Strategy view, and the questions that follow from it.

use crate::state::Go;
use crate::{
    analysis::{Finding, Replies, ShortRule},
    game::{Board, Pool},
    work::{Answer, Question, Scheduler, answer},
};

#[derive(Default)]
pub struct Outline {
    board: Board,
    /// The opening, once the user has chosen one or begun to read on from one.
    pub(in crate::state) opening: Option<u8>,
    /// The pick and the answer of each open row, from the outermost in.
    pub(in crate::state) opened: Vec<(u8, u8)>,
    /// With reuse: how many running sums are coloured, from the total down.
    pub coloured: usize,
    /// With reuse: whether the grid is shown in place of the sums.
    pub prefers_grid: bool,
}

/// The winner's way from a board, as far as it is known.
pub struct Proof<'a> {
    /// The openings that there are to choose from.
    pub winning: Pool,
    pub opening: Option<u8>,
    pub rule: Option<Finding<ShortRule>>,
    /// The first round, and then one for each open row.
    pub rounds: Vec<Round<'a>>,
}

/// A board with the loser to move.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub board: Board,
    /// Empty until they are computed.
    pub replies: &'a [Replies],
    /// The pick and the answer of its open row.
    pub opened: Option<(u8, u8)>,
    /// The rule, if it has been followed so far.
    rule: Option<ShortRule>,
}

impl Round<'_> {
    pub fn rules_answer(self, pick: u8) -> Option<u8> {
        let tried = Some(self.board.after(pick)).filter(|tried| !tried.is_over())?;
        self.rule?.pick(tried, Some((self.board, pick)))
    }

    /// The one answer that a row leads with.
    pub fn answer(self, row: Replies) -> Option<u8> {
        let kept = self.opened.filter(|&(pick, _)| pick == row.pick).map(|(_, answer)| answer);
        let plain = || {
            self.board
                .after(row.pick)
                .finishing_picks()
                .iter()
                .chain(row.wins)
                .find(|&pick| row.wins.contains(pick))
        };
        kept.or(self.rules_answer(row.pick)).or_else(plain)
    }
}

impl Outline {
    /// Another board begins with every row closed, and another game with no sum coloured.
    pub(in crate::state) fn follow(&mut self, board: Board) {
        if board != self.board {
            let coloured = if board.rules == self.board.rules { self.coloured } else { 0 };
            *self = Self { board, coloured, prefers_grid: self.prefers_grid, ..Self::default() };
        }
        self.coloured = self.coloured.min(self.sums());
    }

    /// How many running sums there are to colour.
    pub fn sums(&self) -> usize {
        if self.board.rules.reuse() && !self.board.is_over() {
            self.board.needed() as usize + 1
        } else {
            0
        }
    }

    pub(in crate::state) fn colour(&mut self, to: Go) {
        self.prefers_grid = false;
        self.coloured = match to {
            Go::Back => self.coloured.saturating_sub(1),
            Go::To(count) => count,
            _ => self.coloured + 1,
        };
    }

    /// Only a winning answer can be opened. The opening then stays, whatever rule is found later.
    pub(in crate::state) fn open(&mut self, work: &Scheduler, depth: usize, row: Option<(u8, u8)>) {
        let Some(proof) = self.proof(work).filter(|proof| depth < proof.rounds.len()) else {
            return;
        };
        let wins = |&(pick, answer): &(u8, u8)| {
            proof.rounds[depth]
                .replies
                .iter()
                .any(|row| row.pick == pick && row.wins.contains(answer))
        };
        self.opening = proof.opening;
        self.opened.truncate(depth);
        self.opened.extend(row.filter(wins));
    }

    /// The rule with any opening or, if that one's is not the user's, with the user's.
    fn rule_question(&self, work: &Scheduler) -> Question {
        let any = Question::Rule(self.board, None);
        match work.answer(&any) {
            Some(Answer::Rule(Finding::Found((opening, _))))
                if self.opening.is_some() && self.opening != *opening =>
            {
                Question::Rule(self.board, self.opening)
            }
            _ => any,
        }
    }

    pub(in crate::state) fn proof<'a>(&self, work: &'a Scheduler) -> Option<Proof<'a>> {
        let ahead = |board| answer!(work, Question::Lookahead(board), Lookahead);
        let (first, found) =
            (ahead(self.board)?, answer!(work, self.rule_question(work), Rule).copied());
        let (rules_opening, mut rule) = found.and_then(Finding::found).unzip();
        let best = answer!(work, Question::Evaluation(self.board), Evaluation)
            .and_then(|all| Some(all.best()?.pick));
        let choices = [self.opening, rules_opening.flatten(), best, first.winning.smallest()];
        let opening = choices.into_iter().flatten().find(|&pick| first.winning.contains(pick));

        let board = opening.map_or(self.board, |opening| self.board.after(opening));
        let mut opened = self.opened.iter().copied();
        let mut rounds =
            vec![Round { board, replies: first.replies(opening), opened: opened.next(), rule }];
        while let Some(&last @ Round { opened: Some((pick, answer)), .. }) = rounds.last() {
            let board = last.board.after(pick).after(answer);
            rule = rule.filter(|_| last.rules_answer(pick) == Some(answer));
            rounds.push(Round {
                board,
                replies: ahead(board).map_or(&[], |ahead| ahead.replies(None)),
                opened: opened.next(),
                rule,
            });
        }
        Some(Proof {
            winning: first.winning,
            opening,
            rule: found.map(|found| found.map(|(_, rule)| rule)),
            rounds,
        })
    }

    /// The rows come first, so that no check of a rule delays them.
    pub(in crate::state) fn questions(&self, work: &Scheduler) -> Vec<Question> {
        let (board, proof) = (self.board, self.proof(work));
        let mut wanted = vec![Question::Lookahead(board)];
        wanted.extend((self.sums() > 0).then_some(Question::SafeSums(board.rules)));
        wanted.extend(
            proof
                .iter()
                .flat_map(|proof| &proof.rounds[1..])
                .map(|round| Question::Lookahead(round.board)),
        );
        wanted.push(self.rule_question(work));
        // Without a rule, the opening is that of best play.
        let is_decided = |proof: Proof<'_>| {
            proof.winning.len() <= 1 || matches!(proof.rule, Some(Finding::Found(_)))
        };
        wanted.extend(ShortRule::TEMPTING.map(|rule| Question::Beaten(board, rule)));
        wanted.extend(
            (self.opening.is_none() && !proof.is_some_and(is_decided))
                .then_some(Question::Evaluation(board)),
        );
        wanted
    }
}
