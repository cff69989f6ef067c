//! The Explore view: one game's verdict, openings and line, above the map of all games.

pub mod map;
pub mod map_controls;

use egui::{Rect, RichText, Ui};

use super::{GAP, reveal_button};
use crate::{
    game::{Player, Rules, Winner, limits},
    gui::{
        Command,
        cx::Cx,
        theme::{self, Palette},
        widgets::{self, Cut, Tile, card, muted, note, row, title},
    },
    state::{Action, Reveal},
    text::wording,
};

pub fn show(ui: &mut Ui, mut page: Rect, cx: &mut Cx<'_>) {
    let enlarged = cx.state.settings.map.enlarged;
    // A tall window spends a little of its height on air between the card's parts.
    let air = ((page.height() - 570.0) / 20.0).clamp(0.0, 8.0).round();
    let mut inside = card(ui, page.cut_top(if enlarged { 76.0 } else { 250.0 + 2.5 * air }, GAP));
    verdict(ui, inside.cut_top(56.0, 2.0 + air), cx);
    if !enlarged {
        match wording::foregone(cx.state.rules()).filter(|_| cx.state.shows(Reveal::Verdict)) {
            Some(reason) => foregone(ui, inside, cx.state.rules(), reason),
            None => {
                openings(ui, inside.cut_top(92.0, 2.0 + air), cx);
                line(ui, inside, cx);
            }
        }
        // In a low window the strip is thinner, to leave the map more height.
        let strip_height = if page.height() < 340.0 { 70.0 } else { 90.0 };
        map::strip(ui, card(ui, page.cut_top(strip_height, GAP)), cx);
    }
    map_controls::show(ui, card(ui, page), cx);
}

fn verdict(ui: &mut Ui, rect: Rect, cx: &mut Cx<'_>) {
    let (state, palette) = (cx.state, Palette::of(ui));
    let known = state.verdict().filter(|_| state.shows(Reveal::Verdict));
    let (text, color) = match known {
        Some((winner, length)) => (wording::verdict(winner, length), palette.text(winner)),
        None if state.shows(Reveal::Verdict) => ("No verdict yet".to_owned(), palette.muted),
        None => ("Who wins this game?".to_owned(), palette.ink),
    };
    let below = widgets::headline(ui, rect, &text, color);
    row(ui, rect.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "reveal", |ui| reveal_button(ui, cx))
    });
    row(ui, below, |ui| {
        if let Some((winner, _)) = known {
            ui.label(
                RichText::new(wording::leetcode(state.rules(), winner))
                    .font(theme::mono(13.5))
                    .weak(),
            );
        }
        if !state.shows(Reveal::Verdict) {
            note(ui, wording::rules(state.rules()));
            return;
        }
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding.y = 1.0;
        // An enlarged map hides the line, where this job's progress and errors otherwise show.
        let hidden_job = state.explore.table.as_ref().filter(|_| state.settings.map.enlarged);
        if widgets::status(ui, cx, hidden_job, "Solving") {
            return;
        }
        widgets::at_right(ui, "counters", |ui| match state.explore.searched() {
            Some(searched) => drop(muted(ui, wording::counters(searched.counters))),
            None if state.rules().max() > limits::SEARCH_MAX => {
                muted(ui, format!("The memoized search goes up to max {}.", limits::SEARCH_MAX));
            }
            None => drop(widgets::status(ui, cx, state.explore.search.as_ref(), "Memoized search")),
        });
    });
}

/// Why a game needs no search and, for a total out of reach, how far all the numbers get.
fn foregone(ui: &mut Ui, mut rect: Rect, rules: Rules, reason: String) {
    let bar = rect.cut_bottom(48.0, 4.0);
    if rules.total() > 0 {
        row(ui, rect.cut_bottom(28.0, 0.0), |ui| title(ui, "Every number, picked in turn"));
        widgets::race_bar(ui, bar, &rules.pool().iter().collect::<Vec<_>>(), rules.total());
    }
    row(ui, rect, |ui| ui.add(egui::Label::new(RichText::new(reason).size(18.0)).wrap()));
}

fn openings(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>) {
    let (state, rules) = (cx.state, cx.state.rules());
    let shown = state.shows(Reveal::Moves);
    row(ui, rect.cut_top(24.0, 2.0), |ui| {
        title(ui, "Opening moves");
        note(
            ui,
            if shown {
                "whether the first player wins (W) or loses (L) after each, and in how many moves"
            } else {
                "Which would you pick?"
            },
        );
    });
    let outcome = |number: u8| {
        let evaluated =
            state.explore.evaluation().and_then(|all| all.moves.get(usize::from(number) - 1));
        let from_map =
            state.atlas.cell(rules).filter(|cell| cell.winner != Winner::Nobody).map(|cell| {
                (
                    if cell.winning_openings.contains(number) {
                        Player::First
                    } else {
                        Player::Second
                    },
                    None,
                )
            });
        evaluated.map(|value| (value.winner, Some(value.length))).or(from_map).filter(|_| shown)
    };
    let traced = state.explore.opening().filter(|_| shown).map(|value| value.pick);
    let tile = |number| Tile {
        number,
        taken_by: None,
        outcome: outcome(number),
        highlighted: traced == Some(number),
    };
    let tiles: Vec<Tile> = rules.pool().iter().map(tile).collect();
    let responses = widgets::tiles(ui, rect, &tiles, 0, 62.0);

    // A click gives a tile the focus, so its line stays while the pointer goes to "Play this out".
    responses.iter().filter(|tile| tile.clicked()).for_each(egui::Response::request_focus);
    let pointed = responses
        .iter()
        .position(egui::Response::hovered)
        .or(responses.iter().position(egui::Response::has_focus));
    let preview = pointed.filter(|_| shown).map(|index| index as u8 + 1);
    let is_kept = preview.is_none()
        && ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
    if preview != state.explore.preview && !is_kept {
        cx.act(Action::Preview(preview));
    }
}

fn line(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>) {
    let state = cx.state;
    let opening = state.explore.opening().filter(|_| state.shows(Reveal::Moves));
    let is_best = opening == state.explore.evaluation().and_then(crate::analysis::Evaluation::best);
    row(ui, rect.cut_top(28.0, 4.0), |ui| {
        match opening.filter(|_| !is_best) {
            Some(value) => {
                title(ui, format!("Best line after opening with {}", value.pick));
                muted(ui, wording::verdict(value.winner.into(), Some(value.length)));
            }
            None => {
                title(ui, "Best line");
                muted(ui, "the winner hurries, the loser holds out");
            }
        }
        widgets::at_right(ui, "play out", |ui| cx.button(ui, Command::PlayOut));
    });

    let line = state.explore.line().filter(|_| opening.is_some());
    let doing = match (state.explore.winner(), state.explore.evaluation()) {
        _ if !state.shows(Reveal::Moves) => "Solving",
        (None, _) => "Finding the winner",
        (Some(_), None) => "Finding each move's length",
        (Some(_), Some(_)) => "Finding the line",
    };
    let job =
        state.explore.table.as_ref().filter(|_| line.is_none() && state.shows(Reveal::Verdict));
    if !row(ui, rect.with_max_y(rect.top() + 30.0), |ui| widgets::status(ui, cx, job, doing)) {
        widgets::race_bar(ui, rect, line.unwrap_or_default(), state.rules().total().max(1));
    }
}
