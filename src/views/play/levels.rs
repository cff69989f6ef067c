//! The levels, each with a dot for every win in a row that it takes.

use egui::{Align2, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2};

use super::ladder::{Ladder, STREAK};
use crate::{
    analysis::practice::Level,
    session::Session,
    text::{practice, t},
    widgets::{
        Cut,
        theme::{self, Palette},
    },
};

const GAP: f32 = 6.0;
const WIDEST: f32 = 260.0;
/// The whole game has the longest name.
const EXTRA_FOR_LAST: f32 = 44.0;

/// Returns the level that was clicked.
pub fn show(
    ui: &Ui,
    mut rect: Rect,
    session: &Session,
    ladder: &Ladder,
    current: Option<Level>,
) -> Option<Level> {
    let share = (rect.width() + GAP - EXTRA_FOR_LAST) / ladder.levels().count() as f32;
    let width = (share - GAP).min(WIDEST).floor();
    let mut clicked = None;
    for level in ladder.levels() {
        let button = LevelButton {
            level,
            streak: ladder.streak(level),
            is_completed: session.document().levels.has(session.rules(), level),
            is_current: current == Some(level),
        };
        let extra = if level == Level::WholeGame { EXTRA_FOR_LAST } else { 0.0 };
        if button.show(ui, rect.cut_left(width + extra, GAP)) {
            clicked = Some(level);
        }
    }
    clicked
}

struct LevelButton {
    level: Level,
    streak: u8,
    is_completed: bool,
    is_current: bool,
}

impl LevelButton {
    /// Returns whether it was clicked.
    fn show(&self, ui: &Ui, rect: Rect) -> bool {
        let Self { level, streak, is_completed, .. } = *self;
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
