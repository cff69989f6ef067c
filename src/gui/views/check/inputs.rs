//! The file to run, and the box for what it prints.

use egui::{Rect, Ui};

use super::{answers, snippet};
use crate::{
    formats::answers::ReadError,
    gui::{
        context::ViewContext,
        widgets::{self, Cut, GAP, card},
    },
    text::snippet::Snippet,
    work::{Failure, Halt, Lane, Status},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let (ctx, left) = (ui.ctx().clone(), card(ui, rect.cut_left((rect.width() - GAP) / 2.0, GAP)));
    widgets::remember(&ctx, "snippet", |(chosen, pasted): &mut (Snippet, Option<Snippet>)| {
        // Pasting code brings up the file for its language.
        let code = match cx.state.status(Lane::Table) {
            Some(Status::Halted(Halt::Failed(Failure::Read(ReadError::Code(code))))) => Some(*code),
            _ => None,
        };
        if std::mem::replace(pasted, code) != code {
            *chosen = code.unwrap_or(*chosen);
        }
        snippet::show(ui, left, cx, chosen);
    });
    widgets::remember(&ctx, "answers draft", |draft| answers::show(ui, card(ui, rect), cx, draft));
}
