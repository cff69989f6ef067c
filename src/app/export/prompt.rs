//! Asks where a file goes or comes from.
//!
//! Our own dialog always takes a typed path, since a system dialog that is missing cannot be told
//! from one that was cancelled.

use std::path::{Path, PathBuf};

use egui::{Button, Id, Response, RichText, TextEdit, Ui};

use crate::{
    game::limits,
    session::Session,
    text::{t, wording},
    views::common::export::Contents,
    widgets::{self, theme::Palette},
    work::{Failure, Fit, Job, Need},
};

pub struct Prompt {
    title: String,
    pub purpose: Purpose,
    pub cost: Cost,
    /// Dropping it calls the file off.
    pub writing: Option<Writing>,
    failure: Option<Failure>,
    path: String,
    /// Where a bare name goes: the folder of the path that was proposed.
    folder: PathBuf,
    browser: Browser,
    /// Whether the field has yet to take the focus.
    wants_focus: bool,
    /// That of the kind of file that is asked for.
    extension: String,
}

#[derive(Clone)]
pub enum Purpose {
    Open(Import),
    Save { contents: Contents, is_own_lesson: bool },
}

/// What a file is opened as.
#[derive(Clone, Copy)]
pub enum Import {
    Answers,
    Lesson,
    LessonToEdit,
}

pub struct Writing {
    pub path: PathBuf,
    pub job: Job<()>,
}

/// The long work that saving starts. The dialog tells of it, so saving is the user's consent.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub need: Option<Need>,
    pub has_slow_map: bool,
}

impl Cost {
    fn sentences(self, session: &Session) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(need) = self.need {
            let memory = wording::memory(need.bytes);
            let cost = match session.time_for(need) {
                Some(time) => t!("dialog-cost-time", time = wording::duration(time), memory),
                None => t!("dialog-cost-memory", memory),
            };
            sentences.push(if need.fit == Fit::Machine { t!("need-over", cost) } else { cost });
        }
        if self.has_slow_map {
            sentences.push(t!("dialog-cost-map"));
        }
        sentences
    }
}

/// The system's dialog.
enum Browser {
    Unused,
    Open(Job<PathBuf>),
    Closed,
}

/// What the system's dialog is opened for.
#[derive(Clone, Copy)]
enum BrowseFor {
    FileToSave,
    FileToOpen,
    Folder,
}

pub enum Choice {
    Path(PathBuf),
    Cancel,
}

impl Prompt {
    pub fn new(session: &Session, title: String, file_name: &str, purpose: Purpose) -> Self {
        let folder = start_folder(session);
        let path = folder.join(file_name).display().to_string();
        Self {
            title,
            purpose,
            cost: Cost::default(),
            writing: None,
            failure: None,
            path,
            folder,
            browser: Browser::Unused,
            wants_focus: true,
            extension: file_name.rsplit('.').next().unwrap_or_default().to_owned(),
        }
    }

    pub fn propose(&mut self, file: &Path) {
        self.path = file.display().to_string();
        if let Some(folder) = file.parent() {
            folder.clone_into(&mut self.folder);
        }
    }

    /// Proposes a file that is named after this title, and is not there yet.
    pub fn propose_new_name(&mut self, title: &str) {
        let words: Vec<&str> =
            title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let mut stem: String = words.join("-").to_lowercase().chars().take(60).collect();
        if stem.is_empty() {
            "lesson".clone_into(&mut stem);
        }
        let mut file = self.folder.join(format!("{stem}.{}", self.extension));
        let mut number = 1;
        while file.exists() {
            number += 1;
            file = self.folder.join(format!("{stem}-{number}.{}", self.extension));
        }
        self.propose(&file);
    }

    /// The path that has just been chosen in the system's dialog.
    pub fn browsed(&mut self) -> Option<PathBuf> {
        let Browser::Open(job) = &self.browser else { return None };
        let mut chosen = None;
        let end = job.poll(|path| chosen = Some(path));
        if end.is_some() {
            self.browser = Browser::Closed;
        }
        chosen
    }

    /// The file that has just been written. After a failure the dialog stays, so that another path can
    /// be tried.
    pub fn written(&mut self) -> Option<PathBuf> {
        let end = self.writing.as_ref()?.job.poll(drop)?;
        let writing = self.writing.take()?;
        if let Err(failure) = end {
            self.failure = Some(failure);
            self.wants_focus = true;
            return None;
        }
        Some(writing.path)
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// The path as it is meant: without the quotes of a copied path, with `~` as the home, and with the
    /// folder and the extension that a bare name leaves out.
    fn typed_path(&self) -> PathBuf {
        let typed = Path::new(unquoted(self.path.trim()));
        let mut path = match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        };
        // The name `week 3.1` has none.
        let has_extension = path
            .extension()
            .is_some_and(|ending| ending.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
        let is_bare = !has_extension && !path.exists();
        if is_bare && !self.is_for_answers() && !self.path.trim().ends_with(std::path::is_separator)
        {
            path.add_extension(&self.extension);
        }
        path
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        dialog: Option<&rfd::FileDialog>,
    ) -> Option<Choice> {
        ui.set_width(520.0_f32.min(ui.ctx().content_rect().width() - 70.0));
        ui.heading(&self.title);
        for sentence in self.cost.sentences(session) {
            ui.label(sentence);
        }
        let field = ui.add_enabled_ui(!self.is_writing(), |ui| self.path_field(ui)).inner;
        let entered = widgets::is_entered(&field);
        let path = self.typed_path();
        let replaces = self.is_saving() && path.is_file();
        self.status_line(ui, &path, replaces);
        ui.add_space(6.0);

        let verb = if replaces {
            t!("dialog-replace")
        } else if self.is_saving() {
            t!("dialog-save")
        } else {
            t!("dialog-open")
        };
        let has_path = !self.path.trim().is_empty() && !self.is_writing();
        let buttons = ui.horizontal(|ui| {
            if let Some(target) = self.browse_buttons(ui) {
                self.browse(session, dialog.cloned().unwrap_or_default(), target);
            }
            widgets::at_right(ui, "choice", |ui| {
                let cancelled = ui.button(t!("cancel")).clicked();
                let confirmed = widgets::toggle(ui, &verb, true, has_path).clicked();
                if has_path && (confirmed || entered) {
                    Some(Choice::Path(path))
                } else if cancelled {
                    Some(Choice::Cancel)
                } else {
                    None
                }
            })
        });
        buttons.inner
    }

    fn path_field(&mut self, ui: &mut Ui) -> Response {
        let id = Id::unique("path");
        widgets::prepare_field(ui, id, &self.path, limits::PATH_CHARACTERS);
        let edit = TextEdit::singleline(&mut self.path).id(id).desired_width(f32::INFINITY);
        let field = ui.add(edit.margin(6.0)).accessible_name(t!("dialog-path"));
        // A dialog's first frame only measures it, and cannot take the focus.
        if self.wants_focus {
            self.wants_focus = !field.has_focus();
            field.request_focus();
            widgets::select_all(ui.ctx(), id, &self.path);
        }
        if field.changed() {
            self.failure = None;
        }
        field
    }

    fn status_line(&self, ui: &mut Ui, path: &Path, replaces: bool) {
        if let Some(writing) = &self.writing {
            ui.request_repaint_after_secs(0.1);
            let fraction = writing.job.progress().fraction;
            ui.horizontal(|ui| {
                widgets::muted(ui, t!("dialog-writing"));
                // It stays 0 for a file that is quick to write.
                if fraction > 0.0 {
                    widgets::progress(ui, fraction);
                }
            });
        } else if let Some(failure) = &self.failure {
            ui.label(RichText::new(failure.to_string()).color(Palette::of(ui).error));
        } else if replaces {
            widgets::muted(ui, t!("dialog-exists"));
        } else if !self.path.trim().is_empty() && path != Path::new(self.path.trim()) {
            widgets::muted(ui, t!("dialog-means", path = *path));
        } else if matches!(self.browser, Browser::Closed) {
            widgets::muted(ui, t!("dialog-none-chosen"));
        } else {
            widgets::muted(ui, t!("dialog-type"));
        }
    }

    fn browse_buttons(&self, ui: &mut Ui) -> Option<BrowseFor> {
        let enabled = !matches!(self.browser, Browser::Open(_)) && !self.is_writing();
        let mut target = None;
        if ui.add_enabled(enabled, Button::new(t!("dialog-browse"))).clicked() {
            target =
                Some(if self.is_saving() { BrowseFor::FileToSave } else { BrowseFor::FileToOpen });
        }
        if self.is_for_answers()
            && ui.add_enabled(enabled, Button::new(t!("dialog-folder"))).clicked()
        {
            target = Some(BrowseFor::Folder);
        }
        target
    }

    fn is_saving(&self) -> bool {
        matches!(self.purpose, Purpose::Save { .. })
    }

    fn is_for_answers(&self) -> bool {
        matches!(self.purpose, Purpose::Open(Import::Answers))
    }

    /// Opens the system's dialog on a thread of its own, since it blocks until it is closed.
    fn browse(&mut self, session: &Session, dialog: rfd::FileDialog, target: BrowseFor) {
        // Answers come in files of any name. macOS merges all filters into one, with no way to say "all".
        let dialog = if matches!(target, BrowseFor::Folder) || self.is_for_answers() {
            dialog
        } else {
            dialog.add_filter(self.extension.to_uppercase(), &[&self.extension])
        };
        let path = self.typed_path();
        let job = session.spawner().spawn(move |_, send| {
            let dialog = match nearest_folder(&path) {
                Some(folder) => dialog.set_directory(folder),
                None => dialog,
            };
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let chosen = match target {
                BrowseFor::FileToSave => dialog.set_file_name(name).save_file(),
                BrowseFor::FileToOpen => dialog.pick_file(),
                BrowseFor::Folder => dialog.pick_folder(),
            };
            if let Some(chosen) = chosen {
                send(chosen);
            }
            Ok(())
        });
        self.browser = Browser::Open(job);
    }
}

/// Where the system's dialog starts for a path. zenity fails on a folder that is not there.
fn nearest_folder(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.is_dir())
}

/// The folder that was used last, or else the user's documents.
fn start_folder(session: &Session) -> PathBuf {
    if let Some(last) = &session.prefs.folder
        && Path::new(last).is_dir()
    {
        return PathBuf::from(last);
    }
    match directories::UserDirs::new() {
        Some(dirs) => dirs.document_dir().unwrap_or(dirs.home_dir()).to_owned(),
        None => PathBuf::new(),
    }
}

fn unquoted(text: &str) -> &str {
    for (open, close) in [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')] {
        if let Some(rest) = text.strip_prefix(open)
            && let Some(inside) = rest.strip_suffix(close)
        {
            return inside;
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::nearest_folder;

    #[test]
    fn the_systems_dialog_starts_in_a_folder_that_is_there() {
        assert_eq!(nearest_folder(Path::new("map.png")), None);
        assert_eq!(nearest_folder(Path::new("src/missing/map.png")), Some(Path::new("src")));
    }
}
