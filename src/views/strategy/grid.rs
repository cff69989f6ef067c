//! The loser's pick against the winner's reply.

use egui::{
    Align2, Mesh, Painter, PointerButton, Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2,
    emath::GuiRounding, pos2, vec2,
};

use crate::{
    analysis::{
        Replies,
        advice::{Advice, Grounds},
    },
    game::Player,
    text::t,
    views::common::context::UiContext,
    widgets::{
        self, Cut, muted, row,
        theme::{self, Palette, type_size},
    },
};

const LEGEND_WIDTH: f32 = 150.0;
const LEGEND_LINE: f32 = 21.0;

/// The loser's pick is the row, and the winner's reply is the column.
#[derive(Clone, Copy, Default)]
pub struct ReplyCell {
    pick: u8,
    reply: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum ReplyKind {
    Illegal,
    ThrowsWin,
    KeepsWin,
    /// It keeps the win, and is the one that its row leads with.
    Suggested,
}

pub fn has_answers(advice: &Advice) -> bool {
    advice.board.children().any(|tried| !tried.is_over())
}

/// The replies are to the moves on the advice's board.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut UiContext<'_>,
    advice: &Advice,
    replies: &[Replies],
    cursor: &mut ReplyCell,
) {
    if !has_answers(advice) {
        widgets::placeholder(ui, rect, t!("grid-empty"));
        return;
    }
    let mut layout = GridLayout::new(rect, cx.is_figure);
    let grid = ReplyGrid::new(ui, layout.grid, advice, replies);
    let painter = ui.painter();
    grid.paint_cells(painter);
    grid.paint_numbers(painter);

    if let Some(cell) = grid.interact(ui, cursor) {
        let mut picks = Vec::new();
        if let Some(opening) = advice.pick() {
            picks.push(opening);
        }
        picks.extend([cell.pick, cell.reply]);
        cx.change(move |session| session.play(&picks));
    }
    for entries in grid.legend().chunks(layout.entries_in_line) {
        row(ui, layout.legend.cut_top(LEGEND_LINE, 0.0), |ui| {
            for (kind, text) in entries {
                grid.legend_entry(ui, *kind, text);
            }
        });
    }
}

/// Where the grid and its legend go.
struct GridLayout {
    grid: Rect,
    legend: Rect,
    entries_in_line: usize,
}

impl GridLayout {
    fn new(mut rect: Rect, is_figure: bool) -> Self {
        // A low panel has width to spare, and gives the grid all its height.
        if rect.width() > rect.height() + LEGEND_WIDTH - 40.0 && !is_figure {
            let grid = rect.cut_left(rect.width() - LEGEND_WIDTH, 10.0);
            Self { grid, legend: rect.translate(vec2(0.0, 16.0)), entries_in_line: 1 }
        } else if rect.width() < 2.7 * LEGEND_WIDTH {
            let legend = rect.cut_bottom(2.0 * LEGEND_LINE, 4.0);
            Self { grid: rect, legend, entries_in_line: 2 }
        } else {
            let legend = rect.cut_bottom(LEGEND_LINE, 4.0);
            Self { grid: rect, legend, entries_in_line: 3 }
        }
    }
}

struct ReplyGrid<'a> {
    advice: &'a Advice,
    replies: &'a [Replies],
    winner: Player,
    max: u8,
    /// The square that the cells fill.
    frame: Rect,
    cell_side: f32,
    pixels_per_point: f32,
    palette: Palette,
}

impl<'a> ReplyGrid<'a> {
    fn new(ui: &Ui, rect: Rect, advice: &'a Advice, replies: &'a [Replies]) -> Self {
        let max = advice.board.rules().max();
        // The numbers go to the left of the cells and above them.
        let room = Rect::from_min_max(rect.min + vec2(22.0, 16.0), rect.max);
        let cell_side = (room.size().min_elem() / f32::from(max)).min(64.0);
        Self {
            advice,
            replies,
            winner: advice.winner(),
            max,
            frame: Rect::from_center_size(room.center(), Vec2::splat(cell_side * f32::from(max))),
            cell_side,
            pixels_per_point: ui.pixels_per_point(),
            palette: Palette::of(ui),
        }
    }

    fn cells(&self) -> impl Iterator<Item = ReplyCell> {
        let max = self.max;
        (1..=max).flat_map(move |pick| (1..=max).map(move |reply| ReplyCell { pick, reply }))
    }

    fn kind(&self, ReplyCell { pick, reply }: ReplyCell) -> ReplyKind {
        let Some(row) = self.replies.iter().find(|row| row.pick == pick) else {
            return ReplyKind::Illegal;
        };
        if row.wins.contains(reply) {
            let is_suggested = self.advice.answer(pick).is_some_and(|answer| answer.pick == reply);
            return if is_suggested { ReplyKind::Suggested } else { ReplyKind::KeepsWin };
        }
        let board = self.advice.board.after(pick);
        let is_legal = !board.is_over() && board.free().contains(reply);
        if is_legal { ReplyKind::ThrowsWin } else { ReplyKind::Illegal }
    }

    fn rect_of(&self, ReplyCell { pick, reply }: ReplyCell) -> Rect {
        let corner =
            self.frame.min + vec2(f32::from(reply - 1), f32::from(pick - 1)) * self.cell_side;
        let whole = Rect::from_min_size(corner, Vec2::splat(self.cell_side));
        let whole = whole.round_to_pixels(self.pixels_per_point);
        let gap = if self.cell_side < 9.0 { 0.0 } else { 1.0 };
        Rect::from_min_max(whole.min, whole.max - Vec2::splat(gap))
    }

    fn nearest_cell(&self, pick: i64, reply: i64) -> ReplyCell {
        let clamped = |number: i64| number.clamp(1, self.max.into()) as u8;
        ReplyCell { pick: clamped(pick), reply: clamped(reply) }
    }

    fn cell_at(&self, pointer: Pos2) -> ReplyCell {
        let place = (pointer - self.frame.min) / self.cell_side;
        self.nearest_cell(place.y as i64 + 1, place.x as i64 + 1)
    }

    /// The plain cells are one mesh, which is quick to paint. The winning replies go over it.
    fn paint_cells(&self, painter: &Painter) {
        let illegal_color = self.palette.wash.gamma_multiply(0.6);
        let losing_color = self.palette.hue(self.winner.other()).pale;
        let mut plain = Mesh::default();
        let mut winning = Vec::new();
        for cell in self.cells() {
            let rect = self.rect_of(cell);
            match self.kind(cell) {
                ReplyKind::Illegal => plain.add_colored_rect(rect, illegal_color),
                ReplyKind::ThrowsWin => plain.add_colored_rect(rect, losing_color),
                kind => winning.push((rect, kind)),
            }
        }
        painter.add(plain);
        for (rect, kind) in winning {
            self.paint_winning_reply(painter, rect, kind);
        }
    }

    fn paint_winning_reply(&self, painter: &Painter, rect: Rect, kind: ReplyKind) {
        let hue = self.palette.hue(self.winner);
        let corners = theme::corners(self.winner, rect.height()).min(rect.height() / 2.0);
        painter.rect_filled(rect, corners, hue.solid);
        if kind == ReplyKind::Suggested {
            painter.circle_filled(rect.center(), (rect.height() * 0.19).max(1.5), hue.on_solid);
        }
    }

    /// Numbers as many of the columns and rows as there is room for.
    fn paint_numbers(&self, painter: &Painter) {
        let has_room = |step: &u8| self.cell_side * f32::from(*step) >= 19.0;
        let step = [1, 2, 5].into_iter().find(has_room).unwrap_or(10);
        let reply_color = self.palette.hue(self.winner).text;
        let pick_color = self.palette.hue(self.winner.other()).text;
        for number in (step..=self.max).step_by(step.into()) {
            let middle = self.rect_of(ReplyCell { pick: number, reply: number }).center();
            let above = pos2(middle.x, self.frame.top() - 2.0);
            painter.text(
                above,
                Align2::CENTER_BOTTOM,
                number,
                theme::regular(type_size::NOTE),
                reply_color,
            );
            let beside = pos2(self.frame.left() - 5.0, middle.y);
            painter.text(
                beside,
                Align2::RIGHT_CENTER,
                number,
                theme::regular(type_size::NOTE),
                pick_color,
            );
        }
    }

    /// Outlines and explains the cell that the pointer or the arrow keys have chosen. Returns it if
    /// it is to be played.
    fn interact(&self, ui: &Ui, cursor: &mut ReplyCell) -> Option<ReplyCell> {
        let response = ui.interact(self.frame, ui.make_persistent_id("grid"), Sense::click());
        let [right, down] = widgets::steer(&response, true);
        *cursor = self.nearest_cell(i64::from(cursor.pick) + down, i64::from(cursor.reply) + right);
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let pointed = pointer.map(|pointer| self.cell_at(pointer));
        let uses_keyboard = response.has_focus() && !response.clicked_by(PointerButton::Primary);
        let chosen = if uses_keyboard { Some(*cursor) } else { pointed };
        widgets::describe(&response, Role::Button, || match chosen {
            Some(cell) => self.sentence(cell),
            None => t!("grid"),
        });

        let chosen = chosen?;
        let stroke = (2.0, self.palette.ink);
        ui.painter().rect_stroke(self.rect_of(chosen), 3.0, stroke, StrokeKind::Outside);
        let is_played = response.clicked() && self.kind(chosen) != ReplyKind::Illegal;
        if let Some(pointed) = pointed {
            response.on_hover_text_at_pointer(self.sentence(pointed));
        }
        is_played.then_some(chosen)
    }

    fn sentence(&self, cell: ReplyCell) -> String {
        let ReplyCell { pick, reply } = cell;
        match self.kind(cell) {
            ReplyKind::Illegal => t!("grid-taken", pick, reply),
            kind => t!("grid-cell", pick, reply, keeps = kind != ReplyKind::ThrowsWin),
        }
    }

    fn legend(&self) -> Vec<(ReplyKind, String)> {
        let suggestion = match self.advice.grounds {
            Grounds::Card(_) => t!("legend-card"),
            Grounds::Unproved(_) => t!("legend-suggested"),
            _ => t!("legend-proof"),
        };
        let mut entries = vec![
            (ReplyKind::KeepsWin, t!("legend-keeps")),
            (ReplyKind::ThrowsWin, t!("legend-throws")),
            (ReplyKind::Suggested, suggestion),
        ];
        entries.retain(|&(kind, _)| self.cells().any(|cell| self.kind(cell) == kind));
        entries
    }

    fn legend_entry(&self, ui: &mut Ui, kind: ReplyKind, text: &str) {
        let (swatch, _) = ui.allocate_exact_size(Vec2::splat(13.0), Sense::hover());
        if kind == ReplyKind::ThrowsWin {
            ui.painter().rect_filled(swatch, 0.0, self.palette.hue(self.winner.other()).pale);
        } else {
            self.paint_winning_reply(ui.painter(), swatch, kind);
        }
        muted(ui, text);
        ui.add_space(4.0);
    }
}
