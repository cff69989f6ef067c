//! The frame loop: keys in, views drawn, requests carried out.

use std::{mem, path::PathBuf, time::Instant};

use egui::{
    CentralPanel, Context, Frame, Margin, Panel, ScrollArea, ThemePreference, Ui, ViewportCommand,
    vec2,
};

use super::{
    export::{Export, Files},
    help, keys, notices, placement, sidebar, top_bar,
};
use crate::{
    formats::answers::Source,
    game::input::excerpt,
    launch::Launch,
    lessons::{LessonAction, menu as lessons},
    session::{Action, Notice, PrefsAction, State, Theme},
    text::{Language, t},
    views::{
        check::logic::CheckAction,
        common::{
            command::{Command, Request},
            context::ViewContext,
        },
        view_ui,
    },
    widgets::{
        self,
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
    /// The commands that were run at the end of the last frame, for the view to see.
    last_commands: Vec<Command>,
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
            last_commands: Vec::new(),
            is_typing: false,
            title_language: Language::current(),
        };
        app.apply_look(ctx);
        app
    }

    /// Whether any work is going on in the background.
    pub fn is_busy(&self) -> bool {
        self.state.is_busy() || self.files.is_busy()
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
        let mut cx = ViewContext::new(&self.state);
        cx.last_commands = mem::take(&mut self.last_commands);
        self.take_input(&ctx, &mut cx);

        let export = panels(ui, &mut cx);
        if notices::notice(&ctx, self.state.notice.as_ref(), self.is_typing) {
            cx.act(Action::Notify(None));
        }
        let stays_open = match self.sheet {
            Some(OpenSheet::Help) => help::show(&ctx),
            Some(OpenSheet::LessonEditor) => lessons::editor(&ctx, &mut cx),
            None => false,
        };
        if !stays_open {
            self.sheet = None;
        }
        let mut requests = cx.requests;
        self.files.show(&ctx, &mut self.state);
        if let Some(limit) = widgets::take_refusal(&ctx) {
            requests.push(Request::Act(Action::Notify(Some(Notice::TooLong(limit)))));
        }

        // Requests are carried out after the frame is drawn, so that quick work is done by the next
        // one and no frame shows a gap where its answer will be.
        if let Some(export) = export {
            self.files.export(&ctx, &self.state, export);
            ctx.request_repaint();
        }
        for request in requests {
            self.carry_out(&ctx, request);
            ctx.request_repaint();
        }
        self.is_typing = ctx.text_edit_focused();
        self.apply_look(&ctx);
    }

    fn take_input(&self, ctx: &Context, cx: &mut ViewContext<'_>) {
        if !self.is_typing {
            keys::follow_layout(ctx, self.state.screen.view);
            keys::drop_repeats(ctx, &self.state);
        }
        widgets::drop_stray_typing(ctx);
        if self.sheet.is_some() || self.files.is_asking() {
            return;
        }
        if !self.is_typing {
            for command in keys::pressed(ctx, &self.state) {
                cx.run(command);
            }
        }
        if let Some(action) = open_dropped_files(ctx) {
            cx.act(action);
        }
    }

    fn carry_out(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Act(action) => self.state.apply(action),
            Request::Run(command) => {
                if let Some(request) = (command.request)(&self.state) {
                    self.last_commands.push(command);
                    self.carry_out(ctx, request);
                }
            }
            Request::LeaveToView => {}
            Request::Save(file) => self.files.export(ctx, &self.state, Export::Data(file)),
            Request::SaveLesson => self.files.save_lesson(&mut self.state),
            Request::SaveHandout(handout, lesson) => {
                self.files.save_handout(&mut self.state, handout, lesson);
            }
            Request::Open(import) => self.files.open(&self.state, import),
            Request::CopyCode => {
                let code = self.state.game().position().to_string();
                self.state.apply(Action::Notify(Some(Notice::CodeCopied(excerpt(&code)))));
                ctx.copy_text(code);
            }
            Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Request::FullScreen => {
                let is_full = ctx.input(|input| input.viewport().fullscreen) == Some(true);
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Request::Help => self.sheet = Some(OpenSheet::Help),
            Request::EditLesson => self.sheet = Some(OpenSheet::LessonEditor),
        }
    }

    fn apply_look(&self, ctx: &Context) {
        let prefs = &self.state.prefs;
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
fn open_dropped_files(ctx: &Context) -> Option<Action> {
    let paths: Vec<PathBuf> = ctx
        .input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    match &paths[..] {
        [] => None,
        [path] if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) => {
            Some(LessonAction::Open(path.clone()).into())
        }
        _ => Some(CheckAction::Mark(Source::Paths(paths)).into()),
    }
}

/// The bars, the sidebar and the page. Returns the export that was chosen.
fn panels(ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<Export> {
    let state = cx.state;
    let palette = Palette::of(ui);
    let bar = Frame::new().fill(palette.panel);
    let top_bar = Panel::top("top bar").frame(bar.inner_margin(Margin::symmetric(16, 9)));
    let export = top_bar.show(ui, |ui| top_bar::show(ui, cx)).inner;
    if let Some(teaching) = &state.lessons.teaching {
        let lesson_bar = Panel::top("lesson").frame(bar.inner_margin(Margin::symmetric(16, 3)));
        lesson_bar.show(ui, |ui| lessons::bar(ui, cx, teaching));
    }
    notices::storage_errors(ui, &state.storage_errors());
    if let Some(teaching) = &state.lessons.teaching {
        lessons::notes(ui, teaching);
    }
    if !state.prefs.projector && sidebar::is_offered(state) {
        let panel = Panel::left("sidebar").resizable(false).exact_size(sidebar::WIDTH);
        panel.frame(bar).show(ui, |ui| sidebar::show(ui, cx));
    }
    let background = Frame::new().fill(palette.page).inner_margin(Margin::same(12));
    CentralPanel::no_frame().frame(background).show(ui, |ui| page(ui, cx));
    export
}

fn page(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    if let Some(stop) = cx.state.lessons.text_on_screen() {
        let (_, page) = ui.allocate_space(ui.available_size());
        lessons::text_page(ui, page, stop);
        return;
    }
    let view = cx.state.screen.view;
    let mut smallest = SMALLEST_PAGE;
    if cx.state.lessons.teaching.is_some() {
        smallest.y -= LESSON_BAR_HEIGHT;
    }
    let room = ui.available_size();
    let size = room.max(smallest);
    ScrollArea::new([size.x > room.x, size.y > room.y]).show(ui, |ui| {
        let (_, page) = ui.allocate_space(size);
        ui.push_id(view, |ui| (view_ui(view).page)(ui, page, cx));
    });
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.tick(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.files.dialog.get_or_insert_with(|| rfd::FileDialog::new().set_parent(frame));
        self.show(ui);
        if let Some(window) = placement::changed(ui.ctx(), self.state.prefs.window) {
            self.state.apply(PrefsAction::SetWindow(window));
        }
        if self.title_language != Language::current() {
            self.title_language = Language::current();
            ui.send_viewport_cmd(ViewportCommand::Title(t!("app-title")));
        }
    }
}
