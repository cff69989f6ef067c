//! What the message under the board says.

use super::{
    Advice, Attempt, Drill, Hint, Idea, Phase, Practice, Remark, RemarkKind, card, logic::STREAK,
};
use crate::{
    analysis::practice::Level,
    game::Position,
    session::Session,
    text::{
        argument::{self, Sides},
        practice, t, wording,
    },
};

#[derive(Default)]
pub struct Words {
    pub title: String,
    /// `None` while it is being worked out.
    pub text: Option<String>,
    pub news: News,
}

#[derive(Clone, Copy, Default)]
pub enum News {
    #[default]
    Plain,
    Right,
    Wrong,
}

impl Words {
    fn new(title: String, text: String) -> Self {
        Self { title, text: Some(text), news: News::Plain }
    }

    /// Colour is never the only cue.
    pub fn signed_title(&self) -> String {
        match self.news {
            News::Plain => self.title.clone(),
            News::Right => format!("✓ {}", self.title),
            News::Wrong => format!("✗ {}", self.title),
        }
    }

    pub fn of(view: &Practice, session: &Session) -> Self {
        let Some(drill) = view.drill.as_ref() else {
            return Self::new(t!("practice-hidden"), t!("practice-hidden-why"));
        };
        if let Some(trivial) = drill.trivial {
            return Self::new(
                t!("practice-no-choice"),
                practice::trivial(session.rules(), trivial),
            );
        }
        if view.looks_back_to.is_some() {
            return Self::new(t!("looking-back-title"), t!("looking-back-why"));
        }
        let Some(attempt) = drill.attempt.as_ref() else { return Self::default() };
        match attempt.phase {
            Phase::Slipped(slip) => {
                let board = attempt.position.board();
                let text =
                    drill.refutation.as_ref().map(|reason| practice::slip(board, slip, reason));
                Self { title: t!("slip", pick = slip), text, news: News::Wrong }
            }
            Phase::Replaying { slip, .. } => replaying(drill, slip),
            Phase::Seating | Phase::Judging(_) => Self::default(),
            Phase::Won { streak } => won(drill, attempt, streak),
            Phase::Yours if attempt.hint > Hint::None => match drill.advice.as_ref() {
                Some(advice) => hint(attempt, advice),
                None => Self::default(),
            },
            Phase::Yours | Phase::Theirs { .. } => match attempt.remark {
                Some(remark) => on_pick(remark),
                None => introduction(drill, attempt),
            },
        }
    }
}

fn introduction(drill: &Drill, attempt: &Attempt) -> Words {
    let rules = attempt.position.rules();
    let mut sentences = vec![wording::rules(rules)];
    if attempt.level.is_none() {
        sentences.push(t!("practice-one-position"));
    } else if drill.games_guide.as_ref().is_some() && !rules.reuse() {
        sentences.push(t!("practice-has-card"));
    }
    Words::new(t!("you-are", player = attempt.side), wording::sentences(sentences))
}

fn hint(attempt: &Attempt, advice: &Advice) -> Words {
    let position = &attempt.position;
    let theirs = position.played().last().copied().unwrap_or_default();
    let mut title = t!("hint-idea");
    let idea = match advice.idea {
        Idea::Step(step) => practice::idea(position.board(), theirs, step),
        Idea::SafeSums(ref sums) => practice::safe_sums(sums),
        Idea::Among { numbers, winning } => {
            title = t!("hint-where");
            let among = t!("idea-among", numbers = wording::ranges(numbers), count = winning);
            let after = match &advice.card {
                Some(card) => t!("idea-then-guide", rule = card.guide.rule().is_some()),
                None => t!("idea-none"),
            };
            wording::sentences([among, after])
        }
    };
    if attempt.hint == Hint::Pick {
        title = t!("hint-take", pick = advice.pick);
    }
    Words::new(title, idea)
}

fn on_pick(Remark { pick, board, kind, argument }: Remark) -> Words {
    let mut all = Vec::new();
    match kind {
        RemarkKind::SafeSum(sum) => all.push(t!("remark-safe-sum", sum)),
        RemarkKind::Follows { theirs, step } => all.push(practice::followed(theirs, pick, step)),
        RemarkKind::Leaves { instead, is_rule } => {
            all.push(t!("remark-leaves", instead, rule = is_rule))
        }
        // An argument says more than these two.
        _ if argument.is_some() => {}
        RemarkKind::LeadsToGuide { is_rule } => all.push(t!("remark-guide", rule = is_rule)),
        RemarkKind::KeepsWin => all.push(t!("remark-plain")),
    }
    if let Some(argument) = argument {
        all.push(t!("remark-left", needed = board.needed()));
        all.push(argument::told(board, argument, Sides::you_win()));
    }
    Words { news: News::Right, ..Words::new(t!("remark", pick), wording::sentences(all)) }
}

fn replaying(drill: &Drill, slip: u8) -> Words {
    let is_over = drill.position.as_ref().is_some_and(Position::is_over);
    let text = if is_over { t!("replay-over") } else { t!("replay-how") };
    Words { news: News::Wrong, ..Words::new(t!("slip", pick = slip), text) }
}

fn won(drill: &Drill, attempt: &Attempt, streak: u8) -> Words {
    let mut words = match attempt.level {
        None => Words::new(t!("won-position"), t!("won-position-next")),
        Some(_) if streak == 0 => Words::new(t!("won-with-help"), t!("won-with-help-next")),
        Some(_) if streak < STREAK => {
            Words::new(t!("won-streak", streak), t!("won-streak-next", left = STREAK - streak))
        }
        Some(Level::WholeGame) => Words::new(t!("won-game"), t!("won-game-next")),
        Some(level) => {
            let next = drill.levels.iter().find(|other| other.level > level);
            let next = practice::level(next.map_or(Level::WholeGame, |next| next.level));
            Words::new(t!("won-level"), t!("won-level-next", next))
        }
    };
    if let Some(following) = card::games_card(drill) {
        let about_card = match following.guide.opening() {
            Some(pick) => t!("card-games-opening", pick),
            None => t!("card-games"),
        };
        words.text = words.text.map(|text| wording::sentences([text, about_card]));
    }
    Words { news: News::Right, ..words }
}
