//! Asks where a file goes or comes from, and writes it in the background.
//!
//! Our own dialog always takes a typed path, since a system dialog that is missing cannot be told
//! from one that was cancelled.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
};

use egui::{Context, Id, Key, Modal, RichText, TextEdit, Ui};

use super::{Contents, Export, contents, line_text, map_csv, picture, trace_text, write_png};
use crate::{
    formats::replace_file,
    gui::{theme::Palette, widgets},
    state::{Action, Answers, Notice, State},
    work::job::{Job, Status},
};

/// An open dialog.
struct Question {
    export: Export,
    /// What to save, or `None` to open a file.
    contents: Option<Contents>,
    path: String,
    error: Option<String>,
    /// The system's dialog, once it has been asked for.
    browsing: Option<Job<PathBuf>>,
    is_new: bool,
}

/// How far a picture of the window has come.
enum Screenshot {
    /// Frames to let pass, so that the menu is gone.
    In(u8),
    Asked(Receiver<Contents>),
}

#[derive(Default)]
pub struct Files {
    question: Option<Question>,
    screenshot: Option<Screenshot>,
    /// Sends the sentence that confirms the export.
    writing: Option<Job<String>>,
    folder: Option<PathBuf>,
}

impl Files {
    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.writing.is_some()
    }

    pub fn begin(&mut self, ctx: &Context, state: &State, export: Export) {
        let contents = match export {
            Export::OpenAnswers => return self.ask(state, export, None),
            Export::ViewPng => return self.screenshot = Some(Screenshot::In(3)),
            Export::MapToClipboard => {
                let (scene, ctx) = (picture::map_scene(state, ctx.theme()), ctx.clone());
                return self.writing = Some(state.spawner.spawn(move |_, send| {
                    ctx.copy_image(scene.paint());
                    send("The map is copied to the clipboard.".to_owned());
                    Ok(())
                }));
            }
            Export::MapPng => {
                let scene = picture::map_scene(state, ctx.theme());
                Some(contents(move |out| write_png(&scene.paint(), out)))
            }
            Export::MapCsv => Some(map_csv(state)),
            Export::LineText => line_text(state),
            Export::TraceText => trace_text(state),
        };
        if contents.is_some() {
            self.ask(state, export, contents);
        }
    }

    fn ask(&mut self, state: &State, export: Export, contents: Option<Contents>) {
        let documents = || {
            directories::UserDirs::new()
                .map(|dirs| dirs.document_dir().unwrap_or(dirs.home_dir()).to_owned())
        };
        let path = self
            .folder
            .clone()
            .or_else(documents)
            .unwrap_or_default()
            .join(export.file_name(state));
        self.question = Some(Question {
            export,
            contents,
            path: path.display().to_string(),
            error: None,
            browsing: None,
            is_new: true,
        });
    }

    /// Takes in the news from the system's dialog, the screenshot and the writing.
    pub fn poll(&mut self, state: &State) -> Option<Action> {
        if let Some(Screenshot::Asked(picture)) = &self.screenshot
            && let Ok(contents) = picture.try_recv()
        {
            self.screenshot = None;
            self.ask(state, Export::ViewPng, Some(contents));
        }
        let browsing = self.question.as_mut().and_then(|question| question.browsing.as_mut());
        if let Some(path) = browsing.and_then(|job| job.drain().pop()) {
            return self.answer(state, path);
        }
        self.writing.as_mut()?.poll();
        let done = self.writing.take_if(|job| !job.is_running())?;
        let notice = match (done.status(), &mut self.question) {
            // The dialog stays, so that another path can be tried.
            (Status::Failed(error), Some(question)) => {
                return question.error.replace(error.clone()).and(None);
            }
            (Status::Failed(error), None) => Notice::Error(error.clone()),
            _ => Notice::Info(done.latest()?.clone()),
        };
        self.question = None;
        Some(Action::Notify(Some(notice)))
    }

    fn answer(&mut self, state: &State, path: PathBuf) -> Option<Action> {
        let path = std::path::absolute(&path).unwrap_or(path);
        self.folder = path
            .parent()
            .filter(|folder| folder.is_dir())
            .map(Path::to_owned)
            .or(self.folder.take());
        let Some(contents) = self.question.as_ref()?.contents.clone() else {
            self.question = None;
            return Some(Action::Check(Answers::File(path)));
        };
        self.writing = Some(state.spawner.spawn(move |_, send| {
            let name = path.display();
            replace_file(&path, &*contents)
                .map_err(|error| format!("{name} was not written: {error}."))?;
            send(format!("Saved as {name}."));
            Ok(())
        }));
        None
    }

    pub fn show(&mut self, ctx: &Context, state: &State) -> Option<Action> {
        if let Some(Screenshot::In(frames)) = &mut self.screenshot {
            *frames -= 1;
            if *frames == 0 {
                let ((send, receive), waker) = (mpsc::channel(), ctx.clone());
                ctx.request_screenshot(move |image| {
                    let _ = send.send(contents(move |out| write_png(&image, out)));
                    waker.request_repaint();
                });
                self.screenshot = Some(Screenshot::Asked(receive));
            }
            ctx.request_repaint_after_secs(0.1);
        }
        let (is_writing, question) = (self.is_busy(), self.question.as_mut()?);
        let frame = egui::Frame::window(&ctx.global_style());
        let dialog = Modal::new(Id::unique("path"))
            .frame(frame)
            .show(ctx, |ui| ui.add_enabled_ui(!is_writing, |ui| question.show(ui, state)).inner);
        match dialog.inner {
            Some(Some(path)) => return self.answer(state, path),
            None if !dialog.should_close() => {}
            _ => self.question = None,
        }
        None
    }
}

impl Question {
    /// The path as it is meant: without the quotes of a copied path, and with `~` as the home.
    fn typed_path(&self) -> PathBuf {
        let typed = Path::new(self.path.trim().trim_matches('"'));
        match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => typed.to_owned(),
        }
    }

    /// Returns the user's choice, once made: a path, or `None` to cancel.
    #[allow(clippy::option_option, reason = "undecided, cancelled or chosen")]
    fn show(&mut self, ui: &mut Ui, state: &State) -> Option<Option<PathBuf>> {
        ui.set_width(520.0);
        ui.heading(self.export.label().trim_end_matches('…'));
        let field = ui
            .add(TextEdit::singleline(&mut self.path).desired_width(f32::INFINITY).margin(6.0))
            .accessible_name("Path");
        if std::mem::take(&mut self.is_new) {
            field.request_focus();
        }
        self.error.take_if(|_| field.changed());
        let path = self.typed_path();
        let (verb, remark) = match (&self.contents, &self.browsing) {
            (Some(_), _) if path.is_file() => {
                ("Replace", "A file with this name exists, and will be replaced.")
            }
            (_, Some(job)) if !job.is_running() => {
                (self.verb(), "No file was chosen. If no dialog opened, type the path here.")
            }
            _ => (self.verb(), "Type a path, or browse for one."),
        };
        match &self.error {
            Some(error) => ui.label(RichText::new(error).color(Palette::of(ui).error)),
            None => widgets::muted(ui, if ui.is_enabled() { remark } else { "Writing the file…" }),
        };
        ui.add_space(6.0);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let buttons = ui.horizontal(|ui| {
            if ui
                .add_enabled(
                    !self.browsing.as_ref().is_some_and(Job::is_running),
                    egui::Button::new("Browse…"),
                )
                .clicked()
            {
                self.browse(state);
            }
            let has_path = !self.path.trim().is_empty();
            widgets::at_right(ui, "choice", |ui| {
                let cancelled = ui.button("Cancel").clicked();
                let chosen =
                    (widgets::toggle(ui, verb, true, has_path).clicked() || entered) && has_path;
                (cancelled || chosen).then(|| chosen.then_some(path))
            })
        });
        buttons.inner
    }

    fn verb(&self) -> &'static str {
        if self.contents.is_some() { "Save" } else { "Open" }
    }

    fn browse(&mut self, state: &State) {
        let (path, saving) = (self.typed_path(), self.contents.is_some());
        self.browsing = Some(state.spawner.spawn(move |_, send| {
            let dialog = rfd::FileDialog::new().set_directory(path.parent().unwrap_or(&path));
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let chosen =
                if saving { dialog.set_file_name(name).save_file() } else { dialog.pick_file() };
            chosen.into_iter().for_each(send);
            Ok(())
        }));
    }
}
