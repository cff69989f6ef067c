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
    png::write_png,
    prompt::{Choice, Prompt},
    raster::Scene,
};
use crate::{
    formats::{answers::Source, replace_file},
    game::limits,
    lessons::{Lesson, LessonAction, handout::write_handout},
    session::{Action, Notice, PrefsAction, State},
    text::{name, t},
    views::{
        check::logic::CheckAction,
        common::{
            command::{Handout, Import},
            data_file::{Contents, game_file_name, text_contents},
            slide::slide,
        },
    },
    widgets::svg::svg,
    work::{Failure, Job},
};

/// How far a picture of the window has come.
enum Screenshot {
    /// It waits for the menu to be gone.
    Waiting {
        frames: u8,
    },
    Asked(Receiver<Contents>),
}

/// A file that is being written, or a picture that is being copied.
struct Writing {
    job: Job<()>,
    /// What to say once it has worked.
    confirmation: Notice,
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
    writing: Vec<Writing>,
}

impl Files {
    pub fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn is_busy(&self) -> bool {
        !self.writing.is_empty()
    }

    pub fn open(&mut self, state: &State, import: Import) {
        self.import = import;
        self.prompt = Some(match import {
            Import::Answers => Prompt::new(state, t!("dialog-answers"), "answers.csv", None),
            Import::Lesson | Import::LessonToEdit => {
                Prompt::new(state, t!("dialog-lesson"), "lesson.toml", None)
            }
        });
    }

    pub fn export(&mut self, ctx: &Context, state: &State, export: Export) {
        let title = export.label();
        match export {
            Export::Png(figure) => {
                let scene = Scene::new(slide(ctx, state, figure));
                let contents: Contents = Arc::new(move |out| write_png(&scene.paint(), out));
                self.ask(state, &title, &game_file_name(state, figure.id, "png"), contents);
            }
            Export::Svg(figure) => {
                let contents = text_contents(svg(&slide(ctx, state, figure), "c"));
                self.ask(state, &title, &game_file_name(state, figure.id, "svg"), contents);
            }
            Export::Copy(figure) => {
                let scene = Scene::new(slide(ctx, state, figure));
                let ctx = ctx.clone();
                let job = state.spawner().spawn(move |_, _| {
                    ctx.copy_image(scene.paint());
                    Ok(())
                });
                self.writing.push(Writing { job, confirmation: Notice::PictureCopied });
            }
            Export::ViewPng => self.screenshot = Some(Screenshot::Waiting { frames: 3 }),
            Export::Data(file) => {
                if let Some(contents) = (file.contents)(state) {
                    self.ask(state, &title, &(file.file_name)(state), contents);
                }
            }
        }
    }

    pub fn save_lesson(&mut self, state: &mut State) {
        match state.lessons.own.to_file() {
            Some(text) => self.ask(state, &t!("export-lesson"), "lesson.toml", text_contents(text)),
            None => state.apply(Action::Notify(Some(Notice::LessonFull))),
        }
    }

    pub fn save_handout(&mut self, state: &mut State, handout: Handout, mut lesson: Lesson) {
        if lesson.stops.len() > limits::PRINTED_STOPS {
            state.apply(Action::Notify(Some(Notice::TooManyToPrint)));
            return;
        }
        if handout == Handout::Worksheet {
            lesson = lesson.without_answers();
        }
        let launch = state.launch_for(lesson);
        let contents: Contents = Arc::new(move |out| write_handout(out, handout, &launch));
        let file_name = format!("{}.html", <&str>::from(handout));
        self.ask(state, &name("handout", handout), &file_name, contents);
    }

    fn ask(&mut self, state: &State, title: &str, file_name: &str, contents: Contents) {
        let title = title.trim_end_matches('…').to_owned();
        self.prompt = Some(Prompt::new(state, title, file_name, Some(contents)));
    }

    /// Takes in the news from the screenshot, the system's dialog and the writing.
    pub fn poll(&mut self, state: &mut State) {
        if let Some(Screenshot::Asked(picture)) = &self.screenshot
            && let Ok(contents) = picture.try_recv()
        {
            self.screenshot = None;
            let file_name = game_file_name(state, state.screen.view.into(), "png");
            self.ask(state, &Export::ViewPng.label(), &file_name, contents);
        }
        if let Some(path) = self.prompt.as_mut().and_then(Prompt::browsed) {
            self.choose(state, path);
        }
        for writing in std::mem::take(&mut self.writing) {
            match writing.job.poll(drop) {
                None => self.writing.push(writing),
                Some(Ok(())) => {
                    self.prompt.take_if(|prompt| prompt.is_writing);
                    state.apply(Action::Notify(Some(writing.confirmation)));
                }
                Some(Err(failure)) => self.report(state, failure),
            }
        }
    }

    fn report(&mut self, state: &mut State, failure: Failure) {
        if let Some(prompt) = &mut self.prompt
            && prompt.is_writing
        {
            // The dialog stays, so that another path can be tried.
            prompt.is_writing = false;
            prompt.failure = Some(failure);
        } else {
            state.apply(Action::Notify(Some(Notice::Failed(failure))));
        }
    }

    fn choose(&mut self, state: &mut State, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        if let Some(folder) = path.parent()
            && folder.is_dir()
            && let Some(folder) = folder.to_str()
        {
            state.apply(PrefsAction::SetFolder(folder.to_owned()));
        }
        let Some(prompt) = &mut self.prompt else { return };
        let Some(contents) = prompt.contents.clone() else {
            self.prompt = None;
            match self.import {
                Import::Answers => state.apply(CheckAction::Mark(Source::Paths(vec![path]))),
                Import::Lesson => state.apply(LessonAction::Open(path)),
                Import::LessonToEdit => state.apply(LessonAction::OpenToEdit(path)),
            }
            return;
        };
        prompt.is_writing = true;
        state.apply(Action::Notify(None));
        let confirmation = Notice::Saved(path.clone());
        let job = state.spawner().spawn(move |_, _| {
            replace_file(&path, &*contents).map_err(|error| Failure::Write(path, (&error).into()))
        });
        self.writing.push(Writing { job, confirmation });
    }

    pub fn show(&mut self, ctx: &Context, state: &mut State) {
        self.count_down_to_screenshot(ctx);
        let Some(prompt) = &mut self.prompt else { return };
        let frame = egui::Frame::window(&ctx.global_style());
        let modal = Modal::new(Id::unique("prompt")).frame(frame).show(ctx, |ui| {
            let is_enabled = !prompt.is_writing;
            ui.add_enabled_ui(is_enabled, |ui| prompt.show(ui, state, self.dialog.as_ref())).inner
        });
        match modal.inner {
            Some(Choice::Path(path)) => self.choose(state, path),
            None if !modal.should_close() => return,
            Some(Choice::Cancel) | None => self.prompt = None,
        }
        ctx.request_repaint();
    }

    fn count_down_to_screenshot(&mut self, ctx: &Context) {
        let Some(Screenshot::Waiting { frames }) = &mut self.screenshot else { return };
        ctx.request_repaint_after_secs(0.1);
        *frames -= 1;
        if *frames > 0 {
            return;
        }
        let (sender, receiver) = mpsc::channel::<Contents>();
        let waker = ctx.clone();
        ctx.request_screenshot(move |image| {
            let _ = sender.send(Arc::new(move |out| write_png(&image, out)));
            waker.request_repaint();
        });
        self.screenshot = Some(Screenshot::Asked(receiver));
    }
}

impl Drop for Files {
    fn drop(&mut self) {
        for writing in self.writing.drain(..) {
            if let Some(failure) = writing.job.finish() {
                eprintln!("{}", t!("cli-error", message = failure.to_string()));
                crate::desktop::alert::alert(&failure.to_string());
            }
        }
    }
}
