//! `check` on several files.

use std::{collections::HashMap, fs};

use can_i_win::{
    analysis::check::Marker,
    formats::{
        answers::{Class, Paper, ReadError, Source, mark_text},
        report::write_csv,
    },
    game::limits,
    solver::{Budget, Control},
};
use serde_json::{Value, json};

use crate::{
    check::{answers, memo_on_sum, right, up_to_the_large_games},
    cli::run_with,
};

#[test]
fn a_folder_gives_a_row_for_each_file_and_the_worst_status() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let check = |flag: &str| run_with(&format!("check {} {flag}", folder.path().display()), "");
    let status = || {
        let (status, ..) = check("");
        status
    };
    let printed = |flag| {
        let (_, out, _) = check(flag);
        out.trim_end().to_owned()
    };
    assert!(matches!(check(""), (2, _, error) if error.contains("no files in this folder")));
    write("a.csv", &answers(right));
    write(".DS_Store", "\0");
    assert_eq!(status(), 0);
    write("a.csv", "4,8,true");
    assert_eq!(status(), 1);
    assert!(printed("--csv").ends_with("a.csv,incomplete,1,0,971,0,0,1,0,,,"));
    write("a.csv", &answers(right));
    fs::create_dir(folder.path().join("b")).unwrap();
    write("b/out.txt", &answers(memo_on_sum));
    assert_eq!(status(), 1);
    write("a2.bin", "\0\x01\x02abcdefgh");

    let (status, out, error) = check("--json");
    let rows: Vec<Value> = serde_json::from_str(&out).unwrap();
    let results: Vec<_> = rows.iter().map(|row| row["result"].as_str().unwrap()).collect();
    assert_eq!((status, results), (2, vec!["pass", "error", "fail"]));
    assert!(rows[2]["file"].as_str().unwrap().ends_with("out.txt") && error.contains("a2.bin"));
    assert!(printed("--csv").ends_with(",0,0,0,4,9,memo-on-sum,,"));
    assert!(
        printed("")
            .ends_with("972 games  max 4, total 9    Same answers as: A memo keyed on the sum")
    );
}

#[test]
fn a_game_that_was_too_slow_is_told_from_a_crash() {
    let crashed = up_to_the_large_games();
    let slow = format!("{crashed}18,79,true\n18,152,timeout\n");
    for (text, row, timed_out) in [
        (crashed, "'-,fail,971,0,7,0,0,18,79,,,", json!(null)),
        (slow, "'-,fail,972,0,6,0,0,18,152,,,18/152", json!({"max": 18, "total": 152})),
    ] {
        let (_, table, _) = run_with("check - --csv", &text);
        let lines: Vec<&str> = table.lines().collect();
        assert!(lines[0].ends_with(",mistakes,error,timed_out"));
        assert_eq!(lines[1], row);
        let (_, report, _) = run_with("check - --json", &text);
        let report: Value = serde_json::from_str(&report).unwrap();
        assert_eq!((&report["timed_out"], &report["stops_early"]), (&timed_out, &json!(true)));
    }
}

#[test]
fn file_names_stay_text_in_a_spreadsheet() {
    let names = ["=cmd.csv", " +1", "@a", "a;-2", "a,\"b\".csv"];
    let papers = names.map(|name| Paper { path: name.into(), marks: Err(ReadError::Empty) });
    let mut bytes = Vec::new();
    write_csv(&mut bytes, &papers).unwrap();
    let rows = csv::Reader::from_reader(&bytes[..]).into_records();
    let files: Vec<String> = rows.map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(files, ["'=cmd.csv", "' +1", "'@a", "a;'-2", "a,\"b\".csv"]);
}

#[test]
fn each_game_is_solved_once_for_the_whole_class() {
    let mut marker = Marker::default();
    let mut mark = |text: &str, control| mark_text(text, &mut marker, control);
    // Without memory, no game can be solved.
    let no_memory = Control::with_budget(Budget::new(0));
    let enough_memory = Control::default();

    mark(&answers(right), &enough_memory).unwrap();
    mark(&answers(memo_on_sum), &no_memory).unwrap();
    let with_a_new_game = "10,40,false\n13,40,true";
    assert!(mark(with_a_new_game, &no_memory).is_err());
    mark(with_a_new_game, &enough_memory).unwrap();
    mark(with_a_new_game, &no_memory).unwrap();
}

#[test]
fn too_many_files_are_refused_before_any_is_read() {
    let source = Source::Paths(vec!["missing.csv".into(); limits::CLASS_FILES + 1]);
    assert_eq!(Class::mark(&source, &Control::default()).err(), Some(ReadError::TooManyFiles));
}

#[test]
fn a_column_that_may_be_the_reference_never_earns_the_pass() {
    let mark = |text: String| Class::mark(&Source::Text(text), &Control::default());
    let rows = "4,8,true,false\n4,9,false,true\n";
    for titles in ["winner,mine", "result,output", "answer,output"] {
        let error = mark(format!("max,total,{titles}\n{rows}")).unwrap_err().to_string();
        assert!(titles.split(',').all(|title| error.contains(title)), "{error}");
    }
    assert!(mark("max;total;winner;mine\n4;8;first;0\n4;9;second;1\n".to_owned()).is_err());

    let (_, swept, _) = run_with("sweep --max 1 --total 0-2 --detail", "");
    for text in [
        format!("max,total,answer,expected\n{rows}"),
        format!("max,total,result,correct\n{rows}"),
        // The marked column fails, so it is no reference.
        "max,total,result,expected\n4,8,false,true\n4,9,true,false\n".to_owned(),
        "max,total,result,expected\n4,8,true,true\n4,9,false,false\n".to_owned(),
        "max,total,result,calls\n4,8,true,0\n4,9,false,1\n4,1,true,7\n".to_owned(),
        swept,
    ] {
        assert!(mark(text.clone()).is_ok(), "{text}");
    }
}

#[test]
fn files_that_could_fool_check_get_their_right_results() {
    for row in csv::Reader::from_path("tests/data/check.csv").unwrap().records() {
        let row = row.unwrap();
        let [file, result, mistakes] = [&row[0], &row[1], &row[2]];
        let (_, out, _) = run_with(&format!("check tests/data/check/{file} --csv"), "");
        let mut table = csv::Reader::from_reader(out.as_bytes());
        let marks: HashMap<String, String> = table.deserialize().next().unwrap().unwrap();
        assert_eq!(marks["result"], result, "{file}");
        assert_eq!(marks["mistakes"], mistakes, "{file}");
        assert_eq!(marks["error"].contains("two ways"), result == "error", "{file}");
    }
}

#[test]
fn a_student_with_an_empty_folder_or_an_archive_keeps_their_row() {
    let class = tempfile::tempdir().unwrap();
    for folder in ["ada/build", "ben/nothing/here", "group/cy", "group/di"] {
        fs::create_dir_all(class.path().join(folder)).unwrap();
    }
    for file in ["ada/out.csv", "ben/.DS_Store", "group/cy/out.csv"] {
        fs::write(class.path().join(file), "4,8,true").unwrap();
    }
    fs::write(class.path().join("eve.ZIP"), b"PK\x03\x04\0\0\0\0").unwrap();

    let source = Source::Paths(vec![class.path().to_owned()]);
    let marked = Class::mark(&source, &Control::default()).unwrap();
    let expected = [
        ("ada/out.csv", None),
        ("ben", Some(&ReadError::EmptyFolder)),
        ("eve.ZIP", Some(&ReadError::Archive)),
        ("group/cy/out.csv", None),
        ("group/di", Some(&ReadError::EmptyFolder)),
    ];
    assert_eq!(marked.papers().len(), expected.len());
    for (paper, (path, error)) in marked.papers().iter().zip(expected) {
        assert_eq!((&paper.path, paper.marks.as_ref().err()), (&class.path().join(path), error));
    }
}
