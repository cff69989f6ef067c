//! Reading files of answers.

use std::{fs, io};

use can_i_win::{
    analysis::check::{Gap, Grade, Marker, Marks, Sheet},
    formats::answers::{ReadError, load, mark_text},
    solver::Control,
    text::{marking, snippet::Snippet},
};
use encoding_rs::{Encoding, GBK, UTF_8, WINDOWS_1252};
use proptest::prelude::*;
use strum::VariantArray;

use crate::{
    check::{PLAN, answers, right, rows},
    rules, seeded,
};

pub fn try_to_mark(text: &str) -> Result<Marks, ReadError> {
    mark_text(text, &mut Marker::default(), &Control::default())
}

fn read(text: &str) -> Result<Sheet, ReadError> {
    Ok(try_to_mark(text)?.sheet)
}

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, ..) = encoding.encode(text);
    bytes.into_owned()
}

/// The max, the total and the answer of each game in a file.
fn games(bytes: &[u8]) -> Result<Vec<(u8, i64, bool)>, ReadError> {
    let sheet = read(&load(bytes)?)?;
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
        utf16("", u16::to_be_bytes),
        encoded("4,8,是\n10,11,否\n", GBK),
        encoded(&format!("Résultats\n{clean}"), WINDOWS_1252),
    ];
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
            "# max total answer\n4 8 1\n10 11 0\n",
            "max total answer\nenter 4 8\n4 8\n4 8 true\nTesting max and total\n10 11 false\n",
            "max,total,note,answer\n4,8,\"two\nlines\",true\n10,11,,false\n",
            "max,total,answer\n[1, 2, 3]\nmax=4, total=8\n4,8,true\n1 2 1\n\"quoth\n10,11,false\n",
            "max,total,answer,note\n4,8,true,5\" disk\n10,11,false,7\" disk\n",
            "max,total,answer\ntotal 5, max 3, memo hit\n\x1b[32m4,8,true\x1b[0m\n10,11,false\n",
            "Test 1: canIWin(4, 8) returned True\ncanIWin(10, 11) = false\n12:30:01\n[1, 2, 3]\n",
            "max,total,answer\n4 8 True\n10 11 False\n",
            "total,Zahl,Antwort\n8,4,true\n11,10,false\n",
            "m,n,result\n4,8,true\n10,11,false\n",
            "max,total,expected,mine\n4,8,false,true\n10,11,true,false\n",
            "max=4 total=8 result=True expected=False\nmax=10 total=11 result=False time=1\n",
            "(4, 8, True)\n(10, 11, False)\nTraceback (most recent call last):\n  def canIWin(self\n",
            "cases = [\n  (4, 8, 1),\n  [10, 11, 0],\n]\n",
            "canIWin(4, 8) = true\ntotal=11, max=10 -> false\n",
            "{\"max\": 4, \"total\": 8, \"answer\": true}\n{\"answer\": false, \"max\": 10, \"total\": 11}",
            "Example 1: Input: 4, 8 Output: true Explanation: take 3\n**Input:** 10, 11\n**Output:** false\n",
            "示例 1：\n输入：maxChoosableInteger = 4, desiredTotal = 8\n输出：true\n解释：选 3。\n输入：10，11 输出：false",
            "Input:\ndesiredTotal = 8\nmaxChoosableInteger = 4\n\nOutput:\ntrue\n\nInput: 10, 11\nOutput: false",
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

fn open_lesson(bytes: &[u8]) -> Result<can_i_win::document::Lesson, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    can_i_win::lessons::find(file.path()).map_err(|error| error.to_string())
}

fn lesson_text(title: &str) -> String {
    format!("version = 1\r\ntitle = \"{title}\"\r\n[[stop]]\r\ngame = \"4/8\"\r\n")
}

#[test]
fn a_lesson_is_unicode_or_is_refused_with_its_line() {
    let title = "Größe 你好";
    let text = format!("\u{feff}{}", lesson_text(title));
    assert_eq!(&*open_lesson(text.as_bytes()).unwrap().title, title);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
        assert_eq!(&*open_lesson(&bytes).unwrap().title, title);
    }
    let unmarked = lesson_text("Pairing").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, line) in [
        (encoded(&lesson_text("Größe"), WINDOWS_1252), 2),
        (encoded(&lesson_text("你选先手还是后手？"), GBK), 2),
        (unmarked, 1),
        (include_bytes!("../../assets/icon.png").to_vec(), 1),
    ] {
        let advice = format!("Line {line} is not Unicode text. Save the lesson as UTF-8.");
        assert_eq!(open_lesson(&bytes).unwrap_err(), advice);
    }
}

#[test]
fn the_encoding_is_found_however_late_it_shows() {
    let text = "4,8,true\n".repeat(20_000) + "10，11，否\n";
    for encoding in [UTF_8, GBK] {
        assert!(load(&encoded(&text, encoding)[..]).unwrap() == text, "{}", encoding.name());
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
        ("4,9,true\n80,12,true\n", "not 80. If the total comes first"),
        ("(4, 8, True)\n(4, x, True)\n", "Line 2: A row needs"),
        ("4,8,true\ncanIWin(10, 40) = true (expected false)\n", "Line 2: A row needs"),
        ("Input: 4, 8\nOutput: maybe\n", "Line 1: The answer must be"),
        ("Input: 4, 8\nInput: 4, 9\nOutput: false\n", "Line 1: The answer is missing"),
        (
            "4,8,true\n5,5,true\n4,8,false\n",
            "Line 3: Max 4, total 8 is false here and true on line 1",
        ),
        ("4,8,1\n4,8,0\nx,8,1\n", "on line 1.\nLine 3: The max"),
        ("max,total\n4,8\n", "Line 1: The header has no answer column"),
        ("max,total,expected\n4,8,true\n", "Line 1: The header has no answer column"),
        ("max,total,answer,answer\n4,8,1,0\n", "Line 1: The header has two columns"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(problem), "{text:?}: {error}");
    }
}

#[test]
fn output_as_it_really_arrives_holds_its_three_answers() {
    for (name, skipped) in [
        ("chinese-header", &[][..]),
        ("debug-lines", &[2, 4, 6]),
        ("footer", &[6]),
        ("gbk-wide-commas", &[]),
        ("half-row", &[5]),
        ("input-output", &[]),
        ("leftover-print", &[1]),
        ("none", &[]),
        ("traceback", &[5, 6, 7]),
        ("tuples", &[]),
    ] {
        let bytes = fs::read(format!("tests/data/output/{name}.txt")).unwrap();
        assert_eq!(games(&bytes), Ok(vec![(4, 6, true), (4, 8, true), (4, 9, false)]), "{name}");
        let sheet = read(&load(&bytes[..]).unwrap()).unwrap();
        assert_eq!(sheet.skipped, skipped, "{name}");
    }
    let sheet = read("Week 3\n\n4,8,true\n4,9,Fa").unwrap();
    assert!(sheet.stops_early());
    let note = marking::skipped(&sheet).unwrap();
    assert_eq!(note, "Lines 1, 4 of the output are no answers, and were skipped.");
}

/// The usual games with their right answers, each written by `row`.
fn every_game(row: impl Fn(i64, i64, bool) -> String) -> String {
    let mut text = String::new();
    for max in 1..=12 {
        for total in 0..=80 {
            text += &row(max, total, right(max, total));
            text.push('\n');
        }
    }
    text
}

#[test]
fn every_usual_game_answered_rightly_passes_whatever_is_printed_around_it() {
    let table = rows(12, 80, right);
    let mut texts = vec![
        format!("INFO max total answer\n{}", every_game(|m, t, a| format!("INFO {m} {t} {a}"))),
        format!("max,total,answer,ms\n{}", table.replace('\n', ",0\n")),
        format!("max,total,answer,expected\n{}", table.replace('\n', ",true\n")),
        every_game(|m, t, a| format!("Test 7: canIWin({m}, {t}) returned {a}")),
    ];
    for print in ["7,3", "1,2,3,4", "63,9,False", "[1, 2, 1]", "{(1, 2): True, (3, 4): False}"] {
        for head in ["", "max,total,answer\n", PLAN] {
            texts.push(format!("{head}{}", table.replace("\n4,", &format!("\n{print}\n4,"))));
        }
    }
    for text in texts {
        let grade = try_to_mark(&text).map(|marks| marks.grade());
        assert_eq!(grade, Ok(Grade::Pass), "{}", &text[..80]);
    }
}

#[test]
fn a_file_that_can_be_read_in_two_ways_is_refused_with_both() {
    let table = rows(12, 80, right);
    let beside = |titles, other| format!("max,total,{titles}\n{}", table.replace('\n', other));
    let order = "wrong as max, total and right as total, max";
    let several = "as its first answer alone, or as all of them";
    for (text, readings) in [
        (beside("answer,mine", ",true\n"), r#"column "answer" or the column "mine""#),
        (beside("winner,mine", ",1\n"), r#"column "winner" or the column "mine""#),
        (beside("answer,", ",false\n"), r#"column "answer" or the column "4""#),
        (beside("ours,mine", ",true\n"), r#"column "ours" or the column "mine""#),
        // Both are wrong, and both are named like answers.
        (
            "max,total,result,output\n4,8,0,1\n4,9,0,1".to_owned(),
            r#""result" or the column "output""#,
        ),
        (every_game(|m, t, a| format!("{t},{m},{a}")), order),
        (every_game(|m, t, a| format!("({t}, {m}, {a})")), order),
        ("a,b,c\n9,4,false\n".to_owned(), order),
        (table.replace('\n', ",true\n"), several),
        (format!("max,total,answer\n{table}13,5,false 13,6,false\n"), several),
        (format!("{table}(13, 5, False), (13, 6, False)\n"), several),
        (every_game(|m, t, a| format!("max={m} total={t} result={a} mine=True")), several),
        (r#"[{"max":4,"total":8,"answer":1},{"max":4,"total":9,"answer":1}]"#.to_owned(), several),
    ] {
        let error = try_to_mark(&text).unwrap_err().to_string();
        assert!(error.contains("two ways") && error.contains(readings), "{error}");
    }
}

#[test]
fn a_wrong_answer_fails_where_only_one_reading_is_possible() {
    for text in [
        "max,total,answer\n4,9,true\n",
        "canIWin(4, 9) = true\n",
        "Input: 4, 9\nOutput: true\n",
        "4,9,true\n4,8,false\n",
        "max,total,answer,output\n4,9,true,false\n",
        "max,total,winner,mine\n4,9,true,false\n",
    ] {
        assert_eq!(try_to_mark(text).map(|marks| marks.grade()), Ok(Grade::Fail), "{text}");
    }
}

#[test]
fn among_the_rows_only_a_whole_header_changes_the_columns() {
    for (rest, skipped) in [("t,m,a\n4,8,true", &[3][..]), ("total,max,result\n8,4,true", &[])] {
        let sheet = read(&format!("max,total,answer\n4,6,true\n{rest}\n")).unwrap();
        assert_eq!((sheet.attempts[1].rules, &sheet.skipped[..]), (rules("4/8"), skipped));
    }
}

#[test]
fn missing_games_are_the_usual_and_the_planned_ones() {
    let all = rows(12, 80, right);
    let start = |count| all.split_inclusive('\n').take(count).collect::<String>();
    let gap = |text: String| read(&text).unwrap().gap;
    let end = |code, count, is_planned| {
        Some(Gap { first: rules(code), count, is_planned, is_the_end: true })
    };
    assert_eq!(gap(all.clone()), None);
    assert_eq!(gap(format!("{}12,5", start(896))), end("12/5", 76, false));
    assert_eq!(gap(format!("{}Killed\n", start(81))), end("2/0", 891, false));
    assert_eq!(gap(PLAN.to_owned()), end("1/0", 972, true));
    assert_eq!(gap(PLAN.replace("12", "13") + &all), end("13/0", 81, true));
    assert_eq!(gap(PLAN.replace("12", "1") + &start(81)), end("2/0", 891, false));
    let with_large_games = PLAN.replace("80", "80, then 18/79 20/210");
    assert_eq!(gap(format!("trying {with_large_games}{all}")), end("18/79", 2, true));

    let swallowed = format!("{PLAN}{all}").replace("\n3,5,", "\nx3 5,");
    let within = Gap { first: rules("3/5"), count: 1, is_planned: true, is_the_end: false };
    assert_eq!(gap(swallowed), Some(within));
}

#[test]
fn below_a_plan_exceptions_are_counted_and_prints_are_no_answers() {
    let text = "# can-i-win: max 1 to 1, total 0 to 2\nmax,total,answer\n1,0,True\n(1, 0, False)\n7,3\n\
                1,1,threw KeyError((1, 2))\n1 0 False\n1,2,threw\n";
    let sheet = read(text).unwrap();
    let throws = sheet.throws.unwrap();
    assert_eq!(
        (throws.first, throws.count, &*throws.message),
        (rules("1/1"), 2, "KeyError((1, 2))")
    );
    assert_eq!((sheet.attempts.len(), sheet.skipped), (1, vec![4, 5, 7]));
    let noisy = "3 17 True\n".repeat(600) + text + "1, 2, 3\n63,9,False\nstate, 5, True\n";
    assert_eq!(read(&noisy).unwrap().attempts.len(), 1);
}

#[test]
fn the_offered_files_are_whole_and_hold_no_answers_themselves() {
    for &snippet in Snippet::VARIANTS {
        let code = snippet.code();
        assert!(!code.contains('@') && !code.contains("snippet-"), "{code}");
        assert_eq!(read(&code), Err(ReadError::Empty), "{snippet:?}");
    }
}

#[test]
fn empty_binary_and_endless_files_are_errors() {
    for text in ["", " \n\n", "max,total,answer\n", "\u{feff}", "Only a title"] {
        assert_eq!(games(text.as_bytes()), Err(ReadError::Empty), "{text:?}");
    }
    assert_eq!(games(include_bytes!("../../assets/icon.png")), Err(ReadError::NotText));
    assert_eq!(load(io::repeat(b'\n')), Err(ReadError::TooLarge));
    assert_eq!(read(&"1".repeat(65 << 10)), Err(ReadError::LongLine(1)));
}

#[test]
fn stopped_reading_gives_no_partial_sheet() {
    let control = Control::default();
    control.stop();
    let marks = mark_text(&answers(right), &mut Marker::default(), &control);
    assert!(matches!(marks, Err(ReadError::Solve(_))));
}

proptest! {
    #![proptest_config(seeded(400))]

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
            prop_assert_eq!(sheet.attempts.len() + sheet.skipped.len(), 2);
        }
    }
}
