//! The listing, the key, the stack and the memo at one step.

use egui::{
    Align2, Color32, FontId, Label, Rect, RichText, Role, Sense, StrokeKind, Ui, pos2, vec2,
};

use unicode_width::UnicodeWidthStr;

use crate::{
    analysis::trace::{Call, Ending, Event, Step, Trace},
    game::print::joined,
    gui::{
        theme::{self, Palette},
        widgets::{Cut, describe, note, placeholder, row, title, within},
    },
    solver::Style,
    text::{self, notation, t},
};

/// The width of a monospace character, for a size of 1.
const CHARACTER_WIDTH: f32 = 0.605;

/// Paints one line of code or data, on a band if it is `marked`.
fn code_line(ui: &Ui, rect: Rect, text: &str, font: FontId, color: Color32, marked: bool) {
    let palette = Palette::of(ui);
    if marked {
        let band = rect.expand2(vec2(8.0, 0.0));
        ui.painter().rect_filled(band, 3.0, palette.wash);
        ui.painter().rect_filled(band.with_max_x(band.left() + 3.0), 1.5, palette.ink);
    }
    ui.painter().with_clip_rect(rect.expand2(vec2(4.0, 2.0))).text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        text,
        font,
        color,
    );
}

fn label(ui: &Ui, rect: Rect, name: &str, text: impl Fn() -> String) {
    describe(&ui.interact(rect, ui.make_persistent_id(name), Sense::hover()), Role::Label, text);
}

pub fn listing(ui: &Ui, mut rect: Rect, trace: &Trace, step: usize) {
    let (listing, palette) = (text::listing::listing(trace, step), Palette::of(ui));
    label(ui, rect, "listing", || t!("listing-line", line = listing.lines[listing.marked].trim()));
    let longest = listing.lines.iter().map(String::len).max().unwrap_or(1) as f32;
    // Where the whole listing would be too small to read, only the running function is shown.
    let inner = listing
        .lines
        .iter()
        .position(|line| line.starts_with("bool wins") || line.starts_with("def wins"))
        .unwrap_or(0);
    let shown = match listing.marked {
        _ if rect.height()
            >= (if rect.width() > 430.0 { 19.0 } else { 17.0 }) * listing.lines.len() as f32 =>
        {
            0..listing.lines.len()
        }
        marked if marked < inner => 0..inner,
        _ => inner..listing.lines.len(),
    };
    let height = (rect.height() / shown.len() as f32).min(24.0).floor();
    let size = (rect.width() / longest / CHARACTER_WIDTH).min(height - 3.0).min(16.0);
    for index in shown {
        let line = &listing.lines[index];
        let marked = index == listing.marked;
        let color =
            if marked { palette.ink } else { palette.muted.lerp_to_gamma(palette.ink, 0.4) };
        code_line(
            ui,
            rect.cut_top(height, 0.0),
            line,
            theme::mono((size * 2.0).floor() / 2.0),
            color,
            marked,
        );
    }
}

pub fn key(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let (palette, rules) = (Palette::of(ui), trace.start.rules());
    let call = trace.running(step).map(|call| trace.call(call));
    let (used, sum) = call
        .map_or((trace.start.board().used, trace.start.sum()), |call| (call.used, call.sum.into()));
    let counts_down = trace.method.style == Style::CountDown;
    let (heading, why) = match (rules.reuse(), counts_down) {
        (false, false) => (t!("key-mask"), t!("key-mask-why")),
        (false, true) => (t!("key-free"), t!("key-free-why")),
        (true, false) => (t!("key-sum"), t!("key-sum-why")),
        (true, true) => (t!("key-need"), t!("key-sum-why")),
    };
    row(ui, rect.cut_top(18.0, 4.0), |ui| {
        title(ui, heading);
        let terms = if (2..=5).contains(&used.len()) {
            format!("{} = ", joined(used.iter(), " + "))
        } else {
            String::new()
        };
        note(
            ui,
            if counts_down {
                format!("need = {}", rules.total() - sum)
            } else {
                format!("sum = {terms}{sum}")
            },
        );
    });
    let why_rect = if rules.reuse() {
        rect
    } else {
        rect.cut_bottom(
            (text_size - 0.5) * if rect.width() < 24.0 * text_size { 3.8 } else { 2.5 },
            2.0,
        )
    };
    // The point is made once the memo has first answered.
    if trace.counters(step).memo_hits > 0 {
        within(ui, why_rect, |ui| {
            ui.add(Label::new(RichText::new(why).size(text_size).weak()).wrap())
        });
    }
    if rules.reuse() {
        return;
    }

    label(ui, rect, "mask", || t!("key-used", picks = joined(used.iter(), ", ")));
    let rows = if rules.max() > 16 { 2 } else { 1 };
    let columns = rules.max().div_ceil(rows);
    let size = vec2(
        (rect.width() / f32::from(columns)).min(40.0),
        (rect.height() / f32::from(rows)).min(56.0),
    );
    for number in rules.pool() {
        // A mask is written with its lowest bit last; a tuple starts with its smallest number.
        let place = if counts_down { number - 1 } else { rules.max() - number };
        let mut cell = Rect::from_min_size(
            rect.min + vec2(f32::from(place % columns), f32::from(place / columns)) * size,
            size,
        );
        let bit = cell.cut_top(size.y * 0.58, 0.0).shrink2(vec2(1.0, 0.0));
        let is_used = used.contains(number);
        let (fill, ink) =
            if is_used { (palette.ink, palette.card) } else { (palette.card, palette.ink) };
        ui.painter().rect(
            bit,
            3.0,
            fill,
            (1.0, if is_used { palette.ink } else { palette.border }),
            StrokeKind::Inside,
        );
        let text = if counts_down {
            ["✓", "–"][usize::from(is_used)]
        } else {
            ["0", "1"][usize::from(is_used)]
        };
        let font_size = (size.min_elem() * 0.5).clamp(11.0, 18.0).round();
        ui.painter().text(bit.center(), Align2::CENTER_CENTER, text, theme::bold(font_size), ink);
        ui.painter().text(
            cell.center(),
            Align2::CENTER_CENTER,
            number,
            theme::regular(font_size.min(14.0)),
            palette.muted,
        );
    }
}

/// A call's key, with the runs of a long tuple shortened, as in (1, 4…9).
fn short_key(trace: &Trace, call: &Call) -> String {
    let (name, key) = notation::key(trace, call);
    let free: Vec<u8> = trace.free(call).iter().collect();
    if name != "free" || free.len() <= 5 {
        return key;
    }
    let runs = free.chunk_by(|low, high| low + 1 == *high).map(|run| match run {
        [first, _, .., last] => format!("{first}…{last}"),
        _ => joined(run, ","),
    });
    format!("({})", joined(runs, ","))
}

/// One row of the stack or the memo.
struct Entry {
    text: String,
    /// Said at the right, in this colour.
    remark: (String, Color32),
    marked: bool,
}

/// Fills `rect` with as many entries as fit, which `entries` is told.
fn table(
    ui: &Ui,
    mut rect: Rect,
    name: &str,
    text_size: f32,
    entries: impl FnOnce(usize) -> Vec<Entry>,
) {
    let height = (text_size * 1.36).round();
    let (palette, entries) = (Palette::of(ui), entries((rect.height() / height) as usize));
    label(ui, rect, name, || {
        format!(
            "{name}: {}",
            joined(entries.iter().map(|entry| format!("{} {}", entry.text, entry.remark.0)), "; ")
        )
    });
    for entry in &entries {
        let line = rect.cut_top(height, 0.0);
        let room = line.width() - 0.52 * text_size * entry.remark.0.width() as f32 - 4.0;
        let length = entry.text.width();
        let size = ((room / length as f32 / CHARACTER_WIDTH).clamp(9.0, text_size + 0.5) * 2.0)
            .floor()
            / 2.0;
        let fits = (room / size / CHARACTER_WIDTH) as usize;
        let text = if length > fits {
            entry.text.chars().take(fits.saturating_sub(1)).chain(['…']).collect()
        } else {
            entry.text.clone()
        };
        code_line(ui, line, &text, theme::mono(size), palette.ink, entry.marked);
        ui.painter().text(
            pos2(line.right(), line.center().y),
            Align2::RIGHT_CENTER,
            &entry.remark.0,
            theme::regular(text_size),
            entry.remark.1,
        );
    }
}

pub fn stack(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let running = trace.running(step);
    row(ui, rect.cut_top(18.0, 4.0), |ui| {
        title(ui, t!("stack"));
        running.map(|call| note(ui, t!("stack-depth", depth = trace.call(call).depth + 1)))
    });
    let Some(running) = running else { return placeholder(ui, rect, t!("stack-empty")) };
    let color = Palette::of(ui).muted;
    let is_roomy = rect.width() > 7.0 * notation::key(trace, trace.call(0)).1.len() as f32 + 110.0;
    table(ui, rect, &t!("stack"), text_size, |room| {
        let entry = |index: u32| {
            let call = trace.call(index);
            let picked =
                if index == 0 { t!("stack-start") } else { t!("stack-pick", pick = call.pick) };
            Entry {
                text: short_key(trace, call),
                remark: (
                    if is_roomy { t!("stack-sum", call = picked, sum = call.sum) } else { picked },
                    color,
                ),
                marked: index == running,
            }
        };
        let mut entries: Vec<Entry> = trace.stack(running).take(room).map(entry).collect();
        entries.reverse();
        entries
    });
}

pub fn memo(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let (memo, palette) = (trace.memo(step), Palette::of(ui));
    let size = t!("memo-size", count = memo.len());
    let (touched, remark) = match trace.steps[step] {
        Step::In(call, Event::Return { .. }) if trace.method.memo => {
            (Some(call), t!("memo-written"))
        }
        Step::In(call, Event::Hit { .. })
            if let Ending::Hit { first } = trace.call(call).ending =>
        {
            (Some(first), t!("memo-read"))
        }
        _ => (None, size),
    };
    row(ui, rect.cut_top(18.0, 4.0), |ui| {
        title(ui, t!("memo"));
        note(ui, remark);
    });
    if memo.is_empty() {
        return placeholder(
            ui,
            rect,
            if trace.method.memo { t!("memo-empty") } else { t!("memo-off") },
        );
    }
    table(ui, rect, &t!("memo"), text_size, |room| {
        // The newest entries, or those around the one that is read.
        let place = touched
            .map_or(memo.len(), |call| trace.memo(trace.call(call).last_step as usize).len());
        let end = (place + room / 2).max(room).min(memo.len());
        let entry = |&index: &u32| {
            let call = trace.call(index);
            let text = short_key(trace, call);
            // With reuse either player can meet a sum, so an entry is only about the one to move.
            let meaning = if trace.start.rules().reuse() {
                t!("memo-mover", wins = call.mover_wins)
            } else {
                t!("memo-for", wins = call.mover_wins, player = trace.mover(call))
            };
            let is_roomy = rect.width()
                > 8.0 * notation::key(trace, trace.call(0)).1.len() as f32 + 11.0 * text_size;
            let remark = if is_roomy { meaning } else { call.mover_wins.to_string() };
            Entry { text, remark: (remark, palette.ink), marked: touched == Some(index) }
        };
        memo[end.saturating_sub(room)..end].iter().map(entry).collect()
    });
}
