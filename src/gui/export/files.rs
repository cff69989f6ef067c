//! Takes an export from the menu to the disk, in the background.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
};

use egui::{Context, Id, Modal};

use super::{
    Export,
    contents::Contents,
    picture::slide,
    png::write_png,
    prompt::{Choice, Prompt},
    raster::Scene,
};
use crate::{
    formats::{answers::Source, replace_file},
    state::{Action, Notice, State},
    text::{name, t},
    work::{Failure, Job},
};

/// How far a picture of the window has come.
enum Screenshot {
    /// Frames to let pass, so that the menu is gone.
    In(u8),
    Asked(Receiver<Contents>),
}

#[derive(Clone, Copy, Default)]
pub enum Import {
    #[default]
    Answers,
    Lesson,
}

/// Dropping it waits for a file that is being written.
#[derive(Default)]
pub struct Files {
    prompt: Option<Prompt>,
    /// What a prompt with nothing to save is for.
    import: Import,
    screenshot: Option<Screenshot>,
    /// What the system's dialogs start from: one that knows its parent window.
    pub dialog: Option<rfd::FileDialog>,
    /// Each job, with the notice that confirms it.
    writing: Vec<(Job<()>, Notice)>,
}

impl Files {
    pub fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn is_busy(&self) -> bool {
        !self.writing.is_empty()
    }

    pub fn open(&mut self, state: &State, import: Import) {
        let (title, file_name) = match import {
            Import::Answers => (t!("dialog-answers"), "answers.csv"),
            Import::Lesson => (t!("dialog-lesson"), "lesson.toml"),
        };
        (self.import, self.prompt) = (import, Some(Prompt::new(state, title, file_name, None)));
    }

    pub fn export(&mut self, ctx: &Context, state: &State, export: Export) {
        match export {
            Export::ViewPng => self.screenshot = Some(Screenshot::In(3)),
            Export::Copy(figure) => {
                let (scene, ctx) = (Scene::new(slide(ctx, state, figure)), ctx.clone());
                let job = state.spawner().spawn(move |_, _| {
                    ctx.copy_image(scene.paint());
                    Ok(())
                });
                self.writing.push((job, Notice::PictureCopied));
            }
            _ => self.ask(state, export, export.contents(state, ctx)),
        }
    }

    fn ask(&mut self, state: &State, export: Export, contents: Option<Contents>) {
        let title = name("export", export).trim_end_matches('…').to_owned();
        self.prompt = contents
            .map(|contents| Prompt::new(state, title, &export.file_name(state), Some(contents)));
    }

    /// Takes in the news from the screenshot, the system's dialog and the writing.
    pub fn poll(&mut self, state: &mut State) {
        if let Some(Screenshot::Asked(picture)) = &self.screenshot
            && let Ok(contents) = picture.try_recv()
        {
            self.screenshot = None;
            self.ask(state, Export::ViewPng, Some(contents));
        }
        if let Some(path) = self.prompt.as_mut().and_then(Prompt::browsed) {
            self.choose(state, path);
        }
        self.writing.retain(|(job, done)| {
            let Some(end) = job.poll(drop) else { return true };
            match (end, self.prompt.as_mut().filter(|prompt| prompt.is_writing)) {
                // The dialog stays, so that another path can be tried.
                (Err(failure), Some(prompt)) => {
                    (prompt.failure, prompt.is_writing) = (Some(failure), false)
                }
                (end, _) => {
                    self.prompt.take_if(|prompt| prompt.is_writing);
                    state.apply(Action::Notify(Some(
                        end.map_or_else(Notice::Failed, |()| done.clone()),
                    )));
                }
            }
            false
        });
    }

    fn choose(&mut self, state: &mut State, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        if let Some(folder) =
            path.parent().filter(|folder| folder.is_dir()).and_then(|folder| folder.to_str())
        {
            state.apply(Action::SetFolder(folder.to_owned()));
        }
        let Some(Prompt { contents: Some(contents), is_writing, .. }) = &mut self.prompt else {
            self.prompt = None;
            return state.apply(match self.import {
                Import::Answers => Action::Check(Source::Paths(vec![path])),
                Import::Lesson => Action::OpenLesson(path),
            });
        };
        *is_writing = true;
        state.apply(Action::Notify(None));
        let (contents, done) = (contents.clone(), Notice::Saved(path.clone()));
        let job = state.spawner().spawn(move |_, _| {
            replace_file(&path, &*contents).map_err(|error| Failure::Write(path, (&error).into()))
        });
        self.writing.push((job, done));
    }

    pub fn show(&mut self, ctx: &Context, state: &mut State) {
        if let Some(Screenshot::In(frames)) = &mut self.screenshot {
            *frames -= 1;
            if *frames == 0 {
                let ((send, receive), waker) = (mpsc::channel::<Contents>(), ctx.clone());
                ctx.request_screenshot(move |image| {
                    let _ = send.send(Arc::new(move |out| write_png(&image, out)));
                    waker.request_repaint();
                });
                self.screenshot = Some(Screenshot::Asked(receive));
            }
            ctx.request_repaint_after_secs(0.1);
        }
        let Some(prompt) = &mut self.prompt else { return };
        let modal =
            Modal::new(Id::unique("prompt")).frame(egui::Frame::window(&ctx.global_style()));
        let dialog = modal.show(ctx, |ui| {
            ui.add_enabled_ui(!prompt.is_writing, |ui| prompt.show(ui, state, self.dialog.as_ref()))
                .inner
        });
        match dialog.inner {
            Some(Choice::Path(path)) => self.choose(state, path),
            None if !dialog.should_close() => return,
            _ => self.prompt = None,
        }
        ctx.request_repaint();
    }
}

impl Drop for Files {
    fn drop(&mut self) {
        for failure in self.writing.drain(..).filter_map(|(job, _)| job.finish()) {
            eprintln!("{}", t!("cli-error", message = failure.to_string()));
            crate::gui::alert(&failure.to_string());
        }
    }
}
