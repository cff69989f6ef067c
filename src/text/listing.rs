//! The programs that a trace's steps are true to. Each is a whole solution in LeetCode's form.
//!
//! A file of `assets/listings/` holds one program in all its variations. Each line has its tags, a
//! bar, and its code. The tags `once`, `reuse`, `wins`, `loses`, `memo` and `no-memo` say in which
//! variations the line occurs. Any other is a `tag_of` the steps that run it.

use serde::{Deserialize, Serialize};

use crate::{
    analysis::trace::{Event, Trace, TraceStep},
    game::{Variant, print::joined},
    solver::{Method, Style},
};

/// That of the bitmask search. The count-down search is always in Python.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CodeLanguage {
    #[default]
    Python,
    Cpp,
}

pub struct Listing {
    pub lines: Vec<Line>,
}

pub struct Line {
    pub code: &'static str,
    /// Which steps run it. One step runs several lines, and only the last that matters has a tag.
    tag: Option<&'static str>,
}

impl Listing {
    pub fn new(language: CodeLanguage, method: Method, variant: Variant) -> Self {
        let file = match (method.style, language) {
            (Style::Bitmask, CodeLanguage::Python) => {
                include_str!("../../assets/listings/bitmask-python.txt")
            }
            (Style::Bitmask, CodeLanguage::Cpp) => {
                include_str!("../../assets/listings/bitmask-cpp.txt")
            }
            (Style::CountDown, _) => include_str!("../../assets/listings/count-down-python.txt"),
        };
        let mut lines = Vec::new();
        for (tags, code) in file.lines().filter_map(|line| line.split_once('|')) {
            let mut line = Line { code, tag: None };
            let mut occurs = true;
            for tag in tags.split_whitespace() {
                match tag {
                    "once" => occurs &= !variant.reuse,
                    "reuse" => occurs &= variant.reuse,
                    "wins" => occurs &= !variant.misere,
                    "loses" => occurs &= variant.misere,
                    "memo" => occurs &= method.memo,
                    "no-memo" => occurs &= !method.memo,
                    _ => line.tag = Some(tag),
                }
            }
            if occurs {
                lines.push(line);
            }
        }
        Self { lines }
    }

    /// The program, as it is copied.
    pub fn text(&self) -> String {
        joined(self.lines.iter().map(|line| line.code), "\n") + "\n"
    }

    /// The index of the line that stands for a step.
    pub fn line_of(&self, step: TraceStep) -> Option<usize> {
        self.lines.iter().position(|line| line.tag == Some(tag_of(step)))
    }

    /// The next step after this one that runs a line, or else the first that does. A line without a tag
    /// runs with the next line that has one.
    pub fn step_that_runs(&self, trace: &Trace, after: usize, line: usize) -> Option<usize> {
        let tag = self.lines.get(line..)?.iter().find_map(|line| line.tag)?;
        let mut steps = (after + 1..trace.steps.len()).chain(0..=after);
        steps.find(|&step| tag_of(trace.steps[step]) == tag)
    }
}

fn tag_of(step: TraceStep) -> &'static str {
    match step {
        TraceStep::CheckTotal => "total",
        TraceStep::CheckReach => "reach",
        TraceStep::Answer => "answer",
        TraceStep::In(_, Event::Enter) => "enter",
        TraceStep::In(_, Event::Over | Event::Reach(_)) => "end",
        TraceStep::In(_, Event::Hit { .. } | Event::Miss) => "look",
        TraceStep::In(_, Event::Try(_)) => "try",
        TraceStep::In(_, Event::Return { mover_wins: true }) => "true",
        TraceStep::In(_, Event::Return { mover_wins: false }) => "false",
    }
}
