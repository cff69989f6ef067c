//! Which rule or card a position is played by.
//!
//! It is the first that the game's moves have kept to, so a card stays in hand while it is followed,
//! and a position is explained alike however it was come to.

use crate::{
    analysis::{
        card::may_have_card,
        strategy::{Following, Guide, Tried},
    },
    game::{Board, Position},
    session::Moves,
    work::ask,
};

#[derive(Clone, Debug, PartialEq)]
pub enum GuideInForce {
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
    /// `None` while it is being looked for. With it comes the latest departure on the way there.
    pub(super) fn of(moves: Moves<'_>, position: &Position) -> (Option<Self>, Option<Departure>) {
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
            match guide_from(moves, from, lead, is_present) {
                None => return (None, departure),
                Some(Err(tried)) if is_present => return (Some(Self::NotFound(tried)), departure),
                Some(Err(_)) => {}
                Some(Ok(guide)) => {
                    let following = Following { guide: guide.clone(), from };
                    let Some(index) = following.departure(position) else {
                        return (Some(Self::Found(following)), departure);
                    };
                    departure = Departure::at(position, index, &following);
                    next = index;
                }
            }
            next += 1;
        }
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

/// The guide from one board of the game, or `None` while it is waited for.
fn guide_from(
    moves: Moves<'_>,
    board: Board,
    lead: Option<Lead>,
    is_present: bool,
) -> Option<Result<&Guide, Tried>> {
    // A large board may take minutes, and a game with reuse has thousands of earlier ones.
    let mut is_worth_waiting = is_present || may_have_card(board);

    // After a move of the loser, the answer must be the one that the list has promised.
    if let Some(Lead { before, theirs }) = lead
        && has_easiest_reply(before, theirs)
        && moves.winning_picks(before)?.is_empty()
    {
        match moves.answer(&ask::EasiestReply { board: before, pick: theirs })? {
            Some(guide) => return Some(Ok(guide)),
            None => is_worth_waiting = is_present,
        }
    }

    if is_worth_waiting {
        return moves.guide(board);
    }
    // Unless its guide is known already, this board is passed over like one that has none.
    let nothing_tried = Tried { all_rules: false, cards: false };
    Some(moves.without_asking().guide(board).unwrap_or(Err(nothing_tried)))
}

/// Whether the answer to this move of the loser takes a search, and can have one.
pub(super) fn has_easiest_reply(board: Board, theirs: u8) -> bool {
    let tried = board.after(theirs);
    may_have_card(board) && !tried.is_over() && tried.finishing_picks().is_empty()
}
