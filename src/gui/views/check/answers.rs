//! The box for the answers, and the other ways to hand them in.

use egui::{Frame, Id, Rect, ScrollArea, StrokeKind, TextEdit, Ui};

use super::commands::OPEN_FILE;
use crate::{
    formats::answers::Source,
    game::limits::ANSWERS_CHARACTERS,
    gui::{
        command::common::PASTE,
        context::ViewContext,
        desktop,
        theme::{self, Palette},
        widgets::{self, Cut, note, row, title, within},
    },
    state::{State, check::CheckAction},
    text::t,
    work::Submission,
};

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>) {
    widgets::remember(&ui.ctx().clone(), "answers draft", |draft| contents(ui, rect, cx, draft));
}

fn contents(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, draft: &mut String) {
    if let Some(text) = widgets::take_paste(ui.ctx(), ANSWERS_CHARACTERS) {
        // A text too long for the box is still marked.
        *draft = if text.len() > ANSWERS_CHARACTERS { String::new() } else { text.clone() };
        cx.act(CheckAction::Mark(Source::Text(text)));
    }
    row(ui, rect.cut_top(28.0, 4.0), |ui| title(ui, t!("check-paste")));
    row(ui, rect.cut_top(28.0, 8.0), |ui| {
        cx.buttons(ui, &[PASTE, OPEN_FILE]);
        if let Some(remark) = remark(cx.state, draft) {
            note(ui, remark);
        }
    });
    ui.painter().rect_stroke(rect, 6.0, (1.0, Palette::of(ui).border), StrokeKind::Inside);
    let is_edited = within(ui, rect.shrink(5.0), |ui| text_box(ui, cx.state, draft));
    if is_edited {
        cx.act(CheckAction::Mark(Source::Text(draft.clone())));
    }
}

fn submitted(state: &State) -> Option<&Source> {
    let Submission(source) = state.check.submission.as_ref()?;
    Some(source)
}

/// Names what is being marked where the box does not show it, or else invites a file.
fn remark(state: &State, draft: &str) -> Option<String> {
    match submitted(state) {
        Some(Source::Paths(paths)) => {
            let name = paths.first().and_then(|path| path.file_name()).unwrap_or_default();
            Some(t!("check-file", count = paths.len(), name = name.display().to_string()))
        }
        Some(Source::Text(_)) if draft.is_empty() => Some(t!("check-long")),
        // winit has no file drop on Wayland.
        _ if !desktop::is_wayland() => Some(t!("check-drop")),
        _ => None,
    }
}

/// Returns whether the text was edited.
fn text_box(ui: &mut Ui, state: &State, draft: &mut String) -> bool {
    let id = Id::unique("answers");
    widgets::limit(ui, id, draft, ANSWERS_CHARACTERS);
    // On the projector a hint is as strong as text, so it says that it is only an example.
    let example = format!("{}\nmax,total,answer\n4,8,true\n10,11,false", t!("check-example"));
    let mut edit = TextEdit::multiline(draft)
        .id(id)
        .font(theme::mono(12.5))
        .frame(Frame::NONE)
        .hint_text(example)
        .desired_rows(1)
        .min_size(ui.available_size())
        .desired_width(f32::INFINITY);
    // The text stays while files are marked, but is faded, since the marks are not about it.
    if let Some(Source::Paths(_)) = submitted(state) {
        edit = edit.text_color(Palette::of(ui).border);
    }
    let area = ScrollArea::vertical().min_scrolled_height(0.0);
    let shown = area.show(ui, |ui| ui.add(edit).accessible_name(t!("check-field")));
    shown.inner.changed()
}
