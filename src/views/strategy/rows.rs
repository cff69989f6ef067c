//! Every move has an answer: a row for each pick of the loser, which opens into the next round.

use std::{mem, ops::Range};

use egui::{Id, Rect, Response, Role, ScrollArea, Sense, Ui, vec2};

use super::{
    Memory,
    logic::{Proof, Round, Strategy, StrategyAction},
    row::AnswerRow,
};
use crate::{
    text::t,
    views::common::context::ViewContext,
    widgets::{self, Cut, note},
};

const ROW_HEIGHT: f32 = 30.0;

/// The rows from the top down, each open one followed by the rows of its round.
fn flattened<'a>(proof: &'a Proof<'a>) -> Vec<AnswerRow<'a>> {
    let mut all = Vec::new();
    let mut insert_at = 0;
    for (depth, round) in proof.rounds.iter().enumerate() {
        let mut rows = round.rows.iter().map(|&row| AnswerRow { depth, round, row });
        all.splice(insert_at..insert_at, rows.clone());
        if let Some(open) = rows.position(AnswerRow::is_open) {
            insert_at += open + 1;
        }
    }
    all
}

pub fn show(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut ViewContext<'_, Strategy>,
    proof: Option<&Proof<'_>>,
) {
    let wants_focus = mem::take(&mut cx.memory.wants_focus);
    let Some(proof) = proof else { return };
    let remark = proof.rounds.first().and_then(common_answer);
    if proof.opening.is_some() || remark.is_some() {
        widgets::row(ui, rect.cut_top(24.0, 2.0), |ui| {
            opening(ui, cx.session.board().moves, proof);
            note(ui, remark.unwrap_or_default());
        });
    }
    let rows = flattened(proof);
    if wants_focus && let Some(first) = rows.first() {
        ui.memory_mut(|memory| memory.request_focus(first.id()));
    }
    // Deep in a long game, the indentation shrinks to fit.
    let indent = (rect.width() * 0.3 / proof.rounds.len() as f32).min(24.0);
    widgets::within(ui, rect.expand2(vec2(6.0, 0.0)), |ui| {
        let area = ScrollArea::vertical().id_salt(cx.session.board()).auto_shrink(false);
        area.show(ui, |ui| list(ui, cx, &rows, indent));
    });
}

fn common_answer(round: &Round<'_>) -> Option<String> {
    let (answer, count) = round.common_answer()?;
    let all = round.rows.len();
    Some(if count + 1 == all {
        t!("rows-common-all", answer)
    } else {
        t!("rows-common", answer, count, all)
    })
}

/// The winner's move that the rows follow.
fn opening(ui: &mut Ui, moves: u32, proof: &Proof<'_>) {
    let Some(pick) = proof.opening else { return };
    ui.label(t!("rows-opening", moves));
    widgets::chips(ui, &[pick], moves, 60.0);
}

fn list(ui: &mut Ui, cx: &mut ViewContext<'_, Strategy>, rows: &[AnswerRow<'_>], indent: f32) {
    ui.spacing_mut().item_spacing.y = 0.0;
    // The focus moves after the loop, or a later row would act on the same key again.
    let mut next_focus = None;
    let mut in_sight = Vec::new();
    let mut around_focus = 0..0;
    for (index, &row) in rows.iter().enumerate() {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let response = ui.interact(rect, row.id(), Sense::click());
        widgets::describe(&response, Role::Button, || row.sentence());
        if row.can_open() {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(row.is_open()));
        }
        if ui.is_rect_visible(response.rect) {
            row.paint(ui, &response, indent * row.depth as f32);
            in_sight.push(row.place());
        }
        if response.has_focus() {
            around_focus = rows_around(rows, index);
        }
        let wanted_focus = follow_input(&response, cx, rows, index);
        next_focus = next_focus.or(wanted_focus);
    }
    keep_in_sight(ui, cx.memory, around_focus);
    if cx.session.is_solving() && in_sight != cx.view.rows_in_sight {
        cx.act(StrategyAction::ScrollTo(in_sight));
    }
    if let Some(id) = next_focus {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
}

/// The rows that should be in sight while this one has the focus: its neighbours, or the start of
/// its open round.
fn rows_around(rows: &[AnswerRow<'_>], index: usize) -> Range<usize> {
    if first_inner_row(rows, index).is_some() {
        index..index + 4
    } else {
        index.saturating_sub(1)..index + 2
    }
}

fn first_inner_row<'a>(rows: &[AnswerRow<'a>], index: usize) -> Option<AnswerRow<'a>> {
    rows.get(index + 1).copied().filter(|next| next.depth > rows[index].depth)
}

/// Scrolls only when other rows are wanted than before, so that the wheel is free in between.
fn keep_in_sight(ui: &Ui, memory: &mut Memory, wanted: Range<usize>) {
    let before = mem::replace(&mut memory.rows_to_see, wanted.clone());
    if wanted == before || wanted.is_empty() {
        return;
    }
    let list = ui.min_rect();
    let top = list.top() + wanted.start as f32 * ROW_HEIGHT;
    let bottom = list.top() + wanted.end as f32 * ROW_HEIGHT;
    ui.scroll_to_rect(Rect::from_x_y_ranges(list.x_range(), top..=bottom), None);
}

/// Opens and closes as a tree does. Returns the row that is to have the focus.
fn follow_input(
    response: &Response,
    cx: &mut ViewContext<'_, Strategy>,
    rows: &[AnswerRow<'_>],
    index: usize,
) -> Option<Id> {
    let row = rows[index];
    let [right, down] = widgets::steer(response, true);
    let is_toggled_by_key = if row.is_open() { right == -1 } else { right == 1 };
    if row.can_open() && (response.clicked() || is_toggled_by_key) {
        let opened = if row.is_open() { None } else { row.row.exchange() };
        cx.act(StrategyAction::OpenRow { depth: row.depth, row: opened });
        return Some(row.id());
    }
    let target = if right < 0 {
        rows[..index].iter().rfind(|outer| outer.depth < row.depth).copied()
    } else if right > 0 {
        first_inner_row(rows, index)
    } else if down != 0 {
        rows.get(index.saturating_add_signed(down as isize)).copied()
    } else {
        None
    };
    target.map(AnswerRow::id)
}
