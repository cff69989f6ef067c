//! The verdict, and the row of remarks under it.

use egui::{Color32, Rect, RichText, Ui};

use super::{commands::WHY, is_enlarged, logic::Explore};
use crate::{
    game::limits,
    session::{Verdict, Verdicts},
    text::{t, wording},
    views::common::{context::ViewContext, parts::reveal_button, status::status},
    widgets::{
        self, muted, note, row,
        theme::{self, Palette},
    },
    work::Lane,
};

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, Explore>) {
    let (text, color) = headline(cx, &Palette::of(ui));
    let below = widgets::headline(ui, rect, &text, color);
    row(ui, rect.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "reveal", |ui| buttons(ui, cx));
    });
    row(ui, below, |ui| {
        if let Some(verdicts) = cx.shown.verdicts {
            remarks(ui, cx, verdicts);
        } else {
            note(ui, wording::rules(cx.session.rules()));
        }
    });
}

fn headline(cx: &ViewContext<'_, Explore>, palette: &Palette) -> (String, Color32) {
    let Some(verdicts) = cx.shown.verdicts else { return (t!("who-wins"), palette.ink) };
    if let Some(Verdict { winner, length }) = verdicts.of(cx.session.start()) {
        (wording::verdict(winner, length, 0), palette.text(winner))
    } else if cx.session.awaits_consent(cx.session.start()) {
        (t!("large-game"), palette.ink)
    } else {
        (t!("no-verdict"), palette.muted)
    }
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Explore>) {
    reveal_button(ui, cx);
    if cx.shown.verdicts.is_some() && cx.applies(WHY) {
        cx.button(ui, WHY);
    }
}

fn remarks(ui: &mut Ui, cx: &mut ViewContext<'_, Explore>, verdicts: Verdicts<'_>) {
    if let Some(verdict) = verdicts.of(cx.session.start())
        && let Some(call) = wording::leetcode(cx.session.rules(), verdict.winner)
    {
        ui.label(RichText::new(call).font(theme::mono(13.5)).weak());
    }
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().button_padding.y = 1.0;
    // An enlarged map hides the line's place, so what would be there is shown here.
    if is_enlarged(cx) {
        let has_status = status(ui, cx, Lane::Table);
        if has_status {
            return;
        }
        if cx.view.preview.pick().is_some()
            && let Some(moves) = cx.shown.moves
            && let Some(lead) = cx.view.preview.lead(moves)
            && let Some(line) = cx.view.preview.line(moves)
        {
            let clause = wording::verdict(lead.winner.into(), Some(lead.length), 0);
            ui.add_space(12.0);
            ui.label(t!("after-pick", pick = lead.pick, clause));
            widgets::chips(ui, line, 0, ui.available_width() - 20.0);
            return;
        }
    }
    widgets::at_right(ui, "counters", |ui| counters(ui, cx, verdicts));
}

/// How much work the memoized search did, or why that is not known.
fn counters(ui: &mut Ui, cx: &mut ViewContext<'_, Explore>, verdicts: Verdicts<'_>) {
    if !cx.shown.everything {
        return;
    }
    if let Some(searched) = verdicts.searched() {
        muted(ui, wording::counters(searched.counters));
    } else if cx.session.rules().max() > limits::SEARCH_MAX {
        muted(ui, t!("search-limit", limit = limits::SEARCH_MAX));
    } else {
        status(ui, cx, Lane::Search);
    }
}
