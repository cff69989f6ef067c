//! Asks where a file goes or comes from.
//!
//! Our own dialog always takes a typed path, since a system dialog that is missing cannot be told
//! from one that was cancelled.

use std::path::{Path, PathBuf};

use egui::{Button, Id, Key, RichText, TextEdit, Ui};

use super::contents::Contents;
use crate::{
    game::limits,
    gui::{theme::Palette, widgets},
    state::State,
    text::t,
    work::{Failure, Job},
};

pub struct Prompt {
    title: String,
    /// What to save, or `None` to open a file.
    pub contents: Option<Contents>,
    pub is_writing: bool,
    pub failure: Option<Failure>,
    path: String,
    browser: Browser,
    is_new: bool,
    /// That of the file to save.
    extension: String,
}

/// The system's dialog.
enum Browser {
    Unused,
    Open(Job<PathBuf>),
    Closed,
}

pub enum Choice {
    Path(PathBuf),
    Cancel,
}

impl Prompt {
    pub fn new(state: &State, title: String, file_name: &str, contents: Option<Contents>) -> Self {
        let documents = || {
            directories::UserDirs::new()
                .map(|dirs| dirs.document_dir().unwrap_or(dirs.home_dir()).to_owned())
        };
        let last =
            state.settings.folder.as_ref().map(PathBuf::from).filter(|folder| folder.is_dir());
        let path =
            last.or_else(documents).unwrap_or_default().join(file_name).display().to_string();
        Self {
            title,
            contents,
            is_writing: false,
            failure: None,
            path,
            browser: Browser::Unused,
            is_new: true,
            extension: file_name.rsplit('.').next().unwrap_or_default().to_owned(),
        }
    }

    /// The path that has just been chosen in the system's dialog.
    pub fn browsed(&mut self) -> Option<PathBuf> {
        let mut chosen = None;
        if let Browser::Open(job) = &self.browser
            && job.poll(|path| chosen = Some(path)).is_some()
        {
            self.browser = Browser::Closed;
        }
        chosen
    }

    /// The path as it is meant: without the quotes of a copied path, and with `~` as the home.
    fn typed_path(&self) -> PathBuf {
        let typed = self.path.trim();
        let unquoted = |(open, close)| typed.strip_prefix(open)?.strip_suffix(close);
        let typed = Path::new(
            [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
                .into_iter()
                .find_map(unquoted)
                .unwrap_or(typed),
        );
        match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => typed.to_owned(),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        dialog: Option<&rfd::FileDialog>,
    ) -> Option<Choice> {
        ui.set_width(520.0_f32.min(ui.ctx().content_rect().width() - 70.0));
        ui.heading(&self.title);
        let id = Id::unique("path");
        widgets::limit(ui, id, &self.path, limits::PATH_CHARACTERS);
        let field = TextEdit::singleline(&mut self.path).id(id).desired_width(f32::INFINITY);
        let field = ui.add(field.margin(6.0)).accessible_name(t!("dialog-path"));
        // A dialog's first frame only measures it, and cannot take the focus.
        if self.is_new {
            self.is_new = !field.has_focus();
            field.request_focus();
            widgets::select_all(ui.ctx(), id, &self.path);
        }
        self.failure.take_if(|_| field.changed());
        let path = self.typed_path();
        let replaces = self.contents.is_some() && path.is_file();
        let verb = match self.contents {
            _ if replaces => t!("dialog-replace"),
            Some(_) => t!("dialog-save"),
            None => t!("dialog-open"),
        };
        match (&self.failure, &self.browser) {
            _ if self.is_writing => widgets::muted(ui, t!("dialog-writing")),
            (Some(failure), _) => {
                ui.label(RichText::new(failure.to_string()).color(Palette::of(ui).error))
            }
            _ if replaces => widgets::muted(ui, t!("dialog-exists")),
            (_, Browser::Closed) => widgets::muted(ui, t!("dialog-none-chosen")),
            _ => widgets::muted(ui, t!("dialog-type")),
        };
        ui.add_space(6.0);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let buttons = ui.horizontal(|ui| {
            let mut ways = vec![(t!("dialog-browse"), false)];
            ways.extend(self.is_for_answers().then(|| (t!("dialog-folder"), true)));
            for (label, is_folder) in ways {
                if ui
                    .add_enabled(!matches!(self.browser, Browser::Open(_)), Button::new(label))
                    .clicked()
                {
                    self.browse(state, dialog.cloned().unwrap_or_default(), is_folder);
                }
            }
            let has_path = !self.path.trim().is_empty();
            widgets::at_right(ui, "choice", |ui| {
                let cancelled = ui.button(t!("cancel")).clicked();
                let chosen =
                    (widgets::toggle(ui, &verb, true, has_path).clicked() || entered) && has_path;
                chosen.then_some(Choice::Path(path)).or(cancelled.then_some(Choice::Cancel))
            })
        });
        buttons.inner
    }

    fn is_for_answers(&self) -> bool {
        self.contents.is_none() && self.extension == "csv"
    }

    fn browse(&mut self, state: &State, dialog: rfd::FileDialog, is_folder: bool) {
        let (path, saving) = (self.typed_path(), self.contents.is_some());
        let dialog = match self.is_for_answers() {
            _ if is_folder => dialog,
            true => dialog
                .add_filter(t!("dialog-text-files"), &["csv", "tsv", "txt", "out"])
                .add_filter(t!("dialog-all-files"), &["*"]),
            false => dialog.add_filter(self.extension.to_uppercase(), &[&self.extension]),
        };
        self.browser = Browser::Open(state.spawner().spawn(move |_, send| {
            let dialog = dialog.set_directory(path.parent().unwrap_or(&path));
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let chosen = match (saving, is_folder) {
                (true, _) => dialog.set_file_name(name).save_file(),
                (_, true) => dialog.pick_folder(),
                _ => dialog.pick_file(),
            };
            chosen.into_iter().for_each(send);
            Ok(())
        }));
    }
}
