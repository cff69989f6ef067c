//! The levels, each with a dot for every win in a row that it takes.

use egui::{Align2, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::{LevelProgress, Practice, logic::STREAK};
use crate::{
    text::{practice, t},
    views::common::context::UiContext,
    widgets::{
        self, Cut, note, row,
        theme::{self, Palette},
        title,
    },
};

const GAP: f32 = 6.0;
const WIDEST: f32 = 260.0;
/// The whole game has the longest name.
const EXTRA_FOR_LAST: f32 = 44.0;

pub fn height(page: Rect) -> f32 {
    (page.height() * 0.15).clamp(92.0, 120.0)
}

pub fn show(ui: &mut Ui, mut rect: Rect, view: &mut Practice, cx: &mut UiContext<'_>) {
    let Some(drill) = view.drill() else { return };
    let levels = drill.levels.clone();
    let current = drill.attempt.as_ref().and_then(|attempt| attempt.level);
    row(ui, rect.cut_top(24.0, 4.0), |ui| {
        title(ui, t!("ladder"));
        note(ui, t!("ladder-note"));
        if levels.iter().any(|level| level.is_completed) {
            ui.spacing_mut().interact_size.y = 22.0;
            ui.spacing_mut().button_padding = vec2(8.0, 1.0);
            let clear = widgets::at_right(ui, "clear", |ui| ui.button(t!("ladder-clear")));
            if clear.on_hover_text(t!("ladder-clear-hint")).clicked() {
                view.clear_progress(cx);
            }
        }
    });

    let share = (rect.width() + GAP - EXTRA_FOR_LAST) / levels.len() as f32;
    let width = (share - GAP).min(WIDEST).floor();
    for (index, &progress) in levels.iter().enumerate() {
        let extra = if index + 1 == levels.len() { EXTRA_FOR_LAST } else { 0.0 };
        let button = LevelButton { progress, is_current: current == Some(progress.level) };
        if button.show(ui, rect.cut_left(width + extra, GAP)) {
            view.choose_level(progress.level);
            ui.request_repaint();
        }
    }
}

struct LevelButton {
    progress: LevelProgress,
    is_current: bool,
}

impl LevelButton {
    /// Returns whether it was clicked.
    fn show(&self, ui: &Ui, rect: Rect) -> bool {
        let LevelProgress { level, streak, is_completed } = self.progress;
        let name = practice::level(level);
        let response = ui.interact(rect, ui.make_persistent_id(level), Sense::click());
        response.widget_info(|| {
            let label = t!("level-name", name, completed = is_completed, streak);
            WidgetInfo::selected(Role::Button, true, self.is_current, label)
        });

        let palette = Palette::of(ui);

        let fill = if is_completed { palette.wash_of(palette.right) } else { palette.panel };
        let stroke = if self.is_current {
            (2.0, palette.ink)
        } else if response.hovered() {
            (1.0, palette.muted)
        } else {
            (1.0, palette.border)
        };
        let painter = ui.painter();
        painter.rect(rect, 7.0, fill, stroke, StrokeKind::Inside);
        if response.has_focus() {
            painter.rect_stroke(rect.expand(1.0), 8.0, (1.5, palette.ink), StrokeKind::Outside);
        }

        let size = (rect.height() * 0.26).clamp(14.0, 17.0).floor();
        let font = if self.is_current { theme::bold(size) } else { theme::regular(size) };
        let at = pos2(rect.center().x, rect.top() + rect.height() * 0.35);
        painter.text(at, Align2::CENTER_CENTER, name, font, palette.ink);

        let wins = if is_completed { STREAK } else { streak };
        let radius = size * 0.36;
        for dot in 0..STREAK {
            let offset = (f32::from(dot) - f32::from(STREAK - 1) / 2.0) * radius * 3.0;
            let middle = pos2(rect.center().x + offset, rect.top() + rect.height() * 0.73);
            if dot < wins {
                painter.circle_filled(middle, radius, palette.right);
            } else {
                painter.circle_stroke(middle, radius - 0.5, (1.0, palette.muted));
            }
        }
        response.clicked()
    }
}
