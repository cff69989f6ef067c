//! The frame loop: keys in, views drawn, requests carried out.

use std::{path::PathBuf, time::Instant};

use egui::{
    CentralPanel, Context, Frame, KeyboardShortcut, Margin, Panel, ScrollArea, ThemePreference, Ui,
    ViewportCommand, vec2,
};

use super::{
    State,
    commands::{FrameAction, with_lessons},
    export::{Export, Files, Import},
    help, keys, notices,
    notices::{Corner, Reply},
    placement, sidebar,
    state::AnyAction,
    top_bar,
};
use crate::{
    formats::answers::Source,
    game::input::excerpt,
    launch::Launch,
    lessons::{self, LessonAction, LessonRequest, editor::editor},
    session::{Action, Link, Notice, PrefsAction, Theme},
    text::{Language, t},
    views::common::{
        command::{AppRequest, Request},
        context::ViewContext,
    },
    widgets::{
        self, Zoom,
        theme::{self, Palette},
    },
    work::Folders,
};

/// The smallest page that the views are laid out for. A smaller one scrolls.
const SMALLEST_PAGE: egui::Vec2 = vec2(740.0, 528.0);
/// What a lesson's bar takes from that page.
const LESSON_BAR_HEIGHT: f32 = 50.0;

pub struct App {
    pub state: State,
    files: Files,
    /// The sheet that lies over the page.
    sheet: Option<OpenSheet>,
    /// What was asked for at the end of the last frame, for the page to see.
    zoom: Option<Zoom>,
    /// Whether a field had the focus in the last frame. The Escape that ends that is no shortcut.
    is_typing: bool,
    title_language: Language,
}

#[derive(Clone, Copy)]
enum OpenSheet {
    Help,
    LessonEditor,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch, folders: Option<Folders>) -> Self {
        theme::install_fonts(ctx);
        let waker = ctx.clone();
        let state = State::new(launch, folders, move || waker.request_repaint());
        let app = Self {
            state,
            files: Files::default(),
            sheet: None,
            zoom: None,
            is_typing: false,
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
        let pressed = self.take_keys(&ctx);
        let mut requests = Vec::new();
        if matches!(self.sheet, Some(OpenSheet::LessonEditor)) && !self.files.is_asking() {
            requests = keys::history_requests(&ctx, &self.state);
        }
        requests.extend(self.draw(ui));
        self.files.show(&ctx, &mut self.state);

        // Requests are carried out after the frame is drawn, so that quick work is done by the next
        // one and no frame shows a gap where its answer will be.
        for keys in pressed {
            if let Some(request) = keys::request(&self.state, keys) {
                self.carry_out(&ctx, request);
            }
        }
        for request in requests {
            self.carry_out(&ctx, request);
        }
        if let Some(limit) = widgets::take_refusal(&ctx) {
            self.state.apply(Action::Notify(Some(Notice::TooLong(limit))));
            ctx.request_repaint();
        }
        self.is_typing = ctx.text_edit_focused();
        self.apply_look(&ctx);
    }

    fn is_covered(&self) -> bool {
        self.sheet.is_some() || self.files.is_asking()
    }

    /// Returns the shortcuts that were pressed.
    fn take_keys(&self, ctx: &Context) -> Vec<KeyboardShortcut> {
        if !self.is_typing {
            keys::unify_layouts(ctx, self.state.workspace.current().has_board());
            keys::drop_repeats(ctx, &self.state);
        }
        widgets::drop_stray_typing(ctx);
        if self.is_covered() || self.is_typing {
            return Vec::new();
        }
        keys::pressed(ctx, &self.state)
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Request<FrameAction>> {
        let ctx = ui.ctx().clone();
        let takes_files = !self.is_covered();
        let session = self.state.session();
        ViewContext::gather(&self.state, session, |cx| {
            cx.zoom = self.zoom.take();
            if takes_files {
                open_dropped_files(&ctx, cx);
            }
            let mut corner = panels(ui, cx);
            if self.sheet.is_some() {
                corner = Corner::BelowSheet;
            }
            match notices::notice(
                &ctx,
                session.notice.as_ref(),
                &mut cx.memory.notice,
                self.is_typing,
                corner,
            ) {
                Some(Reply::Dismiss) => cx.send(Action::Notify(None)),
                Some(Reply::Undo) => cx.send(AppRequest::Undo),
                None => {}
            }
            let mut stays_open = false;
            match self.sheet {
                Some(OpenSheet::Help) => stays_open = help::show(&ctx, cx.view),
                Some(OpenSheet::LessonEditor) => {
                    let views = &cx.view.workspace.views;
                    let can_undo = cx.view.can_undo();
                    with_lessons(cx, |cx| stays_open = editor(&ctx, cx, views, can_undo));
                }
                None => {}
            }
            if !stays_open {
                self.sheet = None;
            }
        })
    }

    fn carry_out(&mut self, ctx: &Context, request: Request<FrameAction>) {
        match request {
            Request::App(request) => self.serve_any_view(ctx, request),
            Request::Own(FrameAction::ViewId(action)) => self.state.apply(action),
            Request::Own(FrameAction::Lessons(request)) => self.serve_lessons(request),
            Request::Own(FrameAction::Export(export)) => {
                self.files.export(ctx, &self.state, export)
            }
            Request::Own(FrameAction::FullScreen) => {
                let is_full = ctx.input(|input| input.viewport().fullscreen) == Some(true);
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Request::Own(FrameAction::Help) => self.sheet = Some(OpenSheet::Help),
        }
        ctx.request_repaint();
    }

    fn serve_any_view(&mut self, ctx: &Context, request: AppRequest) {
        match request {
            AppRequest::Act(action) => self.state.apply(action),
            AppRequest::Open(link) => self.state.apply(link),
            AppRequest::Zoom(zoom) => self.zoom = Some(zoom),
            AppRequest::Save(id) => self.files.export(ctx, &self.state, Export::Data(id)),
            AppRequest::ChooseAnswers => self.files.open(&self.state, Import::Answers),
            AppRequest::CopyCode => {
                let code = self.state.session().game().position().to_string();
                self.state.apply(Action::Notify(Some(Notice::CodeCopied(excerpt(&code)))));
                ctx.copy_text(code);
            }
            AppRequest::Undo => self.state.apply(AnyAction::Undo),
            AppRequest::Redo => self.state.apply(AnyAction::Redo),
            AppRequest::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
        }
    }

    fn serve_lessons(&mut self, request: LessonRequest) {
        match request {
            LessonRequest::Act(action) => self.state.apply(action),
            LessonRequest::OpenEditor => self.sheet = Some(OpenSheet::LessonEditor),
            LessonRequest::ChooseFileToTeach => self.files.open(&self.state, Import::Lesson),
            LessonRequest::ChooseFileToEdit => self.files.open(&self.state, Import::LessonToEdit),
            LessonRequest::SaveOwn => self.files.save_lesson(&mut self.state),
            LessonRequest::SaveHandout(handout, lesson) => {
                self.files.save_handout(&mut self.state, handout, &lesson);
            }
        }
    }

    fn apply_look(&self, ctx: &Context) {
        let prefs = &self.state.session().prefs;
        theme::apply(ctx, prefs.projector);
        ctx.set_theme(match prefs.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        placement::scale(ctx, prefs.projector);
    }
}

/// One TOML file is a lesson. Anything else is answers to be marked.
fn open_dropped_files(ctx: &Context, cx: &mut ViewContext<'_, State>) {
    let paths: Vec<PathBuf> = ctx
        .input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    match &paths[..] {
        [] => {}
        [path] if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) => {
            cx.act(LessonRequest::Act(LessonAction::Open(path.clone())));
        }
        _ => cx.send(Link::Mark(Source::Paths(paths))),
    }
}

/// The bars, the sidebar and the page. Returns where a notice is least in their way.
fn panels(ui: &mut Ui, cx: &mut ViewContext<'_, State>) -> Corner {
    let state = cx.view;
    let palette = Palette::of(ui);
    let bar = Frame::new().fill(palette.panel);
    let top_bar = Panel::top("top bar").frame(bar.inner_margin(Margin::symmetric(16, 9)));
    top_bar.show(ui, |ui| top_bar::show(ui, cx));
    if let Some(teaching) = &state.lessons.teaching {
        let lesson_bar = Panel::top("lesson").frame(bar.inner_margin(Margin::symmetric(16, 3)));
        lesson_bar.show(ui, |ui| with_lessons(cx, |cx| lessons::bar::bar(ui, cx, teaching)));
    }
    notices::storage_errors(ui, &state.storage_errors());
    if let Some(teaching) = &state.lessons.teaching
        && cx.session.lesson.is_some_and(|lesson| lesson.shows_notes)
    {
        lessons::text::notes(ui, teaching.stop());
    }
    let mut corner = Corner::TopOfPage(ui.available_rect_before_wrap());
    if !cx.session.prefs.projector && sidebar::is_offered(state) {
        corner = Corner::FootOfSidebar;
        let panel = Panel::left("sidebar").resizable(false).exact_size(sidebar::WIDTH);
        panel.frame(bar).show(ui, |ui| sidebar::show(ui, cx));
    }
    let background = Frame::new().fill(palette.page).inner_margin(Margin::same(12));
    CentralPanel::no_frame().frame(background).show(ui, |ui| page(ui, cx));
    corner
}

fn page(ui: &mut Ui, cx: &mut ViewContext<'_, State>) {
    let State { workspace, lessons, .. } = cx.view;
    if let Some(stop) = lessons.text_on_screen(cx.session) {
        let (_, page) = ui.allocate_space(ui.available_size());
        lessons::text::text_page(ui, page, stop);
        return;
    }
    let mut smallest = SMALLEST_PAGE;
    if lessons.teaching.is_some() {
        smallest.y -= LESSON_BAR_HEIGHT;
    }
    let room = ui.available_size();
    let size = room.max(smallest);
    ScrollArea::new([size.x > room.x, size.y > room.y]).show(ui, |ui| {
        let (_, page) = ui.allocate_space(size);
        let shown = ui.push_id(workspace.view(), |ui| {
            workspace.current().page(ui, page, cx.session, cx.zoom)
        });
        cx.pass_on(shown.inner);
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
            self.state.apply(PrefsAction::SetWindow(window));
        }
        if self.title_language != Language::current() {
            self.title_language = Language::current();
            ui.send_viewport_cmd(ViewportCommand::Title(t!("app-title")));
        }
    }
}
