//! The file that a student runs to print the answers.

use egui::{Label, Rect, RichText, ScrollArea, Ui};
use strum::VariantArray;

use crate::{
    formats::answers::ReadError,
    gui::{
        context::ViewContext,
        theme,
        widgets::{self, Cut, row, title, within},
    },
    state::{Action, Notice, State},
    text::{snippet::Snippet, t},
    work::{Failure, Halt, Lane, Status},
};

#[derive(Clone, Default)]
struct SnippetChoice {
    chosen: Snippet,
    /// What [`pasted_code`] gave in the last frame.
    pasted: Option<Snippet>,
}

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>) {
    widgets::remember(&ui.ctx().clone(), "snippet", |choice: &mut SnippetChoice| {
        // Pasting code brings up the file for its language, but only once, so another can be chosen.
        let pasted = pasted_code(cx.state);
        if pasted != choice.pasted
            && let Some(snippet) = pasted
        {
            choice.chosen = snippet;
        }
        choice.pasted = pasted;
        contents(ui, rect, cx, &mut choice.chosen);
    });
}

/// The file for the language of the code that was handed in by mistake for its answers.
fn pasted_code(state: &State) -> Option<Snippet> {
    match state.status(Lane::Table)? {
        Status::Halted(Halt::Failed(Failure::Read(ReadError::Code(snippet)))) => *snippet,
        _ => None,
    }
}

fn contents(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, chosen: &mut Snippet) {
    let code = chosen.code();
    row(ui, rect.cut_top(28.0, 4.0), |ui| {
        title(ui, t!("check-run"));
        if widgets::at_right(ui, "copy", |ui| ui.button(t!("check-copy")).clicked()) {
            ui.copy_text(code.clone());
            cx.act(Action::Notify(Some(Notice::SnippetCopied(chosen.language()))));
        }
    });
    row(ui, rect.cut_top(28.0, 8.0), |ui| {
        let choices =
            Snippet::VARIANTS.iter().map(|&snippet| (snippet, snippet.language().to_owned()));
        if let Some(snippet) = widgets::segmented(ui, choices, *chosen) {
            *chosen = snippet;
        }
    });
    within(ui, rect, |ui| {
        let code = Label::new(RichText::new(code.trim_end()).font(theme::mono(12.5)));
        let area = ScrollArea::both().id_salt(chosen.language()).min_scrolled_height(0.0);
        area.auto_shrink(false).show(ui, |ui| ui.add(code.extend().selectable(true)));
    });
}
