//! Whose move it is, how soon the user can win, and how the position stands.

use egui::{Color32, Label, Rect, RichText, Ui};

use super::commands::{ANOTHER, HINT};
use crate::{
    game::Position,
    gui::{
        context::ViewContext,
        theme::Palette,
        views::parts::to_go,
        widgets::{self, row},
    },
    state::{
        State,
        practice::{Hint, Phase, Practice},
    },
    text::{t, wording},
};

struct Headline {
    text: String,
    color: Color32,
}

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>, position: &Position) {
    let Headline { text, color } = headline(cx.state, &Palette::of(ui));
    let below = widgets::headline(ui, rect, &text, color);
    let practice = Practice::of(cx.state);
    if practice.is_none_or(|practice| practice.trivial().is_some()) {
        let rules = RichText::new(wording::rules(position.rules())).size(14.0);
        row(ui, below, |ui| ui.add(Label::new(rules).wrap()));
        return;
    }
    row(ui, rect.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "buttons", |ui| buttons(ui, cx));
    });
    row(ui, below, |ui| {
        if !position.is_over() {
            to_go(ui, position.needed());
        }
        let detail = RichText::new(how_it_stands(cx.state, position)).size(15.0);
        ui.add(Label::new(detail).truncate());
    });
}

fn headline(state: &State, palette: &Palette) -> Headline {
    let plain = |text| Headline { text, color: palette.ink };
    let Some(practice) = Practice::of(state) else { return plain(t!("practice-title")) };
    if practice.trivial().is_some() {
        return plain(t!("practice-nothing"));
    }
    let Some(attempt) = practice.attempt().filter(|attempt| attempt.phase != Phase::Seating) else {
        if state.awaits_consent() {
            return plain(t!("large-game"));
        }
        return Headline { text: t!("no-verdict"), color: palette.muted };
    };
    let yours = |text| Headline { text, color: palette.hue(attempt.side).text };
    let theirs = |text| Headline { text, color: palette.hue(attempt.side.other()).text };
    match attempt.phase {
        Phase::Theirs { .. } => theirs(t!("their-move")),
        Phase::Replaying { slip, .. } => theirs(t!("after-slip", pick = slip)),
        Phase::Won { .. } => yours(t!("you-have-won")),
        _ => match practice.picks_left() {
            Some(picks) => yours(t!("your-move-in", picks)),
            None => yours(t!("your-move")),
        },
    }
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let attempt = Practice::of(cx.state).and_then(Practice::attempt);
    if attempt.is_some_and(|attempt| attempt.hint > Hint::None) {
        cx.toggle(ui, HINT, &t!("hint-pick"), false);
    } else {
        cx.button(ui, HINT);
    }
    cx.button(ui, ANOTHER);
}

fn how_it_stands(state: &State, position: &Position) -> String {
    let Some(practice) = Practice::of(state) else { return String::new() };
    let Some(attempt) = practice.attempt() else { return String::new() };
    if position.is_over() {
        return wording::final_sum(position);
    }
    let is_users_turn = position.mover() == attempt.side;
    let mut sentences = Vec::new();
    if let Some(&pick) = position.played().last()
        && attempt.phase != Phase::Seating
    {
        sentences.push(t!("last-pick", theirs = is_users_turn, pick, sum = position.sum()));
    }
    if attempt.accepts_picks()
        && let Some(count) = practice.winning_count()
    {
        sentences.push(t!("winning-count", count));
    }
    wording::sentences(sentences)
}
