//! A lesson as one HTML file to print: a worksheet, or its answer key.

use std::io::{self, Write};

use super::{Lesson, Stop, rehearsal::Rehearsal};
use crate::{
    launch::Launch,
    text::{Language, about, t},
    views::{Desk, common::slide::on_paper},
    widgets::svg::{SANS_SERIF, escaped, svg},
};

const STYLE: &str = include_str!("../../assets/handout.css");

/// A lesson on paper.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Handout {
    Worksheet,
    AnswerKey,
}

/// This solves all the lesson's games, so it belongs on a job's thread.
pub fn write_handout(
    out: &mut dyn Write,
    handout: Handout,
    lesson: &Lesson,
    launch: &Launch,
) -> io::Result<()> {
    let mut rehearsal = Rehearsal::new(launch, lesson.clone());
    if handout == Handout::Worksheet {
        rehearsal.hide_answers();
    }
    write_heading(out, handout, &lesson.title)?;
    for (index, stop) in lesson.stops.iter().enumerate() {
        let desk = match handout {
            Handout::Worksheet => rehearsal.first_stage(index),
            Handout::AnswerKey => rehearsal.last_stage(index),
        };
        write_stop(out, handout, index + 1, stop, desk)?;
    }
    writeln!(out, "</body>\n</html>")
}

fn write_heading(out: &mut dyn Write, handout: Handout, title: &str) -> io::Result<()> {
    let language = Language::current().tag();
    let kind = about("handout", handout, "title");
    let title = if title.trim().is_empty() { t!("app-title") } else { escaped(title.chars()) };
    writeln!(out, "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<title>{title} · {kind}</title>")?;
    writeln!(
        out,
        "<style>\nbody {{ font-family: {SANS_SERIF}; }}\n{STYLE}</style>\n</head>\n<body>"
    )?;
    writeln!(out, "<header>\n<h1>{title} <small>{kind}</small></h1>")?;
    if handout == Handout::Worksheet {
        let name = t!("sheet-name");
        let date = t!("sheet-date");
        writeln!(out, "<p class=\"blanks\"><span>{name}</span><span>{date}</span></p>")?;
    }
    writeln!(out, "</header>")
}

fn write_stop(
    out: &mut dyn Write,
    handout: Handout,
    number: usize,
    stop: &Stop,
    desk: &Desk,
) -> io::Result<()> {
    writeln!(out, "<section>\n<h2>{number}. {}</h2>", escaped(stop.caption.chars()))?;
    if let Some(text) = &stop.text {
        write_paragraphs(out, text)?;
    } else if let Some(drawing) = desk.current().on_paper(&desk.session) {
        let picture = on_paper(&drawing);
        let captions = drawing.captions;
        let mut lines = captions.lines;
        if handout == Handout::AnswerKey {
            lines.extend(captions.findings);
        }
        for line in lines {
            writeln!(out, "<p class=\"about\">{}</p>", escaped(line.chars()))?;
        }
        write!(out, "{}", svg(&picture, &format!("s{number}-")))?;
    }
    match handout {
        Handout::Worksheet => writeln!(out, "<div class=\"room\"><hr><hr><hr></div>")?,
        Handout::AnswerKey if stop.notes.trim().is_empty() => {}
        Handout::AnswerKey => {
            writeln!(out, "<aside>")?;
            write_paragraphs(out, &stop.notes)?;
            writeln!(out, "</aside>")?;
        }
    }
    writeln!(out, "</section>")
}

fn write_paragraphs(out: &mut dyn Write, text: &str) -> io::Result<()> {
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        writeln!(out, "<p>{}</p>", escaped(line.chars()))?;
    }
    Ok(())
}
