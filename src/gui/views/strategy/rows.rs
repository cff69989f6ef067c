//! Every move has an answer: a row for each pick of the loser, which opens into the next round.

use egui::{Align2, Id, Rect, Response, Role, ScrollArea, Sense, StrokeKind, Ui, vec2};

use super::commands::ANSWERS;
use crate::{
    analysis::Replies,
    game::input::excerpt,
    game::print::joined,
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, Cut, muted, note, paint_chip, row, title},
    },
    state::strategy::{Exchange, Proof, Round, StrategyAction},
    text::t,
};

const HEIGHT: f32 = 30.0;

/// One row in sight.
#[derive(Clone, Copy)]
struct Item<'a> {
    depth: usize,
    round: Round<'a>,
    row: Replies,
}

impl Item<'_> {
    fn id(self) -> Id {
        Id::unique(("answer row", self.depth, self.row.pick))
    }

    fn is_open(self) -> bool {
        self.round.opened.is_some_and(|opened| opened.pick == self.row.pick)
    }

    /// The pick and the answer, if another round follows them.
    fn onward(self) -> Option<Exchange> {
        let answer = self.round.answer(self.row)?;
        (!self.round.board.after(self.row.pick).after(answer).is_over())
            .then_some(Exchange { pick: self.row.pick, answer })
    }
}

/// The rows from the top down, each open one followed by its round.
fn items<'a>(proof: &Proof<'a>) -> Vec<Item<'a>> {
    let (mut all, mut at) = (Vec::new(), 0);
    for (depth, &round) in proof.rounds.iter().enumerate() {
        let rows = round.replies.iter().map(|&row| Item { depth, round, row });
        let open = rows.clone().position(Item::is_open).map_or(0, |index| index + 1);
        all.splice(at..at, rows);
        at += open;
    }
    all
}

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, proof: Option<&Proof<'_>>) {
    let position = cx.state.game().position();
    row(ui, rect.cut_top(28.0, 2.0), |ui| {
        title(ui, t!("rows-title"));
        if !position.played().is_empty() {
            note(ui, t!("rows-after", picks = excerpt(&joined(position.played(), ", "))));
        }
    });
    let Some(proof) = proof else { return };
    if proof.opening.is_some() {
        row(ui, rect.cut_top(HEIGHT, 4.0), |ui| opening(ui, cx, proof));
    }
    let items = items(proof);
    if let Some(first) = items.first().filter(|_| cx.was_run(ANSWERS)) {
        ui.memory_mut(|memory| memory.request_focus(first.id()));
    }
    // Deep in a long game, the indentation shrinks to fit.
    let indent = (rect.width() * 0.3 / proof.rounds.len() as f32).min(24.0);
    widgets::within(ui, rect.expand2(vec2(6.0, 0.0)), |ui| {
        ScrollArea::vertical().id_salt(cx.state.board()).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut next = None;
            for (index, &item) in items.iter().enumerate() {
                let (_, place) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
                let response = ui.interact(place, item.id(), Sense::click());
                paint(ui, &response, item, indent * item.depth as f32);
                next = next.or(follow_input(&response, cx, &items, index));
            }
            next.inspect(|&id| ui.memory_mut(|memory| memory.request_focus(id)));
        });
    });
}

fn opening(ui: &mut Ui, cx: &mut ViewContext<'_>, proof: &Proof<'_>) {
    let moves = cx.state.board().moves;
    ui.label(t!("rows-opening", moves));
    widgets::chips(ui, proof.opening.as_slice(), moves, 60.0);
    if proof.winning.len() == 1 {
        return drop(muted(ui, t!("opening-only")));
    }
    widgets::menu(ui, &t!("opening-others", count = proof.winning.len() - 1), |ui| {
        ui.set_width(290.0);
        ui.horizontal_wrapped(|ui| {
            for pick in proof.winning {
                if widgets::toggle(ui, &pick.to_string(), Some(pick) == proof.opening, true)
                    .clicked()
                {
                    cx.act(StrategyAction::ChooseOpening(pick));
                    ui.close();
                }
            }
        });
    });
}

/// Opens and closes as a tree does. Returns the row that is to have the focus.
fn follow_input(
    response: &Response,
    cx: &mut ViewContext<'_>,
    items: &[Item<'_>],
    index: usize,
) -> Option<Id> {
    let (item, [right, down]) = (items[index], widgets::steer(response, true));
    if response.gained_focus() {
        response.clone().with_new_rect(response.rect.expand2(vec2(0.0, HEIGHT))).scroll_to_me(None);
    }
    if item.onward().is_some()
        && (response.clicked() || right == if item.is_open() { -1 } else { 1 })
    {
        cx.act(StrategyAction::OpenRow {
            depth: item.depth,
            row: item.onward().filter(|_| !item.is_open()),
        });
        return Some(item.id());
    }
    let target = match (right, down) {
        (0, 0) => None,
        (..0, _) => items[..index].iter().rfind(|outer| outer.depth < item.depth),
        (1.., _) => items.get(index + 1).filter(|inner| inner.depth > item.depth),
        _ => items.get(index.saturating_add_signed(down as isize)),
    };
    target.map(|target| target.id())
}

fn paint(ui: &Ui, response: &Response, item: Item<'_>, indent: f32) {
    let (Item { round, row: Replies { pick, wins }, .. }, palette) = (item, Palette::of(ui));
    let (answer, loser) = (round.answer(item.row), round.board.mover());
    let after = answer.map(|answer| round.board.after(pick).after(answer));
    let others = || match answer.map(|answer| wins.without(answer)) {
        None => t!("answer-not-needed"),
        Some(others) if others.is_empty() => t!("answer-only"),
        Some(others) => t!("answer-others", picks = joined(others, ", ")),
    };
    let left = || match after {
        None => String::new(),
        Some(after) if after.is_over() => t!("answer-wins"),
        Some(after) => t!("answer-left", needed = after.needed()),
    };
    let sentence = || match answer {
        Some(answer) => t!("answer-name", pick, answer, others = others(), left = left()),
        None => t!("answer-name-none", pick),
    };
    widgets::describe(response, Role::Button, sentence);
    if item.onward().is_some() {
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(item.is_open()));
    }
    if !ui.is_rect_visible(response.rect) {
        return;
    }

    let (mut rest, painter) = (response.rect.shrink2(vec2(6.0, 0.0)), ui.painter());
    if item.is_open() || response.hovered() && item.onward().is_some() {
        painter.rect_filled(response.rect, 6.0, palette.wash.gamma_multiply(0.5));
    }
    if response.has_focus() {
        painter.rect_stroke(response.rect, 6.0, (1.5, palette.ink), StrokeKind::Inside);
    }
    rest.min.x += indent;
    let write = |rest: &mut Rect, text: String, size: f32, color| {
        rest.min.x = painter
            .text(rest.left_center(), Align2::LEFT_CENTER, text, theme::regular(size), color)
            .right()
            + 8.0;
    };
    let chip = |rest: &mut Rect, player, pick: u8| {
        paint_chip(
            ui,
            rest.cut_left(28.0, 8.0).shrink2(vec2(0.0, 3.0)),
            player,
            &pick.to_string(),
            true,
        )
    };
    let sign = item.onward().map_or("", |_| if item.is_open() { "−" } else { "+" });
    write(&mut rest.cut_left(18.0, 0.0), sign.to_owned(), 14.0, palette.muted);
    write(&mut rest, t!("answer-if"), 14.0, palette.ink);
    chip(&mut rest, loser, pick);
    if let Some(answer) = answer {
        write(&mut rest, t!("answer-then"), 14.0, palette.ink);
        chip(&mut rest, loser.other(), answer);
    }
    // In a narrow row the other answers come before what is left.
    let is_roomy = rest.width() > 170.0;
    let end = painter.text(
        rest.right_center() - vec2(6.0, 0.0),
        Align2::RIGHT_CENTER,
        if is_roomy { left() } else { String::new() },
        theme::regular(13.0),
        palette.muted,
    );
    let room = rest.with_max_x(end.left() - 8.0);
    if widgets::paint_line(ui, room, others(), theme::regular(13.0), palette.muted) || !is_roomy {
        response.clone().on_hover_ui(|ui| drop(ui.label(sentence())));
    }
}
