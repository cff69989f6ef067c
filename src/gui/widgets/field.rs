//! Text fields. Each has a limit, since laying out text costs hundreds of bytes a character.

use egui::{
    Align, Context, Event, Id, ImeEvent, Key, Modifiers, Response, TextBuffer, TextEdit,
    TextFormat, Ui,
    text::{CCursor, CCursorRange, LayoutJob},
    vec2,
};

use crate::{
    game::limits,
    gui::theme::{self, Palette},
};

/// Call this before a field is laid out. Input that would take its `text` past the limit is
/// dropped whole, since a part of it could mean something else.
pub fn limit(ui: &Ui, id: Id, text: &str, characters: usize) {
    if !ui.memory(|memory| memory.has_focus(id)) {
        return;
    }
    let selection = TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
    let mut length = text
        .chars()
        .count()
        .saturating_sub(selection.map_or(0, |range| range.slice_str(text).chars().count()));
    let mut refused = false;
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let (Event::Paste(more)
            | Event::Text(more)
            | Event::Ime(ImeEvent::Commit(more) | ImeEvent::Preedit { text: more, .. })) = event
            else {
                return true;
            };
            let grown = Some(length + more.chars().count()).filter(|&grown| grown <= characters);
            (length, refused) = (grown.unwrap_or(length), refused || grown.is_none());
            grown.is_some()
        })
    });
    if refused {
        ui.data_mut(|data| data.insert_temp(Id::unique("refusal"), characters));
    }
}

/// The limit that some field has just upheld.
pub fn take_refusal(ctx: &Context) -> Option<usize> {
    ctx.data_mut(|data| data.remove_temp(Id::unique("refusal")))
}

/// Takes text that is pasted on the page itself, or that has more bytes than a field would hold.
pub fn take_paste(ctx: &Context, field_bytes: usize) -> Option<String> {
    let (typing, in_dialog) =
        (ctx.text_edit_focused(), ctx.memory(|memory| memory.top_modal_layer().is_some()));
    let is_ours = |event: &mut Event| matches!(event, Event::Paste(text) if !in_dialog && (!typing || text.len() > field_bytes));
    let taken = ctx.input_mut(|input| input.events.extract_if(.., is_ours).last());
    if let Event::Paste(text) = taken? { Some(text) } else { None }
}

/// A field that shows `value`, with all of it selected when it takes the focus. Returns the edited
/// text on Enter or when the focus leaves; Escape discards it.
pub fn field(
    ui: &mut Ui,
    name: &str,
    value: &str,
    width: f32,
    align: Align,
    characters: usize,
) -> Option<String> {
    let id = Id::unique(name);
    // A draft holds only for the value that it was begun on.
    let draft =
        ui.data_mut(|data| data.remove_temp::<(String, String)>(id)).filter(|(of, _)| of == value);
    let mut text = draft.map_or_else(|| value.to_owned(), |(_, text)| text);
    limit(ui, id, &text, characters);
    let edit =
        TextEdit::singleline(&mut text).id(id).desired_width(width).min_size(vec2(0.0, 28.0));
    let response = ui
        .add(edit.margin(vec2(6.0, 5.0)).align(egui::Align2([align, Align::Center])))
        .accessible_name(name);
    if response.gained_focus() {
        select_all(ui.ctx(), id, &text);
    }
    let entered =
        response.lost_focus() && text != value && !ui.input(|input| input.key_pressed(Key::Escape));
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, (value.to_owned(), text.clone())));
    }
    entered.then_some(text)
}

pub fn select_all(ctx: &Context, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        CCursor::new(0),
        CCursor::new(text.chars().count()),
    )));
    state.store(ctx, id);
}

/// A field for a formula or its name, which edits `text` as it is typed. The word at the
/// character `flaw` is marked.
pub fn live_field(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    hint: &str,
    width: f32,
    flaw: Option<usize>,
) -> Response {
    let (id, palette) = (Id::unique(name), Palette::of(ui));
    limit(ui, id, text, limits::FORMULA_CHARACTERS);
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
        let (text, plain) = (text.as_str(), TextFormat::simple(theme::regular(14.0), palette.ink));
        let start =
            flaw.and_then(|at| text.char_indices().nth(at)).map_or(text.len(), |(start, _)| start);
        let end = text[start..]
            .char_indices()
            .skip(1)
            .find(|(_, c)| !c.is_alphanumeric())
            .map_or(text.len(), |(end, _)| start + end);
        let mut job = LayoutJob::default();
        job.append(&text[..start], 0.0, plain.clone());
        job.append(
            &text[start..end],
            0.0,
            TextFormat {
                color: palette.error,
                underline: (2.0, palette.error).into(),
                ..plain.clone()
            },
        );
        job.append(&text[end..], 0.0, plain);
        ui.painter().layout_job(job)
    };
    let edit = TextEdit::singleline(text)
        .id(id)
        .hint_text(hint)
        .desired_width(width)
        .layouter(&mut layouter);
    ui.add(edit.margin(vec2(6.0, 5.0)).min_size(vec2(0.0, 28.0))).accessible_name(name)
}

/// A [`field`] for a number, which the up and down keys change by one.
pub fn number_field(ui: &mut Ui, name: &str, value: i64) -> Option<String> {
    let focused = ui.memory(|memory| memory.has_focus(Id::unique(name)));
    let presses = |key| {
        if focused {
            ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as i64
        } else {
            0
        }
    };
    let nudge = presses(Key::ArrowUp) - presses(Key::ArrowDown);
    let typed = field(ui, name, &value.to_string(), 60.0, Align::Center, limits::NUMBER_CHARACTERS);
    typed.or((nudge != 0).then(|| value.saturating_add(nudge).to_string()))
}
