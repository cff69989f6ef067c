//! The numbers as tiles.

use egui::{Align2, Color32, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::{
    game::{Player, Position, limits},
    text::{t, wording},
    widgets::{
        describe, paint_chip,
        theme::{self, Palette},
    },
};

#[derive(Clone, Copy, Default)]
pub struct Tile {
    pub number: u8,
    /// Who has used the number up.
    pub taken_by: Option<Player>,
    /// Who wins after this pick, and the game's length, as far as they are to be shown.
    pub outcome: Option<(Player, Option<u32>)>,
    /// Whether it is the move to make or, once taken, the last that was made.
    pub highlighted: bool,
    /// What it says in place of its outcome.
    pub note: Option<TileNote>,
}

#[derive(Clone, Copy)]
pub enum TileNote {
    /// It is the move to make.
    Take,
    /// The winner will answer it with this number.
    Answer(u8),
}

/// A tile for each number of the game, saying no more than who has taken it.
pub fn plain_tiles(position: &Position) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for number in position.rules().pool() {
        let mut taken_by = None;
        if !position.free().contains(number) {
            taken_by = position.played().iter().position(|&pick| pick == number).map(Player::after);
        }
        let highlighted = taken_by.is_some() && position.played().last() == Some(&number);
        tiles.push(Tile { number, taken_by, highlighted, ..Tile::default() });
    }
    tiles
}

const GAP: Vec2 = vec2(5.0, 3.0);
const NARROWEST: f32 = 24.0;
const SMALLEST_CAPTION: f32 = 10.0;

/// Where the tiles lie.
#[derive(Clone, Copy)]
pub struct TileGrid {
    first: Rect,
    columns: u8,
    pub is_one_row: bool,
}

impl TileGrid {
    /// As large as `rect` allows, up to `widest`.
    pub fn new(rect: Rect, count: u8, widest: f32) -> Self {
        let size_in = |rows: u8| {
            let counts = vec2(count.div_ceil(rows).into(), rows.into());
            ((rect.size() + GAP) / counts - GAP).min(vec2(widest * 1.2, widest))
        };
        // Tiles are best a little wider than high.
        let merit = |rows: u8| size_in(rows).x.min(size_in(rows).y * 1.25);
        // A card's arcs need one row.
        let has_room_for_card =
            usize::from(count) <= limits::CARD_NUMBERS && size_in(1).x >= NARROWEST;
        let mut rows = 1;
        for more in 2..=4 {
            // One row is easiest to read, so another must make the tiles clearly larger.
            if !has_room_for_card && merit(more) > merit(rows) * 1.15 {
                rows = more;
            }
        }
        let size = size_in(rows);
        let height = f32::from(rows) * (size.y + GAP.y) - GAP.y;
        let corner = rect.left_center() - vec2(0.0, height / 2.0);
        Self {
            first: Rect::from_min_size(corner, size),
            columns: count.div_ceil(rows),
            is_one_row: rows == 1,
        }
    }

    pub fn place(&self, number: u8) -> Rect {
        let column = (number - 1) % self.columns;
        let row = (number - 1) / self.columns;
        self.first.translate(vec2(column.into(), row.into()) * (self.first.size() + GAP))
    }
}

/// Draws the tiles on a [`TileGrid`], and returns their responses. "Wins" and "loses" are said of the
/// player whose turn follows the `played` moves.
pub fn tiles(ui: &mut Ui, rect: Rect, tiles: &[Tile], played: u32, widest: f32) -> Vec<Response> {
    let grid = TileGrid::new(rect, tiles.len() as u8, widest);
    let mut responses = Vec::new();
    for tile in tiles {
        responses.push(tile.show(ui, grid.place(tile.number), played));
    }
    responses
}

/// The number under the pointer, or else the one with the focus.
pub(super) fn pointed_tile(responses: &[Response]) -> Option<u8> {
    let hovered = responses.iter().position(Response::hovered);
    let focused = responses.iter().position(Response::has_focus);
    hovered.or(focused).map(|index| index as u8 + 1)
}

/// The small text under a tile's number.
struct Caption {
    text: String,
    size: f32,
    color: Color32,
}

impl Tile {
    fn show(&self, ui: &Ui, rect: Rect, played: u32) -> Response {
        let is_free = self.taken_by.is_none();
        let sense = if is_free { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, ui.make_persistent_id(("tile", self.number)), sense);
        describe(&response, Role::Button, || self.sentence(played));

        let palette = Palette::of(ui);
        let painter = ui.painter();
        let mut corners = (rect.height() / 6.0).min(10.0);
        if let Some(player) = self.taken_by {
            let stroke = if self.highlighted { (1.5, palette.ink) } else { (1.0, palette.wash) };
            painter.rect(rect, corners, palette.page, stroke, StrokeKind::Inside);
            let side = (rect.size().min_elem() * 0.5).max(24.0).min(rect.size().min_elem() - 2.0);
            let chip = Rect::from_center_size(rect.center(), Vec2::splat(side.round()));
            paint_chip(ui, chip, player, &self.number.to_string(), true);
            return response;
        }
        let mut fill = palette.panel;
        let mut edge = palette.muted;
        if let Some((winner, _)) = self.outcome {
            fill = palette.hue(winner).pale;
            edge = palette.hue(winner).solid;
            corners = theme::corners(winner, 0.55 * rect.size().min_elem());
        }
        let mut ink = palette.ink;
        if let Some(TileNote::Take) = self.note {
            let hue = palette.hue(Player::after(played as usize));
            fill = hue.solid;
            edge = hue.solid;
            ink = hue.on_solid;
        }
        let is_pointed = response.hovered() || response.has_focus();
        let width = if is_pointed || self.highlighted { 2.5 } else { 1.0 };
        let stroke = (width, if is_pointed { palette.ink } else { edge });
        painter.rect(rect, corners, fill, stroke, StrokeKind::Inside);

        let caption = match self.note {
            Some(note) => Some(note.caption(rect, ink)),
            None => self.caption(ui, rect, played, fill),
        };
        let number_size = (rect.size().min_elem() * 0.4).clamp(14.0, 48.0).round();
        let lift = caption.as_ref().map_or(0.0, |caption| caption.size * 0.58);
        let at = rect.center() - vec2(0.0, lift);
        painter.text(at, Align2::CENTER_CENTER, self.number, theme::bold(number_size), ink);
        if let Some(Caption { text, size, color }) = caption {
            // On a low tile it moves up, clear of the edge.
            let drop = (number_size * 0.58).min((rect.height() - size) / 2.0 - 3.0);
            let at = rect.center() + vec2(0.0, drop);
            painter.text(at, Align2::CENTER_CENTER, text, theme::regular(size), color);
        }
        response
    }

    /// What a screen reader says.
    fn sentence(&self, played: u32) -> String {
        let pick = self.number;
        let sentence = match (self.taken_by, self.outcome) {
            (Some(player), _) => t!("tile-taken", pick, player),
            (None, Some((winner, length))) => {
                t!("tile-outcome", pick, verdict = wording::verdict(winner.into(), length, played))
            }
            (None, None) => t!("tile", pick),
        };
        match self.note {
            Some(TileNote::Take) => t!("tile-take-name", sentence),
            Some(TileNote::Answer(answer)) => t!("tile-answer-name", sentence, answer),
            None => sentence,
        }
    }

    fn caption(&self, ui: &Ui, rect: Rect, played: u32, fill: Color32) -> Option<Caption> {
        let palette = Palette::of(ui);
        let size = theme::legible(ui, (rect.size().min_elem() * 0.21).clamp(10.5, 15.0).floor());

        let (winner, length) = self.outcome?;
        let wins = winner == Player::after(played as usize);
        let moves_left = length.map(|length| length - played);

        let room = rect.width() - 5.0;
        let form = [CaptionForm::Long, CaptionForm::Medium]
            .into_iter()
            .find(|form| form.width_per_point(ui, moves_left) * SMALLEST_CAPTION <= room)
            .unwrap_or(CaptionForm::Short);
        // Sizes go in half points.
        let fitting_size = (room / form.width_per_point(ui, moves_left) * 2.0).floor() / 2.0;
        Some(Caption {
            text: form.text(wins, moves_left),
            size: size.min(fitting_size).max(SMALLEST_CAPTION),
            color: palette.ink.lerp_to_gamma(fill, 0.22),
        })
    }
}

impl TileNote {
    fn caption(self, tile: Rect, color: Color32) -> Caption {
        let size = (tile.size().min_elem() * 0.26).clamp(SMALLEST_CAPTION, 18.0).floor();
        let text = match self {
            Self::Take => t!("tile-take"),
            Self::Answer(answer) => format!("→{answer}"),
        };
        Caption { text, size, color }
    }
}

/// How fully a caption says what a pick leads to.
#[derive(Clone, Copy)]
enum CaptionForm {
    Long,
    Medium,
    Short,
}

impl CaptionForm {
    fn text(self, wins: bool, moves: Option<u32>) -> String {
        match (self, moves) {
            (Self::Long, None) => t!("tile-word", wins),
            (Self::Medium | Self::Short, None) => t!("tile-letter", wins),
            (Self::Long, Some(moves)) => t!("tile-word-in", wins, moves),
            (Self::Medium, Some(moves)) => t!("tile-letter-in", wins, moves),
            (Self::Short, Some(moves)) => t!("tile-letter-moves", wins, moves),
        }
    }

    /// The width for each point of font size. So that all tiles choose alike, it is the wider of a
    /// win's and a loss's, with a wide number of at least two digits.
    fn width_per_point(self, ui: &Ui, moves: Option<u32>) -> f32 {
        let wide_number = moves.map(|moves| 4 * 10_u32.pow(moves.max(10).ilog10()));
        let width = |wins| {
            let text = self.text(wins, wide_number);
            let font = theme::regular(SMALLEST_CAPTION);
            ui.painter().layout_no_wrap(text, font, Palette::of(ui).ink).size().x
        };
        width(true).max(width(false)) / SMALLEST_CAPTION
    }
}
