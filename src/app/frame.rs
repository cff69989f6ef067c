//! The frame loop: keys in, views drawn, requests carried out.

use std::{collections::HashMap, mem, path::PathBuf, time::Instant};

use egui::{
    CentralPanel, Context, Frame, Id, Key, KeyboardShortcut, Margin, Panel, ScrollArea,
    ThemePreference, Ui, ViewportCommand, vec2,
};

use super::{
    State,
    commands::{self, FULL_SCREEN, HELP},
    export::{Files, Import},
    help, keys,
    notices::{self, Corner, Reply, ShownNotice},
    placement, sidebar,
    top_bar::{self, OnScreen},
};
use crate::{
    document::ViewId,
    formats::{answers::Source, settings::Theme},
    game::input::excerpt,
    launch::Launch,
    lessons::{
        self,
        commands::{OPEN_LESSON, SAVE_LESSON},
    },
    session::{Notice, Session},
    text::{Language, t},
    views::common::{
        board::MOVE_BACK,
        command::{COPY_CODE, PASTE, Shortcut, UNDO},
        context::UiContext,
        request::Request,
    },
    widgets::{
        self,
        theme::{self, Medium, Palette},
    },
    work::{Folders, StorageError},
};

/// The smallest page that the views are laid out for. A smaller one scrolls.
const SMALLEST_PAGE: egui::Vec2 = vec2(740.0, 528.0);
/// What a lesson's bar takes from that page.
const LESSON_BAR_HEIGHT: f32 = 50.0;
/// The least that a page saves without its controls.
const CONTROLS_HEIGHT: f32 = 36.0;

pub struct App {
    pub state: State,
    files: Files,
    is_help_open: bool,
    notice: ShownNotice,
    /// What the user calls each view's figures.
    own_titles: HashMap<ViewId, String>,
    /// The field that had the focus in the last frame. The Escape that ends that is no shortcut.
    typing_in: Option<Id>,
    /// Whether it had the focus in the frame before too.
    is_in_same_field: bool,
    title_language: Language,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch, folders: Option<Folders>) -> Self {
        theme::install_fonts(ctx);
        // Its own keys would forget the size at the next start, and whenever the window is resized.
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let waker = ctx.clone();
        let state = State::new(launch, folders, move || waker.request_repaint());
        let app = Self {
            state,
            files: Files::default(),
            is_help_open: false,
            notice: ShownNotice::default(),
            own_titles: HashMap::new(),
            typing_in: None,
            is_in_same_field: false,
            title_language: Language::current(),
        };
        app.apply_look(ctx);
        app
    }

    /// Whether any work is going on in the background.
    pub fn is_busy(&self) -> bool {
        self.state.workspace.is_busy() || self.files.is_busy()
    }

    /// Takes in the news, and schedules the next frame if time alone will call for one.
    pub fn tick(&mut self, ctx: &Context) {
        self.files.poll(&mut self.state);
        if let Some(wait) = self.state.tick(Instant::now()) {
            ctx.request_repaint_after(wait);
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if !keys::is_gesture_going_on(&ctx, self.is_in_same_field) {
            self.state.workspace.session.end_step();
        }
        self.state.workspace.begin_page();
        let shortcuts = commands::on_screen(&self.state);
        let pressed = self.take_keys(&ctx, &shortcuts);
        let scene = self.state.workspace.current().scene();
        let is_entered =
            self.typing_in.is_some() && ctx.input(|input| input.key_pressed(Key::Enter));
        if is_entered {
            self.state.workspace.session.notice.take_if(|notice| notice.is_refusal());
        }
        let requests = self.draw(ui, &shortcuts);
        self.files.show(&ctx, &mut self.state);
        self.state.workspace.session.end_reading();

        let has_other_scene = scene != self.state.workspace.current().scene();
        if has_other_scene || !pressed.is_empty() || !requests.is_empty() {
            self.carry_out(&ctx, &pressed, requests);
        }
        // The correction belongs in the field. Outside it, each key would be a shortcut or a move.
        if is_entered
            && let Some(field) = self.typing_in
            && self.state.session().notice.as_ref().is_some_and(Notice::is_refusal)
        {
            ctx.memory_mut(|memory| memory.request_focus(field));
        }
        if let Some(limit) = widgets::take_refusal(&ctx) {
            self.state.workspace.session.notice = Some(Notice::TooLong(limit));
            ctx.request_repaint();
        }
        let field = if ctx.text_edit_focused() { ctx.memory(egui::Memory::focused) } else { None };
        self.is_in_same_field = field.is_some() && field == self.typing_in;
        self.typing_in = field;
        self.apply_look(&ctx);
    }

    fn has_sheet(&self) -> bool {
        self.is_help_open || self.state.editor.is_open
    }

    /// Returns the keys of commands that were pressed.
    fn take_keys(&self, ctx: &Context, shortcuts: &[Shortcut]) -> Vec<KeyboardShortcut> {
        let is_typing = self.typing_in.is_some();
        if is_typing {
            keys::drop_repeats_of_undo(ctx);
        } else {
            let has_board = shortcuts.iter().any(|shortcut| shortcut.command == MOVE_BACK);
            keys::unify_layouts(ctx, has_board);
            keys::drop_repeats(ctx, shortcuts);
        }
        widgets::drop_stray_typing(ctx);
        if is_typing || self.is_help_open || self.files.is_asking() {
            Vec::new()
        } else if self.state.editor.is_open {
            keys::pressed(ctx, &commands::of_history(&self.state))
        } else {
            keys::pressed(ctx, shortcuts)
        }
    }

    fn draw(&mut self, ui: &mut Ui, shortcuts: &[Shortcut]) -> Vec<Request> {
        let ctx = ui.ctx().clone();
        let has_sheet = self.has_sheet();
        let storage_errors = self.state.storage_errors();
        let State { workspace, teaching, editor, .. } = &mut self.state;
        let view_id = workspace.view();
        let (views, mut cx) = workspace.for_ui(shortcuts);
        if !has_sheet && !self.files.is_asking() {
            open_dropped_files(&ctx, &mut cx);
        }
        let mut on_screen = OnScreen {
            view_id,
            view: views.get_mut(view_id),
            teaching: teaching.as_ref(),
            own_title: self.own_titles.entry(view_id).or_default(),
        };
        let mut corner = panels(ui, &mut on_screen, &mut cx, &storage_errors);
        if has_sheet {
            corner = Corner::BelowSheet;
        }
        let notice = cx.session.notice.as_ref();
        match notices::notice(&ctx, notice, &mut self.notice, self.typing_in.is_some(), corner) {
            Some(Reply::Dismiss) => cx.change(|session| session.notice = None),
            Some(Reply::Undo) => cx.run(UNDO),
            None => {}
        }
        if editor.is_open {
            editor.show(&ctx, &mut cx, views);
        }
        let requests = cx.into_requests();
        if self.is_help_open {
            self.is_help_open = help::show(&ctx, &self.state);
        }
        requests
    }

    fn carry_out(&mut self, ctx: &Context, pressed: &[KeyboardShortcut], requests: Vec<Request>) {
        for (index, &keys) in pressed.iter().enumerate() {
            // In a slow frame several presses may have come, and each acts on what the last has left.
            if index > 0 {
                self.state.workspace.session.end_step();
            }
            let shortcuts = if self.state.editor.is_open {
                commands::of_history(&self.state)
            } else {
                commands::on_screen(&self.state)
            };
            if let Some(command) = keys::command(&shortcuts, keys) {
                self.state.request(Request::Run(command));
            }
        }
        self.state.request_all(requests);
        for request in mem::take(&mut self.state.for_window) {
            self.use_window(ctx, request);
        }
        ctx.request_repaint();
    }

    /// Carries out a request that the state has passed on.
    fn use_window(&mut self, ctx: &Context, request: Request) {
        let state = &mut self.state;
        match request {
            Request::Export(id, format) => {
                let own_title = self.own_titles.entry(state.workspace.view()).or_default();
                self.files.export(ctx, state, id, format, own_title);
            }
            Request::SaveHandout(handout, lesson) => {
                self.files.save_handout(state, handout, &lesson)
            }
            Request::ChooseAnswers => self.files.open(state, Import::Answers),
            Request::ChooseLessonToEdit => self.files.open(state, Import::LessonToEdit),
            Request::Run(OPEN_LESSON) => self.files.open(state, Import::Lesson),
            Request::Run(SAVE_LESSON) => self.files.save_lesson(state),
            Request::Run(HELP) => self.is_help_open = true,
            Request::Run(FULL_SCREEN) => {
                let is_full = ctx.input(|input| input.viewport().fullscreen) == Some(true);
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Request::Run(COPY_CODE) => {
                let code = state.session().game().position().to_string();
                state.workspace.session.notice = Some(Notice::CodeCopied(excerpt(&code)));
                ctx.copy_text(code);
            }
            Request::Run(PASTE) => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            _ => {}
        }
    }

    fn apply_look(&self, ctx: &Context) {
        let prefs = &self.state.session().prefs;
        theme::apply(ctx, medium(self.state.session()));
        ctx.set_theme(match prefs.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        placement::scale(ctx, prefs.projector, prefs.size_steps);
    }
}

pub fn medium(session: &Session) -> Medium {
    if session.prefs.projector { Medium::Projector } else { Medium::Screen }
}

/// One TOML file is a lesson. Anything else is answers to be marked.
fn open_dropped_files(ctx: &Context, cx: &mut UiContext<'_>) {
    let paths: Vec<PathBuf> = ctx
        .input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    match &paths[..] {
        [] => {}
        [path] if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) => {
            cx.request(Request::TeachLesson(path.clone()));
        }
        _ => cx.request(Request::Mark(Source::Paths(paths))),
    }
}

/// The bars, the sidebar and the page. Returns where a notice is least in their way.
fn panels(
    ui: &mut Ui,
    on_screen: &mut OnScreen<'_>,
    cx: &mut UiContext<'_>,
    storage_errors: &[StorageError],
) -> Corner {
    let palette = Palette::of(ui);
    let plain = Frame::new().fill(palette.panel);
    let top_bar = Panel::top("top bar").frame(plain.inner_margin(Margin::symmetric(16, 9)));
    let lesson_bar = Panel::top("lesson").frame(plain.inner_margin(Margin::symmetric(16, 3)));
    match on_screen.teaching {
        None => {
            top_bar.show(ui, |ui| top_bar::show(ui, on_screen, cx));
        }
        // The lesson's bar has the menu's button, which must not move when the other bar opens.
        Some(teaching) if cx.session.prefs.projector => {
            lesson_bar.show(ui, |ui| lessons::bar::bar(ui, cx, teaching));
            if cx.session.shows_menu {
                top_bar.show(ui, |ui| top_bar::show(ui, on_screen, cx));
            }
        }
        Some(teaching) => {
            top_bar.show(ui, |ui| top_bar::show(ui, on_screen, cx));
            lesson_bar.show(ui, |ui| lessons::bar::bar(ui, cx, teaching));
        }
    }
    notices::storage_errors(ui, storage_errors);
    if let Some(teaching) = on_screen.teaching
        && cx.session.lesson.is_some_and(|lesson| lesson.shows_notes)
    {
        lessons::text::notes(ui, teaching.stop(), cx.session);
    }
    let mut corner = Corner::TopOfPage(ui.available_rect_before_wrap());
    if !cx.session.prefs.projector && sidebar::is_offered(on_screen.view, cx) {
        corner = Corner::FootOfSidebar;
        let panel = Panel::left("sidebar").resizable(false).exact_size(widgets::SIDEBAR_WIDTH);
        panel.frame(plain).show(ui, |ui| sidebar::show(ui, on_screen.view, cx));
    }
    let background = Frame::new().fill(palette.page).inner_margin(Margin::same(12));
    CentralPanel::no_frame().frame(background).show(ui, |ui| page(ui, on_screen, cx));
    corner
}

fn page(ui: &mut Ui, on_screen: &mut OnScreen<'_>, cx: &mut UiContext<'_>) {
    if let Some(stop) = on_screen.teaching.and_then(|teaching| teaching.text_on_screen(cx.session))
    {
        let (_, page) = ui.allocate_space(ui.available_size());
        lessons::text::text_page(ui, page, stop);
        return;
    }
    let mut smallest = SMALLEST_PAGE;
    if on_screen.teaching.is_some() {
        smallest.y -= LESSON_BAR_HEIGHT;
    }
    if cx.session.is_quiet() {
        smallest.y -= CONTROLS_HEIGHT;
    }
    let room = ui.available_size();
    let size = room.max(smallest);
    ScrollArea::new([size.x > room.x, size.y > room.y]).show(ui, |ui| {
        let (_, page) = ui.allocate_space(size);
        ui.push_id(on_screen.view_id, |ui| on_screen.view.ui(ui, page, cx));
    });
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.tick(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.files.dialog.get_or_insert_with(|| rfd::FileDialog::new().set_parent(frame));
        self.show(ui);
        if let Some(window) = placement::changed(ui.ctx(), self.state.session().prefs.window) {
            self.state.change(|session| session.prefs.window = Some(window));
        }
        if self.title_language != Language::current() {
            self.title_language = Language::current();
            ui.send_viewport_cmd(ViewportCommand::Title(t!("app-title")));
        }
    }
}
