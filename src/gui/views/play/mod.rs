//! The Play view: the board above, the moves and the review below.

mod chart;
mod commands;
mod figures;
mod moves;
mod sidebar;

use egui::{Event, Key, Modifiers, Rect, RichText, Ui};

use self::commands::{REDO, RESTART, UNDO};
use super::{
    Sidebar, ViewUi,
    parts::{preview, reveal_button},
    status::status,
};
use crate::{
    game::{Player, Pool, Position, Winner, input::plain, print::joined},
    gui::{
        context::ViewContext,
        theme::Palette,
        widgets::{self, Cut, GAP, Tile, card, note, row, title},
    },
    state::{
        Moves, State, Verdict,
        play::{Hints, PlayAction, Seat, accepts_picks},
    },
    text::{t, wording},
    work::Lane,
};

pub const VIEW: ViewUi = ViewUi {
    tab: commands::TAB,
    page: show,
    sidebar: Sidebar { tells_rules: false, options: Some(sidebar::show), ..Sidebar::USUAL },
    commands: commands::ALL,
    takes_numbers: true,
    figures: figures::FIGURES,
    files: figures::FILES,
};

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    let position = cx.state.game().position();
    if let Some(code) = widgets::take_paste(ui.ctx(), usize::MAX) {
        cx.act(PlayAction::LoadCode(code));
    }
    let mut board = card(ui, page.cut_top((page.height() * 0.62).min(490.0), GAP));
    heading(ui, board.cut_top(56.0, 0.0), cx, &position);
    row(ui, board.cut_top(20.0, 8.0).with_min_x(board.left() + 18.0), |ui| {
        note(ui, wording::rules(position.rules()))
    });
    if position.rules().total() > 0 {
        let previewed = cx.state.preview().and(hints(cx)).and_then(Moves::line).unwrap_or_default();
        let picks = [position.played(), previewed].concat();
        widgets::race_bar(
            ui,
            board.cut_top(54.0, 4.0),
            &picks,
            position.played().len(),
            position.rules(),
        );
    }
    widgets::remember(&ui.ctx().clone(), "typed pick", |typed: &mut String| {
        row(ui, board.cut_bottom(28.0, 6.0), |ui| advice(ui, cx, typed));
        tiles(ui, board, cx, &position, typed);
    });

    let Some(values) = charted(cx.state) else {
        return moves::show(ui, card(ui, page), cx);
    };
    moves::show(ui, card(ui, page.cut_left(page.width() * 0.46, GAP)), cx);
    chart::show(ui, card(ui, page), cx, values);
}

/// The values for the chart. With hints off, it would tell who is winning before the game does.
fn charted(state: &State) -> Option<Moves<'_>> {
    let may_tell = state.screen.play.hints != Hints::Off || state.game().line().is_over();
    state.shown().moves.filter(|_| may_tell && state.rules().foregone().is_none())
}

fn heading(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>, position: &Position) {
    let (palette, state, mover) = (Palette::of(ui), cx.state, position.mover());
    let (sum, total) = (position.sum(), position.rules().total());
    let ended = position.board().foregone().filter(|_| position.is_over());
    let (text, detail) = match ended.map(Winner::player) {
        Some(None) => (t!("nobody-has-won"), t!("numbers-run-out")),
        Some(Some(player)) => {
            (t!("has-won", player), t!("final-sum", misere = position.rules().misere(), sum, total))
        }
        None => {
            let who = match state.screen.play.seat(mover) {
                Seat::Person => None,
                _ if state.status(Lane::Table).is_some() && !state.is_solving() => None,
                _ if state.play.computer.is_paused() => Some(t!("computer-paused")),
                _ => Some(t!("computer-choosing")),
            };
            let needed = t!(
                "sum-so-far",
                misere = position.rules().misere(),
                sum,
                needed = position.needed(),
                total
            );
            (t!("to-move", player = mover), wording::sentences([needed].into_iter().chain(who)))
        }
    };
    let below = widgets::headline(ui, rect, &text, palette.text(ended.unwrap_or(mover.into())));
    row(ui, rect.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "undo", |ui| {
            if cx.shown.moves.is_none() {
                reveal_button(ui, cx);
            }
            cx.buttons(ui, &[UNDO, REDO, RESTART]);
        });
    });
    row(ui, below, |ui| ui.label(RichText::new(detail).size(15.0)));
}

/// The moves' values, if the player to move is given hints.
fn hints<'a>(cx: &ViewContext<'a>) -> Option<Moves<'a>> {
    cx.shown.moves.filter(|_| cx.state.screen.play.hints_for(cx.state.board().mover()))
}

/// The row under the tiles: whatever the player most needs to know.
fn advice(ui: &mut Ui, cx: &mut ViewContext<'_>, typed: &str) {
    let (state, board) = (cx.state, cx.state.board());
    if !typed.is_empty() {
        title(ui, format!("{typed}…"));
        return drop(note(ui, t!("second-digit")));
    }
    if let Some(reason) =
        wording::foregone(board.rules).filter(|_| cx.shown.verdicts.is_some() || board.is_over())
    {
        let text = if board.rules.total() > 0 { t!("nobody-can-win", reason) } else { reason };
        return drop(ui.add(egui::Label::new(text).wrap()));
    }
    // Work on the other boards of the game is the chart's to report.
    let is_aside = !state.is_asking_about_board();
    if !is_aside && status(ui, cx, Lane::Table) || board.is_over() {
        return;
    }
    // In class, the verdict is told as soon as it is revealed.
    let verdicts = cx.shown.verdicts.filter(|_| hints(cx).is_some() || !cx.shown.everything);
    let previewed =
        hints(cx).and_then(Moves::lead).filter(|lead| Some(lead.pick) == state.preview());
    match previewed
        .map(|lead| Verdict { winner: lead.winner.into(), length: Some(lead.length) })
        .or(verdicts.and_then(|verdicts| verdicts.of(board)))
    {
        Some(Verdict { winner, length }) => {
            let clause = wording::verdict(winner, length, board.moves);
            title(
                ui,
                match previewed {
                    Some(lead) => t!("after-pick", pick = lead.pick, clause),
                    None => t!("sentence", clause),
                },
            );
            if let Some(line) = hints(cx).and_then(Moves::line) {
                note(ui, t!("line-from-here", picks = joined(line.iter().take(60), ", ")));
            }
        }
        None if accepts_picks(state) => drop(note(ui, t!("how-to-pick"))),
        None => {}
    }
}

fn tiles(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut ViewContext<'_>,
    position: &Position,
    typed: &mut String,
) {
    let (state, rules, board, hints) = (cx.state, position.rules(), position.board(), hints(cx));
    let lead = hints.and_then(Moves::lead).map(|value| value.pick);
    let tile = |number: u8| {
        let taken_at = position.played().iter().position(|&pick| pick == number && !rules.reuse());
        Tile {
            number,
            taken_by: taken_at.map(Player::after),
            outcome: hints
                .filter(|_| taken_at.is_none())
                .and_then(|hints| hints.outcome(board, number)),
            highlighted: lead == Some(number),
        }
    };
    let tiles: Vec<Tile> = rules.pool().iter().map(tile).collect();
    let responses = widgets::within(ui, rect, |ui| {
        if position.is_over() {
            ui.visuals_mut().disabled_alpha = 0.85;
            ui.disable();
        }
        widgets::tiles(ui, rect, &tiles, board.moves, 110.0)
    });
    preview(
        ui,
        cx,
        hints.and(widgets::pointed_tile(&responses)).filter(|&pick| board.free().contains(pick)),
    );
    if position.is_over() || !accepts_picks(state) {
        return typed.clear();
    }
    let clicked = responses.iter().position(egui::Response::clicked).map(|index| index as u8 + 1);
    if let Some(pick) = typed_pick(ui, typed, position.free()).or(clicked) {
        typed.clear();
        cx.act(PlayAction::Pick(pick));
    }
}

/// The number that has been typed. One digit waits for Enter while it could begin a free number.
fn typed_pick(ui: &Ui, typed: &mut String, free: Pool) -> Option<u8> {
    let in_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
    if ui.ctx().text_edit_focused() || in_dialog {
        return None;
    }
    ui.input_mut(|input| {
        for event in &input.events {
            if let Event::Text(text) = event {
                typed.extend(plain(text).chars().filter(char::is_ascii_digit));
            }
        }
        typed.truncate(2);
        let number: u8 = typed.parse().ok()?;
        if input.consume_key(Modifiers::NONE, Key::Backspace) || input.key_pressed(Key::Escape) {
            typed.clear();
            return None;
        }
        let could_go_on =
            typed.len() == 1 && number > 0 && free.iter().any(|other| other / 10 == number);
        (!could_go_on || input.consume_key(Modifiers::NONE, Key::Enter)).then_some(number)
    })
}
