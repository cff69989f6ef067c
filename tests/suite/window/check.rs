use std::fs;

use can_i_win::{
    document::ViewId, formats::answers::Source, text::snippet::Snippet,
    views::common::request::Request,
};
use egui::{Event, Key};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::check::{answers, memo_on_sum, right};

#[test]
fn pasted_answers_are_marked_and_the_counterexample_opens_in_strategy() {
    let mut window = Window::open("15/100", ViewId::Check);
    window.send(Event::Paste("4,8,true\n4,x,true".to_owned()));
    window.sees("Line 2: The total must be a whole number");
    window.send(Event::Paste(answers(memo_on_sum)));
    window.sees("A program with this mistake gives the very same answers:");
    window.sees("A memo keyed on the sum");
    window.click("Why? Max 4, total 9");
    assert_eq!((window.state().workspace.view(), window.code().as_str()), (ViewId::Search, "4/9"));
    window.sees("The first call has returned false");
    window.request(Request::ShowSearch(crate::rules("3/7")));
    window.sees("All the numbers add up to 6, short of 7.");
}

#[test]
fn the_projector_names_no_game_over_answers_that_are_about_many() {
    let mut window = Window::open("15/100", ViewId::Explore);
    window.change(|session| session.set_projector(true));
    window.sees("Max 15, total 100");
    window.go_to(ViewId::Check);
    assert!(!window.spoken().contains("Max 15, total 100"));
}

#[test]
fn three_steps_lead_from_the_file_to_its_result_and_back() {
    let mut window = Window::open("15/100", ViewId::Check);
    for text in ["Get the file", "solution.py > answers.txt", "Open…"] {
        window.sees(text);
    }
    window.click("C++");
    window.sees("If it hangs or crashes before it prints a line, leave out -fsanitize=address.");
    window.click("Go");
    window.sees("go run solution.go");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("solution.go");
    window.click("Save…");
    window.enter("Path", file.to_str().unwrap());
    assert_eq!(fs::read_to_string(file).unwrap(), Snippet::Go.code());

    window.send(Event::Paste(answers(right)));
    window.sees("✓  Pass: all 972 answers are right");
    assert!(!window.spoken().contains("Get the file"));
    window.send(Event::Paste("4,8,true".to_owned()));
    window.sees("△  Incomplete: 1 answer is right, and 971 games are missing");
    window.click("← Start again");
    window.sees("go run solution.go");
}

#[test]
fn a_class_is_one_table_whose_rows_open_and_export() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ada.csv"), "4,8,true\n").unwrap();
    fs::write(folder.path().join("ben.csv"), answers(memo_on_sum)).unwrap();
    fs::write(folder.path().join("cy.csv"), "4,8,maybe\n").unwrap();
    let mut window = Window::open("15/100", ViewId::Explore);
    window.request(Request::Mark(Source::Paths(vec![folder.path().to_owned()])));
    window.sees("0 of 3 files pass");
    window.sees("ada.csv, Incomplete, 1 of 972 games");
    window.sees("cy.csv, Not marked");
    window.0.get_by_label_contains("ben.csv, Fail").click();
    window.settle();
    window.sees("The smallest wrong game is max 4, total 9");
    window.click("Save report…");
    window.sees("ben-report.txt");
    let report = folder.path().join("for-ben.txt");
    window.enter("Path", report.to_str().unwrap());
    let (_, printed, _) = crate::cli::run_with("check -", &answers(memo_on_sum));
    assert_eq!(fs::read_to_string(report).unwrap(), printed);
    window.click("← All files");

    let saved = folder.path().join("marks.csv");
    window.click("Save as CSV…");
    window.fill("Path", saved.to_str().unwrap());
    window.press(Key::Enter);
    let table = fs::read_to_string(saved).unwrap();
    assert!(table.starts_with("\u{feff}file,result,") && table.lines().count() == 4, "{table}");
}

#[test]
fn long_paths_keep_both_of_their_ends() {
    let class = tempfile::tempdir().unwrap();
    for student in ["Ada Lovelace", "Ben Franklin"] {
        let folder = class.path().join(format!("{student}_1234567_assignsubmission_file_"));
        fs::create_dir(&folder).unwrap();
        for week in [1, 2] {
            fs::write(folder.join(format!("can_i_win_answers_week{week}.csv")), "4,8,true")
                .unwrap();
        }
    }
    let mut window = Window::open("15/100", ViewId::Check);
    window.request(Request::Mark(Source::Paths(vec![class.path().to_owned()])));
    let shown = super::classroom::shown(&window);
    let is_short_name = |line: &&str| line.starts_with("Ada Lovelace") && line.contains('…');
    let names: Vec<&str> = shown.lines().filter(is_short_name).collect();
    assert!(names[0].contains("week1.csv") && names[1].contains("week2.csv"), "{names:?}");
}
