//! The frame loop: keys in, views drawn, requests carried out.

use std::{mem, path::PathBuf, time::Instant};

use egui::{
    CentralPanel, Context, Frame, Margin, Panel, ScrollArea, ThemePreference, Ui, ViewportCommand,
    vec2,
};

use super::{
    context::{Request, ViewContext},
    export::{Export, Files, Import},
    help, keys, lessons, notices, placement, sidebar,
    theme::{self, Palette},
    top_bar, views, widgets,
};
use crate::{
    formats::answers::Source,
    game::input::excerpt,
    state::{Action, Command, Launch, Notice, State, Theme, View},
    text::{Language, t},
    work::Folders,
};

/// The smallest page that the views are laid out for. A smaller one scrolls.
const SMALLEST_PAGE: egui::Vec2 = vec2(740.0, 528.0);

pub struct App {
    pub state: State,
    files: Files,
    help_open: bool,
    editor_open: bool,
    for_view: Vec<Command>,
    /// Whether a field had the focus in the last frame. The Escape that ends that is no shortcut.
    typing: bool,
    /// That of the window's title.
    language: Language,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch, folders: Option<Folders>) -> Self {
        theme::install_fonts(ctx);
        let waker = ctx.clone();
        let state = State::new(launch, folders, move || waker.request_repaint());
        let app = Self {
            state,
            for_view: Vec::new(),
            files: Files::default(),
            help_open: false,
            editor_open: false,
            typing: false,
            language: Language::current(),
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
        // Requests are carried out after the frame is drawn, so that quick work is done by the next
        // one and no frame shows a gap where its answer will be.
        let requests = self.take_input(&ctx);
        let (state, for_view) = (&self.state, mem::take(&mut self.for_view));
        let mut cx =
            ViewContext { state, shown: state.shown(), for_view, requests, is_figure: false };
        let palette = Palette::of(ui);
        let panel = |margin| Frame::new().fill(palette.card).inner_margin(margin);
        let export = Panel::top("top bar")
            .frame(panel(Margin::symmetric(16, 9)))
            .show(ui, |ui| top_bar::show(ui, &mut cx));
        if let Some(teaching) = &state.teaching {
            Panel::top("lesson")
                .frame(panel(Margin::symmetric(16, 3)))
                .show(ui, |ui| lessons::bar(ui, &mut cx, teaching));
        }
        notices::storage_errors(ui, &state.storage_errors());
        if !state.settings.projector && state.settings.view != View::Check {
            let sidebar = Panel::left("sidebar").resizable(false).exact_size(sidebar::WIDTH);
            sidebar.frame(panel(Margin::ZERO)).show(ui, |ui| sidebar::show(ui, &mut cx));
        }
        CentralPanel::no_frame().frame(panel(Margin::same(12)).fill(palette.page)).show(ui, |ui| {
            let size = ui
                .available_size()
                .max(SMALLEST_PAGE - vec2(0.0, if state.teaching.is_some() { 50.0 } else { 0.0 }));
            ScrollArea::new([size.x > ui.available_width(), size.y > ui.available_height()]).show(
                ui,
                |ui| {
                    let (_, page) = ui.allocate_space(size);
                    views::show(ui, page, &mut cx);
                },
            );
        });
        if notices::notice(&ctx, state.notice.as_ref(), self.typing) {
            cx.act(Action::Notify(None));
        }
        self.editor_open = self.editor_open && lessons::editor(&ctx, &mut cx);
        let mut requests = cx.requests;
        self.help_open = self.help_open && help::show(&ctx);
        self.files.show(&ctx, &mut self.state);
        requests.extend(
            widgets::take_refusal(&ctx)
                .map(|limit| Request::Act(Action::Notify(Some(Notice::TooLong(limit))))),
        );

        if let Some(export) = export.inner {
            self.files.export(&ctx, &self.state, export);
        }
        if !requests.is_empty() || export.inner.is_some() {
            ctx.request_repaint();
        }
        for request in requests {
            match request {
                Request::Act(action) => self.state.apply(action),
                Request::Run(command) => self.run(&ctx, command),
            }
        }
        self.typing = ctx.text_edit_focused();
        self.apply_look(&ctx);
    }

    fn take_input(&self, ctx: &Context) -> Vec<Request> {
        if !self.typing {
            keys::follow_layout(ctx, self.state.settings.view);
            keys::drop_repeats(ctx, &self.state);
        }
        if self.help_open || self.editor_open || self.files.is_asking() {
            return Vec::new();
        }
        let commands = if self.typing { Vec::new() } else { keys::pressed(ctx, &self.state) };
        let paths: Vec<PathBuf> = ctx.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()
        });
        let opened = match &paths[..] {
            [] => None,
            [path]
                if path
                    .extension()
                    .is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) =>
            {
                Some(Request::Act(Action::OpenLesson(path.clone())))
            }
            _ => Some(Request::Act(Action::Check(Source::Paths(paths)))),
        };
        commands.into_iter().map(Request::Run).chain(opened).collect()
    }

    fn run(&mut self, ctx: &Context, command: Command) {
        match command {
            Command::FullScreen => {
                let is_full = ctx.input(|input| input.viewport().fullscreen) == Some(true);
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Command::Help => self.help_open = true,
            Command::CopyCode => {
                let code = self.state.games.current.position().to_string();
                self.state.apply(Action::Notify(Some(Notice::CodeCopied(excerpt(&code)))));
                ctx.copy_text(code);
            }
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::SaveGames => self.files.export(ctx, &self.state, Export::GamesCsv),
            Command::SaveClass => self.files.export(ctx, &self.state, Export::ClassCsv),
            Command::OpenFile => self.files.open(&self.state, Import::Answers),
            Command::OpenLesson => self.files.open(&self.state, Import::Lesson),
            Command::SaveLesson => self.files.export(ctx, &self.state, Export::Lesson),
            Command::EditLesson => self.editor_open = true,
            Command::Answers
            | Command::Follow
            | Command::ZoomIn
            | Command::ZoomOut
            | Command::Fit => self.for_view.push(command),
            _ => self.state.action(command).into_iter().for_each(|action| self.state.apply(action)),
        }
    }

    fn apply_look(&self, ctx: &Context) {
        let settings = &self.state.settings;
        theme::apply(ctx, settings.projector);
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        placement::scale(ctx, settings.projector);
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.tick(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.files.dialog.get_or_insert_with(|| rfd::FileDialog::new().set_parent(frame));
        self.show(ui);
        if let Some(frame) = placement::changed(ui.ctx(), self.state.desk.window) {
            self.state.apply(Action::SetFrame(frame));
        }
        if std::mem::replace(&mut self.language, Language::current()) != self.language {
            ui.send_viewport_cmd(ViewportCommand::Title(t!("app-title")));
        }
    }
}
