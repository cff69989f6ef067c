//! Reading files of answers.

use std::{fs, io};

use can_i_win::{
    analysis::check::{Doubt, Gap, Order, Sheet},
    formats::answers::{self, ReadError, load},
    solver::Control,
    state::lessons::Lesson,
    text::{marking, snippet::Snippet},
};
use encoding_rs::{Encoding, GBK, UTF_8, WINDOWS_1252};
use proptest::prelude::*;
use strum::VariantArray;

use crate::{
    check::{answers, right, rows},
    rules, seeded,
};

pub fn read(text: &str) -> Result<Sheet, ReadError> {
    answers::read(text, &Control::default())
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
            "max,total,answer\n[1, 2, 3]\nmax=4, total=8\n4,8,true\n1 2 1\n\"quoth\n10;11;false\n",
            "max,total,answer,note\n4,8,true,5\" disk\n10,11,false,7\" disk\n",
            "max,total,answer\ntotal 5, max 3, memo hit\n\x1b[32m4,8,true\x1b[0m\n10,11,false\n",
            "Test 1: canIWin(4, 8) returned True\ncanIWin(10, 11) = false\n12:30:01\n[1, 2, 3]\n",
            "total,max,answer\n8,4,true\ncanIWin(10, 11) = false\n",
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

fn open_lesson(bytes: &[u8]) -> Result<Lesson, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    Lesson::find(file.path()).map_err(|error| error.to_string())
}

fn lesson_text(title: &str) -> String {
    format!("version = 1\r\ntitle = \"{title}\"\r\n[[stop]]\r\ngame = \"4/8\"\r\n")
}

#[test]
fn a_lesson_keeps_its_words_in_a_legacy_encoding() {
    for (encoding, title) in [
        (WINDOWS_1252, "Misère: “Who’s first?” – Größe, déjà vu"),
        (WINDOWS_1252, "Größe"),
        (GBK, "你选先手还是后手？"),
    ] {
        let lesson = open_lesson(&encoded(&lesson_text(title), encoding)).unwrap();
        assert_eq!(&*lesson.title, title);
    }
}

#[test]
fn a_lesson_may_be_unmarked_utf16_but_not_binary() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = lesson_text("Pairing").encode_utf16().flat_map(order).collect();
        assert_eq!(&*open_lesson(&bytes).unwrap().title, "Pairing");
    }
    for binary in [&include_bytes!("../../assets/icon.png")[..], &[0; 100], b"\0\x01\x02abc"] {
        assert_eq!(open_lesson(binary).unwrap_err(), "This is not a text file.");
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
        ("4,8,true\n80,12,true\n", "not 80. If the total comes first"),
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
        assert_eq!((&sheet.skipped[..], sheet.gap, sheet.doubt), (skipped, None, None), "{name}");
    }
    assert_eq!(
        marking::notes(&read("Week 3\n\n4,8,true\n4,9,Fa").unwrap()),
        [
            "The output breaks off within line 4.",
            "Lines 1, 4 of the output are no answers, and were skipped."
        ]
    );
}

#[test]
fn a_doubtful_order_of_columns_is_said() {
    for (text, first, doubt) in [
        ("Summe,Zahl,Antwort\n6,4,true\n", "6/4", Some(Order::MaxFirst)),
        ("total,Zahl,Antwort\n6,4,true\n", "4/6", Some(Order::TotalFirst)),
        ("m,n,result\n4,6,true\n", "4/6", Some(Order::MaxFirst)),
        ("6,4,true\n8,4,true\n", "6/4", Some(Order::MaxFirst)),
        ("a,b,c\ntotal,max,answer\n6,4,true\n", "4/6", None),
        ("Answers for today\n4 6 true\n", "4/6", None),
        ("4,6,true\n", "4/6", None),
    ] {
        let sheet = read(text).unwrap();
        let expected = (rules(first), doubt.map(Doubt::Order));
        assert_eq!((sheet.attempts[0].rules, sheet.doubt), expected, "{text}");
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
fn of_two_columns_of_answers_it_says_which_was_marked() {
    let sheet = read("max,total,Output,answer\n4,6,false,true\n").unwrap();
    assert!(sheet.attempts[0].given);
    assert!(
        marking::notes(&sheet)[0].contains("4 and 3 are both named like answers. Column 4 was")
    );
    assert_eq!(read("max,total,winner,can_i_win\n4,6,first,true\n").unwrap().doubt, None);
}

#[test]
fn output_that_stops_early_says_where() {
    let all = rows(12, 80, right);
    let start = |count| all.split_inclusive('\n').take(count).collect::<String>();
    let gap = |text: String| read(&text).unwrap().gap;
    let end = |code, count| Some(Gap { first: rules(code), count, is_the_end: true });
    let header = "max,total,answer\n";
    let plan = "# can-i-win: max 1 to 13, total 0 to 80\n";
    assert_eq!(gap(format!("{header}{all}")), None);
    assert_eq!(gap(format!("10,11,false\n{header}{}12,5", start(896))), end("12/5", 76));
    assert_eq!(gap(format!("{header}{}Killed\n", start(81))), end("2/0", 891));
    assert_eq!(gap(start(100)), end("2/19", 872));
    assert_eq!(gap(start(162)), None);
    assert_eq!(gap(format!("{plan}{header}{all}")), end("13/0", 81));
    assert_eq!(gap(format!("{plan}{header}")), end("1/0", 1053));
    let swallowed =
        format!("{}{header}{all}", plan.replace("13", "12")).replace("\n3,5,", "\nx3 5,");
    assert_eq!(gap(swallowed), Some(Gap { first: rules("3/5"), count: 1, is_the_end: false }));
}

#[test]
fn a_snippets_exceptions_are_counted_and_its_debug_prints_are_no_answers() {
    let text = "# can-i-win: max 1 to 1, total 0 to 2\nmax,total,answer\n1,0,True\n(1, 0, False)\n7,3\n\
                1,1,threw KeyError((1, 2))\n1 0 False\n1,2,threw\n";
    let sheet = read(text).unwrap();
    let throws = sheet.throws.unwrap();
    assert_eq!(
        (throws.first, throws.count, &*throws.message),
        (rules("1/1"), 2, "KeyError((1, 2))")
    );
    assert_eq!((sheet.attempts.len(), sheet.gap, sheet.skipped), (1, None, vec![4, 5, 7]));
    let noisy = "3 17 True\n1,0,False\n".repeat(600)
        + text
        + "1, 2, 3\n63,9,False\n9,3,False\nstate, 5, True\n";
    assert_eq!(read(&noisy).map(|sheet| (sheet.attempts.len(), sheet.gap)), Ok((1, None)));
}

#[test]
fn source_code_is_told_from_output_even_with_examples_in_it() {
    for &snippet in Snippet::VARIANTS {
        assert_eq!(read(&snippet.code()), Err(ReadError::Code(Some(snippet))));
    }
    for entry in fs::read_dir("tests/data/solutions").unwrap() {
        let code = fs::read_to_string(entry.unwrap().path()).unwrap();
        let text = format!("Input: 10, 11\nOutput: false\n{code}\n(4, 6, True),\n");
        assert!(matches!(read(&text), Err(ReadError::Code(_))), "{code}");
    }
}

#[test]
fn each_of_leetcodes_languages_is_code_and_is_named_only_if_that_is_certain() {
    let languages = [
        ("class Solution {\npublic:\n    bool canIWin(int m, int t) {", Some(Snippet::Cpp)),
        ("class Solution {\n    public boolean canIWin(int m, int t) {", Some(Snippet::Java)),
        ("class Solution(object):\n    def canIWin(self, m, t):", Some(Snippet::Python)),
        ("var canIWin = function(m, t) {", Some(Snippet::JavaScript)),
        ("func canIWin(m int, t int) bool {", Some(Snippet::Go)),
        ("impl Solution {\n    pub fn can_i_win(m: i32, t: i32) -> bool {", Some(Snippet::Rust)),
        ("bool canIWin(int m, int t) {\n    char *memo = calloc(1 << m, 1);", Some(Snippet::C)),
        // C or C++, C#, TypeScript, PHP, Swift, Kotlin, Dart, Ruby, Scala, Racket, Erlang and Elixir.
        ("bool canIWin(int m, int t) {", None),
        ("public bool CanIWin(int m, int t) {", None),
        ("function canIWin(m: number, t: number): boolean {", None),
        ("function canIWin($m, $t) {", None),
        ("func canIWin(_ m: Int, _ t: Int) -> Bool {", None),
        ("fun canIWin(m: Int, t: Int): Boolean {", None),
        ("class Solution {\n  bool canIWin(int m, int t) {", None),
        ("def can_i_win(m, t)", None),
        ("def canIWin(m: Int, t: Int): Boolean = {", None),
        ("(define/contract (can-i-win m t)", None),
        ("can_i_win(M, T) ->", None),
        ("def can_i_win(m, t) do", None),
    ];
    for (code, language) in languages {
        for example in ["Input: max = 10, total = 11\nOutput: false", "10,11,false"] {
            let text = format!("{example}\n{code}\n}}\n");
            assert_eq!(read(&text), Err(ReadError::Code(language)), "{code}");
        }
    }
    let warning = "    3 | bool canIWin(int m, int t) {\n      | ^~~~\n4,8,true\n";
    assert_eq!(read(warning).unwrap().attempts.len(), 1);
}

#[test]
fn empty_binary_and_endless_files_are_errors() {
    for text in ["", " \n\n", "max,total,answer\n", "\u{feff}", "Only a title"] {
        assert_eq!(games(text.as_bytes()), Err(ReadError::Empty), "{text:?}");
    }
    assert_eq!(games(include_bytes!("../../assets/icon.png")), Err(ReadError::NotText));
    assert_eq!(load(io::repeat(b'\n')), Err(ReadError::TooLarge));
    let start = load(io::repeat(b'1')).unwrap();
    assert_eq!((start.len(), read(&start)), (256 << 10, Err(ReadError::LongLine(1))));
}

#[test]
fn stopped_reading_gives_no_partial_sheet() {
    let control = Control::default();
    control.stop();
    assert!(matches!(answers::read(&answers(right), &control), Err(ReadError::Solve(_))));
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
