//! Which column is which.

use super::{Problem, value::is_value};
use crate::{
    analysis::check::{Doubt, Order},
    game::input::excerpt,
};

// Every array of three in this folder holds the max, the total and the answer at these indices.
pub const MAX: usize = 0;
pub const TOTAL: usize = 1;
pub const ANSWER: usize = 2;

/// The names of the max, the total and the answer, in lower case and letters only. Earlier names are
/// preferred.
#[rustfmt::skip]
pub const NAMES: [&[&str]; 3] = [
    &["max", "maxchoosableinteger", "maxchoosable", "maxint", "maximum", "largest", "n", "m",
      "最大数", "最大值", "最大整数", "最大可选整数", "可选最大整数", "上限"],
    &["total", "desiredtotal", "target", "desired", "t", "sum", "goal",
      "累计和", "累积和", "目标", "目标值", "目标和", "总和", "总数"],
    &["answer", "result", "caniwin", "output", "given", "actual", "winner", "win", "wins", "returned", "returns",
      "输出", "答案", "结果", "能否获胜"],
];

/// A name as it stands in [`NAMES`].
pub fn letters(title: &str) -> String {
    title.to_lowercase().replace(|c: char| !c.is_alphabetic(), "")
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Header {
    /// Where the max, the total and the answer stand.
    pub columns: [usize; 3],
    pub width: usize,
    /// Whether the names settle the order.
    pub is_sure: bool,
    /// Whether all three have a known name.
    pub is_whole: bool,
    /// Another column that is named like the answers.
    rival: Option<usize>,
}

impl Header {
    pub fn order(self) -> Order {
        if self.columns[MAX] < self.columns[TOTAL] { Order::MaxFirst } else { Order::TotalFirst }
    }

    pub fn doubt(self) -> Option<Doubt> {
        if !self.is_sure {
            return Some(Doubt::Order(self.order()));
        }
        let rival = self.rival?;
        Some(Doubt::Answers { marked: self.columns[ANSWER] + 1, other: rival + 1 })
    }

    /// Reads fields as a header, or gives `None` if they are none. Three titles with too few known
    /// names give one that is not sure.
    pub fn of(fields: &[&str]) -> Option<Result<Self, Problem>> {
        if !could_be_titles(fields) {
            return None;
        }
        let titles: Vec<String> = fields.iter().map(|field| letters(field)).collect();
        let found = NAMES.map(|names| find(&titles, names));
        let has_three = fields.len() == 3;

        // Either of m and n can be the max.
        let is_m_and_n = found[TOTAL].is_none()
            && find(&titles, &["m"]).is_some()
            && found[MAX] == find(&titles, &["n"]);
        if is_m_and_n && has_three && found[ANSWER] == Some(2) {
            return Some(Ok(Self::guessed(Order::MaxFirst)));
        }
        if found.iter().flatten().count() >= 2 {
            return Some(Self::named(fields, &titles, found));
        }
        if !has_three {
            return None;
        }
        let is_swapped = !is_m_and_n && (found[MAX] == Some(1) || found[TOTAL] == Some(0));
        Some(Ok(Self::guessed(if is_swapped { Order::TotalFirst } else { Order::MaxFirst })))
    }

    fn guessed(order: Order) -> Self {
        let columns = match order {
            Order::MaxFirst => [0, 1, 2],
            Order::TotalFirst => [1, 0, 2],
        };
        Self { columns, width: 3, is_sure: false, is_whole: false, rival: None }
    }

    /// The header in which at least two of the three columns have been `found` by name.
    fn named(
        fields: &[&str],
        titles: &[String],
        found: [Option<usize>; 3],
    ) -> Result<Self, Problem> {
        let width = fields.len();
        // If just one column is left over, it needs no known name.
        let others: Vec<usize> =
            (0..width).filter(|&at| !titles[at].is_empty() && !found.contains(&Some(at))).collect();
        let spare = if others.len() == 1 { Some(others[0]) } else { None };

        let mut columns = [0; 3];
        for part in [MAX, TOTAL, ANSWER] {
            let Some(at) = found[part].or(spare) else {
                return Err(Problem::NoColumn { name: NAMES[part][0], other: NAMES[part][1] });
            };
            if titles[at + 1..].contains(&titles[at]) {
                return Err(Problem::ColumnTwice(excerpt(fields[at])));
            }
            columns[part] = at;
        }

        // `sweep` prints the winner beside the answer.
        let is_rival = |title: &str| title != "winner" && NAMES[ANSWER].contains(&title);
        let rival = (0..width).find(|&at| at != columns[ANSWER] && is_rival(&titles[at]));
        let is_whole = found.iter().all(Option::is_some);
        Ok(Self { columns, width, is_sure: true, is_whole, rival })
    }
}

/// Tuples such as `(4, x, y)`, and prints such as `max=4, total 8`, are no titles.
fn could_be_titles(fields: &[&str]) -> bool {
    let [first, _, ..] = fields else { return false };
    let is_tuple = first.starts_with(['(', '[']) && first.contains(char::is_numeric);
    let has_value = |field: &&str| {
        field.rsplit(' ').next().is_some_and(is_value)
            || field.split_once(['=', ':']).is_some_and(|(_, rest)| !rest.is_empty())
    };
    !is_tuple && !fields.iter().any(has_value)
}

/// The column that has the earliest of these names.
fn find(titles: &[String], names: &[&str]) -> Option<usize> {
    names.iter().find_map(|name| titles.iter().position(|title| title == name))
}
