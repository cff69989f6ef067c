//! The four steps of the Algorithm tab, which lead from trying every move to a solution that passes.

use egui::{Rect, Ui};
use strum::{IntoStaticStr, VariantArray};

use super::{context::UiContext, request::Request};
use crate::{
    text::{about, name, t},
    widgets::{self, Cut, GAP, SIDEBAR_WIDTH, row, theme::type_size},
};

/// The last is the Check view, and the others are scenes of Search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum AlgorithmPage {
    TryEveryMove,
    Remember,
    CountTheWork,
    TestYourCode,
}

const HEIGHT: f32 = 32.0;

impl AlgorithmPage {
    /// Its idea in one sentence.
    pub fn show_idea(self, ui: &mut Ui, rect: Rect, cx: &UiContext<'_>) {
        let has_other_idea = self == Self::Remember && cx.session.rules().reuse();
        let idea =
            if has_other_idea { t!("idea-of-reuse") } else { about("algorithm", self, "idea") };
        widgets::fitted_paragraph(ui, rect, "", &idea, type_size::LEAD);
    }

    /// Takes the row of the four off the top of the page, and returns the room beside them.
    pub fn show_all(self, ui: &mut Ui, page: &mut Rect, cx: &mut UiContext<'_>) -> Rect {
        let mut rect = page.cut_top(HEIGHT, GAP - 4.0);
        // Check has no sidebar, and the buttons must not move under the pointer.
        if self == Self::TestYourCode && !cx.session.prefs.projector {
            rect.min.x += SIDEBAR_WIDTH;
        }
        let buttons_end = row(ui, rect, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            let mut pages = Vec::new();
            for (number, &page) in (1..).zip(Self::VARIANTS) {
                pages.push((page, format!("{number}  {}", name("algorithm", page))));
            }
            if let Some(page) = widgets::segmented(ui, pages, self) {
                cx.request(Request::OpenAlgorithm(page));
            }
            ui.cursor().left()
        });
        rect.with_min_x(buttons_end + 4.0)
    }
}
