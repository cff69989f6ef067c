//! Who wins, and the short rule that does it.

use egui::{Label, Rect, RichText, Ui};

use super::commands::UNDO;
use crate::{
    game::Board,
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

pub fn heading(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut ViewContext<'_>,
    board: Board,
    proof: Option<&Proof<'_>>,
) {
    let (palette, known) = (Palette::of(ui), cx.shown.verdicts.map(|verdicts| verdicts.of(board)));
    let (text, color) = match known {
        Some(Some(Verdict { winner, .. })) => {
            (strategy::headline(board, winner), palette.text(winner))
        }
        Some(None) if cx.state.awaits_consent() => (t!("large-game"), palette.ink),
        Some(None) => (t!("no-verdict"), palette.muted),
        None => (t!("who-wins-how"), palette.ink),
    };
    let mut below = widgets::headline(ui, rect, &text, color);
    let winner =
        known.flatten().and_then(|verdict| verdict.winner.player()).filter(|_| !board.is_over());
    row(ui, rect.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "buttons", |ui| {
            if board.moves > 0 {
                cx.button(ui, UNDO);
            }
            if cx.shown.moves.is_none() {
                reveal_button(ui, cx);
            } else if let Some(player) = winner
                && ui.button(t!("play-as")).on_hover_text(t!("play-as-hint", player)).clicked()
            {
                cx.act(Link::PlayAs(player));
            }
        });
    });

    let rule = proof
        .filter(|_| winner.is_some())
        .and_then(|proof| Some(strategy::rule(board, proof.opening, proof.rule?)));
    let Some([sentence, small_print]) = rule else {
        return row(ui, below, |ui| {
            let foregone = known.and(wording::foregone(board.rules));
            if known.is_none()
                || !status(ui, cx, Lane::Table)
                    && (cx.shown.moves.is_none() || winner.is_none() && known.flatten().is_some())
            {
                ui.add(
                    Label::new(
                        RichText::new(foregone.unwrap_or(wording::rules(board.rules))).size(15.0),
                    )
                    .wrap(),
                );
            }
        });
    };
    row(ui, below.cut_top(28.0, 0.0), |ui| {
        ui.add(Label::new(RichText::new(sentence).font(theme::bold(18.0))).truncate())
    });
    row(ui, below, |ui| note(ui, small_print));
}
