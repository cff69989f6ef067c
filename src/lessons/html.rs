//! A worksheet or its key as one HTML file to print.

use std::io::{self, Write};

use super::{rehearsal::DrawnStop, text::is_code};
use crate::{
    document::{Handout, Stop},
    text::{Language, about, t},
    views::common::export::PAPER_WIDTH,
    widgets::svg::{SANS_SERIF, svg, writable},
};

const STYLE: &str = include_str!("../../assets/handout.css");

pub struct Page<'a> {
    out: &'a mut dyn Write,
    handout: Handout,
    questions: usize,
    /// The rules that were last printed. They are not repeated while they stay the same.
    rules: String,
}

impl<'a> Page<'a> {
    pub fn begin(out: &'a mut dyn Write, handout: Handout, title: &str) -> io::Result<Self> {
        let language = Language::current().tag();
        let kind = about("handout", handout, "title");
        let title = if title.trim().is_empty() { t!("app-title") } else { escaped(title) };
        writeln!(
            out,
            "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">"
        )?;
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
        writeln!(out, "</header>")?;
        Ok(Self { out, handout, questions: 0, rules: String::new() })
    }

    pub fn add_question(&mut self, stop: &Stop, figure: Option<DrawnStop>) -> io::Result<()> {
        self.questions += 1;
        writeln!(self.out, "<section>\n<h2>{}. {}</h2>", self.questions, escaped(&stop.caption))?;
        let mut picture = String::new();
        if let Some(text) = &stop.text {
            self.add_text(text)?;
        } else if let Some(figure) = figure {
            picture = self.describe(figure)?;
        }
        writeln!(self.out, "<div class=\"work\">\n{picture}")?;
        // Code has its blanks to write in.
        if self.handout == Handout::Worksheet && !stop.text.as_deref().is_some_and(is_code) {
            writeln!(self.out, "<div class=\"room\"><hr><hr></div>")?;
        }
        if self.handout == Handout::AnswerKey && !stop.notes.trim().is_empty() {
            writeln!(self.out, "<aside>")?;
            self.add_text(&stop.notes)?;
            writeln!(self.out, "</aside>")?;
        }
        writeln!(self.out, "</div>\n</section>")
    }

    pub fn end(self) -> io::Result<()> {
        writeln!(self.out, "</body>\n</html>")
    }

    /// Writes the words that go with the view's picture, and returns the picture itself.
    fn describe(
        &mut self,
        DrawnStop { picture, width, captions }: DrawnStop,
    ) -> io::Result<String> {
        let picture = svg(&picture, &format!("s{}-", self.questions));
        let mut lines = captions.lines;
        if self.handout == Handout::AnswerKey {
            lines.extend(captions.findings);
        }
        // The first line of every picture is its rules.
        let rules = lines.first().cloned().unwrap_or_default();
        for line in &lines {
            if *line != self.rules {
                writeln!(self.out, "<p class=\"about\">{}</p>", escaped(line))?;
            }
        }
        self.rules = rules;
        let percent = 100.0 * width / PAPER_WIDTH;
        Ok(format!("<figure style=\"width: {percent}%\">\n{picture}</figure>"))
    }

    fn add_text(&mut self, text: &str) -> io::Result<()> {
        let class = if is_code(text) { "text code" } else { "text" };
        let lines: Vec<String> =
            text.trim_end().lines().map(|line| escaped(&line.replace('\t', "    "))).collect();
        writeln!(self.out, "<p class=\"{class}\">{}</p>", lines.join("\n"))
    }
}

fn escaped(text: &str) -> String {
    quick_xml::escape::partial_escape(writable(text.chars())).into_owned()
}
