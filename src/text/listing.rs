//! The code listing that a trace's steps are true to.

use crate::{
    analysis::trace::{Event, Trace, TraceStep},
    game::Rules,
    solver::Style,
};

const BITMASK: &str = include_str!("../../assets/listings/bitmask.txt");
const COUNT_DOWN: &str = include_str!("../../assets/listings/count_down.py");

/// A listing, with one line marked.
#[derive(Debug, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<String>,
    pub marked: usize,
}

/// The listing for this search, marked at a step. Without the memo, its lines are left out.
pub fn listing(trace: &Trace, step: usize) -> Listing {
    let style = trace.method.style;
    let mut lines = lines_for(style, trace.start.rules());
    let marked = marked_line(trace, &lines, telltale(style, trace.steps[step]));
    lines.retain(|line| is_shown(trace, line));
    Listing { lines, marked }
}

/// The next step after this one that runs a line of the [`listing`], or else the first that does.
///
/// A step runs several lines and marks one. A `return` goes with the mark above it, and any other
/// line with the mark below.
pub fn step_that_runs(trace: &Trace, after: usize, line: usize) -> Option<usize> {
    let style = trace.method.style;
    let mut lines = lines_for(style, trace.start.rules());
    let mut marks: Vec<(&str, usize)> = Vec::new();
    for step in EVERY_KIND_OF_STEP {
        let telltale = telltale(style, step);
        if lines.iter().any(|line| line.contains(telltale)) {
            marks.push((telltale, marked_line(trace, &lines, telltale)));
        }
    }
    lines.retain(|line| is_shown(trace, line));
    let marked = marks.iter().map(|&(_, marked)| marked);
    let wanted = if lines.get(line)?.trim_start().starts_with("return") {
        marked.filter(|&marked| marked <= line).max()?
    } else {
        marked.filter(|&marked| marked >= line).min()?
    };
    let runs_it = |&step: &usize| marks.contains(&(telltale(style, trace.steps[step]), wanted));
    (after + 1..trace.steps.len()).chain(0..=after).find(runs_it)
}

/// One for each telltale.
const EVERY_KIND_OF_STEP: [TraceStep; 9] = [
    TraceStep::CheckTotal,
    TraceStep::CheckReach,
    TraceStep::Answer,
    TraceStep::In(0, Event::Enter),
    TraceStep::In(0, Event::Over),
    TraceStep::In(0, Event::Miss),
    TraceStep::In(0, Event::Try(1)),
    TraceStep::In(0, Event::Return { mover_wins: true }),
    TraceStep::In(0, Event::Return { mover_wins: false }),
];

fn is_shown(trace: &Trace, line: &str) -> bool {
    trace.method.memo || !line.contains("memo")
}

/// Its place among the lines that are shown. Where it is left out, that is the `return` after it.
fn marked_line(trace: &Trace, all_lines: &[String], telltale: &str) -> usize {
    let above = all_lines.iter().take_while(|line| !line.contains(telltale));
    above.filter(|line| is_shown(trace, line)).count()
}

/// The search for these rules, with its memo.
///
/// A style's file has one listing with reuse and one without. A line that starts with `[wins]` or
/// `[loses]` is only for games in which reaching the total does that.
fn lines_for(style: Style, rules: Rules) -> Vec<String> {
    let file = match style {
        Style::Bitmask => BITMASK,
        Style::CountDown => COUNT_DOWN,
    };
    let heading = if rules.reuse() { "# listing: reuse" } else { "# listing: once" };
    let after_heading = file.lines().skip_while(|line| *line != heading).skip(1);
    let section = after_heading.take_while(|line| *line != "# end");
    let other_goal = if rules.misere() { "[wins]" } else { "[loses]" };
    section.filter(|line| !line.starts_with(other_goal)).map(|line| fill_in(line, rules)).collect()
}

/// A line of the file as it is shown for these rules.
fn fill_in(line: &str, rules: Rules) -> String {
    if !rules.misere() {
        return line.trim_start_matches("[wins]").replace("REACHING_LOSES", "False");
    }
    line.trim_start_matches("[loses]")
        .replace("REACHING_LOSES", "True")
        // That name is LeetCode's, and its question is the one where reaching the total wins.
        .replace("canIWin", "firstWins")
        .replace("can_i_win", "first_wins")
}

/// Some text that is first found on the line which a step runs.
fn telltale(style: Style, step: TraceStep) -> &'static str {
    let by_style = |bitmask, count_down| match style {
        Style::Bitmask => bitmask,
        Style::CountDown => count_down,
    };
    match step {
        TraceStep::CheckTotal => "total <= 0",
        TraceStep::CheckReach => "< total",
        TraceStep::Answer => "return wins",
        TraceStep::In(_, Event::Enter) => by_style("bool wins", "def wins"),
        TraceStep::In(_, Event::Over | Event::Reach(_)) => by_style(">= total", "need <= 0"),
        TraceStep::In(_, Event::Hit { .. } | Event::Miss) => by_style("memo.has", "in memo"),
        TraceStep::In(_, Event::Try(_)) => by_style("!wins", "not wins"),
        TraceStep::In(_, Event::Return { mover_wins: true }) => by_style("= true", "= True"),
        TraceStep::In(_, Event::Return { mover_wins: false }) => by_style("= false", "= False"),
    }
}
