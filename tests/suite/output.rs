//! `--output`.

use std::fs;

use crate::{
    check::{answers, right},
    cli::{run, run_with},
};

#[test]
fn every_command_writes_to_a_file_what_it_would_print() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("result");
    for command in [
        "solve 4 8 --lang zh",
        "strategy 4 8 --json",
        "sweep --max 1-5",
        "trace 3 5",
        "check --snippet python",
    ] {
        for flag in ["-o", "--output"] {
            assert_eq!(run(&format!("{command} {flag} {}", file.display())), "");
            assert_eq!(fs::read_to_string(&file).unwrap(), run(command));
        }
    }
    assert_eq!(run("-o - solve 4 8"), run("solve 4 8"));
}

#[test]
fn a_command_that_fails_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("answers.txt");
    fs::write(&file, "4,8,true").unwrap();
    let name = file.display();
    for (arguments, cause) in [
        (format!("solve 41 5 -o {name}"), "from 1 to 40"),
        (format!("check {name} -o {name}"), "is one of the files to mark"),
        (format!("check {} -o {name}", folder.path().display()), "is one of the files to mark"),
        (format!("-o {name}"), "--output needs a command"),
        // This sweep would take hours.
        (
            format!("sweep --max 36 -o {name}/row.csv"),
            "row.csv was not written: its folder does not",
        ),
    ] {
        let (status, _, error) = run_with(&arguments, "");
        assert!(status == 2 && error.contains(cause), "{arguments}: {error}");
        assert_eq!(fs::read_to_string(&file).unwrap(), "4,8,true");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn the_marks_of_a_class_open_in_excel_and_are_never_marked_themselves() {
    let class = tempfile::tempdir().unwrap();
    fs::write(class.path().join("Zoë.txt"), answers(right)).unwrap();
    fs::write(class.path().join("李雷.txt"), "4,8,false").unwrap();
    let marks = class.path().join("marks.csv");
    let command = format!("check {} --csv", class.path().display());
    let (_, printed, _) = run_with(&command, "");
    assert!(printed.starts_with("file,") && printed.contains("Zoë.txt,pass"));
    for _ in 0..2 {
        let (status, ..) = run_with(&format!("{command} -o {}", marks.display()), "");
        assert_eq!(
            (status, fs::read_to_string(&marks).unwrap()),
            (1, format!("\u{feff}{printed}"))
        );
    }
}

#[test]
fn a_students_file_that_cannot_be_marked_is_not_taken_for_an_earlier_table() {
    let class = tempfile::tempdir().unwrap();
    fs::write(class.path().join("a.txt"), answers(right)).unwrap();
    let essay = class.path().join("b.txt");
    fs::write(&essay, "I could not get it to run.").unwrap();
    let command = format!("check {} --csv -o {}", class.path().display(), essay.display());
    let (status, _, error) = run_with(&command, "");
    assert!(status == 2 && error.contains("is one of the files to mark"), "{error}");
    assert_eq!(fs::read_to_string(&essay).unwrap(), "I could not get it to run.");
}
