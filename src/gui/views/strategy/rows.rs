//! Every move has an answer: a row for each pick of the loser, which opens into the next round.

use egui::{Align2, Color32, Id, Rect, Response, Role, ScrollArea, Sense, StrokeKind, Ui, vec2};

use super::commands::ANSWERS;
use crate::{
    analysis::Replies,
    game::{Player, input::excerpt, print::joined},
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, Cut, muted, note, paint_chip, title},
    },
    state::strategy::{Exchange, Proof, Round, StrategyAction},
    text::t,
};

const ROW_HEIGHT: f32 = 30.0;

/// One pick of the loser, and the winner's answers to it.
#[derive(Clone, Copy)]
struct AnswerRow<'a> {
    /// How many open rows it lies in.
    depth: usize,
    round: Round<'a>,
    replies: Replies,
}

impl AnswerRow<'_> {
    fn id(self) -> Id {
        Id::unique(("answer row", self.depth, self.replies.pick))
    }

    fn is_open(self) -> bool {
        self.round.opened.is_some_and(|opened| opened.pick == self.replies.pick)
    }

    /// The pick and its answer. A pick that ends the game needs none.
    fn exchange(self) -> Option<Exchange> {
        let answer = self.round.answer(self.replies)?;
        Some(Exchange { pick: self.replies.pick, answer })
    }

    /// Whether another round follows the answer.
    fn can_open(self) -> bool {
        let Some(Exchange { pick, answer }) = self.exchange() else { return false };
        !self.round.board.after(pick).after(answer).is_over()
    }

    fn other_answers_text(self) -> String {
        let Some(exchange) = self.exchange() else { return t!("answer-not-needed") };
        let others = self.replies.wins.without(exchange.answer);
        if others.is_empty() {
            t!("answer-only")
        } else {
            t!("answer-others", picks = joined(others, ", "))
        }
    }

    /// What is still needed after the answer, or that it wins.
    fn outcome_text(self) -> String {
        let Some(Exchange { pick, answer }) = self.exchange() else { return String::new() };
        let board = self.round.board.after(pick).after(answer);
        if board.is_over() { t!("answer-wins") } else { t!("answer-left", needed = board.needed()) }
    }

    /// The whole row, for a screen reader or a tooltip.
    fn sentence(self) -> String {
        let Some(Exchange { pick, answer }) = self.exchange() else {
            return t!("answer-name-none", pick = self.replies.pick);
        };
        let others = self.other_answers_text();
        t!("answer-name", pick, answer, others, left = self.outcome_text())
    }
}

/// The rows from the top down, each open one followed by the rows of its round.
fn flattened<'a>(proof: &Proof<'a>) -> Vec<AnswerRow<'a>> {
    let mut all = Vec::new();
    let mut insert_at = 0;
    for (depth, &round) in proof.rounds.iter().enumerate() {
        let mut rows = round.replies.iter().map(|&replies| AnswerRow { depth, round, replies });
        all.splice(insert_at..insert_at, rows.clone());
        if let Some(open) = rows.position(AnswerRow::is_open) {
            insert_at += open + 1;
        }
    }
    all
}

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, proof: Option<&Proof<'_>>) {
    let position = cx.state.game().position();
    widgets::row(ui, rect.cut_top(28.0, 2.0), |ui| {
        title(ui, t!("rows-title"));
        if !position.played().is_empty() {
            note(ui, t!("rows-after", picks = excerpt(&joined(position.played(), ", "))));
        }
    });
    let Some(proof) = proof else { return };
    if proof.opening.is_some() {
        widgets::row(ui, rect.cut_top(ROW_HEIGHT, 4.0), |ui| opening(ui, cx, proof));
    }
    let rows = flattened(proof);
    if cx.was_run(ANSWERS)
        && let Some(first) = rows.first()
    {
        ui.memory_mut(|memory| memory.request_focus(first.id()));
    }
    // Deep in a long game, the indentation shrinks to fit.
    let indent = (rect.width() * 0.3 / proof.rounds.len() as f32).min(24.0);
    widgets::within(ui, rect.expand2(vec2(6.0, 0.0)), |ui| {
        let area = ScrollArea::vertical().id_salt(cx.state.board()).auto_shrink(false);
        area.show(ui, |ui| list(ui, cx, &rows, indent));
    });
}

/// The winner's first move, with a menu of the others that win.
fn opening(ui: &mut Ui, cx: &mut ViewContext<'_>, proof: &Proof<'_>) {
    let moves = cx.state.board().moves;
    ui.label(t!("rows-opening", moves));
    widgets::chips(ui, proof.opening.as_slice(), moves, 60.0);
    if proof.winning.len() == 1 {
        muted(ui, t!("opening-only"));
        return;
    }
    widgets::menu(ui, &t!("opening-others", count = proof.winning.len() - 1), |ui| {
        ui.set_width(290.0);
        ui.horizontal_wrapped(|ui| {
            for pick in proof.winning {
                let is_chosen = Some(pick) == proof.opening;
                if widgets::toggle(ui, &pick.to_string(), is_chosen, true).clicked() {
                    cx.act(StrategyAction::ChooseOpening(pick));
                    ui.close();
                }
            }
        });
    });
}

fn list(ui: &mut Ui, cx: &mut ViewContext<'_>, rows: &[AnswerRow<'_>], indent: f32) {
    ui.spacing_mut().item_spacing.y = 0.0;
    // The focus moves after the loop, or a later row would act on the same key again.
    let mut next_focus = None;
    for (index, &row) in rows.iter().enumerate() {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let response = ui.interact(rect, row.id(), Sense::click());
        widgets::describe(&response, Role::Button, || row.sentence());
        if row.can_open() {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(row.is_open()));
        }
        if ui.is_rect_visible(response.rect) {
            paint_row(ui, &response, row, indent * row.depth as f32);
        }
        let wanted_focus = follow_input(&response, cx, rows, index);
        next_focus = next_focus.or(wanted_focus);
    }
    if let Some(id) = next_focus {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
}

/// Opens and closes as a tree does. Returns the row that is to have the focus.
fn follow_input(
    response: &Response,
    cx: &mut ViewContext<'_>,
    rows: &[AnswerRow<'_>],
    index: usize,
) -> Option<Id> {
    let row = rows[index];
    let [right, down] = widgets::steer(response, true);
    if response.gained_focus() {
        let with_neighbours = response.rect.expand2(vec2(0.0, ROW_HEIGHT));
        response.clone().with_new_rect(with_neighbours).scroll_to_me(None);
    }
    let is_toggled_by_key = if row.is_open() { right == -1 } else { right == 1 };
    if row.can_open() && (response.clicked() || is_toggled_by_key) {
        let opened = if row.is_open() { None } else { row.exchange() };
        cx.act(StrategyAction::OpenRow { depth: row.depth, row: opened });
        return Some(row.id());
    }
    let target = if right < 0 {
        rows[..index].iter().rfind(|outer| outer.depth < row.depth)
    } else if right > 0 {
        rows.get(index + 1).filter(|inner| inner.depth > row.depth)
    } else if down != 0 {
        rows.get(index.saturating_add_signed(down as isize))
    } else {
        None
    };
    target.map(|target| target.id())
}

fn paint_row(ui: &Ui, response: &Response, row: AnswerRow<'_>, indent: f32) {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    if row.is_open() || (response.hovered() && row.can_open()) {
        painter.rect_filled(response.rect, 6.0, palette.wash.gamma_multiply(0.5));
    }
    if response.has_focus() {
        painter.rect_stroke(response.rect, 6.0, (1.5, palette.ink), StrokeKind::Inside);
    }

    let mut rest = response.rect.shrink2(vec2(6.0, 0.0));
    rest.min.x += indent;
    let mut sign_rect = rest.cut_left(18.0, 0.0);
    if row.can_open() {
        add_word(ui, &mut sign_rect, if row.is_open() { "−" } else { "+" }, palette.muted);
    }
    let loser = row.round.board.mover();
    add_word(ui, &mut rest, &t!("answer-if"), palette.ink);
    add_chip(ui, &mut rest, loser, row.replies.pick);
    if let Some(exchange) = row.exchange() {
        add_word(ui, &mut rest, &t!("answer-then"), palette.ink);
        add_chip(ui, &mut rest, loser.other(), exchange.answer);
    }

    // A narrow row leaves out the outcome, to have room for the other answers.
    let is_roomy = rest.width() > 170.0;
    let outcome = if is_roomy { row.outcome_text() } else { String::new() };
    let font = theme::regular(13.0);
    let end = rest.right_center() - vec2(6.0, 0.0);
    let outcome_rect =
        painter.text(end, Align2::RIGHT_CENTER, outcome, font.clone(), palette.muted);
    let room = rest.with_max_x(outcome_rect.left() - 8.0);
    let is_cut = widgets::paint_line(ui, room, row.other_answers_text(), font, palette.muted);
    if is_cut || !is_roomy {
        response.clone().on_hover_ui(|ui| {
            ui.label(row.sentence());
        });
    }
}

/// Paints a word at the left of `rest`, and takes its room off.
fn add_word(ui: &Ui, rest: &mut Rect, word: &str, color: Color32) {
    let font = theme::regular(14.0);
    let painted = ui.painter().text(rest.left_center(), Align2::LEFT_CENTER, word, font, color);
    rest.min.x = painted.right() + 8.0;
}

/// Paints a pick at the left of `rest`, and takes its room off.
fn add_chip(ui: &Ui, rest: &mut Rect, player: Player, pick: u8) {
    let rect = rest.cut_left(28.0, 8.0).shrink2(vec2(0.0, 3.0));
    paint_chip(ui, rect, player, &pick.to_string(), true);
}
