//! A figure as a slide, laid out off screen with the window's own widgets.

use egui::{Context, FullOutput, Label, Pos2, RawInput, Rect, RichText, Theme, Ui, Vec2, vec2};

use super::{context::ViewContext, figure::Figure};
use crate::{
    session::State,
    widgets::{
        self, Cut,
        theme::{self, Palette},
    },
};

/// A slide's width in points, and its pixels to a point: 2560 in all.
const WIDTH: f32 = 1024.0;
pub const SCALE: f32 = 2.5;
/// What a slide has besides its picture: the captions and the margins.
const CAPTIONS_HEIGHT: f32 = 106.0;

/// The frames that were drawn, of which the last is the slide. The earlier ones add to the font's
/// texture.
pub struct Slide {
    pub ctx: Context,
    pub size: Vec2,
    pub frames: Vec<FullOutput>,
}

/// The figure with its title and legend, zoomed as in `window`. It needs no GPU.
pub fn slide(window: &Context, state: &State, figure: Figure) -> Slide {
    let size = vec2(WIDTH, figure.height + CAPTIONS_HEIGHT);
    lay_out(context_like(window, state), size, |ui| draw(ui, state, figure))
}

/// The figure alone, in the light theme and with the contrast that a photocopier needs.
pub fn on_paper(state: &State, figure: Figure) -> Slide {
    /// At this width, ordinary text is printed at about ten points.
    const PAPER_WIDTH: f32 = 760.0;
    let ctx = Context::default();
    theme::install_fonts(&ctx);
    theme::apply(&ctx, true);
    ctx.set_theme(Theme::Light);
    lay_out(ctx, vec2(PAPER_WIDTH, figure.height + 20.0), |ui| {
        let mut cx = ViewContext { is_figure: true, ..ViewContext::new(state) };
        (figure.draw)(ui, ui.max_rect().shrink(10.0), &mut cx);
    })
}

fn lay_out(ctx: Context, size: Vec2, draw: impl Fn(&mut Ui)) -> Slide {
    let mut input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
        ..RawInput::default()
    };
    input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(SCALE);
    // A plot measures its axes in one frame, and uses that in the next.
    let measuring = ctx.run_ui(input.clone(), &draw);
    let finished = ctx.run_ui(input, &draw);
    Slide { ctx, size, frames: vec![measuring, finished] }
}

/// A new context with the window's look, and with what its widgets remember, such as their zoom.
fn context_like(window: &Context, state: &State) -> Context {
    let ctx = Context::default();
    theme::install_fonts(&ctx);
    theme::apply(&ctx, state.prefs.projector);
    ctx.set_theme(window.theme());
    let remembered = window.data(Clone::clone);
    ctx.data_mut(|data| *data = remembered);
    ctx
}

/// Lends the title that the user has given this view's figures. It is empty if they have given none.
pub fn with_own_title<R>(ctx: &Context, state: &State, with: impl FnOnce(&mut String) -> R) -> R {
    widgets::remember(ctx, &format!("title in {:?}", state.screen.view), with)
}

fn draw(ui: &mut Ui, state: &State, figure: Figure) {
    ui.painter().rect_filled(ui.max_rect().expand(2.0), 0.0, Palette::of(ui).panel);
    let mut rect = ui.max_rect().shrink2(vec2(28.0, 18.0));
    let mut captions = (figure.captions)(state);
    let own_title = with_own_title(ui.ctx(), state, |title| title.trim().to_owned());
    if !own_title.is_empty() {
        captions.title = own_title;
    }
    let height = widgets::within(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(Label::new(RichText::new(captions.title).font(theme::bold(24.0))).wrap());
        for line in captions.lines.into_iter().chain(captions.findings) {
            widgets::muted(ui, line);
        }
        ui.min_rect().height()
    });
    rect.cut_top(height, 12.0);
    let mut cx = ViewContext { is_figure: true, ..ViewContext::new(state) };
    (figure.draw)(ui, rect, &mut cx);
}

impl Drop for Slide {
    /// egui insists that textures are dealt with, even where nothing is painted from them.
    fn drop(&mut self) {
        for frame in &mut self.frames {
            frame.textures_delta.clear();
        }
    }
}
