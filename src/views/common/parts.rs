//! Small parts that several views have.

use egui::{Align2, Rect, RichText, Ui, vec2};
use unicode_width::UnicodeWidthStr;

use super::{
    command::Command,
    context::{Part, ViewContext},
    preview::Preview,
};
use crate::{
    game::{Player, Position, Rules},
    session::Reveal,
    text::t,
    widgets::{self, Cut, Legend, RowAxis, Swatch, Tile, VisibleCells, theme},
};

/// The button that reveals the next stage.
pub fn reveal_button(ui: &mut Ui, cx: &mut ViewContext<'_, impl Part>) {
    let label = match cx.session.reveal {
        Reveal::Nothing => t!("reveal-verdict"),
        Reveal::Verdict => t!("reveal-moves"),
        Reveal::Moves => t!("reveal-strip"),
        Reveal::Strip => t!("reveal-map"),
        Reveal::Map | Reveal::Everything => return,
    };
    // In a lesson, the clicker reveals.
    if cx.session.lesson.is_none() {
        cx.toggle(ui, Command::REVEAL_NEXT, &label, false);
    }
}

/// The height of a headline with [`to_go`] below it.
pub const GAME_HEADING_HEIGHT: f32 = 68.0;

/// Adds to a row what is still needed, large enough for the back of a room.
pub fn to_go(ui: &mut Ui, needed: i64) {
    ui.label(RichText::new(t!("to-go", needed)).font(theme::bold(25.0)));
    ui.add_space(8.0);
}

/// The numbers after `played`, only to be looked at.
pub fn still_tiles(ui: &mut Ui, rect: Rect, rules: Rules, played: &[u8]) {
    let taken_by = |number| played.iter().position(|&pick| pick == number).map(Player::after);
    let tile =
        |number| Tile { number, taken_by: taken_by(number), outcome: None, highlighted: false };
    let tiles: Vec<Tile> = rules.pool().iter().map(tile).collect();
    widgets::within(ui, rect, |ui| {
        ui.visuals_mut().disabled_alpha = 1.0;
        ui.disable();
        widgets::tiles(ui, rect, &tiles, played.len() as u32, 90.0, Align2::LEFT_CENTER)
    });
}

/// The height of [`position_on_paper`].
pub const PAPER_POSITION_HEIGHT: f32 = 170.0;

/// The bar of these picks, and the tiles below it.
pub fn position_on_paper(ui: &mut Ui, mut rect: Rect, position: &Position, tiles: &[Tile]) {
    let picks = position.played();
    widgets::race_bar(ui, rect.cut_top(52.0, 6.0), picks, usize::MAX, position.rules());
    widgets::tiles(ui, rect, tiles, picks.len() as u32, 70.0, Align2::LEFT_CENTER);
}

pub const WHOLE_POOL_HEIGHT: f32 = 80.0;

/// How far all the numbers get towards a total that is out of reach.
pub fn whole_pool(ui: &mut Ui, mut rect: Rect, rules: Rules) {
    widgets::row(ui, rect.cut_top(28.0, 4.0), |ui| widgets::title(ui, t!("every-number")));
    let numbers: Vec<u8> = rules.pool().iter().collect();
    widgets::race_bar(ui, rect, &numbers, usize::MAX, rules);
}

/// Whether the line in view must change to that of the tile which is `pointed` at. A press elsewhere
/// keeps the last one.
pub fn points_elsewhere(ui: &Ui, preview: &Preview, pointed: Option<u8>) -> bool {
    let is_pressing = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
    pointed != preview.pointed && (pointed.is_some() || !is_pressing)
}

/// The y axis of a heatmap whose rows are values of max.
pub fn max_axis() -> RowAxis {
    RowAxis { title: t!("max"), short_title: t!("axis-max"), top_label: None }
}

/// What stands below a heatmap: its legend, and the zoom buttons at the right.
pub fn heatmap_footer(
    ui: &mut Ui,
    cx: &mut ViewContext<'_, impl Part>,
    mut legend: Legend,
    entries: &[(Swatch, String)],
    visible: &VisibleCells,
) {
    const BUTTONS_WIDTH: f32 = 112.0;
    let last_line = legend.rect.with_min_y(legend.rect.bottom() - Legend::LINE_HEIGHT);
    if cx.is_figure {
        legend.show(ui, entries);
        return;
    }
    legend.rect.max.x -= BUTTONS_WIDTH;
    let room = legend.show(ui, entries);
    widgets::row(ui, last_line, |ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding = vec2(8.0, 1.0);
        widgets::at_right(ui, "zoom", |ui| {
            // A letter takes about 7 points.
            if let Some(title) = &visible.unshown_title
                && 7.0 * (title.width() + 2) as f32 <= room
            {
                widgets::muted(ui, format!("→ {title}"));
            }
            cx.buttons(ui, &[Command::ZOOM_OUT, Command::ZOOM_IN, Command::FIT]);
        });
    });
}
