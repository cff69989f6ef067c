//! The verdict, and the row of remarks under it.

use egui::{Rect, RichText, Ui};

use super::{commands::WHY, is_enlarged};
use crate::{
    game::limits,
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        views::{parts::reveal_button, status::status},
        widgets::{self, muted, note, row},
    },
    state::Verdict,
    text::{t, wording},
    work::Lane,
};

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>) {
    let (state, palette) = (cx.state, Palette::of(ui));
    let known = cx.shown.verdicts.map(|verdicts| verdicts.of(state.board()));
    let (text, color) = match known {
        Some(Some(Verdict { winner, length })) => {
            (wording::verdict(winner, length, 0), palette.text(winner))
        }
        Some(None) if state.awaits_consent() => (t!("large-game"), palette.ink),
        Some(None) => (t!("no-verdict"), palette.muted),
        None => (t!("who-wins"), palette.ink),
    };
    let below = widgets::headline(ui, rect, &text, color);
    row(ui, rect.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "reveal", |ui| {
            reveal_button(ui, cx);
            if known.is_some() && WHY.applies(state) {
                cx.button(ui, WHY);
            }
        })
    });
    row(ui, below, |ui| {
        if let Some(call) =
            known.flatten().and_then(|verdict| wording::leetcode(state.rules(), verdict.winner))
        {
            ui.label(RichText::new(call).font(theme::mono(13.5)).weak());
        }
        let Some(verdicts) = cx.shown.verdicts else {
            return drop(note(ui, wording::rules(state.rules())));
        };
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding.y = 1.0;
        // An enlarged map hides the line, where this job's progress and errors otherwise show.
        if is_enlarged(cx) && status(ui, cx, Lane::Table) {
            return;
        }
        // It hides a previewed line too.
        let previewed = cx.shown.moves.filter(|_| is_enlarged(cx) && state.preview().is_some());
        if let Some((lead, line)) = previewed.and_then(|moves| moves.lead().zip(moves.line())) {
            ui.add_space(12.0);
            ui.label(t!(
                "after-pick",
                pick = lead.pick,
                clause = wording::verdict(lead.winner.into(), Some(lead.length), 0)
            ));
            return widgets::chips(ui, line, 0, ui.available_width() - 20.0);
        }
        widgets::at_right(ui, "counters", |ui| match verdicts.searched() {
            Some(searched) => drop(muted(ui, wording::counters(searched.counters))),
            None if !cx.shown.everything => {}
            None if state.rules().max() > limits::SEARCH_MAX => {
                muted(ui, t!("search-limit", limit = limits::SEARCH_MAX));
            }
            None => drop(status(ui, cx, Lane::Search)),
        });
    });
}
