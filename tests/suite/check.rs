use std::{collections::HashMap, fmt::Write, io};

use can_i_win::{
    analysis::check::{Marks, Sheet},
    formats::answers::{self, ReadError, decode, load},
    solver::Control,
    text::marking,
};
use proptest::prelude::*;

use crate::{rules, seeded};

/// A student's solution: the textbook one, with a choice of key and of the checks before it.
fn student(max: i64, total: i64, key_on_sum: bool, bound: i64) -> bool {
    fn wins(max: i64, needed: i64, used: i64, on_sum: bool, memo: &mut HashMap<i64, bool>) -> bool {
        let key = if on_sum { needed } else { used };
        let known = memo.get(&key).copied().unwrap_or_else(|| {
            (1..=max).any(|n| {
                used >> n & 1 == 0
                    && (n >= needed || !wins(max, needed - n, used | 1 << n, on_sum, memo))
            })
        });
        *memo.entry(key).or_insert(known)
    }
    total <= 0 || total <= bound && wins(max, total, 0, key_on_sum, &mut HashMap::new())
}

fn read(text: &str) -> Result<Sheet, ReadError> {
    answers::read(text, &Control::default())
}

fn sum(max: i64) -> i64 {
    max * (max + 1) / 2
}

fn right(max: i64, total: i64) -> bool {
    student(max, total, false, sum(max))
}

pub fn answers(solution: impl Fn(i64, i64) -> bool) -> String {
    let mut csv = "max,total,answer\n".to_owned();
    for (max, total) in (1..=10).flat_map(|max| (0..=60).map(move |total| (max, total))) {
        writeln!(csv, "{max},{total},{}", solution(max, total)).unwrap();
    }
    csv
}

pub fn memo_on_sum(max: i64, total: i64) -> bool {
    student(max, total, true, sum(max))
}

#[test]
fn known_mistakes_are_named_and_no_others() {
    type Solution = fn(i64, i64) -> bool;
    let cases: [(Solution, Option<&str>, Option<&str>); 11] = [
        (right, None, None),
        (memo_on_sum, Some("memo-on-sum"), Some("4/9")),
        (|max, total| total % (max + 1) != 0, Some("modulo-rule"), Some("1/0")),
        (
            |max, total| total == 0 || total <= sum(max) && total % (max + 1) != 0,
            Some("modulo-rule"),
            Some("4/9"),
        ),
        (|max, total| student(max, total, false, i64::MAX), Some("no-reach-check"), Some("1/2")),
        (|max, total| student(max, total, false, max * max), Some("no-reach-check"), Some("3/7")),
        (
            |max, total| student(max, total, false, max / 2 * (max + 1)),
            Some("truncated-sum"),
            Some("1/1"),
        ),
        (
            |max, total| max >= total || student(max, total, false, max / 2 * (max + 1)),
            Some("truncated-sum"),
            Some("3/5"),
        ),
        (|max, total| total > 0 && right(max, total), Some("zero-total"), Some("1/0")),
        (|max, total| right(max, total) != ((max, total) == (5, 16)), None, Some("5/16")),
        (|_, _| true, None, Some("1/2")),
    ];
    for (index, (solution, mistake, first)) in cases.into_iter().enumerate() {
        let report = Marks::of(read(&answers(solution)).unwrap(), &Control::default()).unwrap();
        let found = (
            report.cells.len(),
            report.likely_mistake.map(<&str>::from),
            report.first_wrong().map(|wrong| wrong.rules),
        );
        assert_eq!(found, (610, mistake, first.map(rules)), "case {index}");
    }
}

fn games(bytes: &[u8]) -> Result<Vec<(u8, i64, bool)>, ReadError> {
    let sheet = read(&decode(bytes)?)?;
    Ok(sheet
        .attempts
        .iter()
        .map(|answer| (answer.rules.max(), answer.rules.total(), answer.given))
        .collect())
}

#[test]
fn files_as_people_make_them_read_like_the_clean_one() {
    let clean = "max,total,answer\n4,8,true\n10,11,false\n";
    let windows = clean.replace('\n', "\r\n");
    let utf16 = |mark: &str, order: fn(u16) -> [u8; 2]| {
        format!("{mark}{windows}").encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let mut files = vec![
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
    ];
    files.push([b"R\xe9sultats\n", clean.as_bytes()].concat());
    files.extend(
        [
            clean,
            &windows,
            &clean.replace('\n', "\r"),
            &format!("\u{feff}{clean}"),
            &format!("My results, max 1 to 20\nLeetCode 464\n\n{clean}\n,,\n"),
            &format!("{clean}# second run\n{clean}"),
            "sep=;\nmax;total;answer\n4;8;TRUE\n10;11;False",
            "4\t8\t1\n10\t11\t0\n",
            "  10   11  false\n\n   4 \t  8  true  \n",
            "4, 8, True,\n10, 11, False,\n",
            "true 4 8\nfalse 10 11\n",
"4.000000e+00 8.000000e+00 1.000000e+00\n1.000000e+01 1.100000e+01 0.000000e+00\n",
"```csv\n4,8,true\n#5,5,false\n10,11,false\n```\n",
            "\"result\",\"desiredTotal\",\"maxChoosableInteger\"\n\"1\",\"8\",\"4\"\n\"0\",\"11\",\"10\"\n",
            ",Max,Desired Total,mine\n0,4.0,8.0,True\n1,10.0,11.0,False\n",
            "max,total,answer,note\n4,8,true,\"two\nlines\"\n10,11,false,\n",
            "max,total,winner,length,winning_openings\n4,8,first,3,3 4\n10,11,second,2,\n",
            "| max | total | answer |\n|---|---|---|\n| 4 | 8 | true |\n| 10 | 11 | false |\n",
            "４，８，true\n１０，１１，false\n",
        ]
        .map(|text| text.as_bytes().to_vec()),
    );
    for file in files {
        assert_eq!(
            games(&file),
            Ok(vec![(4, 8, true), (10, 11, false)]),
            "{:?}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn a_bad_row_is_reported_with_its_line() {
    for (text, problem) in [
        ("4,8,true\r\n\r\n\r\n4,x,true\r\n", "Line 4: The total must be a whole number, not \"x\""),
        ("4,8,maybe\n5,5,true\n", "Line 1: The answer must be true or false"),
        ("four,8,true\n5,5,true\n", "Line 1: The max must be"),
        ("4,8\n5,5,true\n", "Line 1: A row needs"),
        ("0,4,8,true\n", "Line 1: A row needs"),
        ("4,8,true\n#N/A,8,true\n", "Line 2: The max must be"),
        ("4,8.5,true\n", "Line 1: The total must be"),
        ("max,total,answer\n4,8\n", "Line 2: The answer is missing"),
        ("max,total,answer\n4,1,000,false\n", "Line 2: This row has 4 values"),
        ("max;total;answer\n4;1.000;false\n", "Line 2: The total must be"),
        ("4,8,true\n41,8,true\n", "Line 2: Max must be from 1 to 40"),
        ("4,8,true\nTraceback (most recent call last):\n", "Line 2: A row needs"),
        (
            "4,8,true\n5,5,true\n4,8,false\n",
            "Line 3: Max 4, total 8 is false here and true on line 1",
        ),
        ("4,8,1\n4,8,0\nx,8,1\n", "on line 1.\nLine 3: The max"),
        ("max,total\n4,8\n", "Line 1: The header has no answer column"),
        ("max,total,answer,answer\n4,8,1,0\n", "Line 1: The header has two columns"),
        ("\"Results\n4,8,true\n5,5,true\"\n6,6,true\n", "Line 1: A quotation mark is not closed"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(problem), "{text:?}: {error}");
    }
    assert_eq!(
        marking::skipped(&read("Week 3\n\n4,8,true\n").unwrap()).unwrap(),
        "Line 1 was skipped as a title or comment."
    );
}

#[test]
fn empty_binary_and_endless_files_are_errors() {
    for text in ["", " \n\n", "max,total,answer\n", "\u{feff}", "Only a title"] {
        assert_eq!(games(text.as_bytes()), Err(ReadError::Empty), "{text:?}");
    }
    assert_eq!(games(include_bytes!("../../assets/icon.png")), Err(ReadError::NotText));
    assert_eq!(load(io::repeat(b'1')), Err(ReadError::TooLarge));
}

#[test]
fn stopped_reading_gives_no_partial_sheet() {
    let control = Control::default();
    control.stop();
    assert!(matches!(answers::read(&answers(right), &control), Err(ReadError::Stopped(_))));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_bytes_give_answers_or_an_error(bytes in prop::collection::vec(any::<u8>(), 0..120)) {
        prop_assert_ne!(games(&bytes), Ok(Vec::new()));
    }

    #[test]
    fn any_table_like_text_gives_answers_on_its_own_lines(text in "(max|total|answer|true|false|[0-9]{1,2}|[-,;\t \"'#|.，é]|\r?\n){0,40}") {
        if let Ok(sheet) = read(&text) {
            prop_assert!(sheet.attempts.iter().all(|answer| (1..=text.lines().count()).contains(&(answer.line as usize))));
        }
    }

    #[test]
    fn no_row_after_the_header_is_dropped_silently(junk in "[a-z0-9][a-z0-9,. ]{0,12}") {
        if let Ok(sheet) = read(&format!("max,total,answer\n32,999,false\n{junk}\n")) {
            prop_assert_eq!(sheet.attempts.len(), 2);
        }
    }
}
