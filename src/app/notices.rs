//! Messages: a passing one over the page, and standing failures below it.

use egui::{
    Align2, Area, Context, Frame, Id, Key, Margin, Order, Panel, Rect, RichText, Ui,
    text::LayoutJob, vec2,
};

use crate::{
    session::Notice,
    text::t,
    widgets::{
        self,
        theme::{self, Palette, type_size},
    },
    work::StorageError,
};

/// How long a notice stays, unless it is an error or the way to get something back.
const INFO_SECONDS: f64 = 8.0;
/// A mistake in a lesson quotes the file's text, which may be of any length.
const MOST_LINES: usize = 20;

/// The notice on screen, and the time at which it came.
#[derive(Clone, Default)]
pub struct ShownNotice {
    notice: Option<Notice>,
    since: f64,
}

pub enum Reply {
    Dismiss,
    Undo,
}

/// Where a notice stands. Legends and axes lie along the foot of the page, so it keeps off that.
#[derive(Clone, Copy)]
pub enum Corner {
    FootOfSidebar,
    /// With no sidebar, the top right of this page.
    TopOfPage(Rect),
    /// The page is covered, and the sheet has its buttons on either side.
    BelowSheet,
}

pub fn notice(
    ctx: &Context,
    notice: Option<&Notice>,
    shown: &mut ShownNotice,
    typing: bool,
    corner: Corner,
) -> Option<Reply> {
    let seconds_left = INFO_SECONDS - seconds_shown(ctx, notice, shown);
    let notice = notice?;
    let mut undoes = false;
    let mut dismissed = !typing && ctx.input(|input| input.key_pressed(Key::Escape));
    if !notice.is_error() && !matches!(notice, Notice::Lost(_)) {
        dismissed |= seconds_left <= 0.0;
        ctx.request_repaint_after_secs(seconds_left.max(0.0) as f32);
    }
    let window = ctx.content_rect();
    let (pivot, place, width) = match corner {
        Corner::FootOfSidebar => (
            Align2::LEFT_BOTTOM,
            window.left_bottom() + vec2(6.0, -6.0),
            widgets::SIDEBAR_WIDTH - 42.0,
        ),
        Corner::TopOfPage(page) => (Align2::RIGHT_TOP, page.right_top() + vec2(-6.0, 6.0), 620.0),
        Corner::BelowSheet => {
            (Align2::CENTER_BOTTOM, window.center_bottom() - vec2(0.0, 6.0), 620.0)
        }
    };
    // It lies under a menu, but over a sheet.
    let order = if let Corner::BelowSheet = corner { Order::Tooltip } else { Order::Middle };
    let area = Area::new(Id::unique(("notice area", order))).order(order);
    area.anchor(pivot, place - pivot.pos_in_rect(&window)).show(ctx, |ui| {
        let palette = Palette::of(ui);
        let color = if notice.is_error() { palette.error } else { palette.ink };
        let mut text =
            LayoutJob::simple(notice.to_string(), theme::regular(type_size::BODY), color, width);
        text.wrap.max_rows = MOST_LINES;
        let text = ui.painter().layout_job(text);
        let mut buttons = |ui: &mut Ui| {
            if let Notice::Lost(_) = notice {
                undoes = widgets::toggle(ui, &t!("command-undo"), true, true).clicked();
            }
            dismissed |= ui.button(t!("dismiss")).clicked();
        };
        Frame::popup(ui.style()).stroke((1.5, color)).show(ui, |ui| {
            if let Corner::FootOfSidebar = corner {
                ui.set_width(width);
                ui.label(text);
                ui.horizontal(buttons);
            } else {
                ui.horizontal(|ui| {
                    ui.label(text);
                    buttons(ui);
                });
            }
        });
    });
    if undoes {
        Some(Reply::Undo)
    } else if dismissed {
        Some(Reply::Dismiss)
    } else {
        None
    }
}

/// It must be called in every frame, so that a notice that comes again counts as new.
fn seconds_shown(ctx: &Context, notice: Option<&Notice>, shown: &mut ShownNotice) -> f64 {
    let now = ctx.input(|input| input.time);
    if shown.notice.as_ref() != notice {
        *shown = ShownNotice { notice: notice.cloned(), since: now };
    }
    now - shown.since
}

/// What cannot be saved. It goes only when saving works again.
pub fn storage_errors(ui: &mut Ui, storage_errors: &[StorageError]) {
    if storage_errors.is_empty() {
        return;
    }
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.panel).inner_margin(Margin::symmetric(16, 6));
    Panel::bottom("storage_errors").frame(frame).show(ui, |ui| {
        for error in storage_errors {
            ui.label(RichText::new(error.to_string()).size(type_size::SMALL).color(palette.error));
        }
    });
}
