//! The file that a student runs to print the answers.

use egui::{Label, Rect, RichText, ScrollArea, Ui};
use strum::VariantArray;

use crate::{
    gui::{
        context::ViewContext,
        theme,
        widgets::{self, Cut, row, title, within},
    },
    state::{Action, Notice},
    text::{snippet::Snippet, t},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, chosen: &mut Snippet) {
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
        *chosen = widgets::segmented(ui, choices, *chosen).unwrap_or(*chosen);
    });
    within(ui, rect, |ui| {
        let code = Label::new(RichText::new(code.trim_end()).font(theme::mono(12.5)));
        let area = ScrollArea::both().id_salt(chosen.language()).min_scrolled_height(0.0);
        area.auto_shrink(false).show(ui, |ui| ui.add(code.extend().selectable(true)));
    });
}
