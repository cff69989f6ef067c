//! Answers outside a table: `(4, 6, True)`, `canIWin(4, 6) = true`, and LeetCode's examples.

use super::{
    Problem,
    header::{NAMES, letters},
    value::{self, Row, is_number, is_value, is_word},
};
use crate::{analysis::check::Order, game::input::excerpt};

const INPUT: [&str; 2] = ["input", "输入"];
const OUTPUT: [&str; 2] = ["output", "输出"];
/// Each is followed by its number.
const CAPTIONS: [&str; 5] = ["example", "test", "case", "示例", "用例"];

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let all = text.split(|c: char| !c.is_alphanumeric() && !"-._".contains(c));
    all.map(|word| word.trim_end_matches(['.', '-'])).filter(|word| !word.is_empty())
}

fn is_among(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// The words, without a leading "Example 1".
fn uncaptioned(text: &str) -> impl Iterator<Item = &str> + Clone {
    let has_caption = words(text).next().is_some_and(|word| is_among(word, &CAPTIONS));
    words(text).skip(if has_caption { 2 } else { 0 })
}

pub fn opens_example(line: &str) -> bool {
    uncaptioned(line).next().is_some_and(|word| is_among(word, &INPUT))
}

/// Whether an example has come as far as its output's value.
pub fn is_whole_example(text: &str) -> bool {
    words(text).skip_while(|word| !is_among(word, &OUTPUT)).nth(1).is_some()
}

/// What the text says if it looks like an answer, and whether it could hardly be anything else.
/// Numbers without names are in this `order`.
pub fn parse(text: &str, order: Order) -> Option<(Row, bool)> {
    let is_example = opens_example(text);
    let is_tuple = text.trim_start().starts_with(['(', '[', '{'])
        && words(text).count() == 3
        && words(text).filter(|word| is_value(word)).count() >= 2;
    let is_call = words(text).any(|word| is_among(word, &["canIWin", "can_i_win"]));
    let is_sure = is_example && is_whole_example(text)
        || (is_tuple || is_call && words(text).filter(|word| is_number(word)).count() >= 2)
            && words(text).any(is_word);
    if let Some(cells) = cells(text, if is_call { Order::MaxFirst } else { order }) {
        return Some((value::row(cells), is_sure || is_word(cells[2])));
    }
    let problem = match () {
        () if is_example && !is_sure && words(text).any(is_number) => Problem::Missing(NAMES[2][0]),
        () if is_sure || is_tuple => Problem::Shape(excerpt(text.trim())),
        () => return None,
    };
    Some((Err(problem), is_sure))
}

/// The max, the total and the answer, if the text holds those, their names, and nothing else.
fn cells(text: &str, order: Order) -> Option<[&str; 3]> {
    let places = if order == Order::MaxFirst { [0, 1, 2] } else { [1, 0, 2] };
    let (mut cells, mut named) = ([None; 3], None);
    for word in uncaptioned(text).skip(opens_example(text).into()) {
        if let [Some(max), Some(total), None] = cells
            && named == Some(2)
        {
            // An explanation may follow.
            return Some([max, total, word]);
        }
        let place = if is_word(word) {
            2
        } else if is_number(word) {
            let free = places.into_iter().find(|&place| cells[place].is_none());
            named.take().filter(|&place| place < 2).or(free)?
        } else {
            named = Some(NAMES.iter().position(|names| names.contains(&&*letters(word)))?);
            continue;
        };
        if cells[place].replace(word).is_some() {
            return None;
        }
    }
    Some([cells[0]?, cells[1]?, cells[2]?])
}
