//! The frame loop: keys in, views drawn, requests carried out.

use std::time::{Duration, Instant};

use egui::{
    Align2, Area, CentralPanel, Context, Event, Frame, Id, Margin, Order, Panel, ScrollArea,
    ThemePreference, Ui, ViewportCommand, vec2,
};

use super::{
    Command,
    cx::{Cx, Request, Scratch},
    export::{Export, Files},
    help, sidebar,
    theme::{self, Palette},
    top_bar, views,
    widgets::{self, Zoom},
};
use crate::{
    state::{Action, Answers, Launch, Notice, State, Theme, View},
    work::writer::Folders,
};

/// The smallest page that the views are laid out for. A smaller one scrolls.
const SMALLEST_PAGE: egui::Vec2 = vec2(740.0, 540.0);
/// The window that projector mode scales up to the real one.
const PROJECTOR_WINDOW: egui::Vec2 = vec2(1024.0, 614.0);
const INFO_SHOWN_FOR: Duration = Duration::from_secs(8);

pub struct App {
    pub state: State,
    scratch: Scratch,
    files: Files,
    help_open: bool,
    /// Whether a field had the focus in the last frame. The Escape that ends that is no shortcut.
    typing: bool,
    /// The notice on screen, and since when.
    notice: Option<(Notice, Instant)>,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch, folders: Option<Folders>) -> Self {
        theme::install_fonts(ctx);
        let waker = ctx.clone();
        let state = State::new(launch, folders, move || waker.request_repaint());
        let app = Self {
            state,
            scratch: Scratch::default(),
            files: Files::default(),
            help_open: false,
            typing: false,
            notice: None,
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
        if let Some(action) = self.files.poll(&self.state) {
            self.state.apply(action);
        }
        if let Some(wait) = self.state.tick(Instant::now()) {
            ctx.request_repaint_after(wait);
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        // Requests are carried out after the frame is drawn, so that quick work is done by the next
        // one and no frame shows a gap where its answer will be.
        let in_dialog = self.help_open || self.files.is_asking();
        let requests = if in_dialog { Vec::new() } else { self.take_input(&ctx) };

        let mut cx = Cx { state: &self.state, scratch: &mut self.scratch, requests };
        let palette = Palette::of(ui);
        let panel = |margin| Frame::new().fill(palette.card).inner_margin(margin);
        Panel::top("top bar")
            .frame(panel(Margin::symmetric(16, 9)))
            .show(ui, |ui| top_bar::show(ui, &mut cx));
        if !cx.state.settings.projector {
            let sidebar = Panel::left("sidebar").resizable(false).exact_size(sidebar::WIDTH);
            sidebar.frame(panel(Margin::ZERO)).show(ui, |ui| sidebar::show(ui, &mut cx));
        }
        CentralPanel::no_frame().frame(panel(Margin::same(12)).fill(palette.page)).show(ui, |ui| {
            let size = ui.available_size().max(SMALLEST_PAGE);
            ScrollArea::new([size.x > ui.available_width(), size.y > ui.available_height()]).show(
                ui,
                |ui| {
                    let (_, page) = ui.allocate_space(size);
                    views::show(ui, page, &mut cx);
                },
            );
        });
        let Cx { mut requests, .. } = cx;
        self.scratch.zoom = None;
        requests.extend(self.show_notice(&ctx).map(Request::Act));
        self.help_open = self.help_open && help::show(&ctx);
        requests.extend(self.files.show(&ctx, &self.state).map(Request::Act));

        if !requests.is_empty() {
            ctx.request_repaint();
        }
        for request in requests {
            match request {
                Request::Act(action) => self.state.apply(action),
                Request::Run(command) => self.run(&ctx, command),
                Request::Export(export) => self.files.begin(&ctx, &self.state, export),
            }
        }
        self.typing = ctx.text_edit_focused();
        self.apply_look(&ctx);
    }

    fn take_input(&mut self, ctx: &Context) -> Vec<Request> {
        let view = self.state.settings.view;
        let mut requests = Vec::new();
        if !self.typing && !egui::Popup::is_any_open(ctx) {
            requests.extend(Command::pressed(ctx, view).into_iter().map(Request::Run));
        }
        if let Some(path) =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            requests.push(Request::Act(Action::Check(Answers::File(path))));
        }
        let pasted = ctx.input(|input| {
            input.events.iter().find_map(|event| {
                if let Event::Paste(text) = event { Some(text.clone()) } else { None }
            })
        });
        match (view, pasted) {
            (View::Play, Some(code)) if !self.typing => {
                requests.push(Request::Act(Action::LoadCode(code)))
            }
            (View::Check, Some(text))
                if !self.typing || text.len() > views::LARGEST_EDITED_BYTES =>
            {
                ctx.input_mut(|input| {
                    input.events.retain(|event| !matches!(event, Event::Paste(_)))
                });
                self.scratch.answers = if text.len() > views::LARGEST_EDITED_BYTES {
                    String::new()
                } else {
                    text.clone()
                };
                requests.push(Request::Act(Action::Check(Answers::Text(text))));
            }
            _ => {}
        }
        requests
    }

    fn run(&mut self, ctx: &Context, command: Command) {
        match command {
            Command::FullScreen => {
                let is_full = ctx.input(|input| input.viewport().fullscreen) == Some(true);
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Command::Help => self.help_open = true,
            Command::CopyCode => {
                let code = self.state.settings.game.position().to_string();
                let told =
                    format!("The game code {} is copied.", crate::game::digits::excerpt(&code));
                ctx.copy_text(code);
                self.state.apply(Action::Notify(Some(Notice::Info(told))));
            }
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::OpenFile => self.files.begin(ctx, &self.state, Export::OpenAnswers),
            Command::Follow => self.scratch.tree.toggle_following(),
            Command::ZoomIn => self.scratch.zoom = Some(Zoom::By(1.6)),
            Command::ZoomOut => self.scratch.zoom = Some(Zoom::By(1.0 / 1.6)),
            Command::Fit => self.scratch.zoom = Some(Zoom::Fit),
            _ => {
                command.action(&self.state).into_iter().for_each(|action| self.state.apply(action))
            }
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
        // Ctrl and + or − still zoom the window: only a change of this factor overrules them.
        let window = ctx.content_rect().size() * ctx.zoom_factor();
        let fitted =
            ((window / PROJECTOR_WINDOW).min_elem() * 20.0 + 0.1).floor().clamp(20.0, 80.0) / 20.0;
        let (zoom, id) = (if settings.projector { fitted } else { 1.0 }, Id::unique("zoom"));
        if ctx.data(|data| data.get_temp(id)).unwrap_or(1.0_f32).to_bits() != zoom.to_bits() {
            ctx.data_mut(|data| data.insert_temp(id, zoom));
            ctx.set_zoom_factor(zoom);
        }
    }

    /// Shows the notice. An error stays until it is dismissed.
    fn show_notice(&mut self, ctx: &Context) -> Option<Action> {
        self.notice.take_if(|(shown, _)| Some(&*shown) != self.state.notice.as_ref());
        let notice = self.state.notice.as_ref()?;
        let since = self.notice.get_or_insert_with(|| (notice.clone(), Instant::now())).1;
        let mut dismissed = !self.typing && ctx.input(|input| input.key_pressed(egui::Key::Escape));
        if let Notice::Info(_) = notice {
            dismissed |= since.elapsed() >= INFO_SHOWN_FOR;
            ctx.request_repaint_after(INFO_SHOWN_FOR.saturating_sub(since.elapsed()));
        }
        Area::new(Id::unique("notice"))
            .order(Order::Foreground)
            .anchor(Align2::CENTER_BOTTOM, [0.0, -22.0])
            .show(ctx, |ui| {
                let palette = Palette::of(ui);
                let (text, color) = match notice {
                    Notice::Info(text) => (text, palette.ink),
                    Notice::Error(text) => (text, palette.error),
                };
                Frame::popup(ui.style()).stroke((1.5, color)).show(ui, |ui| {
                    ui.horizontal(|ui| {
                        let text =
                            ui.painter().layout(text.clone(), theme::regular(14.0), color, 620.0);
                        ui.label(text);
                        dismissed |= widgets::toggle(ui, "Dismiss", false, true).clicked();
                    });
                });
            });
        dismissed.then_some(Action::Notify(None))
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.tick(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
