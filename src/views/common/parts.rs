//! Small parts that several views have.

use egui::{Align2, Color32, FontId, Rect, Role, Sense, Ui, vec2};
use unicode_width::UnicodeWidthStr;

use super::{
    command::{FIT, ZOOM_IN, ZOOM_OUT},
    context::UiContext,
};
use crate::{
    game::{Player, Position, Rules},
    session::Session,
    text::{t, wording},
    widgets::{
        self, GAP, Legend, RowAxis, Swatch, Tile, VisibleCells,
        theme::{self, Palette, type_size},
    },
};

/// What stands below the board while the answers are hidden, on the projector, which has no sidebar to
/// say the rules.
pub fn rules_panel(ui: &mut Ui, page: Rect, session: &Session) {
    if !session.prefs.projector {
        return;
    }
    let mut rect = widgets::panel(ui, page);
    show_sum(ui, &mut rect, &session.game().position());
    widgets::fitted_paragraph(ui, rect, "", &wording::rules(session.rules()), type_size::HEADLINE);
}

/// The number that a class says aloud. It takes its place off the right of the room.
pub fn show_sum(ui: &Ui, room: &mut Rect, position: &Position) {
    let rect = room.with_min_x(room.right() - room.width() * 0.27);
    room.max.x = rect.left() - GAP;
    let sum = position.sum();
    let response = ui.interact(rect, ui.make_persistent_id("sum"), Sense::hover());
    widgets::describe(&response, Role::Label, || t!("running-sum", sum));

    // The type stays the same size as a game goes from one digit to three.
    let digits = sum.to_string().len().max(3) as f32;
    let size = (rect.height() * 0.62).min(rect.width() / digits * 1.45).min(200.0).floor();
    let small = (size / 4.0).max(type_size::LARGE).floor();
    let palette = Palette::of(ui);
    let paint = |drop: f32, text: String, font: FontId, color: Color32| {
        ui.painter().text(rect.center() + vec2(0.0, drop), Align2::CENTER_CENTER, text, font, color)
    };
    paint(-0.7 * small, sum.to_string(), theme::bold(size), palette.ink);
    // A total of many digits would not fit, and the board says it too.
    if !position.is_over() && position.needed() < 100_000 {
        let to_go = t!("to-go", needed = position.needed());
        paint(0.5 * size, to_go, theme::regular(small), palette.muted);
    }
}

/// The numbers after `played`, only to be looked at.
pub fn still_tiles(ui: &mut Ui, rect: Rect, rules: Rules, played: &[u8]) {
    let taken_by = |number| played.iter().position(|&pick| pick == number).map(Player::after);
    let tile = |number| Tile { number, taken_by: taken_by(number), ..Tile::default() };
    let tiles: Vec<Tile> = rules.pool().iter().map(tile).collect();
    widgets::within(ui, rect, |ui| {
        ui.visuals_mut().disabled_alpha = 1.0;
        ui.disable();
        widgets::tiles(ui, rect, &tiles, played.len() as u32, 90.0)
    });
}

/// The y axis of a heatmap whose rows are values of max.
pub fn max_axis() -> RowAxis {
    RowAxis { title: t!("max"), short_title: t!("axis-max"), top_label: None }
}

/// What stands below a heatmap: its legend, and the zoom buttons at the right.
pub fn heatmap_footer(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    mut legend: Legend,
    entries: &[(Swatch, String)],
    visible: &VisibleCells,
) {
    const BUTTONS_WIDTH: f32 = 112.0;
    let last_line = legend.rect.with_min_y(legend.rect.bottom() - Legend::LINE_HEIGHT);
    if cx.is_figure || cx.session.is_quiet() {
        let room = legend.show(ui, entries);
        if let Some(title) = &visible.unshown_title
            && 10.0 * (title.width() + 2) as f32 <= room
        {
            widgets::row(ui, last_line, |ui| {
                widgets::at_right(ui, "axis", |ui| widgets::label(ui, format!("→ {title}")))
            });
        }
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
            cx.buttons(ui, &[ZOOM_OUT, ZOOM_IN, FIT]);
        });
    });
}
