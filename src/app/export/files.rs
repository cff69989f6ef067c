//! Takes an export from the menu to the disk, in the background.

use std::{path::PathBuf, sync::Arc};

use egui::{Context, Id, Modal};

use super::{
    png::{paint, write_png},
    prompt::{Choice, Cost, Prompt},
};
use crate::{
    app::{State, frame::medium},
    document::{Handout, Lesson},
    formats::{answers::Source, lesson::to_text, replace_file_if},
    game::limits,
    lessons::printout::Printout,
    session::Notice,
    text::{name, t},
    views::common::{
        export::{Contents, Export, Format, game_file_name, text_contents},
        request::Request,
        slide::slide,
    },
    widgets::svg::svg,
    work::{Failure, Fit, Job, Need},
};

/// What a file is opened as.
#[derive(Clone, Copy, Default)]
pub enum Import {
    #[default]
    Answers,
    Lesson,
    LessonToEdit,
}

/// A file that is being written, or a picture that is being copied.
struct Writing {
    job: Job<()>,
    /// What to say once it has worked.
    notice: Notice,
    /// The path, if it is the file of the user's own lesson.
    lesson_file: Option<String>,
    /// Whether it is the one that the dialog waits for. Closing that calls it off.
    has_dialog: bool,
}

/// Dropping it waits for a file that is being written.
#[derive(Default)]
pub struct Files {
    prompt: Option<Prompt>,
    /// What a prompt with nothing to save is for.
    import: Import,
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
            Import::Answers => {
                Prompt::new(state.session(), t!("dialog-answers"), "answers.csv", None)
            }
            Import::Lesson | Import::LessonToEdit => {
                Prompt::new(state.session(), t!("dialog-lesson"), "lesson.toml", None)
            }
        });
    }

    /// Saves or copies an export of the current view. A figure gets the window's look, and the user's
    /// own title if there is one.
    pub fn export(
        &mut self,
        ctx: &Context,
        state: &State,
        id: &'static str,
        format: Format,
        own_title: &str,
    ) {
        let session = state.session();
        let exports = state.workspace.current().exports(session);
        match exports.into_iter().find(|export| export.id() == id) {
            Some(Export::Figure { height, mut captions, draw, .. }) => {
                if !own_title.trim().is_empty() {
                    own_title.trim().clone_into(&mut captions.title);
                }
                let picture = slide(height, &captions, &draw, ctx.theme(), medium(session));
                self.export_figure(ctx, state, id, format, svg(&picture, "c"));
            }
            Some(Export::File { name: file_name, contents, .. }) => {
                self.ask(state, &name("export", id), &file_name, contents());
            }
            None => {}
        }
    }

    fn export_figure(
        &mut self,
        ctx: &Context,
        state: &State,
        id: &str,
        format: Format,
        svg: String,
    ) {
        let session = state.session();
        match format {
            Format::Png => {
                let contents: Contents = Arc::new(move |out, _| write_png(&paint(&svg), out));
                self.ask(state, &t!("export-png"), &game_file_name(session, id, "png"), contents);
            }
            Format::Svg | Format::File => {
                let file_name = game_file_name(session, id, "svg");
                self.ask(state, &t!("export-svg"), &file_name, text_contents(svg));
            }
            Format::Clipboard => {
                let ctx = ctx.clone();
                let job = session.spawner().spawn(move |_, _| {
                    ctx.copy_image(paint(&svg));
                    Ok(())
                });
                let notice = Notice::PictureCopied;
                self.writing.push(Writing { job, notice, lesson_file: None, has_dialog: false });
            }
        }
    }

    pub fn save_lesson(&mut self, state: &mut State) {
        let lesson = &state.session().document().lessons.own;
        let Some(text) = to_text(lesson) else {
            state.workspace.session.notice = Some(Notice::LessonFull);
            return;
        };
        let mut prompt = Prompt::new(
            state.session(),
            t!("export-lesson"),
            "lesson.toml",
            Some(text_contents(text)),
        );
        match &lesson.file {
            Some(file) => prompt.propose(file.as_ref()),
            None => prompt.propose_new_name(&lesson.title),
        }
        prompt.is_for_own_lesson = true;
        self.prompt = Some(prompt);
    }

    pub fn save_handout(&mut self, state: &mut State, handout: Handout, lesson: &Lesson) {
        let printout = Printout::new(handout, lesson, &state.workspace);
        let need = printout.need(state.session().spawner().budget());
        let refusal = match (printout.questions.stops.len(), need) {
            (0, _) => Some(Notice::NothingToPrint),
            (count, _) if count > limits::PRINTED_STOPS => Some(Notice::TooManyToPrint),
            (_, Some(Need { bytes, fit: Fit::Nothing(available), .. })) => {
                Some(Notice::TooLargeToPrint { bytes, available })
            }
            _ => None,
        };
        if refusal.is_some() {
            state.workspace.session.notice = refusal;
            return;
        }

        let cost = Cost { need, has_slow_map: printout.has_slow_map };
        let launch = state.launch_for(lesson);
        let contents: Contents =
            Arc::new(move |out, control| printout.write(out, &launch, control));
        let file_name = format!("{}.html", <&str>::from(handout));
        self.ask(state, &name("handout", handout), &file_name, contents);
        if let Some(prompt) = &mut self.prompt {
            prompt.cost = cost;
        }
    }

    fn ask(&mut self, state: &State, title: &str, file_name: &str, contents: Contents) {
        let title = title.trim_end_matches('…').to_owned();
        self.prompt = Some(Prompt::new(state.session(), title, file_name, Some(contents)));
    }

    /// Takes in the news from the system's dialog and the writing.
    pub fn poll(&mut self, state: &mut State) {
        if let Some(path) = self.prompt.as_mut().and_then(Prompt::browsed) {
            self.choose(state, path);
        }
        for writing in std::mem::take(&mut self.writing) {
            match writing.job.poll(drop) {
                None => self.writing.push(writing),
                Some(Ok(())) => {
                    if writing.has_dialog {
                        self.prompt = None;
                    }
                    state.workspace.session.notice = Some(writing.notice);
                    if let Some(file) = writing.lesson_file {
                        state.workspace.session.set_lesson_file(&file);
                    }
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
            state.workspace.session.notice = Some(Notice::Failed(failure));
        }
    }

    fn choose(&mut self, state: &mut State, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        if let Some(folder) = path.parent()
            && folder.is_dir()
            && let Some(folder) = folder.to_str()
        {
            state.change(|session| session.prefs.folder = Some(folder.to_owned()));
        }
        let Some(prompt) = &mut self.prompt else { return };
        let Some(contents) = prompt.contents.clone() else {
            self.prompt = None;
            match self.import {
                Import::Answers => state.request(Request::Mark(Source::Paths(vec![path]))),
                Import::Lesson => state.request(Request::TeachLesson(path)),
                Import::LessonToEdit => state.request(Request::EditLesson(path)),
            }
            return;
        };
        prompt.is_writing = true;
        state.workspace.session.notice = None;
        let notice = Notice::Saved(path.clone());
        let mut lesson_file = None;
        if prompt.is_for_own_lesson {
            lesson_file = path.to_str().map(str::to_owned);
        }
        let job = state.session().spawner().spawn(move |control, _| {
            let written =
                replace_file_if(&path, |out| contents(out, control), || control.check().is_ok());
            written.map_err(|error| Failure::Write(path, (&error).into()))
        });
        self.writing.push(Writing { job, notice, lesson_file, has_dialog: true });
    }

    pub fn show(&mut self, ctx: &Context, state: &mut State) {
        let Some(prompt) = &mut self.prompt else { return };
        if let Some(writing) = self.writing.iter().find(|writing| writing.has_dialog) {
            prompt.fraction_written = writing.job.progress().fraction;
            ctx.request_repaint_after_secs(0.1);
        }
        let frame = egui::Frame::window(&ctx.global_style());
        let modal = Modal::new(Id::unique("prompt"))
            .frame(frame)
            .show(ctx, |ui| prompt.show(ui, state.session(), self.dialog.as_ref()));
        // A click beside the dialog may be a slip, which must not cost a file that is being written.
        let is_writing = prompt.is_writing;
        let is_stray_click = is_writing && modal.backdrop_response.clicked();
        match modal.inner {
            Some(Choice::Path(path)) => self.choose(state, path),
            None if is_stray_click || !modal.should_close() => return,
            Some(Choice::Cancel) | None => {
                self.prompt = None;
                self.writing.retain(|writing| !writing.has_dialog);
                if is_writing {
                    state.workspace.session.notice = Some(Notice::NotSaved);
                }
            }
        }
        ctx.request_repaint();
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
