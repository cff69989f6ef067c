//! The box for the answers, and the other ways to hand them in.

use egui::{Id, Rect, ScrollArea, TextEdit, Ui};

use super::commands::OPEN_FILE;
use crate::{
    formats::answers::Source,
    game::limits::ANSWERS_CHARACTERS,
    gui::{
        command::common::PASTE,
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, Cut, note, row, title, within},
    },
    state::check::CheckAction,
    text::t,
};

/// winit has no file drop on Wayland, which it chooses whenever it is offered.
fn takes_drops() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !(cfg!(target_os = "linux") && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set))
}

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, draft: &mut String) {
    if let Some(text) = widgets::take_paste(ui.ctx(), ANSWERS_CHARACTERS) {
        *draft = if text.len() > ANSWERS_CHARACTERS { String::new() } else { text.clone() };
        cx.act(CheckAction::Mark(Source::Text(text)));
    }
    row(ui, rect.cut_top(28.0, 4.0), |ui| title(ui, t!("check-paste")));
    row(ui, rect.cut_top(28.0, 8.0), |ui| {
        cx.buttons(ui, &[PASTE, OPEN_FILE]);
        let remark = match cx.state.check.submission.as_ref().map(|submission| &*submission.0) {
            Some(Source::Paths(paths)) => {
                let name = paths.first().and_then(|path| path.file_name()).unwrap_or_default();
                t!("check-file", count = paths.len(), name = name.display().to_string())
            }
            Some(Source::Text(_)) if draft.is_empty() => t!("check-long"),
            _ if takes_drops() => t!("check-drop"),
            _ => return,
        };
        note(ui, remark);
    });
    ui.painter().rect_stroke(rect, 6.0, (1.0, Palette::of(ui).border), egui::StrokeKind::Inside);
    let edited = within(ui, rect.shrink(5.0), |ui| {
        let id = Id::unique("answers");
        widgets::limit(ui, id, draft, ANSWERS_CHARACTERS);
        let edit =
            TextEdit::multiline(draft).id(id).font(theme::mono(12.5)).frame(egui::Frame::NONE);
        // The text stays while files are marked, but steps back.
        let is_idle = cx
            .state
            .check
            .submission
            .as_ref()
            .is_some_and(|given| matches!(*given.0, Source::Paths(_)));
        let edit = edit
            .text_color_opt(is_idle.then(|| Palette::of(ui).border))
            .hint_text("max,total,answer\n4,8,true\n10,11,false")
            .desired_rows(1)
            .min_size(ui.available_size())
            .desired_width(f32::INFINITY);
        let area = ScrollArea::vertical().min_scrolled_height(0.0);
        area.show(ui, |ui| ui.add(edit).accessible_name(t!("check-field")).changed()).inner
    });
    if edited {
        cx.act(CheckAction::Mark(Source::Text(draft.clone())));
    }
}
