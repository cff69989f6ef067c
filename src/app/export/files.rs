//! Takes an export from the menu to the disk, in the background.

use std::{path::PathBuf, sync::Arc};

use egui::{Context, Id, Modal};

use super::{
    png::{image, write_png},
    prompt::{Choice, Cost, Import, Prompt, Purpose, Writing},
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

/// Dropping it waits for a file that is being written.
#[derive(Default)]
pub struct Files {
    prompt: Option<Prompt>,
    /// What the system's dialogs start from: one that knows its parent window.
    pub dialog: Option<rfd::FileDialog>,
    /// A picture on its way to the clipboard.
    copying: Option<Job<()>>,
}

impl Files {
    pub fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.copying.is_some() || self.prompt.as_ref().is_some_and(Prompt::is_writing)
    }

    pub fn open(&mut self, state: &State, import: Import) {
        let (title, file_name) = match import {
            Import::Answers => (t!("dialog-answers"), "answers.csv"),
            Import::Lesson | Import::LessonToEdit => (t!("dialog-lesson"), "lesson.toml"),
        };
        self.prompt = Some(Prompt::new(state.session(), title, file_name, Purpose::Open(import)));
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
                let contents: Contents = Arc::new(move |out, _| write_png(&svg, out));
                self.ask(state, &t!("export-png"), &game_file_name(session, id, "png"), contents);
            }
            Format::Svg | Format::File => {
                let file_name = game_file_name(session, id, "svg");
                self.ask(state, &t!("export-svg"), &file_name, text_contents(svg));
            }
            Format::Clipboard => {
                let ctx = ctx.clone();
                let job = session.spawner().spawn(move |_, _| {
                    ctx.copy_image(image(&svg));
                    Ok(())
                });
                self.copying = Some(job);
            }
        }
    }

    pub fn save_lesson(&mut self, state: &mut State) {
        let lesson = &state.session().document().lessons.own;
        let Some(text) = to_text(lesson) else {
            state.workspace.session.notice = Some(Notice::LessonFull);
            return;
        };
        let purpose = Purpose::Save { contents: text_contents(text), is_own_lesson: true };
        let mut prompt = Prompt::new(state.session(), t!("export-lesson"), "lesson.toml", purpose);
        match &lesson.file {
            Some(file) => prompt.propose(file.as_ref()),
            None => prompt.propose_new_name(&lesson.title),
        }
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
        let purpose = Purpose::Save { contents, is_own_lesson: false };
        self.prompt = Some(Prompt::new(state.session(), title, file_name, purpose));
    }

    /// Takes in the news from the system's dialog and the writing.
    pub fn poll(&mut self, state: &mut State) {
        if let Some(path) = self.prompt.as_mut().and_then(Prompt::browsed) {
            self.choose(state, path);
        }
        if let Some(end) = self.copying.as_ref().and_then(|job| job.poll(drop)) {
            self.copying = None;
            state.workspace.session.notice = Some(match end {
                Ok(()) => Notice::PictureCopied,
                Err(failure) => Notice::Failed(failure),
            });
        }
        if let Some(prompt) = &mut self.prompt
            && let Some(path) = prompt.written()
        {
            let session = &mut state.workspace.session;
            if let Purpose::Save { is_own_lesson: true, .. } = prompt.purpose
                && let Some(file) = path.to_str()
            {
                session.set_lesson_file(file);
            }
            session.notice = Some(Notice::Saved(path));
            self.prompt = None;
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
        match prompt.purpose.clone() {
            Purpose::Open(import) => {
                self.prompt = None;
                state.request(match import {
                    Import::Answers => Request::Mark(Source::Paths(vec![path])),
                    Import::Lesson => Request::TeachLesson(path),
                    Import::LessonToEdit => Request::EditLesson(path),
                });
            }
            Purpose::Save { contents, .. } => {
                state.workspace.session.notice = None;
                let file = path.clone();
                let job = state.session().spawner().spawn(move |control, _| {
                    let is_wanted = || control.check().is_ok();
                    let written = replace_file_if(&file, |out| contents(out, control), is_wanted);
                    written.map_err(|error| Failure::Write(file, (&error).into()))
                });
                prompt.writing = Some(Writing { path, job });
            }
        }
    }

    pub fn show(&mut self, ctx: &Context, state: &mut State) {
        let Some(prompt) = &mut self.prompt else { return };
        let frame = egui::Frame::window(&ctx.global_style());
        let modal = Modal::new(Id::unique("prompt"))
            .frame(frame)
            .show(ctx, |ui| prompt.show(ui, state.session(), self.dialog.as_ref()));
        // A click beside the dialog may be a slip, which must not cost a file that is being written.
        let is_writing = prompt.is_writing();
        let is_stray_click = is_writing && modal.backdrop_response.clicked();
        match modal.inner {
            Some(Choice::Path(path)) => self.choose(state, path),
            None if is_stray_click || !modal.should_close() => return,
            Some(Choice::Cancel) | None => {
                self.prompt = None;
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
        if let Some(writing) = self.prompt.take().and_then(|prompt| prompt.writing)
            && let Some(failure) = writing.job.finish()
        {
            eprintln!("{}", t!("cli-error", message = failure.to_string()));
            crate::desktop::alert::alert(&failure.to_string());
        }
    }
}
