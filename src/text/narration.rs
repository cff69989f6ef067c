//! One plain sentence for each step.

use crate::analysis::trace::{Call, Ending, Event, Step, Trace};
use crate::{
    game::{
        Winner,
        digits::{counted, grouped, joined, listed},
        pool_sum,
    },
    solver::Style,
    text::wording,
};

impl Trace {
    /// What happens at a step, and why.
    pub fn narrate(&self, step: usize) -> String {
        let rules = self.start.rules();
        let (total, all) = (grouped(rules.total()), pool_sum(rules.max()));
        match self.steps[step] {
            Step::CheckTotal if rules.total() <= 0 => format!(
                "The total is {total}, which a sum of 0 has reached before any move: the answer is true, with no call."
            ),
            Step::CheckTotal => format!(
                "A total of 0 or less would be reached before any move. This one is {total}, so we go on."
            ),
            Step::CheckReach if self.winner == Winner::Nobody => format!(
                "All the numbers add up to {all}, short of {total}. Nobody can win: the answer is false, with no call."
            ),
            Step::CheckReach => format!(
                "All the numbers add up to {all}, enough to reach {total}. Someone must win, so we search."
            ),
            Step::Answer => format!(
                "The first call has returned {}, and that settles the game. {}, as we know after {}.",
                self.call(0).mover_wins,
                wording::verdict(self.winner, None),
                counted(self.calls.len(), "call", "calls")
            ),
            Step::In(index, event) => self.narrate_event(step, index, event),
        }
    }

    fn narrate_event(&self, step: usize, index: u32, event: Event) -> String {
        let call = self.call(index);
        let (mover, other) = (self.mover(call), self.mover(call).other());
        let (sum, needed, pick) = (i64::from(call.sum), self.needed(call), call.pick);
        let result = if self.method.memo { "We store that and return" } else { "We return" };
        match event {
            Event::Enter if index == 0 => format!(
                "The first call asks: with the sum at {sum} and {needed} still needed, can the {mover} player force a win?"
            ),
            Event::Enter if needed <= 0 => format!(
                "Picking {pick} brings the sum to {sum}. This style makes the call anyway, with {needed} needed."
            ),
            Event::Enter => format!(
                "Picking {pick} leaves {}. A new call asks: needing {needed}, can the {mover} player force a win?",
                Self::describe(call)
            ),
            Event::Over => format!(
                "Nothing more is needed, so the {other} player has just won. For the {mover} player, we return false."
            ),
            Event::Miss => {
                "The memo does not know this position yet, so we try its picks from the smallest up.".to_owned()
            }
            Event::Hit { mover_wins } => format!(
                "Picking {pick} leaves {}. We met that position before, as {}: the player to move {} it.",
                Self::describe(call),
                self.route(call),
                if mover_wins { "wins" } else { "loses" }
            ),
            Event::Reach(pick) => format!(
                "The {mover} player picks {pick}: {sum} + {pick} = {} reaches the total and wins at once, with no new call.",
                sum + i64::from(pick)
            ),
            Event::Try(pick) => match self.running(step - 1).filter(|&last| last != index) {
                Some(last) => format!(
                    "Picking {} lets the {other} player win, so the {mover} player tries {pick} instead.",
                    self.call(last).pick
                ),
                None if self.method.style == Style::Bitmask => format!(
                    "The {mover} player tries {pick}. It falls short of the total, so all depends on the reply."
                ),
                None => format!("The {mover} player tries {pick}, and a new call will judge what that leaves."),
            },
            Event::Return { mover_wins: false } => format!(
                "Every pick lets the {other} player win, so the {mover} player loses here. {result} false."
            ),
            Event::Return { mover_wins: true } => {
                let reason = match call.ending {
                    Ending::Refute(pick) => {
                        format!("Picking {pick} leaves the {other} player losing, so the {mover} player wins here.")
                    }
                    _ => format!("One winning pick is enough, so the {mover} player wins here."),
                };
                let untried = self.untried(call);
                match untried.len() {
                    0 => format!("{reason} {result} true."),
                    1..=4 => format!("{reason} {result} true, without trying {}.", listed(untried.iter())),
                    many => format!("{reason} {result} true, without trying the other {many} picks."),
                }
            }
        }
    }

    fn describe(call: &Call) -> String {
        match call.used.len() {
            0 => format!("the sum at {}", call.sum),
            1..=8 => format!("{} used", listed(call.used.iter())),
            many => format!("{many} numbers used"),
        }
    }

    /// The picks by which a memo hit's position was first reached.
    fn route(&self, call: &Call) -> String {
        let Ending::Hit { first } = call.ending else { return String::new() };
        match self.path(first) {
            path if path.len() <= 4 => joined(path, " then "),
            path if path.len() <= 12 => joined(path, ", "),
            path => {
                format!("{} and {} more picks", joined(&path[..8], ", "), grouped(path.len() - 8))
            }
        }
    }
}
