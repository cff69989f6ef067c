//! What the message under the board says.

use super::logic::{
    Advice, Attempt, Drill, Hint, Idea, Phase, Practice, Remark, RemarkKind, STREAK,
};
use crate::{
    analysis::practice::Level,
    game::{Player, Rules},
    session::Session,
    text::{practice, t, wording},
};

#[derive(Default)]
pub struct Words {
    pub title: String,
    /// `None` while it is being worked out.
    pub text: Option<String>,
    /// Whom the news is good for, where it decides the game.
    pub winner: Option<Player>,
}

impl Words {
    fn new(title: String, text: String) -> Self {
        Self { title, text: Some(text), winner: None }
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
        if let Some(slip) = attempt.slip() {
            let board = attempt.position.board();
            return Self {
                title: t!("slip", pick = slip),
                text: drill.refutation.as_ref().map(|reason| practice::slip(board, slip, reason)),
                winner: Some(attempt.side.other()),
            };
        }
        match attempt.phase {
            Phase::Seating | Phase::Judging(_) => Self::default(),
            Phase::Won { streak } => won(drill, attempt, streak),
            Phase::Yours if attempt.hint > Hint::None => match drill.advice.as_ref() {
                Some(advice) => hint(attempt, advice),
                None => Self { title: t!("hint-idea"), ..Self::default() },
            },
            _ => match attempt.remark {
                Some(remark) => on_pick(remark, session.rules()),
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
    let idea = match &advice.idea {
        Idea::Step(step) => practice::idea(position.board(), theirs, *step),
        Idea::SafeSums(sums) => practice::safe_sums(sums),
        Idea::Among(numbers) => {
            t!("idea-among", numbers = wording::ranges(*numbers), card = advice.card.is_some())
        }
    };
    let is_given_away = attempt.hint == Hint::Pick;
    Words::new(
        if is_given_away { t!("hint-take", pick = advice.pick) } else { t!("hint-idea") },
        idea,
    )
}

fn on_pick(Remark { pick, kind }: Remark, rules: Rules) -> Words {
    let text = match kind {
        RemarkKind::KeepsWin => t!("remark-plain"),
        RemarkKind::SafeSum(sum) => t!("remark-safe-sum", sum),
        RemarkKind::Follows(step) => practice::followed(step, rules.misere()),
        RemarkKind::Leaves { instead, is_rule } => t!("remark-leaves", instead, rule = is_rule),
    };
    Words::new(t!("remark", pick), text)
}

fn won(drill: &Drill, attempt: &Attempt, streak: u8) -> Words {
    let words = match attempt.level {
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
    Words { winner: Some(attempt.side), ..words }
}
