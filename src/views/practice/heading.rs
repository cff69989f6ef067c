//! Whose move it is, how soon the user can win, and how the position stands.

use egui::{Label, Rect, RichText, Ui};

use super::{
    commands::{ANOTHER, HINT},
    logic::{Attempt, Drill, Hint, Phase, Practice},
};
use crate::{
    game::{Player, Position, Rules},
    session::Session,
    text::{t, wording},
    views::common::{context::ViewContext, parts::to_go},
    widgets::{self, row, theme::Palette},
};

struct Headline {
    text: String,
    /// Whose colour it has.
    player: Player,
}

/// A title and the rules, while there is no position to play.
pub fn resting(ui: &mut Ui, rect: Rect, title: &str, rules: Rules) {
    let below = widgets::headline(ui, rect, title, Palette::of(ui).ink);
    let rules = RichText::new(wording::rules(rules)).size(14.0);
    row(ui, below, |ui| ui.add(Label::new(rules).wrap()));
}

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, Practice>, position: &Position) {
    if let Some(drill) = cx.view.drill.as_ref()
        && let Some(attempt) = drill.attempt.as_ref()
        && attempt.phase != Phase::Seating
    {
        in_play(ui, rect, cx, drill, attempt, position);
    } else {
        resting(ui, rect, &resting_title(cx.view, cx.session), position.rules());
    }
}

fn in_play(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut ViewContext<'_, Practice>,
    drill: &Drill,
    attempt: &Attempt,
    position: &Position,
) {
    let Headline { text, player } = headline(drill, attempt, position);
    let below = widgets::headline(ui, rect, &text, Palette::of(ui).hue(player).text);
    row(ui, rect.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "buttons", |ui| buttons(ui, cx, attempt));
    });
    row(ui, below, |ui| {
        if !position.is_over() {
            to_go(ui, position.needed());
        }
        let detail = RichText::new(how_it_stands(drill, attempt, position)).size(15.0);
        ui.add(Label::new(detail).truncate());
    });
}

fn resting_title(view: &Practice, session: &Session) -> String {
    match view.drill.as_ref() {
        Some(drill) if drill.trivial.is_some() => t!("practice-nothing"),
        Some(_) if session.awaits_consent(session.start()) => t!("large-game"),
        _ => t!("practice-title"),
    }
}

fn headline(drill: &Drill, attempt: &Attempt, position: &Position) -> Headline {
    let yours = |text| Headline { text, player: attempt.side };
    let theirs = |text| Headline { text, player: attempt.side.other() };
    match attempt.phase {
        Phase::Theirs { .. } => theirs(t!("their-move")),
        Phase::Replaying { .. } if position.is_over() => theirs(t!("they-have-won")),
        Phase::Replaying { slip, .. } => theirs(t!("after-slip", pick = slip)),
        Phase::Won { .. } => yours(t!("you-have-won")),
        _ => match drill.picks_left {
            Some(picks) => yours(t!("your-move-in", picks)),
            None => yours(t!("your-move")),
        },
    }
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Practice>, attempt: &Attempt) {
    if attempt.hint > Hint::None {
        cx.toggle(ui, HINT, &t!("hint-pick"), false);
    } else {
        cx.button(ui, HINT);
    }
    cx.button(ui, ANOTHER);
}

fn how_it_stands(drill: &Drill, attempt: &Attempt, position: &Position) -> String {
    if position.is_over() {
        return wording::final_sum(position);
    }
    let is_users_turn = position.mover() == attempt.side;
    let mut sentences = Vec::new();
    if let Some(&pick) = position.played().last() {
        sentences.push(t!("last-pick", theirs = is_users_turn, pick, sum = position.sum()));
    }
    if attempt.accepts_picks()
        && let Some(count) = drill.winning_count
    {
        sentences.push(t!("winning-count", count));
    }
    wording::sentences(sentences)
}
