//! The box under the board: whatever the user most needs to know, and the way to go on.

use egui::{Label, Rect, RichText, StrokeKind, Ui, vec2};

use super::{
    commands::{GO_ON, SHOW_ME},
    logic::{Phase, Practice, PracticeAction},
    words::Words,
};
use crate::{
    game::{Position, Rules, Variant},
    session::Action,
    text::{t, wording},
    views::common::{context::ViewContext, status::work_status},
    widgets::{
        self, Cut, row,
        theme::{self, Palette},
    },
};

const USUAL_HEIGHT: f32 = 88.0;

/// It grows with the page, and its type with it.
pub fn height(page: Rect) -> f32 {
    (page.height() * 0.125).min(page.width() / 9.0).clamp(USUAL_HEIGHT, 1.4 * USUAL_HEIGHT)
}

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, Practice>) {
    let palette = Palette::of(ui);
    let words = Words::of(cx.view, cx.session);
    let hue = words.winner.map(|winner| palette.hue(winner));
    let fill = hue.map_or(palette.panel, |hue| hue.pale);
    ui.painter().rect(rect, 10.0, fill, (1.0, palette.border), StrokeKind::Inside);

    let has_title = !words.title.is_empty();
    let scale = rect.height() / USUAL_HEIGHT;
    let mut inside = rect.shrink2(vec2(16.0, 8.0 * scale));
    row(ui, inside.cut_top(28.0 * scale, 2.0), |ui| {
        let title = RichText::new(words.title).font(theme::bold((17.0 * scale).floor()));
        ui.label(title.color(hue.map_or(palette.ink, |hue| hue.text)));
        widgets::at_right(ui, "go on", |ui| buttons(ui, cx));
    });

    // Play may be waiting for work that is slow or has halted, so that comes before any words.
    let is_asked_for = cx.view.drill.as_ref().is_some();
    let is_needed =
        words.text.is_none() || is_choosing_defence(cx.view) || !cx.session.is_solving();
    let status_row = if has_title { inside } else { rect.shrink(14.0) };
    if is_asked_for && is_needed && row(ui, status_row, |ui| work_status(ui, cx)) {
        return;
    }
    let text = RichText::new(words.text.unwrap_or_default()).size((15.0 * scale).floor());
    widgets::within(ui, inside, |ui| ui.add(Label::new(text).wrap()));
}

fn is_choosing_defence(view: &Practice) -> bool {
    let attempt = view.drill.as_ref().and_then(|drill| drill.attempt.as_ref());
    attempt.is_some_and(|attempt| attempt.phase == Phase::Theirs { defence: None })
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Practice>) {
    let Some(drill) = cx.view.drill.as_ref() else {
        cx.toggle(ui, GO_ON, &t!("practice-start"), true);
        return;
    };
    if cx.view.looks_back_to.is_some() {
        cx.toggle(ui, GO_ON, &t!("looking-back-end"), true);
        return;
    }
    if drill.trivial.is_some() {
        let example = example(cx.session.rules());
        let label = t!("practice-example", game = wording::game(example));
        if widgets::toggle(ui, &label, true, true).clicked() {
            cx.send(Action::SetRules(example));
            cx.act(PracticeAction::Start);
        }
    }
    match drill.attempt.as_ref().map(|attempt| attempt.phase) {
        Some(Phase::Slipped(_) | Phase::Replaying { .. }) => {
            cx.toggle(ui, GO_ON, &t!("try-again"), true);
            cx.button(ui, SHOW_ME);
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
