//! The calls in progress with their values, and the mask of the running one as bits over the numbers.

use egui::{Align2, Rect, StrokeKind, Ui, vec2};

use super::{describe_area, fitting_size, paint_code};
use crate::{
    analysis::trace::{Ending, Event, Trace, TraceStep},
    game::{Pool, print::joined},
    solver::Style,
    text::{notation, t},
    widgets::{
        Cut, note, row,
        theme::{self, Palette, type_size},
        title,
    },
};

/// The least width of a bit's box, when the mask stands beside the calls.
const LEAST_BIT: f32 = 20.0;
/// The share of the width that the mask may take there.
const MASK_SHARE: f32 = 0.3;

pub fn show(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let rules = trace.start.rules();
    let style = trace.method.style;
    let bits_width = LEAST_BIT * f32::from(rules.max());
    let is_low = rect.height() < 0.5 * rect.width();
    let is_beside = is_low && bits_width <= MASK_SHARE * rect.width();
    // A long mask in a low panel takes the title's room.
    if rules.reuse() || is_beside || rect.height() > 100.0 {
        row(ui, rect.cut_top(18.0, 3.0), |ui| {
            title(ui, t!("calls-title"));
            if !rules.reuse() {
                note(ui, t!("calls-mask-note", bitmask = style == Style::Bitmask));
            }
        });
    }
    if !rules.reuse() {
        let place = if is_beside {
            let calls = rect.cut_left(rect.width() * (1.0 - MASK_SHARE), 4.0);
            std::mem::replace(&mut rect, calls)
        } else {
            rect.cut_top((rect.height() * 0.3).clamp(30.0, 90.0), 3.0)
        };
        let call = trace.running(step).map(|index| trace.call(index));
        let used = call.map_or(trace.start.board().used(), |call| call.used);
        describe_area(ui, place, "mask", || t!("key-used", picks = joined(used, ", ")));
        paint_mask(ui, place, rules.pool(), used, style);
    }
    paint_calls(ui, rect, trace, step, text_size);
}

/// The innermost that fit, with the running one at the bottom.
fn paint_calls(ui: &Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let largest = (rect.height() / 9.0).clamp(text_size, type_size::TITLE).floor();
    let line_height = (largest * 1.2).round();
    let room = ((rect.height() + 4.0) / line_height).max(1.0) as usize;
    let lines = calls_in_progress(trace, step, room);
    describe_area(ui, rect, "calls", || format!("{}: {}", t!("calls-title"), lines.join("; ")));

    let palette = Palette::of(ui);
    let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(1);
    let size = fitting_size(longest, rect.width(), largest);
    for (index, line) in lines.iter().enumerate() {
        let color = if index + 1 == lines.len() { palette.ink } else { palette.muted };
        paint_code(ui, rect.cut_top(line_height, 0.0), line, size, color);
    }
}

/// At most `room` lines, from the outermost call in.
fn calls_in_progress(trace: &Trace, step: usize, room: usize) -> Vec<String> {
    let mut lines = Vec::new();
    match trace.steps[step] {
        TraceStep::In(running, event) => {
            let mut n = loop_variable(trace.call(running).ending, event);
            for index in trace.stack(running).take(room) {
                let call = trace.call(index);
                let arguments = notation::in_listing(trace, call);
                lines.push(match n {
                    Some(n) => format!("{arguments} n={n}"),
                    None => arguments,
                });
                // A caller's loop stands at the number that led to its callee.
                n = Some(call.pick);
            }
        }
        TraceStep::Answer => {
            let first = trace.call(0);
            lines.push(format!("{} → {}", notation::in_listing(trace, first), first.mover_wins));
        }
        TraceStep::CheckTotal | TraceStep::CheckReach => {}
    }
    let rules = trace.start.rules();
    lines.push(format!("canIWin(largest={}, total={})", rules.max(), rules.total()));
    lines.truncate(room);
    lines.reverse();
    lines
}

/// `None` before the loop of the running call, and after it.
fn loop_variable(ending: Ending, event: Event) -> Option<u8> {
    match (event, ending) {
        (Event::Try(n) | Event::Reach(n), _)
        | (Event::Return { .. }, Ending::Reach(n) | Ending::Refute(n)) => Some(n),
        _ => None,
    }
}

/// A box for each number, with the number below it.
fn paint_mask(ui: &Ui, rect: Rect, pool: Pool, used: Pool, style: Style) {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let width = (rect.width() / pool.len() as f32).min(rect.height() * 0.7);
    let size = (width.min(rect.height() * 0.7) * 0.55).clamp(10.0, 30.0).round();
    let mut numbers: Vec<u8> = pool.iter().collect();
    // A mask is written with its lowest bit last; a tuple starts with its smallest number.
    if style == Style::Bitmask {
        numbers.reverse();
    }
    for (index, number) in numbers.into_iter().enumerate() {
        let corner = rect.min + vec2(index as f32 * width, 0.0);
        let mut below =
            Rect::from_min_size(corner, vec2(width, rect.height().min(1.8 * width).max(30.0)));
        let bit = below.cut_top(below.height() * 0.58, 0.0).shrink2(vec2(1.0, 0.0));

        let is_used = used.contains(number);
        let fill = if is_used { palette.ink } else { palette.panel };
        let edge = if is_used { palette.ink } else { palette.border };
        painter.rect(bit, 3.0, fill, (1.0, edge), StrokeKind::Inside);
        let symbol = match style {
            Style::Bitmask if is_used => "1",
            Style::Bitmask => "0",
            Style::CountDown if is_used => "–",
            Style::CountDown => "✓",
        };
        let ink = if is_used { palette.panel } else { palette.ink };
        painter.text(bit.center(), Align2::CENTER_CENTER, symbol, theme::bold(size), ink);
        let font = theme::regular(size.min(type_size::HEADING));
        painter.text(below.center(), Align2::CENTER_CENTER, number, font, palette.muted);
    }
}
