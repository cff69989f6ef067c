//! Which rule or card a position is played by.
//!
//! It is the first that the game's moves have kept to, so a card stays in hand while it is followed,
//! and a position is explained alike however it was come to.

use crate::{
    analysis::{
        card::may_have_card,
        strategy::{Following, Tried},
    },
    game::{Board, Position},
    session::{Guidance, Moves},
    work::{AnyQuestion, ask},
};

#[derive(Clone, Debug, PartialEq)]
pub enum GuideInForce {
    /// The answer to this question is still to come.
    Waiting(AnyQuestion),
    Found(Following),
    NotFound(Tried),
}

/// A move of the winner that has left a rule or card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    pub pick: u8,
    pub is_from_rule: bool,
    /// The game up to that move, with the guide's in its place.
    pub way_back: Position,
}

impl GuideInForce {
    /// With the latest departure on the way there.
    pub(super) fn of(moves: Moves<'_>, position: &Position) -> (Self, Option<Departure>) {
        let boards: Vec<Board> = position.boards().collect();
        let played = position.played();
        let mut departure = None;
        let mut next = 0;
        loop {
            let from = boards[next];
            let is_present = next == played.len();
            let lead = next
                .checked_sub(1)
                .map(|index| Lead { before: boards[index], theirs: played[index] });
            match guidance(moves, from, lead, is_present) {
                Some(Guidance::Waiting(question)) => return (Self::Waiting(question), departure),
                Some(Guidance::NotFound(tried)) if is_present => {
                    return (Self::NotFound(tried), departure);
                }
                Some(Guidance::Found(guide)) => {
                    let following = Following { guide: guide.clone(), from };
                    let Some(index) = following.departure(position) else {
                        return (Self::Found(following), departure);
                    };
                    departure = Departure::at(position, index, &following);
                    next = index;
                }
                Some(Guidance::NotFound(_)) | None => {}
            }
            next += 1;
        }
    }

    pub fn following(&self) -> Option<&Following> {
        if let Self::Found(following) = self { Some(following) } else { None }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting(_))
    }
}

impl Departure {
    fn at(position: &Position, index: usize, following: &Following) -> Option<Self> {
        let mut way_back = position.rewound(index);
        way_back.push(following.advice(&way_back)?.pick);
        let is_from_rule = following.guide.rule().is_some();
        Some(Self { pick: position.played()[index], is_from_rule, way_back })
    }
}

/// The move that has led to a board.
#[derive(Clone, Copy)]
struct Lead {
    before: Board,
    theirs: u8,
}

/// The guide from one board of the game. `None` for an earlier board that is not worth waiting for.
fn guidance(
    moves: Moves<'_>,
    board: Board,
    lead: Option<Lead>,
    is_present: bool,
) -> Option<Guidance<'_>> {
    // A large board may take minutes, and a game with reuse has thousands of earlier ones.
    let mut is_worth_waiting = is_present || may_have_card(board);

    // After a move of the loser, the answer must be the one that the list has promised.
    if let Some(Lead { before, theirs }) = lead
        && has_easiest_reply(before, theirs)
    {
        let Some(winning) = moves.winning_picks(before) else {
            return Some(Guidance::Waiting(ask::WinningPicks { board: before }.into()));
        };
        if winning.is_empty() {
            let question = ask::EasiestReply { board: before, pick: theirs };
            match moves.answer(&question) {
                None => return Some(Guidance::Waiting(question.into())),
                Some(Some(guide)) => return Some(Guidance::Found(guide)),
                Some(None) => is_worth_waiting = is_present,
            }
        }
    }

    let guidance = Guidance::of(moves, board);
    if guidance.is_waiting() && !is_worth_waiting {
        return None;
    }
    Some(guidance)
}

/// Whether the answer to this move of the loser takes a search, and can have one.
pub(super) fn has_easiest_reply(board: Board, theirs: u8) -> bool {
    let tried = board.after(theirs);
    may_have_card(board) && !tried.is_over() && tried.finishing_picks().is_empty()
}
