//! The one board: the verdict, the sum against the total, and the numbers.
//!
//! Where its parts lie depends on the size of the page alone, so no view and no hint can move them.

mod race_bar;
mod tiles;
mod typed_pick;

use egui::{Label, Rect, RichText, Role, Sense, StrokeKind, Ui, Vec2};

pub use self::{
    race_bar::race_bar,
    tiles::{Tile, TileGrid, TileNote, plain_tiles, tiles},
    typed_pick::TypedPick,
};
use super::{
    Cut, GAP, HEADLINE_HEIGHT, describe, headline, paint_line, panel, row,
    theme::{self, Palette, type_size},
    title, within,
};
use crate::{
    game::{Board, Player, Position, Winner},
    text::{t, wording},
};

/// What a view puts on the board.
pub struct BoardFace {
    pub position: Position,
    pub headline: Headline,
    /// The side of the one person who is playing the computer.
    pub you: Option<Player>,
    pub tiles: Vec<Tile>,
    pub turn: TileAccess,
    /// The moves that the bar shows after those that are played.
    pub ahead: Vec<u8>,
    pub bar_title: String,
    pub bar_note: String,
    /// A board that is a trap. The bar marks the sums that would be one with its numbers.
    pub trap: Option<Board>,
    /// The indices of the moves on the bar that threw a win away.
    pub slips: Vec<usize>,
    /// How far the board's panel goes on below the tiles, for whatever hangs from them.
    pub height_below: f32,
}

pub struct Headline {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    /// It stands in for an answer that is still to come.
    Waiting,
    Of(Winner),
}

/// Whether the tiles take a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TileAccess {
    Open,
    /// Not just now. They stay enabled, and so keep the keyboard's focus.
    Held,
    Closed,
}

/// What the user does on the board, by pointer or by key.
pub enum BoardInput {
    Pick(u8),
    /// A free tile is under the pointer or has the focus, or none is any more.
    Point(Option<u8>),
    /// Puts this many of the moves that are played on the board.
    GoBackTo(usize),
    /// Puts this many moves of a line on the board.
    Follow {
        line: Position,
        moves: usize,
    },
    /// One move on, and all the way.
    Forward,
    Last,
    Restart,
}

#[derive(Clone, Default)]
pub struct BoardMemory {
    pub typed: TypedPick,
    pointed: Option<u8>,
}

/// Where the parts lie.
pub struct BoardPlaces {
    pub heading: Rect,
    pub bar: Rect,
    pub tiles: Rect,
    pub below: Rect,
}

const LEAST_HEIGHT: f32 = 198.0;
const HEADING_HEIGHT: f32 = HEADLINE_HEIGHT + 28.0;
const WIDEST_TILE: f32 = 130.0;
/// The width of the title before the bar, in sizes of its note.
const TITLE_LETTERS: f32 = 6.7;

impl BoardPlaces {
    /// How much of a page the board takes, without what a view hangs below it.
    pub fn height_on(page: Rect) -> f32 {
        (page.height() * 0.37 - 32.0).clamp(LEAST_HEIGHT, 364.0).round()
    }

    /// Paints the board's panel, and takes its room off the top of the page.
    pub fn cut_from(ui: &Ui, page: &mut Rect, height_below: f32) -> Self {
        let height = Self::height_on(*page);
        // A tall page gives a little of what it has to spare to the bar and the gaps, and the rest to the tiles.
        let spare = height - LEAST_HEIGHT;
        let gap = (4.0 + spare / 12.0).round();
        let mut rect = panel(ui, page.cut_top(height + height_below.round(), GAP));
        Self {
            heading: rect.cut_top(HEADING_HEIGHT, gap + 1.0),
            bar: rect.cut_top(32.0 + theme::legible(ui, type_size::NOTE) + spare / 6.0, gap),
            below: rect.cut_bottom(height_below, 2.0),
            tiles: rect,
        }
    }

    pub fn tile_grid(&self, max: u8) -> TileGrid {
        TileGrid::new(self.tiles, max, WIDEST_TILE)
    }
}

impl BoardFace {
    /// A position with no answers.
    pub fn new(position: Position, headline: Headline) -> Self {
        Self {
            headline,
            you: None,
            tiles: plain_tiles(&position),
            turn: if position.is_over() { TileAccess::Closed } else { TileAccess::Open },
            ahead: Vec::new(),
            bar_title: t!("bar-sum"),
            bar_note: String::new(),
            trap: None,
            height_below: 0.0,
            slips: Vec::new(),
            position,
        }
    }

    /// Returns the room below it.
    pub fn show_headline(&self, ui: &mut Ui, rect: Rect) -> Rect {
        let palette = Palette::of(ui);
        let color = match self.headline.tone {
            Tone::Plain => palette.ink,
            Tone::Waiting => palette.muted,
            Tone::Of(winner) => palette.text(winner),
        };
        headline(ui, rect, &self.headline.text, color)
    }

    /// Adds to a row whose move it is and what is still to go, large enough for the back of a room.
    pub fn show_standing(&self, ui: &mut Ui) {
        let position = &self.position;
        if wording::has_ended(position) {
            ui.add(
                Label::new(RichText::new(wording::ending(position)).size(type_size::LARGE))
                    .truncate(),
            );
            return;
        }
        let mover = position.mover();
        let (_, sign) = ui.allocate_space(Vec2::splat(16.0));
        let color = Palette::of(ui).hue(mover).solid;
        ui.painter().rect_filled(sign, theme::corners(mover, sign.height()), color);
        ui.label(
            RichText::new(wording::standing(position, self.you))
                .font(theme::bold(type_size::TITLE)),
        );
        ui.add_space(8.0);
    }

    pub fn show_bar(&self, ui: &mut Ui, mut rect: Rect) -> Option<BoardInput> {
        let palette = Palette::of(ui);
        let note_size = theme::legible(ui, type_size::TINY);
        let mut titles = rect.cut_left((TITLE_LETTERS * note_size).round(), 0.0);
        let note = titles.cut_bottom(note_size + 4.0, 3.0);
        row(ui, titles, |ui| title(ui, &self.bar_title));
        paint_line(ui, note, self.bar_note.clone(), theme::regular(note_size), palette.muted);

        let played = self.position.played().len();
        let picks = [self.position.played(), &self.ahead].concat();
        let mut clicked = None;
        for segment in
            race_bar(ui, rect, &picks, played, self.position.rules(), self.trap, &self.slips)
        {
            let index = segment.index;
            // The arrow keys reach these moves, so Tab passes them by.
            let response =
                ui.interact(segment.rect, ui.make_persistent_id(("bar", index)), Sense::CLICK);
            let player = Player::after(index);
            let slip = self.slips.contains(&index);
            let name = || t!("bar-move", number = index + 1, player, pick = picks[index], slip);
            describe(&response, Role::Button, name);
            if response.hovered() {
                let corners = theme::corners(player, segment.rect.height());
                ui.painter().rect_stroke(
                    segment.rect,
                    corners,
                    (2.0, palette.ink),
                    StrokeKind::Inside,
                );
            }
            if response.on_hover_text(name()).clicked() {
                clicked = Some(index + 1);
            }
        }
        let moves = clicked?;
        if moves <= played {
            return Some(BoardInput::GoBackTo(moves));
        }
        let line = self.position.play(self.ahead.iter().copied()).ok()?;
        Some(BoardInput::Follow { line, moves })
    }

    pub fn show_tiles(
        &self,
        ui: &mut Ui,
        rect: Rect,
        memory: &mut BoardMemory,
    ) -> Option<BoardInput> {
        let board = self.position.board();
        let responses = within(ui, rect, |ui| {
            if self.turn == TileAccess::Closed {
                ui.visuals_mut().disabled_alpha = 0.85;
                ui.disable();
            }
            tiles(ui, rect, &self.tiles, board.moves(), WIDEST_TILE)
        });
        if self.turn != TileAccess::Open {
            memory.typed.clear();
        } else if let Some(pick) = memory.typed.read_or_click(ui, &responses) {
            return Some(BoardInput::Pick(pick));
        }
        let pointed = tiles::pointed_tile(&responses).filter(|&pick| board.free().contains(pick));
        if pointed == memory.pointed {
            return None;
        }
        memory.pointed = pointed;
        Some(BoardInput::Point(pointed))
    }
}
