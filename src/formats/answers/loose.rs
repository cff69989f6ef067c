//! Answers outside a table: `(4, 6, True)`, `canIWin(4, 6) = true`, and LeetCode's examples.

use super::{
    Problem,
    header::{ANSWER, MAX, NAMES, Order, TOTAL, is_never_the_students, letters, names_the_answer},
    value::{self, Reading, is_among, is_number, is_value, is_word},
};
use crate::game::input::excerpt;

const INPUT: [&str; 2] = ["input", "输入"];
const OUTPUT: [&str; 2] = ["output", "输出"];
const EXPLANATION: [&str; 2] = ["explanation", "解释"];
/// Each is followed by its number.
const CAPTIONS: [&str; 5] = ["example", "test", "case", "示例", "用例"];

/// Text that looks like an answer, in another form than a table's row.
pub struct LooseAnswer {
    pub reading: Result<Reading, Problem>,
    /// Whether it could hardly be anything else, as `[1, 2, 0]` could.
    pub is_sure: bool,
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !"-._".contains(c))
        .map(|word| word.trim_end_matches(['.', '-']))
        .filter(|word| !word.is_empty())
}

/// The words, without a leading "Example 1".
fn uncaptioned(text: &str) -> impl Iterator<Item = &str> {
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

fn is_tuple(text: &str) -> bool {
    text.trim_start().starts_with(['(', '[', '{'])
        && words(text).count() == 3
        && words(text).filter(|word| is_value(word)).count() >= 2
}

/// What the text says if it looks like an answer. Numbers without names are in this `order`.
pub fn parse(text: &str, order: Order) -> Option<LooseAnswer> {
    if has_several_answers(text) {
        let problem = Problem::SeveralAnswers(excerpt(text.trim()));
        // A solution that prints its memo prints a list or a map like this, with no names in it.
        let is_collection = text.trim_start().starts_with(['[', '{']);
        let is_sure = !is_collection || words(text).any(names_the_answer);
        return Some(LooseAnswer { reading: Err(problem), is_sure });
    }
    let is_example = opens_example(text);
    let is_tuple = is_tuple(text);
    let is_call = words(text).any(|word| is_among(word, &["canIWin", "can_i_win"]));
    let has_arguments = is_call && words(text).filter(|word| is_number(word)).count() >= 2;
    let is_sure = (is_example && is_whole_example(text))
        || ((is_tuple || has_arguments) && words(text).any(is_word));

    let order = if is_call || is_example { Order::MaxFirst } else { order };
    if let Some(cells) = cells(text, order) {
        let is_sure = is_sure || is_word(cells[ANSWER]);
        return Some(LooseAnswer { reading: value::reading(cells), is_sure });
    }
    if is_example && !is_sure && words(text).any(is_number) {
        let problem = Problem::Missing(NAMES[ANSWER][0]);
        return Some(LooseAnswer { reading: Err(problem), is_sure: true });
    }
    if is_sure || is_tuple {
        let problem = Problem::Shape(excerpt(text.trim()));
        return Some(LooseAnswer { reading: Err(problem), is_sure });
    }
    None
}

/// Whether a game's answer is followed by another game's, or by the opposite answer.
pub fn has_several_answers(text: &str) -> bool {
    let mut first_answer = None;
    let mut numbers_since = 0;
    let mut word_before = "";
    for word in uncaptioned(text).take_while(|word| !is_among(word, &EXPLANATION)) {
        match (students_answer(word_before, word), first_answer) {
            (None, _) => numbers_since += usize::from(is_number(word)),
            (Some(_), None) if numbers_since < 2 => return false,
            (Some(answer), None) => {
                first_answer = Some(answer);
                numbers_since = 0;
            }
            (Some(answer), Some(first)) if answer != first || numbers_since >= 2 => return true,
            (Some(_), Some(_)) => {}
        }
        word_before = word;
    }
    false
}

/// The answer that a word is. Words such as "no" and "1" are answers only after an answer's name.
fn students_answer(word_before: &str, word: &str) -> Option<bool> {
    let answer = value::truth(word)?;
    let is_answer = is_among(word, &["true", "false"]) || names_the_answer(word_before);
    if is_answer && !is_never_the_students(word_before) { Some(answer) } else { None }
}

/// The max, the total and the answer, if the text holds those, their names, and nothing else.
fn cells(text: &str, order: Order) -> Option<[&str; 3]> {
    let parts_in_order = match order {
        Order::MaxFirst => [MAX, TOTAL, ANSWER],
        Order::TotalFirst => [TOTAL, MAX, ANSWER],
    };
    let mut cells = [None; 3];
    // The part whose name has come, and whose value has not.
    let mut named = None;
    let input_words = usize::from(opens_example(text));
    for word in uncaptioned(text).skip(input_words) {
        if let [Some(max), Some(total), None] = cells
            && named == Some(ANSWER)
        {
            // An explanation or a time may follow.
            return Some([max, total, word]);
        }
        let part = if is_word(word) {
            ANSWER
        } else if is_number(word) {
            match named.take() {
                Some(part @ (MAX | TOTAL)) => part,
                _ => parts_in_order.into_iter().find(|&part| cells[part].is_none())?,
            }
        } else {
            let name = letters(word);
            named = Some(NAMES.iter().position(|names| names.contains(&name.as_str()))?);
            continue;
        };
        if cells[part].is_some() {
            return None;
        }
        cells[part] = Some(word);
    }
    Some([cells[MAX]?, cells[TOTAL]?, cells[ANSWER]?])
}
