//! The answers that the Check view marks.

use std::path::PathBuf;

use crate::{
    analysis::check::{Report, load_file, read},
    work::job::{Job, Spawner},
};

/// Where answers come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answers {
    Text(String),
    File(PathBuf),
}

/// Answers that are being marked, or have been.
pub struct Marking {
    pub source: Answers,
    pub job: Job<Report>,
}

impl Marking {
    pub(super) fn new(source: Answers, spawner: &Spawner) -> Self {
        let answers = source.clone();
        let job = spawner.spawn(move |control, send| {
            let text = match answers {
                Answers::Text(text) => text,
                Answers::File(path) => load_file(&path)?,
            };
            send(Report::mark(read(&text, control)?, control)?);
            Ok(())
        });
        Self { source, job }
    }
}
