//! The Play view: the board above, the moves and the review below.

mod history;

use egui::{Event, Key, Modifiers, Rect, RichText, Ui};

use super::GAP;
use crate::{
    game::{
        Player, Pool, Position, Winner,
        digits::{grouped, joined, plain},
    },
    gui::{
        Command,
        cx::Cx,
        sidebar::shelved_name,
        theme::Palette,
        widgets::{self, Cut, Tile, card, note, row, title},
    },
    state::{Action, Reveal, Seat},
    text::wording,
};

pub fn show(ui: &mut Ui, mut page: Rect, cx: &mut Cx<'_>) {
    let position = cx.state.settings.game.position();
    let mut board = card(ui, page.cut_top((page.height() * 0.6).min(470.0), GAP));
    heading(ui, board.cut_top(56.0, 10.0), cx, &position);
    if position.rules().total() > 0 {
        widgets::race_bar(
            ui,
            board.cut_top(54.0, 8.0),
            position.played(),
            position.rules().total(),
        );
    }
    row(ui, board.cut_bottom(28.0, 6.0), |ui| advice(ui, cx, &position));
    tiles(ui, board, cx, &position);

    history::moves(ui, card(ui, page.cut_left(page.width() * 0.44, GAP)), cx);
    history::chart_and_review(ui, card(ui, page), cx);
}

fn heading(ui: &mut Ui, rect: Rect, cx: &mut Cx<'_>, position: &Position) {
    let (palette, state, mover) = (Palette::of(ui), cx.state, position.mover());
    let (sum, total) = (grouped(position.sum()), grouped(position.rules().total()));
    let ended = position.board().foregone().filter(|_| position.is_over());
    let (text, detail) = match ended.map(Winner::player) {
        Some(None) => ("Nobody has won".to_owned(), "The numbers have run out.".to_owned()),
        Some(Some(player)) => (
            format!("{} has won", player.title()),
            format!("The sum is {sum}, and the target was {total}."),
        ),
        None => {
            let needed = format!(
                "The sum is {sum}. It takes {} more to reach {total}.",
                grouped(position.needed())
            );
            let who = match state.settings.play.seat(mover) {
                Seat::Person => "",
                _ if state.play.paused => " The computer is paused.",
                _ => " The computer is choosing.",
            };
            (format!("{} to move", mover.title()), needed + who)
        }
    };
    let below = widgets::headline(ui, rect, &text, palette.text(ended.unwrap_or(mover.into())));
    row(ui, rect.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "undo", |ui| {
            let mut shelf = state.settings.shelf.iter().enumerate();
            if let Some((index, earlier)) = shelf.find(|(_, game)| game.cursor() > 0) {
                let hint = format!(
                    "Return to that game, after {}",
                    wording::moves(earlier.cursor() as u32)
                );
                if ui
                    .button(format!("Back to {}", shelved_name(earlier)))
                    .on_hover_text(hint)
                    .clicked()
                {
                    cx.act(Action::Restore(index));
                }
            }
            cx.buttons(ui, &[Command::Undo, Command::Redo, Command::Restart]);
        });
    });
    row(ui, below, |ui| ui.label(RichText::new(detail).size(15.0)));
}

fn has_hints(cx: &Cx<'_>, position: &Position) -> bool {
    cx.state.shows(Reveal::Moves) && cx.state.settings.play.hints_for(position.mover())
}

/// The row under the tiles: whatever the player most needs to know.
fn advice(ui: &mut Ui, cx: &mut Cx<'_>, position: &Position) {
    let (state, game) = (cx.state, &cx.state.settings.game);
    if !cx.scratch.typed.is_empty() {
        title(ui, format!("{}…", cx.scratch.typed));
        note(ui, "Press Enter to pick this number, or type its second digit.");
        return;
    }
    if let Some(reason) = wording::foregone(position.rules())
        .filter(|_| state.shows(Reveal::Verdict) || position.is_over())
    {
        let nobody = position.rules().total() > 0;
        ui.add(
            egui::Label::new(if nobody { format!("Nobody can win. {reason}") } else { reason })
                .wrap(),
        );
        return;
    }
    let evaluation = state.play.evaluation(game.cursor());
    let job = state.play.job.as_ref().filter(|job| evaluation.is_none() || job.is_broken_off());
    if widgets::status(ui, cx, job, "Solving this position") || position.is_over() {
        return;
    }
    let hinted = has_hints(cx, position);
    let is_revealing = matches!(state.settings.reveal, Reveal::Verdict | Reveal::Moves);
    match evaluation.filter(|_| hinted || is_revealing) {
        Some(evaluation) => {
            title(
                ui,
                format!(
                    "{}.",
                    wording::outlook(evaluation.winner, evaluation.length, game.cursor())
                ),
            );
            if let Some(line) = state.play.best_line().filter(|_| hinted) {
                note(ui, format!("Best line from here: {}", joined(line.iter().take(60), ", ")));
            }
        }
        None if state.play.accepts_picks(&state.settings) => {
            drop(note(ui, "Click a number, or type it."))
        }
        None => {}
    }
}

fn tiles(ui: &mut Ui, rect: Rect, cx: &mut Cx<'_>, position: &Position) {
    let (state, rules) = (cx.state, position.rules());
    let evaluation =
        state.play.evaluation(position.played().len()).filter(|_| has_hints(cx, position));
    let tile = |number: u8| {
        let value = evaluation.and_then(|all| all.moves.iter().find(|value| value.pick == number));
        let taken_at = position.played().iter().position(|&pick| pick == number && !rules.reuse());
        Tile {
            number,
            taken_by: taken_at.map(Player::after),
            outcome: value.map(|value| (value.winner, Some(value.length))),
            highlighted: value.is_some()
                && value.copied() == evaluation.and_then(crate::analysis::Evaluation::best),
        }
    };
    let tiles: Vec<Tile> = rules.pool().iter().map(tile).collect();
    let responses = widgets::within(ui, rect, |ui| {
        if position.is_over() {
            ui.visuals_mut().disabled_alpha = 0.85;
            ui.disable();
        }
        widgets::tiles(ui, rect, &tiles, position.played().len(), 110.0)
    });
    if position.is_over() || !state.play.accepts_picks(&state.settings) {
        return cx.scratch.typed.clear();
    }
    let clicked = responses.iter().position(egui::Response::clicked).map(|index| index as u8 + 1);
    if let Some(pick) = typed_pick(ui, &mut cx.scratch.typed, position.free()).or(clicked) {
        cx.scratch.typed.clear();
        cx.act(Action::Pick(pick));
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
