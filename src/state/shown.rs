//! The one filter between the answers and the views.
//!
//! The scheduler is private to the state, so a view can reach an answer only through a stage that
//! has been revealed.

use std::{sync::Arc, time::Duration};

use super::{Proof, Reveal, State, Survey};
use crate::{
    analysis::{
        Cell, Evaluation, Finding, MoveValue, ShortRule,
        check::Marks,
        trace::{Comparison, Trace},
    },
    formats::answers::Class,
    game::{Board, Player, Pool, Rules, Winner, limits, pool_sum},
    solver::{Searched, SolveError},
    work::{AUTOMATIC_ROWS, Answer, Question, Rows, answer},
};

/// Each stage, unless it is hidden. Within a stage, `None` means not computed yet.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub verdicts: Option<Verdicts<'a>>,
    pub moves: Option<Moves<'a>>,
    /// The map, with only the current row's cells.
    pub strip: Option<Map<'a>>,
    pub map: Option<Map<'a>>,
    /// Whether nothing is being hidden. Only then do names and remarks say how things turn out.
    pub everything: bool,
    /// The search. It needs no stage, since a view shows it only as far as the user has stepped.
    pub steps: Steps<'a>,
    /// With reuse, the running sums. They need no stage, since the user uncovers each one.
    pub sums: Option<Sums<'a>>,
}

#[derive(Clone, Copy)]
pub struct Verdicts<'a>(&'a State);
#[derive(Clone, Copy)]
pub struct Moves<'a>(&'a State);
#[derive(Clone, Copy)]
pub struct Map<'a>(&'a State, Reveal);
#[derive(Clone, Copy)]
pub struct Steps<'a>(&'a State);

#[derive(Clone, Copy)]
pub struct Sums<'a>(&'a State);

impl State {
    pub fn shown(&self) -> Shown<'_> {
        let from = |stage| Some(self).filter(|_| self.settings.reveal >= stage);
        Shown {
            verdicts: from(Reveal::Verdict).map(Verdicts),
            moves: from(Reveal::Moves).map(Moves),
            strip: from(Reveal::Strip).map(|state| Map(state, Reveal::Strip)),
            map: from(Reveal::Map).map(|state| Map(state, Reveal::Map)),
            everything: from(Reveal::Everything).is_some(),
            steps: Steps(self),
            sums: (self.outline.sums() > 0).then_some(Sums(self)),
        }
    }
}

impl<'a> Verdicts<'a> {
    /// The winner, and the length if it is known. Every source has solved exactly this board in
    /// full; some are just there sooner.
    pub fn of(self, board: Board) -> Option<(Winner, Option<u32>)> {
        let from_start = |known: Option<_>| known.filter(|_| board.moves == 0);
        (Moves(self.0).evaluation(board).map(|found| (found.winner, found.length)))
            .or(from_start(
                self.0.work.cells().get(board.rules).map(|cell| (cell.winner, cell.length)),
            ))
            .or(Moves(self.0).winning_picks(board).map(|winning| (board.winner(winning), None)))
            .or(from_start(
                answer!(self.0.work, Question::Search(board.rules), Searched)
                    .map(|searched| (searched.winner, None)),
            ))
    }

    /// The memoized search of the current game. In class its counters are the Search view's to tell.
    pub fn searched(self) -> Option<&'a Searched> {
        answer!(self.0.work, Question::Search(self.0.rules()), Searched)
            .filter(|_| self.0.settings.reveal == Reveal::Everything)
    }

    /// Who wins each of [`Steps::twins`].
    pub fn twins(self) -> Option<[Player; 2]> {
        answer!(self.0.work, Question::Twins(self.0.rules()), Twins)?
            .map(|twins| twins.map(|(_, winner)| winner))
    }
}

/// A move that turned a won position into a lost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    pub before: Board,
    pub pick: u8,
    pub would_have_won: Pool,
    /// The reply that was played if it wins, or else the best one, unless the game is over.
    pub punishment: Option<u8>,
}

impl<'a> Moves<'a> {
    pub fn evaluation(self, board: Board) -> Option<&'a Evaluation> {
        answer!(self.0.work, Question::Evaluation(board), Evaluation)
    }

    pub fn winning_picks(self, board: Board) -> Option<Pool> {
        let cell = self.0.work.cells().get(board.rules).filter(|_| board.moves == 0);
        (self.evaluation(board).map(|found| found.picks_won_by(board.mover())))
            .or(answer!(self.0.work, Question::WinningPicks(board), WinningPicks).copied())
            .or(cell.map(|cell| cell.winning_openings))
    }

    /// Who wins after a free pick, and the length if it is known.
    pub fn outcome(self, board: Board, pick: u8) -> Option<(Player, Option<u32>)> {
        let winning = self.winning_picks(board).filter(|_| board.foregone().is_none())?;
        let length = self.evaluation(board).and_then(|all| Some(all.value_of(pick)?.length));
        Some((if winning.contains(pick) { board.mover() } else { board.mover().other() }, length))
    }

    /// The move that the line in view starts with.
    pub fn lead(self) -> Option<MoveValue> {
        let all = self.evaluation(self.0.board())?;
        self.0.preview().and_then(|pick| all.value_of(pick)).or(all.best())
    }

    pub fn line(self) -> Option<&'a [u8]> {
        answer!(self.0.work, self.0.line_question(), Line).map(Vec::as_slice)
    }

    /// Every blunder of a finished game, once all its boards are evaluated. The last decided it.
    pub fn review(self) -> Option<Vec<Blunder>> {
        let line = Some(self.0.games.current.line()).filter(|line| line.is_over())?;
        let mut blunders = Vec::new();
        for (before, &pick) in line.boards().zip(line.played()) {
            let would_have_won = self.evaluation(before)?.picks_won_by(before.mover());
            if !would_have_won.is_empty() && !would_have_won.contains(pick) {
                let replies = self.evaluation(before.after(pick))?;
                let played = line
                    .played()
                    .get(before.moves as usize + 1)
                    .and_then(|&reply| replies.value_of(reply));
                let punishment = played
                    .filter(|reply| reply.winner != before.mover())
                    .or(replies.best())
                    .map(|reply| reply.pick);
                blunders.push(Blunder { before, pick, would_have_won, punishment });
            }
        }
        Some(blunders)
    }

    pub fn proof(self) -> Option<Proof<'a>> {
        self.0.outline.proof(&self.0.work)
    }

    pub fn beaten(self, rule: ShortRule) -> Option<&'a Finding<Vec<u8>>> {
        answer!(self.0.work, Question::Beaten(self.0.board(), rule), Beaten)
    }

    /// The whole search, what is ahead of the current step included.
    pub fn trace(self) -> Option<&'a Arc<Trace>> {
        Steps(self.0).trace()
    }

    pub fn calls(self, board: Board) -> Option<Comparison> {
        answer!(self.0.work, Question::Calls(board, self.0.replay.method.style), Calls).copied()
    }
}

impl<'a> Steps<'a> {
    pub fn trace(self) -> Option<&'a Arc<Trace>> {
        self.0.trace()
    }

    /// The limit that the search is past, and a smaller game that is not.
    pub fn too_large(self) -> Option<(&'a SolveError, Rules)> {
        if let Answer::TooLarge(limit, smaller) = self.0.recording()? {
            Some((limit, *smaller))
        } else {
            None
        }
    }

    /// Two boards with the same sum and opposite winners. The list is empty if none were found.
    pub fn twins(self) -> Option<Vec<Board>> {
        Some(
            answer!(self.0.work, Question::Twins(self.0.rules()), Twins)?
                .iter()
                .flatten()
                .map(|&(board, _)| board)
                .collect(),
        )
    }
}

impl<'a> Sums<'a> {
    /// For the sums that are coloured, from the lowest up to the total: whether each is safe to leave.
    pub fn coloured(self) -> &'a [bool] {
        let all = answer!(self.0.work, Question::SafeSums(self.0.rules()), SafeSums);
        all.map_or(&[], |all| &all[all.len() - self.0.outline.coloured..])
    }
}

impl<'a> Map<'a> {
    /// What is known about a game: from a sweep or, for the current one, from its own solving.
    pub fn cell(self, rules: Rules) -> Option<Cell> {
        let swept = self
            .0
            .work
            .cells()
            .get(rules)
            .filter(|_| self.1 == Reveal::Map || rules.max() == self.0.rules().max());
        if rules != self.0.rules() {
            return swept;
        }
        let board = Board::new(rules);
        Some(Cell::new(rules, Moves(self.0).winning_picks(board)?, Verdicts(self.0).of(board)?.1))
    }

    /// [`Self::cell`] by max and total, for the ten thousand look-ups of a frame.
    pub fn cells(self) -> impl Fn(u8, i64) -> Option<Cell> + Copy + 'a {
        let (current, cells) = (self.0.rules(), self.0.work.cells());
        let (variant, own_max) = (current.variant(), current.max());
        move |max, total| {
            if self.1 == Reveal::Map && max != own_max && (1..=pool_sum(max)).contains(&total) {
                return *cells.row(variant, max).get(total as usize - 1)?;
            }
            self.cell(current.resized(max, total).ok()?)
        }
    }

    /// The highest row that is computed at least in part, or asked for.
    pub fn top_row(self) -> u8 {
        let requested =
            self.0.requested.as_ref().filter(|(rows, _)| rows.variant == self.0.rules().variant());
        let requested = requested.map_or(0, |(rows, _)| *rows.maxes.end());
        self.0.work.cells().top_row(self.0.rules().variant()).max(requested).max(AUTOMATIC_ROWS)
    }

    /// The share of these rows' work that is done, and the time for the rest if it can be told.
    /// `None` if nothing is left to do.
    pub fn estimate(self, rows: &Rows) -> Option<(f32, Option<Duration>)> {
        self.0.work.estimate(rows)
    }

    /// The first and the last row in sight.
    pub fn span(self) -> [u8; 2] {
        let all = [1, self.top_row().max(self.0.rules().max())];
        self.0.settings.map.rows.unwrap_or(all).map(|max| max.clamp(1, limits::MAX))
    }

    /// The values of max in sight.
    pub fn rows(self) -> Vec<u8> {
        let [first, last] = self.span();
        (first..=last).filter(|&max| self.0.settings.map.parity.includes(max)).collect()
    }

    /// How the formulas fare, while they are on screen.
    pub fn survey(self) -> Option<&'a Survey> {
        self.0.survey.as_ref().filter(|_| self.1 == Reveal::Map)
    }

    pub fn class(self) -> Option<&'a Arc<Class>> {
        answer!(self.0.work, Question::Marks(self.0.submission.clone()?), Marks)
    }

    /// The marks whose report is open.
    pub fn marks(self) -> Option<&'a Marks> {
        match &**self.class()? {
            Class::One(marks) => Some(marks),
            Class::Many(papers) => papers.get(self.0.paper?)?.marks.as_ref().ok(),
        }
    }
}
