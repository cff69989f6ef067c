//! One dealt position being played out, and the coach who judges its moves and keeps the score.

use super::{
    Idea,
    ladder::{Ladder, STREAK},
    slip,
};
use crate::{
    analysis::{Reason, advice::Advice, card::Step, practice::Level, strategy::Following},
    document::CompletedLevel,
    game::{Board, Player, Pool, Position},
    session::{By, Moves, Session, Slip},
};

#[derive(Clone, Debug)]
pub struct Attempt {
    /// `None` for a position that came from another view or a lesson, which counts for no level.
    pub level: Option<Level>,
    /// How many moves had been played when it began.
    pub start: usize,
    /// The moves so far. They go back on the board after whatever other views have done there.
    pub line: Position,
    /// The user's, once the phase is past [`Phase::Seating`].
    pub side: Player,
    pub phase: Phase,
    /// How much the user has been told about this turn.
    pub hint: Hint,
    /// Whether there has been no slip and no help.
    pub is_clean: bool,
    /// On the user's last pick.
    pub remark: Option<Remark>,
    pub notes: Notes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It is not known yet which side wins, and so is the user's.
    Seating,
    /// The user has kept the win so far.
    Playing,
    /// The user's last pick has been quicker than the solver.
    Judging,
    /// The computer holds its answer.
    Slipped(Slip),
    PlayingOn(Slip),
    /// It makes this many in a row, which is 0 if it does not count.
    Won {
        streak: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    None,
    Idea,
    Pick,
}

/// On a pick that has kept the win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    pub theirs: u8,
    pub pick: u8,
    /// The step that gives it, if it was the advised move.
    pub step: Option<Step>,
    /// The board after it, and why that is lost for the computer, if a reason holds.
    pub board: Board,
    pub reason: Option<Reason>,
}

impl Remark {
    /// The user has made the last move of the line. It waits for nothing.
    fn of(moves: Moves<'_>, line: &Position, pick: u8) -> Self {
        let before = line.rewound(line.played().len() - 1);
        let take = moves.without_asking().advice(&before).and_then(|advice| advice.take);
        Self {
            theirs: before.played().last().copied().unwrap_or_default(),
            pick,
            step: take.filter(|take| take.pick == pick).and_then(|take| take.step),
            board: line.board(),
            reason: Advice::at_sight(line).and_then(|advice| advice.reason()),
        }
    }
}

/// What the coach has worked out, from answers that may be hidden from the page.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    /// The card of the whole game, if it has one.
    pub games_card: Option<Following>,
    /// After a slip: the computer's advice.
    pub refutation: Option<Advice>,

    // On the user's turn
    /// How many picks keep the win.
    pub winning_count: Option<usize>,
    pub advice: Option<Advice>,
    pub idea: Option<Idea>,
}

impl Attempt {
    pub(super) fn new(line: Position, level: Option<Level>) -> Self {
        // A level's position has the winner to move. The start of a game may not.
        let is_seated = matches!(level, Some(Level::Picks(_)));
        Self {
            level,
            start: line.played().len(),
            side: line.mover(),
            line,
            phase: if is_seated { Phase::Playing } else { Phase::Seating },
            hint: Hint::None,
            is_clean: true,
            remark: None,
            notes: Notes::default(),
        }
    }

    pub fn slip(&self) -> Option<Slip> {
        match self.phase {
            Phase::Slipped(slip) | Phase::PlayingOn(slip) => Some(slip),
            _ => None,
        }
    }

    /// Whether the user is to move at the end of the line, and can win.
    pub fn is_users_turn(&self) -> bool {
        self.phase == Phase::Playing && self.line.mover() == self.side
    }

    pub fn is_computers_turn(&self) -> bool {
        let goes_on = matches!(self.phase, Phase::Playing | Phase::PlayingOn(_));
        goes_on && self.line.mover() != self.side && !self.line.is_over()
    }

    /// Whether the board shows the end of the line, and no earlier position.
    pub(super) fn is_on_board(&self, session: &Session) -> bool {
        session.board() == self.line.board()
    }

    /// The user can move on any turn of theirs since the deal, until they have won.
    pub(super) fn accepts_picks(&self, board: Board) -> bool {
        let is_open = !matches!(self.phase, Phase::Seating | Phase::Judging | Phase::Won { .. });
        is_open && board.mover() == self.side && board.moves() as usize >= self.start
    }

    /// `next` ends in the user's pick, which may have been made from an earlier position.
    pub(super) fn play(&mut self, next: Position, ladder: &mut Ladder) {
        let moves = next.played().len() - 1;
        if moves < self.line.played().len() {
            self.miss(ladder);
        }
        let is_after_slip = self.slip().is_some_and(|slip| moves > slip.before.moves() as usize);
        if !is_after_slip {
            self.phase = Phase::Judging;
        }
        self.line = next;
    }

    /// Takes the slip back, and whatever has followed it.
    pub(super) fn try_again(&mut self) {
        if let Some(slip) = self.slip() {
            self.line = self.line.rewound(slip.before.moves() as usize);
            self.phase = Phase::Playing;
        }
    }

    /// A slip or any help ends the streak.
    pub(super) fn miss(&mut self, ladder: &mut Ladder) {
        if self.is_clean
            && let Some(level) = self.level
        {
            ladder.miss(level);
        }
        self.is_clean = false;
    }

    /// The numbers that the computer may choose among.
    pub(super) fn replies(&self, ladder: &Ladder) -> Pool {
        if let Some(slip) = self.slip() {
            // It gives the answer that the user has been told of.
            let is_first_answer = self.line.board() == slip.before.after(slip.pick);
            let told = self.notes.refutation.as_ref().and_then(Advice::pick);
            if is_first_answer && let Some(reply) = told {
                return Pool::default().with(reply);
            }
        } else if let Some(level) = self.level {
            return ladder.fresh_defences(level, &self.line);
        }
        self.line.free()
    }

    /// Does whatever was waiting for an answer that has now come.
    pub(super) fn use_answers(&mut self, session: &mut Session, ladder: &mut Ladder) {
        let moves = session.all_moves();
        if self.phase == Phase::Seating
            && let Some(winning) = moves.winning_picks(self.line.board())
        {
            let mover = self.line.mover();
            self.side = if winning.is_empty() { mover.other() } else { mover };
            self.phase = Phase::Playing;
        }
        if self.phase == Phase::Judging {
            self.judge(moves, ladder);
        }
        self.take_notes(moves);
        if self.phase == Phase::Playing && self.line.is_over() {
            self.phase = Phase::Won { streak: self.score(session, ladder) };
        }
    }

    fn judge(&mut self, moves: Moves<'_>, ladder: &mut Ladder) {
        let Some((before, pick)) = self.line.last_move() else { return };
        let Some(winning) = moves.winning_picks(before) else { return };
        if winning.contains(pick) {
            self.remark = Some(Remark::of(moves, &self.line, pick));
            self.hint = Hint::None;
            self.phase = Phase::Playing;
        } else {
            self.remark = None;
            self.phase = Phase::Slipped(Slip { before, pick, would_have_won: winning });
            self.miss(ladder);
        }
    }

    /// The most urgent is read first, and so is worked out first.
    fn take_notes(&mut self, moves: Moves<'_>) {
        let mut notes = Notes::default();
        if let Some(slip) = self.slip() {
            notes.refutation = slip::refutation(moves, &self.line, slip);
        } else if self.is_users_turn() && !self.line.is_over() {
            notes.winning_count = moves.winning_picks(self.line.board()).map(Pool::len);
            notes.advice = moves.advice(&self.line);
            if let Some(advice) = &notes.advice {
                notes.idea = Idea::of(moves, &self.line, advice);
            }
        }
        let start = Position::new(self.line.rules());
        if let Some(advice) = moves.without_asking().advice(&start) {
            notes.games_card = advice.card().cloned();
        }
        self.notes = notes;
    }

    /// Counts a win, and returns how many in a row that makes.
    fn score(&self, session: &mut Session, ladder: &mut Ladder) -> u8 {
        let Some(level) = self.level else { return 0 };
        if !self.is_clean {
            return 0;
        }
        let streak = ladder.win(level, self.line.clone());
        if streak == STREAK {
            let completed = CompletedLevel::new(session.rules(), level);
            session.change(By::Program, |document| document.levels.add(completed));
        }
        streak
    }

    /// Seeing it after a win costs nothing, and the next position is answered by the same one.
    pub(super) fn games_card(&self) -> Option<&Following> {
        let has_won_level = matches!(self.phase, Phase::Won { .. }) && self.level.is_some();
        if has_won_level { self.notes.games_card.as_ref() } else { None }
    }
}
