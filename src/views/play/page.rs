//! The page, in a game and in practice: the board, a message beside the running sum, and the controls.

use egui::{Color32, Key, Label, Rect, RichText, Ui, vec2};

use crate::{
    document::ViewId,
    session::Session,
    text::{card::Detail, name, t, wording},
    views::common::{
        board::{show_board, show_heading, work_or_reason},
        command::{Command, bare},
        context::UiContext,
        parts::show_sum,
        request::Request,
        status::work_status,
    },
    widgets::{
        self, BoardFace, BoardInput, BoardPlaces, CardFace, Cut, GAP, TileAccess, panel, row,
        theme::{self, Palette, type_size},
    },
};

/// Whatever the dark button in the message does.
pub const GO_ON: Command = Command::new("go-on", &[bare(Key::Space)]);

const ROW_HEIGHT: f32 = 28.0;
/// That of the controls' panel, with nothing below its first row.
const SHORT_CONTROLS: f32 = ROW_HEIGHT + 20.0;
/// That of a message below a card.
const SMALL_MESSAGE: f32 = 52.0;

/// Adds buttons or remarks to a row.
pub type Row<'a> = &'a dyn Fn(&mut Ui, &mut UiContext<'_>);

pub struct Page<'a> {
    pub face: BoardFace,
    pub heading_buttons: Row<'a>,
    /// They stand below the headline, unless there is work on the board to report.
    pub remarks: String,
    /// It takes the room of the sum and most of the message's, so nothing moves when it appears.
    pub card: Option<CardFace>,
    pub message: Message,
    pub message_buttons: Row<'a>,
    /// Whether the controls have nothing below their first row.
    pub has_few_controls: bool,
}

impl Page<'_> {
    /// Leaves in `page` the room for the controls. Returns what the user has done to the board.
    pub fn show(mut self, ui: &mut Ui, page: &mut Rect, cx: &mut UiContext<'_>) -> Vec<BoardInput> {
        // A game and the levels get the same, so the switch between them stays under the pointer.
        let usual = (page.height() * 0.17).clamp(98.0, 136.0).round();
        let mut height = page.height() - BoardPlaces::height_on(*page) - GAP;
        if !cx.session.is_quiet() {
            height -= GAP + if self.has_few_controls { SHORT_CONTROLS } else { usual };
        }
        if self.card.is_some() {
            self.face.height_below = GAP + height;
        }
        let places = BoardPlaces::cut_from(ui, page, self.face.height_below);
        show_heading(ui, places.heading, cx, &self.face, self.heading_buttons, |ui, cx| {
            // A message that is still being worked out reports the work itself.
            if self.message.text.is_some() && !work_or_reason(ui, cx) && !self.remarks.is_empty() {
                widgets::note(ui, self.remarks);
            }
        });
        let inputs = show_board(ui, &places, cx, &self.face);
        if let Some(card) = self.card {
            let mut rect = places.below;
            let scale = scale(rect);
            let strip = rect.cut_bottom(SMALL_MESSAGE * scale, 6.0);
            self.message.show_small(ui, strip, cx, self.message_buttons);
            card.show(ui, rect, places.tile_grid(cx.session.rules().max()), Detail::Usual, scale);
        } else {
            let rect = page.cut_top(height, GAP);
            let mut inside = panel(ui, rect);
            // A board on which nothing can be played has no sum to say.
            if self.face.turn != TileAccess::Closed || !self.face.position.played().is_empty() {
                show_sum(ui, &mut inside, &self.face.position);
            }
            self.message.show(ui, inside, cx, scale(rect), self.message_buttons);
        }
        inputs
    }
}

/// Whatever the user most needs to know.
#[derive(Default)]
pub struct Message {
    pub title: String,
    /// `None` while it is being worked out.
    pub text: Option<String>,
    pub news: News,
}

#[derive(Clone, Copy, Default)]
pub enum News {
    #[default]
    Plain,
    Right,
    Wrong,
}

impl Message {
    pub fn new(title: String, text: String) -> Self {
        Self { title, text: Some(text), news: News::Plain }
    }

    /// Adds a sentence, once there is a text.
    pub fn add(&mut self, sentence: String) {
        self.text = self.text.take().map(|text| wording::sentences([text, sentence]));
    }

    fn show(&self, ui: &mut Ui, rect: Rect, cx: &mut UiContext<'_>, scale: f32, buttons: Row<'_>) {
        let size = vec2(rect.width(), rect.height().min(176.0 * scale));
        let mut inside = Rect::from_center_size(rect.center(), size);
        let palette = Palette::of(ui);
        let title = RichText::new(self.signed_title())
            .font(theme::bold((type_size::TITLE * scale).floor()))
            .color(self.color(&palette).unwrap_or(palette.ink));
        row(ui, inside.cut_top(ROW_HEIGHT * scale, 2.0), |ui| ui.add(Label::new(title).truncate()));
        let button_row = inside.cut_bottom(ROW_HEIGHT, 4.0);
        self.show_text(ui, inside, cx, "", type_size::HEADING * scale);
        row(ui, button_row, |ui| buttons(ui, cx));
    }

    /// As a strip below a card.
    fn show_small(&self, ui: &mut Ui, rect: Rect, cx: &mut UiContext<'_>, buttons: Row<'_>) {
        let palette = Palette::of(ui);
        let color = self.color(&palette).unwrap_or(palette.muted);
        ui.painter().rect_filled(rect, 7.0, palette.wash_of(color));

        let inside = rect.shrink2(vec2(12.0, 3.0));
        let buttons_left = row(ui, inside, |ui| {
            widgets::at_right(ui, "go on", |ui| {
                let left = ui.cursor().left();
                buttons(ui, cx);
                left
            })
        });
        let size = type_size::LEAD * rect.height() / SMALL_MESSAGE;
        self.show_text(ui, inside.with_max_x(buttons_left - GAP), cx, &self.signed_title(), size);
    }

    /// While there is no text, the work for it stands in its place.
    fn show_text(&self, ui: &mut Ui, rect: Rect, cx: &mut UiContext<'_>, title: &str, size: f32) {
        if let Some(text) = &self.text {
            widgets::fitted_paragraph(ui, rect, title, text, size);
        } else {
            row(ui, rect, |ui| work_status(ui, cx));
        }
    }

    /// Colour is never the only cue.
    fn signed_title(&self) -> String {
        match self.news {
            News::Plain => self.title.clone(),
            News::Right => format!("✓ {}", self.title),
            News::Wrong => format!("✗ {}", self.title),
        }
    }

    /// The players' colours would make second's win look like first's slip.
    fn color(&self, palette: &Palette) -> Option<Color32> {
        match self.news {
            News::Plain => None,
            News::Right => Some(palette.right),
            News::Wrong => Some(palette.error),
        }
    }
}

/// The projector has no sidebar to say the rules.
pub fn how_to_play(session: &Session) -> String {
    if session.prefs.projector { wording::rules(session.rules()) } else { t!("how-to-pick") }
}

/// How much larger than usual the type is in this room.
fn scale(room: Rect) -> f32 {
    (room.height() / 230.0).min(room.width() / 800.0).clamp(1.0, 1.4)
}

/// The panel of controls, with the switch, a `note` and the menu. Returns the room below that row.
pub fn show_controls(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut UiContext<'_>,
    current: ViewId,
    note: Option<String>,
    more: impl FnOnce(&mut Ui, &mut UiContext<'_>),
) -> Rect {
    const MENU_WIDTH: f32 = 90.0;
    let mut rect = panel(ui, rect);
    let top = rect.cut_top(ROW_HEIGHT, 6.0);
    row(ui, top.with_max_x(top.right() - MENU_WIDTH), |ui| {
        let pages = [ViewId::Play, ViewId::Practice].map(|page| (page, name("page", page)));
        if let Some(page) = widgets::segmented(ui, pages, current) {
            cx.request(Request::Open(page));
        }
        if let Some(note) = note {
            ui.add_space(GAP);
            widgets::note(ui, note);
        }
    });
    row(ui, top, |ui| {
        widgets::at_right(ui, "more", |ui| widgets::menu(ui, &t!("play-more"), |ui| more(ui, cx)));
    });
    rect
}
