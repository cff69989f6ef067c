//! Which column is which.

use super::{Problem, value::is_value};
use crate::{
    analysis::check::{Doubt, Order},
    game::input::excerpt,
};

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

/// Where the max, the total and the answer stand.
#[derive(Clone, Copy)]
pub struct Header {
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
        if self.columns[0] < self.columns[1] { Order::MaxFirst } else { Order::TotalFirst }
    }

    pub fn doubt(self) -> Option<Doubt> {
        let answers =
            |other: usize| Doubt::Answers { marked: self.columns[2] + 1, other: other + 1 };
        if self.is_sure { self.rival.map(answers) } else { Some(Doubt::Order(self.order())) }
    }

    /// The header that these fields are or, if they are three titles that name too little, may be.
    pub fn of(fields: &[&str]) -> Option<Result<Self, Problem>> {
        let has_value = |field: &&str| {
            field.rsplit(' ').next().is_some_and(is_value)
                || field.split_once(['=', ':']).is_some_and(|(_, rest)| !rest.is_empty())
        };
        if fields.len() < 2
            || fields[0].starts_with(['(', '[']) && fields[0].contains(char::is_numeric)
            || fields.iter().any(has_value)
        {
            return None;
        }
        let titles: Vec<String> = fields.iter().map(|field| letters(field)).collect();
        let find = |names: &[&str]| {
            names.iter().find_map(|name| titles.iter().position(|title| title == name))
        };
        let mut found = NAMES.map(find);
        let width = fields.len();
        // Either of m and n can be the max.
        let is_m_and_n = found[1].is_none() && find(&["m"]).is_some() && found[0] == find(&["n"]);
        if found.iter().flatten().count() < 2 || is_m_and_n && width == 3 && found[2] == Some(2) {
            let is_swapped = !is_m_and_n && (found[0] == Some(1) || found[1] == Some(0));
            let columns = if is_swapped { [1, 0, 2] } else { [0, 1, 2] };
            return (width == 3).then_some(Ok(Self {
                columns,
                width,
                is_sure: false,
                is_whole: false,
                rival: None,
            }));
        }
        let is_whole = found.iter().all(Option::is_some);
        // Of just three columns, the one left over needs no known name.
        let mut others =
            (0..titles.len()).filter(|&at| !titles[at].is_empty() && !found.contains(&Some(at)));
        let spare = others.next().filter(|_| others.next().is_none());
        for (column, names) in found.iter_mut().zip(NAMES) {
            *column = column.or(spare);
            let Some(at) = *column else {
                return Some(Err(Problem::NoColumn(names[0], names[1])));
            };
            if titles[at + 1..].contains(&titles[at]) {
                return Some(Err(Problem::ColumnTwice(excerpt(fields[at]))));
            }
        }
        let columns = found.map(Option::unwrap_or_default);
        // `sweep` prints the winner beside the answer.
        let is_rival = |title: &str| title != "winner" && NAMES[2].contains(&title);
        let rival = (0..width).find(|&at| at != columns[2] && is_rival(&titles[at]));
        Some(Ok(Self { columns, width, is_sure: true, is_whole, rival }))
    }
}
