//! Who wins, and in a sentence how.

use egui::{Label, Rect, RichText, Ui};

use super::{
    commands::UNDO,
    logic::{Proof, Strategy, StrategyAction},
};
use crate::{
    analysis::practice::Trivial,
    game::{Board, Player},
    session::{Guidance, Link, Verdict},
    text::{
        strategy::{self, Summary},
        t, wording,
    },
    views::common::{context::ViewContext, parts::reveal_button, status::work_status},
    widgets::{
        self, Cut, HEADLINE_HEIGHT, note, row,
        theme::{self, Palette},
    },
};

/// The heading without a line of its own for the small print.
pub const SHORT_HEIGHT: f32 = 60.0;

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut ViewContext<'_, Strategy>,
    proof: Option<&Proof<'_>>,
) {
    let buttons_left = row(ui, rect.with_max_y(rect.top() + HEADLINE_HEIGHT), |ui| {
        widgets::at_right(ui, "buttons", |ui| {
            let left = ui.cursor().left();
            buttons(ui, cx, proof);
            left
        })
    });
    let mut below = headline(ui, rect.with_max_x(buttons_left - 10.0), cx).with_max_x(rect.right());

    if future_winner(cx).is_some()
        && let Some(proof) = proof
        && let Some(Summary { sentence, small_print }) = summary(cx.session.board(), proof)
    {
        let first_line = below.cut_top(26.0, 0.0);
        let has_second_line = below.height() > 0.0;
        row(ui, first_line, |ui| {
            ui.add(Label::new(RichText::new(sentence).font(theme::bold(16.0))).truncate());
            // A card that is drawn says the rest of the small print itself.
            if !has_second_line && proof.guidance.guide().is_some() && ui.available_width() > 210.0
            {
                note(ui, t!("rule-checked"));
            }
        });
        if has_second_line {
            row(ui, below, |ui| note(ui, small_print));
        }
    } else {
        row(ui, below, |ui| in_place_of_rule(ui, cx));
    }
}

/// `None` until the search for a guide has ended.
pub fn summary(board: Board, proof: &Proof<'_>) -> Option<Summary> {
    let mut summary = match proof.guidance {
        Guidance::Waiting(_) => return None,
        Guidance::Found(guide) => strategy::summary(board, guide),
        Guidance::NotFound(tried) => strategy::no_guide(board, tried, proof.is_opening_chosen),
    };
    if let Some(pick) = proof.losing_opening {
        let warning = t!("opening-loses", pick, moves = board.moves);
        summary.sentence = wording::sentences([warning, summary.sentence]);
    }
    Some(summary)
}

/// The verdict, if it is known and revealed.
fn verdict(cx: &ViewContext<'_, Strategy>) -> Option<Verdict> {
    cx.shown.verdicts?.of(cx.session.board())
}

/// Who is going to win a game that is not over.
fn future_winner(cx: &ViewContext<'_, Strategy>) -> Option<Player> {
    if cx.session.board().is_over() {
        return None;
    }
    verdict(cx)?.winner.player()
}

/// Returns the room below it.
fn headline(ui: &mut Ui, rect: Rect, cx: &ViewContext<'_, Strategy>) -> Rect {
    let palette = Palette::of(ui);
    if let Some(Verdict { winner, .. }) = verdict(cx) {
        let text = strategy::headline(cx.session.board(), winner);
        widgets::headline(ui, rect, &text, palette.text(winner))
    } else if cx.shown.verdicts.is_none() {
        widgets::headline(ui, rect, &t!("who-wins-how"), palette.ink)
    } else if cx.session.awaits_consent(cx.session.board()) {
        widgets::headline(ui, rect, &t!("large-game"), palette.ink)
    } else {
        widgets::headline(ui, rect, &t!("no-verdict"), palette.muted)
    }
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Strategy>, proof: Option<&Proof<'_>>) {
    if cx.session.board().moves > 0 {
        cx.button(ui, UNDO);
    }
    if cx.shown.moves.is_none() {
        reveal_button(ui, cx);
    } else if let Some(player) = future_winner(cx) {
        practise_button(ui, cx);
        play_button(ui, cx, player, proof.and_then(|proof| proof.opening));
    }
}

/// From the start of a game it leads to the levels, and from its middle to this very position.
fn practise_button(ui: &mut Ui, cx: &mut ViewContext<'_, Strategy>) {
    let position = cx.session.game().position();
    let is_at_start = position.played().is_empty();
    if is_at_start && Trivial::of(position.rules()).is_some() {
        return;
    }
    if ui.button(t!("practise-it")).on_hover_text(t!("practise-it-hint")).clicked() {
        cx.send(Link::Practise(if is_at_start { None } else { Some(position) }));
    }
}

/// The game begins with the opening that is shown, so that the rest of the page applies to it.
fn play_button(
    ui: &mut Ui,
    cx: &mut ViewContext<'_, Strategy>,
    player: Player,
    opening: Option<u8>,
) {
    // An opening that ends the game is left to the user.
    let opening = opening.filter(|&pick| !cx.session.board().after(pick).is_over());
    let hint = match opening {
        Some(pick) => t!("play-as-opening", pick, player),
        None => t!("play-as-hint", player),
    };
    if ui.button(t!("play-as")).on_hover_text(hint).clicked() {
        if let Some(pick) = opening {
            cx.act(StrategyAction::PlayMoves(vec![pick]));
        }
        cx.send(Link::PlayAs(player));
    }
}

/// The progress of the work, or else the rules of the game.
fn in_place_of_rule(ui: &mut Ui, cx: &mut ViewContext<'_, Strategy>) {
    let rules = cx.session.board().rules;
    let text = if cx.shown.verdicts.is_none() {
        wording::rules(rules)
    } else {
        if work_status(ui, cx) {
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
