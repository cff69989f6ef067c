//! The listings are run as they are shown. These tests need python3 and g++, so only CI asks for them.

use std::{fs, path::Path, process::Command};

use can_i_win::{
    game::{Position, Rules, Variant},
    solver::{Control, Method, Style, search},
    text::{
        listing::{CodeLanguage, Listing},
        snippet::Snippet,
    },
};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::cli::run_with;

const PROGRAMS: [(Style, CodeLanguage); 3] = [
    (Style::Bitmask, CodeLanguage::Python),
    (Style::Bitmask, CodeLanguage::Cpp),
    (Style::CountDown, CodeLanguage::Python),
];

fn output_of(command: &str, folder: &Path) -> String {
    let output = Command::new("sh").args(["-c", command]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Pastes a solution into Check's file, runs that as the window says, and marks the output.
fn marks_of(listing: &Listing, language: CodeLanguage) -> Value {
    let snippet = if language == CodeLanguage::Cpp { Snippet::Cpp } else { Snippet::Python };
    let template = snippet.code();
    let place = template.find("=====\n").unwrap() + "=====\n".len();
    let folder = tempdir().unwrap();
    let pasted = [&template[..place], &listing.text(), &template[place..]].concat();
    fs::write(folder.path().join(snippet.file().name), pasted).unwrap();
    let answers = output_of(snippet.file().run, folder.path());
    run_with("check - --json", &answers).1.parse().unwrap()
}

#[test]
#[ignore = "it needs python3 and g++"]
fn each_passes_check_with_the_memo_and_is_only_too_slow_without() {
    for (style, language) in PROGRAMS {
        let listing = |memo| Listing::new(language, Method::new(style, memo), Variant::default());
        let marks = marks_of(&listing(true), language);
        assert_eq!([&marks["result"], &marks["checked"]], [&json!("pass"), &json!(978)], "{marks}");

        let marks = marks_of(&listing(false), language);
        assert_eq!([&marks["wrong"], &marks["threw"]], [0, 0], "{marks}");
        assert!(marks["result"] == "fail" && marks["timed_out"].is_object(), "{marks}");
    }
}

fn games(variant: Variant, memo: bool) -> Vec<Rules> {
    let mut sizes: Vec<(i64, i64)> =
        (1..=6).flat_map(|max| (-1..=22).map(move |total| (max, total))).collect();
    if memo {
        sizes.extend([(15, 100), (1, 10_000), (10, 9_999)]);
    }
    let game = |(max, total)| Rules::new(max, total).unwrap().with_misere(variant.misere);
    sizes.into_iter().map(|size| game(size).with_reuse(variant.reuse).unwrap()).collect()
}

/// A line for each game, with the listing's answer and how often it has called `wins`.
fn answers_and_calls(listing: &Listing, language: CodeLanguage, games: &[Rules]) -> String {
    let folder = tempdir().unwrap();
    let pairs: Vec<String> =
        games.iter().map(|game| format!("{},{}", game.max(), game.total())).collect();
    if language == CodeLanguage::Cpp {
        let counting = listing.text().replace("-> bool {", "-> bool { calls++;");
        let pairs = pairs.join("},{");
        let program = format!(
            "#include <bits/stdc++.h>\nusing namespace std;\nlong calls;\n{counting}\n\
             int main() {{ for (auto [m, t] : vector<pair<int, int>>{{{{{pairs}}}}}) {{\n\
             calls = 0; bool answer = Solution().canIWin(m, t); cout << answer << ' ' << calls << '\\n'; }} }}"
        );
        fs::write(folder.path().join("main.cpp"), program).unwrap();
        return output_of("g++ -std=c++17 main.cpp && ./a.out", folder.path());
    }
    let pairs = pairs.join("),(");
    let program = format!(
        "{}\nimport sys\ndef count(frame, event, _):\n  global calls\n  \
         calls += event == 'call' and frame.f_code.co_name == 'wins'\n\
         sys.setprofile(count)\nfor m, t in [({pairs})]:\n  calls = 0\n  \
         print(int(Solution().canIWin(m, t)), calls)\n",
        listing.text()
    );
    fs::write(folder.path().join("main.py"), program).unwrap();
    output_of("python3 main.py", folder.path())
}

#[test]
#[ignore = "it needs python3 and g++"]
fn under_all_rules_each_gives_the_answers_and_makes_the_calls_of_the_replay() {
    for (style, language) in PROGRAMS {
        for variant in Variant::ALL {
            for memo in [true, false] {
                let method = Method::new(style, memo);
                let games = games(variant, memo);
                let printed =
                    answers_and_calls(&Listing::new(language, method, variant), language, &games);
                assert_eq!(printed.lines().count(), games.len());
                for (line, &game) in printed.lines().zip(&games) {
                    let ours = search(&Position::new(game), method, &Control::default()).unwrap();
                    let expected =
                        format!("{} {}", u8::from(ours.winner.can_i_win()), ours.counters.calls);
                    assert_eq!(line, expected, "{game} by {method:?} in {language:?}");
                }
            }
        }
    }
}
