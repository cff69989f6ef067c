//! Messages: a passing one over the page, and standing failures below it.

use egui::{Align2, Area, Context, Frame, Id, Key, Margin, Order, Panel, RichText, Ui};

use super::{
    theme::{self, Palette},
    widgets,
};
use crate::{state::Notice, text::t, work::StorageError};

const INFO_SECONDS: f64 = 8.0;

/// Returns whether the notice is done with. An error stays until it is dismissed.
pub fn notice(ctx: &Context, notice: Option<&Notice>, typing: bool) -> bool {
    let now = ctx.input(|input| input.time);
    let since = widgets::remember(ctx, "notice", |seen: &mut (Option<Notice>, f64)| {
        if seen.0.as_ref() != notice {
            *seen = (notice.cloned(), now);
        }
        seen.1
    });
    let Some(notice) = notice else { return false };
    let mut dismissed = !typing && ctx.input(|input| input.key_pressed(Key::Escape));
    if !notice.is_error() {
        dismissed |= now >= since + INFO_SECONDS;
        ctx.request_repaint_after_secs((since + INFO_SECONDS - now).max(0.0) as f32);
    }
    let area = Area::new(Id::unique("notice area")).order(Order::Tooltip);
    area.anchor(Align2::CENTER_BOTTOM, [0.0, -22.0]).show(ctx, |ui| {
        let palette = Palette::of(ui);
        let color = if notice.is_error() { palette.error } else { palette.ink };
        Frame::popup(ui.style()).stroke((1.5, color)).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.label(ui.painter().layout(
                    notice.to_string(),
                    theme::regular(14.0),
                    color,
                    620.0,
                ));
                dismissed |= ui.button(t!("dismiss")).clicked();
            });
        });
    });
    dismissed
}

/// What cannot be saved. It goes only when saving works again.
pub fn storage_errors(ui: &mut Ui, storage_errors: &[StorageError]) {
    if !storage_errors.is_empty() {
        let palette = Palette::of(ui);
        let frame = Frame::new().fill(palette.card).inner_margin(Margin::symmetric(16, 6));
        Panel::bottom("storage_errors").frame(frame).show(ui, |ui| {
            for trouble in storage_errors {
                ui.label(RichText::new(trouble.to_string()).size(13.0).color(palette.error));
            }
        });
    }
}
