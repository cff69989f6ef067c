//! The line in which Check's files say which games they will try.

use crate::{
    analysis::grid,
    game::{Position, Rules},
};

/// The games of a line such as `# can-i-win: max 1 to 12, total 0 to 80, then 18/79 20/210`.
pub fn parse(line: &str) -> Option<Vec<Rules>> {
    // A print with no line break may stand before it.
    let (_, plan) = line.split_once("# can-i-win:")?;
    // A spreadsheet may have split it at the commas, and put it together with other marks.
    let words = plan.split(|c: char| !c.is_alphanumeric() && !"-/".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let ["max", first, "to", last, "total", low, "to", high, ref rest @ ..] = words[..] else {
        return None;
    };
    let maxes = first.parse().ok()?..=last.parse().ok()?;
    let totals = low.parse().ok()?..=high.parse().ok()?;
    let mut games = grid(maxes, Some(&totals), false).ok()?;
    for word in rest {
        if let Ok(start) = word.parse::<Position>() {
            games.push(start.rules());
        }
    }
    Some(games)
}
