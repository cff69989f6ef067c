//! A card's row of numbers, and the words below them.

use egui::{Align2, Color32, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::{
    analysis::Card,
    game::{Board, Player, Pool},
    text::t,
    widgets::theme::{self, Palette},
};

const CAPTION_SIZE: f32 = 13.0;

pub struct NumberRow<'a> {
    card: &'a Card,
    board: Board,
    /// From one number's middle to the next.
    pub pitch: f32,
    /// That of the number 1.
    first_tile: Rect,
    pub scale: f32,
    pub marked_opening: Option<u8>,
}

impl<'a> NumberRow<'a> {
    /// At the bottom of `room`, or in its middle if there are no arcs to go above it.
    pub fn new(room: &Rect, card: &'a Card, board: Board, scale: f32) -> Self {
        let count = f32::from(board.rules.max());
        let pitch = (room.width() / count).min(72.0 * scale);
        let gap = (pitch * 0.13).round().max(2.0);
        let height = (pitch * 0.85).max(30.0).min(room.height() * 0.3).max(26.0).round();
        let lowest = room.bottom() - (CAPTION_SIZE + 6.0) * scale - height;
        let top = if card.partners.is_empty() { f32::midpoint(room.top(), lowest) } else { lowest };
        let left = room.center().x - (pitch * count - gap) / 2.0;
        let first_tile = Rect::from_min_size(pos2(left, top.round()), vec2(pitch - gap, height));
        Self { card, board, pitch, first_tile, scale, marked_opening: card.opening }
    }

    pub fn top(&self) -> f32 {
        self.first_tile.top()
    }

    pub fn tile(&self, number: u8) -> Rect {
        self.first_tile.translate(Vec2::X * self.pitch * f32::from(number - 1))
    }

    /// Whose card it is.
    pub fn winner(&self) -> Player {
        self.board.after_any(self.card.opening).mover().other()
    }

    /// Each of the `spelled_out` numbers has its partner written below it.
    pub fn paint(&self, ui: &Ui, spelled_out: Pool) {
        for number in self.board.rules.pool() {
            self.paint_tile(ui, number);
        }
        let palette = Palette::of(ui);
        let mut taken = Vec::new();
        for (number, partner) in self.card.partners.iter() {
            if spelled_out.contains(number) {
                let is_paired = self.card.partners.is_paired(number);
                let color = if is_paired { palette.hue(self.winner()).text } else { palette.muted };
                self.paint_caption(ui, number, partner.to_string(), color, &mut taken);
            }
        }
        if let Some(opening) = self.marked_opening {
            let word = t!("card-tile-opening", moves = self.board.moves);
            self.paint_caption(ui, opening, word, palette.muted, &mut taken);
        }
        let free = self.board.after_any(self.card.opening).free();
        if let Some(largest) = free.largest()
            && self.card.spare
        {
            self.paint_caption(ui, largest, t!("card-tile-spare"), palette.muted, &mut taken);
        }
    }

    fn paint_tile(&self, ui: &Ui, number: u8) {
        let palette = Palette::of(ui);
        let hue = palette.hue(self.winner());
        let rect = self.tile(number);
        let painter = ui.painter();
        let paint_box = |fill, edge| {
            painter.rect(rect, (rect.width() / 7.0).min(8.0), fill, (1.0, edge), StrokeKind::Inside)
        };
        let ink = if self.marked_opening == Some(number) && !self.board.rules.reuse() {
            paint_box(hue.solid, hue.solid);
            hue.on_solid
        } else if !self.board.free().contains(number) {
            // A number that is used has no box, so that colour is not the only cue.
            palette.muted.gamma_multiply(0.5)
        } else if self.card.partners.of(number).is_some() {
            paint_box(hue.pale, hue.solid);
            palette.ink
        } else {
            paint_box(palette.panel, palette.muted);
            palette.ink
        };
        let size = (rect.width() * 0.62).min(rect.height() * 0.56).min(22.0 * self.scale).floor();
        painter.text(rect.center(), Align2::CENTER_CENTER, number, theme::bold(size), ink);
    }

    /// Leaves out a word that would run into one of those that have `taken` their room.
    fn paint_caption(
        &self,
        ui: &Ui,
        number: u8,
        text: String,
        color: Color32,
        taken: &mut Vec<Rect>,
    ) {
        let font = theme::regular((CAPTION_SIZE * self.scale).floor());
        let galley = ui.painter().layout_no_wrap(text, font, color);
        let below = self.tile(number).center_bottom() + vec2(0.0, 3.0);
        let place = Align2::CENTER_TOP.anchor_size(below, galley.size());
        if !taken.iter().any(|other| other.expand(2.0).intersects(place)) {
            ui.painter().galley(place.min, galley, color);
            taken.push(place);
        }
    }
}
