//! Text fields. Each has a limit, since laying out text costs hundreds of bytes a character.

use std::ops::Range;

use egui::{
    Align, Align2, Context, Event, Id, ImeEvent, Key, Modifiers, Response, ScrollArea, TextBuffer,
    TextEdit, TextFormat, Ui,
    text::{CCursor, CCursorRange, LayoutJob},
    vec2,
};

use super::{
    missed_field::note_field,
    theme::{self, Palette, type_size},
};
use crate::game::limits;

/// Call this before a field is laid out. It sees to the field's own Undo, and to its limit.
pub fn prepare_field(ui: &Ui, id: Id, text: &str, characters: usize) {
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    keep_undo_point(ui, id, text, has_focus);
    if has_focus {
        limit(ui, id, text, characters);
    }
}

/// egui keeps a field's history under its id for good, and adds to it only after a second of rest.
fn keep_undo_point(ui: &Ui, id: Id, text: &str, has_focus: bool) {
    let Some(mut state) = TextEdit::load_state(ui.ctx(), id) else { return };
    let Some(cursor) = state.cursor.char_range() else { return };
    let selects_all = ui.input(|input| input.modifiers.command && input.key_pressed(Key::A));
    if !has_focus || !ui.memory(|memory| memory.had_focus_last_frame(id)) {
        // The next text under this id may be another stop's, or another dialog's.
        state.clear_undoer();
    } else if !cursor.is_empty() || selects_all {
        // The next key may replace all that is selected.
        let mut undoer = state.undoer();
        undoer.add_undo(&(cursor, text.to_owned()));
        state.set_undoer(undoer);
    }
    state.store(ui.ctx(), id);
}

/// Input that would take a field's `text` past the limit is dropped whole, since a part of it could
/// mean something else.
fn limit(ui: &Ui, id: Id, text: &str, characters: usize) {
    let selection = TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
    let selected = selection.map_or(0, |range| range.slice_str(text).chars().count());
    let mut length = text.chars().count().saturating_sub(selected);
    let mut has_refused = false;
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let Some(more) = added_text(event) else { return true };
            let grown = length + more.chars().count();
            if grown > characters {
                has_refused = true;
                return false;
            }
            length = grown;
            true
        });
    });
    if has_refused {
        ui.data_mut(|data| data.insert_temp(Id::unique("refusal"), characters));
    }
}

fn added_text(event: &Event) -> Option<&str> {
    match event {
        Event::Paste(text)
        | Event::Text(text)
        | Event::Ime(ImeEvent::Commit(text) | ImeEvent::Preedit { text, .. }) => Some(text),
        _ => None,
    }
}

/// The limit that some field has just upheld.
pub fn take_refusal(ctx: &Context) -> Option<usize> {
    ctx.data_mut(|data| data.remove_temp(Id::unique("refusal")))
}

/// Takes text that is pasted on the page itself, and not into a field.
pub fn take_paste(ctx: &Context) -> Option<String> {
    if ctx.text_edit_focused() || ctx.memory(|memory| memory.top_modal_layer().is_some()) {
        return None;
    }
    let mut pasted = None;
    ctx.input_mut(|input| {
        input.events.retain_mut(|event| match event {
            Event::Paste(text) => {
                pasted = Some(std::mem::take(text));
                false
            }
            _ => true,
        });
    });
    pasted
}

/// What has been typed into a [`field`] and not yet entered.
#[derive(Clone, Default)]
struct Draft {
    /// The draft is dropped if the field's value changes under it.
    begun_on: String,
    text: String,
}

/// A field for a value that makes no sense while it is half typed, such as a number. Returns the
/// edited text on Enter or when the focus leaves; Escape discards it. All of it is selected when it
/// takes the focus.
pub fn field(
    ui: &mut Ui,
    name: &str,
    value: &str,
    width: f32,
    align: Align,
    characters: usize,
) -> Option<String> {
    let id = Id::unique(name);
    let mut text = match ui.data_mut(|data| data.remove_temp::<Draft>(id)) {
        Some(draft) if draft.begun_on == value => draft.text,
        _ => value.to_owned(),
    };
    let response = edit_line(ui, name, &mut text, width, align, characters);
    // If what was entered is refused, the focus comes back at once.
    if response.gained_focus() || response.lost_focus() {
        select_all(ui.ctx(), id, value);
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, Draft { begun_on: value.to_owned(), text }));
        return None;
    }
    let is_discarded = ui.input(|input| input.key_pressed(Key::Escape));
    (response.lost_focus() && text != value && !is_discarded).then_some(text)
}

/// A field for the user's own words. Returns the text after every change, so that none is lost
/// however the field goes away.
pub fn text_field(
    ui: &mut Ui,
    name: &str,
    value: &str,
    width: f32,
    characters: usize,
) -> Option<String> {
    let mut text = value.to_owned();
    edit_line(ui, name, &mut text, width, Align::LEFT, characters);
    (text != value).then_some(text)
}

/// A [`text_field`] for several lines, as wide as there is room. Past three lines it scrolls.
pub fn paragraph_field(ui: &mut Ui, name: &str, value: &str, characters: usize) -> Option<String> {
    let id = Id::unique(name);
    let mut text = value.to_owned();
    prepare_field(ui, id, &text, characters);
    let area = ScrollArea::vertical().id_salt(name).max_height(62.0).min_scrolled_height(62.0);
    let shown = area.show(ui, |ui| {
        // A line break is no text to `limit`, so the field has a limit of its own as well.
        let edit = TextEdit::multiline(&mut text).id(id).char_limit(characters);
        ui.add(edit.desired_rows(2).desired_width(f32::INFINITY).margin(5.0)).accessible_name(name)
    });
    note_field(ui.ctx(), shown.inner.rect);
    (text != value).then_some(text)
}

fn edit_line(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    width: f32,
    align: Align,
    characters: usize,
) -> Response {
    let id = Id::unique(name);
    prepare_field(ui, id, text, characters);
    let edit = single_line(text, id, width).align(Align2([align, Align::Center])).hint_text(name);
    let response = ui.add(edit).accessible_name(name);
    note_field(ui.ctx(), response.rect);

    // Digits that came in the same frame as the Enter were the field's, and are no picks.
    if response.lost_focus() {
        ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Text(_))));
    }
    response
}

fn single_line(text: &mut String, id: Id, width: f32) -> TextEdit<'_> {
    let edit = TextEdit::singleline(text).id(id).desired_width(width);
    edit.margin(vec2(6.0, 5.0)).min_size(vec2(0.0, 28.0))
}

pub fn select_all(ctx: &Context, id: Id, text: &str) {
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    state.cursor.set_char_range(Some(all));
    state.store(ctx, id);
}

/// Whether Enter has just ended the typing in this field.
pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// A field for a formula or its name, which edits `text` as it is typed. `find_flaw` gives the
/// character at which a text has a mistake. The word there is marked.
pub fn live_field(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    hint: &str,
    width: f32,
    find_flaw: impl Fn(&str) -> Option<usize>,
) -> Response {
    let id = Id::unique(name);
    prepare_field(ui, id, text, limits::FORMULA_CHARACTERS);
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
        let flaw = find_flaw(text.as_str());
        ui.painter().layout_job(with_flaw_marked(text.as_str(), flaw, &Palette::of(ui)))
    };
    let edit = single_line(text, id, width).hint_text(hint).layouter(&mut layouter);
    let response = ui.add(edit).accessible_name(name);
    note_field(ui.ctx(), response.rect);
    // The correction belongs in the field. Outside it, each key would be a shortcut or a move.
    if is_entered(&response) && find_flaw(text).is_some() {
        response.request_focus();
    }
    response
}

fn with_flaw_marked(text: &str, flaw: Option<usize>, palette: &Palette) -> LayoutJob {
    let word = flaw.and_then(|at| word_at(text, at)).unwrap_or(text.len()..text.len());
    let plain = TextFormat::simple(theme::regular(type_size::BODY), palette.ink);
    let marked = TextFormat {
        color: palette.error,
        underline: (2.0, palette.error).into(),
        ..plain.clone()
    };
    let mut job = LayoutJob::default();
    job.append(&text[..word.start], 0.0, plain.clone());
    job.append(&text[word.clone()], 0.0, marked);
    job.append(&text[word.end..], 0.0, plain);
    job
}

/// The bytes of the character with this index, and of the letters and digits that follow it.
fn word_at(text: &str, index: usize) -> Option<Range<usize>> {
    let mut characters = text.char_indices();
    let (start, _) = characters.nth(index)?;
    let after = characters.find(|(_, character)| !character.is_alphanumeric());
    Some(start..after.map_or(text.len(), |(end, _)| end))
}

/// A [`field`] for a number, which the up and down keys change by one.
pub fn number_field(ui: &mut Ui, name: &str, value: i64, width: f32) -> Option<String> {
    let mut nudge = 0;
    if ui.memory(|memory| memory.has_focus(Id::unique(name))) {
        ui.input_mut(|input| {
            nudge += input.count_and_consume_key(Modifiers::NONE, Key::ArrowUp) as i64;
            nudge -= input.count_and_consume_key(Modifiers::NONE, Key::ArrowDown) as i64;
        });
    }
    let typed =
        field(ui, name, &value.to_string(), width, Align::Center, limits::NUMBER_CHARACTERS);
    if typed.is_none() && nudge != 0 {
        return Some(value.saturating_add(nudge).to_string());
    }
    typed
}
