//! Panels and text. Views cut their page into fixed rectangles, so nothing moves as answers come.

use egui::{
    Align, Color32, FontId, Label, Layout, Painter, Pos2, Rangef, Rect, Response, RichText, Role,
    Sense, Stroke, StrokeKind, TextFormat, Ui, UiBuilder, WidgetInfo,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::theme::{self, Palette, type_size};
use crate::text::t;

/// The space between panels.
pub const GAP: f32 = 10.0;
pub const SIDEBAR_WIDTH: f32 = 252.0;
/// How far widgets may paint beyond the rectangle that they are laid out in.
pub(super) const OVERHANG: f32 = 8.0;

/// Takes a strip off one side of a rectangle, and a gap after it.
pub trait Cut {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_max_y(self.top() + height.round());
        self.min.y = strip.bottom() + gap;
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_min_y(self.bottom() - height.round());
        self.max.y = strip.top() - gap;
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_max_x(self.left() + width.round());
        self.min.x = strip.right() + gap;
        strip
    }
}

/// Paints a panel and returns the room inside it.
pub fn panel(ui: &Ui, rect: Rect) -> Rect {
    let palette = Palette::of(ui);
    ui.painter().rect(rect, 10.0, palette.panel, (1.0, palette.border), StrokeKind::Inside);
    rect.shrink2(vec2(16.0, 10.0))
}

fn child<R>(ui: &mut Ui, rect: Rect, layout: Layout, add: impl FnOnce(&mut Ui) -> R) -> R {
    let mut child = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    child.shrink_clip_rect(rect.expand(OVERHANG));
    add(&mut child)
}

/// Lays widgets out from the top of a rectangle down.
pub fn within<R>(ui: &mut Ui, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    child(ui, rect, Layout::top_down(Align::LEFT), add)
}

/// Lays widgets out from the left of a rectangle, centred on its height.
pub fn row<R>(ui: &mut Ui, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    child(ui, rect, Layout::left_to_right(Align::Center), add)
}

/// Puts widgets at the right end of a row. They are added from left to right, which is the order
/// that Tab follows, using the width that they had in the last pass.
pub fn at_right<R>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let id = ui.make_persistent_id(name);
    let width: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.add_space((ui.available_width() - width).max(0.0));
    let added = ui.scope(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        add(ui)
    });
    let measured = added.response.rect.width();
    if (measured - width).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(id, measured));
        ui.request_discard("the widgets at the right changed width");
    }
    added.inner
}

/// The heading of a group in the sidebar or in a menu.
pub fn section(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(6.0);
    title(ui, text);
}

pub fn title(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).font(theme::bold(theme::legible(ui, type_size::BODY))))
}

pub fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).size(type_size::SMALL).weak())
}

/// Quiet text that says what a picture means.
pub fn label(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).size(theme::legible(ui, type_size::SMALL)).weak())
}

/// Quiet text that is cut short, with the rest on hover, where the row is too narrow.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    let size = theme::legible(ui, type_size::SMALL);
    ui.add(Label::new(RichText::new(text).size(size).weak()).truncate())
}

/// Paints one line from the left of a rectangle. Returns whether it had to be cut short.
pub fn paint_line(ui: &Ui, rect: Rect, text: String, font: FontId, color: Color32) -> bool {
    let mut job = LayoutJob::simple_singleline(text, font, color);
    job.wrap = TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    let corner = rect.left_center() - vec2(0.0, galley.size().y / 2.0);
    let is_cut = galley.elided;
    ui.painter().galley(corner, galley, color);
    is_cut
}

/// A line at height `y` whose ends turn up, to mark a stretch of what lies above it.
pub fn paint_bracket(painter: &Painter, span: Rangef, y: f32, color: Color32) {
    let top = y - 4.0;
    let corners = [(span.min, top), (span.min, y), (span.max, y), (span.max, top)];
    painter.line(corners.map(Pos2::from).to_vec(), Stroke::new(1.8, color));
}

/// A paragraph that begins with a bold title, in the largest type up to `size` that fits.
pub fn fitted_paragraph(ui: &mut Ui, rect: Rect, title: &str, text: &str, size: f32) {
    const SMALLEST: f32 = 11.0;
    let color = Palette::of(ui).ink;
    let lay_out = |size: f32| {
        let mut job = LayoutJob::default();
        job.wrap.max_width = rect.width();
        if !title.is_empty() {
            job.append(&format!("{title}  "), 0.0, TextFormat::simple(theme::bold(size), color));
        }
        job.append(text, 0.0, TextFormat::simple(theme::regular(size), color));
        ui.painter().layout_job(job)
    };
    let mut size = size.floor();
    while size > SMALLEST && lay_out(size).size().y > rect.height() {
        size -= 1.0;
    }
    let galley = lay_out(size);
    row(ui, rect, |ui| ui.label(galley));
}

/// A sentence at the foot of a place, which takes as many lines off it as it needs.
pub fn footnote(ui: &mut Ui, rect: &mut Rect, text: String) {
    let font = theme::regular(theme::legible(ui, type_size::BODY));
    let galley = ui.painter().layout(text, font, Palette::of(ui).ink, rect.width());
    row(ui, rect.cut_bottom(galley.size().y + 2.0, 4.0), |ui| ui.label(galley));
}

pub const HEADLINE_HEIGHT: f32 = 34.0;

/// The largest text on a page, beside a bar of its colour. Returns the row below it.
pub fn headline(ui: &mut Ui, mut rect: Rect, text: &str, color: Color32) -> Rect {
    let bar = rect.cut_left(6.0, 12.0).shrink2(vec2(0.0, 3.0));
    ui.painter().rect_filled(bar, 3.0, color);
    // Smaller type is better than a sentence that is cut short.
    let full_width = ui
        .painter()
        .layout_no_wrap(text.to_owned(), theme::bold(type_size::HEADLINE), color)
        .size()
        .x;
    let size = (type_size::HEADLINE * rect.width() / full_width - 0.3)
        .floor()
        .clamp(type_size::HEADING, type_size::HEADLINE);
    row(ui, rect.cut_top(HEADLINE_HEIGHT, 0.0), |ui| {
        ui.add(Label::new(RichText::new(text).font(theme::bold(size)).color(color)).truncate());
    });
    rect
}

/// Gives painted content a name for screen readers.
pub fn describe(response: &Response, role: Role, text: impl Fn() -> String) {
    response.widget_info(|| WidgetInfo::labeled(role, response.enabled(), text()));
}

/// A sentence in the middle of a place that has nothing else to show.
pub fn placeholder(ui: &mut Ui, rect: Rect, text: String) {
    let lower_half = rect.with_min_y(rect.center().y - 9.0);
    within(ui, lower_half, |ui| ui.vertical_centered(|ui| muted(ui, text)));
}

pub fn progress(ui: &mut Ui, fraction: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(110.0, 6.0), Sense::hover());
    describe(&response, Role::ProgressIndicator, || {
        t!("percent-done", percent = (fraction * 100.0) as u8)
    });
    let palette = Palette::of(ui);
    ui.painter().rect_filled(rect, 3.0, palette.wash);
    let done = rect.with_max_x(egui::lerp(rect.x_range(), fraction));
    ui.painter().rect_filled(done, 3.0, palette.ink);
}
