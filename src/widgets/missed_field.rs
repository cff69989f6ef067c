//! Whoever clicks just beside a field types on without looking, and each letter would be a shortcut.

use egui::{Context, Event, Id, Key, Rect, Vec2, vec2};

/// How far from a field a click can have been meant for it. That takes in its label.
const NEAR: Vec2 = vec2(90.0, 36.0);
/// The typing is over after a pause of this many seconds.
const PAUSE: f64 = 2.0;

#[derive(Clone, Default)]
struct Watch {
    /// Those of the last frame.
    fields: Vec<Rect>,
    /// When the click came, or the last letter after it.
    last_input: Option<f64>,
}

/// Fields are in every part of the window, so the watch is kept with egui's own data.
fn with_watch(ctx: &Context, change: impl FnOnce(&mut Watch)) {
    let mut watch = ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    change(&mut watch);
    ctx.data_mut(|data| data.insert_temp(Id::NULL, watch));
}

/// Every field tells where it is.
pub(super) fn note_field(ctx: &Context, field: Rect) {
    with_watch(ctx, |watch| watch.fields.push(field));
}

/// Drops what is typed just after a click that missed a field. Call it before any key is read.
pub fn drop_stray_typing(ctx: &Context) {
    let now = ctx.input(|input| input.time);
    with_watch(ctx, |watch| {
        let fields = std::mem::take(&mut watch.fields);
        if ctx.input(|input| input.pointer.primary_clicked()) {
            let has_missed = fields.iter().any(|&field| has_missed(ctx, field));
            watch.last_input = has_missed.then_some(now);
        }
        if ctx.text_edit_focused() || watch.last_input.is_some_and(|last| now - last > PAUSE) {
            watch.last_input = None;
        }
        if watch.last_input.is_some() && ctx.input(|input| input.events.iter().any(is_typing)) {
            ctx.input_mut(|input| input.events.retain(|event| !is_typing(event)));
            watch.last_input = Some(now);
        }
    });
}

/// Whether this frame's click was near the field, and on no control.
fn has_missed(ctx: &Context, field: Rect) -> bool {
    let Some(place) = ctx.input(|input| input.pointer.interact_pos()) else { return false };
    let clicked: Option<Id> = ctx.interaction_snapshot(|snapshot| snapshot.clicked);
    let control = clicked.and_then(|id| ctx.read_response(id));
    // The menu or the sheet that the field is on takes clicks too.
    let is_on_control = control.is_some_and(|control| !control.rect.contains_rect(field));
    field.expand2(NEAR).contains(place) && !field.contains(place) && !is_on_control
}

fn is_typing(event: &Event) -> bool {
    match event {
        Event::Text(_) => true,
        Event::Key { key, modifiers, .. } => {
            let is_character =
                key.symbol_or_name().len() == 1 || matches!(key, Key::Space | Key::Minus);
            is_character && !modifiers.command
        }
        _ => false,
    }
}
