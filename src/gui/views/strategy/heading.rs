//! Who wins, and the short rule that does it.

use egui::{Label, Rect, RichText, Ui};

use super::commands::UNDO;
use crate::{
    game::Player,
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        views::{parts::reveal_button, status::status},
        widgets::{self, Cut, note, row},
    },
    state::{Link, Verdict, strategy::Proof},
    text::{strategy, t, wording},
    work::Lane,
};

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>, proof: Option<&Proof<'_>>) {
    let mut below = headline(ui, rect, cx);
    row(ui, rect.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "buttons", |ui| buttons(ui, cx));
    });

    if future_winner(cx).is_some()
        && let Some(proof) = proof
        && let Some(rule) = proof.rule
    {
        let [sentence, small_print] = strategy::rule(cx.state.board(), proof.opening, rule);
        let sentence = RichText::new(sentence).font(theme::bold(18.0));
        row(ui, below.cut_top(28.0, 0.0), |ui| ui.add(Label::new(sentence).truncate()));
        row(ui, below, |ui| note(ui, small_print));
    } else {
        row(ui, below, |ui| in_place_of_rule(ui, cx));
    }
}

/// The verdict, if it is known and revealed.
fn verdict(cx: &ViewContext<'_>) -> Option<Verdict> {
    cx.shown.verdicts?.of(cx.state.board())
}

/// Who is going to win a game that is not over.
fn future_winner(cx: &ViewContext<'_>) -> Option<Player> {
    if cx.state.board().is_over() {
        return None;
    }
    verdict(cx)?.winner.player()
}

/// Returns the room below it.
fn headline(ui: &mut Ui, rect: Rect, cx: &ViewContext<'_>) -> Rect {
    let palette = Palette::of(ui);
    if let Some(Verdict { winner, .. }) = verdict(cx) {
        let text = strategy::headline(cx.state.board(), winner);
        widgets::headline(ui, rect, &text, palette.text(winner))
    } else if cx.shown.verdicts.is_none() {
        widgets::headline(ui, rect, &t!("who-wins-how"), palette.ink)
    } else if cx.state.awaits_consent() {
        widgets::headline(ui, rect, &t!("large-game"), palette.ink)
    } else {
        widgets::headline(ui, rect, &t!("no-verdict"), palette.muted)
    }
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    if cx.state.board().moves > 0 {
        cx.button(ui, UNDO);
    }
    if cx.shown.moves.is_none() {
        reveal_button(ui, cx);
    } else if let Some(player) = future_winner(cx) {
        let button = ui.button(t!("play-as")).on_hover_text(t!("play-as-hint", player));
        if button.clicked() {
            cx.act(Link::PlayAs(player));
        }
    }
}

/// The progress of the work, or else the rules of the game.
fn in_place_of_rule(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let rules = cx.state.board().rules;
    let text = if cx.shown.verdicts.is_none() {
        wording::rules(rules)
    } else {
        if status(ui, cx, Lane::Table) {
            return;
        }
        // Text that the winner's rule is about to replace would only flash.
        let may_have_rule = verdict(cx).is_none() || future_winner(cx).is_some();
        if may_have_rule && cx.shown.moves.is_some() {
            return;
        }
        wording::foregone(rules).unwrap_or_else(|| wording::rules(rules))
    };
    ui.add(Label::new(RichText::new(text).size(15.0)).wrap());
}
