//! Small parts that several views have.

use egui::{Label, Rect, RichText, Ui, vec2};
use unicode_width::UnicodeWidthStr;

use super::{
    command::{FIT, REVEAL_NEXT, ZOOM_IN, ZOOM_OUT},
    context::UiContext,
};
use crate::{
    document::Reveal,
    game::{Player, Rules},
    session::Session,
    text::{t, wording},
    widgets::{self, Cut, Legend, RowAxis, Swatch, Tile, VisibleCells, theme::type_size},
};

/// The button that reveals the next stage.
pub fn reveal_button(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let label = match cx.session.reveal {
        Reveal::Nothing => t!("reveal-verdict"),
        Reveal::Verdict => t!("reveal-moves"),
        Reveal::Moves => t!("reveal-strip"),
        Reveal::Strip => t!("reveal-map"),
        Reveal::Map | Reveal::Everything => return,
    };
    // In a lesson, the clicker reveals.
    if cx.session.lesson.is_none() {
        cx.toggle(ui, REVEAL_NEXT, &label, false);
    }
}

/// What stands below the board while the answers are hidden, on the projector, which has no sidebar to
/// say the rules.
pub fn rules_panel(ui: &mut Ui, mut page: Rect, session: &Session) {
    if !session.prefs.projector {
        return;
    }
    let rules = session.rules();
    let rect = widgets::panel(ui, page.cut_top(96.0, 0.0));
    widgets::row(ui, rect, |ui| {
        ui.add(Label::new(RichText::new(wording::rules(rules)).size(type_size::DISPLAY)).wrap())
    });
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
            cx.buttons(ui, &[ZOOM_OUT, ZOOM_IN, FIT]);
        });
    });
}
