//! What the coach says.

use super::{
    Attempt, Hint, Idea, Phase, Remark,
    ladder::{Ladder, STREAK},
    page::{Message, News, how_to_play},
    slip,
};
use crate::{
    analysis::{Reason, advice::Advice, practice::Level},
    session::Session,
    text::{self, practice, t, wording},
};

pub fn about(attempt: &Attempt, ladder: &Ladder, session: &Session) -> Message {
    match attempt.phase {
        Phase::Seating | Phase::Judging => Message::default(),
        Phase::Slipped(slip) | Phase::PlayingOn(slip) => {
            slip::message(slip, attempt.notes.refutation.as_ref(), Some(attempt.side))
        }
        Phase::Won { streak } => won(attempt, ladder, streak),
        Phase::Playing if !attempt.is_on_board(session) => {
            let mut message = Message::new(t!("looking-back"), t!("looking-back-why"));
            if attempt.accepts_picks(session.board()) {
                message.add(t!("looking-back-move"));
            }
            message
        }
        Phase::Playing if attempt.hint > Hint::None => {
            match (&attempt.notes.advice, &attempt.notes.idea) {
                (Some(advice), Some(idea)) => hint(attempt, advice, idea),
                _ => Message::default(),
            }
        }
        Phase::Playing => match attempt.remark {
            Some(remark) => on_pick(remark),
            None => introduction(attempt, session),
        },
    }
}

/// On the user's turn, the computer's move and how many numbers answer it.
pub fn remarks(Attempt { line, side, notes, .. }: &Attempt) -> String {
    let Some(count) = notes.winning_count else { return String::new() };
    let mut all = Vec::new();
    if !line.played().is_empty() {
        all.push(t!("sentence", clause = wording::last_move(line, Some(*side))));
    }
    all.push(t!("winning-count", count));
    wording::sentences(all)
}

fn introduction(attempt: &Attempt, session: &Session) -> Message {
    let title = t!("players-you", player = attempt.side, perfect = true);
    let mut message = Message::new(title, how_to_play(session));
    if attempt.level.is_none() {
        message.add(t!("practice-one-position"));
    } else if !attempt.is_clean {
        message.add(t!("practice-no-streak"));
    } else if attempt.notes.games_card.is_some() {
        message.add(t!("practice-has-card"));
    }
    message
}

fn hint(attempt: &Attempt, advice: &Advice, idea: &Idea) -> Message {
    let position = &attempt.line;
    let mut title = t!("hint-idea");
    let mut all = Vec::new();
    match *idea {
        Idea::Step(step) => {
            let by_reason = advice.take.and_then(|take| take.by_reason);
            if let Some(Reason::Race { rounds: 2.., smallest }) = by_reason {
                all.push(t!("idea-race", smallest = smallest > 0));
            } else {
                let theirs = position.played().last().copied().unwrap_or_default();
                all.push(practice::idea(position.board(), theirs, step));
            }
        }
        Idea::SafeSums(ref sums) => all.push(practice::safe_sums(sums)),
        Idea::Among { numbers, winning } => {
            title = t!("hint-where");
            all.push(t!("idea-among", numbers = wording::ranges(numbers), count = winning));
            all.extend(practice::what_follows(advice, winning));
        }
    }
    if attempt.hint == Hint::Pick
        && let Some(pick) = advice.pick()
    {
        title = t!("hint-take", pick);
    }
    Message::new(title, wording::sentences(all))
}

fn on_pick(Remark { theirs, pick, step, board, reason }: Remark) -> Message {
    let mut all = Vec::new();
    if board.rules().reuse() {
        all.push(t!("remark-safe-sum", sum = board.sum()));
    } else if let Some(reason) = reason {
        all.push(t!("remark-left", needed = board.needed()));
        all.push(text::reason::in_brief(board, reason));
    } else if let Some(step) = step {
        all.push(practice::followed(theirs, pick, step));
    } else {
        all.push(t!("remark-plain"));
    }
    Message { news: News::Right, ..Message::new(t!("remark", pick), wording::sentences(all)) }
}

fn won(attempt: &Attempt, ladder: &Ladder, streak: u8) -> Message {
    let mut message = match attempt.level {
        None => Message::new(t!("won-position"), t!("won-position-next")),
        Some(_) if streak == 0 => Message::new(t!("won-with-help"), t!("won-with-help-next")),
        Some(_) if streak < STREAK => {
            Message::new(t!("won-streak", streak), t!("won-streak-next", left = STREAK - streak))
        }
        Some(Level::WholeGame) => Message::new(t!("won-game"), t!("won-game-next")),
        Some(level) => {
            let next = ladder.levels().find(|&other| other > level);
            let next = practice::level(next.unwrap_or(Level::WholeGame));
            Message::new(t!("won-level"), t!("won-level-next", next))
        }
    };
    if let Some(following) = attempt.games_card() {
        let about_card = match following.card.opening {
            Some(pick) => t!("card-games-opening", pick),
            None => t!("card-games"),
        };
        message.add(about_card);
    }
    Message { news: News::Right, ..message }
}
