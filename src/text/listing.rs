//! The code listing that a trace's steps are true to.

use crate::analysis::trace::{Event, Step, Trace};
use crate::solver::Style;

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
    let cpp = trace.method.style == Style::Bitmask;
    let rules = trace.start.rules();
    let marker = if rules.reuse() { "# listing: reuse" } else { "# listing: once" };
    let source = if cpp { BITMASK } else { COUNT_DOWN }.lines();
    let all = source.skip_while(|line| *line != marker).skip(1).take_while(|line| *line != "# end");
    let (goal, other) = if rules.misere() { ("[loses]", "[wins]") } else { ("[wins]", "[loses]") };
    let all = all.filter(|line| !line.starts_with(other)).map(|line| {
        let line = line
            .trim_start_matches(goal)
            .replace("REACHING_LOSES", if rules.misere() { "True" } else { "False" });
        // That name is LeetCode's, and its question is the one where reaching the total wins.
        if rules.misere() {
            line.replace("canIWin", "firstWins").replace("can_i_win", "first_wins")
        } else {
            line
        }
    });

    let (in_cpp, in_python) = match trace.steps[step] {
        Step::CheckTotal => ("total <= 0", "total <= 0"),
        Step::CheckReach => ("< total", "< total"),
        Step::Answer => ("return wins", "return wins"),
        Step::In(_, Event::Enter) => ("bool wins", "def wins"),
        Step::In(_, Event::Over | Event::Reach(_)) => (">= total", "need <= 0"),
        Step::In(_, Event::Hit { .. } | Event::Miss) => ("memo.has", "in memo"),
        Step::In(_, Event::Try(_)) => ("!wins", "not wins"),
        Step::In(_, Event::Return { mover_wins: true }) => ("= true", "= True"),
        Step::In(_, Event::Return { mover_wins: false }) => ("= false", "= False"),
    };
    let shown = |line: &String| trace.method.memo || !line.contains("memo");
    // Where the marked line is one that is left out, the mark falls on the `return` after it.
    let before =
        all.clone().take_while(|line| !line.contains(if cpp { in_cpp } else { in_python }));
    Listing { marked: before.filter(shown).count(), lines: all.filter(shown).collect() }
}
