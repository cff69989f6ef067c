//! The Explore view: one game's verdict, openings and line, above the map of all games.

mod cell;
mod commands;
mod figures;
mod formulas;
mod map;
mod map_card;
mod openings;
mod patterns;
mod rows;
mod scale;
mod strip;

use egui::{Rect, RichText, Ui};

use self::commands::{PLAY_OUT, WHY};
use super::{
    Sidebar, ViewUi,
    parts::{WHOLE_POOL_HEIGHT, preview, reveal_button, whole_pool},
    status::status,
};
use crate::{
    game::{Rules, limits},
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, Cut, GAP, Tile, card, muted, note, row, title},
    },
    state::{Moves, Shown, Verdict},
    text::{t, wording},
    work::Lane,
};

pub const VIEW: ViewUi = ViewUi {
    tab: commands::TAB,
    page: show,
    sidebar: Sidebar { lists_examples: true, ..Sidebar::USUAL },
    commands: commands::ALL,
    takes_numbers: false,
    figures: figures::FIGURES,
    files: figures::FILES,
};

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    let Shown { strip, map, .. } = cx.shown;
    // A tall window spends a little of its height on air between the card's parts.
    let air = ((page.height() - 570.0) / 20.0).clamp(0.0, 8.0).round();
    // What is hidden leaves its room to the game.
    let height = match (strip, map) {
        _ if is_enlarged(cx) => 76.0,
        (_, Some(_)) => 250.0 + 2.5 * air,
        (Some(_), None) => (page.height() - 130.0).min(520.0),
        (None, None) => page.height().min(520.0),
    };
    let mut inside = card(ui, page.cut_top(height, GAP));
    verdict(ui, inside.cut_top(56.0, 2.0 + air), cx);
    if !is_enlarged(cx) {
        match cx.shown.verdicts.and(wording::foregone(cx.state.rules())) {
            Some(reason) => foregone(ui, inside, cx.state.rules(), reason),
            None => {
                let below = inside
                    .cut_bottom(if map.is_some() { 78.0 + 0.5 * air } else { 96.0 }, 2.0 + air);
                tiles(ui, inside, cx);
                line(ui, below, cx);
            }
        }
        // In a low window the strip is thinner, to leave the map more height.
        let height = if map.is_none() {
            120.0
        } else if page.height() < 340.0 {
            70.0
        } else {
            90.0
        };
        if let Some(strip) = strip {
            strip::show(ui, card(ui, page.cut_top(height, GAP)), cx, strip);
        }
    }
    if let Some(map) = map {
        map_card::show(ui, card(ui, page), cx, map);
    }
}

/// A map that is hidden cannot take the view.
fn is_enlarged(cx: &ViewContext<'_>) -> bool {
    cx.state.screen.explore.map.enlarged && cx.shown.map.is_some()
}

fn verdict(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>) {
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

/// Why a game needs no search and, for a total out of reach, how far all the numbers get.
fn foregone(ui: &mut Ui, mut rect: Rect, rules: Rules, reason: String) {
    let below = rect.cut_bottom(WHOLE_POOL_HEIGHT, 0.0);
    if rules.total() > 0 {
        whole_pool(ui, below, rules);
    }
    row(ui, rect, |ui| ui.add(egui::Label::new(RichText::new(reason).size(18.0)).wrap()));
}

fn tiles(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let (state, rules, moves) = (cx.state, cx.state.rules(), cx.shown.moves);
    row(ui, rect.cut_top(24.0, 2.0), |ui| {
        title(ui, t!("openings"));
        note(ui, if moves.is_some() { t!("openings-note") } else { t!("openings-hidden") });
    });
    let traced = moves.and_then(Moves::lead).map(|value| value.pick);
    let tile = |number| Tile {
        number,
        taken_by: None,
        outcome: moves.and_then(|moves| moves.outcome(state.board(), number)),
        highlighted: traced == Some(number),
    };
    let tiles: Vec<Tile> = rules.pool().iter().map(tile).collect();
    let responses = widgets::tiles(ui, rect, &tiles, 0, 130.0);

    // A click gives a tile the focus, so its line stays while the pointer goes to "Play this out".
    responses.iter().filter(|tile| tile.clicked()).for_each(egui::Response::request_focus);
    preview(ui, cx, moves.and(widgets::pointed_tile(&responses)));
}

fn line(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let (state, moves) = (cx.state, cx.shown.moves);
    let best = moves.and_then(|moves| moves.evaluation(state.board())?.best());
    row(ui, rect.cut_top(28.0, 4.0), |ui| {
        if moves.is_none() {
            return;
        }
        match moves.and_then(Moves::lead).filter(|&value| Some(value) != best) {
            Some(value) => {
                title(ui, t!("best-line-after", pick = value.pick));
                muted(ui, wording::verdict(value.winner.into(), Some(value.length), 0));
            }
            None => {
                title(ui, t!("best-line"));
                muted(ui, t!("best-line-note"));
            }
        }
        widgets::at_right(ui, "play out", |ui| cx.button(ui, PLAY_OUT));
    });

    if cx.shown.verdicts.is_none()
        || !row(ui, rect.with_max_y(rect.top() + 30.0), |ui| status(ui, cx, Lane::Table))
    {
        widgets::race_bar(
            ui,
            rect,
            moves.and_then(Moves::line).unwrap_or_default(),
            usize::MAX,
            state.rules(),
        );
    }
}
