//! The code listing that a trace's steps are true to.

use crate::{
    analysis::trace::{Event, Step, Trace},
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
    let is_shown = |line: &String| trace.method.memo || !line.contains("memo");
    let telltale = telltale(style, trace.steps[step]);
    // Where the marked line is one that is left out, the mark falls on the `return` after it.
    let above = lines.iter().take_while(|line| !line.contains(telltale));
    let marked = above.filter(|line| is_shown(line)).count();
    lines.retain(is_shown);
    Listing { lines, marked }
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
fn telltale(style: Style, step: Step) -> &'static str {
    let by_style = |bitmask, count_down| match style {
        Style::Bitmask => bitmask,
        Style::CountDown => count_down,
    };
    match step {
        Step::CheckTotal => "total <= 0",
        Step::CheckReach => "< total",
        Step::Answer => "return wins",
        Step::In(_, Event::Enter) => by_style("bool wins", "def wins"),
        Step::In(_, Event::Over | Event::Reach(_)) => by_style(">= total", "need <= 0"),
        Step::In(_, Event::Hit { .. } | Event::Miss) => by_style("memo.has", "in memo"),
        Step::In(_, Event::Try(_)) => by_style("!wins", "not wins"),
        Step::In(_, Event::Return { mover_wins: true }) => by_style("= true", "= True"),
        Step::In(_, Event::Return { mover_wins: false }) => by_style("= false", "= False"),
    }
}
