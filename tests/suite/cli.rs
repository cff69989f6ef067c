//! The commands, each run as a process. `sweep` has a file of its own.

use std::{
    io::{Read, Write},
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::card_player::PaperCard;

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_can-i-win"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit status, standard output and standard error.
pub fn run_with(arguments: &str, input: &str) -> (i32, String, String) {
    let mut child = command(arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

pub fn run(arguments: &str) -> String {
    let (status, out, err) = run_with(arguments, "");
    assert_eq!((status, err.as_str()), (0, ""), "{arguments}");
    out
}

pub fn solve(arguments: &str) -> Value {
    serde_json::from_str(&run(&format!("solve {arguments} --json"))).unwrap()
}

#[test]
fn solve_prints_the_documented_json() {
    let moves = [(1, "second", 4), (2, "second", 4), (3, "first", 3), (4, "first", 3)]
        .map(|(pick, winner, length)| json!({"pick": pick, "winner": winner, "length": length}));
    let expected = json!({"max": 4, "total": 8, "reuse": false, "misere": false, "played": [], "winner": "first", "can_i_win": true,
        "length": 3, "line": [3, 1, 4], "moves": moves});
    assert_eq!(solve("4 8"), expected);
    assert_eq!(run("--memory 100 solve 4 8"), run("solve 4 8"));

    let memo = solve("4 8 --engine memo --verdict-only");
    assert_eq!((&memo["search"]["calls"], &memo["search"]["memo_hits"]), (&json!(13), &json!(3)));
    assert!(["length", "line", "moves"].iter().all(|key| memo.get(key).is_none()));
}

#[test]
fn solve_handles_the_edges() {
    for (arguments, winner, length, line) in [
        ("5 50", "nobody", json!(null), json!([])),
        ("5 50 --moves 1,2", "nobody", json!(null), json!([])),
        ("5 0", "first", json!(0), json!([])),
        ("5 -9223372036854775808", "first", json!(0), json!([])),
        ("4 8 --moves 1", "second", json!(4), json!([2, 3, 4])),
        ("4 7 --moves 3,4 --engine memo", "second", json!(2), json!([])),
        ("3 5 --reuse --misere", "second", json!(3), json!([1, 3, 1])),
        ("4 8 --misere --moves 4,3,1", "second", json!(3), json!([])),
        ("5 0 --misere", "first", json!(0), json!([])),
        ("5 16 --misere", "nobody", json!(null), json!([])),
        ("10 12 --reuse", "first", json!(3), json!([1, 1, 10])),
    ] {
        let report = solve(arguments);
        assert_eq!(
            (&report["winner"], &report["length"], &report["line"]),
            (&json!(winner), &length, &line),
            "{arguments}"
        );
        assert_eq!(report["moves"] == json!([]), line == json!([]), "{arguments}");
    }
    assert!(!run("solve 4 8 --misere").contains("canIWin"));
    assert!(run("solve 5 50").contains("add up to 15, which is 35 short of 50"));
    assert!(
        run("solve 15 100")
            .starts_with("First player wins in 13 moves.\ncanIWin(15, 100) = true\n")
    );
}

#[test]
fn strategy_prints_the_documented_json_and_its_rule() {
    let replies = [(1, json!([4])), (2, json!([4])), (4, json!([1, 2]))]
        .map(|(pick, wins)| json!({"pick": pick, "wins": wins}));
    let expected = json!({"winner": "first", "opening": 3, "replies": replies, "rule": {"id": "finish"},
        "beaten": {"largest": null, "smallest": [1, 2, 3, 4], "modulo": null}});
    assert_eq!(serde_json::from_str::<Value>(&run("strategy 4 8 --json")).unwrap(), expected);
    assert!(run("strategy 15 61 --json").contains(r#""rule":{"id":"spare","sum":15}"#));
    assert!(run("strategy 15 61").starts_with(
        "Second player wins, whatever first does.\nAnswer x with 15 − x, the largest as if it were the next largest, and finish when you can.\n"
    ));
    assert_eq!(run("strategy 4 8 --moves 4,3,1 --misere"), "Second player has won.\n");
}

#[test]
fn strategy_has_a_card_only_where_one_is_looked_for() {
    let printed = |game: &str| -> Value {
        serde_json::from_str(&run(&format!("strategy {game} --json"))).unwrap()
    };
    let with_card = printed("15 100");
    let start = crate::at("15/100");
    assert!(PaperCard::copied_from(&with_card["card"]).wins(&start));
    assert_eq!([&with_card["opening"], &with_card["card"]["opening"]], [4, 4]);
    assert_eq!(with_card["replies"], printed("15 100 --moves 4")["replies"]);
    assert_eq!(printed("10 40").get("card"), Some(&Value::Null));
    for game in ["15 61", "10 40 --reuse", "32 65", "5 50", "4 8 --moves 3,1,4"] {
        assert_eq!(printed(game).get("card"), None, "{game}");
    }
}

#[test]
fn strategy_prints_the_card_in_words_and_the_replies_for_its_opening() {
    let text = run("strategy 15 100");
    assert!(text.starts_with(
        "First player wins, whatever second does.\n\
         Open with 4, then follow this card.\n\
         Checked against every defence.\n\
         1. Finish if you can.\n\
         2. Take the partner of their number. Pair 1 with 2. Pair x with 19 − x, among 5–14. Answer 3 \
         with 1. The largest free number is spare: answer it as if it were the next largest.\n\
         3. Or else take the largest.\n"
    ));
    assert!(text.contains("\n   3  1 10 11 12 13\n   5  10 "), "{text}");
}

#[test]
fn too_little_memory_for_a_card_costs_only_the_card() {
    let (status, out, err) = run_with("strategy 18 79 --json --memory 1", "");
    assert_eq!(status, 0);
    assert!(out.contains("\"replies\"") && !out.contains("card"), "{out}");
    assert!(err.starts_with("No card was looked for. This needs"), "{err}");

    let (_, text, _) = run_with("strategy 18 79 --memory 1", "");
    assert!(
        text.contains("None of the simple rules") && !text.contains("numbers are free"),
        "{text}"
    );
}

#[test]
fn trace_prints_a_call_a_line() {
    let printed = run("trace 4 8");
    assert!(printed.starts_with("wins(mask=0000, sum=0) = true  (3 wins)\n  pick 1: wins(mask=0001, sum=1) = true  (2 wins)\n"));
    assert!(printed.ends_with("\ncalls: 13\nmemo hits: 3\npositions stored: 10\nanswer: true\n"));
    assert_eq!((printed.matches("wins(").count(), printed.matches("(memo hit)").count()), (13, 3));
    assert!(
        run("trace 4 8 --style count-down").starts_with("wins(free=(1, 2, 3, 4), need=8) = true")
    );
    assert!(run("trace 1 10000 --reuse").lines().all(|line| line.len() < 200));
}

#[test]
fn check_marks_standard_input() {
    let (status, out, _) =
        run_with("check - --json", "max,total,answer\n4,8,true\n10,40,true\n5,0,false\n");
    let score = |checked, wrong| json!({"checked": checked, "wrong": wrong});
    let expected = json!({"result": "fail", "checked": 3, "wrong": 2, "likely_mistake": null,
        "first_wrong": {"max": 5, "total": 0, "given": false, "expected": true},
        "by_winner": {"first": score(2, 1), "second": score(1, 1), "nobody": score(0, 0)},
        "mistakes": [], "missing": 969, "threw": 0, "stops_early": false, "timed_out": null,
        "skipped": []});
    let found: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((status, found), (1, expected));
    let (status, out, _) = run_with("check -", &run("sweep --max 1-12 --total 0-80 --detail"));
    assert_eq!((status, out.lines().next()), (0, Some("Pass: all 972 answers are right.")));
}

#[test]
fn commands_speak_chinese_on_request_and_their_data_stays_the_same() {
    assert_eq!(run("--lang zh solve 4 8"), run("solve 4 8 --lang=zh"));
    for (arguments, text) in [
        ("solve 4 8", "先手必胜，共 3 步。"),
        ("strategy 15 61", "对方选 x，你就选 15 − x"),
        ("trace 4 8", "调用次数：13"),
        ("check --snippet go", "把你的题解粘贴在下面"),
        ("solve --help", "要达到的累计和"),
    ] {
        assert!(run(&format!("{arguments} --lang zh")).contains(text), "{arguments}");
    }
    assert!(run_with("solve x 8 --lang zh", "").2.starts_with("错误：最大数必须是整数"));
    for arguments in [
        "solve 4 8 --json",
        "sweep --max 1-5 --detail",
        "check no-such-file tests/data/answers --csv",
    ] {
        assert_eq!(run_with(arguments, "").1, run_with(&format!("{arguments} --lang zh"), "").1);
    }
    let in_china = command("solve 4 8").env("LC_ALL", "zh_CN.UTF-8").output().unwrap();
    assert_eq!(in_china.stdout, run("solve 4 8").as_bytes());
}

#[test]
fn bad_input_gets_one_message_and_status_2() {
    for (arguments, cause) in [
        ("solve 0 5", "from 1 to 40, not 0"),
        ("solve -1 5", "from 1 to 40, not -1"),
        ("solve 41 5", "from 1 to 40, not 41"),
        ("solve 25 100 --engine memo", "limited to max 24"),
        ("solve five 5", "whole number, not \"five\""),
        ("solve 5 9223372036854775808", "64 bits"),
        ("solve 5 10001 --reuse", "limited to 10,000"),
        ("solve 5 12 --moves 2,2", "repeated"),
        ("solve 5 12 --moves -6", "out of range"),
        ("solve 5 5 --moves 5,1", "after the end"),
        (
            "solve 32 430 --memory 10",
            "needs 71 MiB of memory, and the budget is 10 MiB. Allow it with --memory 71.",
        ),
        ("sweep --max 1-40 --memory 2048", "Allow it with --memory"),
        ("--memory 10 solve 32 430", "the budget is 10 MiB"),
        ("--reuse solve 4 8", "--reuse is for the window"),
        ("sweep --max 5 --where n>totl", "name is total.\n  n>totl\n    ^\n"),
        ("sweep --max 5-1", "reversed"),
        ("sweep --max 1-9223372036854775807", "from 1 to 40"),
        ("sweep --max 1-2 --total 0-500000", "limited to 1,000,000 cells"),
        (
            "sweep --max 1-32 --total -9223372036854775808-9223372036854775807",
            "limited to 1,000,000 cells",
        ),
        ("sweep --max 3 --threads 0", "--threads"),
        ("trace 24 190", "more than 1,000,000 calls"),
        ("trace 15 110 --no-memo --memory 2", "the budget is 2 MiB"),
        ("check -", "no answers"),
        ("check no-such-file.csv", "no-such-file.csv: The file cannot be read"),
        ("--max 41", "from 1 to 40"),
        ("--game 15/100:1,1", "repeated"),
        ("--lesson no-such.toml", "The lesson no-such.toml was not opened"),
        ("--view map", "explore, play, strategy, practice, search, check"),
    ] {
        let (status, out, err) = run_with(arguments, "");
        assert_eq!(
            (status, out.as_str(), err.matches("error:").count()),
            (2, "", 1),
            "{arguments}: {err}"
        );
        assert!(err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command("sweep --max 1-3 --total 0-300000").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 16]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(all(target_os = "linux", feature = "gui"))]
#[test]
fn without_a_display_it_says_what_to_do() {
    let (status, _, err) = run_with("", "");
    assert!(status == 2 && err.contains("there is no display"), "{err}");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_the_system_refuses_is_named() {
    let script = "ulimit -v 200000; exec \"$0\" solve 34 500";
    let mut shell = Command::new("sh");
    let output = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_can-i-win")])
        .env("RAYON_NUM_THREADS", "2")
        .output()
        .unwrap();
    let err = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2) && err.contains("the system would not give it"),
        "{err}"
    );
}

#[test]
fn the_text_of_solve_counts_the_moves_from_here() {
    let text = run("solve 4 8 --moves 3");
    assert!(text.starts_with("From here, first player wins in 2 moves.\n"), "{text}");
    assert!(text.ends_with("   4  first        2\n"), "{text}");
}

#[test]
fn a_line_of_thousands_of_moves_is_brief_in_text_and_whole_in_json() {
    for command in ["solve", "strategy"] {
        let text = run(&format!("{command} 3 8133 --reuse"));
        assert!(text.len() < 1000 && text.contains("moves; --json has them all"), "{text}");
    }
    assert_eq!(solve("3 8133 --reuse")["line"].as_array().unwrap().len(), 4067);
}
