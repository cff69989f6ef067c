//! The map as a slide, laid out off screen with the window's own widgets.

use egui::{Context, RawInput, Rect, RichText, Theme, Ui, Vec2, vec2};

use super::raster::Scene;
use crate::{
    gui::{
        theme::{self, Palette},
        views::explore::map,
        widgets::{self, Cut, muted, row},
    },
    state::{Map, State},
    text::{about, name, t, wording},
};

/// The slide in points, and its pixels to a point: 2560 × 1440 in all.
const SLIDE: Vec2 = vec2(1024.0, 576.0);
const SCALE: f32 = 2.5;

/// The map with its title, axes and legend. It needs no window and no GPU.
pub fn map_scene(state: &State, theme: Theme) -> Option<Scene> {
    let map = state.shown().map?;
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
        scene.take(&ctx, ctx.run_ui(input.clone(), |ui| slide(ui, state, map)));
    }
    Some(scene)
}

fn slide(ui: &mut Ui, state: &State, map: Map<'_>) {
    let mut rect = ui.max_rect();
    ui.painter().rect_filled(rect.expand(2.0), 0.0, Palette::of(ui).card);
    rect = rect.shrink2(vec2(28.0, 18.0));
    let options = state.settings.map;
    let title = about("layer", options.layer, "title");
    row(ui, rect.cut_top(34.0, 0.0), |ui| ui.label(RichText::new(title).font(theme::bold(24.0))));
    let overlay = map.overlay().map(|(pattern, tally)| wording::pattern(pattern, tally));
    for line in [t!(
        "slide-rules",
        reuse = state.rules().reuse(),
        misere = state.rules().misere(),
        parity = <&str>::from(options.parity)
    )]
    .into_iter()
    .chain(overlay.into_iter().flatten())
    {
        row(ui, rect.cut_top(19.0, 0.0), |ui| muted(ui, line));
    }
    row(ui, rect.cut_bottom(22.0, 0.0), |ui| map::legend(ui, state, map));
    let x_name = rect.cut_bottom(20.0, 0.0);
    widgets::within(ui, x_name, |ui| {
        ui.vertical_centered(|ui| widgets::title(ui, name("alignment", map::alignment(state))))
    });
    row(ui, rect.cut_top(28.0, 2.0), |ui| widgets::title(ui, t!("slide-max")));
    map::draw(ui, rect, state, map, None, false);
}
