//! The box under the board: whatever the user most needs to know, and the way to go on.

use egui::{Color32, Rect, RichText, StrokeKind, Ui, vec2};

use super::{
    GO_ON, Phase, Practice, SHOW_ME,
    words::{News, Words},
};
use crate::{
    game::{Position, Rules, Variant},
    text::{t, wording},
    views::common::{context::UiContext, request::Request, status::work_status},
    widgets::{
        self, Cut, row,
        theme::{self, Palette, type_size},
    },
};

const USUAL_HEIGHT: f32 = 200.0;
/// Below a card.
pub const SMALL_HEIGHT: f32 = 52.0;

/// It has room for a card too, and grows with the page.
pub fn height(page: Rect) -> f32 {
    (page.height() * 0.32).clamp(USUAL_HEIGHT, 360.0)
}

/// How much larger than usual the type is in this room.
pub fn scale(room: Rect) -> f32 {
    (room.height() / 250.0).min(room.width() / 950.0).clamp(1.0, 1.3)
}

pub fn show_large(ui: &mut Ui, rect: Rect, view: &Practice, cx: &mut UiContext<'_>) {
    let palette = Palette::of(ui);
    let words = Words::of(view, cx.session);
    let color = color(&palette, words.news);
    let fill = color.map_or(palette.panel, |color| palette.wash_of(color));
    ui.painter().rect(rect, 10.0, fill, (1.0, palette.border), StrokeKind::Inside);

    let scale = scale(rect);
    let size = vec2(rect.width() - 48.0, (rect.height() - 20.0).min(130.0 * scale));
    let mut inside = Rect::from_center_size(rect.center(), size);
    row(ui, inside.cut_top(34.0 * scale, 4.0), |ui| {
        let title = RichText::new(words.signed_title())
            .font(theme::bold((type_size::DISPLAY * scale).floor()));
        ui.label(title.color(color.unwrap_or(palette.ink)));
        widgets::at_right(ui, "go on", |ui| buttons(ui, view, cx));
    });
    if !shows_status(ui, inside, view, cx, &words) {
        widgets::fitted_paragraph(ui, inside, "", &words.text.unwrap_or_default(), 18.0 * scale);
    }
}

pub fn show_small(ui: &mut Ui, rect: Rect, view: &Practice, cx: &mut UiContext<'_>) {
    let palette = Palette::of(ui);
    let words = Words::of(view, cx.session);
    let color = color(&palette, words.news).unwrap_or(palette.muted);
    ui.painter().rect_filled(rect, 7.0, palette.wash_of(color));

    let inside = rect.shrink2(vec2(12.0, 3.0));
    let buttons_left = row(ui, inside, |ui| {
        widgets::at_right(ui, "go on", |ui| {
            let left = ui.cursor().left();
            buttons(ui, view, cx);
            left
        })
    });
    let text_rect = inside.with_max_x(buttons_left - 10.0);
    if !shows_status(ui, text_rect, view, cx, &words) {
        let size = 15.0 * rect.height() / SMALL_HEIGHT;
        widgets::fitted_paragraph(
            ui,
            text_rect,
            &words.signed_title(),
            &words.text.unwrap_or_default(),
            size,
        );
    }
}

/// The players' colours would make second's win look like first's slip.
fn color(palette: &Palette, news: News) -> Option<Color32> {
    match news {
        News::Plain => None,
        News::Right => Some(palette.right),
        News::Wrong => Some(palette.error),
    }
}

/// Play may be waiting for work that is slow or has halted, so that comes before any words.
fn shows_status(
    ui: &mut Ui,
    rect: Rect,
    view: &Practice,
    cx: &mut UiContext<'_>,
    words: &Words,
) -> bool {
    let is_needed = words.text.is_none() || is_choosing_defence(view) || !cx.session.is_solving();
    view.drill.is_some() && is_needed && row(ui, rect, |ui| work_status(ui, cx))
}

fn is_choosing_defence(view: &Practice) -> bool {
    let attempt = view.drill.as_ref().and_then(|drill| drill.attempt.as_ref());
    attempt.is_some_and(|attempt| attempt.phase == Phase::Theirs { defence: None })
}

fn buttons(ui: &mut Ui, view: &Practice, cx: &mut UiContext<'_>) {
    let Some(drill) = view.drill.as_ref() else {
        cx.toggle(ui, GO_ON, &t!("practice-start"), true);
        return;
    };
    if view.looks_back_to.is_some() {
        cx.toggle(ui, GO_ON, &t!("looking-back-end"), true);
        return;
    }
    if drill.trivial.is_some() {
        let example = example(cx.session.rules());
        let label = t!("practice-example", game = wording::game(example));
        if widgets::toggle(ui, &label, true, true).clicked() {
            cx.change(move |session| session.set_rules(example));
            cx.request(Request::Practise(None));
        }
    }
    match drill.attempt.as_ref().map(|attempt| attempt.phase) {
        Some(Phase::Slipped(_) | Phase::Replaying { .. }) => {
            cx.button(ui, SHOW_ME);
            cx.toggle(ui, GO_ON, &t!("try-again"), true);
        }
        Some(Phase::Won { .. }) => {
            cx.toggle(ui, GO_ON, &t!("practice-next"), true);
        }
        _ => {}
    }
}

/// A game of the same kind that is worth practising.
fn example(rules: Rules) -> Rules {
    let code = match rules.variant() {
        Variant { reuse: false, misere: false } => "15/100",
        Variant { reuse: false, misere: true } => "14/85/misere",
        Variant { reuse: true, misere: false } => "10/100/reuse",
        Variant { reuse: true, misere: true } => "3/21/reuse/misere",
    };
    code.parse::<Position>().unwrap_or_default().rules()
}
