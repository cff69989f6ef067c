//! The map as a slide, laid out off screen with the window's own widgets.

use egui::{Context, RawInput, Rect, RichText, Theme, Ui, Vec2, vec2};

use super::raster::Scene;
use crate::{
    gui::{
        theme::{self, Palette},
        views::explore::{map, map_controls::pattern_lines},
        widgets::{self, Cut, muted, row},
    },
    state::{Layer, Parity, State},
};

/// The slide in points, and its pixels to a point: 2560 × 1440 in all.
const SLIDE: Vec2 = vec2(1024.0, 576.0);
const SCALE: f32 = 2.5;

/// The map with its title, axes and legend. It needs no window and no GPU.
pub fn map_scene(state: &State, theme: Theme) -> Scene {
    let ctx = Context::default();
    theme::install_fonts(&ctx);
    theme::apply(&ctx, false);
    ctx.set_theme(theme);
    let mut input = RawInput {
        screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, SLIDE)),
        ..RawInput::default()
    };
    input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(SCALE);
    let mut scene = Scene::new(SLIDE, SCALE);
    // The plot measures its axes in one frame, and uses that in the next.
    for _ in 0..2 {
        scene.take(&ctx, ctx.run_ui(input.clone(), |ui| slide(ui, state)));
    }
    scene
}

fn slide(ui: &mut Ui, state: &State) {
    let mut rect = ui.max_rect();
    ui.painter().rect_filled(rect.expand(2.0), 0.0, Palette::of(ui).card);
    rect = rect.shrink2(vec2(28.0, 18.0));
    let options = state.settings.map;
    let title = match options.layer {
        Layer::Winner => "Can I Win? The winner of every game",
        Layer::Length => "Can I Win? The length of every game with best play",
        Layer::Openings => "Can I Win? The winning openings of every game",
    };
    row(ui, rect.cut_top(34.0, 0.0), |ui| ui.label(RichText::new(title).font(theme::bold(24.0))));
    let rules = if state.rules().reuse() {
        "Numbers from 1 to max may be reused."
    } else {
        "Each number from 1 to max can be picked once."
    };
    let rows = match options.parity {
        Parity::All => "",
        Parity::Odd => " Only odd values of max are shown.",
        Parity::Even => " Only even values of max are shown.",
    };
    let overlay = state.atlas.pattern().map(|(pattern, findings)| pattern_lines(pattern, findings));
    for line in [format!("{rules} Whoever brings the sum to the total or more wins.{rows}")]
        .into_iter()
        .chain(overlay.into_iter().flatten())
    {
        row(ui, rect.cut_top(19.0, 0.0), |ui| muted(ui, line));
    }
    row(ui, rect.cut_bottom(22.0, 0.0), |ui| map::legend(ui, state));
    let x_name = rect.cut_bottom(20.0, 0.0);
    widgets::within(ui, x_name, |ui| {
        ui.vertical_centered(|ui| widgets::title(ui, map::alignment(state).label()))
    });
    row(ui, rect.cut_top(28.0, 2.0), |ui| widgets::title(ui, "Max"));
    map::map(ui, rect, state, None, false);
}
